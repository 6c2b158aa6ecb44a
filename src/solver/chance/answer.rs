//! What a search for a win found, and how that is said.

use super::super::budget::Shortage;
use super::aim::{Aim, WinBy};
use super::fraction::Chance;
use crate::LegalPlay;
use crate::message::{Language, Localize, Message};
use crate::rules::Outcome;
use crate::rules::anglicorum::{Dice, Roll, State};
use crate::solver::chance::messages::{Goal, WinText};
use crate::solver::messages::SolverHeading;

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
    pub(super) aim: Aim,
    pub(super) state: State,
    turns: usize,
    pub(super) chance: Option<Chance>,
    pub(super) is_forced: Option<bool>,
    pub(super) forced_within: Option<usize>,
    pub(super) spoiler: Option<Roll>,
    pub(super) plays: Vec<BestPlay>,
    pub(super) shortage: Option<Shortage>,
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
/// let first = &answer.plays()[0];
/// assert_eq!(format!("{}: {}", first.roll(), first.play()), "666: 19/off(2)");
/// assert!(first.chance().is_some_and(|chance| chance.is_certain()));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct BestPlay {
    pub(super) roll: Roll,
    pub(super) play: LegalPlay,
    pub(super) chance: Option<Chance>,
}

impl BestPlay {
    /// The dice.
    pub const fn roll(&self) -> Roll {
        self.roll
    }

    /// The play. Others may be as good.
    pub const fn play(&self) -> &LegalPlay {
        &self.play
    }

    /// The chance of the win that was asked about, after this play, if the search found it.
    pub const fn chance(&self) -> Option<&Chance> {
        self.chance.as_ref()
    }
}

impl WinAnswer {
    pub(super) const fn unknown(aim: Aim, state: State, turns: usize) -> Self {
        Self {
            aim,
            state,
            turns,
            chance: None,
            is_forced: None,
            forced_within: None,
            spoiler: None,
            plays: Vec::new(),
            shortage: None,
        }
    }

    /// The chance, if it was found. A search for a forced win finds it only where it is 0 or 1.
    pub const fn chance(&self) -> Option<&Chance> {
        self.chance.as_ref()
    }

    /// Whether the win is certain, if that was settled. It may be, though the chance is unknown.
    pub const fn is_forced(&self) -> Option<bool> {
        self.is_forced
    }

    /// The fewest turns within which the win is certain, if it is.
    pub const fn forced_within(&self) -> Option<usize> {
        self.forced_within
    }

    /// A first roll after which the win is not certain, if the search came upon one.
    pub const fn spoiler(&self) -> Option<Roll> {
        self.spoiler
    }

    /// The best play of each roll, but for the rolls that leave the side to play no hope. Where one
    /// roll settles the question, as a call does under chosen dice, it alone is given.
    pub fn plays(&self) -> &[BestPlay] {
        &self.plays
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

    /// The [`plays`](Self::plays) as a table with a heading, or nothing if there are none.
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

    fn sentences(&self, language: Language) -> Vec<String> {
        let Aim { side, by, reading } = self.aim;
        let goal = Goal { side, is_figure: by == WinBy::Figure, turns: self.turns };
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
        } else if goal.is_figure && !reading.has_figure() {
            said.push(WinText::NoFigure);
        } else if self.shortage.is_some() {
            said.extend(self.is_forced.map(|_| WinText::NotCertain));
        } else {
            said.extend(self.forced_within.filter(|&it| it < self.turns).map(WinText::Sooner));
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
