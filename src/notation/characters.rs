//! The classes of characters that the notation knows.

/// Any space that is not a line end, with the invisible ones that web pages leave behind.
#[inline]
pub(crate) fn is_blank(character: char) -> bool {
    character != '\n' && character.is_whitespace() || matches!(character, '\u{200b}' | '\u{2060}')
}

/// A blank or a line end.
#[inline]
pub(crate) fn is_space(character: char) -> bool {
    character == '\n' || is_blank(character)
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
