//! A turn as the heading of a diagram.

use crate::message::{Language, Message};
use crate::notation::{Numbered, Unnumbered, WrittenTurn};
use crate::replay::{Action, Frame};
use crate::resolve::Setup;
use crate::rules::Game;

/// A canonical turn, with its side named in `language`. The notation reads it in either.
pub(super) fn written(Numbered { game, number, turn }: Numbered<'_>, language: Language) -> String {
    let steps = Unnumbered { game, turn: WrittenTurn { side: None, ..turn } };
    match turn.side {
        Some(side) => format!("{number}. {} {steps}", side.words(language)),
        None => format!("{number}. {steps}"),
    }
}

/// The turn that led to `frame`: as it was written or, if `setup` has other coordinates, in those
/// and with every landing.
pub(super) fn played(frame: &Frame, setup: &Setup, language: Language) -> Option<String> {
    let (text, action) = (frame.turn()?, &frame.played.as_ref()?.action);
    if *setup == frame.setup && language == Language::English {
        return Some(text.to_owned());
    }
    let label = |game: Game, turn: WrittenTurn<'_>| {
        written(Numbered { game, number: frame.number, turn }, language)
    };
    Some(match (action, setup) {
        (Action::Anglicorum { side, roll, play }, Setup::Anglicorum(setup)) => {
            let stops = &play.stops(|place| setup.points.name(place, *side));
            label(Game::Anglicorum, WrittenTurn { side: Some(*side), roll: (*roll).into(), stops })
        }
        (Action::Solitaire(jumps), Setup::Solitaire(setup)) => {
            let stops = &setup.stops(jumps);
            label(Game::Solitaire, WrittenTurn { side: None, roll: Default::default(), stops })
        }
        _ => return None,
    })
}
