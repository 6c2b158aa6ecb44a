//! A record that names no board may have been played on the other one.

use serde::Serialize;

use super::budget::{Budget, Shortage};
use super::search::TurnBounds;
use super::task::{Task, positions};
use crate::json::as_string;
use crate::notation::Word;
use crate::resolve::TagName;
use crate::rules::solitaire::Board;
use crate::{Record, Replay};

/// The board that was not assumed, on which the same turns keep the goal within reach for longer.
///
/// ```
/// use lympold::Record;
/// use lympold::solitaire::Board;
/// use lympold::solver::{Budget, Query};
///
/// let record: Record = "d2-d4, f3-d3, e1-e3".parse()?;
/// let analysis = Query::new(&record.replay()?).ask(&Budget::default())?;
/// assert!(analysis.proof().is_some());
/// let other = analysis.other_board().expect("it is the English central game");
/// assert_eq!((other.board, other.alive_after), (Board::English, 3));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OtherBoard {
    /// The board.
    #[serde(serialize_with = "as_string::word")]
    pub board: Board,
    /// The last turn after which it is known to have a solution: the one that was asked about, or
    /// in a review perhaps an earlier one.
    pub alive_after: usize,
}

/// What came of trying the other board, if there is anything to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SecondOpinion {
    Solvable(OtherBoard),
    Open(Board, Shortage),
}

/// Looks on the other board for a solution after one of the turns `lost..=last`, at which the
/// assumed board has none.
pub(super) fn second_opinion(
    replay: &Replay,
    (lost, last): (usize, usize),
    budget: &Budget,
) -> Option<SecondOpinion> {
    let other = on_the_other_board(replay)?;
    let setup = Task::of(&other.last().state()).ok()?.setup;
    let game = positions(&other, last).ok()?;
    let bounds = TurnBounds::of_game(game.get(lost..)?, setup.goal, budget);
    match bounds.alive {
        Some((later, _)) => Some(SecondOpinion::Solvable(OtherBoard {
            board: setup.board,
            alive_after: lost + later,
        })),
        None => bounds.shortage.map(|shortage| SecondOpinion::Open(setup.board, shortage)),
    }
}

/// The record as it reads with the other `Board` tag, unless it has its own or does not fit that.
fn on_the_other_board(replay: &Replay) -> Option<Replay> {
    let assumed = Task::of(&replay.last().state()).ok()?.setup.board;
    let board = Board::all().find(|&board| board != assumed)?;
    let mut tree = replay.record.infers(TagName::Board).then(|| replay.record.draft().tree)?;
    tree.set_tag(TagName::Board.word(), board.word());
    let other = Record::written(&tree.to_string()).partial_replay().ok()?;
    (other.frames().len() >= replay.frames().len()).then_some(other)
}
