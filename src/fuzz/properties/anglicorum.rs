//! Properties of Ludus Anglicorum: of its move list, and of the validator of written turns.

use rustc_hash::FxHashSet;

use super::case::{Case, Violation, require};
use crate::Record;
use crate::diagnostic::Code;
use crate::fuzz::coverage::Reached;
use crate::fuzz::question::Question;
use crate::fuzz::random::Choices;
use crate::fuzz::reference::{Arrangement, BAR, Men, OFF, pips, place, place_number};
use crate::fuzz::step::{Step, written_steps};
use crate::rules::anglicorum::{
    Breach, Claim, Dice, Fault, Move, Place, Position, Progress, Reading, Roll, Side,
};
use crate::rules::{self, Outcome};

/// The fast engine and the reference one list the same positions, and judge each alike.
pub(super) fn engines_agree(case: &mut Case<'_>) -> Result<(), Violation> {
    let (position, side, roll, reading) = case.turn()?;
    let mut reference = Men::from(position).seen_by(side).turn_ends(pips(roll), reading);
    let mut endings = Vec::new();
    for play in position.plays(side, roll, reading) {
        let (end, fast) = (Men::from(play.position()), play.position().outcome(reading));
        require!(
            reference.remove(&end.seen_by(side)),
            "only the fast engine lists `{play}`, or it does so twice"
        );
        let outcome = end.outcome(reading);
        require!(
            fast == outcome,
            "after `{play}` the fast engine says {fast}, and the reference one {outcome}"
        );
        endings.push(Reached::Ending(outcome));
    }
    case.coverage.note(endings);
    match reference.into_iter().min() {
        Some(end) => Err(format!(
            "only the reference engine reaches {}",
            Arrangement::Men(end.seen_by(side))
        )
        .into()),
        None => Ok(()),
    }
}

/// Both engines refuse the same single moves, and name the same rule first.
pub(super) fn faults_agree(case: &mut Case<'_>) -> Result<(), Violation> {
    let (position, side, roll, reading) = case.turn()?;
    let men = Men::from(position).seen_by(side);
    let mut faults = Vec::new();
    for die in roll.dice() {
        for from in men.red_places().chain([case.rng.below(OFF)]) {
            let (start, mut claim) = (Progress::new(from as u8), Claim::new(side));
            claim.add_leg(start, start.advance(die), false, 0);
            // With three like dice, the claim can mean this one move only.
            let fast =
                claim.judge(&position, Roll::from([die; 3]), reading).err().and_then(rule_of_move);
            let reference = men.fault(from, die.pips().into(), reading);
            require!(
                fast == reference,
                "of a {} from {} the fast engine says {fast:?}, and the reference one {reference:?}",
                die.pips(),
                place(from, side)
            );
            faults.extend(reference.map(Reached::Fault));
        }
    }
    case.coverage.note(faults);
    Ok(())
}

/// `None` for a fault of the turn as a whole.
const fn rule_of_move(breach: Breach) -> Option<Code> {
    Some(match breach.fault {
        Fault::NoMan { .. } => Code::NoMan,
        Fault::MustEnter { .. } => Code::MustEnter,
        Fault::NotHome { .. } => Code::NotHome,
        Fault::Blocked { .. } => Code::Blocked,
        Fault::OwnHalfStack { .. } => Code::OwnHalfStack,
        Fault::OwnEntry { .. } => Code::OwnEntry,
        Fault::FarthestFirst { .. } | Fault::DieTooLarge { .. } => Code::FarthestFirst,
        _ => return None,
    })
}

/// Play keeps fifteen men a side in a possible position, and sends one to the bar for each hit.
/// With one man misplaced, both engines agree on whether the position is still possible.
pub(super) fn men_are_conserved(case: &mut Case<'_>) -> Result<(), Violation> {
    let (position, side, roll, reading) = case.turn()?;
    let before = Men::from(position).seen_by(side);
    for _ in 0..4 {
        let play = position.pick_play(side, roll, reading, &mut |count| case.rng.below(count));
        let end = Men::from(play.position());
        require!(end.is_possible(reading), "`{play}` leads to an impossible position");
        require!(
            end.position(reading) == Ok(play.position()),
            "the position after `{play}` is not equal to itself rebuilt"
        );
        let hits = play.moves().iter().filter(|made| made.hit).count();
        let sent = usize::from(end.seen_by(side).white[BAR].wrapping_sub(before.white[BAR]));
        require!(hits == sent, "`{play}` sends {sent} men to the bar");
    }
    let mut odd = before;
    if let Some(from) = case.rng.choose(before.red_places()) {
        odd.red[from] -= case.rng.pick([1, 1, 1, 1, 0]);
        odd.red[case.rng.within(BAR..=OFF)] += case.rng.pick([1, 1, 1, 1, 0]);
    }
    let odd = odd.seen_by(side);
    let is_possible = odd.is_possible(reading);
    require!(
        odd.position(reading).is_ok() == is_possible,
        "the engines differ on whether {} is possible",
        Arrangement::Men(odd)
    );
    case.coverage.note((!is_possible).then_some(Reached::Fault(Code::BadPosition)));
    Ok(())
}

/// With the colours swapped, and the dice in another order, the plays and outcomes are mirrored.
pub(super) fn colours_mirror(case: &mut Case<'_>) -> Result<(), Violation> {
    let (position, side, roll, reading) = case.turn()?;
    let mut dice = roll.dice();
    case.rng.shuffle(&mut dice);
    let turned = Men::from(position).turned().position(reading)?;
    let end_of = |end: Position| (Men::from(end), end.outcome(reading));
    let mirrored = turned.plays(side.opponent(), Roll::from(dice), reading).into_iter();
    let mut mirrored: FxHashSet<_> = mirrored.map(|play| end_of(play.position())).collect();
    for play in position.plays(side, roll, reading) {
        let (end, outcome) = end_of(play.position());
        let outcome = match outcome {
            Outcome::Won(winner, win) => Outcome::Won(winner.opponent(), win),
            neutral => neutral,
        };
        require!(
            mirrored.remove(&(end.turned(), outcome)),
            "`{play}` has no mirror image that ends alike"
        );
    }
    require!(mirrored.is_empty(), "with the colours swapped there are more plays");
    Ok(())
}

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

/// `check` accepts a written turn just when the move list has a play that fits it.
pub(super) fn validator_agrees(case: &mut Case<'_>) -> Result<(), Violation> {
    let (mut position, side, roll, reading) = case.turn()?;
    let rng = &mut case.rng;
    let steps = written_steps(Men::from(position).seen_by(side), pips(roll), reading, rng);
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
