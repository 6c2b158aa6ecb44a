//! Random games, for `generate` and `simulate`.

use std::ops::Range;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::progress::Progress;
use super::{Failure, JobsArg, TagArgs, parallel, word};
use crate::resolve::Draft;
use crate::rules::anglicorum::{Dice, Die, Play, Reading, Roll, State};
use crate::rules::solitaire::{self, Goal, Hole, HoleSet, Jump};
use crate::rules::{Game, Outcome};

#[derive(clap::Args)]
pub(crate) struct PlayoutArgs {
    /// The game to play
    #[arg(long, value_parser = word::<Game>())]
    pub(crate) game: Game,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 0)]
    pub(crate) seed: u64,
    #[command(flatten)]
    tags: TagArgs,
    #[command(flatten)]
    jobs: JobsArg,
}

impl PlayoutArgs {
    /// The record that each game starts as.
    pub(crate) fn opening(&self) -> Result<Draft, Failure> {
        self.tags.opening(self.game)?.draft()
    }

    /// Plays games `0..count` in batches on every core, and finishes the batches in order.
    pub(crate) fn in_batches<Done: Send>(
        &self,
        count: u64,
        play: impl Fn(Range<u64>) -> Done + Sync,
        mut finish: impl FnMut(Done, &Progress) -> Result<(), Failure> + Send,
    ) -> Result<(), Failure> {
        const BATCH: u64 = 100;
        let progress = Progress::counting(count, "games");
        let batches = (0..count)
            .step_by(BATCH as usize)
            .map(|first| first..count.min(first.saturating_add(BATCH)));
        let work = |(): &mut (), games: Range<u64>| (games.end - games.start, play(games));
        parallel::in_order(self.jobs.threads(), batches, work, |(games, done)| {
            progress.advance(games);
            finish(done, &progress)
        })
    }

    /// Each game has a stream of its own, so it does not matter which thread plays it.
    pub(crate) fn random(&self, game: u64) -> ChaCha8Rng {
        random(self.seed, game)
    }
}

/// One of a seed's independent streams of random numbers.
pub(crate) fn random(seed: u64, stream: u64) -> ChaCha8Rng {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(stream);
    random
}

/// Chosen dice are thrown too: a random player might call anything.
pub(crate) fn throw(dice: Dice, random: &mut impl Rng) -> Roll {
    let mut die = || Die::ALL[random.random_range(0..Die::ALL.len())];
    Roll::from([die(), die(), if dice == Dice::TwoAndSix { Die::SIX } else { die() }])
}

/// Plays to the end, each die by a move chosen evenly among those open, and shows each turn to `seen`.
pub(crate) fn anglicorum(
    mut state: State,
    reading: Reading,
    random: &mut impl Rng,
    mut seen: impl FnMut(Roll, &Play),
) -> Outcome {
    loop {
        let outcome = state.position.outcome(reading);
        if outcome != Outcome::Unfinished {
            return outcome;
        }
        let roll = throw(reading.dice, random);
        let play = state
            .position
            .pick_play(state.to_play, roll, reading, &mut |count| random.random_range(0..count));
        seen(roll, &play);
        state = state.then(play.position());
    }
}

/// The start of a random game: that of the tags if they give one, else a full board but for any one hole.
pub(crate) fn solitaire_start(
    opening: &Draft,
    start: solitaire::Position,
    random: &mut impl Rng,
) -> solitaire::Position {
    if !opening.implied.start {
        return start;
    }
    let holes: Vec<Hole> = start.board().holes().collect();
    solitaire::Position::all_but(
        start.board(),
        holes.choose(random).copied().into_iter().collect::<HoleSet>(),
    )
}

/// Plays to the end, each jump chosen evenly among those open.
pub(crate) fn solitaire(
    mut position: solitaire::Position,
    goal: Goal,
    random: &mut impl Rng,
) -> (Vec<Jump>, Outcome) {
    let (mut jumps, mut open) = (Vec::new(), Vec::new());
    loop {
        let outcome = position.outcome(goal);
        open.clear();
        open.extend(position.successors());
        match open.choose(random).filter(|_| outcome == Outcome::Unfinished) {
            Some(&(jump, after)) => {
                jumps.push(jump);
                position = after;
            }
            None => return (jumps, outcome),
        }
    }
}
