//! A club's folder of scoresheets, among its other papers.

use super::{CANONICAL, Folder, LOOSE};
use crate::program::records;

const SHEET: &str = "Turn,Side,Dice,Moves\n1,Red,665,1-7 7-12 1-7\n2,White,661,24-18 18-12 24-23\n";
const DAMAGED: &str = "Turn,Dice,Moves\n1,665,smudged\n2,torn,off\n";
const NOTICE: &str = "Club season\nThe sheets are here. We meet at 19:30, from 14/06/2026.\n";
const MEMBERS: &str = "Name,Phone,Joined\nOwl,555 123,12/03/2020\nWren,555 124,14/06/2021\n";
const FEES: &str = "Name,Paid,Date\nOwl,125,1/3/2026\nWren,115,2/3/2026\n";

fn game(tags: &str, turns: usize) -> String {
    let all = ["665: 1/7/12 1/7", "661: 24/18/12* 24/23", "421: bar/4 7/9/10"];
    format!("[Game \"anglicorum\"]\n{tags}\n{}\n\n", all[..turns].join("\n"))
}

#[test]
fn papers_with_no_game_are_passed_over_but_a_damaged_sheet_is_not() {
    let papers = [
        ("README.txt", NOTICE),
        ("members.csv", MEMBERS),
        ("fees.csv", FEES),
        ("table.csv", "Player,P,W,D,L,Pts\nOwl,6,3,1,2,7\nWren,6,2,2,2,6\nPie,6,1,3,2,5\n"),
        ("empty.TSV", ""),
        ("~$a.csv", SHEET),
    ];
    let folder = Folder::with(&[&papers[..], &[("a.CSV", SHEET), ("b.txt", LOOSE)]].concat());
    let run = folder.run("$LYMPOLD check .");
    assert!(run.status == 0 && run.out.contains("2 records: 2 legal"), "{}{}", run.out, run.err);
    for (name, _) in papers {
        assert!(run.err.contains(&format!("./{name}: note: passed over")), "{}", run.err);
    }
    for damaged in [DAMAGED, "1. 665: 1/\n", "[Red \"Owl\"]\ntorn off\n", "d2-\nf3-d3\n"] {
        let run = Folder::with(&[("a.lym", CANONICAL), ("b.txt", damaged)]).run("$LYMPOLD check .");
        assert!(run.status == 1 && run.err.is_empty(), "{damaged}: {}", run.err);
    }
}

#[test]
fn formatting_a_folder_leaves_its_imports_alone() {
    let folder = Folder::with(&[("a.csv", SHEET), ("b.lym", LOOSE), ("README.txt", NOTICE)]);
    let run = folder.run("$LYMPOLD fmt --write . && $LYMPOLD fmt --check .");
    assert_eq!(run.status, 0, "{}", run.err);
    assert_eq!(
        ["a.csv", "b.lym", "README.txt"].map(|name| folder.read(name)),
        [SHEET, CANONICAL, NOTICE]
    );
    assert_eq!(folder.run("$LYMPOLD fmt --write a.csv").status, 1);
}

#[test]
fn no_command_joins_two_records() {
    let texts =
        [SHEET, DAMAGED, LOOSE, CANONICAL, "Only a title\n", "665: 1/\n", "[Red \"Owl\"]\n"];
    for (upper, lower) in texts.iter().flat_map(|upper| texts.map(|lower| (*upper, lower))) {
        let article = format!("```lym\n{upper}```\n\n```lym\n{lower}```\n");
        let folder = Folder::with(&[("a.csv", upper), ("b.csv", lower), ("c.md", &article)]);
        let mut commands = vec!["fmt a.csv b.csv", "find a.csv b.csv"];
        commands.extend(cfg!(feature = "markdown").then_some("repair --all c.md"));
        for command in commands {
            let out = folder.run(&format!("$LYMPOLD {command}")).out;
            assert_eq!(records(&out).len(), 2, "{command}:\n{out}");
        }
    }
}

#[test]
fn repair_writes_every_record_to_a_folder_and_overwrites_none() {
    let slip = "[Game \"anglicorum\"]\n6?5: 1/7/12 1/7\n";
    let folder = Folder::with(&[("a.csv", SHEET), ("sub/A.lym", slip), ("a-2.txt", DAMAGED)]);
    for _ in 0..2 {
        let run = folder.run("$LYMPOLD repair . -o out");
        assert_eq!(run.status, 1, "{}", run.err);
        assert!(run.err.contains("not repaired: record 1 of ./a-2.txt, now in out/a-2.lym"));
        assert!(run.err.ends_with("3 records: 1 legal already, 1 repaired, 1 not repaired\n"));
    }
    assert_eq!(folder.read("out/a-2.lym"), DAMAGED);
    assert!(folder.read("out/A.lym").contains("665: 1/7/12 1/7 {repaired"));
    assert!(folder.read("out/a-3.lym").starts_with("[Game \"anglicorum\"]"));

    let run = folder.run("$LYMPOLD repair sub -o sub");
    assert!(run.status == 2 && run.err.contains("the file that is being read"), "{}", run.err);
    assert_eq!(folder.read("sub/A.lym"), slip);
    let run = folder.run("echo '665: 1/18' > a-2.lym; $LYMPOLD repair a-2.lym -o out");
    assert!(run.status == 2 && folder.read("out/a-2.lym") == DAMAGED, "{}", run.err);
}

