//! Prints a record that `repair`, `analyse` or `solve` has changed.

use std::io;

use super::language::asked;
use super::{Chosen, Output, language, tell, words};
use lympold::{Code, Language, Record};

impl Chosen {
    /// The language of comments that are written into it: that of `--lang`, or else French if the
    /// record or the locale is.
    pub(crate) fn comment_language(&self) -> Language {
        let own = || Some(self.record.language()).filter(|&own| own != Language::English);
        asked().or_else(own).unwrap_or_else(language)
    }

    /// Says so if the record is an import, and had to be put into the notation to become `revised`.
    pub(crate) fn tell_if_converted(&self, revised: &Record) {
        let is_import =
            || self.record.check().diagnostics().iter().any(|found| found.code() == Code::Imported);
        if revised.text() != self.record.text() && is_import() {
            tell(words!(
                en: "{}:{}: note: an import cannot be annotated as it is, so it was put into the notation",
                fr: "{}:{}: note\u{a0}: un texte importé ne s'annote pas tel quel\u{a0}; il a donc été mis en notation",
                self.file,
                self.record.first_line(),
            ));
        }
    }

    /// Says so if the record cannot be printed in its own encoding.
    pub(crate) fn tell_if_recoded(&self) {
        if let Some(guess) = self.record.saved().guess() {
            tell(words!(
                en: "{}: note: its encoding was guessed to be {}, and it is printed as UTF-8",
                fr: "{}: note\u{a0}: son encodage semble être {}, et il est recopié en UTF-8",
                self.file,
                guess.encoding,
            ));
        }
    }

    /// Prints `revised` as a file of its own, saved as the record was.
    pub(crate) fn print_revised(&self, revised: &Record, output: &mut Output) -> io::Result<()> {
        self.tell_if_converted(revised);
        self.tell_if_recoded();
        output.saved_text(&revised.saved().as_a_file())?;
        output.end_on_a_line(revised.text())
    }
}
