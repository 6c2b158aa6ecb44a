//! What is opened or pasted, and texts of many records.

use std::fs;

use lympold::workbench::{Decoded, Edit, Focus, Text, save};
use lympold::{Code, Command, Error, Language, Record, Verdict};

use super::{Desk, between, edited, play, tag, units, way};
use crate::program::{files, records};

fn decode(bytes: &[u8], name: &str) -> Result<Decoded, Error> {
    Decoded::new(bytes, name, Language::English)
}

fn refusal(bytes: &[u8], name: &str) -> String {
    decode(bytes, name).unwrap_err().explain(Language::English)
}

#[test]
fn whatever_check_reads_has_the_same_verdicts_here() {
    let folders = ["corpus", "tests/cases/typed", "tests/cases/brought", "tests/layouts"];
    for path in folders.into_iter().flat_map(|folder| files(folder, "lym")) {
        let (bytes, name) = (fs::read(&path).unwrap(), path.display().to_string());
        let file = decode(&bytes, &name).unwrap_or_else(|error| panic!("{name}: {error}"));
        let checked: Vec<_> = records(&bytes).iter().map(|it| it.check().verdict()).collect();
        let listings = Text::new(&file.text[..], Language::English).listings(&[]);
        assert_eq!(Vec::from_iter(listings.iter().map(|it| it.verdict)), checked, "{name}");
    }
}

#[test]
fn every_encoding_gives_the_same_text() {
    let text = "[Title \"Problème\"]\n665: 1/18 {L’œuvre}\n";
    let windows = text.replace('\n', "\r\n");
    let units = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        Vec::from_iter(format!("{mark}{windows}").encode_utf16().flat_map(bytes))
    };
    for (bytes, notes) in [
        (format!("\u{feff}{windows}").into_bytes(), 0),
        (text.replace('\n', "\r").into_bytes(), 0),
        (units("\u{feff}", u16::to_le_bytes), 0),
        (units("\u{feff}", u16::to_be_bytes), 0),
        (b"[Title \"Probl\xe8me\"]\r\n665: 1/18 {L\x92\x9cuvre}\r\n".to_vec(), 1),
    ] {
        let file = decode(&bytes, "a.txt").unwrap();
        assert_eq!((&file.text[..], file.notes.len()), (text, notes));
    }
}

#[test]
fn a_fix_changes_one_line_of_the_file_that_is_saved() {
    let game = "[Game \"anglicorum\"]\r\n[Red \"Zoé 😀\"]\n\r\n665: 1/7/12 1/7\r\n661: 24/11\r\r\n";
    let slip = game.replace("24/11", "24/10");
    let file = format!("\u{feff}{}{slip}{}", game.repeat(100), game.repeat(99));
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes));
    for encode in [|text: &str| text.as_bytes().to_vec(), utf16] {
        let (bytes, opened) = (encode(&file), decode(&encode(&file), "club.lym").unwrap());
        let text = Text::new(&opened.text, Language::English);
        let focus = Focus::at(text.listings(&[])[100].from);
        let fix = text.view(&focus).faults.remove(0).fix.unwrap();
        let mut edits = text.run(&focus, &Command::Fix(fix)).unwrap().edits;
        // Lines that were deleted and have come back keep their own ends.
        edits.insert(0, Edit { from: 0, to: 50, insert: between(&opened.text, 0, 50) });
        let saved = save(&bytes, &edits, &edited(&opened.text, &edits));
        assert!(opened.has_own_form && saved == encode(&file.replace("24/10", "24/11")));
        assert_eq!(save(&bytes, &edits, "d2-d4\n"), b"d2-d4\n");
    }
    assert!(!decode(b"d2-d4\n", "").unwrap().has_own_form);
}

#[test]
fn json_becomes_the_notation_and_what_is_left_out_is_said() {
    let record: Record = "[Title \"é\"]\n665: 1/18 {Far.} (or 111: 1/4)".parse().unwrap();
    let (json, text) = (record.to_json().unwrap(), record.canonical().unwrap());
    for name in ["game.json", ""] {
        assert_eq!(decode(json.as_bytes(), name).unwrap().text, text);
    }
    let odd = json.replacen('{', "{\"colour\":1,", 1);
    let lines = format!("{json}\n{{\"version\":1}}\n{odd}\n");
    let file = decode(lines.as_bytes(), "games.jsonl").unwrap();
    assert_eq!(&file.text[..], format!("{text}\n{text}"));
    let notes = &file.notes;
    assert!(notes[1].contains("line 2 was left out") && notes[2].contains("colour"), "{notes:?}");
    assert!(refusal(b"{\"version\": 1}", "game.json").contains("game"));
}

