//! What the user docs of a release showed still works.

use std::fs;

use serde::Deserialize;
use serde_json::Value;

use crate::program::{ROOT, run};

// Later styles must not ask for a change to it.
#[rustfmt::skip]
#[path = "../stored/release-2/api.rs"]
mod api;

/// A command line, with the exit status and the documented JSON fields that a release gave.
#[derive(Deserialize)]
struct StoredRun {
    arguments: String,
    status: i32,
    /// Each is a path such as `diagnostics.code`.
    fields: Vec<String>,
}

fn has_field(value: &Value, path: &str) -> bool {
    match (value, path.split_once('.')) {
        (Value::Array(items), _) => items.iter().any(|item| has_field(item, path)),
        (_, Some((name, rest))) => value.get(name).is_some_and(|inner| has_field(inner, rest)),
        (_, None) => value.get(path).is_some(),
    }
}

#[test]
fn exit_statuses_and_json_fields_are_kept() {
    for line in include_str!("../stored/release-2/runs.jsonl").lines() {
        let StoredRun { arguments, status, fields } = serde_json::from_str(line).unwrap();
        let ran = run(&arguments, "");
        assert_eq!(ran.status, status, "{arguments}");
        for field in fields {
            assert!(has_field(&ran.json_lines().into(), &field), "{arguments} lacks {field}");
        }
    }
}

/// Arguments are judged from left to right, so a last `--help` ends the run just after those before.
fn is_accepted(arguments: &str) -> bool {
    let is_whole = matches!(arguments.split(' ').next(), Some("help" | "explain"));
    run(&format!("{arguments} {}", if is_whole { "" } else { "--help" }), "").status == 0
}

#[test]
fn every_command_flag_and_value_of_a_release_is_still_accepted() {
    let first = include_str!("../stored/release-1/commands.txt").lines();
    let lines = first.chain(include_str!("../stored/release-2/commands.txt").lines());
    let lines = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    assert_eq!(lines.filter(|line| !is_accepted(line)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_lost_command_flag_or_value_would_be_noticed() {
    for lost in
        ["lost", "show --lost", "show -Z", "show --format lost", "show --at", "explain lost"]
    {
        assert!(!is_accepted(lost), "{lost}");
    }
}

/// If this fails, restore the file. A later release adds files of its own.
#[test]
fn the_stored_files_never_change() {
    let fnv_1a = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    for (name, digest) in [
        ("release-1/commands.txt", 0xcc5b_0795_0d98_90a4),
        ("release-2/api.rs", 0x3720_b124_2e4f_1179),
        ("release-2/commands.txt", 0x16a1_742b_f87b_6315),
        ("release-2/runs.jsonl", 0x3dac_6965_5ad6_33a4),
        ("version-1.jsonl", 0x9c0b_da58_731f_5828),
        ("version-1.lym", 0x59bb_222e_4d41_0aa5),
        ("version-2.jsonl", 0xa0a6_7230_2f1b_2878),
        ("version-2.lym", 0x01fc_674a_5458_9525),
        ("version-3.jsonl", 0x2727_a817_48fb_ace4),
        ("version-3.lym", 0xbba9_4571_648f_0636),
    ] {
        let bytes = fs::read(format!("{ROOT}/tests/stored/{name}")).unwrap();
        assert_eq!(bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, fnv_1a), digest, "{name}");
    }
}
