//! Holds the fast way to the general one, and makes sure that it is taken.

use fastrand::Rng;

use super::*;
use crate::Reader;
use crate::replay::CheckBuffers;
use crate::rules::solitaire::Board;

const FILES: [&str; 3] = [
    include_str!("../../../tests/cases/random-anglicorum.lym"),
    include_str!("../../../tests/cases/random-readings.lym"),
    include_str!("../../../tests/cases/random-solitaire.lym"),
];

const SLIPS: [&str; 14] =
    ["", "1", "2", "5", "c", "e", "*", "\n", " ", "!", ", ", " \n", "\n{a}\n", " ; well done\n"];

fn canonical_records(file: &str) -> impl Iterator<Item = String> {
    Reader::new(file.as_bytes()).take(60).filter_map(|record| record.unwrap().canonical().ok())
}

fn with_and_without_tags(record: String) -> [String; 2] {
    let turns = record.split_once("\n\n").map_or(&*record, |(_, turns)| turns).to_owned();
    [record, turns]
}

/// Whether `fast` takes `text`. If it does, its report must be that of the general way.
fn takes(fast: &mut FastChecker, text: &str, lent: &DefaultTags) -> bool {
    let (source, mut report) = (Source::new(text), Report::blank());
    let is_taken =
        fast.check(&source, lent, &mut Syntax::default(), &mut report, &mut ()).is_some();
    if is_taken {
        assert_eq!(report, CheckBuffers::default().open(&source, lent).0, "{text}");
    }
    is_taken
}

#[test]
fn the_fast_way_is_taken_and_gives_the_same_reports() {
    let mut rng = Rng::with_seed(1330);
    for file in FILES {
        let (mut fast, mut accepted, mut from_known_heads) = (FastChecker::default(), 0, 0);
        for record in canonical_records(file).flat_map(with_and_without_tags) {
            // The second time, its head is known.
            for slips in [0, 0, 1, 1, 1, 2] {
                let mut text = record.clone();
                for _ in 0..slips {
                    let at = text.floor_char_boundary(rng.usize(..text.len()));
                    let slip = SLIPS[rng.usize(..SLIPS.len())];
                    text.replace_range(at..text.ceil_char_boundary(at + 1), slip);
                }
                let heads = fast.heads.len();
                if takes(&mut fast, &text, DefaultTags::NONE) {
                    accepted += 1;
                    from_known_heads += usize::from(fast.heads.len() == heads);
                }
            }
        }
        assert!(accepted >= 10 && from_known_heads > 0, "{accepted}, {from_known_heads}");
    }
}

#[test]
fn free_text_and_an_assumed_board_do_not_leave_the_fast_way() {
    let mut fast = FastChecker::default();
    for (tags, turns, is_fast) in [
        ("[Title \"One\"]\n", "1. d2-d4\n", true),
        ("[Player \"Two\"]\n[Title \"Two\"]\n", "1. d2-d4\n2. b2-d2\n", true),
        ("", "1. d2-d4\n2. b2-d2\n3. b4-b2\n", true),
        ("[Title \"One\"]\n[title \"Two\"]\n", "1. d2-d4\n", false),
        ("", "", false),
    ] {
        let text = format!("[Game \"solitaire\"]\n{tags}[Start \"all but d4\"]\n\n{turns}");
        assert_eq!(takes(&mut fast, &text, DefaultTags::NONE), is_fast, "{text}");
    }
    assert_eq!(fast.heads.len(), 1);
}

