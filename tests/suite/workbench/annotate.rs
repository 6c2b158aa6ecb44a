//! Comments, marks, tags and sketches, with no knowledge of the notation.

use lympold::anglicorum::Side;
use lympold::workbench::{Format, Scope};
use lympold::{Code, Command, Piece, Verdict};

use super::{Desk, play, roll, site, tag, way};

fn arrow(from: &str, to: &str) -> Command {
    Command::Arrow(site(from), site(to))
}

fn put(place: &str, piece: Piece) -> Command {
    Command::Put(site(place), Some(piece))
}

#[test]
fn a_comment_takes_the_place_of_the_plain_ones_only() {
    let mut desk = Desk::new("665: 1/18 {One.} {diagram: Far} # Two.\n661: 24/11").at("turn-1");
    assert_eq!((desk.step().comment(), desk.step().caption()), ("One.\nTwo.", Some("Far")));
    desk.run(Command::Comment("Three.".into()));
    assert_eq!(desk.turns(), "665: 1/18 {Three.} {diagram: Far} 661: 24/11");
    desk.run(Command::Comment(String::new())).run(Command::Caption(Some(String::new())));
    assert_eq!(desk.turns(), "665: 1/18 {diagram} 661: 24/11");
    assert_eq!(desk.run(Command::Caption(None)).turns(), "665: 1/18 661: 24/11");
}

/// A page writes the comment at each key, so every beginning of it must stand.
#[test]
fn a_comment_that_looks_like_a_mark_stays_a_comment() {
    for comment in [
        "Diagram: see {the} book\nand the next",
        "Diagramme : voir le livre",
        "Position: strong\n[Game \"solitaire\"]",
        "arrow: 1/18\nis best",
        "Flèche : 1/18",
        "highlight: 13-17",
    ] {
        for address in ["turn-0", "turn-1", "variation-1a-turn-1"] {
            let mut desk = Desk::new("665: 1/18 (or 665: 1/13 1/6) 661: 24/11").at(address);
            let board = desk.board().svg;
            for (at, key) in comment.char_indices() {
                let typed = &comment[..at + key.len_utf8()];
                desk.run(Command::Comment(typed.into()));
                let step = desk.step();
                let kept = step.comment();
                assert!([typed.trim(), &format!("\"{}\"", typed.trim())].contains(&kept), "{kept}");
                assert_eq!(desk.step().caption(), None);
                assert_eq!(desk.board().svg, board);
                assert!(desk.report().is_legal(), "{}", desk.text());
            }
        }
    }
}

#[test]
fn text_reaches_no_picture_or_page_as_markup() {
    let text = "<script>alert(1)</script>";
    let mut desk = Desk::new("665: 1/18");
    desk.run(tag("Title", text)).run(tag("Red", text)).run(Command::Comment(text.into()));
    let view = desk.run(Command::Caption(Some(text.into()))).view();
    assert_eq!((&view.title[..], desk.step().caption()), (text, Some(text)));
    for format in [Format::Svg, Format::Html] {
        let markup = desk.text.export(&desk.focus, format, Scope::Position).unwrap();
        assert!(markup.contains("&lt;script&gt;alert") && !markup.contains("<script>alert"));
    }
}

#[test]
fn a_mark_comes_and_goes_with_each_click() {
    let mut desk = Desk::new("665: 1/18 {Far.} {highlight: 13-15}");
    desk.run(arrow("1", "7")).run(arrow("18", "red-bar")).run(Command::Highlight(site("14")));
    assert_eq!(
        desk.turns(),
        "665: 1/18 {Far.} {highlight: 13 15} {arrow: 1/7} {arrow: red 18/bar}"
    );
    assert!(!desk.run(arrow("1", "7")).turns().contains("1/7"));
    desk.refusal(arrow("red-bar", "white-off"));
    desk.refusal(arrow("d2", "d4"));
    desk.run(Command::ClearMarks);
    assert_eq!(desk.text(), "665: 1/18 {Far.}");
}

#[test]
fn a_turn_in_hand_outlasts_a_comment() {
    let mut desk = Desk::new("665: 1/18");
    desk.run(roll("661")).run(way("24", "12")).run(Command::Comment("Far.".into()));
    assert!(desk.run(way("12", "11")).turns().ends_with("{Far.} 661: 24/18*/12/11"));
}

#[test]
fn every_choice_of_the_form_can_be_made() {
    for text in ["665: 1/18 {arrow: 1/7}", "[Problem \"croix\"]\nd5-d7", "[Sketch \"red 1-3\"]"] {
        let fields = Desk::new(text).view().tags;
        for (index, field) in fields.iter().enumerate() {
            let free = field.choices.is_empty().then_some("Zoé \"Z\" \\");
            for value in field.choices.iter().map(|choice| choice.value).chain(free) {
                let mut desk = Desk::new(text);
                let view = desk.run(tag(field.name, value)).view();
                assert_eq!((&view.tags[index].value[..], view.verdict), (value, Verdict::Legal));
            }
        }
    }
}

