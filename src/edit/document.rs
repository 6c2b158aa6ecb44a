//! The record in hand, and the one way in which it changes.

use super::history::{History, Revision, difference};
use crate::diagnostic::TextEdit;
use crate::edit::messages::EditorError;
use crate::notation::Word;
use crate::notation::messages::SyntaxMessage;
use crate::record::hazard;
use crate::replay::{GameState, Replay};
use crate::resolve::{Draft, Setup, TagName};
use crate::rules::Outcome;
use crate::rules::anglicorum::Side;
use crate::{Error, Record};

/// A record that is being written: it plays, comments, completes, undoes and redoes.
///
/// Every change returns the [`TextEdit`] that it made. [`apply`](Self::apply) takes any edit, such
/// as the fix of a diagnostic. The other changes leave the record in canonical form, and write its
/// `Result` when the game ends. Those at its end need a legal record and keep it legal. Those at an
/// [`Address`](crate::Address), and those of tags and sketches, need only a readable one.
///
/// ```
/// use lympold::{Editor, Record};
///
/// let mut editor = Editor::new("[Problem \"croix\"]".parse::<Record>()?);
/// assert_eq!(editor.complete("d5", None).candidates(), ["d5-d7"]);
/// editor.play("d5-d7", None)?;
/// editor.comment("One arm goes.")?;
/// assert!(editor.text().ends_with("1. d5-d7 {One arm goes.}\n"));
///
/// assert!(editor.play("d5-d7", None).is_err());
/// editor.undo();
/// assert!(editor.text().ends_with("1. d5-d7\n"));
/// editor.redo();
/// assert!(editor.text().contains("One arm"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Editor {
    record: Record,
    replay: Result<Replay, Error>,
    history: History,
    /// Whether the start of solitaire came from the first jump, and so goes when that does.
    pub(super) infers_start: bool,
}

impl Editor {
    /// Takes a record as it stands, legal or not.
    pub fn new(record: Record) -> Self {
        let replay = record.partial_replay();
        let infers_start = infers_start(&replay);
        Self { record, replay, history: History::default(), infers_start }
    }

    /// The record as it now is.
    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// Its text.
    pub fn text(&self) -> &str {
        self.record.text()
    }

    /// Its [`partial_replay`](Record::partial_replay).
    ///
    /// # Errors
    ///
    /// If its start cannot be read, or is impossible.
    pub fn replay(&self) -> Result<&Replay, Error> {
        self.replay.as_ref().map_err(Clone::clone)
    }

    /// The game after the last turn that can be played.
    ///
    /// # Errors
    ///
    /// As [`replay`](Self::replay).
    pub fn state(&self) -> Result<GameState, Error> {
        Ok(self.replay()?.last().state())
    }

    /// Makes an edit of the text, whatever comes of it.
    ///
    /// # Errors
    ///
    /// If the edit does not lie in the text or makes several records of it, or the text is past the
    /// size limit before or after it.
    pub fn apply(&mut self, edit: &TextEdit) -> Result<TextEdit, Error> {
        let text = edit.apply(self.text()).ok_or_else(|| Error::new(EditorError::OutsideText))?;
        let edited: Record = text.parse()?;
        // Such a record holds only its beginning, which must not pass for the whole.
        if self.record.source().oversized || edited.source().oversized {
            return Err(Error::new(SyntaxMessage::TooLarge));
        }
        let made = self.change_to(self.record.with_text(edited.text()));
        self.infers_start = infers_start(&self.replay);
        Ok(made)
    }

    /// Puts the record in canonical form, with the tags that later turns must not change.
    ///
    /// # Errors
    ///
    /// If it is not legal, or that would hide a warning, such as a wrong turn number.
    pub fn tidy(&mut self) -> Result<TextEdit, Error> {
        self.commit(self.draft()?, self.state()?.outcome())
    }

    /// Reverses the last change, if there is one.
    pub fn undo(&mut self) -> Option<TextEdit> {
        let revision = self.history.to_undo.pop()?;
        let inverse = self.restore(&revision)?;
        self.history.to_redo.push(inverse);
        Some(revision.edit)
    }

    /// Makes again the last change that was undone, unless there has been another since.
    pub fn redo(&mut self) -> Option<TextEdit> {
        let revision = self.history.to_redo.pop()?;
        let inverse = self.restore(&revision)?;
        self.history.to_undo.push(inverse);
        Some(revision.edit)
    }

    /// The record in the form that can be changed, if nothing would be lost by writing that.
    pub(super) fn draft(&self) -> Result<Draft, Error> {
        let Replay { draft, report, .. } = self.replay()?;
        if !report.is_legal() {
            return Err(report.failure());
        }
        if let Some(hazard) = hazard(&self.record, report) {
            return Err(hazard.into());
        }
        Ok(draft.clone().pinned())
    }

    /// Takes `draft` as the record, with the `Result` tag that `outcome` calls for.
    pub(super) fn commit(&mut self, mut draft: Draft, outcome: Outcome) -> Result<TextEdit, Error> {
        match outcome {
            Outcome::Unfinished => draft.tree.remove_tag(TagName::Result.word()),
            ended => draft.tree.set_tag(TagName::Result.word(), ended),
        }
        let record = self.record.with_text(&draft.text_of_outside_parts()?);
        match record.check().first_error() {
            Some(error) => Err(Error::said_by(error)),
            None => Ok(self.change_to(record)),
        }
    }

    pub(super) fn change_to(&mut self, record: Record) -> TextEdit {
        let edit = difference(self.text(), record.text());
        if record.text() != self.text() {
            let inverse = self.replace(record);
            self.history.to_undo.push(inverse);
            self.history.to_redo.clear();
        }
        edit
    }

    /// Returns the way back.
    fn restore(&mut self, revision: &Revision) -> Option<Revision> {
        let inverse = self.replace(self.record.with_text(&revision.edit.apply(self.text())?));
        self.infers_start = revision.infers_start;
        Some(inverse)
    }

    /// Returns the way back.
    fn replace(&mut self, record: Record) -> Revision {
        let edit = difference(record.text(), self.text());
        (self.replay, self.record) = (record.partial_replay(), record);
        Revision { edit, infers_start: self.infers_start }
    }
}

impl Draft {
    /// Neither the board nor who begins may change under the player as turns come and go.
    pub(super) fn pinned(mut self) -> Self {
        match self.setup {
            Setup::Solitaire(setup) if setup.problem.is_none() => {
                self.tree.set_tag(TagName::Board.word(), setup.board.word());
            }
            Setup::Anglicorum(setup) if setup.first == Side::White => {
                self.tree.set_tag(TagName::First.word(), setup.first.word());
            }
            _ => {}
        }
        self
    }
}

fn infers_start(replay: &Result<Replay, Error>) -> bool {
    let infers =
        |replay: &Replay| [TagName::Start, TagName::Problem].map(|tag| replay.draft.infers(tag));
    replay.as_ref().is_ok_and(|replay| infers(replay).contains(&true))
}
