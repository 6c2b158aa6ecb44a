//! A writer keeps to one way of heading his turns, so a head that has been parsed leaves a stencil,
//! and a later one that fits it needs only its digits read.

use crate::notation::parse::head::digits;
use crate::notation::{TurnNode, WrittenRoll};
use crate::rules::anglicorum::Side;

const WIDTH: usize = 32;

/// The shape of a head that ends in a colon, such as `12) Red   6-6-5 :`.
#[derive(Clone, Debug)]
pub(super) struct Stencil {
    starts_line: bool,
    has_number: bool,
    side: Option<Side>,
    /// After the number: the least that each byte may be, and by how much it may be more.
    least: [u8; WIDTH],
    leeway: [u8; WIDTH],
    length: usize,
    /// Where each die stands.
    dice: [u8; 3],
    dice_count: usize,
}

impl Stencil {
    /// That of `head`, which was read as `turn`. It has none if the text round it had a say in that.
    pub(super) fn of(head: &str, turn: &TurnNode, starts_line: bool) -> Option<Self> {
        // After a step, `6/5/4:` and `?-5-4:` are no rolls.
        (!head.contains(['/', '?'])).then_some(())?;
        let has_number = turn.number.is_some();
        let text = if has_number { digits(head)?.0 } else { head }.as_bytes();
        let (mut least, mut leeway) = ([0; WIDTH], [u8::MAX; WIDTH]);
        least.get_mut(..text.len())?.copy_from_slice(text);
        leeway[..text.len()].fill(0);
        let (mut dice, mut dice_count) = ([0; 3], 0);
        for at in (0..text.len()).filter(|&at| text[at].is_ascii_digit()) {
            (least[at], leeway[at], *dice.get_mut(dice_count)?) = (b'0', 9, at as u8);
            dice_count += 1;
        }
        let (side, length) = (turn.side, text.len());
        Some(Self { starts_line, has_number, side, least, leeway, length, dice, dice_count })
    }

    /// The text after the head that begins `input`, and its number, side and roll, if it fits.
    #[inline(always)]
    pub(super) fn read<'a>(
        &self,
        input: &'a str,
        starts_line: bool,
    ) -> Option<(&'a str, TurnNode)> {
        (starts_line == self.starts_line).then_some(())?;
        let (input, number) = match self.has_number {
            true => digits(input).map(|(rest, number)| (rest, Some(number)))?,
            false => (input, None),
        };
        let text: &[u8; WIDTH] = input.as_bytes().first_chunk()?;
        // Not stopping early lets this take many bytes at a time.
        let fits = |at: usize| text[at].wrapping_sub(self.least[at]) <= self.leeway[at];
        (0..WIDTH).fold(true, |all, at| all & fits(at)).then_some(())?;
        let [first, second, third] = self.dice.map(|at| text[usize::from(at) % WIDTH] & 0xf);
        let pips = u64::from_le_bytes([first, second, third, 0, 0, 0, 0, 0]);
        let roll =
            WrittenRoll::packed(pips & !(u64::MAX << (8 * self.dice_count)), self.dice_count);
        Some((
            &input[self.length..],
            TurnNode { number, side: self.side, roll, ..TurnNode::default() },
        ))
    }
}
