//! The quick way through lines that hold one tag or one turn of Ludus Anglicorum in the canonical
//! spelling, as nearly all lines of a large file do.
//!
//! These parsers work on bytes and never explain a failure: a line that they do not take whole
//! goes to the general ones. A property test holds the two to the same nodes.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;
use nom::branch::alt;
use nom::bytes::complete::{take_while, take_while1};
use nom::combinator::{opt, value};
use nom::sequence::{delimited, separated_pair};
use nom::{IResult, Offset, Parser};

use super::token::{after_space, is_in_latin_letter, window};
use crate::notation::{PlaceName, Span, TagName, TagNode, TurnNode, Waypoint, WrittenRoll};
use crate::rules::anglicorum::Side;
use crate::rules::solitaire::Hole;

type Quick<'a, T> = IResult<&'a [u8], T, ()>;

/// Room for all but the longest chains, which are left to the general parsers.
type Stops = ArrayVec<Waypoint, 16>;

const NO_MATCH: nom::Err<()> = nom::Err::Error(());

/// Adds the tags of the canonical lines that begin `text`, and returns where the last of them ends.
pub(super) fn tags(text: &str, tags: &mut Vec<TagNode>) -> usize {
    let text = text.as_bytes();
    let span = |part: &[u8]| Span::new(text.offset(part), text.offset(part) + part.len());
    let (mut input, mut end) = (text, 0);
    while let Ok((rest, (name, value))) = tag_line(input) {
        let whole = Span::new(text.offset(input), text.offset(value) + value.len() + "\"]".len());
        tags.push(TagNode::new(whole, span(name), span(value), false));
        (input, end) = (rest, text.offset(rest) - 1);
    }
    end
}

/// Where the line ends that is likely to hold the last tag, and where the text goes on below it.
#[inline(always)]
pub(crate) fn head_end(text: &str) -> Option<(usize, usize)> {
    const FARTHEST: usize = 1024;
    let bytes = text.as_bytes();
    let bracket = memchr::memrchr(b']', bytes.get(..FARTHEST).unwrap_or(bytes))?;
    let (rest, ()) = alt((literal(b"\n"), literal(b" \n"))).parse(&bytes[bracket + 1..]).ok()?;
    let end = text.len() - rest.len();
    Some((end, text.len() - after_space(&text[end..]).0.len()))
}

/// Fills `rest` with the lines of `head` but for its tags of free text. Gives up unless each line
/// is a canonical tag, or if one of those is given twice.
pub(crate) fn without_free_text(head: &str, rest: &mut String) -> Option<()> {
    rest.clear();
    let (mut input, mut seen) = (head, 0_u32);
    while !input.is_empty() {
        let (after, (name, _)) = tag_line(input.as_bytes()).ok()?;
        let (line, name) = (&input[..input.len() - after.len()], &input[1..=name.len()]);
        match TagName::named(name).filter(|tag| tag.is_free_text()) {
            Some(tag) if seen >> tag as u8 & 1 == 1 => return None,
            Some(tag) => seen |= 1 << tag as u8,
            None => rest.push_str(line),
        }
        input = &input[line.len()..];
    }
    Some(())
}

/// Whether text begins as a canonical, numbered turn of either game does.
#[inline(always)]
pub(super) fn starts_with_turn(line: &str) -> bool {
    let Ok((rest, _)) = number(line.as_bytes()) else { return false };
    matches!(jump(rest), Ok(([] | [b'-' | b'\n', ..], _))) || head(rest).is_ok()
}

/// Shows `visit` each turn of Ludus Anglicorum in the canonical lines that begin at `start`, with its
/// stops, for as long as it accepts them. Returns where the accepted lines end.
#[inline(always)]
pub(super) fn each_turn(
    text: &str,
    start: usize,
    visit: &mut impl FnMut(TurnNode, &[Waypoint]) -> Option<()>,
) -> usize {
    let offset = |rest: &[u8]| text.len() - rest.len();
    let mut line = &text.as_bytes()[start..];
    let mut stops = Stops::new();
    while let Ok((play, (number, (side, roll)))) = (opt(number), head).parse(line) {
        stops.clear();
        let Ok((next_line, ())) = steps(play, &mut stops) else { break };
        let length = play[..play.len() - next_line.len()].trim_ascii_end().len();
        let (start, play) = (offset(line) as u32, Span::new(offset(play), offset(play) + length));
        let turn = TurnNode { start, play, number, side, roll, stops: Span::default() };
        if visit(turn, &stops).is_none() {
            break;
        }
        line = next_line;
    }
    offset(line)
}

/// As `nom`'s `tag`, with the length known at compile time.
#[inline(always)]
fn literal<'a, const N: usize>(wanted: &'static [u8; N]) -> impl Fn(&'a [u8]) -> Quick<'a, ()> {
    move |input| match input.split_first_chunk() {
        Some((found, rest)) if found == wanted => Ok((rest, ())),
        _ => Err(NO_MATCH),
    }
}

const IN_VALUE: [bool; 256] = {
    let mut is_in = [true; 256];
    (is_in[b'"' as usize], is_in[b'\\' as usize], is_in[b'\n' as usize]) = (false, false, false);
    is_in
};

/// `[Name "value"]`, with no escapes.
#[inline(always)]
fn tag_line(input: &[u8]) -> Quick<'_, (&[u8], &[u8])> {
    let name = take_while1(is_in_latin_letter);
    let value = take_while(|next: u8| IN_VALUE[usize::from(next)]);
    delimited(
        literal(b"["),
        separated_pair(name, literal(b" \""), value),
        alt((literal(b"\"]\n"), literal(b"\"] \n"))),
    )
    .parse(input)
}

