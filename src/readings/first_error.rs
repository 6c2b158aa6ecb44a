//! Where a record fails under one reading.

use crate::message::{Language, Localize, Message};
use crate::readings::messages::ErrorAt;
use crate::repair::messages::TurnNumber;
use crate::{Code, Report, Verdict};

/// A record's first error under one reading, or if it has none, its first misplay that stood.
///
/// ```
/// use lympold::Code;
/// use lympold::anglicorum::Reading;
/// use lympold::readings::Readings;
///
/// let readings = Readings::of(&"665: 1/19".parse()?)?;
/// let error = readings.under(Reading::default()).expect("the dice make 17");
/// assert_eq!((error.turn(), error.code()), (Some(1), Code::WrongDistance));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstError {
    turn: Option<usize>,
    in_variation: bool,
    code: Code,
    stood: bool,
}

impl FirstError {
    pub(super) fn of(report: &Report) -> Option<Self> {
        let misplay = || report.diagnostics().iter().find(|found| found.is_misplay());
        let error = report.first_error().or_else(misplay)?;
        let (turn, in_variation) = (error.turn(), error.is_in_variation());
        Some(Self { turn, in_variation, code: error.code(), stood: error.is_misplay() })
    }

    /// The number of the turn that it is about.
    pub const fn turn(self) -> Option<usize> {
        self.turn
    }

    /// Whether it is in a variation, and not the main line.
    pub const fn is_in_variation(self) -> bool {
        self.in_variation
    }

    /// What kind of error it is.
    pub const fn code(self) -> Code {
        self.code
    }

    /// The verdict that such an error brings.
    pub fn verdict(self) -> Verdict {
        if self.stood { Verdict::Irregular } else { self.code.verdict() }
    }

    pub(super) fn message(self) -> ErrorAt {
        let turn = self.turn.map(|number| TurnNumber { number, in_variation: self.in_variation });
        ErrorAt { turn, code: self.code.name(), stood: self.stood }
    }
}

impl Localize for FirstError {
    fn localize(&self, language: Language) -> String {
        self.message().words(language)
    }
}
