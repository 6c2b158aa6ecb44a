//! Lists of places: `red bar 1(5) 13-17(2); white 24(15)`, `all but c1`, `b4-f4 d2`, `18/19`.
//!
//! Positions, sketches, arrows and highlights are all read here.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, u8 as count};
use nom::combinator::{eof, opt, recognize, value, verify};
use nom::sequence::{preceded, terminated};

use super::error::{Parsed, SyntaxError, expect, refuse};
use super::head::side;
use super::step::{from, link, place};
use super::token::{after, blanks, space, up_to, word};
use crate::notation::characters::is_space;
use crate::notation::messages::Expected;
use crate::notation::{Listing, PlaceName, Places, Run};
use crate::rules::Game;
use crate::rules::anglicorum::Side;

/// Reads all of `text` as a list of the places of `game`.
pub(crate) fn places(text: &str, game: Game, listing: Listing) -> Result<Places, SyntaxError> {
    match list(text, game, listing) {
        Ok((_, places)) => Ok(places),
        Err(failure) => Err(SyntaxError::new(failure, text)),
    }
}

/// The game that `text` starts out as a position of, even if it goes wrong later.
pub(crate) fn game_of_position(text: &str) -> Option<Game> {
    let pegs = alt((all, (|input| known_name(input, Game::Solitaire)).map(drop)));
    let game = alt((value(Game::Anglicorum, side), value(Game::Solitaire, pegs)));
    preceded(space, game).parse(text).ok().map(|(_, game)| game)
}

fn list(input: &str, game: Game, listing: Listing) -> Parsed<'_, Places> {
    let (mut input, _) = space(input)?;
    let mut places = Places::new(Vec::new(), game, listing);
    let mut empty = (alt((word("empty"), word("vide"))), space, eof);
    if listing == Listing::Sketch && empty.parse(input).is_ok() {
        return Ok(("", places));
    }
    let is_position = listing == Listing::Position;
    let is_board = is_position || listing == Listing::Sketch;
    let has_men = is_board && game == Game::Anglicorum;
    if is_board && game == Game::Solitaire {
        (input, places.is_all_but) = opt(all_but).map(|words| words.is_some()).parse(input)?;
    }
    // A position names each side once. Any other list may name a side again, or leave one out.
    let (mut last_side, mut sides_named) = (None, 0);
    loop {
        let owes_side = has_men && is_position && sides_named == 1;
        if input.is_empty() && !places.runs.is_empty() && !owes_side {
            break;
        }
        let is_allowed =
            move |&side: &Side| !is_position || sides_named < 2 && last_side != Some(side);
        if game == Game::Anglicorum
            && let Ok((rest, side)) = verify(side_label, is_allowed).parse(input)
        {
            (input, last_side, sides_named) = (rest, Some(side), sides_named + 1);
        } else if has_men && last_side.is_none() {
            return Err(refuse(input, Expected::FirstSide));
        } else if owes_side && first_name(input, game).is_err() {
            return Err(refuse(input, Expected::PlaceOrOtherSide));
        }
        let (rest, run) = match listing {
            Listing::Arrows => way(input, game),
            Listing::Position | Listing::Sketch | Listing::Highlights => range(input, game),
        }?;
        if is_position && places.runs.len() == Places::LONGEST_POSITION {
            return Err(refuse(input, Expected::NoMorePlaces));
        }
        let (rest, men) = if has_men { number_of_men(rest)? } else { (rest, 1) };
        places.runs.push(Run { side: last_side, men, ..run });
        input = separators(rest)?.0;
    }
    if is_position {
        places.runs.sort_by_key(|run| run.side == Some(Side::White));
    }
    Ok((input, places))
}

fn all(input: &str) -> Parsed<'_, ()> {
    alt((word("all"), word("tout"), word("tous"), word("toutes"))).parse(input)
}

fn all_but(input: &str) -> Parsed<'_, &str> {
    recognize((all, space, expect(Expected::But, alt((word("but"), word("sauf")))), space))
        .parse(input)
}

/// `red`, or `red:`.
fn side_label(input: &str) -> Parsed<'_, Side> {
    terminated(side, (blanks, opt(char(':')), space)).parse(input)
}

fn separators(input: &str) -> Parsed<'_, &str> {
    up_to(input, after(input, |next| is_space(next) || matches!(next, ',' | ';')))
}

/// The name of a place, which may not be a gap.
fn known_name(input: &str, game: Game) -> Parsed<'_, PlaceName> {
    verify(|input| place(input, game), |&name| name != PlaceName::GAP).parse(input)
}

/// The first place of a run. As in a step, `de` or `du` may come before it if a link follows.
fn first_name(input: &str, game: Game) -> Parsed<'_, PlaceName> {
    known_name(input, game).or_else(|_| {
        let (rest, name) = preceded(from, |input| known_name(input, game)).parse(input)?;
        link(rest, game).map(|_| (rest, name))
    })
}

const fn a_place(game: Game) -> Expected {
    match game {
        Game::Anglicorum => Expected::Place,
        Game::Solitaire => Expected::Hole,
    }
}

/// The `(12)` after a place, or else 1.
fn number_of_men(input: &str) -> Parsed<'_, u8> {
    let men = expect(Expected::NumberOfMen, terminated(count, char(')')));
    opt(preceded((blanks, char('(')), men)).map(|men| men.unwrap_or(1)).parse(input)
}

/// `13`, or two ends with any link of a step between them: `13-17`, `13 à 17`.
fn range(input: &str, game: Game) -> Parsed<'_, Run> {
    let (rest, first) = expect(a_place(game), |input| first_name(input, game)).parse(input)?;
    let end = match link(rest, game) {
        Ok((end, link)) if !link.is_over => end,
        _ => return Ok((rest, Run::new(None, [first]))),
    };
    let (rest, last) = expect(a_place(game), |input| known_name(input, game)).parse(end)?;
    for (name, at) in [(first, input), (last, end)] {
        if matches!(name, PlaceName::BAR | PlaceName::OFF) {
            return Err(refuse(at, Expected::PointInRange));
        }
    }
    Ok((rest, Run::new(None, [first, last])))
}

/// `18/19`, `1/7*/12` or `d2-d4`. The `*` of a step that was copied is not drawn.
fn way(input: &str, game: Game) -> Parsed<'_, Run> {
    let (mut input, first) = expect(a_place(game), |input| first_name(input, game)).parse(input)?;
    let mut run = Run::new(None, [first]);
    while let Ok((landing, _)) = link(input, game) {
        let (rest, name) = expect(a_place(game), |input| known_name(input, game)).parse(landing)?;
        if name == *run.linked.last().unwrap_or(&first) {
            return Err(refuse(landing, Expected::AnotherPlace));
        }
        run.linked.push(name);
        input = match game {
            Game::Anglicorum => opt(char('*')).parse(rest)?.0,
            Game::Solitaire => rest,
        };
    }
    if run.linked.is_empty() { Err(refuse(input, Expected::ArrowEnd)) } else { Ok((input, run)) }
}
