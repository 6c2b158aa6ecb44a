//! What the reader takes, and what it refuses.

use lympold::{Reader, Record, Report, Verdict};

use crate::program::records;

const GAME: &str = "[Game \"anglicorum\"]\n\n1. Red   665: 1/7/12 1/7\n2. White 661: 24/18/12* 24/23\n3. Red   421: bar/4 7/9/10\n";
const CROIX: &str =
    "[Game \"solitaire\"]\n[Problem \"croix\"]\n\n1. d5-d7\n2. d3-d5\n3. f4-d4-d6\n";

fn canonical(bytes: impl AsRef<[u8]>) -> Vec<String> {
    records(bytes).iter().map(|record| record.canonical().unwrap()).collect()
}

fn check(text: &str) -> Report {
    text.parse::<Record>().unwrap().check()
}

/// Its errors and warnings.
fn codes(text: &str) -> Vec<&'static str> {
    let report = check(text);
    let codes = report.diagnostics().iter().map(|diagnostic| diagnostic.code().name());
    codes.filter(|&code| code != "inferred").collect()
}

#[test]
fn loose_spellings_give_the_canonical_record() {
    for loose in [
        "665: 1/7/12 1/7 661: 24/18/12* 24/23 421: bar/4 7/9/10",
        "1) RED 6-6-5: 1-7-12, 1-7;\n2) blanc 6 6 1 : 24->18->12* >> 24 → 23\n3) 4,2,1: BAR–4 7 to 9 to 10.",
        "1: 665: de 1 à 7 à 12, de 1 en 7\n2: White 661: 24 \\to 18 \\to 12* 24—23\n3: 421: bar/4 7/9/10",
        "1.\nRed\n665:\n1/7/12\n1/7 2.\tWhite\u{a0}661: (24/18/12*, 24/23) 3.421: bar/04 7/9/10",
        "[ game “Ludus Anglicorum” ]\r\r665: 1/7/12 1/7\r\n\u{feff}661: 24/18/12* 24/23\r421: bar/4 7/9/10",
    ] {
        assert_eq!(canonical(loose), [GAME], "{loose}");
    }
    for loose in [
        "[Problem \"La Croix\"]\nD5-D7.d3*d5; f4 → d4 → d6.",
        "[PROBLEM «croix»]\n1: d5 over d6 to d7\n2: (d3/d5)\n3: f4 over e4 to d4 over d5 to d6",
    ] {
        assert_eq!(canonical(loose), [CROIX], "{loose}");
    }
}

#[test]
fn any_encoding_gives_the_same_record_however_it_arrives() {
    struct Trickle<'a>(&'a [u8]);
    impl std::io::Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }
    let text = GAME.replace("1/7\n", "1/7 {é}\n");
    let windows = text.replace('\n', "\r\n");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    for bytes in [
        utf16(&format!("\u{feff}{windows}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{windows}"), u16::to_be_bytes),
        windows.chars().map(|character| character as u8).collect(),
    ] {
        assert_eq!(canonical(&bytes), [text.as_str()]);
        assert_eq!(Reader::new(Trickle(&bytes)).next().unwrap().unwrap().text(), text);
    }
}

#[test]
fn what_does_not_parse_is_refused_where_it_stands() {
    for (turns, column, expected) in [
        ("665: 1/7/12 1/7y", 15, "expected a point"),
        ("665: 1/7-12", 9, "the same link"),
        ("665: 1/7/12 1/25", 15, "from 1 to 24"),
        ("665: 1/7 (2)", 12, "`/`"),
        ("665: 1/7(4)", 10, "2 or 3"),
        ("665: pass 1/7", 11, "a turn"),
        ("665: 661: pass", 6, "`pass`"),
        ("1. Red 1/7", 8, "a roll"),
        ("665: 1/18 {a {b}", 14, "`}`"),
        ("665: 1/18 {a", 11, "`}`"),
        ("665: 1/18 (or 665: 1/18", 11, "`)`"),
        ("665: 1/18 (or )", 15, "a turn"),
        ("665: 1/18 )", 11, "a turn"),
        ("665: 1/18 ... 661: pass", 11, "another step"),
        ("665: 1/18 etc. 661: pass", 16, "`etc.`"),
        ("665: 1/18 {position: red 1(15)}", 12, "the other side"),
    ] {
        let report = check(&format!("[Game \"anglicorum\"]\n{turns}"));
        let error = report.diagnostics().last().unwrap();
        assert_eq!(
            (error.code().name(), error.start().column),
            ("syntax", column),
            "{turns}: {error}"
        );
        assert!(error.message().contains(expected), "{turns}: {error}");
    }
    // A first line that may be a turn is never dropped as a title.
    assert_eq!(codes("1. Red pass\n2. White 661: 24/11"), ["syntax"]);
    let in_words = records("e1 jumps to c1\nd3 jumps to d1")[0].canonical().unwrap();
    assert!(in_words.contains("1. e1-c1") && in_words.contains("2. d3-d1"), "{in_words}");
    assert_eq!(codes("[Game \"solitaire\"]\n5-17 - 12-10"), ["syntax"]);
    assert_eq!(codes("5-17 - 12-10"), ["syntax"]);
    assert_eq!(codes("[Game \"solitaire\"]\nd2-h2"), ["syntax"]);
}

