//! The whole corpus.

use std::fs::File;

use lympold::{Reader, Record, Verdict};

use crate::program::{files, run};

fn record(path: &std::path::Path) -> Record {
    let records: Vec<_> = Reader::new(File::open(path).unwrap()).collect::<Result<_, _>>().unwrap();
    assert_eq!(records.len(), 1, "{}", path.display());
    records[0].clone()
}

#[test]
fn the_games_are_legal_canonical_credited_and_built_in() {
    for path in [files("corpus/anglicorum", "lym"), files("corpus/solitaire", "lym")].concat() {
        let record = record(&path);
        let report = record.check();
        assert_eq!(
            (report.verdict(), report.diagnostics()),
            (Verdict::Legal, &[][..]),
            "{}",
            path.display()
        );
        assert_eq!(record.canonical().unwrap(), record.text());
        assert!(
            record.tag("Title").is_some() && record.tag("Source").is_some(),
            "{}",
            path.display()
        );
        let name = path.file_stem().unwrap().display();
        assert_eq!(run(&format!("example {name}"), "").out, record.text());
    }
}

#[test]
fn each_illegal_record_has_just_the_diagnostic_that_it_is_named_for() {
    for path in files("corpus/illegal", "lym") {
        let report = record(&path).check();
        let codes: Vec<_> =
            report.diagnostics().iter().map(|diagnostic| diagnostic.code().name()).collect();
        assert_eq!(codes, [path.file_stem().unwrap()]);
    }
}

#[test]
fn the_lurching_has_its_six_steps() {
    let replay = run("example lurching", "").out.parse::<Record>().unwrap().replay().unwrap();
    assert_eq!(replay.frames().iter().flat_map(|frame| frame.captions()).count(), 6);
    assert_eq!(replay.last().outcome().to_string(), "red by lurching");
}

#[test]
fn every_diagnostic_reads_well() {
    let checked = run("check corpus/illegal", "");
    assert_eq!(checked.status, 1);
    snapbox::assert_data_eq!(
        checked.out,
        snapbox::file!["../snapshots/check-illegal.txt": Text].raw()
    );
    let checked = run("check --json corpus/illegal", "");
    snapbox::assert_data_eq!(
        checked.out,
        snapbox::file!["../snapshots/check-illegal.jsonl": Text].raw()
    );
}
