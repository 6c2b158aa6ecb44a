//! Carries out a command.

use super::command::Command;
use super::focus::{Focus, Hand};
use super::text::Text;
use super::view::View;
use crate::diagnostic::TextEdit;
use crate::engine::Engine;
use crate::replay::Address;
use crate::rules::anglicorum::Roll;
use crate::{Editor, Error};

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
        let (mut editor, at) = (self.study().editor.clone(), self.address());
        let moved = match command {
            Command::Roll(dice) => {
                return self.go_on(Hand::new(self.to_play()?.read_roll(dice.trim())?));
            }
            &Command::Throw(seed) => {
                let dice = self.to_play()?.reading().unwrap_or_default().dice;
                return self.go_on(Hand::new(Roll::thrown(dice, seed).sorted()));
            }
            &Command::Move(from, to) => match self.turn.clone() {
                Some((mut hand, _)) => {
                    hand.moves.push([from, to]);
                    return self.go_on(hand);
                }
                None => Some(editor.jump_at(&at, from, to)?.1),
            },
            Command::Play(turns) => Some(editor.play_at(&at, turns)?.1),
            Command::Reply(turn) => {
                let (_, played) = editor.play_at(&at, turn)?;
                if let Some(side) = self.to_play()?.to_play().filter(|_| played.depth() == 0) {
                    Engine::new().sign(&mut editor, side)?;
                }
                Some(played)
            }
            Command::Cut => Some(editor.cut(&at)?.1),
            Command::Promote => Some(editor.promote(&at)?.1),
            Command::Resign => Some(end(&mut editor, |editor| editor.resign(None))?),
            Command::Draw => Some(end(&mut editor, Editor::agree_to_draw)?),
            Command::Comment(text) => stay(editor.set_comment(&at, text))?,
            Command::Caption(text) => stay(editor.set_caption(&at, text.as_deref()))?,
            &Command::Arrow(from, to) => stay(editor.toggle_arrow(&at, from, to))?,
            &Command::Highlight(site) => stay(editor.toggle_highlight(&at, site))?,
            Command::ClearMarks => stay(editor.clear_marks(&at))?,
            Command::Tag(name, value) => stay(editor.set_tag(name, value))?,
            Command::Tidy => stay(editor.format())?,
            &Command::Put(site, piece) => stay(editor.put(site, piece))?,
            Command::Clear => stay(editor.clear_sketch())?,
            Command::Fill => stay(editor.fill_sketch())?,
            &Command::Begin(first) => stay(editor.begin(first))?,
        };
        let mut done = self.finish(&editor, moved.as_ref().unwrap_or(&at))?;
        if moved.is_none() && done.focus.step == Some(at) {
            done.focus.hand = self.turn.as_ref().map(|(hand, _)| hand.clone());
        }
        Ok(done)
    }

    /// Writes the turn of `hand` if it is whole.
    fn go_on(&self, hand: Hand) -> Result<Done, Error> {
        let (turn, at) = (hand.played_in(&self.to_play()?)?, self.address());
        if !turn.is_whole() {
            let focus = Focus { cursor: self.cursor, step: Some(at), hand: Some(hand) };
            return Ok(Done { change: None, focus });
        }
        let mut editor = self.study().editor.clone();
        let (_, played) = editor.play_at(&at, &turn.text())?;
        self.finish(&editor, &played)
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

/// For a change that leaves the step on show where it is.
fn stay(change: Result<TextEdit, Error>) -> Result<Option<Address>, Error> {
    change.map(|_| None)
}

/// Ends the game, and goes to its last turn.
fn end(
    editor: &mut Editor,
    how: fn(&mut Editor) -> Result<TextEdit, Error>,
) -> Result<Address, Error> {
    editor.readable_draft()?;
    how(editor)?;
    Ok(Address::of_turn(editor.replay()?.last().number()))
}
