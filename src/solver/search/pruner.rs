//! Many pagoda counts at once, to drop hopeless positions from a search.
//!
//! No fixed counts suit every goal, so the pruner is fitted to the search as it goes: it finds
//! counts against a sample of the positions ahead, and keeps those that catch the most.

use super::pagoda::Pagoda;
use super::puzzle::{JumpId, Puzzle, for_each_jump};
use crate::rules::solitaire::{Board, Hole, HoleSet};
use crate::solver::budget::{Budget, Shortage};

/// The counts are kept side by side, so that the compiler can take them in vector instructions.
const LANES: usize = 32;
/// How many parents to offer [`Pruner::fit`] for each attempt, since some give it nothing to try.
pub(super) const PARENTS_PER_ATTEMPT: usize = 4;
/// How much a wide beam spends on fitting its pruner: a linear programme for this many positions.
const POSITIONS_PER_ATTEMPT: usize = 1000;
const MOST_ATTEMPTS: usize = 64;
const ROWS: usize = 7;
const ROW_PATTERNS: usize = 128;

/// Generates the jumps of a puzzle, but for those that a pagoda count shows to lose.
pub(super) struct Pruner {
    board: Board,
    goals: Vec<HoleSet>,
    pagodas: Vec<Pagoda>,
    lanes: Option<PagodaTables>,
}

impl Pruner {
    /// A pruner that lets everything through until it is fitted.
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self { board: puzzle.board, goals: puzzle.goals.clone(), pagodas: Vec::new(), lanes: None }
    }

    /// Visits each jump that may still lead to a goal, with the pegs after it.
    #[inline(always)]
    pub(super) fn for_each_jump(&self, pegs: HoleSet, mut visit: impl FnMut(JumpId, HoleSet)) {
        let Some(lanes) = &self.lanes else { return for_each_jump(self.board, pegs, visit) };
        let Some(margins) = lanes.margins(pegs) else { return };
        for_each_jump(self.board, pegs, |jump, after| {
            let losses = lanes.losses[jump.index()].iter().zip(&margins);
            if losses.fold(0, |over, (loss, &margin)| over | loss.saturating_sub(margin)) == 0 {
                visit(jump, after);
            }
        });
    }

    /// Whether `pegs` may still lead to a goal.
    #[inline(always)]
    pub(super) fn allows(&self, pegs: HoleSet) -> bool {
        self.lanes.as_ref().is_none_or(|lanes| lanes.margins(pegs).is_some())
    }

    /// Fits it to a sample of one step of a beam, with an effort in proportion to the width.
    pub(super) fn fit_to<T>(
        &mut self,
        parents: &[T],
        pegs: impl Fn(&T) -> HoleSet,
        budget: &Budget,
    ) -> Result<(), Shortage> {
        let attempts = (parents.len() / POSITIONS_PER_ATTEMPT).min(MOST_ATTEMPTS);
        match parents.len().checked_div(attempts * PARENTS_PER_ATTEMPT) {
            Some(stride) => self.fit(parents.iter().step_by(stride).map(pegs), attempts, budget),
            None => Ok(()),
        }
    }

    /// Chooses the counts that best catch the successors of `parents`, among the present ones and
    /// those that `attempts` linear programmes find.
    pub(super) fn fit(
        &mut self,
        parents: impl Iterator<Item = HoleSet>,
        attempts: usize,
        budget: &Budget,
    ) -> Result<(), Shortage> {
        let mut sample = Vec::new();
        let mut uncaught = Vec::new();
        for parent in parents {
            for_each_jump(self.board, parent, |_, after| sample.push(after));
            // One successor of each parent, since siblings mostly share their fate.
            let mut passed = Vec::new();
            self.for_each_jump(parent, |_, after| passed.push(after));
            uncaught.extend(passed.get(sample.len() % passed.len().max(1)));
        }
        uncaught.reverse();

        let known = self.pagodas.len();
        for _ in 0..attempts {
            budget.spend(0)?;
            let Some(pegs) = uncaught.pop() else { break };
            if let Some(pagoda) = Pagoda::against(self.board, pegs, &self.goals) {
                uncaught.retain(|&pegs| !pagoda.rules_out(pegs));
                self.pagodas.push(pagoda);
            }
        }
        if self.pagodas.len() > LANES {
            self.pagodas = most_useful(std::mem::take(&mut self.pagodas), &sample);
        } else if self.pagodas.len() == known {
            return Ok(());
        }
        self.lanes = Some(PagodaTables::new(self.board, &self.pagodas));
        Ok(())
    }
}

