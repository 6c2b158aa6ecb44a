//! What replay needs to know of a game.

use std::hash::Hash;

use super::report::MoveCount;
use crate::diagnostic::Code;
use crate::notation::{PlaceName, Stops, WrittenRoll, WrittenTurn};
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
    /// This is the path that large files take. It returns false if it gives up, and `state` then
    /// means nothing.
    #[must_use]
    fn play_fast(&self, state: &mut Self::State, turn: WrittenTurn<'_>) -> bool;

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
            true => Some(after),
            false => self.judge(before, turn).ok().map(|(after, _)| after),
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
    fn action(&self, before: &Self::State, turn: WrittenTurn<'_>) -> Option<(Action, Stops)>;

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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{Index, select};
    use proptest::test_runner::TestRunner;

    use crate::notation::tree::Turn;
    use crate::playout::RandomGames;
    use crate::replay::guess::Guesser;
    use crate::seeded::seeded;

    const OPENINGS: &[&str] = &[
        "[Game \"anglicorum\"]",
        "[First \"white\"]\n[Points \"own\"]",
        "[DiceUse \"most\"]",
        "[Dice \"two-and-six\"]\n[Entry \"own\"]\n[BearOff \"free\"]",
        "[Board \"french\"]\n[Start \"all but c1\"]",
        "[Board \"english\"]\n[Start \"all but d4\"]",
        "[Problem \"croix\"]\n[Holes \"chess\"]",
    ];

    /// A kind of slip, the waypoint that it is in, another turn, and a waypoint of that one.
    type Slip = (u8, Index, Index, Index);

    #[test]
    fn a_turn_that_is_played_fast_is_judged_the_same() {
        let slips =
            prop::collection::vec((0..5_u8, any::<Index>(), any::<Index>(), any::<Index>()), 0..20);
        let mut runner = TestRunner::new(seeded(56));
        let taken = std::cell::Cell::new(0);
        let games = (select(OPENINGS), 0..1000_u64, slips);
        let result = runner.run(&games, |(tags, number, slips)| {
            let game = RandomGames::new(&tags.parse().unwrap(), 1).unwrap().record(number).unwrap();
            let draft = game.draft().unwrap();
            let count = with_referee!(&draft.setup, referee => {
                slips_played_fast(referee, &draft.tree.line.turns, &slips)
            });
            taken.set(taken.get() + count);
            Ok(())
        });
        result.unwrap();
        assert!(taken.get() > 100, "only {taken:?} slips were played fast");
    }

    /// Compares the two ways on each turn and on slips in it. Gives how many slips the fast way took.
    fn slips_played_fast<R: Guesser>(referee: &R, turns: &[Turn], slips: &[Slip]) -> usize {
        let is_played_fast = |before: R::State, turn: &Turn| {
            let mut after = before;
            let is_played = referee.play_fast(&mut after, turn.written());
            let is_judged = || referee.judge(&before, turn.written()).ok() == Some((after, false));
            assert!(!is_played || is_judged(), "{turn:?}");
            let is_legal = referee.judge(&before, turn.written()).is_ok();
            assert!(!is_legal || referee.may_be_legal(&before, turn.written()), "{turn:?}");
            is_played
        };
        let (mut state, mut taken) = (referee.start().unwrap(), 0);
        for turn in turns {
            let slipped = slips.iter().map(|slip| with_a_slip(turn, turns, slip));
            taken += slipped.filter(|slip| slip != turn && is_played_fast(state, slip)).count();
            is_played_fast(state, turn);
            state = referee.play(&state, turn.written()).unwrap();
        }
        taken
    }

    /// `turn` with a hit marked wrongly, a step dropped, or a part of another of `turns` in it.
    fn with_a_slip(turn: &Turn, turns: &[Turn], (kind, own, other, foreign): &Slip) -> Turn {
        let (mut slip, other) = (turn.clone(), other.get(turns));
        let has_steps = !turn.stops.is_empty();
        match kind {
            0 if has_steps => own.get_mut(&mut slip.stops).hit ^= true,
            1 if has_steps && !other.stops.is_empty() => {
                own.get_mut(&mut slip.stops).name = foreign.get(&other.stops).name;
            }
            2 => slip.roll = other.roll,
            3 if has_steps && turn.side.is_some() => {
                let end = turn.stops.iter().position(|stop| stop.ends_step()).unwrap();
                slip.stops.drain(..=end);
            }
            _ => slip.stops.clone_from(&other.stops),
        }
        slip
    }
}
