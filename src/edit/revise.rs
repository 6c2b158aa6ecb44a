//! Writes a change to a record that need only be readable.

use super::document::Editor;
use crate::Error;
use crate::diagnostic::{Code, TextEdit};
use crate::edit::messages::EditorError;
use crate::notation::Word;
use crate::record::hazard;
use crate::resolve::{Draft, StatedResult, TagName};
use crate::rules::Outcome;

impl Editor {
    /// Puts any readable record in canonical form, as `lympold fmt` prints it. Unlike
    /// [`tidy`](Self::tidy), it takes an illegal record or an import, and renumbers the turns.
    ///
    /// # Errors
    ///
    /// If the record is unreadable.
    pub fn format(&mut self) -> Result<TextEdit, Error> {
        Ok(self.change_to(self.record().with_text(&self.record().canonical()?)))
    }

    /// The record in the form that can be changed, if nothing would be lost by writing that.
    pub(crate) fn readable_draft(&self) -> Result<Draft, Error> {
        let (report, draft) = self.record().open();
        let draft = draft.ok_or_else(|| report.failure())?;
        match hazard(self.record(), &report) {
            Some(hazard) => Err(Error::new(EditorError::TidyFirst(Error::from(hazard).phrase()))),
            None => Ok(draft),
        }
    }

    /// Takes `draft` as the record, whatever its verdict.
    pub(super) fn revise(&mut self, mut draft: Draft) -> Result<TextEdit, Error> {
        draft.tree.line.settle_comments();
        Ok(self.change_to(self.record().with_text(&draft.text_of_outside_parts()?)))
    }

    /// The same when the main line has changed. Its `Result` stays unless the board denies it.
    pub(super) fn revise_main_line(&mut self, mut draft: Draft) -> Result<TextEdit, Error> {
        let name = TagName::Result.word();
        let report = self.record().with_text(&draft.clone().text()?).check();
        if report.has(Code::WrongResult) {
            draft.tree.remove_tag(name);
        }
        let is_whole = report.turns() == draft.tree.line.turns.len();
        let ending = report.outcome().filter(|&it| is_whole && it != Outcome::Unfinished);
        if let Some(ending) = ending.filter(|_| draft.tree.tag(name).is_none()) {
            draft.tree.set_tag(name, ending);
        }
        self.revise(draft)
    }
}

impl Draft {
    /// Takes away a resignation or an agreed draw, which only its own last turn can have led to.
    pub(super) fn take_consent(&mut self) -> Option<Outcome> {
        let name = TagName::Result.word();
        let StatedResult::Outcome(outcome) = StatedResult::parse(self.tree.tag(name)?)? else {
            return None;
        };
        outcome.is_by_consent().then(|| self.tree.remove_tag(name)).map(|()| outcome)
    }
}
