//! `lympold solve`

mod json;
mod solitaire;
mod within;

use super::support::{JobsArg, Limits, PositionArgs, Status, fail_unless, language};
use lympold::solver::Query;
use within::WinArgs;

pub(super) use solitaire::{Format, ask, print};

/// Finish a game of solitaire, or find the exact chance of a win in Ludus Anglicorum
#[derive(clap::Args)]
#[command(mut_arg("time", |time| {
    time.default_value_ifs([("count", "true", "60"), ("shortest", "true", "5")]).help(
        "Give up after this long: seconds, or with a unit, such as 500ms or 5m. \
        For --shortest without --count, the default is 5",
    )
}))]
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
    let analysis = ask(query.shortest(args.shortest), &args.limits, &args.jobs)?;
    fail_unless(solitaire::is_solved(&analysis));
    let (format, record) = match args.json {
        true => (Format::Json { shortest: args.shortest }, analysis.finished_record()),
        false => (Format::Text, analysis.commented_record(language())),
    };
    print(&analysis, record, &replay, &args.limits, format)
}
