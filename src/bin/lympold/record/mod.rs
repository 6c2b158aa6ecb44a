//! `lympold record`

mod args;
mod complete;
mod hint;
mod opponent;
mod prompt;
mod request;
mod scoresheet;
mod session;

pub(super) use args::Args;

use super::support::{Abort, Status, words};
use lympold::markdown::Article;
use opponent::Opponent;
use prompt::Prompt;
use scoresheet::Scoresheet;
use session::Session;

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
    let mut session = Session::begin(scoresheet, editor, args.seed, opponent)?;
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
