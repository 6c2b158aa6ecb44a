//! The parts of a turn of Ludus Anglicorum, for a reader that finds them in the cells of a table.

use super::head::pass;
use super::link::Links;
use super::place::stop;
use super::step::step;
use crate::notation::{Span, Waypoint};
use crate::rules::Game;

/// The stops of the step that begins `input`, a slice of `text`, and the step's length.
pub(crate) fn leading_step(input: &str, text: &str) -> Option<(Vec<(Waypoint, Span)>, usize)> {
    let (mut stops, mut spans, game) = (Vec::new(), Vec::new(), Game::Anglicorum);
    let mark = |from: &str, to: &str| spans.push(Span::of(&from[..from.len() - to.len()], text));
    let (rest, ()) = step(input, game, &mut Links::new(game), &mut stops, mark).ok()?;
    Some((stops.into_iter().zip(spans).collect(), input.len() - rest.len()))
}

/// The length of the words for a pass that begin `input`.
pub(crate) fn leading_pass(input: &str) -> Option<usize> {
    pass(input).ok().map(|(_, words)| words.len())
}

/// The place that is all of `input`, with its hit.
pub(crate) fn whole_stop(input: &str) -> Option<Waypoint> {
    stop(input, Game::Anglicorum).ok().filter(|(rest, _)| rest.is_empty()).map(|(_, stop)| stop)
}
