//! Makes a move of what is left of one: what can be read, and a gap or a fault for the rest.

use super::fragment::{Fragment, Named};
use crate::import::solitaire::form::{Hop, Target};
use crate::import::solitaire::transcript::{Chain, Mention};

/// `holes` are those of `fragment`.
pub(super) fn remnant(fragment: &Fragment<'_>, holes: &[Named]) -> Chain {
    let form = &fragment.gap.layout.pattern.form;
    let lost = Mention::new(None, fragment.span());
    let has_peg = |it: Mention| Some(fragment.gap.position()?.has_peg(it.hole?));
    let is_start_by_link = |it: Mention| {
        let link = fragment.tokens().iter().find(|token| fragment.is_link(token))?;
        Some((it.span < link.span) == (form.hole < form.second))
    };
    let is_jump =
        |from: Mention, to: Mention| Hop { from: from.hole, to: to.hole }.jump().is_some();
    let mentions: Vec<_> = holes.iter().map(|it| it.mention).collect();
    let mentions = match (&mentions[..], form.over) {
        _ if matches!(form.target, Target::Heading { along: 1.., .. }) => vec![lost],
        (&[only], None) => match is_start_by_link(only).or(has_peg(only)) {
            Some(true) => vec![only, lost],
            Some(false) => vec![lost, only],
            None => vec![lost],
        },
        (&[from, to], None) if form.hole == 0 && !is_jump(from, to) => vec![from, to],
        (&[first, last] | &[first, _, last], Some(_)) if form.chain_step().is_some() => {
            match (has_peg(first), has_peg(last)) {
                _ if is_jump(first, last) => vec![first, Mention { over: true, ..lost }, last],
                (Some(true), Some(false)) => vec![lost, last],
                (Some(true), _) => vec![first, lost],
                _ => vec![lost],
            }
        }
        _ => vec![lost],
    };
    Chain { mentions }
}
