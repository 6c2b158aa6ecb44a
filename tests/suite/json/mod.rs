//! JSON records.

mod layouts;
mod schemas;

use lympold::Record;
use serde_json::json;

use crate::program::{files, run};

/// A turn with comments before, between and after its variations.
const MINGLED: &str = "[Game \"solitaire\"]\n[Problem \"croix\"]\n\
                       1. d5-d7 {a} (or 1. d3-d1) {b} (or 1. d3-d1) {c} (or 1. d3-d1)";

#[test]
fn comments_keep_their_places_among_the_variations() {
    let json = run("convert --to json -", MINGLED);
    let before =
        [0, 1, 2].map(|at| json.json()["turns"][0]["variations"][at]["comments_before"].as_u64());
    assert_eq!(before, [Some(1), Some(2), None]);
    assert_eq!(run("convert --to lym -", json.out).out, run("fmt -", MINGLED).out);
}

/// Records as the first release stores them. These files never change: every release must open them.
#[test]
fn version_1_still_opens_whole() {
    opens_whole(
        include_str!("../../stored/version-1.lym"),
        include_str!("../../stored/version-1.jsonl"),
    );
}

#[test]
fn version_2_still_opens_whole_and_is_written_only_where_it_is_needed() {
    let (text, json) =
        (include_str!("../../stored/version-2.lym"), include_str!("../../stored/version-2.jsonl"));
    opens_whole(text, json);
    let verdicts =
        run("check --json -", text).json_lines().into_iter().map(|it| it["verdict"].clone());
    assert!(verdicts.eq(["irregular", "legal", "legal", "legal"]));
    assert_eq!(run("fmt -", text.replace("[Notation \"2\"]\n", "")).out, text);
    assert_eq!(run("convert --to lym -", json.replace("\"version\":2", "\"version\":1")).out, text);
    let needless = run("convert --to json -", "[Notation \"2\"]\n665: 1/18").json();
    assert_eq!((&needless["version"], &needless["tags"]), (&json!(1), &json!([])));
}

#[test]
fn version_3_still_opens_whole_and_is_written_only_where_it_is_needed() {
    let (text, json) =
        (include_str!("../../stored/version-3.lym"), include_str!("../../stored/version-3.jsonl"));
    opens_whole(text, json);
    assert_eq!(run("check -", text).status, 0);
    for stated in ["", "[Notation \"2\"]\n"] {
        assert_eq!(run("fmt -", text.replace("[Notation \"3\"]\n", stated)).out, text);
    }
    let written = run("convert --to json -", text).json_lines();
    assert!(written.iter().map(|record| &record["version"]).eq(&[3, 3, 3, 1].map(|n| json!(n))));
    let lower = run("convert --to json -", "[Notation \"3\"]\n665: 1/18 {arrow: 1/18}").json();
    assert_eq!((&lower["version"], &lower["tags"][0]["value"]), (&json!(2), &json!("2")));
}