/// `12. `, up to 999.
#[inline(always)]
fn number(input: &[u8]) -> Quick<'_, u32> {
    let digit = |byte: u8| {
        Some(u32::from(byte).wrapping_sub(u32::from(b'0')))
            .filter(|&digit| digit < 10)
            .ok_or(NO_MATCH)
    };
    match *input {
        [tens, units, b'.', b' ', ref rest @ ..] => Ok((rest, 10 * digit(tens)? + digit(units)?)),
        [units, b'.', b' ', ref rest @ ..] => Ok((rest, digit(units)?)),
        [hundreds, tens, units, b'.', b' ', ref rest @ ..] => {
            Ok((rest, 100 * digit(hundreds)? + 10 * digit(tens)? + digit(units)?))
        }
        _ => Err(NO_MATCH),
    }
}

/// `Red   665: `
#[inline(always)]
fn head(input: &[u8]) -> Quick<'_, (Option<Side>, WrittenRoll)> {
    let red = value(Side::Red, alt((literal(b"Red   "), literal(b"Red "))));
    let (input, side) = opt(alt((value(Side::White, literal(b"White ")), red))).parse(input)?;
    let (digits, input) = input.split_first_chunk().ok_or(NO_MATCH)?;
    let (rest, ()) = literal(b": ")(input)?;
    match digits.map(|digit: u8| digit.wrapping_sub(b'0')) {
        pips @ [0..10, 0..10, 0..10] => Ok((rest, (side, WrittenRoll::three(pips)))),
        _ => Err(NO_MATCH),
    }
}

/// `bar/2 13/19*/24`, or `pass`, up to the next line or to a comment.
#[inline(always)]
fn steps<'a>(mut input: &'a [u8], stops: &mut Stops) -> Quick<'a, ()> {
    if let Ok((rest, ())) = literal(b"pass")(input) {
        return match rest {
            [b'\n', next @ ..] => Ok((next, ())),
            [b'!', ..] => Ok((rest, ())),
            [b' ', next @ ..] => after_last_blank(next),
            _ => Err(NO_MATCH),
        };
    }
    let mut starts_step = true;
    loop {
        // All of a stop lies within eight bytes. Shifting them along in a register, with no branch on
        // lengths that are as good as random, is what makes this quick.
        let Some((name, length, window)) = place(window(input)) else {
            let ends_step = stops.last().is_some_and(Waypoint::ends_step);
            return if ends_step { after_last_blank(input) } else { Err(NO_MATCH) };
        };
        let hit = window as u8 == b'*';
        let window = select_unpredictable(hit, window >> 8, window);
        let (times, follower, count) =
            match (TIMES[usize::from(window as u8)], window.to_le_bytes()) {
                (times @ 0..=1, [follower, ..]) => (times, follower, 0),
                (_, [b'(', times @ (b'2' | b'3'), b')', follower @ (b' ' | b'\n' | b'!'), ..]) => {
                    (times - b'0', follower, 3)
                }
                _ => return Err(NO_MATCH),
            };
        if starts_step & (times > 0) {
            return Err(NO_MATCH);
        }
        stops.try_push(Waypoint { name, hit, over: false, times }).or(Err(NO_MATCH))?;
        let length = length + usize::from(hit) + count;
        match follower {
            b'\n' => return Ok((&input[length + 1..], ())),
            b'!' => return Ok((&input[length..], ())),
            _ => (input, starts_step) = (&input[length + 1..], times > 0),
        }
    }
}

/// The line end or the comment that follows a play and a blank.
#[inline(always)]
fn after_last_blank(input: &[u8]) -> Quick<'_, ()> {
    match input {
        [b'\n', rest @ ..] => Ok((rest, ())),
        [b'{' | b';' | b'#' | b'!', ..] => Ok((input, ())),
        _ => Err(NO_MATCH),
    }
}

/// The [`Waypoint::times`] that the byte after a stop implies. A `match` would jump, and be mispredicted.
const TIMES: [u8; 256] = {
    let mut times = [u8::MAX; 256];
    (times[b'/' as usize], times[b' ' as usize], times[b'\n' as usize]) = (0, 1, 1);
    times[b'!' as usize] = 1;
    times
};

/// The place that begins `window`, its length, and the window moved past it.
#[inline(always)]
fn place(window: u64) -> Option<(PlaceName, usize, u64)> {
    Some(match window.to_le_bytes() {
        [first @ b'0'..=b'9', second, ..] => {
            let (first, second) = (first - b'0', second.wrapping_sub(b'0'));
            let has_two = second < 10;
            let number = select_unpredictable(has_two, (10 * first).wrapping_add(second), first);
            (
                PlaceName::number(number),
                1 + usize::from(has_two),
                select_unpredictable(has_two, window >> 16, window >> 8),
            )
        }
        [b'b', b'a', b'r', ..] => (PlaceName::BAR, 3, window >> 24),
        [b'o', b'f', b'f', ..] => (PlaceName::OFF, 3, window >> 24),
        _ => return None,
    })
}

/// `f4-d4`
#[inline(always)]
fn jump(input: &[u8]) -> Quick<'_, [PlaceName; 2]> {
    match *input {
        [a, b, b'-', c, d, ref rest @ ..] => Ok((rest, [square(a, b)?, square(c, d)?])),
        _ => Err(NO_MATCH),
    }
}

#[inline(always)]
fn square(column: u8, row: u8) -> Result<PlaceName, nom::Err<()>> {
    Hole::new(column.wrapping_sub(b'a'), row.wrapping_sub(b'1'))
        .map(PlaceName::square)
        .ok_or(NO_MATCH)
}
