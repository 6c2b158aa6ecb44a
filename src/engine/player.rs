//! The engine as its callers see it, and the hints that it gives.

use super::choice::{Choice, RankedPlay};
use super::estimate::Estimate;
use super::messages::{EngineMessage, Suggestion};
use crate::message::{Language, Localize, Message, Phrase};
use crate::notation::WrittenRoll;
use crate::replay::messages::FaultMessage;
use crate::rules::Game;
use crate::rules::anglicorum::{Dice, Reading, Roll, Side};
use crate::{Error, GameState};

/// A player of Ludus Anglicorum. It costs nothing to make, and always takes a play that wins.
///
/// ```
/// use lympold::Record;
/// use lympold::engine::Engine;
///
/// let game = "665: 1/7/12 1/7".parse::<Record>()?.replay()?.last().state();
/// let plays = Engine::new().rank(&game, "642".parse()?)?;
/// assert_eq!(plays.len(), game.plays(Some("642".parse()?))?.len());
/// assert!(plays[0].estimate().score() > plays[1].estimate().score());
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Engine {
    looks_ahead: bool,
}

impl Engine {
    /// Its name as a player, in a record's `Red` or `White` tag.
    pub const NAME: &str = "lympold engine";

    /// The engine without look-ahead, which judges a play by the position that it leaves.
    pub const fn new() -> Self {
        Self { looks_ahead: false }
    }

    /// With look-ahead, it judges a play by the best reply to each roll that can follow, or under
    /// chosen dice by the best of them all. Each play then takes a few milliseconds.
    #[must_use]
    pub const fn with_look_ahead(self, looks_ahead: bool) -> Self {
        Self { looks_ahead }
    }

    /// Whether it looks ahead.
    pub(crate) const fn looks_ahead(self) -> bool {
        self.looks_ahead
    }

    /// Whether it learnt under this reading: the default one, with three dice or two and a 6. It
    /// plays legally under any other, but judges by what it learnt under those.
    pub(crate) fn is_trained_for(self, reading: Reading) -> bool {
        untrained_tags(reading).is_empty()
    }

    /// The warning to give under a reading that it was not trained for, which names the tags.
    pub fn caveat(self, reading: Reading, language: Language) -> Option<String> {
        let tags = Some(untrained_tags(reading)).filter(|tags| !tags.is_empty())?;
        Some(EngineMessage::NotTrainedFor(tags).words(language))
    }

    /// The chances of `side`, before the side to play has rolled. They are certain if the game has
    /// ended. After a play, they are those that [`rank`](Self::rank) gave it, or closer ones if that
    /// play made a race small enough for the table.
    ///
    /// # Errors
    ///
    /// If the game is solitaire or a sketch.
    pub fn estimate(self, game: &GameState, side: Side) -> Result<Estimate, Error> {
        let certain = Estimate::of_outcome(game.outcome(), side);
        if let (Game::Anglicorum, Some(certain)) = (game.game(), certain) {
            return Ok(certain);
        }
        let estimate = Choice::new(game, self.looks_ahead)?.estimate();
        Ok(if game.to_play() == Some(side) { estimate } else { estimate.reversed() })
    }

    /// Every play of `roll`, the best first. With look-ahead this looks ahead from each, so it
    /// takes far longer than [`best`](Self::best).
    ///
    /// # Errors
    ///
    /// If the game is solitaire or a sketch, has ended, or has dice that cannot give the roll.
    pub fn rank(self, game: &GameState, roll: Roll) -> Result<Vec<RankedPlay>, Error> {
        Ok(self.rolled(game, roll)?.rank(roll))
    }

    /// Its play of `roll`. With look-ahead it weighs only the few plays that seem best without, so
    /// it may miss one that [`rank`](Self::rank) puts first.
    ///
    /// # Errors
    ///
    /// As [`rank`](Self::rank).
    pub fn best(self, game: &GameState, roll: Roll) -> Result<RankedPlay, Error> {
        self.rolled(game, roll)?.best(roll).ok_or_else(|| game_over(game))
    }

    /// The [`best`](Self::best) play of each roll that the dice can give, the best first.
    ///
    /// # Errors
    ///
    /// If the game is solitaire or a sketch, or has ended.
    pub fn rank_rolls(self, game: &GameState) -> Result<Vec<RankedPlay>, Error> {
        Ok(Choice::new(game, self.looks_ahead)?.rank_rolls())
    }

