//! A run of plain turns, which is most of any game of solitaire, taken a whole turn at a time.
//!
//! It only accepts: any other text is left to the loop over tokens. A property test holds the two
//! to the same nodes.

use arrayvec::ArrayVec;

use super::link::{Links, may_begin_link};
use super::place::short_name;
use super::token::window;
use crate::notation::{PlaceName, Span, TurnNode, Waypoint};
use crate::rules::Game;

/// Room for all but the longest chains.
type Stops = ArrayVec<Waypoint, 16>;

/// Where the next token may stand.
#[derive(Clone, Copy)]
struct Next<'a> {
    text: &'a [u8],
    starts_line: bool,
}

/// Shows `visit` each turn such as `12. d2-d4` from `start`, with its stops, for as long as it
/// accepts them. Returns where the text goes on after those.
#[inline(always)]
pub(super) fn each_turn(
    text: &str,
    (start, starts_line): (usize, bool),
    links: &mut Links,
    mut visit: impl FnMut(TurnNode, &[Waypoint]) -> Option<()>,
) -> usize {
    let offset = |rest: &[u8]| text.len() - rest.len();
    let mut turn = Next { text: &text.as_bytes()[start..], starts_line };
    let mut stops = Stops::new();
    loop {
        let numbered = number(turn.text, b'.')
            .or_else(|| number(turn.text, b')').filter(|_| turn.starts_line));
        let (play, number) =
            numbered.map_or((turn.text, None), |(play, number)| (play, Some(number)));
        let node = |end: usize| TurnNode {
            start: offset(turn.text) as u32,
            play: Span::new(offset(play), end),
            number,
            ..TurnNode::default()
        };
        // The commonest turn of all stays in registers if it is visited apart.
        let next = if let Some((text, from, to)) = canonical_jump(play) {
            let stops = [Waypoint::at(from), Waypoint { times: 1, ..Waypoint::at(to) }];
            visit(node(offset(text) - 1), &stops).map(|()| Next { text, starts_line: true })
        } else if let Some((rest, next)) = chain(text, play, links, &mut stops) {
            visit(node(offset(rest)), &stops).map(|()| next)
        } else {
            None
        };
        let Some(next) = next else { return offset(turn.text) };
        turn = next;
    }
}

/// One or two digits, `mark` and a blank.
#[inline(always)]
fn number(input: &[u8], mark: u8) -> Option<(&[u8], u32)> {
    let digit =
        |byte: u8| Some(u32::from(byte).wrapping_sub(u32::from(b'0'))).filter(|&it| it < 10);
    match *input {
        [tens, units, found, b' ', ref rest @ ..] if found == mark => {
            Some((rest, 10 * digit(tens)? + digit(units)?))
        }
        [units, found, b' ', ref rest @ ..] if found == mark => Some((rest, digit(units)?)),
        _ => None,
    }
}

/// `f4-d4` and the line end, all judged at once.
#[inline(always)]
fn canonical_jump(input: &[u8]) -> Option<(&[u8], PlaceName, PlaceName)> {
    const LEAST: u64 = u64::from_le_bytes(*b"a1-a1\n\0\0");
    // A byte is 6 at most if neither it nor the next number has a bit beyond those of 7.
    const ONES: u64 = u64::from_le_bytes([1, 1, 0, 1, 1, 0, 0, 0]);
    const BEYOND: u64 = u64::from_le_bytes([!7, !7, !0, !7, !7, !0, 0, 0]);
    let excess = window(input).wrapping_sub(LEAST);
    ((excess | excess.wrapping_add(ONES)) & BEYOND == 0).then_some(())?;
    // Each row moves down beside its column, which makes the index of a square.
    let [from, _, _, to, ..] = (excess | excess >> 5).to_le_bytes();
    Some((input.get(6..)?, PlaceName::square_of_index(from), PlaceName::square_of_index(to)))
}

/// Fills `stops` with the linked holes that begin `input`, an end of `text`. Returns what follows them.
#[inline(always)]
fn chain<'a>(
    text: &str,
    input: &'a [u8],
    links: &mut Links,
    stops: &mut Stops,
) -> Option<(&'a [u8], Next<'a>)> {
    let (rest, first) = match input {
        [b'd', b'e', b' ', start @ ..] => hole(start)?,
        _ => hole(input)?,
    };
    let mut landed = landing(rest, links);
    if landed.is_none() {
        links.learn(&text[text.len() - rest.len()..], Game::Solitaire);
        landed = landing(rest, links);
    }
    stops.clear();
    stops.push(Waypoint::at(first));
    loop {
        let (rest, name) = landed?;
        if let Some(next) = next_token(rest) {
            stops.try_push(Waypoint { times: 1, ..Waypoint::at(name) }).ok()?;
            return Some((rest, next));
        }
        stops.try_push(Waypoint::at(name)).ok()?;
        landed = landing(rest, links);
    }
}

/// The last of the `links` again, and a hole.
#[inline(always)]
fn landing<'a>(input: &'a [u8], links: &Links) -> Option<(&'a [u8], PlaceName)> {
    let (_, length) = links.again(input)?;
    hole(input.get(length..)?)
}

/// Not 0, which may be part of a score, nor a gap.
#[inline(always)]
fn hole(input: &[u8]) -> Option<(&[u8], PlaceName)> {
    let (name, length) = short_name(input, Game::Solitaire)?;
    (name != PlaceName::number(0) && name != PlaceName::GAP).then(|| (&input[length..], name))
}

/// What comes after a hole, if the turn surely ends there.
#[inline(always)]
fn next_token(input: &[u8]) -> Option<Next<'_>> {
    let (text, starts_line) = match input {
        [b'\n', text @ ..] | [b' ', b'\n', text @ ..] => (text, true),
        [b',', b' ', text @ ..] => (text, false),
        [b' ', next, ..] if !may_begin_link(*next) => (&input[1..], false),
        [] | [b'!', ..] => (input, false),
        _ => return None,
    };
    Some(Next { text, starts_line })
}
