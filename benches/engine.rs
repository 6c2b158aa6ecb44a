//! The engine's figures: `cargo bench --bench engine`.
//!
//! Name `strength`, `look-ahead`, `readings`, `calibration`, `endings`, `speed` or `allocations`
//! after `--` to run only those parts. The dice are seeded, so only the times depend on the machine.

use std::hint::black_box;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use lympold::anglicorum::{
    BearOff, Dice, DiceUse, Entry, Place, Point, Position, Reading, Roll, Side,
};
use lympold::engine::{Engine, baseline};
use lympold::playout::throw;
use lympold::solver::{Budget, WinQuery};
use lympold::{GameState, Outcome};

#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

const MOST_TURNS: u64 = 1000;

fn main() {
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let (quick, deep) = (Engine::new(), Engine::new().with_look_ahead(true));
    let parts: [(&str, &dyn Fn()); 7] = [
        ("strength", &|| strength("no look-ahead", quick, Reading::default(), 4000)),
        ("look-ahead", &|| strength("look-ahead", deep, Reading::default(), 4000)),
        ("readings", &readings),
        ("calibration", &calibration),
        ("endings", &endings),
        ("speed", &speed),
        ("allocations", &|| divan::Divan::default().sample_count(20).run_benches()),
    ];
    if let Some(unknown) = asked.iter().find(|word| parts.iter().all(|(name, _)| name != word)) {
        panic!("there is no part {unknown}");
    }
    for (name, part) in parts {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            part();
        }
    }
}

/// Plays game `number` from the opening, with `turn` making each play.
fn play(
    reading: Reading,
    number: u64,
    turn: impl FnMut(&GameState, Side, Roll) -> GameState,
) -> Outcome {
    play_on(GameState::anglicorum(Position::opening(), Side::Red, reading), number, turn)
}

fn play_on(
    mut game: GameState,
    number: u64,
    mut turn: impl FnMut(&GameState, Side, Roll) -> GameState,
) -> Outcome {
    let reading = game.reading().expect("a game of tables");
    for played in 0..MOST_TURNS {
        let Some(side) = game.to_play() else { break };
        game = turn(&game, side, throw(reading.dice, number, played));
    }
    game.outcome()
}

fn engine_play(engine: Engine, game: &GameState, roll: Roll) -> GameState {
    engine.best(game, roll).expect("the game goes on").after()
}

fn is_won_by(outcome: Outcome, side: Side) -> bool {
    matches!(outcome, Outcome::Won(winner, _) if winner == side)
}

/// A match against the baseline, in which the engine has Red in every other game.
fn strength(name: &str, engine: Engine, reading: Reading, games: u64) {
    let (mut won, mut lost) = (0_u32, 0_u32);
    for (number, own) in (0..games).zip(Side::BOTH.into_iter().cycle()) {
        let outcome = play(reading, number, |game, side, roll| match game.position() {
            lympold::Position::Anglicorum(men) if side != own => {
                let play = baseline(&men, side, roll, reading).expect("the game goes on");
                GameState::anglicorum(play.position(), own, reading)
            }
            _ => engine_play(engine, game, roll),
        });
        won += u32::from(is_won_by(outcome, own));
        lost += u32::from(is_won_by(outcome, own.opponent()));
    }
    let share = f64::from(won) / games as f64;
    let margin = 196.0 * (share * (1.0 - share) / games as f64).sqrt();
    println!("{name:18} won {won} and lost {lost} of {games}: {:.1}% ± {margin:.1}", 100.0 * share);
}

fn readings() {
    let under = |name, change: fn(&mut Reading)| {
        let mut reading = Reading::default();
        change(&mut reading);
        strength(name, Engine::new(), reading, 1000);
    };
    under("Dice=two-and-six", |reading| reading.dice = Dice::TwoAndSix);
    under("DiceUse=most", |reading| reading.dice_use = DiceUse::Most);
    under("BearOff=free", |reading| reading.bear_off = BearOff::Free);
    under("Entry=own", |reading| reading.entry = Entry::Own);
}

/// The estimate for the side to play at each turn of self-play, against how the game ended.
fn calibration() {
    let (engine, mut tenths) = (Engine::new(), [(0.0, 0.0, 0.0); 10]);
    for number in 0..4000 {
        let mut estimates = Vec::new();
        let outcome = play(Reading::default(), number, |game, side, roll| {
            estimates.push((side, engine.estimate(game, side).expect("a game of tables").win()));
            engine_play(engine, game, roll)
        });
        for (side, estimate) in estimates {
            let (positions, estimated, won) = &mut tenths[((10.0 * estimate) as usize).min(9)];
            *positions += 1.0;
            *estimated += 100.0 * estimate;
            *won += if is_won_by(outcome, side) { 100.0 } else { 0.0 };
        }
    }
    println!("estimate    positions  mean estimate    won");
    for (from, (positions, estimated, won)) in (0..).step_by(10).zip(tenths) {
        let (to, estimated, won) = (from + 10, estimated / positions, won / positions);
        println!("{from:2}% to {to:3}% {positions:9} {estimated:13.1}% {won:5.1}%");
    }
}

