//! One opening, as different clubs would write it down.

use lympold::{Code, Outcome, Record, Severity, Verdict};

use crate::program::run;

const POSITION: &str = "red 1(13) 4 10; white 24(13) 23 12";

const WITH_NAMES: &[&str] = &[
    "Hibou;Pie\n6x6x5 : 1>12, 1>7;6x6x1 : 24>12*, 24>23\n4x2x1 : bar>4, 7>10;\n",
    "\tHibou\t\tPie\n\tRoll\tSteps\tRoll\tSteps\n1.\t665\t1-12 1-7\t661\t24-12* 24-23\n2.\t421\tbar-4 7-10\n",
    "Cercle de tables — ronde 2\nRouge : Hibou\nBlanc : Pie\n\nN°  Dés    Coups\n1   6 6 5  1 à 12, 1 à 7\n2   6 6 1  24 à 12x, 24 à 23\n3   4 2 1  barre à 4, 7 à 10\n\nPartie ajournée.\n",
    "\u{feff}sep=;\r\nFeuille de partie;;;;;\r\nDate;12/03/2024;;;;\r\nRouge;Hibou;;;;\r\nBlanc;Pie;;;;\r\n;;;;;\r\nTour;Dé 1;Dé 2;Dé 3;Coup 1;Coup 2\r\n1;6;6;5;1-12;1-7\r\n2;6;6;1;24-12*;24-23\r\n3;4;2;1;bar-4;7-10\r\n4;;;;;\r\n5;;;;;\r\n",
    "Turn,Player,Roll,Moves,Notes\n1.0,Hibou,665.0,\"1-12\n1-7\",\n2.0,Pie,661.0,\"24-12*\n24-23\",\"the \"\"usual\"\" hit; 24-18 was safer\"\n3.0,Hibou,421.0,\"bar-4\n7-10\",\n",
    "## Game 3\n\n| # | Hibou (Red) | Pie (White) |\n|--:|:--|:--|\n| 1 | **665**: 1/12 1/7 | **661**: 24/12\\* 24/23 |\n| 2 | **421**: bar/4 7/10 | |\n",
    "Hibou (red) v Pie (white)\n1 Hibou (6,6,5) 1-12 1-7\n2 Pie (6,6,1) 24-12* 24-23 (ouch)\n3 Hibou (4,2,1) bar-4 7-10\n1-0\n",
    "Game,Turn,Colour,Name,Dice,Moves\n7,1,Red,Hibou,665,1-12 1-7\n7,2,White,Pie,661,24-12* 24-23\n7,3,Red,Hibou,421,bar-4 7-10\n",
    "Pie v Hibou\n1. Hibou  665  1/12 1/7\n2. Pie    661  24/12* 24/23\n3. Hibou  421  bar/4 7/10\n",
    "1) Hibou\t665\t1-12 1-7\nPie\t661\t24-12* 24-23\n2) Hibou\t421\tbar-4 7-10\n",
    "Rouge : Hibou - Blanc : Pie\n1. 665: 1-12 1-7\n2. 661: 24-12* 24-23\n3. 421: bar-4 7-10\n",
];

