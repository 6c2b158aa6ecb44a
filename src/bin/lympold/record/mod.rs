//! `lympold record`

mod coach;
mod opponent;
mod prompt;
mod request;
mod scoresheet;
mod session;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::support::{Abort, Status, TagArgs, word, words};
use lympold::Game;
use lympold::anglicorum::Side;
use lympold::engine::Level;
use lympold::markdown::Article;
use opponent::Opponent;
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
  lympold record practice.lym --opponent white --level beginner --tutor
  lympold record puzzle.lym --game solitaire --tag Problem=croix
  lympold record puzzle.lym --game solitaire --tag Board=english --tag Goal=d4")]
pub(crate) struct Args {
    /// The file to write; it may exist
    file: PathBuf,
    /// The game; needed for a new file
    #[arg(long, value_parser = word::<Game>())]
    game: Option<Game>,
    /// Have the program throw the dice; the same seed gives the same throws
    #[arg(long)]
    seed: Option<u64>,
    /// Have the engine play this side of Ludus Anglicorum, and the program throw the dice
    #[arg(long, value_name = "SIDE", value_parser = word::<Side>())]
    opponent: Option<Side>,
    /// How well the engine plays [default: expert]
    #[arg(long, requires = "opponent", value_parser = word::<Level>())]
    level: Option<Level>,
    /// Warn before a mistake stands, in Ludus Anglicorum
    #[arg(long)]
    tutor: bool,
    /// Carry on with this record of the file, from 1
    #[arg(long, value_name = "N")]
    record: Option<NonZeroUsize>,
    /// Add a record even if the last one is unfinished
    #[arg(long, conflicts_with = "record")]
    new: bool,
    #[command(flatten)]
    tags: TagArgs,
}

impl Args {
    /// The game that is asked for, if only by asking for an opponent.
    fn game(&self) -> Option<Game> {
        self.game.or(self.opponent.map(|_| Game::Anglicorum))
    }
}

pub(super) fn run(args: &Args) -> Status {
    if args.file.as_os_str() == "-" {
        return Err(Abort::Trouble(words!(
            en: "`record` needs a file to save to; turns may come from standard input",
            fr: "il faut à `record` un fichier où enregistrer\u{a0}; les coups peuvent venir de l'entrée standard",
        )));
    }
    if Article::is_named(&args.file) {
        return Err(Abort::Trouble(words!(
            en: "`record` does not write in Markdown: save the game in a .lym file, and copy it into a `lym` block",
            fr: "`record` n'écrit pas dans du Markdown\u{a0}: enregistrez la partie dans un fichier .lym, puis copiez-la dans un bloc `lym`",
        )));
    }
    let opponent = Opponent::asked_for(args)?;
    let (scoresheet, editor) = Scoresheet::open(args)?;
    let mut session = Session::begin(scoresheet, editor, args, opponent)?;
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
