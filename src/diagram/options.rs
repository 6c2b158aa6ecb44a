//! What the reader of a diagram may choose.

use crate::message::Language;
use crate::resolve::{Coordinates, Holes, Points};

/// Which positions of a record are drawn.
///
/// ```
/// use lympold::Record;
/// use lympold::diagram::{Options, Selection, Sheet};
///
/// let replay = "[Problem \"croix\"]\nd5-d7, d3-d5".parse::<Record>()?.replay()?;
/// let diagrams = |selection| Sheet::of_replay(&replay, Options::new().select(selection)).split();
/// assert_eq!(diagrams(Selection::Marked).count(), 1);
/// assert_eq!(diagrams(Selection::Every).count(), 3);
/// assert!(diagrams(Selection::At(1)).all(|sheet| sheet.to_ascii().starts_with("1. d5-d7")));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Selection {
    /// Those with a diagram mark, or else the last; and each one that has an arrow or a highlight,
    /// or at which a fault stops play.
    #[default]
    Marked,
    /// The whole main line.
    Every,
    /// The one after this turn, or the last if play does not get so far. A page opens there.
    At(usize),
}

/// How to draw: by default the marked positions, in English and in the record's own coordinates.
///
/// ```
/// use lympold::diagram::{Language, Options, Selection, Sheet};
/// use lympold::{Points, Record};
///
/// let replay = "665: 1/7/12 1/7".parse::<Record>()?.replay()?;
/// let options = Options::new().language(Language::French).points(Points::Letters);
/// let text = Sheet::of_replay(&replay, options.select(Selection::At(0))).to_ascii();
/// assert!(text.starts_with("Départ\n") && text.contains("c  b  a"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub(super) language: Language,
    pub(super) coordinates: Coordinates,
    pub(super) selection: Selection,
    pub(super) size_limit: usize,
    /// Whether the picture is to stand in an article, and so cannot have pages of its own.
    pub(super) is_inset: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            language: Language::default(),
            coordinates: Coordinates::default(),
            selection: Selection::default(),
            size_limit: 100_000_000,
            is_inset: false,
        }
    }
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

    /// Draws these positions of a record.
    #[must_use]
    pub const fn select(mut self, selection: Selection) -> Self {
        self.selection = selection;
        self
    }

    /// Lets the drawings of one picture or page take this many bytes, in place of 100 MB. They are
    /// kept in memory until it is whole. Text has no limit.
    ///
    /// Past the limit a [`DocumentWriter`](super::DocumentWriter) fails, while
    /// [`Sheet::to_svg`](super::Sheet::to_svg) and [`html`](super::html) draw no more, and say so in
    /// the document.
    #[must_use]
    pub const fn size_limit(mut self, bytes: usize) -> Self {
        self.size_limit = bytes;
        self
    }
}

#[cfg(feature = "markdown")]
impl Options {
    pub(crate) const fn chosen_language(self) -> Language {
        self.language
    }

    pub(crate) fn check_size(self, size: usize) -> Result<(), super::DocumentError> {
        super::DocumentError::unless_within(size, self.size_limit)
    }
}
