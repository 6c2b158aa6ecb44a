//! `simulate` and `generate` with the engine or from a file, and `best` in the protocol.

use std::fs;

use lympold::engine::Engine;
use lympold::playout::RandomGames;
use lympold::{Outcome, Reader, Record};
use serde_json::{Value, json};

use crate::program::lympold;

const STEP_5: &str = "[Dice \"two-and-six\"]\n[Start \"red bar 1(2) 10 12 13(2) 14(2) 15(2) 16(2) \
                      17(2); white 24 23 22 21 20 19 18 5(2) 4(6)\"]";

fn simulated(options: &str, input: &str) -> Value {
    lympold(&format!("simulate --json {options}"), &[], input).out.parse().expect("JSON")
}

fn games_of(summary: &Value, outcome: &str) -> Value {
    let mut rows = summary["outcomes"].as_array().expect("outcomes").iter();
    rows.find(|row| row["outcome"] == outcome).expect("a row")["games"].clone()
}

#[test]
fn the_engine_plays_the_same_legal_games_for_both_commands_on_any_threads() {
    let options = "--game anglicorum --player engine --seed 4 --count 6";
    let text = lympold(&format!("generate {options} --jobs 3"), &[], "").out;
    let reports: Vec<_> = Reader::new(text.as_bytes()).map(|it| it.unwrap().check()).collect();
    assert!(reports.len() == 6 && reports.iter().all(|report| report.diagnostics().is_empty()));
    let summary = simulated(&format!("{options} --jobs 1"), "");
    let turns: usize = reports.iter().map(|report| report.turns()).sum();
    assert_eq!((6.0 * summary["turns"]["mean"].as_f64().unwrap()).round(), turns as f64);
    assert_eq!((&summary["cut_off"], &summary["trained"]), (&json!(0), &json!(true)));
}

#[test]
fn from_a_file_the_engine_takes_the_lurching_that_random_play_misses() {
    let lurchings = |player| {
        let summary = simulated(&format!("- --count 40 --max-turns 1 --player {player}"), STEP_5);
        games_of(&summary, "red by lurching").as_u64().unwrap()
    };
    assert!(lurchings("engine") > 25 && lurchings("random") < 20);
}

#[test]
fn a_game_that_does_not_end_is_cut_off_and_counted() {
    let options = "--game anglicorum --tag Dice=chosen --player engine --count 3 --max-turns 4";
    let summary = simulated(options, "");
    assert_eq!([&summary["cut_off"], &games_of(&summary, "unfinished")], [3, 3]);
    assert_eq!(summary["turns"]["max"], 4);
    lympold(&format!("simulate {options}"), &[], "").assert(0, "cut off                     3");
    let run = lympold(&format!("generate {options}"), &[], "");
    assert_eq!(run.out.matches("[Result \"unfinished\"]").count(), 3);
    run.assert(0, "left unfinished: 3 of 3");
    run.assert(0, "not trained for [Dice \"chosen\"]");
}

#[test]
fn any_record_goes_on_legally_from_any_turn_and_keeps_its_past() {
    let folders = ["anglicorum", "solitaire"].map(|game| fs::read_dir(format!("corpus/{game}")));
    let files = folders.into_iter().flat_map(Result::unwrap).map(|file| file.unwrap().path());
    let mut texts: Vec<_> = files.map(|path| fs::read_to_string(path).unwrap()).collect();
    // Records that leave their board, start, names, dice or first side to be inferred.
    let bare = ["d2-d4", "5-17, 12-10", "White 21: &/x", "665: 1/18 661: 24/1 (sic) 111: 1/4"];
    texts.extend(bare.map(str::to_owned));
    for record in texts.iter().flat_map(|text| Reader::new(text.as_bytes())) {
        let replay = record.unwrap().replay().unwrap();
        let goes_on = |frame: &&lympold::Frame| {
            replay.report().is_legal()
                && !frame.is_sketch()
                && frame.outcome() == Outcome::Unfinished
        };
        for frame in replay.frames().iter().filter(goes_on) {
            let games = RandomGames::continuing(&replay, frame.number(), 1).unwrap();
            let by_engine = games.clone().played_by(Engine::plain());
            let games = by_engine.and_then(|games| games.cut_off_after(2)).unwrap_or(games);
            let (game, outcome) = games.record_and_outcome(0).unwrap();
            let again = game.replay().unwrap();
            assert!(again.report().is_legal(), "{}", game.text());
            assert_eq!(again.frames()[frame.number()].position(), frame.position());
            assert_eq!(again.last().outcome(), outcome);
            assert!(
                game.tag("X-Generated").unwrap().ends_with(&format!(" {}", frame.number() + 1))
            );
        }
    }
}

