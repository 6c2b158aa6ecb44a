//! The file that a game is saved in. The other records in it keep their bytes.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::Args;
use crate::support::render::Subject;
use crate::support::{
    Abort, Input, LockedFile, Replacement, Status, counted, fail_unless, io_reason, language, tell,
    words,
};
use lympold::{
    Code, Command, DefaultTags, Editor, Language, Localize, Outcome, Reader, Record, SavedText,
    TagOrigin, TextEdit, stay_apart,
};

pub(super) struct Scoresheet {
    path: PathBuf,
    /// What the file holds, unless it does not exist yet.
    saved: Option<Vec<u8>>,
    /// The file's records as they were opened, with the tags of the one in hand if that is new.
    records: Vec<Record>,
    /// Which record of the file is in hand, from 1.
    pub(super) number: usize,
}

impl Scoresheet {
    pub(super) fn open(args: &Args) -> Result<(Self, Editor), Abort> {
        let saved = LockedFile::open(&args.file).and_then(|file| file.read());
        let saved = saved.map_err(|error| Input::File(args.file.clone()).trouble(&error))?;
        let opened = SavedText::decode(saved.as_deref().unwrap_or_default());
        opened.ensure_replaceable().map_err(|error| {
            tell(format_args!("{}: {}", args.file.display(), error.localize(language())));
            Abort::Explained
        })?;
        let mut records = read(&opened, args.tags.defaults()?);
        // Only the beginning of such a record is at hand, so the file could not be written back.
        if let Some(oversized) = records.iter().find(|record| record.is_oversized()) {
            oversized.replay()?;
        }
        // In a file of nothing but comments, those become the new record's.
        let games = records.len()
            - usize::from(records.last().is_some_and(|last| last.check().has(Code::NoRecord)));
        let index = match resumed(args, &records[..games])? {
            Some(index) => index,
            None => {
                records = read(
                    &with_new_record(&opened, args, records[..games].last())?,
                    DefaultTags::new(),
                );
                games
            }
        };
        let scoresheet = Self { path: args.file.clone(), saved, records, number: index + 1 };
        let record = scoresheet.records.get(index).cloned();
        let record = record.ok_or_else(|| Abort::trouble(scoresheet.would_join()))?;
        let editor = scoresheet.editor_of(record)?;

        Ok((scoresheet, editor))
    }

    /// Reports what `check` would, and refuses a record that cannot be played on.
    fn editor_of(&self, record: Record) -> Result<Editor, Abort> {
        let (report, mut editor, number) =
            (record.check(), Editor::new(record.clone()), self.number);
        fail_unless(report.is_legal() && !editor.is_import());
        // What is assumed until the first jump will not hold, and the greeting says what will.
        Subject { file: &self.name(), text: record.text(), report: &report }
            .tell(|found| found.code() != Code::Inferred || !editor.awaits_its_start());
        if !report.is_legal() {
            tell(words!(
                en: "record {number} must be mended first (`lympold check` shows where); or add another record with --new",
                fr: "il faut d'abord corriger la partie {number} (`lympold check` montre où), ou en ajouter une autre avec --new",
            ));
            return Err(Abort::Explained);
        } else if editor.is_import() {
            tell(words!(
                en: "record {number} is in another layout: `lympold fmt FILE > NEW` makes it notation; or add another record with --new",
                fr: "la partie {number} a une autre présentation\u{a0}: `lympold fmt FICHIER > NOUVEAU` la met en notation, ou bien ajoutez-en une autre avec --new",
            ));
            return Err(Abort::Explained);
        }
        // New turns are judged under the tags of `--tag`, so those are saved with the first change.
        for tag in record.tags().iter().filter(|tag| tag.origin() == TagOrigin::Default) {
            editor.run(&editor.end()?, &Command::Tag(tag.name().into(), tag.value().into()))?;
        }
        Ok(editor)
    }

    pub(super) fn name(&self) -> String {
        self.path.display().to_string()
    }

    /// Refuses a record that would run into one of its neighbours.
    pub(super) fn fits(&self, editor: &Editor) -> Result<(), String> {
        let text = |index: usize| self.records.get(index).map(Record::text);
        let above = self.number.checked_sub(2).and_then(text);
        let texts: Vec<_> =
            [above, Some(editor.text()), text(self.number)].into_iter().flatten().collect();
        if stay_apart(&texts) { Ok(()) } else { Err(self.would_join()) }
    }

    fn would_join(&self) -> String {
        words!(
            en: "record {} would run into its neighbour: begin each record of the file with a Game tag",
            fr: "la partie {} se confondrait avec sa voisine\u{a0}: commencez chaque partie du fichier par une balise Game",
            self.number,
        )
    }

    /// Saves the tags of a new record, or else only makes sure that the file can be written.
    pub(super) fn begin(&mut self) -> Status {
        self.save(&self.records[self.number - 1].clone())
    }

    /// Writes the file with the record in hand, unless something else has changed it.
    pub(super) fn save(&mut self, record: &Record) -> Status {
        let (above, below) = (&self.records[..self.number - 1], &self.records[self.number..]);
        let records = above.iter().chain([record]).chain(below);
        let bytes: Vec<_> = records.flat_map(|record| record.saved().to_bytes()).collect();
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

fn read(file: &SavedText, defaults: impl Into<Arc<DefaultTags>>) -> Vec<Record> {
    Reader::with_defaults(&file.to_bytes()[..], defaults).map_while(Result::ok).collect()
}

/// The file with the tags of a new record at its end, in the language of the `last` one.
fn with_new_record(
    file: &SavedText,
    args: &Args,
    last: Option<&Record>,
) -> Result<SavedText, Abort> {
    let game = args.game().or_else(|| last?.check().game()).ok_or_else(|| {
        Abort::trouble(words!(
            en: "a new record needs --game anglicorum or --game solitaire",
            fr: "une nouvelle partie demande --game anglicorum ou --game solitaire",
        ))
    })?;
    let (text, mut opening) = (file.text(), args.tags.opening(game)?.record);
    if last.is_some_and(|last| last.language() == Language::French) {
        opening = opening.with_french_tags()?;
    }
    // An empty line keeps the comments above with their own record.
    let line_ends = text.len() - text.trim_end_matches('\n').len();
    let gap = if text.is_empty() { "" } else { &"\n\n"[line_ends.min(2)..] };
    Ok(file.edited(&[TextEdit::new(text.len()..text.len(), [gap, opening.text()].concat())])?)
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
    // Nothing is added to somebody's spreadsheet unless he asks for it.
    let is_ours = report.is_legal() && !report.has(Code::Imported);
    match report.outcome().filter(|&outcome| is_ours && outcome != Outcome::Unfinished) {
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