const WITHOUT_NAMES: &[&str] = &[
    "1)  Player 1  665  1-12 1-7\n2)  Player 2  661  24-12* 24-23\n3)  Player 1  421  bar-4 7-10\n",
    "Coupe 2023-24, 1/4 de finale\nScore : 2-1\nTour\tDés\tCoups\n1er\t6•6•5\t1 > 12, 1 > 7\n2e\t6•6•1\t24=>12 frappe, 24=>23\n3e\t4•2•1\tbar⇒4 7⇒10\n",
    "|Turn|Player|Dice|Moves|\n|-|-|-|-|\n|1|1|6*6*5|1-12<br>1-7|\n|2|2|6*6*1|24-12*/24-23|\n|3|1|4*2*1|bar-4<br />7-10|\n",
    "Turn  Player  Dice  Moves         Time\n1     J1      665   1-12 1-7      19:02\n2     J2      661   24-12* 24-23  19:03\n3     J1      421   bar-4 7-10    19:05\n",
    "1  6x6x5  1-12 1-7      2 men out\n2  6x6x1  24-12* 24-23  1 man on the bar\n3  4x2x1  bar-4 7-10\n",
    "T1 | 6·6·5 | 1>7>12 + 1>7\nT2 | 6·6·1 | 24>18>12* + 24>23\nT3 | 4·2·1 | bar>4 + 7>10\n",
    "1\t6-6-5 : 1 to 12 / 1 to 7\t6-6-1 : 24 to 12* / 24 to 23\n2\t4-2-1 : bar to 4 / 7 to 10\n",
    "On Monday you wrote:\n> Turn  Side   Dice   Moves\n> 1     Red    6,6,5  1-12, 1-7\n> 2     White  6,6,1  24-12*, 24-23\n> 3     Red    4,2,1  bar-4, 7-10\n\nIs this right?\n",
    "1\tR\t⚅⚅⚄\t1→12 1→7\n2\tB\t⚅⚅⚀\t24→12x 24→23\n3\tR\t⚃⚁⚀\tbord→4 7→10\n",
    "+----+-------+--------------+\n| No | Dice  | Play         |\n+----+-------+--------------+\n| 1  | 6+6+5 | 1-12 1-7     |\n+----+-------+--------------+\n| 2  | 6+6+1 | 24-12* 24-23 |\n| 3  | 4+2+1 | bar-4 7-10   |\n+----+-------+--------------+\n",
    "┌───┬─────┬──────────────┐\n│ 1 │ 665 │ 1-12 1-7     │\n│ 2 │ 661 │ 24-12* 24-23 │\n│ 3 │ 421 │ bar-4 7-10   │\n└───┴─────┴──────────────┘\n",
    "Moves,Dice,Turn\n1-12 1-7,665,1\n24-12* 24-23,661,2\nbar-4 7-10,421,3\n",
    "Dice,From,To,From,To\n665,1,12,1,7\n661,24,12*,24,23\n421,bar,4,7,10\n",
    "Turn  Dice  Moves\n1     665   1-12\n            1-7\n2     661   24-12*\n            24-23\n3     421   bar-4\n            7-10\n",
    "Turn,Dice,Moves\n1,665,a-m a-g\n2,661,&-m* &-z\n3,421,bar-d g-k\n",
    "N°;Dés Rouge;Coups Rouge;Dés Blanc;Coups Blanc\n1;6-6-5;1-12 / 1-7;6-6-1;24-12* / 24-23\n2;4-2-1;barre-4 / 7-10;;\nRésultat;1-0;;;\n",
    "Turn,Dice,Moves\n1,665,1-12, 1-7\n2,661,24-12*, 24-23\n3,421,bar-4, 7-9, 9-10\n",
    "Tour\tDés\tTotal\tCoups\tHeure\n1\t'665\t17\t1-12 1-7\t20:05\n2\t'661\t13\t24-12* 24-23\t20:06\n3\t'421\t7\tbar-4 7-10\t20:08\n",
    "Tour 1 : Rouge lance 6-6-5 et joue 1-12 puis 1-7\nTour 2 : Blanc lance 6-6-1 et joue 24-12x puis 24-23\nTour 3 : Rouge lance 4-2-1 et joue barre-4 puis 7-10\n",
    "No,Dice,Moves,No,Dice,Moves\n1,665,1-12 1-7,3,421,bar-4 7-10\n2,661,24-12* 24-23,,,\n",
    "No\tDice\t\tMoves\n1\t665\t\t1-12 1-7\t\tgood\n2\t661\t24-12* 24-23\tbold\n3\t\t421\tbar-4 7-10\n",
    "Turn, Side, Dice, Moves\n1, Red, \"6, 6, 5\", \"1-12, 1-7\"\n2, White, \"6, 6, 1\", \"24-12*, 24-23\"\n3, Red, \"4, 2, 1\", \"bar-4, 7-10\"\n",
    "[Title \"Club night\"]\nRed dice,White dice,Red moves,White moves\n=\"665\",=\"661\",1-12 1-7,24-12* 24-23\n=\"421\",,bar-4 7-10,\n",
    "Turn  Dice  Moves\n1     665   1-12 1-7\n{White thought for 10 minutes here.}\n2     661   24-12*! 24-23\nTurn  Dice  Moves\n3     421   bar-4 7-10\nRed won 2-1 on the night\n",
    "Turn,Side,Dice,From,To\n1,Red,665,1,12\n1,Red,665,1,7\n2,White,661,24,12*\n2,White,661,24,23\n3,Red,421,bar,4\n3,Red,421,7,10\n",
    "Turn;Red;;White;\n;Dice;Moves;Dice;Moves\n1;665;1-12 1-7;661;24-12* 24-23\n2;421;bar-4 7-10;-;-\n",
    "1 Red 665 1-12 1-7 White 661 24-12* 24-23\n2 Red 421 bar-4 7-10\n",
    "Date,Turn,Dice,Moves\n2024-03-12,1,665,1-12 1-7\n2024-03-12,2,661,24-12* 24-23\n2024-03-12,3,421,bar-4 7-10\n",
    "Turn,Dice,Moves\n1,665,1-12 1-7\n2,661,24x12 24-23\n3,421,bar-4 7-10\n",
    "Turn,Dice,Moves,Pips left\n1,665,1/12 1/7,343\n2,661,24/12* 24/23,346\n3,421,bar/4 7/10,341\n",
    "Red rolled 6, 6, 5 and moved 1 to 12 and 1 to 7.\nWhite rolled 6, 6, 1 and moved 24 to 12* and 24 to 23.\nRed rolled 4, 2, 1 and moved bar to 4 and 7 to 10.\n",
    "Turn,Dice,Moves\n1,six six five,1-12 1-7\n2,six six one,24-12* 24-23\n3,four two one,bar-4 7-10\n",
];