fn opens_whole(text: &str, json: &str) {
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
    let good = json!({"version": 1, "game": "solitaire", "turns": [{"steps": [{"places": [{"at": "e1"}, {"at": "c1"}]}]}]});
    let with = |field: &str, value| {
        let mut record = good.clone();
        record[field] = value;
        record.to_string()
    };
    for (line, why) in [
        ("{".to_owned(), "cut short"),
        (r#"{"version":1,"turns":["#.to_owned(), "cut short"),
        (r#"{"version":1,"ga"#.to_owned(), "cut short"),
        (r#"{"version":1 "game"}"#.to_owned(), "at column 14"),
        (r#"[1,"hello"]"#.to_owned(), "a JSON object"),
        ("not JSON".to_owned(), "a JSON object"),
        (r#"{"version":1,"version":1}"#.to_owned(), "given twice"),
        (with("unreadable", json!("1. e4")), "`game` would be lost"),
        (with("tags", json!([["Title", "a"]])), "`tags[0]` must be an object"),
        (with("comments", json!([{"kind": "diagram", "text": " a"}])), "a blank"),
        (
            with("comments", json!([{"kind": "text", "text": "", "position": {}}])),
            "only for a checkpoint",
        ),
        (
            with(
                "turns",
                json!([{"steps": [{"places": [{"at": "a4", "over": true}, {"at": "b4"}, {"at": "d4"}]}]}]),
            ),
            "`turns[0].steps[0].places[0].over`",
        ),
        ("[".repeat(100_000), "nested"),
        (with("version", json!(4)), "version 4"),
        (r#"{"turns":{},"version":4}"#.to_owned(), "version 4"),
        (with("turns", json!([{}])), "`turns[0].steps` is missing"),
        (with("turns", json!([{"steps": 1}])), "`turns[0].steps` must be an array"),
        (with("turns", json!([{"steps": [], "sic": 1}])), "`turns[0].sic` must be true or false"),
        (with("turns", json!([{"steps": [{"places": [{"at": []}]}]}])), "a number or a string"),
        (with("version", json!("1")), "`version` must be a number"),
        (with("game", json!(1)), "`game` must be a string"),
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
                && converted.err.contains(why)
                && converted.err.lines().count() == 1,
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

#[test]
fn a_field_of_a_later_release_is_passed_over_with_one_note() {
    let line = "{\"version\":1,\"game\":\"anglicorum\",\"later\":true,\"turns\":[]}\n";
    let converted = run("convert --to lym -", line.repeat(2));
    assert_eq!((converted.status, converted.out.matches("[Game").count()), (0, 2));
    assert_eq!(converted.err, "-:1: note: unknown fields are passed over: `later`\n");
}

#[test]
fn the_deepest_variations_come_back() {
    let text = format!("665: 1/18 {}{}", "(or 665: 1/18 ".repeat(64), ")".repeat(64));
    let record: Record = text.parse().unwrap();
    let back = Record::from_json(&record.to_json().unwrap()).unwrap();
    assert_eq!(back.text(), record.canonical().unwrap());
}

#[test]
fn a_refusal_is_in_the_language_asked_for() {
    let line =
        r#"{"version":1,"game":"anglicorum","turns":[{"side":"blue","roll":[6.0],"steps":[]}]}"#;
    let refusal = run("convert --to lym --lang fr -", line).err;
    assert!(refusal.contains("`turns[0].side` doit être `red` ou `white`"), "{refusal}");
}

#[test]
fn an_unreadable_text_is_not_let_into_another_record() {
    let good = json!({"version": 1, "game": "anglicorum", "turns": []});
    for text in
        ["1. Red 665: 1/7/12 1/7\n", "[Game \"a\"]\n1. e4\n\n[Game \"b\"]\n", "[Game \"a\rb\"]\n"]
    {
        let unreadable = json!({"version": 1, "unreadable": text});
        let converted = run("convert --to lym -", format!("{good}\n{unreadable}\n"));
        assert_eq!((converted.status, &*converted.out), (1, "[Game \"anglicorum\"]\n"));
        assert!(converted.err.starts_with("-:2: error"), "{}", converted.err);
    }
}

#[test]
fn every_sample_comes_back_from_json_unchanged() {
    for path in [files("tests/cases/typed", "lym"), files("corpus", "lym")].concat() {
        let text = std::fs::read(&path).unwrap();
        let json = run("convert --to json -", &text).out;
        let back = run("convert --to lym -", &json);
        assert!(!back.err.contains("error"), "{}: {}", path.display(), back.err);
        assert_eq!(run("convert --to json -", back.out).out, json, "{}", path.display());
    }
}

#[test]
fn a_record_that_would_come_back_too_long_is_refused_with_the_limit() {
    // The canonical form escapes each of these, and so doubles the comment.
    let text = format!("[Game \"anglicorum\"]\n# {}\n", "}".repeat(3_000_000));
    let converted = run("convert --to json -", &text);
    assert_eq!((converted.status, &*converted.out), (1, ""));
    assert!(converted.err.contains("4 MiB"), "{}", converted.err);

    let comments = json!([{"kind": "text", "text": "}".repeat(3_000_000)}]);
    let json = json!({"version": 1, "game": "anglicorum", "comments": comments, "turns": []});
    assert!(Record::from_json(&json.to_string()).unwrap_err().to_string().contains("4 MiB"));
}
