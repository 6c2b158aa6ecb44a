//! Each file in `tests/cases` beside the fields that its reports must have. The answers come from
//! a separate implementation of the rules; `code` is that of the first error, and `warns` says
//! whether there is any error or warning. A list stands for any one of its values.

use std::fs;

use serde_json::Value;

use crate::program::{files, run};

#[test]
fn every_case_gets_its_report() {
    for case in files("tests/cases", "lym") {
        let expected = fs::read_to_string(case.with_extension("expected.jsonl")).unwrap();
        let reports = run("check --json -", fs::read(&case).unwrap()).json_lines();
        assert_eq!(reports.len(), expected.lines().count(), "{}", case.display());
        for (expected, mut report) in expected.lines().zip(reports) {
            let diagnostics = report["diagnostics"].as_array().unwrap();
            let error = diagnostics.iter().find(|diagnostic| diagnostic["severity"] == "error");
            let code = error.map_or(Value::Null, |error| error["code"].clone());
            let warns = diagnostics.iter().any(|diagnostic| {
                diagnostic["severity"] != "note" && diagnostic["code"] != "imported"
            });
            (report["code"], report["warns"]) = (code, warns.into());
            for (field, value) in
                serde_json::from_str::<Value>(expected).unwrap().as_object().unwrap()
            {
                let found = &report[field];
                assert!(
                    found == value || value.as_array().is_some_and(|any| any.contains(found)),
                    "{field} is {found}, not {value}, in record {} of {}",
                    report["record"],
                    case.display()
                );
            }
        }
    }
}

#[test]
fn every_fix_makes_its_turn_legal() {
    let mut fixes = 0;
    for case in
        ["rules", "random-anglicorum", "random-readings", "later-readings", "random-solitaire"]
    {
        let file =
            fs::File::open(format!("{}/tests/cases/{case}.lym", crate::program::ROOT)).unwrap();
        for record in lympold::Reader::new(file) {
            let record: lympold::Record = record.unwrap().text().parse().unwrap();
            let report = record.check();
            let Some(error) = report.first_error().filter(|error| error.turn().is_some()) else {
                continue;
            };
            let Some(fix) = error.fix() else { continue };
            let edit = error.edit().expect("a fix is an edit");
            let fixed: lympold::Record = edit.apply(record.text()).unwrap().parse().unwrap();
            let fixed = fixed.check();
            assert!(fixed.turns() > report.turns(), "{fix} for {error}");
            fixes += 1;
        }
    }
    assert!(fixes > 60, "only {fixes} fixes were tried");
}
