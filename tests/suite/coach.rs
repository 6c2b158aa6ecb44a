//! The chances that a person is told: how near they are, and that every face tells the same.

use std::ops::ControlFlow;

use lympold::anglicorum::{Dice, Side};
use lympold::engine::{Analyser, Engine, Level, Ranking, Ratings, TurnAnalysis};
use lympold::playout::throw;
use lympold::{Editor, GameState, Language, Localize, Outcome, Record, Replay};

use crate::program::{run, run_in};

const LURCHING: &str = include_str!("../../corpus/anglicorum/lurching-two-and-six.lym");
const MISSED_WIN: &str = "[Start \"red 19 23 off(13); white 1 off(14)\"]\n621: 19/21/22/off\n";

fn replay(text: &str) -> Replay {
    text.parse::<Record>().unwrap().replay().unwrap()
}

/// What Red scores in a game with the dice of `seed`.
fn played_out(mut game: GameState, seed: u64, [red, white]: [Engine; 2]) -> f64 {
    let dice = game.reading().unwrap().dice;
    for turn in 0.. {
        let Some(side) = game.to_play() else { break };
        let engine = if side == Side::Red { red } else { white };
        game = engine.reply(&game, throw(dice, seed, turn)).unwrap().after();
    }
    match game.outcome() {
        Outcome::Won(winner, _) => f64::from(winner == Side::Red),
        _ => 0.5,
    }
}

#[test]
fn the_steps_of_lurching_get_the_chances_that_they_play_out_at() {
    for frame in &replay(LURCHING).frames()[1..3] {
        let game = frame.state();
        let games = (0..400).map(|seed| played_out(game, seed, [Engine::plain(); 2]));
        let truth = games.sum::<f64>() / 400.0;
        let shown = Engine::new().estimate(&game, Side::Red).unwrap();
        assert!((shown.score() - truth).abs() < 0.08, "{shown:?} for {truth}");
        assert!(shown.margin().is_some_and(|margin| 0.0 < margin && margin < 0.07), "{shown:?}");
    }
}

#[test]
fn a_hint_costs_nothing_and_has_the_chance_that_the_analysis_and_the_table_give() {
    let starts = [
        "[Game \"anglicorum\"]",
        "[Start \"red 18(6) 24(9); white 1(9) 7(6)\"]",
        "[Start \"red 1(3) 13-17(2) 18 19; white bar 24(2) 23 22 21 20 5(8)\"]",
    ];
    for start in starts {
        let mut editor = Editor::new(start.parse().unwrap());
        let mut hints = Vec::new();
        for turn in 0..2 {
            let (game, roll) = (editor.state().unwrap(), throw(Dice::Three, 3, turn));
            let hint = Engine::new().hint(&game, Some(roll)).unwrap().play().unwrap().clone();
            let table = Ranking::leading(Engine::new(), &game, Some(roll), None).unwrap();
            assert_eq!(table.plays()[0], hint);
            assert_eq!(Engine::new().reply(&game, roll).unwrap().after(), hint.after());
            editor.play(&hint.turn(), None).unwrap();
            hints.push((hint.estimate(), 0.0));
        }
        let analysis = Analyser::new(Engine::new()).analyse(editor.replay().unwrap()).unwrap();
        let judged = analysis.turns().iter().map(|turn| (turn.estimate(), turn.cost()));
        assert_eq!(judged.collect::<Vec<_>>(), hints, "{start}");
    }
}

#[test]
fn no_play_is_marked_within_its_margin_and_the_threads_change_nothing() {
    let game = run("generate --game anglicorum --seed 3 --max-turns 3", "").out;
    let [one, three] = [1, 3].map(|jobs| run(&format!("analyse - --json --jobs {jobs}"), &game));
    assert_eq!(one.out, three.out);
    let turns = one.json()["turns"].as_array().unwrap().clone();
    let marked: Vec<_> = turns.iter().filter(|turn| turn["mark"].is_string()).collect();
    assert!(!marked.is_empty() && turns.iter().all(|turn| turn["margin"].as_f64() > Some(0.0)));
    assert!(marked.iter().all(|turn| turn["cost"].as_f64() > turn["cost_margin"].as_f64()));
    assert!(one.json()["record"].as_str().unwrap().contains("% ± "));
}

#[test]
fn a_sound_play_of_a_large_race_is_not_marked() {
    let start = "[Start \"red 18(6) 24(9); white 1(9) 7(6)\"]";
    let before = replay(start).last().state();
    let sound = replay(&format!("{start} 654: 18/24 18/23 18/22"));
    let turn = TurnAnalysis::new(Engine::new(), &sound.frames()[0], sound.last()).unwrap();
    assert_eq!(turn.mark(), None);
    let truth = (0..400).map(|seed| played_out(before, seed, [Engine::plain(); 2])).sum::<f64>();
    let shown = Engine::new().estimate(&before, Side::Red).unwrap().score();
    assert!((shown - truth / 400.0).abs() < 0.06, "{shown} for {truth} of 400");
}

