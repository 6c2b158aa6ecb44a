//! Picks the record, and the position in it, that a command works on.

use std::num::NonZeroU64;
use std::path::PathBuf;

use super::render::Subject;
use super::{Failure, Input, TagArgs, fail_unless, tell};
use crate::diagnostic::plural;
use crate::replay::{Frame, Replay, Report};
use crate::resolve::Draft;
use crate::{Reader, Record};

#[derive(clap::Args)]
pub(crate) struct RecordArgs {
    /// The file to read, or - for standard input
    pub(crate) file: Option<PathBuf>,
    /// Which record of the file, from 1 [default: the first]
    #[arg(long, value_name = "N")]
    pub(crate) record: Option<NonZeroU64>,
    #[command(flatten)]
    pub(crate) tags: TagArgs,
}

#[derive(clap::Args)]
pub(crate) struct PositionArgs {
    #[command(flatten)]
    pub(crate) record: RecordArgs,
    /// The position after turn N; 0 is the start [default: the last]
    #[arg(long, value_name = "N")]
    pub(crate) at: Option<usize>,
}

/// A record, and where it came from.
pub(crate) struct Chosen {
    pub(crate) file: String,
    pub(crate) number: u64,
    pub(crate) record: Record,
}

impl RecordArgs {
    /// Every record of the file.
    pub(crate) fn all(&self) -> Result<impl Iterator<Item = Result<Chosen, Failure>>, Failure> {
        let defaults = self.tags.defaults()?;
        let input = Input::named(self.file.as_deref())?;
        let records = Reader::with_defaults(input.open()?, defaults);
        Ok((1..).zip(records).map(move |(number, record)| match record {
            Ok(record) => Ok(Chosen { file: input.name(), number, record }),
            Err(error) => Err(input.trouble(&error)),
        }))
    }

    /// The record asked for, or else the first, with a note if there are more.
    pub(crate) fn choose(&self) -> Result<Chosen, Failure> {
        let wanted = self.record.map_or(1, NonZeroU64::get);
        let (mut records, mut count) = (self.all()?, 0);
        while let Some(chosen) = records.next().transpose()? {
            count = chosen.number;
            if count == wanted {
                if self.record.is_none() && records.next().transpose()?.is_some() {
                    tell(format_args!(
                        "{}: note: taking the first of several records; choose another with --record N",
                        chosen.file
                    ));
                }
                return Ok(chosen);
            }
        }
        Err(Failure::trouble(format_args!(
            "there is no record {wanted}: the file has {}",
            plural(count, "record")
        )))
    }
}

impl Chosen {
    pub(crate) fn subject<'a>(&'a self, report: &'a Report) -> Subject<'a> {
        Subject { file: &self.file, text: self.record.text(), report }
    }

    /// The record in the form that can be changed. Its notes and warnings go to standard error,
    /// and so do its errors if it is unreadable.
    pub(crate) fn open(&self) -> (Report, Option<Draft>) {
        let (report, draft) = self.record.open();
        self.subject(&report).tell(|diagnostic| draft.is_none() || !diagnostic.is_error());
        (report, draft)
    }

    /// As [`open`](Self::open), for a command that can do nothing with an unreadable record.
    pub(crate) fn draft(&self) -> Result<Draft, Failure> {
        self.open().1.ok_or(Failure::Explained)
    }

    /// The record played as far as it is legal. All its diagnostics go to standard error.
    pub(crate) fn replay(&self) -> Result<Replay, Failure> {
        let (report, draft) = self.record.open();
        fail_unless(report.is_legal());
        self.subject(&report).tell(|_| true);
        draft.and_then(|draft| Replay::new(draft, report)).ok_or(Failure::Explained)
    }
}

impl PositionArgs {
    /// The position asked for. One beyond a fault is not to be had, and the fault has been told.
    pub(crate) fn frame<'a>(&self, replay: &'a Replay) -> Result<&'a Frame, Failure> {
        let turns = replay.draft.tree.line.turns.len();
        let at = self.at.unwrap_or(turns);
        if at > turns {
            return Err(Failure::trouble(format_args!(
                "there is no turn {at}: the record has {}",
                plural(turns, "turn")
            )));
        }
        replay.frames().get(at).ok_or(Failure::Explained)
    }
}