#[test]
fn an_article_becomes_its_records() {
    let article = "# Deux\n\n```lym\n665: 1/18\n```\n\nPuis :\n\n> ```lym\n> d2-d4\n> ```\n";
    let file = decode(article.as_bytes(), "Article.MD").unwrap();
    assert_eq!(&file.text[..], "[Game \"anglicorum\"]\n665: 1/18\n\n[Game \"solitaire\"]\nd2-d4\n");
    assert!(file.notes[0].contains("without its prose"));
}

#[test]
fn what_is_no_text_or_too_large_is_refused() {
    assert!(refusal(b"%PDF-1.7\n", "game.pdf").contains("PDF"));
    assert!(refusal(b"665: 1/18\n\0\0\0", "game.lym").contains("not text"));
    let full = format!("665: 1/18 {{{}}}", "a".repeat(Text::MOST_BYTES - 100));
    assert!(refusal(format!("{full}{full}").as_bytes(), "game.lym").contains("4 MiB"));
    // It grows as it is decoded.
    assert!(refusal(&b"caf\xe9 ".repeat(Text::MOST_BYTES / 5), "game.lym").contains("4 MiB"));

    let desk = Desk::new(&format!("{full}{full}"));
    assert_eq!(desk.report().first_error().unwrap().code(), Code::Limit);
    desk.refusal(Command::Tidy);
    let desk = Desk::new(&format!("{full}\n[Game \"anglicorum\"]\n"));
    assert!(desk.refusal(Command::Comment("a".repeat(100))).to_string().contains("4 MiB"));
}

#[test]
fn a_command_changes_its_own_record_only() {
    let above = "[Game anglicorum]\r\n[Red \"Zoé\"]\r\n6-6-5 1-18 # déjà\r\n\r\n";
    let below = "[Game solitaire]\r\n[Titre \"Été\"]\r\nd2-d5";
    let mut desk = Desk::new(&format!("{above}[Game solitaire]\r\nd2 to d4\r\n{below}"));
    desk.focus = Focus::at(units(above));
    let mut desk = desk.at("turn-1");
    desk.run(way("d5", "d3")).run(Command::Comment("À suivre.".into()));
    assert!(desk.text().starts_with(above) && desk.text().ends_with(below));
    assert_eq!(desk.view().record.index, 1);
    let place = desk.view().record;
    assert!(between(desk.text(), place.from, place.to).ends_with("d5 to d3 {À suivre.}\n"));

    let listed = |it: &lympold::workbench::Listing| (it.title.clone(), it.verdict);
    let expected = [("Zoé", Verdict::Legal), ("", Verdict::Legal), ("Été", Verdict::Illegal)];
    let expected = expected.map(|(title, verdict)| (title.to_owned(), verdict));
    assert_eq!(Vec::from_iter(desk.text.listings(&[]).iter().map(listed)), expected);
}

#[test]
fn records_without_tags_stay_apart() {
    let (pegs, men) = ("1. d2-d4\n2. d5-d3\n\n", "Composed game\n1. 665: 1/18\n2. 661: 24/11\n\n");
    let mut desk = Desk::new(&[pegs, men, pegs].concat());
    desk.focus = Focus::at(0);
    desk.run(tag("Title", "One"));
    let titles =
        |desk: &Desk| Vec::from_iter(desk.text.listings(&[]).iter().map(|it| it.title.clone()));
    assert_eq!(titles(&desk), ["One", "", ""]);
    assert!(
        desk.text().ends_with(&format!("[Game \"anglicorum\"]\n{men}[Game \"solitaire\"]\n{pegs}"))
    );
}

#[test]
fn whatever_is_pasted_can_be_tidied_and_stays_the_same_games() {
    let games = |desk: &Desk| {
        let game = |it: &Record| (it.check().verdict(), it.check().position());
        Vec::from_iter(records(desk.text()).iter().map(game))
    };
    for path in ["tests/cases/typed", "tests/cases/brought"].map(|it| files(it, "lym")).concat() {
        let mut desk = Desk::new(&decode(&fs::read(&path).unwrap(), "").unwrap().text);
        let before = games(&desk);
        for index in (0..before.len()).filter(|&index| before[index].0 != Verdict::Unreadable) {
            desk.focus = Focus::at(desk.text.listings(&[])[index].from);
            desk.run(Command::Tidy).run(tag("Title", "Mine"));
        }
        assert_eq!(games(&desk), before, "{}", path.display());
    }
}

#[test]
fn a_pasted_layout_is_followed_as_it_stands_and_played_on_once_tidied() {
    let mut desk =
        Desk::new("[Start \"all but d4\"]\nMove 1: (1, 3) -> (3, 3)\nMove 2: (4, 3) -> (2, 3)\n");
    assert!(desk.report().has(Code::Imported));
    assert_eq!(desk.step().label(), "2. d5-d3");
    assert!(desk.refusal(play("b4-d4")).to_string().contains("or Tidy"));
    desk.run(Command::Tidy).run(way("b4", "d4"));
    assert_eq!(desk.turns(), "1. d2-d4 2. d5-d3 3. b4-d4");
}
