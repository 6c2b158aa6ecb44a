//! Fuzzes an engine that runs as another process.

use std::cell::RefCell;

use super::plan::{Plan, Target};
use super::process::Engine;
use super::protocol::{self, Tags};
use super::{Args, Conclusion};
use crate::cli::support::Failure;
use crate::cli::support::progress::Progress;
use crate::diagnostic::plural;
use crate::fuzz::{self, Exam, Options, Question, drawn_questions};
use crate::rules::Game;

pub(super) fn run(
    args: &Args,
    command: &str,
    plan: &Plan,
    seed: u64,
) -> Result<Conclusion, Failure> {
    let (total, questions): (_, Box<dyn Iterator<Item = Question>>) = match plan {
        Plan::Draw(targets) => {
            (args.cases.map_or(Options::USUAL_QUESTIONS, u64::from), Box::new(mixed(targets, seed)))
        }
        Plan::Replay(questions) => (questions.len() as u64, Box::new(questions.iter().copied())),
    };
    let engine = RefCell::new(Engine::start(command, args.timeout).map_err(Failure::trouble)?);
    let line_of = |question: &Question| protocol::question_line(question, tags_of(plan, question));
    let mut exam = Exam::new(plan.variants(), |question: &Question| {
        protocol::read_answer(&engine.borrow_mut().ask(line_of(question))?)
    });
    let progress = Progress::counting(total, "questions");
    let result = (0..total).zip(questions).try_for_each(|(_, question)| {
        progress.advance(1);
        exam.put(question)
    });
    drop(progress);
    let mut engine = engine.borrow_mut();
    let trouble = match result {
        Err(failure) if !failure.is_wrong_answer() => {
            let hint = hint(plan, &failure);
            format!("{}\n  question: {}{hint}", failure.explanation(), line_of(failure.question()))
        }
        // Answers that are out of step prove nothing, right or wrong.
        _ if let Err(reason) = engine.expect_silence() => reason,
        Err(failure) => {
            let (asked, line) = (failure.found_after(), line_of(failure.question()));
            let explanation =
                format!("question {asked}, shrunk: {}\n  asked:  {line}", failure.explanation());
            return Ok(Conclusion::Failed { explanation, record: failure.record().clone() });
        }
        Ok(()) => {
            let mut summary =
                format!("ok: the engine agrees on {}", plural(exam.asked, "question"));
            if !exam.has_given_outcomes {
                summary += "; it gave no `outcomes`, so endings were not checked";
            }
            return Ok(Conclusion::Passed { coverage: exam.coverage, summary });
        }
    };
    Err(Failure::trouble(trouble + &engine.last_words()))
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

/// Those given with `--tag`, or those of the rules of a replayed record.
fn tags_of(plan: &Plan, question: &Question) -> Tags {
    match plan {
        Plan::Draw(targets) => {
            targets.first().map(|target| target.tags.clone()).unwrap_or_default()
        }
        Plan::Replay(_) => question
            .variant()
            .tags()
            .into_iter()
            .map(|(name, value)| (name.into(), value))
            .collect(),
    }
}

/// An engine for one game is likely to stumble over the first question of the other.
fn hint(plan: &Plan, failure: &fuzz::Failure) -> &'static str {
    match plan {
        Plan::Draw(targets) if targets.len() > 1 && failure.found_after() <= 5 => {
            "\n  help: if the engine plays only one of the two games, name it with --game"
        }
        _ => "",
    }
}
