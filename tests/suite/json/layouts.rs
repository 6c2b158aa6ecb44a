//! JSON as other programs lay it out and encode it.

use std::io::{self, Read};

use lympold::JsonReader;
use serde_json::Value;

use crate::program::run;

const LINES: &str = include_str!("../../stored/version-1.jsonl");
const TEXT: &str = include_str!("../../stored/version-1.lym");

fn records() -> Vec<Value> {
    LINES.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Gives a byte at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// Each record's text, or else the line of its fault.
fn entries(json: &[u8]) -> Vec<Result<String, u64>> {
    let entries = JsonReader::new(Trickle(json)).map(Result::unwrap);
    let text = |record: &lympold::Record| record.text().to_owned();
    entries.map(|entry| entry.record().map(text).map_err(|_| entry.line())).collect()
}

#[test]
fn every_layout_and_encoding_gives_the_same_records() {
    let pretty = format!("{:#}", Value::Array(records()));
    for layout in [
        LINES.to_owned(),
        LINES.replace('\n', ""),
        Value::Array(records()).to_string(),
        records().iter().map(|record| format!("{record:#}\n")).collect(),
        pretty.lines().map(|line| format!("{}\n", line.trim_start())).collect(),
        pretty.clone(),
    ] {
        for text in [
            layout.replace('\n', "\r\n"),
            layout.replace('\n', "\r"),
            format!("\u{feff}{layout}"),
            layout,
        ] {
            let marked = format!("\u{feff}{text}");
            let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [little, big, text.into_bytes()] {
                let texts: Result<Vec<_>, _> = entries(&bytes).into_iter().collect();
                assert_eq!(texts.unwrap().join("\n"), TEXT);
            }
        }
    }
    assert_eq!(run("convert --to lym -", pretty).out, TEXT);
}

#[test]
fn a_record_is_given_before_the_next_has_arrived() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let beginning = format!("[{:#}", records()[0]);
    let mut reader = JsonReader::new(beginning.as_bytes().chain(Broken));
    assert!(reader.next().unwrap().unwrap().record().is_ok());
    assert!(reader.next().unwrap().is_err() && reader.next().is_none());
}

#[test]
fn a_line_that_is_cut_anywhere_costs_no_other_record() {
    let (lines, whole) = (LINES.lines().collect::<Vec<_>>(), entries(LINES.as_bytes()));
    for length in 1..lines[1].len() {
        let (cut, good) = (&lines[1][..length], lines[2]);
        let read = entries(format!("{cut}\n{good}\n{cut}\n{good}").as_bytes());
        assert_eq!(read, [Err(1), whole[2].clone(), Err(3), whole[2].clone()], "{cut}");
    }
}

#[test]
fn a_line_lost_from_an_indented_record_costs_no_other() {
    let [before, broken, after] = [0, 1, 2].map(|index| records().swap_remove(index));
    let (pretty, whole) =
        (format!("{:#}", Value::Array(vec![before, broken, after])), entries(LINES.as_bytes()));
    let lines: Vec<_> = pretty.lines().collect();
    let starts: Vec<_> = (0..lines.len()).filter(|&at| lines[at] == "  {").collect();
    for lost in starts[1] + 1..starts[2] {
        let read = entries([&lines[..lost], &lines[lost + 1..]].concat().join("\n").as_bytes());
        assert_eq!((read.first(), read.last()), (whole.first(), whole.get(2)), "line {lost}");
        let faults = read.iter().filter_map(|entry| entry.as_ref().err());
        assert!(
            faults.into_iter().all(|&line| (starts[1]..starts[2]).contains(&(line as usize - 1))),
            "{read:?}"
        );
    }
}

#[test]
fn a_fault_has_the_line_that_it_is_on() {
    let good = r#"{"version":1,"game":"anglicorum","turns":[]}"#;
    let read = || Ok("[Game \"anglicorum\"]\n".to_owned());
    for (json, expected) in [
        (format!("{{\"turns\":[1}}}}\n  \"x\":1\n{good}\n"), vec![Err(1), read()]),
        (
            format!("[\n {{\n  \"version\": 1\n  \"game\": 2\n }},\n {good}\n]"),
            vec![Err(4), read()],
        ),
        (format!("[{good}, 5, [1],\n{good}]"), vec![read(), Err(1), Err(1), read()]),
        (format!("\n[{good},\n"), vec![read(), Err(2)]),
        (format!("a\r\nb\r\n  {good}"), vec![Err(1), Err(2), read()]),
        (String::new(), vec![Err(1)]),
    ] {
        assert_eq!(entries(json.as_bytes()), expected, "{json}");
    }
    let damaged =
        "\u{feff}{\"version\":1,\"unreadable\":\"".encode_utf16().chain([0xd800, 0x22, 0x7d]);
    assert_eq!(entries(&damaged.flat_map(u16::to_le_bytes).collect::<Vec<_>>()), [Err(1)]);
}

#[test]
fn windows_1252_is_read_as_in_a_record() {
    let json =
        r#"{"version":1,"game":"anglicorum","tags":[{"name":"Red","value":"Aliénor"}],"turns":[]}"#;
    let converted = run("convert --to lym -", encoding_rs::WINDOWS_1252.encode(json).0);
    assert_eq!((converted.status, converted.out), (0, run("convert --to lym -", json).out));
    assert!(converted.err.starts_with("-:1: warning:") && converted.err.contains("windows-1252"));
}
