//! Finds the fewest changes that make a line legal.
//!
//! It walks the line once, carrying every position that some few changes could have led to. A slip
//! that is itself legal is thus tried where it was made, and kept until a later turn tells.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::change::ChangeKind;
use super::edit::{LineRepairs, RepairRank, TurnEdit};
use crate::notation::tree::{Turn, Variation};
use crate::notation::{Comment, Waypoint, WrittenRoll};
use crate::replay::frames::checkpoints_hold;
use crate::replay::guess::{Guess, Guesser, Guesses};
use crate::resolve::StatedResult;
use crate::rules::Outcome;

/// The most positions carried from one turn to the next.
const WIDEST: usize = 20_000;
/// Added to the oddness of an inserted turn, unless the turn numbers point to it.
const UNHINTED: u32 = 3;
/// A sweep follows the positions that are within so many changes of the best so far.
pub(super) const NARROW: u32 = 1;
pub(super) const WIDE: u32 = 2;

pub(super) struct LineSearch<'a, R: Guesser> {
    pub(super) referee: &'a R,
    pub(super) line: &'a Variation,
    pub(super) start: R::State,
    pub(super) result: Option<StatedResult>,
    pub(super) first_number: usize,
    pub(super) clues: Clues<'a>,
}

/// What a record's text shows, and its turns do not.
#[derive(Clone, Copy)]
pub(super) struct Clues<'a> {
    /// The numbers of turns that seem to have lost the one before them.
    pub(super) misnumbered: &'a [usize],
    /// An importer makes a gap of any words among the moves, and keeps them as its comment.
    pub(super) is_import: bool,
}

impl<R: Guesser> LineSearch<'_, R> {
    /// One walk along the line, which finds repairs of up to `most_changes`.
    pub(super) fn sweep(&self, most_changes: u32, slack: u32, work: &mut Work) -> LineRepairs {
        Sweep { search: self, most_changes, slack, history: TrailStore::default(), work }.run()
    }

    pub(super) fn run(&self, work: &mut Work) -> LineRepairs {
        let mut sweep = |most_changes, slack| {
            let found = self.sweep(most_changes, slack, work);
            found.rank.map(|rank| (rank, found))
        };
        // The sweeps for no change and for one are exhaustive. With more, slips that lie close
        // together can hide each other, so a second sweep looks wider for a repair as short.
        let found = sweep(0, NARROW).or_else(|| sweep(1, NARROW)).or_else(|| {
            let narrow = sweep(u32::MAX, NARROW);
            sweep(narrow.as_ref().map_or(u32::MAX, |(rank, _)| rank.changes), WIDE).or(narrow)
        });
        found.map(|(_, found)| found).unwrap_or_default()
    }
}

struct Sweep<'a, R: Guesser> {
    search: &'a LineSearch<'a, R>,
    most_changes: u32,
    slack: u32,
    history: TrailStore,
    work: &'a mut Work,
}

