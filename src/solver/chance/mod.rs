//! The exact chance that a side of Ludus Anglicorum wins within some turns: the question, and its
//! answer. `search` does the work.

mod aim;
mod fraction;
mod messages;
mod search;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::budget::{Budget, Shortage};
use super::messages::SolverHeading;
use crate::json::as_string;
use crate::message::{Language, Localize, Message};
use crate::notation::Word;
use crate::rules::Outcome;
use crate::rules::anglicorum::{Dice, Lympolding, Roll, Side, State, Win};
use crate::{Error, GameState, LegalPlay, Position};
use aim::Aim;
use messages::{AskedWin, ChanceError, WinText};
use search::{MOST_TURNS, RollChoice, all_or_nothing, exact_chance, forced};

pub use aim::WinBy;
pub use fraction::Chance;

/// Asks for the exact chance that a side of Ludus Anglicorum wins within some turns, if it plays
/// for that and the other side plays against it. Under chosen dice the players pick their rolls.
///
/// ```
/// use lympold::Record;
/// use lympold::anglicorum::Side;
/// use lympold::solver::{Budget, WinBy, WinQuery};
///
/// let record: Record = "[Dice \"two-and-six\"]
///     [Start \"red bar 1(2) 10 12 13(2) 14(2) 15(2) 16(2) 17(2); white 24 23 22 21 20 19 18 5(2) 4(6)\"]".parse()?;
/// let game = record.replay()?.last().state();
/// let ask = |turns| WinQuery::new(game, Side::Red, turns).by(WinBy::Figure).ask(&Budget::default());
/// assert_eq!(ask(3)?.chance().map(ToString::to_string).as_deref(), Some("80/81"));
/// assert_eq!(ask(5)?.is_forced(), Some(true));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct WinQuery {
    game: GameState,
    side: Side,
    turns: usize,
    by: WinBy,
    is_only_forced: bool,
    thrown: Option<Roll>,
}

impl WinQuery {
    /// Each side's turn counts as one of `turns`. A game that was resigned or agreed drawn is played
    /// on from its position.
    pub const fn new(game: GameState, side: Side, turns: usize) -> Self {
        Self { game, side, turns, by: WinBy::Any, is_only_forced: false, thrown: None }
    }

    /// Counts only these wins.
    pub const fn by(self, by: WinBy) -> Self {
        Self { by, ..self }
    }

    /// Whether to ask only if the win is certain, which is far cheaper.
    pub const fn forced(self, is_only_forced: bool) -> Self {
        Self { is_only_forced, ..self }
    }

    /// Asks about a side that has thrown this roll already. The dice must not be chosen ones.
    pub(crate) const fn thrown(self, thrown: Option<Roll>) -> Self {
        Self { thrown, ..self }
    }

    /// Searches, on one thread, until it has the answer or the budget runs out.
    ///
    /// # Errors
    ///
    /// If the game is not Ludus Anglicorum, or the turns are more than 250.
    pub fn ask(self, budget: &Budget) -> Result<WinAnswer, Error> {
        let Self { game, side, turns, by, .. } = self;
        let (Position::Anglicorum(position), Some(to_play), Some(reading)) =
            (game.position(), game.next_side, game.reading())
        else {
            return Err(Error::new(ChanceError::NotAnglicorum));
        };
        if turns > MOST_TURNS {
            return Err(Error::new(ChanceError::TooManyTurns { most: MOST_TURNS }));
        }
        let mut answer = WinAnswer {
            aim: Aim { side, by, reading },
            state: State { position, to_play },
            turns,
            is_only_forced: self.is_only_forced,
            chance: None,
            is_forced: None,
            forced_within: None,
            spoiler: None,
            plays: Vec::new(),
            shortage: None,
        };
        match self.search(&mut answer, budget) {
            Ok(lines) => answer.plays = self.best_plays(lines)?,
            Err(shortage) => answer.shortage = Some(shortage),
        }
        Ok(answer)
    }

