//! What some random games came to: as figures, as tables and as JSON.

use std::collections::{BTreeMap, HashMap};

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::messages::{PlayoutError, Policy, SimulationText as Text, decimal, percent};
use super::player::Player;
use super::statistics::{Distribution, OutcomeShare, Sample};
use crate::Error;
use crate::message::{Language, Localize, Message, printable};
use crate::notation::tree::Tag;
use crate::resolve::{Draft, Setup, TagName};
use crate::rules::{Outcome, Position};

/// How some random games ended, and how long they took. Its words are a summary with tables.
///
/// It holds whole numbers only, so it does not matter in what order its parts are merged.
///
/// ```
/// use lympold::playout::RandomGames;
/// use lympold::{Language, Localize};
///
/// let games = RandomGames::new(&"[Problem \"croix\"]".parse()?, 1)?;
/// let mut simulation = games.simulate(60..100);
/// simulation.merge(&games.simulate(0..60))?;
/// assert_eq!(simulation, games.simulate(0..100));
/// assert!(simulation.localize(Language::French).starts_with("100 parties de solitaire"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Simulation {
    pub(super) origin: Origin,
    tags: Vec<Tag>,
    outcomes: HashMap<Outcome, u64>,
    turns: Sample,
    hits: Sample,
    jumps: Sample,
    pegs_left: Sample,
}

/// All that decides a game, but its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Origin {
    pub(super) setup: Setup,
    pub(super) position: Position,
    pub(super) after_turn: Option<usize>,
    pub(super) seed: u64,
    pub(super) player: Player,
    pub(super) policy: Policy,
}

impl Simulation {
    pub(super) fn new(opening: &Draft, origin: Origin) -> Self {
        let [turns, hits, jumps, pegs_left] = Default::default();
        let mut tags = opening.english_tags();
        // Above the figures, an unknown tag would pass for a rule that they were played under.
        tags.retain(|tag| TagName::named(&tag.name).is_some_and(|name| name != TagName::Notation));
        if origin.after_turn.is_some() {
            // The record's title, date and players are not those of these games.
            let is_rule = |name: TagName| {
                !name.is_free_text() && !matches!(name, TagName::Game | TagName::Sketch)
            };
            tags.retain(|tag| TagName::named(&tag.name).is_some_and(is_rule));
        }
        Self { origin, tags, outcomes: HashMap::new(), turns, hits, jumps, pegs_left }
    }

    pub(super) fn note_anglicorum(&mut self, outcome: Outcome, turns: usize, hits: usize) {
        *self.outcomes.entry(outcome).or_default() += 1;
        self.turns.note(turns);
        self.hits.note(hits);
    }

    pub(super) fn note_solitaire(&mut self, outcome: Outcome, jumps: usize, pegs_left: usize) {
        *self.outcomes.entry(outcome).or_default() += 1;
        self.jumps.note(jumps);
        self.pegs_left.note(pegs_left);
    }

    /// Adds the games of `other`, which should have other numbers.
    ///
    /// # Errors
    ///
    /// If they are of other rules, another start, another player or another seed.
    pub fn merge(&mut self, other: &Self) -> Result<(), Error> {
        if self.origin != other.origin {
            return Err(Error::new(PlayoutError::OtherGames));
        }
        for (&outcome, &games) in &other.outcomes {
            *self.outcomes.entry(outcome).or_default() += games;
        }
        self.turns.add(&other.turns);
        self.hits.add(&other.hits);
        self.jumps.add(&other.jumps);
        self.pegs_left.add(&other.pegs_left);
        Ok(())
    }

    /// How many games were cut off, which [`outcomes`](Self::outcomes) has as unfinished. `None` if
    /// play was random, with no limit asked for, and every game ended.
    pub fn cut_off(&self) -> Option<u64> {
        let is_expected = self.origin.player != Player::default();
        self.outcomes.get(&Outcome::Unfinished).copied().or(is_expected.then_some(0))
    }

    /// The number of games.
    pub fn games(&self) -> u64 {
        self.outcomes.values().sum()
    }

    /// Each way in which play can end under these rules, even if no game ended so.
    pub fn outcomes(&self) -> Vec<OutcomeShare> {
        let games = |outcome| self.outcomes.get(&outcome).copied().unwrap_or(0);
        let share = |outcome| OutcomeShare::new(outcome, games(outcome), self.games());
        self.endings().into_iter().map(share).collect()
    }

    /// The turns of each game of Ludus Anglicorum, passes included.
    pub fn turns(&self) -> Option<Distribution> {
        self.turns.distribution()
    }

    /// The men hit in each game of Ludus Anglicorum.
    pub fn hits(&self) -> Option<Distribution> {
        self.hits.distribution()
    }

    /// The jumps of each game of solitaire.
    pub fn jumps(&self) -> Option<Distribution> {
        self.jumps.distribution()
    }

    /// The pegs left by each game of solitaire.
    pub fn pegs_left(&self) -> Option<Distribution> {
        self.pegs_left.distribution()
    }

    /// The object that `lympold simulate --json` prints, with the policy in `language`.
    pub fn json(&self, language: Language) -> impl Serialize + '_ {
        InLanguage(self, language)
    }

    fn endings(&self) -> Vec<Outcome> {
        let Setup::Anglicorum(setup) = self.origin.setup else {
            return vec![Outcome::Solved, Outcome::Stuck];
        };
        let cut_off = self.cut_off().map(|_| Outcome::Unfinished);
        setup.reading.endings().into_iter().chain(cut_off).collect()
    }
}

struct InLanguage<'a>(&'a Simulation, Language);

