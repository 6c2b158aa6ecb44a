//! Hints, reviews, searches and repairs, asked from a step.

use lympold::engine::Level;
use lympold::solver::Budget;
use lympold::workbench::{Answer, Focus, Format, Job, Scope, Text};
use lympold::{Code, Command, Language, Record, Verdict};

use super::{Desk, edited, play, roll, tag};

const CROIX: &str = "[Problem \"croix\"]\n";
const RACE: &str = "[Start \"red 19(2) off(13); white 1 off(14)\"]\n";

impl Desk {
    fn answer(&self, job: Job) -> Answer {
        self.text.work(&self.focus, job, &Budget::default(), |_, _| {}).unwrap()
    }

    fn take(&mut self, job: Job) {
        let turns = self.answer(job).offers[0].turns.clone();
        self.attempt(&Command::Play(turns)).unwrap();
    }
}

#[test]
fn hints_lead_to_a_solution() {
    let mut desk = Desk::new(CROIX);
    while desk.board().can_play {
        desk.take(Job::Hint);
    }
    assert!(desk.text().contains("[Result \"solved\"]"), "{}", desk.text());
}

#[test]
fn a_search_starts_from_the_variation_on_show() {
    let text = format!("{CROIX}d5-d7 d3-d5 c4-a4 (or f4-d4)");
    assert_eq!(Desk::new(&text).at("turn-3").answer(Job::Solve).offers, []);
    for job in [Job::Solve, Job::Shortest, Job::Count] {
        let mut desk = Desk::new(&text).at("variation-3a-turn-3");
        desk.take(job);
        assert!(desk.address().starts_with("variation-3a"));
        let replay = desk.record().replay().unwrap();
        assert_eq!(
            replay.state(desk.step().address()).unwrap().outcome(),
            lympold::Outcome::Solved
        );
    }
}

#[test]
fn a_hint_ranks_the_dice_in_hand_or_else_those_of_the_next_turn() {
    let mut desk = Desk::new("665: 1/7/12 1/7").at("turn-0");
    let offers = desk.answer(Job::Hint).offers;
    let played: Vec<_> = offers.iter().filter(|it| it.detail.ends_with("as played")).collect();
    assert!(matches!(played[..], [only] if only.turns.starts_with("665: 1/7")), "{offers:?}");

    desk.attempt(&Command::Roll("421".into())).unwrap();
    let offers = desk.answer(Job::Hint).offers;
    assert!(offers.len() > 1 && offers.iter().all(|it| it.turns.starts_with("421: ")));
    assert!(Desk::new("665: 1/18").answer(Job::Hint).lines[0].starts_with("Throw the dice"));
}

#[test]
fn the_engine_replies_with_its_own_throw_or_the_dice_in_hand() {
    let mut desk = Desk::new("665: 1/18");
    assert_eq!(
        desk.answer(Job::Reply(Level::Expert, 7)),
        desk.answer(Job::Reply(Level::Expert, 7))
    );
    desk.attempt(&Command::Roll("321".into())).unwrap();
    desk.take(Job::Reply(Level::Expert, 7));
    assert!(desk.turns().contains("1/18 321: "), "{}", desk.turns());
}

#[test]
fn a_review_covers_each_turn_and_edits_only_its_record() {
    let game = "[Start \"red 19 23 off(13); white 1 off(14)\"]\n621: 19/21/22/off 111: 1/off\n";
    let other = format!("{CROIX}d5-d7\n\n");
    let desk = Desk::new(&format!("{other}{game}"));
    let mut reports = Vec::new();
    let answer = desk
        .text
        .work(&desk.focus, Job::Review, &Budget::default(), |done, all| reports.push((done, all)));
    let answer = answer.unwrap();
    assert_eq!(reports.last(), Some(&(1, 2)));
    assert_eq!(answer.chances.len(), 3);
    assert_eq!(answer.chances[2].red, 0.0);

    let edited = edited(desk.text(), &answer.edits);
    let reviewed: Record = edited.strip_prefix(&other).unwrap().parse().unwrap();
    assert_eq!(reviewed.check().verdict(), Verdict::Legal);
    assert!(!answer.remarks.is_empty());
    assert!(answer.remarks.iter().all(|it| reviewed.text().contains(&format!("{{{} ", it.mark))));
}

#[test]
fn exact_chances_are_given_for_both_sides() {
    let lines = Desk::new(RACE).answer(Job::Exact).lines;
    assert!(
        matches!(&lines[..], [red, white] if red.contains("61/216") && white.contains("155/216"))
    );
}

