//! The options that choose records, and what `find` does with them.

use std::fs;

use lympold::archive::{Joiner, Query};
use lympold::{Checker, Record, Verdict};

use super::chosen;
use crate::program::{records, run, run_in};

const CLUB: &str = r#"[Game "anglicorum"]
[Titre "Coupe d’ÉTÉ, 1/4 de finale"]
[Red "Héron"]
[White "Cœur de Pie"]
[Date "12 mars 2024"]
[Result "white by resignation"]

6-6-5: 1-18   {far}

[Game "anglicorum"]
[Red "HERON"]
[White "Hibou"]
[Date "2024.11.??"]
[Result "draw by agreement"]
1. 665: 1/12 1/7 2. 661: 24/12* 24/23 (or 661: 24/11)

[Game "solitaire"]
[Player "Hibou"]
[Date "c. 1697"]
[Problem "croix"]
d5-d7, d3-d5, f4-d4-d6, d7-d5, b4-d4, d5-d3, d2-d4
"#;

#[test]
fn each_option_chooses_its_records() {
    let cases: &[(&[&str], &[u64])] = &[
        (&["--where=title=coupe d'ete"], &[1]),
        (&["--where=Rouge=he\u{301}RON"], &[1, 2]),
        (&["--where=Problem=", "--where=Game=sol"], &[3]),
        (&["--where=Event="], &[]),
        (&["--player=hibou"], &[2, 3]),
        (&["--player=coeur", "--player=heron"], &[1]),
        (&["--game=solitaire", "--invert"], &[1, 2]),
        (&["--outcome=white by resignation"], &[1]),
        (&["--outcome=red by resignation"], &[]),
        (&["--outcome=abandon,draw"], &[1, 2]),
        (&["--outcome=white", "--outcome=lurching"], &[]),
        (&["--verdict=illegal,legal"], &[1, 2, 3]),
        (&["--date=2024"], &[1, 2]),
        (&["--date=..12/03/2024"], &[1, 3]),
        (&["--date=2024-03-13.."], &[2]),
        (&["--date=2024-11-02..2024-12"], &[]),
        (&["--date=2024-11-01..2024-11-30"], &[2]),
        (&["--record=2.."], &[2, 3]),
        (&["--length=2-7", "--record=..2"], &[2]),
        (&["--position=red bar; white 12"], &[2]),
        (&["--position=rouge a(13) g m"], &[2]),
        (&["--position=red 18", "--position=red 1(15)"], &[1]),
        (&["--position=white 11"], &[]),
        (&["--position=e4 f4"], &[3]),
        (&["--position=d2 b4 c4 d4 d5 d7"], &[3]),
        (&["--position=.../..o../...o.../.ooooo./...o.../..o../..."], &[3]),
    ];
    for (options, numbers) in cases {
        assert_eq!(chosen(CLUB, options), *numbers, "{options:?}");
    }
}

#[test]
fn all_but_some_holes_is_taken_on_each_board_apart() {
    let games = "[Board \"english\"]\nd2-d4\n[Board \"french\"]\nb4-d4\n[Board \"french\"]\ne1-c1";
    assert_eq!(chosen(games, &["--position=all but d4"]), [1, 2]);
    assert_eq!(chosen(games, &["--position=all but b2 f2 b6 f6 d4"]), [0; 0]);
}

#[test]
fn a_wrong_option_is_named_with_its_cause() {
    for (option, cause) in [
        ("--where Title", "NAME=TEXT"),
        ("--outcome won", "`won` is not an outcome"),
        ("--date 2023-02-29", "is not a date"),
        ("--date 2024..2023", "`2024` comes after `2023`"),
        ("--length x", "a number or a range"),
        ("--position h9", "expected a"),
    ] {
        let said = run(&format!("find - {option}"), CLUB);
        assert_eq!((said.status, said.out.as_str()), (2, ""));
        assert!(said.err.contains(cause), "{}", said.err);
    }
}

