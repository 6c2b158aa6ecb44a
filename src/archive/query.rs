//! What is asked of each record, and which of them are then selected.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::copies::{Addition, Novelty, Occasion, Origin, SeenGames, Signature};
use super::date::Date;
use super::ending::Ending;
use super::entry::{Caveat, Entry};
use super::pattern::Pattern;
use super::tags::{Folded, TagKey, TagLookup};
use super::trail::{Fingerprint, Fingerprinter, Trail};
use crate::archive::messages::Doubt;
use crate::diagnostic::Verdict;
use crate::notation::TagName;
use crate::record::{Checker, Record};
use crate::rules::Game;

/// The conditions of a search. A record must meet them all, and each method adds one.
///
/// ```
/// use lympold::archive::Query;
/// use lympold::{Checker, Game};
///
/// let query = Query::new().game(Game::Anglicorum).tag("event", "coupe").lengths(1..=10);
/// let record = "[Event \"Coupe d'hiver\"]\n665: 1/18".parse()?;
/// assert!(query.may_select(&query.examine(&mut Checker::new(), 1, record)));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Query {
    conditions: Vec<Condition>,
    dates: Vec<(Option<Date>, Option<Date>)>,
    positions: Vec<Pattern>,
    copies: Option<Copies>,
    is_inverted: bool,
}

#[derive(Clone, Debug)]
enum Condition {
    Tag(TagKey, Folded),
    Player(Folded),
    Game(Game),
    Verdict(Vec<Verdict>),
    Outcome(Vec<Ending>),
    Number(RangeInclusive<u64>),
    Length(RangeInclusive<u64>),
}

/// Which of the records that are one game are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Copies {
    First,
    Later,
}

impl Query {
    /// One that every record meets.
    pub fn new() -> Self {
        Self::default()
    }

    /// It has this tag, written, given by default or inferred, and that contains `text` whatever the case and accents.
    pub fn tag(self, name: &str, text: &str) -> Self {
        self.with(Condition::Tag(TagKey::new(name), Folded::new(text)))
    }

    /// Its `Red`, its `White` or its `Player` contains `name`, in the same way.
    pub fn player(self, name: &str) -> Self {
        self.with(Condition::Player(Folded::new(name)))
    }

    /// It is a record of this game.
    pub fn game(self, game: Game) -> Self {
        self.with(Condition::Game(game))
    }

    /// It has one of these verdicts.
    pub fn verdict(self, any: impl IntoIterator<Item = Verdict>) -> Self {
        self.with(Condition::Verdict(any.into_iter().collect()))
    }

    /// Its [outcome](crate::Report::outcome) is of one of these kinds.
    pub fn outcome(self, any: impl IntoIterator<Item = Ending>) -> Self {
        self.with(Condition::Outcome(any.into_iter().collect()))
    }

    /// Its number in its file is in this range.
    pub fn numbers(self, range: RangeInclusive<u64>) -> Self {
        self.with(Condition::Number(range))
    }

    /// The number of its [turns](crate::Report::turns) is in this range.
    pub fn lengths(self, range: RangeInclusive<u64>) -> Self {
        self.with(Condition::Length(range))
    }

    /// It has a `Date`, all of which lies from the start of `first` to the end of `last`.
    pub fn dates(mut self, first: Option<Date>, last: Option<Date>) -> Self {
        self.dates.push((first, last));
        self
    }

    /// Its main line passes through such a position: at the start, after a turn, or within a chain of jumps.
    /// Or it is a sketch of one.
    pub fn position(mut self, pattern: Pattern) -> Self {
        self.positions.push(pattern);
        self
    }

    /// Of the records that meet the rest, it is the first of its game. Two are the same game if they
    /// pass through the same positions, in solitaire either way up, and go on alike after any fault.
    /// Their players and dates must not contradict each other, and records with no turn must have the same ones.
    pub fn unique(self) -> Self {
        Self { copies: Some(Copies::First), ..self }
    }

    /// The opposite of [`unique`](Self::unique), which it replaces.
    pub fn duplicates(self) -> Self {
        Self { copies: Some(Copies::Later), ..self }
    }

    /// Selects just the records that would otherwise be passed over.
    pub fn invert(self) -> Self {
        Self { is_inverted: true, ..self }
    }

    /// Checks the record that has this `number` in its file, and puts the conditions to it.
    pub fn examine(&self, checker: &mut Checker, number: u64, record: Record) -> Entry {
        let mut trail = Trail::new(&self.positions, self.copies.is_some());
        let (report, imported) = checker.follow(&record, &mut trail);
        if let Some(shown) = &report.sketch {
            trail.missing.retain(|pattern| !pattern.fits_sketch(shown));
        }
        let mut entry = Entry::new(number, record, imported, report);
        entry.stops_short = trail.stops_short;
        let met = self.is_met(&entry, &trail);
        entry.meets_conditions = met == Ok(true);
        entry.caveats.extend(met.err());
        let line = trail.fingerprinter.filter(|_| entry.meets_conditions);
        entry.signature = line.map(|line| signature(&entry, line));
        entry
    }

    /// Whether a [`Selector`] need see the entry at all.
    #[doc(hidden)]
    pub const fn may_select(&self, entry: &Entry) -> bool {
        entry.meets_conditions != self.is_inverted || entry.signature.is_some()
    }

    fn with(mut self, condition: Condition) -> Self {
        self.conditions.push(condition);
        self
    }

