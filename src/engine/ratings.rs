//! What each player's plays cost, over many games.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::messages::{Coaching, EngineMessage, Mark};
use super::player::Engine;
use super::turn::{TurnAnalysis, had_choice};
use crate::archive::Folded;
use crate::message::{Language, Message};
use crate::notation::{TagName, Word};
use crate::rules::Game;
use crate::rules::anglicorum::Side;
use crate::{Error, Frame, Replay};

/// The mean cost of each player's turns. It owes less to the dice than a result. Names are
/// matched as in the [standings](crate::archive::Standings).
///
/// ```
/// use std::ops::ControlFlow;
///
/// use lympold::Record;
/// use lympold::engine::{Engine, Ratings};
///
/// let record: Record = "[Red \"Owl\"] [Start \"red 19 23 off(13); white 1 off(14)\"]
///     621: 19/21/22/off".parse()?;
/// let mut ratings = Ratings::new(Engine::new());
/// ratings.add(&record.replay()?, || ControlFlow::Continue(()))?;
/// let owl = &ratings.ranked()[0];
/// assert_eq!((owl.player.as_deref(), owl.blunders, owl.mean_cost()), (Some("Owl"), 1, 1.0));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Ratings {
    engine: Engine,
    players: BTreeMap<Seat, Rating>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Seat {
    Named(Folded),
    Red,
    White,
}

/// One player's line of the [`Ratings`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// The name as it was first written.
    pub player: Option<String>,
    /// Those who have no name are counted together, by this side.
    pub side: Option<Side>,
    /// The games in which he had a side.
    pub games: u64,
    /// His turns that had a choice.
    pub choices: u64,
    /// Those of them that are doubtful.
    pub doubtful: u64,
    /// Those that are mistakes.
    pub mistakes: u64,
    /// Those that are blunders.
    pub blunders: u64,
    /// The sum of their estimated costs.
    pub cost: f64,
}

impl Rating {
    /// The cost of a turn with a choice, on average, from 0 to 1.
    pub fn mean_cost(&self) -> f64 {
        self.cost / self.choices.max(1) as f64
    }

    fn count(&mut self, turn: &TurnAnalysis) {
        self.cost += turn.cost();
        self.doubtful += u64::from(turn.mark() == Some(Mark::Doubtful));
        self.mistakes += u64::from(turn.mark() == Some(Mark::Mistake));
        self.blunders += u64::from(turn.mark() == Some(Mark::Blunder));
    }
}

impl Ratings {
    /// With no player yet.
    pub const fn new(engine: Engine) -> Self {
        Self { engine, players: BTreeMap::new() }
    }

    /// Counts the main line up to any fault, or until `watcher`, which is called before each turn,
    /// breaks. Says whether it went to the end. The costs are those of an [`Analyser`](super::Analyser).
    ///
    /// # Errors
    ///
    /// If the record is solitaire or a sketch.
    pub fn add(
        &mut self,
        replay: &Replay,
        mut watcher: impl FnMut() -> ControlFlow<()>,
    ) -> Result<bool, Error> {
        replay.ensure_game()?;
        if replay.setup().game() != Game::Anglicorum {
            return Err(Error::new(EngineMessage::PlaysNoSolitaire));
        }
        let (engine, frames) = (self.engine, replay.frames());
        for side in Side::BOTH {
            self.rating(replay, side).games += 1;
        }
        for (before, after) in frames.iter().zip(&frames[1..]) {
            if watcher().is_break() {
                return Ok(false);
            }
            if let Some(side) =
                before.to_play().filter(|_| had_choice(before, after) && !is_the_engines(after))
            {
                let rating = self.rating(replay, side);
                rating.choices += 1;
                TurnAnalysis::if_doubtful(engine, before, after)?
                    .inspect(|turn| rating.count(turn));
            }
        }
        Ok(true)
    }

    fn rating(&mut self, replay: &Replay, side: Side) -> &mut Rating {
        let nameless = if side == Side::Red { Seat::Red } else { Seat::White };
        let name =
            replay.record.tag(TagName::of_player(side).word()).map(|name| name.trim().to_owned());
        let player = name.filter(|name| !name.is_empty());
        let seat = player.as_deref().map_or(nameless, |name| Seat::Named(Folded::of_name(name)));
        let side = player.is_none().then_some(side);
        self.players.entry(seat).or_insert(Rating { player, side, ..Rating::default() })
    }

    /// Those who had a choice to make, from the lowest mean cost.
    pub fn ranked(&self) -> Vec<Rating> {
        let mut ranked: Vec<_> =
            self.players.values().filter(|player| player.choices > 0).cloned().collect();
        ranked.sort_by(|one, other| one.mean_cost().total_cmp(&other.mean_cost()));
        ranked
    }
}

/// Whether the engine played this turn in a person's place.
fn is_the_engines(turn: &Frame) -> bool {
    let is_its_note =
        |text| Language::all().any(|language| Coaching::PlayedByTheEngine.words(language) == text);
    turn.comments().any(is_its_note)
}
