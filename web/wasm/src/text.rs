//! One text of any number of records.

use lympold::diagram::Selection;
use lympold::{Error, workbench};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Thrown, read, refusal, write};
use crate::command::{Command, Done};
use crate::focus::At;
use crate::offsets::{Offsets, Range};
use crate::view::View;
use crate::words::{Language, Verdict};

/// It never changes: the page makes a new one on each key, and frees the old.
#[wasm_bindgen]
pub struct Text {
    text: workbench::Text,
    pub(crate) offsets: Offsets,
    pub(crate) language: lympold::Language,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct RecordEntry {
    pub from: usize,
    pub to: usize,
    /// Its title, else its players, else "".
    pub title: String,
    pub verdict: Verdict,
    pub summary: String,
}

/// "html" is the step-through page of the record.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Svg,
    Ascii,
    Html,
}

/// The step on show, the record's marked positions, or its whole main line.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    Position,
    Marked,
    Every,
}

#[wasm_bindgen]
impl Text {
    #[wasm_bindgen(constructor)]
    pub fn new(text: String, language: Ts<Language>) -> Thrown<Text> {
        let (offsets, language) = (Offsets::new(&text), read(&language)?.into());
        Ok(Self { text: workbench::Text::new(text, language), offsets, language })
    }

    /// Checks every record.
    pub fn records(&self) -> Thrown<Vec<Ts<RecordEntry>>> {
        let entry = |listing: workbench::Listing| {
            let Range { from, to } = self.offsets.range(0, listing.range());
            let (title, summary) = (listing.title().into(), listing.summary().into());
            write(RecordEntry { from, to, title, verdict: listing.verdict().into(), summary })
        };
        self.text.listings().into_iter().map(entry).collect()
    }

    pub fn view(&self, at: Ts<At>) -> Thrown<Ts<View>> {
        let count = self.text.ranges().len();
        write(View::new(&self.view_at(&at)?, count, &self.offsets, self.language))
    }

    pub fn run(&self, at: Ts<At>, command: Ts<Command>) -> Thrown<Ts<Done>> {
        let command = self.or_refuse(read(&command)?.try_into())?;
        write(Done::new(&self.or_refuse(self.view_at(&at)?.run(&command))?, &self.offsets))
    }

    /// The text of a new sketch of the position on show.
    pub fn sketch(&self, at: Ts<At>) -> Thrown<String> {
        self.or_refuse(self.view_at(&at)?.sketch())
    }

    pub fn export(&self, at: Ts<At>, format: Ts<Format>, scope: Ts<Scope>) -> Thrown<String> {
        let selection = match read(&scope)? {
            Scope::Position => None,
            Scope::Marked => Some(Selection::Marked),
            Scope::Every => Some(Selection::Every),
        };
        let view = self.view_at(&at)?;
        self.or_refuse(match read(&format)? {
            Format::Svg => view.sheet(selection).map(|sheet| sheet.to_svg()),
            Format::Ascii => view.sheet(selection).map(|sheet| sheet.to_ascii()),
            Format::Html => view.html(selection),
        })
    }
}

impl Text {
    /// It has the record, its range, the step and the game.
    pub(crate) fn view_at(&self, at: &Ts<At>) -> Thrown<workbench::View<'_>> {
        Ok(self.text.view(&read(at)?.focus(&self.offsets)))
    }

    pub(crate) fn or_refuse<T>(&self, result: Result<T, Error>) -> Thrown<T> {
        result.map_err(refusal(self.language))
    }
}
