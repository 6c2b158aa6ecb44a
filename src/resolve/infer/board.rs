//! Which board a game of solitaire is on, when it names no hole that only the French one has.

use crate::notation::Word;
use crate::resolve::TagName;
use crate::resolve::inference::Inference;
use crate::resolve::messages::Reason;
use crate::rules::Outcome;
use crate::rules::solitaire::{Board, Goal, Position};

/// A game with this many jumps that never touches the French board's own holes is an English one.
const JUMPS_TO_TELL_THE_BOARD: usize = 28;

/// Chooses between two boards that fit equally well, for a main line of so many `jumps`. `end_on`
/// gives where they lead from a full board, unless the tags say why the game need not have ended.
pub(crate) fn either_board(
    jumps: usize,
    end_on: impl Fn(Board) -> Option<Position>,
) -> (Board, Inference) {
    let has_ended_on = |board| Some(end_on(board)?.outcome(Goal::OnePeg) != Outcome::Unfinished);
    let (board, reason) = if jumps >= JUMPS_TO_TELL_THE_BOARD {
        (Board::English, Reason::FrenchHolesUnused)
    } else if has_ended_on(Board::English) == Some(true)
        && has_ended_on(Board::French) == Some(false)
    {
        (Board::English, Reason::GameEndsThere)
    } else {
        (Board::French, Reason::BothBoardsFit)
    };
    (board, Inference::new(TagName::Board, board.word(), reason))
}
