//! What some random games came to.

use std::collections::HashMap;

use super::player::Player;
use super::statistics::{Distribution, OutcomeShare, Sample};
use crate::Error;
use crate::engine::Engine;
use crate::message::{Language, Message};
use crate::notation::tree::Tag;
use crate::playout::messages::{PlayoutError, Policy};
use crate::resolve::{Draft, Setup, TagName};
use crate::rules::{Game, Outcome, Position};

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
        let mut tags = opening.tree.tags.clone();
        if origin.after_turn.is_some() {
            // The record's title, date and players are not those of these games.
            tags.retain(|tag| TagName::named(&tag.name).is_some_and(|name| !name.is_free_text()));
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

    /// The game that was played.
    pub const fn game(&self) -> Game {
        self.origin.setup.game()
    }

    /// The name and value of each other tag that it was played under.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|tag| (tag.name.as_str(), tag.value.as_str()))
    }

    /// The seed.
    pub const fn seed(&self) -> u64 {
        self.origin.seed
    }

    /// How many turns of a record the games followed, if they continued one.
    pub const fn after_turn(&self) -> Option<usize> {
        self.origin.after_turn
    }

    /// The engine that played, unless play was random.
    pub const fn engine(&self) -> Option<Engine> {
        self.origin.player.engine
    }

    /// How many games were cut off, which [`outcomes`](Self::outcomes) has as unfinished. `None` if
    /// play was random, with no limit asked for, and every game ended.
    pub fn cut_off(&self) -> Option<u64> {
        let is_expected = self.origin.player != Player::default();
        self.outcomes.get(&Outcome::Unfinished).copied().or(is_expected.then_some(0))
    }

    /// After how many turns a game of Ludus Anglicorum is cut off.
    pub fn most_turns(&self) -> usize {
        self.origin.player.most_turns()
    }

    /// How plays were chosen, in words.
    pub fn policy(&self, language: Language) -> String {
        self.origin.policy.words(language)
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

    fn endings(&self) -> Vec<Outcome> {
        let Setup::Anglicorum(setup) = self.origin.setup else {
            return vec![Outcome::Solved, Outcome::Stuck];
        };
        let cut_off = self.cut_off().map(|_| Outcome::Unfinished);
        setup.reading.endings().into_iter().chain(cut_off).collect()
    }
}
