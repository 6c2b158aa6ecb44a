//! The turns that one side needs in a race, if it always plays for the fewest on average.
//!
//! A row is worked out when first asked for, die by die and not play by play: it keeps the best that
//! one die and two dice can do, so that a roll is one move and a look at the row after it. In a race
//! every die can be played and nobody is shut out, so only `Dice` and `BearOff` matter.

use std::array;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use crate::rules::anglicorum::{BearOff, Dice, Die, Position, Reading, Roll, Side, Track};

/// All of a reading that bears on a race.
pub(super) type Rules = (Dice, BearOff);

/// The number of a row. The first is that of a side with all its men off.
#[derive(Clone, Copy, Default)]
struct RowId(u32);

/// One way for a side's men to stand.
struct Row {
    turns: Turns,
    /// Where the best play of one die leads, by its face.
    after_one: [RowId; 6],
    /// The same for two dice, by their [`pair`].
    after_two: [RowId; 21],
}

pub(super) struct RaceTable {
    reading: Reading,
    /// Each roll as faces from 0, with the number of throws that give it.
    rolls: Vec<([usize; 3], u8)>,
    ids: FxHashMap<u128, RowId>,
    rows: Vec<Row>,
    /// The mean turns of each row, kept apart since they are read far more often.
    means: Vec<f32>,
}

impl RaceTable {
    pub(super) fn new((dice, bear_off): Rules) -> Self {
        let faces = |roll: Roll| roll.dice().map(|die| usize::from(die.pips() - 1));
        let all_off = RowId::default();
        Self {
            reading: Reading { dice, bear_off, ..Reading::default() },
            rolls: Roll::all(dice).map(|roll| (faces(roll), roll.throws(dice))).collect(),
            ids: FxHashMap::from_iter([(0, all_off)]),
            rows: vec![Row {
                turns: Turns::NONE,
                after_one: [all_off; 6],
                after_two: [all_off; 21],
            }],
            means: vec![0.0],
        }
    }

    /// The sides must have passed each other.
    pub(super) fn turns(&mut self, position: &Position, side: Side) -> Turns {
        let id = self.find(position, side);
        self.row(id).turns
    }

    fn find(&mut self, position: &Position, side: Side) -> RowId {
        let piles = (position.occupied(side) & Track::POINTS).iter();
        let key = piles.map(|at| u128::from(position.men_at(side, at)) << (4 * at.pips())).sum();
        if let Some(&id) = self.ids.get(&key) {
            return id;
        }
        let moves = Die::ALL.map(|die| {
            let movers = position.movers(side, die, self.reading);
            let after = |from| {
                let mut after = *position;
                after.make_move(side, from, die);
                self.find(&after, side)
            };
            movers.iter().map(after).collect()
        });
        let (id, row) = (RowId(self.rows.len() as u32), self.work_out(&moves));
        self.means.push(row.turns.mean());
        self.rows.push(row);
        self.ids.insert(key, id);
        id
    }

    /// The row from which each face has these `moves`.
    fn work_out(&self, moves: &[ArrayVec<RowId, 15>; 6]) -> Row {
        let after = |face: usize| moves[face].iter().map(|&id| self.row(id));
        let after_one = array::from_fn(|face| self.quickest(moves[face].iter().copied()));
        let mut after_two = [RowId::default(); 21];
        for (a, b) in (0..6).flat_map(|a| (0..=a).map(move |b| (a, b))) {
            let order = |first, last: usize| after(first).map(move |row| row.after_one[last]);
            after_two[pair(a, b)] = self.quickest(order(a, b).chain(order(b, a)));
        }
        let rolls = self.rolls.iter().map(|&([a, b, c], throws)| {
            let order = |first, rest: usize| after(first).map(move |row| row.after_two[rest]);
            let plays =
                order(a, pair(b, c)).chain(order(b, pair(a, c))).chain(order(c, pair(a, b)));
            (self.quickest(plays), throws)
        });
        let rest = |(id, throws)| (&self.row(id).turns, throws);
        let turns = if self.reading.dice == Dice::Chosen {
            Turns::one_and([rest((self.quickest(rolls.map(|(id, _)| id)), 1))].into_iter())
        } else {
            Turns::one_and(rolls.map(rest))
        };
        Row { turns, after_one, after_two }
    }

    fn quickest(&self, ids: impl Iterator<Item = RowId>) -> RowId {
        let means = ids.map(|id| (self.means[id.0 as usize], id));
        means.reduce(|best, next| if next.0 < best.0 { next } else { best }).unwrap_or_default().1
    }

    fn row(&self, id: RowId) -> &Row {
        &self.rows[id.0 as usize]
    }
}

/// A number from 0 to 20 for two faces.
const fn pair(high: usize, low: usize) -> usize {
    high * (high + 1) / 2 + low
}

/// Races in the table last about ten turns at most. The few that last longer than this end here.
const LONGEST: usize = 16;

/// For each number of turns from 0, the chance that a side needs more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Turns([f32; LONGEST]);

impl Turns {
    const NONE: Self = Self([0.0; LONGEST]);

    /// One turn, and then one of `rests`, each with its weight.
    fn one_and<'a>(rests: impl Iterator<Item = (&'a Self, u8)>) -> Self {
        let (mut sums, mut all) = ([0.0; LONGEST], 0.0);
        for (rest, weight) in rests {
            all += f32::from(weight);
            for (sum, more) in sums[1..].iter_mut().zip(&rest.0) {
                *sum += more * f32::from(weight);
            }
        }
        sums[0] = all;
        Self(sums.map(|sum| sum / all))
    }

    pub(super) fn mean(&self) -> f32 {
        self.0.iter().sum()
    }

    /// The chance that this side needs no more turns than `other`, if it starts `late` turns later.
    pub(super) fn chance_of_no_more_than(&self, other: &Self, late: isize) -> f64 {
        let in_turn =
            |turn| (self.more_than(turn) - self.more_than(turn + 1)) * other.more_than(turn + late);
        (0..LONGEST as isize).map(in_turn).sum::<f64>().clamp(0.0, 1.0)
    }

    fn more_than(&self, turns: isize) -> f64 {
        let Ok(turns) = usize::try_from(turns) else { return 1.0 };
        self.0.get(turns).map_or(0.0, |&more| f64::from(more))
    }
}
