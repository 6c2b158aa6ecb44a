//! `lympold simulate`

use std::io::Write;
use std::num::NonZeroU64;

use super::support::playout::PlayoutArgs;
use super::support::{Output, Status, language};
use lympold::Localize;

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

pub(super) fn run(args: &Args) -> Status {
    args.playout.start.record.tags.refuse_unknown()?;
    let games = args.playout.games()?;
    let mut total = games.simulate(0..0);
    let play = |numbers| games.simulate(numbers);
    let by_default = if args.playout.has_engine() { 1000 } else { 10_000 };
    let count = args.count.map_or(by_default, NonZeroU64::get);
    args.playout.in_batches(count, play, |batch, _| Ok(total.merge(&batch)?))?;
    let mut output = Output::new();
    if args.json {
        output.json_line(&total.json(language()))?;
    } else {
        write!(output, "{}", total.localize(language()))?;
    }
    output.finish()
}
