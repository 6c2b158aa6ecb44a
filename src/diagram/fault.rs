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
    /// The checker's own words, which are English in any diagram.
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
        let remarks = error.into_iter().flat_map(|error| {
            std::iter::once(error.message()).chain(error.0.help.as_deref()).map(sentence)
        });
        Some(Self {
            headline,
            is_of_a_turn: !matches!(code, Some(Code::WrongResult | Code::WrongPosition)),
            reason: remarks.collect::<Vec<_>>().join(" "),
            fix: error.and_then(|error| error.fix()).map(|fix| language.fix(fix)),
        })
    }

    /// What follows the headline.
    pub(super) fn explanation(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&*self.reason).chain(self.fix.as_deref()).filter(|text| !text.is_empty())
    }
}

/// A remark of the checker, with a capital and a full stop.
fn sentence(remark: &str) -> String {
    let mut text = prose(remark);
    // The name of a place keeps its case, since `d` and `D` may be different holes.
    let (first, rest) = text.split_once(' ').unwrap_or((&text, ""));
    let is_article = first == "a" && !rest.starts_with("is ") && !rest.starts_with("and ");
    if is_article || first.len() > 1 && first.bytes().all(|byte| byte.is_ascii_lowercase()) {
        text[..1].make_ascii_uppercase();
    }
    if !text.ends_with(['.', '?']) {
        text.push('.');
    }
    text
}
