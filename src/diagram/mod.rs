//! Diagrams of either game, as ASCII, as SVG or as a web page.
//!
//! A [`Sheet`] holds the diagram of one position, or those of a record that its [`Options`] select.
//! [`html`] makes a page of a whole [`Replay`](crate::Replay), and a [`DocumentWriter`] puts several
//! records in one text, picture or page. Their look may change between releases.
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
mod alt_text;
mod ascii;
mod attempt;
mod document;
mod fault;
mod figure;
mod gather;
mod html;
mod line;
mod markup;
mod options;
mod scene;
mod sheet;
mod svg;
mod turn;
mod variation;

pub use crate::message::Language;
pub use ascii::{ColorMode, ascii_board};
pub use document::{DocumentError, DocumentWriter, Format};
pub use html::html;
pub use options::{Options, Selection};
pub use sheet::Sheet;
