//! What a record is called.

use crate::message::{Language, Message};
use crate::notation::{Syntax, TagName, parse};
use crate::workbench::messages::Pairing;

/// From the tags alone, which even an unreadable record may have.
pub(super) fn title(text: &str, language: Language) -> String {
    let mut syntax = Syntax::default();
    parse::tags(text, &mut syntax.tags, &mut syntax.body).ok();
    let value = |wanted| {
        let is_it = |name| TagName::named(name) == Some(wanted);
        let tag = syntax.tags.iter().find(|tag| is_it(tag.name.text(text)))?;
        Some(tag.value(text).trim().to_owned()).filter(|value| !value.is_empty())
    };
    let players = || match (value(TagName::Red), value(TagName::White)) {
        (Some(red), Some(white)) => Some(Pairing(&red, &white).words(language)),
        (red, white) => red.or(white).or_else(|| value(TagName::Player)),
    };
    value(TagName::Title).or_else(players).unwrap_or_default()
}