const WITH_LANDINGS: &[&str] = &[
    "Turn\tDice\tMoves\n1\t665\tto 12, to 7\n2\t661\t→12 →23\n3\t421\tto 4 and to 10\n",
    "Tour;Dés;Arrivées\n1;665;12 7\n2;661;12x 23\n3;421;4 10\n",
    "1  6 6 5  12, 7\n2  6 6 1  12, 23\n3  4 2 1  4, 10\n",
];

const WITH_DATES: &[&str] = &[
    "Tour;Dés;Coup 1;Coup 2\n1;665;12-janv;07-janv\n2;661;24-déc;24-23\n",
    "Turn,Dice,Moves\n1,06/06/2005,1-12 1-7\n2,06/06/2001,24-12* 24-23\n",
    "1\t665\t45303\t45298\n2\t661\t45650\t24-23\n",
    "1  665  01/12/2024  01/07/2024\n2  661  24/12/2024  24-23\n",
    "Turn,Dice,Moves\n1,6/6/2005,Jan-12\n2,6/6/2001,24-Dec\n",
    "Turn,Dice,Moves\n1,6/6/05,1-12 1-7\n2,6/6/01,24-12* 24-23\n",
    "1  38509  1-12 1-7\n2  37048  24-12* 24-23\n",
];

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

/// The first error's code and message, and the text that it underlines.
fn error(text: &str) -> (Code, String, &str) {
    let report = record(text).check();
    let error = report.diagnostics().iter().find(|it| it.is_error()).expect(text);
    (error.code(), error.message().to_owned(), &text[error.span()])
}

#[test]
fn every_club_is_read_with_its_players() {
    for text in WITH_NAMES.iter().chain(WITHOUT_NAMES) {
        let report = run("check --json -", text).json();
        assert_eq!(
            (&report["verdict"], &report["position"]),
            (&"legal".into(), &POSITION.into()),
            "{text}\n{report}"
        );
        assert!(record(text).check().has(Code::Imported), "{text}");
        let canonical = record(text).canonical().unwrap();
        let names: Vec<_> = canonical
            .lines()
            .filter(|it| it.starts_with("[Red") || it.starts_with("[White"))
            .collect();
        let expected: &[_] =
            if WITH_NAMES.contains(text) { &["[Red \"Hibou\"]", "[White \"Pie\"]"] } else { &[] };
        assert_eq!(names, expected, "{text}");
    }
}

#[test]
fn words_are_kept_as_comments() {
    let text = "Club night\nDice,Moves,Notes\n665,1-12 1-7,1-13 was bolder\n{A pause}\n661,24-12*! 24-23,\nAdjourned\n";
    let expected = "[Game \"anglicorum\"]\n\n{Club night}\n{Dice,Moves,Notes}\n\
                    1. Red   665: 1/12 1/7 {1-13 was bolder} {A pause}\n\
                    2. White 661: 24/12* 24/23 {!} {Adjourned}\n";
    assert_eq!(record(text).canonical().unwrap(), expected);
}

#[test]
fn the_way_that_the_men_go_tells_the_sides() {
    let canonical = |text| record(text).canonical().unwrap();
    let right_begins = "\tHibou\t\tPie\n1.\t\t\t661\t24-12 24-23\n2.\t421\t1-8\t111\t12-9\n";
    assert!(canonical(right_begins).contains("1. White 661"));
    for white_begins in [
        "1)              6-6-1  24-11\n2)  4-2-1  1-8  1-1-1  11-8\n",
        "Red\tWhite\n\t661: 24-11\n",
        "Dice\tMove\n642\t24-20-14 24-22\n521\t1-6 1-2 6-8\n",
        "N°\tRouges\tBlancs\n1\t\t222 24-22-20; 24-22\n2\t233 1-3-6-9\t255 20-18-13-8\n",
    ] {
        assert!(canonical(white_begins).contains("1. White"), "{white_begins}");
    }
    assert!(canonical("Dice,Moves\n661,24-12 24-23\n421,1-8\n").contains("1. White 661"));
    assert!(canonical("Dice,Moves\n665,24-13 24-18\n421,24-17\n").contains("[Points \"own\"]"));
}

#[test]
fn a_dash_is_a_pass_and_x_is_a_point() {
    let text = "No\tRed\tWhite\tNotes\n1\t111: a - b, x - y\t551: —\tstuck\n";
    let canonical = record(text).canonical().unwrap();
    assert!(canonical.ends_with("111: a/b x/y\n2. White 551: pass {stuck}\n"), "{canonical}");
}

