//! The rules that a run of the properties ranges over.

use crate::diagnostic::Code;
use crate::fuzz::coverage::Coverage;
use crate::fuzz::random::{Choices, Rng};
use crate::fuzz::variant::Variant;
use crate::notation::Word;
use crate::rules::Game;
use crate::rules::anglicorum::Reading;
use crate::rules::solitaire::{Board, Goal, Position, Problem};

/// The variants that a run draws its cases from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Only(Variant),
    AllOf(Game),
}

impl Scope {
    pub const fn game(self) -> Game {
        match self {
            Self::Only(variant) => variant.game(),
            Self::AllOf(game) => game,
        }
    }

    /// A variant that has every fault and ending of the others.
    fn widest(self) -> Variant {
        match self {
            Self::Only(variant) => variant,
            Self::AllOf(Game::Anglicorum) => Variant::Anglicorum(Reading::default()),
            Self::AllOf(Game::Solitaire) => Variant::Solitaire(Board::French, Goal::OnePeg),
        }
    }

    pub(super) fn draw(self, rng: &mut Rng) -> Variant {
        match self {
            Self::Only(variant) => variant,
            Self::AllOf(Game::Anglicorum) => Variant::Anglicorum(rng.reading()),
            Self::AllOf(Game::Solitaire) if rng.percent(20) => {
                let goal = rng.choose(Problem::all()).map(Problem::goal);
                Variant::Solitaire(Board::French, goal.unwrap_or_default())
            }
            Self::AllOf(Game::Solitaire) => {
                let board: Board = rng.word();
                let pegs = board.holes().filter(|_| rng.percent(10)).collect();
                let figure = Position::on(board, pegs);
                let is_figure = rng.percent(40) && !figure.peg_set().is_empty();
                Variant::Solitaire(
                    board,
                    if is_figure { Goal::Figure(figure) } else { Goal::OnePeg },
                )
            }
        }
    }
}

impl Coverage {
    /// A table for the properties, which write whole turns, and so meet more faults than questions do.
    pub fn of_properties(scopes: impl IntoIterator<Item = Scope>) -> Self {
        use Code::*;
        Self::new(scopes.into_iter().map(Scope::widest), |game| match game {
            Game::Anglicorum => &[
                NoMan,
                GameOver,
                WrongSide,
                BadRoll,
                WrongDirection,
                WrongDistance,
                DiceUnplayed,
                FalseHit,
                AmbiguousRoute,
                UnmarkedHit,
                BadPosition,
            ],
            Game::Solitaire => &[NotAJump, NoPeg],
        })
    }
}
