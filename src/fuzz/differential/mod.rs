//! Compares an engine's answers with ours, shrinks the questions on which they differ, and looks
//! for a reading under which they do not.

mod answer;
mod failure;
mod fit;
mod missed;

pub use answer::Answer;
pub use failure::{Breakdown, Failure, NoAnswer};

use std::any::Any;
use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};

use proptest::strategy::{Strategy, ValueTree};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::coverage::{Coverage, Reached};
use super::question::{Question, Variant};
use super::strategy::{Shrinker, questions, runner};
use crate::rules::anglicorum::Reading;
use crate::rules::{Game, Outcome};
use crate::text::printable;
use answer::{Difference, Ends};
use failure::{Discovery, Kind};
use fit::Candidates;

/// A run that keeps going still stops after this many crashes, since each may cost a new process.
const MOST_CRASHES: u32 = 25;

/// What [`engine`] and [`examine`] ask.
///
/// ```
/// use lympold::anglicorum::Reading;
/// use lympold::fuzz::{Options, Variant};
///
/// let mut options = Options::new(Variant::Anglicorum(Reading::default()));
/// options.questions = 100_000;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The rules that the engine is held to.
    pub variant: Variant,
    /// The same seed gives the same questions, within one release.
    pub seed: u64,
    /// How many questions an engine must get right. Shrinking asks more.
    pub questions: u64,
    /// Whether [`examine`] goes on after a failure, to find one of each kind.
    pub keep_going: bool,
}

impl Options {
    pub(super) const USUAL_QUESTIONS: u64 = 3000;

    /// 3,000 questions from seed 0, up to the first failure.
    pub const fn new(variant: Variant) -> Self {
        Self { variant, seed: 0, questions: Self::USUAL_QUESTIONS, keep_going: false }
    }
}

/// Fuzzes the engine `answer`, and says which rules that put to the test.
///
/// # Errors
///
/// At the first answer that is wrong or cannot be read, or if `answer` panics. A panic is shrunk
/// too, so `answer` is called again after it.
pub fn engine(
    options: Options,
    answer: impl FnMut(&Question) -> Answer,
) -> Result<Coverage, Failure> {
    let Options { variant, seed, questions, .. } = options;
    let mut run = Differential::new(&[variant], catching_panics(answer), |_, _| {});
    run.put_all(drawn_questions(variant, seed), questions, false);
    let Examination { findings, coverage, .. } = run.found;
    findings.into_iter().next().map_or(Ok(coverage), Err)
}

/// As [`engine`], but it can keep going after a failure, and it tells another reading from a bug.
///
/// This engine takes no notice of the reading that it is given, and plays its own:
///
/// ```
/// use lympold::anglicorum::{BearOff, Reading};
/// use lympold::fuzz::{self, Answer, Options, Question, Variant};
///
/// let mut own = Reading::default();
/// own.bear_off = BearOff::Strict;
/// let found = fuzz::examine(Options::new(Variant::Anglicorum(Reading::default())), |question| {
///     let Question::Anglicorum { position, side, roll, .. } = *question else { unreachable!() };
///     Answer::new(position.plays(side, roll, own).iter().map(|play| play.position()))
/// });
/// assert_eq!((found.findings.len(), found.fits), (1, Some(own)));
/// ```
///
/// While a reading is being confirmed, questions still name the reading of `options`, but their
/// positions are unfinished and possible under the one that is on trial.
pub fn examine(options: Options, answer: impl FnMut(&Question) -> Answer) -> Examination {
    let Options { variant, seed, questions, keep_going } = options;
    let mut run = Differential::new(&[variant], catching_panics(answer), |_, _| {});
    run.weigh_readings();
    run.put_all(drawn_questions(variant, seed), questions, keep_going);
    run.conclude(seed, questions)
}

/// What a run found of an engine.
///
/// It is serialized as an object with its `questions`, its `findings`, and as `fits` the
/// [tags](Reading::tags) of the reading that fits, or null.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Examination {
    /// Its failures, each shrunk, and no two of one kind. There are none if it agrees.
    pub findings: Vec<Failure>,
    /// The reading of Ludus Anglicorum under which all its answers were right. With no findings in
    /// that game, it is the one that was asked for. Otherwise it is the nearest to that one which
    /// a whole run has confirmed, and there is none if the engine has a bug.
    pub fits: Option<Reading>,
    /// How many questions it was put, not counting those of shrinking and confirming.
    pub questions: u64,
    /// Whether it ever gave outcomes. If not, its endings were not checked.
    pub gave_outcomes: bool,
    /// What the questions that it got right reached.
    pub coverage: Coverage,
}

impl Serialize for Examination {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fits = self.fits.map(|reading| reading.tags().collect::<BTreeMap<_, _>>());
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("questions", &self.questions)?;
        map.serialize_entry("findings", &self.findings)?;
        map.serialize_entry("fits", &fits)?;
        map.end()
    }
}

