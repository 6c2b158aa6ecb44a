//! A change to a record's text.

use std::ops::Range;

/// New text in the place of some bytes of a record's text.
///
/// ```
/// use lympold::TextEdit;
///
/// let edit = TextEdit::new(3..5, "d4");
/// assert_eq!(edit.apply("d2-d5").as_deref(), Some("d2-d4"));
/// assert_eq!(edit.apply("d2"), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct TextEdit {
    span: Range<usize>,
    replacement: String,
}

impl TextEdit {
    /// Puts `replacement` in the place of the bytes in `span`.
    pub fn new(span: Range<usize>, replacement: impl Into<String>) -> Self {
        Self { span, replacement: replacement.into() }
    }

    /// The bytes that it replaces.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// What it puts in their place.
    pub fn replacement(&self) -> &str {
        &self.replacement
    }

    /// The same edit of a longer text, in which its own starts at byte `start`.
    #[must_use]
    pub(crate) fn shifted(&self, start: usize) -> Self {
        Self::new(start + self.span.start..start + self.span.end, &self.replacement)
    }

    /// `text` after the edit, unless the span does not lie on its characters.
    pub fn apply(&self, text: &str) -> Option<String> {
        text.get(self.span())?;
        Some([&text[..self.span.start], &self.replacement, &text[self.span.end..]].concat())
    }
}