impl<R: Guesser> Sweep<'_, R> {
    fn run(mut self) -> LineRepairs {
        let LineSearch { referee, line, start, .. } = *self.search;
        let mut candidates =
            vec![Arrival { state: start, changes: 0, trails: vec![Trail::default()] }];
        candidates.retain(|_| checkpoints_hold(referee, &start, &line.comments));
        for index in 0..=line.turns.len() {
            let Some(fewest) = candidates.first().map(|best| best.changes) else { break };
            if !self.work.begin_turn() {
                return LineRepairs::default();
            }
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
            Some(turn) if turn.written().has_gap() && !turn.is_sic => {
                !referee.fills(state, turn.written()).is_empty()
            }
            Some(turn) => referee.play(state, turn.written()).is_some(),
            None => self.ending(state).is_some(),
        }
    }

    fn insert_turns(
        &mut self,
        candidates: Vec<Arrival<R::State>>,
        index: usize,
        may_change_below: u32,
    ) -> Vec<Arrival<R::State>> {
        let LineSearch { referee, line, first_number, clues, .. } = *self.search;
        let mut reached = Arrivals::new();
        candidates.iter().for_each(|candidate| reached.add(candidate.clone()));
        let (next, is_hinted) = (
            line.turns.get(index).map(Turn::written),
            clues.misnumbered.contains(&(first_number + index)),
        );
        for candidate in candidates.iter().filter(|candidate| candidate.changes < may_change_below)
        {
            let mut guesses =
                self.work.guess(|| referee.omissions(&candidate.state, next, is_hinted));
            guesses.iter_mut().filter(|_| !is_hinted).for_each(|guess| guess.oddness += UNHINTED);
            self.branch(&mut reached, candidate, guesses, (ChangeKind::Inserted, index), &[]);
        }
        reached.into_ranked()
    }

    fn advance(
        &mut self,
        candidates: &[Arrival<R::State>],
        index: usize,
        turn: &Turn,
        may_change_below: u32,
        rewrite_at: Option<u32>,
    ) -> Vec<Arrival<R::State>> {
        let LineSearch { referee, line, clues, .. } = *self.search;
        let (written, comments) = (turn.written(), &turn.comments[..]);
        // A turn that is taken out leaves its comments, but a variation would have no turn to stand for.
        let is_duplicate =
            turn.variations.is_empty() && index > 0 && line.turns[index - 1].written() == written;
        let may_be_words = clues.is_import
            && written.stops == [Waypoint::UNKNOWN_PLAY]
            && written.roll.pips().iter().all(|&pips| pips == WrittenRoll::GAP);
        let words = comments.first().filter(|_| may_be_words).map(Comment::to_string);
        let removal = |after: R::State, changes, oddness| {
            vec![Guess { turn: Turn::default(), after, changes, oddness }]
        };
        let mut reached = Arrivals::new();
        self.work.try_turns(candidates.len());
        for candidate in candidates {
            let state = &candidate.state;
            if written.has_gap() && !turn.is_sic {
                if let Some(words) = &words {
                    let oddness = if is_prose(words) { 0 } else { UNHINTED };
                    let removal = removal(*state, 0, oddness);
                    self.branch(
                        &mut reached,
                        candidate,
                        removal,
                        (ChangeKind::Removed, index),
                        &[],
                    );
                }
                let fills = self.work.guess(|| referee.fills(state, written));
                self.branch(&mut reached, candidate, fills, (ChangeKind::Filled, index), comments);
            } else if let Some(state) = referee
                .play(state, written)
                .filter(|after| checkpoints_hold(referee, after, comments))
            {
                reached.add(Arrival { state, ..candidate.clone() });
            }
        }
        // Whoever marked a turn `(sic)` has vouched for it.
        let may_change = |arrival: &&Arrival<_>| arrival.changes < may_change_below && !turn.is_sic;
        for candidate in candidates.iter().filter(may_change) {
            let state = &candidate.state;
            let mut guesses = if written.has_gap() {
                Vec::new()
            } else {
                self.work.guess(|| referee.slips(state, written))
            };
            if rewrite_at == Some(candidate.changes) {
                guesses.extend(self.work.guess(|| referee.replacements(state, written, u32::MAX)));
            }
            self.branch(&mut reached, candidate, guesses, (ChangeKind::Corrected, index), comments);
            if is_duplicate {
                let removal = removal(*state, 1, 0);
                self.branch(&mut reached, candidate, removal, (ChangeKind::Removed, index), &[]);
            }
        }
        let mut ranked = reached.into_ranked();
        let most = ranked.first().map_or(0, |best| best.changes + self.slack);
        ranked.retain(|candidate| candidate.changes <= most);
        if ranked.len() > WIDEST {
            self.work.cut_short();
            ranked.truncate(WIDEST);
        }
        ranked
    }

    fn branch(
        &mut self,
        reached: &mut Arrivals<R::State>,
        from: &Arrival<R::State>,
        guesses: Guesses<R::State>,
        place: (ChangeKind, usize),
        comments: &[Comment],
    ) {
        for Guess { turn, after, changes, oddness } in guesses {
            let changes = from.changes + changes;
            if changes <= self.most_changes
                && reached.wants(&after, changes)
                && checkpoints_hold(self.search.referee, &after, comments)
            {
                self.work.keep(from.trails.len());
                let edit = TurnEdit::new::<R>(place, turn, self.search.line, &after);
                let trails = self.history.extend(&from.trails, edit, oddness);
                reached.add(Arrival { state: after, changes, trails });
            }
        }
    }

    /// The outcome, unless the record's `Result` denies it.
    fn ending(&self, state: &R::State) -> Option<Outcome> {
        let outcome = self.search.referee.outcome(state);
        self.search.result.map_or(Some(outcome), |result| result.settle(outcome))
    }

    fn finish(self, candidates: Vec<Arrival<R::State>>) -> LineRepairs {
        let mut trails = Vec::new();
        for Arrival { state, changes, trails: own } in candidates {
            let Some(outcome) = self.ending(&state) else { continue };
            let falls_short =
                [Outcome::Stuck, Outcome::Unfinished].iter().position(|&other| other == outcome);
            trails.extend(
                own.into_iter().map(|trail| {
                    (RepairRank { changes, falls_short, oddness: trail.oddness }, trail)
                }),
            );
        }
        trails.sort_by_key(|&(rank, _)| rank);
        let best = trails.first().map(|&(rank, _)| rank);
        trails.retain(|(rank, _)| best.is_some_and(|best| best.changes == rank.changes));
        let repairs = trails.iter().take(MOST_REPAIRS).map(|&(_, trail)| self.history.edits(trail));
        LineRepairs {
            repairs: repairs.collect(),
            has_more: trails.len() > MOST_REPAIRS,
            rivals: Vec::new(),
            rank: best,
        }
    }
}

