use std::collections::HashSet;

use super::network::{Head, Network};
use super::{Engine, Level, baseline, train};
use crate::playout::throw;
use crate::rules::Outcome;
use crate::rules::anglicorum::{
    BearOff, Dice, DiceUse, Entry, Lympolding, Play, Position, Reading, Roll, Side, State,
};
use crate::{GameState, Language};

const STEP_5: &str = "red bar 1(2) 10 12 13(2) 14(2) 15(2) 16(2) 17(2); \
                      white 24 23 22 21 20 19 18 5(2) 4(6)";

fn red_to_play(men: &str, reading: Reading) -> GameState {
    GameState::anglicorum(men.parse().unwrap(), Side::Red, reading)
}

/// The default reading, then each that differs from it in one rule.
fn readings() -> [Reading; 7] {
    let usual = Reading::default();
    [
        usual,
        Reading { dice: Dice::TwoAndSix, ..usual },
        Reading { dice: Dice::Chosen, ..usual },
        Reading { dice_use: DiceUse::Most, ..usual },
        Reading { bear_off: BearOff::Free, ..usual },
        Reading { entry: Entry::Own, ..usual },
        Reading { lympolding: Lympolding::Off, ..usual },
    ]
}

/// Plays from `start` with the dice of `seed`, and `turn` giving the position after each.
fn play(
    start: Position,
    reading: Reading,
    seed: u64,
    mut turn: impl FnMut(&State, Roll) -> Position,
) -> Outcome {
    let mut state = State { position: start, to_play: Side::Red };
    for played in 0..400 {
        if state.position.outcome(reading) == Outcome::Unfinished {
            state = state.then(turn(&state, throw(reading.dice, seed, played)));
        }
    }
    state.position.outcome(reading)
}

/// Shows `check` each turn of some random games under each reading, from the opening and from near
/// both kinds of win.
fn each_random_turn(games: u64, mut check: impl FnMut(&State, Roll, Reading)) {
    let nearly_home = "red 9 14 17 19(5) 21(4) 23(3); white 22 12 7 6(6) 3(3) 1(3)";
    for (reading, seed) in
        readings().into_iter().flat_map(|reading| (0..games).map(move |n| (reading, n)))
    {
        let random = &mut fastrand::Rng::with_seed(seed);
        for start in ["red 1(15); white 24(15)", nearly_home, STEP_5] {
            play(start.parse().unwrap(), reading, seed, |state, roll| {
                check(state, roll, reading);
                let choose = &mut |count| random.usize(..count);
                state.position.pick_play(state.to_play, roll, reading, choose).position()
            });
        }
    }
}

/// How many of `games` are won by `own` against `other`, with Red in every other one.
fn games_won(
    games: u64,
    own: impl Fn(&State, Roll) -> Position,
    mut other: impl FnMut(&State, Roll) -> Position,
) -> usize {
    let is_won = |&(seed, side): &(u64, Side)| {
        let outcome = play(Position::opening(), Reading::default(), seed, |state, roll| {
            if state.to_play == side { own(state, roll) } else { other(state, roll) }
        });
        matches!(outcome, Outcome::Won(winner, _) if winner == side)
    };
    (0..games).zip(Side::BOTH.into_iter().cycle()).filter(is_won).count()
}

fn baseline_play(state: &State, roll: Roll) -> Position {
    baseline(&state.position, state.to_play, roll, Reading::default()).unwrap().position()
}

#[test]
fn the_successors_are_the_positions_of_the_plays() {
    each_random_turn(6, |State { position, to_play }, roll, reading| {
        let mut found = HashSet::new();
        position.each_successor(*to_play, roll, reading, &mut |&after| _ = found.insert(after));
        let plays = position.plays(*to_play, roll, reading);
        assert_eq!(found, plays.iter().map(Play::position).collect(), "{position} {roll}");
    });
}

#[test]
fn it_ranks_every_play_as_it_estimates_the_position_after_it() {
    let engine = Engine::plain();
    each_random_turn(1, |state, roll, reading| {
        let game = GameState::anglicorum(state.position, state.to_play, reading);
        let (ranked, plays) = (engine.rank(&game, roll).unwrap(), game.plays(Some(roll)).unwrap());
        assert_eq!(ranked.len(), plays.len());
        assert!(ranked.is_sorted_by_key(|play| -play.estimate().score()));
        assert_eq!(engine.best(&game, roll).unwrap(), ranked[0]);
        let last = ranked.last().unwrap();
        assert!(
            plays
                .iter()
                .any(|play| play.after() == last.after() && play.to_string() == last.to_string())
        );
        let chances = engine.estimate(&last.after(), state.to_play).unwrap();
        let method = super::race::Method::for_plays_from;
        if method(&state.position) == method(&last.play().position()) {
            assert_eq!(chances, last.estimate());
        }
        assert!((chances.win() + chances.draw() + chances.loss() - 1.0).abs() < 1e-12);
    });
}

