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
        }
    }
}
