//! The record in hand, and the one way in which it changes.

use std::sync::{Arc, OnceLock};

use super::command::{Command, Done, Hand};
use super::edits::{compose, difference, invert};
use super::messages::EditorError;
use super::outline::Outline;
use super::plan::Plan;
use super::planner::{Planner, Upkeep};
use super::splice::splice;
use super::style::TURNS_TO_SHOW_STYLE;
use super::upkeep::upkeep;
use crate::diagnostic::{Code, TextEdit};
use crate::encoding::Form;
use crate::notation::Comment;
use crate::notation::messages::SyntaxMessage;
use crate::replay::{Address, GameState, Replay};
use crate::rules::anglicorum::Roll;
use crate::{Error, Record, stay_apart};

/// A record that is being written: it runs [`Command`]s, completes, undoes and redoes.
///
/// Each change is a list of [`TextEdit`]s that leaves every other byte alone, so the record's
/// [`saved`](Record::saved) text keeps its encoding and its line ends.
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
    /// The text as it came.
    opened: Arc<str>,
    /// The edits that make the text in hand of that one.
    edits: Vec<TextEdit>,
    pub(super) edition: Edition,
    hand: Option<Hand>,
    to_undo: Vec<WayBack>,
    to_redo: Vec<WayBack>,
    /// The way back from each of the latest changes, for as long as each added one turn and no more.
    /// Taking such a turn back also restores what it displaced, such as a summing-up.
    plays: Vec<WayBack>,
}

/// One state of a record. It is parsed and played only when that is first needed.
#[derive(Clone, Debug)]
pub(super) struct Edition {
    pub(super) record: Record,
    outline: OnceLock<Result<Arc<Outline>, Error>>,
    /// An edition that had more turns, if this one has too few to show how they are written.
    pub(super) earlier: Option<Arc<Outline>>,
    replay: OnceLock<Result<Arc<Replay>, Error>>,
}

/// The way back to an earlier record.
#[derive(Clone, Debug)]
struct WayBack {
    edits: Vec<TextEdit>,
    /// How it was saved. Edits alone would not bring back the line ends of lines that were deleted.
    form: Form,
}

/// The way from one edition to another.
struct Change {
    edits: Vec<TextEdit>,
    edition: Edition,
    added_tags: Vec<(String, String)>,
}

impl Editor {
    /// Takes a record as it stands, legal or not.
    pub fn new(record: Record) -> Self {
        Self {
            opened: record.text().into(),
            edits: Vec::new(),
            edition: Edition::new(record),
            hand: None,
            to_undo: Vec::new(),
            to_redo: Vec::new(),
            plays: Vec::new(),
        }
    }

    /// The record with all changes so far.
    pub const fn record(&self) -> &Record {
        &self.edition.record
    }

    /// Its text.
    pub fn text(&self) -> &str {
        self.record().text()
    }

    /// The edits that make that text of the one that the editor was given.
    pub fn edits(&self) -> &[TextEdit] {
        &self.edits
    }

    /// Its [`partial_replay`](Record::partial_replay).
    ///
    /// # Errors
    ///
    /// If its start cannot be read, or is impossible.
    pub fn replay(&self) -> Result<&Replay, Error> {
        self.edition.replay()
    }

    /// The game after the last turn that can be played.
    ///
    /// # Errors
    ///
    /// As [`replay`](Self::replay).
    pub fn state(&self) -> Result<GameState, Error> {
        Ok(self.replay()?.last().state())
    }

    /// The game that a turn played at `address` would go on from.
    ///
    /// # Errors
    ///
    /// If none can be played there: the record is a sketch or unreadable, has no such step, is
    /// stopped there by a wrong checkpoint, or the game has ended.
    pub(crate) fn state_to_play(&self, address: &Address) -> Result<GameState, Error> {
        self.edition.state_to_play(address)
    }

    /// The last step of the main line.
    ///
    /// # Errors
    ///
    /// If the record is not legal.
    pub fn end(&self) -> Result<Address, Error> {
        self.edition.end()
    }

    /// Whether the record is in another layout, and so takes no command but [`Command::Fix`] until
    /// [`Command::Tidy`] has made it notation.
    pub fn is_import(&self) -> bool {
        self.edition.outline().is_err() && self.record().check().has(Code::Imported)
    }

    /// The dice that have been thrown for the next turn, with any moves that have been made.
    #[doc(hidden)]
    pub const fn hand(&self) -> Option<&Hand> {
        self.hand.as_ref()
    }

