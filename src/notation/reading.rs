//! The one table of the disputed rules of Ludus Anglicorum.
//!
//! The values of their tags, the readings that are searched and fuzzed, the engine's caveat, the
//! version that a record needs and the choices of a form all come from it.

use super::tag::{TagName, Version};
use super::words::{Word, is_spelt, worded};
use crate::message::Language;
use crate::rules::anglicorum::{BearOff, Dice, DiceUse, EarlyWin, Entry, Lympolding, Reading};

/// A rule that can be read in more than one way. One tag settles it.
pub(crate) struct DisputedRule {
    pub(crate) tag: TagName,
    /// The default comes first.
    pub(crate) choices: &'static [RuleChoice],
    label: [&'static str; 2],
}

/// One way to read a disputed rule: a value of its tag.
pub(crate) struct RuleChoice {
    pub(crate) tag: TagName,
    /// The first version of the notation that has it.
    pub(crate) since: Version,
    spellings: &'static [&'static str],
    label: [&'static str; 2],
    apply: fn(Reading) -> Reading,
}

macro_rules! disputed_rules {
    ($($field:ident: $kind:ident, $english:literal, $french:literal {$(
        $value:ident = $($spelling:literal)|+, since $since:ident,
            $value_english:literal, $value_french:literal;
    )+})+) => {
        worded! { $($kind { $($value = $($spelling)|+),+ })+ }

        pub(crate) const DISPUTED_RULES: &[DisputedRule] = &[$(DisputedRule {
            tag: TagName::$kind,
            label: [$english, $french],
            choices: &[$(RuleChoice {
                tag: TagName::$kind,
                since: Version::$since,
                spellings: &[$($spelling),+],
                label: [$value_english, $value_french],
                apply: |reading| Reading { $field: $kind::$value, ..reading },
            }),+],
        }),+];

        // This does not compile while a field of `Reading`, or one of its values, lacks a row.
        const _: fn(Reading) = |Reading { $($field),+ }| {
            $(match $field { $($kind::$value)|+ => {} })+
        };
    };
}

// A rule has its field of `Reading`, its type, which is named after its tag, and its label in
// English and French. A value has its spellings, English first and French second, and its labels.
disputed_rules! {
    dice: Dice, "Dice", "Dés" {
        Three = "three" | "trois", since One,
            "Three dice", "Trois dés";
        TwoAndSix = "two-and-six" | "deux-et-six" | "deux et six", since One,
            "Two dice and a 6", "Deux dés et un 6";
        Chosen = "chosen" | "choisis", since One,
            "Chosen by the player", "Choisis par le joueur";
    }
    dice_use: DiceUse, "Dice to be played", "Dés à jouer" {
        Playable = "playable" | "jouables", since One,
            "Until none can be played", "Tant qu'un dé est jouable";
        Most = "most" | "maximum", since One,
            "As many as possible", "Le plus possible";
    }
    bear_off: BearOff, "Bearing off", "Sortie" {
        Farthest = "farthest" | "plus éloigné", since One,
            "The farthest man first", "Le jeton le plus éloigné d'abord";
        Free = "free" | "libre", since One,
            "Any man", "N'importe quel jeton";
        Strict = "strict" | "stricte", since Three,
            "The farthest man only", "Seulement le jeton le plus éloigné";
    }
    entry: Entry, "Entering", "Rentrée" {
        Vacant = "vacant" | "vacante" | "vide", since One,
            "Never on one's own men", "Jamais sur ses propres jetons";
        Own = "own" | "propre", since One,
            "On one's own men too", "Même sur ses propres jetons";
    }
    lympolding: Lympolding, "Lympolding", "Lympolding" {
        Figure = "figure", since One,
            "The figure wins", "La figure gagne";
        Off = "off" | "non", since One,
            "The figure ends nothing", "La figure ne termine rien";
        ShutOut = "shut-out" | "blocage" | "shut out", since Three,
            "A side that cannot enter loses", "Un camp qui ne peut pas rentrer perd";
    }
    early_win: EarlyWin, "A win with dice left", "Gain avant le dernier dé" {
        Yes = "yes" | "oui", since One,
            "The turn may stop there", "Le coup peut s'arrêter là";
        No = "no" | "non", since Three,
            "The turn must go on", "Le coup doit continuer";
    }
}

const fn in_language([english, french]: [&'static str; 2], language: Language) -> &'static str {
    match language {
        Language::English => english,
        Language::French => french,
    }
}

impl DisputedRule {
    /// The rule that `tag` settles, if it settles one.
    pub(crate) fn of(tag: TagName) -> Option<&'static Self> {
        DISPUTED_RULES.iter().find(|rule| rule.tag == tag)
    }

    /// The rule whose tag has this name, in either language.
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        Self::of(TagName::named(name)?)
    }

    /// What a form calls it.
    pub(crate) const fn label(&self, language: Language) -> &'static str {
        in_language(self.label, language)
    }

