//! The arguments of `lympold fuzz`.

use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Duration;

use crate::support::{JobsArg, TagArgs, word};
use lympold::Game;

/// Fuzz the rules of this engine, or of another
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lympold fuzz --seed 1
  lympold fuzz --game anglicorum --engine 'python3 engine.py' -o bug.lym")]
pub(crate) struct Args {
    /// The game to fuzz [default: the one that the tags belong to, else both]
    #[arg(long, value_parser = word::<Game>())]
    pub(super) game: Option<Game>,
    /// The same seed gives the same cases [default: a new one]
    #[arg(long)]
    pub(super) seed: Option<u64>,
    /// How many cases in all [default: 50000, or 3000 questions to an engine]
    #[arg(long, value_name = "N", conflicts_with = "replay")]
    pub(super) cases: Option<NonZeroU64>,
    /// A shell command that starts the engine to test; see `lympold engine --help`
    #[arg(long, value_name = "CMD")]
    pub(super) engine: Option<String>,
    /// Take the cases from the turns of these records, such as one that -o wrote
    #[arg(long, value_name = "FILE")]
    pub(super) replay: Option<PathBuf>,
    /// How many seconds the engine may take over one answer
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds, requires = "engine")]
    pub(super) timeout: Duration,
    /// Write the record of a failure to this file
    #[arg(long, short, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    #[command(flatten)]
    pub(super) tags: TagArgs,
    #[command(flatten)]
    pub(super) jobs: JobsArg,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}