/// The error of the estimate in random races, on both sides of the table's edge.
fn endings() {
    let exact = |game| {
        let answer = WinQuery::new(game, Side::Red, 30).ask(&Budget::default());
        answer.expect("a game of tables").chance().expect("a small race").to_f64()
    };
    let played_out = |game| {
        let turn = |game: &GameState, _, roll| engine_play(Engine::new(), game, roll);
        let is_won = |&number: &u64| is_won_by(play_on(game, number, turn), Side::Red);
        (0..1000).filter(is_won).count() as f64 / 1000.0
    };
    errors("2-4 men, 1 within 8", 2..=4, (1, 1..=8), &exact);
    errors("5-15 men at home", 5..=15, (0, 1..=6), &played_out);
    errors("5-7 men, 2 outside", 5..=7, (2, 7..=12), &played_out);
    errors("13-15 men, 2 outside", 13..=15, (2, 7..=12), &played_out);
    errors("15 men, 10 outside", 15..=15, (10, 7..=12), &played_out);
}

/// Both sides have one number of `men`, who are at home but for some that are `far` from the end.
fn errors(
    name: &str,
    men: RangeInclusive<u8>,
    (strays, far): (u8, RangeInclusive<u8>),
    truth: &dyn Fn(GameState) -> f64,
) {
    let (mut random, reading) = (fastrand::Rng::with_seed(1), Reading::default());
    let error = || {
        let men = random.u8(men.clone());
        let [red, white] = Side::BOTH.map(|side| {
            let pile = |man| {
                let to_go = random.u8(if man < strays { far.clone() } else { 1..=6 });
                let number = if side == Side::Red { 25 - to_go } else { to_go };
                (Place::Point(Point::new(number).expect("a point")), 1)
            };
            (0..men).map(pile).chain([(Place::Off, 15 - men)]).collect::<Vec<_>>()
        });
        let position = Position::new(red, white, reading).expect("a position");
        let game = GameState::anglicorum(position, Side::Red, reading);
        let estimate = Engine::new().estimate(&game, Side::Red).expect("a game of tables");
        100.0 * (estimate.win() - truth(game)).abs()
    };
    let errors: Vec<_> = std::iter::repeat_with(error).take(40).collect();
    let (mean, most) = (errors.iter().sum::<f64>() / 40.0, errors.into_iter().fold(0.0, f64::max));
    println!("{name:22} mean error {mean:5.2} points, largest {most:5.2}");
}

/// Times each turn of some games of self-play, as the least of three runs.
fn speed() {
    let (quick, deep, mut turns) = (Engine::new(), Engine::new().with_look_ahead(true), Vec::new());
    // These are cold only if no other part has run.
    for men in ["red 19(5) 20(5) 21(5); white 6(15)", "red 13(7) off(8); white 12(7) off(8)"] {
        let position = men.parse().expect("a position");
        let game = GameState::anglicorum(position, Side::Red, Reading::default());
        let started = Instant::now();
        black_box(quick.estimate(&game, Side::Red)).expect("a game of tables");
        println!("first estimate of {men}: {:.1?}", started.elapsed());
    }
    for number in 0..100 {
        play(Reading::default(), number, |game, _, roll| {
            turns.push((*game, roll));
            engine_play(quick, game, roll)
        });
    }
    let report = |name: &str, turns: &[(GameState, Roll)], work: &dyn Fn(&GameState, Roll)| {
        let time = |(game, roll): &(GameState, Roll)| {
            let once = || {
                let started = Instant::now();
                work(game, *roll);
                started.elapsed()
            };
            once().min(once()).min(once())
        };
        let mut times: Vec<_> = turns.iter().map(time).collect();
        times.sort();
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let (count, longest) = (times.len(), times[times.len() - 1]);
        println!("{name:24} {count:5} turns  mean {mean:>8.1?}  longest {longest:>8.1?}");
    };
    report("rank", &turns, &|game, roll| drop(black_box(quick.rank(game, roll))));
    report("rank, crowded", &[crowded()], &|game, roll| drop(black_box(quick.rank(game, roll))));
    let few = &turns[..500];
    report("best, with look-ahead", few, &|game, roll| drop(black_box(deep.best(game, roll))));
    report("rank_rolls", few, &|game, _| drop(black_box(quick.rank_rolls(game))));
}

/// Fifteen men on fifteen points with nothing in their way: far more plays than a game is likely to have.
fn crowded() -> (GameState, Roll) {
    let men = "red 2 4 6 8 9 10 11 12 13 14 15 16 17 18 19; white 1(15)".parse();
    let game = GameState::anglicorum(men.expect("a position"), Side::Red, Reading::default());
    (game, "531".parse().expect("a roll"))
}

/// Divan counts the allocations of each, which should not follow the number of plays.
#[divan::bench(args = [false, true])]
fn rank_in_a_crowd(bencher: divan::Bencher, is_crowded: bool) {
    let (mut game, roll) = crowded();
    if !is_crowded {
        game = GameState::anglicorum(Position::opening(), Side::Red, Reading::default());
    }
    println!("{} plays", Engine::new().rank(&game, roll).expect("a game").len());
    bencher.bench(|| Engine::new().rank(&game, roll));
}
