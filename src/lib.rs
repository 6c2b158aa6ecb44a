//! Read, check, write and draw records of French peg solitaire and of Ludus Anglicorum, the
//! English tables game of about 1330.
//!
//! # Checking
//!
//! A [`Reader`] gives the [`Record`]s of a file of any size. [`Record::check`] replays one against
//! the rules, and its [`Report`] says what is wrong, where, and what was probably meant.
//!
//! ```
//! use lympold::{Code, Record, Verdict};
//!
//! let record: Record = "1. Red 665: 1/7 1/7 1/6".parse()?;
//! let report = record.check();
//! assert_eq!(report.verdict(), Verdict::Illegal);
//!
//! let error = report.first_error().expect("an illegal record has one");
//! assert_eq!(error.code(), Code::OwnHalfStack);
//! assert_eq!(error.message(), "Red cannot pile up on 7");
//! assert!(error.fix().is_some());
//! # Ok::<(), lympold::Error>(())
//! ```
//!
//! # Stepping through a game
//!
//! [`Record::replay`] gives a [`Frame`] for each position, which [`diagram`] can draw.
//!
//! ```
//! use lympold::{Outcome, Record};
//!
//! let record: Record = "d5-d7, d3-d5, f4-d4-d6, d7-d5, b4-d4, d5-d3, d2-d4".parse()?;
//! let replay = record.replay()?;
//! assert_eq!(replay.frames()[6].position().to_string(), "d2 d3");
//! assert_eq!(replay.last().outcome(), Outcome::Solved);
//! # Ok::<(), lympold::Error>(())
//! ```
//!
//! # The rest
//!
//! | To | Use |
//! | --- | --- |
//! | Check many records | [`Checker`], [`DefaultTags`] |
//! | Change a file, and leave the rest of it as it was saved | [`SavedText`] |
//! | Write a record | [`Record::canonical`], [`Formatter`], [`Record::to_json`] |
//! | Build one | [`RecordBuilder`], [`JsonReader`] |
//! | Search and tabulate an archive | [`archive`] |
//! | Play on, annotate, undo and complete | [`Editor`], [`Command`] |
//! | List and make plays | [`GameState`]; or bare positions in [`anglicorum`] and [`solitaire`] |
//! | Mend a record, or try it under each reading | [`repair`], [`readings`] |
//! | Solve, shorten, count, review and hint | [`solver`] |
//! | Estimate chances, rank plays and analyse a game in Ludus Anglicorum | [`engine`] |
//! | Play games out, at random or by the engine | [`playout`] |
//! | Draw | [`diagram`] |
//! | Read and illustrate an article in Markdown | The `markdown` module |
//! | Say any of it in French | [`Language`], [`Localize`] |
//! | Fuzz a rules engine | The `fuzz` module |
//!
//! The library never prints or exits, and no input makes it panic. Its features are all on by
//! default: `fuzz`; `markdown`; `print`, for PNG and PDF; `parallel`, which lets the solver use
//! threads; `folders`, which finds the files of an archive; and `cli`, which builds the `lympold`
//! program and adds nothing to the library. Without them it needs no threads and no clock, and
//! builds for `wasm32-unknown-unknown`.

pub mod archive;
mod diagnostic;
pub mod diagram;
mod edit;
mod encoding;
pub mod engine;
mod error;
#[cfg(feature = "fuzz")]
pub mod fuzz;
mod import;
mod json;
#[cfg(feature = "markdown")]
pub mod markdown;
mod message;
mod notation;
pub mod playout;
pub mod readings;
mod record;
pub mod repair;
mod replay;
mod resolve;
mod rules;
#[cfg(test)]
mod seeded;
pub mod solver;
mod threads;
#[doc(hidden)]
pub mod workbench;

pub use diagnostic::{Code, Diagnostic, Location, Severity, TextEdit, Verdict};
pub use edit::{Command, Completions, Done, Editor, Hint, Piece};
pub use encoding::SavedText;
pub use error::Error;
pub use import::{Role, RoleSpan};
pub use json::{JsonEntry, JsonReader, ReportJson};
pub use message::{Language, Localize};
pub use notation::Word;
pub use record::{
    Checker, Example, Formatted, Formatter, Obstacle, Reader, Record, RecordBuilder, Seam, Tag,
    TagOrigin,
};
pub use replay::{Address, Frame, GameState, LegalPlay, Replay, Report};
pub use resolve::{DefaultTags, Holes, MigratedTag, Points, Site};
pub use rules::{Game, Outcome, Position, anglicorum, solitaire};

// Only the program and the page need these, and they may change in any release.
#[doc(hidden)]
pub use {
    edit::{Attempt, Hand},
    encoding::EncodingGuess,
    json::write_json_line,
    message::text,
    notation::stay_apart,
    record::{Batch, FormattedFile, SpanKind, StreamError},
    replay::TurnInProgress,
};
