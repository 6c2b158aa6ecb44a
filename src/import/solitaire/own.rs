//! Leaves to the notation's own parser what is mostly its own, so that a slip there stays `syntax`.

use super::interpretation::Interpretation;
use super::token::cover;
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
    match known.fault {
        _ if has_pictures => false,
        None => {
            let misshapen = moves.iter().flat_map(Chain::hops).filter(|hop| hop.jump().is_none());
            2 * misshapen.count() >= known.misshapen
        }
        Some(_) if !reading.has_slips && is_only_wrapped(&text[known.start..]) => false,
        Some(fault) => {
            is_mostly_ours(text, known, reading)
                && (known.game.is_some() || !is_only_framed(text, known, reading, fault))
        }
    }
}

/// Whether it would be our notation but for line ends within its steps.
fn is_only_wrapped(text: &str) -> bool {
    let mut body = Body::default();
    parse::turns(text.replace('\n', " ").trim(), 0, Game::Solitaire, &mut body);
    body.errors.is_empty() && body.comments().next().is_none()
}

fn is_mostly_ours(text: &str, known: &Known, reading: &Interpretation<'_>) -> bool {
    let (moves, is_declared) = (&reading.game.moves, known.game.is_some());
    if is_declared && moves.len() <= 2 {
        return true;
    }
    if reading.form.naming.tag().is_none() {
        return moves.len() <= known.sound_turns
            || is_declared && known.sound_turns > 0 && reading.has_slips;
    }
    let is_whole =
        |run: &&[Chain]| run.iter().flat_map(|it| &it.mentions).all(|it| it.hole.is_some());
    let whole = |length| moves.windows(length).filter(is_whole);
    let runs = whole(if whole(2).next().is_some() { 2 } else { 1 });
    2 * runs.clone().filter(|run| is_in_notation(text, run)).count() >= runs.count()
        || known.sound_turns > 0
            && known.misshapen == 0
            && (is_declared || 2 * known.sound_turns >= moves.len())
}

/// Whether the parser stumbled only on words round the moves, or between those of a sentence.
fn is_only_framed(text: &str, known: &Known, reading: &Interpretation<'_>, fault: Span) -> bool {
    let (moves, rest) = (&reading.game.moves, &text[known.start..]);
    let (first, last) = (moves[0].span(), moves[moves.len() - 1].span());
    let line = text[..fault.start as usize].rsplit('\n').next().unwrap_or_default().trim_start();
    let is_numbered =
        line.trim_start_matches(|it: char| it.is_ascii_digit()).starts_with(['.', ')']);
    if is_numbered || rest.contains(['{', '}']) || rest.contains("(or ") || rest.contains("(ou ") {
        return false;
    }
    let is_parted = |above: Span, below: Span| {
        text.get(above.end as usize..below.start as usize).is_some_and(|it| it.contains('\n'))
    };
    let is_word = fault.text(text).chars().filter(|it| it.is_alphabetic()).count() > 1
        && !fault.text(text).contains(|it: char| it.is_ascii_digit());
    let is_remark =
        |(_, comment): &(usize, Span)| comment.start <= fault.start && fault.start < comment.end;
    let is_sound = !reading.has_slips && reading.unexplained.is_none();
    // What stands at the first or the last move is a slip, unless it has a word.
    let has_prose = |span: &Span| {
        span.text(text).split(|it: char| !it.is_alphabetic()).any(|word| word.chars().count() > 2)
    };
    if !reading.game.comments.iter().map(|(_, comment)| comment).any(has_prose)
        && !is_parted(fault, first)
    {
        return false;
    }
    is_parted(fault, first)
        || is_word && fault.end <= first.start
        || is_sound
            && (is_parted(last, fault) || is_word && reading.game.comments.iter().any(is_remark))
}

/// Whether the parser reads the text from the first of `moves` to the last as just those moves.
fn is_in_notation(text: &str, moves: &[Chain]) -> bool {
    let mut body = Body::default();
    parse::turns(cover(moves.iter().map(Chain::span)).text(text), 0, Game::Solitaire, &mut body);
    let landings = moves.iter().flat_map(|it| &it.mentions).filter(|it| !it.over).count();
    body.errors.is_empty() && body.stops.iter().filter(|stop| !stop.over).count() == landings
}
