//! Syntax errors as diagnostics.

use super::{Code, Diagnostic};
use crate::notation::messages::{Found, SyntaxHelp, SyntaxMessage};
use crate::notation::parse::{self, SyntaxError};

impl SyntaxError {
    pub(crate) fn message(self, text: &str) -> SyntaxMessage {
        match self {
            Self::Expected { found, expected } => {
                let found = match found.text(text) {
                    "" if found.start as usize == text.len() => Found::RecordEnd,
                    "" => Found::LineEnd,
                    blank if blank.starts_with(parse::is_blank) => Found::Blank,
                    token => Found::Token(token.to_owned()),
                };
                SyntaxMessage::Expected(expected, found)
            }
            Self::Unclosed { bracket, .. } => SyntaxMessage::Unclosed(bracket),
            Self::TooDeep(_) => SyntaxMessage::TooDeep,
        }
    }

    pub(crate) const fn code(self) -> Code {
        if matches!(self, Self::TooDeep(_)) { Code::Limit } else { Code::Syntax }
    }

    pub(crate) fn diagnostic(self, text: &str) -> Diagnostic {
        let (Self::Expected { found: span, .. }
        | Self::Unclosed { opening: span, .. }
        | Self::TooDeep(span)) = self;
        let error = Diagnostic::new(self.code(), span, self.message(text));
        let (before, word) = (&text[..span.start as usize], span.text(text));
        if is_sic(&text[span.start as usize..]) {
            return error.with_help(SyntaxHelp::WriteSic);
        }
        let starts_line = before.is_empty() || before.ends_with('\n');
        if starts_line && word.len() >= 3 && word.chars().all(char::is_alphabetic) {
            return error.with_help(SyntaxHelp::BraceIfProse);
        }
        error
    }
}

/// Whether `text` begins with the word `sic`, in any brackets or none.
fn is_sic(text: &str) -> bool {
    let mut words =
        text.trim_start_matches(['[', '(', ' ']).split(|next: char| !next.is_alphabetic());
    words.next().is_some_and(|word| word.eq_ignore_ascii_case("sic"))
}
