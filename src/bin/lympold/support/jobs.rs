//! Cuts the input into jobs of about equal size, whether it is one large file or many small ones.

use std::io::Read;
use std::sync::Arc;

use super::input::Input;
use super::status::Abort;
use lympold::{Batch, DefaultTags, Reader};

/// The most small files that go into one job.
const JOB_FILES: usize = 64;

pub(crate) enum Job {
    /// Part of a large file or a pipe.
    Part(Part),
    /// Small files and articles, which the worker reads itself.
    Files(Vec<Input>, Arc<DefaultTags>),
    Trouble(Abort),
}

/// Some records of one file.
pub(crate) struct Part {
    pub(crate) file: Arc<str>,
    /// Which record of the file the first is, from 1.
    pub(crate) first_number: u64,
    pub(crate) batch: Batch,
}

/// What a job met besides its records.
#[derive(Default)]
pub(crate) struct Asides {
    pub(crate) troubles: Vec<Abort>,
    /// How many warnings about articles were printed.
    pub(crate) warnings: usize,
}

impl Job {
    /// Shows `visit` all its records, a part at a time.
    pub(crate) fn each_part(self, mut visit: impl FnMut(&Part)) -> Asides {
        let mut asides = Asides::default();
        match self {
            Self::Part(part) => visit(&part),
            Self::Files(files, defaults) => {
                for file in files {
                    match each_part_of(file, Arc::clone(&defaults), &mut visit) {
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

/// Returns the number of an article's own warnings.
fn each_part_of(
    input: Input,
    defaults: Arc<DefaultTags>,
    mut visit: impl FnMut(&Part),
) -> Result<usize, Abort> {
    if input.is_article() {
        let article = input.article(input.open()?, defaults)?;
        let file: Arc<str> = input.name().into();
        for (first_number, record) in (1..).zip(article.records()) {
            visit(&Part { file: Arc::clone(&file), first_number, batch: record.into() });
        }
        return Ok(article.warnings().len());
    }
    let mut stream = Stream::open(input, defaults)?;
    while let Some(part) = stream.next_part(usize::MAX)? {
        visit(&part);
    }
    Ok(0)
}

/// An input that is being read.
struct Stream {
    input: Input,
    name: Arc<str>,
    reader: Reader<Box<dyn Read + Send>>,
    records: u64,
}

impl Stream {
    fn open(input: Input, defaults: Arc<DefaultTags>) -> Result<Self, Abort> {
        let reader = Reader::with_defaults(input.open()?, defaults);
        Ok(Self { name: input.name().into(), input, reader, records: 0 })
    }

    fn next_part(&mut self, bytes: usize) -> Result<Option<Part>, Abort> {
        let batch = self.reader.next_batch(bytes).transpose();
        Ok(batch.map_err(|error| self.input.trouble(&error))?.map(|batch| {
            let first_number = self.records + 1;
            self.records += batch.record_count() as u64;
            Part { file: Arc::clone(&self.name), first_number, batch }
        }))
    }
}

pub(crate) struct Jobs<Inputs> {
    inputs: Inputs,
    defaults: Arc<DefaultTags>,
    job_bytes: usize,
    /// What ended the last run of small files, and comes next.
    pending: Option<Result<Stream, Abort>>,
}

impl<Inputs: Iterator<Item = Result<Input, Abort>>> Jobs<Inputs> {
    pub(crate) const fn new(inputs: Inputs, defaults: Arc<DefaultTags>, job_bytes: usize) -> Self {
        Self { inputs, defaults, job_bytes, pending: None }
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
                    let open = |(_, input)| Stream::open(input, Arc::clone(&self.defaults));
                    self.pending = Some(other.and_then(open));
                    break;
                }
            }
        }
        files
    }
}

impl<Inputs: Iterator<Item = Result<Input, Abort>>> Iterator for Jobs<Inputs> {
    type Item = Job;

    fn next(&mut self) -> Option<Job> {
        loop {
            if self.pending.is_none() {
                let files = self.small_files();
                if !files.is_empty() {
                    return Some(Job::Files(files, Arc::clone(&self.defaults)));
                }
            }
            let mut stream = match self.pending.take()? {
                Ok(stream) => stream,
                Err(failure) => return Some(Job::Trouble(failure)),
            };
            match stream.next_part(self.job_bytes) {
                Ok(Some(part)) => {
                    self.pending = Some(Ok(stream));
                    return Some(Job::Part(part));
                }
                Ok(None) => {}
                Err(failure) => return Some(Job::Trouble(failure)),
            }
        }
    }
}
