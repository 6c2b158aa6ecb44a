use super::facts::{EngineMessage, Suggestion};
use crate::message::en::English;

impl English for EngineMessage {
    fn english(&self) -> String {
        match self {
            Self::PlaysNoSolitaire => {
                "the engine plays only Ludus Anglicorum; solitaire has the solver, `solve`".into()
            }
            Self::NotTrainedFor(tags) => format!(
                "the engine was not trained for {}, so its plays may be weak and its estimates far out",
                tags.join(" ")
            ),
        }
    }
}

impl English for Suggestion {
    fn english(&self) -> String {
        match self {
            Self::Win(turn) => format!("Try {turn}. It wins the game."),
            Self::Play { turn, side, chance } => format!(
                "Try {turn}. {side}'s estimated chance is then {}, with a draw as half a win.",
                roughly(*chance)
            ),
            Self::Throw { side, chance } => format!(
                "Throw the dice first. {side}'s estimated chance is {}, with a draw as half a win.",
                roughly(*chance)
            ),
        }
    }
}

/// An estimate should not read as a certainty.
fn roughly(chance: f64) -> String {
    match (100.0 * chance).round() as u8 {
        0 => "under 1%".into(),
        100.. => "over 99%".into(),
        percent => format!("{percent}%"),
    }
}
