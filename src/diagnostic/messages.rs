//! The words that go with any diagnostic, whatever it is about.

use super::verdict::{Severity, Verdict};
use crate::message::{English, French, Language, localized, messages};
use crate::notation::Word;

messages! {
    /// Whose rule it is.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) enum Origin {
        Source =>
            en: "the source",
            fr: "la source";
        /// The source gives the rule, and we settled what it leaves open.
        Both =>
            en: "the source, with its gaps settled by us",
            fr: "la source, dont nous comblons les lacunes";
        Ours =>
            en: "ours, where the source is silent",
            fr: "notre choix, là où la source ne dit rien";
        Notation =>
            en: "ours, as part of the notation",
            fr: "notre choix, propre à la notation";
    }
}

messages! {
    /// What `(sic)` has to do with a diagnostic.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Sic {
        /// The turn is not marked, and could stand if it were.
        MayStand =>
            en: "if it was played so and stood, write `(sic)` after the turn",
            fr: "si le coup a été joué ainsi et maintenu, faites-le suivre de `(sic)`";
        /// The turn is marked and stands, so the rule that it breaks is only a warning.
        Stood =>
            en: "the turn is marked `(sic)`, so it stands",
            fr: "le coup est suivi de `(sic)`, il est donc maintenu";
        /// The turn is marked, but the men cannot move so.
        CannotStand =>
            en: "even with `(sic)`, a turn must be possible on the board",
            fr: "même avec `(sic)`, un coup doit être possible sur le tablier";
    }
}

/// A diagnostic's fix, as a sentence.
pub(crate) struct Suggestion<'a>(pub(crate) &'a str);

impl English for Suggestion<'_> {
    fn english(&self) -> String {
        format!("Perhaps {} was meant.", self.0)
    }
}

impl French for Suggestion<'_> {
    fn french(&self) -> String {
        format!("Il faut peut-être lire {}.", self.0)
    }
}

impl Severity {
    pub(super) fn name(self, language: Language) -> &'static str {
        match (language, self) {
            (Language::English, _) => self.word(),
            (Language::French, Self::Error) => "erreur",
            (Language::French, Self::Warning) => "avertissement",
            (Language::French, Self::Note) => "note",
        }
    }
}

impl English for Severity {
    fn english(&self) -> String {
        self.name(Language::English).into()
    }
}

impl French for Severity {
    fn french(&self) -> String {
        self.name(Language::French).into()
    }
}

impl English for Verdict {
    fn english(&self) -> String {
        self.to_string()
    }
}

/// It is said of `la partie`.
impl French for Verdict {
    fn french(&self) -> String {
        match self {
            Self::Legal => "légale",
            Self::Incomplete => "incomplète",
            Self::Illegal => "illégale",
            Self::Unreadable => "illisible",
            Self::Irregular => "irrégulière",
        }
        .into()
    }
}

localized!(Severity, Verdict);
