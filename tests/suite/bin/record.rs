//! `record`, from a pipe.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::program::{PROGRAM, Run, run_in};

/// Records into a file that holds `before`, and returns what it holds afterwards.
pub fn record(before: impl AsRef<[u8]>, options: &str, typed: &str) -> (Run, Vec<u8>) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.lym");
    if !before.as_ref().is_empty() {
        fs::write(&file, before).unwrap();
    }
    let ran = run_in(folder.path(), &format!("record game.lym {options}"), typed);
    (ran, fs::read(file).unwrap_or_default())
}

pub fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

#[test]
fn it_refuses_what_is_illegal_and_keeps_the_rest() {
    let typed = "hello there\nmoves 665\n665: 1/7 1/7 1/6\n665: 1/7/12 1/7\n1/2\ncomment a {brace}\n661\n24/11\nundo\n\
                 661: 24/18/12* 24/23\ndiagram A hit\nresign\n421: bar/4 7/10\nhelp\n";
    let (ran, saved) = record("", "--game anglicorum", typed);
    assert_eq!(
        text(saved),
        "[Game \"anglicorum\"]\n[Result \"white by resignation\"]\n\n1. Red   665: 1/7/12 1/7 {a \\{brace\\}}\n\
         2. White 661: 24/18/12* 24/23 {diagram: A hit}\n"
    );
    assert_eq!(ran.status, 0);
    snapbox::assert_data_eq!(ran.out, snapbox::file!["../../snapshots/record.txt": Text].raw());
}

