//! The analysis of a game of Ludus Anglicorum, and the ranking of a roll's plays.

use std::ops::ControlFlow;

use lympold::anglicorum::Side;
use lympold::engine::{Analyser, Engine, GameAnalysis, Mark};
use lympold::{Frame, Language, Localize, Record, Verdict};

use crate::program::{records, run};

/// Red could bear both men off. He leaves one, and White's last man goes with any roll.
const MISSED_WIN: &str = "[Start \"red 19 23 off(13); white 1 off(14)\"]\n621: 19/21/22/off";

fn analysis_by(engine: Engine, text: &str) -> GameAnalysis {
    let replay = text.parse::<Record>().unwrap().replay().unwrap();
    Analyser::new(engine).analyse(&replay).unwrap()
}

fn analysis(text: &str) -> GameAnalysis {
    analysis_by(Engine::new(), text)
}

fn analysed(text: &str, language: Language) -> String {
    analysis(text).record(language).unwrap().text().to_owned()
}

fn english(text: &str) -> String {
    analysed(text, Language::English)
}

/// The first turns of a random game.
fn random_game(options: &str, turns: usize) -> String {
    let game = run(&format!("generate --game anglicorum {options}"), "").out;
    let tags = game.lines().filter(|line| line.starts_with('[') && !line.starts_with("[Result"));
    let tags = tags.chain([""]);
    let turns = game.lines().filter(|line| line.contains(": ")).take(turns);
    tags.chain(turns).map(|line| line.to_owned() + "\n").collect()
}

#[test]
fn a_missed_win_is_a_blunder_and_the_win_is_its_variation() {
    let found = analysis(MISSED_WIN);
    let [turn] = found.turns() else { panic!("one turn") };
    assert!(turn.mark() == Some(Mark::Blunder) && turn.cost() > 0.8, "{turn:?}");
    let summary = found.summary(Side::Red);
    assert_eq!((summary.choices, summary.best, summary.worst), (1, 0, Some(1)));

    let replay = found.record(Language::English).unwrap().replay().unwrap();
    assert!(replay.last().comments().all(|it| it.starts_with("?? ") && it.contains("estimated")));
    let ends: Vec<_> = replay.frames()[0].variations().map(|line| line[1].outcome()).collect();
    assert_eq!(ends.iter().map(ToString::to_string).collect::<Vec<_>>(), ["red by bear-off"]);
}

#[test]
fn the_worst_plays_are_marked_and_a_second_analysis_adds_nothing() {
    let readings =
        ["", "--tag Dice=two-and-six", "--tag Points=own", "--tag Points=letters --tag Entry=own"];
    for (seed, tags) in readings.into_iter().enumerate() {
        let game = random_game(&format!("--seed {seed} {tags}"), 40);
        let analysis = |text: &str| analysis_by(Engine::plain(), text);
        let found = analysis(&game);
        let written = found.record(Language::English).unwrap();
        assert!(written.check().diagnostics().is_empty(), "{}", written.text());
        assert_eq!(written.canonical().unwrap(), written.text());

        let [plain, marked] =
            [game.parse().unwrap(), written.clone()].map(|record| record.replay().unwrap());
        assert!(plain.frames().iter().map(Frame::turn).eq(marked.frames().iter().map(Frame::turn)));
        for (turn, pair) in found.turns().iter().zip(marked.frames().windows(2)) {
            let shown: Vec<_> = pair[0].variations().map(|line| line[1].state()).collect();
            let better = turn.mark().and(turn.better()).map(|better| better.after());
            assert_eq!(shown, Vec::from_iter(better));
            assert_eq!(pair[1].comments().count(), shown.len());
        }
        for side in Side::BOTH {
            let own = found.turns().iter().filter(|turn| turn.side() == side);
            let (worst, others): (Vec<_>, Vec<_>) = own.partition(|turn| turn.mark().is_some());
            assert!((1..=Analyser::DEFAULT_WORST).contains(&worst.len()), "{}", written.text());
            assert!(worst.iter().all(|it| others.iter().all(|other| other.cost() <= it.cost())));
        }

        let french = analysis(written.text()).record(Language::French).unwrap();
        assert_eq!(french.text(), found.record(Language::French).unwrap().text());
        let english = analysis(french.text()).record(Language::English).unwrap();
        assert_eq!(english.text(), written.text());
    }
}

#[test]
fn what_a_person_wrote_is_kept() {
    let own = "{Mine.} (or 621: 19/21/off 23/24 {Mine too.}) {?? After it.} # diagram\n";
    let once = english(&format!("{MISSED_WIN} {own}"));
    let order =
        ["{?? Blunder", "{Mine.}", "{Mine too.}", "{?? After it.}", "# diagram", "{The eng"];
    assert!(order.map(|part| once.find(part).expect(part)).is_sorted(), "{once}");
    assert_eq!(english(&once), once);

    // The better play is not given twice, however it is written.
    let foreseen = english(&format!("{MISSED_WIN} (or 126: 23/off 19/off)"));
    assert!(foreseen.matches("(or").count() == 1 && foreseen.contains("play too"), "{foreseen}");
    assert_eq!(english(&foreseen), foreseen);

    let plain = english(MISSED_WIN);
    for edited in
        [plain.replace("%.})", "%.} {I saw it.})"), plain.replace("%.})", "%. I saw it.})")]
    {
        let again = english(&edited);
        assert!(again.contains("I saw it.") && again.matches("(or").count() == 1, "{again}");
        assert_eq!(english(&again), again);
    }
}

