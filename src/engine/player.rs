//! The engine as its callers see it, and the hints that it gives.

use super::choice::{Choice, Depth};
use super::estimate::Estimate;
use super::level::Level;
use super::messages::{EngineMessage, Suggestion};
use super::ranked_play::RankedPlay;
use crate::message::{Language, Localize, Message, Phrase};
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
    pub(super) depth: Depth,
    level: Level,
}

impl Engine {
    /// Its name as a player, in a record's `Red` or `White` tag.
    pub const NAME: &str = "lympold engine";

    /// The engine as people meet it. It looks a reply ahead, and plays games out for each chance that
    /// it gives, which takes some hundredths of a second.
    pub const fn new() -> Self {
        Self { depth: Depth::Rollouts, level: Level::Expert }
    }

    /// The network alone, for playing many games. It is a thousand times as quick and a little
    /// weaker. Its estimates have no [margin](Estimate::margin), and a few are far out.
    pub const fn plain() -> Self {
        Self { depth: Depth::Network, ..Self::new() }
    }

    /// With look-ahead, it judges a play by the best reply to each roll that can follow, which takes
    /// about a millisecond. Without, it is the [plain](Self::plain) one.
    #[must_use]
    pub const fn with_look_ahead(self, looks_ahead: bool) -> Self {
        let depth = match (self.depth, looks_ahead) {
            (_, false) => Depth::Network,
            (Depth::Network, true) => Depth::LookAhead,
            (depth, true) => depth,
        };
        Self { depth, ..self }
    }

    /// Has it [`reply`](Self::reply) at this level.
    #[must_use]
    pub const fn at_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    pub(crate) fn looks_ahead(self) -> bool {
        self.depth > Depth::Network
    }

    /// The warning to give under chosen dice, the one reading that it was not trained for.
    pub fn caveat(self, reading: Reading, language: Language) -> Option<String> {
        (reading.dice == Dice::Chosen).then(|| EngineMessage::NotTrained.words(language))
    }

    /// The chances of `side`, before the side to play has rolled. They are certain if the game has
    /// ended.
    ///
    /// # Errors
    ///
    /// If the game is solitaire or a sketch.
    pub fn estimate(self, game: &GameState, side: Side) -> Result<Estimate, Error> {
        let certain = Estimate::of_outcome(game.outcome(), side);
        if let (Game::Anglicorum, Some(certain)) = (game.game(), certain) {
            return Ok(certain);
        }
        let estimate = Choice::new(game, self.depth)?.estimate();
        Ok(if game.to_play() == Some(side) { estimate } else { estimate.reversed() })
    }

    /// Every play of `roll`, from the [`best`](Self::best) down. It gives each the care of that one;
    /// [`Ranking::leading`](super::Ranking::leading) is quicker.
    ///
    /// # Errors
    ///
    /// If the game is solitaire or a sketch, has ended, or has dice that cannot give the roll.
    pub fn rank(self, game: &GameState, roll: Roll) -> Result<Vec<RankedPlay>, Error> {
        Ok(self.rolled(game, roll)?.rank(roll, |_, _| true).0)
    }

    /// Its play of `roll`. It weighs only the few plays that seem best at a glance.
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
        Ok(Choice::new(game, self.depth)?.rank_rolls())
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
    /// [`call`](Self::call). Below the top [level](Self::at_level) it may make a worse one. The
    /// estimate of a reply is not played out.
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
        match (has_chosen_dice(game), self.level) {
            (false, _) => self.play_of(game, thrown),
            (true, Level::Expert) => self.call(game),
            (true, level) => {
                level.pick(Self::plain().rank_rolls(game)?).ok_or_else(|| game_over(game))
            }
        }
    }

    /// Its [`reply`](Self::reply) with this very `roll`, even under chosen dice.
    pub(crate) fn play_of(self, game: &GameState, roll: Roll) -> Result<RankedPlay, Error> {
        let choice = self.rolled(game, roll)?;
        let play = match self.level {
            Level::Expert => choice.choose(roll).map(|chosen| chosen.play),
            level => level.pick(choice.at_a_glance(roll, usize::MAX)),
        };
        play.ok_or_else(|| game_over(game))
    }

    /// A hint for the side to play: the [`best`](Self::best) play of `roll`. With no roll, it is the
    /// [`call`](Self::call) under chosen dice, and else only the chances before the throw.
    ///
    /// # Errors
    ///
    /// As [`rank`](Self::rank).
    pub fn hint(self, game: &GameState, roll: Option<Roll>) -> Result<Advice, Error> {
        let turn = Choice::new(game, self.depth)?;
        let play = match roll {
            Some(roll) => Some(self.best(game, roll)?),
            None if has_chosen_dice(game) => Some(self.call(game)?),
            None => None,
        };
        let estimate = play.as_ref().map_or_else(|| turn.estimate(), RankedPlay::estimate);
        Ok(Advice { side: turn.side(), play, estimate, has_caveat: has_chosen_dice(game) })
    }

    pub(super) fn rolled(self, game: &GameState, roll: Roll) -> Result<Choice, Error> {
        let turn = Choice::new(game, self.depth)?;
        game.check_roll(roll)?;
        Ok(turn)
    }
}

pub(super) fn has_chosen_dice(game: &GameState) -> bool {
    game.reading().is_some_and(|reading| reading.dice == Dice::Chosen)
}

pub(super) fn game_over(game: &GameState) -> Error {
    Error::new(FaultMessage::GameOver(game.outcome()))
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
    has_caveat: bool,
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
        let (side, chance) = (self.side, self.estimate);
        let suggestion = match &self.play {
            None => Suggestion::Throw { side, chance },
            Some(play) if play.wins() => Suggestion::Win(play.turn()),
            Some(play) => Suggestion::Play { turn: play.turn(), side, chance },
        };
        let suggestion = Phrase::from(suggestion).words(language);
        if !self.has_caveat {
            return suggestion;
        }
        let caveat = Phrase::from(EngineMessage::NotTrained);
        format!("{suggestion} {}", caveat.sentence(language))
    }
}
