//! Why a written turn is not played.

use crate::rules::anglicorum::Breach;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Refusal {
    Illegible,
    Breach(Breach),
}

impl<T: Into<Breach>> From<T> for Refusal {
    fn from(breach: T) -> Self {
        Self::Breach(breach.into())
    }
}
