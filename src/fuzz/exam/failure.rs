//! Puts what an engine got wrong into words, and into a record of one turn.

use std::fmt;

use super::answer::{Difference, Misjudged};
use super::culprit;
use crate::Record;
use crate::diagnostic::plural;
use crate::fuzz::Question;
use crate::fuzz::plain::Arrangement;
use crate::rules::Outcome;
use crate::rules::anglicorum::Win;

/// How many extra positions are looked at for one that a broken rule explains.
const MOST_SUSPECTS: usize = 20;

/// The smallest question found that an engine gets wrong, or one that it gave no usable answer to.
///
/// It displays as an explanation for a person, followed by the record.
#[derive(Clone)]
pub struct Failure(Box<Details>);

#[derive(Clone)]
struct Details {
    question: Question,
    asked: u64,
    explanation: String,
    record: Record,
    is_wrong_answer: bool,
}

/// One way in which an answer is wrong.
struct Finding {
    play: String,
    headline: String,
    facts: Vec<(&'static str, String)>,
    /// The outcome that the record should state.
    result: Option<Outcome>,
}

impl Failure {
    pub(super) fn without_answer(question: Question, asked: u64, reason: String) -> Self {
        let turn =
            question.plays().first().map(|(play, _)| question.turn(play)).unwrap_or_default();
        let record = Record::written(&format!("{}\n{turn}\n", question.head()));
        Self(Box::new(Details {
            question,
            asked,
            explanation: reason,
            record,
            is_wrong_answer: false,
        }))
    }

    pub(super) fn of_answer(question: Question, asked: u64, difference: &Difference) -> Self {
        let Some(Finding { play, headline, mut facts, result }) = finding(&question, difference)
        else {
            return Self::without_answer(
                question,
                asked,
                "the game is over, so no turn follows".into(),
            );
        };
        let Difference { extra, missed, misjudged, .. } = difference;
        if extra.len() + missed.len() + misjudged.len() > 1 {
            let outcomes = plural(misjudged.len(), "wrong outcome");
            let positions = plural(missed.len(), "position");
            facts
                .push(("in all", format!("{positions} missed, {} extra, {outcomes}", extra.len())));
        }
        let facts: String = facts.iter().map(|(name, fact)| labelled(name, fact)).collect();
        let result = result.map(|outcome| format!("[Result \"{outcome}\"]\n")).unwrap_or_default();
        let text =
            format!("{}{result}\n{} {{{headline}}}\n", question.head(), question.turn(&play));
        let (explanation, record) = (headline + &facts, Record::written(&text));
        Self(Box::new(Details { question, asked, explanation, record, is_wrong_answer: true }))
    }

    /// The question.
    pub fn question(&self) -> &Question {
        &self.0.question
    }

    /// How many questions it took to find, not counting those of shrinking.
    pub fn found_after(&self) -> u64 {
        self.0.asked
    }

    /// The question as a record of one turn. That is the engine's own play if it breaks a rule,
    /// and else the legal play that the engine misses or gets wrong.
    pub fn record(&self) -> &Record {
        &self.0.record
    }

    pub(crate) fn explanation(&self) -> &str {
        &self.0.explanation
    }

