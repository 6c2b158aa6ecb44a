//! `solve --finishes`, and the library's `Query::finishes`.

use lympold::Record;
use lympold::solver::{Budget, Query, Shortage};
use serde_json::{Value, json};

use crate::program::run;

fn finishes(record: &str, options: &str) -> Vec<Value> {
    let solved = run(&format!("solve - --finishes --json {options}"), record);
    let answer = solved.json();
    assert_eq!((solved.status, &answer["verdict"]), (0, &json!("solved")), "{record}");
    assert_eq!(answer["unsettled"], json!([]));
    answer["finishes"].as_array().unwrap().clone()
}

#[test]
fn the_known_finishes_are_listed_each_with_a_way_there() {
    for (board, vacancy, holes) in [
        ("french", "c1", "e1 b4 e4 e7"),
        ("french", "d2", "a3 d3 g3 d6"),
        ("french", "d3", "d2 a5 d5 g5"),
        ("english", "d4", "d1 a4 d4 g4 d7"),
    ] {
        let start = format!("[Board \"{board}\"]\n[Start \"all but {vacancy}\"]");
        // The record's own goal has no say.
        let found = finishes(&format!("{start}\n[Goal \"c3 c4\"]"), "");
        let listed: Vec<_> = found.iter().map(|finish| finish["hole"].as_str().unwrap()).collect();
        assert_eq!(listed.join(" "), holes);
        for finish in found {
            let (hole, way) = (&finish["hole"], finish["solution"].as_str().unwrap());
            let report = run("check - --json", format!("{start}\n[Goal {hole}]\n{way}")).json();
            assert_eq!((&report["outcome"], finish.get("moves")), (&json!("solved"), None));
        }
    }
}

#[test]
fn each_has_the_fewest_moves_that_it_has_as_the_goal() {
    let ordinary = run("example ordinary", "").out;
    let found = finishes(&ordinary, "--at 12 --shortest");
    assert!(found.len() > 1);
    for finish in found {
        let goal = finish["hole"].as_str().unwrap();
        let record = ordinary.replace("[Result \"solved\"]", &format!("[Goal \"{goal}\"]"));
        let alone = run("solve - --at 12 --shortest --json --time 1h", record).json();
        for field in ["moves", "proved", "moves_added", "at_least"] {
            assert_eq!(finish[field], alone[field], "{field} for {goal}");
        }
    }
}

#[test]
fn the_words_are_in_the_records_own_holes_and_either_language() {
    let record = "[Holes \"numbered\"]\n[Start \"16 17 19\"]\n16-18";
    let said = |options| run(&format!("solve - --finishes --shortest {options}"), record).out;
    assert_eq!(
        said(""),
        "In play after turn 1, the last peg can stand on 17 or 20.\n\
         17: 2 moves in all, proved least.\n20: 1 move in all, proved least.\n"
    );
    assert!(said("--lang fr").ends_with("20\u{a0}: 1 mouvement en tout, minimum prouvé.\n"));
}

#[test]
fn no_hole_is_impossible_and_a_limit_is_unknown() {
    let none = run("solve - --finishes", "[Start \"all but d4\"]");
    assert_eq!(none.out, "impossible: No line of play from the start leaves just one peg.\n");
    let stopped = run("solve - --finishes --json --time 0", "[Start \"all but c1\"]");
    let answer = stopped.json();
    assert_eq!((&answer["verdict"], &answer["finishes"]), (&json!("unknown"), &json!([])));
    assert_eq!(answer["unsettled"], json!(["e1", "b4", "e4", "e7"]));
    assert_eq!((none.status, stopped.status), (1, 1));
    assert_eq!(run("solve - --finishes --count", "[Problem \"croix\"]").status, 2);
    assert_eq!(run("solve - --finishes", run("example opening", "").out).status, 2);
}

#[test]
fn a_budget_that_ends_in_the_shortening_leaves_every_hole_and_proves_nothing_false() {
    let record: Record = "[Start \"all but d3\"]".parse().unwrap();
    let (replay, budget) = (record.replay().unwrap(), Budget::default().work(80_000));
    let finishes = Query::new(&replay).shortest(true).finishes(&budget).unwrap();
    assert_eq!((finishes.found().len(), finishes.shortage()), (4, None));
    for shortest in finishes.found().iter().map(|finish| finish.shortest.unwrap()) {
        assert_eq!(shortest.shortage(), Some(Shortage::Work));
        assert!((shortest.at_least()..=shortest.moves()).contains(&21));
    }
    let words = finishes.explain(lympold::Language::English);
    assert_eq!(words.matches("not proved least; it takes at least").count(), 4, "{words}");
}
