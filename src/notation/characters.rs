//! The classes of characters that the notation knows.

/// Any space that is not a line end, with the invisible ones that web pages leave behind.
#[inline]
pub(crate) const fn is_blank(character: char) -> bool {
    match character {
        ' ' | '\t' | '\u{b}'..='\r' => true,
        '\0'..='\u{7f}' => false,
        '\u{a0}' => true,
        _ => character.is_whitespace() || is_invisible_mark(character),
    }
}

/// Marks of direction, spaces of no width, joiners, soft hyphens and the like, which a paste brings along unseen.
#[inline]
pub(crate) const fn is_invisible_mark(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}'
    )
}

/// A blank or a line end.
#[inline(always)]
pub(crate) fn is_space(character: char) -> bool {
    character == '\n' || is_blank(character)
}

/// As [`str::trim_start`], which decodes a character even where that is ASCII.
#[inline]
pub(crate) fn trimmed_start(text: &str) -> &str {
    if matches!(text.as_bytes(), [b'!'..=b'~', ..]) { text } else { text.trim_start() }
}

/// The same for [`str::trim_end`].
#[inline]
pub(crate) fn trimmed_end(text: &str) -> &str {
    if matches!(text.as_bytes(), [.., b'!'..=b'~']) { text } else { text.trim_end() }
}

/// A letter of any alphabet.
#[inline(always)]
pub(crate) fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic()
        || matches!(character, 'à'..='ö')
        || !character.is_ascii() && is_in_word(character) && character.is_alphabetic()
}

/// A letter or a digit. The common signs are told apart without Unicode's tables, which are slow.
#[inline(always)]
pub(crate) fn is_in_word(character: char) -> bool {
    match character {
        '\0'..='\u{a0}' => is_ascii_in_word(character as u8),
        'à'..='ö' => true,
        '\u{2000}'..='\u{206f}' | '\u{2190}'..='\u{22ff}' => false,
        _ => character.is_alphanumeric(),
    }
}

/// As [`u8::is_ascii_alphanumeric`], but by one look in a table, since every token asks it.
#[inline(always)]
pub(crate) const fn is_ascii_in_word(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0_u8);
        while byte.is_ascii() {
            table[byte as usize] = byte.is_ascii_alphanumeric();
            byte += 1;
        }
        table
    };
    TABLE[byte as usize]
}

/// A table that says of each byte whether it is among `members`.
pub(super) const fn byte_set(mut members: &[u8]) -> [bool; 256] {
    let mut table = [false; 256];
    while let [member, rest @ ..] = members {
        (table[*member as usize], members) = (true, rest);
    }
    table
}

#[inline]
pub(crate) fn is_dash(character: char) -> bool {
    matches!(
        character,
        '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}'
    )
}

#[inline]
pub(crate) fn is_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”' | '„' | '‘' | '’' | '«' | '»')
}

/// Drops the backslash before each of `escapable`. Any other backslash stands for itself.
pub(super) fn unescape(text: &str, escapable: &str) -> String {
    let mut characters = text.chars().peekable();
    let mut plain = String::with_capacity(text.len());
    while let Some(character) = characters.next() {
        let escaped = characters.next_if(|&next| character == '\\' && escapable.contains(next));
        plain.push(escaped.unwrap_or(character));
    }
    plain
}