    fn search(&self, answer: &mut WinAnswer, budget: &Budget) -> Result<Vec<RollChoice>, Shortage> {
        let (aim, state) = (answer.aim, answer.state);
        budget.spend(0)?;
        if self.thrown.is_some() {
            let (chance, lines) = exact_chance(aim, &state, self.thrown, self.turns, budget)?;
            (answer.is_forced, answer.chance) = (Some(chance.is_certain()), Some(chance));
            return Ok(lines);
        }
        let found = forced(aim, &state, self.turns, budget)?;
        let is_forced = found.forced_within.is_some();
        answer.is_forced = Some(is_forced);
        (answer.forced_within, answer.spoiler) = (found.forced_within, found.spoiler);
        if is_forced || aim.reading.dice == Dice::Chosen {
            answer.chance = Some(all_or_nothing(is_forced));
        } else if !self.is_only_forced {
            let (chance, lines) = exact_chance(aim, &state, None, self.turns, budget)?;
            answer.chance = Some(chance);
            return Ok(lines);
        }
        Ok(found.lines)
    }

    fn best_plays(&self, lines: Vec<RollChoice>) -> Result<Vec<BestPlay>, Error> {
        let game = self.game.on_the_board();
        let mut best = Vec::new();
        for (roll, after, chance) in lines {
            let mut plays = game.plays(Some(roll))?.into_iter();
            let play = plays.find(|play| play.after().position() == after.into());
            best.extend(play.map(|play| BestPlay { roll, play, chance }));
        }
        Ok(best)
    }
}

/// The answer to a [`WinQuery`](super::WinQuery). Its words are all but the table of plays.
///
/// ```
/// use lympold::anglicorum::Side;
/// use lympold::solver::{Budget, WinQuery};
/// use lympold::{GameState, Language, Localize, Position};
///
/// let game = GameState::from("red 19(2) off(13); white 1 off(14)".parse::<Position>()?);
/// let answer = WinQuery::new(game, Side::Red, 1).forced(true).ask(&Budget::default())?;
/// assert_eq!((answer.is_forced(), answer.chance()), (Some(false), None));
/// assert!(answer.localize(Language::English).starts_with("Red cannot force a win"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct WinAnswer {
    aim: Aim,
    state: State,
    turns: usize,
    is_only_forced: bool,
    chance: Option<Chance>,
    is_forced: Option<bool>,
    /// The fewest turns within which the win is certain, if it is.
    pub forced_within: Option<usize>,
    /// A first roll after which the win is not certain, if the search came upon one.
    pub spoiler: Option<Roll>,
    /// The best play of each roll, but for the rolls that leave the side to play no hope. Where one
    /// roll settles the question, as a call does under chosen dice, it alone is given.
    pub plays: Vec<BestPlay>,
    shortage: Option<Shortage>,
}

/// The best play of one roll, for the side that is to play.
///
/// ```
/// use lympold::anglicorum::Side;
/// use lympold::solver::{Budget, WinQuery};
/// use lympold::{GameState, Position};
///
/// let game = GameState::from("red 19(2) off(13); white 1 off(14)".parse::<Position>()?);
/// let answer = WinQuery::new(game, Side::Red, 1).ask(&Budget::default())?;
/// let first = &answer.plays[0];
/// assert_eq!(format!("{}: {}", first.roll, first.play), "666: 19/off(2)");
/// assert!(first.chance.as_ref().is_some_and(|chance| chance.is_certain()));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BestPlay {
    /// The dice.
    #[serde(serialize_with = "as_string::display")]
    pub roll: Roll,
    /// The play. Others may be as good.
    #[serde(serialize_with = "as_string::display")]
    pub play: LegalPlay,
    /// The chance of the win that was asked about, after this play, if the search found it.
    #[serde(serialize_with = "as_string::or_null")]
    pub chance: Option<Chance>,
}

impl WinAnswer {
    /// The chance, if it was found. A search for a forced win finds it only where it is 0 or 1.
    pub const fn chance(&self) -> Option<&Chance> {
        self.chance.as_ref()
    }

    /// Whether the win is certain, if that was settled. It may be, though the chance is unknown.
    pub const fn is_forced(&self) -> Option<bool> {
        self.is_forced
    }

    /// What ran out, if the question is left open.
    pub const fn shortage(&self) -> Option<Shortage> {
        self.shortage
    }

    /// The answer for a terminal, a sentence to a line.
    pub fn explain(&self, language: Language) -> String {
        let verdict = self.shortage.map(|_| SolverHeading::Unknown.words(language) + " ");
        verdict.unwrap_or_default() + &self.sentences(language).join("\n") + "\n"
    }

