//! The words that stand for the rules' own values in tags.

use crate::rules::Game;
use crate::rules::anglicorum::{BearOff, Dice, DiceUse, Entry, Lympolding, Side, Win};
use crate::rules::solitaire::{Board, Problem};

/// A value with a fixed list of spellings.
pub(crate) trait Word: Copy + PartialEq + 'static {
    /// Each value with its spellings, the canonical one first.
    const WORDS: &'static [(Self, &'static [&'static str])];

    fn all() -> impl Iterator<Item = Self> + Clone {
        Self::WORDS.iter().map(|&(value, _)| value)
    }

    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(value, _)| *value == self).map_or("", |(_, words)| words[0])
    }

    /// Takes any letter case, any blanks and either apostrophe.
    #[inline]
    fn from_word(text: &str) -> Option<Self> {
        if let Some(&(value, _)) = Self::WORDS.iter().find(|(_, words)| words[0] == text) {
            return Some(value);
        }
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let text = text.replace('’', "'").replace(super::parse::is_dash, "-");
        let matches = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(&text));
        Self::WORDS.iter().find(|(_, words)| matches(words)).map(|&(value, _)| value)
    }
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

worded! {
    Game {
        Anglicorum = "anglicorum" | "Ludus Anglicorum",
        Solitaire = "solitaire" | "Le Solitaire" | "peg solitaire",
    }
    Side { Red = "red" | "rouge", White = "white" | "blanc" }
    Win {
        BearOff = "bear-off",
        Lympolding = "lympolding",
        Lurching = "lurching",
        Resignation = "resignation",
    }
    Dice { Three = "three", TwoAndSix = "two-and-six", Chosen = "chosen" }
    DiceUse { Playable = "playable", Most = "most" }
    BearOff { Farthest = "farthest", Free = "free" }
    Entry { Vacant = "vacant", Own = "own" }
    Lympolding { Figure = "figure", Off = "off" }
    Board { French = "french", English = "english" }
    Problem {
        Croix = "croix" | "La Croix",
        Octogone = "octogone" | "L'Octogone",
        Triolet = "triolet" | "Le Triolet",
        Lecteur = "lecteur" | "Le Lecteur" | "Le Lecteur et ses auditeurs",
    }
}
