//! A quick look that spares most texts the work of being cut into cells.

use super::cell::take;
use crate::notation::is_dash;

/// So many lines of figures may be titles and totals.
const MOST_TITLES: usize = 8;

/// Whether `text` has the word for dice, or has rolls. In a long table, a third of the rows must
/// have a roll and a play, since some three digits are a roll by chance, and a turn may take three rows.
pub(super) fn may_be_sheet(text: &str) -> bool {
    let (mut rows, mut turns, mut has_roll) = (0, 0, false);
    for line in text.lines().map(Line::of) {
        if line.names_dice {
            return true;
        }
        rows += usize::from(line.numbers > 1 || line.has_roll);
        turns += usize::from(line.has_roll && line.has_play);
        has_roll |= line.has_roll;
    }
    has_roll && 3 * turns + MOST_TITLES >= rows
}

#[derive(Default)]
struct Line {
    names_dice: bool,
    numbers: usize,
    /// Three dice in one number, or three that one sign parts and a point beyond the rows of a solitaire board.
    has_roll: bool,
    /// Two points with a link between them, or a point after the roll.
    has_play: bool,
}

impl Line {
    fn of(text: &str) -> Self {
        let mut line = Self::default();
        let (mut dice, mut has_dice_apart, mut has_far_point) = (0, false, false);
        let (mut rest, mut last_sign, mut follows_point, mut is_in_date) = (text, "", false, false);
        while !rest.is_empty() {
            let (sign, chunk) = take(rest, |sign| !sign.is_alphanumeric() || sign == 'x');
            let is_first = rest.len() == text.len();
            let (chunk, after) = take(chunk, |sign| sign.is_alphanumeric() && sign != 'x');
            let is_point = matches!(chunk.as_bytes(), [b'0'..=b'9' | b'a'..=b'z'] | [b'0'..=b'2', b'0'..=b'9']);
            let is_linked = sign.contains(|sign| is_dash(sign) || matches!(sign, '/' | '>' | '→'));
            is_in_date = chunk.len() == 4 || is_in_date && is_linked;
            let is_digit = matches!(chunk.as_bytes(), [b'0'..=b'9']);
            line.has_play |= is_point
                && (follows_point && is_linked && !is_in_date
                    || line.has_roll
                    || has_dice_apart && !is_digit);
            line.numbers += usize::from(chunk.starts_with(|first: char| first.is_ascii_digit()));
            match chunk.as_bytes() {
                // These are the milliseconds of a time in a log.
                [_, _, _] if last_sign == ":" && matches!(sign, "," | ".") => {}
                [b'1'..=b'6', b'1'..=b'6', b'1'..=b'6'] => line.has_roll = true,
                [b'1'..=b'6'] if dice < 2 || sign.trim() == last_sign => dice += 1,
                [b'1'..=b'6'] => dice = 2,
                // A spreadsheet shows a roll that it took for a date as a number of days.
                [b'3', _, _, _, b'0'..=b'9'] => has_dice_apart = true,
                [b'7'..=b'9'] | [b'1' | b'2', b'0'..=b'9'] | [b'a'..=b'z'] if !is_first => {
                    (dice, has_far_point) = (0, true);
                }
                _ => {
                    line.names_dice |=
                        matches!(chunk, "dice" | "Dice" | "DICE" | "dés" | "Dés" | "DÉS");
                    dice = 0;
                }
            }
            line.has_roll |= sign.contains(|sign| ('⚀'..='⚅').contains(&sign));
            has_dice_apart |= dice == 3;
            (rest, last_sign, follows_point) = (after, sign.trim(), is_point);
        }
        line.has_roll |= has_dice_apart && has_far_point;
        line
    }
}