#[test]
fn the_numbers_of_unused_rows_are_no_rolls() {
    let unused: String = (2..=120).map(|number| format!("{number},,\n")).collect();
    let text = format!("Turn,Dice,Moves\n1,665,1-18\n{unused}");
    assert!(record(&text).canonical().unwrap().ends_with("1. Red   665: 1/18\n"));
}

#[test]
fn two_dice_are_a_roll_where_the_six_goes_without_saying() {
    for table in [
        "\"1\";\"R\";\"4-1\";\"1/5, 1/7/8\"\n\"2\";\"W\";\"5-2\";\"24/18/16/11\"\n",
        "No   Red            White\n1    ⚃⚀: 1-5 1-7-8  ⚄⚁: 24-18-16-11\n",
        "1,41,1-5,1-7-8,52,24-18-16-11\n",
        "Red\tWhite\n4-1 1>5 1>7>8\t5-2 24>18>16>11\n",
        "Dice\tMoves\n4x1\t1>5 1>7>8\n5x2\t24>18>16>11\n",
    ] {
        let canonical = record(&format!("[Dice \"two-and-six\"]\n{table}")).canonical().unwrap();
        assert!(canonical.ends_with("41: 1/5 1/7/8\n2. White 52: 24/18/16/11\n"), "{canonical}");
    }
}

#[test]
fn a_workbook_is_no_json_either() {
    let said = run("convert --to lym -", "PK\x03\x04\x14\n{}\n").err;
    assert!(said.contains(".xlsx") && said.lines().count() == 1, "{said}");
}

#[test]
fn a_table_whose_rows_parse_as_jumps_is_still_a_scoresheet() {
    let text = "No;Throw;Play\n1);1-4-6;1→5 1→7→8\n2);2-5-6;24→18→16→11\n";
    assert!(record(text).canonical().unwrap().ends_with("2. White 256: 24/18/16/11\n"));
    let ruled = "Dice | Moves\n6-4-6 | 1 to 5 to 11 to 17\n2-5-6 | 24 to 18 to 16 to 11\n1-2-3 | 1 to 2 to 4 to 7\n";
    assert_eq!(record(ruled).check().turns(), 3);
}

#[test]
fn a_row_that_is_cut_short_is_a_gap_whatever_opens_the_rows() {
    let plays = ["Owl,665,1-12 1-7", "Wren,661,24-12* 24-23", "Owl,421,bar-4 7-10"];
    for (leads, lost) in [
        ("a),|b),|c),", "d)"),
        ("a),|b),|c),", "d),smudged"),
        ("19:02,|19:04,|19:06,", "19:08,Wre"),
        ("un,|deux,|trois,", "quatr"),
        ("Turn 1,|Turn 2,|Turn 3,", "Tur"),
        ("||", "Wr"),
        ("||", "-10,what a pity"),
    ] {
        let text: String =
            leads.split('|').zip(plays).map(|(lead, play)| format!("{lead}{play}\n")).collect();
        assert_eq!(error(&format!("{text}{lost}")).0, Code::Illegible, "{lost}");
        assert!(record(&format!("{text}Signed by the umpire")).check().is_legal(), "{text}");
    }
}

#[test]
fn a_damaged_step_under_a_title_is_a_gap_and_the_title_is_not_blamed() {
    let text =
        "Owl v Wren, 7 April 2026\n6-6-1  1/2/8/14\n5-4-2  24/19/17/13\n1-1-2  1/3 l4/15 3/4\n";
    assert_eq!((error(text).0, record(text).check().turns()), (Code::Illegible, 2));
    let first =
        "Owl v Wren, 7 April 2026\n1. 6-6\n2. 5-4-2  24/19/17/13\n3. 1-1-2  1/3 14/15 3/4\n";
    assert_eq!(error(first).0, Code::Illegible);
}

#[test]
fn a_title_that_is_wrong_is_named_and_signatures_are_no_turn() {
    let rows = "Turn,Player,Dice,Moves\n1,Alice,665,1-12 1-7\n2,Bob,661,24-12* 24-23\n";
    assert!(record(&format!("{rows}Signed: Alice, Bob")).check().is_legal());
    assert!(error(&format!("Alice v Carol\n{rows}")).1.contains("`Carol` and `Bob`"));
    let report = record(&format!("Alice v Bob, 31/02/2026\n{rows}")).check();
    assert!(report.diagnostics().iter().any(|found| found.message().contains("31/02/2026")));
}

#[test]
fn a_step_that_looks_like_a_roll_does_not_make_a_player_of_the_dice() {
    let text = "1,6 6 6,1-7-13-19\n2,5 5 3,24-19*-14-11\n3,3 6 5,bar-3 1-7 3-8\n\
                4,5 5 1,11-6 24-19 6-5\n5,3 3 4,124 8-12 7-10\n";
    assert_eq!((error(text).0, record(text).check().turns()), (Code::Illegible, 4));
}

