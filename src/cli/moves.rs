//! `lympold moves`

use std::io::Write;

use super::support::{Failure, Output, PositionArgs, Status, tell};
use crate::diagnostic::quoted;
use crate::notation::parse;
use crate::resolve::Setup;
use crate::rules::Outcome;
use crate::rules::anglicorum::{Dice, Roll};

/// List the legal plays, one for each position that can result
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lympold example lurching | lympold moves - --at 0 --roll 665")]
pub(super) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The dice, such as 665; Ludus Anglicorum needs them
    #[arg(long)]
    roll: Option<String>,
    /// Print one JSON object for each play
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct PlayJson<'a> {
    play: &'a str,
    position: String,
}

pub(super) fn run(args: &Args) -> Status {
    let replay = args.position.record.choose()?.replay()?;
    let frame = args.position.frame(&replay)?;
    let roll = match (&frame.setup, &args.roll) {
        (Setup::Anglicorum(setup), Some(text)) => {
            Some(read_roll(text, setup.reading.dice).map_err(Failure::trouble)?)
        }
        (Setup::Anglicorum(_), None) => {
            return Err(Failure::trouble("Ludus Anglicorum needs the dice, as in --roll 665"));
        }
        (Setup::Solitaire(_), Some(_)) => {
            return Err(Failure::trouble("solitaire has no dice, so it takes no --roll"));
        }
        (Setup::Solitaire(_), None) => None,
    };
    let plays = frame.plays(roll);
    let width = plays.iter().map(|(play, _)| play.len()).max().unwrap_or(0);
    let mut output = Output::new();
    for (play, position) in &plays {
        if args.json {
            output.json_line(&PlayJson { play, position: position.to_string() })?;
        } else {
            writeln!(output, "{play:width$}  {}", frame.setup.layout(position))?;
        }
    }
    if plays.is_empty() && frame.outcome() != Outcome::Unfinished {
        tell(format_args!("note: there is no play, since the game is over: {}", frame.outcome()));
    }
    output.finish()
}

pub(super) fn read_roll(text: &str, dice: Dice) -> Result<Roll, String> {
    let roll = parse::whole_roll(text).and_then(|written| Roll::called(written.pips(), dice));
    let expected = match dice {
        Dice::TwoAndSix => {
            "under two-and-six it is two dice from 1 to 6, with or without the third 6"
        }
        _ => "it is three dice from 1 to 6, such as 665",
    };
    roll.ok_or_else(|| format!("{} is not a roll: {expected}", quoted(text)))
}
