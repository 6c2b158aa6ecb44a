use std::ops::RangeInclusive;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::table::RaceTable;
use super::{Method, estimate};
use crate::engine::{Analyser, Engine, TurnAnalysis};
use crate::rules::anglicorum::{
    BearOff, Dice, DiceUse, Place, Position, Progress, Reading, Side, State,
};
use crate::seeded::seeded;
use crate::solver::{Budget, WinQuery};
use crate::{GameState, Record};

const ENGINES: [Engine; 2] = [Engine::new(), Engine::new().with_look_ahead(true)];

fn red_to_play(men: &str) -> GameState {
    GameState::anglicorum(men.parse().unwrap(), Side::Red, Reading::default())
}

/// Races in which each side has some number of `men`, who have come `least` pips or more.
fn races(men: RangeInclusive<usize>, least: u8) -> impl Strategy<Value = Position> {
    let army = |side: Side| {
        vec(least..=24, men.clone()).prop_map(move |men| {
            let piles = men.iter().map(|&pips| (Progress::new(pips).place(side), 1));
            piles.chain([(Place::Off, 15 - men.len() as u8)]).collect::<Vec<_>>()
        })
    };
    (army(Side::Red), army(Side::White))
        .prop_map(|(red, white)| Position::new(red, white, Reading::default()).unwrap())
}

fn runner(cases: u32) -> TestRunner {
    TestRunner::new(seeded(cases))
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
    let usual = Reading::default();
    for reading in [
        usual,
        Reading { dice: Dice::TwoAndSix, ..usual },
        Reading { dice: Dice::Chosen, ..usual },
        Reading { dice_use: DiceUse::Most, ..usual },
        Reading { bear_off: BearOff::Free, ..usual },
    ] {
        let cases = (races(1..=4, 17), select(&Side::BOTH[..]));
        let result = runner(10).run(&cases, |(position, to_play)| {
            let game = GameState::anglicorum(position, to_play, reading);
            let error = Engine::new().estimate(&game, Side::Red).unwrap().win() - exact(game);
            prop_assert!(error.abs() < 0.01, "{position} {reading:?}: {error}");
            Ok(())
        });
        result.unwrap();
    }
}

#[test]
fn only_a_race_is_computed_and_only_a_small_one_by_the_table_alone() {
    for (men, is_race, method) in [
        ("red 24(15); white 1(15)", true, Method::Table),
        ("red 18 24(11) off(3); white 1 off(14)", true, Method::Table),
        ("red 18 24(12) off(2); white 1 off(14)", true, Method::Rough),
        ("red 2 off(14); white 1 off(14)", true, Method::Table),
        ("red 2(15); white 1 off(14)", true, Method::Rough),
        ("red 13 off(14); white 12 off(14)", true, Method::Table),
        ("red 12 off(14); white 13 off(14)", false, Method::Table),
        ("red bar off(14); white 1 off(14)", false, Method::Table),
    ] {
        let state = State { position: men.parse().unwrap(), to_play: Side::White };
        assert_eq!(Method::for_plays_from(&state.position), method, "{men}");
        assert_eq!(estimate(&state, Reading::default(), method).is_some(), is_race, "{men}");
    }
}

#[test]
fn the_rough_method_is_near_the_table() {
    let (runner, races) = (&mut runner(0), races(7..=7, 13));
    for (dice, most) in [(Dice::Three, 0.025), (Dice::TwoAndSix, 0.07), (Dice::Chosen, 1e-9)] {
        let reading = Reading { dice, ..Reading::default() };
        let error = |_| {
            let state =
                State { position: races.new_tree(runner).unwrap().current(), to_play: Side::Red };
            let win = |method| estimate(&state, reading, method).unwrap().win();
            (win(Method::Rough) - win(Method::Table)).abs()
        };
        let mean = (0..50).map(error).sum::<f64>() / 50.0;
        assert!(mean < most, "{dice:?}: {mean}");
    }
}

#[test]
fn a_row_does_not_depend_on_what_was_asked_before() {
    let position = "red 17 19 21(2) off(11); white 9 5 4(2) 1 off(10)".parse().unwrap();
    let [mut fresh, mut used] = [(); 2].map(|()| RaceTable::new((Dice::Three, BearOff::Free)));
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

fn first_turn(men: &str, turn: &str) -> TurnAnalysis {
    let replay = format!("[Start \"{men}\"] {turn}").parse::<Record>().unwrap().replay().unwrap();
    Analyser::new(Engine::new()).analyse(&replay).unwrap().turns()[0].clone()
}

#[test]
fn a_play_is_not_marked_for_coming_within_the_table() {
    let men = "red 18 19(3) 20(3) 21 22(2) 23(3) 24(2); white 2(5) 3(4) 4 5(4) 6";
    let turn = first_turn(men, "215: 18/23 19/21 19/20");
    assert_eq!(turn.mark(), None);
    let plays = Engine::new().rank(&red_to_play(men), "215".parse().unwrap()).unwrap();
    assert!(plays.iter().any(|play| play.estimate() == turn.estimate()));
}

#[test]
fn a_race_that_goes_on_is_never_certain() {
    for men in ["red 19(12) off(3); white 1(12) off(3)", "red 24(4) off(11); white 6(15)"] {
        let chance = Engine::new().estimate(&red_to_play(men), Side::Red).unwrap().win();
        assert!(0.0 < chance && chance < 1.0, "{men}: {chance}");
    }
}

#[test]
fn a_slow_play_of_a_decided_race_is_not_the_engines_but_gets_no_mark() {
    let turn = first_turn("red 19 23 off(13); white 6(15)", "621: 19/21/22/off");
    assert!(turn.better().is_some_and(|better| better.wins()));
    assert_eq!(turn.mark(), None);
}

#[test]
fn a_call_that_takes_longer_scores_less_in_a_decided_race() {
    let reading = Reading { dice: Dice::Chosen, ..Reading::default() };
    let men = "red 19(6) off(9); white 6(15)".parse().unwrap();
    let calls = Engine::new().rank_rolls(&GameState::anglicorum(men, Side::Red, reading)).unwrap();
    assert_eq!(calls[0].roll().to_string(), "666");
    assert!(calls[0].estimate().score() > calls[1].estimate().score());
}
