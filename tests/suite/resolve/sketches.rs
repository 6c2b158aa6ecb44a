//! Sketches: any number of men, with no game around them.

use lympold::anglicorum::{Position, Sketch};
use lympold::diagram::{Options, Sheet};
use lympold::{
    Address, Checker, Code, Command, Editor, Formatter, Game, Points, Record, RecordBuilder,
    Verdict,
};

use crate::program::{run, run_in};

const STEP: &str =
    "[Game \"anglicorum\"]\n[Notation \"2\"]\n[Sketch \"red 13-17(2); white 18-24\"]\n";

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

#[test]
fn a_sketch_has_ranges_and_any_number_of_men() {
    for (written, canonical) in [
        ("red 13-17(2); white 18-24", "red 13-17(2); white 24-18"),
        ("Blanc: 19 – 24, 24 bord", "white bar 24(2) 23-19"),
        ("white off(20) red 1-2", "red 1 2; white off(20)"),
        ("vide", "empty"),
    ] {
        let sketch: Sketch = written.parse().unwrap();
        assert_eq!(sketch.to_string(), canonical);
        assert_eq!(canonical.parse::<Sketch>().unwrap(), sketch);
    }
}

#[test]
fn what_is_no_sketch_is_refused_with_the_reason() {
    for (written, reason) in [
        ("", "expected `red` and its places"),
        ("13-17", "expected `red` and its places"),
        ("red", "expected a point"),
        ("red 13-25", "found `25`"),
        ("red bar-6", "a point at each end of a range"),
        ("red 13/17/19", "found `/`"),
        ("red 13-17; white 17-24", "both sides have men on point 17"),
        ("red 1(200) 1(200)", "more than 255 men on 1"),
    ] {
        let error = written.parse::<Sketch>().unwrap_err().to_string();
        assert!(error.contains(reason), "{written}: {error}");
    }
}

#[test]
fn a_sketch_is_within_a_position_that_has_at_least_its_men() {
    let position: Position = "red bar 1(11) 13(2) 14; white 24(14) off".parse().unwrap();
    let is_within = |text: &str| text.parse::<Sketch>().unwrap().is_within(&position);
    assert!(["red 13-14", "red bar 13(2)", "white off 24(3)", "empty"].into_iter().all(is_within));
    assert!(!["red 13-14(2)", "white bar", "red 24", "red 1; white 13"].into_iter().any(is_within));
    assert!(Sketch::from(position).is_within(&position));
}

#[test]
fn a_sketch_is_read_with_or_without_its_version_and_its_game() {
    for text in [
        STEP,
        "[sketch \"Rouge 13 – 17 (2), blanc 18-24\"]",
        "[Notation \"1\"]\n[Sketch \"red 13-17(2); white 18-24\"]",
    ] {
        assert_eq!(record(text).canonical().unwrap(), STEP);
    }
    let report = run("check --json -", STEP).json();
    assert_eq!(report["sketch"], "red 13-17(2); white 24-18");
    assert!(report["verdict"] == "legal" && report["position"].is_null());
    assert_eq!(run("check -", STEP).out, "1 record, legal: a sketch\n");
}

#[test]
fn a_sketch_of_solitaire_may_have_no_peg() {
    let text = "[Game \"solitaire\"]\n[Notation \"2\"]\n[Sketch \"empty\"]\n";
    let sketch = record("[Jeu \"solitaire\"]\n[Sketch \"vide\"]");
    assert!(sketch.canonical().unwrap().ends_with("[Sketch \"empty\"]\n"));
    assert_eq!(Record::from_json(&record(text).to_json().unwrap()).unwrap().text(), text);
    assert_eq!(run("check --json -", text).json()["sketch"], "empty");
    assert_eq!(run("show -", text).out.matches('.').count(), 37);
    for text in [text, "[Sketch \"empty\"]"] {
        assert!(run("show - --format svg", text).out.contains("The board is empty."));
    }
}

#[test]
fn a_checker_does_not_take_the_next_record_for_a_sketch() {
    let mut checker = Checker::new();
    for (text, is_sketch) in [
        (STEP, true),
        ("[Game \"anglicorum\"]\n\n1. Red   665: 1/18\n", false),
        (&format!("{STEP}\n"), true),
    ] {
        assert_eq!(checker.check(&record(text)).is_sketch(), is_sketch);
    }
}

