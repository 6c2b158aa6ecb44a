//! What `check` finds.

use super::state::GameState;
use crate::Error;
use crate::diagnostic::{Code, Diagnostic, Findings, Severity, Verdict};
use crate::import::RoleSpan;
use crate::message::{Labelled, Language, Message};
use crate::notation::PlaceName;
use crate::notation::messages::SyntaxMessage;
use crate::record::messages::{ASketch, Played};
use crate::resolve::{Setup, Sketched};
use crate::rules::{Game, Outcome, Position};

/// The judgement on one record.
///
/// It serializes as `lympold check --json` prints it, without `file` and `record`.
///
/// ```
/// use lympold::{Language, Record, Verdict};
///
/// let report = "665: 1/18 661: 24/".parse::<Record>()?.check();
/// assert_eq!((report.verdict(), report.turns()), (Verdict::Unreadable, 1));
/// assert_eq!(report.summary(Language::English), "unreadable: 1 turn replayed");
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(crate) game: Option<Game>,
    pub(crate) setup: Option<Setup>,
    pub(crate) findings: Findings,
    pub(crate) turns: usize,
    pub(crate) end: Option<(Position, Outcome)>,
    pub(crate) sketch: Option<Box<Sketched>>,
    pub(super) moves: MoveCount,
    pub(crate) roles: Vec<RoleSpan>,
}

/// Solitaire's moves: successive jumps of one peg count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveCount {
    pub(super) moves: usize,
    pub(super) last_landing: PlaceName,
}

impl MoveCount {
    pub(super) const NONE: Self = Self { moves: 0, last_landing: PlaceName::GAP };
}

impl Report {
    pub(crate) fn blank() -> Self {
        let (findings, moves) = (Findings::default(), MoveCount::NONE);
        Self {
            game: None,
            setup: None,
            findings,
            turns: 0,
            end: None,
            sketch: None,
            moves,
            roles: Vec::new(),
        }
    }

    /// Makes it blank, and keeps its room for findings.
    pub(super) fn clear(&mut self) {
        self.findings.clear();
        *self = Self { findings: std::mem::take(&mut self.findings), ..Self::blank() };
    }

    /// Whether the record is legal, and if not, in what way.
    pub fn verdict(&self) -> Verdict {
        self.findings.verdict()
    }

    /// The record's game, unless it is unreadable before that is known.
    pub const fn game(&self) -> Option<Game> {
        self.game
    }

    /// Whether the record is a sketch, which has no position, outcome or turn.
    pub const fn is_sketch(&self) -> bool {
        self.sketch.is_some()
    }

    /// How many turns of the main line were replayed without fault.
    pub const fn turns(&self) -> usize {
        self.turns
    }

    /// The position after those turns. There is none if the record's start cannot be read, or is
    /// impossible, or if it is a sketch.
    pub fn position(&self) -> Option<Position> {
        self.end.map(|(position, _)| position)
    }

    /// How the game stands in that position.
    pub fn outcome(&self) -> Option<Outcome> {
        self.end.map(|(_, outcome)| outcome)
    }

    /// Its errors, warnings and notes, in the order of the text: at most 100 of each.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.findings.listed
    }

    /// If the record is imported from another layout, what each piece of its text was taken for.
    /// Together they hold every sign of it once, in order.
    pub fn roles(&self) -> &[RoleSpan] {
        &self.roles
    }

    /// The first error, which a record has unless it is legal or irregular.
    pub fn first_error(&self) -> Option<&Diagnostic> {
        self.errors().next()
    }

    /// Whether it has a diagnostic with this code, listed or not.
    pub const fn has(&self, code: Code) -> bool {
        self.findings.has(code)
    }

    /// How many diagnostics of this severity it has, listed or not.
    pub const fn count(&self, severity: Severity) -> usize {
        self.findings.count(severity)
    }

    /// How many diagnostics are not listed.
    pub fn omitted(&self) -> usize {
        self.findings.omitted()
    }

    /// The game before the turn that one of its diagnostics is about, or where a checkpoint or the
    /// result is wrong.
    #[doc(hidden)]
    pub fn state_at(&self, diagnostic: &Diagnostic) -> Option<GameState> {
        let (position, next_side) = diagnostic.0.board?;
        GameState::under(self.setup?, position, next_side)
    }

    /// How the record fared, in a few words: `legal: 35 turns, red by lurching`.
    pub fn summary(&self, language: Language) -> String {
        let verdict = self.verdict();
        if self.is_sketch() {
            return Labelled(verdict, &ASketch.words(language)).words(language);
        }
        let Some(outcome) = self.outcome() else { return verdict.words(language) };
        let outcome = self.is_legal().then_some(outcome);
        let played = Played { turns: self.turns, jumps_and_moves: self.jumps_and_moves(), outcome };
        Labelled(verdict, &played.words(language)).words(language)
    }

    /// In solitaire, the jumps and the moves of the turns that were replayed. Successive jumps of
    /// one peg are one move.
    pub fn jumps_and_moves(&self) -> Option<(usize, usize)> {
        let pegs = |position| match position {
            Some(Position::Solitaire(position)) => position.peg_set().len(),
            _ => 0,
        };
        let start = self.setup.and_then(|setup| setup.start()).filter(|_| !self.is_sketch());
        let jumps = pegs(start) - pegs(self.position());
        (self.game == Some(Game::Solitaire)).then_some((jumps, self.moves.moves))
    }

    /// Why the record cannot be used.
    pub(crate) fn failure(&self) -> Error {
        self.findings
            .cause()
            .cloned()
            .map_or_else(|| Error::new(SyntaxMessage::NoRecord), Error::from)
    }

    pub(crate) fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics().iter().filter(|diagnostic| diagnostic.is_error())
    }

    /// Whether it has no error: its verdict is `legal` or `irregular`.
    pub fn is_legal(&self) -> bool {
        self.findings.count(Severity::Error) == 0
    }
}
