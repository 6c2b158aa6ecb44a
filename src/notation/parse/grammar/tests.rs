use fastrand::Rng;

use super::ebnf::{Grammar, Term, grammar};
use super::generate::Generator;
use super::recognize::Recognizer;
use crate::notation::{Syntax, parse};
use crate::rules::Game;

const SLIPS: [&str; 32] = [
    "", "", "", " ", " ", "\n", "1", "7", "a", "x", "?", "!", "*", "/", "-", ":", ".", ",", ";",
    "(", ")", "{", "}", "\\", "\"", "[", "]", "#", "…", "(2)", " pass", " 665 ",
];

fn parses(rule: &str, text: &str, game: Game) -> bool {
    if rule == "position" {
        return parse::places(text, game, crate::notation::Listing::Position).is_ok();
    }
    let Syntax { mut tags, mut body } = Syntax::default();
    let turns = parse::tags(text, &mut tags, &mut body);
    turns.map(|start| parse::turns(text, start, game, &mut body)).is_ok() && body.errors.is_empty()
}

/// Compares the two on texts that the grammar makes, and on slips in those that it has.
fn compare(grammar: &Grammar, rule: &'static str, game: Game, texts: usize) {
    let (mut rng, mut counts, mut differences) = (Rng::with_seed(1330), [0; 2], Vec::new());
    let mut judge = |text: &str| {
        let is_grammatical = Recognizer { grammar, game, text }.has(rule);
        counts[usize::from(is_grammatical)] += 1;
        if is_grammatical != parses(rule, text, game) {
            differences.push((text.len(), text.to_owned(), is_grammatical));
        }
        is_grammatical
    };
    for _ in 0..texts {
        let mut generator = Generator { grammar, game, rng: &mut rng, text: String::new() };
        generator.add(&Term::Rule(rule));
        let text = generator.text;
        for _ in 0..if judge(&text) { 5 } else { 0 } {
            let start = text.floor_char_boundary(rng.usize(..=text.len()));
            let end = text.ceil_char_boundary((start + rng.usize(..2)).min(text.len()));
            judge(&[&text[..start], SLIPS[rng.usize(..SLIPS.len())], &text[end..]].concat());
        }
    }
    differences.sort();
    differences.truncate(12);
    assert_eq!(differences, [], "{game}: length, text, and whether the grammar has it");
    assert!(counts.iter().all(|&count| count > texts / 4), "{game}: only {counts:?}");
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
    ] {
        let is_grammatical = Recognizer { grammar, game, text }.has("record");
        assert_eq!((is_grammatical, parses("record", text, game)), (is_right, is_right), "{text}");
    }
}
