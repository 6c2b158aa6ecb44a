//! `lympold fuzz`

mod client;
mod process;

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::{Value, json};
use textwrap::WordSplitter;

use crate::support::progress::ProgressMeter;
use crate::support::{
    Abort, Chosen, Input, JobsArg, Output, OutputFile, Status, TagArgs, fail, parallel, plural,
    tell, word, wrong_tag,
};
use client::{Client, help_line};
use lympold::anglicorum::Reading;
use lympold::fuzz::harness::{Batch, Breakdown, Counterexample, Plan, PropertyRun};
use lympold::fuzz::{Coverage, Examination, Failure, Variant};
use lympold::text::{listed, printable};
use lympold::{Game, Record, Replay, Severity};

/// Fuzz the rules of this engine, or of another
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lympold fuzz --seed 1
  lympold fuzz --game anglicorum --engine 'python3 engine.py' -o bug.lym
  lympold fuzz --engine ./engine --keep-going --json")]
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
    /// Go on after a failure, and report each kind of failure once
    #[arg(long)]
    keep_going: bool,
    /// Print one JSON object, with the findings and the reading that fits
    #[arg(long)]
    json: bool,
    /// Write the record of each failure to this file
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
    if !args.json && (input.is_none() || args.engine.is_none()) {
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
    conclusion.report(args.json.then_some(seed), output, file)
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
    let mut failed = Vec::<Counterexample>::new();
    let check = |(): &mut (), batch: Batch| (batch.check(), batch);
    let finished = parallel::in_order(args.jobs.threads(), batches, check, |(result, batch)| {
        progress.advance(batch.size());
        match result {
            Ok(reached) => run.count(&batch, &reached),
            Err(found) => {
                let property = |case: &Counterexample| (case.game, case.property);
                if !failed.iter().any(|known| property(known) == property(&found)) {
                    failed.push(*found);
                }
            }
        }
        if failed.is_empty() || args.keep_going { Ok(()) } else { Err(Abort::Explained) }
    });
    drop(progress);
    if !failed.is_empty() {
        return Ok(Conclusion::of_counterexamples(failed));
    }
    finished?;
    let (mut table, mut total) = (format!("\n{:28} {:>9}\n", "property", "cases"), 0);
    for (game, name, cases) in run.passed() {
        table += &format!("{game:10} {name:17} {cases:>9}\n");
        total += cases;
    }
    let summary = format!("ok: no failure in {}", plural(total, "case"));
    let coverage = plan.is_drawn().then_some(run.coverage);
    let json = json!({"findings": [], "fits": null});
    Ok(Conclusion { verdict: Verdict::Passed { table, coverage, summary }, json })
}

/// Fuzzes an engine that runs as another process.
fn test_engine(args: &Args, command: &str, plan: &Plan, seed: u64) -> Conclusion {
    let mut client = Client::new(command, args.timeout, plan);
    let mut meter = None;
    let progress = |number, count| {
        if number == 1 {
            meter = None;
        }
        meter.get_or_insert_with(|| ProgressMeter::counting(count, "questions")).advance(1);
    };
    let (wanted, ask) = (args.cases.map(u64::from), |question: &_| client.ask(question));
    let found = plan.test_engine(seed, wanted, args.keep_going, ask, progress);
    drop(meter);
    // Answers that are out of step prove nothing, right or wrong.
    if let Err(out_of_step) = client.expect_silence() {
        return Conclusion::of_broken_protocol(out_of_step.reason);
    }
    let is_broken = |failure: &&Failure| failure.breakdown() == Some(Breakdown::Protocol);
    if let Some(failure) = found.findings.iter().find(is_broken) {
        return Conclusion::of_broken_protocol(failure.explanation().to_owned());
    }
    let json = json!(found);
    let Examination { findings, fits, questions, gave_outcomes, coverage, .. } = found;
    let caveat =
        if gave_outcomes { "" } else { "; it gave no `outcomes`, so endings were not checked" };
    if findings.is_empty() {
        let summary = format!("ok: the engine agrees on {}{caveat}", plural(questions, "question"));
        let coverage = plan.is_drawn().then_some(coverage);
        let verdict = Verdict::Passed { table: String::new(), coverage, summary };
        return Conclusion { verdict, json };
    }
    let is_of_readings =
        |failure: &Failure| failure.question().variant().game() == Game::Anglicorum;
    let asked = findings.iter().find_map(|failure| match failure.question().variant() {
        Variant::Anglicorum(reading) => Some(reading),
        _ => None,
    });
    let other_reading = fits.zip(asked);
    let count =
        format!("{} in {}", plural(findings.len(), "finding"), plural(questions, "question"));
    let advice = other_reading.map(|(played, asked)| advice_on_reading(played, asked, caveat));
    let closing = args.keep_going.then_some(count).into_iter().chain(advice).collect();
    let told = |failure: Failure| {
        let (number, line) = (failure.found_after(), plan.question_line(failure.question()));
        let shrunk = if failure.is_shrunk() { ", shrunk" } else { "" };
        // An engine may refuse a position that its own reading makes finished or impossible.
        let is_excused = other_reading.is_some() && is_of_readings(&failure);
        let advice = client.advice_on_crash(&failure).map(|advice| help_line(&advice));
        Finding {
            explanation: format!(
                "question {number}{shrunk}: {}\n  asked:  {line}{}",
                failure.explanation(),
                advice.unwrap_or_default()
            ),
            record: failure.record().clone(),
            is_trouble: !failure.is_wrong_answer() && !is_excused,
        }
    };
    let findings = findings.into_iter().map(told).collect();
    Conclusion { verdict: Verdict::Failed { findings, closing }, json }
}

