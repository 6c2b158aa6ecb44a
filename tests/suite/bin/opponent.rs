//! `hint` and `--opponent` at the prompt of `record`.

use lympold::anglicorum::{Dice, Side};
use lympold::engine::Engine;
use lympold::{Language, Localize, Outcome, Record, playout};

use super::record::{record, text};
use crate::program::Run;

const ENDGAME: &str = "[Start \"red 19(2) 21 23 off(11); white 6 5 2(2) off(11)\"]\n";

fn played(before: &str, options: &str, typed: &str) -> (Run, Record) {
    let (ran, saved) = record(before, options, typed);
    assert_eq!(ran.status, 0, "{}", ran.err);
    (ran, text(saved).parse().unwrap())
}

fn turns(record: &Record) -> usize {
    record.replay().unwrap().last().number()
}

/// The turn that the first hint gives.
fn hinted(ran: &Run) -> &str {
    ran.out.split_once("Try ").unwrap().1.split_once(". ").unwrap().0
}

#[test]
fn a_hint_can_be_typed_back_however_the_dice_are_known() {
    let letters = "[Points \"letters\"]\n[Game \"anglicorum\"]\n";
    let chosen = format!("[Dice \"chosen\"]\n{ENDGAME}");
    for (before, options, typed) in [
        (ENDGAME, "", "hint 321\n"),
        (ENDGAME, "", "321\nhint\n"),
        (ENDGAME, "--seed 3", "hint\n"),
        (letters, "", "hint 111\n"),
        (&chosen, "", "hint\n"),
    ] {
        let (ran, saved) = played(before, options, typed);
        assert!(ran.out.contains("Red's estimated chance") && turns(&saved) == 0, "{}", ran.out);
        assert_eq!(ran.out.contains("not trained for [Dice \"chosen\"]"), before == chosen);
        let (_, saved) = played(before, options, &format!("{}\n", hinted(&ran)));
        assert!(saved.text().ends_with(&format!("1. Red   {}\n", hinted(&ran))), "{}", ran.out);
    }
}

#[test]
fn a_hint_says_why_it_has_no_play() {
    for (before, typed, said) in [
        (ENDGAME, "hint\n", "Throw the dice first. Red's estimated chance is "),
        (ENDGAME, "hint 77\n", "77"),
        (ENDGAME, "resign\nhint 321\n", "white by resignation"),
        ("[Problem \"croix\"]\n", "hint 321\n", "dice"),
    ] {
        let out = played(before, "", typed).0.out;
        let answer = out.split_once("> hint").unwrap().1.lines().nth(1).unwrap();
        assert!(answer.contains(said), "{out}");
    }
}

#[test]
fn a_hint_counts_a_draw_as_half_a_win() {
    let game = "[Game \"anglicorum\"]".parse::<Record>().unwrap().replay().unwrap().last().state();
    let advice = Engine::new().hint(&game, None).unwrap();
    let (chance, margin) = (advice.estimate().score(), advice.estimate().margin().unwrap());
    let (chance, margin) = (100.0 * chance, (100.0 * margin).ceil());
    let said = format!("is {chance:.0}% ± {margin}, with a draw as half a win.");
    assert!(advice.localize(Language::English).ends_with(&said), "{advice:?}");
}

#[test]
fn a_hint_never_gives_an_estimate_as_certain() {
    let record: Record = "[Start \"red 24(4) off(11); white 6(15)\"]".parse().unwrap();
    let (engine, game) = (Engine::new(), record.replay().unwrap().last().state());
    let advice = engine.hint(&game, "111".parse().ok()).unwrap();
    assert!(advice.localize(Language::English).contains("is then over 99%, with a draw"));
    let behind = engine.hint(&advice.play().unwrap().after(), None).unwrap();
    assert!(
        behind.localize(Language::French).contains("Blanc sont estimées à moins de 1\u{a0}%, une")
    );
}

