//! Lists of words, in which a word is looked up without its capitals and accents.

use arrayvec::ArrayString;

use crate::notation::folded;

/// Its words are in small letters with no accents.
#[derive(Clone, Copy)]
pub(super) struct WordList {
    list: &'static str,
    separator: u8,
    /// The [`mark`] of each word. Most words are in no list, and this shows it at once.
    marks: u128,
}

/// A [`WordList`] that is made while compiling.
macro_rules! list {
    ($words:literal) => {
        const { $crate::import::word_list::WordList::new($words) }
    };
}
pub(super) use list;

impl WordList {
    /// Blanks part its words.
    pub(super) const fn new(words: &'static str) -> Self {
        Self::parted_by(b' ', words)
    }

    /// Commas part its phrases.
    pub(super) const fn of_phrases(phrases: &'static str) -> Self {
        Self::parted_by(b',', phrases)
    }

    const fn parted_by(separator: u8, list: &'static str) -> Self {
        let (bytes, mut marks, mut start, mut end) = (list.as_bytes(), 0, 0, 0);
        while end <= bytes.len() {
            if end == bytes.len() || bytes[end] == separator {
                marks |= mark(bytes.split_at(end).0.split_at(start).1);
                start = end + 1;
            }
            end += 1;
        }
        Self { list, separator, marks }
    }

    pub(super) fn iter(self) -> impl Iterator<Item = &'static str> {
        self.list.split(char::from(self.separator))
    }

    #[inline]
    pub(super) fn has(&self, word: &str) -> bool {
        (self.marks & mark(word.as_bytes()) != 0 || !word.is_ascii()) && self.has_folded(word)
    }

    fn has_folded(&self, word: &str) -> bool {
        let mut plain = ArrayString::<20>::new();
        folded(word).all(|sign| plain.try_push(sign).is_ok())
            && self.marks & mark(plain.as_bytes()) != 0
            && (self.list.as_bytes().split(|&byte| byte == self.separator))
                .any(|known| known == plain.as_bytes())
    }
}

/// One bit for a word's length and its first and last letters, whatever their case.
#[inline]
const fn mark(word: &[u8]) -> u128 {
    let (Some(&first), Some(&last)) = (word.first(), word.last()) else { return 0 };
    1 << ((first as usize % 32 * 37 + last as usize % 32 * 11 + word.len() * 5) % 128)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_found_whatever_its_capitals_and_accents() {
        let list = WordList::new("de des nº (sic)");
        for word in ["de", "DE", "Dés", "de\u{301}s", "Nº", "(Sic)"] {
            assert!(list.has(word), "{word}");
        }
        for word in ["", "d", "es", "de des", "dess", "sic"] {
            assert!(!list.has(word), "{word}");
        }
        assert!(WordList::of_phrases("no move,rien").has("No move"));
    }
}
