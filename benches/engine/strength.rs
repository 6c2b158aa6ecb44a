//! Matches, in which each set of dice is played twice, with the sides changed.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use lympold::anglicorum::{Die, Reading, Roll, Side};
use lympold::engine::{Engine, Level, baseline};
use lympold::{GameState, Position, Word};
use serde_json::{Value, json};

use crate::{Player, opening, play, player, random_player, readings};

pub fn against_the_baseline() {
    let plain = || player(Engine::plain());
    contest("plain v baseline", Reading::default(), 2000, plain(), baseline_player);
    for (name, reading) in readings() {
        contest(&name, reading, 500, plain(), baseline_player);
    }
}

pub fn of_the_levels() {
    let (usual, at) = (Reading::default(), |level| player(Engine::new().at_level(level)));
    for level in [Level::Beginner, Level::Intermediate] {
        let name = level.word();
        contest(&format!("{name} v random"), usual, 250, at(level), random_player(1));
        contest(&format!("{name} v baseline"), usual, 500, at(level), baseline_player);
        contest(&format!("{name} v plain"), usual, 500, at(level), player(Engine::plain()));
    }
}

/// The rival is asked for its best play as any program would ask `lympold engine`.
pub fn against_a_rival() {
    let Some(program) = std::env::var_os("RIVAL") else {
        return println!("RIVAL names no program");
    };
    let mut command = Command::new(program);
    command.arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut process = command.spawn().expect("a program");
    let mut questions = process.stdin.take().expect("a pipe");
    let mut answers = BufReader::new(process.stdout.take().expect("a pipe")).lines();
    let mut rival = move |game: &GameState, roll: Roll| {
        let (side, reading) = game.to_play().zip(game.reading()).expect("the game goes on");
        let question = json!({
            "version": 1, "game": "anglicorum", "position": game.position(), "side": side.word(),
            "roll": roll.dice().map(Die::pips), "best": true,
        });
        questions.write_all(format!("{question}\n").as_bytes()).expect("it listens");
        let answer: Value =
            answers.next().expect("it answers").expect("text").parse().expect("JSON");
        let position = answer["best"].as_str().expect("a play").parse().expect("a position");
        GameState::anglicorum(position, side.opponent(), reading)
    };
    contest("plain v rival", Reading::default(), 5000, player(Engine::plain()), &mut rival);
    contest("expert v rival", Reading::default(), 2000, player(Engine::new()), rival);
    process.wait().expect("it ends with its input");
}

fn baseline_player(game: &GameState, roll: Roll) -> GameState {
    let (side, reading) = game.to_play().zip(game.reading()).expect("the game goes on");
    let Position::Anglicorum(men) = game.position() else { panic!("not a game of tables") };
    let play = baseline(&men, side, roll, reading).expect("the game goes on");
    GameState::anglicorum(play.position(), side.opponent(), reading)
}

fn contest(name: &str, reading: Reading, pairs: u32, mut own: impl Player, mut other: impl Player) {
    let pair = |seed: u32| {
        let [as_red, as_white] = Side::BOTH.map(|side| {
            play(opening(reading), seed.into(), |game: &GameState, roll| {
                match game.to_play() == Some(side) {
                    true => own(game, roll),
                    false => other(game, roll),
                }
            })
        });
        50.0 * (as_red + 1.0 - as_white)
    };
    let (scores, pairs): (Vec<_>, _) = ((0..pairs).map(pair).collect(), f64::from(pairs));
    let mean = scores.iter().sum::<f64>() / pairs;
    let margin =
        1.96 * scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>().sqrt() / pairs;
    println!("{name:24} {:5} games  {mean:.1}% ± {margin:.1}", 2.0 * pairs);
}
