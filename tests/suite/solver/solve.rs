//! `lympold solve`, as a user runs it.

use serde_json::{Value, json};
use snapbox::cmd::Command;

struct Run {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

fn lympold(command: &str, args: &[&str], input: &str) -> Run {
    let program = Command::new(env!("CARGO_BIN_EXE_lympold")).args([command, "-"]);
    let output = program.args(args).env("LC_ALL", "C").stdin(input.to_owned()).output().unwrap();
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
        assert_eq!(report["turns"].as_u64().unwrap(), report["moves"], "{name}");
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
    assert_eq!([&answer["alive_after"], &answer["lost_by"]], [&Value::Null, &json!(4)]);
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
    assert!(finished.contains("\"solved\"]\n5-17 {as Dudeney} 12-10 "), "{finished}");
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

/// The English central game, with no tag to say so.
const UNTAGGED: &str = "d2-d4, f3-d3, e1-e3";

#[test]
fn an_assumed_board_is_not_the_last_word() {
    let answer = solve(UNTAGGED, &[]);
    assert_eq!(answer["verdict"], "impossible");
    assert_eq!(answer["other_board"], json!({"board": "english", "alive_after": 3}));
    assert!(reason(&answer).contains("the English board has a solution after turn 3"), "{answer}");
    for (language, words) in [("en", "English board"), ("fr", "plateau anglais")] {
        let text = lympold("solve", &["--lang", language], UNTAGGED).stdout.replace('\n', " ");
        assert!(text.contains(words) && text.contains("[Board \"english\"]"), "{text}");
    }
    finish(UNTAGGED, &["--tag", "Board=english"]);
    assert_eq!(solve(UNTAGGED, &["--at", "0"])["other_board"]["alive_after"], 0);
    let lettered = "[Holes \"letters\"]\ne-x, l-j, c-k";
    assert_eq!(solve(lettered, &[])["other_board"], answer["other_board"]);
}

#[test]
fn a_review_says_how_long_the_other_board_had_a_solution() {
    let record = "f4-d4 e6-e4 g5-e5 d4-f4 d2-d4 c4-e4 a4-c4 e4-e6 e2-e4 g3-g5 f3-f5 c5-e5 a5-c5";
    let english = solve(record, &["--review", "--tag", "Board=english"]);
    let assumed = solve(record, &["--review"]);
    assert_eq!(assumed["lost_at"], 0);
    assert_eq!(english["alive_after"], 11);
    assert_eq!(assumed["other_board"]["alive_after"], english["alive_after"]);
    assert_eq!(solve(record, &[]).get("other_board"), None);
}

#[test]
fn a_board_that_is_named_or_shown_by_the_jumps_has_no_other() {
    for (record, args) in [
        (&format!("[Board \"french\"]\n{UNTAGGED}")[..], &[][..]),
        (UNTAGGED, &["--tag", "Board=french"]),
        ("d2-d4, b2-d2", &[]),
        ("d2-d4, b2-d2", &["--at", "1"]),
    ] {
        let answer = solve(record, args);
        assert_eq!((&answer["verdict"], answer.get("other_board")), (&json!("impossible"), None));
    }
}

#[test]
fn another_board_that_there_was_no_time_for_is_said_to_be_open() {
    let answer = solve(UNTAGGED, &["--time", "0"]);
    assert_eq!((&answer["verdict"], answer.get("other_board")), (&json!("impossible"), None));
    assert!(reason(&answer).contains("before the English board was settled"), "{answer}");
}

/// Left to itself, the finished record could have another board, start or problem inferred.
#[test]
fn a_finished_record_reads_back_as_the_game_that_was_solved() {
    let english = finish(CENTRAL_GAME, &[]);
    let untagged: Vec<_> = english.lines().filter(|line| !line.starts_with('[')).collect();
    let untagged = untagged.join("\n");
    for (record, args, board) in [
        ("[Game \"solitaire\"]", &[][..], "french"),
        ("e1-c1", &[], "french"),
        ("3-1", &["--tag", "Holes=numbered"], "french"),
        (&untagged, &["--at", "2"], "english"),
        (&untagged, &["--at", "0"], "english"),
    ] {
        let finished = finish(record, args);
        assert_eq!(finish(&finished, &[]), finished);
        let jumps = if board == "french" { 35 } else { 31 };
        assert_eq!(assert_solved(&finished)["jumps"], jumps, "{finished}");
        assert_eq!(finished.matches('-').count(), jumps, "{finished}");
        finish(&finished, &["--tag", &format!("Board={board}")]);
    }
}

#[test]
fn a_solution_names_its_board_only_if_the_other_would_be_assumed() {
    let finished = |board: &str| finish("[Start \"a4 b4\"]", &["--tag", &format!("Board={board}")]);
    assert!(!finished("french").contains("[Board"));
    assert!(finished("english").contains("[Board \"english\"]"));
}

#[test]
fn every_answer_is_given_in_french_with_the_same_facts() {
    for (record, args, words) in [
        (LOST_CROIX, &["--review"][..], "La partie a été perdue au coup 3 (c4-a4)."),
        (LOST_CROIX, &["--review", "--time", "0"], "La limite était --time 0s."),
        ("[Problem \"croix\"]", &["--count"], "Suites de sauts gagnantes au départ\u{a0}: 16"),
        (&problem("a4 b4", "f4"), &[], "Une fonction pagode exclut le but."),
        (&problem("all but c1", "d4"), &[], "qu'en e1, b4, e4 ou e7."),
    ] {
        let in_french = [args, &["--lang", "fr"]].concat();
        let text = lympold("solve", &in_french, record).stdout.replace('\n', " ");
        assert!(text.contains(words) && !text.contains("the "), "{text}");
        let (mut english, mut french) = (solve(record, args), solve(record, &in_french));
        assert!(reason(&french).contains(words), "{french}");
        assert_ne!(english["reason"].take(), french["reason"].take());
        assert_eq!(english, french);
    }
}

#[test]
fn the_answer_is_the_same_on_any_number_of_threads() {
    let answer =
        |jobs| solve("[Problem \"triolet\"]", &["--count", "--time", "1h", "--jobs", jobs]);
    let alone = answer("1");
    assert_eq!(alone["solutions"], "1185009285680");
    assert_eq!(alone, answer("3"));
}
