//! Where `show` writes: standard output, one file, or numbered files.

use std::io::Write;
use std::path::{Path, PathBuf};

use crate::cli::support::{Failure, Input, Output, OutputFile, Status, Writing};

pub(super) struct Destination {
    kind: Kind,
}

enum Kind {
    Stdout(Output),
    /// Begun with the first piece, so that a run that draws nothing leaves an old file as it was.
    File {
        file: OutputFile,
        writing: Option<Writing>,
    },
    Series {
        pattern: Pattern,
        written: usize,
        input: Input,
    },
}

impl Destination {
    pub(super) fn new(output: Option<&Path>, input: Option<&Path>) -> Result<Self, Failure> {
        let output = output.filter(|&path| path != Path::new("-"));
        let input = Input::named(input)?;
        let kind = match (output, output.and_then(Pattern::of)) {
            (None, _) => Kind::Stdout(Output::new()),
            (Some(_), Some(pattern)) => Kind::Series { pattern, written: 0, input },
            (Some(path), None) => {
                Kind::File { file: OutputFile::new(path, Some(&input))?, writing: None }
            }
        };
        Ok(Self { kind })
    }

    pub(super) const fn is_stdout(&self) -> bool {
        matches!(self.kind, Kind::Stdout(_))
    }

    pub(super) const fn is_series(&self) -> bool {
        matches!(self.kind, Kind::Series { .. })
    }

    /// Adds to the output, or writes the next file of a series.
    pub(super) fn put(&mut self, more: &str) -> Result<(), Failure> {
        match &mut self.kind {
            Kind::Stdout(output) => {
                output.write_all(more.as_bytes())?;
                // So that the next record's diagnostics do not overtake it.
                output.flush()?;
            }
            Kind::File { .. } if more.is_empty() => {}
            Kind::File { writing: Some(writing), .. } => writing.put(more)?,
            Kind::File { file, writing } => writing.insert(file.begin()?).put(more)?,
            Kind::Series { pattern, written, input } => {
                *written += 1;
                OutputFile::new(&pattern.path(*written), Some(input))?.write(more)?;
            }
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Status {
        match self.kind {
            Kind::Stdout(output) => output.finish(),
            Kind::File { writing: Some(writing), .. } => writing.finish(),
            _ => Ok(()),
        }
    }
}

/// A path with a `%d` in it, or `%02d` and the like for leading zeros.
struct Pattern {
    before: String,
    digits: usize,
    after: String,
}

impl Pattern {
    fn of(path: &Path) -> Option<Self> {
        let path = path.to_str()?;
        path.match_indices('%').find_map(|(at, _)| {
            let (digits, length) = match path.as_bytes()[at..] {
                [_, b'd', ..] => (0, 2),
                [_, b'0', digits @ b'1'..=b'9', b'd', ..] => (usize::from(digits - b'0'), 4),
                _ => return None,
            };
            Some(Self {
                before: path[..at].to_owned(),
                digits,
                after: path[at + length..].to_owned(),
            })
        })
    }

    fn path(&self, number: usize) -> PathBuf {
        let Self { before, digits, after } = self;
        format!("{before}{number:0digits$}{after}").into()
    }
}
