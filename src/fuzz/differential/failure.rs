//! Picks the most telling part of a wrong answer, and puts it into words and a record of one turn.

use std::cmp::Ordering;
use std::fmt;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::answer::{Difference, Misjudged};
use super::missed::{self, Reasons, Topic};
use crate::fuzz::question::{Question, Variant};
use crate::fuzz::reference::{Arrangement, BAR, Men, OFF, Pegs, Square, pips, squares};
use crate::fuzz::step::Step;
use crate::message::en::plural;
use crate::rules::Outcome;
use crate::rules::anglicorum::{Lympolding, Reading, Win};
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
    kind: Kind,
}

/// The way in which an engine fails to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breakdown {
    /// It exited, panicked, reported an error or gave an answer that cannot be read. It may be
    /// asked more.
    Crash,
    /// It gave no answer in time.
    Hang,
    /// It does not start or does not keep to the protocol, whatever the question.
    Protocol,
}

/// What sort of mistake a failure is. One bug mostly shows as one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// The engine allows a play that breaks the rule `code`. Breaking one of the rules `or_else`,
    /// and no other, would lead to the same position.
    Allows {
        code: Code,
        or_else: Vec<Code>,
    },
    /// It misses a play that `leans_on` some rules, of which it seems to be `lacking` one. It may stop
    /// that turn too soon instead.
    Misses {
        leans_on: Vec<Topic>,
        lacking: Vec<Topic>,
        stops_short: bool,
    },
    /// It gives a position that no play leads to.
    Strays,
    /// It sees this ending where there is none, or a lesser one.
    Imagines(Ending),
    /// It does not see this ending.
    Overlooks(Ending),
    /// It sees the ending, but gives the wrong winner or the wrong name.
    Misnames(Ending),
    NoAnswer(Breakdown),
}

/// An outcome without its winner. Where a position has several, the last of these counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ending {
    None,
    NoMove,
    Lympolding,
    Goal,
}

impl Kind {
    /// The kind of a wrong answer.
    pub(super) fn of(question: &Question, difference: &Difference) -> Self {
        finding(question, difference).map_or(Self::Strays, |found| found.kind)
    }

    fn of_outcomes(said: Outcome, right: Outcome) -> Self {
        let [said, right] = [said, right].map(|outcome| match outcome {
            Outcome::Draw | Outcome::Stuck => Ending::NoMove,
            Outcome::Won(_, Win::Lympolding | Win::Lurching) => Ending::Lympolding,
            Outcome::Won(_, Win::BearOff) | Outcome::Solved => Ending::Goal,
            _ => Ending::None,
        });
        match said.cmp(&right) {
            Ordering::Greater => Self::Imagines(said),
            Ordering::Less => Self::Overlooks(right),
            Ordering::Equal => Self::Misnames(right),
        }
    }

    /// Whether the bug behind `known` would explain this too. A missed play may lean on many rules,
    /// and an engine need lack only one of them.
    pub(super) fn is_explained_by(&self, known: &Self) -> bool {
        match (self, known) {
            (Self::Allows { code, or_else }, Self::Allows { code: broken, .. }) => {
                code == broken || or_else.contains(broken)
            }
            (Self::Misses { leans_on, .. }, Self::Misses { lacking, .. }) => {
                leans_on.iter().any(|topic| lacking.contains(topic))
            }
            _ => self == known,
        }
    }
}

/// Why an engine gave no answer.
#[derive(Clone, Debug)]
pub struct NoAnswer {
    /// The reason in words that are safe to print.
    pub reason: String,
    /// What became of the engine.
    pub breakdown: Breakdown,
}

impl NoAnswer {
    pub(super) const fn crash(reason: String) -> Self {
        Self { reason, breakdown: Breakdown::Crash }
    }
}

/// How a failure was found.
#[derive(Clone, Copy)]
pub(super) struct Discovery {
    /// How many questions it took, not counting those of shrinking.
    pub(super) asked: u64,
    pub(super) is_shrunk: bool,
}

