//! Leaves to the notation's own parser what is mostly its own, so that a slip there stays `syntax`.

use super::interpretation::Interpretation;
use super::transcript::Chain;
use crate::import::imported::Known;
use crate::notation::{Body, Span, parse};
use crate::rules::Game;

/// Whether the parser's judgement stands, and `reading` is dropped.
pub(super) fn prevails(
    text: &str,
    known: &Known,
    reading: &Interpretation<'_>,
    has_pictures: bool,
) -> bool {
    let moves = &reading.game.moves;
    let Some(fault) = known.fault else {
        let misshapen =
            moves.iter().flat_map(Chain::hops).filter(|hop| hop.jump().is_none()).count();
        return !has_pictures && 2 * misshapen >= known.misshapen;
    };
    let sound = |length| {
        moves
            .windows(length)
            .filter(|run| run.iter().flat_map(|it| &it.mentions).all(|it| it.hole.is_some()))
    };
    let pairs = sound(if sound(2).next().is_some() { 2 } else { 1 });
    let (count, in_notation) =
        (pairs.clone().count(), pairs.filter(|pair| is_in_notation(text, pair)).count());
    if has_pictures || reading.form.naming.tag().is_none() || 2 * in_notation < count {
        return false;
    }
    // Words may stand round it, and between the moves of a sentence.
    let first = moves[0].span();
    let is_word = fault.text(text).chars().filter(|it| it.is_alphabetic()).count() > 1;
    let is_remark =
        |(_, comment): &(usize, Span)| comment.start <= fault.start && fault.start < comment.end;
    let is_above = |moves: Span| {
        fault.end <= moves.start && text[fault.end as usize..moves.start as usize].contains('\n')
    };
    let is_below = |moves: Span| {
        fault.start >= moves.end && text[moves.end as usize..fault.start as usize].contains('\n')
    };
    let is_heading = is_above(first) || is_word && fault.end <= first.start;
    let is_closing = is_below(moves[moves.len() - 1].span());
    let is_prose = is_closing
        || is_word && known.game.is_none() && reading.game.comments.iter().any(is_remark);
    let is_sound = !reading.has_slips && reading.unexplained.is_none();
    let rest = &text[known.start..];
    rest.contains(['{', '}']) && !is_heading
        || rest.contains("(or ")
        || !(is_heading || is_prose && is_sound)
}

/// Whether the parser reads the text from the first of `moves` to the last as just those moves.
fn is_in_notation(text: &str, moves: &[Chain]) -> bool {
    let span = super::token::cover(moves.iter().map(Chain::span));
    let mut body = Body::default();
    parse::turns(span.text(text), 0, Game::Solitaire, &mut body);
    let landings = moves.iter().flat_map(|it| &it.mentions).filter(|mention| !mention.over).count();
    body.errors.is_empty() && body.stops.iter().filter(|stop| !stop.over).count() == landings
}