#[test]
fn a_repair_is_an_edit_and_a_failed_one_is_none() {
    let desk = Desk::new(&format!("{CROIX}d5-d7 d3-d5 f4-d4-d6 d7-d5 b4-? d5-d3 d2-d4"));
    let answer = desk.answer(Job::Repair);
    assert!(answer.lines[1].ends_with("`b4-?` becomes `b4-d4`"));
    assert!(edited(desk.text(), &answer.edits).contains("d7-d5 b4-d4"));
    assert_eq!(Desk::new(&format!("[Result \"red\"]\n{RACE}")).answer(Job::Repair).edits, []);
}

#[test]
fn a_job_of_the_other_game_is_refused() {
    for (text, job) in
        [(CROIX, Job::Exact), (CROIX, Job::Reply(Level::Expert, 1)), (RACE, Job::Solve)]
    {
        assert!(
            Desk::new(text).text.work(&Focus::at(0), job, &Budget::default(), |_, _| {}).is_err()
        );
    }
}

#[test]
fn an_offer_is_drawn_on_a_board_of_the_same_size() {
    let view_box =
        |svg: &str| svg.split("viewBox=").nth(1).unwrap().split('"').nth(1).unwrap().to_owned();
    for text in [CROIX, "665: 1/18 661: 24/11", "[Points \"own\"]\n665: 24/7"] {
        let desk = Desk::new(text).at("turn-0");
        let (own, offered) = (desk.board().svg, &desk.answer(Job::Hint).offers[0].svg);
        assert_eq!(view_box(offered), view_box(&own));
        assert!(offered.matches("<path").count() > own.matches("<path").count(), "{text}");
    }
}

#[test]
fn a_review_of_an_open_game_does_not_call_it_solved() {
    let answer = Desk::new(&format!("{CROIX}d5-d7")).answer(Job::Review);
    assert_eq!(answer.lines, ["No turn put the goal out of reach."]);
}

#[test]
fn a_hint_offers_five_plays_at_most() {
    let mut desk = Desk::new("[Start \"red 1(11) 2 3 4 5; white 24(15)\"]");
    assert_eq!(desk.run(roll("321")).answer(Job::Hint).offers.len(), 5);
}

#[test]
fn the_tutor_speaks_only_of_a_mistake() {
    let start = "[Start \"red 19 23 off(13); white 1 off(14)\"]";
    let said = |turn| Desk::new(&format!("{start} {turn}")).answer(Job::Tutor).lines;
    assert!(said("621: 19/21/22/off")[0].starts_with("?? Blunder"));
    assert!(said("621: 19/off 23/off").is_empty() && said("").is_empty());
}

#[test]
fn dice_that_leave_no_choice_are_played_and_stay_in_view() {
    let mut desk = Desk::new("[Start \"red bar 1(14); white 24(13) 2(2)\"]");
    assert_eq!(desk.board().pips.as_deref(), Some("Pips to go: Red 361, White 316."));
    desk.attempt(&Command::Roll("222".into())).unwrap();
    desk.take(Job::Reply(Level::Beginner, 1));
    assert_eq!(desk.board().forced[0], "Forced: 1. Red 222: pass");
}

#[test]
fn a_review_and_an_export_follow_the_line_on_show() {
    let desk =
        Desk::new(&format!("{CROIX}d5-d7 d3-d5 f4-d4 (or c4-a4 e4-g4)")).at("variation-3a-turn-3");
    let review = desk.answer(Job::Review);
    let line: Vec<_> = review.line.iter().map(ToString::to_string).collect();
    assert_eq!(line[2..], ["turn-2", "variation-3a-turn-3", "variation-3a-turn-4"]);
    assert_eq!(review.remarks[0].step, review.line[3]);
    let every = desk.text.export(&desk.focus, Format::Ascii, Scope::Every).unwrap();
    assert!(every.contains("4. e4-g4") && !every.contains("f4-d4"));

    let mut desk = desk.at("turn-2");
    desk.run(play(&review.remarks[0].better.as_ref().unwrap().turns));
    assert_eq!(desk.board().standing, ["Solved: 1 peg."]);

    let game =
        "[Start \"red 19 23 off(13); white 1 off(14)\"]\n621: 19/off 23/off (or 621: 19/21/22/off)";
    let review = Desk::new(game).at("variation-1a-turn-1").answer(Job::Review);
    assert_eq!(review.remarks[0].step.to_string(), "variation-1a-turn-1");
    assert!(review.remarks[0].better.is_some());
}

