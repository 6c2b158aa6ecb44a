//! Playing on the board, and the lines of play that come of it.

use std::collections::BTreeSet;

use lympold::{Code, Command, Hand, Language, Verdict};

use super::{Desk, play, roll, site, tag, way};

const TWO_TURNS: &str = "665: 1/18 {Far.} 661: 24/11 {Farther.}";

#[test]
fn a_turn_is_written_once_it_is_whole() {
    let mut desk = Desk::new("[Game \"anglicorum\"]\n");
    desk.run(roll("6 6 5")).run(way("1", "7"));
    assert_eq!(desk.turns(), "");
    assert_eq!(desk.board().heading, "1. Red 665: 1/7");
    desk.run(way("7", "12")).run(way("1", "7"));
    assert_eq!((desk.turns(), desk.address()), ("1. Red 665: 1/7/12 1/7".into(), "turn-1".into()));
    assert_eq!(desk.focus.hand, None);
    desk.run(roll("661")).run(way("24", "12")).run(way("24", "23"));
    assert!(desk.turns().ends_with("2. White 661: 24/18/12* 24/23"));
}

#[test]
fn the_turn_is_written_in_the_records_own_names() {
    for (points, written) in [("letters", "661: &/s/m/l"), ("own", "661: 24/18/12/11")] {
        let mut desk = Desk::new(&format!("[Points \"{points}\"]\n[First \"white\"]\n"));
        desk.run(roll("661")).run(way("24", "11"));
        assert_eq!(desk.turns(), format!("1. White {written}"));
    }
    let mut desk = Desk::new("[Holes \"numbered\"]\n[Start \"all but 19\"]\n");
    assert_eq!(desk.run(way("d2", "d4")).turns(), "1. 6-19");
}

#[test]
fn dice_that_cannot_be_played_are_a_pass() {
    let mut desk = Desk::new("[Start \"red bar 1(14); white 24(15)\"]");
    assert_eq!(desk.run(roll("111")).turns(), "1. Red 111: pass");
}

#[test]
fn thrown_dice_follow_their_seed_and_the_reading() {
    let thrown = |tags: &str, seed| {
        let mut desk = Desk::new(&format!("[Game \"anglicorum\"]\n{tags}"));
        desk.run(Command::Throw(seed)).focus.hand.as_ref().unwrap().roll.to_string()
    };
    assert_eq!(thrown("", 7), thrown("", 7));
    let faces: BTreeSet<_> = (0..40).flat_map(|seed| thrown("", seed).into_bytes()).collect();
    assert_eq!(Vec::from_iter(faces), b"123456");
    assert!((0..20).all(|seed| thrown("[Dice \"two-and-six\"]", seed).contains('6')));
}

#[test]
fn a_refused_move_names_its_rule() {
    let opening = "red 1(15); white 24(15)";
    for (start, dice, [from, to], code) in [
        (opening, "665", ["2", "8"], Code::NoMan),
        (opening, "665", ["24", "18"], Code::NoMan),
        (opening, "665", ["1", "4"], Code::WrongDistance),
        (opening, "665", ["1", "1"], Code::WrongDirection),
        ("red 1(14) 9; white 24(15)", "665", ["9", "3"], Code::WrongDirection),
        ("red 1(14) 7; white 24(15)", "665", ["1", "7"], Code::OwnHalfStack),
        ("red 1(15); white 24(13) 7(2)", "654", ["1", "7"], Code::Blocked),
        ("red bar 1(14); white 24(15)", "654", ["1", "7"], Code::MustEnter),
        ("red bar 1(14); white 24(15)", "651", ["red-bar", "1"], Code::OwnEntry),
        ("red 1(14) 22; white 24(15)", "653", ["22", "red-off"], Code::NotHome),
        ("red 19 22 off(13); white 2(15)", "521", ["22", "red-off"], Code::FarthestFirst),
    ] {
        let mut desk = Desk::new(&format!("[Start \"{start}\"]"));
        let refusal = desk.run(roll(dice)).refusal(way(from, to));
        assert_eq!(refusal.diagnostic().map(|it| it.code()), Some(code), "{from}/{to}: {refusal}");
    }
    let desk = Desk::new("[Board \"french\"]\n[Start \"c4 d4 e4 d1\"]");
    for ([from, to], code) in [
        (["b4", "d4"], Code::NoPeg),
        (["c4", "e4"], Code::HoleOccupied),
        (["d1", "d3"], Code::NothingToJump),
        (["c4", "e6"], Code::NotAJump),
    ] {
        let refusal = desk.refusal(way(from, to));
        assert_eq!(refusal.diagnostic().map(|it| it.code()), Some(code), "{from}-{to}: {refusal}");
    }
}

#[test]
fn what_cannot_be_played_at_all_says_why() {
    for (text, command, reason) in [
        ("665: 1/18", way("24", "18"), "Throw the dice"),
        ("665: 1/18", roll("77"), "77"),
        ("665: 1/18", play(" "), "turn"),
        ("665: 1/18", Command::Promote, "main line already"),
        ("[Game \"anglicorum\"]", Command::Cut, "no turn"),
        ("[Result \"red by resignation\"]\n665: 1/18", roll("661"), "resign"),
        ("[Sketch \"red 13\"]", roll("661"), "sketch"),
        ("[Start \"c4 d4\"]", way("1", "7"), "no place of this board"),
        ("[Start \"c4 d4\"]", roll("665"), "olitaire"),
        ("[Start \"c4 d4\"]", Command::Throw(1), "olitaire"),
        ("[Start \"c4 d4\"]", Command::Resign(None), "nobody to resign to"),
        ("[Start \"c4 d4\"]\nc4-e4", way("e4", "c4"), "over"),
    ] {
        let said = Desk::new(text).refusal(command).explain(Language::English);
        assert!(said.contains(reason), "{text}: {said}");
    }
}

