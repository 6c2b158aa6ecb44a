//! `lympold analyse`

use std::io::Write;

use super::solve;
use super::support::progress::ProgressMeter;
use super::support::{
    Abort, Chosen, Input, JobsArg, Limits, Output, PositionArgs, Status, counted, fail,
    fail_unless, inputs, language, tell, without_the_output, words,
};
use lympold::archive::{Row, Table, TableFormat, TableWriter};
use lympold::engine::{Analyser, Engine, Ranking, Ratings};
use lympold::solver::{Query, Shortage};
use lympold::{Frame, Game, Localize, Replay};

/// Mark the worst plays of a game, rank the plays of a roll, or compare players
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
  lympold analyse --all games/

The chances in Ludus Anglicorum are the engine's estimates, each with its 95% margin.
Solitaire gets the review of solve --review, which alone uses --memory.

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
    /// Give each player's mean cost a turn, over every game of the file or folder
    #[arg(long, conflicts_with_all = ["at", "roll", "worst", "record"])]
    all: bool,
    /// In ranking a roll, play games out from every play, and not only from the first five
    #[arg(long)]
    look_ahead: bool,
    /// Print the answer as one JSON object, or with --all one for each player
    #[arg(long)]
    json: bool,
    /// With --all, print CSV for a spreadsheet
    #[arg(long, requires = "all", conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    jobs: JobsArg,
}

pub(super) fn run(args: &Args) -> Status {
    args.jobs.start_threads()?;
    if args.all {
        return rate(args);
    }
    let chosen = args.position.record.choose()?;
    let replay = chosen.replay()?;
    replay.ensure_game()?;
    if replay.last().state().game() == Game::Solitaire {
        review(args, &chosen, &replay)
    } else if args.position.at.is_some() || args.roll.is_some() {
        rank(args, &replay, args.position.frame(&replay)?)
    } else {
        analyse(args, &chosen, &replay)
    }
}

fn analyse(args: &Args, chosen: &Chosen, replay: &Replay) -> Status {
    let analyser =
        Analyser::new(Engine::new()).worst(args.worst.unwrap_or(Analyser::DEFAULT_WORST));
    let (turns, clock) = (replay.last().number(), args.limits.clock());
    let progress = ProgressMeter::counting(turns as u64, words!(en: "turns", fr: "coups"));
    let analysis = analyser.analyse_with(replay, move |done, _| {
        progress.reach(done as u64);
        clock()
    })?;
    if analysis.turns().len() < turns {
        tell(out_of_time(args));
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

fn rank(args: &Args, replay: &Replay, frame: &Frame) -> Status {
    let game = frame.state();
    let roll = args.roll.as_deref().map(|dice| game.read_roll(dice)).transpose()?;
    let next = replay.frames().get(frame.number() + 1);
    let ranking = match args.json || args.look_ahead {
        true => {
            next.into_iter().fold(Ranking::new(Engine::new(), &game, roll)?, Ranking::with_played)
        }
        false => Ranking::leading(Engine::new(), &game, roll, next)?,
    };
    warn(ranking.caveat(language()));
    let mut output = Output::new();
    match args.json {
        true => output.json_line(&ranking.json(frame.number(), language()))?,
        false => writeln!(output, "{}", ranking.localize(language()))?,
    }
    output.finish()
}

/// A game that is not legal counts up to its fault.
fn rate(args: &Args) -> Status {
    let (defaults, paths) =
        (args.position.record.tags.defaults()?, args.position.record.file.as_slice());
    let (mut ratings, mut passed_over) = (Ratings::new(Engine::new()), 0);
    let (progress, mut caveat) = (ProgressMeter::spinner(words!(en: "games", fr: "parties")), None);
    let mut add_file = |input: Input| {
        for (number, record) in (1..).zip(input.records(defaults.clone())?) {
            let record = record.map_err(|error| input.trouble(&error))?;
            let chosen = Chosen { file: input.name(), number, record };
            let Ok(replay) = progress.suspend(|| chosen.replay()) else { continue };
            let Some(reading) =
                replay.last().state().reading().filter(|_| !replay.last().is_sketch())
            else {
                passed_over += 1;
                continue;
            };
            caveat = caveat.take().or_else(|| Engine::new().caveat(reading, language()));
            if !ratings.add(&replay, args.limits.clock())? {
                progress.suspend(|| tell(words!(en: "{}, record {number}: {}", fr: "{}, partie {number}\u{a0}: {}", chosen.file, out_of_time(args))));
            }
            progress.advance(1);
        }
        Ok(())
    };
    for input in without_the_output(inputs(paths)) {
        input.and_then(&mut add_file).unwrap_or_else(Abort::report);
    }
    drop(progress);
    warn(caveat);
    if passed_over > 0 {
        tell(words!(
            en: "note: only games of Ludus Anglicorum count, which leaves out {}",
            fr: "note\u{a0}: seules les parties de jeu anglais comptent, ce qui écarte {}",
            counted(passed_over as u64, "record", "partie"),
        ));
    }
    let format = match args {
        Args { json: true, .. } => TableFormat::Json,
        Args { csv: true, .. } => TableFormat::Csv,
        _ => TableFormat::Aligned,
    };
    let mut table = TableWriter::new(Output::new(), Table::Ratings, format, language())?;
    ratings.ranked().iter().try_for_each(|player| table.write(&Row::of_rating(player)))?;
    table.finish()?.finish()
}

/// Fails the run, and says why.
fn out_of_time(args: &Args) -> String {
    fail();
    let limit = args.limits.reached(Shortage::Cancelled);
    words!(
        en: "The time ran out before the last turn. {limit}",
        fr: "Le temps a manqué avant le dernier coup. {limit}",
    )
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
    let analysis = query.ask(&args.limits.budget())?;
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
