//! Finds a damaged first or last move by its likeness to the others.
//!
//! Between two moves the rules show that one is missing. At either end they need not: what is left
//! may be a legal game.

use crate::import::solitaire::layout::{TextLayout, Written};
use crate::import::solitaire::token::{Token, span_of};
use crate::import::solitaire::transcript::Chain;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    First,
    Last,
}

/// With fewer words and signs than this, a heading could look like a move by chance.
const FEWEST_MARKS: usize = 2;
/// The most tokens that damage makes of one atom, as in `1?7`.
const MOST_SCRAPS: usize = 3;

/// The move that `beyond` has next to `neighbour`, if it is written as the others but for one hole.
pub(super) fn find(
    layout: &TextLayout<'_>,
    neighbour: &Written,
    beyond: &[Token],
    end: End,
) -> Option<Chain> {
    let (stream, pattern) = (layout.stream, layout.pattern);
    let [start, stop] = [0, pattern.form.length() - 1].map(|at| stream.places[pattern.sample + at]);
    // All three are taken outward from the neighbour.
    let outward = |tokens: &[Token]| -> Vec<Token> {
        let mut tokens = tokens.to_vec();
        if end == End::First {
            tokens.reverse();
        }
        tokens
    };
    let (usual, jump) = (outward(layout.usual), outward(&stream.tokens[start..=stop]));
    let beyond = outward(beyond);
    let filler = usual.iter().zip(&beyond).take_while(|(a, b)| a.id == b.id).count();
    if !pattern.is_steady || filler < usual.len() {
        return None;
    }
    let edge = if end == End::First { neighbour.atoms.start } else { neighbour.atoms.end - 1 };
    let rest = &beyond[filler..];
    let line = rest.first()?.line;
    let has_own_line = pattern.by_lines && stream.tokens[start].line == stream.tokens[stop].line;
    if has_own_line && line == stream.atom(edge).line {
        return None;
    }
    let rest = &rest[..rest.iter().take_while(|it| !has_own_line || it.line == line).count()];
    let (written, farther) = rest.split_at(likeness(layout, &jump, rest)?);
    // What leads a move, such as its label, was among the filler if this is the last.
    let lead = &layout.usual[pattern.usual_line_end(stream).unwrap_or(0)..];
    let is_shown = |it: &&Token| {
        end == End::Last || has_own_line && farther.iter().any(|other| other.id == it.id)
    };
    let marks = written.iter().chain(lead.iter().filter(is_shown)).filter(|it| !it.is_atom());
    if marks.count() < FEWEST_MARKS {
        return None;
    }
    let span = span_of(written);
    let first = stream.places.partition_point(|&at| stream.tokens[at].span.start < span.start);
    let is_whole = written.iter().map(|it| it.id).eq(jump.iter().map(|it| it.id))
        && first + pattern.form.length() <= stream.len();
    Some(if is_whole { layout.jump_at(first) } else { Chain::illegible(span) })
}

/// How many of `tokens` spell `jump`, if they do with no more than one hole lost or spoilt.
fn likeness(layout: &TextLayout<'_>, jump: &[Token], tokens: &[Token]) -> Option<usize> {
    let alike =
        |a: &[Token], b: &[Token]| a.iter().zip(b).take_while(|(a, b)| a.id == b.id).count();
    let ahead = alike(jump, tokens);
    if ahead == jump.len() {
        return Some(ahead);
    }
    let atoms: Vec<_> = (0..jump.len()).filter(|&at| jump[at].is_atom()).collect();
    let width = layout.pattern.form.naming.width();
    let losses = atoms.windows(1).chain(atoms.windows(width));
    let is_scrap = |it: &Token| !layout.is_prose(it) || it.span.range().len() <= 2;
    let lengths = losses.filter(|lost| lost[0] <= ahead).flat_map(|lost| {
        let (from, after) = (lost[0], &jump[lost[lost.len() - 1] + 1..]);
        (from..=tokens.len().min(from + MOST_SCRAPS))
            .filter(move |&to| tokens[from..to].iter().all(is_scrap))
            .filter(move |&to| alike(after, &tokens[to..]) == after.len())
            .map(move |to| to + after.len())
    });
    lengths.filter(|&length| tokens[..length].iter().any(Token::is_atom)).min()
}
