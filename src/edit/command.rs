//! Every change that can be made to a record.

use crate::Error;
use crate::diagnostic::TextEdit;
use crate::notation::Comment;
use crate::notation::tree::{Turn, Variation};
use crate::replay::{Address, GameState, TurnInProgress};
use crate::resolve::{Setup, Site};
use crate::rules::anglicorum::{Roll, Side};

/// Something that an [`Editor`](crate::Editor) does at a step of its record.
///
/// A command changes only the text that it is about, and writes as the record does: with its names
/// for places, its numbering, its language and its signs. It adds a tag only where the game has
/// ended, or where something else would be inferred without it. A change of the main line drops the
/// comments of `analyse` and `solve` that it makes false.
///
/// ```
/// use lympold::{Address, Command, Editor, Record};
///
/// let mut editor = Editor::new("1) Rouge 6-6-5 : 1 à 18 # loin".parse::<Record>()?);
/// let first = Address::of_turn(1);
/// editor.run(&first, &Command::Caption(Some("Le départ".into())))?;
/// editor.run(&first, &Command::Play("661: 24/11".into()))?;
/// assert_eq!(
///     editor.text(),
///     "1) Rouge 6-6-5 : 1 à 18 {diagramme: Le départ} # loin\n2) Blanc 6-6-1 : 24 à 11\n"
/// );
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(private_interfaces, reason = "only this crate makes the hidden variants")]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Deserialize, tsify::Tsify),
    serde(tag = "do", content = "with", rename_all = "camelCase")
)]
pub enum Command {
    /// Takes these dice in hand for the next turn.
    Roll(String),
    /// The same with fair dice, which this seed and the number of the turn decide.
    Throw(u64),
    /// Moves a man with the dice in hand, and plays the turn once it is whole. In solitaire it makes
    /// a jump, which at the end of a line joins the turn before if the same peg made that.
    Move(Site, Site),
    /// Plays turns that are typed in any spelling, and marks their hits. With dice in hand, the steps
    /// alone are enough.
    ///
    /// A turn that the record has there already is followed. Another goes on the end of the line, or
    /// else begins a variation. At a faulty turn, the first takes its place and keeps its comments.
    Play(String),
    /// Plays a turn of the engine, which [signs](Self::Sign) for its side if that is in the main line.
    /// If a tag gives that side to a person, the turn gets a comment that says whose it is.
    Reply(String),
    /// Deletes the turn and the rest of its line. If the turn has variations, the first takes its place.
    Cut,
    /// Has the step's variation change places with the line that it parts from. A resignation or an
    /// agreed draw stays with its line, as a comment.
    Promote,
    /// Takes back a resignation or an agreed draw, or else the last turn of the main line with its
    /// comments and variations.
    TakeBack,
    /// Has a side give up at the end of the main line: by default, the one to play.
    Resign(Option<Side>),
    /// Ends the main line as a draw by agreement.
    Draw,

    /// Makes this the text of the step's plain comments, a line or more each. Text that could only be
    /// read as a mark is put in quotes.
    Comment(String),
    /// Gives the step one diagram mark, with a caption unless it is empty; or with `None` no mark.
    Caption(Option<String>),
    /// Draws an arrow, or takes it away if it is there.
    Arrow(Site, Site),
    /// Highlights a place, or stops doing so.
    Highlight(Site),
    /// Draws arrows that are typed in the record's names for places, such as `18/19 bar/19`.
    Arrows(String),
    /// Highlights places that are typed in the same way, such as `13-17` or `b4-f4 d2`.
    Highlights(String),
    /// Takes away the step's arrows and highlights.
    ClearMarks,

    /// Sets the tag with this name to this value, or removes it if that is empty. For `Points` and
    /// `Holes` every place is renamed, so that the game stays the same.
    Tag(String, String),
    /// Names the engine as the player of a side, unless a tag names one.
    Sign(Side),
    /// Puts a piece on a sketch, or with `None` takes one off.
    Put(Site, Option<Piece>),
    /// Takes every piece off a sketch.
    Clear,
    /// Gives a sketch the opening of Ludus Anglicorum, or a peg in every hole.
    Fill,
    /// Adds a hole to the goal of solitaire, or takes it out. With none left, the goal is one peg
    /// anywhere. A sketch, which can have no `Goal`, keeps it as `X-Goal` until it [begins](Self::Begin).
    Goal(Site),
    /// Makes a sketch the `Start` of a game. In Ludus Anglicorum this side plays first, and the men
    /// that a side lacks have been borne off.
    Begin(Side),

