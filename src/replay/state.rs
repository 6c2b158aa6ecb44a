//! A game in progress.

use super::referee::{Part, Referee};
use crate::notation::WrittenTurn;
use crate::resolve::{AnglicorumSetup, Holes, Points, Setup, SolitaireSetup};
use crate::rules::anglicorum::{self, Reading, Side, State};
use crate::rules::solitaire::{self, Goal};
use crate::rules::{Game, Outcome, Position};

/// A game in progress, of either kind: its position, whose turn it is, and the rules that it is
/// played under. One from a record also keeps that record's names for places.
///
/// ```
/// use lympold::Record;
///
/// let record: Record = "[Entry \"own\"]\n[Start \"red bar 1(14); white 24(15)\"]".parse()?;
/// let mut game = record.replay()?.last().state();
///
/// let plays = game.plays(Some("111".parse()?))?;
/// assert_eq!(plays[0].to_string(), "bar/1/2/3");
/// game.make(&plays[0])?;
/// game.play("665: 24/7")?;
/// assert_eq!(game.position().to_string(), "red 1(14) 3; white 24(14) 7");
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct GameState {
    pub(crate) setup: Setup,
    pub(crate) position: Position,
    /// Whose turn would come next, even if the game has ended.
    pub(crate) next_side: Option<Side>,
    pub(crate) outcome: Outcome,
}

/// A game's setup with its own kind of position.
pub(super) enum Typed {
    Anglicorum(AnglicorumSetup, State),
    Solitaire(SolitaireSetup, solitaire::Position),
}

impl GameState {
    /// A game of Ludus Anglicorum.
    pub fn anglicorum(position: anglicorum::Position, to_play: Side, reading: Reading) -> Self {
        let setup = AnglicorumSetup {
            reading,
            points: Points::default(),
            first: to_play,
            start: Some(position),
        };
        Self::at(&setup, Setup::Anglicorum(setup), &State { position, to_play })
    }

    /// A game of solitaire.
    pub fn solitaire(position: solitaire::Position, goal: Goal) -> Self {
        let (board, holes) = (position.board(), Holes::default());
        let setup = SolitaireSetup { board, holes, problem: None, start: Some(position), goal };
        Self::at(&setup, Setup::Solitaire(setup), &position)
    }

    pub(super) fn at<R: Referee>(referee: &R, setup: Setup, state: &R::State) -> Self {
        let (position, next_side) = (R::position(state), R::to_play(state));
        Self { setup, position, next_side, outcome: referee.outcome(state) }
    }

    /// `None` if the position is of another game than the setup.
    pub(crate) fn under(setup: Setup, position: Position, next_side: Option<Side>) -> Option<Self> {
        Some(match (Self { setup, position, next_side, outcome: Outcome::Unfinished }).typed()? {
            Typed::Anglicorum(referee, state) => Self::at(&referee, setup, &state),
            Typed::Solitaire(referee, state) => Self::at(&referee, setup, &state),
        })
    }

    /// The same without a resignation or an agreed draw, so that it can be played on.
    pub(crate) fn on_the_board(self) -> Self {
        Self::under(self.setup, self.position, self.next_side).unwrap_or(self)
    }

    pub(super) const fn typed(&self) -> Option<Typed> {
        match (self.setup, self.position, self.next_side) {
            (Setup::Anglicorum(setup), Position::Anglicorum(position), Some(to_play)) => {
                Some(Typed::Anglicorum(setup, State { position, to_play }))
            }
            (Setup::Solitaire(setup), Position::Solitaire(position), _) => {
                Some(Typed::Solitaire(setup, position))
            }
            _ => None,
        }
    }

    /// The part of `turn` for which it cannot be played here, if it cannot.
    pub(crate) fn wrong_part(&self, turn: WrittenTurn<'_>) -> Option<Part> {
        fn find<R: Referee>(referee: &R, state: &R::State, turn: WrittenTurn<'_>) -> Option<Part> {
            let breach = referee.judge(state, turn).err()?;
            Some(referee.describe_breach(state, turn, breach).part)
        }
        match self.typed()? {
            Typed::Anglicorum(referee, state) => find(&referee, &state, turn),
            Typed::Solitaire(referee, state) => find(&referee, &state, turn),
        }
    }

    /// Which game it is.
    pub const fn game(&self) -> Game {
        self.setup.game()
    }

    /// The position.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The position as a tag or a checkpoint of its record would give it.
    pub fn position_text(&self) -> String {
        self.setup.layout(&self.position).to_string()
    }

    /// How the game stands.
    pub const fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Whose turn it is, in a game of Ludus Anglicorum that goes on.
    pub fn to_play(&self) -> Option<Side> {
        self.next_side.filter(|_| self.outcome == Outcome::Unfinished)
    }

    /// The reading of the rules, in Ludus Anglicorum.
    pub const fn reading(&self) -> Option<Reading> {
        if let Setup::Anglicorum(setup) = self.setup { Some(setup.reading) } else { None }
    }

    /// The goal, in solitaire.
    pub const fn goal(&self) -> Option<Goal> {
        if let Setup::Solitaire(setup) = self.setup { Some(setup.goal) } else { None }
    }
}

/// With Red to play under the default reading, or with the goal of one peg.
impl From<Position> for GameState {
    fn from(position: Position) -> Self {
        match position {
            Position::Anglicorum(men) => Self::anglicorum(men, Side::Red, Reading::default()),
            Position::Solitaire(pegs) => Self::solitaire(pegs, Goal::OnePeg),
        }
    }
}

impl std::fmt::Debug for GameState {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("GameState");
        fields.field("position", &self.position).field("outcome", &self.outcome);
        match self.setup {
            Setup::Anglicorum(setup) => {
                fields.field("to_play", &self.to_play()).field("reading", &setup.reading)
            }
            Setup::Solitaire(setup) => fields.field("goal", &setup.goal),
        };
        fields.finish()
    }
}
