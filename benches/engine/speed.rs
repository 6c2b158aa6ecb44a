//! The time of a hint and of an analysis. Set `RAYON_NUM_THREADS=1` to have it as CPU time.

use std::hint::black_box;
use std::time::{Duration, Instant};

use lympold::anglicorum::{Reading, Roll, Side};
use lympold::engine::{Analyser, Engine, Level, Ranking};
use lympold::{Editor, GameState, Record};

use crate::{opening, player, turns};

pub fn times() {
    let (engine, usual) = (Engine::new(), Reading::default());
    let men = "red 16 17 18(3) 19(5) 20(3) 21(2); white 9 8(2) 7(2) 6(6) 5(2) 4(2)".parse();
    let race = GameState::anglicorum(men.expect("a position"), Side::Red, usual);
    let hint = |&(game, roll): &(GameState, Roll)| timed(|| engine.hint(&game, Some(roll)));
    report("first hint in a race", vec![hint(&(race, "531".parse().expect("a roll")))]);

    let played: Vec<_> =
        (0..5).flat_map(|seed| turns(usual, seed, player(Engine::plain()))).collect();
    report("hint", played.iter().map(hint).collect());
    let table = |&(game, roll): &_| timed(|| Ranking::leading(engine, &game, Some(roll), None));
    report("table of plays", played.iter().step_by(3).map(table).collect());
    let plain = |&(game, roll): &_| timed(|| Engine::plain().reply(&game, roll));
    report("plain play", played.iter().map(plain).collect());

    for (name, level) in [("sound", Level::Expert), ("weak", Level::Beginner)] {
        let analysis = |seed| {
            let record = game_record(Engine::plain().at_level(level), seed);
            let replay = record.replay().expect("a game");
            timed(|| Analyser::new(engine).analyse(&replay)) * 110 / replay.last().number() as u32
        };
        report(&format!("110 turns of {name} play"), (0..5).map(analysis).collect());
    }
}

fn game_record(engine: Engine, seed: u64) -> Record {
    let mut editor = Editor::new("[Game \"anglicorum\"]".parse().expect("a record"));
    crate::play(opening(Reading::default()), seed, |game: &GameState, roll| {
        let reply = engine.reply(game, roll).expect("the game goes on");
        editor.play(&reply.turn(), None).expect("a legal turn");
        reply.after()
    });
    editor.record().clone()
}

fn timed<T, E: std::fmt::Debug>(work: impl FnOnce() -> Result<T, E>) -> Duration {
    let started = Instant::now();
    black_box(work()).expect("a game of tables");
    started.elapsed()
}

fn report(name: &str, times: Vec<Duration>) {
    let (count, longest) = (times.len(), times.iter().max().expect("a time"));
    let mean = times.iter().sum::<Duration>() / count as u32;
    println!("{name:24} {count:4} times  mean {mean:>8.1?}  longest {longest:>8.1?}");
}
