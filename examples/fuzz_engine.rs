//! Fuzzes a small solitaire engine that has a classic bug: `cargo run --example fuzz_engine`.

use lympold::fuzz::{self, Answer, Options, Question, Variant};
use lympold::solitaire::{Board, Goal, Hole};

/// The engine keeps the grid as one row after another, in 49 cells.
type Cells = [bool; 49];

fn hole(cell: usize) -> Option<Hole> {
    Hole::new((cell % 7) as u8, (cell / 7) as u8).filter(|&hole| Board::French.has(hole))
}

/// With `wraps`, nothing stops a jump from running off one row and on to the next.
fn jumps(pegs: Cells, wraps: bool) -> Vec<Cells> {
    let mut ends = Vec::new();
    for first in 0..49 {
        for stride in [1, 7] {
            let line = [first, first + stride, first + 2 * stride];
            let is_straight = wraps || stride == 7 || first % 7 < 5;
            if is_straight
                && line.iter().all(|&cell| hole(cell).is_some())
                && pegs[line[1]]
                && pegs[line[0]] != pegs[line[2]]
            {
                let mut end = pegs;
                line.iter().for_each(|&cell| end[cell] = !end[cell]);
                ends.push(end);
            }
        }
    }
    ends
}

fn answer(question: &Question, wraps: bool) -> Answer {
    let Question::Solitaire { position, .. } = question else {
        unreachable!("only solitaire is asked")
    };
    let pegs = std::array::from_fn(|cell| hole(cell).is_some_and(|hole| position.has_peg(hole)));
    Answer::new(jumps(pegs, wraps).iter().map(|end| {
        let holes = (0..49).filter(|&cell| end[cell]).filter_map(hole);
        holes.map(|hole| hole.to_string()).collect::<Vec<_>>().join(" ")
    }))
}

fn main() {
    let options = Options::new(Variant::Solitaire(Board::French, Goal::OnePeg));
    for (title, wraps) in [("With the bug", true), ("Mended", false)] {
        match fuzz::engine(options, |question| answer(question, wraps)) {
            Ok(coverage) => println!("{title}: {} right answers\n\n{coverage}", options.questions),
            Err(failure) => println!("{title}: {failure}\n"),
        }
    }
}

#[test]
fn the_bug_is_found_and_the_mended_engine_passes() {
    main();
    let options = Options::new(Variant::Solitaire(Board::French, Goal::OnePeg));
    assert!(fuzz::engine(options, |question| answer(question, true)).is_err());
    assert!(fuzz::engine(options, |question| answer(question, false)).is_ok());
}
