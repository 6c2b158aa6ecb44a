//! Runs `notation/grammar.ebnf`, to hold it and the parsers to each other.

mod generate;
mod recognize;
mod rules;

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use crate::notation::{Listing, Syntax, parse};
use crate::rules::Game;
use crate::seeded::seeded;
use generate::generate;
use recognize::Recognizer;
use rules::{Grammar, grammar};

const SLIPS: [&str; 33] = [
    "", "", "", " ", " ", "\n", "1", "7", "a", "x", "?", "!", "*", "/", "-", ":", ".", ",", ";",
    "(", ")", "{", "}", "\\", "\"", "[", "]", "#", "…", "(2)", " pass", " 665 ", "#1 ",
];

fn parses(rule: &str, text: &str, game: Game) -> bool {
    if rule == "position" {
        return parse::places(text, game, Listing::Position).is_ok();
    }
    let Syntax { mut tags, mut body } = Syntax::default();
    let turns = parse::tags(text, &mut tags, &mut body);
    turns.map(|start| parse::turns(text, start, game, &mut body)).is_ok()
        && body.errors.is_empty()
        && !tags.iter().any(|tag| tag.lacks_quotes(text))
}

/// Compares the two on texts that the grammar makes, and on slips in those that it has.
fn compare(grammar: &Grammar, rule: &'static str, game: Game, cases: u32) {
    let counts = [Cell::new(0), Cell::new(0)];
    let judge = |text: &str| {
        let is_grammatical = Recognizer { grammar, game, text }.has(rule);
        counts[usize::from(is_grammatical)].update(|count| count + 1);
        prop_assert_eq!(is_grammatical, parses(rule, text, game), "{}: {:?}", game, text);
        Ok(is_grammatical)
    };
    let choices = prop::collection::vec(any::<u8>(), 0..600);
    let slips = prop::collection::vec((any::<Index>(), 0..2_usize, select(&SLIPS[..])), 5);
    let outcome = TestRunner::new(seeded(cases)).run(&(choices, slips), |(choices, slips)| {
        let text = generate(grammar, rule, game, &choices);
        if judge(&text)? {
            for (at, length, slip) in slips {
                let start = text.floor_char_boundary(at.index(text.len() + 1));
                let end = text.ceil_char_boundary(start + length);
                judge(&[&text[..start], slip, &text[end..]].concat())?;
            }
        }
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("the grammar, then the parser: {failure}"));
    assert!(counts.iter().all(|count| count.get() > cases / 4), "{game}: only {counts:?}");
}

#[test]
fn the_grammar_and_the_parser_take_the_same_records() {
    let grammar = grammar();
    compare(&grammar, "record", Game::Anglicorum, 600);
    compare(&grammar, "record", Game::Solitaire, 600);
}

#[test]
fn the_grammar_and_the_parser_take_the_same_positions() {
    let grammar = grammar();
    compare(&grammar, "position", Game::Anglicorum, 300);
    compare(&grammar, "position", Game::Solitaire, 300);
}

#[test]
fn they_agree_on_the_edges() {
    let (grammar, game) = (&grammar(), Game::Anglicorum);
    for (text, is_right) in [
        ("[Title \"say \"hi\" now\"]", false),
        ("{a\\}", false),
        ("665: 1/7(2)1/6", false),
        ("665: ?? 1/6", false),
        ("665: 1/7 ?? 1/6", false),
        ("665: 1/18 etc…", true),
        ("665: 1/18 ()", true),
        (", ; 665: 1/18", true),
        ("#1 Red 665: 1/18\n#2. 661: 24/11", true),
        ("#1 Red 665: 1/18\n#2 fan", false),
        ("#1 fan\n#665: 1/", true),
        ("#1 Red 665: 1/", false),
        ("[Club Rouen]\n665: 1/18", false),
        ("[X-Club Rouen] [Round 3]\n665: 1/18", true),
    ] {
        let is_grammatical = Recognizer { grammar, game, text }.has("record");
        assert_eq!((is_grammatical, parses("record", text, game)), (is_right, is_right), "{text}");
    }
}
