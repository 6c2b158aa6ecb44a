//! What an importer makes of a text: the same record in the notation, with a map to the author's spans.

use std::fmt::{self, Display, Write};

use super::hints::Hints;
use super::roles::{Role, Roles};
use crate::message::Phrase;
use crate::notation::tree::Tag;
use crate::notation::{Comment, Span};
use crate::rules::Game;

/// An importer's answer for a text of its kind.
pub(super) struct Attempt {
    /// How many moves fit the rules. The importer with most gets the text.
    pub(super) moves: usize,
    pub(super) result: Result<Transcript, Refusal>,
}

/// Why a text is unreadable, though an importer knows its kind.
#[derive(Debug)]
pub(crate) struct Refusal {
    pub(crate) game: Option<Game>,
    pub(super) ground: Ground,
    pub(crate) span: Span,
    pub(crate) why: Phrase,
    pub(crate) help: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    NoFit,
    /// It can be read in two ways.
    Ambiguous,
    /// Its picture and its squares agree only if row 1 is at the bottom, and nothing says that it is.
    UpsideDown,
    /// It holds more than one game, even if the grammar can read it as a single one.
    SeveralGames,
}

/// Writes a play of the notation as the author would, in the place of a span of his text.
pub(super) type Respell = Box<dyn Fn(&str, Span, &str) -> Option<String> + Send + Sync>;

pub(crate) struct Transcript {
    pub(crate) notation: String,
    /// Spans of the notation in order, each with the author's span that it stands for.
    map: Vec<(Span, Span)>,
    pub(crate) roles: Roles,
    /// How the text was read, and a part of it that shows this.
    pub(crate) how: (Phrase, Span),
    /// What was set aside though it could matter.
    pub(crate) doubts: Vec<Span>,
    /// Why the gap at a span could not be read, and what to do about it, where the cause is known.
    pub(crate) causes: Vec<(Span, Phrase, Phrase)>,
    pub(super) respell: Option<Respell>,
}

impl Transcript {
    /// The author's text for a span of the notation.
    pub(crate) fn author_span(&self, text: &str, span: Span) -> Span {
        let first = self.map.partition_point(|(ours, _)| ours.end <= span.start);
        let touched = self.map[first..].iter().take_while(|(ours, _)| ours.start < span.end);
        let narrowed = touched.map(|&(ours, theirs)| {
            if ours.text(&self.notation) != theirs.text(text) {
                return theirs;
            }
            // What was copied maps byte for byte.
            let shifted = |at: u32| at.clamp(ours.start, ours.end) - ours.start + theirs.start;
            Span { start: shifted(span.start), end: shifted(span.end) }
        });
        let hull = narrowed.reduce(|one, other| Span {
            start: one.start.min(other.start),
            end: one.end.max(other.end),
        });
        let nearest = || self.map.get(first).or(self.map.last()).map(|&(_, theirs)| theirs);
        with_brackets(text, hull.or_else(nearest).unwrap_or_default())
    }

    /// The notation from the first line, other than a gap, that stands for a part of the author's `span`.
    pub(super) fn notation_from(&self, span: Span) -> Option<&str> {
        let is_within = |theirs: Span| span.start <= theirs.start && theirs.end <= span.end;
        let (ours, _) = self.map.iter().find(|&&(ours, theirs)| {
            is_within(theirs) && !ours.text(&self.notation).starts_with('?')
        })?;
        let start = self.notation[..ours.range().start].rfind('\n').map_or(0, |end| end + 1);
        Some(&self.notation[start..])
    }

    /// The same for another spelling of the author's text, in which fixes can no longer be written.
    pub(super) fn moved(mut self, moved: impl Fn(Span) -> Span) -> Self {
        let spans = self.map.iter_mut().map(|(_, theirs)| theirs).chain(&mut self.doubts);
        let spans = spans.chain(self.causes.iter_mut().map(|(span, ..)| span));
        spans.chain([&mut self.how.1]).for_each(|span| *span = moved(*span));
        Self { roles: self.roles.moved(moved), respell: None, ..self }
    }

    /// `play` as the author would write it in the place of `span` of his `text`.
    pub(crate) fn respelt(&self, text: &str, span: Span, play: &str) -> Option<String> {
        self.respell.as_ref()?(text, span, play)
    }
}

impl fmt::Debug for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Transcript").field("notation", &self.notation).finish_non_exhaustive()
    }
}

/// Builds a [`Transcript`]. Tags are written first, then comments and turns in the order of play.
pub(super) struct Transcriber<'a> {
    text: &'a str,
    hints: &'a Hints,
    notation: String,
    map: Vec<(Span, Span)>,
    roles: Vec<(Span, Role)>,
    doubts: Vec<Span>,
    causes: Vec<(Span, Phrase, Phrase)>,
}

