//! What there is to say of a scoresheet.

use crate::notation::Document;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TableReading {
    pub(crate) has_column_a_side: bool,
    /// The first turn, in the notation.
    pub(crate) first: String,
    pub(crate) has_only_landings: bool,
    /// These two were told by the way that the men go.
    pub(crate) white_begins: bool,
    pub(crate) counts_down: bool,
}

/// Why a scoresheet is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    NoStep(String),
    NoRoll(String),
    NoPlayer(String),
    MissingRoll,
    SecondGame,
    Date(String),
    OutOfOrder { last: u32, found: u32 },
}

/// The file is not text at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NotText(pub(crate) Document);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    WriteStep,
    WriteRoll,
    NumberOrRemove,
    FormatAsText,
    CheckRows,
    PartGames,
    SaveAsText,
}

impl Flaw {
    pub(crate) const fn remedy(&self) -> Remedy {
        match self {
            Self::NoStep(_) => Remedy::WriteStep,
            Self::NoRoll(_) | Self::MissingRoll => Remedy::WriteRoll,
            Self::NoPlayer(_) => Remedy::NumberOrRemove,
            Self::SecondGame => Remedy::PartGames,
            Self::Date(_) => Remedy::FormatAsText,
            Self::OutOfOrder { .. } => Remedy::CheckRows,
        }
    }
}
