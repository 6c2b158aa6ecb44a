//! `lympold solve`

mod answer;
mod json;
mod limits;
mod proof;
mod words;

use std::io::Write;

use super::support::{Failure, JobsArg, Output, PositionArgs, Status, fail_unless};
use crate::Record;
use crate::analysis::solver::Solution;
use crate::notation::Word;
use crate::replay::{Frame, Replay};
use crate::resolve::{Setup, SolitaireSetup, TagName};
use crate::rules::solitaire::Position;
use crate::rules::{self, Outcome};
use answer::Answer;
use json::AnswerJson;
use limits::Limits;
use words::Words;

/// Finish a game of solitaire, or prove that it cannot be done
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  lympold example triolet | lympold solve - --at 4
  lympold generate --game solitaire --seed 1 | lympold solve - --review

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
    /// Print the answer as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    jobs: JobsArg,
}

/// A record of solitaire, up to the turn that is asked about.
struct Game<'a> {
    replay: &'a Replay,
    setup: SolitaireSetup,
    /// The start, then the position after each turn.
    positions: Vec<Position>,
    /// The last of them.
    position: Position,
}

impl<'a> Game<'a> {
    fn up_to(frame: &Frame, replay: &'a Replay) -> Option<Self> {
        let pegs = |frame: &Frame| match frame.position() {
            rules::Position::Solitaire(position) => Some(position),
            rules::Position::Anglicorum(_) => None,
        };
        let Setup::Solitaire(setup) = frame.setup else { return None };
        let positions = replay.frames().iter().take(frame.number() + 1).filter_map(pegs).collect();
        Some(Self { replay, setup, positions, position: pegs(frame)? })
    }

    const fn turns(&self) -> usize {
        self.positions.len() - 1
    }

    /// The record with `solution` played from here. It is not to be had if the part that is kept
    /// has a fault, in a variation or a checkpoint, which has been told already.
    fn finished_by(&self, solution: &Solution) -> Result<String, Failure> {
        let mut draft = self.replay.draft.clone();
        draft.tree.line.turns.truncate(self.turns());
        draft.push_jumps(solution.jumps());
        draft.tree.set_tag(TagName::Result.word(), Outcome::Solved);
        let text = draft.pinned_text();
        if Record::written(&text).check().is_legal() { Ok(text) } else { Err(Failure::Explained) }
    }
}

pub(super) fn run(args: &Args) -> Status {
    let replay = args.position.record.choose()?.replay()?;
    if !matches!(replay.draft.setup, Setup::Solitaire(_)) {
        return Err(Failure::trouble("only solitaire can be solved, and this is Ludus Anglicorum"));
    }
    let game = Game::up_to(args.position.frame(&replay)?, &replay).ok_or(Failure::Explained)?;
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.jobs.threads()).build();
    let answer = threads
        .map_err(|error| Failure::trouble(format_args!("cannot start the threads: {error}")))?
        .install(|| Answer::find(&game, args, &args.limits.budget()));

    let record = answer.solution(&game).map(|solution| game.finished_by(solution)).transpose()?;
    let words = Words { game: &game, answer: &answer, limits: &args.limits };
    let is_solved = record.is_some() && answer.shortage.is_none();
    fail_unless(is_solved);
    let mut output = Output::new();
    match record {
        _ if args.json => output.json_line(&AnswerJson::new(&words, record))?,
        Some(record) if is_solved => output.record_text(&(record + &words.closing_comments()))?,
        _ => write!(output, "{}", words.explanation())?,
    }
    output.finish()
}
