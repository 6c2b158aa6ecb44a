use super::facts::{Mark, Note, RankingText, Tenths};
use crate::message::Language;
use crate::message::en::{English, plural};

fn percent(chance: &Tenths) -> String {
    chance.percent(Language::English)
}

fn points(cost: &Tenths) -> String {
    cost.points(Language::English) + " points"
}

impl English for Mark {
    fn english(&self) -> String {
        match self {
            Self::Doubtful => "Doubtful",
            Self::Mistake => "Mistake",
            Self::Blunder => "Blunder",
        }
        .into()
    }
}

impl English for Note {
    fn english(&self) -> String {
        match self {
            Self::Heading { looks_ahead } => format!(
                "Analysed by the engine, {} look-ahead. Chances are estimates; a draw is half a win.",
                if *looks_ahead { "with" } else { "without" }
            ),
            Self::Caveat(caveat) => format!("Beware: {caveat}."),
            Self::Course { start, turn: 0, .. } => {
                format!("Red's estimated chance is {} at the start.", percent(start))
            }
            Self::Course { start, end, turn } => format!(
                "Red's estimated chance is {} at the start, and {} after turn {turn}.",
                percent(start),
                percent(end)
            ),
            Self::CutShort(turn) => format!("The analysis stops after turn {turn}."),
            Self::Tally { side, choices: 0, .. } => format!("{side} had no choice to make."),
            Self::Tally { side, best, choices, cost } => format!(
                "{side} matched the engine in {best} of {} with a choice, and gave up an estimated {} in all.",
                plural(*choices, "turn"),
                points(cost)
            ),
            Self::Worst { side, turn, cost } => {
                format!("{side}'s worst play is turn {turn}, at an estimated {}.", points(cost))
            }
            Self::Marked { mark, cost, chance } => format!(
                "{} {}: it costs an estimated {}, and leaves a chance of {}.",
                mark.sign(),
                mark.english(),
                points(cost),
                percent(chance)
            ),
            Self::Better(chance) => {
                format!("The engine's play, with an estimated chance of {}.", percent(chance))
            }
            Self::AlsoBest(chance) => {
                format!("The engine's play too, with an estimated chance of {}.", percent(chance))
            }
        }
    }
}

impl English for RankingText {
    fn english(&self) -> String {
        match self {
            Self::Heading { side, roll: Some(roll) } => {
                format!("{side}'s plays of {roll}, by estimated chance. A draw is half a win.")
            }
            Self::Heading { side, roll: None } => format!(
                "{side}'s best play of each roll, by estimated chance. A draw is half a win."
            ),
            Self::Chance => "Chance".into(),
            Self::Cost => "Cost".into(),
            Self::Play => "Play".into(),
            Self::Played => "(played)".into(),
            Self::Wins => "(wins)".into(),
        }
    }
}
