//! Records with no tags are told apart by their numbers, which start again from 1.
//!
//! A misprinted `1.` must not cut a game in two, so the cut waits for the `2.` that follows.

use nom::Offset;

use super::characters::{is_blank, is_space};
use super::parse::leading_number;

/// What the lines of an untagged record have shown. Offsets count from the record's start.
#[derive(Debug, Default)]
pub(super) struct Restart {
    has_first_turn: bool,
    has_second_turn: bool,
    /// How many parentheses are open, as far as the text has been `scanned`.
    depth: usize,
    scanned: usize,
    /// How far it is known that no line opens with a 1.
    searched: usize,
    /// Where the next record begins if a `2.` comes next, and whether a blank line parts it from this one.
    pending: Option<(usize, bool)>,
}

impl Restart {
    /// How far from `at` the lines of `text` need not be fed.
    pub(super) fn uneventful_to(&mut self, text: &str, at: usize) -> usize {
        if self.pending.is_some() {
            return at;
        }
        let mut start = at.max(self.searched);
        while let Some(one) = next_one(text.as_bytes(), start) {
            let line = text[start..one].rfind('\n').map_or(start, |length| start + length + 1);
            if opens_with_one(&text[line..]) {
                self.searched = line;
                return line;
            }
            start = text[one..].find('\n').map_or(text.len(), |length| one + length + 1);
        }
        self.searched = start.max(text.len());
        self.searched
    }

    /// Takes in a line of turns, which comes after the text `before`. Should it begin a record, that
    /// is `from` there. Returns where this record ends, once that is sure.
    pub(super) fn feed(&mut self, before: &str, line: &str, from: (usize, bool)) -> Option<usize> {
        if self.pending.is_none() && opens_with_one(line) {
            let is_again = std::mem::replace(&mut self.has_first_turn, true);
            self.pending = (is_again && self.may_end(before)).then_some(from);
        }
        let (end, _) = self.pending?;
        let next = numbers(line).find(|&number| number != 1)?;
        self.pending = None;
        (next == 2).then_some(end)
    }

    /// Where the record ends, if no more turns come.
    pub(super) fn finish(&self) -> Option<usize> {
        self.pending.and_then(|(end, is_parted)| is_parted.then_some(end))
    }

    /// Where the text starts that may yet go to the next record.
    pub(super) fn held(&self) -> Option<usize> {
        self.pending.map(|(end, _)| end)
    }

    pub(super) fn release(&mut self) {
        self.pending = None;
    }

    /// Shifts its offsets, now that `length` bytes are gone from the record's start.
    pub(super) fn discard(&mut self, length: usize) {
        self.pending = self.pending.map(|(end, is_parted)| (end - length, is_parted));
        self.scanned = self.scanned.saturating_sub(length);
        self.searched = self.searched.saturating_sub(length);
    }

    /// Whether the numbers have got past 1, and no variation is open.
    fn may_end(&mut self, text: &str) -> bool {
        let new = &text[std::mem::replace(&mut self.scanned, text.len())..];
        self.has_second_turn = self.has_second_turn || numbers(new).any(|number| number == 2);
        for at in memchr::memchr2_iter(b'(', b')', new.as_bytes()) {
            let opens = new.as_bytes()[at] == b'(';
            self.depth = if opens { self.depth + 1 } else { self.depth.saturating_sub(1) };
        }
        self.has_second_turn && self.depth == 0
    }
}

/// Where the next `1.`, `1)` or `#1` may stand, from `start`.
fn next_one(text: &[u8], start: usize) -> Option<usize> {
    const BLOCK: usize = 16;
    let is_one = |bytes: &[u8]| {
        let has_sign = (bytes[0] == b'#') | (bytes[2] == b'.') | (bytes[2] == b')');
        (bytes[0].wrapping_sub(b'0') > 9) & (bytes[1] == b'1') & has_sign
    };
    if let Some([b'1', b'.' | b')', ..]) = text.get(start..) {
        return Some(start);
    }
    let mut at = start;
    // Lines are too short for `memchr` to pay. Not stopping early lets this take a block at a time.
    while let Some(block) = text.get(at..at + BLOCK + 2)
        && !(0..BLOCK).fold(false, |any, at| any | is_one(&block[at..at + 3]))
    {
        at += BLOCK;
    }
    text.get(at..)?.windows(3).position(is_one).map(|length| at + length + 1)
}

/// `1.`, `1)` or `#1`, but not the `1...` that goes on from one, nor the dice `1.4.6`.
fn opens_with_one(line: &str) -> bool {
    let line = line.trim_start_matches(is_blank);
    // The number counts only if `next_one` can find it.
    ["1.", "1)", "#1"].iter().any(|one| line.starts_with(one))
        && leading_number(line).is_some_and(|(number, rest)| {
            number == 1 && !matches!(rest.as_bytes(), [b'.', ..] | [b'1'..=b'6', b'.', ..])
        })
}

/// The turn numbers in `text`.
fn numbers(text: &str) -> impl Iterator<Item = u32> {
    let words = text.split(|next| is_space(next) || matches!(next, ',' | ';'));
    words.filter(|word| !word.is_empty()).filter_map(|word| {
        // Only the text after it shows whether `#12` is a number.
        let input = if word.starts_with('#') { &text[text.offset(word)..] } else { word };
        leading_number(input).map(|(number, _)| number)
    })
}
