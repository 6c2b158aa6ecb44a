//! Our side of the protocol: asks an engine, and starts it again after a crash.

use std::time::Duration;

use super::diagnosis::{Breakdown, Diagnosis, Engine, help_line, of_answer};
use super::process::{LineError, Process};
use lympold::Game;
use lympold::fuzz::protocol::{self, Tags};
use lympold::fuzz::{Answer, NoAnswer, Question};
use lympold::text::printable;

pub(super) struct Client<'a> {
    command: &'a str,
    timeout: Duration,
    tags: &'a Tags,
    process: Option<Process>,
    /// The games in which it has answered a question, rightly or not.
    pub(super) answered: Vec<Game>,
    pub(super) has_given_outcomes: bool,
    /// What became of the last question, if it got no answer.
    pub(super) breakdown: Option<Breakdown>,
}

impl<'a> Client<'a> {
    pub(super) const fn new(command: &'a str, timeout: Duration, tags: &'a Tags) -> Self {
        Self {
            command,
            timeout,
            tags,
            process: None,
            answered: Vec::new(),
            has_given_outcomes: false,
            breakdown: None,
        }
    }

    pub(super) fn ask(&mut self, question: &Question) -> Result<Answer, NoAnswer> {
        self.breakdown = None;
        self.answer(question).map_err(|diagnosis| self.give_up(diagnosis))
    }

    fn answer(&mut self, question: &Question) -> Result<Answer, Diagnosis> {
        let process = self.process.take().map_or_else(|| Process::start(self.command), Ok);
        let process = self.process.insert(process.map_err(|error| Diagnosis {
            kind: Breakdown::Protocol,
            reason: format!("cannot start the engine: {error}"),
            help: None,
        })?);
        let heard = process.ask(protocol::question_line(question, self.tags), self.timeout);
        let line = heard.map_err(|error| self.diagnose(error))?;
        let (positions, outcomes) =
            protocol::read_answer(&line).map_err(|bad| of_answer(&line, bad))?;
        let game = question.variant().game();
        if !self.answered.contains(&game) {
            self.answered.push(game);
        }
        self.has_given_outcomes |= outcomes.is_some();
        Ok(match outcomes {
            Some(outcomes) => Answer::new(positions).with_outcomes(outcomes),
            None => Answer::new(positions),
        })
    }

    /// Makes sure that the engine has written no more lines than it was asked for.
    pub(super) fn expect_silence(&mut self) -> Result<(), NoAnswer> {
        let heard = self.process.as_ref().map_or(Ok(()), Process::expect_silence);
        heard.map_err(|error| self.give_up(self.diagnose(error)))
    }

    fn diagnose(&self, error: LineError) -> Diagnosis {
        let has_answered = !self.answered.is_empty();
        Engine { command: self.command, timeout: self.timeout, has_answered }.of_silence(error)
    }

    fn give_up(&mut self, Diagnosis { kind, reason, help }: Diagnosis) -> NoAnswer {
        self.breakdown = Some(kind);
        let errors = self.process.take().map(Process::last_words).unwrap_or_default();
        let help = help.map(help_line).unwrap_or_default();
        let reason = printable(&format!("{reason}{errors}{help}")).into_owned();
        NoAnswer { reason, can_go_on: kind == Breakdown::Crash }
    }
}