/// Whether `words` are more likely a remark than what is left of a turn.
fn is_prose(words: &str) -> bool {
    let long = words.split(|sign: char| !sign.is_alphabetic()).filter(|word| word.len() > 2);
    long.count() > 1 && !words.contains(char::is_numeric)
}

/// The most repairs that are told apart. Beyond them it is only known that there are more.
pub(super) const MOST_REPAIRS: usize = 10;

/// Every edit tried, and the links that string them into trails, which share their beginnings.
#[derive(Default)]
pub(super) struct TrailStore {
    edits: Vec<TurnEdit>,
    /// The index of an edit, and of the link before it.
    links: Vec<(usize, Option<usize>)>,
}

/// One way to edit the turns so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trail {
    pub(super) oddness: u32,
    /// Trails that make the same game have the same signature.
    signature: u64,
    last: Option<usize>,
}

impl TrailStore {
    /// Each of `trails`, with one more edit.
    pub(super) fn extend(&mut self, trails: &[Trail], edit: TurnEdit, oddness: u32) -> Vec<Trail> {
        let effect = edit.effect;
        self.edits.push(edit);
        let extend = |trail: &Trail| {
            self.links.push((self.edits.len() - 1, trail.last));
            Trail {
                oddness: trail.oddness + oddness,
                signature: trail.signature.wrapping_add(effect),
                last: Some(self.links.len() - 1),
            }
        };
        trails.iter().map(extend).collect()
    }

    /// The edits of `trail`, in the order of the record.
    pub(super) fn edits(&self, trail: Trail) -> Vec<TurnEdit> {
        let links = std::iter::successors(trail.last, |&link| self.links[link].1);
        let mut edits: Vec<_> = links.map(|link| self.edits[self.links[link].0].clone()).collect();
        edits.reverse();
        edits
    }
}

#[derive(Clone, Debug)]
pub(super) struct Arrival<State> {
    pub(super) state: State,
    pub(super) changes: u32,
    /// The likeliest first, and at most one more than [`MOST_REPAIRS`].
    trails: Vec<Trail>,
}

pub(super) struct Arrivals<State> {
    candidates: Vec<Arrival<State>>,
    index_of: FxHashMap<State, usize>,
}

impl<State: Copy + Eq + Hash> Arrivals<State> {
    pub(super) fn new() -> Self {
        Self { candidates: Vec::new(), index_of: FxHashMap::default() }
    }

    /// Whether a way to `state` with this many changes could still be among the best.
    fn wants(&self, state: &State, changes: u32) -> bool {
        self.index_of.get(state).map(|&index| &self.candidates[index]).is_none_or(|known| {
            changes < known.changes
                || changes == known.changes && known.trails.len() <= MOST_REPAIRS
        })
    }

    /// Of two ways to one position, only the one with fewer changes can be part of the best repair.
    pub(super) fn add(&mut self, new: Arrival<State>) {
        let index = *self.index_of.entry(new.state).or_insert(self.candidates.len());
        match self.candidates.get_mut(index) {
            None => self.candidates.push(new),
            Some(known) if new.changes < known.changes => *known = new,
            Some(known) if new.changes == known.changes => {
                for trail in new.trails {
                    match known.trails.iter_mut().find(|other| other.signature == trail.signature) {
                        Some(twin) if trail.oddness <= twin.oddness => *twin = trail,
                        Some(_) => {}
                        None => known.trails.push(trail),
                    }
                }
                known.trails.sort_by_key(|trail| trail.oddness);
                known.trails.truncate(MOST_REPAIRS + 1);
            }
            Some(_) => {}
        }
    }

    /// Puts those with the fewest changes first, and the likeliest first among them.
    fn into_ranked(mut self) -> Vec<Arrival<State>> {
        self.candidates.sort_by_key(|candidate| (candidate.changes, candidate.trails[0].oddness));
        self.candidates
    }
}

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
    const fn begin_turn(&mut self) -> bool {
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

    const fn try_turns(&mut self, count: usize) {
        self.done += count;
    }

    const fn keep(&mut self, count: usize) {
        self.done += FOR_KEEPING * count;
    }

    /// Notes that some possibilities go untried.
    const fn cut_short(&mut self) {
        self.was_cut_short = true;
    }

    pub(super) const fn was_cut_short(&self) -> bool {
        self.was_cut_short
    }
}
