//! Full-width letters, digits and signs, as East Asian keyboards type them.

use super::transcript::{Refusal, Transcript};
use crate::notation::Span;

/// How many bytes longer a full-width sign is than its twin.
const EXTRA_BYTES: u32 = 2;

fn twin(sign: char) -> Option<char> {
    ('！'..='～').contains(&sign).then(|| char::from((sign as u32 - 0xfee0) as u8))
}

/// A text with each such sign replaced by its twin in ASCII.
pub(super) struct Narrowed {
    pub(super) text: String,
    /// Where the twins stand in that.
    twins: Vec<u32>,
}

impl Narrowed {
    /// `None` if `text` has no such sign.
    pub(super) fn of(text: &str) -> Option<Self> {
        // Each of them begins with this byte.
        memchr::memchr(0xef, text.as_bytes())?;
        let mut narrowed = Self { text: String::with_capacity(text.len()), twins: Vec::new() };
        for sign in text.chars() {
            narrowed.twins.extend(twin(sign).map(|_| narrowed.text.len() as u32));
            narrowed.text.push(twin(sign).unwrap_or(sign));
        }
        (!narrowed.twins.is_empty()).then_some(narrowed)
    }

    /// Makes an import of the narrowed text one of the author's.
    pub(super) fn widen(self, import: Result<Transcript, Refusal>) -> Result<Transcript, Refusal> {
        let at = |at: u32| at + EXTRA_BYTES * self.twins.partition_point(|&twin| twin < at) as u32;
        let widened = |span: Span| Span { start: at(span.start), end: at(span.end) };
        match import {
            Ok(transcript) => Ok(transcript.moved(widened)),
            Err(refusal) => Err(Refusal { span: widened(refusal.span), ..refusal }),
        }
    }
}
