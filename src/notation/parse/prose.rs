//! Tells prose from play: in a line above the turns, after a semicolon, and inside a comment.

use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::{one_of, satisfy};
use nom::combinator::{eof, opt, verify};
use nom::sequence::terminated;
use nom::{Offset, Parser};

use super::comment::etc;
use super::error::Parsed;
use super::head::{Roll, any_number, pass, roll, side};
use super::step::{bar_or_off, from, leg, link, place, step_with_spans, whole_name};
use super::tags::tag_name;
use super::token::{after, after_blanks, blanks, first_byte, literal};
use crate::notation::characters::{is_blank, is_in_word, is_letter, is_quote, is_space};
use crate::notation::{Span, Waypoint, Word, WrittenRoll, WrittenTurn};
use crate::rules::Game;
use crate::rules::anglicorum::Side;

/// Whether a line, with its leading blanks gone, is a `TITLE`: it has a word of three letters or
/// more, and nothing that may be a move, a tag or a comment.
pub(crate) fn is_title(line: &str) -> bool {
    // The tests may come in any order. A short line is most often one turn, which has no word.
    const SHORT: usize = 16;
    (line.len() > SHORT || has_word(line))
        && !starts_like_play(line)
        && has_word(line)
        && places_named(line) < PLACES_IN_A_MOVE
        && !has_notation(line)
}

/// Whether three letters stand together.
#[inline]
fn has_word(line: &str) -> bool {
    fn has_three(mut are_letters: impl Iterator<Item = bool>) -> bool {
        let mut run = 0_u8;
        are_letters.any(|is_letter| {
            run = (run + 1) * u8::from(is_letter);
            run == 3
        })
    }
    // The first bytes of its characters rule out a line of play, and need no decoding.
    let first_bytes = line.bytes().filter(|byte| !matches!(byte, 0x80..0xc0));
    has_three(first_bytes.map(|byte| byte >= b'A')) && has_three(line.chars().map(is_letter))
}

fn starts_like_play(line: &str) -> bool {
    let after_side = alt((one_of("0123456789?:").map(drop), eof.map(drop), pass));
    let closing =
        (alt((pass, etc.map(drop))), take_while(|next: char| !next.is_alphanumeric()), eof);
    let start = alt((
        |input| leg(input, Game::Solitaire),
        (side, blanks, after_side).map(drop),
        roll.map(drop),
        closing.map(drop),
    ));
    (any_number, start).parse(line).is_ok()
        || line.starts_with(['#', '['])
        || line.starts_with("//")
}

fn has_notation(line: &str) -> bool {
    let has_tag_at = |rest| {
        let opening = (literal("["), blanks, tag_name, blanks, satisfy(is_quote)).map(drop);
        alt((opening, (satisfy(is_quote), blanks, literal("]")).map(drop))).parse(rest).is_ok()
    };
    let mut after_word = false;
    line.char_indices().any(|(at, character)| {
        let in_word = std::mem::replace(&mut after_word, character.is_alphanumeric());
        matches!(character, '{' | '}')
            || has_tag_at(&line[at..])
            || !in_word && Game::all().any(|game| leg(&line[at..], game).is_ok())
    })
}

/// Where a move starts, and where it goes.
pub(super) const PLACES_IN_A_MOVE: usize = 2;

const DIRECTIONS: [&str; 16] = [
    "up", "down", "left", "right", "north", "south", "east", "west", "haut", "bas", "gauche",
    "droite", "nord", "sud", "ouest", "est",
];

