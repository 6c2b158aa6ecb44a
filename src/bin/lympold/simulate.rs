//! `lympold simulate`

use std::collections::BTreeMap;
use std::io::Write;
use std::num::NonZeroU64;

use serde::Serialize;

use super::support::playout::PlayoutArgs;
use super::support::{Output, Status, language};
use lympold::Localize;
use lympold::anglicorum::Reading;
use lympold::playout::{Distribution, OutcomeShare, Simulation};

/// Play games at random or by the engine, and report how they end and how long they take
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lympold simulate --game anglicorum --seed 1 --count 10000 --tag Dice=two-and-six
  lympold example lurching | lympold simulate - --at 0 --player engine --count 100")]
pub(super) struct Args {
    #[command(flatten)]
    playout: PlayoutArgs,
    /// How many games [default: 10000, or 1000 for the engine]
    #[arg(long, value_name = "N")]
    count: Option<NonZeroU64>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    after_turn: Option<usize>,
    policy: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    trained: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_turns: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cut_off: Option<u64>,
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
    let by_default = if args.playout.has_engine() { 1000 } else { 10_000 };
    let count = args.count.map_or(by_default, NonZeroU64::get);
    args.playout.in_batches(count, play, |batch, _| Ok(total.merge(&batch)?))?;
    let mut output = Output::new();
    if args.json {
        output.json_line(&SimulationJson::new(&total, games.reading()))?;
    } else {
        write!(output, "{}", total.localize(language()))?;
    }
    output.finish()
}

impl<'a> SimulationJson<'a> {
    fn new(simulation: &'a Simulation, reading: Option<Reading>) -> Self {
        Self {
            game: simulation.game().to_string(),
            seed: simulation.seed(),
            games: simulation.games(),
            tags: simulation.tags().collect(),
            policy: simulation.policy(language()),
            after_turn: simulation.after_turn(),
            trained: simulation
                .engine()
                .zip(reading)
                .map(|(it, reading)| it.is_trained_for(reading)),
            max_turns: simulation.cut_off().map(|_| simulation.most_turns()),
            cut_off: simulation.cut_off(),
            outcomes: simulation.outcomes(),
            turns: simulation.turns(),
            hits: simulation.hits(),
            jumps: simulation.jumps(),
            pegs_left: simulation.pegs_left(),
        }
    }
}
