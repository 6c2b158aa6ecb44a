//! The three tables, in their three formats.

use serde_json::json;

use crate::program::run;

fn game(red: &str, white: &str, result: &str) -> String {
    format!("[Red \"{red}\"]\n[White \"{white}\"]\n[Result \"{result}\"]\n665: 1/18\n\n")
}

#[test]
fn a_record_has_its_place_its_tags_and_its_report() {
    let file =
        game("Pie", "Héron", "red by resignation") + "[Titre \"Bis\"]\n[Date \"1697\"]\nd2-\n";
    let said = run("list - --json", file);
    let rows = said.json_lines();
    let first = json!({"file": "-", "record": 1, "line": 1, "game": "anglicorum", "red": "Pie",
        "white": "Héron", "player": null, "date": null, "verdict": "legal",
        "outcome": "red by resignation", "turns": 1, "title": null});
    assert_eq!((said.status, &rows[0]), (0, &first));
    let second = ["line", "title", "date", "verdict"].map(|field| rows[1][field].clone());
    assert_eq!(second, [json!(6), json!("Bis"), json!("1697"), json!("unreadable")]);
    assert!(said.err.contains("record 2 is unreadable"));
}

#[test]
fn a_turn_is_given_in_the_default_names() {
    let file = "[Points \"own\"]\n665: 24/13 24/18 661: 24/12 24/23 (or 661: 24/11)\n".to_owned()
        + "421: bar/20 (sic) 111: 24/1\n[Holes \"numbered\"]\n[Problem \"croix\"]\n26-36 12-26 21-19-32";
    let said = run("list - --turns --json", file);
    let rows = said.json_lines();
    let second = json!({"record": 1, "turn": 2, "side": "white", "roll": "661", "play": "24/12 24/23",
        "hits": 1, "position": "red bar 1(13) 7; white 24(13) 23 12", "file": "-"});
    assert_eq!((rows.len(), &rows[1]), (6, &second));
    assert_eq!((&rows[0]["roll"], &rows[2]["play"]), (&json!("665"), &json!("bar/5")));
    let last = json!({"record": 2, "turn": 3, "side": null, "roll": null, "play": "f4-d4-d6",
        "hits": null, "position": "d2 b4 c4 d6 d7", "file": "-"});
    assert_eq!(rows[5], last);
    assert!(said.err.contains("record 1 is followed for only 3 turns"), "{}", said.err);
}

#[test]
fn the_standings_count_each_sound_game_once_for_each_player() {
    let file = [
        game("Pie", "Héron", "white by resignation"),
        game("HERON", "Hibou", "draw by agreement"),
        game("Hibou", "Pie", "unfinished"),
        game("Pie", "?", "red by resignation"),
        game("Geai", "Pie", "red by lurching"),
        std::fs::read_to_string("corpus/anglicorum/lympolding.lym")
            .unwrap()
            .replace("[Title", "[Red \"Merle\"]\n[Title"),
        "[Player \"Hibou\"]\n[Start \"c4 d4\"]\nc4-e4".to_owned(),
    ];
    let said = run("list - --standings", file.concat());
    assert_eq!(
        said.out,
        "rank  player  points  games  wins  draws  losses  unfinished  lympoldings  lurchings\n   \
            1  Héron      1.5      2     1      1       0           0            0          0\n   \
            1  Hibou      1.5      3     1      1       0           1            0          0\n   \
            3  Merle        1      1     1      0       0           0            1          0\n   \
            3  Pie          1      3     1      0       1           1            0          0\n"
    );
    assert!(said.err.contains("record 5 is not counted") && said.err.contains("in 2 records"));
}

#[test]
fn no_cell_becomes_a_formula_a_date_or_a_command_to_the_terminal() {
    let cell = |name: &str, options: &str| {
        let out = run(
            &format!("list - --standings --csv {options}"),
            game(name, "Pie", "red by resignation"),
        )
        .out;
        let delimiter = if options.is_empty() { b',' } else { b';' };
        assert!(out.starts_with('\u{feff}'));
        let mut reader = csv::ReaderBuilder::new().delimiter(delimiter).from_reader(out.as_bytes());
        reader.records().next().unwrap().unwrap()[1].to_owned()
    };
    for name in
        ["=1+1", "+33 6", "-x", "@SUM(A1)", "1/4", "007", "3 mars", "1e3", "Tue, March 12", "VRAI"]
    {
        assert_eq!([cell(name, ""), cell(name, "--lang fr")], [0; 2].map(|_| format!("'{name}")));
    }
    assert_eq!(cell(r#"Pie 2; \"=A1\", fils"#, ""), r#"Pie 2; "=A1", fils"#);
    assert_eq!(cell("a\t=b\u{1b}[2J", ""), "a =b␛[2J");
    assert!(!run("list -", game("\u{1b}[2J", "Pie", "unfinished")).out.contains('\u{1b}'));

    for (date, cell) in [("03/04/2024", "2024-04-03"), ("1697", "1697"), ("2024-03", "'2024-03")] {
        assert!(
            run("list - --csv", format!("[Date \"{date}\"]\nd2-d4"))
                .out
                .contains(&format!(",{cell},"))
        );
    }

    let turns = run("list - --turns --csv", "1. 665: 1/7/12 1/7").out;
    let play = turns.lines().nth(1).unwrap().split(',').nth(4).unwrap();
    assert_eq!(play, "1->7->12 1->7");
    assert_eq!(run("check -", format!("665: {play}")).status, 0);
}

#[test]
fn a_long_table_is_headed_again_only_where_its_columns_move() {
    let games = "[Game \"solitaire\"]\n[Board \"french\"]\n".repeat(4100)
        + "[Game \"solitaire\"]\n[Title \"Last\"]";
    let out = run("list -", games).out;
    let headings: Vec<_> = out.lines().filter(|line| line.starts_with("file")).collect();
    assert!(
        matches!(headings[..], [first, second] if !first.contains("title") && second.contains("title"))
    );
    assert!(out.ends_with("  Last\n") && out.lines().count() == 4101 + 3);
}

#[test]
fn a_table_with_no_row_has_a_header_only_in_csv() {
    let none = |format| run(&format!("list - --turns --player x {format}"), "665: 1/18").out;
    assert_eq!(
        ["", "--json", "--csv"].map(none),
        ["", "", "record,turn,side,roll,play,hits,position,file\n"]
    );
}

#[test]
fn a_french_table_of_turns_is_written_with_its_mark_and_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (sheet, path) =
        ("Turn,Dice,Moves\n1,665,1-18\n2,661,24-11\n", |name| folder.path().join(name));
    std::fs::write(path("a.csv"), sheet).unwrap();
    let list = |output| {
        crate::program::run_in(folder.path(), &format!("list . --turns --lang fr -o {output}"), "")
    };
    for _ in 0..2 {
        let run = list("turns.csv");
        assert_eq!((run.status, &*run.out), (0, ""), "{}", run.err);
        let table = std::fs::read_to_string(path("turns.csv")).unwrap();
        assert!(table.starts_with("\u{feff}partie;coup;camp;jet;déplacements;"), "{table}");
        assert_eq!(table.lines().count(), 3);
    }
    assert_eq!(list("a.csv").status, 2);
    assert_eq!(std::fs::read_to_string(path("a.csv")).unwrap(), sheet);
}
