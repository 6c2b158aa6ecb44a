//! `repair` and `readings`.

use std::collections::HashSet;

use fastrand::Rng;
use lympold::readings::Readings;
use lympold::repair::{ConsequenceKind, Mending, Repair, RepairStatus, repair};
use lympold::{Code, Language, Localize, Outcome, Reader, Record, Verdict};
use serde_json::{Value, json};

use crate::program::{ROOT, files, run};

fn repaired(text: &str) -> Repair {
    repair(&text.parse().unwrap(), Language::English).unwrap()
}

/// The bare turns of a solution in the corpus.
fn pasted(name: &str, holes: &str) -> Vec<String> {
    let text = run(&format!("fmt --holes {holes} corpus/solitaire/{name}.lym"), "").out;
    let replay = text.parse::<Record>().unwrap().replay().unwrap();
    let turns = replay.frames().iter().filter_map(|frame| frame.turn()?.split_once(". "));
    turns.map(|(_, turn)| turn.to_owned()).collect()
}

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
fn it_infers_the_board_from_the_mended_record() {
    let damaged = pasted("bergholt", "algebraic").join(", ").replace("e6-e4,", "e6-f6,");
    let printed = run("repair -", damaged);
    let canonical = run("fmt -", &printed.out).out;
    assert!(!printed.out.contains('[') && canonical.contains("[Board \"english\"]"), "{canonical}");
    assert_eq!(run("check --json -", &printed.out).json()["outcome"], "solved");
    assert!(printed.err.contains("taken as [Board \"english\"]"), "{}", printed.err);
    assert!(!printed.err.contains("french"), "{}", printed.err);
}

#[test]
fn a_slip_in_any_turn_of_a_pasted_solution_leaves_no_trace_in_its_tags() {
    let (mut random, mut tried) = (Rng::with_seed(1), 0);
    let tags = |record: &Record| {
        let canonical: Record = record.canonical().unwrap().parse().unwrap();
        ["Board", "Holes", "Start", "Problem"].map(|tag| canonical.tag(tag))
    };
    for path in files("corpus/solitaire", "lym") {
        for (system, holes) in
            ["algebraic", "numbered", "row-column", "letters"].into_iter().enumerate()
        {
            let turns = pasted(path.file_stem().unwrap().to_str().unwrap(), holes);
            let sound: Record = turns.join("\n").parse().unwrap();
            let is_solution = sound.check().outcome() == Some(Outcome::Solved);
            let mut names: Vec<_> = turns.iter().flat_map(|turn| turn.split('-')).collect();
            // Half of the slips name a hole that only the French board has.
            let french = match holes {
                "algebraic" => ["b2", "f6"],
                "numbered" => ["34", "37"],
                "row-column" => ["22", "66"],
                _ => ["y", "Z"],
            };
            names.extend(french.repeat(names.len() / 2));
            // The first turn tells the most, and the others take turns among the systems.
            for index in (0..turns.len()).filter(|index| *index == 0 || index % 4 == system) {
                let mut stops: Vec<_> = turns[index].split('-').collect();
                let stop = random.usize(..stops.len());
                stops[stop] = names[random.usize(..names.len())];
                let mut damaged = turns.clone();
                damaged[index] = stops.join("-");
                let damaged: Record = damaged.join("\n").parse().unwrap();
                if damaged.check().verdict() == Verdict::Illegal {
                    let answer = repair(&damaged, Language::English).unwrap();
                    let (mended, changes) = (answer.record(), answer.mending().changes().len());
                    let is_solved = answer.report().outcome() == Some(Outcome::Solved);
                    let found = (answer.report().is_legal(), is_solved, changes);
                    assert_eq!(found, (true, is_solution, 1), "{}", mended.text());
                    // Two starts may each need one change, and then the true one is listed.
                    let is_true =
                        |other: &Mending| other.changes()[0].now.as_ref() == Some(&turns[index]);
                    let is_listed = index < 2
                        && answer.alternatives().iter().any(is_true)
                        && mended.text().contains("other repairs fit too");
                    assert!(tags(mended) == tags(&sound) || is_listed, "{}", mended.text());
                    tried += 1;
                }
            }
        }
    }
    assert!(tried > 150, "only {tried} slips were tried");
}

