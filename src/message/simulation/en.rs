use super::facts::{PlayoutError, Policy, SimulationText};
use crate::message::en::{English, plural};
use crate::notation::Word;

impl English for PlayoutError {
    fn english(&self) -> String {
        match self {
            Self::HasBegun { turns } => format!(
                "random games start from a record with no turn, and this has {}",
                plural(*turns, "turn")
            ),
            Self::OtherGames => {
                "these games are of other rules, another start or another seed".into()
            }
        }
    }
}

impl English for Policy {
    fn english(&self) -> String {
        match self {
            Self::Moves => {
                "fair dice, played one at a time; each move is drawn evenly from those open"
            }
            Self::Jumps => "each jump is drawn evenly from those open",
            Self::VacancyAndJumps => {
                "the empty hole, and then each jump, is drawn evenly from those open"
            }
        }
        .into()
    }
}

impl English for SimulationText {
    fn english(&self) -> String {
        match self {
            Self::Title { games, game, seed } => {
                format!("{} of {}, seed {seed}", plural(*games, "game"), game.word())
            }
            Self::Play(policy) => format!("play: {}", policy.english()),
            Self::Outcome => "outcome".into(),
            Self::Ending(outcome) => outcome.english(),
            Self::Games => "games".into(),
            Self::Share => "share".into(),
            Self::Interval => "95% interval".into(),
            Self::Between(low, high) => format!("{low} to {high}"),
            Self::NoInterval => "none".into(),
            Self::PerGame => "a game's".into(),
            Self::Mean => "mean".into(),
            Self::Min => "min".into(),
            Self::Median => "median".into(),
            Self::Max => "max".into(),
            Self::IntervalOfMean => "95% interval of the mean".into(),
            Self::Turns => "turns".into(),
            Self::Jumps => "jumps".into(),
            Self::Hits => "hits".into(),
            Self::PegsLeft => "pegs left".into(),
        }
    }
}
