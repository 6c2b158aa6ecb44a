//! The step that a cursor picks, and its board.

use lympold::workbench::{Focus, Text};
use lympold::{Address, Example, Language, Severity, SpanKind, Verdict};

use super::{Desk, between, site, units};

#[test]
fn the_board_follows_the_cursor() {
    // Each `^` is a cursor.
    let marked = "\u{feff}[Title \"É^té 😀\"]\n{Dé^but}\n^1. 66^5: 1/18 {→^}\n\
                  (or 665: 1/^13 1/6 (or 111: 1/4^) 421: 24/17 {é)^}^)^\n2. 661: 24/11^\n3. 665: 1/^3";
    let expected = "turn-0 turn-0 turn-0 turn-1 turn-1 variation-1a-turn-1 variation-1a-1a-turn-1 \
                    variation-1a-turn-2 variation-1a-turn-2 turn-1 turn-2 turn-3";
    for line_end in ["\n", "\r\n", "\r"] {
        let marked = marked.replace('\n', line_end);
        let (all, mut desk) = (marked.replace('^', ""), Desk::new(&marked.replace('^', "")));
        let cursors = marked.match_indices('^').enumerate();
        let pick = |(before, (at, _))| {
            desk.focus = Focus::at(units(&marked[..at]) - before);
            desk.address()
        };
        assert_eq!(cursors.map(pick).collect::<Vec<_>>().join(" "), expected);

        let view = desk.view();
        let error = view.faults.iter().find(|fault| fault.severity == Severity::Error).unwrap();
        assert_eq!(between(&all, error.from, error.to), "1/3");
        let spans = view.spans.iter().map(|span| between(&all, span.from, span.to));
        assert!(spans.eq(["[Title \"Été 😀\"]", "{Début}", "{→}", "{é)}"]));
        assert_eq!([view.spans[0].kind, view.spans[1].kind], [SpanKind::Tag, SpanKind::Comment]);
    }
}

#[test]
fn a_turn_that_is_being_typed_leaves_the_board_before_it() {
    let desk = Desk::new("665: 1/18 661: 24/");
    let board = desk.board();
    assert!(!desk.clone().at("fault").board().fault.is_empty());
    assert_eq!(board.description, desk.at("turn-1").board().description);
}

#[test]
fn an_address_reads_only_as_it_is_written() {
    for text in ["turn-0", "fault", "variation-3b-4aa-turn-5", "variation-1a-fault"] {
        assert_eq!(text.parse::<Address>().unwrap().to_string(), text);
    }
    for text in ["", "turn-", "turn-01", "variation-turn-1", "variation-0a-turn-1", "1a-turn-1"] {
        assert!(text.parse::<Address>().is_err(), "{text}");
    }
    let mut desk = Desk::new("665: 1/18");
    desk.focus.step = "variation-9z-turn-99".parse().ok();
    assert_eq!(desk.address(), "turn-1");
}

#[test]
fn the_places_of_a_board_hold_its_men_and_do_not_overlap() {
    for (text, places, men) in [
        ("665: 1/7/12 1/7 661: 24/12* 24/23", 28, 30),
        ("[Points \"own\"]\n[Game \"anglicorum\"]", 28, 30),
        ("[Start \"all but c1\"]", 37, 36),
        ("[Board \"english\"]\nd2-d4", 33, 31),
    ] {
        let board = Desk::new(text).board();
        let (targets, width, height) = (&board.targets, board.width, board.height);
        assert!(board.svg.contains(&format!("viewBox=\"0 0 {width} {height}\"")));
        roxmltree::Document::parse(&board.svg).unwrap();
        assert_eq!((targets.len(), targets.iter().map(|it| it.men()).sum()), (places, men));
        for (index, target) in targets.iter().enumerate() {
            let [x, y, w, h] = target.bounds();
            assert!(x >= 0.0 && y >= 0.0 && w > 10.0 && x + w <= width && y + h <= height);
            for [left, top, wide, high] in targets[..index].iter().map(|it| it.bounds()) {
                assert!(left + wide <= x || x + w <= left || top + high <= y || y + h <= top);
            }
        }
    }
    let targets = Desk::new("665: 1/12 1/7 661: 24/12* 24/23").board().targets;
    let bar = targets.iter().find(|target| target.site() == site("red-bar")).unwrap();
    assert_eq!(bar.label(), "Red's bar, 1 red man");
}

#[test]
fn every_example_opens_in_both_languages() {
    for example in Example::all() {
        for language in [Language::English, Language::French] {
            let text = Text::new(example.text(language), language);
            let view = text.view(&Focus::at(0));
            assert_eq!(view.title, example.title(language));
            assert_eq!(view.game, Some(example.game()));
            assert!(view.verdict == Verdict::Legal && view.board.is_some());
        }
    }
}
