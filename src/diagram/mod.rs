//! Diagrams of either game, as ASCII, as SVG or as a web page.
//!
//! A [`Sheet`] holds the diagram of one [`Frame`], or those that a record's `{diagram}` marks ask
//! for. [`html`] makes a page of a whole [`Replay`]. Their look may change between releases.
//!
//! ```
//! use lympold::diagram::{Language, Options, Sheet};
//! use lympold::{Points, Record};
//!
//! let record: Record = "665: 1/7/12 1/7 {diagram: Two men are out.}".parse()?;
//! let replay = record.replay()?;
//!
//! let text = Sheet::of_replay(&replay, Options::new()).to_ascii();
//! assert!(text.starts_with("Two men are out.\n1. Red 665: 1/7/12 1/7\n"));
//!
//! let options = Options::new().language(Language::French).points(Points::Letters);
//! let picture = Sheet::of_frame(replay.last(), options).to_svg();
//! assert!(picture.contains("1. Rouge 665: a/g/m a/g"));
//! # Ok::<(), lympold::Error>(())
//! ```

// A `Sheet` of `Figure`s, each a `Scene` with its words, is the one description of what to draw.
// `ascii`, `svg` and `html` only lay it out.
mod ascii;
mod fault;
mod figure;
mod html;
mod line;
mod markup;
mod options;
mod scene;
mod selection;
mod sheet;
mod spoken;
mod svg;
mod words;

pub use crate::message::Language;
pub use options::Options;
pub use sheet::Sheet;

pub(crate) use ascii::Ink;
pub(crate) use html::{Article, page as html_page};
pub(crate) use selection::Selection;
pub(crate) use svg::document as svg_document;

use crate::replay::{Frame, Replay};
use crate::resolve::Setup;
use crate::rules::Position;

/// A web page that needs no other file, on which a reader steps through the record with its
/// comments, variations and faults. In print and without JavaScript it shows the marked diagrams.
///
/// ```
/// use lympold::Record;
/// use lympold::diagram::{self, Options};
///
/// let record: Record = "[Problem \"croix\"]\nd5-d7 {<b> stays text}".parse()?;
/// let page = diagram::html(&record.replay()?, Options::new());
/// assert!(page.contains("<title>La Croix</title>"));
/// assert!(page.contains("&lt;b&gt; stays text"));
/// # Ok::<(), lympold::Error>(())
/// ```
pub fn html(replay: &Replay, options: Options) -> String {
    let sheet = Sheet::of_replay(replay, options);
    html_page(&[Article::new(replay, &sheet, Selection::Marked, options)], options.language)
}

/// The bare board, in the record's coordinates, for a diagnostic.
pub(crate) fn board(position: Position, setup: &Setup) -> String {
    ascii::bare_board(&scene::Scene::new(position, setup, None))
}

/// One whole ASCII diagram, for a prompt.
pub(crate) fn frame_text(frame: &Frame, colour: bool) -> String {
    let ink = if colour { Ink::Colour } else { Ink::Plain };
    Sheet::of_frame(frame, Options::new()).text(ink)
}
