//! A turn as the heading of a diagram.

use std::ops::Range;

use crate::message::{Language, Message};
use crate::notation::{Numbered, Steps, Unnumbered, Waypoint, WrittenTurn};
use crate::replay::referee::Part;
use crate::replay::{Action, Frame};
use crate::resolve::Setup;

impl Frame {
    /// Its [`turn`](Self::turn), with the side named in `language`.
    pub fn turn_in(&self, language: Language) -> Option<String> {
        played(self, &self.setup, language)
    }
}

/// A canonical turn, with its side named in `language`. The notation reads it in either.
pub(super) fn written(Numbered { game, number, turn }: Numbered<'_>, language: Language) -> String {
    let steps = Unnumbered { game, turn: WrittenTurn { side: None, ..turn } };
    match turn.side {
        Some(side) => format!("{number}. {} {steps}", side.words(language)),
        None => format!("{number}. {steps}"),
    }
}

/// The bytes that `part` takes in `text`, which ends with the [`written`] turn.
pub(super) fn locate(
    part: Part,
    Numbered { game, turn, .. }: Numbered<'_>,
    text: &str,
) -> Option<Range<usize>> {
    let steps = Steps { game, stops: turn.stops }.to_string();
    let start = text.rfind(&steps)?;
    match part {
        Part::Head => {
            Some(text[..start].rfind(". ")? + 2..text[..start].trim_end_matches([':', ' ']).len())
        }
        Part::Play => Some(start..start + steps.len()),
        Part::Stops(first, last) => {
            let spans = Steps { game, stops: turn.stops }.spans();
            Some(start + spans.get(first)?.start..start + spans.get(last)?.end)
        }
        Part::Sic => None,
    }
}

/// The turn that led to `frame`: as it was written or, if `setup` has other coordinates, in those
/// and with every landing.
pub(super) fn played(frame: &Frame, setup: &Setup, language: Language) -> Option<String> {
    let played = frame.played.as_ref()?;
    let turn = played.written.written();
    let renamed = match (&played.action, setup) {
        _ if *setup == frame.setup => None,
        (Action::Anglicorum { side, play, .. }, Setup::Anglicorum(setup)) => {
            Some(play.stops(|place| setup.points.name(place, *side)))
        }
        (Action::Misplay { side, .. }, _) => {
            let rename = |stop: &Waypoint| {
                Some(Waypoint { name: frame.setup.translate(stop.name, *side, setup)?, ..*stop })
            };
            turn.stops.iter().map(rename).collect()
        }
        (Action::Solitaire(jumps), Setup::Solitaire(setup)) => Some(setup.stops(jumps)),
        _ => None,
    };
    let turn = WrittenTurn { stops: renamed.as_deref().unwrap_or(turn.stops), ..turn };
    Some(written(Numbered { game: setup.game(), number: frame.number(), turn }, language))
}

/// The sign that a comment is, such as `!?`. Chess programs write that one as `$5`.
pub(super) fn verdict(comment: &str) -> Option<&'static str> {
    const SIGNS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];
    let numbered = || SIGNS.get(comment.strip_prefix('$')?.parse::<usize>().ok()?.checked_sub(1)?);
    SIGNS.iter().find(|&&sign| sign == comment).or_else(numbered).copied()
}
