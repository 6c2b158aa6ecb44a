//! All that may stand among the turns: comments, separators, parentheses, and what closes a line of play.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, satisfy};
use nom::combinator::not;

use super::reader::{DEEPEST_VARIATION, Due, MOST_LANDINGS, Nest, Reader};
use crate::notation::messages::Expected;
use crate::notation::parse::classify::may_hold_a_move;
use crate::notation::parse::comment::{comment, ellipsis, et_cetera, glyph, score};
use crate::notation::parse::error::{ParseFailure, Parsed, refuse};
use crate::notation::parse::head::{any_number, side};
use crate::notation::parse::step::step_end;
use crate::notation::parse::token::{after_blanks, after_space, after_word, at_line_end};
use crate::notation::{CommentNode, CommentStyle, NameKind, Node, Span};
use crate::rules::Game;
use crate::rules::anglicorum::Side;

impl<'a> Reader<'a, '_> {
    /// Anything but a part of a turn.
    #[inline(never)]
    pub(super) fn sign(&mut self, input: &'a str) -> Parsed<'a, ()> {
        match comment(input, self.text) {
            Ok((rest, node)) => return self.keep(rest, node),
            Err(nom::Err::Error(_)) => {}
            Err(failure) => return Err(failure),
        }
        if let Some((rest, glyph)) = self.glyph(input) {
            return self.keep_text(step_end(rest)?.0, glyph, CommentStyle::Line);
        }
        let may_end_with_stop = std::mem::take(&mut self.may_end_with_stop);
        let mut full_stop =
            (char::<_, ()>('.'), not(satisfy(|next| next == '.' || next.is_ascii_digit())));
        if let Ok((rest, _)) =
            alt((tag::<_, _, ParseFailure<'_>>(","), tag(";"), tag(">>"))).parse(input)
        {
            Ok((rest, ()))
        } else if may_end_with_stop && let Ok((rest, _)) = full_stop.parse(input) {
            Ok((rest, ()))
        } else if let Some(rest) = self.sic(input) {
            Ok((rest, ()))
        } else if input.starts_with(['(', ')']) {
            self.parenthesis(input)
        } else if self.due == Due::AfterNumber
            && let Ok((rest, _)) = ellipsis(input)
        {
            // The second turn of a pair is White's, unless the text goes on to say otherwise.
            if self.game == Game::Anglicorum
                && self.line.last_turn.is_none()
                && self.outer.is_empty()
            {
                self.turn().into_iter().for_each(|turn| turn.side = Some(Side::White));
            }
            self.last_end = self.offset(rest);
            Ok((rest, ()))
        } else if let Some((rest, words)) = self.closing_score(input, self.body.stops.len()) {
            (self.due, self.may_end_with_stop) = (Due::End, true);
            self.keep_text(rest, words, CommentStyle::Stray)
        } else if self.line.last_turn.is_some()
            && let Ok((rest, words)) = et_cetera(input)
        {
            self.finish_turn()?;
            self.due = Due::End;
            self.keep_text(rest, words, CommentStyle::Stray)
        } else {
            Err(refuse(input, self.expected()))
        }
    }

    fn keep_text(&mut self, rest: &'a str, words: &str, style: CommentStyle) -> Parsed<'a, ()> {
        self.keep(rest, CommentNode::bare(Span::of(words, self.text), style))
    }

    fn keep(&mut self, rest: &'a str, mut node: CommentNode) -> Parsed<'a, ()> {
        if node.style == CommentStyle::Remark {
            // After a semicolon this could be a damaged step, so it must not pass unsaid.
            let words = node.text.text(self.text);
            let last_name = self.body.stops.last().map(|stop| stop.name.kind());
            let may_be_letters =
                matches!(last_name, Some(NameKind::Letter(_))) && !words.contains(' ');
            if may_be_letters || may_hold_a_move(words) {
                node.style = CommentStyle::Stray;
            }
        }
        self.body.add_comment(node);
        Ok((rest, ()))
    }

    /// Praise or blame for the last step. A `?` that stands apart is a gap.
    pub(super) fn glyph(&self, input: &'a str) -> Option<(&'a str, &'a str)> {
        input.starts_with(['!', '?', '$']).then_some(())?;
        let (rest, glyph) = glyph(input).ok()?;
        let gap = &self.text[self.last_end.min(self.offset(input))..self.offset(input)];
        let ends_line = || after_blanks(gap).is_empty() && at_line_end(after_blanks(rest)).is_ok();
        let is_glyph = gap.is_empty() || glyph.contains(['!', '$']) || glyph == "??" && ends_line();
        let follows_play =
            self.line.last_turn.is_some() && matches!(self.due, Due::MoreSteps | Due::Turn);
        (is_glyph && follows_play).then_some((rest, glyph))
    }

    /// A score after which no play follows, unless it can be a step. `stops` stops came before it.
    #[cold]
    pub(super) fn closing_score(&self, input: &'a str, stops: usize) -> Option<(&'a str, &'a str)> {
        (self.line.last_turn.is_some() && self.due >= Due::MoreSteps).then_some(())?;
        let (rest, score) = score(input).ok()?;
        let mut next = after_space(rest.strip_prefix('.').unwrap_or(rest)).0;
        while let Ok((rest, _)) = comment(next, self.text) {
            next = after_space(rest).0;
        }
        let is_last = next.is_empty() || next.starts_with(')') && self.line.groups == 0;
        let is_two_places = score.starts_with(['0', '1']) && score.ends_with(['0', '1']);
        let may_be_step = match self.game {
            _ if !is_two_places || self.due == Due::End => false,
            Game::Anglicorum => {
                let takes_more = self.due == Due::MoreSteps && self.landings() < MOST_LANDINGS;
                self.has_point_zero && takes_more && score.starts_with('1')
            }
            Game::Solitaire => {
                let is_number = |name| matches!(name, NameKind::Number(_) | NameKind::Gap);
                self.body.stops[..stops].last().is_some_and(|stop| is_number(stop.name.kind()))
            }
        };
        (is_last && !may_be_step && self.stop_spans.is_none()).then_some((rest, score))
    }

    /// `(sic)`, which closes a turn of Ludus Anglicorum and stands before its variations.
    fn sic(&mut self, input: &'a str) -> Option<&'a str> {
        let word = after_blanks(input.strip_prefix('(')?);
        let rest = after_blanks(after_word(word, "sic")?).strip_prefix(')')?;
        let follows_play = self.line.last_turn == Some(self.turn_node)
            && matches!(self.due, Due::MoreSteps | Due::Turn);
        let turn = *self.turn()?;
        (self.game == Game::Anglicorum && follows_play && self.body.sic(&turn).is_none())
            .then_some(())?;
        self.body.sics.push((turn.start, Span::new(self.offset(input), self.offset(rest))));
        (self.due, self.may_end_with_stop) = (Due::Turn, true);
        Some(rest)
    }

    fn parenthesis(&mut self, input: &'a str) -> Parsed<'a, ()> {
        let (bracket, rest) = input.split_at(1);
        if bracket == "("
            && let Some(rest) = self.variation_opening(rest)
        {
            let opening = Span::new(self.offset(input), self.offset(rest));
            if self.outer.len() == DEEPEST_VARIATION {
                return Err(refuse(input, Expected::NoDeeperVariation));
            }
            self.finish_turn()?;
            if self.line.last_turn.is_none() {
                return Err(refuse(input, Expected::TurnBeforeVariation));
            }
            self.outer.push(std::mem::replace(&mut self.line, Nest { opening, ..Nest::default() }));
            self.body.nodes.push(Node::Variation(opening));
            self.due = Due::Turn;
            return Ok((rest, ()));
        } else if bracket == "(" {
            if self.line.groups == 0 {
                self.line.first_group = Span::of(bracket, self.text);
            }
            self.line.groups += 1;
        } else if self.line.groups > 0 {
            self.line.groups -= 1;
        } else {
            self.finish_turn()?;
            if self.line.last_turn.is_none() || !self.close_variation(Span::of(bracket, self.text))
            {
                return Err(refuse(input, Expected::Turn));
            }
        }
        self.may_end_with_stop = bracket == ")";
        Ok((rest, ()))
    }

    /// After a `(`: `or`, or the number of the last turn again.
    fn variation_opening(&self, inside: &'a str) -> Option<&'a str> {
        let first = after_blanks(inside);
        if let Some(rest) = after_word(first, "or").or_else(|| after_word(first, "ou")) {
            return Some(rest);
        }
        let (rest, number) = any_number(first).ok()?;
        let mark = &first[..first.len() - rest.len()];
        let Node::Turn(last) = self.body.nodes[self.line.last_turn?] else { return None };
        // Where pairs of turns share a number, the other side's turn is no variation.
        let is_same_turn = match side(rest).ok().zip(last.side) {
            Some(((_, named), side)) => named == side,
            None => last.number.is_some() || mark.contains("..") || mark.contains('…'),
        };
        let is_number = mark.contains(['.', '…']) && self.due >= Due::MoreSteps;
        (is_number && number == self.line.last_number && is_same_turn).then_some(inside)
    }
}
