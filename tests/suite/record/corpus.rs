//! The whole corpus.

use std::fs::File;
use std::path::Path;

use lympold::anglicorum::{Dice, Move, Place, Play, Reading, Roll, Side};
use lympold::{Position, Reader, Record, Verdict};

use crate::program::{ROOT, files, run};

fn records(path: &Path) -> Vec<Record> {
    Reader::new(File::open(path).unwrap()).collect::<Result<_, _>>().unwrap()
}

fn record(path: &Path) -> Record {
    let records = records(path);
    assert_eq!(records.len(), 1, "{}", path.display());
    records[0].clone()
}

#[test]
fn the_games_are_legal_canonical_credited_and_built_in() {
    for path in [files("corpus/anglicorum", "lym"), files("corpus/solitaire", "lym")].concat() {
        let (name, records) = (path.file_stem().unwrap().display(), records(&path));
        for record in &records {
            let report = record.check();
            assert_eq!(
                (report.verdict(), report.diagnostics()),
                (Verdict::Legal, &[][..]),
                "{name}"
            );
            assert!(record.tag("Title").is_some() && record.tag("Source").is_some(), "{name}");
        }
        let canonical: Vec<_> = records.iter().map(|record| record.canonical().unwrap()).collect();
        assert_eq!(run(&format!("example {name}"), "").out, canonical.join("\n"));
    }
}

/// The title and the source, then every comment and caption.
fn words(record: &Record) -> Vec<String> {
    let replay = record.replay().unwrap();
    let frames = replay.frames().iter();
    let said = frames.flat_map(|frame| frame.comments().chain(frame.captions())).map(str::to_owned);
    ["Title", "Source"].into_iter().filter_map(|name| record.tag(name)).chain(said).collect()
}

#[test]
fn in_french_each_example_is_the_same_game_with_all_its_words_translated() {
    let names = [
        "La Croix",
        "L'Octogone",
        "Le Triolet",
        "Le Lecteur et ses auditeurs",
        "Ernest Bergholt",
        "olympiade-mathematik.de",
    ];
    let (list, mut translated) = (run("example --lang fr", "").out, Vec::new());
    for path in [files("corpus/anglicorum", "lym"), files("corpus/solitaire", "lym")].concat() {
        let text =
            run(&format!("example --lang fr {}", path.file_stem().unwrap().display()), "").out;
        for (english, french) in records(&path).iter().zip(Reader::new(text.as_bytes())) {
            let french = french.unwrap();
            assert_eq!(french.check(), english.check());
            assert!(list.contains(&french.tag("Title").unwrap()));
            for (english, french) in words(english).into_iter().zip(words(&french)) {
                assert!(english != french || names.contains(&&*english), "{english}");
                translated.push(english);
            }
        }
    }
    let table = include_str!("../../../corpus/french.txt");
    for english in table.lines().step_by(3) {
        assert!(translated.iter().any(|used| used == english), "no example has {english}");
    }
}

#[test]
fn an_example_is_drawn_in_french_unless_it_has_been_changed() {
    for name in ["manuscript", "lurching", "croix"] {
        let drawn = |language| {
            run("show - --lang fr", run(&format!("example {name} --lang {language}"), "").out).out
        };
        assert_eq!(drawn("en"), drawn("fr"));
    }
    let changed = run("example lurching", "").out + "{Mine.}";
    assert!(run("show - --lang fr", changed).out.contains("Step 1."));
}

#[test]
fn the_manuscript_has_just_the_men_that_the_source_places() {
    let steps = records(format!("{ROOT}/corpus/anglicorum/manuscript.lym").as_ref());
    let men = |record: &Record| {
        let sketch = record.replay().unwrap().last().men().unwrap();
        Side::BOTH.map(|side| sketch.piles(side).map(|(_, men)| men).sum::<u8>())
    };
    let counts: Vec<_> = steps.iter().map(men).collect();
    assert_eq!(counts, [[10, 7], [12, 7], [12, 7], [12, 7], [10, 7], [11, 7]]);
    snapbox::assert_data_eq!(
        run("show corpus/anglicorum/manuscript.lym", "").out,
        snapbox::file!["../../snapshots/show/manuscript.txt": Text].raw()
    );
}

#[test]
fn each_illegal_record_has_just_the_diagnostic_that_it_is_named_for() {
    for path in files("corpus/illegal", "lym") {
        let reports: Vec<_> = records(&path).iter().map(Record::check).collect();
        let diagnostics = reports.iter().flat_map(|report| report.diagnostics());
        let codes: Vec<_> = diagnostics.map(|diagnostic| diagnostic.code().name()).collect();
        assert_eq!(codes, [path.file_stem().unwrap()]);
    }
}

