//! The languages that the library speaks.

use super::{en, fr};
use crate::notation::worded;

/// The language of the library's own words. A record's captions and comments stay as they are.
///
/// ```
/// use lympold::{Language, Localize, Outcome};
///
/// assert_eq!(Outcome::Draw.localize(Language::French), "partie nulle");
/// assert_eq!(Language::of_locale("fr_CA.UTF-8"), Language::French);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(serde::Deserialize, tsify::Tsify))]
pub enum Language {
    /// English.
    #[default]
    #[cfg_attr(feature = "typescript", serde(rename = "en"))]
    English,
    /// French, with the terms of the sources.
    #[cfg_attr(feature = "typescript", serde(rename = "fr"))]
    French,
}

worded! { Language { English = "en", French = "fr" } }

impl Language {
    /// The language for a locale such as `fr_FR.UTF-8` or `fr-BE`: English, unless it is French.
    pub fn of_locale(locale: &str) -> Self {
        let code = locale.split(|letter: char| !letter.is_ascii_alphabetic()).next();
        if code.is_some_and(|code| code.eq_ignore_ascii_case("fr")) {
            Self::French
        } else {
            Self::English
        }
    }

    /// What parts the whole of a number from its fraction.
    pub(crate) const fn decimal_sign(self) -> char {
        match self {
            Self::English => '.',
            Self::French => ',',
        }
    }

    /// `1 turn`, `2 turns`; `0 coup`, `2 coups`. It knows only plurals that end in `s`.
    pub fn count(self, count: u64, noun: &str) -> String {
        match self {
            Self::English => en::plural(count, noun),
            Self::French => fr::plural(count, noun),
        }
    }
}

/// Something that can be put into words.
///
/// ```
/// use lympold::{Language, Localize, Verdict};
///
/// assert_eq!(Verdict::Unreadable.localize(Language::English), "unreadable");
/// assert_eq!(Verdict::Unreadable.localize(Language::French), "illisible");
/// ```
pub trait Localize {
    /// Its words in `language`. They may change between releases.
    fn localize(&self, language: Language) -> String;
}