#[test]
fn a_surname_is_no_colour() {
    let text = "Player,Dice,Moves\nAnne Blanc,665,1-12 1-7\nPie (White),661,24-12* 24-23\n";
    let canonical = record(text).canonical().unwrap();
    assert!(canonical.contains("[Red \"Anne Blanc\"]\n[White \"Pie\"]"), "{canonical}");
}

#[test]
fn a_last_row_with_every_cell_damaged_is_no_closing_line() {
    assert_eq!(
        error("Dice,Moves\n665,1-12 1-7\n661,24-12* 24-23\n4Z1,bar4 710\n").2,
        "4Z1,bar4 710"
    );
    assert_eq!(error("Moves,Dice\n1-18,6x6x5\n24-11,6x6x1\n-,Ox6x6\n").2, "Ox6x6");
}

#[test]
fn landings_become_gaps_that_repair_fills() {
    for text in WITH_LANDINGS {
        assert!(run("check -", text).out.contains("only where a man lands"), "{text}");
        assert_eq!(run("check --json -", run("repair -", text).out).json()["position"], POSITION);
    }
}

#[test]
fn a_row_that_the_copyist_could_not_read_is_no_closing_line() {
    let text = "Turn,Dice,Moves\n1,665,1/12 1/7\n2,661,24/12* 24/23\n3,[illisible],[illisible]\n";
    let (code, _, underlined) = error(text);
    assert_eq!((code, underlined), (Code::Illegible, "3,[illisible],[illisible]"));
}

#[test]
fn dates_are_named_as_the_cause() {
    for text in WITH_DATES {
        let (_, message, date) = error(text);
        assert!(message.starts_with(&format!("`{date}` is a date: a spreadsheet")), "{text}");
    }
}

#[test]
fn a_slip_is_underlined_in_the_table_and_mended() {
    let text =
        "Turn;Dice;Moves\n1;665;1-12 1-7\n2;661;24-12* 24-22\n3;421;bar-4 7-10\n4;111;23-20\n";
    let (code, _, underlined) = error(text);
    assert_eq!((code, underlined), (Code::WrongDistance, "24-22"));
    assert!(run("repair -", text).out.contains("2. White 661: 24/12* 24/23 {repaired"));
}

#[test]
fn what_is_no_turn_is_a_gap_where_it_stands() {
    for (rows, place) in [
        ("2,661,24-12* 24-2E", "24-2E"),
        ("2,661,24-12* 24-23 5", "5"),
        ("2,661,24--12* 24-23", "24--12*"),
        ("2,661,24-12* 24-23???", "24-23???"),
        ("2,66l,24-12* 24-23", "2,66l"),
        ("2,,24-12* 24-23", "2,,24-12* 24-23"),
        ("2,661,24-12* oops 24-23", "oops"),
        ("2,661,pass 24-1#", "pass"),
        ("2,not noted,lost", "2,not noted,lost"),
        ("A pause\n2,661,24-12* 24-23", "A pause"),
        ("3,421,bar-4 7-10\n4,111,23-20", "3"),
    ] {
        let text = format!("Turn,Dice,Moves\n1,665,1-12 1-7\n{rows}\n");
        let (code, _, underlined) = error(&text);
        assert_eq!((code, underlined), (Code::Illegible, place), "{text}");
        assert_eq!(record(&text).check().turns(), 1, "{text}");
    }
}

#[test]
fn a_missing_row_swaps_no_sides_and_is_repaired() {
    for text in [
        "Turn,Player,Dice,Moves\n1,Owl,665,1-18\n2,Wren,421,24-17\n4,Wren,111,17-14\n5,Owl,111,21-24\n",
        "Player,Dice,Moves\nOwl,665,1-18\nWren,421,24-17\nWren,111,17-14\nOwl,111,21-24\n",
    ] {
        let report = record(text).check();
        assert_eq!((report.verdict(), report.turns()), (Verdict::Incomplete, 2), "{text}");
        let repaired = run("repair -", text).out;
        assert!(
            repaired.contains("[Red \"Owl\"]") && repaired.contains("4. White 111"),
            "{repaired}"
        );
    }
}

#[test]
fn a_doubled_row_is_dropped_though_it_has_a_remark() {
    let text = "Dice,Moves,Notes\n665,1-18,\n421,24-17,bold\n421,24-17,bold\n111,18-21,\n";
    let repaired = run("repair -", text).out;
    assert!(repaired.contains("twice") && repaired.contains("3. Red   111"), "{repaired}");
}

#[test]
fn a_wrong_counter_loses_no_turn() {
    let text = "Turn,Dice,Moves\n1,665,1-12 1-7\n7,421,24-17\n3,321,12-18\n44,111,17-14\n";
    let report = record(text).check();
    assert_eq!((report.verdict(), report.turns()), (Verdict::Legal, 4));
    assert!(report.has(Code::TurnNumber));
}

