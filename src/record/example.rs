//! The built-in records.

use super::{Reader, Record};
use crate::message::Language;
use crate::rules::Game;

macro_rules! examples {
    ($($game:ident in $folder:literal: $($name:literal),+;)+) => {
        &[$($(Example {
            name: $name,
            game: Game::$game,
            file: include_str!(concat!("../../corpus/", $folder, "/", $name, ".lym")),
        },)+)+]
    };
}

const EXAMPLES: &[Example] = examples! {
    Anglicorum in "anglicorum": "manuscript", "lurching", "lurching-two-and-six", "lympolding", "opening", "bear-off", "draw";
    Solitaire in "solitaire": "ordinary", "croix", "octogone", "triolet", "lecteur", "croix-shortest", "octogone-shortest", "triolet-shortest", "lecteur-shortest", "c1-shortest", "d2-shortest", "d3-shortest", "beasley", "bergholt", "dudeney", "olympiade";
};

/// Each title, source, caption and comment on a line, then its French, then a blank line.
const FRENCH: &str = include_str!("../../corpus/french.txt");

/// A built-in file of one record or several, as `lympold example` prints it.
///
/// ```
/// use lympold::{Example, Language, Record};
///
/// let example = Example::named("croix").expect("a built-in record");
/// assert!(example.text(Language::French).parse::<Record>()?.check().is_legal());
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    name: &'static str,
    game: Game,
    file: &'static str,
}

impl Example {
    /// Those of Ludus Anglicorum, then those of solitaire.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        EXAMPLES.iter().copied()
    }

    /// The one with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|example| example.name.eq_ignore_ascii_case(name))
    }

    /// Its name, such as `lurching`.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Its game.
    pub const fn game(self) -> Game {
        self.game
    }

    /// Its text, with its titles, captions and comments in `language`.
    pub fn text(self, language: Language) -> String {
        in_language(self.file, language)
    }

    /// The first title that it has.
    pub fn title(self, language: Language) -> String {
        let text = self.text(language);
        let mut records = Reader::new(text.as_bytes()).flatten();
        records.find_map(|record| record.tag("Title")).unwrap_or_default()
    }

    /// If `record` is one of the examples, word for word in English: its text in another language.
    #[doc(hidden)]
    pub fn translate(record: &Record, language: Language) -> Option<String> {
        let text = record.text().trim();
        let is_same = |own: Record| own.text().trim() == text;
        let holds_record = |Self { file, .. }| {
            file.contains(text) && Reader::new(file.as_bytes()).flatten().any(is_same)
        };
        (language != Language::English && Self::all().any(holds_record))
            .then(|| in_language(record.text(), language))
    }
}

fn in_language(text: &str, language: Language) -> String {
    let mut text = text.to_owned();
    let mut lines = FRENCH.lines().filter(|line| !line.is_empty() && language == Language::French);
    while let (Some(english), Some(french)) = (lines.next(), lines.next()) {
        for [open, close] in [["\"", "\""], ["{", "}"], ["{diagram: ", "}"]] {
            text = text.replace(&[open, english, close].concat(), &[open, french, close].concat());
        }
    }
    text
}
