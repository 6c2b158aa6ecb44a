//! The file that `-o` names. It never takes the place of the input, nor of anyone's records.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::input::Input;
use super::is_lym;
use super::language::{io_reason, words};
use super::lock::LockedFile;
use super::replace::{Replacement, cannot_write};
use super::status::{Abort, Status};
use lympold::diagram::Likeness;
use lympold::markdown::Article;
use lympold::{Code, Reader, Record, TagOrigin, Verdict};

/// How much of an existing file is read to see what it is.
const SAMPLE: u64 = 1 << 20;

pub(crate) struct OutputFile {
    path: PathBuf,
    input: Option<Input>,
    content: Content,
}

/// What is to be written, as far as that decides what it may replace.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    /// A record by this command, which may replace one that it wrote.
    Record(&'static str),
    /// The drawing of a sketch, which may replace a bare board in the layout that `show` draws.
    Sketch,
    Other,
}

impl OutputFile {
    /// For anything but records. Refuses at once what could not be written later.
    pub(crate) fn new(path: &Path, input: Option<&Input>) -> Result<Self, Abort> {
        Self { path: path.to_owned(), input: input.cloned(), content: Content::Other }.checked()
    }

    /// For a drawing. As text, that of a sketch is a bare board, which anyone could have typed, so
    /// nothing but another sketch replaces it.
    pub(crate) fn for_drawing(path: &Path, input: &Input, is_sketch: bool) -> Result<Self, Abort> {
        let content = if is_sketch { Content::Sketch } else { Content::Other };
        Self { path: path.to_owned(), input: Some(input.clone()), content }.checked()
    }

    /// For a record by `command`. It gets a signature, and while that fits it may be replaced.
    pub(crate) fn for_record(
        path: &Path,
        input: Option<&Input>,
        command: &'static str,
    ) -> Result<Self, Abort> {
        Self { path: path.to_owned(), input: input.cloned(), content: Content::Record(command) }
            .checked()
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn write(&self, text: &str) -> Status {
        let signed = self.author().map(|author| signed(author, text));
        self.write_bytes(signed.as_deref().unwrap_or(text).as_bytes())
    }

    pub(crate) fn write_bytes(&self, bytes: &[u8]) -> Status {
        let mut writing = self.begin()?;
        writing.put(bytes)?;
        writing.finish()
    }

    /// Starts on a text that comes in pieces. An old file stays as it is until that is finished.
    pub(crate) fn begin(&self) -> Result<Writing, Abort> {
        let sink = match self.lock()? {
            Some(target) => Replacement::of(&target).map(|new| Sink::File(new, Box::new(target))),
            None => File::options().write(true).open(&self.path).map(Sink::Device),
        };
        let sink = sink.map_err(|error| cannot_write(&self.path, &error))?;
        Ok(Writing { path: self.path.clone(), sink })
    }

    const fn author(&self) -> Option<&'static str> {
        if let Content::Record(command) = self.content { Some(command) } else { None }
    }

    fn checked(self) -> Result<Self, Abort> {
        if let Some(target) = self.lock()? {
            Replacement::of(&target).map_err(|error| cannot_write(&self.path, &error))?;
        }
        Ok(self)
    }

    /// Locks it, and makes sure that it may go. A device or a pipe is only written to.
    fn lock(&self) -> Result<Option<LockedFile>, Abort> {
        if self.path.metadata().is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir()) {
            return Ok(None);
        }
        let trouble = |error| cannot_write(&self.path, &error);
        let target = LockedFile::open(&self.path).map_err(trouble)?;
        if let Some(what) = self.worth_keeping(&target).map_err(trouble)? {
            return Err(Abort::trouble(words!(
                en: "-o would overwrite {}, which is {what}",
                fr: "-o écraserait {}, qui est {what}",
                self.path.display(),
            )));
        }
        Ok(Some(target))
    }

    fn worth_keeping(&self, target: &LockedFile) -> io::Result<Option<String>> {
        let Some(file) = target.file() else { return Ok(None) };
        let own = Handle::from_path(&target.path)?;
        if self.input.as_ref().and_then(Input::handle).is_some_and(|input| input == own) {
            return Ok(Some(words!(
                en: "the file that is being read",
                fr: "le fichier en cours de lecture",
            )));
        }
        let mut sample = Vec::new();
        file.take(SAMPLE).read_to_end(&mut sample)?;
        let names = [&self.path, &target.path];
        let is_markdown = names.into_iter().any(Article::is_named);
        // Never overwrite a Markdown file with a record unless we wrote that file.
        let is_prose = |author| !sample.is_empty() && !is_signed(author, &sample);
        if is_markdown
            && (self.author().is_some_and(is_prose)
                || Article::read(sample.as_slice().chain(file))?.has_blocks())
        {
            return Ok(Some(words!(en: "an article", fr: "un article")));
        }
        let has_records = names.into_iter().any(|path| is_lym(path))
            || !(is_markdown && is_illustrated(&sample))
                && holds_records(&sample, Likeness::of(&sample, &ending(file)?), self.content);
        Ok(match self.author() {
            _ if sample.is_empty() || !has_records => None,
            Some(author) if is_signed(author, &sample) => None,
            Some(author) => Some(words!(
                en: "a file of records that `{author}` did not write, or that has been edited since",
                fr: "un fichier de parties que `{author}` n'a pas écrit, ou qui a été modifié depuis",
            )),
            None => Some(words!(en: "a file of records", fr: "un fichier de parties")),
        })
    }
}

