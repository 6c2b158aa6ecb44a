//! What a diagram says and shows where a line of play breaks off.

use std::ops::Range;

use super::markup::prose;
use super::messages::Headline;
use super::turn;
use crate::diagnostic::{Branch, Code, Diagnostic, Suggestion};
use crate::message::{Labelled, Language, Message};
use crate::notation::{Numbered, PlaceName, WrittenTurn};
use crate::replay::referee::Part;
use crate::replay::{Frame, Report};
use crate::resolve::Setup;
use crate::rules::anglicorum::{Die, Place, Roll, Side};
use crate::rules::solitaire::Hole;

#[derive(Clone, Debug)]
pub(super) struct FaultNote {
    /// What kind of thing is wrong, with the turn if it is one.
    pub(super) headline: String,
    /// Whether a turn is at fault, and not a checkpoint, the result or text that cannot be read.
    pub(super) is_of_a_turn: bool,
    /// The bytes of the headline that break the rule.
    pub(super) wrong: Option<Range<usize>>,
    /// The turn at fault, if it is to be drawn in place of the turn before.
    pub(super) attempt: Option<Attempt>,
    /// The checker's own words.
    pub(super) reason: String,
    pub(super) fix: Option<String>,
    /// The bytes of the record that those words are about.
    pub(super) span: Option<Range<usize>>,
}

impl FaultNote {
    /// The fault that stops the line with this `path` at its `last` position, if there is one.
    /// `next` is the turn that is written after that position.
    pub(super) fn of(
        report: &Report,
        path: &[Branch],
        last: &Frame,
        next: Option<Numbered<'_>>,
        language: Language,
    ) -> Option<Self> {
        // The main line also bears the syntax errors of its variations. Its own comes last.
        let errors = || report.errors().filter(|error| error.0.variation == path);
        let error = errors().find(|error| !is_unreadable(error)).or_else(|| errors().last());
        let last_turn = last.span().unwrap_or_default();
        let (kind, turn) = match (error, next) {
            (None, None) => return None,
            (Some(error), _) if error.code() == Code::WrongResult => (Headline::WrongResult, None),
            (Some(error), _) if error.code() == Code::WrongPosition => {
                (Headline::WrongCheckpoint, None)
            }
            (Some(error), _) if error.span().start < last_turn.start => {
                (Headline::UnreadableVariation, None)
            }
            (Some(error), turn) if is_unreadable(error) || turn.is_none() => {
                (Headline::Unreadable, None)
            }
            (Some(error), turn) if error.code() == Code::Illegible => {
                (Headline::IllegibleTurn, turn)
            }
            (Some(_), turn) => (Headline::IllegalTurn, turn),
            // A report lists only so many errors.
            (None, turn) => (Headline::NotPlayed, turn),
        };
        let headline = match turn {
            Some(turn) => Labelled(kind, &turn::written(turn, language)).words(language),
            None => kind.words(language),
        };
        let part = error.and(turn).and_then(|next| last.state().wrong_part(next.turn));
        Some(Self {
            is_of_a_turn: turn.is_some(),
            wrong: part.zip(turn).and_then(|(part, turn)| turn::locate(part, turn, &headline)),
            attempt: turn.and_then(|next| Attempt::new(next.turn, part, &last.setup)),
            headline,
            span: error.map(Diagnostic::span),
            reason: error.map(|error| prose(&error.sentences(language))).unwrap_or_default(),
            fix: error.and_then(Diagnostic::fix).map(|fix| Suggestion(fix).words(language)),
        })
    }

    /// Leaves the turn at fault off the board, where the turn before it was asked for.
    pub(super) fn undrawn(self) -> Self {
        Self { attempt: None, ..self }
    }

    /// The sentences that follow the headline.
    pub(super) fn explanation(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&*self.reason).chain(self.fix.as_deref()).filter(|text| !text.is_empty())
    }
}

fn is_unreadable(error: &Diagnostic) -> bool {
    matches!(error.code(), Code::Syntax | Code::Limit)
}

/// A turn that could not be played, as it is written: its dice, its steps and which is wrong.
#[derive(Clone, Debug)]
pub(super) enum Attempt {
    Tables { side: Side, dice: Vec<Die>, legs: Vec<Leg<Place>> },
    Pegs(Vec<Leg<Hole>>),
}

/// The way from one written place to the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leg<P> {
    pub(super) way: [P; 2],
    pub(super) is_wrong: bool,
}

impl Attempt {
    /// `wrong` is the part of `turn` that breaks a rule. What cannot be read is left out.
    pub(super) fn new(turn: WrittenTurn<'_>, wrong: Option<Part>, setup: &Setup) -> Option<Self> {
        Some(match setup {
            Setup::Anglicorum(setup) => {
                let (side, pips) = (turn.side?, turn.roll.pips());
                let dice = match Roll::called(pips, setup.reading.dice) {
                    Some(roll) => roll.dice().to_vec(),
                    None => pips.iter().copied().filter_map(Die::new).collect(),
                };
                let legs = legs(turn, wrong, |name| setup.points.place(name, side));
                Self::Tables { side, dice, legs }
            }
            Setup::Solitaire(setup) => Self::Pegs(legs(turn, wrong, |name| setup.hole(name))),
        })
    }
}

/// Lists each way once, however often it is written.
fn legs<P: Copy + PartialEq>(
    turn: WrittenTurn<'_>,
    wrong: Option<Part>,
    place: impl Fn(PlaceName) -> Option<P>,
) -> Vec<Leg<P>> {
    let landings = turn.stops.iter().enumerate().filter(|(_, stop)| !stop.over);
    let mut legs: Vec<Leg<P>> = Vec::new();
    for ((start, from), (end, to)) in landings.clone().zip(landings.skip(1)) {
        let (Some(origin), Some(target)) = (place(from.name), place(to.name)) else { continue };
        if from.ends_step() || origin == target {
            continue;
        }
        let is_wrong = match wrong {
            Some(Part::Stops(first, last)) => first <= start && end <= last,
            other => other == Some(Part::Play),
        };
        match legs.iter_mut().find(|leg| leg.way == [origin, target]) {
            Some(leg) => leg.is_wrong |= is_wrong,
            None => legs.push(Leg { way: [origin, target], is_wrong }),
        }
    }
    legs
}
