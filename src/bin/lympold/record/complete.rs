//! What Tab offers: the commands, and the legal plays that begin with what has been typed.

use rustyline::{Context, Helper, highlight, hint, validate};

use super::request::PromptCommand;
use lympold::Editor;
use lympold::anglicorum::Roll;

pub(super) struct Completer {
    pub(super) editor: Editor,
    /// The dice, if they are known before the line is typed.
    pub(super) roll: Option<Roll>,
}

impl Completer {
    /// Where the part to replace starts, and what may replace it.
    fn candidates(&self, typed: &str) -> (usize, Vec<String>) {
        let plays = self.editor.complete(typed, self.roll);
        let mut candidates = plays.candidates().to_vec();
        if plays.start() == 0 && (!typed.is_empty() || candidates.is_empty()) {
            candidates.extend(
                PromptCommand::names().filter(|name| name.starts_with(typed)).map(str::to_owned),
            );
        }
        (plays.start(), candidates)
    }
}

impl rustyline::completion::Completer for Completer {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.candidates(&line[..cursor]))
    }
}

impl hint::Hinter for Completer {
    type Hint = String;
}

impl highlight::Highlighter for Completer {}
impl validate::Validator for Completer {}
impl Helper for Completer {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_completes_jumps_and_commands() {
        let editor = Editor::new("[Problem \"croix\"]".parse().unwrap());
        assert_eq!(
            Completer { editor, roll: None }.candidates("d").1,
            ["d5-d7", "d3-d1", "diagram", "draw"]
        );
    }
}
