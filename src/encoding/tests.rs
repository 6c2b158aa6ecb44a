use std::io::{self, Read};

use proptest::prelude::*;

use crate::seeded::seeded;
use crate::{Checker, Code, Formatter, Reader, Record, SavedText, TextEdit, Verdict};

/// Gives its bytes a few at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = self.1.min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

fn records(input: impl Read) -> Vec<Record> {
    Reader::new(input).map(Result::unwrap).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn unicode() -> impl Strategy<Value = String> {
    const PARTS: &[&str] =
        &["\n", "\r", "\r\n", "\u{feff}", "é", "𝄞", "\u{fffd}", "[Game \"solitaire\"]", "e1-c1"];
    prop::collection::vec(prop::sample::select(PARTS), 0..30).prop_map(|parts| parts.concat())
}

/// A file with a mark, in any of the three encodings, and perhaps damaged.
fn marked_file() -> impl Strategy<Value = Vec<u8>> {
    let damage = prop::collection::vec((any::<prop::sample::Index>(), 0x80..=0xffu8), 0..3);
    (unicode(), 0..3, damage).prop_map(|(text, encoding, damage)| {
        let text = format!("\u{feff}{text}");
        let mut bytes = match encoding {
            0 => utf16(&text, u16::to_le_bytes),
            1 => utf16(&text, u16::to_be_bytes),
            _ => text.into_bytes(),
        };
        let mark = if encoding < 2 { 2 } else { 3 };
        for (place, byte) in damage {
            bytes.insert(mark + place.index(bytes.len() - mark + 1), byte);
        }
        bytes
    })
}

fn normalized(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "")
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_records_of_a_file_are_its_bytes_however_it_arrives(
        bytes in marked_file(),
        at_a_time in 1..40usize,
    ) {
        let (whole, records) = (SavedText::decode(&bytes), records(Trickle(&bytes, at_a_time)));
        prop_assert_eq!(&whole.to_bytes(), &bytes);
        prop_assert_eq!(records.iter().map(Record::text).collect::<String>(), whole.text());
        let saved: Vec<_> = records.iter().flat_map(|record| record.saved().to_bytes()).collect();
        prop_assert_eq!(saved, bytes);
        for record in records.iter().filter(|record| record.saved().ensure_decoded().is_err()) {
            prop_assert_eq!(record.check().verdict(), Verdict::Unreadable);
        }
    }

    #[test]
    fn batches_hold_the_same_records(bytes in marked_file(), size in 0..1000usize) {
        let (mut reader, mut saved, mut reports) = (Reader::new(&bytes[..]), vec![], vec![]);
        while let Some(batch) = reader.next_batch(size).transpose().unwrap() {
            saved.extend(batch.records().map(|record| record.saved().clone()));
            Checker::new().check_batch(&batch, |_, report| reports.push(report.clone()));
        }
        let records = records(&bytes[..]);
        prop_assert!(records.iter().map(Record::saved).eq(&saved));
        prop_assert_eq!(records.iter().map(Record::check).collect::<Vec<_>>(), reports);
    }

    #[test]
    fn an_edit_changes_only_its_own_bytes(
        (before, inside, after) in (unicode(), unicode(), unicode()),
        replacement in "[a\n]{0,4}",
    ) {
        let saved = SavedText::from(&*format!("{before}<{inside}>{after}"));
        let start = normalized(&before).len() + 1;
        let edit = TextEdit::new(start..start + normalized(&inside).len(), replacement);
        let edited = saved.edited(std::slice::from_ref(&edit)).unwrap();
        let file = String::from_utf8(edited.to_bytes()).unwrap();
        prop_assert_eq!(edited.text(), edit.apply(saved.text()).unwrap());
        prop_assert_eq!(normalized(&file), edited.text());
        prop_assert!(file.starts_with(&(before + "<")) && file.ends_with(&(">".to_owned() + &after)));
    }
}

#[test]
fn a_new_line_ends_as_its_neighbour_does() {
    for (file, at, expected) in [
        ("a\r\nb\nc\r", 0, "x\r\na\r\nb\nc\r"),
        ("a\r\nb\nc\r", 2, "a\r\nx\nb\nc\r"),
        ("a\r\nb\nc\r", 6, "a\r\nb\nc\rx\r"),
        ("a\r\nb", 3, "a\r\nbx\r\n"),
        ("\u{feff}a", 0, "\u{feff}x\na"),
        ("a\n\u{feff}b", 2, "a\nx\n\u{feff}b"),
    ] {
        let edited = SavedText::from(file).edited(&[TextEdit::new(at..at, "x\n")]).unwrap();
        assert_eq!(edited.to_unicode(), expected);
    }
}

#[test]
fn two_line_ends_do_not_merge() {
    let edited = SavedText::from("a\rb\nc").edited(&[TextEdit::new(2..3, "")]).unwrap();
    assert_eq!(SavedText::decode(&edited.to_bytes()).text(), "a\n\nc");
}

