use super::facts::EngineMessage;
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
