//! Accounts for a scoresheet's numbers, which count turns or pairs of turns.

use super::play::Flawed;
use super::sheet::SheetTurn;
use crate::import::scoresheet::messages::Flaw;

fn number(turn: &SheetTurn) -> Option<u32> {
    turn.entry.number.map(|(number, _)| number)
}

/// Puts the right half of a page after the left, if its numbers say that it goes on from there.
pub(super) fn unfold(turns: &mut [SheetTurn]) {
    let Some(first) = turns.first() else { return };
    let goes_on = |turn: &&SheetTurn| {
        number(turn).zip(number(first)).is_some_and(|(it, first)| it.saturating_sub(first) > 1)
    };
    let right = turns.iter().take_while(|turn| turn.row == first.row).find(goes_on);
    if let Some(right) = right.map(|turn| turn.entry.block) {
        turns.sort_by_key(|turn| turn.entry.block >= right);
        turns.iter_mut().for_each(|turn| turn.entry.block %= right.max(1));
    }
}

/// Whether the numbers count turns, so that the checker can judge them. Those of pairs are judged here.
pub(super) fn counts_turns(turns: &[SheetTurn]) -> Result<bool, Flawed> {
    let numbered: Vec<_> =
        turns.iter().enumerate().filter_map(|(at, turn)| Some((at, turn.entry.number?))).collect();
    let steps = || numbered.windows(2).map(|pair| (pair[1].0 - pair[0].0, pair[0].1.0, pair[1].1));
    if let Some((.., (_, span))) = steps()
        .zip(steps().skip(1))
        .find(|(it, next)| it.1 > 1 && it.2.0 == 1 && next.2.0 <= 2)
        .map(|it| it.0)
    {
        return Err((Flaw::SecondGame, span));
    }
    let in_step =
        steps().filter(|&(turns, last, (next, _))| last as usize + turns == next as usize).count();
    let is_paired = steps().any(|(turns, last, (next, _))| turns == 2 || last == next);
    if !is_paired || 3 * in_step >= 2 * steps().count() && in_step > 0 {
        return Ok(true);
    }
    match steps().find(|&(turns, last, (next, _))| {
        next.checked_sub(last) != Some(1) && (turns, last) != (1, next)
    }) {
        Some((_, last, (found, span))) => Err((Flaw::OutOfOrder { last, found }, span)),
        None => Ok(false),
    }
}
