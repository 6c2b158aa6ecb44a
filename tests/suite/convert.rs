//! JSON records.

use serde_json::json;

use crate::program::run;

/// Records as the first release stores them. These files never change: every release must open them.
#[test]
fn version_1_still_opens_whole() {
    let (text, json) =
        (include_str!("../stored/version-1.lym"), include_str!("../stored/version-1.jsonl"));
    assert_eq!(run("convert --to lym -", json).out, text);
    assert_eq!(run("fmt -", text).out, text);
    assert_eq!(run("convert --to lym -", run("convert --to json -", text).out).out, text);
}

#[test]
fn places_are_numbers_whatever_the_record_calls_them() {
    let record = run("convert --to json -", "[Points \"own\"]\n665: 24/18/13 24/18").json();
    assert_eq!(record["turns"][0]["steps"][1], json!({"places": [{"at": 1}, {"at": 7}]}));
    assert_eq!(record["start"]["white"], json!([{"at": 24, "men": 15}]));
}

#[test]
fn a_bad_line_is_named_and_the_next_is_still_read() {
    let good = json!({"version": 1, "game": "solitaire", "later": true, "turns": [{"steps": [{"places": [{"at": "e1"}, {"at": "c1"}]}]}]});
    let with = |field: &str, value| {
        let mut record = good.clone();
        record[field] = value;
        record.to_string()
    };
    for (line, why) in [
        ("{".to_owned(), "EOF"),
        ("[".repeat(100_000), "nested"),
        (with("version", json!(2)), "version 2"),
        (with("tags", json!([{"name": "Title", "value": "a\nb"}])), "line end"),
        (with("tags", json!([{"name": "Board", "value": "round"}])), "`round`"),
        (with("comments", json!([{"kind": "text", "text": "a\rb"}])), "a comment of the start"),
        (with("start", json!({"board": "french", "pegs": ["d4"]})), "`start` does not agree"),
        (with("turns", json!([{"steps": []}])), "turn 1: a turn of solitaire is one step"),
        (
            with("turns", json!([{"steps": [{"places": [{"at": "e1"}, {"at": "c1 d2-d4"}]}]}])),
            "not a place",
        ),
    ] {
        let converted = run("convert --to lym -", format!("{line}\n{good}\n"));
        assert!(
            converted.status == 1
                && converted.err.starts_with("-:1: error")
                && converted.err.contains(why),
            "{}",
            converted.err
        );
        assert!(
            converted.out.ends_with("[Start \"all but c1\"]\n\n1. e1-c1\n"),
            "{}",
            converted.out
        );
    }
}
