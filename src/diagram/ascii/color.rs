//! The styles of text, and whether they show.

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
pub(super) const ASKED: Style = AnsiColor::Green.on_default().bold();
pub(super) const LIT: Style = AnsiColor::Yellow.on_default().bold();
pub(super) const ALARM: Style = RED;

/// Whether text has colour, which only ever repeats what its characters say.
///
/// ```
/// use lympold::Record;
/// use lympold::diagram::{ColorMode, Options, Sheet};
///
/// let replay = "665: 1/7/12 1/7".parse::<Record>()?.replay()?;
/// let sheet = Sheet::of_frame(replay.last(), Options::new());
/// assert!(sheet.ascii(ColorMode::Ansi).to_string().contains('\u{1b}'));
/// assert_eq!(sheet.ascii(ColorMode::Plain).to_string(), sheet.to_ascii());
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ColorMode {
    /// Characters alone.
    #[default]
    Plain,
    /// With the escape sequences of a terminal.
    Ansi,
}

impl ColorMode {
    pub(super) fn paint(self, text: impl Display, style: Style) -> String {
        match self {
            Self::Plain => text.to_string(),
            Self::Ansi => format!("{style}{text}{style:#}"),
        }
    }

    /// As [`paint`](Self::paint), onto the end of `line`.
    #[inline]
    pub(super) fn add(self, line: &mut String, text: &str, style: Style) {
        match self {
            Self::Plain => line.push_str(text),
            Self::Ansi => line.push_str(&self.paint(text, style)),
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
