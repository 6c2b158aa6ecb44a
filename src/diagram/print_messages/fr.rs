use super::{PrintMessage, named};
use crate::message::fr::{French, plural};

impl French for PrintMessage {
    fn french(&self) -> String {
        match self {
            Self::NotBuilt => {
                "PNG et PDF demandent l'option de compilation `print`, qui manque ici".into()
            }
            Self::TooManyPixels { side, millions } => format!(
                "trop à dessiner\u{a0}: un PNG est limité à {millions} millions de pixels, et à {side} de côté"
            ),
            Self::Failed(cause) => {
                format!("un défaut de lympold empêche le dessin\u{a0}: {cause}")
            }
            Self::Missing(characters) => format!(
                "PNG et PDF affichent \u{fffd} pour {} qu'ils ne savent pas composer\u{a0}: {}\u{a0}; \
                 SVG et HTML affichent tout le texte",
                plural(characters.len(), "caractère"),
                named(characters),
            ),
        }
    }
}
