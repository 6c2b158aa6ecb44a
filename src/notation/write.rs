//! The canonical form. It is written straight into a `String`, since `fmt` would take most of the time.

use std::borrow::Cow;
use std::fmt::{self, Display, Formatter};
use std::ops::Range;

use super::parse::is_blank;
use super::tree::{Tag, Tree, Variation};
use super::{Comment, PlaceName, Places, Waypoint, Word, WrittenTurn};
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
    pub(crate) fn write(&self, output: &mut String) {
        self.write_with(output, |_| {});
    }

    /// The bytes of each stop in its text.
    pub(crate) fn spans(&self) -> Vec<Range<usize>> {
        let mut spans = Vec::new();
        self.write_with(&mut String::new(), |span| spans.push(span));
        spans
    }

    /// Also shows `visit` where in `output` each stop stands.
    #[inline(always)]
    fn write_with(&self, output: &mut String, mut visit: impl FnMut(Range<usize>)) {
        if self.stops.is_empty() {
            return output.push_str("pass");
        }
        let is_in_words = self.game == Game::Solitaire && self.stops.iter().any(|stop| stop.over);
        let link = if self.game == Game::Anglicorum { '/' } else { '-' };
        let mut last: Option<&Waypoint> = None;
        for stop in self.stops {
            match last.replace(stop) {
                _ if stop.over => output.push_str(" over "),
                None => {}
                Some(last) if is_in_words && !last.ends_step() => output.push_str(" to "),
                Some(last) => output.push(if last.ends_step() { ' ' } else { link }),
            }
            let start = output.len();
            stop.write(output);
            visit(start..output.len());
        }
    }
}

impl Waypoint {
    #[inline(always)]
    fn write(&self, output: &mut String) {
        self.name.write(output);
        if self.hit {
            output.push('*');
        }
        if self.times > 1 {
            write_count(self.times, output);
        }
    }
}

/// `(2)`: how many men make a step, or stand on a point.
#[inline]
pub(super) fn write_count(count: u8, output: &mut String) {
    output.push('(');
    write_number(count.into(), output);
    output.push(')');
}

#[inline(always)]
fn write_number(number: usize, output: &mut String) {
    match u8::try_from(number) {
        // The names of numbered places have these digits ready.
        Ok(small @ ..100) => PlaceName::number(small).write(output),
        _ => output.push_str(itoa::Buffer::new().format(number)),
    }
}

/// A turn without its number: `Red 652: bar/2 13/19*/24`.
pub(crate) struct Unnumbered<'a> {
    pub(crate) game: Game,
    pub(crate) turn: WrittenTurn<'a>,
}

impl Unnumbered<'_> {
    fn write(&self, output: &mut String) {
        self.write_aligned(false, output);
    }

    /// If it `is_aligned`, the rolls of both sides line up.
    #[inline(always)]
    fn write_aligned(&self, is_aligned: bool, output: &mut String) {
        match self.turn.side {
            Some(Side::Red) if is_aligned => output.push_str("Red   "),
            Some(Side::Red) => output.push_str("Red "),
            Some(Side::White) => output.push_str("White "),
            None => {}
        }
        if !self.turn.roll.pips().is_empty() {
            self.turn.roll.digits().for_each(|digit| output.push(digit));
            output.push_str(": ");
        }
        Steps { game: self.game, stops: self.turn.stops }.write(output);
        if self.turn.is_sic {
            output.push_str(" (sic)");
        }
    }
}

/// A whole turn: `12. Red 652: bar/2 13/19*/24`.
#[derive(Clone, Copy)]
pub(crate) struct Numbered<'a> {
    pub(crate) game: Game,
    pub(crate) number: usize,
    pub(crate) turn: WrittenTurn<'a>,
}

impl Numbered<'_> {
    pub(crate) fn write(&self, output: &mut String) {
        self.write_aligned(false, output);
    }

    #[inline(always)]
    fn write_aligned(&self, is_aligned: bool, output: &mut String) {
        write_number(self.number, output);
        output.push_str(". ");
        Unnumbered { game: self.game, turn: self.turn }.write_aligned(is_aligned, output);
    }
}

