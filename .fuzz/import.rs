//! Whatever is imported has its faults within its own text, and means the same in the notation.

#![no_main]

use lympold::{Code, Language, Reader, Record, Verdict};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for record in Reader::new(bytes) {
        let record = record.expect("a slice cannot fail");
        let report = record.check();
        for diagnostic in report.diagnostics() {
            assert!(record.text().get(diagnostic.span()).is_some());
            assert!(!diagnostic.message_in(Language::French).is_empty());
        }
        if !report.has(Code::Imported) || report.verdict() == Verdict::Unreadable {
            continue;
        }
        assert!(record.rewrite_hazard().is_some());
        let text = record.canonical().expect("it is readable");
        let again: Record = text.parse().expect("one record");
        let second = again.check();
        assert!(!second.has(Code::Imported));
        assert_eq!(again.canonical().as_ref(), Ok(&text));
        assert_eq!((second.verdict(), second.position()), (report.verdict(), report.position()));
    }
});
