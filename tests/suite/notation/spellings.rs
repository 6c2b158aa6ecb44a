//! What people add to the notation from habit: French words, and the ways of chess records.

use lympold::Record;

use crate::program::records;

const TURNS: [&str; 3] = ["665: 1/7/12 1/7", "661: 24/18/12* 24/23", "421: bar/4 7/9/10"];
const GAME: &str = "[Game \"anglicorum\"]\n\n1. Red   665: 1/7/12 1/7\n2. White 661: 24/18/12* 24/23\n3. Red   421: bar/4 7/9/10\n";
const CROIX: &str = "[Game \"solitaire\"]\n[Problem \"croix\"]\n\n";

fn canonical(text: &str) -> String {
    let canonical =
        |record: &Record| record.canonical().unwrap_or_else(|it| panic!("{text}: {it}"));
    records(text).iter().map(canonical).collect()
}

/// Its errors and warnings.
fn codes(text: &str) -> Vec<&'static str> {
    let report = text.parse::<Record>().unwrap().check();
    let codes = report.diagnostics().iter().map(|diagnostic| diagnostic.code().name());
    codes.filter(|&code| code != "inferred").collect()
}

#[test]
fn other_spellings_give_the_same_game_and_no_warning() {
    let [first, second, third] = TURNS;
    for text in [
        "Rouge 665 : 1-7-12, 1-7\nBlanc 661 : 24-18-12x, 24-23\nRouge 421 : barre-4, 7-9-10",
        "665: de 1 à 7 à 12, de 1 à 7\n661: 24/18/12× 24/23\n421: du bord à 4, 7/9/10",
        "665 1/7/12 1/7 661 24/18/12X 24/23 421 de la barre à 4 7/9/10",
        "6-6-5 1-7-12 1-7\n6-6-1 24-18-12* 24-23\n4-2-1 bar-4 7-9-10",
        "6-6-5 1-7-12 1-7 6-6-1 24-18-12* 24-23 4-2-1 bar-4 7-9-10",
        "1) 6 6 5 1/7/12 1/7\n2) 6,6,1 24/18/12* 24/23\n3) Red 421\nbar/4 7/9/10",
        "1. 6-6-5: 1-7-12 1-7  6-6-1: 24-18-12* 24-23 2. 421: bar/4 7/9/10",
        "[Game \"angli\u{ad}corum\u{200e}\"]\n665: 1/7/12 1/7 6 6 1: 24/18/12* 24/23 4,2,1: bar/4 7/9/10",
        &format!("1. {first} {second}\n2. {third}"),
        &format!("1. Red {first}\n1. White {second}\n2. Red {third}"),
        &format!("1. {first}\n1... {second}\n2. {third}"),
        &format!("1. {first}\n1. … {second}\n2. {third}"),
        &format!("[Game anglicorum] {first}\n{second} {third}"),
        "665: 1/\u{200b}7/12 1/7\u{200b}\n661: 24/18\u{2060}/12* 24/23\n421: bar/4\u{200b}7/9/10",
        "\u{200e}1.\u{200f} 665: 1\u{200e}/7/12 1/7\u{202c}\n661: 24/18/12\u{200e}* 24/23\u{ad}\n421: bar/4 7/9/10",
    ] {
        assert_eq!((canonical(text), codes(text)), (GAME.to_owned(), vec![]), "{text}");
    }
    for (text, english) in [
        ("665: a-g-m a-g 661: &-s-mx &-z", "665: a/g/m a/g 661: &/s/m* &/z"),
        ("665: passe 661: ne peut pas jouer", "665: pass 661: pass"),
        ("665: 22/sorti 23 à la sortie 24/sortis", "665: 22/off 23/off 24/off"),
        ("665: 1/18 (ou 665: 1/13 1/6)", "665: 1/18 (or 665: 1/13 1/6)"),
        ("1... 661: 24/11 2. 665: 1/18", "White 661: 24/11 665: 1/18"),
        (
            "[Game: solitaire] [Start all but d4] [Event l’été]\nd2-d4",
            "[Start \"all but d4\"]\n[Event \"l’été\"]\nd2-d4",
        ),
        ("1. e1-c1 (1. c3-c1 2. e3-c3) 2. d3-d1", "e1-c1 (or c3-c1 e3-c3) d3-d1"),
        (
            "1. 665: 1/18 661: 24/11 (1... 661: 24/12 24/23)",
            "665: 1/18 661: 24/11 (or 661: 24/12 24/23)",
        ),
        ("e1-c1!? $14 d3-d1? ! b3-d3 ??", "e1-c1 {!?} {$14} d3-d1 {?} {!} b3-d3 {??}"),
        ("e1-c1 % one\nd3-d1; a good move\n;; two", "e1-c1 {one} d3-d1 {a good move} {two}"),
    ] {
        assert_eq!(canonical(text), canonical(english), "{text}");
        assert_eq!(codes(text), codes(english), "{text}");
    }
}