impl<'a> Transcriber<'a> {
    /// Starts with the record's own tags, which are copied unless they are pictures.
    pub(super) fn new(text: &'a str, hints: &'a Hints) -> Self {
        let (notation, map, roles) = (String::with_capacity(1024), Vec::new(), Vec::new());
        let mut transcriber =
            Self { text, hints, notation, map, roles, doubts: Vec::new(), causes: Vec::new() };
        if hints.start > 0 {
            let mut start = 0;
            for drawn in hints.drawn.iter().filter(|drawn| drawn.span.end > 0) {
                transcriber.copy(Span { start, end: drawn.span.start });
                transcriber.assign(drawn.span, Role::Picture);
                start = drawn.span.end;
            }
            transcriber.copy(Span { start, end: hints.start as u32 });
            transcriber.push("\n");
        }
        transcriber
    }

    pub(super) fn assign(&mut self, span: Span, role: Role) {
        self.roles.push((span, role));
    }

    /// Adds notation that stands for nothing in the author's text, such as a blank or a line end.
    pub(super) fn push(&mut self, notation: &str) {
        self.notation.push_str(notation);
    }

    /// Adds notation that stands for `source`, where its faults are then shown. It assigns no role.
    pub(super) fn write(&mut self, notation: impl Display, source: Span) {
        let start = self.notation.len();
        // Writing to a string cannot fail.
        write!(self.notation, "{notation}").ok();
        self.map.push((Span::new(start, self.notation.len()), source));
    }

    /// Copies text that is in the notation already.
    pub(super) fn copy(&mut self, span: Span) {
        self.write(span.text(self.text), span);
        self.assign(span, Role::Notation);
    }

    /// Adds a tag that the text states. If the record has it with another value, that is a fault.
    pub(super) fn state_tag(&mut self, name: &str, value: impl Display, source: Span) {
        self.write(Tag { name: name.to_owned(), value: value.to_string() }, source);
        self.push("\n");
    }

    /// The notation so far.
    pub(super) fn notation(&self) -> &str {
        &self.notation
    }

    /// As [`state_tag`](Self::state_tag), for one whose value waited on the turns. It goes `at` the end of the tags.
    pub(super) fn insert_tag(&mut self, at: usize, name: &str, value: impl Display, source: Span) {
        let line = format!("{}\n", Tag { name: name.to_owned(), value: value.to_string() });
        self.notation.insert_str(at, &line);
        let later = self.map.partition_point(|(ours, _)| ours.range().start < at);
        for (ours, _) in &mut self.map[later..] {
            *ours = Span::new(ours.range().start + line.len(), ours.range().end + line.len());
        }
        self.map.insert(later, (Span::new(at, at + line.len() - 1), source));
    }

    /// Adds a tag that the way of reading implies, unless the record has it.
    pub(super) fn imply_tag(&mut self, name: &str, value: impl Display, source: Span) {
        if self.hints.tag(name).is_none() {
            self.state_tag(name, value, source);
        }
    }

    /// Keeps `span` as a comment, a line at a time. If it `could_matter`, the user is warned.
    pub(super) fn set_aside(&mut self, span: Span, could_matter: bool) {
        self.assign(span, Role::Aside);
        self.comment(span);
        self.doubts.extend(could_matter.then_some(span));
    }

    /// Keeps what stood in a gap as a comment on its turn, so that `fmt` and `repair` lose no word.
    pub(super) fn keep_unread(&mut self, span: Span) {
        if span.text(self.text).contains(char::is_alphanumeric) {
            self.comment(span);
        }
    }

    fn comment(&mut self, span: Span) {
        for line in span.text(self.text).lines().map(str::trim).filter(|line| !line.is_empty()) {
            self.write(Comment::Text(line.to_owned()), Span::of(line, self.text));
            self.push("\n");
        }
    }

    /// Says why the gap or the tag at `span` is a fault. The caller writes it and assigns its role.
    pub(super) fn explain(&mut self, span: Span, why: impl Into<Phrase>, help: impl Into<Phrase>) {
        self.causes.push((span, why.into(), help.into()));
    }

    /// Warns of how `span` was taken.
    pub(super) fn warn(&mut self, span: Span, why: impl Into<Phrase>, help: impl Into<Phrase>) {
        self.explain(span, why, help);
        self.doubts.push(span);
    }

    /// Refuses the text if any sign of it has not exactly one role.
    pub(super) fn finish(
        self,
        how: impl Into<Phrase>,
        sample: Span,
    ) -> Result<Transcript, Refusal> {
        let Self { text, notation, map, roles, doubts, causes, .. } = self;
        let roles = Roles::new(text, roles).map_err(|span| Refusal::unaccounted(text, span))?;
        Ok(Transcript {
            notation,
            map,
            roles,
            how: (how.into(), sample),
            doubts,
            causes,
            respell: None,
        })
    }
}

/// The span of a move with the brackets that open before its first name or close after its last.
pub(super) fn with_brackets(text: &str, mut span: Span) -> Span {
    for (open, close) in [('(', ')'), ('[', ']')] {
        let inner = span.text(text);
        let (first, last) = (
            inner.chars().find(|&sign| sign == open || sign == close),
            inner.chars().rfind(|&sign| sign == open || sign == close),
        );
        span.start -= u32::from(first == Some(close) && text[..span.range().start].ends_with(open));
        span.end += u32::from(last == Some(open) && text[span.range().end..].starts_with(close));
    }
    span
}
