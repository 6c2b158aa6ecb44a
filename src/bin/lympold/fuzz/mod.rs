//! `lympold fuzz`

mod client;
mod process;

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Duration;

use textwrap::WordSplitter;

use crate::support::progress::ProgressMeter;
use crate::support::{
    Abort, Chosen, Input, JobsArg, Output, OutputFile, Status, TagArgs, fail, parallel, plural,
    tell, word, wrong_tag,
};
use client::{Breakdown, Client, help_line};
use lympold::fuzz::Coverage;
use lympold::fuzz::harness::{Agreement, Batch, Counterexample, Plan, PropertyRun};
use lympold::text::{listed, printable};
use lympold::{Game, Record, Replay, Severity};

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

pub(super) fn run(args: &Args) -> Status {
    let input = args.replay.as_deref().map(|path| Input::named(Some(path))).transpose()?;
    // The record is printed anyway, so `-o -` asks for nothing more.
    let path = args.output.as_deref().filter(|path| path.as_os_str() != "-");
    let file = path.map(|path| OutputFile::for_record(path, input.as_ref(), "fuzz")).transpose()?;
    let plan = plan(args, input.as_ref())?;
    // A short seed is easier to type again.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let mut output = Output::new();
    if input.is_none() || args.engine.is_none() {
        match writeln!(output, "seed {seed}").and_then(|()| output.flush()).map_err(Abort::from) {
            // The exit status and -o are still wanted, and to stop here would pass for success.
            Ok(()) | Err(Abort::ClosedPipe) => {}
            Err(failure) => return Err(failure),
        }
    }
    let conclusion = match &args.engine {
        Some(command) => test_engine(args, command, &plan, seed),
        None => check_properties(args, &plan, seed)?,
    };
    conclusion.report(output, file)
}

/// Works out from the arguments which rules are fuzzed, and where the cases come from.
fn plan(args: &Args, replayed: Option<&Input>) -> Result<Plan, Abort> {
    let tags = args.tags.defaults()?;
    let Some(input) = replayed else { return Plan::drawn(args.game, &tags).map_err(wrong_tag) };
    let replays = (1..).zip(input.records(tags.clone())?).map(|(number, record)| {
        let record = record.map_err(|error| input.trouble(&error))?;
        replay(&Chosen { file: input.name(), number, record })
    });
    Plan::recorded(args.game, &tags, replays)?.ok_or_else(|| {
        let of_game = args.game.map(|game| format!(" of {game}")).unwrap_or_default();
        Abort::trouble(format_args!(
            "{} has no turn{of_game} to ask about: that takes an unfinished position, \
             and any roll must be readable",
            input.name()
        ))
    })
}

/// Plays a record as far as it is legal, and tells what was assumed and what is left out. An illegal
/// turn is no trouble, since the record of a failure often ends in one.
fn replay(chosen: &Chosen) -> Result<Replay, Abort> {
    let Chosen { number, file, record } = chosen;
    let Ok(replay) = record.replay() else {
        chosen.subject(&record.check()).tell(|_| true);
        return Err(Abort::trouble(format_args!("record {number} of {file} cannot be used")));
    };
    chosen.subject(replay.report()).tell(|found| found.severity() != Severity::Error);
    let (turns, reached) = (replay.turns_written(), replay.frames().len());
    if turns > reached {
        let left_out = plural(turns - reached, "turn");
        tell(format_args!(
            "{file}: note: turn {reached} of record {number} is illegal, which leaves out the {left_out} after it"
        ));
    }
    Ok(replay)
}

/// Checks the named properties of lympold's own rules, on every core.
fn check_properties(args: &Args, plan: &Plan, seed: u64) -> Result<Conclusion, Abort> {
    let mut run = PropertyRun::new(plan, seed, args.cases.map(u64::from));
    let (progress, batches) = (ProgressMeter::counting(run.size(), "cases"), run.batches());
    let mut counterexample = None;
    let check = |(): &mut (), batch: Batch| (batch.check(), batch);
    let finished = parallel::in_order(args.jobs.threads(), batches, check, |(result, batch)| {
        let reached = result.map_err(|found| {
            counterexample = Some(*found);
            Abort::Explained
        })?;
        run.count(&batch, &reached);
        progress.advance(batch.size());
        Ok(())
    });
    drop(progress);
    if let Some(Counterexample { game, property, reason, record }) = counterexample {
        let explanation = format!("{game} {property} fails, which is a bug in lympold: {reason}");
        return Ok(Conclusion::Failed { explanation, record });
    }
    finished?;
    let (mut table, mut total) = (format!("\n{:28} {:>9}\n", "property", "cases"), 0);
    for (game, name, cases) in run.passed() {
        table += &format!("{game:10} {name:17} {cases:>9}\n");
        total += cases;
    }
    let summary = format!("ok: no failure in {}", plural(total, "case"));
    Ok(Conclusion::Passed { table, coverage: plan.is_drawn().then_some(run.coverage), summary })
}

