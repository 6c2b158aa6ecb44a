//! Text as paragraphs and links.

use std::fmt::Display;

use crate::diagram::markup::{Escaped, prose};
use crate::notation::Comment;

/// Nothing, if there is no text.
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
