//! One man's or one peg's way: places, joined by any of the links that people write.

use nom::Parser;
use nom::character::complete::{char, digit1, one_of};
use nom::sequence::{delimited, terminated};

use super::error::{Parsed, expect, miss, refuse};
use super::link::{Link, Links};
use super::place::stop;
use super::token::{after_blanks, after_word, up_to};
use crate::notation::characters::{is_blank, is_invisible_mark};
use crate::notation::messages::Expected;
use crate::notation::{PlaceName, Waypoint};
use crate::rules::Game;

/// A place, a link and a place: what makes text look like a step.
pub(super) fn leg(input: &str, game: Game) -> Parsed<'_, &str> {
    leg_with(input, game, &mut Links::new(game))
}

/// As [`leg`], for a reader that has met `links`.
#[inline(always)]
pub(super) fn leg_with<'a>(input: &'a str, game: Game, links: &mut Links) -> Parsed<'a, &'a str> {
    let (rest, _) = first_stop(input, game)?;
    let (rest, _) = links.link(rest, game)?;
    up_to(input, stop(rest, game)?.0)
}

/// With the text from where its place stands.
#[inline(always)]
fn first_stop(input: &str, game: Game) -> Parsed<'_, (&str, Waypoint)> {
    if let Ok((rest, stop)) = stop(input, game) {
        return Ok((rest, (input, stop)));
    }
    match after_word(input, "de").or_else(|| after_word(input, "du")).map(after_blanks) {
        Some(start) if start.len() + "de".len() < input.len() => {
            stop(start, game).map(|(rest, stop)| (rest, (start, stop)))
        }
        _ => miss(input),
    }
}

/// Reads a step into `stops`, and shows `mark` the text from the start and from the end of each.
/// It fails softly, having added nothing, unless the text begins with a place.
#[inline(always)]
pub(super) fn step<'a>(
    input: &'a str,
    game: Game,
    links: &mut Links,
    stops: &mut Vec<Waypoint>,
    mut mark: impl FnMut(&'a str, &'a str),
) -> Parsed<'a, ()> {
    let (place, link_due) = match game {
        Game::Anglicorum => (Expected::Place, Expected::ManLanding),
        Game::Solitaire => (Expected::Hole, Expected::PegLanding),
    };
    let is_over = |link| game == Game::Solitaire && link == Link::OVER;
    let (mut input, (start, first)) = first_stop(input, game)?;
    let Ok((mut rest, mut link)) = links.link(input, game) else {
        unknown_play(first, input, link_due)?;
        stops.push(Waypoint::UNKNOWN_PLAY);
        mark(start, input);
        return step_end(input);
    };
    stops.push(first);
    mark(start, input);
    let mut spelling = link;
    loop {
        let (last, over);
        ((input, last), over) = (stop(rest, game).map_err(|_| refuse(rest, place))?, is_over(link));
        stops.push(if over { Waypoint { over, ..last } } else { last });
        let last_start = rest;
        (rest, link) = match links.link(input, game) {
            Ok(found) => found,
            Err(_) if over => return Err(refuse(input, link_due)),
            Err(_) => break,
        };
        mark(last_start, input);
        if is_over(link) && over {
            return Err(refuse(after_blanks(input), Expected::PegLandingAfterOver));
        } else if is_over(spelling) {
            spelling = link;
        } else if !is_over(link) && link != spelling {
            return Err(refuse(after_blanks(input), Expected::SameLink));
        }
    }
    let (input, times) = match input.as_bytes() {
        [b'(' | 0x80..=0xff, ..] if game == Game::Anglicorum => count(input)?,
        _ => (input, 1),
    };
    Waypoint::end_step(stops, times);
    mark(rest, input);
    step_end(input)
}

/// Refuses a place with no link in the `rest` after it, unless it is a gap.
#[cold]
fn unknown_play(only: Waypoint, rest: &str, link_due: Expected) -> Parsed<'_, ()> {
    if only != Waypoint::at(PlaceName::GAP) {
        Err(refuse(rest, link_due))
    } else if rest.starts_with('?') {
        // `??` is no gap with a query.
        Err(refuse(rest, Expected::BlankAfterStep))
    } else {
        Ok((rest, ()))
    }
}

/// The `(2)` of a step that two men make.
#[inline(never)]
fn count(input: &str) -> Parsed<'_, u8> {
    if let [b'(', times @ (b'2' | b'3'), b')', ..] = input.as_bytes() {
        return Ok((&input[3..], times - b'0'));
    }
    let start = input.trim_start_matches(is_invisible_mark);
    if delimited(char::<_, ()>('('), digit1, char(')')).parse(start).is_err() {
        return Ok((input, 1));
    }
    let times = terminated(one_of("23"), char(')')).map(|digit| digit as u8 - b'0');
    expect(Expected::Count, times).parse(&start[1..])
}

/// Nothing may cling to a step, or `1/7y` would pass for `1/7`.
#[inline(always)]
pub(super) fn step_end(input: &str) -> Parsed<'_, ()> {
    match input.as_bytes() {
        [] | [b' ' | b'\n' | b',' | b';' | b'.' | b'>' | b'(' | b')' | b'!' | b'?' | b'$', ..] => {
            Ok((input, ()))
        }
        _ if input.starts_with(|next| next == '{' || is_blank(next)) => Ok((input, ())),
        _ => Err(refuse(input, Expected::BlankAfterStep)),
    }
}