#[test]
fn it_takes_any_win_with_or_without_look_ahead() {
    let mut wins = 0;
    each_random_turn(2, |State { position, to_play }, roll, reading| {
        let is_win = |outcome| matches!(outcome, Outcome::Won(winner, _) if winner == *to_play);
        let plays = position.plays(*to_play, roll, reading);
        if plays.iter().any(|play| is_win(play.position().outcome(reading))) {
            wins += usize::from(plays.len() > 1);
            let game = GameState::anglicorum(*position, *to_play, reading);
            for engine in [Engine::plain(), Engine::new(), Engine::new().at_level(Level::Beginner)]
            {
                assert!(is_win(engine.reply(&game, roll).unwrap().after().outcome()));
            }
            assert!(is_win(Engine::plain().call(&game).unwrap().after().outcome()));
            let simple = baseline(position, *to_play, roll, reading).unwrap();
            assert!(is_win(simple.position().outcome(reading)));
        }
    });
    assert!(wins > 5, "only {wins} wins had a rival");
}

/// Red bears both men off with these chances, and else White bears off his last.
#[test]
fn look_ahead_weighs_each_roll_by_its_chance() {
    for (dice, chance) in
        [(Dice::Three, 61.0 / 216.0), (Dice::TwoAndSix, 26.0 / 36.0), (Dice::Chosen, 1.0)]
    {
        let reading = Reading { dice, ..Reading::default() };
        let game = red_to_play("red 19(2) off(13); white 1 off(14)", reading);
        let found = Engine::plain().with_look_ahead(true).estimate(&game, Side::Red).unwrap();
        assert!((found.win() - chance).abs() < 0.01, "{dice:?}: {found:?}");
    }
}

#[test]
fn the_weights_fill_the_network_and_are_small() {
    let Network { first, mut heads }: Network = Network::default();
    let later: usize = heads.iter_mut().flat_map(Head::weights).map(|layer| layer.len()).sum();
    let weights = first.rows.as_flattened().len() + later;
    let bytes = include_bytes!("weights.bin").len();
    assert!(bytes == 2 * weights && bytes < 300_000, "{bytes}");
}

/// The benchmark has the real figure. This shows that the weights still suit the inputs.
#[test]
fn it_beats_the_baseline() {
    let engine_play = |state: &State, roll| {
        let game = GameState::anglicorum(state.position, state.to_play, Reading::default());
        Engine::plain().best(&game, roll).unwrap().play().position()
    };
    assert!(games_won(60, engine_play, baseline_play) > 45);
}

#[test]
fn the_baseline_beats_random_play() {
    let mut random = fastrand::Rng::with_seed(1);
    let random_play = |State { position, to_play }: &State, roll| {
        let choose = &mut |count| random.usize(..count);
        position.pick_play(*to_play, roll, Reading::default(), choose).position()
    };
    assert_eq!(games_won(100, baseline_play, random_play), 100);
}

#[test]
fn training_follows_its_seed() {
    assert_eq!(train(1, 2, |_| ()), train(1, 2, |_| ()));
    assert_ne!(train(1, 2, |_| ()), train(2, 2, |_| ()));
}

#[test]
fn it_names_the_readings_that_it_was_not_trained_for() {
    let caveats = readings().map(|reading| Engine::new().caveat(reading, Language::French));
    assert_eq!(
        caveats.each_ref().map(Option::is_some),
        [false, false, true, false, false, false, false]
    );
    assert!(caveats[2].as_ref().unwrap().contains("pas été entraîné pour [Dice \"chosen\"]"));
}

#[test]
fn it_refuses_what_it_cannot_play() {
    let refusal = |record: &str| {
        let game = record.parse::<crate::Record>().unwrap().replay().unwrap().last().state();
        Engine::plain().rank(&game, "123".parse().unwrap()).unwrap_err().to_string()
    };
    assert!(refusal("d2-d4").contains("only Ludus Anglicorum"));
    assert!(refusal("[Sketch \"red 13-17(2)\"]").contains("sketch"));
    assert!(refusal("[Start \"red off(15); white 2(15)\"]").contains("red by bear-off"));
    assert!(refusal("[Dice \"two-and-six\"]").contains("123"));
}
