//! A text as words, numbers and signs, with no idea yet of what they mean.

use std::hash::Hasher;

use rustc_hash::FxHasher;

use crate::notation::Span;
use crate::notation::parse::{is_dash, is_invisible_mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token {
    pub(super) span: Span,
    pub(super) kind: Kind,
    /// The same for tokens that are alike: a word in any case, any dash, any number.
    pub(super) id: Id,
    pub(super) line: u32,
    /// Whether no blank comes before it.
    pub(super) touches: bool,
}

pub(super) type Id = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    Sign,
    Number(i32),
    /// A number that counts turns or pegs.
    Count(i32),
    /// What may be a hole, half of one, or a direction.
    Atom(Value),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Number(i32),
    /// A column from 0, and the digit of its row.
    Square(u8, u8),
    Letter(u8),
    /// Which of the text's four words for directions.
    Direction(u8),
    /// It stands where an atom might, and cannot be read as one.
    Damaged,
}

pub(super) const NUMBER: Id = 0;
pub(super) const ATOM: Id = 1;
pub(super) const DASH: Id = 2;

impl Token {
    pub(super) fn text<'a>(&self, text: &'a str) -> &'a str {
        self.span.text(text)
    }

    pub(super) const fn as_atom(self, value: Value) -> Self {
        Self { kind: Kind::Atom(value), id: ATOM, ..self }
    }

    /// Some of its bytes, as a token of the same kind.
    pub(super) const fn part(self, start: usize, length: usize) -> Self {
        let at = self.span.start as usize + start;
        Self { span: Span::new(at, at + length), touches: self.touches || start > 0, ..self }
    }

    pub(super) const fn is_atom(&self) -> bool {
        matches!(self.kind, Kind::Atom(_))
    }

    pub(super) const fn number(&self) -> Option<i32> {
        match self.kind {
            Kind::Number(number) | Kind::Count(number) => Some(number),
            _ => None,
        }
    }

    /// Brackets and quotes wrap a hole, and never join two.
    pub(super) fn is_bracket(&self, text: &str) -> bool {
        self.kind == Kind::Sign && "()[]{}\"'`$“”‘’«»（）".contains(self.text(text))
    }
}

pub(super) fn lines(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.chunk_by(|a, b| a.line == b.line)
}

/// The least span that holds all of `tokens`.
pub(super) fn span_of<'a>(tokens: impl IntoIterator<Item = &'a Token>) -> Span {
    cover(tokens.into_iter().map(|token| token.span))
}

/// The least span that holds all of `spans`, which a text in columns gives in any order.
pub(super) fn cover(spans: impl IntoIterator<Item = Span>) -> Span {
    let both = |a: Span, b: Span| Span { start: a.start.min(b.start), end: a.end.max(b.end) };
    spans.into_iter().reduce(both).unwrap_or_default()
}

pub(super) fn id_of(word: &str) -> Id {
    let mut hasher = FxHasher::with_seed(1);
    word.chars().flat_map(char::to_lowercase).for_each(|letter| hasher.write_u32(letter.into()));
    hasher.finish()
}

/// The tokens of `text` from `start`, but for those within `masks`, which are in order.
pub(super) fn tokens(text: &str, start: usize, masks: &[Span]) -> Vec<Token> {
    let (mut tokens, mut masks) = (Vec::new(), masks.iter().peekable());
    let (mut at, mut line, mut touches, mut in_margin) = (start, 0, false, true);
    while let Some(first) = text[at..].chars().next() {
        if let Some(mask) = masks.next_if(|mask| mask.start as usize <= at) {
            (at, line, touches) = (at.max(mask.end as usize), line + 1, false);
            continue;
        }
        let rest = &text[at..];
        let run =
            |belongs: &dyn Fn(char) -> bool| rest.find(|next| !belongs(next)).unwrap_or(rest.len());
        let (length, kind) = match first {
            '\n' => {
                (line, touches, in_margin) = (line + 1, false, true);
                (1, None)
            }
            // The margin of quoted mail.
            _ if first.is_whitespace() || first == '>' && in_margin => {
                touches = false;
                (first.len_utf8(), None)
            }
            _ if is_invisible(first) => (first.len_utf8(), None),
            '\u{1b}' => (colour_code(rest), None),
            _ if digit(first).is_some() => {
                let length = run(&|next| digit(next).is_some());
                let digits = rest[..length].chars().filter_map(digit);
                let number = digits.fold(0, |number, digit| (number * 10 + digit).min(99_999_999));
                (length, Some(Kind::Number(number)))
            }
            _ if is_letter(first) => (run(&is_letter), Some(Kind::Word)),
            // Scripts with no blanks between their words.
            _ if first.is_alphabetic() => (first.len_utf8(), Some(Kind::Word)),
            _ => match run(&|next| next == first) {
                rule if rule >= 3 * first.len_utf8() && "-=*_#~.─".contains(first) => {
                    (rule, Some(Kind::Sign))
                }
                _ => (first.len_utf8(), Some(Kind::Sign)),
            },
        };
        if let Some(kind) = kind {
            let is_after_number =
                touches && tokens.last().is_some_and(|it: &Token| it.id == NUMBER);
            let id = match kind {
                Kind::Number(_) => NUMBER,
                _ if is_dash(first) && length == first.len_utf8() => DASH,
                // `1st` and `2nd` are labels of one kind.
                _ if is_after_number && matches!(&rest[..length], "st" | "nd" | "rd") => {
                    id_of("th")
                }
                _ => id_of(&rest[..length]),
            };
            tokens.push(Token { span: Span::new(at, at + length), kind, id, line, touches });
            (touches, in_margin) = (true, false);
        }
        at += length;
    }
    tokens
}

fn is_letter(character: char) -> bool {
    character.is_alphabetic() && character < '\u{2e80}'
        || matches!(character, '\u{300}'..='\u{36f}')
}

pub(super) fn is_invisible(character: char) -> bool {
    is_invisible_mark(character) || character == '\u{feff}'
}

/// The value of a digit: plain, Arabic, Persian, Devanagari, subscript or full-width.
fn digit(character: char) -> Option<i32> {
    let zeros = ['0', '\u{660}', '\u{6f0}', '\u{966}', '\u{2080}', '\u{ff10}'];
    zeros.iter().map(|&zero| character as i32 - zero as i32).find(|value| (0..10).contains(value))
}

/// The length of the code that sets a terminal's colour at the start of `text`, or of its escape alone.
pub(super) fn colour_code(text: &str) -> usize {
    let Some(rest) = text.strip_prefix("\u{1b}[") else { return 1 };
    let end = rest.trim_start_matches(|next: char| next.is_ascii_digit() || next == ';');
    if end.starts_with('m') { text.len() - end.len() + 1 } else { 1 }
}
