//! What a record's form means for the record.

use super::messages::EncodingMessage;
use super::saved::SavedText;
use crate::diagnostic::{Code, Diagnostic, Findings};
use crate::notation::{Source, Span};

impl Source<'_> {
    pub(crate) fn to_saved(self) -> SavedText {
        let (text, form) = (self.text.to_owned(), self.form.clone());
        SavedText { text, form, first_line: self.first_line.get() }
    }

    /// Adds an error for each line with bytes of another encoding or of none, and a warning for
    /// each other line that rests on a guess.
    pub(crate) fn report_encoding(&self, findings: &mut Findings) {
        if self.form.is_certain() {
            return;
        }
        let encoding = self.form.encoding_name();
        let mut undecodable = self.form.undecodable().peekable();
        for line in self.text.split('\n').filter(|line| !line.is_ascii()) {
            let span = Span::of(line, self.text);
            let in_line = std::iter::from_fn(|| undecodable.next_if(|&at| at < span.range().end));
            if in_line.count() > 0 || self.form.as_utf8(line).is_some() {
                findings.add_with(Code::Syntax, || {
                    Diagnostic::new(Code::Syntax, span, EncodingMessage::Undecodable(encoding))
                        .with_help(EncodingMessage::Retype)
                });
            } else if self.form.is_guessed() {
                findings.add_with(Code::Encoding, || {
                    Diagnostic::new(Code::Encoding, span, EncodingMessage::Guessed)
                        .with_help(EncodingMessage::Convert(encoding))
                });
            }
        }
    }
}
