//! Properties of the move list of Ludus Anglicorum.

use rustc_hash::FxHashSet;

use super::case::{Case, Violation, require};
use crate::diagnostic::Code;
use crate::fuzz::coverage::Reached;
use crate::fuzz::random::Choices;
use crate::fuzz::reference::{Arrangement, BAR, Men, OFF, pips, place};
use crate::rules::Outcome;
use crate::rules::anglicorum::{Breach, Claim, Fault, Position, Progress, Roll};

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
