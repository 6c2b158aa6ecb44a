//! Any bytes can be read and checked, and whatever is readable survives being written.

#![no_main]

use lympold::{Reader, Record};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for record in Reader::new(bytes) {
        let record = record.expect("a slice cannot fail");
        let report = record.check();
        if let Ok(replay) = record.replay() {
            assert_eq!(replay.report(), &report);
            let last = Some(replay.last()).filter(|frame| !frame.is_sketch());
            assert_eq!(last.map(|frame| frame.position()), report.position());
        }
        let Ok(text) = record.canonical() else { continue };
        let again: Record = text.parse().expect("one record");
        assert_eq!(again.canonical().as_ref(), Ok(&text));
        let second = again.check();
        assert_eq!((second.verdict(), second.position()), (report.verdict(), report.position()));
        let json = record.to_json().expect("it is readable");
        assert_eq!(Record::from_json(&json).expect("its own JSON").text(), text);
    }
});