#[test]
fn a_sketch_is_drawn_with_no_start_and_no_side_to_play() {
    for format in ["ascii", "svg", "html"] {
        let drawn = run(&format!("show - --format {format}"), STEP);
        assert_eq!((drawn.status, &*drawn.err), (0, ""));
        assert!(
            !drawn.out.contains("to play")
                && !drawn.out.contains(">Start")
                && !drawn.out.starts_with("Start")
        );
    }
    let picture = Sheet::of_replay(&record(STEP).replay().unwrap(), Options::new()).to_svg();
    assert_eq!(picture.matches("<circle").count(), 17);
    let pegs = run("show -", "[Sketch \"b4-f4\"]").out;
    assert!(pegs.matches('o').count() == 5 && !pegs.contains("Start"), "{pegs}");
}

#[test]
fn sketches_that_follow_each_other_share_a_grid() {
    let size = |text: &str| {
        let picture = run("show - --all --format svg", text).out;
        let root = roxmltree::Document::parse(&picture).unwrap();
        ["width", "height"]
            .map(|side| root.root_element().attribute(side).unwrap().parse::<u32>().unwrap())
    };
    let ([one_wide, one_high], [wide, high]) = (size(STEP), size(&STEP.repeat(4)));
    assert!(wide > one_wide * 3 / 2 && high < one_high * 5 / 2);

    let titled = |title| format!("{STEP}[Title \"{title}\"]\n{{On {title}.}}\n\n");
    let file = titled("One") + &titled("Two") + "[Game \"anglicorum\"]\n665: 1/18\n";
    let text = run("show - --all", &file).out;
    assert!(
        text.starts_with(&format!("{:41}Two\n", "One")) && text.contains("Record 3\n"),
        "{text}"
    );
    let page = run("show - --all --format html", &file).out;
    assert_eq!(page.matches("<article").count(), 2);
    assert!(page.contains("id=\"record-2\"") && page.contains("On Two."));
    assert!(run("show -", &file).err.contains("taking the first"));
}

#[test]
fn a_sketch_tag_that_an_older_record_may_have_is_only_a_warning() {
    for text in [
        "[Game \"anglicorum\"]\n[sketch \"red 13-17(2)\"]\n\n1. Red   665: 1/18\n",
        "[Game \"anglicorum\"]\n[Sketch \"red 13-25\"]\n\n1. Red   665: 1/18\n",
        "[Game \"anglicorum\"]\n[Sketch \"red chalk, 1890\"]\n",
        "[Game \"anglicorum\"]\n[Sketch \"red 13 in pencil\"]\n",
        "[Game \"anglicorum\"]\n[Sketch \"Red 1890\"]\n",
        "[Game \"solitaire\"]\n[Sketch \"A4 paper\"]\n",
        "[Game \"solitaire\"]\n[Sketch \"a1.png\"]\n",
        "[Game \"anglicorum\"]\n[Notation \"1\"]\n[Sketch \"red 13-25\"]\n",
        "[Game \"anglicorum\"]\n[Start \"red 1(15); white 24(15)\"]\n[Sketch \"red 13\"]\n",
        "[Game \"solitaire\"]\n[Sketch \"d4 d9\"]\n[Problem \"croix\"]\n\n1. d5-d7\n",
        "[Game \"solitaire\"]\n[Sketch \"d4\"]\n[Start \"all but c1\"]\n\n1. e1-c1\n",
    ] {
        let (record, report) = (record(text), record(text).check());
        assert!(report.verdict() == Verdict::Legal && report.has(Code::UnknownTag), "{text}");
        assert!(!report.is_sketch() && report.position().is_some(), "{text}");
        let json = record.to_json().unwrap();
        assert!(json.starts_with("{\"version\":1,"), "{json}");
        assert_eq!(Record::from_json(&json).unwrap().text(), text);
    }
}

#[test]
fn json_of_version_1_opens_whatever_its_sketch_tag_says() {
    for (game, value, is_sketch) in [
        ("solitaire", "d4", true),
        ("solitaire", "a1 d4", false),
        ("anglicorum", "red 13", true),
        ("anglicorum", "red 25", false),
        ("anglicorum", "red 13; white 13", false),
    ] {
        let free = run("convert --to json -", format!("[Game {game}]\n[Drawing \"{value}\"]")).out;
        assert!(free.starts_with("{\"version\":1,") && free.contains("\"start\""), "{free}");
        let opened = run("convert --to lym -", free.replace("Drawing", "Sketch"));
        assert_eq!(opened.status, 0, "{value}: {}", opened.err);
        let opened = record(&opened.out);
        assert_eq!(opened.tag("Sketch").as_deref(), Some(value));
        assert!(opened.check().is_legal() && opened.check().is_sketch() == is_sketch, "{value}");
    }
}

