//! What replay needs to know of a game.

use std::hash::Hash;

use super::report::MoveCount;
use crate::diagnostic::Code;
use crate::notation::{PlaceName, Waypoint, WrittenRoll, WrittenTurn};
use crate::replay::messages::{FaultHelp, FaultMessage};
use crate::rules::anglicorum::{Play, Roll, Shift, Side};
use crate::rules::solitaire::Jump;
use crate::rules::{Game, Outcome, Position};

/// Judges written turns under one record's setup.
pub(crate) trait Referee {
    /// All that the next turn depends on.
    type State: Copy + Eq + Hash;
    /// A fault, without words.
    type Breach;
    const GAME: Game;

    /// `None` if the record starts from an impossible position.
    fn start(&self) -> Option<Self::State>;

    /// Plays a turn that is plainly legal, has no warnings and is written just as it was played.
    /// This is the path that large files take. If it gives up, `state` means nothing.
    fn play_fast(&self, state: &mut Self::State, turn: WrittenTurn<'_>) -> Option<()>;

    /// Judges a turn however it is written. Gives the state after it, and whether it has
    /// [`warnings`](Self::warnings).
    fn judge(
        &self,
        before: &Self::State,
        turn: WrittenTurn<'_>,
    ) -> Result<(Self::State, bool), Self::Breach>;

    /// The state after a turn, if it is legal.
    fn play(&self, before: &Self::State, turn: WrittenTurn<'_>) -> Option<Self::State> {
        let mut after = *before;
        match self.play_fast(&mut after, turn) {
            Some(()) => Some(after),
            None => self.judge(before, turn).ok().map(|(after, _)| after),
        }
    }

    /// What to say of a fault.
    fn describe_breach(
        &self,
        before: &Self::State,
        turn: WrittenTurn<'_>,
        breach: Self::Breach,
    ) -> Remark;

    /// What is amiss in a turn that was played. After `(sic)`, that may be a broken rule.
    fn warnings(&self, _before: &Self::State, _turn: WrittenTurn<'_>) -> Vec<Remark> {
        Vec::new()
    }

    /// Counts a legal turn of the main line, in a game that counts more than turns.
    fn tally(_tally: &mut MoveCount, _turn: WrittenTurn<'_>) {}

    /// What a legal turn does, and its stops with every landing and hit written.
    fn action(
        &self,
        before: &Self::State,
        turn: WrittenTurn<'_>,
    ) -> Option<(Action, Vec<Waypoint>)>;

    fn position(state: &Self::State) -> Position;

    fn to_play(_state: &Self::State) -> Option<Side> {
        None
    }

    fn outcome(&self, state: &Self::State) -> Outcome;

    /// The position that a checkpoint states, if it is a possible one.
    fn stated_position(&self, checkpoint: &str) -> Option<Position>;

    /// A position in the record's own coordinates.
    fn position_text(&self, state: &Self::State) -> String;
}

/// Runs `$body` with `$referee` bound to the setup of whichever game it is.
macro_rules! with_referee {
    ($setup:expr, $referee:ident => $body:expr) => {
        match $setup {
            $crate::resolve::Setup::Anglicorum($referee) => $body,
            $crate::resolve::Setup::Solitaire($referee) => $body,
        }
    };
}
pub(crate) use with_referee;

/// What a turn did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Anglicorum {
        side: Side,
        roll: Roll,
        play: Play,
    },
    /// An illegal turn that stood. Even its dice may be none that the rules know.
    Misplay {
        side: Side,
        roll: Option<Roll>,
        shifts: Vec<Shift>,
    },
    Solitaire(Vec<Jump>),
}

impl Action {
    pub(crate) const fn roll(&self) -> Option<Roll> {
        match self {
            Self::Anglicorum { roll, .. } => Some(*roll),
            Self::Misplay { roll, .. } => *roll,
            Self::Solitaire(_) => None,
        }
    }

    pub(crate) const fn play(&self) -> Option<&Play> {
        if let Self::Anglicorum { play, .. } = self { Some(play) } else { None }
    }

    pub(crate) fn jumps(&self) -> &[Jump] {
        if let Self::Solitaire(jumps) = self { jumps } else { &[] }
    }
}

/// What to say of a turn, before that has a place in the text.
#[derive(Clone, Debug)]
pub(crate) struct Remark {
    pub(crate) code: Code,
    pub(crate) part: Part,
    pub(crate) message: FaultMessage,
    pub(crate) help: FaultHelp,
}

impl Remark {
    pub(crate) const NEEDLESS_SIC: Self = Self {
        code: Code::NeedlessSic,
        part: Part::Sic,
        message: FaultMessage::NeedlessSic,
        help: FaultHelp::RemoveSic,
    };

    pub(crate) fn illegible(turn: WrittenTurn<'_>) -> Self {
        let gap = turn.stops.iter().position(|stop| stop.name == PlaceName::GAP);
        let in_roll = turn.roll.pips().contains(&WrittenRoll::GAP);
        Self {
            code: Code::Illegible,
            part: gap.filter(|_| !in_roll).map_or(Part::Head, |gap| Part::Stops(gap, gap)),
            message: FaultMessage::Gap,
            help: FaultHelp::Repair,
        }
    }
}

/// A part of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// The number, the side and the roll.
    Head,
    /// All the steps, or the pass.
    Play,
    /// From one stop to another, by their indices in the turn.
    Stops(usize, usize),
    Sic,
}