#[test]
fn tags_are_checked() {
    for (tags, expected) in [
        ("[Game \"chess\"]", &["unsupported"][..]),
        ("[Notation \"4\"]\n[Broken", &["unsupported"]),
        ("[Game \"solitaire\"]\n[Dice \"three\"]", &["bad-tag"]),
        ("[Game \"solitaire\"]\n[Result \"draw\"]", &["bad-tag"]),
        ("[Game \"solitaire\"]\n[Problem \"croix\"]\n[Goal \"one\"]", &["bad-tag"]),
        ("[Game \"solitaire\"]\n[Problem \"croix\"]\n[Board \"english\"]", &["bad-tag"]),
        ("[Game \"solitaire\"]\n[Start \"a1 d4\"]", &["bad-position"]),
        ("[Game \"solitaire\"]\n[Start \"d4 and d5\"]", &["bad-tag"]),
        ("[Game \"anglicorum\"]\n[Dice \"three\"]\n[dice \"chosen\"]", &["bad-tag"]),
        ("[Game \"anglicorum\"]\n[Dice \"three\"]\n[dice \"THREE\"]", &[]),
        (
            "[Game \"anglicorum\"]\n[Bear-Off \"free\"]\n[X-Dice \"1\"]\n[Event \"x\"]",
            &["unknown-tag"],
        ),
        ("[Game \"anglicorum\"]\n[Start \"red 1(255) 1(16); white 24(15)\"]", &["bad-position"]),
        ("[Title \"Nothing more\"]", &["ambiguous-notation"]),
    ] {
        assert_eq!(codes(tags), expected, "{tags}");
    }
}

#[test]
fn missing_tags_are_inferred_and_written_out() {
    for (turns, tags) in [
        ("665: a/g/m a/g", "[Points \"letters\"]"),
        ("e1-c1", "[Start \"all but c1\"]"),
        ("e-x, l-j", "[Holes \"letters\"]\n[Start \"all but x\"]"),
        ("5-17, 12-10", "[Holes \"numbered\"]\n[Board \"english\"]\n[Start \"all but 17\"]"),
        ("2-0, 11-1", "[Holes \"numbered0\"]\n[Start \"all but 0\"]"),
        ("46-44, 65-45", "[Holes \"row-column\"]\n[Start \"all but 44\"]"),
        ("d5-d7 d3-d5 f4-d4-d6 d7-d5 b4-d4 d5-d3 d2-d4", "[Problem \"croix\"]"),
    ] {
        assert_eq!(check(turns).verdict(), Verdict::Legal, "{turns}");
        let notes: Vec<_> =
            check(turns).diagnostics().iter().map(|note| note.message().to_string()).collect();
        assert!(codes(turns).is_empty(), "{notes:?}");
        assert!(tags.lines().all(|tag| notes.iter().any(|note| note.contains(tag))), "{notes:?}");
        assert!(
            canonical(turns)[0].contains(&format!("\"]\n{tags}\n\n")),
            "{}",
            canonical(turns)[0]
        );
    }
}

