//! `solve --shortest`, and the library's `solver::shortest`.

use lympold::Record;
use lympold::solver::{self, Budget, Shortage, Shortest};
use serde_json::{Value, json};

use crate::program::{Run, run};

const CENTRAL_GAME: &str = "[Board \"english\"]\n[Start \"all but d4\"]\n[Goal \"d4\"]\n";

/// The JSON answer, whose `moves` must be those that `check` counts in its record.
fn answer(record: &str, options: &str) -> Value {
    let solved = run(&format!("solve - --shortest --json {options}"), record);
    let answer = solved.json();
    let report = run("check - --json --strict", answer["record"].as_str().expect(record)).json();
    assert_eq!((&report["outcome"], &report["moves"]), (&json!("solved"), &answer["moves"]));
    assert_eq!((solved.status, &answer["verdict"]), (0, &json!("solved")));
    assert_eq!(answer["proved"], answer["at_least"] == answer["moves"]);
    answer
}

fn shortest(record: &str, budget: &Budget) -> Shortest {
    let record: Record = record.parse().unwrap();
    let analysis = solver::shortest(&record.replay().unwrap(), budget).unwrap();
    let (shortest, finished) = (analysis.shortest().unwrap(), analysis.finished_record().unwrap());
    assert_eq!(finished.unwrap().check().jumps_and_moves().unwrap().1, shortest.moves());
    shortest
}

#[test]
fn the_central_game_takes_bergholts_eighteen() {
    let answer = answer(CENTRAL_GAME, "--time 1h");
    assert_eq!((&answer["moves"], &answer["proved"]), (&json!(18), &json!(true)));
}

#[test]
fn the_ten_french_problems_are_proved_with_little_work_and_memory() {
    let problems = [("c1", "e1 b4 e4 e7", 20), ("d2", "d3 d6 a3", 20), ("d3", "d2 d5 a5", 21)];
    for (vacancy, finishes, moves) in problems {
        for finish in finishes.split(' ') {
            let record = format!("[Start \"all but {vacancy}\"]\n[Goal \"{finish}\"]");
            let found = shortest(&record, &Budget::default().work(700_000).memory(20_000_000));
            assert_eq!((found.moves(), found.is_proved()), (moves, true), "{record}");
        }
        let report =
            run("check - --json", run(&format!("example {vacancy}-shortest"), "").out).json();
        assert_eq!((&report["outcome"], &report["moves"]), (&json!("solved"), &json!(moves)));
    }
}

#[test]
fn a_search_that_is_cut_short_claims_no_proof() {
    let found = shortest("[Start \"all but d3\"]", &Budget::default().work(20_000));
    assert_eq!((found.is_proved(), found.shortage()), (false, Some(Shortage::Work)));
    assert!((found.at_least()..=found.moves()).contains(&21));
}

#[test]
fn the_corpus_has_a_shortest_solution_of_each_named_problem() {
    for (name, moves) in [("croix", 6), ("octogone", 13), ("triolet", 14), ("lecteur", 11)] {
        let found = shortest(&format!("[Problem \"{name}\"]"), &Budget::default());
        assert_eq!((found.moves(), found.is_proved()), (moves, true), "{name}");
        let example = run(&format!("example {name}-shortest"), "").out;
        let report = run("check - --json", example).json();
        assert_eq!((&report["outcome"], &report["moves"]), (&json!("solved"), &json!(moves)));
    }
}

#[test]
fn the_moves_already_played_count_and_the_last_may_go_on() {
    // Bergholt's solution, a jump to a turn: wherever it is cut, 18 is still the best.
    let bergholt: Record = run("example bergholt", "").out.parse().unwrap();
    let replay = bergholt.replay().unwrap();
    let jumps: Vec<_> = replay.frames().iter().flat_map(|frame| frame.jumps()).collect();
    let record = jumps.iter().fold(CENTRAL_GAME.to_owned(), |text, it| format!("{text}{it}\n"));
    for turn in 12..=jumps.len() {
        let answer = answer(&record, &format!("--at {turn} --time 1h"));
        let played = jumps[..turn].chunk_by(|jump, next| jump.to() == next.from()).count();
        assert_eq!((&answer["moves"], &answer["proved"]), (&json!(18), &json!(true)), "{turn}");
        assert_eq!(answer["moves_added"], 18 - played, "{turn}");
    }
}

#[test]
fn a_finished_game_is_not_passed_off_as_the_shortest_of_its_problem() {
    let seven_moves = run("example croix", "").out;
    let Run { out: text, err: advice, .. } = run("solve - --shortest", &seven_moves);
    assert!(text.contains("keeping the game up to turn 7: 7, with 0 new"), "{text}");
    assert!(advice.ends_with("--at 0 seeks the fewest moves from its start.\n"), "{advice}");
    assert!(!run("solve -", &seven_moves).err.contains("--at 0"));
    assert_eq!(answer(&seven_moves, "--at 0")["moves"], 6);
}

#[test]
fn a_limit_leaves_the_best_so_far_and_is_named() {
    let ordinary = "[Start \"all but c1\"]";
    let answer = answer(ordinary, "--memory 9 --time 1h");
    assert_eq!(answer["proved"], false);
    assert!(answer["reason"].as_str().unwrap().ends_with("The limit was --memory 9MB."));

    let Run { out: text, err, .. } =
        run("solve - --shortest --memory 9 --time 1h --lang fr", ordinary);
    assert!(text.contains("\n# Meilleure solution trouvée") && err.ends_with("--memory 9MB.\n"));
    assert_eq!(run("check - --json --strict", text).json()["moves"], answer["moves"]);
}

#[test]
fn without_a_solution_there_are_no_moves() {
    for (record, options, verdict) in [
        ("[Start \"all but d4\"]", "", "impossible"),
        ("[Start \"all but c1\"]", "--time 0", "unknown"),
    ] {
        let solved = run(&format!("solve - --shortest --json {options}"), record);
        let answer = solved.json();
        assert_eq!((solved.status, &answer["verdict"]), (1, &json!(verdict)));
        assert_eq!((answer.get("moves"), &answer["proved"]), (Some(&Value::Null), &json!(false)));
    }
}

#[test]
fn it_goes_with_the_count_and_the_review_and_not_with_the_other_game() {
    let answer = answer("[Problem \"croix\"]", "--count --review");
    assert_eq!((&answer["moves"], &answer["solutions"]), (&json!(6), &json!("16")));
    assert!(run("solve - --json", "[Problem \"croix\"]").json().get("moves").is_none());

    let refused = run("solve - --shortest", run("example opening", "").out);
    assert_eq!((refused.status, refused.out.as_str()), (2, ""));
}
