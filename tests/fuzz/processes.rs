//! `lympold fuzz --engine`, with engines that are right and wrong, and the processes of both.

use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::program::{PROGRAM, Run, fuzz, lympold};

#[test]
fn this_programs_own_engine_passes() {
    let own = format!("'{PROGRAM}' engine");
    fuzz("--cases 300", &own).assert(0, "ok: the engine agrees on 300 questions\n");
    fuzz("--cases 100 --tag Dice=two-and-six --tag Entry=own", &own).assert(0, "ok");
    fuzz("--cases 100 --tag Problem=triolet", &own).assert(0, "ok");
    fuzz("--cases 100 --tag Board=english --tag Holes=numbered --tag Goal=17", &own)
        .assert(0, "ok");
}

#[test]
fn a_found_bug_is_written_checked_and_replayed() {
    let folder = tempfile::tempdir().expect("a folder");
    let file = folder.path().join("bug.lym");
    let file = file.to_str().expect("a UTF-8 path");
    // This engine takes no notice of the tag.
    let deaf = format!(
        "while read -r line; do echo \"$line\" | sed s/own/vacant/ | '{PROGRAM}' engine; done"
    );
    let ask = |words: &str, engine: &str| lympold(words, &[file, "--engine", engine], "");
    let record = "[Entry \"own\"]\n[Start \"red bar 1(14); white 24(15)\"]\n111: bar/1/2/3";
    lympold("fuzz --replay - -o", &[file, "--engine", &deaf], record).assert(1, "dice-unplayed");
    lympold("check", &[file], "").assert(1, "dice-unplayed");
    ask("fuzz --replay", &deaf).assert(1, "\"tags\":{\"Entry\":\"own\"}");
    ask("fuzz --replay", &format!("'{PROGRAM}' engine")).assert(0, "agrees on 1 question");
}

#[test]
fn an_engine_that_ignores_a_tag_is_told_which_flag_to_drop() {
    let deaf = format!(
        "python3 -uc 'import sys\nfor line in sys.stdin: print(line.replace(\"strict\", \"farthest\"), end=\"\")' \
         | '{PROGRAM}' engine"
    );
    fuzz("--game anglicorum --tag BearOff=strict --tag Dice=two-and-six", &deaf)
        .assert(1, "to hold it to that, drop --tag BearOff=strict\n");
}

#[test]
fn json_has_the_findings_and_the_reading_that_fits() {
    let json = |run: &Run| run.out.parse::<Value>().expect("one object");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/engine.py");
    let rules = r#"s/tags.get("Lympolding")/"shut-out"/"#;
    let run = fuzz("--json", &format!("python3 -c \"$(sed '{rules}' '{path}')\""));
    assert_eq!((run.status, &json(&run)["fits"]), (Some(1), &json!({"Lympolding": "shut-out"})));

    let run = fuzz("--cases 20 --json", &format!("'{PROGRAM}' engine"));
    assert_eq!(json(&run), json!({"seed": 1, "questions": 20, "findings": [], "fits": {}}));
    let run = lympold("fuzz --seed 1 --cases 20 --keep-going --json", &[], "");
    assert_eq!(json(&run), json!({"seed": 1, "findings": [], "fits": null}));
    let run = fuzz("--json", "echo hello; cat > /dev/null");
    assert!(run.status == Some(2) && json(&run)["error"].is_string(), "{run:?}");
}

#[test]
fn keeping_going_saves_every_finding() {
    let folder = tempfile::tempdir().expect("a folder");
    let file = folder.path().join("bugs.lym");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/engine.py");
    let bugs = "s/end > 12/end >= 12/; s/end] >= 2/end] == 2/";
    let engine = format!("python3 -c \"$(sed '{bugs}' '{path}')\"");
    let file = file.to_str().expect("a UTF-8 path");
    let words = "fuzz --seed 1 --game anglicorum --cases 400 --keep-going --json -o";
    let run = lympold(words, &[file, "--engine", &engine], "");
    let found = run.out.parse::<Value>().expect("one object");
    assert_eq!((run.status, &found["fits"]), (Some(1), &Value::Null));
    let checked = lympold("check", &[file], "");
    for code in ["own-half-stack", "blocked"] {
        let mut findings = found["findings"].as_array().expect("a list").iter();
        let finding = findings.find(|finding| finding["code"] == code).expect(code);
        lympold("check -", &[], finding["record"].as_str().expect("a text")).assert(1, code);
        checked.assert(1, code);
    }
}

#[test]
fn the_python_example_passes_until_the_manual_breaks_it() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/engine.py");
    for tags in [
        "--cases 250",
        "--cases 100 --tag DiceUse=most --tag BearOff=free --tag Entry=own",
        "--cases 200 --tag BearOff=strict --tag EarlyWin=no --tag Lympolding=shut-out",
    ] {
        fuzz(tags, &format!("python3 '{path}'")).assert(0, "ok");
    }
    let broken = format!("python3 -c \"$(sed 's/end > 12/end >= 12/' '{path}')\"");
    fuzz("--game anglicorum", &broken).assert(1, "own-half-stack");
}

/// Runs a program with no signal ignored. Under `nohup` or `&` it would inherit some, and keep them.
const HEEDING_SIGNALS: &str = "import os, signal, sys
for number in 1, 2, 15: signal.signal(number, signal.SIG_DFL)
os.execv(sys.argv[1], sys.argv[1:])";

/// The engine's processes hold a named pipe open, which therefore ends only when all of them have.
#[test]
fn no_process_outlives_a_timeout_or_a_signal() {
    for signal in [None, Some(("-INT", 2)), Some(("-TERM", 15))] {
        let folder = tempfile::tempdir().expect("a folder");
        let pipe = folder.path().join("alive");
        assert!(Command::new("mkfifo").arg(&pipe).status().expect("mkfifo").success());
        let engine = format!(
            "trap '' INT TERM; exec 3>'{}'; (sleep 20; echo survived >&3) & read -r line; echo >&3; wait",
            pipe.display()
        );
        let timeout = if signal.is_some() { "60" } else { "1" };
        let mut command = Command::new("python3");
        command.args([
            "-c",
            HEEDING_SIGNALS,
            PROGRAM,
            "fuzz",
            "--timeout",
            timeout,
            "--engine",
            &engine,
        ]);
        let mut program =
            command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("a start");
        let mut alive = std::fs::File::open(&pipe).expect("the pipe");
        if let Some((flag, _)) = signal {
            alive.read_exact(&mut [0]).expect("the engine has its question");
            let kill = format!("kill {flag} {}", program.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().expect("a shell").success());
        }
        let status = program.wait().expect("an end");
        assert_eq!(
            (status.code(), status.signal()),
            signal.map_or((Some(2), None), |(_, number)| (None, Some(number)))
        );
        assert_eq!(std::io::read_to_string(alive).expect("the rest").trim(), "");
    }
}

#[test]
fn a_hangup_that_nohup_ignores_stays_ignored() {
    // The shell's parent is the program, since `nohup` gives way to it.
    let engine = format!("kill -HUP $PPID; exec '{PROGRAM}' engine");
    let mut command = Command::new("nohup");
    command.args([PROGRAM, "fuzz", "--cases", "50", "--engine", &engine]).stdin(Stdio::null());
    let output = command.output().expect("nohup");
    assert_eq!(output.status.code(), Some(0), "{output:?}");
}
