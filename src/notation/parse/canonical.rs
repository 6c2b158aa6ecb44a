//! Reads canonical tags and turns, and no others, for the accelerator in `replay/accelerator.rs`.
//! What stands between two turns is left to the grammar.
//!
//! It keeps no node for a turn and never explains a failure. A property holds it to the grammar.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use super::step::short_name;
use super::token::after_space;
use super::turns::gap_after_turn;
use crate::notation::{Body, PlaceName, TagName, Waypoint, WrittenRoll, WrittenTurn};
use crate::rules::Game;
use crate::rules::anglicorum::Side;

/// There is room for all but the longest chains, which are left to the grammar.
type Stops = ArrayVec<Waypoint, 16>;

/// The lines of `text` that are likely to be its tags, and the text below them.
#[inline]
pub(crate) fn split_tags(text: &str) -> Option<(&str, &str)> {
    const FARTHEST: usize = 1024;
    let bytes = text.as_bytes();
    let end = memchr::memrchr(b']', bytes.get(..FARTHEST).unwrap_or(bytes))? + "]\n".len();
    let (tags, rest) = text.split_at_checked(end)?;
    (tags.starts_with("[Game ") && tags.ends_with('\n')).then(|| (tags, after_space(rest)))
}

/// The lines of `tags` but for those of free text, in `kept`. Gives up unless each line is a
/// canonical tag with no escapes, or if a tag of free text is given twice.
pub(crate) fn without_free_text<'a>(mut tags: &str, kept: &'a mut String) -> Option<&'a str> {
    kept.clear();
    let mut seen = 0_u32;
    while let Some(inside) = tags.strip_prefix('[') {
        let (name, rest) = inside.split_at(inside.bytes().position(|next| next == b' ')?);
        let value = rest.strip_prefix(" \"")?;
        let end = memchr::memchr3(b'"', b'\\', b'\n', value.as_bytes())?;
        let rest = value[end..].strip_prefix("\"]\n")?;
        match TagName::named(name).filter(|tag| tag.is_free_text()) {
            Some(tag) if seen >> tag as u8 & 1 == 1 => return None,
            Some(tag) => seen |= 1 << tag as u8,
            None => kept.push_str(&tags[..tags.len() - rest.len()]),
        }
        tags = rest;
    }
    tags.is_empty().then_some(kept)
}

/// Shows `play` each turn of `text`, and adds each comment to `body`. `play` is also told how many
/// of those stand above the turn. Returns how many turns there are, if all the text is canonical
/// turns that are numbered from 1, and `play` accepts each.
#[inline(always)]
pub(crate) fn each_turn(
    text: &str,
    game: Game,
    body: &mut Body,
    mut play: impl FnMut(WrittenTurn<'_>, usize) -> bool,
) -> Option<usize> {
    let (mut input, mut count, mut stops) = (text.as_bytes(), 0, Stops::new());
    while let Some((turn, number)) = number(input) {
        count += 1;
        if number != count {
            return None;
        } else if game == Game::Solitaire
            && let Some((next, from, to)) = jump_line(turn)
        {
            // The commonest turn of all stays in registers if it is played apart.
            let jump = [Waypoint::at(from), Waypoint { times: 1, ..Waypoint::at(to) }];
            let (side, roll) = (None, WrittenRoll::default());
            if !play(WrittenTurn { side, roll, stops: &jump, is_sic: false }, body.nodes.len()) {
                return None;
            }
            input = next;
            continue;
        }
        stops.clear();
        let (rest, side, roll) = if game == Game::Anglicorum {
            let (steps, side, roll) = head(turn)?;
            (steps_or_pass(steps, &mut stops)?, Some(side), roll)
        } else {
            let rest = chain(text.get(text.len() - turn.len()..)?, &mut stops)?;
            (rest.as_bytes(), None, WrittenRoll::default())
        };
        let turn = WrittenTurn { side, roll, stops: &stops, is_sic: false };
        input = match rest {
            _ if !play(turn, body.nodes.len()) => return None,
            [b'\n', next @ ..] => next,
            _ => gap_after_turn(text, text.len() - rest.len(), game, body)?.as_bytes(),
        };
    }
    input.iter().all(|&byte| byte == b'\n').then_some(count)
}

/// `12. `, up to 999.
#[inline(always)]
fn number(input: &[u8]) -> Option<(&[u8], usize)> {
    let digit = |byte: u8| {
        Some(usize::from(byte).wrapping_sub(usize::from(b'0'))).filter(|&digit| digit < 10)
    };
    match *input {
        [tens, units, b'.', b' ', ref rest @ ..] => Some((rest, 10 * digit(tens)? + digit(units)?)),
        [units, b'.', b' ', ref rest @ ..] => Some((rest, digit(units)?)),
        [hundreds, tens, units, b'.', b' ', ref rest @ ..] => {
            Some((rest, 100 * digit(hundreds)? + 10 * digit(tens)? + digit(units)?))
        }
        _ => None,
    }
}

/// The first eight bytes of `input`, from the low end, with zeros for any that it lacks.
#[inline(always)]
fn window(input: &[u8]) -> u64 {
    match input.first_chunk() {
        Some(window) => u64::from_le_bytes(*window),
        None => input.iter().rfold(0, |window, &byte| window << 8 | u64::from(byte)),
    }
}

/// `f4-d4` and the line end, with all its bytes judged at once.
#[inline(always)]
fn jump_line(input: &[u8]) -> Option<(&[u8], PlaceName, PlaceName)> {
    const LEAST: u64 = u64::from_le_bytes(*b"a1-a1\n\0\0");
    // A byte is 6 at most if neither it nor the next number has a bit beyond those of 7.
    const ONES: u64 = u64::from_le_bytes([1, 1, 0, 1, 1, 0, 0, 0]);
    const BEYOND: u64 = u64::from_le_bytes([!7, !7, !0, !7, !7, !0, 0, 0]);
    let excess = window(input).wrapping_sub(LEAST);
    if (excess | excess.wrapping_add(ONES)) & BEYOND != 0 {
        return None;
    }
    // Each row moves down beside its column, which makes the index of a square.
    let [from, _, _, to, ..] = (excess | excess >> 5).to_le_bytes();
    let rest = input.get("f4-d4\n".len()..)?;
    Some((rest, PlaceName::square_of_index(from), PlaceName::square_of_index(to)))
}

/// `f4-d4-d6`, in any system of names.
#[inline(always)]
fn chain<'a>(mut input: &'a str, stops: &mut Stops) -> Option<&'a str> {
    loop {
        let (rest, name) = short_name(input, Game::Solitaire).ok()?;
        let landing = rest.strip_prefix('-');
        stops
            .try_push(Waypoint { times: u8::from(landing.is_none()), ..Waypoint::at(name) })
            .ok()?;
        match landing {
            Some(landing) => input = landing,
            None => return (stops.len() > 1).then_some(rest),
        }
    }
}

