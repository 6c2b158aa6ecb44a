//! The step that a cursor picks, and its board.

use lympold::workbench::{Focus, Text};
use lympold::{Address, Example, Language, SpanKind};

use super::{Desk, site};

#[test]
fn the_board_follows_the_cursor() {
    // Each `^` is a cursor.
    let marked = "\u{feff}[Title \"É^té 😀\"]\n{Dé^but}\n^1. 66^5: 1/18 {→^}\n\
                  (or 665: 1/^13 1/6 (or 111: 1/4^) 421: 24/17 {é)^}^)^\n2. 661: 24/11^\n3. 665: 1/^3";
    let expected = "turn-0 turn-0 turn-0 turn-1 turn-1 variation-1a-turn-1 variation-1a-1a-turn-1 \
                    variation-1a-turn-2 variation-1a-turn-2 turn-1 turn-2 turn-3";
    for line_end in ["\n", "\r\n", "\r"] {
        let marked = marked.replace('\n', line_end);
        let text = Text::new(marked.replace('^', ""), Language::English);
        let cursors = marked.match_indices('^').enumerate().map(|(before, (at, _))| at - before);
        let picked: Vec<_> = cursors.map(|at| text.view(&Focus::at(at)).address()).collect();
        assert_eq!(picked.iter().map(Address::to_string).collect::<Vec<_>>().join(" "), expected);

        let (study, all) = (text.view(&Focus::at(0)).study(), text.as_str());
        assert_eq!(&all[study.report().first_error().unwrap().span()], "1/3");
        let spans: Vec<_> = study.record().spans();
        assert_eq!((&all[spans[0].0.clone()], spans[0].1), ("[Title \"Été 😀\"]", SpanKind::Tag));
        assert!(spans[1..].iter().map(|it| &all[it.0.clone()]).eq(["{Début}", "{→}", "{é)}"]));
    }
}

#[test]
fn a_turn_that_is_being_typed_leaves_the_board_before_it() {
    let desk = Desk::new("665: 1/18 661: 24/");
    let board = desk.view().board().unwrap();
    assert!(desk.clone().at("fault").view().board().unwrap().fault().next().is_some());
    assert_eq!(board.description(), desk.at("turn-1").view().board().unwrap().description());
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
        let board = Desk::new(text).view().board().unwrap();
        let (targets, [width, height]) = (board.targets(), board.size());
        assert!(board.svg().contains(&format!("viewBox=\"0 0 {width} {height}\"")));
        roxmltree::Document::parse(&board.svg()).unwrap();
        assert_eq!((targets.len(), targets.iter().map(|it| it.men()).sum()), (places, men));
        for (index, target) in targets.iter().enumerate() {
            let [x, y, w, h] = target.bounds();
            assert!(x >= 0.0 && y >= 0.0 && w > 10.0 && x + w <= width && y + h <= height);
            for [left, top, wide, high] in targets[..index].iter().map(|it| it.bounds()) {
                assert!(left + wide <= x || x + w <= left || top + high <= y || y + h <= top);
            }
        }
    }
    let targets = Desk::new("665: 1/12 1/7 661: 24/12* 24/23").view().board().unwrap().targets();
    let bar = targets.iter().find(|target| target.site() == site("red-bar")).unwrap();
    assert_eq!(bar.label(), "Red's bar, 1 red man");
}

#[test]
fn every_example_opens_in_both_languages() {
    for example in Example::all() {
        for language in [Language::English, Language::French] {
            let text = Text::new(example.text(language), language);
            let view = text.view(&Focus::at(0));
            assert_eq!(view.study().title(), example.title(language));
            assert_eq!(view.study().report().game(), Some(example.game()));
            assert!(view.study().report().is_legal() && view.board().is_some());
        }
    }
}