#[test]
fn a_hand_that_cannot_be_played_is_dropped() {
    let mut desk = Desk::new("665: 1/18");
    let mut hand = Hand::new("661".parse().unwrap());
    hand.moves.push([site("1"), site("7")]);
    desk.focus.hand = Some(hand);
    assert!(desk.board().dice_left.is_empty() && desk.board().landings.is_empty());
}

#[test]
fn playing_from_an_earlier_turn_makes_a_variation() {
    let mut desk = Desk::new(TWO_TURNS).at("turn-0");
    desk.run(roll("665")).run(way("1", "13")).run(way("1", "6")).run(play("421: 24/17"));
    assert_eq!(desk.address(), "variation-1a-turn-2");
    assert_eq!(
        desk.turns(),
        "665: 1/18 {Far.} (or 1. Red 665: 1/7/13 1/6 421: 24/17) 661: 24/11 {Farther.}"
    );
    let mut desk = desk.at("variation-1a-turn-1");
    assert_eq!(desk.run(play("111: 24/21")).address(), "variation-1a-2a-turn-2");
    assert_eq!(desk.at("turn-0").run(play("111: 1/4")).address(), "variation-1b-turn-1");
}

#[test]
fn a_turn_that_is_there_already_is_followed() {
    let text = "665: 1/18 (or 665: 1/13 1/6) 661: 24/11";
    let mut desk = Desk::new(text).at("turn-0");
    assert_eq!(desk.clone().run(play("566: 1/6 1/7/13")).address(), "variation-1a-turn-1");
    desk.run(roll("656")).run(way("1", "6")).run(way("6", "18"));
    assert_eq!((desk.text(), desk.address()), (text, "turn-1".into()));
}

#[test]
fn a_turn_played_at_a_fault_takes_its_place() {
    let mut desk = Desk::new("665: 1/19 {A slip.} 661: 24/11").at("turn-1");
    assert!(desk.step().is_fault());
    desk.run(roll("665")).run(way("1", "18"));
    assert_eq!(desk.turns(), "665: 1/7/13/18 {A slip.} 661: 24/11");
    assert_eq!(desk.report().verdict(), Verdict::Legal);
}

#[test]
fn the_jumps_of_one_peg_make_one_turn() {
    let mut desk = Desk::new("[Problem \"croix\"]\nd5-d7 d3-d5");
    desk.run(way("f4", "d4")).run(way("d4", "d6"));
    assert_eq!(desk.turns(), "d5-d7 d3-d5 f4-d4-d6");

    // The same again from the turn before leaves no variation behind.
    let (text, mut desk) = (desk.text().to_owned(), desk.at("turn-2"));
    desk.run(way("f4", "d4")).run(way("d4", "d6"));
    assert_eq!((desk.text(), desk.address()), (&text[..], "turn-3".into()));
}

#[test]
fn a_variation_is_promoted_with_all_that_is_said_of_it() {
    let text = "[Result \"red by resignation\"]\n665: 1/18 {Far.} (or {Or:} 665: 1/13 1/6 {Near.})";
    let mut desk = Desk::new(text).at("variation-1a-turn-1");
    assert_eq!(desk.run(Command::Promote).address(), "turn-1");
    assert_eq!(
        desk.turns(),
        "{Or:} 665: 1/13 1/6 {Near.} \
         (or 1. Red 665: 1/18 {Far.} {Result: red by resignation})"
    );
    assert_eq!(desk.record().tag("Result"), None);
}

#[test]
fn a_cut_takes_the_rest_of_its_line_and_no_other() {
    let text = "665: 1/18 (or 665: 1/13 1/6 421: 24/17) (or 111: 1/4) 661: 24/11";
    for (at, left, address) in [
        ("turn-2", "1/18 (or 665: 1/13 1/6 421: 24/17) (or 111: 1/4)", 1),
        ("turn-1", "1/13 1/6 (or 1. Red 111: 1/4) 421: 24/17", 0),
        ("variation-1a-turn-1", "1/18 (or 111: 1/4) 661: 24/11", 0),
    ] {
        let mut desk = Desk::new(text).at(at);
        assert_eq!(desk.run(Command::Cut).turns(), format!("665: {left}"));
        assert_eq!(desk.address(), format!("turn-{address}"));
    }
}

#[test]
fn the_result_follows_the_main_line() {
    let result = |desk: &Desk| desk.record().tag("Result");
    let mut desk = Desk::new("[Start \"red 24 off(14); white 1(15)\"]");
    desk.run(roll("321"));
    assert_eq!(result(&desk).as_deref(), Some("red by bear-off"));
    assert_eq!(result(desk.run(Command::Cut)), None);

    let mut desk = Desk::new(TWO_TURNS).at("turn-0");
    assert_eq!(result(desk.clone().run(Command::Draw)).as_deref(), Some("draw by agreement"));
    assert_eq!(result(desk.run(Command::Resign(None))).as_deref(), Some("white by resignation"));
    assert_eq!(desk.address(), "turn-2");
    desk.run(tag("Result", "")).run(play("111: 1/4"));
}

#[test]
fn the_engine_signs_for_a_reply_in_the_main_line_but_not_in_a_variation() {
    for (later, is_signed) in [("", true), ("661: 24/11", false)] {
        let mut desk = Desk::new(&format!("665: 1/18 {later}")).at("turn-1");
        desk.run(Command::Reply("111: 24/21".into()));
        assert_eq!(desk.text().contains("[White \"lympold engine\"]"), is_signed);
    }
}
