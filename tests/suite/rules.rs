//! The rules of both games, as turns in the notation beside what `check` must say of them.

use std::hash::{BuildHasher, RandomState};

use lympold::anglicorum::{self, Dice, Die, Reading, Roll, Side};
use lympold::solitaire::{self, Board, Goal, Hole, Jump, Problem};
use lympold::{Game, Reader, Record};

/// Each line is `tags | start | turns | verdict`. The verdict of a legal record is its last
/// position or its outcome; that of another is a code, and after a colon a fact that it must name.
#[track_caller]
fn assert_judged(game: Game, table: &str) {
    for line in table.lines().filter(|line| !line.trim().is_empty()) {
        let cells: Vec<_> = line.split('|').map(str::trim).collect();
        let [tags, start, turns, expected] = cells[..] else { panic!("four cells: {line}") };
        let tags = tags.split(',').filter_map(|tag| tag.trim().split_once('='));
        let head: String = tags.map(|(name, value)| format!("[{name} \"{value}\"]\n")).collect();
        let text = format!("[Game \"{game}\"]\n{head}[Start \"{start}\"]\n{turns}");
        let report = text.parse::<Record>().expect("one record").check();
        let (verdict, fact) = expected.split_once(": ").unwrap_or((expected, ""));
        match report.diagnostics().iter().find(|found| found.code().name() != "inferred") {
            Some(found) => {
                assert!(found.code().name() == verdict, "{line}\n{found}");
                assert!(found.message().contains(fact), "{line}\n{found}");
            }
            None => {
                let position = report.position().expect("a position").to_string();
                let outcome = report.outcome().expect("an outcome").to_string();
                assert!(
                    expected == position || expected == outcome,
                    "{line}\n{position}, {outcome}"
                );
            }
        }
    }
}

#[test]
fn men_move_by_the_dice() {
    assert_judged(
        Game::Anglicorum,
        "
    | red 1(15); white 24(15) | 665: 1/7/12 1/7 | red 1(13) 7 12; white 24(15)
    | red 1(15); white 24(15) | 665: 1/7 1/12 | red 1(13) 7 12; white 24(15)
    | red 1(15); white 24(15) | White 665: 24/7 | red 1(15); white 24(14) 7
    | red 1(15); white 24(15) | 111: 1/2/3/4/5 | wrong-distance
    | red 1(15); white 24(15) | 665: 1/7/13 1/5 | wrong-distance: 1/5 is 4 points
    | red 1(15); white 24(15) | 665: 1/13 1/12 | wrong-distance: cannot be shared out
    | red 1(15); white 24(15) | 111: 1/2/3/4/5 5/4 | wrong-direction: 5 to 4
    | red 1(15); white 24(15) | 111: 5/4 3/2 | wrong-direction: 5 to 4
    | red 1(15); white 24(15) | 665: 2/8/14/19 | no-man: on 2
    | red 1(15); white 24(15) | 665: 1/7(2) 1/6 | own-half-stack: on 7
    | red 1(15); white 24(15) | 665: 1/7/13 | dice-unplayed: a 5
    | red 1(15); white 24(15) | 665: pass | dice-unplayed
    | red 1(15); white 24(15) | 65: 1/7 1/6 | bad-roll
    Dice=two-and-six | red 1(15); white 24(15) | 54: 1/16 | red 1(14) 16; white 24(15)
    Dice=two-and-six | red 1(15); white 24(15) | 543: 1/13 | bad-roll
    | red 1(13) 11 12; white 24(15) | 541: 11/12 1/5 1/6 | own-half-stack: on 12
    | red 1(13) 12 13; white 24(15) | 541: 12/13 1/5 1/6 | red 1(11) 5 6 13(2); white 24(15)
    | red 1(14) 18; white 24(15) | 621: 18/24 1/4 | blocked: with 15 men
    | red 1(15); white 24(13) 7(2) | 666: pass | red 1(15); white 24(13) 7(2)
    | red 1(15); white 24(11) 7(2) 3(2) | 621: 1/7/9 1/2 | blocked: on 7
    | red 1(15); white 24(11) 7(2) 3(2) | 621: 1/3 1/7 1/2 | blocked: on 3
    | red 1(15); white 24(11) 7(2) 3(2) | 621: 1/3/9 1/2 | blocked: on 3
    | red 1(14) 2; white 24(13) 7(2) | 611: 1/2 1/7 | own-half-stack: on 2
    | red 1(14) 2; white 24(13) 7(2) | 611: 1/8 | blocked: on 7
    | red 1(15); white 24(11) 7(2) 4(2) | 621: 1/7 1/2/4 | blocked: on 7
    | red 1(14) 13; white 24(13) 7(2) | 621: 1/7 13/14 20/22 | blocked: on 7
    | red 1(14) 13; white 24(13) 7(2) | 621: 20/22 13/14 1/7 | no-man: on 20
    | red 1(13) 2 13; white 24(13) 4(2) | 221: 2/4 1/2 13/15 | blocked: on 4
    | red 1(13) 5 6; white 24(13) 9(2) | 411: 5/6/7 5/9 | own-half-stack: on 6
    | red 1(13) 5 6; white 24(13) 9(2) | 311: 5/6 6/7 6/9 | blocked: on 9
    | red 1(13) 5 6; white 24(13) 9(2) | 311: 5/6/9 6/7 | blocked: on 9
    | red 1(14) 2; white 24(13) 8(2) | 421: 1/2 2/4/8 | blocked: on 8
    ",
    );
}

