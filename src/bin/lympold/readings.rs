//! `lympold readings`

use std::collections::BTreeMap;
use std::io::Write;

use super::support::{Abort, Output, RecordArgs, Status, fail_unless, language};
use lympold::readings::{FirstError, ReadingSet, Readings};
use lympold::{Localize, Severity, Verdict};

/// Say under which readings of Ludus Anglicorum a record is legal
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lympold example lurching | lympold readings -")]
pub(super) struct Args {
    #[command(flatten)]
    record: RecordArgs,
    /// Print the answer, and the result under each reading, as one JSON object
    #[arg(long)]
    json: bool,
}

type Tags = BTreeMap<&'static str, &'static str>;

#[derive(serde::Serialize)]
struct AnswerJson {
    summary: String,
    legal: Vec<Tags>,
    readings: Vec<ReadingJson>,
}

#[derive(serde::Serialize)]
struct ReadingJson {
    tags: Tags,
    verdict: Verdict,
    turn: Option<usize>,
    code: Option<&'static str>,
}

pub(super) fn run(args: &Args) -> Status {
    let chosen = args.record.choose()?;
    let report = chosen.record.check();
    let is_unreadable = report.verdict() == Verdict::Unreadable;
    chosen.subject(&report).tell(|found| is_unreadable || found.severity() != Severity::Error);
    let readings = Readings::of(&chosen.record).map_err(|error| match is_unreadable {
        true => Abort::Explained,
        false => error.into(),
    })?;
    let (legal, summary) = (readings.legal(), readings.localize(language()));
    let stands = |error: FirstError| error.verdict() == Verdict::Irregular;
    fail_unless(readings.each().any(|(_, error)| error.is_none_or(stands)));
    let mut output = Output::new();
    if args.json {
        let tags = |set: ReadingSet| set.tags().collect();
        let each = readings.each().map(|(reading, error)| ReadingJson {
            tags: tags(reading),
            verdict: error.map_or(Verdict::Legal, FirstError::verdict),
            turn: error.and_then(FirstError::turn),
            code: error.map(|error| error.code().name()),
        });
        let legal = legal.into_iter().map(tags).collect();
        output.json_line(&AnswerJson { summary, legal, readings: each.collect() })?;
    } else {
        writeln!(output, "{summary}")?;
    }
    output.finish()
}
