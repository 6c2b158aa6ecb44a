//! `lympold convert`

use std::io::Write;
use std::iter;
use std::path::PathBuf;

use super::support::jobs::{Job, Jobs, Part};
use super::support::render::Subject;
use super::support::{
    Abort, Input, JobsArg, Output, Status, TagArgs, fail, fail_unless, language, parallel,
    stderr_color, tell, tell_rendered, tell_warning, words,
};
use lympold::diagram::ColorMode;
use lympold::text::{printable, quoted};
use lympold::{Checker, Error, JsonReader, Localize, Record, Verdict};

/// The JSON of a job is five times as long, and should still stay in a core's cache.
const JOB_BYTES: usize = 64 * 1024;

/// Convert records to JSON Lines, or back from any JSON
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  lympold convert --to json games.lym | lympold convert --to lym -"
)]
pub(super) struct Args {
    /// The file to read, or - for standard input
    file: Option<PathBuf>,
    /// What to write; the input is the other
    #[arg(long, value_enum)]
    to: Format,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    tags: TagArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Json,
    Lym,
}

pub(super) fn run(args: &Args) -> Status {
    let input = Input::named(args.file.as_deref())?;
    match args.to {
        Format::Json => to_json(input, args),
        Format::Lym if args.tags.defaults()?.is_empty() => to_lym(&input, &args.jobs),
        Format::Lym => Err(Abort::trouble(words!(
            en: "--tag is for reading the notation; add it afterwards with `lympold fmt --tag`",
            fr: "--tag sert à lire la notation\u{a0}; ajoutez la balise ensuite avec `lympold fmt --tag`",
        ))),
    }
}

/// What has been made of some records.
#[derive(Default)]
struct Done {
    lines: String,
    /// For standard error.
    remarks: String,
    has_failed: bool,
    troubles: Vec<Abort>,
}

fn to_json(input: Input, args: &Args) -> Status {
    let jobs = Jobs::new(iter::once(Ok(input)), args.tags.defaults()?, JOB_BYTES);
    let (mut output, color) = (Output::new(), stderr_color());
    let work = |checker: &mut Checker, job: Job| {
        let mut done = Done::default();
        let asides = job.each_part(|Part { file, batch, .. }| {
            batch.records().for_each(|record| done.add(checker, file, &record, color));
        });
        Done { troubles: asides.troubles, ..done }
    };
    parallel::in_order(args.jobs.threads(), jobs, work, |done| {
        fail_unless(!done.has_failed);
        tell_rendered(&done.remarks);
        done.troubles.into_iter().for_each(Abort::report);
        Ok(output.write_all(done.lines.as_bytes())?)
    })?;
    output.finish()
}

impl Done {
    fn add(&mut self, checker: &mut Checker, file: &str, record: &Record, color: ColorMode) {
        let (report, json) = checker.convert(record);
        let is_readable = report.verdict() != Verdict::Unreadable;
        self.has_failed |= !is_readable || json.is_err();
        let subject = Subject { file, text: record.text(), report: &report };
        for found in report.diagnostics() {
            if found.code().alters_the_text() || !is_readable && found.is_error() {
                self.remarks += &subject.render_one(found, color);
            }
        }
        match json {
            Ok(json) => self.lines.extend([&json, "\n"]),
            Err(error) => {
                self.remarks
                    .extend([&printable(&left_out(file, record.first_line(), &error)), "\n"]);
            }
        }
    }
}

fn to_lym(input: &Input, jobs: &JobsArg) -> Status {
    let (file, mut output, mut separator) = (input.name(), Output::new(), "");
    let (mut last_unknown, mut has_told_of_guess) = (Vec::new(), false);
    for entry in JsonReader::new(input.open()?).reading_ahead(jobs.start_reading_ahead()?) {
        let entry = entry.map_err(|error| input.trouble(&error))?;
        let line = entry.line();
        if let Some(guess) = entry.guess().filter(|_| !has_told_of_guess) {
            has_told_of_guess = true;
            tell_warning(&file, guess.line, &guess);
        }
        // The records of a later release would all get the same note.
        if !entry.unknown_fields().is_empty() && entry.unknown_fields() != last_unknown {
            last_unknown = entry.unknown_fields().to_vec();
            let names = listed(&last_unknown);
            tell(words!(
                en: "{file}:{line}: note: unknown fields are passed over: {names}",
                fr: "{file}:{line}: note\u{a0}: les champs inconnus sont ignorés\u{a0}: {names}",
            ));
        }
        entry.migrated_tags().iter().for_each(|tag| tell_warning(&file, line, tag));
        match entry.record() {
            Ok(record) => {
                if entry.is_unreadable() {
                    fail();
                    tell(words!(
                        en: "{file}:{line}: this record is unreadable, and is copied as it stands",
                        fr: "{file}:{line}: cette partie est illisible, et recopiée telle quelle",
                    ));
                }
                output.record_text(std::mem::replace(&mut separator, "\n"))?;
                output.record_text(record.text())?;
            }
            Err(error) => {
                fail();
                tell(left_out(&file, line, error));
            }
        }
    }
    output.finish()
}

fn listed(names: &[String]) -> String {
    const MOST: usize = 10;
    let shown: Vec<_> = names.iter().take(MOST).map(|name| quoted(name)).collect();
    shown.join(", ") + if names.len() > MOST { ", ..." } else { "" }
}

fn left_out(file: &str, line: u64, error: &Error) -> String {
    let reason = error.localize(language());
    words!(
        en: "{file}:{line}: error: not converted: {reason}",
        fr: "{file}:{line}: erreur\u{a0}: conversion impossible\u{a0}: {reason}",
    )
}
