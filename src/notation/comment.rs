//! Comments, and the two kinds that mean something to the program.

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Comment {
    Text(String),
    /// Asks for a diagram, with this caption unless it is empty.
    Diagram(String),
    /// States the position, in the record's own coordinates.
    Checkpoint(String),
}

impl Comment {
    pub(super) const DIAGRAM: &str = "diagram";
    const DIAGRAM_IN_FRENCH: &str = "diagramme";
    pub(super) const POSITION: &str = "position";

    /// The comment that has `text` between its braces.
    pub(crate) fn from_braces(text: &str) -> Self {
        if let Some(caption) = Self::caption_in(text) {
            Self::Diagram(caption.to_owned())
        } else if let Some(position) = Self::checkpoint_in(text) {
            Self::Checkpoint(position.to_owned())
        } else {
            Self::Text(text.to_owned())
        }
    }

    fn caption_in(text: &str) -> Option<&str> {
        [Self::DIAGRAM, Self::DIAGRAM_IN_FRENCH].into_iter().find_map(|label| {
            if text.trim().eq_ignore_ascii_case(label) {
                Some("")
            } else {
                after_label(text, label)
            }
        })
    }

    pub(super) fn checkpoint_in(text: &str) -> Option<&str> {
        after_label(text, Self::POSITION)
    }

    /// Whether `text` between braces would be a diagram mark or a checkpoint.
    pub(super) fn is_a_mark(text: &str) -> bool {
        Self::caption_in(text).or(Self::checkpoint_in(text)).is_some()
    }

    /// Whether a line starts with a diagram mark or a checkpoint.
    pub(super) fn opens_a_mark(line: &str) -> bool {
        line.strip_prefix('{').and_then(|rest| rest.split('}').next()).is_some_and(Self::is_a_mark)
    }
}

fn after_label<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    let (word, rest) = text.trim_start().split_at_checked(label.len())?;
    word.eq_ignore_ascii_case(label).then_some(())?;
    Some(rest.trim_start().strip_prefix(':')?.trim())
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
        let text = text.trim_start();
        let (word, rest) =
            text.split_at(text.find(|next: char| !next.is_alphabetic()).unwrap_or(text.len()));
        // Most words have too many letters that neither label has.
        let strangers = |label: &str| {
            let letters = label.bytes().fold(0_u32, |set, letter| set | 1 << (letter % 32));
            word.chars().filter(|&letter| letters >> (letter as u32 % 32) & 1 == 0).count()
        };
        let is_far =
            || strangers(Comment::DIAGRAM_IN_FRENCH) > 2 && strangers(Comment::POSITION) > 2;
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
