//! Any text can be offered as JSON, and whatever is taken survives being written.

#![no_main]

use lympold::Record;

libfuzzer_sys::fuzz_target!(|json: &str| {
    let Ok(record) = Record::from_json(json) else { return };
    let Ok(written) = record.to_json() else { return };
    let again = Record::from_json(&written).expect("its own JSON");
    assert_eq!(Ok(again.text()), record.canonical().as_deref());
});
