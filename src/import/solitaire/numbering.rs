//! The author's own numbers for the moves, by which the checker sees that a whole line is lost.

use super::layout::Written;
use super::stream::Stream;
use super::transcript::MoveNumber;

/// None, unless each move has a number before it on its line, and those count moves from 1.
pub(super) fn numbers(stream: &Stream<'_>, written: &[Written]) -> Vec<MoveNumber> {
    let number = |it: &Written| {
        let (before, first) =
            (&stream.tokens[..stream.places[it.atoms.start]], stream.atom(it.atoms.start));
        let mut lead = before.iter().rev().take_while(|it| it.line == first.line && !it.is_atom());
        let (span, number) = lead.find_map(|it| Some((it.span, it.number()?.try_into().ok()?)))?;
        Some(MoveNumber { of: it.made.span().start, number, span })
    };
    let numbers: Vec<_> = written.iter().map(number).collect::<Option<_>>().unwrap_or_default();
    let rises =
        || numbers.windows(2).map(|pair| pair[1].number.wrapping_sub(pair[0].number) as usize);
    let is_by_jumps = |(rise, pair): (usize, &[Written])| {
        rise > 1 && pair.iter().any(|it| it.made.hops().count() == rise)
    };
    let slips = rises().filter(|&rise| rise != 1).count();
    let counts_moves = matches!(numbers[..], [MoveNumber { number: 1 | 2, .. }, _, _, ..])
        && 4 * slips < numbers.len()
        && !rises().zip(written.windows(2)).any(is_by_jumps);
    if counts_moves { numbers } else { Vec::new() }
}
