//! Where a record fails under one reading.

use crate::message::readings::ErrorAt;
use crate::message::repair::TurnNumber;
use crate::message::{Language, Localize, Message};
use crate::{Code, Report, Verdict};

/// A record's first error under one reading.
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
}

impl FirstError {
    pub(super) fn of(report: &Report) -> Option<Self> {
        let error = report.first_error()?;
        Some(Self { turn: error.turn(), in_variation: error.is_in_variation(), code: error.code() })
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
        self.code.verdict()
    }

    pub(super) fn message(self) -> ErrorAt {
        let turn = self.turn.map(|number| TurnNumber { number, in_variation: self.in_variation });
        ErrorAt { turn, code: self.code.name() }
    }
}

impl Localize for FirstError {
    fn localize(&self, language: Language) -> String {
        self.message().words(language)
    }
}