    /// Takes up a turn that was left half played, or with `None` puts the dice away.
    #[doc(hidden)]
    pub fn set_hand(&mut self, hand: Option<Hand>) {
        self.hand = hand;
    }

    /// Carries out a command at a step.
    ///
    /// # Errors
    ///
    /// If the record is unreadable or an import, if it has no such step, if a turn is not legal there,
    /// or if the text would not read as the command means. Then nothing has changed.
    pub fn run(&mut self, address: &Address, command: &Command) -> Result<Done, Error> {
        self.run_all(&[(address.clone(), command.clone())])
    }

    /// Carries out commands as one change, in time that grows with their number and the record's
    /// length. Each address and index is one of the record as it stands before them all. A `Fix` or
    /// a `Tidy` moves every address, and so must come alone.
    pub(crate) fn run_all(&mut self, commands: &[(Address, Command)]) -> Result<Done, Error> {
        let mut planner = Planner::new(&self.edition, self.hand.clone());
        let mut address = Address::of_turn(0);
        for (at, command) in commands {
            address = planner.add(at, command)?;
        }
        let Planner { plan, rewrite, upkeep: wanted, hand, .. } = planner;
        if matches!(commands, [(_, Command::TakeBack)])
            && let Some(way_back) = self.plays.pop()
            && let Some(inverse) = self.restore(&way_back)
        {
            self.to_undo.push(inverse);
            self.to_redo.clear();
            return Ok(Done { edits: way_back.edits, address, added_tags: Vec::new() });
        }
        let mut change = match rewrite {
            Some(_) if commands.len() > 1 => return Err(Error::new(EditorError::NotAlone)),
            Some(edit) => self.edition.rewritten(&edit)?,
            None => self.edition.spliced(&plan)?,
        };
        if wanted != Upkeep::None && !change.edits.is_empty() {
            let more = change.edition.spliced(&upkeep(&self.edition, &change.edition, wanted))?;
            change.edits =
                compose(self.text(), &change.edits, &more.edits, more.edition.record.text());
            change.added_tags.extend(more.added_tags);
            change.edition = more.edition;
        }
        // Only the whole record shows whether a checkpoint that was typed with a turn is true.
        if wanted == Upkeep::CommentsAndResult
            && self.end().is_ok()
            && let Err(fault) = change.edition.end()
        {
            return Err(Error::new(fault.phrase()));
        }
        let Change { edits, edition, added_tags } = change;
        if !edits.is_empty() {
            let is_play = matches!(commands.last(), Some((_, Command::Play(_))));
            let end_before = is_play.then(|| self.end().ok()).flatten();
            let inverse = self.adopt(&edits, edition);
            if matches!(commands, [(_, Command::Tidy)]) {
                self.edition.earlier = None;
            }
            if end_before.is_some() && end_before == self.end().ok().and_then(|end| end.previous())
            {
                self.plays.push(inverse.clone());
            } else {
                self.plays.clear();
            }
            self.to_undo.push(inverse);
            self.to_redo.clear();
        }
        self.hand = hand;
        Ok(Done { edits, address, added_tags })
    }

    /// Runs [`Command::Play`] at the [end](Self::end). With `roll`, the steps alone are enough.
    ///
    /// # Errors
    ///
    /// If the record or the line is not legal. [`attempt`](Self::attempt) says all that is wrong with
    /// the line, and where.
    pub fn play(&mut self, typed: &str, roll: Option<Roll>) -> Result<Done, Error> {
        let dice = roll.map(|roll| Command::Roll(roll.to_string())).filter(|_| self.may_roll());
        let (end, commands) = (self.end()?, dice.into_iter().chain([Command::Play(typed.into())]));
        let commands: Vec<_> = commands.map(|command| (end.clone(), command)).collect();
        // The place of a fault would be one in a text that the caller has not seen.
        self.run_all(&commands).map_err(|error| Error::new(error.phrase()))
    }

    fn may_roll(&self) -> bool {
        self.state().is_ok_and(|game| game.to_play().is_some())
    }

    /// Runs [`Command::Comment`] at the [end](Self::end), to add `text` to what is said there.
    ///
    /// # Errors
    ///
    /// If the record is not legal.
    pub fn comment(&mut self, text: &str) -> Result<Done, Error> {
        let end = self.end()?;
        let said = Comment::remarks(&self.edition.outline()?.step(&end)?.said());
        self.run(&end, &Command::Comment(format!("{said}\n{}", text.trim())))
    }

