//! What is on show at a focus.

use std::ops::Range;

use super::focus::Focus;
use super::study::Study;
use super::text::Text;
use crate::Error;
use crate::diagram::{self, BoardView, Options, Selection, Sheet, Step};
use crate::edit::Hand;
use crate::replay::{Address, GameState, TurnInProgress};
use crate::resolve::{Site, Sketched};
use crate::rules::Position;
use crate::rules::solitaire::Jump;

/// The record and the step that a [`Focus`] picks, with the turn that is being played from there.
///
/// ```
/// use lympold::Language;
/// use lympold::workbench::{Focus, Text};
///
/// let text = Text::new("[Start \"c4 d4\"]", Language::English);
/// let view = text.view(&Focus::at(0));
/// assert_eq!(view.landings().len(), 2);
/// assert!(view.sketch()?.contains("[Sketch \"c4 d4\"]"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct View<'a> {
    pub(super) text: &'a Text,
    pub(super) cursor: usize,
    record: usize,
    step: usize,
    pub(super) turn: Option<(Hand, TurnInProgress)>,
}

impl Text {
    /// What is on show at `focus`.
    pub fn view(&self, focus: &Focus) -> View<'_> {
        let cursor = focus.cursor.min(self.as_str().len());
        let record = self.index_at(cursor);
        let study = self.study(record);
        let named = focus.step.as_ref().and_then(|address| study.find(address));
        let step =
            named.unwrap_or_else(|| Step::at(study.steps(), cursor - self.range(record).start));
        let view = View { text: self, cursor, record, step, turn: None };
        let in_progress =
            |hand: &Hand| Some((hand.clone(), hand.played_in(&view.to_play().ok()?).ok()?));
        View { turn: focus.hand.as_ref().and_then(in_progress), ..view }
    }
}

impl<'a> View<'a> {
    /// Which of the text's records it is, from 0.
    pub const fn record_index(&self) -> usize {
        self.record
    }

    /// The bytes of that record in the text.
    pub fn range(&self) -> Range<usize> {
        self.text.range(self.record)
    }

    /// That record.
    pub fn study(&self) -> &'a Study {
        self.text.study(self.record)
    }

    /// Which of its [steps](Study::steps) is on show, or 0 if it has none.
    pub const fn step_index(&self) -> usize {
        self.step
    }

    /// The address of that step.
    pub fn address(&self) -> Address {
        let step = self.study().steps().get(self.step);
        step.map_or(Address::of_turn(0), |step| step.address().clone())
    }

    /// The game at that step, before any turn in progress. At a fault, that is where play stops.
    pub fn state(&self) -> Option<GameState> {
        self.study().replay().ok()?.state(&self.address())
    }

    /// The same, if a turn can be played from it.
    ///
    /// # Errors
    ///
    /// As [`Editor::state_to_play`](crate::Editor::state_to_play).
    pub fn to_play(&self) -> Result<GameState, Error> {
        self.study().editor.state_to_play(&self.address())
    }

    /// The turn that is being played.
    pub fn turn(&self) -> Option<&TurnInProgress> {
        self.turn.as_ref().map(|(_, turn)| turn)
    }

    /// From where to where a man of that turn can go, or a peg can jump.
    pub fn landings(&self) -> Vec<[Site; 2]> {
        match (self.turn(), self.to_play().map(|game| game.position())) {
            (Some(turn), _) => turn.landings(),
            (_, Ok(Position::Solitaire(pegs))) => {
                let mut jumps: Vec<_> = pegs.jumps().collect();
                jumps.sort_unstable();
                let ends = |jump: Jump| [jump.from(), jump.to()].map(Site::Hole);
                jumps.into_iter().map(ends).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Its board, unless the record has no position to draw.
    pub fn board(&self) -> Option<BoardView> {
        let board =
            BoardView::new(self.study().replay().ok()?, &self.address(), self.text.language)?;
        Some(self.turn().into_iter().fold(board, BoardView::during))
    }

    /// The text of a new sketch of the men or pegs on show, under the record's reading and with its
    /// names for places.
    ///
    /// # Errors
    ///
    /// If the record has no position to draw.
    pub fn sketch(&self) -> Result<String, Error> {
        let replay = self.study().replay()?;
        let frame = replay.frame_on_show(&self.address()).unwrap_or(replay.last());
        let men = self.turn().map(|turn| turn.position().into()).or(frame.men());
        let sketch = match frame.position() {
            Position::Solitaire(pegs) => Sketched::Pegs(pegs),
            Position::Anglicorum(_) => Sketched::Men(men.unwrap_or_default()),
        };
        replay.record.draft().sketch_of(sketch).text()
    }

    /// The diagrams that `selection` picks, or with none the one on show.
    ///
    /// # Errors
    ///
    /// If the record has no position to draw.
    pub fn sheet(&self, selection: Option<Selection>) -> Result<Sheet, Error> {
        let (replay, board) =
            (self.study().replay()?, self.board().filter(|_| selection.is_none()));
        Ok(board.map_or_else(|| Sheet::of_replay(replay, self.options(selection)), |it| it.sheet()))
    }

    /// The step-through page of the record. With no `selection` it opens at the step on show, or
    /// where its variation parts from the main line.
    ///
    /// # Errors
    ///
    /// If the record has no position to draw.
    pub fn html(&self, selection: Option<Selection>) -> Result<String, Error> {
        Ok(diagram::html(self.study().replay()?, self.options(selection)))
    }

    fn options(&self, selection: Option<Selection>) -> Options {
        let address = self.address();
        let turn = address.path.first().map(|fork| fork.turn - 1).or(address.turn);
        let here = Selection::At(turn.unwrap_or(self.study().report().turns()));
        Options::new().language(self.text.language).select(selection.unwrap_or(here))
    }
}
