use super::EditorError;
use crate::message::{English, quoted};

impl English for EditorError {
    fn english(&self) -> String {
        match self {
            Self::OutsideText => "the edit does not lie in the text".into(),
            Self::NotATurn(text) => format!("{} is not a turn", quoted(text)),
            Self::Resigned => "the game was resigned; take that back first".into(),
            Self::Agreed => "a draw was agreed; take that back first".into(),
            Self::GameOver => "the game is over".into(),
            Self::NoOpponent => "solitaire has nobody to resign to, or to agree with".into(),
            Self::NothingToTakeBack => "there is no turn to take back".into(),
        }
    }
}
