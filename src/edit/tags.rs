//! Changes a record's tags.

use super::document::Editor;
use crate::Error;
use crate::diagnostic::TextEdit;
use crate::edit::messages::EditorError;
use crate::notation::{Source, Word};
use crate::resolve::{Coordinates, DefaultTags, Draft, Holes, Points, TagName};

impl Editor {
    /// Sets a tag, or with an empty value removes it. For `Points` and `Holes` every place is
    /// renamed, so that the game stays the same. Any other may make the record illegal.
    ///
    /// ```
    /// use lympold::{Editor, Record};
    ///
    /// let mut editor = Editor::new("665: 1/18".parse::<Record>()?);
    /// editor.set_tag("Points", "letters")?;
    /// assert!(editor.text().ends_with("[Points \"letters\"]\n\n1. Red   665: a/s\n"));
    /// # Ok::<(), lympold::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the record is unreadable or would be, if rewriting it would hide a warning, or for `Game`
    /// and `Notation`, which follow from the rest.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<TextEdit, Error> {
        let (mut draft, value) = (self.readable_draft()?, value.trim());
        let known = TagName::named(name);
        let name = known.map_or(name, |tag| tag.word());
        let mut checked = DefaultTags::new();
        if !value.is_empty() {
            checked.add(name, value)?;
        }
        let (value, game) = (checked.get(name), draft.setup.game());
        let coordinates = match known.filter(|tag| tag.suits(game)) {
            Some(tag @ (TagName::Game | TagName::Notation)) => {
                return Err(Error::new(EditorError::TagFollows(tag.word())));
            }
            Some(TagName::Points) => {
                Coordinates { points: Some(word::<Points>(value)), holes: None }
            }
            Some(TagName::Holes) => Coordinates { holes: Some(word::<Holes>(value)), points: None },
            _ if draft.tree.tag(name) == value => return Ok(TextEdit::new(0..0, "")),
            _ => {
                match value {
                    Some(value) => draft.tree.set_tag(name, value),
                    None => draft.tree.remove_tag(name),
                }
                let text = draft.tree.to_string();
                return self.revise(Draft::read(&Source::new(&text), DefaultTags::NONE)?);
            }
        };
        self.revise(draft.translated(coordinates)?)
    }
}

fn word<T: Word + Default>(value: Option<&str>) -> T {
    value.and_then(T::from_word).unwrap_or_default()
}
