//! `lympold perft`

use std::io::Write;

use super::support::{Output, PositionArgs, Status, word};
use lympold::Game;

/// Count the lines of play of a given length, to test a move generator against
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  lympold perft --game anglicorum --depth 2\n  lympold perft --depth 5 --distinct position.lym"
)]
pub(super) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Count from the opening of this game, and read no file
    #[arg(long, value_parser = word::<Game>(), conflicts_with_all = ["file", "record", "at"])]
    game: Option<Game>,
    /// How many turns; in solitaire, how many single jumps
    #[arg(long, value_name = "N")]
    depth: u32,
    /// Count the different positions instead
    #[arg(long)]
    distinct: bool,
}

pub(super) fn run(args: &Args) -> Status {
    let record = &args.position.record;
    record.tags.refuse_unknown()?;
    let replay =
        args.game.map_or_else(|| record.choose(), |game| record.tags.opening(game))?.replay()?;
    let game = args.position.frame(&replay)?.state();
    let total =
        if args.distinct { game.count_positions(args.depth) } else { game.count_lines(args.depth) };
    let mut output = Output::new();
    writeln!(output, "{}", total?)?;
    output.finish()
}
