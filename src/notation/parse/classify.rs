//! Quick questions about a line, asked before it is known what the line is.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::{char, one_of, satisfy};
use nom::combinator::{eof, recognize, verify};
use nom::sequence::preceded;

use super::comment::et_cetera;
use super::fast;
use super::head::{any_number, bare_roll, loose_roll, pass, side};
use super::step::leg;
use super::token::{blanks, tag_name};
use crate::message::Language;
use crate::notation::TagName;
use crate::notation::characters::{is_blank, is_in_word, is_quote};
use crate::rules::Game;

/// The language of the `Game` tag that a line opens, if it opens one. Its leading blanks are gone.
#[inline(always)]
pub(crate) fn game_line(line: &str) -> Option<Language> {
    match line.as_bytes() {
        [b'[', b'G', b'a', b'm', b'e', b' ', ..] => Some(Language::English),
        [b'[', b'A'..=b'F' | b'H' | b'I' | b'K'..=b'Z', ..] => None,
        [b'[', ..] => {
            let name = first_tag_name(line)?;
            let language =
                if TagName::is_french(name) { Language::French } else { Language::English };
            (TagName::named(name) == Some(TagName::Game)).then_some(language)
        }
        _ => None,
    }
}

pub(crate) fn is_game_line(line: &str) -> bool {
    game_line(line).is_some()
}

fn first_tag_name(line: &str) -> Option<&str> {
    preceded((char('['), blanks), tag_name).parse(line).ok().map(|(_, name)| name)
}

/// Whether a line, with its leading blanks gone, is prose: it has a word of three letters or more,
/// and nothing that may be a move, a tag or a comment.
#[inline(always)]
pub(crate) fn is_title(line: &str) -> bool {
    !fast::starts_with_turn(line) && is_prose(line)
}

fn is_prose(line: &str) -> bool {
    !starts_with_step(line)
        && has_word(line)
        && !starts_like_play(line)
        && places_named(line) < PLACES_IN_A_MOVE
        && !has_notation(line)
}

/// Whether a remark could be a damaged step or turn.
pub(super) fn may_hold_a_move(words: &str) -> bool {
    // Without digits and commas, only a lone letter can name a place.
    let is_plain =
        |word: &[u8]| matches!(word, b"a" | [_, _, ..]) && word.iter().all(u8::is_ascii_alphabetic);
    let is_plain = words.as_bytes().split(|&byte| byte == b' ').all(is_plain);
    !has_word(words) || !is_plain && places_named(words) >= PLACES_IN_A_MOVE
}

fn starts_with_step(line: &str) -> bool {
    any_number(line).is_ok_and(|(rest, _)| leg(rest, Game::Solitaire).is_ok())
}

/// Whether `text` begins as a turn of either game does.
pub(super) fn starts_with_turn(text: &str) -> bool {
    matches!(any_number(text), Ok((_, Some(_))))
        || starts_with_step(text)
        || game_of_first_turn(text) == Game::Anglicorum
}

fn has_word(line: &str) -> bool {
    let mut letters = 0;
    line.chars().any(|character| {
        letters = if character.is_alphabetic() { letters + 1 } else { 0 };
        letters == 3
    })
}

fn starts_like_play(line: &str) -> bool {
    let named_side = (side, blanks, alt((eof, pass, recognize(one_of("0123456789?:")))));
    let closing = (alt((pass, et_cetera)), take_while(|next: char| !next.is_alphanumeric()), eof);
    let start = alt((
        recognize(named_side),
        recognize(loose_roll),
        recognize(bare_roll),
        recognize(closing),
    ));
    line.starts_with(['#', '['])
        || line.starts_with("//")
        || (any_number, start).parse(line).is_ok()
}

/// Where a move starts, and where it goes.
pub(super) const PLACES_IN_A_MOVE: usize = 2;

const DIRECTIONS: [&str; 16] = [
    "up", "down", "left", "right", "north", "south", "east", "west", "haut", "bas", "gauche",
    "droite", "nord", "sud", "ouest", "est",
];

/// How many places a line of prose may name, as in `e1 jumps to c1`, `(3,2) to (3,4)` or `5 down`.
pub(super) fn places_named(line: &str) -> usize {
    let is_in_word = |next: char| is_in_word(next) || matches!(next, '\'' | '’' | '.');
    let words = || line.split(|next| !is_in_word(next));
    let places_in = |word: &str| match word.trim_end_matches('.').as_bytes() {
        // Words of one letter, and initials.
        b"a" | b"A" | b"I" | b"y" => 0,
        [b'A'..=b'Z'] if word.ends_with('.') => 0,
        [letter] if letter.is_ascii_alphabetic() => 1,
        [b'1'..=b'6', b'1'..=b'6', b'1'..=b'6'] => PLACES_IN_A_MOVE, // A roll.
        _ => {
            let numbers = word.split(|next: char| !next.is_ascii_digit());
            numbers.filter(|digits| matches!(digits.len(), 1 | 2)).count()
        }
    };
    // `ex,lj,ck` is a list of jumps between lettered holes.
    let is_pair =
        |item: &&str| item.len() == 2 && item.bytes().all(|byte| byte.is_ascii_alphabetic());
    let pairs = line.split([',', ';']).map(str::trim).filter(is_pair).count();
    let places = pairs + words().map(places_in).sum::<usize>();
    // A direction says where only at the end: `est` is mostly a verb.
    let last = words().rfind(|word| !word.is_empty()).unwrap_or_default().trim_end_matches('.');
    let has_direction = DIRECTIONS.iter().any(|direction| direction.eq_ignore_ascii_case(last));
    places + usize::from(places > 0 && has_direction)
}

fn has_notation(line: &str) -> bool {
    let mut after_word = false;
    line.char_indices().any(|(at, character)| {
        let rest = &line[at..];
        let in_word = std::mem::replace(&mut after_word, character.is_alphanumeric());
        let opens_tag =
            || (char('['), blanks, tag_name, blanks, satisfy(is_quote)).parse(rest).is_ok();
        let closes_tag = || (satisfy(is_quote), blanks, char(']')).parse(rest).is_ok();
        let is_step =
            || [Game::Anglicorum, Game::Solitaire].iter().any(|&game| leg(rest, game).is_ok());
        matches!(character, '{' | '}') || opens_tag() || closes_tag() || !in_word && is_step()
    })
}

/// Only a turn of Ludus Anglicorum has a side or a roll.
pub(crate) fn game_of_first_turn(turns: &str) -> Game {
    let gap = || take_while(|next| is_blank(next) || matches!(next, '\n' | '('));
    // No peg goes from hole to hole of one digit each, three times, so `6-6-5 1-12` is a turn.
    let three_dice = verify(bare_roll, |dice| {
        matches!(dice.roll.pips(), [1..=6, 1..=6, 1..=6])
            || dice.roll.pips().len() == 3 && dice.separator.is_none()
    });
    let head = alt((recognize(side), recognize(loose_roll), recognize(three_dice)));
    match (gap(), any_number, gap(), head).parse(turns) {
        Ok(_) => Game::Anglicorum,
        Err(_) => Game::Solitaire,
    }
}
