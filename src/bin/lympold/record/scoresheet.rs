//! The file that a game is saved in. The other records in it keep their bytes.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::args::Args;
use crate::support::render::Subject;
use crate::support::{
    Abort, Chosen, Input, LockedFile, Replacement, Status, counted, fail_unless, io_reason,
    language, tell, words,
};
use lympold::{Code, Editor, Localize, Obstacle, Outcome, Reader, Record};

pub(super) struct Scoresheet {
    path: PathBuf,
    /// What the file holds, unless it does not exist yet.
    saved: Option<Vec<u8>>,
    /// What stands before and after the record in hand.
    before: Vec<u8>,
    after: Vec<u8>,
    line_end: &'static str,
    /// Which record of the file it is, from 1.
    pub(super) number: usize,
}

impl Scoresheet {
    pub(super) fn open(args: &Args) -> Result<(Self, Editor), Abort> {
        let name = args.file.display().to_string();
        let saved = read(&args.file)?;
        let bytes = saved.as_deref().unwrap_or_default();
        let mut records: Vec<_> =
            Reader::with_defaults(bytes, args.tags.defaults()?).map_while(Result::ok).collect();
        let remarks = records.pop_if(|last| last.check().has(Code::NoRecord));
        let chosen = |index: usize, record: Record| Chosen {
            file: name.clone(),
            number: index as u64 + 1,
            record,
        };

        let (index, own, record) = match resumed(args, &records)? {
            Some(index) => {
                let start = |index| {
                    records.get(index).map_or(bytes.len(), |record: &Record| {
                        line_start(bytes, record.first_line())
                    })
                };
                spare(records[index].rewrite_hazard(), index)?;
                // Saving would also part it from a tag of its own that has joined the next record.
                let below = records.get(index + 1).and_then(Record::rewrite_hazard);
                spare(below.filter(|hazard| hazard.code() == Some(Code::MisplacedTag)), index + 1)?;
                (index, start(index)..start(index + 1), records[index].clone())
            }
            None => {
                let game = args.game().or_else(|| records.last()?.check().game());
                let game = game.ok_or_else(|| {
                    Abort::trouble(words!(
                        en: "a new record needs --game anglicorum or --game solitaire",
                        fr: "une nouvelle partie demande --game anglicorum ou --game solitaire",
                    ))
                })?;
                let opening = args.tags.opening(game)?.record;
                // In a file of nothing but comments, those become the new record's.
                match remarks.filter(|_| records.is_empty()) {
                    Some(remarks) => {
                        spare(remarks.rewrite_hazard(), 0)?;
                        let text = format!("{}\n{}", remarks.text(), opening.text());
                        (0, 0..bytes.len(), text.parse()?)
                    }
                    None => (records.len(), bytes.len()..bytes.len(), opening),
                }
            }
        };
        let mut scoresheet = Self::around(args.file.clone(), bytes, own, index + 1);
        let editor = edit(chosen(index, record), scoresheet.first_line())?;
        scoresheet.fits(editor.text()).map_err(Abort::trouble)?;
        scoresheet.saved = saved;
        Ok((scoresheet, editor))
    }

    fn around(path: PathBuf, bytes: &[u8], own: Range<usize>, number: usize) -> Self {
        let line_end = if memchr::memmem::find(bytes, b"\r\n").is_some() { "\r\n" } else { "\n" };
        let (mut before, mut after) = (bytes[..own.start].to_vec(), bytes[own.end..].to_vec());
        // A blank line on each side keeps the neighbours' comments theirs.
        while !before.is_empty() && !before.ends_with(line_end.repeat(2).as_bytes()) {
            before.extend(line_end.as_bytes());
        }
        if !after.is_empty() {
            after.splice(..0, line_end.bytes());
        }
        Self { path, saved: None, before, after, line_end, number }
    }

    pub(super) fn name(&self) -> String {
        self.path.display().to_string()
    }

    fn first_line(&self) -> u32 {
        line_starts(&self.before).count().try_into().unwrap_or(u32::MAX)
    }

    fn compose(&self, record: &str) -> Vec<u8> {
        [&self.before, record.replace('\n', self.line_end).as_bytes(), &self.after].concat()
    }

    /// Refuses a record that would run into one of its neighbours.
    pub(super) fn fits(&self, record: &str) -> Result<(), String> {
        let read_back = Reader::new(&self.compose(record)[..]).nth(self.number - 1);
        if read_back.and_then(Result::ok).is_some_and(|read| read.text().trim() == record.trim()) {
            return Ok(());
        }
        Err(words!(
            en: "record {} would run into its neighbour: begin each record of the file with a Game tag",
            fr: "la partie {} se confondrait avec sa voisine\u{a0}: commencez chaque partie du fichier par une balise Game",
            self.number,
        ))
    }

