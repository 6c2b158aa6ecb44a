//! A run of single jumps, which is most of any game of solitaire, taken a whole turn at a time.
//!
//! It only accepts: any other text is left to the loop over tokens.

use super::reader::{Due, Reader};
use crate::notation::parse::place::short_name;
use crate::notation::{Name, Node, Span, Stop, TurnNode};
use crate::rules::Game;

impl<'a> Reader<'a, '_> {
    /// Adds the turns such as `12. d2-d4` that begin `input`, and returns the text after the last.
    #[inline(always)]
    pub(super) fn single_jumps(
        &mut self,
        input: &'a str,
        mut starts_line: bool,
    ) -> Option<&'a str> {
        let length = self.text.len();
        let (mut next, mut end) = (input.as_bytes(), None);
        loop {
            let (number, play) = number(next, starts_line);
            let Some((rest, [from, to])) = jump(play) else { break };
            let (following, has_line_end) = match rest {
                [b'\n', following @ ..] | [b' ', b'\n', following @ ..] => (following, true),
                [b',', b' ', following @ ..] => (following, false),
                [b'!', ..] | [b' ', b'{', ..] => (&rest[..0], false),
                _ => break,
            };
            let first = self.body.stops.len();
            self.body.stops.extend([Stop::at(from), Stop { times: 1, ..Stop::at(to) }]);
            self.body.nodes.push(Node::Turn(TurnNode {
                start: (length - next.len()) as u32,
                play: Span::new(length - play.len(), length - rest.len()),
                number,
                stops: Span::new(first, first + 2),
                ..TurnNode::default()
            }));
            self.line.last_number = number.or(self.line.last_number);
            (next, end, starts_line) = (following, Some(length - rest.len()), has_line_end);
        }
        self.last_end = end?;
        self.turn_node = self.body.nodes.len() - 1;
        (self.due, self.line.last_turn, self.may_end_with_stop) =
            (Due::Turn, Some(self.turn_node), true);
        Some(&self.text[self.last_end..])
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

/// `d2-d4`, `5 → 17` or `de e à x`. One with a 0 in it may be a score.
#[inline(always)]
fn jump(input: &[u8]) -> Option<(&[u8], [Name; 2])> {
    let input = input.strip_prefix(b"de ").unwrap_or(input);
    let (from, length) = short_name(input, Game::Solitaire)?;
    let landing = match &input[length..] {
        [b'-', landing @ ..]
        | [b' ', 0xe2, 0x86, 0x92, b' ', landing @ ..]
        | [b' ', 0xc3, 0xa0, b' ', landing @ ..] => landing,
        _ => return None,
    };
    let (to, length) = short_name(landing, Game::Solitaire)?;
    let is_plain = |name| name != Name::number(0) && name != Name::GAP;
    (is_plain(from) && is_plain(to)).then(|| (&landing[length..], [from, to]))
}
