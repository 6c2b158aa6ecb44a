//! The record and the step that a person is at, and what can be done there.

use super::offsets::Edit;
use super::text::{Replayed, Text};
use crate::diagram::{self, BoardView, DocumentWriter, Options, Selection, Sheet, Step};
use crate::edit::goal;
use crate::replay::{Address, GameState, Replay, TurnInProgress};
use crate::resolve::Sketched;
use crate::rules::Position;
use crate::{Command, Editor, Error, Hand};

/// A cursor, which picks a record and a step of it, and what overrides that or goes on from there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Focus {
    /// Any beyond the end of the text stands for the end.
    pub cursor: usize,
    /// The step, if the record has it. Otherwise the cursor picks one.
    #[cfg_attr(
        feature = "typescript",
        serde(default, deserialize_with = "super::typescript::or_none")
    )]
    pub step: Option<Address>,
    /// The turn that is being played from that step. One that cannot be played there is dropped.
    #[cfg_attr(
        feature = "typescript",
        serde(default, deserialize_with = "super::typescript::or_none")
    )]
    pub hand: Option<Hand>,
}

impl Focus {
    /// Just a cursor.
    pub const fn at(cursor: usize) -> Self {
        Self { cursor, step: None, hand: None }
    }
}

/// What came of a command.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Change {
    pub edits: Vec<Edit>,
    /// Where to be in the text after them.
    pub focus: Focus,
}

/// What a record is exported as. `Html` is its step-through page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Format {
    Svg,
    Ascii,
    Html,
}

/// What is exported: the step on show, the record's marked positions, or the whole line on show.
/// Of a row of sketches, the last two give them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Scope {
    Position,
    Marked,
    Every,
}

/// The record and the step that a [`Focus`] picks.
pub(super) struct Study<'a> {
    pub(super) text: &'a Text,
    /// Which of the text's records it is.
    pub(super) index: usize,
    pub(super) record: &'a Replayed,
    /// Which of the record's steps is on show, or 0 if it has none.
    pub(super) step: usize,
    pub(super) address: Address,
    /// The record's editor, with the dice in hand.
    pub(super) editor: Editor,
    pub(super) turn: Option<TurnInProgress>,
}

impl Text {
    pub(super) fn study(&self, focus: &Focus) -> Study<'_> {
        let cursor = self.offsets.byte(focus.cursor);
        let index = self.parts.partition_point(|part| part.bytes.start <= cursor) - 1;
        let (record, bytes) = (self.replayed(index), &self.parts[index].bytes);
        let named = focus.step.as_ref().and_then(|address| record.find(address));
        let step =
            named.unwrap_or_else(|| Step::at(&record.steps, cursor.min(bytes.end) - bytes.start));
        let address =
            record.steps.get(step).map_or(Address::of_turn(0), |step| step.address().clone());
        let mut editor = record.editor.clone();
        editor.set_hand(focus.hand.clone());
        let turn = turn_in_hand(&editor, &address);
        editor.set_hand(focus.hand.clone().filter(|_| turn.is_some()));
        Study { text: self, index, record, step, address, editor, turn }
    }

    /// Carries out a command at the step on show. Dice that leave no choice are played at once.
    ///
    /// # Errors
    ///
    /// If it is refused. [`Error::explain`] says why, and for a move that is the broken rule.
    pub fn run(&self, focus: &Focus, command: &Command) -> Result<Change, Error> {
        let Study { index, address, mut editor, .. } = self.study(focus);
        let mut address = editor.run(&address, command)?.address;
        let forced =
            |hand: &Hand| editor.state_to_play(&address).ok()?.forced_turn(Some(hand.roll));
        if let Some(turn) = editor.hand().and_then(forced) {
            address = editor.run(&address, &Command::Play(turn))?.address;
        }
        let hand = editor.hand().cloned();
        if editor.edits().is_empty() {
            let mut after = self.focus_on(index, &address, hand);
            // The cursor stays where it is while men are being moved.
            if after.hand.is_some() {
                after.cursor = focus.cursor;
            }
            return Ok(Change { edits: Vec::new(), focus: after });
        }
        let (edits, after) = self.edited(index, editor.edits())?;
        let focus = match command {
            Command::Fix(fix) => {
                let in_record =
                    editor.edits().iter().filter(|edit| edit.span().end < fix.span().start);
                let dropped: usize = in_record.map(|edit| edit.span().len()).sum();
                let end = (fix.span().start + fix.replacement().len()).saturating_sub(dropped);
                let byte = after.parts[index].bytes.start + editor.text().floor_char_boundary(end);
                Focus::at(after.offsets.unit(byte))
            }
            _ => after.focus_on(index, &address, hand),
        };
        Ok(Change { edits, focus })
    }

    /// The focus at the end of a step.
    fn focus_on(&self, index: usize, address: &Address, hand: Option<Hand>) -> Focus {
        let record = self.replayed(index);
        // Under another reading, a line may stop before it gets there.
        let fault = || record.steps.iter().rposition(Step::is_fault);
        let step = record.find(address).or_else(fault).map(|step| &record.steps[step]);
        let end = self.parts[index].bytes.start + step.map_or(0, |step| step.span().end);
        let step = step.map(|step| step.address().clone());
        let hand = hand.filter(|_| step.as_ref() == Some(address));
        Focus { cursor: self.offsets.unit(end), step, hand }
    }

    /// The text of a new sketch of the men or pegs on show, under the record's reading and with its
    /// goal and its names for places.
    ///
    /// # Errors
    ///
    /// If the record has no position to draw.
    pub fn sketch(&self, focus: &Focus) -> Result<String, Error> {
        let study = self.study(focus);
        let replay = study.replay()?;
        let frame = replay.frame_on_show(&study.address).unwrap_or(replay.last());
        let men = study.turn.as_ref().map(|turn| turn.position().into()).or(frame.men());
        let sketch = match frame.position() {
            Position::Solitaire(pegs) => Sketched::Pegs(pegs),
            Position::Anglicorum(_) => Sketched::Men(men.unwrap_or_default()),
        };
        let mut draft = replay.record.draft().sketch_of(sketch);
        if let Some(goal) = goal::in_a_sketch(goal::holes(&replay.record)) {
            draft.tree.set_tag(goal::OF_A_SKETCH, &goal);
        }
        draft.text()
    }

    /// Draws the record on show. A page of one position opens at that step.
    ///
    /// # Errors
    ///
    /// If the record has no position to draw.
    pub fn export(&self, focus: &Focus, format: Format, scope: Scope) -> Result<String, Error> {
        let (study, options) = (self.study(focus), Options::new().language(self.language));
        let written = |sheet: Sheet| match format {
            Format::Ascii => sheet.to_ascii(),
            _ => sheet.to_svg(),
        };
        if scope == Scope::Position {
            if let Some(board) = study.board().filter(|_| format != Format::Html) {
                return Ok(written(board.sheet()));
            }
        } else if let Some(whole) = self.sequence().and_then(|all| document(&all, format, options))
        {
            return Ok(whole);
        }
        let (editor, at) = match scope {
            Scope::Marked => (study.editor, study.address),
            _ => study.line()?,
        };
        let replay = editor.replay()?;
        let options = options.select(match scope {
            Scope::Position => Selection::At(at.turn.unwrap_or(replay.last().number())),
            Scope::Marked => Selection::Marked,
            Scope::Every => Selection::Every,
        });
        Ok(match format {
            Format::Html => diagram::html(replay, options),
            _ => written(Sheet::of_replay(replay, options)),
        })
    }
}

