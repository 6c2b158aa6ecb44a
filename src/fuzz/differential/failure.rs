//! Picks the most telling part of a wrong answer, and puts it into words and a record of one turn.

use std::fmt;

use super::answer::{Difference, Misjudged};
use super::missed;
use crate::fuzz::question::Question;
use crate::fuzz::reference::{Arrangement, BAR, Men, OFF, Pegs, Square, pips, squares};
use crate::fuzz::step::Step;
use crate::message::en::plural;
use crate::rules::Outcome;
use crate::rules::anglicorum::{Reading, Win};
use crate::rules::solitaire::Hole;
use crate::{Code, Language, Record};

/// The smallest question found that an engine gets wrong, or one that it gave no usable answer to.
///
/// It displays as an explanation for a person, followed by the record.
///
/// ```
/// use lympold::fuzz::{self, Answer, Options, Variant};
/// use lympold::solitaire::{Board, Goal};
///
/// let options = Options::new(Variant::Solitaire(Board::French, Goal::OnePeg));
/// let failure = fuzz::engine(options, |_| Answer::new([""; 0])).expect_err("it never jumps");
/// assert!(failure.is_wrong_answer());
/// assert!(failure.explanation().starts_with("the engine misses"));
/// assert_eq!(failure.found_after(), 1);
/// ```
#[derive(Clone)]
pub struct Failure(Box<Details>);

#[derive(Clone)]
struct Details {
    question: Question,
    discovery: Discovery,
    explanation: String,
    record: Record,
    is_wrong_answer: bool,
}

/// How a failure was found.
#[derive(Clone, Copy)]
pub(super) struct Discovery {
    /// How many questions it took, not counting those of shrinking.
    pub(super) asked: u64,
    pub(super) is_shrunk: bool,
}

impl Failure {
    pub(super) fn without_answer(question: Question, discovery: Discovery, reason: String) -> Self {
        let turn =
            question.plays().first().map(|(play, _)| question.turn(play)).unwrap_or_default();
        let record = Record::written(&format!(
            "{}\n{turn} {{the engine gives no usable answer here}}\n",
            question.head()
        ));
        Self(Box::new(Details {
            question,
            discovery,
            explanation: reason,
            record,
            is_wrong_answer: false,
        }))
    }

