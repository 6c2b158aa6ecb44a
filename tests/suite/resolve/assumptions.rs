//! Nothing is assumed, moved or passed over in silence, and messages say what is so.

use lympold::{Code, Reader, Record, Report, Verdict};

use crate::program::{run, run_in};

fn check(text: &str) -> Report {
    text.parse::<Record>().unwrap().check()
}

fn messages(text: &str) -> String {
    check(text).diagnostics().iter().map(|found| format!("{}\n", found.message())).collect()
}

#[test]
fn a_tag_under_a_game_s_turns_does_not_join_the_next_in_silence() {
    let game = "[Game \"solitaire\"]\n[Problem \"croix\"]\n\n1. d5-d7\n";
    for between in
        ["[Result \"unfinished\"]\n\n", "[Result \"unfinished\"]\n", "\n[Player \"X\"]\n\n"]
    {
        let file = format!("{game}{between}{game}");
        assert_eq!((run("check -", &file).status, run("check --strict -", &file).status), (0, 1));
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a.lym"), &file).unwrap();
        assert_eq!(run_in(folder.path(), "fmt --write a.lym", "").status, 1);
        assert_eq!(std::fs::read_to_string(folder.path().join("a.lym")).unwrap(), file);
    }
    let titled = format!("{game}\n[Title \"Second\"]\n{game}");
    assert!(
        Reader::new(titled.as_bytes()).all(|record| record
            .unwrap()
            .check()
            .diagnostics()
            .is_empty())
    );
}

#[test]
fn text_that_may_hold_a_move_is_never_a_title() {
    for lines in [
        "2. from (3,2) to (3,4),",
        "peg 4 jumps 9 into 16",
        "jump d2 down",
        "first 5 unten\nthen 12 links",
        "Red throws 665",
        "ex,lj,ck,mOG",
        "the peg e jumps into x",
    ] {
        let report = check(&format!("[Game \"solitaire\"]\n{lines}\n"));
        assert!(report.verdict() != Verdict::Legal || report.turns() > 0, "{lines}");
    }
    for title in ["A solution in 18 moves", "J. D. Beasley, 1962", "Partie du 12 mars 2024"] {
        assert_eq!(check(&format!("{title}\nd2-d4")).verdict(), Verdict::Legal, "{title}");
    }
}

#[test]
fn a_near_miss_of_a_mark_gets_a_warning() {
    let warns = |comment: &str| check(&format!("665: 1/18 {{{comment}}}")).has(Code::UnknownMark);
    for comment in [
        "position red 1(15); white 24(15)",
        "postion: x",
        "Positon = red 1(15); white 24(15)",
        "diagam",
        "daigram: Out",
        "diagram 2",
    ] {
        assert!(warns(comment), "{comment}");
    }
    for comment in
        ["position is all", "opposition: none", "diagram: Out", "diagrams lie", "a diagram"]
    {
        assert!(!warns(comment), "{comment}");
    }
}

#[test]
fn every_assumed_board_and_start_gets_its_note_and_is_not_written() {
    let stored = "[Game \"solitaire\"]\n[Start \"all but d4\"]\n\n1. d2-d4\n";
    assert!(messages(stored).starts_with("taken as [Board \"french\"]: both boards fit"));
    assert_eq!(stored.parse::<Record>().unwrap().canonical().unwrap(), stored);
    assert!(messages("[Game \"solitaire\"]").contains("[Start \"all but c1\"]"));
    assert_eq!(messages(&format!("{stored}2. b2-d2\n")), "");
}

#[test]
fn the_board_on_which_the_game_has_ended_is_taken_unless_a_start_is_stored() {
    let jumps = "d2-d4 d5-d3 d7-d5 f4-d4 c4-e4 a4-c4";
    assert!(
        messages(jumps).contains("[Board \"english\"]: both boards fit, and the game has ended")
    );
    assert!(messages(&format!("[Start \"all but d4\"]\n{jumps}")).contains("[Board \"french\"]"));
}

#[test]
fn a_comment_stays_with_its_turn_and_in_its_order() {
    let record: Record =
        "[Problem \"croix\"]\n1. d5-d7 2. {why} d3-d5 {a} (or b4-d4) {b} (or d3-d1) {c}"
            .parse()
            .unwrap();
    let canonical = record.canonical().unwrap();
    assert!(
        canonical.ends_with(
            "1. d5-d7\n2. d3-d5 {why} {a}\n   (or 2. b4-d4) {b}\n   (or 2. d3-d1) {c}\n"
        )
    );
    assert_eq!(Record::from_json(&record.to_json().unwrap()).unwrap().text(), canonical);
}

#[test]
fn messages_name_things_as_the_record_does() {
    for (text, said) in [
        ("[Points \"letters\"]\n[Start \"red a(13) g(2); white &(15)\"]", "pile on point g,"),
        ("[Points \"own\"]\n[Start \"red 24(15); white 24(13) 18(2)\"]", "pile on point 18,"),
        (
            "[Points \"own\"]\n[Start \"red 24(14) 5; white 24(14) 20\"]",
            "Red's point 5, which is White's 20",
        ),
        ("[Start \"d4 d5 h5\"]", "found `h5`"),
        ("[Holes \"row-column\"]\n04-24", "found `04`"),
        ("[Dice \"thr\u{200e}e\"]", "`thr<U+200E>e`"),
        ("[Start \"16 17 19\"]", "the names of the holes fit it best"),
        ("Some words alone", "`Some words alone` is not notation"),
    ] {
        assert!(messages(text).contains(said), "{}", messages(text));
    }
    let summary = run("check -", "[Board \"french\"]\n[Start \"c4 d4\"]\nc4-e4 e4-g4").out;
    assert!(summary.ends_with("illegal: 1 turn (1 jump, 1 move) replayed\n"), "{summary}");
}