    /// Reverses the last change, if there is one, and returns the edits that do so.
    pub fn undo(&mut self) -> Option<Vec<TextEdit>> {
        let way_back = self.to_undo.pop()?;
        self.plays.clear();
        let inverse = self.restore(&way_back)?;
        self.to_redo.push(inverse);
        Some(way_back.edits)
    }

    /// Makes again the last change that was undone, unless there has been another since.
    pub fn redo(&mut self) -> Option<Vec<TextEdit>> {
        let way_back = self.to_redo.pop()?;
        self.plays.clear();
        let inverse = self.restore(&way_back)?;
        self.to_undo.push(inverse);
        Some(way_back.edits)
    }

    fn restore(&mut self, WayBack { edits, form }: &WayBack) -> Option<WayBack> {
        let record = self.record().edited(edits).ok()?.saved_as(form.clone());
        self.hand = None;
        Some(self.adopt(edits, Edition::new(record)))
    }

    /// Moves on to the edition that `edits` make, and returns the way back.
    fn adopt(&mut self, edits: &[TextEdit], mut edition: Edition) -> WayBack {
        edition.earlier = self.edition.earlier_for(&edition);
        let inverse =
            WayBack { edits: invert(self.text(), edits), form: self.record().saved().form.clone() };
        self.edits = compose(&self.opened, &self.edits, edits, edition.record.text());
        self.edition = edition;
        inverse
    }
}

impl Edition {
    const fn new(record: Record) -> Self {
        Self { record, outline: OnceLock::new(), earlier: None, replay: OnceLock::new() }
    }

    /// What `next`, which follows this edition, has for an [`earlier`](Self::earlier) one.
    fn earlier_for(&self, next: &Self) -> Option<Arc<Outline>> {
        let own = self.outline.get().and_then(|outline| outline.as_ref().ok());
        let fuller = self.earlier.as_ref().or(own)?;
        let left = next.outline().ok()?.main.turns().len();
        (left < fuller.main.turns().len().min(TURNS_TO_SHOW_STYLE)).then(|| Arc::clone(fuller))
    }

    pub(super) fn outline(&self) -> Result<&Outline, Error> {
        let outline = self.outline.get_or_init(|| {
            // No notation can be mixed with the text of an import.
            if self.record.check().has(Code::Imported) {
                return Err(Error::new(EditorError::Imported));
            }
            Outline::read(&self.record).map(Arc::new)
        });
        outline.as_deref().map_err(Clone::clone)
    }

    pub(super) fn replay(&self) -> Result<&Replay, Error> {
        let replay = self.replay.get_or_init(|| self.record.partial_replay().map(Arc::new));
        replay.as_deref().map_err(Clone::clone)
    }

    pub(super) fn end(&self) -> Result<Address, Error> {
        let replay = self.replay()?;
        match replay.report().is_legal() {
            true => Ok(Address::of_turn(replay.last().number())),
            false => Err(replay.report().failure()),
        }
    }

    fn spliced(&self, plan: &Plan) -> Result<Change, Error> {
        if plan.is_empty() {
            return Ok(Change { edits: Vec::new(), edition: self.clone(), added_tags: Vec::new() });
        }
        let spliced = splice(&self.record, self.outline()?, self.earlier.as_deref(), plan)?;
        let outline = OnceLock::from(Ok(Arc::new(spliced.outline)));
        let edition = Self { outline, ..Self::new(spliced.record) };
        Ok(Change { edits: spliced.edits, edition, added_tags: spliced.added_tags })
    }

    fn rewritten(&self, edit: &TextEdit) -> Result<Change, Error> {
        let text = self.record.text();
        if text.get(edit.span()).is_none() {
            return Err(Error::new(EditorError::OutsideText));
        }
        let edits: Vec<_> = difference(text, edit.span(), edit.replacement()).into_iter().collect();
        let edition = Self::new(edited(&self.record, &edits)?);
        Ok(Change { edits, edition, added_tags: Vec::new() })
    }
}

/// The record after the edits, which must still be one record within the size limit.
pub(super) fn edited(record: &Record, edits: &[TextEdit]) -> Result<Record, Error> {
    let edited = record.edited(edits)?;
    // An oversized record holds only its beginning, which must not pass for the whole.
    if edited.is_oversized() {
        Err(Error::new(SyntaxMessage::TooLarge))
    } else if !stay_apart(&[edited.text()]) {
        Err(Error::new(EditorError::WouldSplitRecord))
    } else {
        Ok(edited)
    }
}
