//! Counts the lines of play of a given length: the usual test of a move generator.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// The most positions of one depth that are held, which keeps memory to a few GiB.
const MOST_POSITIONS: usize = 25_000_000;

/// A game as a tree of positions.
pub(crate) trait GameTree {
    type Node: Copy + Eq + Hash;

    /// Visits the end of every branch from `node`.
    fn branches(&self, node: Self::Node, visit: &mut impl FnMut(Self::Node));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    Lines,
    Positions,
}

/// This depth has too many positions or lines to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TooDeep(pub(crate) u32);

/// Walks the tree a depth at a time, so that lines which meet in one position are followed once.
pub(crate) fn perft<T: GameTree>(
    tree: &T,
    root: T::Node,
    depth: u32,
    count: Count,
) -> Result<u128, TooDeep> {
    let mut layer = FxHashMap::from_iter([(root, 1_u128)]);
    let mut total = 1;
    for reached in 1..=depth {
        let keep_positions = reached < depth || count == Count::Positions;
        let mut next = FxHashMap::<T::Node, u128>::default();
        total = 0_u128;
        for (&node, &lines) in &layer {
            tree.branches(node, &mut |end| {
                total = total.saturating_add(lines);
                if keep_positions {
                    let lines_there = next.entry(end).or_default();
                    *lines_there = lines_there.saturating_add(lines);
                }
            });
            if next.len() > MOST_POSITIONS || total == u128::MAX {
                return Err(TooDeep(reached));
            }
        }
        layer = next;
        if total == 0 {
            break;
        }
    }
    Ok(match count {
        Count::Lines => total,
        Count::Positions => layer.len() as u128,
    })
}
