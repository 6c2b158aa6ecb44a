//! `lympold solve`, as a user runs it.

#![cfg(feature = "cli")]

use serde_json::{Value, json};
use snapbox::cmd::Command;

struct Run {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

fn lympold(command: &str, args: &[&str], input: &str) -> Run {
    let program = Command::new(env!("CARGO_BIN_EXE_lympold")).args([command, "-"]);
    let output = program.args(args).stdin(input.to_owned()).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Run { status: output.status.code(), stdout, stderr }
}

/// The JSON answer, whose verdict the exit status must agree with.
fn solve(record: &str, args: &[&str]) -> Value {
    let run = lympold("solve", &[args, &["--json"]].concat(), record);
    let answer: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
    assert_eq!(run.status, Some(i32::from(answer["verdict"] != "solved")), "{answer}");
    answer
}

/// The report on a record that `check` must call solved.
fn assert_solved(record: &str) -> Value {
    let checked = lympold("check", &["--json", "--strict"], record);
    let report: Value = serde_json::from_str(&checked.stdout).unwrap();
    assert_eq!((checked.status, &report["outcome"]), (Some(0), &json!("solved")), "{record}");
    report
}

fn finish(record: &str, args: &[&str]) -> String {
    let run = lympold("solve", args, record);
    assert_eq!(run.status, Some(0), "{record}\n{}{}", run.stdout, run.stderr);
    assert_solved(&run.stdout);
    run.stdout
}

fn problem(start: &str, goal: &str) -> String {
    format!("[Game \"solitaire\"]\n[Start \"{start}\"]\n[Goal \"{goal}\"]\n")
}

fn reason(answer: &Value) -> &str {
    answer["reason"].as_str().unwrap()
}

/// A hole under each of the eight symmetries of the board.
fn images(hole: &str) -> impl Iterator<Item = String> {
    let (x, y) = (hole.as_bytes()[0] - b'a', hole.as_bytes()[1] - b'1');
    let mirrored = [(x, y), (6 - x, y), (x, 6 - y), (6 - x, 6 - y)];
    let all = mirrored.into_iter().flat_map(|(x, y)| [(x, y), (y, x)]);
    all.map(|(x, y)| format!("{}{}", char::from(b'a' + x), y + 1))
}

const CENTRAL_GAME: &str = "[Board \"english\"]\n[Start \"all but d4\"]\n[Goal \"d4\"]\n";
/// Its third turn loses it.
const LOST_CROIX: &str = "[Problem \"croix\"]\n1. d5-d7\n2. d3-d5\n3. c4-a4\n4. e4-g4\n";

#[test]
fn the_named_problems_are_solved_with_each_move_as_one_turn() {
    for name in ["croix", "octogone", "triolet", "lecteur"] {
        let report = assert_solved(&finish(&format!("[Problem \"{name}\"]"), &[]));
        assert_eq!(report["turns"], report["moves"], "{name}");
    }
}

#[test]
fn the_ten_french_problems_are_solved_in_every_orientation() {
    for (vacancy, finishes) in [("c1", "e1 b4 e4 e7"), ("d2", "d3 d6 a3"), ("d3", "d2 d5 a5")] {
        for last in finishes.split(' ') {
            for (vacancy, last) in images(vacancy).zip(images(last)) {
                let record = finish(&problem(&format!("all but {vacancy}"), &last), &[]);
                assert!(record.trim_end().ends_with(&last), "{record}");
            }
        }
    }
}

#[test]
fn the_french_centre_is_refused_with_the_sixteen_vacancies_that_work() {
    let answer = solve(&problem("all but d4", "one"), &["--count", "--review"]);
    assert_eq!([&answer["verdict"], &answer["proof"]], ["impossible", "class"]);
    assert_eq!([&answer["solutions"], &answer["lost_at"]], [&json!("0"), &json!(0)]);
    let mut expected: Vec<_> = ["c1", "d2", "d3"].into_iter().flat_map(images).collect();
    expected.sort_by_key(|hole| hole.chars().rev().collect::<String>());
    expected.dedup();
    assert_eq!(answer["vacancies"], json!(expected));
    assert!(expected.len() == 16 && expected.iter().all(|hole| reason(&answer).contains(hole)));
}

#[test]
fn a_wrong_finish_is_refused_with_those_that_the_class_allows() {
    for (vacancy, finishes) in
        [("c1", "e1, b4, e4 or e7"), ("d2", "a3, d3, g3 or d6"), ("d3", "d2, a5, d5 or g5")]
    {
        let answer = solve(&problem(&format!("all but {vacancy}"), "d4"), &[]);
        assert!(reason(&answer).ends_with(&format!("only stand on {finishes}.")), "{answer}");
    }
}

#[test]
fn each_proof_is_named() {
    for (start, goal, proof, words) in [
        ("d4", "c4 d4", "too-few-pegs", "the board has 1, and the goal needs 2"),
        ("d4", "a4", "too-few-pegs", "in other holes"),
        ("a4 e4", "one", "no-jump", "No jump is left, with 2 pegs"),
        ("a4 b4", "f4", "pagoda", "pagoda count"),
    ] {
        let answer = solve(&problem(start, goal), &[]);
        assert_eq!([&answer["verdict"], &answer["proof"]], ["impossible", proof], "{answer}");
        assert!(reason(&answer).contains(words) && answer["record"].is_null(), "{answer}");
    }
}

#[test]
fn a_pagoda_count_can_be_checked_from_its_weights() {
    let answer = solve(&problem("a4 b4", "f4"), &[]);
    let weight = |x: u8, y: u8| answer["pagodas"][0][format!("{}{y}", char::from(x))].as_i64();
    let mut lines = 0;
    for (x, y) in (b'a'..=b'g').flat_map(|x| (1..=7).map(move |y| (x, y))) {
        for (right, down) in [(1, 0), (0, 1)] {
            let line = [0, 1, 2].map(|step| weight(x + step * right, y + step * down));
            if let [Some(one), Some(middle), Some(other)] = line {
                assert!(middle >= (one - other).abs(), "{answer}");
                lines += 1;
            }
        }
    }
    assert_eq!(lines, 46);
    assert!(weight(b'a', 4).unwrap() + weight(b'b', 4).unwrap() < weight(b'f', 4).unwrap());
}

#[test]
fn la_croix_has_sixteen_solutions() {
    assert_eq!(solve("[Problem \"croix\"]", &["--count"])["solutions"], "16");
    assert!(finish("[Problem \"croix\"]", &["--count", "--review"]).ends_with(": 16\n"));
}

#[test]
fn the_english_central_game_has_its_known_number_of_solutions() {
    let answer = solve(CENTRAL_GAME, &["--count", "--memory", "166", "--time", "1h"]);
    assert_eq!(answer["solutions"], "40861647040079968");
    assert_solved(answer["record"].as_str().unwrap());
}

#[test]
fn a_limit_that_runs_out_gives_unknown() {
    let answer = solve(CENTRAL_GAME, &["--count", "--memory", "10"]);
    assert_eq!([&answer["verdict"], &answer["solutions"]], [&json!("unknown"), &Value::Null]);
    assert!(reason(&answer).contains("--memory 10MB"), "{answer}");

    let run = lympold("solve", &["--time", "0"], CENTRAL_GAME);
    assert_eq!(run.status, Some(1));
    assert!(run.stdout.starts_with("unknown: ") && run.stdout.contains("--time"), "{}", run.stdout);
}

#[test]
fn a_review_names_the_losing_turn_and_a_better_one() {
    let answer = solve(LOST_CROIX, &["--review"]);
    assert_eq!([&answer["verdict"], &answer["lost_at"]], [&json!("impossible"), &json!(3)]);
    assert_eq!(answer["stranded"][0], json!({"peg": "d7", "since": 1}));
    let better = answer["better"].as_str().unwrap();
    finish(&format!("[Problem \"croix\"]\nd5-d7 d3-d5 {better}"), &[]);

    let text = lympold("solve", &["--review"], LOST_CROIX).stdout;
    for part in ["lost at turn 3 (c4-a4)", "The position after turn 3:", better, "d2 from turn 2"] {
        assert!(text.contains(part), "{part} in {text}");
    }
}

#[test]
fn a_review_of_a_game_that_can_still_be_won_finds_no_fault() {
    let answer = solve(LOST_CROIX, &["--review", "--at", "2"]);
    assert_eq!((&answer["verdict"], answer.get("lost_at")), (&json!("solved"), Some(&Value::Null)));
}

#[test]
fn a_review_that_runs_out_gives_its_range_and_no_turn() {
    let answer = solve(LOST_CROIX, &["--review", "--time", "0"]);
    assert_eq!((&answer["verdict"], answer.get("lost_at")), (&json!("unknown"), None));
    assert!(answer["lost_by"].as_u64() >= Some(3) && answer["alive_after"].is_null(), "{answer}");
}

#[test]
fn playing_on_from_the_goal_loses() {
    let answer = solve(&(problem("a4 b4 d4", "c4 d4") + "a4-c4 c4-e4"), &["--review"]);
    assert_eq!([&answer["lost_at"], &answer["better"]], [&json!(2), &Value::Null]);
    assert!(reason(&answer).contains("after turn 1: that was the time to stop"), "{answer}");
}

#[test]
fn a_finished_record_keeps_its_turns_comments_and_coordinates() {
    let record = "[Board \"english\"]\n[Holes \"numbered\"]\n[Result \"unfinished\"]\n\
                  5-17 {as Dudeney} 12-10 3-11";
    let finished = finish(record, &["--at", "2"]);
    assert!(finished.contains("\n1. 5-17 {as Dudeney}\n2. 12-10\n3. "), "{finished}");
    assert_eq!(finish(&finished, &[]), finished);
}

#[test]
fn what_cannot_be_solved_is_refused_with_its_cause() {
    for (record, args, status, cause) in [
        ("[Game \"anglicorum\"]", &[][..], 2, "only solitaire"),
        (LOST_CROIX, &["--at", "5"], 2, "there is no turn 5"),
        (LOST_CROIX, &["--time", "-1"], 2, "expected seconds"),
        (LOST_CROIX, &["--memory", "lots"], 2, "expected megabytes"),
        ("[Problem \"croix\"]\nd1-d3", &[], 1, "no-peg"),
        ("[Problem \"croix\"]\nd5-d7 (or d1-d3)", &[], 1, "no-peg"),
    ] {
        let run = lympold("solve", args, record);
        assert_eq!((run.status, run.stdout.as_str()), (Some(status), ""), "{record}");
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}