#[test]
fn a_tag_in_french_is_shown_and_changed_where_it_stands() {
    let mut desk = Desk::new("[Titre \"Une\"]\n[Sortie \"libre\"]\n665: 1/18");
    let value = |desk: &Desk, name| {
        let fields = desk.view().tags;
        fields.iter().find(|field| field.name == name).unwrap().value.clone()
    };
    assert_eq!([value(&desk, "Title"), value(&desk, "BearOff")], ["Une", "free"]);
    desk.run(tag("Title", "Deux")).run(tag("BearOff", "farthest"));
    assert_eq!([value(&desk, "Title"), value(&desk, "BearOff")], ["Deux", "farthest"]);
    assert!(desk.text().starts_with("[Titre \"Deux\"]\n[Sortie \"plus éloigné\"]\n"));
}

#[test]
fn another_reading_may_stop_the_game_before_the_step_on_show() {
    let mut desk = Desk::new("665: 1/18 421: 24/17 665: 1/18");
    assert_eq!(desk.run(tag("Dice", "two-and-six")).address(), "turn-2");
    assert!(desk.step().is_fault() && desk.turns().ends_with("24/17 665: 1/18"));
    desk.refusal(tag("Dice", "four"));
    desk.refusal(tag("Game", "solitaire"));
    desk.refusal(tag("Title", "two\nlines"));
}

#[test]
fn men_are_set_up_on_a_sketch_and_a_game_begins_there() {
    let mut desk = Desk::new(&Desk::new("[Entry \"own\"]\n665: 1/18").sketch());
    assert!(desk.text().contains("[Entry \"own\"]\n[Sketch \"red 1(14) 18; white 24(15)\"]"));
    let (red, white) = (Piece::Man(Side::Red), Piece::Man(Side::White));
    desk.run(Command::Clear).run(put("7", red)).run(put("7", red)).run(put("20", red));
    desk.run(put("20", white)).run(put("white-bar", white));
    desk.refusal(put("white-bar", red));
    desk.refusal(put("7", Piece::Peg));
    assert!(desk.refusal(Command::Begin(Side::White)).to_string().contains('7'));

    desk.run(Command::Put(site("7"), None)).run(Command::Begin(Side::White));
    assert!(desk.text().contains("[Start \"red 7 off(14); white bar 20 off(13)\"]"));
    assert_eq!(desk.run(play("111: bar/22")).turns(), "1. White 111: bar/22");
    desk.refusal(put("7", red));
}

#[test]
fn pegs_are_set_up_on_a_sketch_and_a_game_begins_there() {
    let mut desk = Desk::new(&Desk::new("[Problem \"croix\"]").sketch());
    assert_eq!(desk.run(Command::Clear).report().verdict(), Verdict::Legal);
    desk.refusal(Command::Begin(Side::Red));
    desk.run(Command::Fill).run(put("c1", Piece::Peg)).run(Command::Begin(Side::Red));
    assert!(desk.text().contains("[Start \"all but c1\"]"));
    assert_eq!(desk.board().landings, [["e1", "c1"].map(site), ["c3", "c1"].map(site)]);
}

#[test]
fn a_warning_outlasts_all_but_tidying() {
    let mut desk = Desk::new("1. 665: 1/18\n5. 661: 24/11");
    assert!(desk.run(Command::Comment("Far.".into())).report().has(Code::TurnNumber));
    assert!(desk.run(Command::Tidy).turns().ends_with("2. White 661: 24/11 {Far.}"));
}

#[test]
fn the_fix_of_an_unmarked_hit_marks_it() {
    for (written, marked) in [
        ("621: 1 to 7 {late} 1-4", "621: 1 to 7* {late} 1-4"),
        ("661: 1/7* 1/2 7/13", "661: 1/7* 1/2 7/13*"),
        ("661: 1/7 7/13 1/2", "661: 1/7* 7/13* 1/2"),
        ("661: 1/7* 7/13 1/2", "661: 1/7* 7/13* 1/2"),
        ("666: 1/19", "666: 1/7*/13*/19"),
    ] {
        let start = "[Start \"red 1(15); white 7 13 24(13)\"]\n";
        let mut desk = Desk::new(&format!("{start}{written}"));
        let fix = desk.view().faults.into_iter().find_map(|fault| fault.fix).expect(written);
        desk.run(Command::Fix(fix));
        assert_eq!(desk.text().strip_prefix(start), Some(marked));
        assert!(!desk.report().has(Code::UnmarkedHit), "{written}");
    }
}
