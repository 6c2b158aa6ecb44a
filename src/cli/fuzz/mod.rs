//! `lympold fuzz`

mod built_in;
mod group;
mod outside;
mod plan;
mod process;
pub(super) mod protocol;

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Duration;

use textwrap::WordSplitter;

use super::support::{Failure, JobsArg, Output, Status, TagArgs, fail, word};
use crate::Record;
use crate::diagnostic::{listed, printable};
use crate::fuzz::Coverage;
use crate::rules::Game;
use plan::Plan;

/// Fuzz the rules of this engine, or of another
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lympold fuzz --seed 1
  lympold fuzz --game anglicorum --engine 'python3 engine.py' -o bug.lym")]
pub(super) struct Args {
    /// The game to fuzz [default: the one that the tags belong to, else both]
    #[arg(long, value_parser = word::<Game>())]
    game: Option<Game>,
    /// The same seed gives the same cases [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
    /// How many cases in all [default: 50000, or 3000 questions to an engine]
    #[arg(long, value_name = "N", conflicts_with = "replay")]
    cases: Option<NonZeroU64>,
    /// A shell command that starts the engine to test; see `lympold engine --help`
    #[arg(long, value_name = "CMD")]
    engine: Option<String>,
    /// Take the cases from the turns of these records, such as one that -o wrote
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// How many seconds the engine may take over one answer
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds, requires = "engine")]
    timeout: Duration,
    /// Write the record of a failure to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    tags: TagArgs,
    #[command(flatten)]
    jobs: JobsArg,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

/// How a run ended, if it could be made at all.
enum Conclusion {
    Passed { coverage: Coverage, summary: String },
    Failed { explanation: String, record: Record },
}

pub(super) fn run(args: &Args) -> Status {
    let plan = Plan::new(args)?;
    // A short seed is easier to type again.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let mut output = Output::new();
    if args.replay.is_none() || args.engine.is_none() {
        writeln!(output, "seed {seed}")?;
        output.flush()?;
    }
    let conclusion = match &args.engine {
        Some(command) => outside::run(args, command, &plan, seed)?,
        None => built_in::run(args, &plan, seed, &mut output)?,
    };
    match conclusion {
        Conclusion::Passed { coverage, summary } => {
            if args.replay.is_none() {
                write_coverage(&mut output, &coverage)?;
            }
            writeln!(output, "{summary}")?;
            output.finish()
        }
        Conclusion::Failed { explanation, record } => {
            fail();
            let saved = args.output.as_deref().filter(|path| path.as_os_str() != "-");
            let saved = saved.map(|path| (path.display(), std::fs::write(path, record.text())));
            let mut report = format!("{explanation}\n\n{}", record.text());
            if let Some((path, Ok(()))) = &saved {
                report += &format!(
                    "\nwrote {path}: `lympold show` draws it, and --replay asks it again\n"
                );
            }
            let printed = output.write_all(printable(&report).as_bytes());
            match saved {
                Some((path, Err(error))) => {
                    Err(Failure::trouble(format_args!("cannot write {path}: {error}")))
                }
                _ => printed.map_err(Failure::from).and_then(|()| output.finish()),
            }
        }
    }
}

fn write_coverage(output: &mut Output, coverage: &Coverage) -> std::io::Result<()> {
    writeln!(output, "\n{coverage}")?;
    let gaps = coverage.gaps();
    if gaps.is_empty() {
        return Ok(());
    }
    let text = format!("never reached, so not tested: {}", listed(gaps, "and"));
    // Names such as `own-half-stack` stay whole.
    let whole_words = textwrap::Options::new(100).word_splitter(WordSplitter::NoHyphenation);
    writeln!(output, "{}", textwrap::fill(&text, whole_words.subsequent_indent("  ")))
}