    /// The roll that it would call under chosen dice, with its play.
    ///
    /// # Errors
    ///
    /// As [`rank_rolls`](Self::rank_rolls).
    pub fn call(self, game: &GameState) -> Result<RankedPlay, Error> {
        self.rank_rolls(game)?.into_iter().next().ok_or_else(|| game_over(game))
    }

    /// Its turn as an opponent: its play of the dice `thrown`, or under chosen dice its own
    /// [`call`](Self::call).
    ///
    /// ```
    /// use lympold::anglicorum::Dice;
    /// use lympold::engine::Engine;
    /// use lympold::{Editor, playout};
    ///
    /// let mut editor = Editor::new("665: 1/7/12 1/7".parse()?);
    /// let reply = Engine::new().reply(&editor.state()?, playout::throw(Dice::Three, 7, 1))?;
    /// editor.play(&reply.turn(), None)?;
    /// assert_eq!(editor.state()?.position(), reply.after().position());
    /// # Ok::<(), lympold::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`rank`](Self::rank).
    pub fn reply(self, game: &GameState, thrown: Roll) -> Result<RankedPlay, Error> {
        if has_chosen_dice(game) { self.call(game) } else { self.best(game, thrown) }
    }

    /// A hint for the side to play: the [`best`](Self::best) play of `roll`. With no roll, it is the
    /// [`call`](Self::call) under chosen dice, and else only the chances before the throw.
    ///
    /// # Errors
    ///
    /// As [`rank`](Self::rank).
    pub fn hint(self, game: &GameState, roll: Option<Roll>) -> Result<Advice, Error> {
        let mut turn = Choice::new(game, self.looks_ahead)?;
        let play = match roll {
            Some(roll) => Some(self.best(game, roll)?),
            None if has_chosen_dice(game) => Some(self.call(game)?),
            None => None,
        };
        let estimate = play.as_ref().map_or_else(|| turn.estimate(), RankedPlay::estimate);
        let untrained_tags = game.reading().map(untrained_tags).unwrap_or_default();
        Ok(Advice { side: turn.side(), play, estimate, untrained_tags })
    }

    fn rolled(self, game: &GameState, roll: Roll) -> Result<Choice, Error> {
        let turn = Choice::new(game, self.looks_ahead)?;
        game.read_roll(&WrittenRoll::from(roll).to_string())?;
        Ok(turn)
    }
}

fn has_chosen_dice(game: &GameState) -> bool {
    game.reading().is_some_and(|reading| reading.dice == Dice::Chosen)
}

fn game_over(game: &GameState) -> Error {
    Error::new(FaultMessage::GameOver(game.outcome()))
}

fn untrained_tags(mut reading: Reading) -> Vec<String> {
    if reading.dice == Dice::TwoAndSix {
        reading.dice = Dice::default();
    }
    reading.tags().map(|(name, value)| format!("[{name} \"{value}\"]")).collect()
}

/// The answer to [`Engine::hint`](super::Engine::hint). Its words are whole sentences, and end with
/// the [`caveat`](super::Engine::caveat) if there is one.
///
/// ```
/// use lympold::engine::Engine;
/// use lympold::{Language, Localize, Record};
///
/// let record: Record = "[Start \"red 24 off(14); white 1 off(14)\"]".parse()?;
/// let advice = Engine::new().hint(&record.replay()?.last().state(), Some("111".parse()?))?;
/// assert_eq!(advice.localize(Language::English), "Try 111: 24/off. It wins the game.");
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub(super) side: Side,
    pub(super) play: Option<RankedPlay>,
    pub(super) estimate: Estimate,
    untrained_tags: Vec<String>,
}

impl Advice {
    /// The play to make, with its roll. There is none while the dice have yet to be thrown.
    pub const fn play(&self) -> Option<&RankedPlay> {
        self.play.as_ref()
    }

    /// The chances of the side to play: after that play, or else before it throws.
    pub const fn estimate(&self) -> Estimate {
        self.estimate
    }
}

impl Localize for Advice {
    fn localize(&self, language: Language) -> String {
        let (side, chance) = (self.side, self.estimate.score());
        let suggestion = match &self.play {
            None => Suggestion::Throw { side, chance },
            Some(play) if play.wins() => Suggestion::Win(play.turn()),
            Some(play) => Suggestion::Play { turn: play.turn(), side, chance },
        };
        let suggestion = Phrase::from(suggestion).words(language);
        if self.untrained_tags.is_empty() {
            return suggestion;
        }
        let caveat = Phrase::from(EngineMessage::NotTrainedFor(self.untrained_tags.clone()));
        format!("{suggestion} {}", caveat.sentence(language))
    }
}