#[test]
fn under_chosen_dice_too_a_table_begins_with_its_best_play() {
    let game = replay("[Dice \"chosen\"]").last().state();
    let call = Engine::new().call(&game).unwrap();
    assert_eq!(Engine::new().best(&game, call.roll()).unwrap(), call);
    let plays = Engine::new().rank(&game, "665".parse().unwrap()).unwrap();
    assert!(plays.iter().map(|play| -play.estimate().score()).is_sorted(), "{plays:?}");
}

#[test]
fn a_hit_that_the_network_underrates_is_not_passed_over_for_a_race() {
    let game = replay("[Start \"red 12 19 20 21 off(11); white 15 14 2 off(12)\"]").last().state();
    let plays = Engine::new().rank(&game, "321".parse().unwrap()).unwrap();
    assert!(plays[0].turn().contains("15*") && plays[0].estimate().score() > 0.75, "{plays:?}");
}

#[test]
fn each_level_beats_the_one_below() {
    let opening = replay("[Game \"anglicorum\"]").last().state();
    let [low, middle, high] = [Level::Beginner, Level::Intermediate, Level::Expert]
        .map(|level| Engine::plain().at_level(level));
    for sides in [[low, middle], [middle, high]] {
        let weaker = (0..60).map(|seed| played_out(opening, seed, sides)).sum::<f64>();
        assert!(weaker < 28.0, "{weaker} of 60, with the first turn");
    }
}

#[test]
fn an_analysis_without_margins_is_replaced_by_one_with_them() {
    let game = replay("665: 1/7/13/18");
    let record = |engine, replay: &Replay| {
        Analyser::new(engine).analyse(replay).unwrap().record(Language::English).unwrap()
    };
    let (old, new) = (record(Engine::plain(), &game), record(Engine::new(), &game));
    assert!(!old.text().contains('±') && new.text().contains('±'));
    assert_eq!(record(Engine::new(), &old.replay().unwrap()).text(), new.text());
}

#[test]
fn a_rating_has_the_costs_of_the_analysis() {
    let game = replay("[Red \"Owl\"] 665: 1/7/13/18 421: 24/20 24/22 24/23 321: 1/2 1/3 1/4");
    let analysis = Analyser::new(Engine::new()).analyse(&game).unwrap();
    let mut ratings = Ratings::new(Engine::new());
    assert!(ratings.add(&game, || ControlFlow::Continue(())).unwrap());
    for rating in ratings.ranked() {
        let summary = analysis.summary(rating.side.unwrap_or(Side::Red));
        assert_eq!(
            (rating.choices as usize, rating.mean_cost()),
            (summary.choices, summary.mean_cost)
        );
    }
    assert!(analysis.localize(Language::English).contains(" points a turn for Red."));
}

#[test]
fn all_the_games_of_a_folder_give_each_players_mean_cost() {
    let (folder, won) =
        (tempfile::tempdir().unwrap(), MISSED_WIN.replace("19/21/22/off", "19/off 23/off"));
    let stand_in = MISSED_WIN.replace("/off", "/off {Played by the engine.}");
    for (name, text) in [
        ("a.lym", format!("[Red \"Owl\"]\n{MISSED_WIN}\n[Red \"Wren\"]\n{won}")),
        ("b.lym", format!("[Rouge \"owl\"]\n{won}\n[Red \"Wren\"]\n{stand_in}")),
        ("c.lym", "[Problem \"croix\"]\nd5-d7\n".to_owned()),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let ran = run_in(folder.path(), "analyse --all . --csv", "");
    let rows: Vec<_> = ran.out.lines().skip(1).collect();
    assert_eq!((ran.status, rows), (0, vec!["Wren,,0.00,2,1,0,0,0", "Owl,,50.00,2,2,0,0,1"]));
    assert!(ran.err.contains("leaves out 1 record"), "{}", ran.err);
    assert_eq!(run("analyse --all - --json", MISSED_WIN).json()["mean_cost"], 1.0);

    let faulty = run("analyse --all - --json", format!("{MISSED_WIN}111: 1/2"));
    assert!(faulty.status == 1 && faulty.json()["blunders"] == 1, "{}", faulty.err);
    assert_eq!(run("analyse --all - --time 0", MISSED_WIN).status, 1);
    assert_eq!(run("analyse --all no-such-file.lym", "").status, 2);
}