fn catching_panics(
    mut answer: impl FnMut(&Question) -> Answer,
) -> impl FnMut(&Question) -> Result<Answer, NoAnswer> {
    move |question| {
        let answer = panic::catch_unwind(AssertUnwindSafe(|| answer(question)));
        answer.map_err(|panic| NoAnswer::crash(panicked(&*panic)))
    }
}

fn panicked(payload: &(dyn Any + Send)) -> String {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    match formatted.or_else(|| payload.downcast_ref::<&str>().copied()) {
        Some(message) => format!("the engine panicked: {}", printable(message)),
        None => "the engine panicked".to_owned(),
    }
}

/// The endless series of questions of a seed.
pub(super) fn drawn_questions(variant: Variant, seed: u64) -> impl Iterator<Item = Question> {
    let (strategy, mut runner) = (questions(variant), runner(seed, 0));
    std::iter::from_fn(move || Some(strategy.new_tree(&mut runner).ok()?.current()))
}

enum Mistake {
    WrongAnswer(Difference),
    NoAnswer(NoAnswer),
}

impl Mistake {
    const fn breakdown(&self) -> Option<Breakdown> {
        match self {
            Self::WrongAnswer(_) => None,
            Self::NoAnswer(silence) => Some(silence.breakdown),
        }
    }

    fn is_crash(&self) -> bool {
        self.breakdown() == Some(Breakdown::Crash)
    }
}

/// Whether nothing more can be asked after this.
const fn is_fatal(breakdown: Option<Breakdown>) -> bool {
    matches!(breakdown, Some(Breakdown::Hang | Breakdown::Protocol))
}

/// An engine under test, whose answers `Ask` gets.
pub(super) struct Differential<Ask, Progress> {
    ask: Ask,
    /// It is told the number of each question, from 1, and how many its run has.
    progress: Progress,
    /// The reading that the engine is held to, if there is just one.
    asked_for: Option<Reading>,
    candidates: Candidates,
    crashes: u32,
    found: Examination,
}

