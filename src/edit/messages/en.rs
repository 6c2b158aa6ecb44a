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
            Self::NoSuchStep(text) => format!("the record has no step {}", quoted(text)),
            Self::FaultIsNoTurn => "this fault is not a turn; mend it, or go back a step".into(),
            Self::IsMainLine => "this is the main line already".into(),
            Self::NotOnBoard(text) => format!("{} is no place of this board", quoted(text)),
            Self::OpponentsPlace(side) => {
                format!("that place is for {}'s men, not for {side}'s", side.opponent())
            }
            Self::NoSuchArrow => "no arrow can join those places".into(),
            Self::DiceFirst => "throw the dice or type them first".into(),
            Self::NotASketch => "pieces are set up only on a sketch, and this is a game".into(),
            Self::PieceOfAnotherGame => "that piece belongs to the other game".into(),
            Self::TagFollows(tag) => format!("the `{tag}` tag follows from the rest of the record"),
            Self::TidyFirst(why) => format!("{}; if all is right, tidy it first", why.english()),
            Self::WouldJoinRecords => {
                "this record would run into the next; give that one a `Game` tag first".into()
            }
        }
    }
}
