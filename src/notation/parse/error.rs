//! What the parsers say when the text does not fit.

use nom::error::{ErrorKind, ParseError};
use nom::{IResult, Parser};

use crate::notation::Span;

pub(super) type Parsed<'a, T> = IResult<&'a str, T, Miss<'a>>;

/// A parser's failure: where, and what should have stood there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Miss<'a> {
    at: &'a str,
    expected: &'static str,
}

impl<'a> ParseError<&'a str> for Miss<'a> {
    fn from_error_kind(at: &'a str, _: ErrorKind) -> Self {
        Self { at, expected: "something else" }
    }

    fn append(_: &'a str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

/// A failure that no other reading of the text can mend.
pub(super) fn refuse<'a>(at: &'a str, expected: &'static str) -> nom::Err<Miss<'a>> {
    nom::Err::Failure(Miss { at, expected })
}

/// Commits to `parser`: if it fails, the text is wrong, and `expected` says what was due.
pub(super) fn expect<'a, T>(
    expected: &'static str,
    mut parser: impl Parser<&'a str, Output = T, Error = Miss<'a>>,
) -> impl Parser<&'a str, Output = T, Error = Miss<'a>> {
    move |input: &'a str| match parser.parse(input) {
        Err(nom::Err::Error(_)) => Err(refuse(input, expected)),
        other => other,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SyntaxError {
    /// The span is the token that was found instead, and is empty at the end of a line.
    Expected {
        found: Span,
        expected: &'static str,
    },
    /// The span is the bracket that opens a comment, a variation or a group.
    Unclosed {
        opening: Span,
        what: &'static str,
        closer: char,
    },
    TooDeep(Span),
}

impl SyntaxError {
    pub(super) fn new(failure: nom::Err<Miss<'_>>, text: &str) -> Self {
        let (at, expected) = match failure {
            nom::Err::Error(miss) | nom::Err::Failure(miss) => (miss.at, miss.expected),
            nom::Err::Incomplete(_) => (&text[text.len()..], "more text"),
        };
        let word = at.find(|character: char| !character.is_alphanumeric()).unwrap_or(at.len());
        let symbol = at.chars().next().filter(|&first| first != '\n').map_or(0, char::len_utf8);
        let found = Span::of(&at[..word.max(symbol)], text);
        if expected == UNCLOSED_COMMENT {
            return Self::Unclosed { opening: found, what: "comment", closer: '}' };
        }
        Self::Expected { found, expected }
    }
}

/// Expected of a `{` whose comment runs to the end of the record.
pub(super) const UNCLOSED_COMMENT: &str = "`}`";
