//! No turn hides: not behind a `#`, in a remark or a comment, or by words in brackets.

use lympold::{Record, Verdict};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::program::{records, run};
use crate::strategies::seeded;

const GAMES: [(&str, &[&str]); 2] = [
    (
        "[Game \"anglicorum\"]\n",
        &["Red 665: 1/7/12 1/7", "White 661: 24/18/12* 24/23", "Red 421: bar/4 7/9/10"],
    ),
    ("[Game \"solitaire\"]\n[Problem \"croix\"]\n", &["d5-d7", "d3-d5", "f4-d4-d6"]),
];

/// The errors and warnings of a text that is one record.
fn codes(text: &str) -> Vec<&'static str> {
    let report = text.parse::<Record>().unwrap().check();
    let codes = report.diagnostics().iter().map(|diagnostic| diagnostic.code().name());
    codes.filter(|&code| code != "inferred").collect()
}

fn turns(text: &str) -> usize {
    text.parse::<Record>().unwrap().check().turns()
}

#[test]
fn a_hash_numbers_a_turn() {
    for (tags, game) in GAMES {
        for (sign, between) in [("", "\n"), (".", "\n"), (":", "\n"), (")", "\n"), ("", " ")] {
            let numbered = game.iter().zip(1..).map(|(turn, at)| format!("#{at}{sign} {turn}"));
            let text = numbered.collect::<Vec<_>>().join(between);
            for text in [format!("{tags}{text}"), text] {
                assert_eq!((turns(&text), codes(&text)), (3, vec![]), "{text}");
            }
        }
    }
    assert_eq!(codes("#1 d2-d4\n#3 f3-d3"), ["turn-number"]);
    assert_eq!(codes("#1 Red 665: 1/18\n#2 White 661: 24/1"), ["wrong-distance"]);
    assert_eq!(turns("#1 e1-c1 (#1 c3-c1 #2 e3-c3) #2 d3-d1"), 2);
    assert_eq!(records("#1 e1-c1\n#2 d3-d1\n#1 e1-c1\n#2 d3-d1\n").len(), 2);
    // Once the turns are numbered so, a damaged one is no comment.
    assert_eq!(codes("[Game \"solitaire\"]\n#1 d2-d4\n#2 f3d3"), ["syntax"]);
}

#[test]
fn a_hash_before_anything_else_opens_a_comment() {
    for (tags, game) in GAMES {
        for comment in ["# 1 more try", "#1 fan", "#1st try", "#1 Red is brave", "#2", "#665: 9/3"]
        {
            let text = format!("{tags}{comment}\n{}\n{comment}\n", game[0]);
            assert_eq!((turns(&text), codes(&text)), (1, vec![]), "{text}");
        }
    }
}

#[test]
fn a_slip_after_a_hash_number_makes_no_comment_of_its_turn() {
    assert_eq!(codes("#1 d2-d4\n#2 f3-d3\n#3Qe1-e3\n"), ["syntax"]);
}

#[test]
fn a_remark_that_holds_a_turn_is_an_error() {
    for text in [
        "665: 1/7/12 1/7; then 661: 24/1",
        "665: 1/7/12 1/7; puis Blanc 6-6-1 passe",
        "665: a/g/m a/g ;; and then 661: &/m*",
        "d2-d4; then f3-d3",
        "d2-d4; better was b4-d4\nf3-d3",
        "[Holes \"numbered\"]\n6-19; then 14 to 12",
        "[Game \"solitaire\"] ; first d2-d4\nd2-d4",
    ] {
        assert_eq!(codes(text), ["turn-in-remark"], "{text}");
    }
    assert_eq!(codes("d2-d4; a good move"), [""; 0]);
    assert_eq!(codes("d2-d4; see pages 12-14"), ["stray-text"]);
}

#[test]
fn commentary_gets_no_warning() {
    for text in [
        "d2-d4 {better was b4-d4}",
        "d2-d4 f3-d3 {better was b2-d2}",
        "1. d2-d4 2. f3-d3 {2. b2-d2 is better}",
        "d2-d4 {then f3-d3} f3-d3",
        "1. d2-d4 {or next b3-d3} 2. f3-d3",
        "d2-d4 {arrow: f3-d3} {diagram: before f3-d3} {Idea: f3-d3}",
        "d2-d4 {see pages 12-14}",
        "d2-d4 {Idea: f3 to\nd3}",
        "d2-d4 # The game was lost at turn 1 (f3-d3).",
        "665: 1/7/12 1/7 {better was 665: 1/18}",
        "665: 1/7/12 1/7 {White answers with 24/18}",
    ] {
        assert_eq!(codes(text), [""; 0], "{text}");
    }
}

