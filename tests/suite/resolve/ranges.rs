//! Ranges of places, in positions, sketches and highlights.

use lympold::{Code, Record, Verdict};

use crate::program::run;

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

#[test]
fn a_range_takes_every_link_of_a_step() {
    let with = |range: &str| {
        let start =
            format!("[Start \"red 1(5) {range}(2); white 24(15)\"]\n{{highlight: {range}}}\n");
        let checkpoint = format!("665: 1/18 {{position: red 1(4) {range}(2) 18; white 24(15)}}");
        [start + &checkpoint, format!("[Sketch \"red {range}\"]")].map(|text| {
            let report = record(&text).check();
            assert!(report.is_legal() && !report.has(Code::UnknownMark), "{text}");
            record(&text).canonical().unwrap()
        })
    };
    let plain = with("13-17");
    assert!(plain[0].contains("[Start \"red 1(5) 13(2) 14(2) 15(2) 16(2) 17(2); white 24(15)\"]"));
    assert!(plain[0].contains("{highlight: 13-17}") && !plain[0].contains("red 1(4) 13-17"));
    for range in
        ["13 à 17", "de 13 à 17", "13 to 17", "13/17", "13 – 17", "13->17", "13→17", "13 en 17"]
    {
        assert_eq!(with(range), plain, "{range}");
    }
}

#[test]
fn a_position_with_ranges_is_written_out_in_version_1() {
    for (tags, expected) in [
        ("[Start \"b4-f4 d2-d5\"]", "[Start \"d2 d3 b4 c4 d4 e4 f4 d5\"]"),
        ("[Start \"all but e1 to c1\"]", "[Start \"all but c1 d1 e1\"]"),
        ("[Holes \"numbered\"] [Goal \"2-12\"]", "[Goal \"2 6 12\"]"),
        ("[Start \"white 24-20 1(10); red 14-18(3)\"]", "18(3); white 24 23 22 21 20 1(10)\"]"),
        ("[Départ \"b4 à d4\"]", "[Départ \"b4 à d4\"]"),
    ] {
        let canonical = record(tags).canonical().unwrap();
        assert!(canonical.contains(expected) && !canonical.contains("Notation"), "{canonical}");
        assert_eq!(record(&canonical).check().position(), record(tags).check().position());
        assert_eq!(record(&canonical).check().verdict(), Verdict::Legal, "{canonical}");
    }
    let json = run("convert --to json -", "[Départ \"b4 à d4\"]").json();
    assert_eq!(json["tags"][0], serde_json::json!({"name": "Start", "value": "b4 c4 d4"}));
    let numbered = run("fmt --holes numbered -", "[Départ \"b4 à d4\"]").out;
    assert!(numbered.contains("[Start \"17 18 19\"]"), "{numbered}");
}

#[test]
fn a_position_with_ranges_is_judged_like_any_other() {
    for (game, start, code) in [
        ("anglicorum", "red 13-17(2); white 24(15)", Code::BadPosition),
        ("anglicorum", "red 1(5) 2-6(2); white 24(15)", Code::BadPosition),
        ("anglicorum", "red 13-17(3); white 17-19 1(12)", Code::BadPosition),
        ("anglicorum", "red bar-14; white 24(15)", Code::BadTag),
        ("anglicorum", "red 13-25; white 24(15)", Code::BadTag),
        ("anglicorum", "red 13-; white 24(15)", Code::BadTag),
        ("anglicorum", "red 13-17(3)", Code::BadTag),
        ("anglicorum", "red 13-16(3); white 24(15); red 17(3)", Code::BadTag),
        ("solitaire", "b4-d2", Code::BadTag),
        ("solitaire", "b4 over d4", Code::BadTag),
        ("solitaire", "empty", Code::BadTag),
        ("solitaire", "a1-c1", Code::BadPosition),
        ("solitaire", "b4-f4 d2 d2", Code::BadPosition),
    ] {
        let report = record(&format!("[Game \"{game}\"]\n[Start \"{start}\"]")).check();
        assert_eq!(report.first_error().map(|error| error.code()), Some(code), "{start}");
    }
}
