//! `lympold show`

mod destination;
mod press;

use std::path::PathBuf;

use super::support::{Chosen, CoordinateArgs, Failure, RecordArgs, Status, language, tell};
use crate::diagnostic::plural;
use crate::diagram::{Options, Selection};
use destination::Destination;
use press::{Format, Press};

/// Draw a record at its diagram marks, or else its last position
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lympold example lurching | lympold show -
  lympold example croix | lympold show - --every --lang fr -o croix.svg")]
pub(super) struct Args {
    #[command(flatten)]
    record: RecordArgs,
    /// Draw every record of the file
    #[arg(long, conflicts_with = "record")]
    all: bool,
    /// Draw every position of the main line
    #[arg(long, conflicts_with = "at")]
    every: bool,
    /// Draw the position after turn N; 0 is the start
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    /// Text, a picture, or a page to step through [default: as the name after -o ends, else ascii]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    coordinates: CoordinateArgs,
    /// Write to this file; with %d in its name, to a file for each diagram (in HTML, each record)
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> Status {
    let output = args.output.as_deref();
    let selection = match args.at {
        Some(turn) => Selection::At(turn),
        None if args.every => Selection::Every,
        None => Selection::Marked,
    };
    let mut press = Press::new(
        args.format.map_or_else(|| Format::of(output), Ok)?,
        selection,
        Options { language: language(), coordinates: args.coordinates.coordinates() },
        Destination::new(output, args.record.file.as_deref())?,
    );
    if args.all {
        for chosen in args.record.all()? {
            draw(&chosen?, args, &mut press)?;
        }
    } else {
        draw(&args.record.choose()?, args, &mut press)?;
    }
    press.finish()
}

/// A record that cannot be drawn is reported, and does not stop the others.
fn draw(chosen: &Chosen, args: &Args, press: &mut Press) -> Status {
    let Chosen { file, number, .. } = chosen;
    let replay = match chosen.replay() {
        Ok(replay) => replay,
        Err(failure) => {
            tell(format_args!("{file}: note: record {number} has no position to draw"));
            failure.report();
            return Ok(());
        }
    };
    let turns = replay.draft.tree.line.turns.len();
    if let Some(at) = args.at.filter(|&at| at > turns) {
        let turns = plural(turns, "turn");
        let message = format_args!("there is no turn {at}: record {number} has {turns}");
        Failure::trouble(message).report();
        return Ok(());
    }
    press.add(&replay, args.all.then_some(*number))
}
