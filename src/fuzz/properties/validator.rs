//! `check` accepts a written turn of Ludus Anglicorum just when the move list has a play that fits.

use super::case::{Case, Violation, require};
use super::writing;
use crate::Record;
use crate::diagnostic::Code;
use crate::fuzz::coverage::Reached;
use crate::fuzz::question::Question;
use crate::fuzz::random::Choices;
use crate::fuzz::reference::{Men, OFF, pips, place, place_number};
use crate::fuzz::step::Step;
use crate::rules::anglicorum::{Dice, Move, Place, Position, Reading, Roll, Side};
use crate::rules::{self, Outcome};

/// What the notation says of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ruling {
    Legal {
        end: Position,
        has_unmarked_hit: bool,
    },
    Refused(Code),
    /// No play fits, for a reason that the move list cannot give.
    NoSuchPlay,
}

const REASONS_FOR_NO_PLAY: [Code; 9] = [
    Code::WrongDistance,
    Code::NoMan,
    Code::MustEnter,
    Code::NotHome,
    Code::Blocked,
    Code::OwnHalfStack,
    Code::OwnEntry,
    Code::FarthestFirst,
    Code::DiceUnplayed,
];

pub(super) fn validator_agrees(case: &mut Case<'_>) -> Result<(), Violation> {
    let (mut position, side, roll, reading) = case.turn()?;
    let rng = &mut case.rng;
    let steps = writing::steps(Men::from(position).seen_by(side), pips(roll), reading, rng);
    let (mut named_side, mut dice) = (side, roll.to_string());
    let mut expected = ruling(position, side, roll, reading, &steps);
    match (rng.below(50), expected) {
        (0, _) => (named_side, expected) = (side.opponent(), Ruling::Refused(Code::WrongSide)),
        (1, _) => {
            let other = if reading.dice == Dice::TwoAndSix { "521" } else { "52" };
            (dice, expected) =
                (rng.pick(["751", "6521", other]).into(), Ruling::Refused(Code::BadRoll));
        }
        (2..20, Ruling::Legal { end, .. }) if end.outcome(reading) != Outcome::Unfinished => {
            (position, expected) = (end, Ruling::Refused(Code::GameOver));
        }
        (20..35, _) if reading.dice == Dice::TwoAndSix => dice = dice.replacen('6', "", 1),
        _ => {}
    }
    let head = Question::Anglicorum { position, side, roll, reading }.head();
    let text = format!(
        "{head}[First \"{side}\"]\n\n1. {named_side} {dice}: {}\n",
        Step::text(&steps, side)
    );
    let report = Record::written(&text).check();
    let codes = || report.diagnostics().iter().map(|diagnostic| diagnostic.code());
    let found = match (report.first_error(), report.position()) {
        (Some(error), _) if REASONS_FOR_NO_PLAY.contains(&error.code()) => Ruling::NoSuchPlay,
        (Some(error), _) => Ruling::Refused(error.code()),
        (None, Some(rules::Position::Anglicorum(end))) => {
            Ruling::Legal { end, has_unmarked_hit: codes().any(|code| code == Code::UnmarkedHit) }
        }
        (None, _) => Ruling::Refused(Code::BadPosition),
    };
    require!(
        found == expected,
        record = text,
        "`check` finds {found}, but the move list {expected}"
    );
    case.coverage.note(codes().map(Reached::Fault));
    Ok(())
}

impl Step {
    /// Each stretch between two written places.
    fn legs(&self) -> impl Iterator<Item = (usize, usize)> {
        let ends = self.landings.iter().map(|landing| landing.at);
        std::iter::once(self.from).chain(ends.clone()).zip(ends)
    }
}

/// Judges the steps by the notation's own words, given every legal order of moves.
fn ruling(position: Position, side: Side, roll: Roll, reading: Reading, steps: &[Step]) -> Ruling {
    if steps.iter().flat_map(Step::legs).any(|(from, to)| to <= from) {
        return Ruling::Refused(Code::WrongDirection);
    }
    let landings = || steps.iter().flat_map(|step| &step.landings);
    let is_named = |hit: &Place| landings().any(|landing| place(landing.at, side) == *hit);
    let is_marked =
        |hit: &Place| landings().any(|end| end.is_marked && place(end.at, side) == *hit);
    let mut cursors: Vec<_> = steps.iter().map(|step| step.from).collect();
    let mut routes: Vec<(Position, Vec<Place>)> = Vec::new();
    position.each_play(side, roll, reading, &mut |play| {
        if fits(play.moves(), side, steps, &mut cursors) {
            let hits = play.moves().iter().filter(|made| made.hit).map(|made| made.to);
            routes.push((play.position(), hits.collect()));
        }
    });
    if routes.iter().any(|(_, hits)| hits.iter().all(is_named)) {
        routes.retain(|(_, hits)| hits.iter().all(is_named));
    }
    let enemy = Men::from(position).seen_by(side).white;
    match routes.first() {
        None => Ruling::NoSuchPlay,
        _ if landings().any(|end| end.is_marked && (end.at == OFF || enemy[end.at] != 1)) => {
            Ruling::Refused(Code::FalseHit)
        }
        Some((end, _)) if routes.iter().any(|(other, _)| other != end) => {
            Ruling::Refused(Code::AmbiguousRoute)
        }
        Some((end, hits)) => {
            Ruling::Legal { end: *end, has_unmarked_hit: !hits.iter().all(is_marked) }
        }
    }
}

/// Whether the moves can be shared out among the steps, whose men have got as far as `cursors`,
/// so that each man stops on all his written places.
fn fits(moves: &[Move], side: Side, steps: &[Step], cursors: &mut [usize]) -> bool {
    let next_stop =
        |step: &Step, cursor| step.landings.iter().map(|end| end.at).find(|&at| at > cursor);
    let Some((made, later)) = moves.split_first() else {
        return steps.iter().zip(cursors).all(|(step, cursor)| next_stop(step, *cursor).is_none());
    };
    // Seeing the board from a side twice undoes it, so this is the place as the steps count it.
    let [from, to] = [made.from, made.to].map(|at| place_number(place(place_number(at), side)));
    (0..steps.len()).any(|man| {
        if cursors[man] != from || next_stop(&steps[man], from).is_none_or(|stop| stop < to) {
            return false;
        }
        cursors[man] = to;
        let does_fit = fits(later, side, steps, cursors);
        cursors[man] = from;
        does_fit
    })
}

impl std::fmt::Display for Ruling {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Legal { end, has_unmarked_hit: false } => write!(f, "a play to {end}"),
            Self::Legal { end, .. } => write!(f, "a play to {end} with an unmarked hit"),
            Self::Refused(code) => write!(f, "the fault {code}"),
            Self::NoSuchPlay => f.write_str("no such play"),
        }
    }
}
