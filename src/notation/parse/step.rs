//! One man's or one peg's way: places, joined by any of the links that people write.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while_m_n};
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{consumed, map_opt, not, opt, recognize, value, verify};
use nom::sequence::{delimited, terminated};
use nom::{Offset, Parser};

use super::error::{Parsed, expect, refuse};
use super::expected::Expected;
use super::token::{alphanumerics, blanks, blanks1, is_blank, is_dash, word};
use crate::notation::{Name, Stop};
use crate::rules::Game;
use crate::rules::solitaire::Hole;

/// A place of `game`, or a gap.
pub(super) fn name(input: &str, game: Game) -> Parsed<'_, Name> {
    let token = alt((alphanumerics, tag("&"), tag("?")));
    map_opt(token, |token| whole_name(token, game)).parse(input)
}

/// The name that is all of `token`.
pub(crate) fn whole_name(token: &str, game: Game) -> Option<Name> {
    match (token.as_bytes(), game) {
        (b"?", _) => Some(Name::GAP),
        ([b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'], _) => token.parse().ok().map(Name::number),
        (&[letter], Game::Solitaire) if letter.is_ascii_alphabetic() => Some(Name::letter(letter)),
        (&[column, row], Game::Solitaire) => {
            let column = column.to_ascii_lowercase().checked_sub(b'a')?;
            Hole::new(column, row.checked_sub(b'1')?).map(Name::square)
        }
        (_, Game::Solitaire) => None,
        // The manuscript's alphabet has one letter for i and j, and one for u and v.
        (&[letter], Game::Anglicorum) => match letter.to_ascii_lowercase() {
            b'j' => Some(Name::letter(b'i')),
            b'v' => Some(Name::letter(b'u')),
            letter @ (b'a'..=b'z' | b'&') => Some(Name::letter(letter)),
            _ => None,
        },
        (_, Game::Anglicorum) if token.eq_ignore_ascii_case("bar") => Some(Name::BAR),
        (_, Game::Anglicorum) => token.eq_ignore_ascii_case("off").then_some(Name::OFF),
    }
}

/// How two places are joined. One chain keeps to one spelling.
#[derive(Clone, Copy, Debug)]
enum Link<'a> {
    To { mark: &'a str, spaced: bool },
    Over,
}

impl Link<'_> {
    fn is_spelled_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::To { mark, spaced }, Self::To { mark: other, spaced: other_spaced }) => {
                spaced == other_spaced
                    && (mark == other || mark.to_lowercase() == other.to_lowercase())
            }
            _ => true,
        }
    }
}

fn link(input: &str, game: Game) -> Parsed<'_, Link<'_>> {
    let solitaire = move |_: &str| game == Game::Solitaire;
    let dash = recognize((take_while_m_n(1, 3, is_dash), opt(char('>'))));
    let slash = terminated(tag("/"), not(char('/')));
    let symbol = alt((slash, dash, tag("→"), verify(tag("*"), solitaire)));
    let to = alt((
        word("to"),
        recognize((char('\\'), word("to"))),
        word("en"),
        tag("à"),
        tag("À"),
        tag("a\u{300}"),
    ));
    alt((
        consumed(delimited(blanks, symbol, blanks))
            .map(|(all, mark): (&str, &str)| Link::To { mark, spaced: all.len() > mark.len() }),
        delimited(blanks1, to, blanks1).map(|mark| Link::To { mark, spaced: true }),
        value(Link::Over, (blanks1, verify(word("over"), solitaire), blanks1)),
    ))
    .parse(input)
}

/// A place, a link and a place: what makes text look like a step.
pub(super) fn leg(input: &str, game: Game) -> Parsed<'_, &str> {
    let name = |input| name(input, game);
    recognize((name, opt(char('*')), |input| link(input, game), name)).parse(input)
}

fn stop(input: &str, game: Game) -> Parsed<'_, (&str, Stop)> {
    let star = opt(verify(char('*'), |_| game == Game::Anglicorum));
    let stop = (|input| name(input, game), star);
    consumed(stop.map(|(name, star)| Stop { hit: star.is_some(), ..Stop::at(name) })).parse(input)
}

/// Reads a step, and hands each of its stops to `keep` with its text.
/// It fails softly, having kept nothing, unless the text begins with a place.
pub(super) fn step<'a>(
    input: &'a str,
    game: Game,
    keep: &mut impl FnMut(Stop, &'a str),
) -> Parsed<'a, ()> {
    let (place, link_due) = match game {
        Game::Anglicorum => (Expected::Place, Expected::ManLanding),
        Game::Solitaire => (Expected::Hole, Expected::PegLanding),
    };
    let (start, _) = opt((word("de"), blanks1)).parse(input)?;
    let (mut input, (first_text, mut last)) = stop(start, game)?;
    let (mut last_text, mut spelling) = (first_text, None::<Link<'_>>);
    while let (rest, Some(link)) = opt(|input| link(input, game)).parse(input)? {
        let over = matches!(link, Link::Over);
        if over && last.over {
            return Err(refuse(blanks(input)?.0, Expected::PegLandingAfterOver));
        } else if !over && !spelling.get_or_insert(link).is_spelled_like(link) {
            let expected = Expected::SameLink;
            return Err(refuse(blanks(input)?.0, expected));
        }
        keep(last, last_text);
        (input, (last_text, last)) = expect(place, |input| stop(input, game)).parse(rest)?;
        last.over = over;
    }
    if last.over || spelling.is_none() && last != Stop::at(Name::GAP) {
        return Err(refuse(input, link_due));
    }
    let (input, times) = if spelling.is_some() { count(input, game)? } else { (input, 1) };
    keep(Stop { times, ..last }, &start[start.offset(last_text)..start.offset(input)]);
    step_end(input)
}

/// The `(2)` of a step that two men make.
fn count(input: &str, game: Game) -> Parsed<'_, u8> {
    if game != Game::Anglicorum
        || delimited(char::<_, ()>('('), digit1, char(')')).parse(input).is_err()
    {
        return Ok((input, 1));
    }
    let times = terminated(one_of("23"), char(')')).map(|digit| digit as u8 - b'0');
    expect(Expected::Count, times).parse(&input[1..])
}

/// Nothing may cling to a step, or `1/7x` would pass for `1/7`.
pub(super) fn step_end(input: &str) -> Parsed<'_, ()> {
    match input.chars().next() {
        Some(next) if !is_blank(next) && !"\n,;.>(){".contains(next) => {
            Err(refuse(input, Expected::BlankAfterStep))
        }
        _ => Ok((input, ())),
    }
}
