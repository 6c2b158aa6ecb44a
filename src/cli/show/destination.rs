//! Where `show` writes: standard output, one file, or numbered files.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::cli::support::{Failure, Output, Replacement, Status};

pub(super) struct Destination {
    kind: Kind,
    /// The file that is being read, or `None` for standard input.
    input: Option<PathBuf>,
}

enum Kind {
    Stdout(Output),
    /// Written at the end, so that a run that draws nothing leaves an old file as it was.
    File {
        path: PathBuf,
        text: String,
    },
    Series {
        pattern: Pattern,
        written: usize,
    },
}

impl Destination {
    pub(super) fn new(output: Option<&Path>, input: Option<&Path>) -> Result<Self, Failure> {
        let [output, input] =
            [output, input].map(|path| path.filter(|&path| path != Path::new("-")));
        let kind = match (output, output.and_then(Pattern::of)) {
            (None, _) => Kind::Stdout(Output::new()),
            (Some(_), Some(pattern)) => Kind::Series { pattern, written: 0 },
            (Some(path), None) => {
                spare_records(path, input)?;
                Kind::File { path: path.to_owned(), text: String::new() }
            }
        };
        Ok(Self { kind, input: input.map(Path::to_owned) })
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
            Kind::File { text, .. } => *text += more,
            Kind::Series { pattern, written } => {
                *written += 1;
                let path = pattern.path(*written);
                spare_records(&path, self.input.as_deref())?;
                save(&path, more)?;
            }
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Status {
        match self.kind {
            Kind::Stdout(output) => output.finish(),
            Kind::File { path, text } if !text.is_empty() => save(&path, &text),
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

/// Refuses to put a picture in the place of a record.
fn spare_records(path: &Path, input: Option<&Path>) -> Result<(), Failure> {
    // A record that comes through a pipe cannot be traced to its file, but its name gives it away.
    let is_named_as_a_record = fs::canonicalize(path).is_ok_and(|real| {
        real.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lym"))
    });
    let what = match (is_the_input(path, input), is_named_as_a_record) {
        (true, _) => "the file that is being read",
        (_, true) => "a file of records",
        _ => return Ok(()),
    };
    Err(Failure::trouble(format_args!("-o would overwrite {}, which is {what}", path.display())))
}

#[cfg(unix)]
fn is_the_input(path: &Path, input: Option<&Path>) -> bool {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;
    let stdin = || File::from(io::stdin().as_fd().try_clone_to_owned()?).metadata();
    let (Ok(output), Ok(input)) = (path.metadata(), input.map_or_else(stdin, Path::metadata))
    else {
        return false;
    };
    output.is_file() && (output.dev(), output.ino()) == (input.dev(), input.ino())
}

#[cfg(not(unix))]
fn is_the_input(path: &Path, input: Option<&Path>) -> bool {
    let real = |path: &Path| fs::canonicalize(path).ok();
    real(path).is_some_and(|output| input.and_then(real) == Some(output))
}

fn save(path: &Path, text: &str) -> Result<(), Failure> {
    let write = || -> io::Result<()> {
        // A device or a named pipe is written to, since it cannot be replaced.
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return File::options().write(true).open(path)?.write_all(text.as_bytes());
        }
        let replacement = Replacement::of(path)?;
        replacement.file().write_all(text.as_bytes())?;
        replacement.commit()
    };
    write()
        .map_err(|error| Failure::trouble(format_args!("cannot write {}: {error}", path.display())))
}
