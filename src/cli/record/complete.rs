//! What Tab offers: the commands, and the legal plays that begin with what has been typed.

use rustyline::{Context, Helper, highlight, hint, validate};

use super::request::Command;
use crate::notation::{Word, parse};
use crate::replay::Frame;
use crate::rules::anglicorum::Roll;

pub(super) struct Completer {
    pub(super) frame: Frame,
    /// The dice, if they are known before the line is typed.
    pub(super) roll: Option<Roll>,
}

impl Completer {
    /// Where the part to replace starts, and what may replace it.
    fn candidates(&self, typed: &str) -> (usize, Vec<String>) {
        let (roll, steps) = match typed.split_once(':') {
            Some((head, steps)) => {
                let dice = head.rsplit(' ').next().and_then(parse::whole_roll);
                (
                    dice.and_then(|dice| self.frame.state().read_roll(&dice.to_string()).ok()),
                    steps.trim_start(),
                )
            }
            None => (self.roll, typed.trim_start()),
        };
        let mut candidates: Vec<_> = self
            .frame
            .state()
            .plays_beginning(roll, steps)
            .into_iter()
            .flatten()
            .map(|play| play.to_string())
            .collect();
        if steps == typed && (!typed.is_empty() || candidates.is_empty()) {
            candidates.extend(
                Command::all()
                    .map(Word::word)
                    .filter(|word| word.starts_with(typed))
                    .map(str::to_owned),
            );
        }
        (typed.len() - steps.len(), candidates)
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
    use crate::Record;

    fn offered(record: &str, typed: &str) -> (usize, Vec<String>) {
        let frame = record.parse::<Record>().unwrap().replay().unwrap().last().clone();
        Completer { frame, roll: None }.candidates(typed)
    }

    #[test]
    fn it_completes_a_play_in_the_order_in_which_it_was_begun() {
        let (start, plays) = offered("[Game \"anglicorum\"]", "665: 1/6 ");
        assert_eq!(start, "665: ".len());
        assert_eq!(plays, ["1/6 1/7 6/12", "1/6 1/7/13"]);
    }

    #[test]
    fn it_completes_jumps_and_commands() {
        assert_eq!(offered("[Problem \"croix\"]", "d").1, ["d5-d7", "d3-d1", "diagram"]);
    }
}