#[test]
fn of_several_faults_of_one_step_the_first_in_the_rules_is_named() {
    assert_judged(
        Game::Anglicorum,
        "
    | red 1(15); white 24(11) 9(2) 8(2) | 621: 7/8 1/9 | no-man: on 7
    | red bar(2) 1(13); white 24(13) 2(2) | 662: bar/8 bar/6 | must-enter
    | red 18 20(14); white 24(15) | 644: 20/off | not-home
    | red 1(15); white 24(11) 7(2) 6(2) | 651: 1/12 | blocked: on 7
    ",
    );
}

#[test]
fn lone_men_are_hit() {
    assert_judged(
        Game::Anglicorum,
        "
    | red 1(15); white 24(14) 7 | 665: 1/7*/13 1/6 | red 1(13) 6 13; white bar 24(14)
    | red 1(15); white 24(14) 7 | 665: 1/7/13 1/6 | unmarked-hit: on 7
    | red 1(15); white 24(14) 7 | 665: 1/7* 1/7*/12 | red 1(13) 7 12; white bar 24(14)
    | red 1(15); white 24(13) 7 6 | 665: 1/7*/13 1/6* | red 1(13) 6 13; white bar(2) 24(13)
    | red 1(15); white 24(14) 7 | 665: 1/7*/13* 1/6 | false-hit: 13
    | red 1(15); white 24(14) 7 | 651: 1/12 1/2 | red 1(13) 2 12; white 24(14) 7
    | red 1(15); white 24(14) 7 | 661: 1/13 1/2 | unmarked-hit: on 7
    | red 1(15); white 24(13) 7 6 | 651: 1/12 1/2 | ambiguous-route: on 7 or on 6
    | red 1(15); white 24(12) 7 6 2 | 651: 1/12 1/2* | ambiguous-route: on 7 or on 6
    | red 1(14) 13; white 24(12) 14 7 6 | 651: 1/12 13/14* | ambiguous-route: on 7 or on 6
    | red 1(15); white 24(10) 7 6(2) 3 2 | 621: 1/10 | ambiguous-route
    | red 1(15); white 24(12) 7 5 3 | 422: 1/9 | ambiguous-route: on 7 or on 3
    | red 1(15); white 24(9) 5(2) 4 3(2) 2 | 321: 1/7 | ambiguous-route: on 4 or on 2
    | red 24(15); white bar 1(14) | 111: 24/off*(3) | false-hit
    ",
    );
}

