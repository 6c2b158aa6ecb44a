//! Leaves to the notation's own parser what is mostly its own, so that a slip there stays `syntax`.

use super::arrangement::MARGINS;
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
        None if known.sound_turns + known.misshapen == 0 => !reading.is_beyond_chance,
        None => {
            let misshapen = moves.iter().flat_map(Chain::hops).filter(|hop| hop.jump().is_none());
            2 * misshapen.count() >= known.misshapen
        }
        Some(_) if !reading.has_slips && is_only_wrapped(&text[known.start..], moves) => false,
        Some(fault) if reading.is_flawless && is_at_a_wrap(text, moves, fault) => false,
        Some(fault) => {
            is_mostly_ours(text, known, reading)
                && (known.game.is_some() || !is_only_framed(text, known, reading, fault))
        }
    }
}

/// Whether it would be just these moves in our notation, but for a margin or for line ends within them.
fn is_only_wrapped(text: &str, moves: &[Chain]) -> bool {
    let lines = text.trim().lines();
    let has_margin = |sign: &char| lines.clone().all(|line| line.starts_with(*sign));
    let margin = MARGINS.chars().find(has_margin);
    let lines: Vec<_> =
        lines.map(|line| line.trim_start_matches(|it| Some(it) == margin)).collect();
    lines.len() > 1
        && !text.contains(['{', '%'])
        && [" ", ""].into_iter().any(|joint| spells(lines.join(joint).trim(), moves))
}

/// Whether the parser stumbled on a line end within a move, whatever stands round the moves.
fn is_at_a_wrap(text: &str, moves: &[Chain], fault: Span) -> bool {
    let is_at = |span: Span| {
        (span.start..=span.end).contains(&fault.start) && span.text(text).contains('\n')
    };
    moves.iter().map(Chain::span).any(is_at)
        && is_only_wrapped(cover(moves.iter().map(Chain::span)).text(text), moves)
}

fn is_mostly_ours(text: &str, known: &Known, reading: &Interpretation<'_>) -> bool {
    let (moves, is_declared) = (&reading.game.moves, known.game.is_some());
    if is_declared && moves.len() <= 2 {
        return true;
    }
    // One slip is a large part of a few moves, and may spoil each pair of them.
    let is_ours = |made: &Chain| is_in_notation(text, std::slice::from_ref(made));
    let is_bare = !has_word(&text[known.start..], 3);
    if moves.len() <= 3
        && is_bare
        && (known.sound_turns > 0 || moves.iter().any(is_ours))
        && (reading.has_slips || !reading.game.comments.is_empty() || !moves.iter().all(is_ours))
    {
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
    let has_comments = rest.contains(['{', '}']) && !rest.trim_start().starts_with("{\"");
    if is_numbered || has_comments || rest.contains("(or ") || rest.contains("(ou ") {
        return false;
    }
    let is_sound = !reading.has_slips && reading.unexplained.is_none();
    let is_parted = |above: Span, below: Span| {
        text.get(above.end as usize..below.start as usize).is_some_and(|it| it.contains('\n'))
    };
    let is_word = fault.text(text).chars().filter(|it| it.is_alphabetic()).count() > 1
        && !fault.text(text).contains(|it: char| it.is_ascii_digit());
    let is_remark =
        |(_, comment): &(usize, Span)| comment.start <= fault.start && fault.start < comment.end;
    // What stands at the first or the last move is a slip, unless it has a word.
    let has_prose = |span: &Span| has_word(span.text(text), 3);
    // Such as a page number. No jump can be missing from a game that is solved.
    let is_on_its_own_line = || {
        let is_apart =
            |made: &Chain| is_parted(made.span(), fault) || is_parted(fault, made.span());
        let is_worded = |it: &(usize, Span)| is_remark(it) && has_word(it.1.text(text), 2);
        reading.is_solved
            && moves.iter().all(is_apart)
            && reading.game.comments.iter().any(is_worded)
    };
    if is_sound && is_on_its_own_line() {
        return true;
    }
    if !reading.game.comments.iter().map(|(_, comment)| comment).any(has_prose)
        && !is_parted(fault, first)
    {
        return false;
    }
    let lead_in = text.get(fault.start as usize..first.start as usize).unwrap_or_default();
    is_parted(fault, first)
        || is_word && fault.end <= first.start
        || is_sound && has_word(lead_in, 3)
        || is_sound
            && (is_parted(last, fault) || is_word && reading.game.comments.iter().any(is_remark))
}

/// Whether so many letters stand in a row.
fn has_word(text: &str, letters: usize) -> bool {
    text.split(|it: char| !it.is_alphabetic()).any(|word| word.chars().count() >= letters)
}

/// Whether the parser reads the text from the first of `moves` to the last as just those moves.
fn is_in_notation(text: &str, moves: &[Chain]) -> bool {
    spells(cover(moves.iter().map(Chain::span)).text(text), moves)
}

/// Whether the parser reads `text` as so many holes as `moves` have.
fn spells(text: &str, moves: &[Chain]) -> bool {
    let mut body = Body::default();
    parse::turns(text, 0, Game::Solitaire, &mut body);
    let landings = moves.iter().flat_map(|it| &it.mentions).filter(|it| !it.over).count();
    body.errors.is_empty() && body.stops.iter().filter(|stop| !stop.over).count() == landings
}
