//! Keeps apart records that are written one after another.

use crate::diagnostic::TextEdit;
use crate::encoding::SavedText;
use crate::notation::parse::{is_game_line, is_tag_line};
use crate::notation::{Span, Word, stay_apart};
use crate::rules::Game;

/// The place in an output where the next record will meet the last.
///
/// ```
/// use lympold::{Game, SavedText, Seam};
///
/// let mut seam = Seam::new();
/// seam.pass("[Game \"solitaire\"]\nd2-d4\n\n");
/// let parted = seam.parted(&SavedText::from("665: 1/\n"), Some(Game::Anglicorum));
/// assert_eq!(parted.unwrap().text(), "[Game \"anglicorum\"]\n665: 1/\n");
/// ```
#[derive(Clone, Debug, Default)]
#[doc(hidden)]
pub struct Seam {
    above: String,
}

impl Seam {
    /// One at the start of an output.
    pub fn new() -> Self {
        Self::default()
    }

    /// `text` under a `Game` tag, if without one it would run into the record above.
    pub fn parted(&self, text: &SavedText, game: Option<Game>) -> Option<SavedText> {
        self.joins(text.text()).then(|| declared(text, game))
    }

    /// `text` under a `Game` tag, if without one a record below would take it for its own heading.
    pub fn closed(text: &SavedText, game: Option<Game>) -> Option<SavedText> {
        is_only_a_heading(text.text()).then(|| declared(text, game))
    }

    /// Takes note of the record that has been written, with any blank lines below it.
    pub fn pass(&mut self, text: &str) {
        text.clone_into(&mut self.above);
    }

    /// The same for a record under which one blank line will come.
    pub(crate) fn pass_above_a_blank(&mut self, text: &str) {
        self.pass(text);
        self.above.push('\n');
    }

    pub(crate) fn joins(&self, text: &str) -> bool {
        !self.above.is_empty() && !stay_apart(&[&self.above, text])
    }
}

/// Whether `text`, or its end, would become the heading of a record that followed it.
pub(crate) fn is_only_a_heading(text: &str) -> bool {
    !stay_apart(&[text, "\n[Game \"solitaire\"]\n"])
}

/// `saved` with a Game line, and no blank line above that. A new record always begins there.
pub(crate) fn declared(saved: &SavedText, game: Option<Game>) -> SavedText {
    let text = saved.text();
    let edits = if text.lines().any(|line| is_game_line(line.trim())) {
        // A blank line would give the comments above it to the record before.
        let lead = text.split_inclusive('\n').take_while(|line| !is_tag_line(line.trim()));
        let blank = lead.filter(|line| line.trim().is_empty());
        blank.map(|line| TextEdit::new(Span::of(line, text).range(), "")).collect()
    } else {
        vec![TextEdit::new(0..0, format!("[Game \"{}\"]\n", game.map_or("?", Word::word)))]
    };
    // These edits do not overlap and hold no CR, so none is refused.
    saved.edited(&edits).unwrap_or_else(|_| saved.clone())
}
