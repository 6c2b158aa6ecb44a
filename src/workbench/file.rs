//! Where a text comes from, and how it is saved.

use std::collections::BTreeSet;

use super::messages::Opening;
use super::offsets::{Edit, Offsets};
use super::text::Text;
use crate::archive::{Joiner, Query};
use crate::edit::difference;
use crate::encoding::{Document, DocumentHelp};
use crate::message::{Language, Localize, Phrase, sentence};
use crate::{Checker, Code, Error, Example, Game, JsonReader, Reader, Record, SavedText, TextEdit};

/// A file in any encoding that a [`Reader`](crate::Reader) takes, as UTF-8 with LF line ends. JSON
/// becomes the notation, and with the `markdown` feature an article becomes its records.
#[derive(Clone, Debug)]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Decoded {
    pub text: String,
    /// What was guessed, converted or left out, a sentence each.
    pub notes: Vec<String>,
    /// Whether the file has line ends, marks or an encoding that only [`save`] can give the text.
    pub has_own_form: bool,
    /// Those of a text that was [gathered](Self::gathered).
    pub origins: Vec<Origin>,
}

/// The part of a text that came from one file. The page moves its ends as the text is edited.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Origin {
    pub from: usize,
    pub to: usize,
    pub file: String,
}

/// A built-in record.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct ListedExample {
    pub name: &'static str,
    pub game: Game,
    pub title: String,
    pub text: String,
}

impl ListedExample {
    pub fn all(language: Language) -> impl Iterator<Item = Self> {
        Example::all().map(move |example| Self {
            name: example.name(),
            game: example.game(),
            title: example.title(language),
            text: example.text(language),
        })
    }
}

/// The bytes of `text`, which `edits` have made of the file that was `opened`. What they have not
/// changed keeps its bytes. If they do not lead to that text, it is saved as plain UTF-8.
pub fn save(opened: &[u8], edits: &[Edit], text: &str) -> Vec<u8> {
    let file = SavedText::decode(opened);
    let offsets = Offsets::new(file.text());
    // What was deleted and then brought back by undo is no change.
    let real = |edit: TextEdit| {
        file.text().get(edit.span())?;
        difference(file.text(), edit.span(), edit.replacement())
    };
    let edits: Vec<_> =
        edits.iter().map(|edit| offsets.for_library(edit)).filter_map(real).collect();
    let saved = file.edited(&edits).ok().filter(|saved| saved.text() == text);
    saved.map_or_else(|| text.into(), |saved| saved.to_bytes())
}

impl Decoded {
    /// Decodes the file called `name`.
    ///
    /// # Errors
    ///
    /// If it is no text, is over [`Text::MOST_BYTES`], or is JSON in which no record can be found.
    pub fn new(bytes: &[u8], name: &str, language: Language) -> Result<Self, Error> {
        if let Some(document) = Document::signed(bytes) {
            let (why, remedy) = (document.into(), DocumentHelp::SaveAsText.into());
            return Err(Error::new(Opening::Remediable { why, remedy }));
        }
        ensure_within(bytes.len())?;
        let saved = SavedText::decode(bytes);
        let (text, recoded) = (saved.text().to_owned(), saved.guess().map(|guess| guess.line));
        if text.contains('\0') {
            return Err(Error::new(Opening::Binary));
        }
        saved.ensure_decoded()?;
        if is_web_page(&text) {
            return Err(Error::new(Opening::WebPage));
        }
        let mut file = Self { text, notes: Vec::new(), has_own_form: false, origins: Vec::new() };
        file.notes
            .extend(recoded.map(|line| Opening::Recoded { line }).map(|note| said(note, language)));
        #[cfg(feature = "markdown")]
        if crate::markdown::Article::is_named(name) {
            file.take_records_of_article(language);
        }
        if is_json(&file.text, name) {
            file.convert_json(language)?;
        }
        file.has_own_form = file.text == saved.text() && saved.to_bytes() != file.text.as_bytes();
        ensure_within(file.text.len()).map(|()| file)
    }