#[test]
fn what_had_a_meaning_keeps_it() {
    for (text, same) in [
        ("665: 1/7/12; 1/7; Blanc 661: 24/11", "665: 1/7/12 1/7 661: 24/11"),
        ("665: 1/7 ?", "665: 1/7 ? "),
        ("665: x/& u/x", "665: x/&, u/x"),
        ("e1*c1 d3 * d1", "e1-c1 d3-d1"),
        ("321: 1/4\n1-2-4 661: 24/11", "321: 1/4 1/2/4 661: 24/11"),
        ("[Points \"own\"]\n321: 3/off 2/off\n1-0", "[Points \"own\"]\n321: 3/off 2/off 1/off"),
        ("(1. e1-c1) (2. d3-d1)", "e1-c1 d3-d1"),
    ] {
        assert_eq!(canonical(text), canonical(same), "{text}");
    }
    assert_eq!(codes("665: 1/7 ?"), ["illegible"]);
    assert_eq!(codes("[Holes \"numbered0\"]\n2-0 1-0"), ["not-a-jump"]);
    assert_eq!(codes("1. 665: 1/18 1. 661: 24/11 3. 111: 1/4"), ["turn-number"]);
    assert!(canonical("% My game\ne1-c1").contains("{% My game}"));
}

#[test]
fn what_closes_a_game_is_kept_and_said() {
    for (closing, kept) in [
        ("1-0", "{1-0}"),
        ("0–1 {he left}", "{0–1} {he left}"),
        ("1/2-1/2", "{1/2-1/2}"),
        ("*", "{*}"),
        ("etc., etc.", "{etc.} {etc.}"),
    ] {
        for game in [GAME, &format!("{CROIX}1. d5-d7\n")] {
            for blank in [" ", "\n"] {
                let text = format!("{}{blank}{closing}\n", game.trim_end());
                assert_eq!(canonical(&text), format!("{} {kept}\n", game.trim_end()));
                assert_eq!(codes(&text)[0], "stray-text", "{text}");
            }
        }
    }
    assert_eq!(codes(&format!("{GAME}1-0 111: pass")), ["syntax"]);
}

#[test]
fn a_damaged_step_after_a_semicolon_never_passes_in_silence() {
    for damaged in [
        "d3-d55",
        "d3d5",
        "dd3-d5",
        "d3 d5",
        "d3 ot d5",
        "D3_D5",
        "form d3 to d5",
        "d3-dS oops",
        "dd",
    ] {
        let codes = codes(&format!("{CROIX}1. d5-d7; {damaged}\n"));
        assert!(
            matches!(codes[..], ["syntax" | "stray-text" | "turn-in-remark" | "imported", ..]),
            "{damaged}: {codes:?}"
        );
    }
}

#[test]
fn a_link_beside_a_place_makes_no_remark() {
    for damaged in ["EO -> E3", "d3 to dS", "dd to d5"] {
        assert_ne!(codes(&format!("{CROIX}1. d5-d7; {damaged}\n")), ["stray-text"], "{damaged}");
        assert!(!format!("{CROIX}d5-d7; {damaged}").parse::<Record>().unwrap().check().is_legal());
    }
}

#[test]
fn french_tags_and_marks_count_but_are_written_as_they_came() {
    let stored = "[Game \"solitaire\"]\n[Départ \"tout sauf d4\"]\n[plateau \"anglais\"]\n\n\
                  1. d2-d4 {Diagramme : ici} {bien}\n";
    assert_eq!(canonical(stored), stored);
    let replay = stored.parse::<Record>().unwrap().replay().unwrap();
    let last = replay.last();
    assert!(last.captions().eq(["ici"]) && last.comments().eq(["bien"]));
    // Once its value changes, a tag is ours to spell.
    let renamed = crate::program::run("fmt --holes numbered -", stored).out;
    assert!(renamed.contains("[Start \"all but 17\"]\n[plateau \"anglais\"]"), "{renamed}");
}

#[test]
fn untagged_records_begin_where_their_numbers_start_again() {
    let game = "1. e1-c1\n2. d3-d1\n";
    for (file, count) in [
        (format!("{game}\n{game}{game}"), 3),
        (format!("First\n\n{game}\nSecond\n\n1. e1-c1\n"), 2),
        ("1) e1-c1\n2) d3-d1\n 1) e1-c1\n 2) d3-d1\n".to_owned(), 2),
        ("1. e1-c1 2. d3-d1\n1. e1-c1 2. d3-d1\n".to_owned(), 2),
        (format!("{game}\n1. b3-d3\n4. c1-c3\n"), 1),
        (format!("{game}{{\n{game}}}\n"), 1),
        (format!("1. e1-c1 (or\n{game}) (or\n{game})\n"), 1),
        ("1. e1-c1\n1. d3-d1\n\n1. b3-d3\n".to_owned(), 1),
        (format!("[Game \"solitaire\"]\n{game}\n{game}"), 1),
        (game.repeat(9000), 9000),
    ] {
        let texts: Vec<_> = records(&file).iter().map(|record| record.text().to_owned()).collect();
        assert_eq!((texts.len(), &texts.concat()), (count, &file));
    }
    assert!(canonical(&format!("{game}\nSecond\n{game}")).contains("\n{Second}\n1. e1-c1"));
}
