//! Exact chances in Ludus Anglicorum: known values, and the search against a plain one.

use std::cell::Cell;
use std::collections::HashMap;

use lympold::anglicorum::{
    BearOff, Dice, DiceUse, EarlyWin, Entry, Lympolding, Place, Point, Position, Reading, Roll,
    Side, Win,
};
use lympold::solver::{Budget, Shortage, WinBy, WinQuery};
use lympold::{GameState, Outcome};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::program::run;
use crate::strategies::seeded;

const LAST_MEN: &str = "[Start \"red 19(2) off(13); white 1 off(14)\"]";
const RACE: &str = "[Start \"red 19(2) 21 23 off(11); white 6 5 2(2) off(11)\"]";
const STEP_3: &str = "[Dice \"two-and-six\"]\n[First \"white\"]
[Start \"red 1(2) 10 13(2) 14(2) 15(2) 16(2) 17(2) 18 19; white bar 24(2) 23 22 21 20 6(4) 4(4)\"]";
const STEP_4: &str = "[Dice \"two-and-six\"]
[Start \"red bar 1(2) 10 13(2) 14(2) 15(2) 16(2) 17(2) 18; white 24(2) 23 22 21 20 19 6(2) 4(6)\"]";
const STEP_5: &str = "[Dice \"two-and-six\"]
[Start \"red bar 1(2) 10 12 13(2) 14(2) 15(2) 16(2) 17(2); white 24 23 22 21 20 19 18 5(2) 4(6)\"]";

fn solve(record: &str, options: &str) -> Value {
    run(&format!("solve - --json {options}"), record).json()
}

#[test]
fn the_known_chances_are_found() {
    for (record, options, chance) in [
        (LAST_MEN, "--within 1", "61/216"),
        (RACE, "--within 7", "70006682342221/101559956668416"),
        (STEP_3, "--within 4 --by figure", "0"),
        (STEP_4, "--within 3 --by figure", "145/11664"),
        (STEP_5, "--within 1 --by figure", "5/6"),
        (STEP_5, "--within 3 --by figure", "80/81"),
        (STEP_5, "--within 5 --by figure", "1"),
    ] {
        let answer = solve(record, &format!("--for red {options}"));
        assert_eq!((&answer["chance"], &answer["forced"]), (&json!(chance), &json!(chance == "1")));
    }
    for (record, within, forced) in [(STEP_3, 6, false), (STEP_5, 3, false), (STEP_5, 5, true)] {
        let answer = solve(record, &format!("--for red --within {within} --by figure --forced"));
        assert_eq!(answer["forced"], forced);
    }
    assert_eq!(solve(STEP_5, "--for red --within 99 --by figure")["forced_within"], 5);
}

#[test]
fn wider_numbers_give_the_same_chance() {
    let race = "[Start \"red 19(2) 23 off(12); white 6 5 2 off(12)\"]";
    let chance = |within| solve(race, &format!("--for red --within {within}"))["chance"].clone();
    assert!(chance(16).is_string());
    assert_eq!([chance(17), chance(70), chance(250)], [chance(16), chance(16), chance(16)]);
}

/// Two last men may hit each other again and again, so no number of turns ends the game for sure.
#[test]
fn a_fraction_outgrows_128_bits() {
    let game =
        GameState::from("red 1 off(14); white 24 off(14)".parse::<lympold::Position>().unwrap());
    let [red, white] = Side::BOTH.map(|side| {
        let answer = WinQuery::new(game, side, 40).ask(&Budget::default()).unwrap();
        answer.chance().unwrap().clone()
    });
    assert!(red.denominator().parse::<u128>().is_err(), "{red}");
    assert!((red.to_f64() + white.to_f64() - 1.0).abs() < 1e-6, "{red} and {white}");
}

#[test]
fn a_limit_gives_unknown_and_what_cannot_apply_is_refused() {
    for limit in ["--time 0", "--memory 0"] {
        let ran = run(&format!("solve - --for red --within 9 --by figure --json {limit}"), STEP_4);
        let answer = ran.json();
        assert_eq!((ran.status, &answer["verdict"]), (1, &json!("unknown")));
        assert!(answer["chance"].is_null() && answer["reason"].to_string().contains(limit));
    }
    let game = STEP_4.parse::<lympold::Record>().unwrap().replay().unwrap().last().state();
    let answer = WinQuery::new(game, Side::Red, 9).ask(&Budget::default().work(10_000)).unwrap();
    assert_eq!((answer.shortage(), answer.chance()), (Some(Shortage::Work), None));

    for (record, options, cause) in [
        (RACE, "", "--for red --within 3"),
        (RACE, "--for red", "--within"),
        (RACE, "--forced", "--for"),
        (RACE, "--for red --within 251", "at most 250"),
        (RACE, "--for red --within 1 --count", "--count"),
        (RACE, "--for red --within 1 --shortest", "'--shortest'"),
        (RACE, "--shortest --forced", "cannot be used with"),
        (RACE, "--shortest", "only solitaire"),
        ("[Problem \"croix\"]", "--for red --within 1", "solitaire"),
        ("[Sketch \"red 13\"]", "--for red --within 1", "sketch"),
    ] {
        let ran = run(&format!("solve - {options}"), record);
        assert!(ran.status == 2 && ran.err.contains(cause), "{options}: {}", ran.err);
    }
}

/// Every throw and every play, with no pruning. A value counts throws, as a power of their number.
struct Plain {
    side: Side,
    by: WinBy,
    reading: Reading,
    throws: Vec<Roll>,
    known: HashMap<(Position, usize), u128>,
}

impl Plain {
    fn new(side: Side, by: WinBy, reading: Reading) -> Self {
        let throws = (0..216).map(|n| [n / 36 + 1, n / 6 % 6 + 1, n % 6 + 1]);
        let throws = throws.filter(|pips| reading.dice != Dice::TwoAndSix || pips[0] == 6);
        let throws = throws.map(|mut pips| {
            pips.sort_unstable();
            Roll::new(pips).unwrap()
        });
        Self { side, by, reading, throws: throws.collect(), known: HashMap::new() }
    }

    fn certainty(&self, turns: usize) -> u128 {
        let base = if self.reading.dice == Dice::Chosen { 1 } else { self.throws.len() as u128 };
        base.pow(turns as u32)
    }

    fn value(&mut self, position: Position, mover: Side, turns: usize) -> u128 {
        match position.outcome(self.reading) {
            Outcome::Won(_, Win::BearOff) if self.by == WinBy::Figure => return 0,
            Outcome::Won(side, _) if side == self.side => return self.certainty(turns),
            Outcome::Unfinished if turns > 0 => {}
            _ => return 0,
        }
        if let Some(&value) = self.known.get(&(position, turns)) {
            return value;
        }
        let pick = if mover == self.side { u128::max } else { u128::min };
        let mut of_roll = HashMap::new();
        let values = self.throws.clone().into_iter().map(|roll| {
            *of_roll.entry(roll).or_insert_with(|| {
                let plays = position.plays(mover, roll, self.reading).into_iter();
                let value = |after| self.value(after, mover.opponent(), turns - 1);
                plays.map(|play| play.position()).map(value).reduce(pick).unwrap()
            })
        });
        let values: Vec<_> = values.collect();
        let value = match self.reading.dice {
            Dice::Chosen => values.into_iter().reduce(pick).unwrap(),
            _ => values.into_iter().sum(),
        };
        self.known.insert((position, turns), value);
        value
    }
}

fn readings() -> impl Strategy<Value = Reading> {
    let rules = (
        select(&[Dice::Three, Dice::TwoAndSix, Dice::TwoAndSix, Dice::Chosen][..]),
        select(&[DiceUse::Playable, DiceUse::Most][..]),
        select(&[BearOff::Farthest, BearOff::Free, BearOff::Strict][..]),
        prop_oneof![7 => Just(Entry::Vacant), 1 => Just(Entry::Own)],
        prop_oneof![5 => Just(Lympolding::Figure), 1 => Just(Lympolding::Off), 3 => Just(Lympolding::ShutOut)],
        select(&[EarlyWin::Yes, EarlyWin::No][..]),
    );
    rules.prop_map(|(dice, dice_use, bear_off, entry, lympolding, early_win)| {
        let mut reading = Reading::default();
        (reading.dice, reading.dice_use, reading.bear_off) = (dice, dice_use, bear_off);
        (reading.entry, reading.lympolding, reading.early_win) = (entry, lympolding, early_win);
        reading
    })
}

/// The position in which `side` and its enemy have come so far: 0 is the bar and 25 off.
fn placed(side: Side, own: &[u8], enemy: &[u8], reading: Reading) -> Option<Position> {
    let army = |side, men: &[u8]| -> Vec<_> {
        let place = |pips| match Point::new(if side == Side::Red { pips } else { 25 - pips }) {
            Some(point) => Place::Point(point),
            None if pips == 0 => Place::Bar,
            None => Place::Off,
        };
        men.iter()
            .map(|&pips| (place(pips), 1))
            .chain([(Place::Off, 15 - men.len() as u8)])
            .collect()
    };
    let (red, white) = if side == Side::Red { (own, enemy) } else { (enemy, own) };
    Position::new(army(Side::Red, red), army(Side::White, white), reading).ok()
}

/// Holds the search to the plain one. Enough of the cases must have a chance that is not 0.
/// A case gives how far the side's men have come, how far its enemy's, and the turns to search.
fn compare(cases: u32, case: impl Strategy<Value = (Vec<u8>, Vec<u8>, usize)>) {
    let live = Cell::new(0);
    let sides = || select(&Side::BOTH[..]);
    let wins = prop_oneof![3 => Just(WinBy::Any), 1 => Just(WinBy::Figure)];
    let questions = (readings(), sides(), sides(), wins, case);
    let result =
        TestRunner::new(seeded(cases)).run(&questions, |(reading, side, mover, by, case)| {
            let (own, enemy, turns) = case;
            let Some(position) = placed(side, &own, &enemy, reading) else { return Ok(()) };
            let mut plain = Plain::new(side, by, reading);
            let value = plain.value(position, mover, turns);
            let game = GameState::anglicorum(position, mover, reading);
            let query = WinQuery::new(game, side, turns).by(by);
            let answer = query.ask(&Budget::default()).unwrap();
            let is = |chance: &lympold::solver::Chance, value: u128, whole: u128| {
                let [above, below] = [chance.numerator(), chance.denominator()];
                above.parse::<u128>().unwrap() * whole == value * below.parse::<u128>().unwrap()
            };
            assert!(
                is(answer.chance().unwrap(), value, plain.certainty(turns)),
                "{query:?}: {value}"
            );
            let forced = query.forced(true).ask(&Budget::default()).unwrap().is_forced();
            assert_eq!(forced, Some(value == plain.certainty(turns)), "{query:?}");
            for best in &answer.plays {
                let after = best.play.play().unwrap().position();
                let value = plain.value(after, mover.opponent(), turns - 1);
                let holds = |chance| is(chance, value, plain.certainty(turns - 1));
                assert!(best.chance.as_ref().is_none_or(holds), "{query:?}: {best:?}");
            }
            let is_live = value > 0 && position.outcome(reading) == Outcome::Unfinished;
            live.update(|live| live + u32::from(is_live));
            Ok(())
        });
    result.unwrap();
    assert!(live.get() > cases / 10, "{live:?} of {cases}");
}

#[test]
fn the_search_agrees_with_a_plain_one_on_the_last_men() {
    // The plain search is slow, so the freer the men are, the fewer are they or the turns.
    let sizes = vec![(0, 1, 1, 5), (0, 2, 1, 2), (12, 1, 2, 3), (17, 2, 2, 4), (19, 3, 3, 4)];
    let cases =
        select(sizes).prop_flat_map(|(first, own, enemy, turns): (u8, usize, usize, usize)| {
            (vec(first..25, own), vec(first..25, enemy), turns - 1..=turns)
        });
    compare(80, cases);
}

#[test]
fn the_search_agrees_with_a_plain_one_near_the_figure() {
    // A man is there to be hit, or the prime has a gap, or both.
    let flaws = prop_oneof![
        2 => Just((true, None)),
        1 => (0..10_usize, 0..13_u8).prop_map(|gap| (false, Some(gap))),
        1 => (0..10_usize, 7..13_u8).prop_map(|gap| (true, Some(gap))),
    ];
    let barred = prop::option::weighted(0.2, (1..7_usize, select(&[0_u8, 1, 7][..])));
    let cases = (6..18_u8, 13..25_u8, flaws, barred);
    compare(
        150,
        cases.prop_map(|(spare, runner, (is_exposed, gap), barred)| {
            let mut own = vec![13, 13, 14, 14, 15, 15, 16, 16, 17, 17, spare];
            let mut enemy = vec![if is_exposed { 7 } else { 0 }, 1, 2, 3, 4, 5, 6, runner];
            if let Some((man, pips)) = gap {
                own[man] = pips;
            }
            // With a man on the bar each side has few plays, and the plain search can go further.
            let Some((man, pips)) = barred else { return (own, enemy, 1) };
            own.extend([0, 0]);
            (enemy[0], enemy[man]) = (0, pips);
            (own, enemy, 2)
        }),
    );
}

#[test]
fn a_shut_out_is_a_win_only_under_its_reading() {
    // White's own men fill his entry, and Red's last man hits on 18 with a 6 or any dice that make it.
    let start = "[Start \"red 12 off(14); white 24 23 22 21 20 19 18 off(8)\"]";
    let chance = |tags: &str| {
        let record = format!("[Dice \"two-and-six\"]\n{tags}\n{start}");
        solve(&record, "--for red --within 1 --by figure")["chance"].clone()
    };
    assert_eq!(chance(""), "0");
    assert_eq!(chance("[Lympolding \"shut-out\"]"), "1");
    assert_eq!(chance("[Lympolding \"shut-out\"]\n[Entry \"own\"]"), "0");
    // He must then play on, and any further landing opens an entry.
    assert_ne!(chance("[Lympolding \"shut-out\"]\n[EarlyWin \"no\"]"), "1");

    // That win is no figure, and is not called one.
    let record = format!("[Dice \"two-and-six\"]\n[Lympolding \"shut-out\"]\n{start}");
    for (language, words) in [("en", "a win by a shut-out within"), ("fr", "gagne par blocage en")]
    {
        let said =
            run(&format!("solve - --for red --within 1 --by figure --lang {language}"), &record)
                .out;
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn the_words_claim_no_more_than_was_found() {
    for (options, language, words) in [
        ("--for red --within 1 --forced", "en", "For example, the win is not certain after"),
        ("--for red --within 1 --forced", "fr", "le gain n'est pas assuré si le premier jet"),
        ("--for white --within 2 --forced", "en", "Red can win first, with 666: 19/off(2)."),
        ("--for white --within 2 --forced", "fr", "Rouge peut gagner le premier, par 666"),
        ("--for white --within 1", "en", "White's chance of a win within 1 turn is 0."),
        ("--for white --within 1", "fr", "Blanc n'a aucune chance de gagner en 1 coup au plus."),
    ] {
        let said = run(&format!("solve - {options} --lang {language}"), LAST_MEN).out;
        assert!(said.contains(words), "{said}");
    }
}
