//! `lympold check`

mod summary;

use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use super::support::jobs::{Asides, Job, Jobs, KnownLine};
use super::support::progress::ProgressMeter;
use super::support::render::Subject;
use super::support::{
    Abort, JobsArg, Output, Status, TagArgs, fail_unless, inputs, language, parallel, stdout_color,
    total_size,
};
use lympold::diagram::ColorMode;
use lympold::internal::CheckBuffers;
use lympold::internal::Source;
use lympold::{DefaultTags, ReportJson, write_json_line};
use summary::Summary;

/// Small enough to stay in a core's cache, and to keep the output of the worst job small.
const JOB_BYTES: usize = 256 * 1024;

/// Replay records against the rules, and explain every fault
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  lympold check game.lym\n  lympold check --json --tag Dice=two-and-six games/"
)]
pub(super) struct Args {
    /// Files (in a *.md, its `lym` blocks), folders (every *.lym below), or - for standard input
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
    let worker = Worker { defaults: &defaults, json: args.json, color: stdout_color() };
    let progress = ProgressMeter::bytes(
        std::io::stderr().is_terminal().then(|| total_size(&args.files)).flatten(),
    );
    let (mut output, mut summary) = (Output::new(), Summary::default());
    let work = |checker: &mut CheckBuffers, job| worker.work(checker, job);
    let finished = parallel::in_order(
        args.jobs.threads(),
        Jobs::new(inputs(&args.files), JOB_BYTES),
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

struct Worker<'a> {
    defaults: &'a DefaultTags,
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

impl Worker<'_> {
    fn work(&self, checker: &mut CheckBuffers, job: Job) -> Done {
        let mut done = Done::default();
        let Asides { troubles, warnings } = job.each_record(|file, number, source| {
            self.record(checker, file, number, source, &mut done)
        });
        done.summary.add_warnings(warnings);
        done.troubles = troubles;
        done
    }

    /// Returns the line of the record's first diagnostic.
    #[inline]
    fn record(
        &self,
        checker: &mut CheckBuffers,
        file: &str,
        number: u64,
        source: &Source<'_>,
        done: &mut Done,
    ) -> Option<KnownLine> {
        let report = checker.check(source, self.defaults);
        if self.json {
            // Writing to a `Vec` cannot fail.
            write_json_line(
                &mut done.output,
                &ReportJson::new(report, language()).of_record(file, number),
            )
            .ok();
        } else if !report.diagnostics().is_empty() {
            let subject = Subject { file, text: source.text, report };
            subject.render(self.color, &mut done.output);
        }
        done.bytes += source.text.len() as u64;
        done.summary.add(report);
        let first = report.diagnostics().first()?;
        Some(KnownLine { line: first.start().line, offset: first.span().start })
    }
}
