//! What `check` finds.

use crate::Error;
use crate::diagnostic::{Diagnostic, Findings, Severity, Verdict};
use crate::notation::Name;
use crate::resolve::Setup;
use crate::rules::{Game, Outcome, Position};

/// The judgement on one record.
///
/// It serializes as `lympold check --json` prints it, without `file` and `record`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(crate) game: Option<Game>,
    pub(crate) setup: Option<Setup>,
    pub(crate) findings: Findings,
    pub(crate) turns: usize,
    pub(crate) end: Option<(Position, Outcome)>,
    pub(super) tally: Tally,
}

/// Solitaire's moves: successive jumps of one peg count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(super) moves: usize,
    pub(super) last_landing: Name,
}

impl Tally {
    pub(super) const NONE: Self = Self { moves: 0, last_landing: Name::GAP };
}

impl Report {
    /// Whether the record is legal, and if not, in what way.
    pub fn verdict(&self) -> Verdict {
        self.findings.verdict()
    }

    /// The record's game, unless it is unreadable before that is known.
    pub const fn game(&self) -> Option<Game> {
        self.game
    }

    /// How many turns of the main line were replayed without fault.
    pub const fn turns(&self) -> usize {
        self.turns
    }

    /// The position after those turns. There is none if the record is unreadable, or if it starts
    /// from an impossible position.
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

    /// The first error, which a record has unless it is legal.
    pub fn first_error(&self) -> Option<&Diagnostic> {
        self.errors().next()
    }

    /// In solitaire, the jumps and the moves of the turns that were replayed.
    pub(crate) fn jumps_and_moves(&self) -> Option<(usize, usize)> {
        let pegs = |position| match position {
            Some(Position::Solitaire(position)) => position.peg_set().len(),
            _ => 0,
        };
        let jumps = pegs(self.setup.and_then(|setup| setup.start())) - pegs(self.position());
        (self.game == Some(Game::Solitaire)).then_some((jumps, self.tally.moves))
    }

    /// Why the record cannot be used.
    pub(crate) fn failure(&self) -> Error {
        self.first_error().cloned().map_or_else(|| Error::new(""), Error::from)
    }

    pub(crate) fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics().iter().filter(|diagnostic| diagnostic.is_error())
    }

    /// Whether it has no error.
    pub fn is_legal(&self) -> bool {
        self.findings.count(Severity::Error) == 0
    }
}