    pub(super) fn save(&mut self, record: &str) -> Result<(), Abort> {
        let bytes = self.compose(record);
        let write = || {
            let target = LockedFile::open(&self.path)?;
            if target.read()? != self.saved {
                return Err(io::Error::other(words!(
                    en: "something else has changed it; run `lympold record` again",
                    fr: "un autre programme l'a modifié\u{a0}; relancez `lympold record`",
                )));
            }
            if self.saved.as_ref() == Some(&bytes) {
                return target.ensure_writable();
            }
            Replacement::save(target, &bytes)
        };
        write().map_err(|error| {
            Abort::trouble(words!(
                en: "cannot save {}: {}",
                fr: "impossible d'enregistrer {}\u{a0}: {}",
                self.name(),
                io_reason(&error),
            ))
        })?;
        self.saved = Some(bytes);
        Ok(())
    }
}

/// What the file holds, unless it does not exist yet.
fn read(path: &Path) -> Result<Option<Vec<u8>>, Abort> {
    let bytes = LockedFile::open(path).and_then(|file| file.read());
    match bytes.map_err(|error| Input::File(path.to_owned()).trouble(&error))? {
        Some(bytes) if matches!(bytes[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) => {
            Err(Abort::trouble(words!(
                en: "{} is UTF-16: run `lympold fmt --write` on it first",
                fr: "{} est en UTF-16\u{a0}: passez-le d'abord à `lympold fmt --write`",
                path.display(),
            )))
        }
        bytes => Ok(bytes),
    }
}

/// The record in canonical form, if it is legal.
fn edit(chosen: Chosen, first_line: u32) -> Result<Editor, Abort> {
    let Chosen { file, number, record } = chosen;
    let (report, mut editor) = (record.check(), Editor::new(record.clone().on_line(first_line)));
    fail_unless(report.is_legal());
    // What is assumed until the first jump will not hold, and the greeting says what will.
    Subject { file: &file, text: record.text(), report: &report }
        .tell(|found| found.code() != Code::Inferred || !editor.awaits_its_start());
    if !report.is_legal() {
        return Err(must_be_mended(number));
    }
    editor.tidy()?;
    Ok(editor)
}

/// Stops if the record with this index has something that saving would wipe out.
fn spare(hazard: Option<Obstacle>, index: usize) -> Status {
    let Some(hazard) = hazard else { return Ok(()) };
    let number = index as u64 + 1;
    tell(hazard.in_record(number).localize(language()));
    Err(must_be_mended(number))
}

fn must_be_mended(number: u64) -> Abort {
    tell(words!(
        en: "record {number} must be mended first (`lympold check` shows where); or add another record with --new",
        fr: "il faut d'abord corriger la partie {number} (`lympold check` montre où), ou en ajouter une autre avec --new",
    ));
    Abort::Explained
}

/// The index of the record to carry on with, unless a new one is to be added.
fn resumed(args: &Args, records: &[Record]) -> Result<Option<usize>, Abort> {
    let is_another_game = |record: &Record| {
        args.game().zip(record.check().game()).is_some_and(|(asked, own)| asked != own)
    };
    if let Some(number) = args.record {
        return match records.get(number.get() - 1) {
            Some(record) if is_another_game(record) => Err(Abort::trouble(words!(
                en: "record {number} is of another game",
                fr: "la partie {number} est d'un autre jeu",
            ))),
            Some(_) => Ok(Some(number.get() - 1)),
            None => Err(Abort::trouble(words!(
                en: "there is no record {number}: the file has {}",
                fr: "il n'y a pas de partie {number}\u{a0}: le fichier contient {}",
                counted(records.len(), "record", "partie"),
            ))),
        };
    }
    let Some(last) = records.last().filter(|last| !args.new && !is_another_game(last)) else {
        return Ok(None);
    };
    let report = last.check();
    if report.is_sketch() {
        tell(words!(
            en: "note: record {} is a sketch, so this is a new one",
            fr: "note\u{a0}: la partie {} est un croquis, en voici donc une nouvelle",
            records.len(),
        ));
        return Ok(None);
    }
    match report.outcome().filter(|&outcome| report.is_legal() && outcome != Outcome::Unfinished) {
        Some(outcome) => {
            tell(words!(
                en: "note: record {} has ended ({}), so this is a new one",
                fr: "note\u{a0}: la partie {} est terminée ({}), en voici donc une nouvelle",
                records.len(),
                outcome.localize(language()),
            ));
            Ok(None)
        }
        None => Ok(Some(records.len() - 1)),
    }
}

/// Where each line starts, with the line ends that the reader takes.
fn line_starts(bytes: &[u8]) -> impl Iterator<Item = usize> {
    let ends =
        memchr::memchr2_iter(b'\n', b'\r', bytes).filter(|&end| !bytes[end..].starts_with(b"\r\n"));
    std::iter::once(0).chain(ends.map(|end| end + 1))
}

fn line_start(bytes: &[u8], line: u64) -> usize {
    line_starts(bytes).nth(line as usize - 1).unwrap_or(bytes.len())
}