impl Failure {
    pub(super) fn without_answer(
        question: Question,
        discovery: Discovery,
        NoAnswer { reason, breakdown }: NoAnswer,
    ) -> Self {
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
            kind: Kind::NoAnswer(breakdown),
        }))
    }

    pub(super) fn of_answer(
        question: Question,
        discovery: Discovery,
        difference: &Difference,
    ) -> Self {
        let Some(Finding { play, headline, mut facts, result, kind }) =
            finding(&question, difference)
        else {
            let reason = "the game is over, so no turn follows".into();
            return Self::without_answer(question, discovery, NoAnswer::crash(reason));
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
        Self(Box::new(Details { question, discovery, explanation, record, kind }))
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
    #[doc(hidden)]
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
    #[doc(hidden)]
    pub fn is_wrong_answer(&self) -> bool {
        self.breakdown().is_none()
    }

    /// The rule that the engine's play breaks, which is the error that `check` finds in the record.
    /// There is none if the record holds a legal play.
    pub fn code(&self) -> Option<Code> {
        match self.0.kind {
            Kind::Allows { code, .. } => Some(code),
            Kind::Misses { stops_short: true, .. } => Some(Code::DiceUnplayed),
            _ => None,
        }
    }

    /// Why there was no answer, if there was none.
    #[doc(hidden)]
    pub fn breakdown(&self) -> Option<Breakdown> {
        if let Kind::NoAnswer(breakdown) = self.0.kind { Some(breakdown) } else { None }
    }

    pub(super) fn kind(&self) -> &Kind {
        &self.0.kind
    }
}

/// An object with its `code` or null, its `message`, the text of its `record`, and `found_after`.
impl Serialize for Failure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("code", &self.code().map(Code::name))?;
        map.serialize_entry("message", self.explanation())?;
        map.serialize_entry("record", self.record().text())?;
        map.serialize_entry("found_after", &self.found_after())?;
        map.end()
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
    kind: Kind,
}

impl Finding {
    /// Says why the play that the engine misses is legal.
    fn with_reasons(mut self, reasons: Reasons, stops_short: bool) -> Self {
        let (mut topics, sentences): (Vec<_>, Vec<_>) = reasons.overlooked.into_iter().unzip();
        self.facts.extend(sentences.into_iter().map(|sentence| ("reason", sentence)));
        // Nearly every play leans on these two, so they tell nothing beside another.
        let is_telling = |topic: &Topic| !matches!(topic, Topic::AnyOrder | Topic::Jump);
        if topics.iter().any(is_telling) {
            topics.retain(is_telling);
        }
        Self {
            kind: Kind::Misses { leans_on: reasons.leans_on, lacking: topics, stops_short },
            ..self
        }
    }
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
        return Some(wrong_outcome(question, play, end, *difference.misjudged.get(end)?));
    }
    let suspects = difference.extra.iter().take(MOST_SUSPECTS);
    let reasons = |end| missed::reasons(question, end, &difference.missed);
    let missed = shortest(&|end| difference.missed.contains(end));
    let mut guesses: Vec<_> = suspects
        .filter_map(|(end, &said)| {
            Some((guessed_play(question, end, missed.is_some())?, end, said))
        })
        .collect();
    guesses.sort_by_key(|(guess, ..)| guess.play.len());
    let is_illegal = |(guess, end, said)| broken_rule(question, guess, end, said);
    if let Some(mut found) = guesses.into_iter().find_map(is_illegal) {
        // An engine mostly stops too soon because it does not see how to go on.
        if let (Kind::Allows { code: Code::DiceUnplayed, .. }, Some((play, end))) =
            (&found.kind, missed)
        {
            found.facts.push(("missed", format!("`{play}`")));
            return Some(found.with_reasons(reasons(end), true));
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
        return Some(Finding {
            play: play.clone(),
            headline,
            facts,
            result: None,
            kind: Kind::Strays,
        });
    }
    let (play, end) = missed?;
    let (headline, facts) =
        (format!("the engine misses `{play}`"), vec![("missed", end.to_string())]);
    let found = Finding { play: play.clone(), headline, facts, result: None, kind: Kind::Strays };
    Some(found.with_reasons(reasons(end), false))
}

