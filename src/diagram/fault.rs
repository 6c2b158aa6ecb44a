//! What a diagram says where a line of play breaks off.

use std::ops::Range;

use super::attempt::Attempt;
use super::line::LineOfPlay;
use super::markup::prose;
use super::turn;
use crate::diagnostic::{Code, Diagnostic};
use crate::diagram::messages::{Headline, Suggestion};
use crate::message::{Labelled, Language, Message};
use crate::replay::{Frame, Report};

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
    /// The fault that ends `line`, if it has one.
    pub(super) fn of(line: &LineOfPlay<'_>, report: &Report, language: Language) -> Option<Self> {
        // The main line also bears the syntax errors of its variations. Its own comes last.
        let errors = || report.errors().filter(|error| error.0.variation == line.path);
        let error = errors().find(|error| !is_unreadable(error)).or_else(|| errors().last());
        let last_turn = line.frames.last().and_then(Frame::span).unwrap_or_default();
        let (kind, turn) = match (error, line.first_unplayed()) {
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
        let last = line.frames.last()?;
        let part = error.and(turn).and_then(|it| last.state().wrong_part(it.turn));
        Some(Self {
            is_of_a_turn: turn.is_some(),
            wrong: part.zip(turn).and_then(|(part, turn)| turn::locate(part, turn, &headline)),
            attempt: turn.and_then(|it| Attempt::new(it.turn, part, &last.setup)),
            headline,
            span: error.map(Diagnostic::span),
            reason: error.map(|error| prose(&error.sentences(language))).unwrap_or_default(),
            fix: error.and_then(Diagnostic::fix).map(|fix| Suggestion(fix).words(language)),
        })
    }

    /// With the name of `line` before its headline, if that is a variation.
    pub(super) fn within(self, line: &LineOfPlay<'_>, language: Language) -> Self {
        let length = self.headline.len();
        let headline = line.label(self.headline, language);
        let shift = headline.len() - length;
        let wrong = self.wrong.map(|wrong| wrong.start + shift..wrong.end + shift);
        Self { headline, wrong, ..self }
    }

    /// For a diagram that was asked for as that of the turn before.
    pub(super) fn undrawn(self) -> Self {
        Self { attempt: None, ..self }
    }

    /// What follows the headline.
    pub(super) fn explanation(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&*self.reason).chain(self.fix.as_deref()).filter(|text| !text.is_empty())
    }
}

fn is_unreadable(error: &Diagnostic) -> bool {
    matches!(error.code(), Code::Syntax | Code::Limit)
}
