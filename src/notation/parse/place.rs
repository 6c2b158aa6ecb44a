//! The name of a point or a hole.

use super::error::{Parsed, miss};
use super::token::{after_blanks, after_word, first_byte, starts_with_sign, starts_word};
use crate::notation::characters::is_invisible_mark;
use crate::notation::{PlaceName, Waypoint};
use crate::rules::Game;
use crate::rules::solitaire::Hole;

/// The name of one or two characters that begins `input`, whatever follows, and its length.
#[inline(always)]
pub(super) fn short_name(input: &[u8], game: Game) -> Option<(PlaceName, usize)> {
    Some(match (input, game) {
        (&[tens @ b'0'..=b'9', units @ b'0'..=b'9', ..], _) => {
            (PlaceName::number(10 * (tens - b'0') + (units - b'0')), 2)
        }
        (&[digit @ b'0'..=b'9', ..], _) => (PlaceName::number(digit - b'0'), 1),
        (&[column, row @ b'1'..=b'7', ..], Game::Solitaire) if column != b'?' => {
            (PlaceName::square(Hole::new((column | 0x20).wrapping_sub(b'a'), row - b'1')?), 2)
        }
        (&[letter @ (b'a'..=b'z' | b'A'..=b'Z'), ..], Game::Solitaire) => {
            (PlaceName::letter(letter), 1)
        }
        // The manuscript's alphabet has one letter for i and j, and one for u and v.
        (&[letter @ (b'a'..=b'z' | b'A'..=b'Z' | b'&'), ..], Game::Anglicorum) => {
            let letter = letter | 0x20;
            (PlaceName::letter(letter - u8::from(matches!(letter, b'j' | b'v'))), 1)
        }
        ([b'?', ..], _) => (PlaceName::GAP, 1),
        _ => return None,
    })
}

/// The bar, or off the board.
#[inline(always)]
fn long_name(input: &str, game: Game) -> Parsed<'_, PlaceName> {
    let found = match game {
        Game::Anglicorum => {
            after_word(input, "bar").zip(Some(PlaceName::BAR)).or_else(|| other_name(input))
        }
        Game::Solitaire => None,
    };
    found.map_or_else(|| miss(input), Ok)
}

#[inline(never)]
fn other_name(input: &str) -> Option<(&str, PlaceName)> {
    let word = after_word;
    let article = word(input, "la").or_else(|| word(input, "le"));
    let noun = article.map_or(input, after_blanks);
    let bar = || word(noun, "barre").or_else(|| word(noun, "bord"));
    let off =
        || word(noun, "sorti").or_else(|| word(noun, "sortis")).or_else(|| word(noun, "sortie"));
    word(input, "off")
        .or_else(off)
        .zip(Some(PlaceName::OFF))
        .or_else(|| bar().zip(Some(PlaceName::BAR)))
}

/// A place of `game`, or a gap.
#[inline(always)]
pub(super) fn name(input: &str, game: Game) -> Parsed<'_, PlaceName> {
    match short_name(input.as_bytes(), game) {
        Some((name, length)) if !starts_word(&input[length..]) => Ok((&input[length..], name)),
        _ => long_name(input, game),
    }
}

/// The name that is all of `token`, in English.
pub(crate) fn whole_name(token: &str, game: Game) -> Option<PlaceName> {
    let is_english = token.len() <= "bar".len();
    name(token, game).ok().filter(|(rest, _)| is_english && rest.is_empty()).map(|(_, name)| name)
}

/// A place, and in Ludus Anglicorum the `*` or `x` of a hit.
#[inline(always)]
pub(super) fn stop(input: &str, game: Game) -> Parsed<'_, Waypoint> {
    if let Some((name, length)) = short_name(input.as_bytes(), game) {
        let rest = &input[length..];
        if matches!(first_byte(rest), ..b'*' | b','..=b'/') || starts_with_sign(rest) {
            return Ok((rest, Waypoint::at(name)));
        }
    }
    any_stop(input, game)
}

#[inline(always)]
fn any_stop(input: &str, game: Game) -> Parsed<'_, Waypoint> {
    let (rest, name) = match name(input, game) {
        Err(_) if game == Game::Anglicorum => return hit_with_a_letter(input),
        named => named?,
    };
    let after_hit = match rest.as_bytes() {
        _ if game == Game::Solitaire => None,
        [b'*', ..] => Some(&rest[1..]),
        [0x80..=0xff, ..] if !starts_with_sign(rest) => unusual_hit(rest),
        _ => None,
    };
    Ok((after_hit.unwrap_or(rest), Waypoint { hit: after_hit.is_some(), ..Waypoint::at(name) }))
}

#[inline(never)]
fn unusual_hit(input: &str) -> Option<&str> {
    input.trim_start_matches(is_invisible_mark).strip_prefix(['*', '×'])
}

#[inline(never)]
fn hit_with_a_letter(input: &str) -> Parsed<'_, Waypoint> {
    let found = short_name(input.as_bytes(), Game::Anglicorum).and_then(|(name, length)| {
        Some((after_word(&input[length..], "x")?, Waypoint { hit: true, ..Waypoint::at(name) }))
    });
    found.map_or_else(|| miss(input), Ok)
}