#[test]
fn a_copy_is_dropped_only_if_its_players_and_date_agree() {
    let games = [
        game("[Red \"Héron\"] [White \"Pie\"] [Date \"2026-06-14\"]", 2),
        game("[Red \"Owl\"] [White \"Pie\"] [Date \"2026-06-14\"]", 2),
        game("[Red \"Héron\"] [White \"Pie\"] [Date \"2026-06-15\"]", 2),
        game("[Red \" HERON\"] [Date \"juin 2026\"]", 2),
        game("", 2),
        game("[Red \"heron\"] [White \"Pie\"] [Date \"14/06/2026\"]", 3),
        game("[Red \"Wren\"] [White \"Pie\"] [Date \"14/06/2026\"]", 3),
    ];
    let run = Folder::with(&[("a.lym", &games.concat())]).run("$LYMPOLD list --unique --json .");
    let kept: Vec<_> = run.json_lines().iter().map(|row| row["record"].as_u64().unwrap()).collect();
    assert_eq!(kept, [1, 2, 3, 6, 7]);
    let said: Vec<_> = run.err.lines().collect();
    assert!(said.len() == 2 && said[0].contains("6 is likely a copy of record 1:"), "{}", run.err);
    assert!(said[1].contains("dropped 2 duplicates"), "{}", run.err);
}

fn sheet(title: &str, ending: &str) -> String {
    format!("{title}\nDice,Moves\n665,1-12 1-7\n{ending}\n")
}

#[test]
fn a_copy_with_another_result_is_kept_and_named() {
    for ending in ["Owl resigned", "Draw agreed"] {
        let [first, second] = [ending, "Wren resigned"].map(|ending| sheet("Owl v Wren", ending));
        let folder = Folder::with(&[("a.csv", &first), ("b.csv", &second)]);
        let run = folder.run("$LYMPOLD list --unique --json .");
        assert!(run.json_lines().len() == 2 && run.err.contains("likely a copy"), "{}", run.err);
    }
}

#[test]
fn the_standings_take_what_any_copy_says_of_a_game() {
    let standings = |sheets: &[(&str, &str)]| {
        let sheets: Vec<_> = sheets.iter().map(|(title, ending)| sheet(title, ending)).collect();
        let files: Vec<_> =
            ["a.csv", "b.csv"].into_iter().zip(sheets.iter().map(|text| &**text)).collect();
        let folder = Folder::with(&files);
        let [standings, list] = ["--standings", ""]
            .map(|table| folder.run(&format!("$LYMPOLD list --unique {table} .")));
        assert!(
            !standings.err.contains("not named") && !standings.err.contains("leave out"),
            "{}",
            standings.err
        );
        (standings.out, list.err.contains("gives players or a result that the first copy lacks"))
    };
    let whole = ("Owl v Wren", "White resigned");
    let (expected, _) = standings(&[whole]);
    for part in
        [("Owl v Wren", ""), ("", "White resigned"), ("Red,Owl", ""), ("Owl v Wren", "Owl won")]
    {
        assert_eq!(standings(&[part, whole]), (expected.clone(), true), "{part:?}");
        assert_eq!(standings(&[whole, part]), (expected.clone(), false), "{part:?}");
    }
    assert_eq!(standings(&[("Owl v Wren", ""), ("", "White resigned")]), (expected, true));
}

#[test]
fn a_likely_copy_names_the_file_of_the_earlier_game() {
    let [short, long] = [2, 3].map(|turns| game("[Red \"Owl\"] [White \"Pie\"]", turns));
    let run = Folder::with(&[("a.lym", &short), ("b.lym", &long)]).run("$LYMPOLD list --unique .");
    assert!(run.err.contains("is likely a copy of record 1 of ./a.lym"), "{}", run.err);
}

#[test]
fn a_closing_score_gets_advice_to_give_a_result() {
    for score in ["1-0", "0-1", "1/2-1/2"] {
        let run = Folder::with(&[("a.lym", &format!("{LOOSE}{score}\n"))]).run("$LYMPOLD check .");
        assert!(run.out.contains("`Result` tag"), "{}", run.out);
    }
}
