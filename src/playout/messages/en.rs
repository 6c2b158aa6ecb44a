use super::facts::{PlayoutError, Policy, SimulationText};
use crate::message::en::{English, plural};
use crate::notation::Word;
use crate::rules::Outcome;

impl English for PlayoutError {
    fn english(&self) -> String {
        match self {
            Self::HasBegun { turns } => format!(
                "random games start from a record with no turn, and this has {}",
                plural(*turns, "turn")
            ),
            Self::NoSuchTurn { turn, turns } => {
                format!("there is no turn {turn}: the record has {}", plural(*turns, "turn"))
            }
            Self::IsOver(outcome) => format!(
                "the game is already over ({}); play on from an earlier turn, with --at",
                outcome.english()
            ),
            Self::SolitaireEnds => "a game of solitaire always ends, and is never cut off".into(),
            Self::OtherGames => {
                "these games are of other rules, another start, another player or another seed"
                    .into()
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
            Self::Engine { calls, looks_ahead } => {
                let engine = if *looks_ahead { "the engine, looking ahead," } else { "the engine" };
                return match calls {
                    true => format!("{engine} calls one of its best rolls, and plays both sides"),
                    false => format!("fair dice; {engine} plays both sides"),
                };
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
            Self::AfterTurn(turn) => format!("start: after turn {turn} of the record"),
            Self::Limit(turns) => {
                format!("limit: a game is cut off after {}", plural(*turns, "turn"))
            }
            Self::Ending(Outcome::Unfinished) => "cut off".into(),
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
