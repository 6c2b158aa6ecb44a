//! Positions: `red bar 1(12) 7 12; white 24(15)`, `d2 d3 b4`, `all but c1`.

use nom::Parser;
use nom::bytes::complete::take_while;
use nom::character::complete::{char, u8 as count};
use nom::combinator::{eof, opt, verify};
use nom::sequence::{delimited, preceded, terminated};

use super::error::{Miss, Parsed, SyntaxError, expect, refuse};
use super::head::side;
use super::step::name;
use super::token::{blanks, is_blank, space, word};
use crate::notation::layout::List;
use crate::notation::{Layout, Name};
use crate::rules::Game;
use crate::rules::anglicorum::Side;

/// Reads all of `text` as a position of `game`.
pub(crate) fn layout(text: &str, game: Game) -> Result<Layout, SyntaxError> {
    let parsed = match game {
        Game::Anglicorum => preceded(space, men).parse(text),
        Game::Solitaire => preceded(space, pegs).parse(text),
    };
    parsed.map(|(_, layout)| layout).map_err(|failure| SyntaxError::new(failure, text))
}

fn separators(input: &str) -> Parsed<'_, &str> {
    take_while(|next| is_blank(next) || matches!(next, '\n' | ',' | ';'))(input)
}

fn known<'a>(game: Game) -> impl Parser<&'a str, Output = Name, Error = Miss<'a>> {
    verify(move |input| name(input, game), |&name| name != Name::GAP)
}

/// One or more of `item`, with no allocation.
fn list<'a, T>(
    mut input: &'a str,
    expected: &'static str,
    item: impl Parser<&'a str, Output = T, Error = Miss<'a>>,
) -> Parsed<'a, List<T>> {
    let mut items = List::new();
    let mut item = opt(terminated(item, separators));
    while let (rest, Some(next)) = item.parse(input)? {
        items.try_push(next).map_err(|_| refuse(input, "no more places than the board has"))?;
        input = rest;
    }
    if items.is_empty() { Err(refuse(input, expected)) } else { Ok((input, items)) }
}

fn men(input: &str) -> Parsed<'_, Layout> {
    const PILE: &str = "a point, `bar` or `off`";
    let piles = |input| {
        let men = expect("a number of men and `)`", terminated(count, char(')')));
        let men = opt(preceded((blanks, char('(')), men)).map(|men| men.unwrap_or(1));
        let (input, _) = (blanks, opt(char(':')), space).parse(input)?;
        list(input, PILE, (known(Game::Anglicorum), men))
    };
    let (input, (first, first_piles)) =
        (expect("`red` and its places", side), piles).parse(input)?;
    let other = verify(side, |&other| other != first);
    let other = expect("a place, or the other side and its places", other);
    let (input, other_piles) = delimited(other, piles, expect(PILE, eof)).parse(input)?;
    let sides = match first {
        Side::Red => [first_piles, other_piles],
        Side::White => [other_piles, first_piles],
    };
    Ok((input, Layout::Men(sides)))
}

fn pegs(input: &str) -> Parsed<'_, Layout> {
    const HOLE: &str = "a hole, such as `d4`";
    let all_but = (word("all"), space, expect("`but` and the empty holes", word("but")), space);
    let (input, all_but) = opt(all_but).parse(input)?;
    let (input, holes) = list(input, HOLE, known(Game::Solitaire))?;
    let (input, _) = expect(HOLE, eof).parse(input)?;
    Ok((input, Layout::Pegs { all_but: all_but.is_some(), holes }))
}
