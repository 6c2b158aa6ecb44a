//! `lympold simulate`.

use lympold::playout::RandomGames;
use lympold::{Language, Localize, Reader, Record};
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
    let rows = summary["outcomes"].as_array().expect("outcomes");
    assert_eq!(rows.iter().filter_map(|row| row["games"].as_u64()).sum::<u64>(), 150);
    for row in rows {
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

#[test]
fn the_program_writes_the_games_of_the_library_on_any_number_of_threads() {
    let games = RandomGames::new(&"[Game \"solitaire\"]".parse().unwrap(), 5).unwrap();
    let texts: Vec<_> = (0..250).map(|n| games.record(n).unwrap().text().to_owned()).collect();
    for jobs in ["1", "3"] {
        let run = lympold("generate --game solitaire --seed 5 --count 250 --jobs", &[jobs], "");
        assert_eq!(run.out, texts.join("\n"));
    }
}

#[test]
fn french_changes_the_words_and_no_figure() {
    let options = "--game anglicorum --seed 2 --count 40";
    let text = lympold(&format!("simulate --lang fr {options}"), &[], "").out;
    assert!(text.starts_with("40 parties de Ludus Anglicorum, graine 2\n"), "{text}");
    let (mut english, mut french) =
        (simulated(options), simulated(&format!("--lang fr {options}")));
    let mean = format!("{:.2}", english["hits"]["mean"].as_f64().unwrap()).replace('.', ",");
    assert!(text.lines().any(|line| line.starts_with("jetons frappés") && line.contains(&mean)));
    assert_ne!(english["policy"].take(), french["policy"].take());
    assert_eq!(english, french);
}

#[test]
fn an_opening_must_be_legal_and_have_no_turn() {
    let refusal = |text: &str| RandomGames::new(&text.parse::<Record>().unwrap(), 0).unwrap_err();
    assert!(refusal("d2-d4").to_string().contains("this has 1 turn"));
    assert!(refusal("[Board \"english\"]\n[Start \"b2\"]").diagnostic().is_some());
}

#[test]
fn no_games_have_statistics_that_are_numbers() {
    let none =
        RandomGames::new(&"[Game \"solitaire\"]".parse().unwrap(), 0).unwrap().simulate(0..0);
    assert_eq!(none.outcomes().iter().map(|it| it.share).collect::<Vec<_>>(), [0.0, 0.0]);
    assert_eq!(none.jumps(), None);
    assert!(none.localize(Language::English).contains("0.00% to 100.00%"));
}

#[test]
fn a_random_game_leaves_nothing_to_be_assumed() {
    for opening in ["[Game \"solitaire\"]", "[Start \"c4 d4 d5\"]", "[Problem \"croix\"]"] {
        let games = RandomGames::new(&opening.parse().unwrap(), 1).unwrap();
        for record in (0..300).map(|number| games.record(number).unwrap()) {
            assert_eq!(record.check().diagnostics(), [], "{}", record.text());
        }
    }
}