/// How many places a line of prose may name, as in `e1 jumps to c1`, `(3,2) to (3,4)` or `5 down`.
pub(super) fn places_named(line: &str) -> usize {
    let is_in_word = |next: char| is_in_word(next) || matches!(next, '\'' | '’' | '.');
    let words = || line.split(|next| !is_in_word(next));
    let places_in = |word: &str| match word.trim_end_matches('.').as_bytes() {
        // Words of one letter, and initials.
        b"a" | b"A" | b"I" | b"y" => 0,
        [b'A'..=b'Z'] if word.ends_with('.') => 0,
        [letter] if letter.is_ascii_alphabetic() => 1,
        [b'1'..=b'6', b'1'..=b'6', b'1'..=b'6'] => PLACES_IN_A_MOVE, // A roll.
        _ => {
            let numbers = word.split(|next: char| !next.is_ascii_digit());
            numbers.filter(|digits| matches!(digits.len(), 1 | 2)).count()
        }
    };
    // `ex,lj,ck` is a list of jumps between lettered holes.
    let is_pair =
        |item: &&str| item.len() == 2 && item.bytes().all(|byte| byte.is_ascii_alphabetic());
    let pairs = line.split([',', ';']).map(str::trim).filter(is_pair).count();
    let places = pairs + words().map(places_in).sum::<usize>();
    // A direction says where only at the end: `est` is mostly a verb.
    let last = words().rfind(|word| !word.is_empty()).unwrap_or_default().trim_end_matches('.');
    let has_direction = DIRECTIONS.iter().any(|direction| direction.eq_ignore_ascii_case(last));
    places + usize::from(places > 0 && has_direction)
}

/// Whether `text` begins as a turn of either game does.
pub(super) fn starts_with_turn(text: &str) -> bool {
    matches!(any_number(text), Ok((_, Some(_))))
        || leg(after_blanks(text), Game::Solitaire).is_ok()
        || game_of_first_turn(text) == Game::Anglicorum
}

/// The game of a record, by its first turn. Only one of Ludus Anglicorum has a side or a roll.
pub(crate) fn game_of_first_turn(turns: &str) -> Game {
    let gap = || take_while(|next| is_space(next) || next == '(');
    // No peg goes from hole to hole of one digit each, three times, so `6-6-5 1-12` is a turn.
    let is_no_chain = |Roll { dice, has_colon }: &Roll| {
        *has_colon
            || matches!(dice.pips(), [1..=6, 1..=6, 1..=6])
            || dice.pips().len() == 3 && dice.separator.is_none()
    };
    let head = alt((side.map(drop), verify(roll, is_no_chain).map(drop)));
    match (gap(), any_number, gap(), head).parse(turns) {
        Ok(_) => Game::Anglicorum,
        Err(_) => Game::Solitaire,
    }
}

/// Whether the text after a semicolon is a `REMARK`. It is if a word that the notation lacks comes
/// before anything that is a part of a turn, or may be a slip for one.
pub(super) fn starts_with_prose(mut next: &str) -> bool {
    // A look ahead stops here, or a long line of `1/2;1/2;` would take time by its square.
    const LONGEST_WORD: usize = 64;
    loop {
        let near = &next[..next.floor_char_boundary(LONGEST_WORD)];
        let (chunk, rest) = next.split_at(near.len() - after(near, |next| !is_space(next)).len());
        let is_prose = is_prose_word(chunk);
        let is_name = !is_prose && whole_name(chunk, Game::Solitaire).is_some();
        // `d3 to dS` and `EO -> E3` are steps with a slip in them.
        let is_linked =
            |game| link(rest, game).is_ok_and(|(after, _)| !is_prose || place(after, game).is_ok());
        // A step that begins with a whole name has its link next.
        let is_harmless =
            || is_name || is_keyword(chunk) && Game::all().all(|game| leg(next, game).is_err());
        if chunk == "?"
            || !is_prose && !is_harmless()
            || chunk.len() <= "bar".len() && Game::all().any(is_linked)
        {
            return false;
        } else if is_prose {
            return true;
        }
        next = after_blanks(rest);
    }
}

/// Whether the text between two blanks is a word that the notation lacks.
fn is_prose_word(chunk: &str) -> bool {
    if chunk.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return chunk.len() > 1 && !is_keyword(chunk);
    }
    let word = chunk.trim_start_matches(|first| first == '(' || is_quote(first));
    let word = word.trim_end_matches(|last| is_quote(last) || ",.:;!?)…".contains(last));
    let belongs = |next: char| !next.is_ascii_digit() && is_in_word(next) || "'’".contains(next);
    let least = if word.contains('-') { 3 } else { 2 };
    word.split('-')
        .all(|part| part.chars().all(belongs) && part.chars().count() >= least && !is_keyword(part))
}

