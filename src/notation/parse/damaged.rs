//! Tells a position with slips in it from a note that has numbers in it, such as `Rouen, 9 h`.
//!
//! Any one word of a position may stand in a note, so only words that follow each other as they do
//! in a position count.

use super::step::bar_or_off;
use crate::notation::characters::{is_dash, is_space};
use crate::notation::folded;

/// What a word would be in a position.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Side,
    All,
    But,
    /// `13(2)`
    Pile,
    /// `d4` or `b4-f4`
    Square,
    /// `13` or `13-17`, or the bar or off.
    Number,
    Letter,
    Other,
    End,
}

/// Whether `text`, which is no position, has a piece that only a position has.
pub(crate) fn is_damaged_position(text: &str) -> bool {
    use Part::{All, But, End, Letter, Number, Pile, Side, Square};
    let words = text.split(|next| is_space(next) || matches!(next, ',' | ';'));
    let words = words.filter(|word| word.contains(char::is_alphanumeric));
    let parts: Vec<_> = words.map(part).chain([End]).collect();
    let opens_as_one = matches!(
        parts[..],
        [All, But, Square | Number | Letter | End, ..]
            | [All | But, Square, ..]
            | [All, _, Square, End]
            | [_, But, Square | Number | Letter, End]
            | [But, Number | Letter, End]
            | [Square, End]
    );
    // The slip may be in the blank before the hole: `tout saufd4`.
    let plain: String = folded(text.trim()).collect();
    let runs_into_a_place = ["all but", "tout sauf"]
        .iter()
        .any(|words| plain.strip_prefix(words).is_some_and(|rest| rest.len() <= " d44".len()));
    opens_as_one
        || runs_into_a_place
        || (0..parts.len()).any(|at| {
            matches!(
                parts[at..],
                [Pile, ..]
                    | [Side, Number, Side | Number | End, ..]
                    | [Side, Letter, Side | Letter, ..]
                    | [Square, Square, ..]
                    | [Number, Number, Number, ..]
                    | [Letter, Letter, Letter, ..]
            )
        })
}

/// A side, `tout sauf` and a square may each have one sign wrong.
fn part(written: &str) -> Part {
    let word: String = folded(written.trim_end_matches([':', '.'])).take(32).collect();
    let is_nearly = |words: &[&str]| words.iter().any(|it| strsim::osa_distance(&word, it) <= 1);
    let is_each = |is_place: fn(&str) -> bool| word.splitn(2, is_dash).all(is_place);
    match word.split_once('(') {
        Some((place, count)) if !place.is_empty() && is_count(count) => Part::Pile,
        _ if is_each(is_nearly_a_square) => Part::Square,
        _ if is_each(is_number) || matches!(bar_or_off(&word), Ok(("", _))) => Part::Number,
        _ if matches!(written.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z' | b'&']) => Part::Letter,
        _ if is_nearly(&["red", "white", "rouge", "blanc"]) => Part::Side,
        _ if is_nearly(&["all", "tout", "tous", "toutes"]) => Part::All,
        _ if is_nearly(&["but", "sauf", "all but", "tout sauf"]) => Part::But,
        _ => Part::Other,
    }
}

fn is_number(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'])
}

/// Whether `text`, which follows a `(`, is a number of men with or without its `)`, or is cut short.
fn is_count(text: &str) -> bool {
    text.is_empty() || is_number(text.split(')').next().unwrap_or(text))
}

/// The slip may also be in the blank between two squares: `d3e3`.
fn is_nearly_a_square(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'a'..=b'z', b'0'..=b'9']
            | [b'1'..=b'7', b'a'..=b'g']
            | [b'a'..=b'g', b'1'..=b'7', _]
            | [b'a'..=b'g', _, b'1'..=b'7']
            | [_, b'a'..=b'g', b'1'..=b'7']
            | [b'a'..=b'g', b'1'..=b'7', b'a'..=b'g', b'1'..=b'7']
            | [b'a'..=b'g', b'1'..=b'7', _, b'a'..=b'g', b'1'..=b'7']
    )
}
