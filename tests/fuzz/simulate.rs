//! `lympold simulate`.

use lympold::Reader;
use serde_json::Value;

use crate::program::lympold;

fn simulated(options: &str) -> Value {
    lympold(&format!("simulate --json {options}"), &[], "").out.parse().expect("JSON")
}

#[test]
fn it_counts_the_games_that_generate_writes() {
    let options = "--game anglicorum --seed 3 --count 150 --tag Dice=two-and-six";
    let (summary, games) =
        (simulated(options), lympold(&format!("generate {options}"), &[], "").out);
    let reports: Vec<_> =
        Reader::new(games.as_bytes()).map(|game| game.expect("a game").check()).collect();
    for row in summary["outcomes"].as_array().expect("outcomes") {
        let ends_so = |report: &&lympold::Report| {
            row["outcome"] == report.outcome().expect("an end").to_string()
        };
        assert_eq!(row["games"], reports.iter().filter(ends_so).count(), "{row}");
    }
    let turns: usize = reports.iter().map(|report| report.turns()).sum();
    let total =
        |name: &str| (summary[name]["mean"].as_f64().expect("a mean") * 150.0).round() as usize;
    assert_eq!((total("turns"), total("hits")), (turns, games.matches('*').count()));
    assert_eq!(summary["tags"]["Dice"], "two-and-six");
}

#[test]
fn solitaire_reports_its_jumps_and_the_pegs_left() {
    let summary = simulated("--game solitaire --count 200 --tag Problem=croix");
    let mean = |name: &str| summary[name]["mean"].as_f64().expect("a mean");
    assert!((mean("jumps") + mean("pegs_left") - 9.0).abs() < 1e-9, "{summary}");
    assert_eq!(summary["outcomes"][0]["outcome"], "solved");
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    let run = |jobs| lympold("simulate --game anglicorum --count 450 --jobs", &[jobs], "");
    run("1").assert(0, "drawn evenly");
    assert_eq!(run("1").out, run("3").out);
}

#[test]
fn one_game_is_enough_and_none_is_not() {
    assert_eq!(simulated("--game solitaire --count 1")["jumps"]["interval"], Value::Null);
    lympold("simulate --game solitaire --count 0", &[], "").assert(2, "--count");
}
