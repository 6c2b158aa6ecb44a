use super::facts::{ChanceError, ChanceText, Goal, WinText};
use crate::message::Language;
use crate::message::en::{English, plural};
use crate::playout::messages::percent;

impl English for ChanceError {
    fn english(&self) -> String {
        match self {
            Self::NotAnglicorum => {
                "only Ludus Anglicorum has sides that win, and this is solitaire".into()
            }
            Self::TooManyTurns { most } => format!("a search can look at most {most} turns ahead"),
        }
    }
}

impl English for ChanceText {
    fn english(&self) -> String {
        match self {
            Self::Percent(fraction, share) => {
                format!("{fraction} ({})", percent(*share, Language::English))
            }
            Self::Tiny(fraction) => format!("{fraction} (under 0.01%)"),
            Self::NearlyCertain(fraction) => format!("{fraction} (over 99.99%)"),
        }
    }
}

fn win(goal: &Goal) -> String {
    let way = if goal.is_figure { " by the figure" } else { "" };
    format!("a win{way} within {}", plural(goal.turns, "turn"))
}

impl English for WinText {
    fn english(&self) -> String {
        match self {
            Self::Unknown(goal, shortage) => format!(
                "{}'s chance of {} is not known: {}.",
                goal.side,
                win(goal),
                shortage.english()
            ),
            Self::Forced(goal) => format!("{} has {}: it is forced.", goal.side, win(goal)),
            Self::NotForced(goal) => format!("{} cannot force {}.", goal.side, win(goal)),
            Self::NoChance(goal) => format!("{}'s chance of {} is 0.", goal.side, win(goal)),
            Self::Chance(goal, chance) => {
                format!("{}'s chance of {} is {chance}.", goal.side, win(goal))
            }
            Self::Over(outcome) => format!("The game is over: {}.", outcome.english()),
            Self::NoFigure => "Under this reading the figure wins nothing.".into(),
            Self::NotCertain => "The win is not forced.".into(),
            Self::Sooner(turns) => format!("It takes at most {}.", plural(*turns, "turn")),
            Self::Spoiler(roll) => {
                format!("For example, the win is not certain after a first roll of {roll}.")
            }
            Self::Defence { mover, turn } => format!("{mover} can resist with {turn}."),
            Self::WinsFirst { mover, turn } => format!("{mover} can win first, with {turn}."),
            Self::Call { mover, turn } => format!("{mover} calls {turn}."),
            Self::Table { mover, side } => {
                format!("{mover}'s best plays, and {side}'s chance after each:")
            }
        }
    }
}
