//! Text without what a person does not bother to type when he searches.

use unicode_normalization::UnicodeNormalization;

use crate::notation::folded;

/// Text in small letters with no accents or ligatures, and with single blanks between its words.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Folded(String);

impl Folded {
    pub(super) fn new(text: &str) -> Self {
        let decomposed: String = text.nfkd().flat_map(char::to_lowercase).collect();
        let mut plain = String::with_capacity(decomposed.len());
        for word in decomposed.split_whitespace() {
            plain.extend((!plain.is_empty()).then_some(' '));
            folded(word).for_each(|letter| spell_out(letter, &mut plain));
        }
        Self(plain)
    }

    pub(super) fn is_in(&self, text: &str) -> bool {
        Self::new(text).0.contains(&self.0)
    }
}

/// Unicode does not take these letters apart.
fn spell_out(letter: char, text: &mut String) {
    match letter {
        'œ' => text.push_str("oe"),
        'æ' => text.push_str("ae"),
        'ß' => text.push_str("ss"),
        'ø' => text.push('o'),
        'ł' => text.push('l'),
        'đ' => text.push('d'),
        'ı' => text.push('i'),
        'ς' => text.push('σ'),
        _ => text.push(letter),
    }
}
