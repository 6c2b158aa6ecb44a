//! Arrows and highlights.

use lympold::diagram::{Options, Sheet};
use lympold::{
    Address, Code, Command, Editor, Formatter, Holes, Language, Points, Record, Verdict,
};

use crate::program::run;

const TABLES: &str = "[Game \"anglicorum\"]\n[Notation \"2\"]\n\n\
    1. Red   665: 1/7/12 1/7 {arrow: 7/13 24/18/12 bar/3 20/off} {highlight: 7 10-14; white bar}\n";
const PEGS: &str = "[Game \"solitaire\"]\n[Notation \"2\"]\n[Problem \"croix\"]\n\n\
    1. d5-d7 {arrow: d3-d5 f4-d4 c1-g5} {highlight: b4-f4 d7}\n";

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

fn sheet(record: &Record, options: Options) -> Sheet {
    Sheet::of_replay(&record.replay().unwrap(), options)
}

#[test]
fn they_are_drawn_in_both_games_and_every_format() {
    for (text, arrows, highlights) in [(TABLES, 5, 4), (PEGS, 3, 6)] {
        let picture = sheet(&record(text), Options::new()).to_svg();
        assert_eq!(picture.matches("class=\"asked\"").count(), arrows);
        assert_eq!(picture.matches("class=\"highlight\"").count(), highlights);
        assert!(picture.contains("Arrows: "));
        let page = run("show - --format html", text).out;
        assert!(page.contains("class=\"asked\"") && !page.contains("arrow: "));
    }
    snapbox::assert_data_eq!(
        run("show - --all", format!("{TABLES}\n{PEGS}")).out,
        snapbox::file!["../../snapshots/show/overlays.txt": Text].raw()
    );
}

#[test]
fn a_position_that_has_one_is_drawn_though_no_diagram_is_asked_for() {
    let count = |text: &str| sheet(&record(text), Options::new()).split().count();
    assert_eq!(count(TABLES), 1);
    assert_eq!(count(&format!("{TABLES}111: 24/21")), 2);
}

#[test]
fn looser_spellings_are_written_in_the_canonical_one() {
    let loose = "665: 1/7/12 1/7 {Flèches : 7-13, 24 -> 18 -> 12, bord/3 20/sortie}\n# highlight: 7 10–14 blanc barre";
    assert_eq!(record(loose).canonical().unwrap(), TABLES);
    for text in [TABLES, PEGS] {
        let json = record(text).to_json().unwrap();
        assert!(json.starts_with("{\"version\":2,") && json.contains("\"kind\":\"arrow\""));
        assert_eq!(Record::from_json(&json).unwrap().text(), text);
    }
}

#[test]
fn they_stay_where_they_are_in_other_coordinates() {
    let tables =
        record(&format!("{TABLES}111: 24/21 {{arrow: 21/15; red 12/bar}} {{highlight: 1-3}}"));
    let picture = |record: &Record| {
        sheet(record, Options::new().points(Points::Numbers).holes(Holes::Algebraic)).to_svg()
    };
    for points in [Points::Letters, Points::Own] {
        let renamed = record(Formatter::new().points(points).format(&tables).text());
        assert_eq!(picture(&renamed), picture(&tables));
        let sheet = Sheet::of_frame(
            renamed.replay().unwrap().last(),
            Options::new().points(Points::Numbers),
        );
        assert!(sheet.to_ascii().contains("Arrows: 21/15, 12/bar\nHighlighted: 1-3\n"));
    }
    for holes in [Holes::Chess, Holes::Numbered, Holes::Letters] {
        let renamed = record(Formatter::new().holes(holes).format(&record(PEGS)).text());
        assert!(renamed.text() != PEGS && picture(&renamed) == picture(&record(PEGS)));
    }
}

#[test]
fn a_mark_that_cannot_be_read_stays_a_comment_of_version_1() {
    for (comment, help) in [
        ("Arrow: see the margin", "expected a point"),
        ("arrow: 18/25", "found `25`"),
        ("arrow: 18", "where the arrow ends"),
        ("highlight:", "expected a point"),
        ("hilight: 13-17", "`{highlight: ...}`"),
        ("arrow 18/19", "`{arrow: ...}`"),
    ] {
        let text = format!("[Game \"anglicorum\"]\n\n1. Red   665: 1/18 {{{comment}}}\n");
        let (record, report) = (record(&text), record(&text).check());
        let [warning] = report.diagnostics() else { panic!("{comment}") };
        assert_eq!((report.verdict(), warning.code()), (Verdict::Legal, Code::UnknownMark));
        assert!(warning.help(Language::English).unwrap().contains(help), "{comment}");
        assert!(record.replay().unwrap().last().comments().eq([comment]));
        let json = record.to_json().unwrap();
        assert!(json.starts_with("{\"version\":1,"));
        assert_eq!(Record::from_json(&json).unwrap().text(), text);
    }
}

#[test]
fn the_editor_and_json_refuse_one_that_cannot_be_read() {
    let error = Editor::new(record(PEGS))
        .run(&Address::of_turn(1), &Command::Highlights("c3-e5".into()))
        .unwrap_err();
    assert!(error.to_string().contains("along a row or a column"), "{error}");
    let json = record(TABLES).to_json().unwrap().replace("7/13", "7/31");
    assert!(Record::from_json(&json).unwrap_err().to_string().contains("is no arrow"));
}

#[test]
fn only_one_with_places_stays_with_the_turn_above_when_a_record_follows() {
    let game = "[Game \"anglicorum\"]\n665: 1/18\n";
    for (comment, owner) in [("{highlight: 13-17}", 0), ("{highlight: of the evening}", 1)] {
        let file = format!("{game}{comment}\n{game}");
        let mut records = lympold::Reader::new(file.as_bytes()).flatten();
        assert_eq!(records.position(|record| record.text().contains(comment)), Some(owner));
    }
}
