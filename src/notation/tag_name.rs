//! The names of the known tags. `resolve` knows what they mean.

use super::words::{Word, is_spelt};

macro_rules! tag_names {
    ($($tag:ident = $name:literal $(, fr: $($french:literal)|+)?;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum TagName { $($tag),+ }

        impl Word for TagName {
            const WORDS: &'static [(Self, &'static [&'static str])] = &[$((Self::$tag, &[$name])),+];
        }

        const FRENCH: &[(TagName, &str)] = &[$($($((TagName::$tag, $french),)+)?)+];

        impl TagName {
            /// The tag with this name, in any letter case.
            #[inline]
            pub(crate) fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$tag),)+
                    $(_ if name.eq_ignore_ascii_case($name) => Some(Self::$tag),)+
                    _ => None,
                }
            }
        }
    };
}

tag_names! {
    Game = "Game", fr: "Jeu";
    Notation = "Notation";
    Start = "Start", fr: "Départ";
    Result = "Result", fr: "Résultat";
    Title = "Title", fr: "Titre";
    Source = "Source";
    Date = "Date";
    Red = "Red", fr: "Rouge";
    White = "White", fr: "Blanc";
    Player = "Player", fr: "Joueur" | "Joueuse";
    First = "First", fr: "Premier" | "Trait";
    Dice = "Dice", fr: "Dés";
    DiceUse = "DiceUse", fr: "UsageDesDés";
    BearOff = "BearOff", fr: "Sortie";
    Entry = "Entry", fr: "Rentrée" | "Entrée";
    Lympolding = "Lympolding";
    Points = "Points", fr: "Cases";
    Board = "Board", fr: "Plateau";
    Problem = "Problem", fr: "Problème";
    Goal = "Goal", fr: "But" | "Objectif";
    Holes = "Holes", fr: "Trous";
}

impl TagName {
    pub(crate) const COUNT: usize = Self::WORDS.len();

    pub(crate) const fn is_free_text(self) -> bool {
        matches!(
            self,
            Self::Title | Self::Source | Self::Date | Self::Red | Self::White | Self::Player
        )
    }

    /// Whether two names are those of one tag, in any letter case and in either language.
    pub(crate) fn same(one: &str, other: &str) -> bool {
        let known = |name| Self::named(name).or_else(|| Self::in_french(name));
        one.eq_ignore_ascii_case(other) || known(one).is_some_and(|tag| known(other) == Some(tag))
    }

    /// The tag with this French name, in any letter case, with or without its accents.
    pub(crate) fn in_french(name: &str) -> Option<Self> {
        let exact = FRENCH.iter().find(|(_, word)| *word == name);
        exact.or_else(|| FRENCH.iter().find(|(_, word)| is_spelt(name, word))).map(|&(tag, _)| tag)
    }
}
