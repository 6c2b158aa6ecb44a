//! One man's or one peg's way: places, joined by any of the links that people write.

use std::hint::select_unpredictable;

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::digit1;
use nom::combinator::{opt, value};
use nom::sequence::preceded;

use super::error::{Parsed, expect, miss, refuse};
use super::token::{
    LETTER_CASE, after_blanks, after_first, after_invisible_marks, blanks1, dash, first_byte,
    literal, starts_word, word,
};
use crate::notation::characters::{byte_set, is_ascii_in_word, is_blank, is_invisible_mark};
use crate::notation::messages::Expected;
use crate::notation::{PlaceName, Span, Waypoint};
use crate::rules::Game;
use crate::rules::solitaire::Hole;

/// `STEP`, or in solitaire `CHAIN`. It gives `keep` each stop, with the text from its start and from
/// its end. Unless the text begins with a place, it misses and gives nothing.
#[inline(always)]
pub(super) fn step<'a>(
    input: &'a str,
    game: Game,
    mut keep: impl FnMut(Waypoint, &'a str, &'a str),
) -> Parsed<'a, ()> {
    let (place_due, link_due) = match game {
        Game::Anglicorum => (Expected::Place, Expected::ManLanding),
        Game::Solitaire => (Expected::Hole, Expected::PegLanding),
    };
    let (end, (start, first)) = first_stop(input, game)?;
    let Ok((mut start_of_next, mut last_link)) = link(end, game) else {
        gap(first, end, link_due)?;
        keep(Waypoint::UNKNOWN_PLAY, start, end);
        return step_end(end);
    };
    keep(first, start, end);
    let mut spelling = last_link;
    loop {
        let (start, over) = (start_of_next, last_link.is_over);
        let (end, stop) = stop(start, game).map_err(|_| refuse(start, place_due))?;
        let Ok(next) = link(end, game) else {
            if over {
                return Err(refuse(end, link_due));
            }
            let (end, times) = if game == Game::Anglicorum { count(end)? } else { (end, 1) };
            keep(Waypoint { times, ..stop }, start, end);
            return step_end(end);
        };
        keep(Waypoint { over, ..stop }, start, end);
        (start_of_next, last_link) = next;
        if over && last_link.is_over {
            return Err(refuse(after_blanks(end), Expected::PegLandingAfterOver));
        } else if spelling.is_over {
            spelling = last_link;
        } else if !last_link.is_over && !last_link.is_spelt_as(spelling) {
            return Err(refuse(after_blanks(end), Expected::SameLink));
        }
    }
}

/// `GAP`. The `only` stop of a step, which has no link in the `rest` after it, must be a lone `?`.
#[cold]
fn gap(only: Waypoint, rest: &str, link_due: Expected) -> Parsed<'_, ()> {
    if only != Waypoint::at(PlaceName::GAP) {
        Err(refuse(rest, link_due))
    } else if rest.starts_with('?') {
        Err(refuse(rest, Expected::BlankAfterStep))
    } else {
        Ok((rest, ()))
    }
}

/// A place, a link and a place: what makes text look like a step.
pub(super) fn leg(input: &str, game: Game) -> Parsed<'_, ()> {
    // Each arm is compiled for its own game.
    match game {
        Game::Anglicorum => leg_of(input, Game::Anglicorum),
        Game::Solitaire => leg_of(input, Game::Solitaire),
    }
}

#[inline(always)]
fn leg_of(input: &str, game: Game) -> Parsed<'_, ()> {
    let (rest, _) = first_stop(input, game)?;
    let (rest, _) = link(rest, game)?;
    Ok((stop(rest, game)?.0, ()))
}

/// `[ FROM ], STOP`. It also gives the text from where the stop starts.
#[inline(always)]
fn first_stop(input: &str, game: Game) -> Parsed<'_, (&str, Waypoint)> {
    let start = from(input).map_or(input, |(rest, ())| rest);
    let (rest, first) = stop(start, game)?;
    Ok((rest, (start, first)))
}

/// `FROM`
#[inline(always)]
pub(super) fn from(input: &str) -> Parsed<'_, ()> {
    // Many holes begin with a `d`, so both letters are tested at once.
    // The small `e` and `u` differ in one bit, as a letter and its capital do.
    const EITHER: [u8; 2] = [LETTER_CASE, LETTER_CASE | (b'e' ^ b'u')];
    match input.as_bytes().first_chunk() {
        Some(&pair)
            if u16::from_le_bytes(pair) | u16::from_le_bytes(EITHER)
                == u16::from_le_bytes(*b"du") =>
        {
            blanks1(&input[2..])
        }
        _ => miss(input),
    }
}