#[test]
fn turns_are_counted_in_any_numerals_and_a_row_cut_short_is_a_gap() {
    let turns = ["Red,665,1-12 1-7", "White,421,24-17", "Red,321,12-18"];
    for counters in [
        "1 2 3 4",
        "I. II. III. IV.",
        "First Second Third Fourth",
        "un deux trois quatre",
        "① ② ③ ④",
    ] {
        let counters: Vec<_> = counters.split(' ').collect();
        let rows: String =
            counters.iter().zip(turns).map(|(count, turn)| format!("{count},{turn}\n")).collect();
        for delimiter in [",", " "] {
            let with = |last: &str| format!("{rows}{last}").replace(',', delimiter);
            let report = record(&with("")).check();
            assert_eq!((report.verdict(), report.turns()), (Verdict::Legal, 3), "{}", with(""));
            for rest in ["", ",White", ",White,smudged"] {
                let text = with(&format!("{}{rest}", counters[3]));
                assert_eq!(error(&text).0, Code::Illegible, "{text}");
            }
        }
    }
}

/// Three turns of Owl, who is Red, against Wren.
const TABLE: &str =
    "Turn,Player,Dice,Moves\n1,Owl,665,1-12 1-7\n2,Wren,421,24-17\n3,Owl,321,12-18\n";

#[test]
fn titles_and_closing_rows_become_tags() {
    for (title, closing, tag) in [
        ("Owl v Wren, 14/06/2026", "", "[Date \"14/06/2026\"]"),
        ("Date,14-Mar-26,,", "", "[Date \"14-Mar-2026\"]"),
        ("Samedi 1er mars 2026", "", "[Date \"1er mars 2026\"]"),
        ("Club night: Olivia Owl vs. Walter Wren (round 2)", "", "[White \"Walter Wren\"]"),
        ("Joueurs : Walter Wren et Olivia Owl", "", "[Red \"Olivia Owl\"]"),
        ("", "Wren resigned", "[Result \"red by resignation\"]"),
        ("", "4,Wren,resigns,", "[Result \"red by resignation\"]"),
        ("", "Result,Owl resigned", "[Result \"white by resignation\"]"),
        ("", "Abandon de Wren. Owl gagne.", "[Result \"red by resignation\"]"),
        ("Owl - Wren, 14/06/2026", "", "[Date \"14/06/2026\"]"),
        ("", "Wren resigned. Good game!", "[Result \"red by resignation\"]"),
        ("", "Partie nulle", "[Result \"draw by agreement\"]"),
        ("", "Result,½-½", "[Result \"draw by agreement\"]"),
        ("", "Wren gave up", "[Result \"red by resignation\"]"),
        ("Owl v Wren", "Result,1-0", "[Result \"red by resignation\"]"),
        ("Red,Owl\nWhite,Wren\nResult,0-1", "", "[Result \"white by resignation\"]"),
        ("White: DE WREN\nRed: Owl", "", "[White \"DE WREN\"]"),
        ("", "Draw agreed", "[Result \"draw by agreement\"]"),
        ("", "Partie abandonnée par Wren", "[Result \"red by resignation\"]"),
        ("", "Owl won on resignation", "[Result \"red by resignation\"]"),
        ("Autumn Gala Owl v Wren", "", "[Red \"Owl\"]"),
        ("Season 01/09/2025 to 30/06/2026\nPlayed on 14/06/2026", "", "[Date \"14/06/2026\"]"),
        ("Drawn up on 01/06/2026\nOwl v Wren, 14/06/2026", "", "[Date \"14/06/2026\"]"),
    ] {
        let record = record(&format!("{title}\n{TABLE}{closing}\n"));
        assert!(record.check().is_legal() && record.canonical().unwrap().contains(tag), "{tag}");
    }
}

#[test]
fn the_players_are_told_from_the_other_words_of_a_title() {
    let table = TABLE.replace("Owl", "Red").replace("Wren", "White");
    for (title, red, warnings) in [
        ("Oxford v Cambridge\nOwl v Wren", None, 2),
        ("Owl v Wren, 14/06/2026\nOxford v Cambridge", Some("Owl"), 1),
        ("Red,\"Owl, Olivia\"\nWhite,\"Owl, Walter\"", Some("Owl, Olivia"), 0),
        ("\"Red: Owl, White: Wren\"", Some("Owl"), 0),
        ("Owl,Red,Wren,White", Some("Owl"), 0),
        ("Red,,Owl,,White,,Wren", Some("Owl"), 0),
        ("Red,,Venue,Town Hall\nWhite,Wren", None, 0),
        ("Drawn up on 01/06/2026\nPlayed on 14/06/2026", None, 1),
    ] {
        let record = record(&format!("{title}\n{table}"));
        let tags = record.tags();
        let found = tags.iter().find(|tag| tag.name() == "Red").map(|tag| tag.value());
        assert_eq!((found, record.check().count(Severity::Warning)), (red, warnings), "{title}");
    }
    assert_eq!(record(&format!("Pie v Heron\n{TABLE}")).check().count(Severity::Warning), 1);
}

