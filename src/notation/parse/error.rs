//! What the parsers say when the text does not fit.

use std::hint::cold_path;

use nom::error::{ErrorKind, ParseError};
use nom::{IResult, Parser};

use crate::notation::Span;
use crate::notation::messages::{Bracket, Expected};

/// A parser either *misses*, so that another may be tried, or *refuses* the text for good.
pub(super) type Parsed<'a, T> = IResult<&'a str, T, ParseFailure<'a>>;

/// A parser's failure: where, and what should have stood there.
#[derive(Clone, Copy, Debug)]
pub(super) struct ParseFailure<'a> {
    at: &'a str,
    expected: Expected,
}

impl<'a> ParseFailure<'a> {
    #[inline]
    pub(super) const fn at(at: &'a str) -> Self {
        Self { at, expected: Expected::SomethingElse }
    }
}

impl<'a> ParseError<&'a str> for ParseFailure<'a> {
    #[inline]
    fn from_error_kind(at: &'a str, _: ErrorKind) -> Self {
        Self::at(at)
    }

    #[inline]
    fn append(_: &'a str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

/// The text here is something else.
#[inline]
pub(super) fn miss<T>(at: &str) -> Parsed<'_, T> {
    Err(nom::Err::Error(ParseFailure::at(at)))
}

/// The text here is wrong, whichever way it is read.
#[inline(always)]
pub(super) fn refuse<'a>(at: &'a str, expected: Expected) -> nom::Err<ParseFailure<'a>> {
    cold_path();
    nom::Err::Failure(ParseFailure { at, expected })
}

/// Commits to `parser`: if it misses, the text is wrong, and `expected` says what was due.
#[inline]
pub(super) fn expect<'a, T>(
    expected: Expected,
    mut parser: impl Parser<&'a str, Output = T, Error = ParseFailure<'a>>,
) -> impl Parser<&'a str, Output = T, Error = ParseFailure<'a>> {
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
        expected: Expected,
    },
    /// The span is the bracket that opens a comment, a variation or a group.
    Unclosed {
        opening: Span,
        bracket: Bracket,
    },
    TooDeep(Span),
}

impl SyntaxError {
    #[cold]
    pub(super) fn new(failure: nom::Err<ParseFailure<'_>>, text: &str) -> Self {
        let (at, expected) = match failure {
            nom::Err::Error(miss) | nom::Err::Failure(miss) => (miss.at, miss.expected),
            nom::Err::Incomplete(_) => (&text[text.len()..], Expected::SomethingElse),
        };
        let word = at.find(|character: char| !character.is_alphanumeric()).unwrap_or(at.len());
        let symbol = at.chars().next().filter(|&first| first != '\n').map_or(0, char::len_utf8);
        let found = Span::of(&at[..word.max(symbol)], text);
        match expected {
            Expected::CommentEnd => Self::Unclosed { opening: found, bracket: Bracket::Comment },
            Expected::NoDeeperVariation => Self::TooDeep(found),
            _ => Self::Expected { found, expected },
        }
    }
}
