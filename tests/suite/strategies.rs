//! Arbitrary records: random play, with awkward comments and tag values, variations and slips.

use lympold::anglicorum::{Position, Reading, Roll, Side};
use lympold::solitaire::{self, Board};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1330),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Text made of whatever means something to the notation.
pub fn awkward() -> impl Strategy<Value = String> {
    let pieces = [
        "{",
        "}",
        "\\",
        "[",
        "]",
        "\"",
        "“",
        "”",
        "\n",
        " ",
        "\t",
        "\u{a0}",
        "#",
        " // ",
        "(or ",
        ")",
        "é",
        "\x1b",
        "\n[Game \"solitaire\"]",
        "diagram",
        "Position",
        ":",
        "99. d2-d5",
        "word",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..6)
        .prop_map(|pieces| pieces.concat())
}

fn comment() -> impl Strategy<Value = String> {
    let escaped = |text: String| {
        text.replace('\\', r"\\").replace('{', r"\{").replace('}', r"\}").replace('[', r"\[")
    };
    prop_oneof![
        6 => Just(String::new()),
        1 => awkward().prop_map(move |text| format!(" {{a {}}}", escaped(text))),
        1 => awkward().prop_map(move |text| format!(" {{diagram: {}}}", escaped(text))),
        1 => awkward().prop_map(|text| format!(" # {}\n", text.replace('\n', " "))),
    ]
}

#[derive(Clone, Debug)]
struct Choice {
    pips: [u8; 3],
    play: Index,
    variation: Option<Index>,
    comment: String,
    has_checkpoint: bool,
}

fn choices() -> impl Strategy<Value = Vec<Choice>> {
    let parts = (
        [1..=6_u8, 1..=6, 1..=6],
        any::<Index>(),
        prop::option::weighted(0.1, any::<Index>()),
        comment(),
        prop::bool::weighted(0.1),
    );
    let choice = parts.prop_map(|(pips, play, variation, comment, has_checkpoint)| Choice {
        pips,
        play,
        variation,
        comment,
        has_checkpoint,
    });
    prop::collection::vec(choice, 0..34)
}

/// Writes a turn chosen among `plays`, and returns the position after it.
fn write_turn<P: Copy + std::fmt::Display>(
    text: &mut String,
    choice: &Choice,
    plays: &[(String, P)],
) -> P {
    let (turn, position) = choice.play.get(plays);
    *text += &format!("{turn}{}", choice.comment);
    if let Some(other) = choice.variation {
        *text += &format!(" (or{} {}{})", choice.comment, other.get(plays).0, choice.comment);
    }
    *text += &if choice.has_checkpoint {
        format!(" {{position: {position}}}\n")
    } else {
        "\n".to_owned()
    };
    *position
}

fn anglicorum(choices: &[Choice]) -> String {
    let (mut text, mut position, mut side) = (String::new(), Position::opening(), Side::Red);
    for choice in choices {
        let roll = Roll::new(choice.pips).unwrap();
        let plays = position.plays(side, roll, Reading::default());
        let plays: Vec<_> =
            plays.iter().map(|play| (format!("{side} {roll}: {play}"), play.position())).collect();
        if plays.is_empty() {
            break;
        }
        (position, side) = (write_turn(&mut text, choice, &plays), side.opponent());
    }
    text
}

fn solitaire(mut position: solitaire::Position, choices: &[Choice]) -> String {
    let mut text = String::new();
    for choice in choices {
        let jumps: Vec<_> = position
            .jumps()
            .map(|jump| (jump.to_string(), position.after(jump).unwrap()))
            .collect();
        if jumps.is_empty() {
            break;
        }
        position = write_turn(&mut text, choice, &jumps);
    }
    text
}

/// The text of a legal record of either game.
pub fn legal_record() -> impl Strategy<Value = String> {
    let board = prop::option::of((
        prop::sample::select(vec![(Board::French, "french"), (Board::English, "english")]),
        any::<Index>(),
    ));
    (board, awkward(), comment(), choices()).prop_map(|(board, title, comment, choices)| {
        let title = title.replace('\n', " ").replace('\\', r"\\").replace('"', "\\\"");
        let tags = format!("[Title \"{title}\"]\n[X-Note \"{title}\"]\n{comment}\n\n");
        let Some(((board, name), vacancy)) = board else {
            return format!("[Game \"anglicorum\"]\n{tags}{}", anglicorum(&choices));
        };
        let start = format!("all but {}", vacancy.get(&board.holes().collect::<Vec<_>>()));
        let turns = solitaire(solitaire::Position::parse(&start, board).unwrap(), &choices);
        format!("[Game \"solitaire\"]\n[Board \"{name}\"]\n[Start \"{start}\"]\n{tags}{turns}")
    })
}

/// A record with some of its text, after the Game line, replaced.
pub fn damaged_record(damage: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    (legal_record(), any::<Index>(), 0..3_usize, damage).prop_map(
        |(mut text, at, length, damage)| {
            let first_line = text.find('\n').unwrap() + 1;
            let start = text.floor_char_boundary(first_line + at.index(text.len() - first_line));
            text.replace_range(
                start..text.ceil_char_boundary((start + length).min(text.len())),
                &damage,
            );
            text
        },
    )
}