#[test]
fn typed_turns_and_silent_comments_do_not_leave_the_fast_way() {
    const TABLES: &str = "[Game \"anglicorum\"]\n";
    const SQUARES: &str = "[Game \"solitaire\"]\n[Start \"all but d4\"]\n";
    const FRENCH: &str = "[Jeu \"solitaire\"] \n[Départ \"tout sauf d4\"] \n \n";
    const LETTERS: &str = "[Game \"solitaire\"]\n[Start \"all but x\"]\n[Holes \"letters\"]\n";
    const NUMBERS: &str = "[Game \"solitaire\"]\n[Start \"all but 19\"]\n[Holes \"numbered\"]\n";
    for (head, turns, is_fast) in [
        (SQUARES, "1) d2 → d4 \n2) b2 → d2", true),
        (SQUARES, "  d2->d4, b2->d2\n\n  d1->d3\n", true),
        (SQUARES, "1. d2-d4!? ; a bold stroke\n2. b2-d2 {good} # or not\n", true),
        (SQUARES, "1. d2-d4 {only then is the board known}\n2. b2-d2\n3. b4-b2\n", true),
        (FRENCH, "1. de d2 à d4\n2. de b2 à d2\n", true),
        (LETTERS, "e-x y-e\n", true),
        (NUMBERS, "6-19\n4-6\n", true),
        ("", "1. d2-d4\n2. b2-d2\n", true),
        ("", "e → x\ny → e\n", true),
        ("", "1. Red   665: 1/7/12 1/7\n", true),
        (TABLES, "1. Red   665: 1/7/12 1/7 \n2. White 221: 24/22/20/19!? ; a bold stroke\n", true),
        (LETTERS, "e-x\n", true),
        (SQUARES, "1. d2-d4 {diagam: one}\n2. b2-d2\n", false),
        (SQUARES, "1. d2-d4 {position: d4}\n2. b2-d2\n", false),
        (SQUARES, "1. d2-d4 ; then f3 takes to d3\n2. b2-d2\n", false),
        (SQUARES, "1. d2-d4 2) b2-d2\n", false),
    ] {
        let text = format!("{head}{turns}");
        let is_taken = takes(&mut FastChecker::default(), &text, DefaultTags::NONE);
        assert_eq!(is_taken, is_fast, "{text}");
    }
}

/// The turns of a record, with no tags and no comments.
fn bare_turns(record: &str) -> String {
    let turns =
        record.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_digit()));
    turns.flat_map(|line| [line.split(" {").next().unwrap(), "\n"]).collect()
}

fn lending(name: &str, value: &str) -> DefaultTags {
    let mut lent = DefaultTags::default();
    lent.add(name, value).unwrap();
    lent
}

#[test]
fn a_game_that_fits_both_boards_does_not_leave_the_fast_way() {
    const START: &str = "[Game \"solitaire\"]\n[Start \"all but d4\"]\n";
    const ENGLISH_END: &str = "d6-d4\nd3-d5, d1-d3, b4-d4, e4-c4, g4-e4\n";
    const UNFINISHED: &str = "d2-d4\nd5-d3\n";
    const CORNER_AND_BACK: &str = "d2-d4\nb2-d2\nb4-b2\n";
    let solution = bare_turns(include_str!("../../../corpus/solitaire/bergholt.lym"));
    let mut fast = FastChecker::default();
    for (head, turns, board) in [
        ("", &*solution, Board::English),
        (START, &solution, Board::English),
        ("", ENGLISH_END, Board::English),
        (START, ENGLISH_END, Board::French),
        ("", UNFINISHED, Board::French),
        ("", CORNER_AND_BACK, Board::French),
        ("", "e-x\n", Board::French),
    ] {
        let text = format!("{head}{turns}");
        assert!(takes(&mut fast, &text, DefaultTags::NONE), "{text}");
        let report = CheckBuffers::default().check(&Source::new(&text), DefaultTags::NONE).clone();
        assert!(matches!(report.setup, Some(Setup::Solitaire(it)) if it.board == board), "{text}");
    }
    assert!(takes(&mut fast, &solution, &lending("Board", "english")));
    assert!(!takes(&mut fast, ENGLISH_END, &lending("Goal", "one")));
    // The English board has no such hole.
    assert!(!takes(&mut fast, &format!("{solution}{{highlight: b2}}\n"), DefaultTags::NONE));
}

#[test]
fn an_untagged_solution_of_a_problem_is_left_to_the_general_way() {
    let turns = bare_turns(include_str!("../../../corpus/solitaire/triolet.lym"));
    let source = Source::new(&turns);
    let general = CheckBuffers::default().open(&source, DefaultTags::NONE).0;
    assert!(general.diagnostics().iter().any(|note| note.message().contains("triolet")));
    assert_eq!(CheckBuffers::default().check(&source, DefaultTags::NONE), &general);
}
