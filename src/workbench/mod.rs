//! A text and a board as two views of the same records, for an editor or a web page.
//!
//! A [`Text`] never changes. A [`Focus`] picks one of its records and a step of that, and their
//! [`View`] has all that is to be shown. A [`Command`] gives an edit of the text, which the caller
//! makes, and can undo, as it does any other. A [`Job`] asks the engine, the solver or repair. All
//! offsets are bytes.
//!
//! ```
//! use lympold::Language;
//! use lympold::workbench::{Command, Focus, Text};
//!
//! let text = Text::new("[Game \"anglicorum\"]\n", Language::English);
//! let rolled = text.view(&Focus::at(0)).run(&Command::Roll("665".into()))?;
//! let view = text.view(rolled.focus());
//! assert_eq!(view.landings().len(), 5);
//!
//! let moved = view.run(&Command::Move("1".parse()?, "18".parse()?))?;
//! let (edit, after) = moved.change().expect("a whole turn");
//! assert_eq!(edit.replacement(), "\n1. Red   665: 1/7/13/18\n");
//! assert_eq!(after.view(moved.focus()).study().steps().len(), 2);
//! # Ok::<(), lympold::Error>(())
//! ```

mod decode;
mod field;
mod focus;
mod job;
mod listing;
pub(crate) mod messages;
mod run;
mod study;
mod text;
mod title;
mod view;

pub use crate::edit::{Command, Hand};
pub use decode::Decoded;
pub use field::Field;
pub use focus::Focus;
pub use job::{Answer, Job, Offer, Remark};
pub use listing::Listing;
pub use run::Done;
pub use study::Study;
pub use text::Text;
pub use view::View;
