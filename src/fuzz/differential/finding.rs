//! Picks the most telling part of a wrong answer, and the rule at stake.

use super::answer::{Difference, Misjudged};
use super::{infer_play, missed};
use crate::fuzz::question::Question;
use crate::fuzz::reference::Arrangement;
use crate::rules::Outcome;
use crate::rules::anglicorum::Win;
use crate::{Code, Language, Record};

/// How many extra positions are looked at for one that a broken rule explains.
const MOST_SUSPECTS: usize = 20;

/// One way in which an answer is wrong.
pub(super) struct Finding {
    pub(super) play: String,
    pub(super) headline: String,
    pub(super) facts: Vec<(&'static str, String)>,
    /// The outcome that the record should state.
    pub(super) result: Option<Outcome>,
}

/// The most telling part of a difference. There is none only if the question has no legal play.
pub(super) fn finding(question: &Question, difference: &Difference) -> Option<Finding> {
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
    let reasons = |end| {
        missed::reasons(question, end, &difference.missed)
            .into_iter()
            .map(|reason| ("reason", reason))
    };
    let missed = shortest(&|end| difference.missed.contains(end));
    if let Some((code, mut found)) = suspects
        .filter_map(|(end, &said)| broken_rule(question, end, said, missed.is_some()))
        .min_by_key(|(_, found)| found.play.len())
    {
        // An engine mostly stops too soon because it does not see how to go on.
        if let (Code::DiceUnplayed, Some((play, end))) = (code, missed) {
            found.facts.push(("missed", format!("`{play}`")));
            found.facts.extend(reasons(end));
        }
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
    let (play, end) = missed?;
    let mut facts = vec![("missed", end.to_string())];
    facts.extend(reasons(end));
    Some(Finding {
        play: play.clone(),
        headline: format!("the engine misses `{play}`"),
        facts,
        result: None,
    })
}

/// The play that leads to an extra position, if `check` refuses it.
fn broken_rule(
    question: &Question,
    given: &Arrangement,
    said: Option<Outcome>,
    misses_plays: bool,
) -> Option<(Code, Finding)> {
    let play = infer_play::play(question, given, misses_plays)?;
    let report =
        Record::written(&format!("{}\n{}\n", question.head(), question.turn(&play))).check();
    let error = report.first_error().filter(|error| error.turn().is_some())?;
    // An engine that stops too soon may do so because it sees an ending.
    let ending = said.filter(|&said| said != Outcome::Unfinished);
    let ending = ending.map(|said| format!(", which it calls `{said}`")).unwrap_or_default();
    let facts = vec![
        ("engine", format!("{given}{ending}")),
        ("fault", error.message().to_owned()),
        ("rule", error.code().rule(Language::English).to_owned()),
    ];
    let headline = format!("the engine allows `{play}`, which is illegal: {}", error.code());
    Some((error.code(), Finding { play, headline, facts, result: None }))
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
        Outcome::Unfinished | Outcome::Won(_, Win::Resignation) | Outcome::DrawByAgreement => {
            "No position shows a resignation or an agreement."
        }
    };
    let headline =
        format!("the engine says `{said}` after `{play}`, where the outcome is `{right}`");
    let facts = vec![("after", end.to_string()), ("rule", rule.to_owned())];
    Finding { play: play.to_owned(), headline, facts, result: Some(right) }
}
