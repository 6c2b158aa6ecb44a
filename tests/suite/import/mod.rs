//! Solutions and boards of solitaire in other people's layouts.

mod damage;
mod games;
mod layouts;
mod misprints;
mod orders;
mod pictures;
mod scoresheet;

use fastrand::Rng;
use lympold::{Code, Language, Record};

use self::games::{Played, Square};
use self::layouts::Style;
use crate::program::{files, run_in};

/// `IMPORT_CASES=5000` makes a longer run.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("IMPORT_CASES").map_or(150, |cases| cases.parse().unwrap())
}

fn record(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{error}:\n{text}"))
}

/// The jumps of a legal record.
fn jumps(record: &Record) -> Vec<(Square, Square)> {
    let square = |hole: lympold::solitaire::Hole| (hole.row().into(), hole.column().into());
    let replay = record.replay().unwrap();
    replay
        .frames()
        .iter()
        .flat_map(|frame| frame.jumps())
        .map(|jump| (square(jump.from()), square(jump.to())))
        .collect()
}

/// The code of the first error, and the text that it underlines.
fn fault(text: &str) -> (&'static str, String) {
    let record = record(text);
    let report = record.check();
    report
        .first_error()
        .map_or(("", String::new()), |it| (it.code().name(), record.text()[it.span()].to_owned()))
}

fn position(text: &str) -> String {
    let report = record(text).check();
    assert!(report.is_legal() && report.has(Code::Imported), "{:?}\n{text}", report.first_error());
    report.position().unwrap().to_string()
}

#[test]
fn random_games_in_random_layouts_are_read_and_never_misread() {
    let (mut unread, mut wrong) = (0, Vec::new());
    for seed in seeds() {
        let rng = &mut Rng::with_seed(seed);
        let (game, style) = (Played::random(rng), Style::random(rng));
        let text = style.write(&game);
        let report = record(&text).check();
        if !report.is_legal() {
            eprintln!("UNREAD {seed}: {}\n{text}", report.first_error().unwrap());
            unread += 1;
            continue;
        }
        let canonical = record(&text).canonical().unwrap();
        if !game.is(&jumps(&record(&canonical)))
            || !style.remarks().all(|word| canonical.contains(word))
        {
            eprintln!("MISREAD {seed}:\n{text}{canonical}");
            wrong.push(seed);
        }
    }
    assert_eq!(wrong, [0; 0]);
    assert!(unread * 30 <= seeds().end, "{unread} are unread");
}

const START: &str =
    "    o o o\n    o o o\no o o o o o o\no o o . o o o\no o o o o o o\n    o o o\n    o o o\n";
#[test]
fn a_text_past_the_limit_is_not_imported() {
    let padded = |bytes| format!("Move 1: d2 > d4\nMove 2: f3 > d3{}.", " ".repeat(bytes));
    assert_eq!([250 << 10, 256 << 10].map(|bytes| fault(&padded(bytes)).0), ["", "syntax"]);
}

#[test]
fn two_games_in_one_text_ask_for_the_tag_that_decides() {
    let text = "(2,3) -> (4,3)\n(3,5) -> (3,3)\n(4,3) -> (2,3)\n";
    let report = record(text).check();
    let error = report.first_error().unwrap();
    assert_eq!(error.code(), Code::AmbiguousNotation);
    assert!(error.help(Language::English).unwrap().contains("[Holes \"row-column\"]"));
    assert_eq!(jumps(&record(&format!("[Holes \"row-column\"]\n{text}")))[0], ((1, 2), (3, 2)));
    assert_eq!(jumps(&record(&format!("[Start \"all but d5\"]\n{text}")))[0], ((2, 3), (4, 3)));
}