/// Whether a turn may hold this word, so that a semicolon before it opens no remark.
fn is_keyword(word: &str) -> bool {
    // These are the words that are no side, pass or place by themselves.
    const JOINING_WORDS: [&str; 15] = [
        "cannot", "no", "move", "de", "du", "la", "le", "to", "à", "À", "en", "over", "or", "ou",
        "etc",
    ];
    matches!(side(word), Ok(("", _)))
        || matches!(pass(word), Ok(("", ())))
        || matches!(bar_or_off(word), Ok(("", _)))
        || JOINING_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether `words` may hold a turn or a mark that names places. Each has a digit, a `?` or a colon,
/// or else two lone letters.
pub(super) fn may_hold_notation(words: &str) -> bool {
    const LETTER: u8 = 1;
    const SIGN: u8 = 2;
    const CLASSES: [u8; 256] = {
        let (mut classes, mut byte) = ([0; 256], 0_u8);
        while byte.is_ascii() {
            classes[byte as usize] = match byte {
                b'a'..=b'z' | b'A'..=b'Z' => LETTER,
                b'0'..=b'9' | b'?' | b':' => SIGN,
                _ => 0,
            };
            byte += 1;
        }
        classes
    };
    // Each byte has a bit in `letters`, so that lone ones are counted once for many bytes. A letter
    // at the edge of a chunk may be counted wrongly, which costs only a closer look.
    let (mut seen, mut lone) = (0, 0);
    for chunk in words.as_bytes().chunks(u64::BITS as usize) {
        let classes = chunk.iter().map(|&byte| CLASSES[usize::from(byte)]);
        let letters = classes.fold(0, |letters: u64, class| {
            seen |= class;
            (letters << 1).wrapping_add(class.into())
        });
        lone += (letters & !(letters << 1) & !(letters >> 1)).count_ones();
    }
    seen & SIGN != 0 || lone >= 2
}

/// Whether a remark could be a damaged step or turn.
pub(super) fn may_hold_a_move(words: &str) -> bool {
    !has_word(words) || !is_plain_prose(words) && places_named(words) >= PLACES_IN_A_MOVE
}

/// Whether `words` are of ASCII letters, with a space between each two, and have no lone letter
/// but `a`. Such words name no place.
fn is_plain_prose(words: &str) -> bool {
    let mut words = words.as_bytes();
    loop {
        let letters = words.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        match words.split_at(letters) {
            (b"a" | [_, _, ..], []) => return true,
            (b"a" | [_, _, ..], [b' ', rest @ ..]) => words = rest,
            _ => return false,
        }
    }
}

/// A turn that stands inside a comment.
#[derive(Debug)]
pub(crate) struct QuotedTurn {
    pub(crate) span: Span,
    pub(crate) number: Option<u32>,
    side: Option<Side>,
    roll: WrittenRoll,
    stops: Vec<Waypoint>,
}

impl QuotedTurn {
    pub(crate) fn written(&self) -> WrittenTurn<'_> {
        WrittenTurn { side: self.side, roll: self.roll, stops: &self.stops, is_sic: false }
    }
}

/// The turns of `game` that stand among `words`, which are a part of `text`.
pub(crate) fn quoted_turns<'a>(
    mut words: &'a str,
    text: &'a str,
    game: Game,
) -> impl Iterator<Item = QuotedTurn> + 'a {
    std::iter::from_fn(move || {
        loop {
            words = after(words, |next| !is_in_word(next));
            if words.is_empty() {
                return None;
            }
            // A turn starts with a digit, a side, the name of a hole, or `de`.
            let after_word = after(words, is_in_word);
            let may_start_turn = first_byte(words).is_ascii_digit()
                || match game {
                    Game::Anglicorum => side(words).is_ok(),
                    Game::Solitaire => {
                        words.len() - after_word.len() <= "de".len()
                            && (place(words, game).is_ok() || from(words).is_ok())
                            && leg(words, game).is_ok()
                    }
                };
            if may_start_turn && let Ok((rest, turn)) = quoted_turn(words, text, game) {
                words = rest;
                return Some(turn);
            }
            words = after_word;
        }
    })
}

