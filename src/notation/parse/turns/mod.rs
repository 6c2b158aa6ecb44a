//! The body of a record: turns, comments and variations, in whatever way they are laid out.
//!
//! It is a loop over tokens and not a recursion, so no nesting can exhaust the stack.

mod parts;
mod reader;
mod recover;
mod signs;
mod stencil;

pub(crate) use reader::DEEPEST_VARIATION;
use reader::{Due, Reader};

use super::error::{Parsed, SyntaxError};
use super::head::side;
use super::link::Link;
use super::token::{after_space, first_byte};
use crate::notation::messages::Bracket;
use crate::notation::{Body, Span, TurnNode};
use crate::rules::Game;

/// Adds to `body` the turns of `text`, which begin at offset `start`, and their syntax errors.
pub(crate) fn turns(text: &str, start: usize, game: Game, body: &mut Body) {
    turns_under(text, start, game, true, body);
}

/// As [`turns`], when it is known whether 0 names a place of Ludus Anglicorum. If it does not, a
/// closing `1-0` is never a step.
#[inline]
pub(crate) fn turns_under(
    text: &str,
    start: usize,
    game: Game,
    has_point_zero: bool,
    body: &mut Body,
) {
    if start < text.len() {
        Reader { has_point_zero, ..Reader::new(text, start, game, body) }.read(&text[start..]);
    }
}

/// Where each stop of `turn` stands. Only a fault needs that, so it is found by reading the steps again.
pub(crate) fn stop_spans(text: &str, turn: &TurnNode, game: Game) -> Vec<Span> {
    let text = &text[..turn.play.end as usize];
    let (start, mut body) = (turn.play.start as usize, Body::default());
    let mut reader = Reader::new(text, start, game, &mut body);
    reader.stop_spans = Some(Vec::new());
    // A parenthesis among the steps may close one that opened before them.
    reader.line.groups = u32::MAX / 2;
    if game == Game::Anglicorum && reader.begin_turn(&text[start..], None).is_ok() {
        reader.open_play();
    }
    reader.read(&text[start..]);
    reader.stop_spans.unwrap_or_default()
}

impl<'a> Reader<'a, '_> {
    #[inline(never)]
    fn read(&mut self, input: &'a str) {
        match self.game {
            Game::Anglicorum => self.read_game(input, Game::Anglicorum),
            Game::Solitaire => self.read_game(input, Game::Solitaire),
        }
    }

    #[inline(always)]
    fn read_game(&mut self, mut input: &'a str, game: Game) {
        let mut starts_line = true;
        while !input.is_empty() {
            let rest = match self.token(input, starts_line, game) {
                Ok((rest, ())) => rest,
                Err(failure) => {
                    match self.recover(SyntaxError::new(failure, self.text), input, starts_line) {
                        Some(rest) => rest,
                        None => return,
                    }
                }
            };
            (input, starts_line) = after_space(rest);
        }
        if let Err(error) = self.finish_record() {
            self.recover(error, input, true);
        }
    }

    #[inline(always)]
    fn token(&mut self, input: &'a str, starts_line: bool, game: Game) -> Parsed<'a, ()> {
        if game == Game::Solitaire
            && self.due == Due::Turn
            && first_byte(input).is_ascii_alphanumeric()
            && self.stop_spans.is_none()
            && let Some(rest) = self.plain_turns(input, starts_line)
        {
            return Ok((rest, ()));
        }
        let may_be_head = match first_byte(input) {
            _ if self.due == Due::End => return self.sign(input),
            b'0'..=b'9' if game == Game::Solitaire => true,
            b'0'..=b'9' => starts_line || !self.goes_on_with_step(input),
            b'A'..=b'Z' | b'a'..=b'z' | b'&' => game == Game::Anglicorum && side(input).is_ok(),
            b',' => {
                self.may_end_with_stop = false;
                return Ok((&input[1..], ()));
            }
            b'?' if self.glyph(input).is_none() => true,
            _ => return self.sign(input),
        };
        if may_be_head {
            let head = match game {
                Game::Solitaire => self.head(input, starts_line, game),
                Game::Anglicorum => match self.repeated_head(input, starts_line) {
                    Some(rest) => return Ok((rest, ())),
                    None => self.new_head(input, starts_line),
                },
            };
            if !matches!(head, Err(nom::Err::Error(_))) {
                return head;
            }
        }
        match self.play(input, game) {
            Err(nom::Err::Error(_)) => self.sign(input),
            read => read,
        }
    }

    /// Whether `input`, in the middle of a line, is so plainly a step that no head need be tried.
    #[inline(always)]
    fn goes_on_with_step(&self, input: &str) -> bool {
        let bytes = input.as_bytes();
        let length = 1 + usize::from(bytes.get(1).is_some_and(u8::is_ascii_digit));
        let Some((link, link_length)) = self.links.again(&bytes[length..]) else { return false };
        // `6-5` may be dice, but for what follows it in `6-5 1-7` or `6-12`.
        let may_be_dice = || {
            let is_step = matches!(
                bytes[length + link_length..],
                [b'0'..=b'9', b'0'..=b'9' | b'\n' | b'*', ..]
                    | [b'0'..=b'9', b' ', b'0'..=b'9' | b'\n', ..]
            );
            length == 1 && link != Link::SLASH && !is_step
        };
        self.due == Due::FirstStep || self.due == Due::MoreSteps && !may_be_dice()
    }

    fn finish_record(&self) -> Result<(), SyntaxError> {
        self.finish_turn().map_err(|failure| SyntaxError::new(failure, self.text))?;
        let unclosed = |opening, bracket| Err(SyntaxError::Unclosed { opening, bracket });
        match self.line {
            line if line.groups > 0 => unclosed(line.first_group, Bracket::Group),
            line if !self.outer.is_empty() => unclosed(line.opening, Bracket::Variation),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests;
