//! `lympold perft`

use std::io::Write;

use super::support::{Failure, Output, PositionArgs, Status, word};
use crate::resolve::Setup;
use crate::rules::anglicorum::State;
use crate::rules::perft::{Count, perft};
use crate::rules::{Game, Position};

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
    let replay =
        args.game.map_or_else(|| record.choose(), |game| record.tags.opening(game))?.replay()?;
    let frame = args.position.frame(&replay)?;
    let count = if args.distinct { Count::Positions } else { Count::Lines };
    let total = match (frame.setup, frame.position(), frame.to_play()) {
        (Setup::Anglicorum(setup), Position::Anglicorum(position), Some(to_play)) => {
            perft(&setup.reading, State { position, to_play }, args.depth, count)
        }
        (_, Position::Solitaire(position), _) => {
            perft(&position.board(), position.peg_set(), args.depth, count)
        }
        _ => Ok(u128::from(args.depth == 0)), // A game that has ended.
    };
    let mut output = Output::new();
    writeln!(output, "{}", total.map_err(Failure::trouble)?)?;
    output.finish()
}
