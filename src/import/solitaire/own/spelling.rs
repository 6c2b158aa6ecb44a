//! Asks the notation's parser whether moves that were imported are written as it would have them.

use crate::import::solitaire::arrangement::MARGINS;
use crate::import::solitaire::token::cover;
use crate::import::solitaire::transcript::Chain;
use crate::notation::{Body, Span, parse};
use crate::rules::Game;

/// What a list or a quotation may be put in.
const ENCLOSURES: [(char, char); 5] = [('[', ']'), ('"', '"'), ('`', '`'), ('“', '”'), ('«', '»')];

/// Whether the parser reads the text from the first of `moves` to the last as just those moves.
pub(super) fn is_in_notation(text: &str, moves: &[Chain]) -> bool {
    spells(cover(moves.iter().map(Chain::span)).text(text), moves)
}

/// Whether it would be just these moves in our notation, but for a margin, a pair of brackets, or
/// line ends within them.
pub(super) fn is_only_wrapped(text: &str, moves: &[Chain]) -> bool {
    let text = text.trim();
    let enclosed =
        ENCLOSURES.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    let lines = enclosed.unwrap_or(text).trim().lines();
    let has_margin = |sign: &char| lines.clone().all(|line| line.starts_with(*sign));
    let margin = MARGINS.chars().chain(['>']).find(has_margin);
    let lines: Vec<_> =
        lines.map(|line| line.trim_start_matches(|it| Some(it) == margin)).collect();
    (lines.len() > 1 || enclosed.is_some() || margin == Some('>'))
        && !text.contains(['{', '%'])
        && [" ", ""].into_iter().any(|joint| spells(lines.join(joint).trim(), moves))
}

/// Whether the parser stumbled on a line end within a move, whatever stands round the moves.
pub(super) fn is_at_a_wrap(text: &str, moves: &[Chain], fault: Span) -> bool {
    let is_at = |span: Span| {
        (span.start..=span.end).contains(&fault.start) && span.text(text).contains('\n')
    };
    moves.iter().map(Chain::span).any(is_at)
        && is_only_wrapped(cover(moves.iter().map(Chain::span)).text(text), moves)
}

/// Whether so many letters stand in a row.
pub(super) fn has_word(text: &str, letters: usize) -> bool {
    text.split(|it: char| !it.is_alphabetic()).any(|word| word.chars().count() >= letters)
}

/// Whether the parser reads `text` as so many holes as `moves` have.
fn spells(text: &str, moves: &[Chain]) -> bool {
    let mut body = Body::default();
    parse::turns(text, 0, Game::Solitaire, &mut body);
    let landings = moves.iter().flat_map(|it| &it.mentions).filter(|it| !it.over).count();
    body.errors.is_empty() && body.stops.iter().filter(|stop| !stop.over).count() == landings
}
