//! Fuzzes an engine that runs as another process.

use std::cell::RefCell;

use super::args::Args;
use super::client::Client;
use super::conclusion::Conclusion;
use super::diagnosis::{Breakdown, help_line};
use super::plan::{Plan, Source, Target};
use crate::support::plural;
use crate::support::progress::ProgressMeter;
use lympold::Game;
use lympold::fuzz::protocol::question_line;
use lympold::fuzz::{self, Differential, Options, Question, drawn_questions};

pub(super) fn run(args: &Args, command: &str, plan: &Plan, seed: u64) -> Conclusion {
    let (total, questions): (_, Box<dyn Iterator<Item = Question>>) = match &plan.source {
        Source::Draw(targets) => {
            (args.cases.map_or(Options::USUAL_QUESTIONS, u64::from), Box::new(mixed(targets, seed)))
        }
        Source::Replay(questions) => (questions.len() as u64, Box::new(questions.iter().copied())),
    };
    let client = RefCell::new(Client::new(command, args.timeout, &plan.tags));
    let mut run =
        Differential::new(plan.variants(), |question: &Question| client.borrow_mut().ask(question));
    let progress = ProgressMeter::counting(total, "questions");
    let result = (0..total).zip(questions).try_for_each(|(_, question)| {
        progress.advance(1);
        run.put(question).map_err(|failure| (*failure.question() != question, failure))
    });
    drop(progress);
    let mut client = client.borrow_mut();
    // Answers that are out of step prove nothing, right or wrong.
    if let Err(out_of_step) = client.expect_silence() {
        return Conclusion::Broken { explanation: out_of_step.reason, record: None };
    }
    let Err((is_shrunk, failure)) = result else {
        let mut summary = format!("ok: the engine agrees on {}", plural(run.asked, "question"));
        if !client.has_given_outcomes {
            summary += "; it gave no `outcomes`, so endings were not checked";
        }
        let coverage = plan.is_drawn().then_some(run.coverage);
        return Conclusion::Passed { table: String::new(), coverage, summary };
    };
    if client.breakdown == Some(Breakdown::Protocol) {
        return Conclusion::Broken { explanation: failure.explanation().to_owned(), record: None };
    }
    let (number, line) = (failure.found_after(), question_line(failure.question(), &plan.tags));
    let shrunk = if is_shrunk { ", shrunk" } else { "" };
    let explanation =
        format!("question {number}{shrunk}: {}\n  asked:  {line}", failure.explanation());
    let record = failure.record().clone();
    if failure.is_wrong_answer() {
        return Conclusion::Failed { explanation, record };
    }
    let help = help(&mut client, plan, &failure).map(|help| help_line(&help)).unwrap_or_default();
    Conclusion::Broken { explanation: explanation + &help, record: Some(record) }
}

/// The questions of every target by turns. Solitaire has far fewer corners, so it gets fewer.
fn mixed(targets: &[Target], seed: u64) -> impl Iterator<Item = Question> {
    let series = |target: &Target| {
        target.first.clone().into_iter().chain(drawn_questions(target.variant, seed))
    };
    let share = |target: &Target| if target.variant.game() == Game::Solitaire { 1 } else { 4 };
    let mut all: Vec<_> = targets.iter().map(series).collect();
    let turns =
        targets.iter().enumerate().flat_map(move |(index, target)| vec![index; share(target)]);
    turns.cycle().map_while(move |index| all[index].next())
}

/// For a crash that has less to do with the question than with its game, or with the engine's start.
fn help(client: &mut Client<'_>, plan: &Plan, failure: &fuzz::Failure) -> Option<String> {
    if client.breakdown == Some(Breakdown::Hang) {
        return None;
    }
    let failed = failure.question().variant().game();
    if client.answered.contains(&failed) {
        return None;
    }
    let other = plan.variants().into_iter().find(|other| other.game() != failed);
    // The run may have ended before it came to the other game.
    if let Some(question) = other.and_then(|other| drawn_questions(other, 0).next()) {
        client.ask(&question).ok();
    }
    Some(match client.answered.first() {
        Some(game) => format!("if the engine plays only {game}, say so with --game {game}"),
        None => "it has answered no question at all, so see first that it runs by itself".into(),
    })
}
