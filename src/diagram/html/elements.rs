//! The small parts of a page: paragraphs, links, figures, and the ids that an address leads to,
//! such as `record-2-variation-3a-turn-4`.

use std::collections::HashSet;
use std::fmt::{self, Display};

use crate::diagnostic::Branch;
use crate::diagram::fault::FaultNote;
use crate::diagram::figure::Figure;
use crate::diagram::markup::{Escaped, prose};
use crate::diagram::svg::inline;
use crate::message::Language;
use crate::notation::Comment;
use crate::replay::Address;

/// A paragraph of this class, or nothing if there is no text.
pub(super) fn paragraph(class: &str, text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    format!("<p class=\"{class}\" dir=\"auto\">{}</p>\n", Escaped(text))
}

/// A paragraph of the checker's words, or nothing.
pub(super) fn message(class: &str, text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    format!("<p class=\"{class}\">{}</p>\n", with_code(text))
}

/// The checker quotes a record between backticks. If they do not pair off, they stay as they are.
pub(super) fn with_code(text: &str) -> String {
    if !text.matches('`').count().is_multiple_of(2) {
        return Escaped(text).to_string();
    }
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => Escaped(part).to_string(),
        _ => format!("<code>{}</code>", Escaped(part)),
    };
    text.split('`').enumerate().map(part).collect()
}

/// A record's text, in which a blank line begins a new paragraph.
fn paragraphs(class: &str, text: &str) -> String {
    let lines: Vec<_> = text.lines().collect();
    let blocks = lines.split(|line| line.trim().is_empty());
    blocks.map(|lines| paragraph(class, &prose(&lines.join(" ")))).collect()
}

/// The comments that are no marks.
pub(super) fn comments(comments: &[Comment]) -> String {
    comments.iter().filter_map(Comment::remark).map(|text| paragraphs("comment", text)).collect()
}

/// The comments and the captions.
pub(super) fn remarks(comments: &[Comment]) -> String {
    let remark = |comment: &Comment| match comment.remark() {
        Some(text) => paragraphs("comment", text),
        None => paragraphs("caption", comment.caption().unwrap_or_default()),
    };
    comments.iter().map(remark).collect()
}

/// A link within the page.
pub(super) fn link(id: impl Display, text: &str) -> String {
    format!("<a href=\"#{id}\" dir=\"auto\">{}</a>", Escaped(text))
}

/// A drawn board with its words as ordinary text. `notes` is markup, to follow the caption.
pub(super) fn figure(figure: &Figure, notes: &str, language: Language) -> String {
    let standing = if figure.is_final { "standing final" } else { "standing" };
    let standing = paragraph(standing, &figure.standing.join(" "));
    let words = paragraph("caption", &figure.caption) + notes + &standing;
    let words = match &*figure.heading {
        "" => fault(figure) + &words,
        text => heading("heading", &inline::dice(figure), Escaped(text)) + &words + &fault(figure),
    };
    let board = inline::board(figure, language);
    format!("<figure>{board}\n<figcaption>{words}</figcaption></figure>\n")
}

fn heading(class: &str, dice: &str, words: impl Display) -> String {
    format!("<p class=\"{class}\">{dice}<span>{words}</span></p>\n")
}

fn fault(figure: &Figure) -> String {
    let Some(fault) = &figure.fault else { return String::new() };
    let heading = heading("heading headline", &inline::dice_at_fault(figure), headline(fault));
    format!("<div class=\"fault\">{heading}{}</div>\n", explanation(fault))
}

/// The headline of a fault, with the wrong part of its turn marked.
pub(super) fn headline(FaultNote { headline, wrong, .. }: &FaultNote) -> String {
    let Some(wrong) = wrong.clone() else { return Escaped(headline).to_string() };
    let parts = [0..wrong.start, wrong.clone(), wrong.end..headline.len()];
    let [before, wrong, after] = parts.map(|part| Escaped(&headline[part]));
    format!("{before}<mark>{wrong}</mark>{after}")
}

pub(super) fn explanation(fault: &FaultNote) -> String {
    let fix = paragraph("fix", fault.fix.as_deref().unwrap_or_default());
    message("reason", &fault.reason) + &fix
}

/// The id of a record, with which every id within it begins.
#[derive(Clone, Copy, Debug)]
pub(super) struct RecordId(u64);

/// Gives each record of a page an id of its own.
#[derive(Debug, Default)]
pub(super) struct RecordIds(HashSet<u64>);

impl RecordIds {
    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    /// By the record's number in its file if that is free, or else by its place in the page.
    pub(super) fn claim(&mut self, number: Option<u64>) -> RecordId {
        let place = self.count() as u64 + 1;
        let free = number.into_iter().chain(place..).find(|&number| self.0.insert(number));
        RecordId(free.unwrap_or(place))
    }
}

impl RecordId {
    pub(super) const fn number(self) -> u64 {
        self.0
    }

    /// The position after `turn` of a line, or with no turn, the fault that ends it.
    pub(super) fn step(self, path: &[Branch], turn: Option<usize>) -> String {
        format!("{self}-{}", Address { path: path.to_vec(), turn })
    }
}

impl Display for RecordId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "record-{}", self.0)
    }
}
