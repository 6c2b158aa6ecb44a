//! Each fast way is held to the general one, and is seen to be taken.

use fastrand::Rng;

use super::Judge;
use super::fast::FastChecker;
use super::referee::{Referee, with_referee};
use super::report::Report;
use crate::notation::Syntax;
use crate::notation::tree::Turn;
use crate::playout::RandomGames;
use crate::{DefaultTags, Record};

const OPENINGS: [&str; 7] = [
    "[Game \"anglicorum\"]",
    "[First \"white\"]\n[Points \"own\"]",
    "[DiceUse \"most\"]",
    "[Dice \"two-and-six\"]\n[Entry \"own\"]\n[BearOff \"free\"]",
    "[Board \"french\"]\n[Start \"all but c1\"]",
    "[Board \"english\"]\n[Start \"all but d4\"]",
    "[Problem \"croix\"]\n[Holes \"chess\"]",
];

/// Legal games whose heads repeat, so that the cache of heads is met.
fn games() -> Vec<Record> {
    let series = OPENINGS.map(|tags| RandomGames::new(&tags.parse().unwrap(), 1).unwrap());
    (0..8).flat_map(|number| series.iter().map(move |it| it.record(number).unwrap())).collect()
}

#[test]
fn the_fast_checker_takes_legal_games_and_agrees_on_all_that_it_takes() {
    let (mut fast, mut syntax) = (FastChecker::default(), Syntax::default());
    let mut is_taken = |record: &Record| {
        let (source, mut report) = (record.source(), Report::blank());
        let is_taken = fast.check(&source, DefaultTags::NONE, &mut syntax, &mut report).is_some();
        if is_taken {
            let (general, _) = Judge::default().open(&source, DefaultTags::NONE);
            assert_eq!(report, general, "{}", record.text());
        }
        is_taken
    };
    let (mut rng, mut refused) = (Rng::with_seed(1), 0);
    for game in games() {
        // Under this reading, only a search shows that a short turn could be no longer.
        assert!(is_taken(&game) || game.tag("DiceUse").is_some(), "{}", game.text());
        for _ in 0..20 {
            let (mut text, at) = (game.text().to_owned(), rng.usize(..game.text().len()));
            let slip = rng.choice(["", "1", "2", "6", "c", "d", "*", " "]).unwrap();
            text.replace_range(at..=at, slip);
            refused += usize::from(!is_taken(&Record::written(&text)));
        }
    }
    assert!(refused > 0);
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
