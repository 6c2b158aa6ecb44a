//! What a row says of one turn, sorted but not yet read.

use super::piece::{Piece, cover};
use crate::notation::Span;

#[derive(Clone, Debug, Default)]
pub(super) struct Entry {
    /// Which of the table's sets of columns it stands in, from 0.
    pub(super) block: usize,
    pub(super) number: Option<(u32, Span)>,
    /// What may say who plays.
    pub(super) labels: Vec<Span>,
    pub(super) dice: Vec<Piece>,
    /// Steps, and perhaps remarks among them.
    pub(super) play: Vec<Piece>,
    pub(super) remarks: Vec<Span>,
}

impl Entry {
    /// Whether it has the number of the entry `above`, and no other labels or dice.
    pub(super) fn repeats(&self, above: &Self, text: &str) -> bool {
        let number = |entry: &Self| entry.number.map(|(number, _)| number);
        let dice = |entry: &Self| cover(&entry.dice).map(|it| it.text(text));
        let is_like = |(own, other): (&Span, &Span)| own.text(text) == other.text(text);
        number(self).is_some()
            && (number(self), self.block) == (number(above), above.block)
            && (self.dice.is_empty() || above.dice.is_empty() || dice(self) == dice(above))
            && self.labels.iter().zip(&above.labels).all(is_like)
    }
}
