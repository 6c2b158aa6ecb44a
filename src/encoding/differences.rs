//! The places where a file differs from its text, packed so that they take less room than the text.

use std::collections::{VecDeque, vec_deque};

use arrayvec::ArrayVec;

use super::form::LineEnd;

/// A way in which the file differs from its text at one offset of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Difference {
    /// The line that ends here ends in this way, and so do the lines below it.
    LineEnds(LineEnd),
    /// So many byte-order marks stood here.
    Marks(usize),
    /// The replacement character here stands for these bytes.
    Undecodable(ArrayVec<u8, 4>),
}

/// Differences in the order of the file, each with its offset in the text.
///
/// A file may have one for each line end, so each is kept as a number of seven bits to a byte: its
/// distance from the one before, and its kind. A count or the undecodable bytes follow that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Differences {
    packed: VecDeque<u8>,
    /// The offset that the first distance counts from, and that of the last difference.
    origin: u64,
    last: u64,
}

/// The kinds are the three line ends, marks, and undecodable bytes of each length from 1 to 4.
const KINDS: u64 = 8;
const LINE_ENDS: [LineEnd; 3] = [LineEnd::Lf, LineEnd::CrLf, LineEnd::Cr];
const MARKS: u64 = 3;

/// The bit that says that a number goes on in the next byte.
const MORE: u8 = 0x80;

impl Differences {
    pub(super) const NONE: Self = Self { packed: VecDeque::new(), origin: 0, last: 0 };

    pub(super) fn is_empty(&self) -> bool {
        self.packed.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.packed.clear();
        (self.origin, self.last) = (0, 0);
    }

    pub(super) fn push(&mut self, at: u64, difference: &Difference) {
        let distance = KINDS * (at - std::mem::replace(&mut self.last, at));
        match difference {
            Difference::LineEnds(line_end) => self.push_number(distance + *line_end as u64),
            Difference::Marks(count) => {
                self.push_number(distance + MARKS);
                self.push_number(*count as u64);
            }
            Difference::Undecodable(bytes) => {
                self.push_number(distance + MARKS + bytes.len() as u64);
                self.packed.extend(bytes);
            }
        }
    }

    fn push_number(&mut self, mut number: u64) {
        while number >= MORE.into() {
            self.packed.push_back(number as u8 | MORE);
            number >>= 7;
        }
        self.packed.push_back(number as u8);
    }

    /// Takes out the first, if it stands before `end`.
    pub(super) fn pop_before(&mut self, end: u64) -> Option<(u64, Difference)> {
        let mut ahead = self.iter();
        let first = ahead.next().filter(|(at, _)| *at < end)?;
        self.packed.drain(..self.packed.len() - ahead.packed.len());
        self.origin = first.0;
        Some(first)
    }

    pub(super) fn iter(&self) -> Iter<'_> {
        Iter { packed: self.packed.iter(), at: self.origin }
    }
}

#[derive(Clone)]
pub(super) struct Iter<'a> {
    packed: vec_deque::Iter<'a, u8>,
    at: u64,
}

impl Iter<'_> {
    fn number(&mut self) -> Option<u64> {
        let (mut number, mut shift) = (0, 0);
        loop {
            let byte = *self.packed.next()?;
            number |= u64::from(byte & !MORE) << shift;
            if byte & MORE == 0 {
                return Some(number);
            }
            shift += 7;
        }
    }
}

impl Iterator for Iter<'_> {
    type Item = (u64, Difference);

    fn next(&mut self) -> Option<Self::Item> {
        let number = self.number()?;
        self.at += number / KINDS;
        let difference = match number % KINDS {
            kind @ ..MARKS => Difference::LineEnds(LINE_ENDS[kind as usize]),
            MARKS => Difference::Marks(self.number()? as usize),
            kind => {
                let bytes = self.packed.by_ref().take((kind - MARKS) as usize);
                Difference::Undecodable(bytes.copied().collect())
            }
        };
        Some((self.at, difference))
    }
}

#[cfg(test)]
mod tests {
    use crate::SavedText;

    #[test]
    fn they_take_less_room_than_the_file() {
        for piece in [&b"\n\r\n"[..], b"\n\xef\xbb\xbf", b"\xff\n\r\n"] {
            let file = [&b"\xef\xbb\xbf"[..], &[b'a'; 5000], &piece.repeat(1000)].concat();
            let saved = SavedText::decode(&file);
            assert!(saved.form.differences.packed.len() <= 1000 * piece.len() + 8, "{piece:?}");
            assert_eq!(saved.to_bytes(), file);
        }
    }
}
