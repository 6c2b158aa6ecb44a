//! The goal of solitaire: shown, set hole by hole, and kept.

use lympold::anglicorum::Side;
use lympold::workbench::{Format, Scope};
use lympold::{Command, Outcome};

use super::{Desk, site};

fn goal(desk: &Desk) -> Vec<String> {
    desk.board().goal.iter().map(ToString::to_string).collect()
}

fn toggle(hole: &str) -> Command {
    Command::Goal(site(hole))
}

#[test]
fn a_problem_with_another_goal_keeps_its_start() {
    let mut desk = Desk::new("[Problem \"croix\"]\n1. d5-d7\n");
    let position = desk.report().position();
    assert_eq!(goal(&desk), ["d4"]);
    desk.run(toggle("d1"));
    assert!(desk.text().contains("[Goal \"d1 d4\"]") && !desk.text().contains("Problem"));
    desk.run(toggle("d1")).run(toggle("d4"));
    assert_eq!((goal(&desk).len(), desk.report().position()), (0, position));
    Desk::new("665: 1/18").refusal(toggle("d4"));
    Desk::new("[Board \"english\"]").refusal(toggle("b2"));
}

#[test]
fn a_problem_with_another_goal_keeps_its_board() {
    let mut desk = Desk::new("[Problem \"triolet\"]\n");
    desk.run(toggle("d4"));
    assert!(desk.text().contains("[Board \"french\"]"), "{}", desk.text());
}

#[test]
fn the_result_follows_the_goal() {
    let mut desk = Desk::new("[Start \"c4 d4\"]\n[Result \"solved\"]\nc4-e4\n");
    desk.run(toggle("b4"));
    assert_eq!((desk.report().is_legal(), desk.report().outcome()), (true, Some(Outcome::Stuck)));
}

#[test]
fn a_start_that_was_inferred_stays() {
    let croix = "d5-d7, d3-d5, f4-d4-d6, d7-d5, b4-d4, d5-d3, d2-d4";
    for (text, holes) in [(croix, 0), ("d2-d4", 1)] {
        let mut desk = Desk::new(text);
        let position = desk.report().position();
        desk.run(toggle("d4"));
        assert_eq!((goal(&desk).len(), desk.report().position()), (holes, position), "{text}");
    }
}

#[test]
fn a_sketch_keeps_the_goal_until_it_is_played() {
    let triolet = Desk::new("[Problem \"triolet\"]\n[Holes \"numbered\"]\n");
    let mut desk = Desk::new(&triolet.sketch());
    assert!(desk.view().is_sketch && desk.view().faults.is_empty());
    assert_eq!((goal(&desk), goal(&desk).len()), (goal(&triolet), 16));
    desk.run(toggle("d4"));
    let wanted = goal(&desk);
    desk.run(Command::Begin(Side::Red));
    assert_eq!((goal(&desk), wanted.len()), (wanted, 17));
    assert!(desk.report().is_legal() && !desk.text().contains("X-Goal"), "{}", desk.text());
}

#[test]
fn a_sketch_is_exported_with_its_goal() {
    let sketch = |goal| format!("[Game \"solitaire\"]\n[Sketch \"c4 d4\"]\n{goal}\n");
    let (with, without) = (sketch("[X-Goal \"e4\"]"), sketch(""));
    for (text, goals) in [(with.clone(), 1), (without.clone(), 0), (with.repeat(2) + &without, 2)] {
        let desk = Desk::new(&text);
        for (format, heading) in
            [(Format::Ascii, "Goal"), (Format::Svg, ">Goal<"), (Format::Html, "<title>Goal<")]
        {
            let drawn = desk.text.export(&desk.focus, format, Scope::Marked).unwrap();
            assert_eq!(drawn.matches(heading).count(), goals, "{format:?} {text}");
        }
    }
    let desk = Desk::new(&with);
    assert!(
        desk.text.export(&desk.focus, Format::Ascii, Scope::Position).unwrap().contains("Goal")
    );
}
