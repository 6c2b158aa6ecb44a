//! `lympold solve`

mod json;
mod limits;
mod within;

use std::io::Write;

use super::support::{Abort, JobsArg, Output, PositionArgs, Status, fail_unless, language, words};
use crate::solver::{Analysis, Query};
use json::AnalysisJson;
use limits::Limits;
use within::WinArgs;

/// Finish a game of solitaire, or find the exact chance of a win in Ludus Anglicorum
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  lympold example triolet | lympold solve - --at 4
  lympold example octogone | lympold solve - --at 0 --shortest
  lympold generate --game solitaire --seed 1 | lympold solve - --review
  lympold example lurching | lympold solve - --at 34 --for red --within 3 --by figure

Exit status: 0 solved; 1 impossible, or unknown because a limit ran out; 2 wrong usage or an I/O error.")]
pub(super) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Count the winning sequences of jumps too
    #[arg(long)]
    count: bool,
    /// Find the turn that lost the game, and a better one
    #[arg(long)]
    review: bool,
    /// Finish in the fewest moves that can be found in the time, and say if that is proved least
    #[arg(long)]
    shortest: bool,
    /// Print the answer as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    win: WinArgs,
}

pub(super) fn run(args: &Args) -> Status {
    let replay = args.position.record.choose()?.replay()?;
    let frame = args.position.frame(&replay)?;
    if args.win.applies_to(&frame.state()) {
        return args.win.run(frame.state(), &args.limits, args.json);
    }
    let turn = frame.number();
    let query = Query::new(&replay).at(turn).count(args.count).review(args.review);
    let query = query.shortest(args.shortest);
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.jobs.threads()).build();
    let threads = threads.map_err(|error| {
        Abort::trouble(words!(
            en: "cannot start the threads: {error}",
            fr: "impossible de lancer les fils d'exécution\u{a0}: {error}",
        ))
    })?;
    let analysis = threads.install(|| query.ask(&args.limits.budget()))?;
    let is_solved = analysis.solution().is_some() && analysis.shortage().is_none();
    fail_unless(is_solved);

    let record = match args.json {
        true => analysis.finished_record(),
        false => analysis.commented_record(language()),
    };
    // A fault in the part that is kept has been told already.
    let record = record.map_err(|error| match replay.report().is_legal() {
        true => Abort::from(error),
        false => Abort::Explained,
    })?;
    let shortage = analysis.shortage().or_else(|| analysis.shortest()?.shortage());
    let limit = shortage.map(|shortage| args.limits.reached(shortage));
    let mut output = Output::new();
    match record {
        _ if args.json => output.json_line(&AnalysisJson::new(
            &analysis,
            record.as_ref(),
            limit,
            args.shortest,
        ))?,
        Some(record) if is_solved => {
            output.record_text(record.text())?;
            limit.iter().try_for_each(|limit| writeln!(output, "# {limit}"))?;
        }
        _ => {
            write!(output, "{}", analysis.explain(language()))?;
            if let Some(advice) = limit.or_else(|| offer_of_review(&analysis)) {
                writeln!(output, "\n{advice}")?;
            }
        }
    }
    output.finish()
}

fn offer_of_review(analysis: &Analysis) -> Option<String> {
    (analysis.review().is_none() && analysis.turn() > 0).then(|| {
        words!(
            en: "--review finds the turn that lost the game.",
            fr: "--review trouve le coup qui a fait perdre la partie.",
        )
    })
}
