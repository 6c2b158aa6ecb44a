//! Fills a record's gaps and corrects its slips of the pen, by the fewest changes.
//!
//! ```
//! use lympold::repair::{RepairStatus, repair};
//! use lympold::{Language, Localize, Outcome, Record};
//!
//! let record: Record = "d5-d7, d3-d5, f4-d4-d6, d7-d5, b4-?, d5-d3, d2-d4".parse()?;
//! let repaired = repair(&record, Language::English)?;
//! assert_eq!(repaired.status(), RepairStatus::Repaired);
//! assert_eq!(repaired.report().outcome(), Some(Outcome::Solved));
//! assert!(repaired.record().text().contains("5. b4-d4 {repaired: was b4-?}"));
//!
//! let change = &repaired.mending().changes()[0];
//! assert_eq!(change.localize(Language::English), "turn 5: `b4-?` becomes `b4-d4`");
//! # Ok::<(), lympold::Error>(())
//! ```

mod account;
mod answer;
mod change;
mod choice;
mod consequence;
mod edit;
mod found;
mod hits;
mod lines;
pub(crate) mod messages;
mod notes;
mod reached;
mod record;
mod reread;
mod search;
mod setups;
mod work;

pub use crate::repair::messages::{ChangeKind, ConsequenceKind, RepairStatus};
pub use answer::{Mending, Repair};
pub use change::Change;
pub use consequence::Consequence;
pub use record::repair;