#[test]
fn it_doubts_the_side_that_begins() {
    let answer = repaired("White 665: 1/7/12 1/7 White 661: 24/18/12* 24/23");
    let changes = answer.mending().changes();
    assert_eq!((changes.len(), changes[0].now.as_deref()), (1, Some("Red 665: 1/7/12 1/7")));

    let printed = run("repair -", "665: 24/18/13 24/18 111: 1/4");
    assert!(printed.out.starts_with("[First \"white\"]\n665: 24/18/13 "), "{}", printed.out);
    assert!(printed.err.contains("the tag [First \"white\"] is added"), "{}", printed.err);
}

#[test]
fn it_keeps_the_tags_that_are_given_or_lent() {
    let damaged = pasted("bergholt", "algebraic").join(", ").replace("e6-e4,", "e6-f6,");
    let tagged = run("repair -", format!("[Board \"french\"]\n{damaged}"));
    for printed in [tagged, run("repair --tag Board=french -", &damaged)] {
        assert!(printed.status == 0 && printed.out.contains("[Board \"french\"]"));
    }
}

#[test]
fn it_invents_no_game_of_solitaire_from_other_numbers() {
    let answer = repaired("[Game \"solitaire\"]\n6-6-5 1-12 1-7");
    assert_eq!(answer.status(), RepairStatus::Unrecognized);
    assert!(answer.mending().changes().is_empty());
}

const NEW_HIT: &str = "1. 665: 1-7 1-7 1-6 2. 642: 24-12 3. 661: 7-13 7-13 1-2";

#[test]
fn it_marks_and_tells_a_hit_that_a_change_brings_about() {
    let printed = run("repair -", NEW_HIT);
    assert!(printed.out.contains("2. 642: 24-12* {repaired: "), "{}", printed.out);
    assert!(printed.err.contains("turn 2: `642: 24/12` hits on 12"), "{}", printed.err);
    assert_eq!(run("check --strict -", &printed.out).status, 0);
    let answer = run("repair --json -", NEW_HIT).json();
    assert_eq!(answer["consequences"][0]["now"], "642: 24/12*");
}

#[test]
fn a_hit_that_the_author_left_unmarked_is_no_consequence() {
    for first in ["664: 1/7/12 1/7", "665: 1/7/12 1/8", "665: 1/7/12 ?"] {
        let answer = repaired(&format!("{first} 661: 24/18/12 24/23 421: bar/4 7/9/10"));
        assert_eq!(answer.mending().changes().len(), 1);
        assert!(!answer.record().text().contains('*'), "{}", answer.record().text());
    }
    // White's turn is not legal as the record has it, but its hit on 12 owes nothing to the repair.
    let answer = repaired("111: 1/4 421: 24/20 24/22 24/? 665: 1/7/12 1/7 661: 24/18/12 23/22");
    assert!(answer.report().is_legal() && answer.mending().consequences().is_empty());
}

#[test]
fn a_step_that_is_put_back_has_its_hit_marked() {
    let answer =
        repaired("665: 1/7/12 1/7 661: 24/23 {position: red bar 1(13) 7; white 24(13) 23 12}");
    assert!(answer.report().is_legal());
    assert!(answer.report().diagnostics().iter().all(|note| note.code() == Code::Inferred));
    let on_the_way =
        repaired("665: 1/7/12 1/7 661: ? {position: red bar 1(13) 7; white 24(14) 11}");
    assert!(on_the_way.record().text().contains("12*"), "{}", on_the_way.record().text());
}

