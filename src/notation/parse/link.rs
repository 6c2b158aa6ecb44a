//! What joins two places of a step.

use super::error::{Parsed, miss};
use super::token::{after_blanks, after_word};
use crate::notation::characters::{is_dash, is_invisible_mark};
use crate::rules::Game;

/// A link's spelling, as a number, since one chain keeps to one spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Link(u64);

impl Link {
    /// Before the hole that is jumped.
    pub(super) const OVER: Self = Self::of('o');
    const SPACED: u64 = 1 << 63;
    const ARROWHEAD: u64 = 1 << 62;

    const fn of(sign: char) -> Self {
        Self(sign as u64)
    }
}

#[inline(always)]
pub(super) fn link(input: &str, game: Game) -> Parsed<'_, Link> {
    // The commonest links and the commonest ends of a step come first.
    let found = match input.as_bytes() {
        [sign @ (b'/' | b'-'), b'0'..=b'9' | b'A'..=b'z', ..] => {
            Some((&input[1..], Link::of(char::from(*sign))))
        }
        [0xe2, 0x80, 0x93, b'0'..=b'z', ..] if input.as_bytes()[3] != b'>' => {
            Some((&input[3..], Link::of('–')))
        }
        [b' ', 0xe2, 0x86, 0x92, b' ', b'0'..=b'z', ..] => {
            Some((&input[5..], Link(Link::of('→').0 | Link::SPACED)))
        }
        [b' ', 0xc3, 0xa0, b' ', b'0'..=b'z', ..] => Some((&input[4..], Link::of('à'))),
        [] | [b'\n' | b',' | b'!' | b'(', ..] | [b' ', b'0'..=b'9' | b'\n' | b'{' | b';', ..] => {
            None
        }
        [b' ', b'a'..=b'z', b'/' | b'-', ..] => None,
        _ => any_link(input, game),
    };
    found.map_or_else(|| miss(input), Ok)
}

#[inline(never)]
fn any_link(input: &str, game: Game) -> Option<(&str, Link)> {
    let start = after_blanks(input);
    let mut characters = start.chars();
    let first = characters.next()?;
    let (mut rest, Link(mut spelling)) = (characters.as_str(), Link::of(first));
    match first {
        '→' => {}
        '/' if !rest.starts_with('/') => {}
        '*' if game == Game::Solitaire && !ends_play(rest) => {}
        _ if is_dash(first) => {
            for dash in characters.take(2).take_while(|&next| is_dash(next)) {
                (rest, spelling) = (&rest[dash.len_utf8()..], spelling << 16 | dash as u64);
            }
            if let Some(after) = rest.strip_prefix('>') {
                (rest, spelling) = (after, spelling | Link::ARROWHEAD);
            }
        }
        _ if start.len() < input.len() => return link_in_words(start, first, game),
        _ => return None,
    }
    let end = after_blanks(rest);
    let shows = |before: &str, after: &str| {
        before.len() > after.len()
            && (before.starts_with(' ')
                || !before[..before.len() - after.len()].chars().all(is_invisible_mark))
    };
    let is_spaced = shows(input, start) || shows(rest, end);
    Some((end, Link(if is_spaced { spelling | Link::SPACED } else { spelling })))
}

/// A `*` with nothing after it on its line closes the game.
fn ends_play(rest: &str) -> bool {
    matches!(
        after_blanks(rest).as_bytes(),
        [] | [b'\n' | b'{' | b'#' | b'%' | b';' | b'.' | b')', ..] | [b'/', b'/', ..]
    )
}

#[inline(always)]
fn link_in_words(input: &str, first: char, game: Game) -> Option<(&str, Link)> {
    let (rest, link) = match first {
        'à' | 'À' => (&input[first.len_utf8()..], Link::of('à')),
        'a' => (input.strip_prefix("a\u{300}")?, Link::of('a')),
        't' | 'T' => (after_word(input, "to")?, Link::of('t')),
        'e' | 'E' => (after_word(input, "en")?, Link::of('e')),
        '\\' => (after_word(&input[1..], "to")?, Link::of('\\')),
        'o' | 'O' if game == Game::Solitaire => (after_word(input, "over")?, Link::OVER),
        _ => return None,
    };
    let end = after_blanks(rest);
    (end.len() < rest.len()).then_some((end, link))
}
