//! Gives a written position its meaning.

use super::given::Given;
use super::setup::Notes;
use super::{Holes, Points, TagName};
use crate::diagnostic::{Code, Diagnostic};
use crate::notation::parse::{self, SyntaxError};
use crate::notation::{Layout, LayoutKind, Name, Word};
use crate::rules::Game;
use crate::rules::anglicorum::{self, Reading, Side};
use crate::rules::solitaire::{self, Board, HoleSet};

/// Why a text gives no position, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadPosition {
    Unreadable(String),
    Impossible(String),
}

impl BadPosition {
    pub(crate) fn into_reason(self) -> String {
        let (Self::Unreadable(reason) | Self::Impossible(reason)) = self;
        reason
    }

    fn of_syntax(error: SyntaxError, text: &str) -> Self {
        Self::Unreadable(Diagnostic::of_syntax(error, text).message().to_owned())
    }

    fn foreign(name: Name, sample: &str) -> Self {
        Self::Unreadable(format!("expected {sample}, found `{name}`"))
    }
}

pub(crate) fn layout(text: &str, game: Game) -> Result<Layout, BadPosition> {
    parse::layout(text, game).map_err(|error| BadPosition::of_syntax(error, text))
}

pub(crate) fn men(
    layout: &Layout,
    points: Points,
    reading: Reading,
) -> Result<anglicorum::Position, BadPosition> {
    if let Some(name) = layout.names().find(|&name| !points.reads(name)) {
        return Err(BadPosition::foreign(name, points.sample()));
    }
    let piles = |side| {
        layout.piles(side).filter_map(move |pile| Some((points.place(pile.name, side)?, pile.men)))
    };
    anglicorum::Position::new(piles(Side::Red), piles(Side::White), reading)
        .map_err(|reason| BadPosition::Impossible(reason.to_string()))
}

#[inline]
pub(crate) fn pegs(
    layout: &Layout,
    holes: Holes,
    board: Board,
) -> Result<solitaire::Position, BadPosition> {
    if let Some(name) = layout.names().find(|&name| !holes.reads(name)) {
        return Err(BadPosition::foreign(name, holes.sample()));
    }
    let mut named = HoleSet::EMPTY;
    for name in layout.names() {
        named = match holes.hole(name, board).filter(|&hole| board.has(hole)) {
            Some(hole) if !named.contains(hole) => named | HoleSet::only(hole),
            Some(_) => return Err(BadPosition::Impossible(format!("{name} is named twice"))),
            None => {
                return Err(BadPosition::Impossible(format!(
                    "the {board:?} board has no hole {name}"
                )));
            }
        };
    }
    let position = match layout.kind {
        LayoutKind::AllBut => solitaire::Position::all_but(board, named),
        _ => solitaire::Position::on(board, named),
    };
    if position.peg_set().is_empty() {
        return Err(BadPosition::Impossible("it has no peg".to_owned()));
    }
    Ok(position)
}

impl Given<'_> {
    /// The position in a tag, as written. It is read into `room`, since it is too large to move cheaply.
    #[inline(always)]
    pub(super) fn layout<'l>(
        &self,
        tag: TagName,
        game: Game,
        room: &'l mut Layout,
    ) -> Result<Option<&'l Layout>, Diagnostic> {
        let Some(text) = self.value(tag) else { return Ok(None) };
        room.read(&text, game)
            .map_err(|error| self.bad_position(tag, BadPosition::of_syntax(error, &text)))?;
        Ok(Some(room))
    }

    /// A position that does not read spoils the record; an impossible one only makes it illegal.
    pub(super) fn accept<P>(
        &self,
        tag: TagName,
        position: Result<P, BadPosition>,
        notes: &mut Notes,
    ) -> Result<Option<P>, Diagnostic> {
        match position {
            Ok(position) => Ok(Some(position)),
            Err(bad @ BadPosition::Unreadable(_)) => Err(self.bad_position(tag, bad)),
            Err(bad) => {
                notes.impossible.get_or_insert(self.bad_position(tag, bad));
                Ok(None)
            }
        }
    }

    fn bad_position(&self, tag: TagName, bad: BadPosition) -> Diagnostic {
        let (code, what) = match bad {
            BadPosition::Unreadable(_) => (Code::BadTag, "not a position"),
            BadPosition::Impossible(_) => (Code::BadPosition, "impossible"),
        };
        let message = format!("the {} is {what}: {}", tag.word(), bad.into_reason());
        Diagnostic::new(code, self.span(tag), message)
    }
}