/// `COUNT`, the `(2)` of a step that two men make, or else 1.
#[inline(always)]
fn count(input: &str) -> Parsed<'_, u8> {
    match literal("(").parse(after_invisible_marks(input)) {
        Ok((inside, ())) if (digit1, literal(")")).parse(inside).is_ok() => {
            let times = alt((value(2, literal("2)")), value(3, literal("3)"))));
            expect(Expected::Count, times).parse(inside)
        }
        _ => Ok((input, 1)),
    }
}

/// `STEP END`. Nothing may cling to a step, or `1/7y` would pass for `1/7`.
#[inline(always)]
pub(super) fn step_end(input: &str) -> Parsed<'_, ()> {
    const MAY_FOLLOW: [bool; 256] = byte_set(b" \n,;.>(){!?$");
    let may_follow = MAY_FOLLOW[usize::from(first_byte(input))];
    if may_follow || input.is_empty() || input.starts_with(is_blank) {
        Ok((input, ()))
    } else {
        Err(refuse(input, Expected::BlankAfterStep))
    }
}

/// `STOP`: a place, and in Ludus Anglicorum the sign of a hit.
#[inline(always)]
fn stop(input: &str, game: Game) -> Parsed<'_, Waypoint> {
    let (rest, name, hit) = match (place(input, game), game) {
        (Ok((rest, name)), Game::Anglicorum) => match hit(rest) {
            Ok((rest, ())) => (rest, name, true),
            Err(_) => (rest, name, false),
        },
        (Err(_), Game::Anglicorum) => {
            let (rest, name) = short_name(input, game)?;
            (word("x").parse(rest)?.0, name, true)
        }
        (found, Game::Solitaire) => found.map(|(rest, name)| (rest, name, false))?,
    };
    Ok((rest, Waypoint { hit, ..Waypoint::at(name) }))
}

/// `HIT`
#[inline(always)]
fn hit(input: &str) -> Parsed<'_, ()> {
    match first_byte(input) {
        b'*' => Ok((after_first(input), ())),
        ..0x80 => miss(input),
        _ => alt((literal("*"), literal("×"))).parse(after_invisible_marks(input)),
    }
}

/// `POINT` or `HOLE`, or the `?` of one that cannot be read.
#[inline(always)]
pub(super) fn place(input: &str, game: Game) -> Parsed<'_, PlaceName> {
    match short_name(input, game) {
        Ok((rest, name)) if !starts_word(rest) => Ok((rest, name)),
        _ if game == Game::Anglicorum => bar_or_off(input),
        _ => miss(input),
    }
}

/// The points that have words for names.
pub(super) fn bar_or_off(input: &str) -> Parsed<'_, PlaceName> {
    match first_byte(input) {
        b'o' | b'O' => value(PlaceName::OFF, word("off")).parse(input),
        b'l' | b'L' => preceded((alt((word("la"), word("le"))), blanks1), in_french).parse(input),
        b'b' | b'B' | b's' | b'S' => {
            alt((value(PlaceName::BAR, word("bar")), in_french)).parse(input)
        }
        _ => miss(input),
    }
}

/// The French for `bar` or `off`, after any article.
fn in_french(input: &str) -> Parsed<'_, PlaceName> {
    alt((
        value(PlaceName::BAR, alt((word("barre"), word("bord")))),
        value(PlaceName::OFF, alt((word("sorti"), word("sortis"), word("sortie")))),
    ))
    .parse(input)
}

/// `SHORT POINT`, `HOLE` or `?`: a name of one or two characters, whatever follows it.
#[inline(always)]
pub(super) fn short_name(input: &str, game: Game) -> Parsed<'_, PlaceName> {
    if let [first @ b'0'..=b'9', ref rest @ ..] = *input.as_bytes() {
        // Whether a point has one digit or two is as good as random, so nothing branches on it.
        let (first, second) = (first - b'0', rest.first().map_or(10, |byte| byte ^ b'0'));
        let has_two = second < 10;
        let number = select_unpredictable(has_two, (10 * first).wrapping_add(second), first);
        return Ok((&input[1 + usize::from(has_two)..], PlaceName::number(number)));
    }
    let name = match (input.as_bytes(), game) {
        (&[column, row @ b'1'..=b'7', ..], Game::Solitaire) => {
            return match Hole::new((column | LETTER_CASE).wrapping_sub(b'a'), row - b'1') {
                Some(hole) => Ok((&input[2..], PlaceName::square(hole))),
                None => miss(input),
            };
        }
        ([b'?', ..], _) => PlaceName::GAP,
        (&[letter @ (b'a'..=b'z' | b'A'..=b'Z'), ..], Game::Solitaire) => PlaceName::letter(letter),
        // The manuscript's alphabet has one letter for i and j, and one for u and v.
        ([b'j' | b'J', ..], Game::Anglicorum) => PlaceName::letter(b'i'),
        ([b'v' | b'V', ..], Game::Anglicorum) => PlaceName::letter(b'u'),
        (&[letter @ (b'a'..=b'z' | b'A'..=b'Z' | b'&'), ..], Game::Anglicorum) => {
            PlaceName::letter(letter.to_ascii_lowercase())
        }
        _ => return miss(input),
    };
    Ok((&input[1..], name))
}