/// The first turn of each line of a `comment`, which is a part of `text`, with the words before it
/// on that line. One that may go on below comes a second time, with what follows it there.
pub(crate) fn leading_turns<'a>(
    comment: &'a str,
    text: &'a str,
    game: Game,
) -> Vec<(&'a str, QuotedTurn)> {
    let first_of = |line: &'a str| quoted_turns(line, text, game).next();
    let mut turns: Vec<_> = comment.split('\n').filter_map(first_of).collect();
    if comment.contains('\n') {
        let (unwrapped, start) = (comment.replace('\n', " "), text.offset(comment));
        let mut last_end = 0;
        for turn in quoted_turns(&unwrapped, &unwrapped, game) {
            let span = turn.span.range();
            let is_first = last_end == 0 || comment[last_end..span.start].contains('\n');
            if is_first && comment[span.clone()].contains('\n') {
                let span = Span::new(start + span.start, start + span.end);
                turns.push(QuotedTurn { span, ..turn });
            }
            last_end = span.end;
        }
    }
    let with_lead = |turn: QuotedTurn| {
        let before = &text[text.offset(comment)..turn.span.range().start];
        (before.rsplit('\n').next().unwrap_or(before), turn)
    };
    turns.into_iter().map(with_lead).collect()
}

/// A turn that keeps to its line. Its play runs for as long as steps follow each other.
fn quoted_turn<'a>(start: &'a str, text: &str, game: Game) -> Parsed<'a, QuotedTurn> {
    let (input, number) = any_number(start)?;
    let (mut input, (side, roll)) = match game {
        Game::Anglicorum => {
            // In prose, other digits before a step are more likely a count or a page.
            let is_whole = |roll: &Roll| match roll.dice.pips() {
                [1..=6, 1..=6] => roll.has_colon,
                pips => pips.len() == 3,
            };
            let roll = terminated(verify(roll, is_whole), blanks).map(|roll| roll.dice.written);
            (opt(terminated(side, blanks)), roll).parse(input)?
        }
        Game::Solitaire => (input, (None, WrittenRoll::default())),
    };
    let is_pass = |input| verify(pass, |()| game == Game::Anglicorum).parse(input);
    let (mut end, ()) = alt((is_pass, |input| leg(input, game))).parse(input)?;
    let mut stops = Vec::new();
    while leg(input, game).is_ok() && (game == Game::Anglicorum || stops.is_empty()) {
        let Ok((rest, ())) = step_with_spans(input, text, game, &mut stops) else {
            // What is read of a damaged step is kept, and is not read again.
            let length = stops.last().map_or(0, |(_, last)| last.range().end - text.offset(start));
            end = &start[length.max(start.len() - end.len())..];
            break;
        };
        (end, input) = (rest, after(rest, |next| is_blank(next) || next == ','));
    }
    let mut stops: Vec<_> = stops.into_iter().map(|(stop, _)| stop).collect();
    if stops.last().is_some_and(|last| !last.ends_step()) {
        Waypoint::end_step(&mut stops, 1);
    }
    let span = Span::of(&start[..start.len() - end.len()], text);
    Ok((end, QuotedTurn { span, number, side, roll, stops }))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::notation::{Comment, OverlayKind};
    use crate::seeded::seeded;

    const WORDS: &str = "[a-z]{0,70}( ?(e|x|é|de|to|over|à|red|pass|bar|off|arrow|position|[-/*→ \n]) ?){1,6}[:?1]?";

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn mere_prose_has_no_turn_and_no_mark_with_places(words in WORDS, start in 0..70_usize) {
            let words = &words[words.floor_char_boundary(start)..];
            let has_turn = Game::all().any(|game| !leading_turns(words, words, game).is_empty());
            let has_mark = Comment::checkpoint_in(words).is_some()
                || OverlayKind::labelling(words).or(OverlayKind::nearly(words)).is_some();
            prop_assert!(may_hold_notation(words) || !has_turn && !has_mark, "{words:?}");
        }
    }
}
