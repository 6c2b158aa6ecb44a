//! The tags of a record of Ludus Anglicorum.

use super::inference::Notes;
use super::position;
use super::tag_set::TagSet;
use super::{Points, TagName, infer};
use crate::diagnostic::Diagnostic;
use crate::notation::{Body, Layout};
use crate::resolve::messages::BadPosition;
use crate::rules::Game;
use crate::rules::anglicorum::{Position, Reading, Side, State, Track};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AnglicorumSetup {
    pub(crate) reading: Reading,
    pub(crate) points: Points,
    pub(crate) first: Side,
    /// `None` if it is impossible.
    pub(crate) start: Option<Position>,
}

impl AnglicorumSetup {
    pub(super) fn new(
        tags: &TagSet<'_>,
        body: &Body,
        notes: &mut Notes,
    ) -> Result<Self, Diagnostic> {
        let reading = Reading {
            dice: tags.word(TagName::Dice)?.unwrap_or_default(),
            dice_use: tags.word(TagName::DiceUse)?.unwrap_or_default(),
            bear_off: tags.word(TagName::BearOff)?.unwrap_or_default(),
            entry: tags.word(TagName::Entry)?.unwrap_or_default(),
            lympolding: tags.word(TagName::Lympolding)?.unwrap_or_default(),
        };
        let first_named = || body.turns().next().and_then(|turn| turn.side);
        let first = tags.word(TagName::First)?.or_else(first_named).unwrap_or(Side::Red);
        let mut layout = Layout::new();
        let layout = tags.layout(TagName::Start, Game::Anglicorum, &mut layout)?;
        let points = match tags.word(TagName::Points)? {
            Some(points) => points,
            None => infer::points(layout, body, notes),
        };
        let start = match layout {
            Some(layout) => {
                tags.accept(TagName::Start, position::men(layout, points, reading), notes)?
            }
            None => Some(Position::opening()),
        };
        Ok(Self { reading, points, first, start })
    }

    /// `None` if the start is impossible.
    pub(crate) fn first_state(&self) -> Option<State> {
        self.start.map(|position| State { position, to_play: self.first })
    }

    /// Reads a position in the record's own coordinates.
    pub(crate) fn read_position(&self, text: &str) -> Result<Position, BadPosition> {
        position::men(&position::layout(text, Game::Anglicorum)?, self.points, self.reading)
    }

    /// As [`read_position`](Self::read_position), with piles wherever a misplay may have left them.
    pub(crate) fn read_any_position(&self, text: &str) -> Result<Position, BadPosition> {
        let layout = position::layout(text, Game::Anglicorum)?;
        position::men_without_piles_on(Track::EMPTY, &layout, self.points)
    }

    /// A position in the record's own coordinates.
    pub(crate) fn layout(&self, position: &Position) -> Layout {
        Layout::of_men(position, |place, side| self.points.name(place, side))
    }
}
