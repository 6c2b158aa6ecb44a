//! Builds a record from positions and plays.

use super::Record;
use crate::Error;
use crate::notation::tree::{Tag, Tree};
use crate::notation::{Comment, OverlayKind, Word};
use crate::record::messages::RecordError;
use crate::resolve::{Draft, Sketched, TagName};
use crate::rules::anglicorum::{Play, Roll, Sketch};
use crate::rules::solitaire::Jump;
use crate::rules::{Game, Position};

/// Builds a record in canonical form. Whether it is legal is for [`Record::check`] to say.
///
/// ```
/// use lympold::solitaire::Problem;
/// use lympold::{Game, RecordBuilder};
///
/// let jump = Problem::Croix.start().jumps().next().expect("a first jump");
/// let record = RecordBuilder::new(Game::Solitaire)
///     .tag("Problem", "croix")
///     .jump(jump)
///     .comment("One arm of the cross goes.")
///     .build()?;
/// assert!(record.text().ends_with("1. e4-g4 {One arm of the cross goes.}\n"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RecordBuilder {
    head: Tree,
    start: Option<Position>,
    sketch: Option<Sketch>,
    items: Vec<Item>,
}

#[derive(Clone, Debug)]
enum Item {
    Play(Roll, Play),
    Misplay(String),
    Jumps(Vec<Jump>),
    Comment(Comment),
}

impl RecordBuilder {
    /// A record with no tags but `Game`, and no turns.
    pub fn new(game: Game) -> Self {
        Self { head: Tree::new(game), start: None, sketch: None, items: Vec::new() }
    }

    /// Adds a tag.
    pub fn tag(mut self, name: &str, value: &str) -> Self {
        self.head.tags.push(Tag { name: name.to_owned(), value: value.to_owned() });
        self
    }

    /// Starts from this position, and in solitaire on its board.
    pub const fn start(mut self, position: Position) -> Self {
        self.start = Some(position);
        self
    }

    /// Makes it a sketch of these men, which has no start and no turn. A sketch of solitaire is
    /// made with a `Sketch` [tag](Self::tag).
    ///
    /// ```
    /// use lympold::{Game, RecordBuilder};
    ///
    /// let prime = RecordBuilder::new(Game::Anglicorum).sketch("red 12 13-17(2)".parse()?);
    /// let record = prime.arrow("12/18").highlight("13-17").build()?;
    /// assert!(record.check().is_sketch());
    /// assert!(record.text().ends_with("{arrow: 12/18}\n{highlight: 13-17}\n"));
    /// # Ok::<(), lympold::Error>(())
    /// ```
    pub const fn sketch(mut self, men: Sketch) -> Self {
        self.sketch = Some(men);
        self
    }

    /// Adds a turn of Ludus Anglicorum. Red has the first, unless a `First` tag says otherwise.
    pub fn play(mut self, roll: Roll, play: &Play) -> Self {
        self.items.push(Item::Play(roll, play.clone()));
        self
    }

    /// Adds an illegal turn of Ludus Anglicorum that stood, such as `543: 1/14`, and marks it `(sic)`.
    pub fn misplay(mut self, turn: &str) -> Self {
        self.items.push(Item::Misplay(turn.trim().to_owned()));
        self
    }

    /// Adds a jump of solitaire. It joins the turn before it if the same peg made that.
    pub fn jump(mut self, jump: Jump) -> Self {
        match self.items.last_mut() {
            Some(Item::Jumps(jumps)) => jumps.push(jump),
            _ => self.items.push(Item::Jumps(vec![jump])),
        }
        self
    }

    /// Adds a comment to the last turn, or to the starting position.
    pub fn comment(mut self, text: &str) -> Self {
        self.items.push(Item::Comment(Comment::Text(text.to_owned())));
        self
    }

    /// Asks for a diagram here, with a caption unless it is empty.
    pub fn diagram(mut self, caption: &str) -> Self {
        self.items.push(Item::Comment(Comment::Diagram(caption.trim().to_owned())));
        self
    }

    /// Draws arrows on the diagram here, such as `18/19 bar/19` or `d2-d4`.
    pub fn arrow(self, ways: &str) -> Self {
        self.overlay(OverlayKind::Arrow, ways)
    }

    /// Highlights places on the diagram here, such as `13-17` or `b4-f4 d2`.
    pub fn highlight(self, places: &str) -> Self {
        self.overlay(OverlayKind::Highlight, places)
    }

    fn overlay(mut self, kind: OverlayKind, list: &str) -> Self {
        self.items.push(Item::Comment(Comment::Overlay(kind, list.trim().to_owned())));
        self
    }

    /// The record.
    ///
    /// # Errors
    ///
    /// If a tag or a mark is wrong, a turn or the start is of the other game, a sketch has either,
    /// or a text holds something that the notation cannot, such as a line end in a tag.
    pub fn build(mut self) -> Result<Record, Error> {
        let game = self.head.game;
        let is_foreign = |item: &Item| match item {
            Item::Play(..) | Item::Misplay(_) => game != Game::Anglicorum,
            Item::Jumps(_) => game != Game::Solitaire,
            Item::Comment(_) => false,
        };
        if self.items.iter().any(is_foreign)
            || self.start.is_some_and(|start| start.game() != game)
            || self.sketch.is_some() && game != Game::Anglicorum
        {
            return Err(Error::new(RecordError::PlayOfAnotherGame(game)));
        }
        if let Some(Position::Solitaire(start)) = self.start {
            self.head.set_tag(TagName::Board.word(), start.board().word());
        }
        let has_turns = self.items.iter().any(|item| !matches!(item, Item::Comment(_)));
        let mut draft = Draft::of_tags(&self.head, has_turns)?;
        if let Some(men) = self.sketch {
            draft.set_sketched(Sketched::Men(men));
        }
        if has_turns || self.start.is_some() {
            draft.ensure_game()?;
        }
        if let Some(start) = self.start {
            draft.set_start(start);
        }
        for item in self.items {
            match item {
                Item::Play(roll, play) => draft.push_play(roll, &play),
                Item::Misplay(turn) => draft.push_misplay(&turn)?,
                Item::Jumps(jumps) => draft.push_jumps(&jumps),
                Item::Comment(comment) => draft.tree.line.last_comments().push(comment),
            }
        }
        draft.into_checked_text(|_| None).map(|text| Record::written(&text))
    }
}
