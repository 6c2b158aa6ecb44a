//! Where a person is in a text.

use crate::edit::Hand;
use crate::replay::Address;

/// A cursor, which picks a record and a step of it, and what overrides that or goes on from there.
///
/// ```
/// use lympold::workbench::{Focus, Text};
/// use lympold::{Address, Language};
///
/// let text = Text::new("665: 1/18 661: 24/11", Language::English);
/// let mut focus = Focus::at(9);
/// assert_eq!(text.view(&focus).step_index(), 1);
/// focus.step = Some(Address::of_turn(2));
/// assert_eq!(text.view(&focus).step_index(), 2);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Focus {
    /// A byte of the whole text. Any beyond its end stands for the end.
    pub cursor: usize,
    /// The step, if the record has it. Otherwise the cursor picks one.
    pub step: Option<Address>,
    /// The turn that is being played from that step. One that cannot be played there is dropped.
    pub hand: Option<Hand>,
}

impl Focus {
    /// Just a cursor.
    pub const fn at(cursor: usize) -> Self {
        Self { cursor, step: None, hand: None }
    }
}
