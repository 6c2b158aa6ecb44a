//! Pictures of the board.

use lympold::Language;

use super::{START, fault, jumps, position, record};
use crate::program::run;

const CROSS: &str = "  ...  / ..o.. /...o.../.ooooo./...o.../ ..o.. /  ...  ";

#[test]
fn a_picture_in_any_signs_is_a_position() {
    let drawn = |[peg, hole, outside]: [&str; 3], [open, comma, close]: [&str; 3]| {
        let cell = |sign| {
            if sign == 'o' {
                peg
            } else if sign == '.' {
                hole
            } else {
                outside
            }
        };
        let row = |row: &str| {
            format!("{row:13}").chars().step_by(2).map(cell).collect::<Vec<_>>().join(comma)
        };
        START.lines().map(|line| format!("{open}{}{close}", row(line))).collect::<String>()
    };
    let signs = [
        ["X", "O", " "],
        ["1", "0", "-1"],
        ["1", "2", "0"],
        ["*", "-", "#"],
        ["🔴", "⚪", "⬛"],
        ["True", "False", "None"],
        ["1", "0", "0"],
        ["#", ".", " "],
    ];
    let frames = [
        ["", " ", "\n"],
        ["[", ", ", "],\n"],
        ["| ", " | ", " |\n+---+\n"],
        ["> ", "\t", "\n"],
        ["[", ",", "],"],
        ["'", "' '", "'\n"],
        ["", " & ", " \\\\\n"],
    ];
    for (signs, frame) in signs.into_iter().flat_map(|signs| frames.map(|frame| (signs, frame))) {
        assert_eq!(position(&drawn(signs, frame)), position(START), "{}", drawn(signs, frame));
    }
    assert_eq!(position(&START.replace(' ', "")), position(START));
    assert_eq!(position(&START.replace('.', " ")), position(START));
    assert_eq!(fault(&START.replacen("o o o o o o o", "o o o o o o", 1)).0, "syntax");
}

#[test]
fn the_pictures_that_we_print_are_read_back() {
    let croix = run("example croix", "").out;
    for options in [
        "--at 0",
        "--at 3",
        "--at 3 --lang fr",
        "--at 5 --holes numbered",
        "--at 7 --holes letters",
    ] {
        let turns: usize = options.split(' ').nth(1).unwrap().parse().unwrap();
        let shown = run(&format!("show - {options}"), &croix).out;
        assert_eq!(
            position(&shown),
            record(&croix).replay().unwrap().frames()[turns].position().to_string()
        );
    }
    assert_eq!(jumps(&record(&run("show - --every", &croix).out)), jumps(&record(&croix)));

    let said = run("check -", "[Problem \"croix\"]\n1. d5-d7 2. d2-d4");
    let said = said.out + &said.err;
    let board: Vec<_> =
        said.lines().skip_while(|line| !line.contains("the board before")).take(9).collect();
    assert_eq!(position(&board.join("\n")), "d2 d3 b4 c4 d4 e4 f4 d7");
}

#[test]
fn a_start_and_a_goal_may_be_pictures() {
    let goal = CROSS.replace('o', ".").replace("/......./......./.", "/......./...o.../.");
    for jumps in [
        "d5-d7 d3-d5 f4-d4-d6 d7-d5 b4-d4 d5-d3 d2-d4",
        "26-36 12-26 21-19-32 36-26 17-19 26-12 6-19",
        "43>63 23>43 35>33>53 63>43 31>33 43>23 13>33",
    ] {
        let record = record(&format!("[Start \"{CROSS}\"]\n[Goal \"{goal}\"]\n{jumps}"));
        assert_eq!(
            record.check().outcome(),
            Some(lympold::Outcome::Solved),
            "{:?}",
            record.check().first_error()
        );
        assert!(!record.canonical().unwrap().contains('/'));
    }
    let report =
        run(&format!("check --json - --tag Start={}", CROSS.replace(' ', "")), "d5-d7").json();
    assert_eq!(report["position"], "d2 d3 b4 c4 d4 e4 f4 d7");
    assert_eq!(fault("[Start \"ooo/ooo/ooo.ooo\"]\n[Game \"solitaire\"]").0, "bad-tag");
}

#[test]
fn a_picture_checks_the_jumps_above_it() {
    let text = std::fs::read_to_string("tests/cases/brought/a-board-after-each-jump.lym").unwrap();
    let (code, underlined) = fault(&text.replacen("X X X X _ _ X", "X X X X _ X X", 1));
    assert_eq!((code, underlined.lines().count()), ("wrong-position", 7));
    // This jump is legal too, but it is not the one that the picture shows.
    assert_eq!(fault(&text.replacen("f3 -> d3", "b3 -> d3", 1)).0, "wrong-position");
}

#[test]
fn only_its_labels_can_put_row_one_of_a_picture_at_the_bottom() {
    let rows = [
        "o o o",
        "o o o o o",
        "o o o o o o o",
        "o o o o o o o",
        "o o o o o o o",
        "o o o o o",
        ". o o",
    ];
    let text = |labels: &str| {
        let picture: String =
            labels.chars().zip(rows).map(|(label, row)| format!("{label} {row:^13}\n")).collect();
        picture + "\ne1 -> c1\nd3 -> d1\nb3 -> d3\n"
    };
    let faults = ["7654321", "1234567", "       "].map(|labels| fault(&text(labels)).0);
    assert_eq!(faults, ["", "hole-occupied", "ambiguous-notation"]);
    let in_notation = text("       ").replace(" -> ", "-") + "b2-d2\nc5-c3\nd3-b3\nd1-d3\na3-c3\n";
    assert_eq!(fault(&format!("[Holes \"chess\"]\n{in_notation}")).0, "");
}

