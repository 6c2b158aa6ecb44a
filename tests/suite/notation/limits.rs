//! Oversized and hostile input is refused in few words, and the next record is still read.

use crate::program::run;

const NEXT: &str = "\n\n[Game \"solitaire\"]\n[Problem \"croix\"]\n\n1. d5-d7\n";

#[test]
fn a_monstrous_record_spoils_only_itself() {
    for (turns, code) in [
        (format!("{{{}}}", "word ".repeat(2_000_000)), "limit"),
        (format!("{{{}", "line\n".repeat(1_000_000)), "limit"),
        (format!("665: 1/18 {}", "(or 665: 1/18 ".repeat(100_000)), "limit"),
        ("(".repeat(1_000_000), "syntax"),
        ("[".repeat(1_000_000), "syntax"),
        ("{".repeat(1_000_000), "syntax"),
        (format!("665: {}", "1/2 ".repeat(100_000)), "wrong-distance"),
        (format!("665: 1/18 {}", "(or 665: 1/2) ".repeat(100_000)), "wrong-distance"),
    ] {
        let file = format!("[Game \"anglicorum\"]\n{turns}{NEXT}");
        let reports = run("check --json -", &file).json_lines();
        assert_eq!(reports[0]["diagnostics"][0]["code"], code);
        assert_eq!((reports.len(), &reports[1]["verdict"]), (2, &"legal".into()));
        let for_people = run("check -", &file);
        assert!(
            for_people.status == 1 && for_people.out.len() < 200_000,
            "{}",
            for_people.out.len()
        );
    }
}

#[test]
fn sixty_four_variations_may_nest_and_survive_json() {
    let text = format!("[Problem \"croix\"]\nd5-d7 {}{}", "(or d5-d7 ".repeat(64), ")".repeat(64));
    assert_eq!(run("check -", &text).status, 0);
    assert_eq!(
        run("convert --to lym -", run("convert --to json -", &text).out).out,
        run("fmt -", &text).out
    );
}

#[test]
fn warnings_stop_at_a_hundred_with_a_count_of_the_rest() {
    let file = [b"[Game \"anglicorum\"]\n".to_vec(), b"{\xe9}\n".repeat(150)].concat();
    let report = run("check --json -", &file).json();
    assert_eq!(
        (report["diagnostics"].as_array().unwrap().len(), &report["omitted"]),
        (100, &50.into())
    );
    assert!(run("check -", &file).out.contains("and 50 more"));
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let file = "Title \x1b[2J \u{9b}1m\n[Dice \"\x1b]0;x\x07\u{202e}\"]\n665: 1/18\n[Game \"solitaire\"]\nd2-d4 {\x1b[1m} \x1b\x7f\n";
    for command in ["check -", "check --json -", "convert --to json -", "show --all -", "repair -"]
    {
        let printed = run(command, file);
        let is_raw = |character: char| {
            character.is_control() && character != '\n' || character == '\u{202e}'
        };
        assert!(!printed.out.contains(is_raw) && !printed.err.contains(is_raw), "{command}");
    }
}

#[test]
fn a_fault_far_along_a_line_keeps_its_column() {
    let checked = run("check -", format!("[Problem \"croix\"]\n{{{}}} d5-d6", "x".repeat(500)));
    assert!(
        checked.out.contains("--> -:2:504\n") && checked.out.contains("| ...xxx"),
        "{}",
        checked.out
    );
}