    /// Makes an edit of the text, such as the [fix](crate::Diagnostic::edit) of a diagnostic. The
    /// record may be an import, or unreadable.
    Fix(TextEdit),
    /// Puts the record in canonical form, as `lympold fmt` prints it. An import becomes notation.
    Tidy,

    // Repair, the engine and the solver have judged their own changes. So the variants below do
    // just what they say: they check no legality, set no result and drop no comment.
    /// Gives the turn this side, roll and steps, and rewrites only those that differ.
    #[doc(hidden)]
    #[cfg_attr(feature = "typescript", serde(skip))]
    Replace(Turn),
    /// Puts turns after the step.
    #[doc(hidden)]
    #[cfg_attr(feature = "typescript", serde(skip))]
    Insert(Vec<Turn>),
    /// Takes out the turn with its variations. Its comments fall to the step before.
    #[doc(hidden)]
    #[cfg_attr(feature = "typescript", serde(skip))]
    Remove,
    /// Takes out all that follows the step in its line.
    #[doc(hidden)]
    #[cfg_attr(feature = "typescript", serde(skip))]
    Truncate,
    #[doc(hidden)]
    #[cfg_attr(feature = "typescript", serde(skip))]
    AddComment(Comment, Placement),
    /// Takes out the step's comment with this index.
    #[doc(hidden)]
    #[cfg_attr(feature = "typescript", serde(skip))]
    RemoveComment(usize),
    #[doc(hidden)]
    #[cfg_attr(feature = "typescript", serde(skip))]
    AddVariation(Variation),
    /// Takes out the turn's variation with this index.
    #[doc(hidden)]
    #[cfg_attr(feature = "typescript", serde(skip))]
    RemoveVariation(usize),
    /// Has the changed record read under this setup, instead of the one that it has.
    #[doc(hidden)]
    #[cfg_attr(feature = "typescript", serde(skip))]
    Setup(Setup),
    /// Drops the comments of `analyse` and `solve` that the other commands make false.
    #[doc(hidden)]
    #[cfg_attr(feature = "typescript", serde(skip))]
    DropFalseComments,
}

/// Where a new comment goes among those of its step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placement {
    First,
    Last,
    /// After `#` on a line of its own, below the step and any turns that are inserted after it.
    OwnLine,
}

/// What is put on a place of a sketch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Piece {
    /// One more man of this side, in the place of any enemy pile.
    Man(Side),
    /// A peg, or none if the hole has one.
    Peg,
}

/// What came of a [`Command`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Done {
    /// The edits that were made, in the order of the text. Their spans are bytes of the text as it
    /// was, and do not overlap.
    pub edits: Vec<TextEdit>,
    /// The step that the command leads to, such as the last turn that it played.
    pub address: Address,
    /// The tags that were added because something else would have been inferred without them, by
    /// their English names and values.
    pub added_tags: Vec<(String, String)>,
}

/// A turn of Ludus Anglicorum that is not yet in the text: its dice, and each man's move so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Hand {
    /// Its dice.
    #[cfg_attr(feature = "typescript", serde(rename = "dice"))]
    pub roll: Roll,
    /// From where to where, by one die or several. Dropping the last takes that move back.
    pub moves: Vec<[Site; 2]>,
}

impl Hand {
    /// Dice with which no man has moved yet.
    pub const fn new(roll: Roll) -> Self {
        Self { roll, moves: Vec::new() }
    }

    pub(crate) fn played_in(&self, game: &GameState) -> Result<TurnInProgress, Error> {
        let mut turn = TurnInProgress::new(game, self.roll)?;
        self.moves.iter().try_for_each(|&[from, to]| turn.make(from, to))?;
        Ok(turn)
    }
}