/// Fuzzes an engine that runs as another process.
fn test_engine(args: &Args, command: &str, plan: &Plan, seed: u64) -> Conclusion {
    let mut client = Client::new(command, args.timeout, plan);
    let count = plan.question_count(args.cases.map(u64::from));
    let progress = ProgressMeter::counting(count, "questions");
    let result =
        plan.test_engine(seed, count, |question| client.ask(question), || progress.advance(1));
    drop(progress);
    // Answers that are out of step prove nothing, right or wrong.
    if let Err(out_of_step) = client.expect_silence() {
        return Conclusion::Broken { explanation: out_of_step.reason, record: None };
    }
    let failure = match result {
        Ok(Agreement { questions, gave_outcomes, coverage }) => {
            let mut summary = format!("ok: the engine agrees on {}", plural(questions, "question"));
            if !gave_outcomes {
                summary += "; it gave no `outcomes`, so endings were not checked";
            }
            let coverage = plan.is_drawn().then_some(coverage);
            return Conclusion::Passed { table: String::new(), coverage, summary };
        }
        Err(failure) => failure,
    };
    if client.breakdown == Some(Breakdown::Protocol) {
        return Conclusion::Broken { explanation: failure.explanation().to_owned(), record: None };
    }
    let (number, line) = (failure.found_after(), plan.question_line(failure.question()));
    let shrunk = if failure.is_shrunk() { ", shrunk" } else { "" };
    let explanation =
        format!("question {number}{shrunk}: {}\n  asked:  {line}", failure.explanation());
    let record = failure.record().clone();
    if failure.is_wrong_answer() {
        return Conclusion::Failed { explanation, record };
    }
    let advice = client.advice_on_crash(failure.question().variant().game());
    let advice = advice.map(|advice| help_line(&advice)).unwrap_or_default();
    Conclusion::Broken { explanation: explanation + &advice, record: Some(record) }
}

/// How a run ended.
enum Conclusion {
    /// Nothing failed. Only drawn cases have a coverage.
    Passed { table: String, coverage: Option<Coverage>, summary: String },
    /// A wrong answer, or a property that does not hold.
    Failed { explanation: String, record: Record },
    /// The engine gave no usable answer. There is a record if the question may be the cause.
    Broken { explanation: String, record: Option<Record> },
}

impl Conclusion {
    /// Prints it, and saves the record of a failure.
    fn report(self, mut output: Output, file: Option<OutputFile>) -> Status {
        match self {
            Self::Passed { table, coverage, summary } => {
                write!(output, "{table}")?;
                if let Some(coverage) = coverage {
                    write_coverage(&mut output, &coverage)?;
                }
                writeln!(output, "{summary}")?;
                output.finish()
            }
            Self::Failed { explanation, record } => {
                fail();
                let (text, saved) = save(&explanation, &record, file);
                let printed =
                    writeln!(output, "{}", printable(&text)).and_then(|()| output.flush());
                saved.and(printed.map_err(Abort::from))
            }
            Self::Broken { explanation, record: Some(record) } => {
                let (text, saved) = save(&explanation, &record, file);
                Abort::trouble(text).report();
                saved
            }
            Self::Broken { explanation, record: None } => Err(Abort::trouble(explanation)),
        }
    }
}

/// Writes the record to `file`, if there is one, and gives all that is to be said.
fn save(explanation: &str, record: &Record, file: Option<OutputFile>) -> (String, Status) {
    let mut text = format!("{explanation}\n\n{}", record.text().trim_end());
    let Some(file) = file else { return (text, Ok(())) };
    let path = file.path().display().to_string();
    let saved = file.write(record.text());
    if saved.is_ok() {
        text += &format!("\n\nwrote {path}: `lympold show` draws it, and --replay asks it again");
    }
    (text, saved)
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