#[test]
fn the_marks_of_a_play_that_was_mended_are_taken_out() {
    let mend = |text: &str| text.replace("19/21/22/off", "19/off 23/off");
    assert_eq!(english(&mend(&english(MISSED_WIN))), english(&mend(MISSED_WIN)));
}

#[test]
fn misplays_passes_and_resignations_are_not_judged() {
    let found =
        analysis("[Result \"white by resignation\"]\nRed 543: 1/14 (sic) Red 111: 1/9 (sic)");
    assert!(found.turns().iter().all(|turn| turn.side() == Side::Red && !turn.had_choice()));
    assert!(found.turns()[1].estimate().score() > 0.05, "the board gives the chance");
    assert_eq!(found.record(Language::French).unwrap().check().verdict(), Verdict::Irregular);

    let shut_out = analysis("[Start \"red bar 1(14); white 24(13) 2(2)\"]\n222: pass");
    assert_eq!(shut_out.summary(Side::Red).choices, 0);
    for text in ["[Problem \"croix\"]", "[Sketch \"red 13\"]"] {
        let replay = text.parse::<Record>().unwrap().replay().unwrap();
        assert!(Analyser::new(Engine::new()).analyse(&replay).is_err());
    }
}

#[test]
fn under_chosen_dice_the_call_is_judged_too_and_there_is_a_caveat() {
    let game =
        "[Dice \"chosen\"]\n[Start \"red 19(2) off(13); white 1 off(14)\"]\n111: 19/20 19/21";
    let found = analysis(game);
    assert_eq!(found.turns()[0].better().map(|play| play.estimate().win()), Some(1.0));
    let once = english(game);
    assert!(once.contains("not trained for [Dice \"chosen\"]"), "{once}");
    assert_eq!(english(&analysed(&once, Language::French)), once);
}

