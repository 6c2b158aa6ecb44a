use super::facts::{EngineMessage, Suggestion};
use crate::message::fr::French;

impl French for EngineMessage {
    fn french(&self) -> String {
        match self {
            Self::PlaysNoSolitaire => {
                "le moteur ne joue qu'au Ludus Anglicorum\u{a0}; pour le solitaire, il y a le solveur, `solve`".into()
            }
            Self::NotTrainedFor(tags) => format!(
                "le moteur n'a pas été entraîné pour {}\u{a0}: ses coups peuvent être faibles et ses estimations très inexactes",
                tags.join(" ")
            ),
        }
    }
}

impl French for Suggestion {
    fn french(&self) -> String {
        match self {
            Self::Win(turn) => format!("Essayez {turn}. Ce coup gagne la partie."),
            Self::Play { turn, side, chance } => format!(
                "Essayez {turn}. Les chances de {} sont alors estimées à {}, une nulle valant un demi-gain.",
                side.french(),
                roughly(*chance)
            ),
            Self::Throw { side, chance } => format!(
                "Lancez d'abord les dés. Les chances de {} sont estimées à {}, une nulle valant un demi-gain.",
                side.french(),
                roughly(*chance)
            ),
        }
    }
}

fn roughly(chance: f64) -> String {
    match (100.0 * chance).round() as u8 {
        0 => "moins de 1\u{a0}%".into(),
        100.. => "plus de 99\u{a0}%".into(),
        percent => format!("{percent}\u{a0}%"),
    }
}