    pub(crate) fn is_wrong_answer(&self) -> bool {
        self.0.is_wrong_answer
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n\n{}", self.0.explanation, self.0.record.text().trim_end())
    }
}

/// As it displays, because `unwrap` in a test is where most people will meet it.
impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Failure {}

/// A fact on a line of its own, or on several.
fn labelled(name: &str, fact: &str) -> String {
    let label = format!("\n  {:8}", format!("{name}:"));
    label + &textwrap::fill(fact, 88).replace('\n', "\n          ")
}

/// The most telling part of a difference. There is none only if the question has no legal play.
fn finding(question: &Question, difference: &Difference) -> Option<Finding> {
    let plays: Vec<(String, Arrangement)> =
        question.plays().into_iter().map(|(play, end)| (play, end.into())).collect();
    let shortest = |is_wanted: &dyn Fn(&Arrangement) -> bool| {
        plays.iter().filter(|(_, end)| is_wanted(end)).min_by_key(|(play, _)| play.len())
    };
    let misjudged = shortest(&|end| difference.misjudged.contains_key(end));
    if let Some((play, end)) = misjudged {
        // A wrong ending also changes where turns may stop, so it is the likelier cause.
        return Some(wrong_outcome(play, end, *difference.misjudged.get(end)?));
    }
    let suspects = difference.extra.iter().take(MOST_SUSPECTS);
    if let Some(found) = suspects
        .filter_map(|(end, &said)| broken_rule(question, end, said))
        .min_by_key(|found| found.play.len())
    {
        return Some(found);
    }
    if let Some(given) = difference.extra.keys().next() {
        let oddness = |end: &Arrangement| (end.distance(given), !difference.missed.contains(end));
        let (play, end) = plays.iter().min_by_key(|(_, end)| oddness(end))?;
        let headline =
            format!("the engine gives a position that no play leads to; `{play}` comes closest");
        let mut facts = vec![("engine", given.to_string()), ("rules", end.to_string())];
        if let (Arrangement::Men(men), Question::Anglicorum { reading, .. }) = (given, question) {
            facts.extend(men.position(*reading).err().map(|reason| ("fault", reason.to_string())));
        }
        return Some(Finding { play: play.clone(), headline, facts, result: None });
    }
    let (play, end) = shortest(&|end| difference.missed.contains(end))?;
    let mut facts = vec![("missed", end.to_string())];
    if play == "pass" {
        facts.push((
            "rule",
            "A side that can play no die answers with the position unchanged.".into(),
        ));
    }
    Some(Finding {
        play: play.clone(),
        headline: format!("the engine misses `{play}`"),
        facts,
        result: None,
    })
}

/// The play that leads to an extra position, if `check` refuses it.
fn broken_rule(question: &Question, given: &Arrangement, said: Option<Outcome>) -> Option<Finding> {
    let play = culprit::play(question, given)?;
    let report =
        Record::written(&format!("{}\n{}\n", question.head(), question.turn(&play))).check();
    let error = report.first_error().filter(|error| error.turn().is_some())?;
    // An engine that stops too soon may do so because it sees an ending.
    let ending = said.filter(|&said| said != Outcome::Unfinished);
    let ending = ending.map(|said| format!(", which it calls `{said}`")).unwrap_or_default();
    let facts = vec![
        ("engine", format!("{given}{ending}")),
        ("fault", error.message().to_owned()),
        ("rule", error.code().rule().text.to_owned()),
    ];
    let headline = format!("the engine allows `{play}`, which is illegal: {}", error.code());
    Some(Finding { play, headline, facts, result: None })
}

fn wrong_outcome(play: &str, end: &Arrangement, Misjudged { said, right }: Misjudged) -> Finding {
    let rule = match if right == Outcome::Unfinished { said } else { right } {
        Outcome::Won(_, Win::BearOff) => "A side wins by bear-off when its fifteenth man is off.",
        Outcome::Won(_, Win::Lympolding | Win::Lurching) => {
            "Red's figure is two or more men on each of 13-17, against exactly one white man on \
             the bar and on each of 19-24 and eight on 1-12 or off. It is lurching if Red is on \
             18, else lympolding. It ends nothing under \
             `Entry \"own\"` or `Lympolding \"off\"`."
        }
        Outcome::Draw => {
            "A game that nobody has won is drawn when neither side could play any die."
        }
        Outcome::Solved => {
            "A position is solved when it is exactly the goal, even if jumps are left."
        }
        Outcome::Stuck => "A position is stuck when it is not the goal, and no jump is left.",
        Outcome::Unfinished | Outcome::Won(_, Win::Resignation) => {
            "No position shows a resignation."
        }
    };
    let headline =
        format!("the engine says `{said}` after `{play}`, where the outcome is `{right}`");
    let facts = vec![("after", end.to_string()), ("rule", rule.to_owned())];
    Finding { play: play.to_owned(), headline, facts, result: Some(right) }
}