#[test]
fn a_comment_that_holds_the_next_turn_gets_a_warning() {
    for text in [
        "d2-d4 {then f3-d3}",
        "d2-d4 f3-d3 // b2-d2",
        "1. d2-d4 {Note: good\n2. a1-g7}",
        "665: 1/7/12 1/7\n#661: 24/11",
        "1. 665: 1/7/12 1/7 % 1... 661: 24/11",
        "d2-d4 (or b4-d4 {b2-b4})",
        "665: 1/7/12 1/7 {then White 661:\n24/11}",
        "665: 1/7/12 1/7 {a good start,\nthen 661: 24/18/12*\n   24/23}",
        "665: 1/7/12 1/7 {661: 24/11\n12-14 are the pages}",
        "d2-d4 {then f3 to\nd3}",
        "[Game \"solitaire\"]\n[Problem \"croix\"]\n\n1. d5-d7 {then d3-\nd5}\n",
    ] {
        assert_eq!(codes(text), ["turn-in-comment"], "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn turns_that_are_commented_out_never_pass_in_silence(
        (tags, game) in select(&GAMES[..]),
        first_hidden: Index,
        is_numbered: bool,
        (opening, closing) in select(&[
            ("{", "}"), ("{good\n", "}"), ("# ", ""), ("// ", ""), ("% ", ""), ("; then ", ""),
        ][..]),
    ) {
        let written = game.iter().zip(1..).map(|(turn, number)| match is_numbered {
            true => format!("{number}. {turn}"),
            false => turn.to_string(),
        });
        let written: Vec<_> = written.collect();
        let (played, hidden) = written.split_at(1 + first_hidden.index(game.len() - 1));
        let text = format!("{tags}{} {opening}{}{closing}", played.join("\n"), hidden.join(" "));
        let code = if opening.starts_with(';') { "turn-in-remark" } else { "turn-in-comment" };
        prop_assert_eq!(codes(&text), [code], "{}", text);
    }
}

#[test]
fn words_in_brackets_start_no_record_and_are_never_legal() {
    for (tags, game) in GAMES {
        for words in [
            "[illegible move]",
            "[continued overleaf]",
            "[illegible]",
            "[Page déchirée]",
            "[White 642: 24/12]",
        ] {
            for (tags, at) in
                [tags, ""].into_iter().flat_map(|tags| (0..=3).map(move |at| (tags, at)))
            {
                for blank in ["", "\n"] {
                    let (above, below) = (game[..at].join("\n"), game[at..].join("\n"));
                    let text = format!("{tags}{above}\n{blank}{words}\n{blank}{below}");
                    let verdicts: Vec<_> =
                        records(&text).iter().map(|record| record.check().verdict()).collect();
                    assert_eq!(verdicts, [Verdict::Unreadable], "{text}");
                }
            }
        }
    }
}

#[test]
fn a_remark_that_opens_with_the_name_of_a_tag_starts_no_record() {
    for (tags, game) in GAMES {
        for words in ["[Red resigns]", "[Blanc abandonne]", "[White to move]", "[Source illegible]"]
        {
            for (at, blank) in (1..=3).flat_map(|at| [(at, ""), (at, "\n")]) {
                let (above, below) = (game[..at].join("\n"), game[at..].join("\n"));
                let text = format!("{tags}{above}\n{blank}{words}\n{blank}{below}");
                assert_eq!((turns(&text), codes(&text)), (at, vec!["syntax"]), "{text}");
            }
            for blank in ["", "\n"] {
                let first = format!("{tags}{}\n{words}\n{blank}", game[0]);
                assert_eq!(records(format!("{first}{tags}"))[0].text(), first);
            }
        }
    }
}

#[test]
fn a_tag_with_no_quotes_starts_a_record_if_one_follows() {
    for (blank, second) in [
        ("\n", "[Red Hibou]\n665: 1/18"),
        ("\n", "[Red engine]\n[Game anglicorum]\n665: 1/18"),
        ("", "[Red Hibou]\n[White Pie]\n665: 1/18"),
        ("", "[Red: engine]\n665: 1/18"),
        ("", "[Title second game]\n\n1. 665: 1/18"),
    ] {
        let file = format!("[Game anglicorum]\n665: 1/18\n{blank}{second}");
        assert_eq!(records(&file)[1].text(), second);
    }
}

#[test]
fn a_stored_tag_with_no_quotes_gets_them_from_repair() {
    let record = |[club, place, folder]: [&str; 3]| {
        format!(
            "[Club {club}]\n[Game anglicorum] [Lieu: {place}]\n[Dossier {folder}]\n[Round 3]\n\n665: 1/18\n"
        )
    };
    let stored = record(["Rouen", "'l’Eure'", "a\\"]);
    let quoted = record(["\"Rouen\"", "\"l’Eure\"", "\"a\\\\\""]);
    assert_eq!(records(format!("{quoted}\n{stored}"))[1].text(), stored);
    assert_eq!((codes(&stored), codes(&quoted)), (vec!["bad-tag"; 3], vec![]));

    let report = stored.parse::<Record>().unwrap().check();
    let edits = report.diagnostics().iter().rev().filter_map(|error| error.edit());
    assert_eq!(edits.fold(stored.clone(), |text, edit| edit.apply(&text).unwrap()), quoted);
    assert_eq!(run("repair -", &stored).out, quoted);
}
