//! The engine's view of a game: what each play cost, and which would have been better.

use std::ops::ControlFlow;

use serde::Serialize;

use super::annotate::{self, MarkedTurn};
use super::choice::{Choice, RankedPlay};
use super::estimate::Estimate;
use super::messages::{EngineMessage, Mark, Note, Tenths};
use super::player::Engine;
use crate::edit::{Command, Placement, Revision};
use crate::json::as_string;
use crate::message::{Language, Localize, Message};
use crate::notation::Comment;
use crate::replay::Address;
use crate::replay::Counting;
use crate::rules::Game;
use crate::rules::anglicorum::{Dice, Reading, Roll, Side};
use crate::{Error, Frame, Record, Replay, TextEdit};

/// Finds what each play of a game of Ludus Anglicorum cost, and marks each side's worst.
///
/// ```
/// use lympold::engine::{Analyser, Engine, Mark};
/// use lympold::{Language, Record};
///
/// let record: Record = "[Start \"red 19 23 off(13); white 1 off(14)\"]
///     621: 19/21/22/off".parse()?;
/// let analysis = Analyser::new(Engine::new()).analyse(&record.replay()?)?;
/// let turn = &analysis.turns()[0];
/// assert_eq!(turn.mark(), Some(Mark::Blunder));
/// assert_eq!(turn.better().map(|play| play.estimate().win()), Some(1.0));
/// assert!(analysis.record(Language::English)?.text().contains("(or 1. Red 621: "));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Analyser {
    engine: Engine,
    most_marks: usize,
}

impl Analyser {
    /// How many plays of each side are marked at most, unless [`worst`](Self::worst) is called.
    pub const DEFAULT_WORST: usize = 5;

    /// One that asks this engine.
    pub const fn new(engine: Engine) -> Self {
        Self { engine, most_marks: Self::DEFAULT_WORST }
    }

    /// Marks at most this many plays of each side.
    pub const fn worst(self, most_marks: usize) -> Self {
        Self { most_marks, ..self }
    }

    /// Analyses the main line, up to any fault.
    ///
    /// # Errors
    ///
    /// If the record is solitaire or a sketch.
    pub fn analyse(self, replay: &Replay) -> Result<GameAnalysis, Error> {
        self.analyse_with(replay, |_, _| ControlFlow::Continue(()))
    }

    /// As [`analyse`](Self::analyse), but before each turn it tells `watcher` how many are done,
    /// and how many there are. If that breaks, the analysis has only the turns that are done.
    ///
    /// # Errors
    ///
    /// As [`analyse`](Self::analyse).
    pub fn analyse_with(
        self,
        replay: &Replay,
        mut watcher: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<GameAnalysis, Error> {
        replay.ensure_game()?;
        let (engine, frames) = (self.engine, replay.frames());
        let game = frames[0].state().on_the_board();
        let reading = game.reading().ok_or_else(|| Error::new(EngineMessage::PlaysNoSolitaire))?;
        let start = engine.estimate(&game, Side::Red)?;
        let mut turns = Vec::new();
        for (before, after) in frames.iter().zip(&frames[1..]) {
            if watcher(turns.len(), frames.len() - 1).is_break() {
                break;
            }
            turns.push(TurnAnalysis::new(engine, before, after)?);
        }
        Side::BOTH.into_iter().for_each(|side| self.mark_worst(&mut turns, side));
        Ok(GameAnalysis {
            engine,
            reading,
            source: Record::of_replay(replay),
            counting: Counting::of(
                &replay.record.syntax.body,
                Game::Anglicorum,
                replay.setup().first(),
            ),
            turns_written: replay.turns_written(),
            start,
            turns,
        })
    }

    fn mark_worst(self, turns: &mut [TurnAnalysis], side: Side) {
        let mut played: Vec<_> = turns.iter_mut().filter(|turn| turn.side() == side).collect();
        played.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
        for turn in played.into_iter().take(self.most_marks) {
            turn.mark = Mark::of_cost(turn.cost());
        }
    }
}

/// What an [`Analyser`](super::Analyser) found. Its words sum the game up, a sentence to a line.
///
/// ```
/// use lympold::engine::{Analyser, Engine};
/// use lympold::{Language, Localize, Record};
///
/// let replay = "665: 1/18 661: 24/11".parse::<Record>()?.replay()?;
/// let analysis = Analyser::new(Engine::new()).analyse(&replay)?;
/// assert!(analysis.is_complete() && analysis.turns().len() == 2);
/// assert!(analysis.localize(Language::French).starts_with("Analyse du moteur"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameAnalysis {
    engine: Engine,
    reading: Reading,
    source: Record,
    /// What the numbers of its turns count.
    counting: Counting,
    turns_written: usize,
    start: Estimate,
    turns: Vec<TurnAnalysis>,
}

