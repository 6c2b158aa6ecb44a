//! Carries out a command.

use super::focus::Focus;
use super::text::Text;
use super::view::View;
use crate::diagnostic::TextEdit;
use crate::replay::Address;
use crate::{Command, Editor, Error};

/// What came of a [`Command`].
///
/// ```
/// use lympold::Language;
/// use lympold::workbench::{Command, Focus, Text};
///
/// let text = Text::new("665: 1/18", Language::English);
/// let done = text.view(&Focus::at(0)).run(&Command::Play("665: 1/7/18".into()))?;
/// assert!(done.change().is_none() && done.focus().cursor == 9);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Done {
    change: Option<(TextEdit, Text)>,
    focus: Focus,
}

impl Done {
    /// The edit of the whole text and the text after it, unless it stays as it is. The other
    /// records keep every byte, but those below may gain a `Game` line to stay apart from it.
    pub fn change(&self) -> Option<(&TextEdit, &Text)> {
        self.change.as_ref().map(|(edit, text)| (edit, text))
    }

    /// Where to be in the text after that.
    pub const fn focus(&self) -> &Focus {
        &self.focus
    }
}

impl View<'_> {
    /// Carries out a command at the step on show.
    ///
    /// # Errors
    ///
    /// If it is refused. [`Error::explain`] says why, and for a move that is the broken rule.
    pub fn run(&self, command: &Command) -> Result<Done, Error> {
        let mut editor = self.study().editor.clone();
        editor.set_hand(self.turn.as_ref().map(|(hand, _)| hand.clone()));
        let mut at = editor.run(&self.address(), command)?.address;
        // Dice of which none can be played are a pass.
        let turn =
            editor.hand().and_then(|hand| hand.played_in(&editor.state_to_play(&at).ok()?).ok());
        if let Some(turn) = turn.filter(|turn| turn.is_whole()) {
            at = editor.run(&at, &Command::Play(turn.text()))?.address;
        }
        let mut done = self.finish(&editor, &at)?;
        if done.focus.step == Some(at) {
            done.focus.hand = editor.hand().cloned();
        }
        Ok(done)
    }

    fn finish(&self, editor: &Editor, address: &Address) -> Result<Done, Error> {
        let index = self.record_index();
        let is_changed = editor.text() != self.study().record().text();
        let change = is_changed.then(|| self.text.replace(index, editor.text())).transpose()?;
        let text = change.as_ref().map_or(self.text, |(_, after)| after);
        let study = text.study(index);
        // Under another reading, a line may stop before it gets there.
        let fault = || study.steps().iter().rposition(|step| step.is_fault());
        let step = study.find(address).or_else(fault).map(|step| &study.steps()[step]);
        let cursor = text.range(index).start + step.map_or(0, |step| step.span().end);
        let focus = Focus { cursor, step: step.map(|step| step.address().clone()), hand: None };
        Ok(Done { change, focus })
    }
}