impl<Ask, Progress> Differential<Ask, Progress>
where
    Ask: FnMut(&Question) -> Result<Answer, NoAnswer>,
    Progress: FnMut(u64, u64),
{
    pub(super) fn new(variants: &[Variant], ask: Ask, progress: Progress) -> Self {
        let mut readings = variants.iter().filter_map(|variant| match *variant {
            Variant::Anglicorum(reading) => Some(reading),
            Variant::Solitaire(..) => None,
        });
        let asked_for = readings.next().filter(|&first| readings.all(|other| other == first));
        let found = Examination {
            findings: Vec::new(),
            fits: None,
            questions: 0,
            gave_outcomes: false,
            coverage: Coverage::new(variants.iter().copied(), |_| &[]),
        };
        Self { ask, progress, asked_for, candidates: Candidates::default(), crashes: 0, found }
    }

    /// Has every answer from here on weighed under the other readings too.
    pub(super) fn weigh_readings(&mut self) {
        self.candidates = self.asked_for.map(Candidates::around).unwrap_or_default();
    }

    /// Asks `count` of the `questions`, unless a failure ends the run.
    pub(super) fn put_all(
        &mut self,
        questions: impl Iterator<Item = Question>,
        count: u64,
        keep_going: bool,
    ) {
        for (number, question) in (1..=count).zip(questions) {
            (self.progress)(number, count);
            self.put(question);
            let has_failed = !self.found.findings.is_empty();
            if has_failed && !keep_going || self.is_lost() || self.crashes >= MOST_CRASHES {
                break;
            }
        }
    }

    /// Settles which reading fits, which may take more runs of `count` questions.
    pub(super) fn conclude(mut self, seed: u64, count: u64) -> Examination {
        let mut games = self.found.findings.iter().map(|found| found.question().variant().game());
        let disagrees = games.any(|game| game == Game::Anglicorum);
        self.found.fits = match self.asked_for {
            // A short run is too weak to clear an engine that has been seen to disagree.
            Some(asked) if disagrees => self.fit(asked, seed, count.max(Options::USUAL_QUESTIONS)),
            // A failure in solitaire may have cut the run short.
            asked => asked.filter(|_| self.found.questions == count),
        };
        if let Some(reading) = self.found.fits.filter(|_| disagrees) {
            self.keep_one_finding_for(reading);
        }
        self.found
    }

    /// An engine that plays another `reading` has one difference, however many ways it shows. The
    /// clearest is in a position that is still in play under that reading.
    fn keep_one_finding_for(&mut self, reading: Reading) {
        let is_explained = |found: &Failure| found.question().variant().game() == Game::Anglicorum;
        let findings = &mut self.found.findings;
        let explained: Vec<_> = findings.extract_if(.., |found| is_explained(found)).collect();
        let is_moot = |found: &Failure| !found.question().under(reading).is_fair();
        findings.extend(explained.into_iter().min_by_key(is_moot));
        findings.sort_by_key(Failure::found_after);
    }

    fn is_lost(&self) -> bool {
        is_fatal(self.found.findings.last().and_then(Failure::breakdown))
    }

    /// The nearest candidate that is still one after a whole run of its own questions.
    ///
    /// The engine is told the reading that was `asked` for throughout. Told another, it might switch
    /// to code that lacks its bug.
    fn fit(&mut self, asked: Reading, seed: u64, count: u64) -> Option<Reading> {
        'candidates: while let Some(reading) = self.candidates.nearest().filter(|_| !self.is_lost())
        {
            let questions = drawn_questions(Variant::Anglicorum(reading), seed);
            for (number, question) in (1..=count).zip(questions) {
                (self.progress)(number, count);
                if let Err(silence) = self.hear(&question.under(asked))
                    && is_fatal(Some(silence.breakdown))
                {
                    // Only a broken protocol is a fault whatever the question was.
                    if silence.breakdown == Breakdown::Protocol {
                        self.report(question, question, Mistake::NoAnswer(silence));
                    }
                    return None;
                }
                if self.candidates.nearest() != Some(reading) {
                    continue 'candidates;
                }
            }
            return Some(reading);
        }
        None
    }

    /// Asks one question. If the answer is wrong in a new way, that is shrunk and reported.
    fn put(&mut self, first: Question) {
        self.found.questions += 1;
        let mistake = match self.compare(&first) {
            Ok(outcomes) => {
                self.found.coverage.note_faults(&first);
                return self.found.coverage.note(outcomes.into_iter().map(Reached::Ending));
            }
            Err(mistake) => mistake,
        };
        self.crashes += u32::from(mistake.is_crash());
        if self.is_known(&first, &mistake) {
            return;
        }
        let (question, mistake) = match mistake {
            Mistake::NoAnswer(NoAnswer { reason, breakdown: Breakdown::Crash }) => {
                match self.compare(&first) {
                    Err(again) if again.is_crash() => self.shrunk(first, again),
                    _ => {
                        let note = "note: asked again, it did not fail so; the cause may lie in earlier questions";
                        (first, Mistake::NoAnswer(NoAnswer::crash(format!("{reason}\n  {note}"))))
                    }
                }
            }
            mistake => self.shrunk(first, mistake),
        };
        self.report(first, question, mistake);
    }

    fn report(&mut self, first: Question, shrunk: Question, mistake: Mistake) {
        let discovery = Discovery { asked: self.found.questions, is_shrunk: shrunk != first };
        self.found.findings.push(match mistake {
            Mistake::WrongAnswer(difference) => Failure::of_answer(shrunk, discovery, &difference),
            Mistake::NoAnswer(silence) => Failure::without_answer(shrunk, discovery, silence),
        });
    }

    /// Whether a finding in the same game accounts for `mistake` already.
    fn is_known(&self, question: &Question, mistake: &Mistake) -> bool {
        if self.found.findings.is_empty() {
            return false;
        }
        let kind = match mistake {
            Mistake::WrongAnswer(difference) => Kind::of(question, difference),
            Mistake::NoAnswer(silence) => Kind::NoAnswer(silence.breakdown),
        };
        self.found.findings.iter().any(|known| {
            known.question().variant().game() == question.variant().game()
                && kind.is_explained_by(known.kind())
        })
    }

    /// Asks a question, reads the answer, and rules out the readings under which it is wrong.
    fn hear(&mut self, question: &Question) -> Result<Ends, NoAnswer> {
        let ends = (self.ask)(question).and_then(|answer| {
            self.found.gave_outcomes |= answer.outcomes.is_some();
            answer.read(question.variant()).map_err(NoAnswer::crash)
        });
        self.candidates.weigh(question, ends.as_ref().ok());
        ends
    }

    /// Asks a question, and returns the outcomes that came with a right answer.
    fn compare(&mut self, question: &Question) -> Result<Vec<Outcome>, Mistake> {
        match self.hear(question).map_err(Mistake::NoAnswer)?.compare(question) {
            difference if difference.is_empty() => Ok(difference.right_outcomes),
            difference => Err(Mistake::WrongAnswer(difference)),
        }
    }

    /// A graver mistake that is met on the way takes the place of a lesser one, never the reverse.
    /// One that is known does not count, or every rare bug would shrink into a common one.
    fn shrunk(&mut self, question: Question, mistake: Mistake) -> (Question, Mistake) {
        let (mut tree, mut smallest) = (Shrinker::new(question), (question, mistake));
        let mut goes_on = tree.simplify();
        while goes_on && !is_fatal(smallest.1.breakdown()) {
            let simpler = tree.current();
            let judged = match self.compare(&simpler) {
                // It counts only if it recurs, or earlier questions may be its cause.
                Err(mistake) if mistake.is_crash() => self.compare(&simpler),
                judged => judged,
            };
            goes_on = match judged {
                Err(Mistake::WrongAnswer(_)) if smallest.1.is_crash() => tree.complicate(),
                Err(mistake) if !self.is_known(&simpler, &mistake) => {
                    smallest = (simpler, mistake);
                    tree.simplify()
                }
                _ => tree.complicate(),
            };
        }
        smallest
    }
}