#[test]
fn a_wrong_picture_is_blamed_where_it_stands() {
    let replay = record("d2-d4 f3-d3 e1-e3 e4-e2 e6-e4").replay().unwrap();
    let board = |turns: usize| {
        let pegs: lympold::solitaire::Position =
            replay.frames()[turns].position().to_string().parse().unwrap();
        let sign = |column, row| match lympold::solitaire::Hole::new(column, row) {
            Some(hole) if pegs.has_peg(hole) => " X",
            _ if (2..5).contains(&column) || (2..5).contains(&row) => " _",
            _ => "  ",
        };
        (0..7)
            .map(|row| (0..7).map(|column| sign(column, row)).collect::<String>() + "\n")
            .collect::<String>()
    };
    let moves = ["d2 > d4\n", "f3 > d3\n", "e1 > e3\n", "e4 > e2\n", "e6 > e4\n"];
    let blamed = |text: String| {
        let report = record(&text).check();
        report
            .first_error()
            .map(|error| (error.code().name(), text[..error.span().start].matches('>').count()))
    };
    let each = |shown: [usize; 5]| {
        moves
            .iter()
            .zip(shown)
            .map(|(jump, turns)| format!("{jump}{}\n", board(turns)))
            .collect::<String>()
    };
    assert_eq!(blamed(each([1, 2, 3, 4, 5])), None);
    assert_eq!(blamed(each([1, 2, 3, 4, 4])), Some(("wrong-position", 5)));
    assert_eq!(blamed(each([1, 2, 2, 4, 5])), Some(("wrong-position", 3)));
    let mirrored: String =
        board(5).lines().map(|row| row.chars().rev().collect::<String>() + "\n").collect();
    assert_eq!(blamed(moves.concat() + &board(5)), None);
    assert_eq!(blamed(moves.concat() + &mirrored), Some(("wrong-position", 5)));
}

#[test]
fn a_last_peg_is_not_taken_for_the_first_hole() {
    let last = START.replace('o', "_").replace('.', "X").replace('_', ".");
    let text = format!("d2 > d4\nf3 > d3\ne1 > e3\ne4 > e2\n\nFinal position:\n{last}");
    assert_eq!(fault(&text).0, "wrong-position");
}

#[test]
fn a_framed_picture_may_stand_above_our_own_jumps_but_not_be_cut_short() {
    let matrix: String = START
        .lines()
        .map(|row| {
            let cell = |sign| {
                if sign == 'o' {
                    "1"
                } else if sign == '.' {
                    "0"
                } else {
                    "-1"
                }
            };
            format!(
                "[{}]\n",
                format!("{row:13}").chars().step_by(2).map(cell).collect::<Vec<_>>().join(", ")
            )
        })
        .collect();
    assert_eq!(fault(&format!("{matrix}\n1. d2 -> d4\n2. f3 -> d3\n3. e1 -> e3\n")).0, "");
    let played = "(1, 3) > (3, 3)\n(2, 5) > (2, 3)\n(0, 4) > (2, 4)\n";
    let end =
        "    o o .\n    o . .\no o o o o . o\no o o o o o o\no o o o o o o\n    o o o\n    o o o\n";
    assert_eq!(position(&format!("{played}\n{end}")), position(end));
    let digits = START.replace('o', "1").replace('.', "0");
    assert_eq!(fault(&format!("{digits}\nd2 > d4\nf3 > d3\n\n    1 1 1\n    1 0 1\n")).0, "syntax");
}

#[test]
fn a_list_of_moves_that_cannot_be_read_is_no_caption() {
    let list = "peg 71 goes to 93\npeg 85 goes to 99\npeg 78 goes to 80\n";
    assert_eq!(fault(&format!("{START}{list}")).0, "syntax");
    assert_eq!(fault(&format!("Move 1: 20 -> 8\n{START}")).0, "syntax");
    assert_eq!(position(&format!("Problem 7, as solved in 1912\n{START}")), position(START));
}

#[test]
fn a_damaged_first_move_is_no_caption_of_the_start() {
    let croix = record("d2-d4 f3-d3 e1-e3 e4-e2").replay().unwrap();
    let board =
        |frame: &lympold::Frame| lympold::diagram::ascii_board(&frame.state(), Language::English);
    let moves =
        (1..).zip(&croix.frames()[1..]).map(|(at, it)| format!("Move {at}: ? hops\n{}", board(it)));
    assert_eq!(fault(&moves.collect::<String>()), ("syntax", "Move 1: ? hops".into()));
}

#[test]
fn a_picture_that_has_lost_a_row_or_gained_one_is_a_fault() {
    let rows = ["    X X X", "  X X X X X", "X X X X X X X", "X X X . X X X"];
    let rows: Vec<_> = [0, 1, 2, 3, 2, 1, 0].map(|row| rows[row]).into();
    let text = |rows: &[&str]| format!("{}\n\nd2 > d4\nf3 > d3\ne1 > e3\n", rows.join("\n"));
    assert_eq!(fault(&text(&rows)).0, "");
    for row in 0..7 {
        for damaged in [[&rows[..row], &rows[row + 1..]], [&rows[..=row], &rows[row..]]] {
            assert_eq!(fault(&text(&damaged.concat())).0, "syntax", "{}", text(&damaged.concat()));
        }
    }
}
