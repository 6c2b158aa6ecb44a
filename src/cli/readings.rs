//! `lympold readings`

use std::collections::BTreeMap;
use std::io::Write;

use super::support::{Failure, Output, RecordArgs, Status, fail_unless};
use crate::analysis::readings::{Condition, Readings};
use crate::diagnostic::Verdict;
use crate::rules::Game;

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
    let draft = args.record.choose()?.draft()?;
    if draft.tree.game != Game::Anglicorum {
        return Err(Failure::trouble(
            "only Ludus Anglicorum has several readings; `lympold check` judges solitaire",
        ));
    }
    let readings = Readings::of(&draft.tree);
    let legal = readings.legal();
    fail_unless(!legal.is_empty());
    let mut output = Output::new();
    if args.json {
        let tags = |condition: Condition| condition.tags().collect();
        let each = readings.each().map(|(reading, failure)| ReadingJson {
            tags: tags(reading),
            verdict: failure.map_or(Verdict::Legal, |failure| failure.code.verdict()),
            turn: failure.and_then(|failure| failure.turn),
            code: failure.map(|failure| failure.code.name()),
        });
        let legal = legal.iter().copied().map(tags).collect();
        output.json_line(&AnswerJson {
            summary: readings.to_string(),
            legal,
            readings: each.collect(),
        })?;
    } else {
        writeln!(output, "{readings}")?;
    }
    output.finish()
}
