//! The answer for somebody who knows the game, but neither the tags nor the codes of diagnostics.

use super::{FirstError, ReadingSet, Readings};
use crate::Verdict;
use crate::message::{English, French, Labelled, Language, Message, en, fr, messages};
use crate::notation::{DisputedRule, RuleChoice};
use crate::repair::messages::TurnNumber;

impl Readings {
    /// Whether any reading allows the record, and then what each of the others finds wrong.
    pub(crate) fn account(&self, language: Language) -> Vec<String> {
        let errors = self.errors();
        let mut lines = vec![match (self.legal().is_empty(), errors.is_empty()) {
            (_, true) => Line::Every.words(language),
            (true, _) => Line::None.words(language),
            (false, _) => Line::Some.words(language),
        }];
        for (index, (sets, error)) in errors.iter().enumerate() {
            let each = |set: &ReadingSet| Line::Together(set.labels(language)).words(language);
            let when = match sets.iter().any(|set| set.conditions().next().is_none()) {
                true if index == 0 => Line::Always,
                true => Line::Otherwise,
                false => Line::With(sets.iter().map(each).collect()),
            };
            let (when, why) = (when.words(language), self.reason(*error, language));
            let fault = match (error.turn_number(), error.verdict) {
                (Some(turn), Verdict::Irregular) => Line::Stands { when, turn, why },
                (Some(turn), _) => Line::Stops { when, turn, why },
                (None, _) => Line::Fails { when, why },
            };
            lines.push(fault.words(language));
        }
        lines
    }

    /// The error's message, or its rule if the message is not the same under all its readings.
    fn reason(&self, error: FirstError, language: Language) -> String {
        let mut messages = self.messages.iter().filter(|(other, _)| *other == error);
        match (messages.next(), messages.next()) {
            (Some((_, only)), None) => only.sentence(language),
            _ => error.code.rule(language).to_owned(),
        }
    }
}

impl ReadingSet {
    /// Each rule that it settles, as a form words it.
    pub(crate) fn labels(self, language: Language) -> Vec<String> {
        let label = |choices: Vec<&RuleChoice>| {
            let values = choices.iter().map(|choice| choice.label(language).to_owned()).collect();
            let rule = DisputedRule::of(choices[0].tag)?;
            Some(Labelled(rule, &Line::Either(values).words(language)).words(language))
        };
        self.conditions().filter_map(label).collect()
    }
}

impl English for &DisputedRule {
    fn english(&self) -> String {
        self.label(Language::English).into()
    }
}

impl French for &DisputedRule {
    fn french(&self) -> String {
        self.label(Language::French).into()
    }
}

messages! {
    enum Line {
        Every =>
            en: "The record is legal under every reading.",
            fr: "La partie est légale selon toutes les interprétations.";
        None =>
            en: "The record is legal under no reading.",
            fr: "Aucune interprétation ne rend la partie légale.";
        Some =>
            en: "The record is legal only under the readings below.",
            fr: "La partie n'est légale qu'avec les interprétations ci-dessous.";
        Either(values: Vec<String>) => en: en::one_of(values), fr: fr::one_of(values);
        Together(rules: Vec<String>) =>
            en: en::all_of(rules.iter().map(|rule| format!("“{rule}”"))),
            fr: fr::all_of(rules.iter().map(|rule| format!("«\u{a0}{rule}\u{a0}»")));
        With(sets: Vec<String>) =>
            en: format!("With {}", sets.join(", or with ")),
            fr: format!("Avec {}", sets.join(", ou avec "));
        Always => en: "Under all of them", fr: "Dans tous les cas";
        Otherwise => en: "Otherwise", fr: "Dans les autres cas";
        Stops { when: String, turn: TurnNumber, why: String } =>
            en: format!("{when}, {} is at fault. {why}", turn.english()),
            fr: format!("{when}, le {} est en cause. {why}", turn.french());
        Stands { when: String, turn: TurnNumber, why: String } =>
            en: format!("{when}, {} breaks a rule and stands (sic). {why}", turn.english()),
            fr: format!("{when}, le {} est fautif, mais maintenu (sic). {why}", turn.french());
        Fails { when: String, why: String } =>
            en: "{when}, the record has an error. {why}",
            fr: "{when}, la partie a une erreur. {why}";
    }
}
