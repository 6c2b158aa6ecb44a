//! How a command ends. There is one rule: a failure once found is never forgotten.
//!
//! A command calls [`fail`] when it finds one, before it prints anything about it. Whatever stops
//! the command later, a closed pipe above all, can then only make the exit status worse.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU8, Ordering};

use super::language::{io_reason, language, words};
use super::output::tell;
use lympold::{Error, Localize};

/// A record is not legal, or a check that was asked for failed.
const FAILED: u8 = 1;
/// Wrong usage, or an I/O error.
const TROUBLE: u8 = 2;

static WORST: AtomicU8 = AtomicU8::new(0);

/// Makes the exit status at least 1.
pub(crate) fn fail() {
    WORST.fetch_max(FAILED, Ordering::Relaxed);
}

pub(crate) fn fail_unless(is_well: bool) {
    if !is_well {
        fail();
    }
}

pub(crate) fn exit_code() -> ExitCode {
    WORST.load(Ordering::Relaxed).into()
}

pub(crate) type Status = Result<(), Abort>;

/// Why a command, or its work on one input, stops before its end.
#[derive(Debug)]
pub(crate) enum Abort {
    /// Wrong usage or an I/O error, yet to be printed. Exit status 2.
    Trouble(String),
    /// The record cannot be used, and standard error has been told why. Exit status 1.
    Explained,
    /// Nobody reads the output any more.
    ClosedPipe,
}

impl Abort {
    pub(crate) fn trouble(message: impl Display) -> Self {
        Self::Trouble(message.to_string())
    }

    /// Counts it in the exit status, and prints what is still to be said.
    pub(crate) fn report(self) {
        match self {
            Self::Explained => fail(),
            Self::ClosedPipe => {}
            Self::Trouble(message) => {
                WORST.fetch_max(TROUBLE, Ordering::Relaxed);
                tell(words!(en: "error: {message}", fr: "erreur\u{a0}: {message}"));
            }
        }
    }
}

/// For errors of standard output. Those of a file go through [`Abort::trouble`] with its name.
impl From<io::Error> for Abort {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Trouble(words!(
                en: "cannot write the output: {}",
                fr: "impossible d'écrire la sortie\u{a0}: {}",
                io_reason(&error),
            )),
        }
    }
}

/// For what the library refuses because of the arguments.
impl From<Error> for Abort {
    fn from(error: Error) -> Self {
        Self::Trouble(error.localize(language()))
    }
}
