//! Quick questions about a line, asked before it is known what the line is.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::{char, one_of, satisfy};
use nom::combinator::{eof, opt, recognize};
use nom::sequence::preceded;

use super::fast;
use super::head::{any_number, loose_roll, pass, side};
use super::step::leg;
use super::token::{blanks, et_cetera, is_blank, is_quote, tag_name};
use crate::notation::TagName;
use crate::rules::Game;

/// Whether a line, with its leading blanks gone, opens a `Game` tag.
#[inline(always)]
pub(crate) fn is_game_line(line: &str) -> bool {
    match line.as_bytes() {
        [b'[', b'G', b'a', b'm', b'e', b' ', ..] => true,
        [_, b'A'..=b'F' | b'H'..=b'Z', ..] => false,
        _ => first_tag_name(line).is_some_and(|name| name.eq_ignore_ascii_case("game")),
    }
}

/// Whether a line, with its leading blanks gone, is meant as a tag, however damaged. A list or a
/// log also starts with `[`: `[1, 3] -> [3, 3]`, `["d2", "d4"]`, `[INFO] ...`, `[Move 1] d2-d4`.
#[inline(always)]
pub(crate) fn is_tag_line(line: &str) -> bool {
    line.starts_with("[Game ") || line.starts_with('[') && is_meant_as_tag(&line[1..])
}

fn is_meant_as_tag(line: &str) -> bool {
    let Ok((rest, (_, name, _))) = (blanks, opt(tag_name), blanks).parse(line) else {
        return false;
    };
    if name.is_some() && rest.starts_with(is_quote) {
        return true;
    }
    let line = rest.split('\n').next().unwrap_or_default();
    let (inside, after) = line.split_once(']').unwrap_or((line, ""));
    let is_alone = after.trim_matches(is_blank).is_empty();
    let is_word = |word: &str| {
        let mut letters: Vec<_> = word.chars().take(32).filter(|it| it.is_alphabetic()).collect();
        letters.sort_unstable();
        letters.dedup();
        letters.len() >= 3
    };
    let is_a_list = inside.starts_with([',', '(']) || inside.contains('[');
    match name {
        None => {
            let value = inside.trim_end_matches(is_blank).strip_prefix(is_quote);
            let value = value.and_then(|value| value.strip_suffix(is_quote));
            is_alone && value.is_some_and(|value| is_word(value) && !value.contains(is_quote))
        }
        Some(name) => match TagName::named(name).or_else(|| TagName::in_french(name)) {
            Some(TagName::Game) => true,
            Some(_) => is_alone || !inside.is_empty(),
            None if inside.ends_with(is_quote) => !is_a_list,
            // With no quote, only a name and words that count nothing.
            None => {
                let has_no_digit = |text: &str| !text.contains(|it: char| it.is_ascii_digit());
                let is_cut_short = line.is_empty() && name.len() > 1;
                (is_word(name) || is_cut_short)
                    && (is_alone || after.trim_start_matches(is_blank).starts_with('['))
                    && (is_alone || !inside.is_empty())
                    && !is_a_list
                    && has_no_digit(name)
                    && (has_no_digit(inside) || PGN_TAGS.contains(&name))
            }
        },
    }
}

/// Those of chess records, which people add from habit.
const PGN_TAGS: [&str; 4] = ["Event", "Site", "Round", "Annotator"];

fn first_tag_name(line: &str) -> Option<&str> {
    preceded((char('['), blanks), tag_name).parse(line).ok().map(|(_, name)| name)
}

/// Whether a line, with its leading blanks gone, is prose: it has a word of three letters or more,
/// and nothing that may be a move, a tag or a comment.
#[inline(always)]
pub(crate) fn is_title(line: &str) -> bool {
    !fast::starts_with_turn(line)
        && has_word(line)
        && !starts_like_play(line)
        && places_named(line) < PLACES_IN_A_MOVE
        && !has_notation(line)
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
    let start = alt((recognize(named_side), recognize(loose_roll), recognize(closing)));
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
    let is_in_word = |next: char| next.is_alphanumeric() || matches!(next, '\'' | '’' | '.');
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
    let head = alt((recognize(side), recognize(loose_roll)));
    match (gap(), any_number, gap(), head).parse(turns) {
        Ok(_) => Game::Anglicorum,
        Err(_) => Game::Solitaire,
    }
}