#[test]
fn it_tells_of_a_hit_that_vanishes_and_of_a_route_that_changes() {
    let consequence = |text: &str| {
        let answer = repaired(text);
        assert!(answer.report().is_legal());
        let [only] = answer.mending().consequences() else { panic!("{}", answer.record().text()) };
        (only.kind, only.now.clone())
    };
    let vanishing = "[Start \"red 1(13) 5 10; white 24(15)\"]\n\
                     111: 10/13 651: 24/13 24/23 {position: red 1(13) 8 10; white 24(13) 23 13}";
    assert!(repaired(vanishing).notes().iter().all(|note| note.code() != Code::UnmarkedHit));
    assert_eq!(consequence(vanishing), (ConsequenceKind::LostHit, "651: 24/13 24/23".into()));
    // The man who was meant to move closes 18, so White must go by 19.
    let barred = "[Start \"red 1(11) 16(2) 20(2); white 24(15)\"]\n\
                  221: 20/22(2) 1/2 651: 24/13 24/23 \
                  {position: red 1(10) 2 18(2) 20(2); white 24(13) 23 13}";
    assert_eq!(consequence(barred), (ConsequenceKind::Route, "651: 24/19/13 24/23".into()));
}

#[test]
fn each_alternative_is_whole_and_another_game() {
    let printed = run("repair -", NEW_HIT);
    let others = printed.err.split_once("these fit too:\n").unwrap().1;
    assert_eq!(others.matches("  - turn 1: ").count(), 1, "{others}");
    assert_eq!(others.matches("    turn 3: ").count(), 1, "{others}");

    for turns in [
        &["665: 1/7 1/7 1/6", "642: 24/12", "661: 7/13 7/13 1/2"][..],
        &["???: 1/13", "421: ?"],
        &["665: 1/7 1/7 1/6"],
        &["d2-d4", "f3-d3", "?", "?"],
    ] {
        let answer = repaired(&turns.join("\n"));
        let mut games = HashSet::new();
        for mending in answer.alternatives().iter().chain([answer.mending()]) {
            let mut turns = turns.to_vec();
            let changes = mending
                .changes()
                .iter()
                .map(|change| (change.address().turn().unwrap(), change.now.as_deref().unwrap()));
            let consequences = mending
                .consequences()
                .iter()
                .map(|next| (next.address().turn().unwrap(), next.now.as_str()));
            changes.chain(consequences).for_each(|(turn, now)| turns[turn - 1] = now);
            let report = turns.join("\n").parse::<Record>().unwrap().check();
            assert!(
                report.diagnostics().iter().all(|note| note.code() == Code::Inferred),
                "{turns:?}"
            );
            assert!(games.insert(report.position().unwrap().to_string()), "{turns:?}");
        }
        assert!(games.len() > 1, "{turns:?}");
    }
}

#[test]
fn an_alternative_for_a_variation_has_the_changes_of_the_main_line_too() {
    let answer = repaired("6?5: 1/7/12 1/7 (or 665: ?)");
    assert_eq!(answer.alternatives().len(), 2);
    for other in answer.alternatives() {
        assert_eq!(other.changes()[0], answer.mending().changes()[0]);
        assert_eq!(other.changes()[1].address().to_string(), "variation-1a-turn-1");
    }
}

#[test]
fn other_dice_for_the_same_play_are_a_doubt_and_no_alternative() {
    let answer = repaired("???: 1/13");
    assert!(answer.alternatives().is_empty());
    assert!(answer.record().text().contains("other dice fit too"));
}

#[test]
fn it_mends_every_record_or_says_which_others_need_it() {
    let legal = "[Game \"anglicorum\"]\n\n1. Red   665: 1/18\n\n";
    let file = format!("{}[Game \"anglicorum\"]\n665: 1/19\n", legal.repeat(200));
    let first = run("repair -", &file);
    assert!(first.status == 0 && first.err.contains("record 201 needs repair"), "{}", first.err);
    let all = run("repair --all -", &file);
    assert!(all.status == 0 && all.out.starts_with(&legal.repeat(200)));
    assert!(all.err.contains("record 201: repaired with 1 change"), "{}", all.err);
    let verdicts = run("check --json -", &all.out).json_lines();
    assert!(verdicts.len() == 201 && verdicts.iter().all(|report| report["verdict"] == "legal"));
    let lines = run("repair --all --json -", &file).json_lines();
    assert_eq!((lines.len(), &lines[200]["changes"][0]["turn"]), (201, &json!(1)));
}