#[test]
fn the_engine_is_named_as_each_player_who_has_no_name() {
    let generated = |player| {
        let options = format!("generate - --max-turns 1 --player {player}");
        lympold(&options, &[], "[Rouge \"Mine\"]\n665: 1/18").out
    };
    let game = generated("engine");
    assert!(game.contains("[White \"lympold engine\"]") && !game.contains("[Red "), "{game}");
    assert!(!generated("random").contains(Engine::NAME));
}

#[test]
fn games_of_another_player_or_turn_are_not_merged() {
    let replay = "665: 1/18".parse::<Record>().unwrap().replay().unwrap();
    let after = |turns| RandomGames::continuing(&replay, turns, 0).unwrap();
    let mut random = after(1).simulate(0..0);
    assert!(random.merge(&after(0).simulate(0..0)).is_err());
    assert!(random.merge(&after(1).played_by(Engine::new()).unwrap().simulate(0..0)).is_err());
    assert!(RandomGames::continuing(&replay, 2, 0).unwrap_err().to_string().contains("no turn 2"));
}

#[test]
fn what_cannot_apply_is_refused() {
    for (arguments, input, status, words) in [
        ("--game solitaire --player engine", "", 2, "only Ludus Anglicorum"),
        ("--game solitaire --max-turns 9", "", 2, "always ends"),
        ("--game anglicorum --look-ahead", "", 2, "needs --player engine"),
        ("--game anglicorum --at 1", "", 2, "need a file"),
        ("- --game solitaire", "665: 1/18", 2, "the record is of anglicorum"),
        ("- --at 2", "665: 1/18", 2, "no turn 2"),
        ("-", "665: 1/19", 1, "wrong-distance"),
        ("corpus/anglicorum/draw.lym", "", 2, "already over (draw)"),
        ("corpus/anglicorum/manuscript.lym", "", 2, "sketch"),
    ] {
        for command in ["simulate", "generate"] {
            let run = lympold(&format!("{command} {arguments}"), &[], input);
            run.assert(status, words);
            assert_eq!(run.out, "");
        }
    }
}

#[test]
fn a_question_may_ask_for_the_best_play() {
    let ask = |mut question: Value, best: bool| -> Value {
        (question["version"], question["best"]) = (json!(1), json!(best));
        lympold("engine", &[], &question.to_string()).out.parse().expect("JSON")
    };
    let position = "red 19 24 off(13); white 1 off(14)";
    let mut men = json!({"game": "anglicorum", "position": position, "side": "red"});
    assert!(ask(men.clone(), true)["error"].as_str().unwrap().contains("`roll`"));
    men["tags"] = json!({"Dice": "chosen"});
    let called = ask(men.clone(), true);
    assert!(called["roll"].is_array() && called["note"].as_str().unwrap().contains("not trained"));
    (men["tags"], men["roll"]) = (json!({}), json!([1, 6, 2]));
    assert_eq!(ask(men.clone(), true)["best"], "red off(15); white 1 off(14)");
    assert_eq!(ask(men, false).get("best"), None);

    let pegs = |position| ask(json!({"game": "solitaire", "position": position}), true);
    assert_eq!(pegs("c4 d4 f4")["best"], "e4 f4");
    assert_eq!(pegs("c4 d4 g5").get("best"), Some(&Value::Null));
}
