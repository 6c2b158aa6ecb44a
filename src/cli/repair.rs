//! `lympold repair`

use super::support::{Failure, Output, RecordArgs, Status, fail_unless, tell};
use crate::Record;
use crate::analysis::repair::{Change, Repair, repair};
use crate::diagnostic::{Verdict, plural};

const MOST_TOLD: usize = 100;

/// Fill a record's gaps and correct its slips of the pen, by the fewest changes
#[derive(clap::Args)]
#[command(
    after_help = "The file itself is never changed.\n\nExample:\n  lympold repair scoresheet.lym > mended.lym"
)]
pub(super) struct Args {
    #[command(flatten)]
    record: RecordArgs,
    /// Print the record, the changes and the other repairs as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct RepairJson<'a> {
    verdict: Verdict,
    record: &'a str,
    position: Option<String>,
    changes: &'a [Change],
    alternatives: &'a [Vec<Change>],
    more_alternatives: bool,
    gave_up: bool,
}

pub(super) fn run(args: &Args) -> Status {
    let chosen = args.record.choose()?;
    let (report, draft) = chosen.open();
    let (repair, text) = match draft {
        Some(mut draft) => (repair(&mut draft, &report), draft.pinned_text()),
        None if args.json => (Repair::default(), chosen.record.text().to_owned()),
        None => return Err(Failure::Explained),
    };
    let is_unreadable = report.verdict() == Verdict::Unreadable;
    let after = if is_unreadable { report.clone() } else { Record::written(&text).check() };
    fail_unless(after.is_legal());
    let mut output = Output::new();
    if args.json {
        output.json_line(&RepairJson {
            verdict: after.verdict(),
            record: &text,
            position: after.position().map(|position| position.to_string()),
            changes: &repair.changes,
            alternatives: &repair.alternatives,
            more_alternatives: repair.has_more_alternatives,
            gave_up: repair.was_cut_short,
        })?;
        return output.finish();
    }
    output.record_text(&text)?;
    output.finish()?;
    if repair.changes.is_empty() {
        chosen.subject(&report).tell(|diagnostic| diagnostic.is_error());
    }
    tell_of(&repair, after.is_legal());
    Ok(())
}

fn tell_of(repair: &Repair, is_legal: bool) {
    let count = plural(repair.changes.len(), "change");
    match (is_legal, repair.changes.is_empty(), repair.was_cut_short) {
        (true, true, _) => tell("the record is legal as it stands"),
        (true, false, _) => tell(format_args!("repaired with {count}:")),
        (false, _, true) => {
            tell("gave up: the search reached its limit without making the record legal")
        }
        (false, _, false) => tell(
            "found no repair that makes the record legal, with its start, checkpoints and result",
        ),
    }
    repair.changes.iter().take(MOST_TOLD).for_each(|change| tell(format_args!("  {change}")));
    if repair.changes.len() > MOST_TOLD {
        tell("  and the others that the comments note");
    }
    if !repair.alternatives.is_empty() {
        tell("several repairs fit; the one above is the likeliest, and these fit too:");
        for changes in &repair.alternatives {
            let own = changes.iter().filter(|change| !repair.changes.contains(change));
            tell(format_args!("  {}", own.map(Change::to_string).collect::<Vec<_>>().join("; ")));
        }
    }
    if repair.has_more_alternatives {
        tell("  and more");
    }
    if is_legal && repair.was_cut_short {
        tell(
            "note: the search gave up on some possibilities, so a shorter or another repair may exist",
        );
    }
}
