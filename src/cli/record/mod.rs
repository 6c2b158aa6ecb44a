//! `lympold record`

mod complete;
mod hint;
mod prompt;
mod request;
mod scoresheet;
mod session;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::support::{Failure, Status, TagArgs, word, words};
use crate::Game;
use prompt::Prompt;
use scoresheet::Scoresheet;
use session::Session;

/// Record a game turn by turn, at a prompt
#[derive(clap::Args)]
#[command(after_help = "\
It carries on with the file's last record if that game is unfinished, and otherwise adds a record.
The file is saved after every turn. Type `help` at the prompt.

Examples:
  lympold record club.lym --game anglicorum --tag Title='Club night'
  lympold record puzzle.lym --game solitaire --tag Problem=croix
  lympold record puzzle.lym --game solitaire --tag Board=english --tag Goal=d4")]
pub(super) struct Args {
    /// The file to write; it may exist
    file: PathBuf,
    /// The game; needed for a new file
    #[arg(long, value_parser = word::<Game>())]
    game: Option<Game>,
    /// Have the program throw the dice; the same seed gives the same throws
    #[arg(long)]
    seed: Option<u64>,
    /// Carry on with this record of the file, from 1
    #[arg(long, value_name = "N")]
    record: Option<NonZeroUsize>,
    /// Add a record even if the last one is unfinished
    #[arg(long, conflicts_with = "record")]
    new: bool,
    #[command(flatten)]
    tags: TagArgs,
}

pub(super) fn run(args: &Args) -> Status {
    if args.file.as_os_str() == "-" {
        return Err(Failure::Trouble(words!(
            en: "`record` needs a file to save to; turns may come from standard input",
            fr: "il faut à `record` un fichier où enregistrer\u{a0}; les coups peuvent venir de l'entrée standard",
        )));
    }
    let (scoresheet, editor) = Scoresheet::open(args)?;
    let mut session = Session::begin(scoresheet, editor, args.seed)?;
    let mut prompt = Prompt::new()?;
    'recording: while let Some(typed) = prompt.ask(&session.prompt()?, session.completer())? {
        for line in typed.split(['\n', '\r']) {
            if session.obey(line)?.is_break() {
                break 'recording;
            }
        }
    }
    session.end()
}
