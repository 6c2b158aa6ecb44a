//! `lympold check`

use std::fmt;
use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use super::support::jobs::{Asides, Job, Jobs, Part};
use super::support::progress::ProgressMeter;
use super::support::render::Subject;
use super::support::{
    Abort, JobsArg, Output, Status, TagArgs, adjective, counted, fail_unless, inputs, language,
    parallel, stdout_color, total_size, words,
};
use lympold::diagram::ColorMode;
use lympold::{Checker, Localize, Report, ReportJson, Severity, Verdict, write_json_line};

/// Small enough to stay in a core's cache, and to keep the output of the worst job small.
const JOB_BYTES: usize = 256 * 1024;

/// Replay records against the rules, and explain every fault
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  lympold check game.lym\n  lympold check --json --tag Dice=two-and-six games/"
)]
pub(super) struct Args {
    /// Files (in a *.md, its `lym` blocks), folders (every *.lym, *.csv, *.tsv and *.txt below), or - for standard input
    files: Vec<PathBuf>,
    /// Print one JSON object for each record
    #[arg(long)]
    json: bool,
    /// Fail on warnings too, and so on a turn that is marked (sic)
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    tags: TagArgs,
}

pub(super) fn run(args: &Args) -> Status {
    let defaults = args.tags.defaults()?;
    let worker = Worker { json: args.json, color: stdout_color() };
    let progress = ProgressMeter::bytes(
        std::io::stderr().is_terminal().then(|| total_size(&args.files)).flatten(),
    );
    let (mut output, mut summary) = (Output::new(), Summary::default());
    let work = |checker: &mut Checker, job| worker.work(checker, job);
    let finished = parallel::in_order(
        args.jobs.threads(),
        Jobs::new(inputs(&args.files), defaults, JOB_BYTES),
        work,
        |done| {
            progress.advance(done.bytes);
            summary.merge(done.summary);
            fail_unless(summary.passes(args.strict));
            if done.output.is_empty() && done.troubles.is_empty() {
                return Ok(());
            }
            progress.suspend(|| {
                let written = output.write_all(&done.output).and_then(|()| output.flush());
                done.troubles.into_iter().for_each(Abort::report);
                Ok(written?)
            })
        },
    );
    drop(progress);
    finished?;
    if !args.json && !summary.is_empty() {
        writeln!(output, "{summary}")?;
    }
    output.finish()
}

struct Worker {
    json: bool,
    color: ColorMode,
}

#[derive(Default)]
struct Done {
    output: Vec<u8>,
    summary: Summary,
    troubles: Vec<Abort>,
    bytes: u64,
}

impl Worker {
    fn work(&self, checker: &mut Checker, job: Job) -> Done {
        let mut done = Done::default();
        let Asides { troubles, warnings } = job.each_part(|Part { file, first_number, batch }| {
            let mut number = *first_number;
            checker.check_batch(batch, |text, report| {
                self.print(Subject { file, text, report }, number, &mut done.output);
                done.summary.add(report);
                number += 1;
            });
            done.bytes += batch.text().len() as u64;
        });
        done.summary.add_warnings(warnings);
        done.troubles = troubles;
        done
    }

    #[inline]
    fn print(&self, subject: Subject<'_>, number: u64, output: &mut Vec<u8>) {
        if self.json {
            let json = ReportJson::new(subject.report, language()).of_record(subject.file, number);
            // Writing to a `Vec` cannot fail.
            write_json_line(output, &json).ok();
        } else if !subject.report.diagnostics().is_empty() {
            subject.render(self.color, output);
        }
    }
}

const VERDICTS: [Verdict; 5] = [
    Verdict::Legal,
    Verdict::Irregular,
    Verdict::Incomplete,
    Verdict::Illegal,
    Verdict::Unreadable,
];

/// The last line of the output.
#[derive(Default)]
struct Summary {
    /// How many records have each verdict.
    verdicts: [u64; VERDICTS.len()],
    warnings: u64,
    first: Option<Box<Report>>,
}

impl Summary {
    #[inline]
    fn add(&mut self, report: &Report) {
        self.verdicts[report.verdict() as usize] += 1;
        self.warnings += report.count(Severity::Warning) as u64;
        self.first.get_or_insert_with(|| Box::new(report.clone()));
    }

    fn merge(&mut self, later: Self) {
        self.verdicts.iter_mut().zip(later.verdicts).for_each(|(count, more)| *count += more);
        self.warnings += later.warnings;
        self.first = self.first.take().or(later.first);
    }

    const fn is_empty(&self) -> bool {
        self.first.is_none()
    }

    /// Those of an article, which are of no record.
    const fn add_warnings(&mut self, count: usize) {
        self.warnings += count as u64;
    }

    fn passes(&self, strict: bool) -> bool {
        let sound =
            [Verdict::Legal, Verdict::Irregular].map(|verdict| self.verdicts[verdict as usize]);
        self.records() == sound.iter().sum::<u64>() && !(strict && self.warnings > 0)
    }

    fn records(&self) -> u64 {
        self.verdicts.iter().sum()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let records = counted(self.records(), "record", "partie");
        let mut line = match &self.first {
            Some(only) if self.records() == 1 => {
                words!(en: "{records}, {}", fr: "{records} {}", only.summary(language()))
            }
            _ => {
                let counts = VERDICTS.map(|verdict| (self.verdicts[verdict as usize], verdict));
                let counts =
                    counts.iter().filter(|(count, _)| *count > 0).map(|&(count, verdict)| {
                        adjective(count, &verdict.to_string(), &verdict.localize(language()))
                    });
                words!(en: "{records}: {}", fr: "{records}\u{a0}: {}", counts.collect::<Vec<_>>().join(", "))
            }
        };
        if self.warnings > 0 {
            line += &words!(en: "; {}", fr: "\u{a0}; {}", counted(self.warnings, "warning", "avertissement"));
        }
        f.write_str(&line)
    }
}
