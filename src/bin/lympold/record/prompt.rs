//! Talks with the player: with editing on a terminal, and plainly from a pipe.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor};

use super::request::Completer;
use crate::support::{Abort, words};
use lympold::text::printable;
use lympold::{Record, SavedText};

pub(super) enum Prompt {
    Terminal(Box<Editor<Completer, DefaultHistory>>),
    Pipe,
}

impl Prompt {
    pub(super) fn new() -> Result<Self, Abort> {
        if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
            return Ok(Self::Pipe);
        }
        let config =
            Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
        Editor::with_config(config)
            .map(|editor| Self::Terminal(Box::new(editor)))
            .map_err(unreadable)
    }

    /// The next line, or several if they were pasted, or `None` when the player has finished.
    pub(super) fn ask(
        &mut self,
        prompt: &str,
        completer: Completer,
    ) -> Result<Option<String>, Abort> {
        match self {
            Self::Terminal(editor) => {
                editor.set_helper(Some(completer));
                match editor.readline(prompt) {
                    Ok(line) => Ok(Some(line)),
                    Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                    Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                        say(&words!(
                            en: "that line was not UTF-8, and is dropped with any that were pasted after it: set the terminal to UTF-8, or leave out accents\n",
                            fr: "cette ligne, qui n'était pas en UTF-8, est ignorée avec celles qui étaient collées à sa suite\u{a0}: réglez le terminal en UTF-8, ou omettez les accents\n",
                        ))?;
                        Ok(Some(String::new()))
                    }
                    Err(error) => Err(unreadable(error)),
                }
            }
            Self::Pipe => {
                say(prompt)?;
                let line = read_line().map_err(unreadable)?;
                // The echo makes the output read as it would on a terminal.
                say(&format!("{}\n", printable(line.as_deref().unwrap_or_default())))?;
                Ok(line)
            }
        }
    }
}

/// Prints at once. The file is what matters, so recording goes on even if nobody listens.
pub(super) fn say(text: &str) -> Result<(), Abort> {
    let mut output = io::stdout();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn read_line() -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    match io::stdin().lock().take(Record::MOST_BYTES as u64).read_until(b'\n', &mut bytes)? {
        0 => Ok(None),
        Record::MOST_BYTES => Err(io::Error::other(
            words!(en: "a line is longer than a record may be", fr: "une ligne dépasse la taille permise à une partie"),
        )),
        _ => {
            let line = SavedText::decode(&bytes);
            line.ensure_decoded().map_err(io::Error::other)?;
            Ok(Some(line.text().trim_end().to_owned()))
        }
    }
}

fn unreadable(error: impl std::fmt::Display) -> Abort {
    Abort::Trouble(
        words!(en: "cannot read the next turn: {error}", fr: "impossible de lire le coup suivant\u{a0}: {error}"),
    )
}