    /// The [`plays`](Self#structfield.plays) as a table with a heading, or nothing if there are none.
    pub fn table(&self, language: Language) -> String {
        let width = self.plays.iter().map(|best| best.play.to_string().len()).max();
        let Some(width) = width else { return String::new() };
        let heading = WinText::Table { mover: self.state.to_play, side: self.aim.side };
        let rows = self.plays.iter().map(|BestPlay { roll, play, chance }| {
            let chance = chance.as_ref().map(|chance| chance.localize(language));
            format!("{roll}: {play:width$}  {}", chance.unwrap_or_default()).trim_end().to_owned()
        });
        [heading.words(language)].into_iter().chain(rows).map(|line| line + "\n").collect()
    }

    /// The object that `lympold solve --for --json` prints: the verdict, the `reason` as it is
    /// given, and then the facts.
    pub fn json(&self, reason: String) -> impl Serialize + '_ {
        #[derive(Serialize)]
        struct WithWords<'a> {
            verdict: &'static str,
            reason: String,
            #[serde(flatten)]
            facts: &'a WinAnswer,
        }
        let verdict = if self.shortage.is_some() { "unknown" } else { "solved" };
        WithWords { verdict, reason, facts: self }
    }

    fn sentences(&self, language: Language) -> Vec<String> {
        let Aim { side, by, reading } = self.aim;
        let shut_out_wins = reading.lympolding == Lympolding::ShutOut;
        let goal = AskedWin { side, by, shut_out_wins, turns: self.turns };
        let is_chosen = reading.dice == Dice::Chosen;
        let chance = self.chance.as_ref().filter(|_| !is_chosen);
        let mut said = vec![match (self.shortage, self.is_forced, chance) {
            (Some(shortage), ..) => WinText::Unknown(goal, shortage),
            (_, Some(true), _) => WinText::Forced(goal),
            (_, _, Some(chance)) if chance.is_zero() => WinText::NoChance(goal),
            (_, _, Some(chance)) => WinText::Chance(goal, chance.localize(language)),
            _ => WinText::NotForced(goal),
        }];
        let outcome = self.state.position.outcome(reading);
        if outcome != Outcome::Unfinished {
            said.push(WinText::Over(outcome));
        } else if by == WinBy::Figure && !reading.has_win(Win::Lympolding) {
            said.push(WinText::NoFigure);
        } else if self.shortage.is_some() {
            said.extend(self.is_forced.map(|_| WinText::NotCertain));
        } else {
            said.extend(
                self.forced_within.filter(|&turns| turns < self.turns).map(WinText::Sooner),
            );
            said.extend(self.first_turn(is_chosen).filter(|_| chance.is_none()));
        }
        said.iter().map(|text| text.words(language)).collect()
    }

    /// The one roll that settles whether the win is forced.
    fn first_turn(&self, is_chosen: bool) -> Option<WinText> {
        let mover = self.state.to_play;
        let turn = self.plays.first().map(|best| format!("{}: {}", best.roll, best.play));
        let wins = self.plays.first().is_some_and(
            |best| matches!(best.play.after().outcome(), Outcome::Won(winner, _) if winner == mover),
        );
        match (turn, self.spoiler) {
            (Some(turn), Some(_)) if wins => Some(WinText::WinsFirst { mover, turn }),
            (Some(turn), Some(_)) => Some(WinText::Defence { mover, turn }),
            (Some(turn), None) if is_chosen => Some(WinText::Call { mover, turn }),
            (_, spoiler) => spoiler.map(WinText::Spoiler),
        }
    }
}

impl Localize for WinAnswer {
    fn localize(&self, language: Language) -> String {
        self.sentences(language).join(" ")
    }
}

/// The facts of [`json`](WinAnswer::json).
impl Serialize for WinAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("for", self.aim.side.word())?;
        map.serialize_entry("within", &self.turns)?;
        map.serialize_entry("by", self.aim.by.word())?;
        if !self.is_only_forced {
            map.serialize_entry("chance", &self.chance.as_ref().map(Chance::to_string))?;
        }
        map.serialize_entry("forced", &self.is_forced)?;
        map.serialize_entry("forced_within", &self.forced_within)?;
        map.serialize_entry("spoiler", &self.spoiler.map(|roll| roll.to_string()))?;
        map.serialize_entry("plays", &self.plays)?;
        map.end()
    }
}
