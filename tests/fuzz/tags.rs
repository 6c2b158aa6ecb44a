//! An engine gets the rules in one spelling, however they were typed.

use serde_json::{Value, json};

use crate::program::{PROGRAM, fuzz, lympold};

/// The tags of the first question.
fn sent(words: &str, input: &str) -> Value {
    let run = lympold(&format!("fuzz {words} --engine"), &["exit 1"], input);
    let text = run.out + &run.err;
    let line = text.lines().find_map(|line| line.strip_prefix("  asked:  "));
    line.and_then(|line| line.parse::<Value>().ok()).expect(&text)["tags"].take()
}

#[test]
fn tags_are_sent_in_their_standard_form() {
    for (given, tags) in [
        ("Holes=numbered Goal=19", json!({"Goal": "d4"})),
        ("holes=NUMBERED board=English GOAL=17", json!({"Board": "english", "Goal": "d4"})),
        ("Goal=ONE", json!({"Goal": "one"})),
        ("Goal=D4", json!({"Goal": "d4"})),
        ("problem=CROIX", json!({"Goal": "d4"})),
        ("Holes=numbered Start=18,19", json!({})),
        ("Points=letters entry=OWN First=white", json!({"Entry": "own"})),
        ("Game=Anglicorum dice=THREE X-Level=Hard", json!({"Dice": "three", "X-Level": "Hard"})),
    ] {
        let words = format!("--tag {}", given.replace(' ', " --tag "));
        assert_eq!(sent(&words, ""), tags, "{given}");
    }
}

#[test]
fn so_are_those_of_a_replayed_record() {
    let record = "[holes \"Numbered\"]\n[Start \"18 19\"]\n[GOAL \"20\"]\n18-20";
    assert_eq!(sent("--replay - --tag X-Level=1", record), json!({"Goal": "e4", "X-Level": "1"}));
    assert_eq!(sent("--replay - --tag entry=Own", "665: 1/7/12 1/7"), json!({"Entry": "own"}));
}

#[test]
fn a_right_engine_is_not_blamed_for_how_a_tag_was_typed() {
    let python = concat!("python3 '", env!("CARGO_MANIFEST_DIR"), "/examples/engine.py'");
    for tags in ["Holes=numbered --tag Goal=19", "Goal=ONE", "Problem=Triolet", "Problem=croix"] {
        for engine in [python, &format!("'{PROGRAM}' engine")] {
            fuzz(&format!("--game solitaire --cases 80 --tag {tags}"), engine).assert(0, "ok");
        }
    }
}