/// `Red   665: `
#[inline(always)]
fn head(input: &[u8]) -> Option<(&[u8], Side, WrittenRoll)> {
    let (side, rest) = match input.split_first_chunk()? {
        (b"Red   ", rest) => (Side::Red, rest),
        (b"White ", rest) => (Side::White, rest),
        _ => return None,
    };
    let (digits, rest) = rest.split_first_chunk()?;
    match digits.map(|digit: u8| digit.wrapping_sub(b'0')) {
        pips @ [0..10, 0..10, 0..10] => {
            Some((rest.strip_prefix(b": ")?, side, WrittenRoll::three(pips)))
        }
        _ => None,
    }
}

/// `bar/2 13/19*/24`, or `pass`.
#[inline(always)]
fn steps_or_pass<'a>(mut input: &'a [u8], stops: &mut Stops) -> Option<&'a [u8]> {
    if let Some(rest) = input.strip_prefix(b"pass") {
        return Some(rest);
    }
    let mut starts_step = true;
    loop {
        // All of a stop lies within eight bytes. Shifting them along in a register, with no branch on
        // lengths that are as good as random, is what makes this quick.
        let (name, length, window) = point(window(input))?;
        let hit = window as u8 == b'*';
        let window = select_unpredictable(hit, window >> 8, window);
        let (times, count_length, follower) =
            match (TIMES[usize::from(window as u8)], window.to_le_bytes()) {
                (times @ 0..=1, _) => (times, 0, window),
                (_, [b'(', times @ (b'2' | b'3'), b')', b' ' | b'\n' | b'!' | b'?', ..]) => {
                    (times - b'0', "(2)".len(), window >> 24)
                }
                _ => return None,
            };
        if starts_step & (times > 0) {
            return None;
        }
        stops.try_push(Waypoint { name, hit, over: false, times }).ok()?;
        let length = length + usize::from(hit) + count_length;
        if is_after_last_step(follower) {
            return input.get(length..);
        }
        (input, starts_step) = (input.get(length + 1..)?, times > 0);
    }
}

/// Whether the `window` after a stop begins with the line's end, a glyph, or a blank and a comment.
#[inline(always)]
const fn is_after_last_step(window: u64) -> bool {
    matches!(window.to_le_bytes(), [b'\n' | b'!' | b'?', ..] | [b' ', b'{' | b';' | b'#', ..])
}

/// The [`Waypoint::times`] that the byte after a stop implies. A `match` would be mispredicted.
const TIMES: [u8; 256] = {
    let mut times = [u8::MAX; 256];
    (times[b'/' as usize], times[b' ' as usize], times[b'\n' as usize]) = (0, 1, 1);
    (times[b'!' as usize], times[b'?' as usize]) = (1, 1);
    times
};

/// The point that begins `window`, its length, and the window moved past it.
#[inline(always)]
fn point(window: u64) -> Option<(PlaceName, usize, u64)> {
    Some(match window.to_le_bytes() {
        [first @ b'0'..=b'9', second, ..] => {
            let (first, second) = (first - b'0', second.wrapping_sub(b'0'));
            let has_two = second < 10;
            let number = select_unpredictable(has_two, (10 * first).wrapping_add(second), first);
            let rest = select_unpredictable(has_two, window >> 16, window >> 8);
            (PlaceName::number(number), 1 + usize::from(has_two), rest)
        }
        [b'b', b'a', b'r', ..] => (PlaceName::BAR, 3, window >> 24),
        [b'o', b'f', b'f', ..] => (PlaceName::OFF, 3, window >> 24),
        [letter @ (b'a'..=b'i' | b'k'..=b'u' | b'x'..=b'z' | b'&'), ..] => {
            (PlaceName::letter(letter), 1, window >> 8)
        }
        _ => return None,
    })
}