/// The finding that `play`, which leads to an extra position, is illegal, if `check` refuses it.
fn broken_rule(
    question: &Question,
    Guess { play, single_rules }: Guess,
    given: &Arrangement,
    said: Option<Outcome>,
) -> Option<Finding> {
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
    Some(Finding {
        play,
        headline,
        facts,
        result: None,
        kind: Kind::Allows { code: error.code(), or_else: single_rules },
    })
}

fn wrong_outcome(
    question: &Question,
    play: &str,
    end: &Arrangement,
    Misjudged { said, right }: Misjudged,
) -> Finding {
    let any_shut_out_wins = matches!(
        question.variant(),
        Variant::Anglicorum(reading) if reading.lympolding == Lympolding::ShutOut
    );
    let rule = match if right == Outcome::Unfinished { said } else { right } {
        Outcome::Won(_, Win::BearOff) => "A side wins by bear-off when its fifteenth man is off.",
        Outcome::Won(_, Win::Lympolding | Win::Lurching) if any_shut_out_wins => {
            "Under `Lympolding \"shut-out\"` a side with a man on the bar and no entry for any \
             die loses by lympolding, and if both are shut out it is a draw. The exact figure \
             comes first, and is lurching if its winner is on his 18."
        }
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
    let kind = Kind::of_outcomes(said, right);
    Finding { play: play.to_owned(), headline, facts, result: Some(right), kind }
}

/// How an engine may have got to a position.
struct Guess {
    play: String,
    /// Each rule that it could have broken, and no other, to get there.
    single_rules: Vec<Code>,
}

/// Guesses the play by which an engine got to `end`, where no legal play leads. `misses_plays` is
/// whether the engine also leaves out some that are legal, as one that stops too soon does.
fn guessed_play(question: &Question, end: &Arrangement, misses_plays: bool) -> Option<Guess> {
    match (*question, *end) {
        (Question::Anglicorum { position, side, roll, reading }, Arrangement::Men(end)) => {
            let (start, end) = (Men::from(position).seen_by(side), end.seen_by(side));
            let mut search = Search {
                end,
                reading,
                misses_plays,
                moves: Vec::new(),
                best: None,
                single_rules: Vec::new(),
            };
            search.extend(start, &pips(roll), &[]);
            let steps = match search.best {
                Some((_, moves)) => Step::all_of(start, &moves, || true),
                None => without_dice(start, end)?,
            };
            Some(Guess { play: Step::text(&steps, side), single_rules: search.single_rules })
        }
        (Question::Solitaire { position, .. }, Arrangement::Pegs(end)) => {
            Some(Guess { play: jump(position.into(), end)?, single_rules: Vec::new() })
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
    single_rules: Vec<Code>,
}

/// Whether White's men differ too, how many rules are broken, and how many dice are left.
type Oddness = (bool, usize, usize);

impl Search {
    fn extend(&mut self, men: Men, dice: &[usize], faults: &[Code]) {
        let surplus = men.red.iter().zip(self.end.red).map(|(&now, then)| now.saturating_sub(then));
        if surplus.map(usize::from).sum::<usize>() > dice.len() {
            return; // Each man who is out of place needs a die.
        }
        // In bearing off, an illegal move and an early stop can lead to the same position.
        let stops_early = !self.misses_plays
            && dice.iter().any(|&die| men.movers(die, self.reading).next().is_some());
        let oddness =
            (men.white != self.end.white, faults.len() + usize::from(stops_early), dice.len());
        if men.red == self.end.red && self.best.as_ref().is_none_or(|(best, _)| oddness < *best) {
            self.best = Some((oddness, self.moves.clone()));
        }
        if let [first, others @ ..] = faults
            && men == self.end
            && others.iter().all(|other| other == first)
            && !self.single_rules.contains(first)
        {
            self.single_rules.push(*first);
        }
        for (index, &die) in dice.iter().enumerate() {
            let left = [&dice[..index], &dice[index + 1..]].concat();
            for from in men.red_places() {
                let faults = [faults, men.fault(from, die, self.reading).as_slice()].concat();
                self.moves.push((from, die));
                self.extend(men.moved(from, die), &left, &faults);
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
