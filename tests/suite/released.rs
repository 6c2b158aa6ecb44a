//! What a release offered is still there.

use std::fs;

use crate::program::{ROOT, run};

/// Arguments are judged from left to right, so a last `--help` ends the run just after those before.
fn is_accepted(arguments: &str) -> bool {
    let is_whole = matches!(arguments.split(' ').next(), Some("help" | "explain"));
    run(&format!("{arguments} {}", if is_whole { "" } else { "--help" }), "").status == 0
}

#[test]
fn every_command_flag_and_value_of_the_first_release_is_still_accepted() {
    let lines = include_str!("../stored/release-1.commands").lines();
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
        ("release-1.commands", 0xcc5b_0795_0d98_90a4),
        ("version-1.jsonl", 0x9c0b_da58_731f_5828),
        ("version-1.lym", 0x59bb_222e_4d41_0aa5),
        ("version-2.jsonl", 0xa0a6_7230_2f1b_2878),
        ("version-2.lym", 0x01fc_674a_5458_9525),
    ] {
        let bytes = fs::read(format!("{ROOT}/tests/stored/{name}")).unwrap();
        assert_eq!(bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, fnv_1a), digest, "{name}");
    }
}
