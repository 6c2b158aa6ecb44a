//! Microbenchmarks of the library: `cargo bench --bench micro`. Compare figures within one run.

use divan::counter::{BytesCount, ItemsCount};
use divan::{Bencher, black_box};
use lympold::anglicorum::{Dice, Reading, Roll, Side};
use lympold::solitaire::Problem;
use lympold::{Position, Reader, Record};

const GAMES: [&str; 2] = ["anglicorum", "solitaire"];

fn main() {
    divan::main();
}

fn text(game: &str) -> &'static str {
    match game {
        "anglicorum" => include_str!("../corpus/anglicorum/bear-off.lym"),
        _ => include_str!("../corpus/solitaire/ordinary.lym"),
    }
}

/// Times `work` on one record, and counts its turns.
fn per_turn<T>(bencher: Bencher<'_, '_>, text: &str, work: impl Fn(&Record) -> T + Sync) {
    let record: Record = text.parse().expect("one record");
    let turns = text.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_digit()));
    bencher.counter(ItemsCount::new(turns.count())).bench(|| work(black_box(&record)));
}

#[divan::bench(args = GAMES)]
fn split(bencher: Bencher<'_, '_>, game: &str) {
    let file = [text(game); 200].join("\n");
    bencher
        .counter(BytesCount::of_str(&file))
        .bench(|| Reader::new(black_box(file.as_bytes())).count());
}

/// A stray bracket at the very end has everything parsed, and nothing replayed.
#[divan::bench(args = GAMES)]
fn parse(bencher: Bencher<'_, '_>, game: &str) {
    per_turn(bencher, &format!("{})", text(game)), Record::check);
}

#[divan::bench(args = GAMES)]
fn parse_and_replay(bencher: Bencher<'_, '_>, game: &str) {
    per_turn(bencher, text(game), Record::check);
}

#[divan::bench(args = GAMES)]
fn frames(bencher: Bencher<'_, '_>, game: &str) {
    per_turn(bencher, text(game), Record::replay);
}

#[divan::bench(args = GAMES)]
fn write_text(bencher: Bencher<'_, '_>, game: &str) {
    per_turn(bencher, text(game), Record::canonical);
}

#[divan::bench(args = GAMES)]
fn write_json(bencher: Bencher<'_, '_>, game: &str) {
    per_turn(bencher, text(game), Record::to_json);
}

/// Every roll in one position of the middle game.
#[divan::bench]
fn list_plays(bencher: Bencher<'_, '_>) {
    let replay = text("anglicorum")
        .parse::<Record>()
        .and_then(|record| record.replay())
        .expect("a legal record");
    let Position::Anglicorum(position) = replay.frames()[20].position() else {
        unreachable!("a game of tables")
    };
    let count = || {
        Roll::all(Dice::Three)
            .map(|roll| black_box(position).plays(Side::Red, roll, Reading::default()).len())
            .sum::<usize>()
    };
    bencher.counter(ItemsCount::new(count())).bench(count);
}

#[divan::bench]
fn list_jumps(bencher: Bencher<'_, '_>) {
    let count = || black_box(Problem::Octogone.start()).jumps().map(black_box).count();
    bencher.counter(ItemsCount::new(count())).bench(count);
}