#[test]
fn a_sketch_that_was_plainly_meant_and_is_wrong_is_an_error() {
    for (text, code) in [
        ("[Sketch \"red 13-25\"]", Code::BadTag),
        ("[Game \"anglicorum\"]\n[Notation \"2\"]\n[Sketch \"13-17\"]", Code::BadTag),
        ("[Sketch \"red 13-17; white 17\"]", Code::BadPosition),
        ("[Sketch \"red 13-17(2); whte 18\"]", Code::BadTag),
        ("[Sketch \"rouge 13 bord; blanc 25 off\"]", Code::BadTag),
        ("[Sketch \"c3-e5\"]", Code::BadTag),
        ("[Sketch \"a1 d4\"]", Code::BadPosition),
    ] {
        assert_eq!(record(text).check().first_error().map(|it| it.code()), Some(code), "{text}");
    }
}

#[test]
fn a_sketch_keeps_its_men_in_any_coordinates() {
    let men = |record: &Record| record.replay().unwrap().last().men();
    for points in [Points::Letters, Points::Own] {
        let renamed = record(Formatter::new().points(points).format(&record(STEP)).text());
        assert!(renamed.text() != STEP && men(&renamed) == men(&record(STEP)));
    }
    assert_eq!(men(&record("[Sketch \"red n-r(2); white s-&\"]")), men(&record(STEP)));
    let pegs = run("fmt --holes numbered -", "[Sketch \"b4-f4 b2\"]").out;
    assert!(pegs.contains("[Sketch \"17-21 4\"]"), "{pegs}");
    assert_eq!(run("check --json -", pegs).json()["sketch"], "b2 b4 c4 d4 e4 f4");
}

#[test]
fn what_needs_a_game_says_that_a_sketch_is_none() {
    for (command, text) in [
        ("moves - --roll 665", STEP),
        ("perft - --depth 1", STEP),
        ("readings -", STEP),
        ("solve -", "[Sketch \"c4 d4\"]"),
    ] {
        let refused = run(command, text);
        assert!(
            refused.status == 2 && refused.err.contains("is a sketch"),
            "{command}: {}",
            refused.err
        );
    }
    assert_eq!(run("repair -", STEP).out, STEP);
    let mut editor = Editor::new(record(STEP));
    let start = Address::of_turn(0);
    assert!(
        editor.play("665: 1/18", None).is_err()
            && editor.run(&start, &Command::Resign(None)).is_err()
    );
    assert!(editor.state().unwrap().play("665: 1/18").is_err());
    editor.run(&start, &Command::Highlights("13-17".into())).unwrap();
    assert_eq!(editor.text(), format!("{STEP}\n{{highlight: 13-17}}\n"));

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.lym"), STEP).unwrap();
    run_in(folder.path(), "record a.lym", "665: 1/18\n");
    let saved = std::fs::read_to_string(folder.path().join("a.lym")).unwrap();
    assert_eq!(saved, format!("{STEP}\n[Game \"anglicorum\"]\n\n1. Red   665: 1/18\n"));
}

#[test]
fn the_builder_makes_a_sketch_or_a_game_but_not_both() {
    let builder = || RecordBuilder::new(Game::Anglicorum).tag("Points", "letters");
    let men: Sketch = "red 13-17(2)".parse().unwrap();
    assert!(builder().sketch(men).build().unwrap().text().ends_with("[Sketch \"red n-r(2)\"]\n"));
    assert!(builder().sketch(men).misplay("665: a/t").build().is_err());
    assert!(builder().misplay("665: a/t 661: &/z").build().is_err());
    let game = builder().misplay("665: a/t").build().unwrap();
    assert!(game.text().ends_with("1. Red   665: a/t (sic)\n"));
}

#[test]
fn a_search_finds_a_sketch_by_its_own_men() {
    let count = |men: &str| {
        let found =
            run(&format!("find corpus/anglicorum/manuscript.lym --count --position {men}"), "");
        found.out.trim().to_owned()
    };
    assert_eq!(["white:bar", "red:13-18(2)", "red:1"].map(count), ["2", "1", "0"]);
}
