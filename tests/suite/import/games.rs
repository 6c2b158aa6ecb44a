//! Random games of solitaire, played without the library.

use std::collections::BTreeSet;

use fastrand::Rng;

/// A row and a column, from 0.
pub type Square = (i32, i32);

#[derive(Clone, Debug)]
pub struct Played {
    pub holes: Vec<Square>,
    pub jumps: Vec<(Square, Square)>,
}

pub fn between(from: Square, to: Square) -> Square {
    ((from.0 + to.0) / 2, (from.1 + to.1) / 2)
}

impl Played {
    /// A game of at least 14 jumps, which may or may not have ended.
    pub fn random(rng: &mut Rng) -> Self {
        let is_french = rng.bool();
        let is_hole = |&(row, column): &Square| {
            let far = ((row - 3_i32).abs(), (column - 3_i32).abs());
            far.0.min(far.1) < 2 || is_french && far == (2, 2)
        };
        let holes: Vec<_> = (0..49).map(|at| (at / 7, at % 7)).filter(is_hole).collect();
        let mut pegs: BTreeSet<_> = holes.iter().copied().collect();
        pegs.remove(&holes[rng.usize(..holes.len())]);
        let mut jumps = Vec::new();
        for _ in 0..[14, 20, 40][rng.usize(..3)] {
            let ways = [(0, 2), (2, 0), (0, -2), (-2, 0)];
            let all =
                pegs.iter().flat_map(|&at| ways.map(|way| (at, (at.0 + way.0, at.1 + way.1))));
            let legal: Vec<_> = all
                .filter(|&(from, to)| {
                    holes.contains(&to) && !pegs.contains(&to) && pegs.contains(&between(from, to))
                })
                .collect();
            let Some((from, to)) = rng.choice(legal) else { break };
            pegs.retain(|&peg| peg != from && peg != between(from, to));
            pegs.insert(to);
            jumps.push((from, to));
        }
        if jumps.len() < 14 { Self::random(rng) } else { Self { holes, jumps } }
    }

    pub fn pegs_after(&self, jumps: usize) -> BTreeSet<Square> {
        let mut pegs: BTreeSet<_> =
            self.holes.iter().copied().filter(|&it| it != self.jumps[0].1).collect();
        for &(from, to) in &self.jumps[..jumps] {
            pegs.retain(|&peg| peg != from && peg != between(from, to));
            pegs.insert(to);
        }
        pegs
    }

    /// Whether `jumps` are its own, perhaps on a board that is turned or mirrored.
    pub fn is(&self, jumps: &[(Square, Square)]) -> bool {
        (0..8).any(|way| {
            let turn = |(row, column): Square| {
                let (row, column) = if way & 1 == 1 { (column, row) } else { (row, column) };
                (
                    if way & 2 == 2 { 6 - row } else { row },
                    if way & 4 == 4 { 6 - column } else { column },
                )
            };
            self.jumps.iter().map(|&(from, to)| (turn(from), turn(to))).eq(jumps.iter().copied())
        })
    }
}