    pub(super) fn of_answer(
        question: Question,
        discovery: Discovery,
        difference: &Difference,
    ) -> Self {
        let Some(Finding { play, headline, mut facts, result }) = finding(&question, difference)
        else {
            return Self::without_answer(
                question,
                discovery,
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
        Self(Box::new(Details { question, discovery, explanation, record, is_wrong_answer: true }))
    }

    /// The question.
    pub fn question(&self) -> &Question {
        &self.0.question
    }

    /// How many questions it took to find, not counting those of shrinking.
    pub fn found_after(&self) -> u64 {
        self.0.discovery.asked
    }

    /// Whether its question is a simpler one than that which first failed.
    pub fn is_shrunk(&self) -> bool {
        self.0.discovery.is_shrunk
    }

    /// The question as a record of one turn. That is the engine's own play if it breaks a rule,
    /// and else the legal play that the engine misses or gets wrong.
    pub fn record(&self) -> &Record {
        &self.0.record
    }

    /// What went wrong, in English, without the record.
    pub fn explanation(&self) -> &str {
        &self.0.explanation
    }

    /// Whether the engine gave an answer that could be read, rather than none.
    pub fn is_wrong_answer(&self) -> bool {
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

/// How many extra positions are looked at for one that a broken rule explains.
const MOST_SUSPECTS: usize = 20;

/// One way in which an answer is wrong.
struct Finding {
    play: String,
    headline: String,
    facts: Vec<(&'static str, String)>,
    /// The outcome that the record should state.
    result: Option<Outcome>,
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
    let play = guessed_play(question, given, misses_plays)?;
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

/// Guesses the play by which an engine got to `end`, where no legal play leads. `misses_plays` is
/// whether the engine also leaves out some that are legal, as one that stops too soon does.
fn guessed_play(question: &Question, end: &Arrangement, misses_plays: bool) -> Option<String> {
    match (*question, *end) {
        (Question::Anglicorum { position, side, roll, reading }, Arrangement::Men(end)) => {
            let (start, end) = (Men::from(position).seen_by(side), end.seen_by(side));
            let mut search = Search { end, reading, misses_plays, moves: Vec::new(), best: None };
            search.extend(start, &pips(roll), 0);
            let steps = match search.best {
                Some((_, moves)) => Step::all_of(start, &moves, || true),
                None => without_dice(start, end)?,
            };
            Some(Step::text(&steps, side))
        }
        (Question::Solitaire { position, .. }, Arrangement::Pegs(end)) => {
            jump(position.into(), end)
        }
        _ => None,
    }
}

/// Plays the dice in every way, heedless of the rules, in search of Red's men in `end`.
struct Search {
    end: Men,
    reading: Reading,
    misses_plays: bool,
    moves: Vec<(usize, usize)>,
    best: Option<(Oddness, Vec<(usize, usize)>)>,
}

/// Whether White's men differ too, how many rules are broken, and how many dice are left.
type Oddness = (bool, usize, usize);

impl Search {
    fn extend(&mut self, men: Men, dice: &[usize], faults: usize) {
        // In bearing off, an illegal move and an early stop can lead to the same position.
        let stops_early = !self.misses_plays
            && dice.iter().any(|&die| men.movers(die, self.reading).next().is_some());
        let oddness = (men.white != self.end.white, faults + usize::from(stops_early), dice.len());
        if men.red == self.end.red && self.best.as_ref().is_none_or(|(best, _)| oddness < *best) {
            self.best = Some((oddness, self.moves.clone()));
        }
        for (index, &die) in dice.iter().enumerate() {
            let left = [&dice[..index], &dice[index + 1..]].concat();
            for from in men.red_places() {
                let is_faulty = men.fault(from, die, self.reading).is_some();
                self.moves.push((from, die));
                self.extend(men.moved(from, die), &left, faults + usize::from(is_faulty));
                self.moves.pop();
            }
        }
    }
}

/// Pairs the places that lost men with those that gained them, from the rear.
fn without_dice(start: Men, end: Men) -> Option<Vec<Step>> {
    let surplus = |more: Men, fewer: Men| -> Vec<usize> {
        let each_man = |at: usize| (fewer.red[at]..more.red[at]).map(move |_| at);
        (BAR..=OFF).flat_map(each_man).collect()
    };
    let (left, reached) = (surplus(start, end), surplus(end, start));
    let can_be_written =
        left.len() == reached.len() && !left.contains(&OFF) && !reached.contains(&BAR);
    can_be_written
        .then(|| left.into_iter().zip(reached).map(|(from, to)| Step::new(from, to)).collect())
}

/// The leap between any two squares that comes closest to `end`, and among those to a real jump.
fn jump(start: Pegs, end: Pegs) -> Option<String> {
    let oddness = |&(from, to): &(Square, Square)| {
        let (across, down) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        let mut reached = start.jumped(from, to);
        if across % 2 == 1 || down % 2 == 1 {
            // No square lies midway, so none is taken.
            reached = start;
            reached.set(from, 0);
            reached.set(to, 1);
        }
        let distance = Arrangement::Pegs(reached).distance(&Arrangement::Pegs(end));
        let is_crooked = !matches!((across, down), (2, 0) | (0, 2));
        (end.at(to) == 0, distance + usize::from(is_crooked), is_crooked, start.at(from) == 0)
    };
    let leaps = squares().flat_map(|from| squares().map(move |to| (from, to)));
    let (from, to) = leaps.filter(|(from, to)| from != to && start != end).min_by_key(oddness)?;
    // A guess that is further off would name a rule that the engine may not have broken.
    let (is_unreached, distance, ..) = oddness(&(from, to));
    if is_unreached || distance > 2 {
        return None;
    }
    let hole = |(column, row): Square| Hole::new(column as u8, row as u8);
    Some(format!("{}-{}", hole(from)?, hole(to)?))
}