#[test]
fn the_engine_plays_its_side_to_the_end_with_the_dice_of_the_seed() {
    let engine = Engine::new().with_look_ahead(true);
    for side in Side::BOTH {
        let mut game = ENDGAME.parse::<Record>().unwrap().replay().unwrap().last().state();
        let (mut typed, mut number) = (String::new(), 0);
        while let Some(to_play) = game.to_play() {
            let play = engine.best(&game, playout::throw(Dice::Three, 4, number)).unwrap();
            typed.extend((to_play != side).then(|| format!("{play}\n")));
            (game, number) = (play.after(), number + 1);
        }
        let options = format!("--seed 4 --opponent {}", side.to_string().to_lowercase());
        let (_, saved) = played(ENDGAME, &options, &typed);
        assert_eq!(saved.replay().unwrap().last().state().position(), game.position());
        assert!(matches!(game.outcome(), Outcome::Won(..)) && saved.text().contains("[Result "));
    }
}

#[test]
fn without_a_seed_it_names_the_one_that_it_took() {
    let (ran, saved) = played("", "--opponent red", "");
    let seed = ran.out.split_once("--seed ").unwrap().1.split_once('.').unwrap().0;
    assert_eq!(turns(&saved), 1);
    assert_eq!(played("", &format!("--opponent red --seed {seed}"), "").1.text(), saved.text());
}

#[test]
fn undo_and_redo_take_the_engines_reply_along() {
    let (before, first) =
        ("[Start \"red 13(2) 19(3) off(10); white 6(9) off(6)\"]\n", "111: 19/20 19/20 19/20\n");
    let after = |options, typed: &str| played(before, &format!("--seed 1 {options}"), typed);
    let (_, both) = after("--opponent white", first);
    assert_eq!(turns(&both), 2);
    assert_eq!(turns(&after("--opponent white", &format!("{first}undo\n")).1), 0);
    for typed in ["undo\nredo\n", "resign\nundo\n", "undo\nundo\nredo\nredo\n"] {
        assert_eq!(after("--opponent white", &format!("{first}{typed}")).1.text(), both.text());
    }
    let (ran, saved) = played("", "--seed 1 --opponent red", "undo\nredo\n");
    assert!(ran.out.contains("you have no turn to take back") && turns(&saved) == 1, "{}", ran.out);
}

#[test]
fn under_chosen_dice_nobody_throws() {
    let before = "[Dice \"chosen\"]\n[Start \"red 19(6) off(9); white 6(3) off(12)\"]\n";
    let (ran, saved) = played(before, "--opponent white --seed 1", "111: 19/20 19/20 19/20\n");
    assert!(ran.out.contains("not trained for") && ran.out.contains("1. Red> "), "{}", ran.out);
    assert!(saved.text().contains("white by bear-off") && saved.text().contains("White 666:"));
}

#[test]
fn solitaire_has_no_opponent() {
    for (before, options) in [("", "--game solitaire"), ("d2-d4\n", "--record 1")] {
        let (ran, saved) = record(before, &format!("{options} --opponent red"), "");
        assert_eq!((ran.status, text(saved).as_str()), (2, before), "{}", ran.err);
    }
}

#[test]
fn the_engine_is_named_unless_its_side_has_a_name() {
    let (_, saved) = played("", "--opponent white", "");
    assert_eq!([saved.tag("Red"), saved.tag("White")], [None, Some(Engine::NAME.into())]);
    for tag in ["White", "Blanc"] {
        let (_, saved) =
            played(&format!("[{tag} \"Mine\"]\n{ENDGAME}"), "--opponent white --seed 2", "");
        assert!(!saved.text().contains(Engine::NAME), "{}", saved.text());
    }
}

/// White has a man on the bar, and every point that he could enter on is held.
const SHUT_OUT: &str = "[Start \"red 1(3) 19-24(2); white bar 6(14)\"]\n";

