//! The bound on a search. Work is counted in turns tried, so the answer does not depend on the machine.

use crate::replay::guess::Guesses;

const FOR_A_RECORD: usize = 15_000_000;
const FOR_A_TURN: usize = 600_000;
/// About how many turns a guesser tries to find its few legal ones.
const FOR_GUESSING: usize = 300;
/// What keeping a guess costs, beside trying a turn.
const FOR_KEEPING: usize = 4;

/// The work done for a record so far.
#[derive(Debug, Default)]
pub(super) struct Work {
    done: usize,
    /// The work at which guessing stops for the turn in hand.
    stop_at: usize,
    was_cut_short: bool,
}

impl Work {
    /// Gives the next turn its share, and says whether there is any left.
    pub(super) const fn begin_turn(&mut self) -> bool {
        self.stop_at = self.done + FOR_A_TURN;
        self.was_cut_short |= self.done > FOR_A_RECORD;
        self.done <= FOR_A_RECORD
    }

    /// The guesses, unless this turn has had its share.
    pub(super) fn guess<State>(
        &mut self,
        guess: impl FnOnce() -> Guesses<State>,
    ) -> Guesses<State> {
        if self.done > self.stop_at {
            self.cut_short();
            return Vec::new();
        }
        let guesses = guess();
        self.done += FOR_GUESSING;
        self.keep(guesses.len());
        guesses
    }

    pub(super) const fn try_turns(&mut self, count: usize) {
        self.done += count;
    }

    pub(super) const fn keep(&mut self, count: usize) {
        self.done += FOR_KEEPING * count;
    }

    /// Notes that some possibilities go untried.
    pub(super) const fn cut_short(&mut self) {
        self.was_cut_short = true;
    }

    pub(super) const fn was_cut_short(&self) -> bool {
        self.was_cut_short
    }
}
