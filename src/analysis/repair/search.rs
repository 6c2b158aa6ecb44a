//! Finds the fewest changes that make a line legal.
//!
//! It walks the line once, carrying every position that some few changes could have led to. A slip
//! that is itself legal is thus tried where it was made, and kept until a later turn tells.

use super::ChangeKind;
use super::frontier::{Candidate, Edit, Frontier, History, MOST_REPAIRS, Trail};
use crate::notation::Comment;
use crate::notation::tree::{Line, Turn};
use crate::replay::frames::checkpoints_hold;
use crate::replay::guess::{Guess, Guesser, Guesses};
use crate::resolve::StatedResult;
use crate::rules::Outcome;

/// The most positions carried from one turn to the next.
const WIDEST: usize = 20_000;
/// Work is counted in turns tried, so that the answer does not depend on the machine.
const WORK_FOR_A_RECORD: usize = 15_000_000;
const WORK_FOR_A_TURN: usize = 600_000;
/// About how many turns a guesser tries to find its few legal ones.
const WORK_FOR_GUESSING: usize = 300;
/// What keeping a guess costs, beside trying a turn.
const WORK_FOR_KEEPING: usize = 4;
/// Added to the oddness of an inserted turn, unless the turn numbers point to it.
const UNHINTED: u32 = 3;

/// The work done for a record so far.
#[derive(Debug, Default)]
pub(super) struct Budget(usize);

#[derive(Debug, Default)]
pub(super) struct Found {
    /// The repairs with the fewest changes, the likeliest first. None was found if it is empty.
    pub(super) repairs: Vec<Vec<Edit>>,
    pub(super) has_more: bool,
    pub(super) was_cut_short: bool,
    /// That of the first repair.
    pub(super) merit: Option<Merit>,
}

/// Ranks repairs: the least is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    pub(super) changes: u32,
    /// People mostly write down games that reach their end, and solutions that solve.
    pub(super) falls_short: Option<usize>,
    oddness: u32,
}

pub(super) struct Search<'a, R: Guesser> {
    pub(super) referee: &'a R,
    pub(super) line: &'a Line,
    pub(super) start: R::State,
    pub(super) result: Option<StatedResult>,
    /// The indices of turns that seem to have lost the one before them.
    pub(super) hints: &'a [usize],
}

impl<R: Guesser> Search<'_, R> {
    /// One walk along the line, which finds repairs of up to `most_changes`. It follows the
    /// positions that are within `slack` changes of the best so far.
    pub(super) fn pass(&self, most_changes: u32, slack: u32, budget: &mut Budget) -> Found {
        let (history, stop_at, was_cut_short) = (History::default(), 0, false);
        Pass { search: self, most_changes, slack, history, budget, stop_at, was_cut_short }.run()
    }

    pub(super) fn run(&self, budget: &mut Budget) -> Found {
        let mut was_cut_short = false;
        let mut pass = |most_changes, slack| {
            let found = self.pass(most_changes, slack, budget);
            was_cut_short |= found.was_cut_short;
            found.merit.map(|merit| (merit, Found { was_cut_short, ..found }))
        };
        // The passes for no change and for one are exhaustive. With more, slips that lie close
        // together can hide each other, so a second pass looks wider for a repair as short.
        let found = pass(0, 1).or_else(|| pass(1, 1)).or_else(|| {
            let narrow = pass(u32::MAX, 1);
            pass(narrow.as_ref().map_or(u32::MAX, |(merit, _)| merit.changes), 2).or(narrow)
        });
        found.map_or(Found { was_cut_short, ..Found::default() }, |(_, found)| found)
    }
}

struct Pass<'a, R: Guesser> {
    search: &'a Search<'a, R>,
    most_changes: u32,
    slack: u32,
    history: History,
    budget: &'a mut Budget,
    /// The work at which guessing stops for the turn in hand.
    stop_at: usize,
    was_cut_short: bool,
}