    /// A caveat if the answer is no only because something could not be read or played.
    fn is_met(&self, entry: &Entry, trail: &Trail<'_>) -> Result<bool, Caveat> {
        let tags = entry.tags();
        let hold = |of_play: bool| {
            let mut conditions =
                self.conditions.iter().filter(|condition| condition.is_of_play() == of_play);
            conditions.all(|condition| condition.holds(entry, &tags))
        };
        if !hold(false)
            || trail.missing.iter().any(|pattern| Some(pattern.game()) != entry.game())
            || !self.is_in_time(&tags).map_err(|doubt| entry.caveat(doubt))?
        {
            return Ok(false);
        }
        match hold(true) && trail.missing.is_empty() {
            true => Ok(true),
            false => entry.caveat_of_stop().map_or(Ok(false), Err),
        }
    }

    fn is_in_time(&self, tags: &TagLookup<'_>) -> Result<bool, Doubt> {
        if self.dates.is_empty() {
            return Ok(true);
        }
        let Some(text) = tags.text(TagName::Date) else { return Ok(false) };
        let date = Date::in_tag(&text).ok_or(Doubt::UnreadDate(text))?;
        Ok(self.dates.iter().all(|&(first, last)| date.is_within(first, last)))
    }
}

fn signature(entry: &Entry, line: Fingerprinter) -> Signature {
    let (occasion, (turns, tail)) = (Occasion::of(&entry.tags(), entry.result()), line.finish());
    let (fingerprint, tail) =
        match entry.outcome().filter(|_| entry.verdict() != Verdict::Unreadable) {
            // Where there is no line of play to go by, only the very same text is a copy.
            None => (Fingerprint::of(entry.record().text().trim()), None),
            // Games of which only the result is kept all have the same one position.
            Some(_) if entry.turns() == 0 && !entry.stops_short => {
                (Fingerprint::of((turns, occasion)), None)
            }
            Some(_) => (turns, Some(tail)),
        };
    Signature { fingerprint, tail, occasion }
}

impl Condition {
    /// Whether a fault in the main line can change its answer.
    const fn is_of_play(&self) -> bool {
        matches!(self, Self::Outcome(_) | Self::Length(_))
    }

    fn holds(&self, entry: &Entry, tags: &TagLookup<'_>) -> bool {
        let has = |key: &TagKey, text: &Folded| {
            let is_in = |value: &str| {
                text.is_in(value) || key.canonical(value).is_some_and(|word| text.is_in(&word))
            };
            tags.get(key).is_some_and(|value| is_in(&value))
        };
        match self {
            Self::Tag(key, text) => has(key, text),
            Self::Player(name) => [TagName::Red, TagName::White, TagName::Player]
                .into_iter()
                .any(|tag| has(&TagKey::Known(tag), name)),
            Self::Game(game) => entry.game() == Some(*game),
            Self::Verdict(any) => any.contains(&entry.verdict()),
            Self::Outcome(any) => entry
                .outcome()
                .is_some_and(|outcome| any.iter().any(|ending| ending.includes(outcome))),
            Self::Number(range) => range.contains(&entry.number()),
            Self::Length(range) => range.contains(&(entry.turns() as u64)),
        }
    }
}

/// Gives the last word on each entry of a search, in their order. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct Selector<'q> {
    query: &'q Query,
    seen: SeenGames,
    files: Vec<Arc<str>>,
    dropped: u64,
    addition: Option<Addition>,
    caveat: Option<Caveat>,
}

impl<'q> Selector<'q> {
    /// For the entries that `query` makes.
    pub fn new(query: &'q Query) -> Self {
        Self {
            query,
            seen: SeenGames::default(),
            files: Vec::new(),
            dropped: 0,
            addition: None,
            caveat: None,
        }
    }

    /// Names the file that the next entries come from, so that a caveat can point back to it.
    #[doc(hidden)]
    pub fn enter(&mut self, file: &Arc<str>) {
        if self.query.copies.is_some() && self.files.last() != Some(file) {
            self.files.push(Arc::clone(file));
        }
    }

    /// Whether the next entry is one of the answers. It must come from the same query.
    pub fn selects(&mut self, entry: &Entry) -> bool {
        let origin = Origin { files: self.files.len() as u32, record: entry.number() as u32 };
        let novelty = entry.signature.map(|signature| self.seen.add(signature, origin));
        let copies = novelty.map(|novelty| match novelty {
            Novelty::New | Novelty::LikelyCopy(_) => Copies::First,
            Novelty::Copy(_) => Copies::Later,
        });
        let is_selected =
            (entry.meets_conditions && copies == self.query.copies) != self.query.is_inverted;
        let is_dropped = copies == Some(Copies::Later)
            && self.query.copies == Some(Copies::First)
            && !self.query.is_inverted;
        self.dropped += u64::from(is_dropped);
        self.addition = match novelty {
            Some(Novelty::Copy(addition)) if is_dropped => addition,
            _ => None,
        };
        self.caveat = match novelty {
            Some(Novelty::LikelyCopy(Origin { files, record })) => {
                let file = self.files[..files as usize].last().filter(|_| files != origin.files);
                Some(entry.caveat(Doubt::LikelyCopy(record, file.map(ToString::to_string))))
            }
            _ => self.addition.map(|_| entry.caveat(Doubt::SaysMore)),
        };
        is_selected
    }

    /// Whether the last `entry` was dropped, though it gives players or a result that the earlier
    /// copies lacked. If so, [`Standings::add`](super::Standings::add) will amend their game by it.
    pub const fn amends(&self, entry: &mut Entry) -> bool {
        entry.addition = self.addition;
        entry.amends_its_game()
    }

    /// Says so if the last entry is likely a copy, though it does not count as one: an earlier game
    /// has the same players, date and turns, but one of the two has up to six turns more. Or says
    /// that it was dropped, though it [says more](Self::amends).
    pub const fn caveat(&self) -> Option<&Caveat> {
        self.caveat.as_ref()
    }

    /// How many later copies [`Query::unique`] has left out so far.
    pub const fn dropped(&self) -> u64 {
        self.dropped
    }
}
