//! `lympold fuzz` on its own rules, and `lympold engine`.

use serde_json::{Value, json};

use crate::program::lympold;

#[test]
fn the_properties_give_the_same_report_on_any_number_of_threads() {
    let run = lympold("fuzz --seed 7 --cases 3001 --jobs 1", &[], "");
    run.assert(0, "ok: no failure in 3001 cases");
    assert!(run.out.starts_with("seed 7\n"));
    assert_eq!(run.out, lympold("fuzz --seed 7 --cases 3001 --jobs 3", &[], "").out);
    assert_ne!(run.out[7..], lympold("fuzz --seed 8 --cases 3001", &[], "").out[7..]);
}

#[test]
fn a_run_that_proves_little_says_so() {
    lympold("fuzz --seed 1 --cases 2 --game anglicorum", &[], "").assert(0, "never reached");
}

#[test]
fn tags_choose_the_game_and_its_rules() {
    let run = lympold("fuzz --seed 1 --cases 60 --tag Entry=own", &[], "");
    run.assert(0, "anglicorum");
    assert!(!run.out.contains("solitaire") && !run.out.contains("lurching"), "{run:?}");
    lympold("fuzz --game solitaire --tag Entry=own", &[], "").assert(2, "Entry");
    lympold("fuzz --tag Goal=zz", &[], "").assert(2, "the Goal is not a position");
    lympold("fuzz --cases 0", &[], "").assert(2, "--cases");
    lympold("fuzz --engine x --timeout 0", &[], "").assert(2, "seconds above 0");
}

#[test]
fn the_properties_can_be_checked_on_a_record() {
    lympold("fuzz --replay -", &[], "665: 1/7/12 1/7\n661: 24/1")
        .assert(0, "no failure in 12 cases");
    lympold("fuzz --replay -", &[], "[Start \"d4\"]").assert(2, "no turn to ask about");
    lympold("fuzz --replay -", &[], "665: 1//").assert(2, "cannot be used");
    lympold("fuzz --replay -", &[], "665: 1/7/12 1/7\n661: 24//").assert(2, "cannot be used");
    lympold("fuzz --replay -", &[], "d2-d4, d2-d4, f3-d3").assert(0, "leaves out the 1 turn after");
    lympold("fuzz --lang fr --replay -", &[], "665: 1//").assert(2, "erreur[syntax]");
    lympold("fuzz --replay no-such-file.lym", &[], "").assert(2, "cannot read");
}

#[test]
fn the_engine_answers_every_line_and_names_what_is_wrong() {
    let solitaire = |tags: Value, position| {
        json!({"version": 1, "game": "solitaire", "tags": tags,
               "position": position})
    };
    let opening = |roll: Value| {
        json!({"version": 1, "game": "anglicorum", "tags": {},
               "position": "red 1(15); white 24(15)", "side": "red", "roll": roll})
    };
    let questions = [
        opening(json!([6, 6, 6])),
        solitaire(json!({"Goal": "b4"}), "c4 d4"),
        opening(json!([6, 7, 1])),
        solitaire(json!({"Board": "english"}), "b2 b3"),
        json!({"version": 2, "game": "solitaire", "position": "d4"}),
        json!([1]),
    ];
    let run = lympold("engine", &[], &questions.map(|question| format!("{question}\n")).concat());
    run.assert(2, "line 3 is no question");
    let answers: Vec<Value> = run.out.lines().map(|line| line.parse().expect("JSON")).collect();
    assert_eq!(answers.len(), 6);
    assert_eq!(answers[0]["positions"].as_array().map(Vec::len), Some(2));
    assert_eq!(answers[1], json!({"positions": ["e4", "b4"], "outcomes": ["stuck", "solved"]}));
    for (answer, cause) in
        answers[2..].iter().zip(["`roll`", "no hole b2", "version 1", "no JSON object"])
    {
        assert!(answer["error"].as_str().is_some_and(|error| error.contains(cause)), "{answer}");
    }
}