impl GameAnalysis {
    /// Red's chances before the first roll.
    pub const fn start(&self) -> Estimate {
        self.start
    }

    /// The turns of the main line that were analysed, in order.
    pub fn turns(&self) -> &[TurnAnalysis] {
        &self.turns
    }

    /// Whether it reached the record's last turn. A fault or its watcher may have stopped it.
    pub const fn is_complete(&self) -> bool {
        self.turns.len() == self.turns_written
    }

    /// How well this side played.
    pub fn summary(&self, side: Side) -> SideSummary {
        SideSummary::new(&self.turns, side)
    }

    /// The warning to give if the engine was not trained for the record's reading.
    pub fn caveat(&self, language: Language) -> Option<String> {
        self.engine.caveat(self.reading, language)
    }

    /// The record with the summing-up above its turns, and a comment and the better play on each
    /// marked turn. These replace those of an earlier analysis, in either language, unless a person
    /// has reworded them or carried them on. Every other byte stays as it was, except that an import
    /// is first put into the notation.
    ///
    /// # Errors
    ///
    /// If the record is unreadable, or would be past the size limit.
    pub fn record(&self, language: Language) -> Result<Record, Error> {
        Ok(self.revision(language)?.record().clone())
    }

    /// The edits that make that [`record`](Self::record) of the text that was analysed.
    ///
    /// # Errors
    ///
    /// As [`record`](Self::record).
    pub fn edits(&self, language: Language) -> Result<Vec<TextEdit>, Error> {
        Ok(self.revision(language)?.edits().to_vec())
    }

    fn revision(&self, language: Language) -> Result<Revision, Error> {
        let mut revision = Revision::in_notation(&self.source)?;
        let line = revision.record().draft()?.tree.line;
        let mut commands = annotate::clear(&line);
        for sentence in self.summing_up(self.counting, language) {
            let comment = Command::AddComment(Comment::Text(sentence), Placement::Last);
            commands.push((Address::of_turn(0), comment));
        }
        for turn in self.turns.iter().filter_map(TurnAnalysis::marked) {
            commands.extend(annotate::mark(&turn, &line, language));
        }
        revision.run(&commands)?;
        revision.finish()
    }

