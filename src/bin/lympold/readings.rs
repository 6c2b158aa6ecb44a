//! `lympold readings`

use std::io::Write;

use super::support::{Abort, Output, RecordArgs, Status, fail_unless, language};
use lympold::readings::{FirstError, Readings};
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

pub(super) fn run(args: &Args) -> Status {
    args.record.tags.refuse_unknown()?;
    let chosen = args.record.choose()?;
    let report = chosen.record.check();
    let is_unreadable = report.verdict() == Verdict::Unreadable;
    chosen.subject(&report).tell(|found| is_unreadable || found.severity() != Severity::Error);
    let readings = Readings::of(&chosen.record).map_err(|error| match is_unreadable {
        true => Abort::Explained,
        false => error.into(),
    })?;
    let stands = |error: FirstError| error.verdict == Verdict::Irregular;
    fail_unless(readings.each().any(|(_, error)| error.is_none_or(stands)));
    let mut output = Output::new();
    if args.json {
        output.json_line(&readings.json(language()))?;
    } else {
        writeln!(output, "{}", readings.localize(language()))?;
    }
    output.finish()
}
