//! Why the editor refuses a change.

mod en;
mod fr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EditorError {
    OutsideText,
    NotATurn(String),
    Resigned,
    Agreed,
    GameOver,
    NoOpponent,
    NothingToTakeBack,
}