    /// The object that `lympold analyse --json` prints, with the annotated `record` and the
    /// summing-up in `language`.
    pub fn json<'a>(&'a self, record: &'a Record, language: Language) -> impl Serialize + 'a {
        #[derive(Serialize)]
        struct WithWords<'a> {
            look_ahead: bool,
            caveat: Option<String>,
            complete: bool,
            summary: String,
            red: SideSummary,
            white: SideSummary,
            #[serde(serialize_with = "Estimate::serialize_with_score")]
            start: Estimate,
            turns: &'a [TurnAnalysis],
            record: &'a str,
        }
        WithWords {
            look_ahead: self.engine.looks_ahead(),
            caveat: self.caveat(language),
            complete: self.is_complete(),
            summary: self.localize(language),
            red: self.summary(Side::Red),
            white: self.summary(Side::White),
            start: self.start,
            turns: &self.turns,
            record: record.text(),
        }
    }

    /// The sentences of the summing-up, in which turns are numbered by `counting`.
    fn summing_up(&self, counting: Counting, language: Language) -> impl Iterator<Item = String> {
        let mut notes = vec![Note::Heading { looks_ahead: self.engine.looks_ahead() }];
        notes.extend(self.caveat(language).map(Note::Caveat));
        let end = self.turns.last().map_or(self.start, |last| last.estimate_for(Side::Red));
        let [start, end] = [self.start, end].map(|estimate| Tenths::of(estimate.score()));
        notes.push(match self.turns.len() {
            0 => Note::Start(start),
            turns => Note::Course { start, end, turn: counting.number(turns) },
        });
        notes.extend(
            (!self.is_complete()).then_some(Note::CutShort(counting.number(self.turns.len()))),
        );
        for side in Side::BOTH.into_iter().filter(|_| !self.turns.is_empty()) {
            let SideSummary { choices, best, cost, worst } = self.summary(side);
            notes.push(match choices {
                0 => Note::NoChoice(side),
                _ => Note::Tally { side, best, choices, cost: Tenths::of(cost) },
            });
            notes.extend(worst.and_then(|turn| {
                let cost = Tenths::of(self.turns[turn - 1].cost());
                (!cost.rounds_to_zero()).then_some(Note::Worst {
                    side,
                    turn: counting.number(turn),
                    cost,
                })
            }));
        }
        notes.into_iter().map(move |note| note.words(language))
    }
}

impl Localize for GameAnalysis {
    fn localize(&self, language: Language) -> String {
        self.summing_up(Counting::Turns, language).collect::<Vec<_>>().join("\n")
    }
}

/// What the engine makes of one turn. Chances and costs are estimates, from 0 to 1.
///
/// ```
/// use lympold::Record;
/// use lympold::engine::{Analyser, Engine};
///
/// let replay = "665: 1/18".parse::<Record>()?.replay()?;
/// let analysis = Analyser::new(Engine::new()).analyse(&replay)?;
/// let turn = &analysis.turns()[0];
/// assert!(turn.number() == 1 && turn.had_choice());
/// assert_eq!(turn.better().is_some(), turn.cost() > 0.0);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TurnAnalysis {
    #[serde(rename = "turn")]
    number: usize,
    #[serde(serialize_with = "as_string::word")]
    side: Side,
    #[serde(serialize_with = "as_string::or_null")]
    roll: Option<Roll>,
    /// Its steps, in the record's coordinates.
    play: Option<String>,
    #[serde(flatten, serialize_with = "Estimate::serialize_with_score")]
    estimate: Estimate,
    #[serde(rename = "choice")]
    had_choice: bool,
    cost: f64,
    mark: Option<Mark>,
    better: Option<RankedPlay>,
    /// The places of the record's variations that begin with the better play.
    #[serde(skip)]
    foreseen_in: Vec<usize>,
}