#[test]
fn the_review_of_a_variation_is_written_in_it_once() {
    let start = "[Start \"red 19 23 off(13); white 1 off(14)\"]\n";
    let later = "[Start \"red 19 23 off(13); white 1(4) off(11)\"] [First \"white\"]\n";
    let blunder = "621: 19/21/22/off";
    for (text, step, added) in [
        // The main line has the better play already.
        (format!("{start}621: 19/off 23/off (or {blunder} {{mine}})"), "variation-1a-turn-1", 0),
        (format!("{start}111: 19/22 (or {blunder} {{mine}})"), "variation-1a-turn-1", 1),
        (
            format!("{later}111: 1/off(3) (or 222: 1/off(3) {blunder} {{mine}})"),
            "variation-1a-turn-2",
            1,
        ),
    ] {
        let written = |text: &str| {
            let review = Desk::new(text).at(step).answer(Job::Review);
            edited(text, &review.edits)
        };
        let once = written(&text);
        let desk = Desk::new(&once).at(step);
        assert_eq!(desk.report().verdict(), Verdict::Legal, "{once}");
        assert!(once.contains(&format!("{blunder} {{?? ")) && once.contains("{mine}"), "{once}");
        assert_eq!(desk.view().steps.len(), Desk::new(&text).view().steps.len() + added, "{once}");
        assert_eq!(written(&once), once);
    }
}

#[test]
fn exact_chances_use_the_dice_in_hand() {
    let start = "[Start \"red 18 23 off(13); white 1 off(14)\"]";
    let lines = |dice| Desk::new(start).run(roll(dice)).answer(Job::Exact).lines;
    let lost = lines("111");
    assert!(lost[1].ends_with("is 0.") && lost[2].starts_with("White has a win"), "{lost:?}");
    assert!(lines("661")[1].starts_with("Red has a win within 1 turn"));
}

#[test]
fn each_jump_is_said_to_keep_the_win_or_not() {
    let desk = Desk::new(&format!("{CROIX}d5-d7 d3-d5"));
    let answer = desk.answer(Job::Jumps);
    let winning: Vec<_> = answer.offers.iter().map(|offer| &offer.turns).collect();
    assert_eq!(answer.lines[0], format!("Jumps that keep the win: {} of 4.", winning.len()));
    for jump in ["b4-d4", "f4-d4", "c4-a4", "e4-g4"] {
        let can_win = !desk.clone().run(play(jump)).answer(Job::Solve).offers.is_empty();
        assert_eq!(winning.iter().any(|own| *own == jump), can_win, "{jump}");
        assert_eq!(answer.lines[1].contains(jump), !can_win, "{jump}");
    }
}

#[test]
fn a_reading_that_is_offered_makes_the_record_legal() {
    let mut desk = Desk::new("[Dice \"two-and-six\"]\n321: 1/7");
    let answer = desk.answer(Job::Readings);
    assert_eq!(answer.lines[0], "The record is legal only under the readings below.");
    assert!(
        answer.lines[1].ends_with("turn 1 is at fault. 321 is not a roll."),
        "{:?}",
        answer.lines
    );
    assert_eq!(answer.readings[0].labels, ["Dice: Three dice"]);
    for (name, value) in &answer.readings[0].tags {
        desk.run(tag(name, value));
    }
    assert_eq!(desk.report().verdict(), Verdict::Legal);
    assert_eq!(desk.answer(Job::Readings).readings[0].tags, []);
}

#[test]
fn readings_are_told_in_words_and_not_in_codes() {
    let turns = [
        "665: 1/18",
        "665: 1/19",
        "321: 1/8",
        "321: 1/7 665: 24/6 (sic)",
        "[Result \"draw\"] 665: 1/18",
    ];
    for language in [Language::English, Language::French] {
        for text in turns {
            let (text, budget) = (Text::new(text, language), Budget::default());
            let lines = text.work(&Focus::at(0), Job::Readings, &budget, |_, _| {}).unwrap().lines;
            let names = Code::all().map(Code::name).filter(|name| name.contains('-'));
            assert!(names.into_iter().all(|name| !lines.concat().contains(name)), "{lines:?}");
        }
    }
    let lines = Desk::new("321: 1/8").answer(Job::Readings).lines;
    assert_eq!(lines[0], "The record is legal under no reading.");
    assert!(
        lines[1].starts_with("With “Dice: Two dice and a 6”, turn 1 is at fault."),
        "{lines:?}"
    );
}
