//! The web page in French.

use super::{PageLabel, PageNote};
use crate::message::fr::{French, plural};

impl French for PageLabel {
    fn french(&self) -> String {
        match *self {
            Self::Contents => "Sommaire",
            Self::Records(count) => return plural(count, "partie"),
            Self::Moves => "Coups",
            Self::Diagrams => "Diagrammes",
            Self::FirstPosition => "Début",
            Self::PreviousTurn => "Coup précédent",
            Self::NextTurn => "Coup suivant",
            Self::LastPosition => "Fin",
            Self::PreviousDiagram => "Diagramme précédent",
            Self::NextDiagram => "Diagramme suivant",
            Self::MainLine => "Revenir à la ligne principale",
            Self::LeaveVariation => "Quitter cette variante",
            Self::Warning => "Avertissement",
            Self::WarningOnLine(line) => return format!("Avertissement, ligne {line}"),
            Self::NotDrawn => "Aucune position à dessiner",
            Self::Line(line) => return format!("voir la ligne {line}"),
        }
        .into()
    }
}

impl French for PageNote {
    fn french(&self) -> String {
        match *self {
            Self::OnePegAnywhere => "But\u{a0}: une seule boule, n'importe où.".into(),
            Self::NoSuchTurn { turn, turns } => format!(
                "Il n'y a pas de coup {turn}\u{a0}: cette partie compte {}.",
                plural(turns, "coup")
            ),
            Self::MoreWarnings(count) => {
                format!("La liste omet {}.", plural(count, "autre avertissement"))
            }
            Self::TurnKeys => "Touches\u{a0}: ← et → pour les coups, Début et Fin.".into(),
            Self::DiagramKeys => "Avec Maj, ← et → passent d'un diagramme à l'autre.".into(),
        }
    }
}