impl TurnAnalysis {
    /// Judges the turn between two frames of Ludus Anglicorum.
    pub(super) fn new(engine: Engine, before: &Frame, after: &Frame) -> Result<Self, Error> {
        // A misplay may be out of turn, but the other side always plays next.
        let side = after.next_side.map_or(Side::Red, Side::opponent);
        let (game, reached) = (before.state(), after.state().on_the_board());
        let looks_ahead = engine.looks_ahead();
        let estimate = match after.play().filter(|_| !after.is_misplay()) {
            Some(play) => Choice::new(&game, looks_ahead)?.estimate_after(play, looks_ahead),
            None => engine.estimate(&reached, side)?,
        };
        let is_chosen = game.reading().is_some_and(|reading| reading.dice == Dice::Chosen);
        let best = match after.roll().filter(|_| !after.is_misplay()) {
            Some(_) if is_chosen => Some(engine.call(&game)?),
            Some(roll) if game.plays(Some(roll))?.len() > 1 => Some(engine.best(&game, roll)?),
            _ => None,
        };
        let had_choice = best.is_some();
        let better = best
            .filter(|best| best.after() != reached && best.estimate().score() > estimate.score());
        let is_foreseen = |line: &[Frame]| {
            better.as_ref().zip(line.get(1)).is_some_and(|(better, first)| better.leads_to(first))
        };
        let lines = before.variations().enumerate();
        let foreseen_in = lines.filter_map(|(at, line)| is_foreseen(line).then_some(at)).collect();
        Ok(Self {
            number: after.number(),
            side,
            roll: after.roll(),
            play: after.turn().and_then(|text| Some(text.split_once(": ")?.1.to_owned())),
            estimate,
            had_choice,
            cost: better.as_ref().map_or(0.0, |play| play.estimate().score() - estimate.score()),
            mark: None,
            better,
            foreseen_in,
        })
    }

    fn marked(&self) -> Option<MarkedTurn<'_>> {
        Some(MarkedTurn {
            number: self.number,
            mark: self.mark?,
            score: self.estimate.score(),
            better: self.better.as_ref()?,
            foreseen_in: &self.foreseen_in,
        })
    }

    /// Its number, from 1, which is also its place among the replay's frames.
    pub const fn number(&self) -> usize {
        self.number
    }

    /// The side that played it.
    pub const fn side(&self) -> Side {
        self.side
    }

    /// That side's chances after it.
    pub const fn estimate(&self) -> Estimate {
        self.estimate
    }

    /// Either side's chances after it, as a graph of the game needs them.
    pub(crate) fn estimate_for(&self, side: Side) -> Estimate {
        if side == self.side { self.estimate } else { self.estimate.reversed() }
    }

    /// Whether it was one of several legal plays. A misplay is not judged, and counts as no choice.
    pub const fn had_choice(&self) -> bool {
        self.had_choice
    }

    /// The engine's play, if that is better. Under chosen dice it may be of another roll.
    pub const fn better(&self) -> Option<&RankedPlay> {
        self.better.as_ref()
    }

    /// How much lower its [score](Estimate::score) is than that of the better play, or else 0.
    pub const fn cost(&self) -> f64 {
        self.cost
    }

    /// Its mark, if it is among its side's worst plays, and costs enough for one.
    pub const fn mark(&self) -> Option<Mark> {
        self.mark
    }
}

/// One side's turns, added up.
///
/// ```
/// use lympold::Record;
/// use lympold::anglicorum::Side;
/// use lympold::engine::{Analyser, Engine};
///
/// let replay = "665: 1/18".parse::<Record>()?.replay()?;
/// let analysis = Analyser::new(Engine::new()).analyse(&replay)?;
/// assert_eq!(Side::BOTH.map(|side| analysis.summary(side).choices), [1, 0]);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SideSummary {
    /// How many of its turns had a choice.
    pub choices: usize,
    /// In how many of those the engine has no better play.
    pub best: usize,
    /// The sum of their estimated costs. It may pass 1, since luck gives chances back.
    pub cost: f64,
    /// The number of the turn that cost most, if any cost anything.
    pub worst: Option<usize>,
}

impl SideSummary {
    pub(super) fn new(turns: &[TurnAnalysis], side: Side) -> Self {
        let chosen = || turns.iter().filter(|turn| turn.side() == side && turn.had_choice());
        let costly = || chosen().filter(|turn| turn.better().is_some());
        let worst = costly().min_by(|one, other| other.cost().total_cmp(&one.cost()));
        Self {
            choices: chosen().count(),
            best: chosen().count() - costly().count(),
            cost: costly().fold(0.0, |sum, turn| sum + turn.cost()),
            worst: worst.map(TurnAnalysis::number),
        }
    }
}
