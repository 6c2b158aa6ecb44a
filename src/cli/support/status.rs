//! How a command ends.

use std::fmt::Display;
use std::io;

pub(crate) type Status = Result<Exit, Failure>;

/// The exit status. Of several, the greatest stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    #[default]
    Success = 0,
    /// A record is not legal, or a check that was asked for failed.
    Failed = 1,
    /// Wrong usage, or an I/O error.
    Trouble = 2,
}

impl Exit {
    pub(crate) const fn success_if(is_well: bool) -> Self {
        if is_well { Self::Success } else { Self::Failed }
    }
}

/// Why a command stops before its end.
#[derive(Debug)]
pub(crate) enum Failure {
    /// Wrong usage or an I/O error, yet to be printed. Exit status 2.
    Trouble(String),
    /// The record cannot be used, and standard error has been told why. Exit status 1.
    Explained,
    /// Nobody reads the output any more.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn trouble(message: impl Display) -> Self {
        Self::Trouble(message.to_string())
    }

    /// Prints what is still to be said, and gives the exit status.
    pub(crate) fn report(self) -> Exit {
        match self {
            Self::Explained => Exit::Failed,
            Self::ClosedPipe => Exit::Success,
            Self::Trouble(message) => {
                super::tell(format_args!("error: {message}"));
                Exit::Trouble
            }
        }
    }
}

/// For errors of standard output. Those of a file go through [`Failure::trouble`] with its name.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::trouble(format_args!("cannot write the output: {error}")),
        }
    }
}
