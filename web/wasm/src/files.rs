//! Where a text comes from.

use lympold::{DefaultTags, Record, workbench};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Thrown, read, refusal, write};
use crate::words::{Game, Language};

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Decoded {
    pub text: String,
    /// What was guessed, converted or left out, a sentence each.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Example {
    pub name: String,
    pub game: Game,
    pub title: String,
    pub text: String,
}

/// Names and values, as for `--tag`.
#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct Tags(Vec<(String, String)>);

/// A file in any encoding as notation, also from JSON or Markdown. Throws if it is no text, or too large.
#[wasm_bindgen]
pub fn decode(bytes: &[u8], name: &str, language: Ts<Language>) -> Thrown<Ts<Decoded>> {
    let language = read(&language)?.into();
    let file = workbench::Decoded::new(bytes, name).map_err(refusal(language))?;
    write(Decoded { text: file.text().into(), notes: file.notes(language) })
}

/// The most bytes that `decode` takes.
#[wasm_bindgen(js_name = mostBytes)]
pub fn most_bytes() -> usize {
    workbench::Text::MOST_BYTES
}

/// The built-in records.
#[wasm_bindgen]
pub fn examples(language: Ts<Language>) -> Thrown<Vec<Ts<Example>>> {
    let language = read(&language)?.into();
    let example = |example: lympold::Example| Example {
        name: example.name().into(),
        game: example.game().into(),
        title: example.title(language),
        text: example.text(language),
    };
    lympold::Example::all().map(example).map(write).collect()
}

/// The text of a new record.
#[wasm_bindgen]
pub fn opening(game: Ts<Game>, tags: Ts<Tags>, language: Ts<Language>) -> Thrown<String> {
    let (refusal, mut lent) = (refusal(read(&language)?.into()), DefaultTags::new());
    read(&tags)?.0.iter().try_for_each(|(name, value)| lent.add(name, value)).map_err(&refusal)?;
    Ok(Record::opening(read(&game)?.into(), &lent).map_err(refusal)?.text().into())
}
