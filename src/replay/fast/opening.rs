//! What the opening of a record means when it is read alone: its tags, or else its first line.
//! Play then shows whether the whole record would have been read so.

use super::board::{OpenBoard, shows_french_board};
use crate::diagnostic::{Diagnostic, Findings};
use crate::notation::{Source, Syntax, Word};
use crate::resolve::{DefaultTags, Inference, Resolved, Setup, TagName, read};
use crate::rules::Position;
use crate::rules::solitaire::{self, Goal, Problem};

#[derive(Clone, Debug)]
pub(super) struct Opening {
    pub(super) resolved: Resolved,
    /// What is said of each inference that a first line has settled.
    notes: Vec<Diagnostic>,
    /// If both boards fit so far: how play will tell, and where among the notes that is said.
    pub(super) open_board: Option<(OpenBoard, usize)>,
}

impl Opening {
    /// Reads `source` as if it were a whole record. Gives up if that calls for a remark, or infers
    /// what only the general way can confirm.
    pub(super) fn read(
        source: &Source<'_>,
        defaults: &DefaultTags,
        syntax: &mut Syntax,
    ) -> Option<Self> {
        let mut findings = Findings::default();
        let resolved = read(source, defaults, syntax, &mut findings).ok()?;
        (findings.listed.is_empty() && resolved.sketch.is_none()).then_some(())?;
        let first_turn = syntax.body.turns().next();
        let is_open = |it: &Inference| it.tag == TagName::Board && it.is_by_default();
        let settled = resolved.inferred.iter().filter(|it| !is_open(it));
        // Tags alone settle nothing that the turns may overrule, and one line solves no problem for good.
        let notes = settled
            .map(|it| Some(it.note(first_turn.filter(|_| it.tag != TagName::Problem)?.play)))
            .collect::<Option<_>>()?;
        let board = match first_turn {
            None => OpenBoard::BesideStart,
            Some(_) if defaults.tags.is_empty() => OpenBoard::Untagged,
            Some(_) => OpenBoard::WithDefaultTags,
        };
        let open_board = resolved.inferred.iter().position(is_open).map(|at| (board, at));
        Some(Self { resolved, notes, open_board })
    }

    /// Whether nothing is left to assume once play has led to `end`, as in most tagged records.
    #[inline(always)]
    pub(super) fn needs_no_note(&self, end: Position) -> bool {
        self.notes.is_empty()
            && (self.open_board.is_none() || shows_french_board(&self.resolved.setup, end))
    }

    /// Whether the start was inferred, and turns that lead to `end` may solve a named problem instead.
    pub(super) fn may_be_a_problem(&self, end: Position) -> bool {
        let (Setup::Solitaire(setup), Position::Solitaire(end)) = (&self.resolved.setup, end)
        else {
            return false;
        };
        self.resolved.inferred.iter().any(|it| it.tag == TagName::Start)
            && setup.start.is_some_and(|start| Problem::all().any(|it| may_solve(it, start, end)))
    }

    /// Adds a note for each inference, in the order of the general way.
    pub(super) fn note(&self, of_board: Option<Diagnostic>, findings: &mut Findings) {
        let (before, after) = self.notes.split_at(self.open_board.map_or(0, |(_, at)| at));
        let notes = before.iter().cloned().chain(of_board).chain(after.iter().cloned());
        notes.for_each(|note| findings.add(note));
    }
}

/// Whether `problem` has room for the first jump, and takes as many as lead from `start` to `end`.
fn may_solve(problem: Problem, start: solitaire::Position, end: solitaire::Position) -> bool {
    let jumps = start.peg_set().len() - end.peg_set().len();
    let pegs = problem.start().peg_set();
    let is_as_long = |figure: solitaire::Position| pegs.len() == figure.peg_set().len() + jumps;
    (pegs & start.vacancies()).is_empty()
        && !matches!(problem.goal(), Goal::Figure(figure) if !is_as_long(figure))
}
