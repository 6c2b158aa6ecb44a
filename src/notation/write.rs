//! The canonical form.

use std::fmt::{self, Display, Formatter, Write};
use std::ops::Range;

use super::parse::is_blank;
use super::tree::{Tag, Tree, Variation};
use super::{Comment, Waypoint, Word, WrittenTurn};
use crate::rules::Game;
use crate::rules::anglicorum::Side;

/// Deeper variations line up with this depth, so that nesting cannot blow a record up.
const DEEPEST_INDENT: usize = 6;

/// The steps of a turn: `1/7/12 1/7`, `pass`, `f4-d4-d6`.
pub(crate) struct Steps<'a> {
    pub(crate) game: Game,
    pub(crate) stops: &'a [Waypoint],
}

impl Steps<'_> {
    /// Each stop, with what is written before it.
    fn linked(&self) -> impl Iterator<Item = (&'static str, &Waypoint)> {
        let link = match self.game {
            Game::Anglicorum => "/",
            Game::Solitaire if self.stops.iter().any(|stop| stop.over) => " to ",
            Game::Solitaire => "-",
        };
        let links = self.stops.iter().map(move |stop| if stop.ends_step() { " " } else { link });
        let linked = std::iter::once("").chain(links).zip(self.stops);
        linked.map(|(before, stop)| (if stop.over { " over " } else { before }, stop))
    }

    /// The bytes of each stop in its text.
    pub(crate) fn spans(&self) -> Vec<Range<usize>> {
        let mut end = 0;
        let span = |(before, stop): (&str, &Waypoint)| {
            let start = end + before.len();
            end = start + stop.to_string().len();
            start..end
        };
        self.linked().map(span).collect()
    }
}

impl Display for Steps<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.stops.is_empty() {
            return f.write_str("pass");
        }
        self.linked().try_for_each(|(before, stop)| {
            f.write_str(before)?;
            stop.fmt(f)
        })
    }
}

impl Display for Waypoint {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.name.text())?;
        if self.hit {
            f.write_char('*')?;
        }
        if self.times > 1 {
            write!(f, "({})", self.times)?;
        }
        Ok(())
    }
}

/// A turn without its number: `Red 652: bar/2 13/19*/24`. With `{:#}`, rolls line up.
pub(crate) struct Unnumbered<'a> {
    pub(crate) game: Game,
    pub(crate) turn: WrittenTurn<'a>,
}

/// A whole turn: `12. Red 652: bar/2 13/19*/24`. With `{:#}`, rolls line up.
#[derive(Clone, Copy)]
pub(crate) struct Numbered<'a> {
    pub(crate) game: Game,
    pub(crate) number: usize,
    pub(crate) turn: WrittenTurn<'a>,
}

impl Display for Numbered<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}. ", self.number)?;
        Unnumbered { game: self.game, turn: self.turn }.fmt(f)
    }
}

impl Display for Unnumbered<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(side) = self.turn.side {
            side.fmt(f)?;
            f.write_str(if f.alternate() && side == Side::Red { "   " } else { " " })?;
        }
        if !self.turn.roll.pips().is_empty() {
            self.turn.roll.fmt(f)?;
            f.write_str(": ")?;
        }
        Steps { game: self.game, stops: self.turn.stops }.fmt(f)?;
        if self.turn.is_sic { f.write_str(" (sic)") } else { Ok(()) }
    }
}

impl Display for Tree {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "[Game \"{}\"]", self.game)?;
        for tag in &self.tags {
            writeln!(f, "{tag}")?;
        }
        if self.line != Variation::default() {
            Writer { f, game: self.game, in_line_comment: false }.line(&self.line, 1, 0)?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl Display for Tag {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "[{} \"{}\"]", self.name, escape_tag_value(&self.value))
    }
}

struct Writer<'a, 'f> {
    f: &'a mut Formatter<'f>,
    game: Game,
    /// Whether a `#` has taken the rest of the line.
    in_line_comment: bool,
}

impl Writer<'_, '_> {
    fn line(&mut self, line: &Variation, first_number: usize, depth: usize) -> fmt::Result {
        let indent = depth.min(DEEPEST_INDENT) * "   (or ".len();
        let mut on_opening_line = depth > 0;
        let mut start_item = |writer: &mut Self| {
            if std::mem::take(&mut on_opening_line) { Ok(()) } else { writer.new_line(indent) }
        };
        for comment in &line.comments {
            start_item(self)?;
            self.comment(comment)?;
        }
        for (number, turn) in (first_number..).zip(&line.turns) {
            start_item(self)?;
            let numbered = Numbered { game: self.game, number, turn: turn.written() };
            if depth == 0 { write!(self.f, "{numbered:#}") } else { write!(self.f, "{numbered}") }?;
            let mut written = 0;
            for variation in &turn.variations {
                let before = variation.comments_before.unwrap_or(usize::MAX);
                let before = before.clamp(written, turn.comments.len());
                self.comments(&turn.comments[written..before], indent)?;
                written = before;
                self.new_line(indent)?;
                self.f.write_str("   (or ")?;
                self.line(variation, number, depth + 1)?;
                self.go_on("", indent + 3)?;
                self.f.write_char(')')?;
            }
            self.comments(&turn.comments[written..], indent)?;
        }
        Ok(())
    }

    fn comments(&mut self, comments: &[Comment], indent: usize) -> fmt::Result {
        comments.iter().try_for_each(|comment| {
            self.go_on(" ", indent)?;
            self.comment(comment)
        })
    }

    fn new_line(&mut self, indent: usize) -> fmt::Result {
        self.in_line_comment = false;
        self.f.write_char('\n')?;
        (0..indent).try_for_each(|_| self.f.write_char(' '))
    }

    /// Stays on the line if it can.
    fn go_on(&mut self, separator: &str, indent: usize) -> fmt::Result {
        if self.in_line_comment { self.new_line(indent) } else { self.f.write_str(separator) }
    }

    fn comment(&mut self, comment: &Comment) -> fmt::Result {
        let (label, text) = match comment {
            // In braces, this plain remark would come back as a diagram mark or a checkpoint.
            Comment::Text(text) if !Comment::stays_text(text) => {
                self.in_line_comment = true;
                return write!(self.f, "# {text}");
            }
            Comment::Text(text) => ("", text),
            Comment::Diagram(caption) => (Comment::DIAGRAM, caption),
            Comment::Checkpoint(position) => (Comment::POSITION, position),
            Comment::Overlay(kind, places) => (kind.word(), places),
        };
        let colon = if label.is_empty() || text.is_empty() { "" } else { ": " };
        write!(self.f, "{{{label}{colon}{}}}", escape_comment(text))
    }
}

/// The text of a comment as it stands between braces.
pub(crate) fn escape_comment(text: &str) -> String {
    let (mut escaped, mut starts_line) = (String::with_capacity(text.len()), false);
    for character in text.chars() {
        if matches!(character, '{' | '}' | '\\') || character == '[' && starts_line {
            escaped.push('\\');
        }
        escaped.push(character);
        starts_line = character == '\n' || starts_line && is_blank(character);
    }
    escaped
}

/// The value of a tag as it stands between quotes.
pub(crate) fn escape_tag_value(value: &str) -> String {
    value.replace('\\', r"\\").replace('"', "\\\"")
}

/// As it is written on a line of its own.
impl Display for Comment {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Writer { f, game: Game::Solitaire, in_line_comment: false }.comment(self)
    }
}
