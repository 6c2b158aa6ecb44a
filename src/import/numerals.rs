//! The ways of counting moves other than in plain figures.

use unicode_normalization::UnicodeNormalization;

use crate::notation::folded;

/// In English and French, with each ordinal that is not its cardinal and an ending.
const WORDS: [(u32, &str); 22] = [
    (1, "one first un premier premiere"),
    (2, "two second seconde deux"),
    (3, "three third trois"),
    (4, "four quatre"),
    (5, "five fifth cinq cinquieme"),
    (6, "six"),
    (7, "seven sept"),
    (8, "eight eighth huit"),
    (9, "nine ninth neuf neuvieme"),
    (10, "ten dix"),
    (11, "eleven onze"),
    (12, "twelve twelfth douze"),
    (13, "thirteen treize"),
    (14, "fourteen quatorze"),
    (15, "fifteen quinze"),
    (16, "sixteen seize"),
    (17, "seventeen"),
    (18, "eighteen"),
    (19, "nineteen"),
    (20, "twenty twentieth vingt"),
    (30, "thirty thirtieth trente"),
    (40, "forty fortieth quarante"),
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
                let mut forms = WORDS.iter().flat_map(|(_, forms)| forms.split(' '));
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
    let stem = word.strip_suffix("ieme");
    let is_form = |known: &str| {
        word.strip_prefix(known).is_some_and(|ending| matches!(ending, "" | "th"))
            || stem == Some(known.trim_end_matches('e'))
    };
    WORDS.iter().find(|(_, forms)| forms.split(' ').any(is_form)).map(|&(value, _)| value)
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
