//! Which rules are fuzzed.

use super::chance::Chance;
use crate::notation::Word;
use crate::resolve::{Setup, TagName};
use crate::rules::anglicorum::{Entry, Lympolding, Reading, Side, Win};
use crate::rules::solitaire::{Board, Goal, Position, Problem};
use crate::rules::{Game, Outcome};

/// A game, with all that its rules depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Ludus Anglicorum under this reading.
    Anglicorum(Reading),
    /// Solitaire on this board, played for this goal.
    Solitaire(Board, Goal),
}

impl Variant {
    pub(crate) const fn of(setup: &Setup) -> Self {
        match setup {
            Setup::Anglicorum(setup) => Self::Anglicorum(setup.reading),
            Setup::Solitaire(setup) => Self::Solitaire(setup.board, setup.goal),
        }
    }

    pub(crate) const fn game(self) -> Game {
        match self {
            Self::Anglicorum(_) => Game::Anglicorum,
            Self::Solitaire(..) => Game::Solitaire,
        }
    }

    /// The ways in which play can end.
    pub(crate) fn endings(self) -> Vec<Outcome> {
        let Self::Anglicorum(reading) = self else { return vec![Outcome::Solved, Outcome::Stuck] };
        let has_figure = reading.entry == Entry::Vacant && reading.lympolding == Lympolding::Figure;
        let wins =
            &[Win::BearOff, Win::Lympolding, Win::Lurching][..if has_figure { 3 } else { 1 }];
        let wins = wins.iter().flat_map(|&win| Side::BOTH.map(|side| Outcome::Won(side, win)));
        wins.chain([Outcome::Draw]).collect()
    }

    /// The tags that set it apart from the default rules of its game.
    pub(crate) fn tags(self) -> Vec<(&'static str, String)> {
        fn unusual<T: Word + Default>(tag: TagName, value: T) -> Option<(&'static str, String)> {
            (value != T::default()).then(|| (tag.word(), value.word().to_owned()))
        }
        let tags = match self {
            Self::Anglicorum(Reading { dice, dice_use, bear_off, entry, lympolding }) => vec![
                unusual(TagName::Dice, dice),
                unusual(TagName::DiceUse, dice_use),
                unusual(TagName::BearOff, bear_off),
                unusual(TagName::Entry, entry),
                unusual(TagName::Lympolding, lympolding),
            ],
            Self::Solitaire(board, Goal::OnePeg) => vec![unusual(TagName::Board, board)],
            Self::Solitaire(board, Goal::Figure(figure)) => {
                vec![
                    unusual(TagName::Board, board),
                    Some((TagName::Goal.word(), figure.to_string())),
                ]
            }
        };
        tags.into_iter().flatten().collect()
    }
}

/// The variants that a run draws its cases from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Only(Variant),
    AllOf(Game),
}

impl Scope {
    pub(crate) const fn game(self) -> Game {
        match self {
            Self::Only(variant) => variant.game(),
            Self::AllOf(game) => game,
        }
    }

    /// A variant that has every fault and ending of the others.
    pub(super) fn widest(self) -> Variant {
        match self {
            Self::Only(variant) => variant,
            Self::AllOf(Game::Anglicorum) => Variant::Anglicorum(Reading::default()),
            Self::AllOf(Game::Solitaire) => Variant::Solitaire(Board::French, Goal::OnePeg),
        }
    }

    pub(super) fn draw(self, chance: &mut Chance) -> Variant {
        match self {
            Self::Only(variant) => variant,
            Self::AllOf(Game::Anglicorum) => Variant::Anglicorum(any_reading(chance)),
            Self::AllOf(Game::Solitaire) if chance.percent(20) => {
                let goal = chance.choose(Problem::all()).map(Problem::goal);
                Variant::Solitaire(Board::French, goal.unwrap_or_default())
            }
            Self::AllOf(Game::Solitaire) => {
                let board: Board = any_word(chance);
                let pegs = board.holes().filter(|_| chance.percent(10)).collect();
                let figure = Position::on(board, pegs);
                let is_figure = chance.percent(40) && !figure.peg_set().is_empty();
                Variant::Solitaire(
                    board,
                    if is_figure { Goal::Figure(figure) } else { Goal::OnePeg },
                )
            }
        }
    }
}

pub(super) fn any_reading(chance: &mut Chance) -> Reading {
    Reading {
        dice: any_word(chance),
        dice_use: any_word(chance),
        bear_off: any_word(chance),
        entry: any_word(chance),
        lympolding: any_word(chance),
    }
}

/// The default value more often than the others, since most records use it.
pub(super) fn any_word<T: Word + Default>(chance: &mut Chance) -> T {
    chance.choose(T::all().chain([T::default()])).unwrap_or_default()
}
