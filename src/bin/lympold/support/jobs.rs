//! Cuts the input into jobs of about equal size, whether it is one large file or many small ones.

use std::io::Read;
use std::ops::Range;
use std::sync::Arc;

use super::input::Input;
use super::status::Abort;
use lympold::internal::{LineNumber, Source, Splitter};

/// What is made of a record takes room however short that is, so each counts for at least this.
const LEAST_RECORD_BYTES: usize = 256;
const JOB_FILES: usize = 64;

pub(crate) enum Job {
    /// Part of a large file or a pipe.
    Records(Batch),
    /// Small files and articles, which the worker reads itself.
    Files(Vec<Input>),
    Trouble(Abort),
}

/// What a job met besides its records.
#[derive(Default)]
pub(crate) struct Asides {
    pub(crate) troubles: Vec<Abort>,
    /// How many warnings about articles were printed.
    pub(crate) warnings: usize,
}

impl Job {
    /// Shows `visit` each record, with its file and its number there. It tells of any line that it had
    /// to count up to, so that the next record to need one can count on from there.
    #[inline]
    pub(crate) fn each_record(
        self,
        mut visit: impl FnMut(&Arc<str>, u64, &Source<'_>) -> Option<KnownLine>,
    ) -> Asides {
        let mut asides = Asides::default();
        match self {
            Self::Records(batch) => {
                batch.each_record(|number, source| visit(&batch.file, number, source))
            }
            Self::Files(files) => {
                for file in files {
                    let name = file.name().into();
                    match each_record_of(&file, |number, source| _ = visit(&name, number, source)) {
                        Ok(warnings) => asides.warnings += warnings,
                        Err(failure) => asides.troubles.push(failure),
                    }
                }
            }
            Self::Trouble(failure) => asides.troubles.push(failure),
        }
        asides
    }
}

/// Gives the number of an article's own warnings.
fn each_record_of(input: &Input, mut visit: impl FnMut(u64, &Source<'_>)) -> Result<usize, Abort> {
    if input.is_article() {
        let article = input.article(input.open()?, Arc::default())?;
        (1..).zip(article.records()).for_each(|(number, record)| visit(number, &record.source()));
        return Ok(article.warnings().len());
    }
    let (mut splitter, mut number) = (Splitter::new(input.open()?), 0);
    while let Some(source) = splitter.next().map_err(|error| input.trouble(&error))? {
        number += 1;
        visit(number, &source);
    }
    Ok(0)
}

pub(crate) struct Batch {
    file: Arc<str>,
    first_number: u64,
    first_line: u64,
    text: String,
    recoded: Vec<u32>,
    records: Vec<BatchedRecord>,
}

struct BatchedRecord {
    text: Range<usize>,
    recoded: Range<usize>,
    oversized: bool,
}

/// The line of the file on which a byte of a record stands.
pub(crate) struct KnownLine {
    pub(crate) line: u64,
    pub(crate) offset: usize,
}

impl Batch {
    #[inline]
    fn push(&mut self, source: &Source<'_>) {
        if self.records.is_empty() {
            self.first_line = source.first_line.get();
        }
        self.records.push(BatchedRecord {
            text: self.text.len()..self.text.len() + source.text.len(),
            recoded: self.recoded.len()..self.recoded.len() + source.recoded.len(),
            oversized: source.oversized,
        });
        self.text.push_str(source.text);
        self.recoded.extend(source.recoded.iter().copied());
    }

    /// Lines cannot be counted past an oversized record, whose text is not here.
    fn is_full(&self, job_bytes: usize) -> bool {
        let ends_oversized = self.records.last().is_some_and(|last| last.oversized);
        self.text.len() >= job_bytes
            || self.records.len() * LEAST_RECORD_BYTES >= job_bytes
            || ends_oversized
    }

    fn each_record(&self, mut visit: impl FnMut(u64, &Source<'_>) -> Option<KnownLine>) {
        let (mut known, mut counted) = (self.first_line, 0);
        for (number, entry) in (self.first_number..).zip(&self.records) {
            let source = Source {
                text: &self.text[entry.text.clone()],
                recoded: &self.recoded[entry.recoded.clone()],
                first_line: LineNumber { known, since: &self.text[counted..entry.text.start] },
                margins: &[],
                oversized: entry.oversized,
            };
            if let Some(KnownLine { line, offset }) = visit(number, &source) {
                (known, counted) = (line, entry.text.start + offset);
            }
        }
    }
}

/// A large input that is partly read.
struct Stream {
    input: Input,
    splitter: Splitter<Box<dyn Read + Send>>,
    records: u64,
}

pub(crate) struct Jobs<Inputs> {
    inputs: Inputs,
    job_bytes: usize,
    /// What ended the last run of small files, and comes next.
    pending: Option<Result<Stream, Abort>>,
}

impl<Inputs: Iterator<Item = Result<Input, Abort>>> Jobs<Inputs> {
    pub(crate) const fn new(inputs: Inputs, job_bytes: usize) -> Self {
        Self { inputs, job_bytes, pending: None }
    }

    fn small_files(&mut self) -> Vec<Input> {
        let (mut files, mut bytes) = (Vec::new(), 0);
        while files.len() < JOB_FILES
            && bytes < self.job_bytes as u64
            && let Some(input) = self.inputs.next()
        {
            match input.map(|input| (input.size(), input)) {
                Ok((Some(size), input)) if size <= self.job_bytes as u64 => {
                    files.push(input);
                    bytes += size;
                }
                Ok((_, input)) if input.is_article() => {
                    files.push(input);
                    break;
                }
                other => {
                    self.pending = Some(other.and_then(|(_, input)| {
                        Ok(Stream { splitter: Splitter::new(input.open()?), input, records: 0 })
                    }));
                    break;
                }
            }
        }
        files
    }

    fn batch(&mut self, mut stream: Stream) -> Batch {
        let mut batch = Batch {
            file: stream.input.name().into(),
            first_line: 1,
            first_number: stream.records + 1,
            text: String::with_capacity(self.job_bytes + self.job_bytes / 4),
            recoded: Vec::new(),
            records: Vec::with_capacity(self.job_bytes / LEAST_RECORD_BYTES),
        };
        while !batch.is_full(self.job_bytes) {
            match stream.splitter.next() {
                Ok(Some(source)) => batch.push(&source),
                Ok(None) => return batch,
                Err(error) => {
                    self.pending = Some(Err(stream.input.trouble(&error)));
                    return batch;
                }
            }
        }
        stream.records += batch.records.len() as u64;
        self.pending = Some(Ok(stream));
        batch
    }
}

impl<Inputs: Iterator<Item = Result<Input, Abort>>> Iterator for Jobs<Inputs> {
    type Item = Job;

    fn next(&mut self) -> Option<Job> {
        if self.pending.is_none() {
            let files = self.small_files();
            if !files.is_empty() {
                return Some(Job::Files(files));
            }
        }
        Some(match self.pending.take()? {
            Ok(stream) => Job::Records(self.batch(stream)),
            Err(failure) => Job::Trouble(failure),
        })
    }
}
