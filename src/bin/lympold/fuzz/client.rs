//! Our side of the protocol: asks an engine, starts it again after a crash, and says why it gave
//! no answer.

use std::process::ExitStatus;
use std::time::Duration;

use super::process::{LineError, Process};
use lympold::Game;
use lympold::fuzz::harness::{BadAnswer, Breakdown, LONGEST_LINE, NoAnswer, Plan, read_answer};
use lympold::fuzz::{Answer, Failure, Question};
use lympold::text::{printable, quoted};

/// An engine under test, which is started when it is first needed.
pub(super) struct Client<'a> {
    command: &'a str,
    timeout: Duration,
    plan: &'a Plan,
    process: Option<Process>,
    /// The games in which it has answered a question, rightly or not.
    answered: Vec<Game>,
}

impl<'a> Client<'a> {
    pub(super) const fn new(command: &'a str, timeout: Duration, plan: &'a Plan) -> Self {
        Self { command, timeout, plan, process: None, answered: Vec::new() }
    }

    pub(super) fn ask(&mut self, question: &Question) -> Result<Answer, NoAnswer> {
        self.answer(question).map_err(|diagnosis| self.give_up(diagnosis))
    }

    fn answer(&mut self, question: &Question) -> Result<Answer, Diagnosis> {
        let process = self.process.take().map_or_else(|| Process::start(self.command), Ok);
        let process = self.process.insert(process.map_err(|error| Diagnosis {
            kind: Breakdown::Protocol,
            reason: format!("cannot start the engine: {error}"),
            help: None,
        })?);
        let heard = process.ask(self.plan.question_line(question), self.timeout);
        let line = heard.map_err(|error| self.diagnose(error))?;
        let answer = read_answer(&line).map_err(|bad| Diagnosis::of_answer(&line, bad))?;
        let game = question.variant().game();
        if !self.answered.contains(&game) {
            self.answered.push(game);
        }
        Ok(answer)
    }

    /// Makes sure that the engine has written no more lines than it was asked for.
    pub(super) fn expect_silence(&mut self) -> Result<(), NoAnswer> {
        let heard = self.process.as_ref().map_or(Ok(()), Process::expect_silence);
        heard.map_err(|error| self.give_up(self.diagnose(error)))
    }

    /// Advice on a crash that has less to do with the question than with its game, or with the
    /// engine's start.
    pub(super) fn advice_on_crash(&mut self, failure: &Failure) -> Option<String> {
        let game = failure.question().variant().game();
        if failure.breakdown() != Some(Breakdown::Crash) || self.answered.contains(&game) {
            return None;
        }
        // The run may have ended before it came to the other game.
        if let Some(question) = self.plan.question_of_another_game(game) {
            self.ask(&question).ok();
        }
        Some(match self.answered.first() {
            Some(game) => format!("if the engine plays only {game}, say so with --game {game}"),
            None => {
                "it has answered no question at all, so see first that it runs by itself".into()
            }
        })
    }

    /// Says why a question did not get its one line, and what would help.
    fn diagnose(&self, error: LineError) -> Diagnosis {
        use Breakdown::{Crash, Hang, Protocol};
        let late = format!("the engine gave no answer within {:?} (--timeout)", self.timeout);
        let (kind, reason, help) = match error {
            LineError::Exited(status) => return self.diagnose_exit(status),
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
            LineError::TimedOut if !self.answered.is_empty() => (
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

    fn diagnose_exit(&self, status: ExitStatus) -> Diagnosis {
        if self.answered.is_empty() && status.code().is_some_and(|code| NOT_RUN.contains(&code)) {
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

    fn give_up(&mut self, Diagnosis { kind, reason, help }: Diagnosis) -> NoAnswer {
        let errors = self.process.take().map(Process::last_words).unwrap_or_default();
        let help = help.map(help_line).unwrap_or_default();
        let reason = printable(&format!("{reason}{errors}{help}")).into_owned();
        NoAnswer { reason, breakdown: kind }
    }
}

const STRAY_PRINT: &str =
    "standard output is for answers alone; print anything else to standard error";

/// The exit statuses of a shell that cannot run a command, or cannot find it.
const NOT_RUN: &[i32] = if cfg!(windows) { &[9009] } else { &[126, 127] };

/// Why an engine gave no answer, and what would help.
struct Diagnosis {
    kind: Breakdown,
    reason: String,
    help: Option<&'static str>,
}

impl Diagnosis {
    fn of_answer(line: &[u8], bad: BadAnswer) -> Self {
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
        Self { kind, reason, help }
    }
}

/// A line of the engine's, to be quoted in a message.
fn shown(line: &[u8]) -> String {
    match String::from_utf8_lossy(line).trim() {
        "" => "an empty line".to_owned(),
        text => quoted(text),
    }
}

/// Lays out advice, to follow a message.
pub(super) fn help_line(help: &str) -> String {
    let options =
        textwrap::Options::new(100).initial_indent("  help: ").subsequent_indent("        ");
    format!(
        "\n{}",
        textwrap::fill(help, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
    )
}
