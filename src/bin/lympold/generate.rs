//! `lympold generate`

use std::io::Write;
use std::ops::Range;

use super::support::playout::PlayoutArgs;
use super::support::{Output, Status, tell, words};
use lympold::{Error, Outcome};

/// Write legal games, played to their end at random or by the engine
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lympold generate --game anglicorum --seed 1 --count 100 --tag Dice=two-and-six
  lympold example lurching | lympold generate - --at 0 --player engine")]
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
    let play = |numbers: Range<u64>| -> Result<(String, usize), Error> {
        let (mut text, mut cut_off) = (String::new(), 0);
        for number in numbers {
            let (record, outcome) = games.record_and_outcome(number)?;
            text += if number > 0 { "\n" } else { "" };
            text += record.text();
            cut_off += usize::from(outcome == Outcome::Unfinished);
        }
        Ok((text, cut_off))
    };
    let mut cut_off = 0;
    args.playout.in_batches(args.count, play, |batch, progress| {
        let (text, unfinished) = batch?;
        cut_off += unfinished;
        Ok(progress.suspend(|| output.record_text(&text).and_then(|()| output.flush()))?)
    })?;
    if cut_off > 0 {
        tell(words!(
            en: "note: games cut off and left unfinished: {cut_off} of {}; --max-turns N sets the limit",
            fr: "note\u{a0}: parties interrompues et laissées inachevées\u{a0}: {cut_off} sur {}\u{a0}; --max-turns N fixe la limite",
            args.count
        ));
    }
    output.finish()
}
