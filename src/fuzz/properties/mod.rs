//! The named properties of this crate's own rules, which `lympold fuzz` runs.

mod anglicorum;
mod case;
mod property;
mod records;
mod scope;
mod solitaire;
mod validator;
mod writing;

pub use property::{Counterexample, PROPERTIES, Property};
pub use scope::Scope;
