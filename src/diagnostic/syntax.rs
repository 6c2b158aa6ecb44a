//! Syntax errors in words.

use super::{Code, Diagnostic, quoted};
use crate::notation::parse::{self, DEEPEST_VARIATION, SyntaxError};

impl Diagnostic {
    pub(crate) fn of_syntax(error: SyntaxError, text: &str) -> Self {
        match error {
            SyntaxError::Expected { found, expected } => {
                let instead = match found.text(text) {
                    "" if found.start as usize == text.len() => "nothing more".to_owned(),
                    "" => "the end of the line".to_owned(),
                    blank if blank.starts_with(parse::is_blank) => "a blank".to_owned(),
                    token => quoted(token),
                };
                let error =
                    Self::new(Code::Syntax, found, format!("expected {expected}, found {instead}"));
                let word = found.text(text);
                let starts_line = text[..found.start as usize]
                    .chars()
                    .next_back()
                    .is_none_or(|before| before == '\n');
                if word.len() < 3 || !word.chars().all(char::is_alphabetic) || !starts_line {
                    return error;
                }
                error.with_help("if this line is a title or a remark, put it between `{` and `}`")
            }
            SyntaxError::Unclosed { opening, what, closer } => {
                let message = format!(
                    "expected `{closer}` to close this {what}, found the end of the record"
                );
                Self::new(Code::Syntax, opening, message)
            }
            SyntaxError::TooDeep(opening) => {
                let message = format!("variations are nested more than {DEEPEST_VARIATION} deep");
                Self::new(Code::Limit, opening, message)
            }
        }
    }
}