impl Tree {
    pub(crate) fn text(&self) -> String {
        /// Few turns or tags are longer than this.
        const LINE: usize = 40;
        let mut text = String::with_capacity(LINE * (2 + self.tags.len() + self.line.turns.len()));
        self.write(&mut text);
        text
    }

    fn write(&self, output: &mut String) {
        output.extend(["[Game \"", self.game.word(), "\"]\n"]);
        for tag in &self.tags {
            tag.write(output);
            output.push('\n');
        }
        if self.line != Variation::default() {
            Writer { output, game: self.game, in_line_comment: false }.line(&self.line, 1, 0);
            output.push('\n');
        }
    }
}

impl Tag {
    fn write(&self, output: &mut String) {
        output.extend(["[", &self.name, " \"", &escape_tag_value(&self.value), "\"]"]);
    }
}

impl Comment {
    /// As it is written on a line of its own.
    fn write(&self, output: &mut String) {
        Writer { output, game: Game::Solitaire, in_line_comment: false }.comment(self);
    }
}

macro_rules! display_as_written {
    ($($kind:ty),+) => {$(
        impl Display for $kind {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                let mut text = String::new();
                self.write(&mut text);
                f.write_str(&text)
            }
        }
    )+};
}

display_as_written!(Steps<'_>, Waypoint, Unnumbered<'_>, Numbered<'_>, Tree, Tag, Comment, Places);

struct Writer<'a> {
    output: &'a mut String,
    game: Game,
    /// Whether a `#` has taken the rest of the line.
    in_line_comment: bool,
}

impl Writer<'_> {
    fn line(&mut self, line: &Variation, first_number: usize, depth: usize) {
        let indent = depth.min(DEEPEST_INDENT) * "   (or ".len();
        let mut on_opening_line = depth > 0;
        let mut start_item = |writer: &mut Self| {
            if !std::mem::take(&mut on_opening_line) {
                writer.new_line(indent);
            }
        };
        for comment in &line.comments {
            start_item(self);
            self.comment(comment);
        }
        for (number, turn) in (first_number..).zip(&line.turns) {
            start_item(self);
            let numbered = Numbered { game: self.game, number, turn: turn.written() };
            numbered.write_aligned(depth == 0, self.output);
            let mut written = 0;
            for variation in &turn.variations {
                let before = variation.comments_before.unwrap_or(usize::MAX);
                let before = before.clamp(written, turn.comments.len());
                self.comments(&turn.comments[written..before], indent);
                written = before;
                self.new_line(indent);
                self.output.push_str("   (or ");
                self.line(variation, number, depth + 1);
                self.go_on("", indent + 3);
                self.output.push(')');
            }
            self.comments(&turn.comments[written..], indent);
        }
    }

    #[inline]
    fn comments(&mut self, comments: &[Comment], indent: usize) {
        for comment in comments {
            self.go_on(" ", indent);
            self.comment(comment);
        }
    }

    #[inline]
    fn new_line(&mut self, indent: usize) {
        self.in_line_comment = false;
        self.output.push('\n');
        (0..indent).for_each(|_| self.output.push(' '));
    }

    /// Stays on the line if it can.
    fn go_on(&mut self, separator: &str, indent: usize) {
        if self.in_line_comment { self.new_line(indent) } else { self.output.push_str(separator) }
    }

    fn comment(&mut self, comment: &Comment) {
        let (label, text) = match comment {
            // In braces, this plain remark would come back as a diagram mark or a checkpoint.
            Comment::Text(text) if !Comment::stays_text(text) => {
                self.in_line_comment = true;
                return self.output.extend(["# ", text]);
            }
            Comment::Text(text) => ("", text),
            Comment::Diagram(caption) => (Comment::DIAGRAM, caption),
            Comment::Checkpoint(position) => (Comment::POSITION, position),
            Comment::Overlay(kind, places) => (kind.word(), places),
        };
        let colon = if label.is_empty() || text.is_empty() { "" } else { ": " };
        self.output.extend(["{", label, colon, &escape_comment(text), "}"]);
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
pub(crate) fn escape_tag_value(value: &str) -> Cow<'_, str> {
    if value.contains(['\\', '"']) {
        value.replace('\\', r"\\").replace('"', "\\\"").into()
    } else {
        value.into()
    }
}