    pub(crate) const fn default_choice(&self) -> &'static RuleChoice {
        &self.choices[0]
    }

    /// The choice that the value of its tag spells.
    pub(crate) fn spelt(&self, value: &str) -> Option<&'static RuleChoice> {
        let spells = |spelling: &&str| *spelling == value || is_spelt(value, spelling);
        self.choices.iter().find(|choice| choice.spellings.iter().any(spells))
    }

    /// The choice that `reading` makes.
    pub(crate) fn chosen_by(&self, reading: Reading) -> &'static RuleChoice {
        self.choices.iter().find(|choice| reading.has(choice)).unwrap_or(self.default_choice())
    }
}

impl RuleChoice {
    /// Its canonical spelling.
    pub(crate) const fn word(&self) -> &'static str {
        self.spellings[0]
    }

    /// What a form calls it.
    pub(crate) const fn label(&self, language: Language) -> &'static str {
        in_language(self.label, language)
    }

    pub(crate) fn is_default(&self) -> bool {
        Reading::default().has(self)
    }
}

impl Reading {
    /// Every reading, beginning with the default.
    pub fn all() -> impl Iterator<Item = Self> {
        let vary = |readings: Vec<Self>, rule: &DisputedRule| {
            let each = |reading: Self| rule.choices.iter().map(move |choice| reading.with(choice));
            readings.into_iter().flat_map(each).collect()
        };
        DISPUTED_RULES.iter().fold(vec![Self::default()], vary).into_iter()
    }

    /// The name and the value of each tag in which it differs from the default.
    ///
    /// ```
    /// use lympold::anglicorum::{BearOff, Reading};
    ///
    /// let mut reading = Reading::default();
    /// reading.bear_off = BearOff::Strict;
    /// assert!(reading.tags().eq([("BearOff", "strict")]));
    /// ```
    pub fn tags(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let unusual = self.choices().filter(|choice| !choice.is_default());
        unusual.map(|choice| (choice.tag.word(), choice.word()))
    }

    /// Its choice for each disputed rule.
    pub(crate) fn choices(self) -> impl Iterator<Item = &'static RuleChoice> {
        DISPUTED_RULES.iter().map(move |rule| rule.chosen_by(self))
    }

    pub(crate) fn with(self, choice: &RuleChoice) -> Self {
        (choice.apply)(self)
    }

    /// The reading after some tags are given these values, or with `None` are removed.
    pub(crate) fn with_tags<'a>(
        self,
        tags: impl Iterator<Item = (&'a str, Option<&'a str>)>,
    ) -> Self {
        let choice = |(name, value): (&str, Option<&str>)| {
            let rule = DisputedRule::named(name)?;
            value.map_or(Some(rule.default_choice()), |value| rule.spelt(value))
        };
        tags.filter_map(choice).fold(self, Self::with)
    }

    pub(crate) fn has(self, choice: &RuleChoice) -> bool {
        self.with(choice) == self
    }

    /// The lowest version of the notation that can state it.
    pub(crate) fn version(self) -> Version {
        self.choices().map(|choice| choice.since).fold(Version::One, Version::max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rule_lists_its_default_first_and_reads_its_own_words() {
        for rule in DISPUTED_RULES {
            assert!(rule.default_choice().is_default(), "{:?}", rule.tag);
            for choice in rule.choices {
                let reading = Reading::default().with(rule.spelt(choice.word()).unwrap());
                assert_eq!(rule.chosen_by(reading).word(), choice.word());
            }
        }
        assert_eq!(Reading::all().next(), Some(Reading::default()));
    }
}