#[test]
fn edits_come_in_any_order_but_may_not_overlap() {
    let (saved, edit) = (SavedText::from("aéc"), TextEdit::new);
    let edited = saved.edited(&[edit(3..4, "C"), edit(3..3, "1"), edit(0..1, ""), edit(3..3, "2")]);
    assert_eq!(edited.unwrap().text(), "é12C");
    assert!(saved.edited(&[edit(0..3, ""), edit(1..4, "")]).is_err());
    assert!(saved.edited(&[edit(2..2, "")]).is_err() && saved.edited(&[edit(0..0, "\r")]).is_err());
}

#[test]
fn a_guess_is_noted_and_never_written_back() {
    let bytes = b"[Game \"solitaire\"]\r\n[Game \"solitaire\"]\r\n{Probl\xe8me r\xe9solu}\r\n";
    for records in [records(&bytes[..]), records(Trickle(bytes, 1))] {
        let [plain, guessed] = &records[..] else { panic!("{records:?}") };
        assert!(plain.saved().ensure_replaceable().is_ok() && !plain.check().has(Code::Encoding));
        assert!(guessed.check().is_legal() && guessed.check().has(Code::Encoding));
        assert!(guessed.saved().to_bytes().ends_with("{Problème résolu}\r\n".as_bytes()));
        let refusal = guessed.saved().ensure_replaceable().unwrap_err().to_string();
        assert!(refusal.starts_with("line 3 ") && refusal.contains("fmt FILE > NEW"), "{refusal}");
    }
}

#[test]
fn a_second_encoding_is_an_error_in_its_own_record() {
    let game = b"[Game \"solitaire\"]\n";
    let (utf8, windows) = ("e1-c1 {é}\n".as_bytes(), &b"e1-c1 {\xe9}\n"[..]);
    for (first, second, said) in [(utf8, windows, "not UTF-8"), (windows, utf8, "not windows-1252")]
    {
        let bytes = [game, first, game, second, game].concat();
        let reports: Vec<_> = records(&bytes[..]).iter().map(Record::check).collect();
        assert!(reports[0].is_legal() && reports[2].is_legal());
        let error = reports[1].first_error().unwrap();
        assert!(error.start().line == 4 && error.message().contains(said), "{error}");
        let error = SavedText::decode(&bytes).ensure_decoded().unwrap_err().to_string();
        assert!(error.starts_with("line 4 ") && error.contains(said), "{error}");
    }
}

#[test]
fn one_line_does_not_outvote_the_others() {
    let windows = SavedText::decode(b"{\xc9T\xc9\xa0!}\n{H\xe9ron}\n{CAF\xc9\xa0!}\n");
    assert!(windows.ensure_decoded().is_ok());
    let windows = SavedText::decode(b"{CAF\xc9\xa0!}\n{H\xe9ron}\n");
    assert_eq!(windows.text(), "{CAFÉ\u{a0}!}\n{Héron}\n");
    assert!(windows.ensure_decoded().is_ok());
    assert_eq!(SavedText::decode("{ə}\n".as_bytes()).text(), "{ə}\n");

    let stray = SavedText::decode(&[b"{\xe9}\n", "{é}\n{à}\n".as_bytes()].concat());
    assert!(stray.ensure_decoded().unwrap_err().to_string().starts_with("line 1 "));
}

#[test]
fn utf16_without_its_mark_is_named() {
    for bytes in [utf16("e1-c1", u16::to_le_bytes), utf16("e1-c1", u16::to_be_bytes)] {
        let report = records(&bytes[..])[0].check();
        assert!(report.first_error().unwrap().message().contains("UTF-16"));
        assert!(SavedText::decode(&bytes).ensure_replaceable().is_err());
    }
}

#[test]
fn a_damaged_record_is_formatted_as_a_copy_of_its_bytes() {
    let (bytes, mut output) = (b"{\xc3\xa9}\n{\xe9} e1-c1\n", Vec::new());
    let file = Formatter::new().format_file(Reader::new(&bytes[..]), &mut output, |_, _, _| {});
    assert!(file.unwrap().may_replace().is_err() && output == bytes);
}

#[test]
fn an_oversized_record_is_spilled_as_it_was_saved() {
    let game = "\u{feff}[Game \"solitaire\"]\r\n";
    let lines = format!("{{{}}}\r\n", "é".repeat(500)).repeat(4500);
    let file = format!("{game}{game}{lines}e1-c1\r\n{game}");
    let (mut reader, mut copy) = (Reader::new(file.as_bytes()), Vec::new());
    while let Some(record) = reader.next_spilling(|piece| copy.extend(piece.to_bytes())) {
        let record = record.unwrap();
        if !record.is_oversized() {
            copy.extend(record.saved().to_bytes());
        }
    }
    assert!(copy == file.as_bytes());
}
