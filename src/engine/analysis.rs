//! The engine's view of a game: what each play cost, and which would have been better.

use std::ops::ControlFlow;

use serde::Serialize;

use super::annotate;
use super::estimate::Estimate;
use super::messages::{EngineMessage, Note, Tenths};
use super::player::Engine;
use super::turn::TurnAnalysis;
use crate::diagnostic::Branch;
use crate::edit::{Command, Placement, Revision};
use crate::message::{Language, Localize, Message};
use crate::notation::Comment;
use crate::replay::Address;
use crate::replay::Counting;
use crate::rules::Game;
use crate::rules::anglicorum::{Reading, Side};
use crate::{Error, Record, Replay, TextEdit};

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
        Side::BOTH.into_iter().for_each(|side| self.keep_worst_marks(&mut turns, side));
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

    fn keep_worst_marks(self, turns: &mut [TurnAnalysis], side: Side) {
        let is_marked = |turn: &&mut TurnAnalysis| turn.side() == side && turn.mark.is_some();
        let mut marked: Vec<_> = turns.iter_mut().filter(is_marked).collect();
        marked.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
        marked.into_iter().skip(self.most_marks).for_each(|turn| turn.mark = None);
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

    /// The edits that write its marks into the record of `replay`, in which the line that was analysed is the
    /// variation that `forks` lead to. A summing-up is about the main line, so it gets none.
    pub(crate) fn edits_along(
        &self,
        replay: &Replay,
        forks: &[Branch],
        language: Language,
    ) -> Result<Vec<TextEdit>, Error> {
        let mut marked: Vec<_> = self.turns.iter().filter_map(TurnAnalysis::marked).collect();
        // As a main line it lacked the engine's own variations, and at a fork it had the turn that it replaces.
        for turn in &mut marked {
            if forks.iter().all(|fork| fork.turn != turn.number) {
                turn.foreseen_in.clear();
            }
            if let Some(before) = replay.frame(&Address::along(forks, turn.number - 1)) {
                turn.foreseen_in.extend(annotate::beginning_with(turn.better, before));
            }
        }
        let record = Record::of_replay(replay);
        let (line, mut revision) = (record.draft()?.tree.line, Revision::of(&record));
        revision.run(&annotate::variation_marks(&marked, &line, forks, language))?;
        Ok(revision.edits().to_vec())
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
            let written = line.turns.get(turn.number - 1);
            commands.extend(annotate::mark(&turn, &[], written, language));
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
        let has_margin = |estimate: Estimate| estimate.margin() > Some(0.0);
        let mut estimates = self.turns.iter().map(TurnAnalysis::estimate).chain([self.start]);
        notes.extend(estimates.any(has_margin).then_some(Note::Margins));
        notes.extend(self.caveat(language).map(Note::Caveat));
        let end = self.turns.last().map_or(self.start, |last| last.estimate_for(Side::Red));
        let [start, end] = [self.start, end].map(Tenths::of_estimate);
        notes.push(match self.turns.len() {
            0 => Note::Start(start),
            turns => Note::Course { start, end, turn: counting.number(turns) },
        });
        notes.extend(
            (!self.is_complete()).then_some(Note::CutShort(counting.number(self.turns.len()))),
        );
        for side in Side::BOTH.into_iter().filter(|_| !self.turns.is_empty()) {
            let SideSummary { choices, best, cost, mean_cost, worst } = self.summary(side);
            notes.push(match choices {
                0 => Note::NoChoice(side),
                _ => Note::Tally { side, best, choices, cost: Tenths::of(cost) },
            });
            notes.extend(
                (choices > 1).then_some(Note::MeanCost { side, cost: Tenths::of(mean_cost) }),
            );
            notes.extend(worst.and_then(|turn| {
                let cost = self.turns[turn - 1].written_cost();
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
    /// That sum for each turn with a choice.
    pub mean_cost: f64,
    /// The number of the turn that cost most, if any cost anything.
    pub worst: Option<usize>,
}

impl SideSummary {
    pub(super) fn new(turns: &[TurnAnalysis], side: Side) -> Self {
        let chosen = || turns.iter().filter(|turn| turn.side() == side && turn.had_choice());
        let costly = || chosen().filter(|turn| turn.better().is_some());
        let worst = costly().min_by(|one, other| other.cost().total_cmp(&one.cost()));
        let (choices, cost) = (chosen().count(), costly().fold(0.0, |sum, turn| sum + turn.cost()));
        Self {
            choices,
            best: choices - costly().count(),
            cost,
            mean_cost: cost / choices.max(1) as f64,
            worst: worst.map(TurnAnalysis::number),
        }
    }
}
