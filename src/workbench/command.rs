//! What a person may do at a step.

use crate::edit::Piece;
use crate::resolve::Site;
use crate::rules::anglicorum::Side;

/// Something to do at the step on show. The [`Editor`](crate::Editor) has the details of each change.
///
/// ```
/// use lympold::Language;
/// use lympold::workbench::{Command, Focus, Text};
///
/// let text = Text::new("665: 1/18", Language::English);
/// let done = text.view(&Focus::at(9)).run(&Command::Comment("Far.".into()))?;
/// assert!(done.change().is_some_and(|(_, after)| after.as_str().ends_with("1/18 {Far.}\n")));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Takes these dice in hand, or passes if none can be played.
    Roll(String),
    /// The same with fair dice, which this seed decides.
    Throw(u64),
    /// Moves a man of the turn in hand, which is written once it is whole or has won; or jumps.
    Move(Site, Site),
    /// Plays whole turns of the notation, and ends on the last.
    Play(String),
    /// Plays a turn of the engine as an opponent, which [signs](crate::engine::Engine::sign) for its
    /// side if that is in the main line.
    Reply(String),
    /// Replaces the step's plain comments.
    Comment(String),
    /// Sets its diagram mark, or removes it.
    Caption(Option<String>),
    /// Draws an arrow, or takes it away.
    Arrow(Site, Site),
    /// Highlights a place, or stops doing so.
    Highlight(Site),
    /// Takes away its arrows and highlights.
    ClearMarks,
    /// Deletes its turn and the rest of its line.
    Cut,
    /// Has its variation change places with the line that it parts from.
    Promote,
    /// Sets the tag with this name to this value, or removes it if that is empty.
    Tag(String, String),
    /// Has the side to play give up, at the end of the main line.
    Resign,
    /// Ends the main line as a draw by agreement.
    Draw,
    /// Puts the record in canonical form, even if that hides a warning.
    Tidy,
    /// Puts a piece on a sketch, or takes one off.
    Put(Site, Option<Piece>),
    /// Empties a sketch.
    Clear,
    /// Gives a sketch the opening, or a full board.
    Fill,
    /// Makes a sketch the start of a game, in which this side plays first if it has sides.
    Begin(Side),
}
