//! What an article needs, to set a diagram among its own paragraphs.

use super::alt_text;
use super::error::DocumentError;
use super::options::Options;
use super::sheet::Sheet;
use crate::message::Language;

impl Sheet {
    /// With its title as the caption of its first diagram, if that has none.
    pub(crate) fn captioned_by_title(mut self) -> Self {
        if let Some(first) = self.figures.first_mut().filter(|first| first.caption.is_empty()) {
            first.caption.clone_from(&self.title);
        }
        self
    }

    /// Takes the caption out of its first diagram.
    pub(crate) fn take_caption(&mut self) -> String {
        self.figures.first_mut().map(|first| std::mem::take(&mut first.caption)).unwrap_or_default()
    }

    /// Its diagrams in words, on one line.
    pub(crate) fn description(&self) -> String {
        let words = |figure| alt_text::description(figure, self.options.language);
        self.all_figures().map(words).collect::<Vec<_>>().join(" ")
    }
}

impl Options {
    pub(crate) const fn chosen_language(self) -> Language {
        self.language
    }

    pub(crate) fn check_size(self, size: usize) -> Result<(), DocumentError> {
        DocumentError::unless_within(size, self.size_limit)
    }
}
