//! Keeps a record's text text, on a terminal, in SVG and in HTML.

use std::fmt::{self, Display, Write};

use crate::text::printable;

/// A record's text on one line, with nothing in it that could steer a terminal or that XML forbids.
pub(super) fn prose(text: &str) -> String {
    let line = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    printable(&line).replace(is_forbidden, "\u{fffd}")
}

/// Controls and noncharacters: what XML or HTML forbids, or tells a document to avoid.
fn is_forbidden(character: char) -> bool {
    let ends_a_plane = u32::from(character) & 0xfffe == 0xfffe;
    character.is_control() && character != '\n'
        || ends_a_plane
        || matches!(character, '\u{fdd0}'..='\u{fdef}')
}

/// Displays any text safely, as an element's content or an attribute's value.
pub(crate) struct Escaped<'a>(pub(crate) &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            _ if is_forbidden(character) => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(character),
        })
    }
}
