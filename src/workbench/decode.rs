//! A file as a text of the notation.

use std::collections::BTreeSet;

use super::text::Text;
use crate::encoding::{Document, DocumentHelp};
use crate::message::{Language, Phrase};
use crate::workbench::messages::Opening;
use crate::{Code, Error, JsonReader, Record, SavedText};

/// A file in any encoding that a [`Reader`](crate::Reader) takes, as UTF-8 with LF line ends. JSON
/// becomes the notation, and with the `markdown` feature an article becomes its records.
///
/// ```
/// use lympold::Language;
/// use lympold::workbench::Decoded;
///
/// let file = Decoded::new(b"{Probl\xe8me}\r\ne1-c1", "old.lym")?;
/// assert_eq!(file.text(), "{Problème}\ne1-c1");
/// assert!(file.notes(Language::English)[0].starts_with("Line 1 is not valid Unicode"));
/// assert!(Decoded::new(b"%PDF-1.7", "game.pdf").is_err());
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Decoded {
    text: String,
    notes: Vec<Phrase>,
}

impl Decoded {
    /// Decodes the file called `name`.
    ///
    /// # Errors
    ///
    /// If it is no text, is over [`Text::MOST_BYTES`], or is JSON in which no record can be found.
    pub fn new(bytes: &[u8], name: &str) -> Result<Self, Error> {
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
        let notes = recoded.map(|line| Opening::Recoded { line }.into()).into_iter().collect();
        let mut file = Self { text, notes };
        #[cfg(feature = "markdown")]
        if crate::markdown::Article::is_named(name) {
            file.take_records_of_article();
        }
        if is_json(&file.text, name) {
            file.convert_json()?;
        }
        ensure_within(file.text.len()).map(|()| file)
    }

    /// The text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What was guessed, converted or left out, a sentence each.
    pub fn notes(&self, language: Language) -> Vec<String> {
        self.notes.iter().map(|note| note.sentence(language)).collect()
    }

    fn convert_json(&mut self) -> Result<(), Error> {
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
        self.notes.extend(notes.map(Phrase::from));
        self.text = records.join("\n");
        Ok(())
    }

    #[cfg(feature = "markdown")]
    fn take_records_of_article(&mut self) {
        let article = crate::markdown::Article::read(self.text.as_bytes());
        let Some(article) = article.ok().filter(|article| article.has_blocks()) else { return };
        // Only a fence parted two blocks, so each that lacks a `Game` line is given one.
        let apart = |record: Record| {
            let line = super::text::missing_game_line(&record).unwrap_or_default();
            line + &record.source().as_it_stands()
        };
        self.text = article.records().map(apart).collect::<Vec<_>>().join("\n");
        self.notes.push(Opening::FromArticle.into());
    }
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
