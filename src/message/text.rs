//! Other people's text, made safe to show.
//!
//! ```
//! use lympold::text::{printable, quoted};
//!
//! assert_eq!(printable("\u{1b}[2J"), "␛[2J");
//! assert_eq!(quoted("two\nlines"), "`two lines`");
//! ```

use std::borrow::Cow;
use std::fmt::Display;

/// Characters that would steer a terminal or reorder its text. Tabs and line ends are not among them.
pub(crate) fn is_unprintable(character: char) -> bool {
    character.is_control() && !matches!(character, '\n' | '\t')
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with a visible stand-in for each unprintable character, so that columns stay as they are.
pub fn printable(text: &str) -> Cow<'_, str> {
    const CONTROL_PICTURES: u32 = 0x2400;
    // Not stopping early lets this take many bytes at a time.
    let is_plain = text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'));
    if is_plain || !text.contains(is_unprintable) {
        return text.into();
    }
    let stand_in = |character: char| match character {
        _ if !is_unprintable(character) => Some(character),
        ..' ' => char::from_u32(CONTROL_PICTURES + character as u32),
        _ => None,
    };
    text.chars()
        .map(|character| stand_in(character).unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

/// A piece of a record between backticks: on one line, short, and with nothing invisible in it.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let short = &text[..text.floor_char_boundary(LONGEST)];
    let shown = |character: char| match character {
        '\n' | '\t' => " ".to_owned(),
        _ if is_invisible(character) => format!("<U+{:04X}>", character as u32),
        _ => printable(&character.to_string()).into_owned(),
    };
    let ellipsis = if short.len() < text.len() { "..." } else { "" };
    format!("`{}{ellipsis}`", short.chars().map(shown).collect::<String>())
}

/// Unicode's marks of direction, joining and the like, which take no room.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{80}'..='\u{9f}' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}'
        | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        | '\u{e0000}'..='\u{e0fff}')
}

/// `a, b and c`, with `conjunction` before the last.
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}