/// A link as it is written, with its blanks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link<'a> {
    text: &'a [u8],
    /// Whether the hole after it is jumped over, and not landed on.
    pub(super) is_over: bool,
}

impl Link<'_> {
    /// One chain keeps to one spelling of its link: the same sign, with blanks or without.
    #[inline(always)]
    fn is_spelt_as(self, other: Self) -> bool {
        self.text.iter().eq(other.text) || self.spelling() == other.spelling()
    }

    #[cold]
    fn spelling(self) -> (String, bool) {
        let text = String::from_utf8_lossy(self.text);
        let sign = text.trim_matches(is_blank).to_lowercase();
        let has_blank = text.contains(|next| is_blank(next) && !is_invisible_mark(next));
        let is_spaced = has_blank || sign.contains(char::is_alphabetic);
        (sign, is_spaced)
    }
}

/// `LINK`, or in solitaire the `over` of a `JUMP`.
#[inline(always)]
pub(super) fn link(input: &str, game: Game) -> Parsed<'_, Link<'_>> {
    const MAY_BEGIN: [bool; 256] = byte_set(b"/-*tTeEoO\\a\xc3\xe2\xef");
    let start = after_blanks(input);
    let (end, is_over) = match *start.as_bytes() {
        [first, ..] if !MAY_BEGIN[usize::from(first)] => return miss(input),
        [b'/', b'/', ..] => return miss(input),
        [b'/', ..] => (after_first(start), false),
        [b'-', next, ..] if is_ascii_in_word(next) => (after_first(start), false),
        [b'-' | 0xe2.., ..] => (arrow(start)?.0, false),
        [b'*', ..] if game == Game::Solitaire && !ends_play(&start[1..]) => (&start[1..], false),
        _ if start.len() < input.len() => link_in_words(start, game)?,
        _ => return miss(input),
    };
    let rest = after_blanks(end);
    let text = &input.as_bytes()[..input.len() - rest.len()];
    Ok((rest, Link { text, is_over: is_over && game == Game::Solitaire }))
}

/// `→`, or one to three dashes with or without a `>`.
#[inline(always)]
fn arrow(input: &str) -> Parsed<'_, ()> {
    if let Ok(arrow) = literal("→").parse(input) {
        return Ok(arrow);
    }
    let (mut rest, ()) = dash(input)?;
    for _ in 0..2 {
        let Ok((after, ())) = dash(rest) else { break };
        rest = after;
    }
    opt(literal(">")).map(drop).parse(rest)
}

/// A word that links, which must have a blank after it. Says whether it is `over`.
#[inline(always)]
fn link_in_words(input: &str, game: Game) -> Parsed<'_, bool> {
    let (rest, is_over) = match first_byte(input) {
        b't' | b'T' => value(false, word("to")).parse(input),
        b'e' | b'E' => value(false, word("en")).parse(input),
        b'o' | b'O' => value(true, word("over")).parse(input),
        b'\\' => value(false, (literal("\\"), word("to"))).parse(input),
        _ => value(false, alt((word("à"), literal("a\u{300}")))).parse(input),
    }?;
    blanks1(rest)?;
    if is_over && game != Game::Solitaire { miss(input) } else { Ok((rest, is_over)) }
}

/// Whether nothing but a comment follows on the line. A `*` before that closes the game.
fn ends_play(rest: &str) -> bool {
    matches!(
        after_blanks(rest).as_bytes(),
        [] | [b'\n' | b'{' | b'#' | b'%' | b';' | b'.' | b')', ..] | [b'/', b'/', ..]
    )
}

/// The name that is all of `token`, in English.
pub(crate) fn whole_name(token: &str, game: Game) -> Option<PlaceName> {
    let (rest, name) = place(token, game).ok()?;
    (rest.is_empty() && token.len() <= "bar".len()).then_some(name)
}

/// Reads a [`step`] that is a part of `text`, and adds each stop to `stops` with its place.
pub(super) fn step_with_spans<'a>(
    input: &'a str,
    text: &str,
    game: Game,
    stops: &mut Vec<(Waypoint, Span)>,
) -> Parsed<'a, ()> {
    step(input, game, |stop, start, end| {
        stops.push((stop, Span::of(&start[..start.len() - end.len()], text)));
    })
}
