//! Properties of solitaire.

use std::collections::BTreeMap;

use super::case::{Case, Violation, require};
use crate::fuzz::coverage::Reached;
use crate::fuzz::question::Question;
use crate::fuzz::random::Choices;
use crate::fuzz::reference::{Arrangement, Pegs, square};
use crate::rules::solitaire::{Goal, Hole, Jump, Position};
use crate::{Diagnostic, Record};

impl Case<'_> {
    fn pegs(&self) -> Result<(Position, Goal), Violation> {
        match self.question {
            Question::Solitaire { position, goal } => Ok((position, goal)),
            Question::Anglicorum { .. } => Err("this is no question of solitaire".into()),
        }
    }
}

/// The fast engine and the reference one list the same positions, and judge each alike.
pub(super) fn engines_agree(case: &mut Case<'_>) -> Result<(), Violation> {
    let (position, goal) = case.pegs()?;
    let board = position.board();
    let figure = match goal {
        Goal::OnePeg => None,
        Goal::Figure(figure) => Some(figure.into()),
    };
    let ends = Pegs::from(position).jump_ends(board);
    let mut reference: BTreeMap<_, _> = ends.map(|end| (end, end.outcome(board, figure))).collect();
    case.coverage.note(reference.values().copied().map(Reached::Ending));
    for (jump, end) in position.successors() {
        let (fast, outcome) = (end.outcome(goal), reference.remove(&end.into()));
        require!(
            Some(fast) == outcome,
            "after {jump} the fast engine says {fast}, and the reference one {outcome:?}"
        );
    }
    match reference.into_keys().next() {
        Some(end) => {
            Err(format!("only the reference engine reaches {}", Arrangement::Pegs(end)).into())
        }
        None => Ok(()),
    }
}

/// `check`, the list of jumps and the reference engine agree on any leap, and on the rule that it breaks.
pub(super) fn validator_agrees(case: &mut Case<'_>) -> Result<(), Violation> {
    let ((position, _), rng) = (case.pegs()?, &mut case.rng);
    let from = match rng.below(10) {
        0..7 => rng.choose(position.pegs()),
        _ => Hole::new(rng.below(7) as u8, rng.below(7) as u8),
    };
    let from = from.unwrap_or(Hole::CENTRE);
    let (right, down) = match rng.pick(Jump::DIRECTIONS) {
        (right, down) if rng.percent(80) => (2 * right, 2 * down),
        // The last two come of rows that run round the edge.
        _ => rng.pick([(1, 0), (0, -3), (2, 2), (-2, 2), (2, 1), (0, 4), (-6, 1), (-5, 1)]),
    };
    let to = from.offset(right, down).unwrap_or(Hole::CENTRE);
    let text = format!("{}\n1. {from}-{to}\n", case.question.head());
    let report = Record::written(&text).check();
    let found = report.first_error().map(Diagnostic::code);
    let reference = Pegs::from(position).fault(position.board(), square(from), square(to));
    require!(
        found == reference,
        record = text,
        "`check` finds {found:?}, but the reference engine {reference:?}"
    );
    let listed = position.successors().find(|(jump, _)| (jump.from(), jump.to()) == (from, to));
    let checked = report.position().filter(|_| found.is_none());
    let played = Jump::new(from, to).and_then(|jump| position.after(jump));
    require!(
        listed.map(|(_, end)| end) == played && checked == played.map(crate::Position::Solitaire),
        record = text,
        "`check`, the list of jumps and `after` do not all lead to one position"
    );
    case.coverage.note(found.map(Reached::Fault));
    Ok(())
}

/// Turning or mirroring the board and the goal turns or mirrors the jumps, and keeps their outcomes.
pub(super) fn symmetries_hold(case: &mut Case<'_>) -> Result<(), Violation> {
    let (position, goal) = case.pegs()?;
    let symmetry = case.rng.within(1..=7);
    let image_of = |position: Position| {
        let pegs = position.pegs().filter_map(|hole| {
            let column = if symmetry & 1 == 0 { hole.column() } else { 6 - hole.column() };
            let row = if symmetry & 2 == 0 { hole.row() } else { 6 - hole.row() };
            if symmetry & 4 == 0 { Hole::new(column, row) } else { Hole::new(row, column) }
        });
        Position::new(position.board(), pegs)
    };
    let image_goal = match goal {
        Goal::OnePeg => goal,
        Goal::Figure(figure) => Goal::Figure(image_of(figure)?),
    };
    let images: Vec<_> = image_of(position)?.successors().map(|(_, end)| end).collect();
    require!(
        images.len() == position.jumps().count(),
        "symmetry {symmetry} changes the number of jumps"
    );
    for (jump, end) in position.successors() {
        let image = image_of(end)?;
        require!(images.contains(&image), "{jump} has no image under symmetry {symmetry}");
        require!(
            image.outcome(image_goal) == end.outcome(goal),
            "symmetry {symmetry} changes the outcome of {jump}"
        );
    }
    Ok(())
}

/// A jump takes one peg, and keeps the position class.
pub(super) fn class_is_kept(case: &mut Case<'_>) -> Result<(), Violation> {
    let (position, _) = case.pegs()?;
    for (jump, end) in position.successors() {
        require!(end.pegs().count() + 1 == position.pegs().count(), "{jump} does not take one peg");
        require!(class(end) == class(position), "{jump} changes the position class");
    }
    Ok(())
}

/// With the diagonals of either slant in three colours by turns, a jump changes the count of each
/// colour by one. So whether two counts have the same parity never changes.
fn class(position: Position) -> [[bool; 2]; 2] {
    [1, 2].map(|slant| {
        let mut is_odd = [false; 3];
        for hole in position.pegs() {
            is_odd[usize::from(hole.column() + slant * hole.row()) % 3] ^= true;
        }
        [is_odd[0] == is_odd[1], is_odd[1] == is_odd[2]]
    })
}