impl<R: Guesser> Pass<'_, R> {
    fn run(mut self) -> Found {
        let Search { referee, line, start, .. } = *self.search;
        let mut candidates =
            vec![Candidate { state: start, changes: 0, trails: vec![Trail::default()] }];
        candidates.retain(|_| checkpoints_hold(referee, &start, &line.comments));
        for index in 0..=line.turns.len() {
            let Some(fewest) = candidates.first().map(|best| best.changes) else { break };
            if self.budget.0 > WORK_FOR_A_RECORD {
                return Found { was_cut_short: true, ..Found::default() };
            }
            self.stop_at = self.budget.0 + WORK_FOR_A_TURN;
            let turn = line.turns.get(index);
            // Where the best are all stopped, the next best get their chance to be corrected too.
            let mut best = candidates.iter().take_while(|candidate| candidate.changes == fewest);
            let is_stalled = !best.any(|candidate| self.gets_past(&candidate.state, turn));
            let may_change_below =
                self.most_changes.min(fewest + self.slack + u32::from(is_stalled));
            candidates = self.insert_turns(candidates, index, may_change_below);
            if let Some(turn) = turn {
                let rewrite_at = (is_stalled && self.most_changes > 1).then_some(fewest);
                candidates = self.advance(&candidates, index, turn, may_change_below, rewrite_at);
            }
        }
        self.finish(candidates)
    }

    fn gets_past(&self, state: &R::State, turn: Option<&Turn>) -> bool {
        let referee = self.search.referee;
        match turn {
            Some(turn) if turn.written().has_gap() => {
                !referee.fills(state, turn.written()).is_empty()
            }
            Some(turn) => referee.play(state, turn.written()).is_some(),
            None => self.ending(state).is_some(),
        }
    }

    fn insert_turns(
        &mut self,
        candidates: Vec<Candidate<R::State>>,
        index: usize,
        may_change_below: u32,
    ) -> Vec<Candidate<R::State>> {
        let Search { referee, line, hints, .. } = *self.search;
        let mut frontier = Frontier::new();
        candidates.iter().for_each(|candidate| frontier.add(candidate.clone()));
        let (next, is_hinted) = (line.turns.get(index).map(Turn::written), hints.contains(&index));
        for candidate in candidates.iter().filter(|candidate| candidate.changes < may_change_below)
        {
            let mut guesses = self.guess(|| referee.omissions(&candidate.state, next, is_hinted));
            guesses.iter_mut().filter(|_| !is_hinted).for_each(|guess| guess.oddness += UNHINTED);
            self.branch(&mut frontier, candidate, guesses, (ChangeKind::Inserted, index), &[]);
        }
        frontier.into_ranked()
    }

    fn advance(
        &mut self,
        candidates: &[Candidate<R::State>],
        index: usize,
        turn: &Turn,
        may_change_below: u32,
        rewrite_at: Option<u32>,
    ) -> Vec<Candidate<R::State>> {
        let Search { referee, line, .. } = *self.search;
        let (written, comments) = (turn.written(), &turn.comments[..]);
        let is_bare = turn.comments.is_empty() && turn.variations.is_empty();
        let is_duplicate = is_bare && index > 0 && line.turns[index - 1].written() == written;
        let mut frontier = Frontier::new();
        self.budget.0 += candidates.len();
        for candidate in candidates {
            let state = &candidate.state;
            if written.has_gap() {
                let fills = self.guess(|| referee.fills(state, written));
                self.branch(&mut frontier, candidate, fills, (ChangeKind::Filled, index), comments);
            } else if let Some(state) = referee
                .play(state, written)
                .filter(|after| checkpoints_hold(referee, after, comments))
            {
                frontier.add(Candidate { state, ..candidate.clone() });
            }
        }
        for candidate in candidates.iter().filter(|candidate| candidate.changes < may_change_below)
        {
            let state = &candidate.state;
            let mut guesses = if written.has_gap() {
                Vec::new()
            } else {
                self.guess(|| referee.slips(state, written))
            };
            if rewrite_at == Some(candidate.changes) {
                guesses.extend(self.guess(|| referee.replacements(state, written)));
            }
            self.branch(
                &mut frontier,
                candidate,
                guesses,
                (ChangeKind::Corrected, index),
                comments,
            );
            if is_duplicate {
                let skip = Guess { turn: Turn::default(), after: *state, changes: 1, oddness: 0 };
                self.branch(
                    &mut frontier,
                    candidate,
                    vec![skip],
                    (ChangeKind::Removed, index),
                    &[],
                );
            }
        }
        let mut ranked = frontier.into_ranked();
        let most = ranked.first().map_or(0, |best| best.changes + self.slack);
        ranked.retain(|candidate| candidate.changes <= most);
        self.was_cut_short |= ranked.len() > WIDEST;
        ranked.truncate(WIDEST);
        ranked
    }

    /// The guesses, unless this turn has had its share of work.
    fn guess(&mut self, guess: impl FnOnce() -> Guesses<R::State>) -> Guesses<R::State> {
        if self.budget.0 > self.stop_at {
            self.was_cut_short = true;
            return Vec::new();
        }
        let guesses = guess();
        self.budget.0 += WORK_FOR_GUESSING + WORK_FOR_KEEPING * guesses.len();
        guesses
    }

    fn branch(
        &mut self,
        frontier: &mut Frontier<R::State>,
        from: &Candidate<R::State>,
        guesses: Guesses<R::State>,
        (kind, index): (ChangeKind, usize),
        comments: &[Comment],
    ) {
        for Guess { turn, after, changes, oddness } in guesses {
            let changes = from.changes + changes;
            if changes <= self.most_changes
                && frontier.wants(&after, changes)
                && checkpoints_hold(self.search.referee, &after, comments)
            {
                self.budget.0 += WORK_FOR_KEEPING * from.trails.len();
                let trails = self.history.extend(&from.trails, Edit { kind, index, turn }, oddness);
                frontier.add(Candidate { state: after, changes, trails });
            }
        }
    }

    /// The outcome, unless the record's `Result` denies it.
    fn ending(&self, state: &R::State) -> Option<Outcome> {
        let outcome = self.search.referee.outcome(state);
        self.search.result.map_or(Some(outcome), |result| result.settle(outcome))
    }

    fn finish(self, candidates: Vec<Candidate<R::State>>) -> Found {
        let mut trails = Vec::new();
        for Candidate { state, changes, trails: own } in candidates {
            let Some(outcome) = self.ending(&state) else { continue };
            let falls_short =
                [Outcome::Stuck, Outcome::Unfinished].iter().position(|&other| other == outcome);
            trails.extend(
                own.into_iter()
                    .map(|trail| (Merit { changes, falls_short, oddness: trail.oddness }, trail)),
            );
        }
        trails.sort_by_key(|&(merit, _)| merit);
        let best = trails.first().map(|&(merit, _)| merit);
        trails.retain(|(merit, _)| best.is_some_and(|best| best.changes == merit.changes));
        let repairs = trails.iter().take(MOST_REPAIRS).map(|&(_, trail)| self.history.edits(trail));
        Found {
            repairs: repairs.collect(),
            has_more: trails.len() > MOST_REPAIRS,
            was_cut_short: self.was_cut_short,
            merit: best,
        }
    }
}
