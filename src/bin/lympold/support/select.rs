//! Picks the record, and the position in it, that a command works on.

use std::num::NonZeroU64;
use std::path::PathBuf;

use super::render::Subject;
use super::{Abort, Input, TagArgs, counted, fail_unless, tell, words};
use lympold::{Error, Frame, Record, Replay, Report};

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
    pub(crate) fn all(&self) -> Result<impl Iterator<Item = Result<Chosen, Abort>>, Abort> {
        let defaults = self.tags.defaults()?;
        let input = Input::named(self.file.as_deref())?;
        let records = input.records(defaults)?;
        Ok((1..).zip(records).map(move |(number, record)| match record {
            Ok(record) => Ok(Chosen { file: input.name(), number, record }),
            Err(error) => Err(input.trouble(&error)),
        }))
    }

    /// The record asked for, or else the first, with a note if there are more.
    pub(crate) fn choose(&self) -> Result<Chosen, Abort> {
        self.choose_with(self.all()?, |_| false).map(|(chosen, _)| chosen)
    }

    /// As [`choose`](Self::choose), when the `records` of the file have been read.
    pub(crate) fn choose_among(&self, records: Vec<Chosen>) -> Result<Chosen, Abort> {
        self.choose_with(records.into_iter().map(Ok), |_| false).map(|(chosen, _)| chosen)
    }

    /// As [`choose`](Self::choose), but a file of nothing but sketches is one figure, and all of
    /// it is taken.
    pub(crate) fn choose_for_drawing(&self) -> Result<Vec<Chosen>, Abort> {
        let (first, others) =
            self.choose_with(self.all()?, |chosen| chosen.record.check().is_sketch())?;
        Ok([first].into_iter().chain(others).collect())
    }

    /// The others come too if no record is asked for, and each of the file `belongs`.
    fn choose_with(
        &self,
        mut records: impl Iterator<Item = Result<Chosen, Abort>>,
        belongs: impl Fn(&Chosen) -> bool,
    ) -> Result<(Chosen, Vec<Chosen>), Abort> {
        let wanted = self.record.map_or(1, NonZeroU64::get);
        let mut count = 0;
        while let Some(chosen) = records.next().transpose()? {
            count = chosen.number;
            if count == wanted {
                let mut others = Vec::new();
                while self.record.is_none()
                    && let Some(other) = records.next().transpose()?
                {
                    if (!others.is_empty() || belongs(&chosen)) && belongs(&other) {
                        others.push(other);
                        continue;
                    }
                    tell(words!(
                        en: "{}: note: taking the first of several records; choose another with --record N",
                        fr: "{}: note\u{a0}: seule la première partie est prise\u{a0}; --record N en choisit une autre",
                        chosen.file
                    ));
                    return Ok((chosen, Vec::new()));
                }
                return Ok((chosen, others));
            }
        }
        Err(Abort::Trouble(words!(
            en: "there is no record {wanted}: the file has {}",
            fr: "il n'y a pas de partie {wanted}\u{a0}: le fichier compte {}",
            counted(count, "record", "partie")
        )))
    }
}

impl Chosen {
    pub(crate) fn subject<'a>(&'a self, report: &'a Report) -> Subject<'a> {
        Subject { file: &self.file, text: self.record.text(), report }
    }

    /// The record played as far as it is legal, unless it is unreadable. All its diagnostics go to
    /// standard error.
    pub(crate) fn replay(&self) -> Result<Replay, Abort> {
        self.told(self.record.replay()).or(Err(Abort::Explained))
    }

    /// As [`replay`](Self::replay), up to any syntax error. The error has been told.
    pub(crate) fn partial_replay(&self) -> Result<Replay, Error> {
        self.told(self.record.partial_replay())
    }

    fn told(&self, replay: Result<Replay, Error>) -> Result<Replay, Error> {
        let report =
            replay.as_ref().map_or_else(|_| self.record.check(), |replay| replay.report().clone());
        fail_unless(report.is_legal());
        self.subject(&report).tell(|_| true);
        replay
    }
}

impl PositionArgs {
    /// The position asked for. One beyond a fault is not to be had, and the fault has been told.
    pub(crate) fn frame<'a>(&self, replay: &'a Replay) -> Result<&'a Frame, Abort> {
        replay.ensure_game()?;
        let frame = replay.frame_after(self.at.unwrap_or_else(|| replay.turns_written()));
        frame.map_err(|error| match error.diagnostic() {
            Some(_) => Abort::Explained,
            None => error.into(),
        })
    }
}
