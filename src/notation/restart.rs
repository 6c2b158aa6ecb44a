//! Records with no tags are told apart by their numbers, which start again from 1.
//!
//! A misprinted `1.` must not cut a game in two, so the cut waits for the `2.` that follows.

use super::characters::is_blank;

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
        let next = numbers(line).find(|&number| number != "1")?;
        self.pending = None;
        (next == "2").then_some(end)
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
        self.has_second_turn = self.has_second_turn || numbers(new).any(|number| number == "2");
        for at in memchr::memchr2_iter(b'(', b')', new.as_bytes()) {
            let opens = new.as_bytes()[at] == b'(';
            self.depth = if opens { self.depth + 1 } else { self.depth.saturating_sub(1) };
        }
        self.has_second_turn && self.depth == 0
    }
}

/// The next `1.` or `1)` from `start` that is not the end of a longer number.
fn next_one(text: &[u8], start: usize) -> Option<usize> {
    const BLOCK: usize = 16;
    let is_one = |it: &[u8]| {
        (it[0].wrapping_sub(b'0') > 9) & (it[1] == b'1') & ((it[2] == b'.') | (it[2] == b')'))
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

/// `1.` or `1)`, but not the `1...` that goes on from one, nor the dice `1.4.6`.
#[inline]
fn opens_with_one(line: &str) -> bool {
    let line = if line.starts_with(|first| first > ' ' && first <= '~') {
        line
    } else {
        line.trim_start_matches(is_blank)
    };
    matches!(line.as_bytes(), [b'1', b'.' | b')', rest @ ..] if !matches!(rest, [b'.', ..] | [b'1'..=b'6', b'.', ..]))
}

/// The turn numbers in `text`.
fn numbers(text: &str) -> impl Iterator<Item = &str> {
    memchr::memchr2_iter(b'.', b')', text.as_bytes()).filter_map(|mark| {
        let before = text[..mark].trim_end_matches(|last: char| last.is_ascii_digit());
        let stands_apart =
            before.chars().next_back().is_none_or(|last| is_blank(last) || "\n,;".contains(last));
        Some(&text[before.len()..mark]).filter(|digits| stands_apart && !digits.is_empty())
    })
}