#[test]
fn a_killed_game_is_resumed_and_gets_its_result() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(PROGRAM);
    command.current_dir(&folder).args([
        "record",
        "game.lym",
        "--game",
        "solitaire",
        "--tag",
        "Problem=croix",
    ]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"d5-d7\nd3-d5\nf4-d4-d6\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("3. f4-d4-d6")));
    child.kill().unwrap();
    child.wait().unwrap();

    let resumed = run_in(folder.path(), "record game.lym", "hint\nd7-d5\nb4-d4\nd5-d3\nd2-d4\n");
    assert!(resumed.out.contains("Try "), "{}", resumed.out);
    let saved = fs::read_to_string(folder.path().join("game.lym")).unwrap();
    assert!(
        saved.contains("[Result \"solved\"]\n\n1. d5-d7\n") && saved.ends_with("7. d2-d4\n"),
        "{saved}"
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_new_record_has_the_language_of_the_last() {
    for (last, new) in [
        (
            "[Jeu \"anglicorum\"]\n1. Rouge 665: 1/18\n",
            "[Jeu \"jeu anglais\"]\n[Titre \"B\"]\n\n1. Rouge",
        ),
        (
            "[Game \"anglicorum\"]\n1. Red 665: 1/18\n",
            "[Game \"anglicorum\"]\n[Title \"B\"]\n\n1. Red  ",
        ),
    ] {
        let (_, saved) = record(last, "--new --tag Title=B", "665: 1/7/12 1/7\n");
        assert_eq!(text(saved), format!("{last}\n{new} 665: 1/7/12 1/7\n"));
    }
}

#[test]
fn the_other_records_keep_their_bytes() {
    let first = "\u{feff}[game \"solitaire\"]\r\n{déjà}  oops-\r\n\r\n";
    let (own, last) =
        ("[Problem \"croix\"]\nd5-d7\n", "# the last\r\n[Game \"anglicorum\"]\r\n665: 1-18");
    let file = [first, own, last].concat().into_bytes();
    let (_, saved) = record(&file, "--record 2", "d3-d5\n");
    assert_eq!(text(saved), [first, own, "d3-d5\n", last].concat());
    let (_, saved) = record(&file, "--game solitaire", "");
    assert_eq!(saved, [&file[..], b"\r\n\r\n[Game \"solitaire\"]\r\n"].concat());
    let (refused, saved) = record(&file, "--record 1", "d2-d4\n");
    assert_eq!((refused.status, saved), (1, file));
}

#[test]
fn a_file_keeps_its_encoding_unless_that_is_only_a_guess() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let (_, saved) = record(utf16("\u{feff}{déjà} d2-d4\r\n"), "", "d5-d3\n");
    assert_eq!(saved, utf16("\u{feff}{déjà} d2-d4\r\nd5-d3\r\n"));
    let (refused, saved) = record(b"{d\xe9j\xe0} d2-d4\n", "", "d5-d3\n");
    assert_eq!((refused.status, &saved[..]), (1, &b"{d\xe9j\xe0} d2-d4\n"[..]));
    assert!(refused.err.contains("fmt"), "{}", refused.err);
}

#[test]
fn an_import_is_not_played_on() {
    let pasted = "[Start \"all but d4\"]\nMove 1: (1, 3) -> (3, 3)\nMove 2: (4, 3) -> (2, 3)\n";
    let (refused, saved) = record(pasted, "", "b4-d4\n");
    assert_eq!((refused.status, text(saved)), (1, pasted.to_owned()));
    assert!(refused.err.contains("makes it notation"), "{}", refused.err);

    let ended = "Dice,Moves\n665,1-12 1-7\nWhite resigned\n";
    let (refused, saved) = record(ended, "", "");
    assert_eq!((refused.status, text(saved)), (1, ended.to_owned()));
}

#[test]
fn the_tags_of_the_command_line_are_saved_with_the_first_change() {
    let saved = |typed| text(record("65: 1/18\n", "--tag Dice=two-and-six", typed).1);
    assert_eq!(saved(""), "65: 1/18\n");
    assert_eq!(saved("61: 24/11\n"), "[Dice \"two-and-six\"]\n65: 1/18\n61: 24/11\n");
}

#[test]
fn the_first_jump_says_which_hole_was_empty_until_it_is_taken_back() {
    let (_, saved) = record("", "--game solitaire", "d2-d4\nundo\nd1-d3\n");
    assert_eq!(text(saved), "[Game \"solitaire\"]\n\n1. d1-d3\n");
}

#[test]
fn a_seed_throws_the_dice() {
    let (listed, _) = record("", "--game anglicorum --seed 5", "moves\n");
    let (prompt, plays) = listed.out.split_once("> moves\n").unwrap();
    let best = plays.lines().find(|line| line.trim_start().starts_with("1  ")).unwrap();
    let (roll, play) = (&prompt[prompt.len() - 3..], best.rsplit_once("  ").unwrap().1);
    let (_, saved) = record("", "--game anglicorum --seed 5", &format!("{play}\nundo\n{play}\n"));
    assert!(text(saved).ends_with(&format!("\n\n1. Red   {roll}: {play}\n")));
}

#[test]
fn undo_neither_joins_two_records_nor_changes_who_begins() {
    let joined = "[Game \"anglicorum\"]\n\n1. Red   665: 1/18\n\n[Problem \"croix\"]\nd5-d7\n";
    let (refused, saved) = record(joined, "--record 1", "undo\n");
    assert!(refused.out.contains("would run into its neighbour"), "{}", refused.out);
    assert_eq!(text(saved), joined);
    let (_, saved) = record("White 665: 24/7", "", "undo\n6-6-5\n24/7 {diagram: again}\n// far\n");
    assert!(text(saved).ends_with("\n\nWhite 665: 24/7 {diagram: again} {far}\n"));
}

#[test]
fn it_records_though_nobody_reads_its_output() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(PROGRAM);
    command.current_dir(&folder).args(["record", "game.lym", "--game", "anglicorum"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"665: 1/18\n661: 24/11\n").unwrap();
    assert!(child.wait().unwrap().success());
    assert!(fs::read_to_string(folder.path().join("game.lym")).unwrap().ends_with("661: 24/11\n"));
}

#[test]
fn before_the_first_jump_every_jump_of_the_board_is_open() {
    let listed = |options| {
        record("", options, "moves\n")
            .0
            .out
            .lines()
            .filter(|line| {
                line.rsplit_once("  ")
                    .is_some_and(|(_, jump)| jump.len() == 5 && jump.contains('-'))
            })
            .count()
    };
    assert_eq!(listed("--game solitaire"), 92);
    assert_eq!(listed("--game solitaire --tag Board=english"), 76);
    assert_eq!(listed("--game solitaire --tag Problem=triolet"), 4);
}

#[test]
fn a_hit_is_saved_with_its_mark() {
    let (_, saved) =
        record("", "--game anglicorum", "665: 1/12 1/7\n661: 24/11\n(or 661: 24/12 24/23)\n");
    assert!(text(saved).ends_with("2. White 661: 24/11\n   (or 2. White 661: 24/18/12* 24/23)\n"));
    let (_, saved) = record("", "--game anglicorum", "665: 1/12 1/7\n661: 24/12 24/23\n");
    assert!(text(saved).ends_with("1. Red   665: 1/12 1/7\n2. White 661: 24/18/12* 24/23\n"));
}

#[test]
fn an_unknown_word_is_not_taken_for_a_turn() {
    for (game, before) in [
        ("anglicorum", ""),
        ("anglicorum", "665: 1/18\n"),
        ("anglicorum", "665\n"),
        ("solitaire", "d2-d4\n"),
    ] {
        let (ran, _) = record("", &format!("--game {game}"), &format!("{before}undoo\n"));
        assert!(
            ran.out.contains("`undoo` is not a turn, nor a command; try `help`"),
            "{}",
            ran.out
        );
    }
}

/// Types `keys` in one go at a real terminal, once the prompt is there.
#[cfg(unix)]
fn saved_from_a_terminal(keys: &[&str]) -> String {
    const TERMINAL: &str = "
import os, pty, sys
child, terminal = pty.fork()
if child == 0:
    os.execv(sys.argv[1], [sys.argv[1], 'record', 'game.lym', '--game', 'solitaire', '--tag', 'Problem=croix'])
for keys in sys.argv[2:]:
    seen = b''
    while b'> ' not in seen:
        seen += os.read(terminal, 4096)
    os.write(terminal, keys.encode('latin-1'))
try:
    while os.read(terminal, 4096):
        pass
except OSError:
    pass
";
    let folder = tempfile::tempdir().unwrap();
    let python = snapbox::cmd::Command::new("python3").args(["-c", TERMINAL, PROGRAM]).args(keys);
    let python = python.current_dir(&folder).env("TERM", "xterm").env("LC_ALL", "C.UTF-8");
    // The limit only ends a run that waits for lines that were lost.
    python.timeout(std::time::Duration::from_secs(60)).assert().success();
    fs::read_to_string(folder.path().join("game.lym")).unwrap()
}

#[cfg(unix)]
#[test]
fn every_line_of_a_paste_is_played() {
    assert!(saved_from_a_terminal(&["d5-d7\rd3-d5\rf4-d4-d6\rquit\r"]).ends_with("3. f4-d4-d6\n"));
}

#[cfg(unix)]
#[test]
fn a_byte_that_is_not_utf_8_does_not_end_the_game() {
    assert!(saved_from_a_terminal(&["comment déj", "d5-d7\rquit\r"]).ends_with("1. d5-d7\n"));
}

#[test]
fn a_new_game_of_solitaire_assumes_no_start_and_saves_no_stray_word() {
    let (ran, saved) = record("", "--game solitaire", "d2-d4\nbonjour\n");
    assert_eq!(ran.err, "");
    assert!(ran.out.contains("`bonjour` is not a turn"), "{}", ran.out);
    assert!(text(saved).ends_with("]\n\n1. d2-d4\n"));
}

#[test]
fn undoing_the_turns_just_played_gives_the_bytes_back() {
    let analysed = crate::program::run("analyse -", "[Problem \"croix\"]\nd5-d7 d3-d5").out;
    for (before, typed) in [
        (&*analysed, "f4-d4\nd4-d6\nundo\nundo\n"),
        ("[Game \"anglicorum\"]\n1. Red 633: 1/13", "642: 24/12\nundo\n"),
    ] {
        let (ran, saved) = record(before, "", typed);
        assert!(ran.out.contains("Took back"), "{}", ran.out);
        assert_eq!(text(saved), before);
    }
}

#[test]
fn a_reading_of_version_3_is_saved_with_its_version() {
    let (_, saved) = record("", "--game anglicorum --tag Lympolding=shut-out", "665: 1/18\n");
    assert!(text(saved.clone()).contains("[Notation \"3\"]"), "{}", text(saved));
    for command in ["repair", "analyse", "find"] {
        let tagged =
            |tag| crate::program::run(&format!("{command} --tag {tag} -"), "665: 1/18\n").out;
        assert!(tagged("EarlyWin=no").contains("[Notation \"3\"]"), "{command}");
        assert!(!tagged("Entry=own").contains("Notation"), "{command}");
        let older = "[Notation \"2\"]\n665: 1/18\n";
        let raised = crate::program::run(&format!("{command} --tag EarlyWin=no -"), older).out;
        assert!(raised.contains("[Notation \"3\"]") && !raised.contains("\"2\""), "{raised}");
    }
}
