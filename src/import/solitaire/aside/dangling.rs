//! Finds a link that has lost the hole beyond it, as in `d2-d4-` or `-d4-f4`.

use std::ops::Range;

use super::gap::Gap;
use crate::import::solitaire::token::{Kind, Token};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    /// From the end of the move before the gap.
    Onward,
    /// From the start of the move after it.
    Back,
}

impl Direction {
    /// The indices of `range`, the nearest to that move first.
    fn through(self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let Range { start, end } = range;
        range.map(move |at| if self == Self::Back { end - 1 - (at - start) } else { at })
    }
}

/// The link, and the scraps that go with it.
pub(super) fn dangling(gap: &Gap<'_>, direction: Direction) -> Option<Range<usize>> {
    let (layout, all, Range { start, end }) = (gap.layout, gap.all(), gap.tokens.clone());
    let is_back = direction == Direction::Back;
    let neighbour = if is_back { all.get(end) } else { all[..start].last() };
    let neighbour = neighbour.filter(|_| !gap.is_sealed())?;
    let is_bare = |token: &&Token| !token.is_bracket(layout.stream.text);
    let on_line = || direction.through(start..end).take_while(|&at| all[at].line == neighbour.line);

    let mut near = on_line().map(|at| &all[at]).filter(is_bare);
    let first = near.next()?;
    let link = layout.link[direction.through(0..layout.link.len()).next()?];
    let clings = is_back && first.kind == Kind::Sign && neighbour.touches;
    let is_link = first.id == link.id && (first.touches == link.touches || clings);
    let usual = direction.through(0..layout.usual.len()).map(|at| &layout.usual[at]).find(is_bare);
    let is_in_prose = near.find(|it| !layout.is_in_link(it)).is_some_and(|it| {
        layout.is_prose(it) && (!is_back || it.touches || first.kind == Kind::Word)
    });
    if !is_link || usual.is_some_and(|it| it.id == first.id) || is_in_prose {
        return None;
    }

    let is_scrap = |at: &usize| {
        let token = &all[*at];
        !layout.is_prose(token)
            && (gap.residue.contains(at) || !is_bare(&token) || token.id == first.id)
    };
    let length = on_line().take_while(is_scrap).count().max(1);
    Some(if is_back { end - length..end } else { start..start + length })
}