#[test]
fn prose_is_not_taken_for_a_game() {
    for page in [
        "README.md",
        "docs/architecture.md",
        "docs/rules-anglicorum.md",
        "Cargo.lock",
        "LICENSE-APACHE",
    ] {
        let text = std::fs::read_to_string(page).unwrap();
        let is_prose = |it: &&str| !it.contains("->") && !it.starts_with("```");
        for paragraph in text.split("\n\n").filter(is_prose).take(60) {
            let Ok(record) = paragraph.parse::<Record>() else { continue };
            assert!(!record.check().has(Code::Imported), "{paragraph}");
        }
    }
}

#[test]
fn fmt_prints_an_import_but_leaves_its_file_alone() {
    let text = "Found it!\nstep 1: 4 => 16\nstep 2: 11 => 9 (forced)\nstep 3: 2 => 10\nstep 4: 17 => 5\nstep 5: 0 => 2\n";
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("paste.lym"), text).unwrap();
    assert_eq!(
        run_in(folder.path(), "fmt paste.lym", "").out,
        "[Game \"solitaire\"]\n[Board \"english\"]\n[Holes \"numbered0\"]\n[Start \"all but 16\"]\n\n\
         {Found it!}\n1. 4-16\n2. 11-9 {(forced)}\n3. 2-10\n4. 17-5\n5. 0-2\n"
    );
    let written = run_in(folder.path(), "fmt --write paste.lym", "");
    assert!(written.status != 0 && written.err.contains("is imported"), "{}", written.err);
    assert_eq!(std::fs::read_to_string(folder.path().join("paste.lym")).unwrap(), text);
    for command in ["show", "moves", "repair", "convert --to json"] {
        assert_eq!(
            run_in(folder.path(), &format!("{command} paste.lym"), "").status,
            0,
            "{command}"
        );
    }
}

/// Layouts that only a special case could read: words among the moves, a name cut by a line end,
/// and starts that stand above their landings.
const REFUSED: [&str; 6] = [
    "cut-within-numbers",
    "cut-within-squares",
    "fractions-with-bars",
    "free-prose",
    "page-number",
    "rows-from-and-to",
];

/// Each file of `tests/layouts` is one solution, composed in the manner of some book or program.
#[test]
fn one_solution_is_read_in_the_manner_of_many_authors() {
    for path in files("tests/layouts", "lym") {
        let text = std::fs::read_to_string(&path).unwrap();
        if REFUSED.iter().any(|name| path.file_stem().unwrap() == *name) {
            assert!(["syntax", "illegible"].contains(&fault(&text).0), "{}", path.display());
        } else {
            assert_eq!(position(&text), "d4", "{}", path.display());
        }
    }
}

#[test]
fn a_faulty_turn_of_ours_is_not_read_another_way_to_make_it_legal() {
    for text in ["[Problem \"croix\"]\nd1-d3", "665: 24/18/13 24/18"] {
        let report = record(text).check();
        assert!(!report.is_legal() && !report.has(Code::Imported), "{text}");
    }
}

#[test]
fn words_that_only_join_moves_are_no_gap() {
    let text = "My way: start with d2-d4, then b3-d3 and c1-c3. Next e1-c1, e3-e1, c4-c2, b2-d2. \
                After that a4-c4, b6-b4, d5-b5 and lastly d7-d5.";
    assert_eq!(jumps(&record(text)).len(), 11);
}

#[test]
fn what_stood_in_a_gap_is_kept() {
    let solution = "My way: start with d2-d4, then b3-d3 and c1-c3. Next e1-c1, e3-e1 (a blot), \
                    c4-c2, b2-d2. After that a4-c4, b6-b4, d5-b5 and lastly d7-d5.";
    let sheet = "No,Dice,Moves\n1,665,1-7-12 1-7\n2,661,24-18-12 24-23\n3,a blot,1-2 1-3 1-4\n\
                 4,621,24-18 24-22 24-23\n";
    for text in [solution, sheet] {
        assert_eq!(fault(text).0, "illegible");
        let canonical = record(text).canonical().unwrap();
        assert!(canonical.contains("a blot"), "{canonical}");
    }
}
