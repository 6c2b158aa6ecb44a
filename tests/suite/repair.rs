//! `repair` and `readings`.

use serde_json::{Value, json};

use crate::program::run;

fn end_position(text: &str) -> Value {
    run("check --json -", text).json()["position"].clone()
}

/// Damages an example, and expects `repair` to restore its last position with so many changes.
fn restores(example: &str, slips: &[(&str, &str)], changes: usize) -> Value {
    let original = run(&format!("example {example}"), "").out;
    let damaged = slips.iter().fold(original.clone(), |text, (right, wrong)| {
        assert!(text.contains(right), "{right}");
        text.replacen(right, wrong, 1)
    });
    assert_eq!(run("check -", &damaged).status, 1);
    let repaired = run("repair --json -", &damaged);
    let answer = repaired.json();
    assert_eq!(
        (repaired.status, answer["changes"].as_array().unwrap().len()),
        (0, changes),
        "{answer}"
    );
    let record = answer["record"].as_str().unwrap();
    assert_eq!(end_position(record), end_position(&original));
    assert_eq!(record.matches("{repaired: ").count(), changes);
    answer
}

#[test]
fn it_corrects_the_published_misprint() {
    let answer = restores("olympiade", &[("f5-d5", "f5-f3")], 1);
    assert_eq!(answer["changes"][0]["now"], "f5-d5");
}

#[test]
fn it_looks_back_for_a_slip_that_was_legal() {
    assert_eq!(restores("croix", &[("3. f4-d4-d6", "3. f4-d4")], 1)["changes"][0]["turn"], 3);
    assert_eq!(restores("croix", &[("2. d3-d5\n", "")], 1)["changes"][0]["kind"], "inserted");
}

#[test]
fn it_mends_several_slips_and_gaps_in_one_long_game() {
    let original = run("example lurching", "").out;
    let turn = |number: usize| {
        original
            .lines()
            .find(|line| line.starts_with(&format!("{number}. ")))
            .unwrap()
            .split(" {")
            .next()
            .unwrap()
    };
    let (wrong_die, step_left_out, gap) = (turn(3), turn(12), turn(21));
    let die = wrong_die.find(':').unwrap() - 1;
    let slips = [
        (wrong_die, format!("{}7{}", &wrong_die[..die], &wrong_die[die + 1..])),
        (step_left_out, step_left_out.rsplit_once(' ').unwrap().0.to_owned()),
        (gap, "21. Red ???: ?".to_owned()),
    ];
    restores("lurching", &slips.each_ref().map(|(right, wrong)| (*right, wrong.as_str())), 3);
}

#[test]
fn it_fills_places_and_dice_and_mends_variations() {
    let text = "6?5: 1/?/12 1/7 661: ?/?/?* 24/23 (or 661: 24/18(2) 24/23) 421: bar/4 ? {position: red 1(13) 4 10; white 24(13) 23 12}";
    let answer = run("repair --json -", text).json();
    assert_eq!(answer["verdict"], "legal");
    assert_eq!(answer["changes"][1]["now"], "661: 24/18/12* 24/23");
    assert_eq!(answer["changes"][3]["variation"], json!([{"turn": 2, "index": 1}]));
}

#[test]
fn it_does_not_trust_a_start_that_was_inferred_from_a_slip() {
    for (example, right, wrong) in
        [("ordinary", "e1-c1", "e1-d1"), ("croix", "d5-d3", "d5-d2"), ("croix", "b4-d4", "b4-?")]
    {
        let original = run(&format!("example {example}"), "").out;
        let pasted = original.split_once("\n\n").unwrap().1.replacen(right, wrong, 1);
        let answer = run("repair --json -", pasted).json();
        assert_eq!(
            (answer["changes"].as_array().unwrap().len(), &answer["changes"][0]["now"]),
            (1, &right.into())
        );
        assert_eq!(
            run("check --json -", answer["record"].as_str().unwrap()).json()["outcome"],
            "solved"
        );
    }
}

#[test]
fn it_sees_a_turn_too_many_or_too_few_where_no_sides_are_written() {
    for (turns, kind) in [
        ("665: 1/18 661: 24/11 661: 24/11 111: 1/4", "removed"),
        ("665: 1/18 111: 1/4 111: 11/8", "inserted"),
    ] {
        let answer = run("repair --json -", turns).json();
        assert_eq!(
            (answer["changes"].as_array().unwrap().len(), &answer["changes"][0]["kind"]),
            (1, &kind.into())
        );
        assert_eq!(answer["verdict"], "legal");
    }
    assert_eq!(run("repair --json -", "665: oops").json()["verdict"], "unreadable");
}

#[test]
fn it_says_when_several_repairs_fit() {
    let repaired = run("repair -", "665: ?");
    assert!(repaired.out.contains("other repairs fit too"), "{}", repaired.out);
    assert_eq!(
        repaired.err.split_once("several repairs fit").unwrap().1.matches("becomes").count(),
        2
    );
}

#[test]
fn it_says_when_nothing_fits_and_when_it_gives_up() {
    let hopeless = run("repair -", "[Result \"draw\"]\n665: 1/18");
    assert!(
        hopeless.status == 1
            && hopeless.err.contains("found no repair")
            && hopeless.out.ends_with("665: 1/18\n")
    );
    let vast = run("repair -", format!("[Result \"draw\"]\n{}", "???: ?\n".repeat(3)));
    assert!(vast.status == 1 && vast.err.contains("gave up"), "{}", vast.err);
}

#[test]
fn readings_gives_a_short_answer() {
    for (text, status, answer) in [
        ("665: 1/18", 0, "legal under every reading\n"),
        ("665: 1/19", 1, "legal under no reading: turn 1 breaks wrong-distance\n"),
        (
            "[Start \"red 19(3) 24(12); white 2(15)\"]\n611: 19/off 24/off(2)",
            0,
            "legal only with BearOff free; otherwise turn 1 breaks farthest-first\n",
        ),
        (
            "[Start \"red 1(15); white bar 24(14)\"]\n321: 1/7 111: bar/24 24/22",
            0,
            "legal only with Dice three and Entry own;\n  with Dice two-and-six, turn 1 breaks bad-roll;\n  otherwise turn 2 breaks own-entry\n",
        ),
    ] {
        let readings = run("readings -", text);
        assert_eq!((readings.status, readings.out.as_str()), (status, answer));
    }
    let answer = run("readings --json -", "321: 1/7").json();
    assert_eq!(
        (&answer["legal"], answer["readings"].as_array().unwrap().len()),
        (&json!([{"Dice": "three"}]), 32)
    );
}
