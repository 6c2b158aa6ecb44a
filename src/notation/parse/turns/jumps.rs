//! A run of plain turns, which is most of any game of solitaire, taken a whole turn at a time.
//!
//! It only accepts: any other text is left to the loop over tokens, which also learns the link.

use super::reader::Reader;
use crate::notation::parse::link::{Links, may_begin_link};
use crate::notation::parse::place::short_name;
use crate::notation::{Name, Node, Span, Stop, TurnNode};
use crate::rules::Game;

impl<'a> Reader<'a, '_> {
    /// Adds the turns such as `12. d2-d4` that begin `input`, and returns the text after the last.
    #[inline(never)]
    pub(super) fn plain_turns(&mut self, input: &'a str, mut starts_line: bool) -> Option<&'a str> {
        let offset = |rest: &[u8]| self.text.len() - rest.len();
        let (nodes, stops) = (&mut self.body.nodes, &mut self.body.stops);
        let (mut next, mut end) = (input.as_bytes(), 0);
        loop {
            let (first, (number, play)) = (stops.len(), number(next, starts_line));
            let Some((rest, following, has_line_end)) = chain(play, &self.links, stops) else {
                stops.truncate(first);
                break;
            };
            end = offset(rest);
            nodes.push(Node::Turn(TurnNode {
                start: offset(next) as u32,
                play: Span::new(offset(play), end),
                number,
                stops: Span::new(first, stops.len()),
                ..TurnNode::default()
            }));
            if number.is_some() {
                self.line.last_number = number;
            }
            (next, starts_line) = (following, has_line_end);
        }
        (end > 0).then_some(())?;
        (self.last_end, self.turn_node) = (end, nodes.len() - 1);
        (self.line.last_turn, self.may_end_with_stop) = (Some(self.turn_node), true);
        Some(&self.text[end..])
    }
}

#[inline(always)]
fn number(input: &[u8], starts_line: bool) -> (Option<u32>, &[u8]) {
    let is_mark = |mark| mark == b'.' || mark == b')' && starts_line;
    match *input {
        [tens @ b'0'..=b'9', units @ b'0'..=b'9', mark, b' ', ref rest @ ..] if is_mark(mark) => {
            (Some(u32::from(10 * (tens - b'0') + (units - b'0'))), rest)
        }
        [units @ b'0'..=b'9', mark, b' ', ref rest @ ..] if is_mark(mark) => {
            (Some(u32::from(units - b'0')), rest)
        }
        _ => (None, input),
    }
}

/// Holes with the last of the `links` between them. Returns the text after them, that from the
/// next token, and whether a line ends there.
#[inline(always)]
fn chain<'a>(
    input: &'a [u8],
    links: &Links,
    stops: &mut Vec<Stop>,
) -> Option<(&'a [u8], &'a [u8], bool)> {
    let (mut rest, mut from) = match input {
        [b'd', b'e', b' ', start @ ..] => hole(start)?,
        _ => hole(input)?,
    };
    loop {
        let (_, length) = links.again(rest)?;
        let (after, to) = hole(rest.get(length..)?)?;
        let (following, has_line_end) = match after {
            [b'\n', following @ ..] | [b' ', b'\n', following @ ..] => (following, true),
            [b',', b' ', following @ ..] => (following, false),
            [b' ', next, ..] if !may_begin_link(*next) => (&after[1..], false),
            [b'!', ..] => (after, false),
            _ => {
                stops.push(Stop::at(from));
                (rest, from) = (after, to);
                continue;
            }
        };
        stops.extend([Stop::at(from), Stop { times: 1, ..Stop::at(to) }]);
        return Some((after, following, has_line_end));
    }
}

/// Not 0, which may be part of a score, nor a gap.
#[inline(always)]
fn hole(input: &[u8]) -> Option<(&[u8], Name)> {
    let (name, length) = short_name(input, Game::Solitaire)?;
    (name != Name::number(0) && name != Name::GAP).then(|| (&input[length..], name))
}
