//! All that the engine made of a game.

use super::super::estimate::Estimate;
use super::super::player::Engine;
use super::annotate::annotate;
use super::notes::OwnNotes;
use super::summary::SideSummary;
use super::turn::TurnAnalysis;
use crate::engine::analyse::messages::{Note, Tenths};
use crate::message::{Language, Localize, Message};
use crate::notation::{Comment, Word};
use crate::resolve::Draft;
use crate::rules::anglicorum::{Reading, Side};
use crate::{Error, Record};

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
    pub(super) engine: Engine,
    pub(super) reading: Reading,
    pub(super) draft: Draft,
    pub(super) start: Estimate,
    pub(super) turns: Vec<TurnAnalysis>,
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
        self.turns.len() == self.draft.tree.line.turns.len()
    }

    /// How well this side played.
    pub fn summary(&self, side: Side) -> SideSummary {
        SideSummary::new(&self.turns, side)
    }

    /// The warning to give if the engine was not trained for the record's reading.
    pub fn caveat(&self, language: Language) -> Option<String> {
        self.engine.caveat(self.reading, language)
    }

    /// The record in canonical form, with the summing-up above its turns, and a comment and the
    /// better play on each marked turn. These replace those of an earlier analysis, in either
    /// language. All else stays, and so does whatever a person has reworded or carried on.
    ///
    /// # Errors
    ///
    /// If it would be past the size limit.
    pub fn record(&self, language: Language) -> Result<Record, Error> {
        let caveats = Language::all()
            .filter_map(|language| Some(Note::Caveat(self.caveat(language)?).words(language)));
        let own = OwnNotes::new(caveats);
        let mut draft = self.draft.clone();
        let line = &mut draft.tree.line;
        line.comments.retain(|comment| !own.has(comment));
        line.comments.extend(self.summing_up(language).map(Comment::Text));
        for (index, turn) in line.turns.iter_mut().enumerate() {
            annotate(turn, self.turns.get(index), &own, language);
        }
        Ok(Record::written(&draft.text()?))
    }

    fn summing_up(&self, language: Language) -> impl Iterator<Item = String> {
        let mut notes = vec![Note::Heading { looks_ahead: self.engine.looks_ahead() }];
        notes.extend(self.caveat(language).map(Note::Caveat));
        let end = self.turns.last().map_or(self.start, |last| last.estimate_for(Side::Red));
        let [start, end] = [self.start, end].map(|estimate| Tenths::of(estimate.score()));
        notes.push(Note::Course { start, end, turn: self.turns.len() });
        notes.extend((!self.is_complete()).then_some(Note::CutShort(self.turns.len())));
        for side in Side::BOTH.into_iter().filter(|_| !self.turns.is_empty()) {
            let SideSummary { choices, best, cost, worst } = self.summary(side);
            notes.push(Note::Tally { side, best, choices, cost: Tenths::of(cost) });
            notes.extend(worst.and_then(|turn| {
                let cost = Tenths::of(self.turns[turn - 1].cost());
                (!cost.rounds_to_zero()).then_some(Note::Worst { side, turn, cost })
            }));
        }
        notes.into_iter().map(move |note| note.words(language))
    }
}

impl Localize for GameAnalysis {
    fn localize(&self, language: Language) -> String {
        self.summing_up(language).collect::<Vec<_>>().join("\n")
    }
}
