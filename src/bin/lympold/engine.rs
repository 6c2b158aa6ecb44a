//! `lympold engine`

use std::io::{self, BufRead, Read, Write};

use super::support::language::asked;
use super::support::{Abort, Output, Status};
use lympold::fuzz::harness::{AnswerJson, LONGEST_LINE};

/// Answer the questions of `fuzz --engine`, as an engine under test should
///
/// Each line of standard input is a question in JSON, with "version": 1, "game", "tags" and
/// "position", and in Ludus Anglicorum "side" and "roll". Its answer is one line with the
/// "positions" that one turn or jump can lead to, and the "outcomes" there, which other engines may
/// leave out. A side that must pass answers with the position unchanged. A turn that has won may
/// stop with dice left or play on, and both count.
///
/// A question with "best": true also gets "best": the position after the play that lympold's engine
/// chooses, or in solitaire after a jump that keeps the goal within reach.
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  echo '{\"version\":1,\"game\":\"solitaire\",\"tags\":{},\"position\":\"c4 d4\"}' | lympold engine")]
pub(super) struct Args {}

pub(super) fn run(_: &Args) -> Status {
    let (mut input, mut output) = (io::stdin().lock(), Output::new());
    let mut line = Vec::new();
    for number in 1_u64.. {
        line.clear();
        let bytes = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line);
        match bytes
            .map_err(|error| Abort::trouble(format_args!("cannot read a question: {error}")))?
            as u64
        {
            0 => break,
            LONGEST_LINE => {
                return Err(Abort::trouble(format_args!(
                    "line {number} is too long to be a question"
                )));
            }
            _ if line.trim_ascii().is_empty() => continue,
            _ => {}
        }
        // A bad question gets its line too, so that the one who asks stays in step.
        let answer = match AnswerJson::to(&line, asked().unwrap_or_default()) {
            Ok(answer) => answer,
            Err(reason) => {
                Abort::trouble(format_args!("line {number} is no question: {reason}")).report();
                AnswerJson::error(&reason)
            }
        };
        output.json_line(&answer)?;
        output.flush()?;
    }
    output.finish()
}