/// Several records as `lympold show` draws them, unless they are past its size limit.
fn document(replays: &[&Replay], format: Format, options: Options) -> Option<String> {
    let format = match format {
        Format::Svg => diagram::Format::Svg,
        Format::Ascii => diagram::Format::Ascii,
        Format::Html => diagram::Format::Html,
    };
    let mut writer = DocumentWriter::new(Vec::new(), format, options);
    replays.iter().try_for_each(|replay| writer.add(replay, None)).ok()?;
    String::from_utf8(writer.finish().ok()?).ok()
}

impl Replayed {
    /// The index of the step with this address, or else of the same position in an outer line.
    fn find(&self, address: &Address) -> Option<usize> {
        let exactly =
            |wanted: &Address| self.steps.iter().position(|step| step.address() == wanted);
        exactly(address).or_else(|| exactly(&address.clone().outermost()))
    }
}

impl Study<'_> {
    pub(super) fn replay(&self) -> Result<&Replay, Error> {
        self.editor.replay()
    }

    /// The game at the step on show, if a turn can be played from it.
    pub(super) fn to_play(&self) -> Result<GameState, Error> {
        self.editor.state_to_play(&self.address)
    }

    /// An editor of the record with the line on show for its main line, and the step on show in that.
    /// The engine, the solver and the diagrams follow a main line.
    pub(super) fn line(&self) -> Result<(Editor, Address), Error> {
        let (mut editor, mut at) = (self.editor.clone(), self.address.clone());
        while at.depth() > 0 {
            at = editor.run(&at, &Command::Promote)?.address;
        }
        Ok((editor, at))
    }

    /// The step of the record that is this turn of the line on show.
    pub(super) fn on_line(&self, turn: usize) -> Address {
        Address::along(&self.address.path, turn)
    }

    /// Its board, unless the record has no position to draw.
    pub(super) fn board(&self) -> Option<BoardView> {
        let board = BoardView::new(self.replay().ok()?, &self.address, self.text.language)?;
        Some(self.turn.iter().fold(board, BoardView::during))
    }
}

fn turn_in_hand(editor: &Editor, address: &Address) -> Option<TurnInProgress> {
    editor.hand()?.played_in(&editor.state_to_play(address).ok()?).ok()
}
