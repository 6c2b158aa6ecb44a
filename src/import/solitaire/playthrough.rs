//! How far the rules go along with the moves that were read.

use super::transcript::{Chain, play};
use crate::rules::Outcome;
use crate::rules::solitaire::{Board, Goal, HoleSet, Position, Problem};

/// After the first move on a board with one or two empty holes.
const MOST_EMPTY_AFTER_A_MOVE: usize = 4;

pub(super) struct Playthrough {
    /// The position at the start, and after each move up to the first that is illegal.
    pub(super) positions: Vec<Position>,
    /// `Unfinished` too if a move is illegal.
    pub(super) outcome: Outcome,
}

impl Playthrough {
    /// Where the start or the board is not known, it is the one on which play goes best.
    pub(super) fn new(moves: &[Chain], board: Option<Board>, start: Option<HoleSet>) -> Self {
        let boards = [Board::English, Board::French]
            .into_iter()
            .filter(|&it| board.is_none_or(|board| board == it));
        let starts = boards.map(|board| {
            (Position::on(board, start.unwrap_or(usual_start(moves, board))), Goal::OnePeg)
        });
        let has_problems = start.is_none() && board != Some(Board::English);
        let problems = [Problem::Croix, Problem::Octogone, Problem::Triolet, Problem::Lecteur]
            .into_iter()
            .filter(|_| has_problems);
        let solved = problems
            .map(|it| Self::from(moves, it.start(), it.goal()))
            .filter(|it| it.outcome == Outcome::Solved);
        let playthroughs = solved.chain(starts.map(|(start, goal)| Self::from(moves, start, goal)));
        let best = playthroughs.max_by_key(|it| {
            (it.positions.len(), it.outcome == Outcome::Solved, it.outcome == Outcome::Stuck)
        });
        best.unwrap_or(Self { positions: Vec::new(), outcome: Outcome::Unfinished })
    }

    /// Whether the rules leave no room for another jump after so many moves.
    pub(super) fn is_sealed(&self, moment: usize) -> bool {
        // A picture below a lost first move passes for the start.
        let may_be_later =
            |start: &Position| (2..=MOST_EMPTY_AFTER_A_MOVE).contains(&start.vacancies().len());
        match self.outcome {
            Outcome::Solved => moment > 0 || !self.positions.first().is_some_and(may_be_later),
            Outcome::Stuck => moment > 0,
            _ => false,
        }
    }

    fn from(moves: &[Chain], start: Position, goal: Goal) -> Self {
        let after = |position: &mut Position, made: &Chain| {
            *position =
                made.hops().try_fold(*position, |position, hop| position.after(hop.jump()?))?;
            Some(*position)
        };
        let positions: Vec<_> =
            [start].into_iter().chain(moves.iter().scan(start, after)).collect();
        let outcome =
            positions.get(moves.len()).map_or(Outcome::Unfinished, |end| end.outcome(goal));
        Self { positions, outcome }
    }
}

/// The full board, but for where the first jump lands.
pub(super) fn usual_start(moves: &[Chain], board: Board) -> HoleSet {
    let landing = moves.first().and_then(|first| first.hops().next()?.to);
    board.hole_set().without(landing.into_iter().collect())
}

/// The pegs after a move, whatever its faults, and how many of its jumps are legal.
pub(super) fn force(pegs: HoleSet, made: &Chain) -> (HoleSet, usize) {
    made.hops().filter_map(|hop| hop.jump()).fold((pegs, 0), |(pegs, legal), jump| {
        let (after, is_legal) = play(pegs, jump);
        (after, legal + usize::from(is_legal))
    })
}
