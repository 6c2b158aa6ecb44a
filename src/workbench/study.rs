//! One record, replayed for a workbench.

use super::field::{Field, fields};
use super::title::title;
use crate::diagram::{self, Step};
use crate::message::Language;
use crate::replay::{Address, Replay, Report};
use crate::{Editor, Error, Record};

/// A record with its report and its steps. Its offsets count from the start of the record.
///
/// ```
/// use lympold::workbench::Study;
/// use lympold::{Language, Record};
///
/// let study = Study::new("[Problem \"croix\"]\nd5-d7".parse::<Record>()?, Language::English);
/// assert_eq!((study.title(), study.steps().len()), ("La Croix".into(), 2));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Study {
    pub(super) editor: Editor,
    report: Report,
    steps: Vec<Step>,
    language: Language,
}

impl Study {
    /// Replays `record` as far as it can be read.
    pub fn new(record: Record, language: Language) -> Self {
        let editor = Editor::new(record);
        let (report, steps) = match editor.replay() {
            Ok(replay) => (replay.report().clone(), Step::all(replay, language)),
            Err(_) => (editor.record().check(), Vec::new()),
        };
        Self { editor, report, steps, language }
    }

    /// The record.
    pub const fn record(&self) -> &Record {
        self.editor.record()
    }

    /// Its report.
    pub const fn report(&self) -> &Report {
        &self.report
    }

    /// Its [`partial_replay`](Record::partial_replay).
    ///
    /// # Errors
    ///
    /// If its start cannot be read, or is impossible.
    pub fn replay(&self) -> Result<&Replay, Error> {
        self.editor.replay()
    }

    /// Its steps. It has none if it has no [`replay`](Self::replay).
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The index of the step with this address, or else of the same position in an outer line.
    pub fn find(&self, address: &Address) -> Option<usize> {
        let exactly = |it: &Address| self.steps.iter().position(|step| step.address() == it);
        exactly(address).or_else(|| exactly(&address.clone().outermost()))
    }

    /// Its title, or else the name of its problem, or else its players, or else nothing.
    pub fn title(&self) -> String {
        let own = self.replay().ok().map(|replay| diagram::title(replay, self.language));
        own.filter(|title| !title.is_empty())
            .unwrap_or_else(|| title(self.record().text(), self.language))
    }

    /// Its players, its date and its source, a line each.
    pub fn credits(&self) -> Vec<String> {
        self.replay().map(|replay| diagram::credits(replay, self.language)).unwrap_or_default()
    }

    /// The tags that a form may offer for its game, with their values.
    pub fn fields(&self) -> Vec<Field> {
        match self.replay() {
            Ok(replay) => fields(&replay.record.draft(), self.language),
            Err(_) => {
                self.record().draft().map(|it| fields(&it, self.language)).unwrap_or_default()
            }
        }
    }
}
