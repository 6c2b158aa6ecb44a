//! Under which readings a record is legal.

mod en;
mod fr;

use crate::repair::messages::TurnNumber;

/// Readings that have all the tags of any one of these lists, each a name and a value.
pub(crate) type TagChoices = Vec<Vec<(&'static str, &'static str)>>;

/// A record's first error under some readings.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ErrorAt {
    pub(crate) turn: Option<TurnNumber>,
    pub(crate) code: &'static str,
    /// Whether the turn is marked `(sic)`.
    pub(crate) stood: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum ReadingsSummary {
    AlwaysLegal,
    Restricted {
        /// Empty if the record is legal under no reading.
        legal: TagChoices,
        /// Each error but the last, with its readings among those that are not yet told.
        errors: Vec<(TagChoices, ErrorAt)>,
        otherwise: ErrorAt,
    },
}

/// Readings were asked of a record of solitaire.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NotAnglicorum;
