//! `lympold simulate`

mod statistics;
mod summary;

use std::collections::HashMap;
use std::io::Write;
use std::num::NonZeroU64;

use rand::Rng;

use super::support::playout::{self, PlayoutArgs};
use super::support::{Output, Status};
use crate::resolve::{Draft, Setup};
use crate::rules::Outcome;
use statistics::Sample;
use summary::Summary;

/// Play random games, and report how they end and how long they take
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  lympold simulate --game anglicorum --seed 1 --count 10000 --tag Dice=two-and-six"
)]
pub(super) struct Args {
    #[command(flatten)]
    playout: PlayoutArgs,
    /// How many games
    #[arg(long, value_name = "N", default_value = "10000")]
    count: NonZeroU64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// What some games came to. It holds whole numbers only, so the order of adding does not matter.
#[derive(Default)]
struct Tally {
    outcomes: HashMap<Outcome, u64>,
    /// Turns, or in solitaire jumps.
    lengths: Sample,
    hits: Sample,
    pegs_left: Sample,
}

pub(super) fn run(args: &Args) -> Status {
    let opening = args.playout.opening()?;
    let play = |games: std::ops::Range<u64>| {
        let mut tally = Tally::default();
        games.for_each(|game| tally.play(&opening, &mut args.playout.random(game)));
        tally
    };
    let mut total = Tally::default();
    args.playout.in_batches(args.count.get(), play, |tally, _| {
        total.add(tally);
        Ok(())
    })?;
    let (summary, mut output) = (Summary::new(&opening, args.playout.seed, &total), Output::new());
    if args.json {
        output.json_line(&summary)?;
    } else {
        write!(output, "{summary}")?;
    }
    output.finish()
}

impl Tally {
    /// Plays the game that `generate` would write.
    fn play(&mut self, opening: &Draft, random: &mut impl Rng) {
        let outcome = match opening.setup {
            Setup::Anglicorum(setup) => setup.first_state().map(|start| {
                let (mut turns, mut hits) = (0, 0);
                let outcome = playout::anglicorum(start, setup.reading, random, |_, play| {
                    turns += 1;
                    hits += play.moves().iter().filter(|made| made.hit).count();
                });
                self.lengths.note(turns);
                self.hits.note(hits);
                outcome
            }),
            Setup::Solitaire(setup) => setup.start.map(|start| {
                let start = playout::solitaire_start(opening, start, random);
                let (jumps, outcome) = playout::solitaire(start, setup.goal, random);
                self.lengths.note(jumps.len());
                self.pegs_left.note(start.pegs().count() - jumps.len());
                outcome
            }),
        };
        if let Some(outcome) = outcome {
            *self.outcomes.entry(outcome).or_default() += 1;
        }
    }

    fn add(&mut self, other: Self) {
        for (outcome, games) in other.outcomes {
            *self.outcomes.entry(outcome).or_default() += games;
        }
        self.lengths.add(&other.lengths);
        self.hits.add(&other.hits);
        self.pegs_left.add(&other.pegs_left);
    }
}