/// Names the reading that an engine has `played`, and the flags that hold it to that in place of
/// those that were `asked` for.
fn advice_on_reading(played: Reading, asked: Reading, caveat: &str) -> String {
    let flag = |(name, value)| format!("--tag {name}={value}");
    // A question brings its roll, so no answer tells which dice an engine throws.
    let own: Vec<_> = played.tags().filter(|&(name, _)| name != "Dice").collect();
    let name = match own.is_empty() {
        true => "the default reading".to_owned(),
        false => listed(own.iter().map(|(name, value)| format!("{name} {value}")), "and"),
    };
    let lacking = |one: Reading, other: Reading| {
        let tags = one.tags().filter(|tag| !other.tags().any(|own| own == *tag));
        tags.map(flag).collect::<Vec<_>>().join(" ")
    };
    let changes = [("drop", lacking(asked, played)), ("use", lacking(played, asked))];
    let changes = changes.iter().filter(|(_, flags)| !flags.is_empty());
    let how = listed(changes.map(|(verb, flags)| format!("{verb} {flags}")), "and");
    format!(
        "your engine plays {name}\n  a whole run of Ludus Anglicorum under that reading finds no \
         wrong answer{caveat}\n  help: to hold it to that, {how}"
    )
}

/// How a run ended, for a person and for `--json`.
struct Conclusion {
    verdict: Verdict,
    json: Value,
}

enum Verdict {
    /// Nothing failed. Only drawn cases have a coverage.
    Passed { table: String, coverage: Option<Coverage>, summary: String },
    /// The `closing` paragraphs follow the findings.
    Failed { findings: Vec<Finding>, closing: Vec<String> },
    /// The engine does not keep to the protocol, so no question is to blame.
    Broken(String),
}

/// A failure as it is printed.
struct Finding {
    explanation: String,
    record: Record,
    /// Whether the engine gave no answer, which is an error and not a disagreement.
    is_trouble: bool,
}

impl Conclusion {
    fn of_broken_protocol(reason: String) -> Self {
        let json = json!({"findings": [], "fits": null, "error": reason});
        Self { verdict: Verdict::Broken(reason), json }
    }

    fn of_counterexamples(failed: Vec<Counterexample>) -> Self {
        let told = |Counterexample { game, property, reason, record }| Finding {
            explanation: format!("{game} {property} fails, which is a bug in lympold: {reason}"),
            record,
            is_trouble: false,
        };
        let findings: Vec<_> = failed.into_iter().map(told).collect();
        let object = |found: &Finding| json!({"code": null, "message": found.explanation, "record": found.record.text()});
        let json = json!({"findings": Value::from_iter(findings.iter().map(object)), "fits": null});
        Self { verdict: Verdict::Failed { findings, closing: Vec::new() }, json }
    }

    /// Saves the records of its failures, and prints it: as JSON if there is a `json_seed` for that.
    fn report(
        self,
        json_seed: Option<u64>,
        mut output: Output,
        file: Option<OutputFile>,
    ) -> Status {
        let Self { verdict, mut json } = self;
        let mut text = Vec::new();
        let saved = verdict.tell(&mut text, file);
        let printed = match json_seed {
            Some(seed) => {
                json["seed"] = seed.into();
                output.json_line(&json)
            }
            None => output.write_all(&text),
        };
        saved.and(printed.and_then(|()| output.flush()).map_err(Abort::from))
    }
}

impl Verdict {
    /// Sets the exit status, saves the records and reports errors. What is no error goes to `output`.
    fn tell(self, output: &mut impl Write, file: Option<OutputFile>) -> Status {
        match self {
            Self::Passed { table, coverage, summary } => {
                write!(output, "{table}")?;
                if let Some(coverage) = coverage {
                    write_coverage(output, &coverage)?;
                }
                Ok(writeln!(output, "{summary}")?)
            }
            Self::Failed { findings, closing } => {
                fail();
                let saved = file.map(|file| save(&findings, &file)).transpose();
                let [mut errors, mut disagreements] = [true, false].map(|is_trouble| {
                    let chosen = findings.iter().filter(|found| found.is_trouble == is_trouble);
                    let whole = |found: &Finding| {
                        format!("{}\n\n{}", found.explanation, found.record.text().trim_end())
                    };
                    chosen.map(whole).collect::<Vec<_>>()
                });
                let last = if disagreements.is_empty() { &mut errors } else { &mut disagreements };
                last.extend(saved.iter().flatten().cloned().chain(closing));
                if !errors.is_empty() {
                    Abort::trouble(errors.join("\n\n")).report();
                }
                if !disagreements.is_empty() {
                    writeln!(output, "{}", printable(&disagreements.join("\n\n")))?;
                }
                saved.map(drop)
            }
            Self::Broken(reason) => Err(Abort::trouble(reason)),
        }
    }
}

/// Writes the records of `findings` to `file`, and gives the sentence that says so.
fn save(findings: &[Finding], file: &OutputFile) -> Result<String, Abort> {
    let records: Vec<_> = findings.iter().map(|found| found.record.text()).collect();
    file.write(&records.join("\n"))?;
    let them = if findings.len() == 1 { "it" } else { "them" };
    let path = file.path().display();
    Ok(format!("wrote {path}: `lympold show` draws {them}, and --replay asks {them} again"))
}

fn write_coverage(output: &mut impl Write, coverage: &Coverage) -> std::io::Result<()> {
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
