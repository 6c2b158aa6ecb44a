//! Holds the fast way to the general one, and makes sure that it is taken.

use fastrand::Rng;

use super::*;
use crate::Reader;
use crate::replay::Judge;

const FILES: [&str; 3] = [
    include_str!("../../../tests/cases/random-anglicorum.lym"),
    include_str!("../../../tests/cases/random-readings.lym"),
    include_str!("../../../tests/cases/random-solitaire.lym"),
];

fn canonical_records(file: &str) -> impl Iterator<Item = String> {
    Reader::new(file.as_bytes()).take(60).filter_map(|record| record.unwrap().canonical().ok())
}

#[test]
fn the_fast_way_is_taken_and_gives_the_same_reports() {
    let (mut rng, mut syntax) = (Rng::with_seed(1330), Syntax::default());
    for file in FILES {
        let (mut fast, mut accepted, mut from_known_heads) = (FastChecker::default(), 0, 0);
        for record in canonical_records(file) {
            for slips in [0, 1, 1, 1, 2] {
                let mut text = record.clone();
                for _ in 0..slips {
                    let at = text.floor_char_boundary(rng.usize(..text.len()));
                    let slip = ["", "1", "2", "5", "c", "e", "*", "\n"][rng.usize(..8)];
                    text.replace_range(at..text.ceil_char_boundary(at + 1), slip);
                }
                let (source, heads, mut report) =
                    (Source::new(&text), fast.heads.len(), Report::blank());
                if fast
                    .check(&source, DefaultTags::NONE, &mut syntax, &mut report, &mut ())
                    .is_some()
                {
                    assert_eq!(
                        report,
                        Judge::default().open(&source, DefaultTags::NONE).0,
                        "{text}"
                    );
                    accepted += 1;
                    from_known_heads += usize::from(fast.heads.len() == heads);
                }
            }
        }
        assert!(accepted >= 10 && from_known_heads > 0, "{accepted}, {from_known_heads}");
    }
}

#[test]
fn free_text_and_an_assumed_board_do_not_leave_the_fast_way() {
    let mut fast = FastChecker::default();
    for (tags, turns, is_fast) in [
        ("[Title \"One\"]\n", "1. d2-d4\n", true),
        ("[Player \"Two\"]\n[Title \"Two\"]\n", "1. d2-d4\n2. b2-d2\n", true),
        ("", "1. d2-d4\n2. b2-d2\n3. b4-b2\n", true),
        ("[Title \"One\"]\n[title \"Two\"]\n", "1. d2-d4\n", false),
        ("", "", false),
    ] {
        let text = format!("[Game \"solitaire\"]\n{tags}[Start \"all but d4\"]\n\n{turns}");
        let (source, mut report) = (Source::new(&text), Report::blank());
        let checked =
            fast.check(&source, DefaultTags::NONE, &mut Syntax::default(), &mut report, &mut ());
        let general = Judge::default().open(&source, DefaultTags::NONE).0;
        assert_eq!(checked.map(|()| report), is_fast.then_some(general), "{text}");
    }
    assert_eq!(fast.heads.len(), 1);
}
