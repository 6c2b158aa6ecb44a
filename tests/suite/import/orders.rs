//! Whole games whose parts stand in an unusual order, or in an unusual frame.

use fastrand::Rng;

use super::games::{Played, Square};
use super::{jumps, record};

fn square((row, column): Square) -> String {
    format!("{}{}", char::from(b'a' + column as u8), row + 1)
}

fn in_notation(game: &Played) -> Vec<String> {
    game.jumps.iter().map(|&(from, to)| format!("{}-{}", square(from), square(to))).collect()
}

fn assert_is_read(write: impl Fn(&Played) -> String) {
    for seed in 0..12 {
        let game = Played::random(&mut Rng::with_seed(seed));
        let text = write(&game);
        let report = record(&text).check();
        assert!(report.is_legal(), "{:?}\n{text}", report.first_error());
        assert!(game.is(&jumps(&record(&text))), "{text}");
    }
}

#[test]
fn both_rows_may_come_before_both_columns() {
    assert_is_read(|game| {
        let line = |(from, to): &(Square, Square)| {
            format!("x1={} x2={} y1={} y2={}\n", from.1, to.1, from.0, to.0)
        };
        game.jumps.iter().map(line).collect()
    });
}

#[test]
fn our_notation_may_run_down_columns_or_across_them() {
    assert_is_read(|game| {
        let moves = in_notation(game);
        let height = moves.len().div_ceil(3);
        let row = |at| moves.iter().skip(at).step_by(height).cloned().collect::<Vec<_>>();
        (0..height).map(|at| row(at).join("    ") + "\n").collect()
    });
    assert_is_read(|game| in_notation(game).chunks(3).map(|row| row.join("    ") + "\n").collect());
}

#[test]
fn our_notation_may_be_quoted_or_listed() {
    for (open, close) in [("[", "]"), ("\"", "\""), ("`", "`"), ("« ", " »"), ("> ", "")] {
        assert_is_read(|game| format!("{open}{}{close}", in_notation(game).join(", ")));
    }
}

#[test]
fn the_second_of_two_columns_may_be_short() {
    assert_is_read(|game| {
        let moves: Vec<_> =
            (1..).zip(in_notation(game)).map(|(n, it)| format!("{n}. {it}")).collect();
        let (left, right) = moves.split_at(moves.len() - 3);
        let right = right.iter().map(String::as_str).chain(std::iter::repeat(""));
        left.iter().zip(right).map(|(left, right)| format!("{left:16}{right}\n")).collect()
    });
}

#[test]
fn the_marks_of_a_forum_are_no_tags() {
    assert_is_read(|game| {
        format!("[quote=\"Owl\"]How?[/quote]\n[code]\n{}\n[/code]\n", in_notation(game).join("\n"))
    });
}

#[test]
fn a_name_may_have_hyphens_and_a_clock_is_no_counter() {
    let line = |(second, (from, to)): (u32, &(Square, Square))| {
        format!("10:15:{second} jump pos-{}-{} pos-{}-{}\n", from.0, from.1, to.0, to.1)
    };
    let write = |game: &Played| (11..).zip(&game.jumps).map(line).collect::<String>();
    assert_is_read(write);
    let report = record(&write(&Played::random(&mut Rng::with_seed(1)))).check();
    assert!(!report.has(lympold::Code::TurnNumber));
}
