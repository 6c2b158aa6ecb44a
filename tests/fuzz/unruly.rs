//! Engines that crash, hang, chatter or do not start, and the help that each gets.

use crate::program::{PROGRAM, fuzz, lympold};

/// An engine that is right, but first runs `act` on each `$line`.
fn right_but(act: &str) -> String {
    format!("while read -r line; do {act}; printf '%s\\n' \"$line\" | '{PROGRAM}' engine; done")
}

fn always(answer: &str) -> String {
    format!("while read -r line; do printf '%s\\n' '{answer}'; done")
}

#[test]
fn an_unruly_engine_gets_a_clear_error() {
    for (engine, words) in [
        ("echo broken >&2; exit 3", "exit status: 3"),
        ("read -r line; printf 'oh\\033[2J' >&2", "    oh␛[2J"),
        ("exec >&-; exit 4", "exit status: 4"),
        ("cat /dev/zero", "floods its output"),
        ("yes '{\"positions\":[]}'", "more than one line"),
        ("cat", "no `positions`"),
        (&always("hello\u{1b}"), "`hello␛`"),
        (&always("[[]]"), "no JSON object"),
        (&always("{\"positions\":[1]}"), "expected a string"),
        (&always("{\"positions\":[\"red 25\"]}"), "not a position"),
        (&always("{\"error\":\"no such game\"}"), "no such game"),
    ] {
        let run = fuzz("--game anglicorum", engine);
        run.assert(2, words);
        assert!(!run.err.contains('\u{1b}'), "{run:?}");
    }
    fuzz("--timeout 0.2", "yes >&2").assert(2, "no answer within 200ms");
    let mute = "exec >&-; read -r line; read -r line";
    lympold("fuzz --replay - --engine", &[mute], "[Start \"c4 d4\"]")
        .assert(2, "closed its output");
}

#[test]
fn each_mistake_gets_the_one_help_that_fits_it() {
    let answer = "{\"positions\":[]}";
    let only = |game| right_but(&format!("case $line in *{game}*) ;; *) exit 1;; esac"));
    for (options, engine, help) in [
        ("--cases 9", "no-such-engine-anywhere", "name a script's interpreter"),
        ("--cases 9", "/dev/null", "name a script's interpreter"),
        ("--cases 9", "exit 1", "no question at all"),
        ("--cases 9", &format!("echo ready; exec '{PROGRAM}' engine"), "to standard error"),
        ("--cases 9", &right_but("echo \"$line\""), "to standard error"),
        ("--cases 9", &right_but("echo \"{'die': 6}\""), "to standard error"),
        ("--cases 9", &right_but("echo"), "to standard error"),
        ("--cases 9", &always("{\n  \"positions\": []\n}"), "on one line"),
        ("--cases 9", &format!("head -n 1 | '{PROGRAM}' engine"), "until its input ends"),
        ("--cases 9", &only("anglicorum"), "--game anglicorum"),
        ("--cases 9", &only("solitaire"), "--game solitaire"),
        (
            "--timeout 0.2",
            &format!("cat >/dev/null; echo '{answer}'"),
            "answer each line as it comes",
        ),
        (
            "--timeout 0.2",
            &format!("printf '{answer}'; cat >/dev/null"),
            "help: end each answer with a line end",
        ),
    ] {
        let run = fuzz(options, engine);
        run.assert(2, help);
        assert_eq!(run.err.matches("help:").count(), 1, "{run:#?}");
    }
}

#[test]
fn a_crash_is_shrunk_and_written_with_both_ends_of_its_message() {
    let folder = tempfile::tempdir().expect("a folder");
    let file = folder.path().join("crash.lym");
    let file = file.to_str().expect("a UTF-8 path");
    let report = "printf '%9000s\\n' source; echo TypeError; seq 100; echo farewell";
    let engine = right_but(&format!("case $line in *'bar(2)'*) ({report}) >&2; exit 1;; esac"));
    let run = lympold("fuzz --seed 1 -o", &[file, "--engine", &engine], "");
    for words in
        [", shrunk: the engine exited", "TypeError", "[71 lines left out]", "farewell", "wrote"]
    {
        run.assert(2, words);
    }
    let record = std::fs::read_to_string(file).expect("the record");
    assert!(record.contains("bar(2) off(13)") && record.contains("off(14)"), "{record}");
    assert!(!run.err.contains("help:"), "{run:?}");
    lympold("check", &[file], "").assert(0, "legal");
    lympold("fuzz --replay", &[file, "--engine", &engine], "")
        .assert(2, "question 1: the engine exited");
}

#[test]
fn a_crash_that_earlier_questions_cause_is_not_shrunk() {
    let run = fuzz("--game solitaire", &right_but("n=$((n + 1)); [ $n = 3 ] && exit 1"));
    run.assert(2, "question 3: the engine exited");
    run.assert(2, "earlier questions");
}