    /// Puts the decoded texts of several files into one, each record as it was written. A file with
    /// no sign of a game is named in a note, and left out.
    ///
    /// # Errors
    ///
    /// If none has a game, or they are over [`Text::MOST_BYTES`] in all.
    pub fn gathered(files: &[(String, String)], language: Language) -> Result<Self, Error> {
        let (mut joiner, mut checker, query) = (Joiner::new(), Checker::new(), Query::new());
        let (mut text, mut notes, mut starts) = (String::new(), Vec::new(), Vec::new());
        for (name, own) in files {
            let records: Vec<_> = Reader::new(own.as_bytes()).flatten().collect();
            if records.iter().all(Record::holds_no_game) {
                notes.push(format!("{name} — {}", said(Opening::HoldsNoGame, language)));
                continue;
            }
            for (number, record) in (1..).zip(records) {
                let caveat = joiner.push(query.examine(&mut checker, number, record), &mut text);
                // The joiner holds each record back, so the text now ends where this one will begin.
                starts.extend((number == 1).then_some((text.len(), name)));
                notes
                    .extend(caveat.map(|caveat| {
                        format!("{name} — {}", sentence(&caveat.localize(language)))
                    }));
            }
            ensure_within(text.len())?;
        }
        joiner.finish(&mut text);
        if text.is_empty() {
            return Err(Error::new(Opening::NoneHoldsAGame));
        }
        ensure_within(text.len())?;
        let offsets = Offsets::new(&text);
        let ends = starts.iter().skip(1).map(|&(start, _)| start).chain([text.len()]);
        let origin = |(&(start, name), end): (&(usize, &String), usize)| {
            let (from, to) = offsets.units(0, start..end);
            Origin { from, to, file: name.clone() }
        };
        let origins = starts.iter().zip(ends).map(origin).collect();
        Ok(Self { text, notes, has_own_form: false, origins })
    }

    fn convert_json(&mut self, language: Language) -> Result<(), Error> {
        /// A file of nothing but broken objects would have thousands.
        const MOST_NOTES: usize = 10;
        let (mut records, mut refused, mut unknown) = (Vec::new(), Vec::new(), BTreeSet::new());
        for entry in JsonReader::new(self.text.as_bytes()).flatten() {
            match entry.record() {
                Ok(record) => records.push(record.text().to_owned()),
                Err(why) => refused.push((entry.line(), why.phrase())),
            }
            unknown.extend(entry.unknown_fields().iter().cloned());
        }
        if let Some((_, why)) = refused.first().filter(|_| records.is_empty()) {
            // Another program's list of jumps is for an importer to read.
            let is_imported = Record::written(&self.text).check().has(Code::Imported);
            return if is_imported { Ok(()) } else { Err(Error::new(why.clone())) };
        }
        let more = refused.len().checked_sub(MOST_NOTES).filter(|&more| more > 0);
        let left_out = refused.into_iter().take(MOST_NOTES);
        let notes = [Opening::FromJson]
            .into_iter()
            .chain(left_out.map(|(line, why)| Opening::LeftOut { line, why }))
            .chain(more.map(Opening::MoreLeftOut))
            .chain(
                (!unknown.is_empty())
                    .then(|| Opening::UnknownFields(unknown.into_iter().collect())),
            );
        self.notes.extend(notes.map(|note| said(note, language)));
        self.text = records.join("\n");
        Ok(())
    }

    #[cfg(feature = "markdown")]
    fn take_records_of_article(&mut self, language: Language) {
        let article = crate::markdown::Article::read(self.text.as_bytes());
        let Some(article) = article.ok().filter(|article| article.has_blocks()) else { return };
        // Only a fence parted two blocks, so each that lacks a `Game` line is given one.
        let apart = |record: Record| {
            let line = super::text::missing_game_line(&record).unwrap_or_default();
            line + &record.source().as_it_stands()
        };
        self.text = article.records().map(apart).collect::<Vec<_>>().join("\n");
        self.notes.push(said(Opening::FromArticle, language));
    }
}

fn said(note: Opening, language: Language) -> String {
    Phrase::from(note).sentence(language)
}

fn ensure_within(bytes: usize) -> Result<(), Error> {
    match bytes > Text::MOST_BYTES {
        true => Err(Error::new(Opening::TooLarge { mebibytes: Text::MOST_BYTES >> 20 })),
        false => Ok(()),
    }
}

/// A comment opens with a brace too.
fn is_json(text: &str, name: &str) -> bool {
    let start = text.trim_start().trim_start_matches('[').trim_start();
    let is_object = start.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    let is_named = ["json", "jsonl"].iter().any(|known| extension.eq_ignore_ascii_case(known));
    is_object && (is_named || text.contains("\"version\""))
}

/// Such as the step-through page, which is for reading and does not hold the record's text.
fn is_web_page(text: &str) -> bool {
    const START: &str = "<!doctype html";
    text.trim_start().get(..START.len()).is_some_and(|start| start.eq_ignore_ascii_case(START))
}
