//! The words that stand for the rules' own values in tags.

use super::characters::{is_dash, is_invisible_mark, is_space};
use crate::rules::Game;
use crate::rules::anglicorum::{Side, Win};
use crate::rules::solitaire::{Board, Problem};

/// A value with a fixed list of spellings, as tags have them.
///
/// ```
/// use lympold::{Game, Word};
///
/// assert_eq!(Game::from_word("Ludus Anglicorum"), Some(Game::Anglicorum));
/// assert!(Game::all().map(Game::word).eq(["anglicorum", "solitaire"]));
/// ```
pub trait Word: Copy + PartialEq + 'static {
    /// Each value with its spellings, the canonical one first.
    const WORDS: &'static [(Self, &'static [&'static str])];

    /// Every value.
    fn all() -> impl Iterator<Item = Self> + Clone {
        Self::WORDS.iter().map(|&(value, _)| value)
    }

    /// Its canonical spelling.
    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(value, _)| *value == self).map_or("", |(_, words)| words[0])
    }

    /// The value that `text` spells, in any letter case, with any blanks, and with or without accents.
    #[inline]
    fn from_word(text: &str) -> Option<Self> {
        let exact = Self::WORDS.iter().find(|(_, words)| words.contains(&text));
        let spells = |words: &[&str]| words.iter().any(|word| is_spelt(text, word));
        exact
            .or_else(|| Self::WORDS.iter().find(|(_, words)| spells(words)))
            .map(|&(value, _)| value)
    }
}

/// Whether `text` is `phrase`, but for letter case, accents, blanks and the kind of dash or apostrophe.
pub(crate) fn is_spelt(text: &str, phrase: &str) -> bool {
    let (first, wanted) = (text.bytes().next().unwrap_or(0), phrase.bytes().next().unwrap_or(0));
    if first.is_ascii_alphabetic() && wanted.is_ascii() && !first.eq_ignore_ascii_case(&wanted) {
        return false;
    }
    let words = text.split(|next| is_space(next) && !is_invisible_mark(next));
    let mut words = words.filter(|word| !word.chars().all(is_invisible_mark));
    let has_next = |wanted| words.next().is_some_and(|word| folded(word).eq(folded(wanted)));
    phrase.split(' ').all(has_next) && words.next().is_none()
}

/// Without capitals of ASCII, French accents, invisible marks and the kind of dash or apostrophe.
pub(crate) fn folded(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter_map(|character| match character {
        _ if character.is_ascii() => Some(character.to_ascii_lowercase()),
        'é' | 'è' | 'ê' | 'É' | 'È' | 'Ê' => Some('e'),
        'à' | 'À' => Some('a'),
        'ç' | 'Ç' => Some('c'),
        '’' => Some('\''),
        '\u{300}'..='\u{36f}' => None, // An accent that is stored apart from its letter.
        _ if is_invisible_mark(character) => None,
        _ if is_dash(character) => Some('-'),
        _ => Some(character),
    })
}

/// Implements [`Word`] from a table of variants and their spellings.
macro_rules! worded {
    ($($kind:ty { $($variant:ident = $($word:literal)|+),+ $(,)? })+) => {$(
        impl $crate::notation::Word for $kind {
            const WORDS: &'static [(Self, &'static [&'static str])] =
                &[$((Self::$variant, &[$($word),+])),+];
        }
    )+};
}
pub(crate) use worded;

// Where a tag has the value, its second spelling is the one that a French record is given.
worded! {
    Game {
        Anglicorum = "anglicorum" | "jeu anglais" | "Ludus Anglicorum" | "le jeu anglais" | "jeu des Anglais",
        Solitaire = "solitaire" | "solitaire" | "Le Solitaire" | "peg solitaire",
    }
    Side { Red = "red" | "rouge", White = "white" | "blanc" }
    Win {
        BearOff = "bear-off" | "sortie" | "en sortant tous ses jetons",
        Lympolding = "lympolding" | "lympoldyng" | "lympoldatus",
        Lurching = "lurching",
        Resignation = "resignation" | "abandon",
    }
    Board { French = "french" | "français", English = "english" | "anglais" }
    Problem {
        Croix = "croix" | "La Croix",
        Octogone = "octogone" | "L'Octogone",
        Triolet = "triolet" | "Le Triolet",
        Lecteur = "lecteur" | "Le Lecteur" | "Le Lecteur et ses auditeurs",
    }
}
