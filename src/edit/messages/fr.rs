use super::EditorError;
use crate::message::{French, quoted};

impl French for EditorError {
    fn french(&self) -> String {
        match self {
            Self::OutsideText => "la modification tombe hors du texte".into(),
            Self::NotATurn(text) => format!("{} n'est pas un coup", quoted(text)),
            Self::Resigned => "la partie a été abandonnée\u{a0}; annulez d'abord l'abandon".into(),
            Self::Agreed => "la partie est nulle par accord\u{a0}; annulez d'abord cet accord".into(),
            Self::GameOver => "la partie est finie".into(),
            Self::NoOpponent => {
                "au solitaire, il n'y a pas d'adversaire devant qui abandonner, ni avec qui convenir de la nulle".into()
            }
            Self::NothingToTakeBack => "il n'y a pas de coup à annuler".into(),
            Self::NoSuchStep(text) => format!("la partie n'a pas d'étape {}", quoted(text)),
            Self::FaultIsNoTurn => {
                "cette faute n'est pas un coup\u{a0}; corrigez-la, ou reculez d'une étape".into()
            }
            Self::IsMainLine => "c'est déjà la ligne principale".into(),
            Self::NotOnBoard(text) => format!("{} n'est pas un emplacement de ce jeu", quoted(text)),
            Self::OpponentsPlace(side) => format!(
                "cet emplacement reçoit les jetons de {}, pas ceux de {}",
                side.opponent().french(),
                side.french()
            ),
            Self::NoSuchArrow => "aucune flèche ne peut relier ces emplacements".into(),
            Self::DiceFirst => "lancez ou saisissez d'abord les dés".into(),
            Self::NotASketch => "on ne pose des pièces que sur un croquis, et ceci est une partie".into(),
            Self::PieceOfAnotherGame => "cette pièce appartient à l'autre jeu".into(),
            Self::TagFollows(tag) => format!("la balise `{tag}` découle du reste de la partie"),
            Self::TidyFirst(why) => {
                format!("{}\u{a0}; si tout est juste, mettez-la d'abord au propre", why.french())
            }
            Self::WouldJoinRecords => {
                "cette partie se confondrait avec la suivante\u{a0}; donnez d'abord à celle-ci une balise `Game`".into()
            }
        }
    }
}
