//! `lympold analyse`

use std::io::Write;

use super::solve;
use super::support::progress::ProgressMeter;
use super::support::{
    Abort, Chosen, JobsArg, Limits, Output, PositionArgs, Status, fail, fail_unless, language,
    tell, words,
};
use lympold::engine::{Analyser, Engine, Ranking};
use lympold::solver::{Query, Shortage};
use lympold::{Frame, Game, Localize, Replay};

/// Mark the worst plays of a game, or rank the plays of a roll
#[derive(clap::Args)]
#[command(alias = "analyze")]
#[command(mut_arg("at", |at| at.help(
    "Rank the plays after turn N, where 0 is the start; in solitaire, review up to there"
)))]
#[command(mut_arg("time", |time| time.help(
    "Stop going through a game after this long: seconds, or with a unit, such as 500ms or 5m"
)))]
#[command(after_help = "\
Example:
  lympold example lurching | lympold analyse -
  lympold example lurching | lympold analyse - --at 0 --roll 665

The chances in Ludus Anglicorum are the engine's estimates.
Solitaire gets the review of solve --review, which alone uses --memory and --jobs.

Exit status: 0 analysed; 1 not legal, or a limit ran out; 2 wrong usage or an I/O error.")]
pub(super) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Rank the plays of these dice, such as 665 [default with --at: the best play of each roll]
    #[arg(long)]
    roll: Option<String>,
    /// Mark at most this many plays of each side [default: 5]
    #[arg(long, value_name = "N", conflicts_with_all = ["at", "roll"])]
    worst: Option<usize>,
    /// Have the engine look one reply ahead, which is a little stronger and far slower
    #[arg(long)]
    look_ahead: bool,
    /// Print the answer as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    jobs: JobsArg,
}

pub(super) fn run(args: &Args) -> Status {
    let chosen = args.position.record.choose()?;
    let replay = chosen.replay()?;
    replay.ensure_game()?;
    let engine = Engine::new().with_look_ahead(args.look_ahead);
    if replay.last().state().game() == Game::Solitaire {
        review(args, &chosen, &replay)
    } else if args.position.at.is_some() || args.roll.is_some() {
        rank(args, engine, &replay, args.position.frame(&replay)?)
    } else {
        analyse(args, engine, &chosen, &replay)
    }
}

fn analyse(args: &Args, engine: Engine, chosen: &Chosen, replay: &Replay) -> Status {
    let analyser = Analyser::new(engine).worst(args.worst.unwrap_or(Analyser::DEFAULT_WORST));
    let (turns, clock) = (replay.last().number(), args.limits.clock());
    let progress = ProgressMeter::counting(turns as u64, words!(en: "turns", fr: "coups"));
    let analysis = analyser.analyse_with(replay, move |done, _| {
        progress.reach(done as u64);
        clock()
    })?;
    if analysis.turns().len() < turns {
        fail();
        let limit = args.limits.reached(Shortage::Cancelled);
        tell(words!(
            en: "The time ran out before the last turn. {limit}",
            fr: "Le temps a manqué avant le dernier coup. {limit}",
        ));
    }
    warn(analysis.caveat(language()));
    let record = analysis.record(chosen.comment_language())?;
    let mut output = Output::new();
    if args.json {
        chosen.tell_if_converted(&record);
        output.json_line(&analysis.json(&record, language()))?;
    } else {
        chosen.print_revised(&record, &mut output)?;
    }
    output.finish()
}

fn rank(args: &Args, engine: Engine, replay: &Replay, frame: &Frame) -> Status {
    let game = frame.state();
    let roll = args.roll.as_deref().map(|dice| game.read_roll(dice)).transpose()?;
    let mut ranking = Ranking::new(engine, &game, roll)?;
    if let Some(next) = replay.frames().get(frame.number() + 1) {
        ranking = ranking.with_played(next);
    }
    warn(ranking.caveat(language()));
    let mut output = Output::new();
    match args.json {
        true => output.json_line(&ranking.json(frame.number(), language()))?,
        false => writeln!(output, "{}", ranking.localize(language()))?,
    }
    output.finish()
}

fn review(args: &Args, chosen: &Chosen, replay: &Replay) -> Status {
    let given = [
        (args.roll.is_some(), "--roll"),
        (args.worst.is_some(), "--worst"),
        (args.look_ahead, "--look-ahead"),
    ];
    if let Some((_, option)) = given.into_iter().find(|(is_given, _)| *is_given) {
        return Err(Abort::Trouble(words!(
            en: "{option} is for Ludus Anglicorum, and this is solitaire",
            fr: "{option} vaut pour le jeu anglais, et ceci est un solitaire",
        )));
    }
    let query = Query::new(replay).at(args.position.frame(replay)?.number()).review(true);
    let analysis = solve::ask(query, &args.limits, &args.jobs)?;
    fail_unless(analysis.shortage().is_none());
    solve::print(
        &analysis,
        analysis.reviewed_record(chosen.comment_language()),
        chosen,
        &args.limits,
        args.json,
    )
}

fn warn(caveat: Option<String>) {
    if let Some(caveat) = caveat {
        tell(words!(en: "note: {caveat}", fr: "note\u{a0}: {caveat}"));
    }
}