#[test]
fn a_lent_tag_yields_to_the_records_own() {
    let file = "[Game \"anglicorum\"]\n12: 1/10\n[Game \"anglicorum\"]\n[Dice \"three\"]\n12: 1/10\n[Game \"solitaire\"]\n";
    let reader = Reader::new(file.as_bytes()).with_tag("dice", "two-and-six").unwrap();
    let verdicts: Vec<_> = reader.map(|record| record.unwrap().check().verdict()).collect();
    assert_eq!(verdicts, [Verdict::Legal, Verdict::Illegal, Verdict::Legal]);
}

#[test]
fn comments_and_titles_go_with_the_right_record() {
    let file = "e1-c1\n# of the first\n\n# of the second\n{and\n\n[this]}\n[Board \"french\"]\ne1-c1\n{position: all but d1 e1}\n\
                [Game \"solitaire\"]\ne1-c1\n\nThe fourth\n\n[Game \"solitaire\"]\n";
    let texts = canonical(file);
    assert!(texts[0].ends_with("1. e1-c1 {of the first}\n"), "{texts:?}");
    assert!(
        texts[1]
            .ends_with("{of the second}\n{and\n\n\\[this]}\n1. e1-c1 {position: all but d1 e1}\n"),
        "{texts:?}"
    );
    assert!(
        texts[2].ends_with("1. e1-c1\n") && texts[3].ends_with("\n{The fourth}\n"),
        "{texts:?}"
    );
}

#[test]
fn one_wrong_number_gets_one_warning() {
    for (numbers, warnings) in
        [([1, 2, 3, 4], 0), ([1, 7, 3, 4], 1), ([1, 3, 4, 5], 1), ([5, 6, 9, 8], 2)]
    {
        let jumps = numbers.iter().zip(["d5-d7", "d3-d5", "f4-d4", "d4-d6"]);
        let turns: String = jumps.map(|(number, jump)| format!("{number}. {jump}\n")).collect();
        assert_eq!(
            codes(&format!("[Game \"solitaire\"]\n[Problem \"croix\"]\n{turns}")),
            vec!["turn-number"; warnings]
        );
    }
}

#[test]
fn a_named_middle_hole_is_checked_and_a_wrong_one_is_kept() {
    let text = CROIX.replace("d3-d5", "d3 over c4 to d5");
    assert_eq!(codes(&text), ["not-a-jump"]);
    assert_eq!(canonical(&text), [text]);
}

#[test]
fn columns_count_characters_and_variations_have_a_path() {
    let report =
        check(&GAME.replace("24/23\n", "24/23 {déjà} (or 661: 24/11) (or 661: 24/18(2) 24/23)\n"));
    let json = serde_json::to_value(&report).unwrap();
    let error = &json["diagnostics"][0];
    assert_eq!(
        (&error["line"], &error["column"], &error["end_column"]),
        (&4.into(), &63.into(), &71.into())
    );
    assert_eq!(error["variation"], serde_json::json!([{"turn": 2, "index": 2}]));
}

#[test]
fn a_list_or_a_log_is_one_record_and_a_damaged_tag_begins_another() {
    for line in [
        "[",
        "[[1,3],[3,3]],",
        "[1, 3] -> [3, 3]",
        "[\"d2\",\"d4\"]",
        "['X', 'X']",
        "[d2, d4]",
        "[d2-d4]",
        "[d2 d4]",
        "[X][X]",
        "[o o o]",
        "[ooo.ooo]",
        "[INFO] d2 d4",
        "[INFO] [main] d2 d4",
        "[12:00:01] d2 d4",
        "[Move 1]",
        "[Fri Dec 25 10:00] d2 d4",
        "[move(4,9,16),",
        "[from 5 to 17]",
        "{\"from\": 4}",
    ] {
        assert_eq!(records(format!("{line}\n1 2\n{line}\n{line}\n")).len(), 1, "{line}");
    }
    for line in [
        "[Title \"x",
        "[Title]",
        "[Titel x\"]",
        "[\"solitaire\"]",
        "[Ti",
        "[Start all but d4",
        "[Game",
    ] {
        let file = records(format!("{CROIX}\n{line}\n[Problem \"croix\"]\nd5-d7\n"));
        let codes =
            file.iter().map(|record| record.check().first_error().map(|it| it.code().name()));
        assert!(codes.eq([None, Some("syntax")]), "{line}");
    }
}
