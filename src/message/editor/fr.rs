use super::EditorError;
use crate::message::{French, quoted};

impl French for EditorError {
    fn french(&self) -> String {
        match self {
            Self::OutsideText => "la modification tombe hors du texte".into(),
            Self::NotATurn(text) => format!("{} n'est pas un coup", quoted(text)),
            Self::Resigned => "la partie a été abandonnée\u{a0}; annulez d'abord l'abandon".into(),
            Self::GameOver => "la partie est finie".into(),
            Self::NobodyToResignTo => {
                "au solitaire, il n'y a pas d'adversaire devant qui abandonner".into()
            }
            Self::NothingToTakeBack => "il n'y a pas de coup à annuler".into(),
        }
    }
}