#[test]
fn men_enter_from_the_bar() {
    assert_judged(
        Game::Anglicorum,
        "
    | red bar 1(14); white 24(15) | 421: bar/4 1/2 1/3 | red 1(12) 2 3 4; white 24(15)
    | red bar 1(14); white 24(15) | 421: 1/2 1/3 bar/4 | red 1(12) 2 3 4; white 24(15)
    | red bar 1(14); white 24(15) | 421: 1/8 | must-enter: on 1
    | red bar 1(14); white 24(15) | 421: bar/1 1/7 | own-entry: on 1
    | red bar 1(14); white 24(15) | 111: pass | red bar 1(14); white 24(15)
    | red bar(2) 1(13); white 24(15) | 411: bar/4 | red bar 1(13) 4; white 24(15)
    | red bar(2) 1(13); white 24(15) | 411: bar/4/6 | must-enter: on 4
    | red bar 1(14); white 24(13) 6(2) | 666: bar/6 | blocked: on 6
    | red bar 1(14); white 24(14) 6 | 666: bar/6*/18 | red 1(14) 18; white bar 24(14)
    | red bar 1(14); white 24(13) 6(2) | 611: bar/7 | blocked: on 6
    | red bar 1(13) 6; white 24(13) 2(2) | 622: bar/8 | blocked: on 2
    | red bar 1(13) 6; white 24(15) | 611: bar/8 | own-entry
    Entry=own | red bar 1(14); white 24(15) | 111: bar/1/2/3 | red 1(14) 3; white 24(15)
    Entry=own | red bar(3) 1(12); white 24(15) | 333: bar/3(3) | red 1(12) 3(3); white 24(15)
    Entry=own | red bar 1(14); white 24(13) 6(2) | 666: bar/6 | blocked: on 6
    Entry=own | red 1(14) 3; white 24(15) | 222: 1/3 | own-half-stack: on 3
    ",
    );
}

#[test]
fn a_turn_uses_its_dice() {
    assert_judged(
        Game::Anglicorum,
        "
    | red 1 24(14); white 8(2) 3(2) off(11) | 621: 1/2/4/10 | red 10 24(14); white 8(2) 3(2) off(11)
    | red 1 24(14); white 9(2) 8(2) off(11) | 622: 1/7 | red 7 24(14); white 9(2) 8(2) off(11)
    DiceUse=most | red 1 24(14); white 9(2) 8(2) off(11) | 622: 1/7 | dice-unplayed: uses 3
    DiceUse=most | red 1 24(14); white 9(2) 8(2) off(11) | 622: 1/11 | unfinished
    DiceUse=most | red 1 24(14); white 11(2) 9(2) off(11) | 622: 1/5 | unfinished
    DiceUse=most | red 1 24(14); white 11(2) 9(2) off(11) | 622: 1/7 | dice-unplayed: uses 2
    DiceUse=most | red 19 off(14); white 1(15) | 611: 19/off | red by bear-off
    ",
    );
}

