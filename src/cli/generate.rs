//! `lympold generate`

use std::io::Write;
use std::ops::Range;

use super::support::playout::PlayoutArgs;
use super::support::{Output, Status};
use crate::Error;

/// Write random legal games, played to their end
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  lympold generate --game anglicorum --seed 1 --count 100 --tag Dice=two-and-six"
)]
pub(super) struct Args {
    #[command(flatten)]
    playout: PlayoutArgs,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
}

pub(super) fn run(args: &Args) -> Status {
    let games = args.playout.games()?;
    let mut output = Output::new();
    let play = |numbers: Range<u64>| -> Result<String, Error> {
        let mut text = String::new();
        for number in numbers {
            text += if number > 0 { "\n" } else { "" };
            text += games.record(number)?.text();
        }
        Ok(text)
    };
    args.playout.in_batches(args.count, play, |text, progress| {
        let text = text?;
        Ok(progress.suspend(|| output.record_text(&text).and_then(|()| output.flush()))?)
    })?;
    output.finish()
}