/// Picks, again and again, the count that catches the most of what the others let through.
fn most_useful(pagodas: Vec<Pagoda>, sample: &[HoleSet]) -> Vec<Pagoda> {
    let catches = |pagoda: &Pagoda| -> Vec<u64> {
        let word = |chunk: &[HoleSet]| {
            chunk.iter().fold(0, |word, &pegs| word << 1 | u64::from(pagoda.rules_out(pegs)))
        };
        sample.chunks(64).map(word).collect()
    };
    let mut candidates: Vec<_> =
        pagodas.into_iter().map(|pagoda| (catches(&pagoda), pagoda)).collect();
    let mut chosen = Vec::with_capacity(LANES);
    while chosen.len() < LANES {
        let gain = |&at: &usize| candidates[at].0.iter().map(|word| word.count_ones()).sum::<u32>();
        let Some(best) = (0..candidates.len()).max_by_key(gain) else { break };
        let (caught, pagoda) = candidates.remove(best);
        for (others, _) in &mut candidates {
            others.iter_mut().zip(&caught).for_each(|(word, caught)| *word &= !caught);
        }
        chosen.push(pagoda);
    }
    chosen
}

/// The counts as tables. A lane with no count holds zeros, which rule nothing out.
struct PagodaTables {
    /// The worth of each pattern of pegs in each row; in the first row, less what is needed.
    rows: Vec<[[i16; LANES]; ROW_PATTERNS]>,
    /// What each jump loses, capped at 255.
    losses: Vec<[u8; LANES]>,
}

impl PagodaTables {
    fn new(board: Board, pagodas: &[Pagoda]) -> Self {
        let mut rows = vec![[[0; LANES]; ROW_PATTERNS]; ROWS];
        rows[0][0] = side_by_side(pagodas, |pagoda| -pagoda.needed());
        for hole in board.holes() {
            let weights = side_by_side(pagodas, |pagoda| pagoda.weight(hole));
            let (row, bit) = (&mut rows[usize::from(hole.row())], 1 << hole.column());
            for pattern in 0..bit {
                row[bit + pattern] = std::array::from_fn(|lane| row[pattern][lane] + weights[lane]);
            }
        }
        let mut losses = vec![[0; LANES]; JumpId::COUNT];
        for (id, jump) in JumpId::all(board) {
            losses[id.index()] = side_by_side(pagodas, |pagoda| pagoda.loss(jump)).map(capped);
        }
        Self { rows, losses }
    }

    /// What `pegs` can afford to lose by each count, capped at 255, unless one rules them out.
    #[inline(always)]
    fn margins(&self, pegs: HoleSet) -> Option<[u8; LANES]> {
        let mut margins = [0; LANES];
        for (index, row) in self.rows[..ROWS].iter().enumerate() {
            let pattern = (pegs.0 >> (index * usize::from(Hole::ROW_STRIDE))) as usize;
            let worths = &row[pattern % ROW_PATTERNS];
            margins.iter_mut().zip(worths).for_each(|(margin, worth)| *margin += worth);
        }
        let signs = margins.iter().fold(0, |signs, margin| signs | margin);
        (signs >= 0).then(|| std::array::from_fn(|lane| capped(margins[lane])))
    }
}

fn side_by_side(pagodas: &[Pagoda], value: impl Fn(&Pagoda) -> i16) -> [i16; LANES] {
    std::array::from_fn(|lane| pagodas.get(lane).map_or(0, &value))
}

#[inline(always)]
fn capped(value: i16) -> u8 {
    value.clamp(0, 255) as u8
}