#[test]
fn forced_turns_are_shown_and_made_and_taken_back_with_the_turn_before() {
    let typed = "111: 1/2/3/4\n";
    let (ran, saved) = played(SHUT_OUT, "--seed 1", typed);
    assert!(turns(&saved) == 2 && ran.out.contains("Forced: 2. White "), "{}", ran.out);
    assert!(saved.text().ends_with(": pass\n") && ran.out.contains("3. Red "), "{}", ran.out);
    assert_eq!(played(SHUT_OUT, "--seed 1", &format!("{typed}undo\n")).1.text(), SHUT_OUT);
    assert_eq!(
        played(SHUT_OUT, "--seed 1", &format!("{typed}undo\nredo\n")).1.text(),
        saved.text()
    );

    // At a real board the dice are a fact, so nothing is played before they are typed.
    assert_eq!(turns(&played(SHUT_OUT, "", typed).1), 1);
    assert!(played(SHUT_OUT, "", &format!("{typed}652\n")).1.text().ends_with("652: pass\n"));

    for before in [SHUT_OUT.to_owned(), format!("[Dice \"chosen\"]\n{SHUT_OUT}")] {
        let (ran, saved) = played(&before, "--seed 1 --opponent red", "");
        assert!(turns(&saved) > 2 && ran.out.contains("Forced: 2. White "), "{}", ran.out);
    }
}

#[test]
fn a_number_makes_the_play_that_has_it_in_the_list() {
    let start = "[Start \"red 17 21 23 off(12); white 6 5 2(2) off(11)\"]\n";
    let (ran, _) = played(start, "", "moves 321\nhint 321\n");
    let row = |number: &str| {
        ran.out.lines().find(|line| line.trim_start().starts_with(&format!("{number}  ")))
    };
    let steps = |record: Record| record.text().rsplit_once(": ").unwrap().1.trim().to_owned();
    for (typed, number) in
        [("moves 321\n2\n", "2"), ("321\n1\n", "1"), ("321\ncoups\n0\n99\n3\n", "3")]
    {
        let steps = steps(played(start, "", typed).1);
        assert!(row(number).unwrap().ends_with(&format!("  {steps}")), "{steps}\n{}", ran.out);
    }
    assert!(row("1").unwrap().ends_with(hinted(&ran).split_once(": ").unwrap().1));
    for typed in ["1\n", "moves 321\n211\n99\n", "moves 321\n1\nundo\n1\n"] {
        assert_eq!(turns(&played(start, "", typed).1), 0, "{typed}");
    }
    assert!(played("[Problem \"croix\"]\n", "", "moves\n1\n").1.text().contains("1. "));
}

const LAST_MEN: &str = "[Start \"red 19 23 off(13); white 1 off(14)\"]\n";
const BLUNDER: &str = "621: 19/21/22/off\n";

#[test]
fn the_tutor_warns_once_and_a_play_that_is_made_again_stands() {
    let (ran, saved) = played(LAST_MEN, "--tutor", &format!("{BLUNDER}hint\n"));
    assert!(ran.out.contains("?? Blunder: that play would cost") && ran.out.contains("It wins"));
    assert_eq!(saved.text(), LAST_MEN);
    for (options, typed) in [
        ("--tutor", BLUNDER.repeat(2)),
        ("", BLUNDER.to_owned()),
        ("--tutor", format!("tutor\n{BLUNDER}")),
        ("--tutor", "621: 19/off 23/off\n".to_owned()),
    ] {
        assert_eq!(turns(&played(LAST_MEN, options, &typed).1), 1, "{options} {typed}");
    }
    assert_eq!(turns(&played(LAST_MEN, "", &format!("tuteur\n{BLUNDER}")).1), 0);
}

#[test]
fn the_review_is_offered_at_the_end_and_changes_nothing() {
    let (ran, saved) = played(LAST_MEN, "--opponent white --seed 2", BLUNDER);
    assert_eq!(ran.out.matches("Type `review`").count(), 1, "{}", ran.out);
    assert!(ran.out.contains("Pips to go: Red 8, White 1."), "{}", ran.out);
    let (ran, again) = played(LAST_MEN, "--opponent white --seed 2", &format!("{BLUNDER}review\n"));
    assert!(ran.out.contains("19/21/22/off ??\n    It costs"), "{}", ran.out);
    assert_eq!(again.text(), saved.text());
}

#[test]
fn the_engines_turn_under_a_persons_name_says_whose_it_is() {
    let (_, saved) = played(&format!("[Red \"Owl\"]\n{ENDGAME}"), "--opponent red --seed 1", "");
    assert!(saved.text().contains("{Played by the engine.}"), "{}", saved.text());
    assert!(!played(ENDGAME, "--opponent red --seed 1", "").1.text().contains('{'));
}
