//! Reads jumps that give both rows and then both columns, as a program's `x1, x2, y1, y2` does.

use super::token::{Kind, Token, Value};

const FEWEST_JUMPS: usize = 4;

/// The tokens with the two middle numbers of each four exchanged, if that makes most of them jumps.
pub(super) fn untangled(tokens: &[Token]) -> Option<Vec<Token>> {
    let atoms: Vec<_> = (0..tokens.len()).filter(|&at| tokens[at].is_atom()).collect();
    let distance = |a: usize, b: usize| match (tokens[a].kind, tokens[b].kind) {
        (Kind::Atom(Value::Number(a)), Kind::Atom(Value::Number(b))) => Some(a.abs_diff(b)),
        _ => None,
    };
    let is_jump = |&&[a, b, c, d]: &&[usize; 4]| {
        matches!(distance(a, b).zip(distance(c, d)), Some((0, 2) | (2, 0)))
    };
    // A heading may have numbers too.
    let phases = (0..4).filter_map(|skipped| Some(atoms.get(skipped..)?.as_chunks().0));
    let jumps = |fours: &[[usize; 4]]| fours.iter().filter(is_jump).count();
    let fours = phases.rev().max_by_key(|fours| jumps(fours))?;
    if jumps(fours) < FEWEST_JUMPS || 4 * jumps(fours) < 3 * fours.len() {
        return None;
    }
    let mut tokens = tokens.to_vec();
    for &[_, second, third, _] in fours {
        let (one, other) = (tokens[second], tokens[third]);
        tokens[second] = Token { span: other.span, kind: other.kind, ..one };
        tokens[third] = Token { span: one.span, kind: one.kind, ..other };
    }
    Some(tokens)
}
