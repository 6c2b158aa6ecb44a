//! Many records in one buffer, to be checked on another thread than the one that read them.

use std::sync::Arc;

use super::Record;
use crate::encoding::Form;
use crate::notation::{LineNumber, Source};
use crate::resolve::DefaultTags;

/// Some records that follow each other in a file. It takes a few allocations however many they are.
///
/// ```
/// use lympold::{Checker, Reader};
///
/// let file = "[Game \"solitaire\"]\ne1-c1\n".repeat(1000);
/// let (mut reader, mut workers) = (Reader::new(file.as_bytes()), Vec::new());
/// while let Some(batch) = reader.next_batch(64 * 1024).transpose()? {
///     workers.push(std::thread::spawn(move || {
///         let mut legal = 0;
///         Checker::new().check_batch(&batch, |_, report| legal += usize::from(report.is_legal()));
///         legal
///     }));
/// }
/// assert_eq!(workers.into_iter().map(|worker| worker.join().unwrap()).sum::<usize>(), 1000);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Batch {
    text: String,
    /// Where in `text` each record ends.
    ends: Vec<usize>,
    /// The form of the records from each of these indexes on. Those before the first are plain.
    forms: Vec<(usize, Form)>,
    first_line: u64,
    /// Only a batch of one record, from an article, has any.
    margins: Vec<u32>,
    /// An oversized record ends its batch, since lines cannot be counted across what is not kept.
    ends_oversized: bool,
    pub(super) defaults: Arc<DefaultTags>,
}

impl Batch {
    /// What is made of a record takes room however short it is, so each counts for at least this.
    pub(crate) const LEAST_RECORD_BYTES: usize = 256;

    /// An empty batch that has room for about `bytes` of records.
    pub(super) fn with_capacity(bytes: usize, defaults: Arc<DefaultTags>) -> Self {
        Self {
            text: String::with_capacity(bytes + bytes / 4),
            ends: Vec::with_capacity(bytes / Self::LEAST_RECORD_BYTES),
            forms: Vec::new(),
            first_line: 1,
            margins: Vec::new(),
            ends_oversized: false,
            defaults,
        }
    }

    #[inline]
    pub(super) fn push(&mut self, source: &Source<'_>) {
        if self.ends.is_empty() {
            self.first_line = source.first_line.get();
        }
        if source.form != self.forms.last().map_or(Form::PLAIN, |(_, form)| form) {
            self.forms.push((self.ends.len(), source.form.clone()));
        }
        self.text.push_str(source.text);
        self.ends.push(self.text.len());
        self.ends_oversized = source.oversized;
    }

    #[inline]
    pub(super) fn is_full(&self, bytes: usize) -> bool {
        self.text.len().max(self.ends.len() * Self::LEAST_RECORD_BYTES) >= bytes.max(1)
            || self.ends_oversized
    }

    /// How many records it has.
    pub const fn record_count(&self) -> usize {
        self.ends.len()
    }

    /// The texts of its records, end to end.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its records. To check them, [`Checker::check_batch`](super::Checker::check_batch) is quicker.
    pub fn records(&self) -> impl Iterator<Item = Record> {
        let mut line = LineNumber::at(self.first_line);
        self.sources().map(move |(_, source)| {
            let record = Record::new(&Source { first_line: line, ..source }, self.defaults.clone());
            line = LineNumber { known: record.first_line(), since: source.text };
            record
        })
    }

    /// Each record with its offset in the text. Its line is counted from the start of the batch.
    #[inline]
    pub(super) fn sources(&self) -> impl Iterator<Item = (usize, Source<'_>)> {
        let (mut start, mut form, mut forms) = (0, Form::PLAIN, &self.forms[..]);
        self.ends.iter().enumerate().map(move |(index, &end)| {
            if let [(first, next), later @ ..] = forms
                && *first == index
            {
                (form, forms) = (next, later);
            }
            let (before, text) = self.text[..end].split_at(std::mem::replace(&mut start, end));
            let first_line = LineNumber { known: self.first_line, since: before };
            let oversized = self.ends_oversized && index + 1 == self.ends.len();
            (before.len(), Source { text, first_line, margins: &self.margins, form, oversized })
        })
    }
}

impl From<Record> for Batch {
    fn from(record: Record) -> Self {
        let mut batch = Self::with_capacity(0, Arc::clone(&record.defaults));
        batch.push(&record.source());
        Self { margins: record.margins, ..batch }
    }
}
