//! What `show` says of a document that falls short.

use crate::support::{Abort, language, tell, words};
use lympold::Localize;
use lympold::diagram::{DocumentError, Format, MissingCharacters};

pub(super) fn warn_of(missing: &MissingCharacters) {
    if !missing.is_empty() {
        tell(
            words!(en: "warning: {}", fr: "avertissement\u{a0}: {}", missing.localize(language())),
        );
    }
}

pub(super) fn failure(error: DocumentError, format: Format) -> Abort {
    match error {
        DocumentError::Io(error) => error.into(),
        DocumentError::Refused(error) => error.into(),
        DocumentError::TooLarge(error) if format == Format::Png => Abort::trouble(words!(
            en: "{}; draw it as PDF, or in several files with -o fig-%d.png",
            fr: "{}\u{a0}; dessinez-le en PDF, ou en plusieurs fichiers avec -o fig-%d.png",
            error.localize(language()),
        )),
        DocumentError::TooLarge(error) => Abort::trouble(words!(
            en: "{}; draw it as text, or in several files with -o fig-%d.svg",
            fr: "{}\u{a0}; dessinez-le en texte, ou en plusieurs fichiers avec -o fig-%d.svg",
            error.localize(language()),
        )),
        error => Abort::trouble(error),
    }
}
