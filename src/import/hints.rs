//! What a record's tags tell an importer.

use super::solitaire::drawn_pegs;
use crate::notation::{Span, Syntax, TagName, Word};
use crate::resolve::{DefaultTags, named_pegs};
use crate::rules::solitaire::{Board, HoleSet, Problem};

#[derive(Clone, Debug, Default)]
pub(super) struct Hints {
    /// Where the text below the tags starts.
    pub(super) start: usize,
    /// The record's tags and then those of `--tag`, with known names in English.
    pub(super) tags: Vec<(String, String)>,
    /// Each `Start` or `Goal` that is a picture, with its rows parted by `/`. It is not among `tags`.
    pub(super) drawn: Vec<DrawnTag>,
}

#[derive(Clone, Debug)]
pub(super) struct DrawnTag {
    pub(super) name: TagName,
    pub(super) pegs: HoleSet,
    /// `None` if the picture does not show it.
    pub(super) board: Option<Board>,
    /// Empty for one that `--tag` gives.
    pub(super) span: Span,
}

impl Hints {
    pub(super) fn new(text: &str, syntax: &Syntax, defaults: &DefaultTags) -> Self {
        let tags = syntax.tags.iter().take_while(|tag| !is_forum_markup(tag.span.text(text)));
        let start = tags.clone().last().map_or(0, |last| last.span.range().end);
        let mut hints = Self { start, ..Self::default() };
        let written = tags.map(|tag| (tag.name.text(text), tag.value(text), tag.span));
        let given = defaults.iter().map(|(name, value)| (name, value.into(), Span::default()));
        for (name, value, span) in written.chain(given) {
            let known = TagName::named(name);
            let name = known.map_or(name, |known| known.word());
            if hints.tag(name).is_some() || hints.drawn.iter().any(|tag| Some(tag.name) == known) {
                continue;
            }
            let position = known.filter(|known| matches!(known, TagName::Start | TagName::Goal));
            match position.and_then(|name| Some((name, drawn_pegs(&value)?))) {
                Some((name, (pegs, board))) => {
                    hints.drawn.push(DrawnTag { name, pegs, board, span })
                }
                None => hints.tags.push((name.to_owned(), value.into_owned())),
            }
        }
        hints
    }

    pub(super) fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(given, _)| given.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    /// The value of a tag that has a fixed list of them, such as `Dice`.
    pub(super) fn word<T: Word>(&self, name: &str) -> Option<T> {
        T::from_word(self.tag(name)?)
    }

    /// The pegs that a `Start` or a `Problem` gives.
    pub(super) fn start_pegs(&self) -> Option<HoleSet> {
        let (holes, board) =
            (self.word("Holes").unwrap_or_default(), self.word("Board").unwrap_or_default());
        let named = self.tag("Start").and_then(|value| named_pegs(value, holes, board));
        named.or(self.word::<Problem>("Problem").map(|problem| problem.start().peg_set()))
    }
}

/// Whether `line` opens with one of the marks that forums put in square brackets.
pub(super) fn is_forum_markup(line: &str) -> bool {
    const MARKS: [&str; 11] =
        ["code", "quote", "list", "*", "spoiler", "pre", "tt", "b", "i", "font", "size"];
    let inside = line.strip_prefix('[').map(|rest| rest.trim_start_matches('/'));
    let name = inside.and_then(|inside| inside.split([']', '=']).next());
    name.is_some_and(|name| MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(name)))
}
