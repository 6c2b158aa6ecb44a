//! `lympold solve`

use std::io::Write;

use super::support::{
    Abort, Chosen, JobsArg, Limits, Output, PositionArgs, Status, fail_unless, language, tell,
    word, words,
};
use lympold::anglicorum::Side;
use lympold::solver::{Analysis, Finishes, Query, WinBy, WinQuery};
use lympold::{Error, Game, GameState, Localize, Record};

/// Finish a game of solitaire, or find the exact chance of a win in Ludus Anglicorum
#[derive(clap::Args)]
#[command(mut_arg("time", |time| {
    let defaults = [("count", "true", "60"), ("finishes", "true", "60"), ("shortest", "true", "5")];
    time.default_value_ifs(defaults).help(
        "Give up after this long: seconds, or with a unit, such as 500ms or 5m. \
        For --shortest without --count or --finishes, the default is 5",
    )
}))]
#[command(after_help = "\
Example:
  lympold example triolet | lympold solve - --at 4
  lympold example octogone | lympold solve - --at 0 --shortest
  lympold example ordinary | lympold solve - --at 0 --finishes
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
    /// List the holes on which the last peg can stand, with --shortest each with its fewest moves
    #[arg(long, conflicts_with_all = ["count", "review"])]
    finishes: bool,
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
    let chosen = args.position.record.choose()?;
    let replay = chosen.replay()?;
    let frame = args.position.frame(&replay)?;
    if args.win.applies_to(&frame.state()) {
        return args.win.run(frame.state(), &args.limits, args.json);
    }
    let turn = frame.number();
    let query = Query::new(&replay).at(turn).count(args.count).review(args.review);
    args.jobs.start_threads()?;
    let query = query.shortest(args.shortest);
    if args.finishes {
        let finishes = query.finishes(&args.limits.budget())?;
        return print_finishes(&finishes, &args.limits, args.json);
    }
    let analysis = query.ask(&args.limits.budget())?;
    fail_unless(is_solved(&analysis));
    let record = match args.json {
        true => analysis.finished_record(),
        false => analysis.commented_record(chosen.comment_language()),
    };
    print(&analysis, record, &chosen, &args.limits, args.json)
}

fn is_solved(analysis: &Analysis) -> bool {
    analysis.solution().is_some() && analysis.shortage().is_none()
}

pub(super) fn print(
    analysis: &Analysis,
    record: Result<Option<Record>, Error>,
    chosen: &Chosen,
    limits: &Limits,
    is_json: bool,
) -> Status {
    // A fault in the part that is kept has been told already.
    let record = record.map_err(|error| match chosen.record.check().is_legal() {
        true => Abort::from(error),
        false => Abort::Explained,
    })?;
    let shortage = analysis.shortage().or_else(|| analysis.shortest()?.shortage());
    let limit = shortage.map(|shortage| limits.reached(shortage));
    let mut output = Output::new();
    match record {
        record if is_json => {
            record.iter().for_each(|record| chosen.tell_if_converted(record));
            output.json_line(&analysis.json(reason(analysis, limit), record.as_ref()))?;
        }
        Some(record) if is_solved(analysis) => {
            chosen.print_revised(&record, &mut output)?;
            output.flush()?;
            limit.or_else(|| offer_to_start_over(analysis)).into_iter().for_each(tell);
        }
        _ => {
            write!(output, "{}", analysis.explain(language()))?;
            if let Some(advice) = limit.or_else(|| offer_of_review(analysis)) {
                writeln!(output, "\n{advice}")?;
            }
        }
    }
    output.finish()
}

fn print_finishes(finishes: &Finishes, limits: &Limits, is_json: bool) -> Status {
    fail_unless(finishes.shortage().is_none() && !finishes.found().is_empty());
    let unproved = || finishes.found().iter().find_map(|finish| finish.shortest?.shortage());
    let limit = finishes.shortage().or_else(unproved).map(|shortage| limits.reached(shortage));
    let mut output = Output::new();
    if is_json {
        output.json_line(&finishes.json(reason(finishes, limit)))?;
    } else {
        write!(output, "{}", finishes.explain(language()))?;
        if let Some(limit) = limit {
            writeln!(output, "\n{limit}")?;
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

/// A finished game leaves `--shortest` nothing to choose, which is hardly what was meant.
fn offer_to_start_over(analysis: &Analysis) -> Option<String> {
    let was_finished = analysis.turn() > 0 && analysis.solution()?.moves().is_empty();
    (was_finished && analysis.shortest().is_some()).then(|| {
        words!(
            en: "The game was already finished. --at 0 seeks the fewest moves from its start.",
            fr: "La partie était déjà finie. --at 0 cherche la plus courte depuis le début.",
        )
    })
}

#[derive(clap::Args)]
#[group(id = "win", multiple = true, conflicts_with_all = ["count", "review", "shortest", "finishes"])]
#[command(next_help_heading = "Ludus Anglicorum")]
struct WinArgs {
    /// Give the exact chance that this side wins, against best play
    #[arg(long = "for", value_name = "SIDE", value_parser = word::<Side>(), requires = "within")]
    side: Option<Side>,
    /// Within this many turns, each side's counting as one
    #[arg(long, value_name = "N", requires = "side")]
    within: Option<usize>,
    /// Which wins count: figure is lympolding and lurching [default: any]
    #[arg(long, value_name = "WIN", value_parser = word::<WinBy>(), requires = "side")]
    by: Option<WinBy>,
    /// Ask only whether the win is certain, which is far cheaper
    #[arg(long, requires = "side")]
    forced: bool,
    /// List the best play of each roll too
    #[arg(long, requires = "side")]
    plays: bool,
}

impl WinArgs {
    /// Whether the question is for [`run`](Self::run), and not for the solver of solitaire.
    fn applies_to(&self, game: &GameState) -> bool {
        self.side.is_some() || game.game() == Game::Anglicorum
    }

    fn run(&self, game: GameState, limits: &Limits, is_json: bool) -> Status {
        let (Some(side), Some(within)) = (self.side, self.within) else {
            return Err(Abort::Trouble(words!(
                en: "only solitaire can be solved to its end; for Ludus Anglicorum, ask as in --for red --within 3",
                fr: "seul le solitaire se résout jusqu'au bout\u{a0}; pour le jeu anglais, demandez par exemple --for red --within 3",
            )));
        };
        let query = WinQuery::new(game, side, within).by(self.by.unwrap_or_default());
        let answer = query.forced(self.forced).ask(&limits.budget())?;
        fail_unless(answer.shortage().is_none());
        let limit = answer.shortage().map(|shortage| limits.reached(shortage));
        let mut output = Output::new();
        if is_json {
            output.json_line(&answer.json(reason(&answer, limit)))?;
        } else {
            write!(output, "{}", answer.explain(language()))?;
            let table =
                Some(answer.table(language())).filter(|rows| self.plays && !rows.is_empty());
            if let Some(more) = limit.or(table) {
                writeln!(output, "\n{}", more.trim_end())?;
            }
        }
        output.finish()
    }
}

/// The words of an answer, and then of the limit that it reached, if any.
fn reason(answer: &impl Localize, limit: Option<String>) -> String {
    let sentences: Vec<_> = [answer.localize(language())].into_iter().chain(limit).collect();
    sentences.join(" ")
}
