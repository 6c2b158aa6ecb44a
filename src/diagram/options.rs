//! What the reader of a diagram may choose.

use crate::message::Language;
use crate::resolve::{Coordinates, Holes, Points};

/// How to draw: by default in English, and in the record's own coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(crate) language: Language,
    pub(crate) coordinates: Coordinates,
}

impl Options {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Writes the diagram's own words in this language.
    #[must_use]
    pub const fn language(mut self, language: Language) -> Self {
        self.language = language;
        self
    }

    /// Names the points of Ludus Anglicorum in this way, on the board and in the turns.
    #[must_use]
    pub const fn points(mut self, points: Points) -> Self {
        self.coordinates.points = Some(points);
        self
    }

    /// Names the holes of solitaire in this way, on the board and in the turns.
    #[must_use]
    pub const fn holes(mut self, holes: Holes) -> Self {
        self.coordinates.holes = Some(holes);
        self
    }
}
