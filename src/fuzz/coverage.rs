//! How often a run reached each fault and each ending.

use std::fmt;

use rustc_hash::FxHashMap;

use super::question::{Question, Variant};
use super::reference::{Men, Pegs, pips};
use crate::diagnostic::Code;
use crate::rules::anglicorum::Entry;
use crate::rules::{Game, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Reached {
    Fault(Code),
    Ending(Outcome),
}

/// In how many cases a run met each fault and each ending. It displays as a table, in which a zero
/// marks a rule that the run says nothing about.
///
/// ```
/// use lympold::fuzz::{self, Answer, Options, Question, Variant};
/// use lympold::solitaire::{Board, Goal};
/// use lympold::{Code, Outcome};
///
/// let options = Options::new(Variant::Solitaire(Board::English, Goal::OnePeg));
/// let coverage = fuzz::engine(options, |question| {
///     let Question::Solitaire { position, .. } = question else { unreachable!() };
///     Answer::new(position.jumps().filter_map(|jump| position.after(jump)))
/// })?;
/// assert!(coverage.fault(Code::HoleOccupied) > 0);
/// // The engine gave no outcomes.
/// assert_eq!(coverage.ending(Outcome::Solved), 0);
/// # Ok::<(), fuzz::Failure>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    /// What could be reached, in the order of the table.
    rows: Vec<Reached>,
    counts: FxHashMap<Reached, u64>,
}

impl Coverage {
    /// A table of the faults of a single die or jump, `more_faults`, and the endings.
    pub(super) fn new(
        variants: impl IntoIterator<Item = Variant>,
        more_faults: impl Fn(Game) -> &'static [Code],
    ) -> Self {
        let mut coverage = Self::default();
        for variant in variants {
            let (faults, endings) = (faults_of_a_move(variant), endings_of_a_turn(variant));
            let faults = faults.into_iter().chain(more_faults(variant.game()).iter().copied());
            for row in faults.map(Reached::Fault).chain(endings.into_iter().map(Reached::Ending)) {
                if !coverage.rows.contains(&row) {
                    coverage.rows.push(row);
                }
            }
        }
        coverage
    }

    /// In how many cases a move that broke the rule with this code was at hand, and had to be refused.
    pub fn fault(&self, code: Code) -> u64 {
        self.count(Reached::Fault(code))
    }

    /// In how many cases a turn led to this outcome, and the outcome was checked.
    pub fn ending(&self, outcome: Outcome) -> u64 {
        self.count(Reached::Ending(outcome))
    }

    fn count(&self, reached: Reached) -> u64 {
        self.counts.get(&reached).copied().unwrap_or(0)
    }

    /// The names of what could have been reached, and was not.
    #[doc(hidden)]
    pub fn gaps(&self) -> Vec<String> {
        self.rows.iter().filter(|&&row| self.count(row) == 0).map(ToString::to_string).collect()
    }

    /// Counts one case, once for each thing that it reached.
    pub(super) fn note(&mut self, reached: impl IntoIterator<Item = Reached>) {
        let mut seen = vec![Reached::Ending(Outcome::Unfinished)];
        for item in reached {
            if !seen.contains(&item) {
                seen.push(item);
                *self.counts.entry(item).or_default() += 1;
            }
        }
    }

    /// Counts the rules that forbid a first move of this question.
    pub(super) fn note_faults(&mut self, question: &Question) {
        match *question {
            Question::Anglicorum { position, side, roll, reading } => {
                let men = Men::from(position).seen_by(side);
                let tries = men.red_places().flat_map(|from| pips(roll).map(|die| (from, die)));
                self.note(
                    tries
                        .filter_map(|(from, die)| men.fault(from, die, reading))
                        .map(Reached::Fault),
                );
            }
            Question::Solitaire { position, .. } => {
                let pegs = Pegs::from(position);
                let faults =
                    pegs.tries().filter_map(|(from, to)| pegs.fault(position.board(), from, to));
                self.note(faults.map(Reached::Fault));
            }
        }
    }

    /// Adds the counts of `other` to its own.
    pub(super) fn add(&mut self, other: &Self) {
        for (&reached, count) in &other.counts {
            *self.counts.entry(reached).or_default() += count;
        }
    }
}

/// The faults that a single move can have, if it is made by a man or a peg in the right manner.
fn faults_of_a_move(variant: Variant) -> Vec<Code> {
    use Code::*;
    match variant {
        Variant::Anglicorum(reading) => {
            let mut faults =
                vec![MustEnter, NotHome, Blocked, OwnHalfStack, OwnEntry, FarthestFirst];
            faults.retain(|&fault| fault != OwnEntry || reading.entry == Entry::Vacant);
            faults
        }
        Variant::Solitaire(..) => vec![NoSuchHole, HoleOccupied, NothingToJump],
    }
}

/// Under `Entry "own"` only the enemy shuts a side out, so its own turn never ends in a draw.
fn endings_of_a_turn(variant: Variant) -> Vec<Outcome> {
    let enters_freely =
        matches!(variant, Variant::Anglicorum(reading) if reading.entry == Entry::Own);
    let mut endings = variant.endings();
    endings.retain(|&ending| ending != Outcome::Draw || !enters_freely);
    endings
}

impl fmt::Display for Reached {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fault(code) => code.fmt(f),
            Self::Ending(outcome) => outcome.fmt(f),
        }
    }
}

/// The faults on the left, and the endings on the right.
impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let column = |title: &str, of_faults: bool| -> Vec<String> {
            let rows = self.rows.iter().filter(|row| matches!(row, Reached::Fault(_)) == of_faults);
            let cells = rows.map(|&row| format!("{row:19} {:>8}", self.count(row)));
            std::iter::once(format!("{title:19} {:>8}", "cases")).chain(cells).collect()
        };
        let (faults, endings) = (column("fault", true), column("ending", false));
        for index in 0..faults.len().max(endings.len()) {
            let cell = |column: &[String]| column.get(index).cloned().unwrap_or_default();
            writeln!(f, "{}", format!("{:32}{}", cell(&faults), cell(&endings)).trim_end())?;
        }
        Ok(())
    }
}