impl Serialize for InLanguage<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(games, language) = *self;
        let Origin { setup, after_turn, seed, player, policy, .. } = games.origin;
        let tags: BTreeMap<_, _> = games.tags.iter().map(|tag| (&tag.name, &tag.value)).collect();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("game", &setup.game().to_string())?;
        map.serialize_entry("seed", &seed)?;
        map.serialize_entry("games", &games.games())?;
        map.serialize_entry("tags", &tags)?;
        if let Some(turn) = after_turn {
            map.serialize_entry("after_turn", &turn)?;
        }
        map.serialize_entry("policy", &policy.words(language))?;
        if let (Some(engine), Setup::Anglicorum(setup)) = (player.engine, setup) {
            map.serialize_entry("trained", &engine.caveat(setup.reading, language).is_none())?;
        }
        if let Some(cut_off) = games.cut_off() {
            map.serialize_entry("max_turns", &player.most_turns())?;
            map.serialize_entry("cut_off", &cut_off)?;
        }
        map.serialize_entry("outcomes", &games.outcomes())?;
        let measures = [
            ("turns", games.turns()),
            ("hits", games.hits()),
            ("jumps", games.jumps()),
            ("pegs_left", games.pegs_left()),
        ];
        for (name, found) in measures.iter().filter(|(_, found)| found.is_some()) {
            map.serialize_entry(name, found)?;
        }
        map.end()
    }
}

const BAR_WIDTH: u64 = 40;

impl Localize for Simulation {
    fn localize(&self, language: Language) -> String {
        let title = Text::Title {
            games: self.games(),
            game: self.origin.setup.game(),
            seed: self.origin.seed,
        };
        let tags = self
            .tags
            .iter()
            .map(|Tag { name, value }| format!(", {name} \"{}\"", printable(value)));
        let mut head = title.words(language) + &tags.collect::<String>() + "\n";
        let from = self.origin.after_turn.filter(|&turns| turns > 0).map(Text::AfterTurn);
        let limit = self.cut_off().map(|_| Text::Limit(self.origin.player.most_turns()));
        for line in [from, Some(Text::Play(self.origin.policy)), limit].into_iter().flatten() {
            head += &(line.words(language) + "\n");
        }
        let measures = [
            (Text::Turns, self.turns()),
            (Text::Jumps, self.jumps()),
            (Text::Hits, self.hits()),
            (Text::PegsLeft, self.pegs_left()),
        ];
        let measures =
            measures.into_iter().filter_map(|(name, found)| Some((name.words(language), found?)));
        let measures: Vec<_> = measures.collect();
        let mut blocks =
            vec![head, outcomes(&self.outcomes(), language), means(&measures, language)];
        blocks.extend(measures.first().map(|(name, length)| histogram(name, length, language)));
        blocks.join("\n")
    }
}

fn outcomes(shares: &[OutcomeShare], language: Language) -> String {
    let heads = [Text::Outcome, Text::Games, Text::Share, Text::Interval];
    let row = |&OutcomeShare { outcome, games, share, interval }: &OutcomeShare| {
        // Rounded outwards, or no success in many games would read as certainty.
        let ends = [(1e4 * interval[0] + 1e-9).floor(), (1e4 * interval[1] - 1e-9).ceil()];
        let [low, high] = ends.map(|end| percent(end / 100.0, language));
        let [outcome, interval] =
            [Text::Ending(outcome), Text::Between(low, high)].map(|text| text.words(language));
        [outcome, games.to_string(), percent(100.0 * share, language), interval]
    };
    table(heads.map(|head| head.words(language)), shares.iter().map(row), &[19, 9, 8], "   ")
}

fn means(measures: &[(String, Distribution)], language: Language) -> String {
    let heads =
        [Text::PerGame, Text::Mean, Text::Min, Text::Median, Text::Max, Text::IntervalOfMean];
    let row = |(name, found): &(String, Distribution)| {
        let ends = found.interval.map(|ends| ends.map(|end| decimal(end, language)));
        let interval = ends.map_or(Text::NoInterval, |[low, high]| Text::Between(low, high));
        let [min, median, max] =
            [found.min, found.median, found.max].map(|value| value.to_string());
        [name.clone(), decimal(found.mean, language), min, median, max, interval.words(language)]
    };
    table(
        heads.map(|head| head.words(language)),
        measures.iter().map(row),
        &[10, 8, 6, 6, 6],
        "   ",
    )
}

fn histogram(name: &str, found: &Distribution, language: Language) -> String {
    let tallest = found.histogram.iter().map(|bin| bin.games).max().unwrap_or(0).max(1);
    let rows = found.histogram.iter().map(|bin| {
        let range = match bin.from == bin.to {
            true => bin.from.to_string(),
            false => format!("{}-{}", bin.from, bin.to),
        };
        let bar = "#".repeat(bin.games.saturating_mul(BAR_WIDTH).div_ceil(tallest) as usize);
        [range, bin.games.to_string(), bar]
    });
    table([name.to_owned(), Text::Games.words(language), String::new()], rows, &[10, 8], " ")
}

/// A column of names, columns of numbers, and after `gap` one of free text. All but that have a
/// least width.
fn table<const N: usize>(
    heads: [String; N],
    rows: impl Iterator<Item = [String; N]>,
    least_widths: &[usize],
    gap: &str,
) -> String {
    let rows: Vec<_> = [heads].into_iter().chain(rows).collect();
    let line = |row: &[String; N]| {
        let cells = least_widths.iter().enumerate().map(|(column, &least)| {
            let width = rows.iter().map(|row| row[column].chars().count()).fold(least, usize::max);
            let cell = &row[column];
            if column == 0 { format!("{cell:width$}") } else { format!(" {cell:>width$}") }
        });
        format!("{}{gap}{}", cells.collect::<String>(), row[N - 1]).trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