#[test]
fn an_analysis_can_be_watched_and_stopped() {
    let replay = records(random_game("--seed 1", 6))[0].replay().unwrap();
    let mut told = Vec::new();
    let found = Analyser::new(Engine::plain()).analyse_with(&replay, |done, all| {
        told.push((done, all));
        if done < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let found = found.unwrap();
    assert_eq!(told, [(0, 6), (1, 6), (2, 6)]);
    assert!(!found.is_complete() && found.localize(Language::English).contains("after turn 2."));
    assert_eq!(found.record(Language::English).unwrap().check().turns(), 6);
}

#[test]
fn the_command_writes_the_record_and_its_json_agrees() {
    let game = random_game("--seed 5 --tag Dice=two-and-six", 2);
    let ran = run("analyse -", &game);
    assert_eq!((ran.status, &ran.out), (0, &english(&game)));
    assert_eq!(run("analyse - --lang fr", &ran.out).out, analysed(&game, Language::French));
    assert_eq!(run("analyse - --worst 0", &ran.out).out.matches("(or").count(), 0);

    let answer = run("analyse - --json", &game).json();
    assert_eq!(answer["record"], ran.out);
    let turns = answer["turns"].as_array().unwrap();
    let marked = turns.iter().filter(|turn| turn["mark"].is_string()).count();
    assert_eq!((turns.len(), marked), (2, ran.out.matches("(or").count()));
    for (at, turn) in turns.iter().enumerate() {
        let roll = turn["roll"].as_str().unwrap();
        let ranking = run(&format!("analyse - --at {at} --roll {roll} --json"), &game).json();
        let plays = ranking["plays"].as_array().unwrap();
        let legal = run(&format!("moves - --at {at} --roll {roll}"), &game).out;
        assert_eq!(plays.len(), legal.lines().count());
        assert!(plays.iter().map(|play| play["cost"].as_f64().unwrap()).is_sorted());
        let played = plays.iter().find(|play| play["played"] == true).unwrap();
        assert_eq!(played["chance"], turn["chance"]);
        assert!((played["cost"].as_f64().unwrap() - turn["cost"].as_f64().unwrap()).abs() < 1e-12);
        assert!(turn["better"].is_null() || turn["better"]["play"] == plays[0]["play"]);
    }
    let rolls = run("analyse - --at 0 --json", MISSED_WIN).json();
    assert_eq!(rolls["plays"].as_array().unwrap().len(), 56);
}

#[test]
fn the_command_looks_ahead_if_asked() {
    let answer = run("analyse - --look-ahead --json", MISSED_WIN).json();
    assert!(answer["look_ahead"] == true && answer["turns"][0]["cost"] == 1.0, "{answer}");
}

#[test]
fn solitaire_gets_the_review() {
    let lost = "[Problem \"croix\"]\nd5-d7 d3-d5 c4-a4 e4-g4";
    for options in ["", "--json", "--at 3"] {
        let ran = run(&format!("analyse - {options}"), lost);
        assert_eq!(
            (ran.status, ran.out),
            (0, run(&format!("solve - --review {options}"), lost).out)
        );
    }
}

#[test]
fn a_review_keeps_the_players_turns_adds_none_and_replaces_itself() {
    let begun = "[Problem \"croix\"]\nd5-d7 {Mine.} d3-d5 c4-a4 {Mine too.}";
    let unfinished = begun.replace("c4-a4", "");
    let (solved, unplayed) = (run("example croix", "").out, "[Problem \"croix\"]");
    for (game, options, turns) in [
        (&*solved, "", 7),
        (&unfinished, "", 2),
        (unplayed, "", 0),
        ("[Board \"english\"] [Holes \"letters\"] [Start \"a b\"]", "", 0),
        (begun, "--at 2", 3),
        (begun, "--at 0", 3),
    ] {
        let review = |text: &str, more| run(&format!("analyse - {options} {more}"), text);
        let once = review(game, "").out;
        assert_eq!(records(&once)[0].check().turns(), turns, "{once}");
        assert_eq!(once.matches("Mine").count(), game.matches("Mine").count());
        assert_eq!(once.contains("[Result"), game == solved);
        assert_eq!(once.contains("# The solver's way"), game != solved);
        assert_eq!(once.contains("# The review stops"), !options.is_empty());
        assert_eq!(review(game, "--json").json()["record"], once);
        let french = review(&once, "--lang fr").out;
        assert_eq!(french, review(game, "--lang fr").out);
        assert_eq!(review(&french, "").out, once);
    }
    let reworded = run("analyse -", unplayed).out.trim_end().to_owned() + " is too long";
    assert!(run("analyse -", reworded).out.contains("is too long"));
}

#[test]
fn the_solver_replaces_its_earlier_remarks() {
    let solve = |text: &str, language| {
        run(&format!("solve - --review --count --shortest --lang {language}"), text).out
    };
    let first = solve("[Problem \"croix\"]", "fr");
    let second = solve(&first, "en");
    assert!(!second.contains('{'), "{second}");
    let third = solve(&second, "en");
    for remark in ["No turn put", "Winning sequences", "Fewest moves"] {
        assert_eq!(third.matches(remark).count(), 1, "{third}");
    }
    assert!(run("solve - --shortest", &second).err.contains("already finished"));
    assert!(run("solve - --count", &second).out.contains("Fewest moves"));
}

#[test]
fn only_a_certainty_reads_as_one_and_a_win_is_labelled() {
    let sure = "[Start \"red 19 23 off(13); white 6(15)\"]\n";
    for (language, label, all) in [("en", "(wins)", "100.0%"), ("fr", "(gagne)", "100,0")] {
        let table = run(&format!("analyse - --roll 621 --lang {language}"), sure).out;
        let rows: Vec<_> = table.lines().skip(3).collect();
        assert!(rows[0].contains(label) && !rows[rows.len() - 1].contains(label), "{table}");
        assert!(rows.iter().all(|row| row.contains(all) == row.contains(label)), "{table}");
    }
    let slow = analysis(&format!("{sure}621: 19/21/22/off"));
    assert!((1e-20..0.0005).contains(&slow.turns()[0].cost()), "{:?}", slow.turns());
    let words = slow.localize(Language::English);
    assert!(words.contains("99.9% after turn 1") && !words.contains("worst"), "{words}");
}

#[test]
fn a_mark_goes_by_the_cost_as_it_is_written() {
    let signs = [0.0194, 0.0196, 0.0494, 0.0496, 0.0994, 0.0996]
        .map(|cost| Mark::of_cost(cost).map_or("", Mark::sign));
    assert_eq!(signs, ["", "?!", "?!", "?", "?", "??"]);
}

#[test]
fn a_fault_or_the_time_stops_it_and_what_cannot_apply_is_refused() {
    let faulty = run("analyse -", "665: 1/18 661: 24/1 111: 1/4");
    assert!(faulty.status == 1 && faulty.out.contains("stops after turn 1"), "{}", faulty.out);
    assert!(faulty.out.ends_with(" 661: 24/1 111: 1/4"));
    let late = run("analyse - --time 0 --json", MISSED_WIN);
    assert!(late.status == 1 && late.json()["complete"] == false && late.err.contains("--time"));

    for (record, options, cause) in [
        (MISSED_WIN, "--at 2 --roll 665", "no turn 2"),
        (MISSED_WIN, "--roll 775", "775"),
        (MISSED_WIN, "--at 0 --worst 1", "--worst"),
        ("[Dice \"two-and-six\"]", "--roll 555", "555"),
        ("[Start \"red off(15); white 1(15)\"]", "--roll 665", "over"),
        ("[Problem \"croix\"]", "--roll 665", "solitaire"),
        ("[Sketch \"red 13\"]", "", "sketch"),
    ] {
        let ran = run(&format!("analyse - {options}"), record);
        assert!(ran.status == 2 && ran.err.contains(cause), "{options}: {}", ran.err);
    }
}
