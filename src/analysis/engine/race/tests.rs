use fastrand::Rng;

use super::table::Table;
use crate::GameState;
use crate::engine::Engine;
use crate::rules::anglicorum::{
    BearOff, Dice, DiceUse, Place, Position, Progress, Reading, Side, State,
};
use crate::solver::{Budget, WinQuery};

const ENGINES: [Engine; 2] = [Engine::new(), Engine::new().with_look_ahead(true)];

fn red_to_play(men: &str) -> GameState {
    GameState::anglicorum(men.parse().unwrap(), Side::Red, Reading::default())
}

/// Red's chance by the exact search, within more turns than these races can last.
fn exact(game: GameState) -> f64 {
    let answer = WinQuery::new(game, Side::Red, 20).ask(&Budget::default()).unwrap();
    answer.chance().unwrap().to_f64()
}

#[test]
fn small_endings_have_their_exact_chances() {
    for men in [
        "red 22(2) 21 off(12); white 5 2 off(13)",
        "red 19(2) off(13); white 1 off(14)",
        "red 24 23 19(2) off(11); white 6 3 off(13)",
    ] {
        let game = red_to_play(men);
        for engine in ENGINES {
            let error = engine.estimate(&game, Side::Red).unwrap().win() - exact(game);
            assert!(error.abs() < 0.001, "{men}: {error}");
        }
    }
}

#[test]
fn it_finds_the_best_play_of_a_small_ending() {
    for (men, roll, chance) in [
        ("red 24 23 19(2) off(11); white 6 3 off(13)", "463", 0.287),
        ("red 23 19 18 off(12); white 6 4 2 off(12)", "321", 0.468),
    ] {
        for engine in ENGINES {
            let best = engine.best(&red_to_play(men), roll.parse().unwrap()).unwrap();
            assert!((exact(best.after()) - chance).abs() < 0.001, "{men}: {best}");
        }
    }
}

/// The table plays for the fewest turns on average, which is not always the best chance.
#[test]
fn random_endings_are_near_their_exact_chances_under_each_reading() {
    let (random, usual) = (&mut Rng::with_seed(1), Reading::default());
    for reading in [
        usual,
        Reading { dice: Dice::TwoAndSix, ..usual },
        Reading { dice: Dice::Chosen, ..usual },
        Reading { dice_use: DiceUse::Most, ..usual },
        Reading { bear_off: BearOff::Free, ..usual },
    ] {
        for to_play in Side::BOTH.repeat(5) {
            let [red, white] = Side::BOTH.map(|side| {
                let men = random.u8(1..=4);
                let piles = (0..men).map(|_| (Progress::new(random.u8(17..=24)).place(side), 1));
                piles.chain([(Place::Off, 15 - men)]).collect::<Vec<_>>()
            });
            let position = Position::new(red, white, reading).unwrap();
            let game = GameState::anglicorum(position, to_play, reading);
            let error = Engine::new().estimate(&game, Side::Red).unwrap().win() - exact(game);
            assert!(error.abs() < 0.01, "{position} {reading:?}: {error}");
        }
    }
}

#[test]
fn only_a_small_race_is_computed() {
    for (men, is_computed) in [
        ("red 24(15); white 1(15)", true),
        ("red 18 24(11) off(3); white 1 off(14)", true),
        ("red 18 24(12) off(2); white 1 off(14)", false),
        ("red 2 off(14); white 1 off(14)", true),
        ("red 13 off(14); white 12 off(14)", true),
        ("red 12 off(14); white 13 off(14)", false),
        ("red bar off(14); white 1 off(14)", false),
    ] {
        let state = State { position: men.parse().unwrap(), to_play: Side::White };
        assert_eq!(super::estimate(&state, Reading::default()).is_some(), is_computed, "{men}");
    }
}

#[test]
fn a_row_does_not_depend_on_what_was_asked_before() {
    let position = "red 17 19 21(2) off(11); white 9 5 4(2) 1 off(10)".parse().unwrap();
    let [mut fresh, mut used] = [(); 2].map(|()| Table::new((Dice::Three, BearOff::Free)));
    used.turns(&position, Side::White);
    assert_eq!(fresh.turns(&position, Side::Red), used.turns(&position, Side::Red));
}

#[test]
fn a_side_that_is_sure_to_win_or_lose_still_bears_off() {
    for men in
        ["red 19 22 23 24 off(11); white 1(15)", "red 18 22 23 24(5) off(7); white 1 off(14)"]
    {
        let plays = Engine::new().rank(&red_to_play(men), "621".parse().unwrap()).unwrap();
        let off =
            |play: &crate::engine::RankedPlay| play.play().position().men(Side::Red, Place::Off);
        assert_eq!(Some(off(&plays[0])), plays.iter().map(off).max(), "{men}");
    }
}
