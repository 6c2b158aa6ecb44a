//! Where a failure goes: the file of `-o`, and an output that nobody reads.

use std::fs;
use std::process::Command;

use crate::program::{PROGRAM, lympold};

const NO_PLAYS: &str = "while read -r line; do echo '{\"positions\":[]}'; done";
const GAME: &str = "d5-d7, d3-d5, f4-d4-d6\n";

#[test]
fn only_its_own_record_is_replaced_and_the_engine_is_not_started_in_vain() {
    let folder = tempfile::tempdir().expect("a folder");
    let path = |name| folder.path().join(name).to_str().expect("a UTF-8 path").to_owned();
    let (game, bug, started) = (path("game.lym"), path("bug.lym"), path("started"));
    let engine = format!("touch '{started}'; {NO_PLAYS}");
    let run = |more: &[&str]| lympold("fuzz --engine", &[&[engine.as_str()], more].concat(), "");
    fs::write(&game, GAME).expect("a file");
    run(&["--replay", &game, "-o", &game]).assert(2, "is being read");
    run(&["-o", &game]).assert(2, "did not write");
    run(&["-o", &path("nowhere/bug.lym")]).assert(2, "cannot write");
    assert_eq!(fs::read_to_string(&game).expect("the game"), GAME);
    assert!(!fs::exists(&started).expect("an answer"));

    for (game, tag) in
        [("anglicorum", "[Game \"anglicorum\"]"), ("solitaire", "[Game \"solitaire\"]")]
    {
        run(&["--game", game, "-o", &bug]).assert(1, "wrote");
        assert!(fs::read_to_string(&bug).expect("the record").starts_with(tag));
    }
    run(&["--replay", &bug, "-o", &bug]).assert(2, "is being read");
}

#[test]
fn a_closed_pipe_changes_neither_the_status_nor_the_file() {
    let folder = tempfile::tempdir().expect("a folder");
    let right = format!("'{PROGRAM}' engine");
    for (engine, status) in [(right.as_str(), 0), (NO_PLAYS, 1), ("exit 1", 2)] {
        let (reader, writer) = std::io::pipe().expect("a pipe");
        drop(reader);
        let file = folder.path().join(format!("{status}.lym"));
        let mut command = Command::new(PROGRAM);
        command.args(["fuzz", "--cases", "9", "--engine", engine, "-o"]).arg(&file).stdout(writer);
        let output = command.output().expect("a start");
        assert_eq!(
            (output.status.code(), file.exists()),
            (Some(status), status != 0),
            "{output:?}"
        );
    }
}
