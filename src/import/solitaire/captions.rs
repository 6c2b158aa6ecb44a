//! The words round pictures, in a text that has no jumps that can be read.

use super::picture::Gallery;
use super::token::{Kind, Token, lines, span_of};
use super::transcript::{Chain, Transcript};
use crate::notation::Span;
use crate::rules::solitaire::Board;

/// With more numbers than this, a text is more than a title and a caption.
const MOST_NUMBERS: usize = 6;

pub(super) struct Captions<'a> {
    text: &'a str,
    lines: Vec<&'a [Token]>,
    gallery: &'a Gallery<'a>,
}

impl<'a> Captions<'a> {
    pub(super) fn new(text: &'a str, tokens: &'a [Token], gallery: &'a Gallery<'a>) -> Self {
        Self { text, lines: lines(tokens).collect(), gallery }
    }

    /// Those of our own diagrams name only some moves, and not in the order of the text.
    pub(super) fn are_ours(&self) -> bool {
        let gallery = self.gallery;
        let numbers_below = |picture: Span| {
            let tokens = self.lines.iter().copied().flatten();
            tokens.filter(|it| it.span > picture && it.number().is_some()).count()
        };
        gallery.has_strips && (gallery.has_our_marks() || gallery.pictures.len() > 2)
            || gallery.has_our_marks()
                && matches!(&gallery.pictures[..], [only] if numbers_below(only.span) < 8)
    }

    /// A line that may be a move which `game`, as the pictures give it, would lose.
    pub(super) fn unread_move(&self, game: &Transcript, board: Board) -> Option<Span> {
        let vacancies = game.start.map_or(0, |start| board.hole_set().without(start).len());
        let line = match game.moves.is_empty() {
            _ if self.are_ours() => None,
            true => self.in_an_unknown_form(),
            false => self.move_above_first_picture(vacancies).filter(|_| vacancies > 1),
        };
        line.map(span_of)
    }

    /// Each line that is more than signs, after so many of `moves`.
    pub(super) fn comments(&self, moves: &[Chain]) -> Vec<(usize, Span)> {
        let worded = self.lines.iter().filter(|line| line.iter().any(|it| it.kind != Kind::Sign));
        let moment = |at: Span| moves.iter().filter(|made| made.span() < at).count();
        worded.map(|&line| span_of(line)).map(|span| (moment(span), span)).collect()
    }

    /// Moves in a form that is not known must not pass for the caption of a position.
    fn in_an_unknown_form(&self) -> Option<&'a [Token]> {
        let is_wordy = self.lines.iter().map(|line| self.names(line)).sum::<usize>() > MOST_NUMBERS;
        let is_terse = |line: &[Token]| {
            !line.iter().any(|it| it.kind == Kind::Word && it.text(self.text).len() > 2)
        };
        self.lines.iter().copied().find(|&line| match self.names(line) {
            0 => false,
            1 => is_wordy,
            _ => is_wordy || is_terse(line) && span_of(line) > self.gallery.pictures[0].span,
        })
    }

    /// If its caption is like the second's, the first picture too follows a move.
    fn move_above_first_picture(&self, vacancies: usize) -> Option<&'a [Token]> {
        let caption = |picture: usize| {
            let picture = self.gallery.pictures.get(picture)?.span;
            self.lines.iter().copied().rfind(|&line| span_of(line) < picture)
        };
        let (first, second) = (caption(0)?, caption(1)?);
        let is_alike = first.iter().zip(second).all(|(a, b)| a.id == b.id || a.kind == Kind::Word);
        let count = |line: &[Token]| line.iter().find_map(Token::number);
        // One jump leaves two holes empty, so `Step 1: start` over a problem is no move.
        let is_move_one = vacancies == 2
            && (count(first), count(second)) == (Some(1), Some(2))
            && first[0].id == second[0].id
            && first.last().is_some_and(|it| it.number().is_none());
        (first != second && (is_move_one || self.names(first) > 2 && is_alike)).then_some(first)
    }

    /// How many small numbers and lone letters it has, any of which might name a hole.
    fn names(&self, line: &[Token]) -> usize {
        let is_letter = |it: &Token| {
            it.kind == Kind::Word && it.span.range().len() == 1 && it.text(self.text) != "a"
        };
        line.iter().filter(|it| it.number().is_some_and(|it| it < 100) || is_letter(it)).count()
    }
}