#[test]
fn records_are_printed_as_written_and_the_status_is_as_with_grep() {
    let all = run("find -", CLUB);
    assert_eq!((all.status, all.out.as_str(), all.err.as_str()), (0, CLUB, ""));
    let (some, none) = (run("find - -c --player hibou", CLUB), run("find - -c --player x", CLUB));
    assert_eq!([(some.status, &*some.out), (none.status, &*none.out)], [(0, "2\n"), (1, "0\n")]);
    assert_eq!(run("find - --player x", CLUB).status, 1);
    assert_eq!(run("find - no-such-file", CLUB).status, 2);
}

#[test]
fn a_chain_is_the_same_game_as_its_jumps_but_games_that_part_after_a_fault_are_two() {
    let games = [
        "d5-d7 d3-d5 f4-d4-d6",
        "d5-d7 d3-d5 f4-d4 d4-d6",
        "d5-d7 d5-d3 f4-d4",
        "d5-d7 d5-d3 b4-d4",
        "e4-g4 e4-c4 d2-d4",
        "d5-d7",
        "d5-d7 d3-",
        "d5-d7 d3-",
    ];
    let file = games.map(|turns| format!("[Problem \"croix\"]\n{turns}\n")).concat();
    assert_eq!(chosen(&file, &["--duplicates"]), [2, 4, 5, 8]);
    let games = ["665: 1/19 661: 24/11", "665: a-t 661: &-s-l", "665: 1/19 662: 24/10"];
    let file = games.map(|turns| format!("[Game \"anglicorum\"]\n{turns}\n")).concat();
    assert_eq!(chosen(&file, &["--duplicates"]), [2]);
}

#[test]
fn games_of_which_only_the_result_is_kept_differ_by_their_players() {
    let forfeit =
        |red| format!("[Game \"anglicorum\"]\n[Red \"{red}\"]\n[Result \"red by resignation\"]\n");
    assert_eq!(chosen(&["Pie", "Geai", "PIE"].map(forfeit).concat(), &["--unique"]), [1, 2]);
}

#[test]
fn a_value_in_french_is_found_in_english_too() {
    assert_eq!(chosen("[Jeu \"jeu anglais\"]\n665: 1/18", &["--where=Game=anglicorum"]), [1]);
}

#[test]
fn the_file_that_takes_the_output_is_not_read() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("club.lym"), CLUB).unwrap();
    let output = fs::File::create(folder.path().join("more.lym")).unwrap();
    let mut find = std::process::Command::new(crate::program::PROGRAM);
    let said = find.args(["--lang=en", "find"]).arg(folder.path()).stdout(output).output().unwrap();
    assert!(String::from_utf8(said.stderr).unwrap().contains("more.lym: note: passed over"));
    assert_eq!(fs::read_to_string(folder.path().join("more.lym")).unwrap(), CLUB);
}

#[test]
fn records_that_may_trade_a_comment_are_named() {
    let (mut joiner, mut file) = (Joiner::new(), String::new());
    let caveats = ["[Game \"solitaire\"]\nd2-\n\nThe end of it", "d2-d4"].map(|text| {
        joiner.push(Query::new().examine(&mut Checker::new(), 1, text.parse().unwrap()), &mut file)
    });
    assert!(matches!(caveats, [None, Some(it)] if it.to_string().contains("may trade comments")));
}

#[test]
fn what_could_not_be_searched_is_named() {
    let file = "[Red \"Pie\"]\n665: 1/\n[Date \"last spring\"]\nd2-d4\n[Date \"2024\"]\nd2-d5\n";
    let said = run("find - --date 2024 --position d4", file);
    let lines: Vec<_> = said.err.lines().collect();
    assert_eq!((said.status, lines.len()), (1, 3), "{}", said.err);
    assert!(lines[0].starts_with("-:2: warning: record 1 is unreadable: expected"));
    assert!(lines[1].starts_with("-:3: warning: record 2 has a date that cannot be read"));
    assert!(lines[2].starts_with("-:6: warning: record 3 is followed for only 0 turns: "));

    assert!(run("find - --outcome solved", file).err.contains("record 3 is followed for only"));

    let huge = format!("[Red \"Pie\"]\n{{{}}}\n665: 1/18\n{CLUB}", "x".repeat(Record::MOST_BYTES));
    let said = run("find -", huge);
    assert!(said.out == CLUB && said.err.contains("record 1 is too large to be copied"));
}