#[test]
fn men_bear_off_from_the_rear() {
    assert_judged(Game::Anglicorum, "
    | red 18 24(14); white 1(15) | 111: 24/off(3) | not-home: on 18
    | red 18 24(14); white 1(15) | 661: 18/19/off 24/off | red 24(13) off(2); white 1(15)
    | red 19 22 24(13); white 1(15) | 333: 22/off 19/22/off | red 24(13) off(2); white 1(15)
    | red 19(3) 22(12); white 1(15) | 333: 22/off(3) | farthest-first: goes to the man on 19
    | red 19(3) 21(12); white 1(15) | 111: 21/22(3) | farthest-first: goes to the man on 19
    | red 20(3) 22(12); white 1(15) | 666: 22/off(3) | farthest-first: while a man is on 20
    | red 19 23(14); white 24(2) 1(13) | 555: pass | red 19 23(14); white 24(2) 1(13)
    | red 19 23(14); white 24(2) 1(13) | 555: 23/off | farthest-first: while a man is on 19
    | red 19 20(14); white 24(2) 1(13) | 555: 20/off(3) | red 19 20(11) off(3); white 24(2) 1(13)
    | red 19 20 24(13); white 1(15) | 654: 24/off 19/off 20/off | red 24(12) off(3); white 1(15)
    BearOff=free | red 19(3) 22(12); white 1(15) | 333: 22/off(3) | red 19(3) 22(9) off(3); white 1(15)
    BearOff=free | red 19(3) 22(12); white 1(15) | 444: 22/off(3) | farthest-first: while a man is on 19
    BearOff=strict | red 19 20(14); white 24(2) 1(13) | 555: 20/off(3) | farthest-first: goes to the man on 19
    BearOff=strict | red 19 20(14); white 24(2) 1(13) | 555: pass | red 19 20(14); white 24(2) 1(13)
    BearOff=strict | red 19 20(14); white 24(2) 1(13) | 551: 19/20/off 20/off | red 20(13) off(2); white 24(2) 1(13)
    | red 24 off(14); white 1(15) | 321: 24/off | red by bear-off
    | red 24(15); white 2 off(14) | White 321: 2/off | white by bear-off
    | red off(15); white 1(15) | White 321: 1/off(3) | game-over
    ");
}

#[test]
fn only_the_exact_figure_wins() {
    const PRIME: &str = "13(2) 14(2) 15(2) 16(2) 17(2)";
    const TABLE: &str = "24 23 22 21 20 19";
    assert_judged(
        Game::Anglicorum,
        &format!(
            "
    | red 1(5) {PRIME}; white bar {TABLE} 8(8) | | red by lympolding
    | red 1(5) {PRIME}; white bar {TABLE} off(8) | | red by lympolding
    | red 1(4) {PRIME} 18; white bar {TABLE} 8(8) | | red by lurching
    | red bar 1 2 3 4 5 6 20(8); white 24(5) 12(2) 11(2) 10(2) 9(2) 8(2) | | white by lympolding
    | red 1(5) {PRIME}; white bar {TABLE} 18 8(7) | | unfinished
    | red 1(5) {PRIME}; white bar(2) {TABLE} 8(7) | | unfinished
    | red 1(5) {PRIME}; white {TABLE} 8(9) | | unfinished
    | red 1(5) {PRIME}; white bar 24(2) 23 22 21 20 19 8(7) | | unfinished
    | red 1(5) {PRIME}; white bar 24 23 22 21 20 8(9) | | unfinished
    | red 1(6) 13 14(2) 15(2) 16(2) 17(2); white bar {TABLE} 8(8) | | unfinished
    | red 1(6) 13(2) 14(2) 15(2) 16(2) 17; white bar {TABLE} 8(8) | | unfinished
    Entry=own | red 1(5) {PRIME}; white bar {TABLE} 8(8) | | unfinished
    Lympolding=off | red 1(5) {PRIME}; white bar {TABLE} 8(8) | | unfinished
    | red 1(4) 12 {PRIME}; white {TABLE} 18 8(8) | 621: 12/18* | red by lurching
    | red 1(4) 12 {PRIME}; white {TABLE} 18 8(8) | 621: 12/18*/19*/21* | unfinished
    | red bar 1 2 3 4 5 6 13(8); white bar {TABLE} 8(8) | | draw
    | red bar 1 2 3 4 5 13(9); white bar {TABLE} 8(8) | | unfinished
    | red 18 off(14); white bar 24(2) 23 22 21 20 19 8(7) | | unfinished
    EarlyWin=no | red 1(4) 12 {PRIME}; white {TABLE} 18 8(8) | 621: 12/18* | dice-unplayed
    EarlyWin=no | red 1(4) 12 {PRIME}; white {TABLE} 18 8(8) | 621: 12/18* 1/4 | red by lurching
    Lympolding=shut-out | red 18 off(14); white bar 24(2) 23 22 21 20 19 8(7) | | red by lympolding
    Lympolding=shut-out | red 19(2) 20(13); white bar 24 23 22 21 8(10) | | red by lympolding
    Lympolding=shut-out | red 19 20(14); white bar 24 23 22 21 8(10) | | unfinished
    Lympolding=shut-out | red 1(4) {PRIME} 18; white bar {TABLE} 8(8) | | red by lurching
    Lympolding=shut-out | red bar 1 2 3 4 5 6 13(8); white bar {TABLE} 8(8) | | draw
    Lympolding=shut-out | red bar 1 2 3 {PRIME} off; white bar {TABLE} 6(2) 5(2) 4(4) | | red by lympolding
    Lympolding=shut-out | red bar(2) 1 2 3 4 5 13(8); white 24(15) | 666: bar/6 | white by lympolding
    Lympolding=shut-out, Entry=own | red 1(5) {PRIME}; white bar {TABLE} 8(8) | | unfinished
    "
        ),
    );
}

#[test]
fn impossible_positions_are_refused() {
    assert_judged(
        Game::Anglicorum,
        "
    | red 1(14); white 24(15) | | bad-position: 14 men
    | red 1(15); white 24(15) 23 | | bad-position: 16 men
    | red 1(14) 7; white 24(14) 7 | | bad-position: point 7
    | red 1(13) 2(2); white 24(15) | | bad-position: point 2
    | red 1(15); white 24(13) 13(2) | | bad-position: point 13
    | red off(15); white off(15) | | bad-position
    Entry=own | red 1(13) 6(2); white 24(15) | | unfinished
    Entry=own | red 1(13) 7(2); white 24(15) | | bad-position: point 7
    ",
    );
}

#[test]
fn pegs_jump() {
    assert_judged(
        Game::Solitaire,
        "
    | c4 d4 | c4-e4 | e4
    | c4 d4 | d4-b4 | solved
    | d3 d4 f5 | d3-d5 | stuck
    | d3 d4 e5 | d3-d5 | unfinished
    | d3 d4 e5 | d3-d5-f5 | f5
    | d3 d4 | d4-d2 | d2
    | f3 g3 a4 | | unfinished
    | g3 a4 | | stuck
    | b3 b4 | b4-b2 | b2
    Board=english | b3 b4 | b4-b2 | no-such-hole: b2
    | c1 d1 | d1-b1 | no-such-hole: b1
    | c3 d4 | c3-e5 | not-a-jump
    | c4 d4 | c4-f4 | not-a-jump
    | g3 a4 | g3-a4 | not-a-jump
    | d4 e4 | c4-e4 | no-peg
    | c4 e4 | c4-e4 | hole-occupied
    | c4 d1 | c4-e4 | nothing-to-jump
    Goal=b4 | c4 d4 | c4-e4 | stuck
    Goal=c4 d4 | c4 d4 | | solved
    ",
    );
}

#[test]
fn the_plays_of_the_opening_match_the_known_counts() {
    let after = |position: anglicorum::Position, side, dice| {
        let plays =
            Roll::all(dice).flat_map(move |roll| position.plays(side, roll, Reading::default()));
        plays.map(|play| play.position())
    };
    let opening = anglicorum::Position::opening();
    assert_eq!(after(opening, Side::Red, Dice::Three).count(), 193);
    let first = after(opening, Side::Red, Dice::TwoAndSix);
    assert_eq!(first.flat_map(|first| after(first, Side::White, Dice::TwoAndSix)).count(), 6470);
}

#[test]
fn the_plays_of_a_roll_are_listed_in_their_shortest_form() {
    let mut most = Reading::default();
    most.dice_use = anglicorum::DiceUse::Most;
    let listed = |text, pips, reading| {
        let position = anglicorum::Position::parse(text, reading).expect("a position");
        let plays = position.plays(Side::Red, Roll::new(pips).expect("a roll"), reading);
        plays.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    let usual = Reading::default();
    for play in anglicorum::Position::opening().plays(
        Side::Red,
        Roll::new([6, 2, 1]).expect("a roll"),
        usual,
    ) {
        let men_out = play.position().piles(Side::Red).count() - 1;
        assert_eq!(
            (play.moves().len(), play.to_string().split(' ').count()),
            (3, men_out),
            "{play}"
        );
    }
    let narrow = "red 1 24(14); white 9(2) 8(2) off(11)";
    assert_eq!(listed(narrow, [6, 2, 2], usual), ["1/7", "1/3/5/11"]);
    assert_eq!(listed(narrow, [6, 2, 2], most), ["1/3/5/11"]);
    assert_eq!(listed("red 1(15); white 24(13) 7(2)", [6, 6, 6], usual), ["pass"]);
    assert_eq!(listed("red off(15); white 24(15)", [6, 6, 6], usual), [""; 0]);
}

#[test]
fn the_jumps_of_the_central_game_match_the_known_counts() {
    let mut layer =
        vec![solitaire::Position::parse("all but d4", Board::English).expect("a start")];
    for lines in [4, 12, 60, 400, 2960] {
        let after =
            |from: solitaire::Position| from.jumps().filter_map(move |jump| from.after(jump));
        layer = layer.into_iter().flat_map(after).collect();
        assert_eq!(layer.len(), lines);
    }
}

#[test]
fn values_off_the_board_cannot_be_made() {
    assert_eq!(
        [0, 1, 6, 7].map(|pips| Die::new(pips).map(Die::pips)),
        [None, Some(1), Some(6), None]
    );
    assert_eq!([Hole::new(7, 0), Hole::new(0, 7)], [None, None]);
    assert_eq!([Board::French, Board::English].map(|board| board.holes().count()), [37, 33]);
    let hole = |name: &str| name.parse::<Hole>().expect("a square");
    assert_eq!(Jump::new(hole("g3"), hole("a4")), None);
    assert_eq!(Jump::new(hole("c4"), hole("e4")).map(Jump::over), Some(hole("d4")));
    assert!(solitaire::Position::new(Board::English, [hole("b2")]).is_err());
    let every_hole: String = Board::English.holes().map(|hole| format!(" {hole}")).collect();
    assert!(solitaire::Position::parse(&format!("all but{every_hole}"), Board::English).is_err());
    let pegs = solitaire::Position::new(Board::French, [hole("d4"), hole("b2"), hole("d4")]);
    assert_eq!(pegs.expect("two holes").to_string(), "b2 d4");
    assert_eq!(Problem::Croix.start().outcome(Goal::OnePeg).to_string(), "unfinished");
    let hasher = RandomState::new();
    let hash = |text| hasher.hash_one(anglicorum::Position::parse(text, Reading::default()).ok());
    assert_ne!(hash("red 1(15); white 24(15)"), hash("red 1(14) 2; white 24(15)"));
}

#[test]
fn the_example_games_replay_to_their_results() {
    let files: [&[u8]; 7] = [
        include_bytes!("../../corpus/anglicorum/bear-off.lym"),
        include_bytes!("../../corpus/anglicorum/draw.lym"),
        include_bytes!("../../corpus/anglicorum/lurching.lym"),
        include_bytes!("../../corpus/solitaire/croix.lym"),
        include_bytes!("../../corpus/solitaire/lecteur.lym"),
        include_bytes!("../../corpus/solitaire/octogone.lym"),
        include_bytes!("../../corpus/solitaire/triolet.lym"),
    ];
    for record in files.into_iter().flat_map(Reader::new) {
        let record = record.expect("bytes in memory");
        let replay = record.replay().expect("a readable record");
        assert_eq!(replay.report().first_error(), None);
        assert_eq!(Some(replay.last().outcome().to_string()), record.tag("Result"));
        assert_eq!(replay.last().position().game().to_string(), record.tag("Game").expect("a tag"));
    }
}

/// The parts of the rules that only the program reaches.
#[cfg(feature = "cli")]
mod through_the_program {
    fn output(arguments: &str, record: &str) -> String {
        let command = snapbox::cmd::Command::new(env!("CARGO_BIN_EXE_lympold"));
        let output = command.args(arguments.split(' ')).stdin(record).output().expect("a run");
        assert!(output.status.success(), "{output:?}");
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    fn last_line(arguments: &str, record: &str) -> String {
        output(arguments, record).lines().last().unwrap_or_default().to_owned()
    }

    #[test]
    fn perft_counts_lines_and_positions() {
        let english = "[Board \"english\"]\n[Start \"all but d4\"]";
        assert_eq!(last_line("perft - --depth 0", english), "1");
        assert_eq!(last_line("perft - --depth 4", english), "400");
        assert_eq!(last_line("perft - --depth 4 --distinct", english), "296");
        assert_eq!(last_line("perft - --depth 1 --distinct", "[Game \"anglicorum\"]"), "87");
    }

    #[test]
    fn random_play_obeys_the_rules() {
        let games = output("generate --game anglicorum --count 5 --tag DiceUse=most", "");
        assert_eq!(output("check --json -", &games).matches("\"verdict\":\"legal\"").count(), 5);
    }

    #[test]
    fn the_cross_has_sixteen_solutions() {
        let answer = output("solve - --count --json", "[Problem \"croix\"]");
        assert!(answer.contains("\"solutions\":\"16\""), "{answer}");
    }

    #[test]
    fn each_man_keeps_his_own_way_when_landings_are_written_out() {
        assert_eq!(last_line("fmt --expand -", "661: 1/2 1/13"), "1. Red   661: 1/2 1/7/13");
        assert_eq!(last_line("fmt --expand -", "661: 1/7/13 1/2"), "1. Red   661: 1/7/13 1/2");
    }
}
