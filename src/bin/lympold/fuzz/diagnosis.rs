//! Says why an engine gave no answer, and what would help.

use std::process::ExitStatus;
use std::time::Duration;

use super::process::LineError;
use lympold::fuzz::protocol::{BadAnswer, LONGEST_LINE};
use lympold::text::quoted;

const STRAY_PRINT: &str =
    "standard output is for answers alone; print anything else to standard error";

/// The exit statuses of a shell that cannot run a command, or cannot find it.
const NOT_RUN: &[i32] = if cfg!(windows) { &[9009] } else { &[126, 127] };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Breakdown {
    /// It exited, or reported an error.
    Crash,
    Hang,
    /// It does not start or does not keep to the protocol, whatever the question.
    Protocol,
}

pub(super) struct Diagnosis {
    pub(super) kind: Breakdown,
    pub(super) reason: String,
    pub(super) help: Option<&'static str>,
}

/// What is known of an engine.
pub(super) struct Engine<'a> {
    pub(super) command: &'a str,
    pub(super) timeout: Duration,
    pub(super) has_answered: bool,
}

impl Engine<'_> {
    pub(super) fn of_silence(&self, error: LineError) -> Diagnosis {
        use Breakdown::{Crash, Hang, Protocol};
        let late = format!("the engine gave no answer within {:?} (--timeout)", self.timeout);
        let (kind, reason, help) = match error {
            LineError::Exited(status) => return self.of_exit(status),
            LineError::ClosedOutput => {
                (Crash, "the engine closed its output without an answer".into(), None)
            }
            LineError::HeldBack(line) if line.ends_with(b"\n") => (
                Protocol,
                format!("{late}, but gave one once its input was closed"),
                Some(
                    "answer each line as it comes, and flush the output, as with Python's `print(..., flush=True)` or C's `fflush(stdout)`; if it is only slow, raise --timeout",
                ),
            ),
            LineError::HeldBack(line) => (
                Protocol,
                format!("{late}: it wrote {} with no line end", shown(&line)),
                Some("end each answer with a line end, and flush the output"),
            ),
            LineError::TimedOut if self.has_answered => (
                Hang,
                late,
                Some(
                    "it has answered other questions, so it may loop on this one; if it is only slow, raise --timeout",
                ),
            ),
            LineError::TimedOut => (
                Hang,
                late,
                Some(
                    "it must read each question from standard input, end the answer with a line end, and flush it; if it is slow to start, raise --timeout",
                ),
            ),
            LineError::Unasked(line) => (
                Protocol,
                format!(
                    "the engine wrote more than one line for each question, such as {}",
                    shown(&line)
                ),
                Some(STRAY_PRINT),
            ),
            LineError::Flood => (
                Protocol,
                format!(
                    "the engine floods its output: it wrote {} MiB without ending the line",
                    LONGEST_LINE >> 20
                ),
                None,
            ),
            LineError::Io(error) => {
                (Protocol, format!("cannot read from the engine: {error}"), None)
            }
        };
        Diagnosis { kind, reason, help }
    }

    fn of_exit(&self, status: ExitStatus) -> Diagnosis {
        if !self.has_answered && status.code().is_some_and(|code| NOT_RUN.contains(&code)) {
            return Diagnosis {
                kind: Breakdown::Protocol,
                reason: format!("the shell cannot find or run {} ({status})", quoted(self.command)),
                help: Some(
                    "--engine takes a shell command: name a script's interpreter, as in 'python3 engine.py', or give the path of an executable file, as in ./engine",
                ),
            };
        }
        Diagnosis {
            kind: Breakdown::Crash,
            reason: format!("the engine exited without an answer ({status})"),
            help: status
                .success()
                .then_some("an engine answers line after line, until its input ends"),
        }
    }
}

pub(super) fn of_answer(line: &[u8], bad: BadAnswer) -> Diagnosis {
    let nonsense = |why: &str| {
        format!(
            "the engine answered {}, but an answer is one line like {{\"positions\":[\"...\"]}}: {why}",
            shown(line)
        )
    };
    let (kind, reason, help) = match bad {
        BadAnswer::Reported(error) => {
            (Breakdown::Crash, format!("the engine reports an error: {}", quoted(&error)), None)
        }
        BadAnswer::WrongShape(why) => (Breakdown::Crash, nonsense(&why), None),
        BadAnswer::Unfinished => (
            Breakdown::Protocol,
            nonsense("its JSON goes on past the line"),
            Some("write each answer on one line, with no indentation"),
        ),
        BadAnswer::Stray(why) => (Breakdown::Protocol, nonsense(&why), Some(STRAY_PRINT)),
    };
    Diagnosis { kind, reason, help }
}

fn shown(line: &[u8]) -> String {
    match String::from_utf8_lossy(line).trim() {
        "" => "an empty line".to_owned(),
        text => quoted(text),
    }
}

/// Advice, to follow a message.
pub(super) fn help_line(help: &str) -> String {
    let options =
        textwrap::Options::new(100).initial_indent("  help: ").subsequent_indent("        ");
    format!(
        "\n{}",
        textwrap::fill(help, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
    )
}
