//! The ways of counting moves other than in plain figures.

use unicode_normalization::UnicodeNormalization;

use super::word_list::WordList;
use crate::notation::folded;

/// In English and French, with each ordinal that is not its cardinal and an ending.
const WORDS: [(u32, WordList); 22] = [
    (1, WordList::new("one first un premier premiere")),
    (2, WordList::new("two second seconde deux")),
    (3, WordList::new("three third trois")),
    (4, WordList::new("four quatre")),
    (5, WordList::new("five fifth cinq cinquieme")),
    (6, WordList::new("six")),
    (7, WordList::new("seven sept")),
    (8, WordList::new("eight eighth huit")),
    (9, WordList::new("nine ninth neuf neuvieme")),
    (10, WordList::new("ten dix")),
    (11, WordList::new("eleven onze")),
    (12, WordList::new("twelve twelfth douze")),
    (13, WordList::new("thirteen treize")),
    (14, WordList::new("fourteen quatorze")),
    (15, WordList::new("fifteen quinze")),
    (16, WordList::new("sixteen seize")),
    (17, WordList::new("seventeen")),
    (18, WordList::new("eighteen")),
    (19, WordList::new("nineteen")),
    (20, WordList::new("twenty twentieth vingt")),
    (30, WordList::new("thirty thirtieth trente")),
    (40, WordList::new("forty fortieth quarante")),
];

/// What a counter may be written in, if not in figures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Numerals {
    Roman,
    Letters,
    Words,
    /// Words that change from move to move, in a language that is not known.
    Foreign,
}

impl Numerals {
    pub(super) const ALL: [Self; 4] = [Self::Roman, Self::Letters, Self::Words, Self::Foreign];

    /// Whether `text` is one of them, or what a cut has left of one.
    pub(super) fn has(self, text: &str) -> bool {
        let word = text.split(['-', ' ']).next().unwrap_or(text);
        match self {
            _ if !word.starts_with(char::is_alphabetic) => false,
            Self::Roman => roman(word).is_some(),
            Self::Letters => word.len() <= 2 && word.is_ascii(),
            Self::Words => {
                let start: String = folded(word).collect();
                let is_cut_from = |known: &str| {
                    known.starts_with(&start) || start.strip_suffix('t') == Some(known)
                };
                let mut forms = WORDS.iter().flat_map(|(_, forms)| forms.iter());
                spelt(word).is_some() || forms.any(is_cut_from)
            }
            Self::Foreign => true,
        }
    }
}

/// The value of `⑦` or `㉑`.
pub(super) fn circled(sign: char) -> Option<u32> {
    if !matches!(sign, '①'..='⑳' | '㉑'..='㉟' | '㊱'..='㊿') {
        return None;
    }
    sign.nfkc().collect::<String>().parse().ok()
}

/// The value of `XIV` or `xiv`.
fn roman(word: &str) -> Option<u32> {
    let digits = if word.starts_with(char::is_lowercase) { "ivxlc" } else { "IVXLC" };
    let (mut sum, mut greatest) = (0_u32, 0);
    for sign in word.chars().rev() {
        let value = [1, 5, 10, 50, 100][digits.find(sign)?];
        sum = if value < greatest { sum.checked_sub(value)? } else { sum + value };
        greatest = greatest.max(value);
    }
    (sum > 0).then_some(sum)
}

/// The value of `seven`, `seventh` or `septième`.
fn spelt(word: &str) -> Option<u32> {
    let word: String = folded(word).collect();
    let stem = word.strip_suffix("ieme").or(word.strip_suffix("th"));
    let is_form = |forms: &WordList| {
        forms.has(&word)
            || stem.is_some_and(|stem| forms.has(stem) || forms.has(&format!("{stem}e")))
    };
    WORDS.iter().find(|(_, forms)| is_form(forms)).map(|&(value, _)| value)
}

/// The value of all of `text`, such as `XIV.`, `(⑭)` or `vingt et un`.
pub(super) fn value(text: &str) -> Option<u32> {
    let words = text.split(|sign: char| !sign.is_alphanumeric());
    let words = words.filter(|&word| !word.is_empty() && word != "et");
    let of_word = |word: &str| {
        let first = word.chars().next().filter(|first| !first.is_ascii_digit())?;
        circled(first).or_else(|| roman(word)).or_else(|| spelt(word))
    };
    words.take(4).map(of_word).sum::<Option<u32>>().filter(|&sum| sum > 0)
}
