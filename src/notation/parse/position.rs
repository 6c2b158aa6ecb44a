//! Positions: `red bar 1(12) 7 12; white 24(15)`, `d2 d3 b4`, `all but c1`.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, u8 as count};
use nom::combinator::{eof, opt, recognize, value, verify};
use nom::sequence::{preceded, terminated};

use super::error::{ParseFailure, Parsed, SyntaxError, expect, refuse};
use super::fast;
use super::head::side;
use super::place::name;
use super::token::{blanks, run_of, space, word};
use crate::notation::characters::is_blank;
use crate::notation::layout::{Entry, List};
use crate::notation::messages::Expected;
use crate::notation::{Layout, LayoutKind, PlaceName};
use crate::rules::Game;

/// Reads all of `text` as a position of `game`.
pub(crate) fn layout(text: &str, game: Game) -> Result<Layout, SyntaxError> {
    let mut layout = Layout::new();
    layout.read(text, game).map(|()| layout)
}

/// The game that `text` starts out as a position of, even if it goes wrong later.
pub(crate) fn game_of_position(text: &str) -> Option<Game> {
    let pegs = alt((all, recognize(known(Game::Solitaire))));
    let game = alt((value(Game::Anglicorum, side), value(Game::Solitaire, pegs)));
    preceded(space, game).parse(text).ok().map(|(_, game)| game)
}

impl Layout {
    /// Fills this empty layout from all of `text`.
    #[inline]
    pub(crate) fn read(&mut self, text: &str, game: Game) -> Result<(), SyntaxError> {
        let parsed = match (game, fast::one_vacancy(text)) {
            (Game::Solitaire, Some(name)) => {
                self.entries.push(Entry::hole(name));
                Ok(("", LayoutKind::AllBut))
            }
            (Game::Solitaire, None) => pegs(text, &mut self.entries),
            (Game::Anglicorum, _) => men(text, &mut self.entries),
        };
        parsed.map(|(_, kind)| self.kind = kind).map_err(|failure| SyntaxError::new(failure, text))
    }
}

fn all(input: &str) -> Parsed<'_, &str> {
    alt((word("all"), word("tout"), word("tous"), word("toutes"))).parse(input)
}

pub(super) fn separators(input: &str) -> Parsed<'_, &str> {
    run_of(input, |next| is_blank(next) || matches!(next, '\n' | ',' | ';'))
}

pub(super) fn known<'a>(
    game: Game,
) -> impl Parser<&'a str, Output = PlaceName, Error = ParseFailure<'a>> {
    verify(move |input| name(input, game), |&name| name != PlaceName::GAP)
}

/// Adds one or more of `entry` to `entries`.
fn list<'a>(
    mut input: &'a str,
    expected: Expected,
    entry: impl Parser<&'a str, Output = Entry, Error = ParseFailure<'a>>,
    entries: &mut List,
) -> Parsed<'a, ()> {
    let before = entries.len();
    let mut entry = opt(terminated(entry, separators));
    while let (rest, Some(next)) = entry.parse(input)? {
        entries.try_push(next).map_err(|_| refuse(input, Expected::NoMorePlaces))?;
        input = rest;
    }
    if entries.len() == before { Err(refuse(input, expected)) } else { Ok((input, ())) }
}

/// The `(12)` after a place, or else 1.
pub(super) fn number_of_men(input: &str) -> Parsed<'_, u8> {
    let men = expect(Expected::NumberOfMen, terminated(count, char(')')));
    opt(preceded((blanks, char('(')), men)).map(|men| men.unwrap_or(1)).parse(input)
}

fn men<'a>(input: &'a str, entries: &mut List) -> Parsed<'a, LayoutKind> {
    let mut piles = |input, side| {
        let pile =
            (known(Game::Anglicorum), number_of_men).map(|(name, men)| Entry { name, side, men });
        let (input, _) = (blanks, opt(char(':')), space).parse(input)?;
        list(input, Expected::Place, pile, entries)
    };
    let (input, first) = preceded(space, expect(Expected::FirstSide, side)).parse(input)?;
    let (input, ()) = piles(input, first)?;
    let other = verify(side, |&other| other != first);
    let (input, other) = expect(Expected::PlaceOrOtherSide, other).parse(input)?;
    let (input, ()) = piles(input, other)?;
    value(LayoutKind::Men, expect(Expected::Place, eof)).parse(input)
}

fn pegs<'a>(input: &'a str, entries: &mut List) -> Parsed<'a, LayoutKind> {
    let all_but = (all, space, expect(Expected::But, alt((word("but"), word("sauf")))), space);
    let (input, all_but) = preceded(space, opt(all_but)).parse(input)?;
    let (input, ()) =
        list(input, Expected::Hole, known(Game::Solitaire).map(Entry::hole), entries)?;
    value(all_but.map_or(LayoutKind::Pegs, |_| LayoutKind::AllBut), expect(Expected::Hole, eof))
        .parse(input)
}
