//! Diagrams of either game, as ASCII, SVG, PNG or PDF, or as a web page.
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
// `ascii`, `svg` and `html` only lay it out, and `print` paints what `svg` has laid out.
mod ascii;
mod board;
mod document;
mod fault;
mod figure;
mod format;
mod html;
#[cfg(feature = "markdown")]
mod in_prose;
mod likeness;
mod line;
mod markup;
pub(crate) mod messages;
mod options;
#[cfg_attr(not(feature = "print"), path = "print/absent.rs")]
mod print;
mod scene;
mod sheet;
mod steps;
mod svg;
mod turn;

pub use crate::message::Language;
pub use ascii::{ColorMode, ascii_board};
#[doc(hidden)]
pub use board::{BoardView, Target};
pub use document::{DocumentWriter, Rendering};
pub use format::{DocumentError, Format, MissingCharacters};
pub use html::html;
#[doc(hidden)]
pub use likeness::Likeness;
pub use options::{Options, Selection};
pub use sheet::Sheet;
#[doc(hidden)]
pub use steps::Step;

#[cfg(feature = "markdown")]
pub(crate) use in_prose::Inset;
#[cfg(feature = "markdown")]
pub(crate) use markup::{Escaped, WebPage};
pub(crate) use sheet::{credits, title};
