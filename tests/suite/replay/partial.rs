//! A syntax error ends a line of play, not the record.

use lympold::{Code, Record, Verdict};

const TWO_TURNS: &str = "1. Red 665: 1/7/12 1/7\n2. White 661: 24/18/12* 24/23\n";

/// The turns that were judged, and the codes of the errors.
fn judged(text: &str) -> (usize, Vec<&'static str>) {
    let record: Record = text.parse().unwrap();
    let report = record.check();
    assert_eq!(report.verdict(), Verdict::Unreadable, "{text}");
    let replay = record.partial_replay().unwrap();
    assert_eq!((replay.report(), Some(replay.last().position())), (&report, report.position()));
    assert_eq!(record.canonical().unwrap_err().diagnostic().unwrap().code(), Code::Syntax);
    let errors = report.diagnostics().iter().filter(|found| found.is_error());
    (report.turns(), errors.map(|error| error.code().name()).collect())
}

#[test]
fn the_turns_before_a_half_typed_one_are_judged() {
    for rest in [
        "3",
        "3.",
        "3. Re",
        "3. Red",
        "3. Red 42",
        "3. Red 421:",
        "3. Red 421: bar/",
        "3. Red 421: bar/4 7/",
        "3. Red 421: bar/4 7/9/1O",
        "3. Red 421: bar/4 7/30",
        "{oops",
        "{position: nowhere}\n421: bar/4 7/10",
    ] {
        assert_eq!(judged(&format!("{TWO_TURNS}{rest}")), (2, vec!["syntax"]), "{rest}");
    }
    assert_eq!(judged("[Problem \"croix\"]\n1. d5-d7\n2. d3-d5\n3. f4-d4-"), (2, vec!["syntax"]));
}

#[test]
fn an_illegal_turn_before_it_is_reported_first() {
    for rest in ["\n2. Wh", "\n6-6-", " oops"] {
        assert_eq!(
            judged(&format!("1. Red 665: 1/7 1/7 1/6{rest}")),
            (0, vec!["own-half-stack", "syntax"])
        );
    }
}

#[test]
fn a_turn_is_not_blamed_for_the_steps_that_could_not_be_read() {
    for rest in [" l/7", " 1/7x7", "\n1/7q", " $"] {
        assert_eq!(judged(&format!("1. Red 665: 1/7/12{rest}")), (0, vec!["syntax"]), "{rest}");
    }
}

#[test]
fn the_main_line_goes_on_after_a_broken_variation() {
    let text =
        format!("{TWO_TURNS}(or 661: 24/ (2) {{)}} 24/23)\n3. Red 421: bar/4 7/10 (or 421: 1/8)");
    assert_eq!(judged(&text), (3, vec!["syntax", "must-enter"]));
    assert_eq!(judged(&format!("[Result \"draw\"]\n{TWO_TURNS}(or 661: 24/")), (2, vec!["syntax"]));
}
