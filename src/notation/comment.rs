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
        let is_bare = text.trim().eq_ignore_ascii_case(Self::DIAGRAM);
        if is_bare { Some("") } else { after_label(text, Self::DIAGRAM) }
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
    let rest = rest.trim_start().strip_prefix(':')?;
    word.eq_ignore_ascii_case(label).then(|| rest.trim())
}
