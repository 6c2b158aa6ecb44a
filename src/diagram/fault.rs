//! What a diagram says where a line of play breaks off.

use super::Language;
use super::figure::{prose, turn_label};
use super::line::Line;
use crate::diagnostic::Code;
use crate::replay::Report;

#[derive(Clone, Debug)]
pub(super) struct Fault {
    /// What kind of thing is wrong, with the turn if it is one.
    pub(super) headline: String,
    /// Whether a turn is at fault, and not a checkpoint or the result.
    pub(super) is_of_a_turn: bool,
    /// The checker's own words.
    pub(super) reason: String,
    pub(super) fix: Option<String>,
}

impl Fault {
    /// The fault that ends `line`, if it has one.
    pub(super) fn of(line: &Line<'_>, report: &Report, language: Language) -> Option<Self> {
        let error = report.errors().find(|error| error.0.variation == line.path);
        let of_turn = |label| {
            line.unplayed.first().map(|turn| language.labelled(label, &turn_label(turn, language)))
        };
        let code = error.map(|error| error.code());
        let headline = match code {
            Some(Code::WrongResult) => language.pick("Wrong result", "Résultat faux").to_owned(),
            Some(Code::WrongPosition) => {
                language.pick("Wrong checkpoint", "Position annoncée fausse").to_owned()
            }
            Some(Code::Illegible) => of_turn(language.pick("Illegible turn", "Coup illisible"))?,
            Some(_) => of_turn(language.pick("Illegal turn", "Coup illégal"))?,
            // A report lists only so many errors.
            None => of_turn(language.pick("Not played", "Coup non joué"))?,
        };
        Some(Self {
            headline,
            is_of_a_turn: !matches!(code, Some(Code::WrongResult | Code::WrongPosition)),
            reason: error.map(|error| prose(&error.sentences(language))).unwrap_or_default(),
            fix: error.and_then(|error| error.fix()).map(|fix| language.fix(fix)),
        })
    }

    /// What follows the headline.
    pub(super) fn explanation(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&*self.reason).chain(self.fix.as_deref()).filter(|text| !text.is_empty())
    }
}
