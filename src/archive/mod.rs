//! Searches and tabulates an archive, as `lympold find` and `lympold list` do.
//!
//! A [`Query`] makes an [`Entry`] of each record, on any thread. A [`Selector`] then takes the
//! entries in their order, since only that tells a first copy from a later one.
//!
//! ```
//! use lympold::archive::{Query, Selector};
//! use lympold::{Checker, Reader};
//!
//! let file = "[Red \"Héron\"]\n665: 1/18\n\n[Red \"Pie\"]\n665: 1/18\n\n[Red \"HERON\"]\n665: a-s";
//! let query = Query::new().player("heron").position("red 18".parse()?).unique();
//! let (mut checker, mut selector, mut found) = (Checker::new(), Selector::new(&query), vec![]);
//! for (number, record) in (1..).zip(Reader::new(file.as_bytes())) {
//!     let entry = query.examine(&mut checker, number, record?);
//!     if selector.selects(&entry) {
//!         found.push(entry.number());
//!     }
//! }
//! assert_eq!(found, [1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | With what is found, to | Use |
//! | --- | --- |
//! | Write it as one file | [`Joiner`] |
//! | Write a row for each record, or for each turn | [`Row`], [`TableWriter`] |
//! | Rank the players | [`Standings`] |

mod copies;
mod date;
mod ending;
mod entry;
#[cfg(feature = "folders")]
pub mod folder;
mod joiner;
mod messages;
mod pattern;
mod query;
mod standings;
mod table;
mod tags;
mod trail;

pub(crate) use copies::Repeats;
pub use date::Date;
pub use ending::Ending;
pub use entry::{Caveat, Entry};
#[doc(hidden)]
pub use joiner::Joiner;
pub(crate) use messages::Repeat;
pub use pattern::Pattern;
pub use query::{Query, Selector};
pub use standings::{Standing, Standings};
pub use table::{Row, Table, TableFormat, TableWriter};
pub(crate) use tags::Folded;