#[test]
fn lent_tags_and_imports_survive_the_copy() {
    let said = run("find - --tag Dice=two-and-six", "[Game \"anglicorum\"]\n65: 1-18\n");
    assert_eq!(said.out, "[Game \"anglicorum\"]\n[Dice \"two-and-six\"]\n65: 1-18\n");

    let said = run("find tests/layouts tests/cases/brought", "");
    let verdicts = |reports: Vec<serde_json::Value>| {
        reports.iter().map(|it| (it["verdict"].clone(), it["position"].clone())).collect::<Vec<_>>()
    };
    assert_eq!(
        verdicts(run("check --json -", said.out).json_lines()),
        verdicts(run("check --json tests/layouts tests/cases/brought", "").json_lines())
    );
    assert_eq!(chosen("Hibou;Pie\n665 1-12 1-7;661 24-12* 24-23\n", &["--player=pie"]), [1]);
}

#[test]
fn each_record_may_get_a_file_but_none_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::create_dir(folder.path().join("out")).unwrap();
    fs::write(folder.path().join("club.lym"), CLUB).unwrap();
    assert_eq!(run_in(folder.path(), "find . --player hibou -o out/game-%02d.lym", "").status, 0);
    assert_eq!(fs::read_dir(folder.path().join("out")).unwrap().count(), 2);
    assert_eq!(read("out/game-02.lym"), records(CLUB)[2].text());
    for target in ["club.lym", "out/game-%02d.lym"] {
        assert_eq!(run_in(folder.path(), &format!("find club.lym -o {target}"), "").status, 2);
    }
    assert_eq!(run_in(folder.path(), "find club.lym --player x -o all.lym", "").status, 1);
    assert!(!folder.path().join("all.lym").exists());
    assert_eq!(run_in(folder.path(), "find club.lym -o all.lym", "").status, 0);
    assert_eq!((read("all.lym"), read("club.lym")), (CLUB.to_owned(), CLUB.to_owned()));
}

#[test]
fn the_order_and_the_lines_do_not_depend_on_the_threads() {
    let games = run("generate --game solitaire --seed 3 --count 600", "").out;
    let twice = format!("{games}\n{games}");
    assert_eq!(run("find - --unique --jobs 3", &twice).out, games);
    let rows = run("list - --json --jobs 3", &twice).json_lines();
    let all = records(&twice);
    assert!(all.iter().all(|it| it.check().verdict() == Verdict::Legal));
    assert!(
        rows.iter().map(|it| it["line"].as_u64()).eq(all.iter().map(|it| Some(it.first_line())))
    );
}

#[test]
fn line_ends_are_kept_and_new_lines_follow_them() {
    let (first, second) =
        ("[Game \"solitaire\"]\r\ne1-c1\n{a}\r\n", "[Game \"solitaire\"]\re1-c1\r");
    let file = format!("\u{feff}{first}\r\n{second}");
    assert_eq!(run("find -", &file).out, format!("{first}\r\n{second}"));
    let tagged = run("find - --record 1 --tag Event=cup", &file).out;
    assert_eq!(tagged, "[Game \"solitaire\"]\r\n[Event \"cup\"]\ne1-c1\n{a}\r\n");
}

#[test]
fn a_record_with_bytes_that_do_not_decode_is_not_passed_off_as_sound() {
    let found = run("find -", b"{\xc3\xa9}\n{\xe9} e1-c1\n");
    assert!(found.out.is_empty() && found.err.contains("is not copied"), "{}", found.err);
}
