//! Which turn lost a game, and which pegs it left behind.

use serde::Serialize;

use super::solution::Solution;
use crate::json::as_string;
use crate::rules::solitaire::{Goal, Hole, HoleSet, Jump, Position};

/// What is known of the turn that lost a game. Turn 0 is the start.
///
/// ```
/// use lympold::Record;
/// use lympold::solver::{self, Budget};
///
/// let record: Record = "[Problem \"croix\"]\nd5-d7 d3-d5 c4-a4 e4-g4".parse()?;
/// let analysis = solver::review(&record.replay()?, &Budget::default())?;
/// let review = analysis.review().expect("it was asked for");
/// assert!(review.is_exact);
/// assert_eq!((review.alive_after, review.lost_by()), (Some(2), Some(3)));
/// assert_eq!(review.better.as_ref().expect("a way on").jumps().count(), 6);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The last turn after which the goal is known to be within reach.
    pub alive_after: Option<usize>,
    pub(super) lost_by: Option<usize>,
    /// Whether every turn was settled. [`lost_by`](Self::lost_by) is then the very turn that lost
    /// the game, or `None` if it is not lost.
    pub is_exact: bool,
    /// A way to win in place of the turns that follow `alive_after`, if any do.
    pub better: Option<Solution>,
    /// The pegs that a lost game left behind, the earliest first.
    pub stranded: Vec<StrandedPeg>,
}

impl Review {
    /// The first turn after which the goal is known to be out of reach.
    pub const fn lost_by(&self) -> Option<usize> {
        self.lost_by
    }
}

/// A peg that the goal has no place for, left with no neighbour to jump or be jumped by.
///
/// ```
/// use lympold::Record;
/// use lympold::solver::{self, Budget};
///
/// let record: Record = "[Problem \"croix\"]\nd5-d7 d3-d5 c4-a4".parse()?;
/// let analysis = solver::review(&record.replay()?, &Budget::default())?;
/// let first = analysis.review().expect("it was asked for").stranded[0];
/// assert_eq!((first.peg.to_string().as_str(), first.since), ("d7", 1));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StrandedPeg {
    /// Where it stands.
    #[serde(serialize_with = "as_string::display")]
    pub peg: Hole,
    /// The turn after which it stood alone for the rest of the game.
    pub since: usize,
}

/// The pegs that are stranded at the end of a game, the earliest first.
pub(super) fn stranded(game: &[Position], goal: Goal) -> Vec<StrandedPeg> {
    let wanted = match goal {
        Goal::OnePeg => HoleSet::EMPTY,
        Goal::Figure(figure) => figure.peg_set(),
    };
    let unwanted = game.last().map_or(HoleSet::EMPTY, |last| last.peg_set().without(wanted));
    let mut stranded: Vec<_> = unwanted
        .iter()
        .filter_map(|peg| {
            let turns =
                game.iter().rev().take_while(|&&position| stands_alone(position, peg)).count();
            (turns > 0).then(|| StrandedPeg { since: game.len() - turns, peg })
        })
        .collect();
    stranded.sort_unstable_by_key(|stranded| (stranded.since, stranded.peg));
    stranded
}

fn stands_alone(position: Position, peg: Hole) -> bool {
    let mut beside = Jump::DIRECTIONS.into_iter().filter_map(|(x, y)| peg.offset(x, y));
    position.has_peg(peg) && !beside.any(|hole| position.has_peg(hole))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::solitaire::Board;

    #[test]
    fn a_peg_is_stranded_from_the_last_time_that_it_lost_its_neighbours() {
        let game = ["c1 c2 d2 e2 e3 g5", "c1 c2 d2 e1 g5", "c1 e2 e1 g5"];
        let game = game.map(|pegs| Position::on(Board::French, HoleSet::named(pegs)));
        let [c1, g5] = [*b"c1", *b"g5"].map(Hole::named);
        let both = [StrandedPeg { since: 0, peg: g5 }, StrandedPeg { since: 2, peg: c1 }];
        assert_eq!(stranded(&game, Goal::OnePeg), both);
        let on_g5 = Goal::Figure(Position::on(Board::French, HoleSet::only(g5)));
        assert_eq!(stranded(&game, on_g5), both[1..]);
    }
}