#[test]
fn the_first_cell_gives_the_players_only_if_it_names_them() {
    let plays = ["633,1-13", "642,24-12", "543,1-13", "444,24-12"];
    let red = |header: &str, leads: &str| {
        let rows: String =
            leads.split('|').zip(plays).map(|(lead, play)| format!("{lead},{play}\n")).collect();
        let record = record(&format!("Wren v Owl\n{header}{rows}"));
        assert!(record.check().is_legal(), "{leads}");
        let red = record.tags().into_iter().find(|tag| tag.name() == "Red").unwrap();
        (red.value().to_owned(), record.canonical().unwrap())
    };
    for leads in [
        "1.Owl|2.Wren|3.Owl|4.Wren",
        "1 - Owl|2 - Wren|3 - Owl|4 - Wren",
        "Owl 1|Wren 2|Owl 3|Wren 4",
        "Owl|Wren|Owl|Wren",
    ] {
        assert_eq!(red("Turn,Dice,Moves\n", leads).0, "Owl", "{leads}");
    }
    for leads in [
        "29 June|30 June|1 July|2 July",
        "7:01 PM|7:02 PM|7:04 PM|7:05 PM",
        "1 min|2 min|3 min|4 min",
    ] {
        let (name, canonical) = red("Time,Dice,Moves\n", leads);
        assert!(
            name == "Wren" && leads.split('|').all(|lead| canonical.contains(lead)),
            "{canonical}"
        );
    }
}

#[test]
fn a_name_that_begins_the_other_is_not_taken_for_it() {
    for lead in ["1,", "1."] {
        let rows =
            format!("{lead}Jean Roux,633,1-13\n{}Jeanne Roux,642,24-12\n", lead.replace('1', "2"));
        let canonical =
            record(&format!("Jeanne Roux contre Jean Roux\n{rows}")).canonical().unwrap();
        assert!(canonical.contains("[Red \"Jean Roux\"]\n[White \"Jeanne Roux\"]"), "{canonical}");
    }
}

#[test]
fn two_games_with_no_numbers_are_never_taken_as_one() {
    let rows = |seed: u8| -> Vec<String> {
        let game = run(&format!("generate --game anglicorum --seed {seed}"), "").out;
        let turns = game.lines().filter_map(|line| line.split_once(". ")).take(16);
        turns.map(|(_, turn)| turn.replace(": ", ",").replacen(' ', ",", 1) + "\n").collect()
    };
    let (first, second, header) = (rows(1), rows(2), "Side,Dice,Moves\n");
    let text = |above: &[String], between: &str, below: &[String]| {
        format!("Owl v Wren\n{header}{}{between}{}", above.concat(), below.concat())
    };
    for between in ["Wren resigned\n", "Pie v Heron\n", "Second game\n", "\n", header, ""] {
        for length in [8, 9] {
            let text = text(&first[..length], between, &second);
            let (_, message, underlined) = error(&text);
            assert!(message.contains("another game") && underlined == second[0].trim(), "{text}");
        }
    }
    for between in ["\n", header, "Owl v Wren\n"] {
        let text = text(&first[..8], between, &first[8..]);
        assert_eq!(record(&text).check().turns(), 16, "{text}");
    }
    for between in ["Tea\n", "Owl v Wren, 14/06/2026, page 2\n"] {
        let text = format!("14/06/2026\n{}", text(&first[..8], between, &first[8..]));
        assert_eq!(error(&text).0, Code::Illegible, "{text}");
    }
}

#[test]
fn what_a_sheet_states_is_checked() {
    for (title, closing, code) in [
        ("", "Owl won", Code::WrongResult),
        ("[Red \"Wren\"]", "", Code::BadTag),
        ("Red,Wren\nWhite,Owl", "", Code::BadTag),
        ("Owl v Magpie", "", Code::BadTag),
        ("", "4,Owl,111,17-14", Code::WrongSide),
        ("", "7,Owl,resigns", Code::Illegible),
    ] {
        assert_eq!(error(&format!("{title}\n{TABLE}{closing}\n")).0, code, "{title}{closing}");
    }
}