#[test]
fn the_lurching_has_its_six_steps() {
    let replay = run("example lurching", "").out.parse::<Record>().unwrap().replay().unwrap();
    assert_eq!(replay.frames().iter().flat_map(|frame| frame.captions()).count(), 6);
    assert_eq!(replay.last().outcome().to_string(), "red by lurching");
}

/// The plays of `side` after a turn of a game in the corpus, for each of `rolls`.
fn plays(name: &str, turn: usize, side: Side, rolls: impl IntoIterator<Item = Roll>) -> Vec<Play> {
    let replay = record(format!("{ROOT}/corpus/anglicorum/{name}.lym").as_ref()).replay().unwrap();
    let Position::Anglicorum(position) = replay.frames()[turn].position() else { panic!("{name}") };
    rolls.into_iter().flat_map(|roll| position.plays(side, roll, Reading::default())).collect()
}

/// Every move that White could make after that turn, whatever the roll.
fn whites_moves(name: &str, turn: usize) -> Vec<Move> {
    let plays = plays(name, turn, Side::White, Roll::all(Dice::Three));
    plays.iter().flat_map(Play::moves).copied().collect()
}

fn is_point(place: Place, numbers: std::ops::RangeInclusive<u8>) -> bool {
    matches!(place, Place::Point(point) if numbers.contains(&point.number()))
}

#[test]
fn the_seven_men_behind_the_full_prime_cannot_move() {
    for (name, turn) in [("lurching", 29), ("lurching-two-and-six", 0)] {
        let moves = whites_moves(name, turn);
        assert!(
            !moves.is_empty() && moves.iter().all(|made| is_point(made.from, 1..=12)),
            "{name}"
        );
    }
}

#[test]
fn the_only_way_over_five_points_is_a_6_from_18() {
    let mut crossings = whites_moves("lurching", 23);
    crossings.retain(|made| is_point(made.from, 18..=24) && is_point(made.to, 1..=17));
    assert!(!crossings.is_empty());
    assert!(crossings.iter().all(|made| is_point(made.from, 18..=18) && made.die.pips() == 6));
}

#[test]
fn only_a_6_enters_and_it_hits_on_19() {
    let is_that_hit = |made: &Move| made.die.pips() == 6 && made.hit && is_point(made.to, 19..=19);
    for (name, turn) in [("lurching", 31), ("lurching-two-and-six", 1)] {
        let entries = whites_moves(name, turn).into_iter().filter(|made| made.from == Place::Bar);
        assert!(
            entries.clone().count() > 0 && entries.clone().all(|made| is_that_hit(&made)),
            "{name}"
        );
    }
    let forced = plays("lurching-two-and-six", 1, Side::White, Roll::all(Dice::TwoAndSix));
    assert!(!forced.is_empty() && forced.iter().all(|play| is_that_hit(&play.moves()[0])));
}

#[test]
fn white_could_run_instead_of_splitting_the_pair() {
    let caption = run("example lurching-two-and-six", "").out;
    let run_named = caption.split("could run with ").nth(1).unwrap().split(',').next().unwrap();
    let moves = run("moves corpus/anglicorum/lurching-two-and-six.lym --at 3 --roll 611", "").out;
    assert!(moves.contains(run_named) && moves.contains("24/18*"), "{moves}");
}

#[test]
fn a_side_that_is_said_to_be_shut_out_has_no_move_whatever_the_roll() {
    for (name, turn, side) in [
        ("lurching", 35, Side::White),
        ("lurching-two-and-six", 5, Side::White),
        ("lympolding", 5, Side::White),
        ("draw", 12, Side::White),
        ("draw", 12, Side::Red),
    ] {
        let plays = plays(name, turn, side, Roll::all(Dice::Three));
        assert!(plays.iter().all(|play| play.moves().is_empty()), "{name}");
    }
}

#[test]
fn a_1_cannot_enter_on_whites_own_pile() {
    let moves = whites_moves("bear-off", 57);
    assert!(!moves.is_empty() && !moves.iter().any(|made| is_point(made.to, 24..=24)));
}

#[test]
fn every_diagnostic_reads_well() {
    let checked = run("check corpus/illegal", "");
    assert_eq!(checked.status, 1);
    snapbox::assert_data_eq!(
        checked.out,
        snapbox::file!["../../snapshots/check-illegal.txt": Text].raw()
    );
    let checked = run("check --json corpus/illegal", "");
    snapbox::assert_data_eq!(
        checked.out,
        snapbox::file!["../../snapshots/check-illegal.jsonl": Text].raw()
    );
}
