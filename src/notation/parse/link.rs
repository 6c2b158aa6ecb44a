//! What joins two places of a step.

use super::error::{Parsed, miss};
use super::token::{after_blanks, after_word, window};
use crate::notation::characters::{is_blank, is_dash, is_invisible_mark};
use crate::rules::Game;

/// A link's spelling, as a number, since one chain keeps to one spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Link(u64);

impl Link {
    /// Before the hole that is jumped.
    pub(super) const OVER: Self = Self::of('o');
    pub(super) const SLASH: Self = Self::of('/');
    const SPACED: u64 = 1 << 63;
    const ARROWHEAD: u64 = 1 << 62;

    const fn of(sign: char) -> Self {
        Self(sign as u64)
    }
}

/// Reads links, and knows the last one again by its bytes, since a writer keeps to one spelling.
#[derive(Clone, Copy, Debug)]
pub(super) struct Links {
    last: Link,
    length: usize,
    /// Its bytes from the low end, and a mask for them.
    bytes: u64,
    mask: u64,
}

impl Links {
    /// Expects the link of the canonical form.
    #[inline(always)]
    pub(super) const fn new(game: Game) -> Self {
        let sign = match game {
            Game::Anglicorum => '/',
            Game::Solitaire => '-',
        };
        Self { last: Link::of(sign), length: 1, bytes: sign as u64, mask: 0xff }
    }

    /// The last link, and its length, if its bytes begin `input`. A name must follow it.
    #[inline(always)]
    pub(super) fn again(&self, input: &[u8]) -> Option<(Link, usize)> {
        (window(input) & self.mask == self.bytes).then_some((self.last, self.length))
    }

    #[inline(always)]
    pub(super) fn link<'a>(&mut self, input: &'a str, game: Game) -> Parsed<'a, Link> {
        // Nothing here can lengthen a link.
        if let Some((link, length)) = self.again(input.as_bytes())
            && let Some(b'0'..=b'9' | b'?'..=b'z') = input.as_bytes().get(length)
        {
            return Ok((&input[length..], link));
        }
        let (rest, link) = link(input, game)?;
        self.remember(&input.as_bytes()[..input.len() - rest.len()], link);
        Ok((rest, link))
    }

    /// Remembers the link that begins `input`, if one does.
    #[cold]
    pub(super) fn learn(&mut self, input: &str, game: Game) {
        _ = self.link(input, game);
    }

    #[cold]
    fn remember(&mut self, text: &[u8], last: Link) {
        if text.len() <= size_of::<u64>() && last != Link::OVER {
            let mask = u64::MAX >> (64 - 8 * text.len());
            *self = Self { last, length: text.len(), bytes: window(text), mask };
        }
    }
}

/// Whether `byte` may begin a link, or the blanks before one.
#[inline(always)]
pub(super) fn may_begin_link(byte: u8) -> bool {
    const MAY_BEGIN: [bool; 256] = {
        let (mut may_begin, mut byte) = ([true; 256], 0_u8);
        while byte.is_ascii() {
            may_begin[byte as usize] = is_blank(byte as char)
                || matches!(byte, b'/' | b'-' | b'*' | b'\\' | b'a')
                || matches!(byte.to_ascii_lowercase(), b't' | b'e' | b'o');
            byte += 1;
        }
        may_begin
    };
    MAY_BEGIN[usize::from(byte)]
}

#[inline(always)]
pub(super) fn link(input: &str, game: Game) -> Parsed<'_, Link> {
    let found = match *input.as_bytes() {
        [b' ', next, ..] | [next, ..] if !may_begin_link(next) => None,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_reads_the_same_whatever_came_before() {
        const LINKS: [&str; 13] =
            ["/", "-", "--", "->", " - ", " -", "–", " → ", " à ", " to ", " over ", "*", " "];
        const FOLLOWERS: [&str; 10] = ["7", "d4", "?", "", " 7", "-7", ">7", "/", "\n", "\u{a0}7"];
        for game in [Game::Anglicorum, Game::Solitaire] {
            for (before, next) in LINKS.iter().flat_map(|before| LINKS.map(|next| (before, next))) {
                for follower in FOLLOWERS {
                    let (mut links, text) = (Links::new(game), format!("{next}{follower}"));
                    _ = links.link(&format!("{before}7"), game);
                    let found = links.link(&text, game).ok();
                    assert_eq!(found, any_link(&text, game), "{before:?}, then {text:?}");
                }
            }
        }
    }
}