#[test]
fn an_unclear_result_is_quoted_and_not_guessed() {
    for title in ["Wren v Owl", "Wren - Owl", "Home,Wren\nAway,Owl", "White,Red\nWren,Owl"] {
        let canonical = record(&format!("{title}\n{TABLE}Result,1-0")).canonical().unwrap();
        assert!(!canonical.contains("[Result"), "{canonical}");
    }
    for closing in [
        "1-0",
        "Owl won the toss",
        "Wren resigned (last week)",
        "Result,2-1",
        "Wren forfeits his turn",
    ] {
        let record = record(&format!("{TABLE}{closing}\n"));
        assert!(!record.canonical().unwrap().contains("[Result"), "{closing}");
        assert!(record.check().diagnostics().iter().any(|said| said.message().contains(closing)));
    }
}

#[test]
fn a_draw_is_on_the_board_or_agreed_or_false() {
    let drawn = |seed: u8, length| {
        let game = run(&format!("generate --game anglicorum --seed {seed}"), "").out;
        let turns = game.lines().filter(|line| line.starts_with(char::is_numeric)).take(length);
        let rows: String = turns.map(|turn| turn.replace(": ", " | ") + "\n").collect();
        record(&format!("{rows}Partie nulle\n")).check()
    };
    let (whole, cut) = (drawn(1, usize::MAX), drawn(1, 20));
    assert_eq!((whole.outcome(), whole.count(Severity::Warning)), (Some(Outcome::Draw), 0));
    assert_eq!((cut.outcome(), cut.count(Severity::Warning)), (Some(Outcome::DrawByAgreement), 1));
    assert!(drawn(2, usize::MAX).has(Code::WrongResult));
}

#[test]
fn only_what_could_matter_is_a_warning() {
    let warnings = |text: &str| record(text).check().count(Severity::Warning);
    assert_eq!(warnings(&format!("Red,White,Date,Result\nOwl,Wren,14/06/2026,\n{TABLE}")), 0);
    assert_eq!(warnings(&TABLE.replace("24-17", "24-17 (24-23)")), 1);
}

#[test]
fn titles_above_our_own_turns_and_verbs_after_names_are_read() {
    for text in [
        "Winter Cup: Owl v Pie\n1. 665: 1/12 1/7\n2. 421: 24/17\n",
        "Red\tOwl\tWhite\tPie\nRed\t665\t1/12 1/7\nWhite\t421\t24/17\nDrawn\n",
        "Owl rolled 665 and played 1-12 1-7\nPie rolled 421 and played 24-17\n",
    ] {
        let canonical = record(text).canonical().unwrap();
        assert!(canonical.contains("[Red \"Owl\"]\n[White \"Pie\"]"), "{canonical}");
    }
}

#[test]
fn full_width_signs_are_read_and_underlined_where_they_stand() {
    let text = "Turn,Dice,Moves\n１,６６５,１－１２ １－７\n２,６６１,２４－１２＊ ２４－２２\n";
    let (code, _, underlined) = error(text);
    assert_eq!((code, underlined), (Code::WrongDistance, "２４－２２"));
}

#[test]
fn a_cell_may_hold_sic_and_quotes() {
    let misplayed = TABLE.replace("1-7", "1-8 (sic)");
    assert_eq!(record(&misplayed).check().verdict(), Verdict::Irregular);
    let text = "Dice,Moves,Notes\n665,1-18,\"a \"\"bold\"\" run\"\n";
    assert!(record(text).canonical().unwrap().contains("{a \"bold\" run}"));
}

#[test]
fn what_is_no_single_game_is_refused_with_the_cause() {
    for (text, cause) in [
        ("Turn,Dice,Moves\n1,665,1-18\n2,421,24-17\n1,111,1-4\n2,111,24-21\n", "another game"),
        ("Turn,Dice,Moves\n1,41,1-5 1-7-8\n2,52,24-18-16-11\n", "two dice"),
        ("Turn,Dice,Moves\n1,665,1-2 1-3\n2,665,24-23 24-22\n", "do not fit the dice"),
        ("[Event \"Club night\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 1-0\n", "chess"),
    ] {
        assert_eq!(record(text).check().verdict(), Verdict::Unreadable, "{text}");
        assert!(error(text).1.contains(cause), "{text}");
    }
}

#[test]
fn a_document_is_one_record_with_one_message() {
    let kinds: [(&[u8], _); 4] = [
        (b"PK\x03\x04", ".xlsx, .docx"),
        (b"\xd0\xcf\x11\xe0", ".xls, .doc"),
        (b"%PDF-", "PDF"),
        (b"{\\rtf1", ".rtf"),
    ];
    for (signature, kind) in kinds {
        let file = [signature, &b"\xff\0\n[Game \"solitaire\"]\ne1-c1\n".repeat(3)].concat();
        let report = run("check --json -", &file).json();
        assert_eq!(report["diagnostics"].as_array().map(Vec::len), Some(1));
        for command in ["check -", "fmt -", "show -", "repair -"] {
            let said = run(command, &file);
            assert!((said.out + &said.err).contains(kind), "{command}");
        }
    }
}
