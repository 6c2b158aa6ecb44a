//! The names of the months, in English and French, and as spreadsheets shorten them.

use super::words::{folded, is_spelt};

const MONTHS: [&str; 12] = [
    "january jan janvier janv",
    "february feb février févr fév",
    "march mar mars",
    "april apr avril avr",
    "may mai",
    "june jun juin",
    "july jul juillet juil",
    "august aug août aout",
    "september sep sept septembre",
    "october oct octobre",
    "november nov novembre",
    "december dec décembre",
];

/// Its number, from 1.
pub(crate) fn month_named(word: &str) -> Option<u8> {
    // All the names of a month have one initial.
    let initial = folded(word.trim_start()).next()?;
    let is_named = |names: &str| {
        names.starts_with(initial) && names.split(' ').any(|name| is_spelt(word, name))
    };
    (1..).zip(MONTHS).find(|(_, names)| is_named(names)).map(|(number, _)| number)
}