#[test]
fn an_unreadable_record_is_never_cut_short() {
    let unreadable = "[Game \"anglicorum\"]\n665: 1/19\n111: 24/ oops\n111: 1/4\n";
    let alone = run("repair -", unreadable);
    assert_eq!((alone.status, alone.out.as_str()), (1, ""));
    assert_eq!(run("repair --json -", unreadable).json()["record"], unreadable);
    let all = run("repair --all -", format!("{unreadable}\n[Game \"anglicorum\"]\n665: 1/19\n"));
    assert!(all.status == 1 && all.out.starts_with(unreadable) && all.out.contains("{repaired"));
    let oversized = format!("665: 1/18 {{{}}}", "x".repeat(5 << 20));
    assert_eq!(run("repair --json -", oversized).json()["record"], "");
}

#[test]
fn it_names_the_size_limit_and_still_calls_a_legal_record_legal() {
    // It is just within the limit, and a note would take it past.
    let comment = "x".repeat((4 << 20) - 36);
    let long = |turn| format!("[Game \"anglicorum\"]\n{turn} {{{comment}}}\n");
    let legal = run("repair -", long("665: 1/18"));
    assert!(legal.err.contains("legal as it stands"), "{}", legal.err);
    assert!(legal.status == 0 && legal.out == long("665: 1/18"));
    let illegal = run("repair -", long("665: 1/19"));
    assert!(illegal.status == 1 && illegal.out.is_empty() && illegal.err.contains("4 MiB"));
}

#[test]
fn both_commands_speak_french() {
    let printed = run("repair --lang fr -", NEW_HIT);
    assert!(
        printed.out.contains("{réparé\u{a0}: on lisait 642: 24-12\u{a0}; ce coup frappe en 12}")
    );
    assert!(printed.err.contains("réparée en 2 modifications"), "{}", printed.err);
    assert_eq!(run("check --strict -", &printed.out).status, 0);
    assert_eq!(
        Readings::of(&"321: 1/7".parse().unwrap()).unwrap().localize(Language::French),
        "légale seulement avec Dice three\u{a0}; dans les autres cas, le coup 1 enfreint la règle bad-roll"
    );
}

#[test]
fn a_fix_shares_a_place_with_what_was_written() {
    let fix = |text: &str| {
        let report = text.parse::<Record>().unwrap().check();
        report.first_error().unwrap().fix().map(str::to_owned)
    };
    assert_eq!(fix("[Start \"b2 c2 g5\"]\nd3-d5"), None);
    assert_eq!(fix("[Start \"b2 c2 g5\"]\nb2-d3").as_deref(), Some("b2-d2"));
    assert_eq!(fix("111: 9/12"), None);

    let places = |text: &str| -> HashSet<String> {
        let words = text.split(['/', '-', ' ']).map(|word| word.split(['*', '(']).next().unwrap());
        words.map(str::to_owned).collect()
    };
    let mut fixes = 0;
    for case in ["random-anglicorum", "random-solitaire"] {
        for record in
            Reader::new(std::fs::File::open(format!("{ROOT}/tests/cases/{case}.lym")).unwrap())
        {
            let record: Record = record.unwrap().text().parse().unwrap();
            let report = record.check();
            let Some((error, fix)) =
                report.first_error().and_then(|error| Some((error, error.fix()?)))
            else {
                continue;
            };
            let line = record.text().lines().nth(error.start().line as usize - 1).unwrap();
            assert!(!places(line).is_disjoint(&places(fix)), "{fix} for {line}");
            fixes += 1;
        }
    }
    assert!(fixes > 20, "only {fixes} fixes were offered");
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
            && hopeless.out.ends_with("665: 1/18")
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
            "[Start \"red 19 20(14); white 24(2) 1(13)\"]\n655: 19/off 20/off(2)",
            0,
            "legal under every reading\n",
        ),
        (
            "[Start \"red 19(2) 20(13); white 24(2) 1(13)\"]\n655: 19/off 20/off(2)",
            0,
            "legal only with BearOff farthest or free; otherwise turn 1 breaks farthest-first\n",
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
        (&json!([{"Dice": "three"}]), 144)
    );
}
