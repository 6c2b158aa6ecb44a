//! A text and a board as two views of the same records, for the web page.
//!
//! A [`Text`] never changes. A [`Focus`] picks one of its records and a step of that, and their
//! [`View`] has all that is to be shown. A [`Command`](crate::Command) gives [`Edit`]s of the text,
//! which the page makes, and can undo, as it does any other. A [`Job`] asks the engine, the solver
//! or repair. All offsets are units of UTF-16 in the whole text, as a page counts them.
//!
//! With the `typescript` feature, these types convert to and from the page's objects, and declare
//! their own TypeScript types.
//!
//! ```
//! use lympold::workbench::{Focus, Text};
//! use lympold::{Command, Language};
//!
//! let text = Text::new("[Game \"anglicorum\"]", Language::English);
//! let rolled = text.run(&Focus::at(0), &Command::Roll("665".into()))?;
//! assert_eq!(text.view(&rolled.focus).board.expect("a board").landings.len(), 5);
//!
//! let moved = text.run(&rolled.focus, &Command::Move("1".parse()?, "18".parse()?))?;
//! assert_eq!(moved.edits[0].insert, "\n\n1. Red   665: 1/7/13/18\n");
//! # Ok::<(), lympold::Error>(())
//! ```

mod file;
mod job;
pub(crate) mod messages;
mod offsets;
mod season;
mod study;
mod text;
#[cfg(feature = "typescript")]
mod typescript;
mod view;

pub use file::{Decoded, ListedExample, Origin, save};
pub use job::{Answer, Chance, Job, Offer, Remark, Rules};
pub use offsets::Edit;
pub use season::{Listing, Rank, Season, Spreadsheet};
pub use study::{Change, Focus, Format, Scope};
pub use text::Text;
pub use view::{Board, Choice, Fault, Field, ListedStep, RecordPlace, Span, View};
