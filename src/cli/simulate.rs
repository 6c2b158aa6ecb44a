//! `lympold simulate`

use std::collections::BTreeMap;
use std::io::Write;
use std::num::NonZeroU64;

use serde::Serialize;

use super::support::playout::PlayoutArgs;
use super::support::{Output, Status, language};
use crate::Localize;
use crate::playout::{Distribution, OutcomeShare, Simulation};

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

#[derive(Serialize)]
struct SimulationJson<'a> {
    game: String,
    seed: u64,
    games: u64,
    tags: BTreeMap<&'a str, &'a str>,
    policy: String,
    outcomes: Vec<OutcomeShare>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<Distribution>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hits: Option<Distribution>,
    #[serde(skip_serializing_if = "Option::is_none")]
    jumps: Option<Distribution>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pegs_left: Option<Distribution>,
}

pub(super) fn run(args: &Args) -> Status {
    let games = args.playout.games()?;
    let mut total = games.simulate(0..0);
    let play = |numbers| games.simulate(numbers);
    args.playout.in_batches(args.count.get(), play, |batch, _| Ok(total.merge(&batch)?))?;
    let mut output = Output::new();
    if args.json {
        output.json_line(&SimulationJson::new(&total))?;
    } else {
        write!(output, "{}", total.localize(language()))?;
    }
    output.finish()
}

impl<'a> SimulationJson<'a> {
    fn new(simulation: &'a Simulation) -> Self {
        Self {
            game: simulation.game().to_string(),
            seed: simulation.seed(),
            games: simulation.games(),
            tags: simulation.tags().collect(),
            policy: simulation.policy(language()),
            outcomes: simulation.outcomes(),
            turns: simulation.turns(),
            hits: simulation.hits(),
            jumps: simulation.jumps(),
            pegs_left: simulation.pegs_left(),
        }
    }
}