/// An [`OutputFile`] that is being written. If dropped, it leaves no trace.
pub(crate) struct Writing {
    path: PathBuf,
    sink: Sink,
}

enum Sink {
    File(Replacement, Box<LockedFile>),
    Device(File),
}

impl Writing {
    pub(crate) fn put(&mut self, bytes: impl AsRef<[u8]>) -> Status {
        self.file().write_all(bytes.as_ref()).map_err(|error| cannot_write(&self.path, &error))
    }

    fn file(&self) -> &File {
        match &self.sink {
            Sink::File(new, _) => new.file(),
            Sink::Device(device) => device,
        }
    }

    pub(crate) fn finish(self) -> Status {
        let Sink::File(new, target) = self.sink else { return Ok(()) };
        new.commit(*target).map_err(|error| cannot_write(&self.path, &error))
    }
}

/// It has no buffer, and its errors name the file.
impl Write for Writing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let named = |error: io::Error| {
            let (name, why) = (self.path.display(), io_reason(&error));
            io::Error::new(error.kind(), words!(en: "{name}: {why}", fr: "{name}\u{a0}: {why}"))
        };
        self.file().write(bytes).map_err(named)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The last bytes of a file, as many as are sampled of its first.
fn ending(mut file: &File) -> io::Result<Vec<u8>> {
    let mut ending = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(SAMPLE)))?;
    file.take(SAMPLE).read_to_end(&mut ending)?;
    Ok(ending)
}

/// Whether a file has a record, in any layout, whatever its name and whatever slips are in it.
fn holds_records(sample: &[u8], likeness: Likeness, new: Content) -> bool {
    if likeness == Likeness::Picture {
        return false;
    }
    Reader::new(sample).map_while(Result::ok).any(|record| {
        let (report, text) = (record.check(), record.text());
        let (is_read, has_turns) = (report.verdict() != Verdict::Unreadable, report.turns() > 0);
        let is_typed = match likeness {
            // A drawing or a table of ours can be imported, but it is only a copy.
            Likeness::Picture | Likeness::Diagrams | Likeness::Turns => {
                is_read && !report.has(Code::Imported)
            }
            Likeness::Board => is_read && (has_turns || new != Content::Sketch),
            Likeness::Foreign => is_read || has_turns,
        };
        is_typed
            || record.tags().iter().any(|tag| tag.origin() == TagOrigin::Written)
            || text.lines().take(1).chain([text]).any(|json| Record::from_json(json).is_ok())
    })
}

/// Whether it is an article as `show` writes one. Any turns in that are only copies.
fn is_illustrated(sample: &[u8]) -> bool {
    ["-diagram-1.", "```text\n"]
        .iter()
        .any(|sign| memchr::memmem::find(sample, sign.as_bytes()).is_some())
}

const SIGNATURE: &str = "{Written by lympold ";

/// The record with a comment below its tags, which holds a checksum (FNV-1a) so that any edit shows.
fn signed(author: &str, record: &str) -> String {
    let add = |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let sum = record.bytes().fold(0x811c_9dc5, add);
    let (tags, body) = record.split_at(record.find("\n\n").map_or(0, |blank| blank + 2));
    format!(
        "{tags}{SIGNATURE}{author}, which may replace it until it is edited: {sum:08x}}}\n{body}"
    )
}

fn is_signed(author: &str, bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let parts = text.split_once(SIGNATURE);
    let record = parts.and_then(|(tags, rest)| Some([tags, rest.split_once('\n')?.1].concat()));
    record.is_some_and(|record| signed(author, &record) == text)
}

/// A path with a `%d` in it, or `%02d` and the like for leading zeros.
pub(crate) struct Series {
    before: String,
    digits: usize,
    after: String,
    written: usize,
}

impl Series {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let path = path.to_str()?;
        path.match_indices('%').find_map(|(at, _)| {
            let (digits, length) = match path.as_bytes()[at..] {
                [_, b'd', ..] => (0, 2),
                [_, b'0', digits @ b'1'..=b'9', b'd', ..] => (usize::from(digits - b'0'), 4),
                _ => return None,
            };
            let (before, after) = (path[..at].to_owned(), path[at + length..].to_owned());
            Some(Self { before, digits, after, written: 0 })
        })
    }

    pub(crate) fn next_path(&mut self) -> PathBuf {
        self.written += 1;
        let Self { before, digits, after, written } = self;
        format!("{before}{written:0digits$}{after}").into()
    }
}
