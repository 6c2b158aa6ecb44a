//! Comments, and the kinds that mean something to the program.

use super::characters::trimmed_start;
use super::parse::{after, after_letters};
use super::words::{Word, worded};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Comment {
    Text(String),
    /// Asks for a diagram, with this caption unless it is empty.
    Diagram(String),
    /// States the position, in the record's own coordinates.
    Checkpoint(String),
    /// Adds to the diagram, in the record's own coordinates. It is a [`Self::Text`] until
    /// its places are known to be those of the record.
    Overlay(OverlayKind, String),
}

/// What an author may add to a diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum OverlayKind {
    Arrow,
    Highlight,
}

worded! {
    OverlayKind {
        Arrow = "arrow" | "arrows" | "flèche" | "flèches",
        Highlight = "highlight" | "highlights" | "surligner" | "surbrillance",
    }
}

impl OverlayKind {
    const LONGEST_LABEL: usize = 16;

    /// The kind and the places of a comment that begins as a mark of this sort does.
    pub(crate) fn labelling(text: &str) -> Option<(Self, &str)> {
        let text = trimmed_start(text);
        let label = &text.as_bytes()[..text.len().min(Self::LONGEST_LABEL)];
        let colon = label.iter().position(|&byte| byte == b':')?;
        Some((Self::from_word(&text[..colon])?, text[colon + 1..].trim()))
    }

    /// The kind and the places of a comment with a slip in its label, or no colon.
    pub(crate) fn nearly(text: &str) -> Option<(Self, &str)> {
        let (word, rest) = first_word(text);
        let rest = after(rest, |next| matches!(next, ' ' | ':' | '='));
        // Most comments go on in words, and not with a place.
        let has_place = rest.as_bytes()[..rest.len().min(6)].iter().any(u8::is_ascii_digit);
        if !has_place || !(4..Self::LONGEST_LABEL).contains(&word.len()) {
            return None;
        }
        let slips = |kind: Self| strsim::osa_distance(&word.to_lowercase(), kind.word());
        let is_near = |&kind: &Self| slips(kind) <= kind.word().len() / 4;
        Some((Self::from_word(word).or_else(|| Self::all().find(is_near))?, rest))
    }
}

impl Comment {
    pub(super) const DIAGRAM: &str = "diagram";
    const DIAGRAM_IN_FRENCH: &str = "diagramme";
    pub(super) const POSITION: &str = "position";

    /// The comment that has `text` between its braces.
    pub(crate) fn from_braces(text: &str) -> Self {
        if let Some(caption) = caption_in(text, Self::DIAGRAM) {
            Self::Diagram(caption.to_owned())
        } else if let Some(position) = Self::checkpoint_in(text) {
            Self::Checkpoint(position.to_owned())
        } else {
            Self::Text(text.to_owned())
        }
    }

    /// Its caption, if it asks for a diagram. A mark in French stays a text, so that it is written
    /// out as it came.
    pub(crate) fn caption(&self) -> Option<&str> {
        match self {
            Self::Diagram(caption) => Some(caption),
            Self::Text(text) => caption_in(text, Self::DIAGRAM_IN_FRENCH),
            Self::Checkpoint(_) | Self::Overlay(..) => None,
        }
    }

    /// Its words, if it is no mark.
    pub(crate) fn remark(&self) -> Option<&str> {
        match self {
            Self::Text(text) if self.caption().is_none() => Some(text),
            _ => None,
        }
    }

    /// The words of those that are no marks, a line each.
    pub(crate) fn remarks(comments: &[Self]) -> String {
        comments.iter().filter_map(Self::remark).map(str::trim).collect::<Vec<_>>().join("\n")
    }

    /// The captions of those that ask for a diagram, if any does.
    pub(crate) fn captions(comments: &[Self]) -> Option<String> {
        let captions: Vec<_> = comments.iter().filter_map(Self::caption).collect();
        (!captions.is_empty()).then(|| captions.join(" ").trim().to_owned())
    }

    #[inline]
    pub(super) fn checkpoint_in(text: &str) -> Option<&str> {
        after_label(text, Self::POSITION)
    }

    /// Whether `text` between braces would be read back as a [`Self::Text`].
    pub(crate) fn stays_text(text: &str) -> bool {
        caption_in(text, Self::DIAGRAM).or(Self::checkpoint_in(text)).is_none()
    }

    /// Whether `text` between braces would be a diagram mark or a checkpoint.
    pub(super) fn is_a_mark(text: &str) -> bool {
        !Self::stays_text(text) || caption_in(text, Self::DIAGRAM_IN_FRENCH).is_some()
    }
}

/// The letters of `label`, one to a bit.
const fn letter_set(label: &str) -> u32 {
    let (mut set, mut letters) = (0, label.as_bytes());
    while let [letter, rest @ ..] = letters {
        (set, letters) = (set | 1 << (*letter % 32), rest);
    }
    set
}

/// The first word of `text`, and the text after it.
fn first_word(text: &str) -> (&str, &str) {
    let text = trimmed_start(text);
    text.split_at(text.len() - after_letters(text).len())
}

fn caption_in<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    if text.trim().eq_ignore_ascii_case(label) { Some("") } else { after_label(text, label) }
}

#[inline]
fn after_label<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    let (word, rest) = trimmed_start(text).split_at_checked(label.len())?;
    let value = trimmed_start(rest).strip_prefix(':')?;
    word.eq_ignore_ascii_case(label).then(|| value.trim())
}

/// The comments that have a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Diagram,
    Checkpoint,
}

impl Mark {
    /// The one that the plain comment `text` was probably meant to be.
    pub(crate) fn nearly(text: &str, is_position: impl Fn(&str) -> bool) -> Option<Self> {
        let (word, rest) = first_word(text);
        // Most words have too many letters that neither label has.
        let is_far_from = |letters: u32| {
            word.chars().map(|letter| !letters >> (letter as u32 % 32) & 1).sum::<u32>() > 2
        };
        let is_far = || {
            is_far_from(const { letter_set(Comment::DIAGRAM_IN_FRENCH) })
                && is_far_from(const { letter_set(Comment::POSITION) })
        };
        if !(5..=10).contains(&word.len()) || is_far() || Comment::is_a_mark(text) {
            return None;
        }
        let slips = |label| strsim::osa_distance(&word.to_lowercase(), label);
        let is_label = rest.trim_start().starts_with(':');
        let after_signs = rest.trim_start_matches(|next: char| !next.is_alphanumeric());
        let in_french = if word.len() > 7 { slips(Comment::DIAGRAM_IN_FRENCH) } else { usize::MAX };
        match (slips(Comment::DIAGRAM).min(in_french.max(1)), slips(Comment::POSITION)) {
            (0, _) => Some(Self::Diagram),
            (1..=2, _) if is_label || after_signs.is_empty() => Some(Self::Diagram),
            (_, 1) if is_label => Some(Self::Checkpoint),
            (_, 0..=2) if is_position(after_signs.trim_end()) => Some(Self::Checkpoint),
            _ => None,
        }
    }
}
