//! What a property is given, and how it fails.

use crate::fuzz::coverage::Coverage;
use crate::fuzz::question::Question;
use crate::fuzz::random::Rng;
use crate::rules::anglicorum::{Position, Reading, Roll, Side};

/// What a property is checked on.
pub(super) struct Case<'a> {
    pub(super) question: Question,
    /// For the property's own choices, such as how to write a play.
    pub(super) rng: Rng,
    pub(super) coverage: &'a mut Coverage,
}

impl Case<'_> {
    pub(super) fn turn(&self) -> Result<(Position, Side, Roll, Reading), Violation> {
        match self.question {
            Question::Anglicorum { position, side, roll, reading } => {
                Ok((position, side, roll, reading))
            }
            Question::Solitaire { .. } => Err("this is no question of Ludus Anglicorum".into()),
        }
    }
}

/// How a property failed.
#[derive(Clone, Debug)]
pub(super) struct Violation {
    pub(super) reason: String,
    /// The text that shows it, if the question alone does not.
    pub(super) text: Option<String>,
}

/// Fails the property with this reason unless the condition holds.
macro_rules! require {
    ($condition:expr, record = $text:expr, $($reason:tt)+) => {
        if !$condition {
            let text = Some($text.to_owned());
            return Err($crate::fuzz::properties::case::Violation { reason: format!($($reason)+), text });
        }
    };
    ($condition:expr, $($reason:tt)+) => {
        if !$condition {
            return Err(format!($($reason)+).into());
        }
    };
}
pub(super) use require;

impl<Reason: std::fmt::Display> From<Reason> for Violation {
    fn from(reason: Reason) -> Self {
        Self { reason: reason.to_string(), text: None }
    }
}
