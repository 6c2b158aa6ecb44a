//! Lists of places, with ranges or links: what a sketch, an arrow or a highlight holds.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, satisfy};
use nom::combinator::{eof, opt, recognize};

use super::error::{Parsed, SyntaxError, expect, refuse};
use super::head::side;
use super::link::link;
use super::position::{known, number_of_men, separators};
use super::token::{blanks, space, word};
use crate::notation::characters::is_dash;
use crate::notation::messages::Expected;
use crate::notation::{Listing, PlaceName, Places, Run};
use crate::rules::Game;

/// Reads all of `text` as a list of the places of `game`.
pub(crate) fn places(text: &str, game: Game, listing: Listing) -> Result<Places, SyntaxError> {
    let has_slashes = (game, listing) == (Game::Anglicorum, Listing::Arrows);
    match runs(text, game, listing) {
        Ok((_, runs)) => Ok(Places { runs, has_slashes }),
        Err(failure) => Err(SyntaxError::new(failure, text)),
    }
}

fn runs(input: &str, game: Game, listing: Listing) -> Parsed<'_, Vec<Run>> {
    let (mut input, _) = space(input)?;
    let is_sketch = listing == Listing::Sketch;
    let has_men = is_sketch && game == Game::Anglicorum;
    if is_sketch && (alt((word(Places::EMPTY), word("vide"))), space, eof).parse(input).is_ok() {
        return Ok(("", Vec::new()));
    }
    let (mut runs, mut last_side) = (Vec::new(), None);
    while runs.is_empty() || !input.is_empty() {
        if game == Game::Anglicorum
            && let Ok((rest, (named, ..))) = (side, blanks, opt(char(':')), space).parse(input)
        {
            (input, last_side) = (rest, Some(named));
        } else if has_men && last_side.is_none() {
            return Err(refuse(input, Expected::FirstSide));
        }
        let (rest, names) = match listing {
            Listing::Arrows => way(input, game),
            Listing::Sketch | Listing::Highlights => range(input, game),
        }?;
        let (rest, men) = if has_men { number_of_men(rest)? } else { (rest, 1) };
        runs.push(Run { side: last_side, names, men });
        input = separators(rest)?.0;
    }
    Ok((input, runs))
}

fn place(input: &str, game: Game) -> Parsed<'_, PlaceName> {
    let expected = if game == Game::Anglicorum { Expected::Place } else { Expected::Hole };
    expect(expected, known(game)).parse(input)
}

/// `13`, or `13-17`.
fn range(input: &str, game: Game) -> Parsed<'_, Vec<PlaceName>> {
    let (rest, first) = place(input, game)?;
    let Ok((end, _)) = (blanks, satisfy(is_dash), blanks).parse(rest) else {
        return Ok((rest, vec![first]));
    };
    let (rest, last) = place(end, game)?;
    match [(first, input), (last, end)]
        .iter()
        .find(|it| matches!(it.0, PlaceName::BAR | PlaceName::OFF))
    {
        Some(&(_, at)) => Err(refuse(at, Expected::PointInRange)),
        None => Ok((rest, vec![first, last])),
    }
}

/// `18/19`, `1/7*/12` or `d2-d4`. The `*` of a step that was copied is not drawn.
fn way(input: &str, game: Game) -> Parsed<'_, Vec<PlaceName>> {
    let (mut input, first) = place(input, game)?;
    let mut names = vec![first];
    while let Ok((landing, _)) = link(input, game) {
        let (rest, name) = place(landing, game)?;
        if names.last() == Some(&name) {
            return Err(refuse(landing, Expected::AnotherPlace));
        }
        names.push(name);
        input = match game {
            Game::Anglicorum => recognize(opt(char('*'))).parse(rest)?.0,
            Game::Solitaire => rest,
        };
    }
    if names.len() == 1 { Err(refuse(input, Expected::ArrowEnd)) } else { Ok((input, names)) }
}
