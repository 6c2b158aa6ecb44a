//! Which rules are fuzzed.

use crate::notation::Word;
use crate::replay::Replay;
use crate::resolve::TagName;
use crate::rules::anglicorum::Reading;
use crate::rules::solitaire::{Board, Goal};
use crate::rules::{Game, Outcome};

/// A game, with all that its rules depend on.
///
/// ```
/// use lympold::fuzz::{Options, Variant};
/// use lympold::solitaire::{Board, Problem};
///
/// let options = Options::new(Variant::Solitaire(Board::French, Problem::Triolet.goal()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Ludus Anglicorum under this reading.
    Anglicorum(Reading),
    /// Solitaire on this board, played for this goal.
    Solitaire(Board, Goal),
}

impl Variant {
    /// The rules that a record is played under.
    #[doc(hidden)]
    pub fn of_replay(replay: &Replay) -> Self {
        Self::of(&replay.last().setup)
    }

    /// Its game.
    pub const fn game(self) -> Game {
        match self {
            Self::Anglicorum(_) => Game::Anglicorum,
            Self::Solitaire(..) => Game::Solitaire,
        }
    }

    /// The ways in which play can end.
    pub(crate) fn endings(self) -> Vec<Outcome> {
        let Self::Anglicorum(reading) = self else { return vec![Outcome::Solved, Outcome::Stuck] };
        reading.endings()
    }

    /// Each tag that has a bearing on the rules, in its standard form.
    pub(crate) fn rule_tags(self) -> Vec<RuleTag> {
        fn tag<T: Word + Default>(name: TagName, value: T) -> RuleTag {
            RuleTag { name, is_default: value == T::default(), value: value.word().to_owned() }
        }
        match self {
            Self::Anglicorum(Reading { dice, dice_use, bear_off, entry, lympolding }) => vec![
                tag(TagName::Dice, dice),
                tag(TagName::DiceUse, dice_use),
                tag(TagName::BearOff, bear_off),
                tag(TagName::Entry, entry),
                tag(TagName::Lympolding, lympolding),
            ],
            Self::Solitaire(board, goal) => {
                let (value, is_default) = match goal {
                    Goal::OnePeg => ("one".to_owned(), true),
                    Goal::Figure(figure) => (figure.to_string(), false),
                };
                vec![tag(TagName::Board, board), RuleTag { name: TagName::Goal, value, is_default }]
            }
        }
    }

    /// The tags that set it apart from the default rules of its game.
    pub(super) fn tags(self) -> Vec<(&'static str, String)> {
        let unusual = self.rule_tags().into_iter().filter(|tag| !tag.is_default);
        unusual.map(|tag| (tag.name.word(), tag.value)).collect()
    }
}

pub(crate) struct RuleTag {
    pub(crate) name: TagName,
    pub(crate) value: String,
    pub(crate) is_default: bool,
}
