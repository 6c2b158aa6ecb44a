//! Holds the fast way through a turn to the judge, and makes sure that it is taken.

use fastrand::Rng;

use super::referee::{Referee, with_referee};
use crate::Record;
use crate::notation::tree::Turn;
use crate::playout::RandomGames;

const OPENINGS: [&str; 7] = [
    "[Game \"anglicorum\"]",
    "[First \"white\"]\n[Points \"own\"]",
    "[DiceUse \"most\"]",
    "[Dice \"two-and-six\"]\n[Entry \"own\"]\n[BearOff \"free\"]",
    "[Board \"french\"]\n[Start \"all but c1\"]",
    "[Board \"english\"]\n[Start \"all but d4\"]",
    "[Problem \"croix\"]\n[Holes \"chess\"]",
];

fn games() -> Vec<Record> {
    let series = OPENINGS.map(|tags| RandomGames::new(&tags.parse().unwrap(), 1).unwrap());
    (0..8).flat_map(|number| series.iter().map(move |it| it.record(number).unwrap())).collect()
}

#[test]
fn a_turn_that_is_played_fast_is_judged_the_same() {
    let (mut rng, mut taken) = (Rng::with_seed(1), 0);
    for game in games() {
        let draft = game.draft().unwrap();
        taken += with_referee!(&draft.setup, referee => {
            slips_played_fast(referee, &draft.tree.line.turns, &mut rng)
        });
    }
    assert!(taken > 100, "{taken}");
}

/// Compares the two ways on each turn and on slips in it. Gives how many slips the fast way took.
fn slips_played_fast<R: Referee>(referee: &R, turns: &[Turn], rng: &mut Rng) -> usize {
    let play_fast = |before: R::State, turn: &Turn| {
        let mut after = before;
        referee.play_fast(&mut after, turn.written())?;
        assert!(referee.judge(&before, turn.written()).ok() == Some((after, false)), "{turn:?}");
        Some(after)
    };
    let (mut state, mut taken) = (referee.start().unwrap(), 0);
    for turn in turns {
        for _ in 0..10 {
            let slip = with_a_slip(turn, rng.choice(turns).unwrap(), rng);
            taken += usize::from(slip != *turn && play_fast(state, &slip).is_some());
        }
        let judged = || referee.play(&state, turn.written()).unwrap();
        state = play_fast(state, turn).unwrap_or_else(judged);
    }
    taken
}

/// `turn` with a hit marked wrongly, a step dropped, or a part of `other` in it.
fn with_a_slip(turn: &Turn, other: &Turn, rng: &mut Rng) -> Turn {
    let mut slip = turn.clone();
    let (stop, foreign) = (rng.choice(slip.stops.iter_mut()), rng.choice(&other.stops));
    match (rng.u8(..5), stop, foreign) {
        (0, Some(stop), _) => stop.hit = !stop.hit,
        (1, Some(stop), Some(foreign)) => stop.name = foreign.name,
        (2, ..) => slip.roll = other.roll,
        (3, Some(_), _) if turn.side.is_some() => {
            let end = turn.stops.iter().position(|stop| stop.ends_step()).unwrap();
            slip.stops.drain(..=end);
        }
        _ => slip.stops.clone_from(&other.stops),
    }
    slip
}
