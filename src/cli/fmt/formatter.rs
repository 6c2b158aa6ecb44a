//! Formats the records of one input, as a stream.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};

use crate::cli::support::render::Subject;
use crate::cli::support::{Failure, Input, fail, tell};
use crate::diagnostic::Code;
use crate::notation::{Source, Splitter};
use crate::replay::Checker;
use crate::resolve::{Coordinates, Defaults, Draft};

pub(super) struct Formatter<'a> {
    pub(super) defaults: &'a Defaults,
    pub(super) coordinates: Coordinates,
    pub(super) expand: bool,
}

#[derive(Default)]
pub(super) struct Formatted {
    /// Why the first record that could not be written as asked could not.
    pub(super) obstacle: Option<String>,
    /// The first record whose turns are wrongly numbered.
    pub(super) misnumbered: Option<u64>,
    /// A digest of the records that were written.
    pub(super) records: u64,
}

impl Formatter<'_> {
    pub(super) fn format(
        &self,
        input: &Input,
        reader: impl Read,
        emit: &mut dyn FnMut(&str) -> io::Result<()>,
    ) -> Result<Formatted, Failure> {
        let (mut splitter, mut checker, file) =
            (Splitter::new(reader), Checker::default(), input.name());
        let (mut formatted, mut records) = (Formatted::default(), DefaultHasher::new());
        let mut separator = "";
        for number in 1.. {
            // A record that is too large to hold passes straight through.
            let mut spilled = Ok(());
            let source = splitter.next_spilling(&mut |piece| {
                if spilled.is_ok() {
                    spilled = emit(std::mem::take(&mut separator)).and_then(|()| emit(piece));
                }
            });
            spilled?;
            let Some(source) = source.map_err(|error| input.trouble(&error))? else { break };
            let draft = self.record(&mut checker, &source, &file, number, &mut formatted);
            if !source.oversized {
                emit(std::mem::replace(&mut separator, "\n"))?;
                match &draft {
                    Some((_, text)) => emit(text)?,
                    None => emit(&source.as_it_stands())?,
                }
            }
            draft.map(|(draft, _)| draft.tree).hash(&mut records);
        }
        Ok(Formatted { records: records.finish(), ..formatted })
    }

    /// The record as asked, or as near to that as can be, and its text.
    fn record(
        &self,
        checker: &mut Checker,
        source: &Source<'_>,
        file: &str,
        number: u64,
        formatted: &mut Formatted,
    ) -> Option<(Draft, String)> {
        let (report, draft) = checker.open(source, self.defaults);
        let subject = Subject { file, text: source.text, report: &report };
        let shows_errors = draft.is_none() || self.expand;
        subject.tell(|diagnostic| {
            diagnostic.code().alters_the_text() || shows_errors && diagnostic.is_error()
        });
        if report.findings.has(Code::TurnNumber) {
            formatted.misnumbered.get_or_insert(number);
        }
        let mut refuse = |why: String| {
            fail();
            let obstacle = format!("record {number} {why}");
            tell(format_args!("{file}: {obstacle}"));
            formatted.obstacle.get_or_insert(obstacle);
        };
        let Some(mut draft) = draft else {
            refuse("is unreadable, and stays as it stands".to_owned());
            return None;
        };
        match (self.expand, report.is_legal()) {
            (true, true) => draft.expand(),
            (true, false) => refuse("is not legal, so it cannot be expanded".to_owned()),
            (false, _) => {}
        }
        if draft.setup.with(self.coordinates) != draft.setup {
            match draft.clone().translated(self.coordinates) {
                Ok(mut translated) => {
                    let text = translated.pinned_text();
                    return Some((translated, text));
                }
                Err(reason) => refuse(format!("keeps its own coordinates: {reason}")),
            }
        }
        let text = draft.tree.to_string();
        Some((draft, text))
    }
}
