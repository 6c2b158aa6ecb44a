//! Colour, which only ever repeats what the characters say.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use textwrap::WordSplitter;

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const RED: Style = AnsiColor::Red.on_default().bold();
/// White would vanish on a light terminal.
pub(super) const WHITE: Style = STRONG;
pub(super) const MOVED: Style = AnsiColor::Cyan.on_default().bold();
pub(super) const ALARM: Style = RED;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Plain,
    Colour,
}

impl Ink {
    pub(super) fn paint(self, text: impl Display, style: Style) -> String {
        match self {
            Self::Plain => text.to_string(),
            Self::Colour => format!("{style}{text}{style:#}"),
        }
    }

    /// Lines of at most `columns`: none for an empty text.
    pub(super) fn wrap(self, text: &str, columns: usize, style: Style) -> Vec<String> {
        // A chain of jumps may break at a hyphen, but a range of points should not.
        let has_long_word = text.split(' ').any(|word| word.len() > columns);
        let splitter =
            if has_long_word { WordSplitter::HyphenSplitter } else { WordSplitter::NoHyphenation };
        let lines = textwrap::wrap(text, textwrap::Options::new(columns).word_splitter(splitter));
        let lines = lines.iter().filter(|line| !line.is_empty());
        lines.map(|line| self.paint(line.replace('\u{a0}', " "), style)).collect()
    }
}
