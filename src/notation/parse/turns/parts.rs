//! The parts of a turn: its number, its side, its roll and its steps.
//!
//! `game` is a parameter throughout, so that each game gets a loop with only its own tests in it.

use super::reader::{Due, MOST_LANDINGS, Reader};
use super::stencil::Stencil;
use crate::notation::parse::error::{Parsed, miss};
use crate::notation::parse::head::{
    Dice, after_colon, bare_roll, dice, is_bare_roll, loose_roll, numeral, pass, side,
};
use crate::notation::parse::jumps;
use crate::notation::parse::step::{step, step_end};
use crate::notation::parse::token::{after_blanks, after_space};
use crate::notation::{Body, Node, PlaceName, Span, TurnNode, WrittenRoll};
use crate::rules::Game;

impl<'a> Reader<'a, '_> {
    /// Adds the plain turns of solitaire that begin `input`, and returns the text after the last.
    #[inline(never)]
    pub(super) fn plain_turns(&mut self, input: &'a str, starts_line: bool) -> Option<&'a str> {
        let (start, before) = ((self.offset(input), starts_line), self.body.nodes.len());
        let (Body { nodes, stops, .. }, line) = (&mut *self.body, &mut self.line);
        jumps::each_turn(
            self.text,
            start,
            &mut self.links,
            #[inline(always)]
            |turn, own| {
                let first = stops.len();
                match *own {
                    [from, to] => stops.extend([from, to]),
                    _ => stops.extend_from_slice(own),
                }
                nodes.push(Node::Turn(TurnNode {
                    stops: Span::new(first, first + own.len()),
                    ..turn
                }));
                if turn.number.is_some() {
                    line.last_number = turn.number;
                }
                Some(())
            },
        );
        let [.., Node::Turn(last)] = &nodes[before..] else { return None };
        (self.last_end, self.turn_node) = (last.play.end as usize, nodes.len() - 1);
        (line.last_turn, self.may_end_with_stop) = (Some(self.turn_node), true);
        Some(&self.text[self.last_end..])
    }

    /// Takes the head that begins `input`, if it is shaped like the last of the same side.
    #[inline(always)]
    pub(super) fn repeated_head(&mut self, input: &'a str, starts_line: bool) -> Option<&'a str> {
        (self.due >= Due::MoreSteps).then_some(())?;
        let stencil = self.stencils[usize::from(self.is_odd_turn)].as_ref()?;
        let (rest, head) = stencil.read(input, starts_line)?;
        self.add_turn(input, head);
        self.open_play();
        self.is_odd_turn ^= true;
        self.line.last_number = head.number.or(self.line.last_number);
        (self.last_end, self.may_end_with_stop) = (self.offset(rest), false);
        Some(rest)
    }

    /// As [`head`](Self::head), for Ludus Anglicorum. A whole one leaves its stencil.
    #[inline(never)]
    pub(super) fn new_head(&mut self, input: &'a str, starts_line: bool) -> Parsed<'a, ()> {
        // Whether `12:` is a number or a roll depends on what follows it.
        let is_alone = self.due >= Due::MoreSteps && !self.colon_numbers;
        let (rest, ()) = self.head(input, starts_line, Game::Anglicorum)?;
        let head = &input[..input.len() - rest.len()];
        if is_alone && self.due == Due::FirstStep && head.ends_with(':') {
            let stencil = self.turn().and_then(|turn| Stencil::of(head, turn, starts_line));
            self.stencils[usize::from(self.is_odd_turn)] = stencil;
            self.is_odd_turn ^= true;
        }
        Ok((rest, ()))
    }

    /// A turn number, a side and a roll, or as many of them as stand together here.
    #[inline(always)]
    pub(super) fn head(&mut self, start: &'a str, starts_line: bool, game: Game) -> Parsed<'a, ()> {
        let (mut input, mut end) = (start, start);
        if let Some((rest, number)) = self.number(input, starts_line, game) {
            self.begin_turn(input, Some(number))?;
            (self.due, self.line.last_number) = (Due::AfterNumber, Some(number));
            (input, end) = (after_blanks(rest), rest);
        }
        if game == Game::Anglicorum {
            if let Ok((rest, side)) = side(input) {
                if self.due != Due::AfterNumber {
                    self.begin_turn(input, None)?;
                }
                self.turn().into_iter().for_each(|turn| turn.side = Some(side));
                (self.due, input, end) = (Due::AfterSide, after_blanks(rest), rest);
            }
            if let Some((rest, roll)) = self.roll(input, starts_line) {
                if self.due > Due::AfterSide {
                    self.begin_turn(input, None)?;
                }
                self.turn().into_iter().for_each(|turn| turn.roll = roll);
                self.open_play();
                end = rest;
            }
        }
        if end.len() == start.len() {
            return miss(start);
        }
        (self.last_end, self.may_end_with_stop) = (self.offset(end), false);
        Ok((end, ()))
    }

    #[inline(always)]
    fn number(&self, input: &'a str, starts_line: bool, game: Game) -> Option<(&'a str, u32)> {
        let (mark, number) = numeral(input).ok()?;
        // `52:` may still be a roll, unless a side or another roll follows it.
        let goes_on = |rest| game == Game::Solitaire || starts_with_side_or_roll(rest);
        let rest = match mark.as_bytes() {
            [b'.', ..] => &mark[1..],
            [b')', ..] if starts_line => &mark[1..],
            [b':', ..] if starts_line && self.colon_numbers && goes_on(&mark[1..]) => &mark[1..],
            _ if mark.starts_with('…') => mark,
            _ => return None,
        };
        Some((rest, number))
    }

    #[inline(always)]
    fn roll(&mut self, input: &'a str, starts_line: bool) -> Option<(&'a str, WrittenRoll)> {
        // Among steps, dice that stand apart must not look like a gap or a step.
        let is_among_steps = !starts_line && matches!(self.due, Due::FirstStep | Due::MoreSteps);
        let may_stand_apart = !is_among_steps
            || self.due == Due::MoreSteps
                && input.starts_with(|first: char| first.is_ascii_digit())
                && !after_blanks(&input[1..]).starts_with('/');
        let (rest, found) = dice(input, may_stand_apart, WrittenRoll::MOST_DICE).ok()?;
        if let Some(rest) = after_colon(rest) {
            return Some((rest, found.roll));
        } else if is_among_steps && !self.may_have_bare_roll() {
            return None;
        }
        // With no colon there are three dice at most, and they may always stand apart.
        let is_whole = may_stand_apart && found.roll.pips().len() <= 3;
        let (rest, found) = if is_whole { (rest, found) } else { dice(input, true, 3).ok()? };
        self.takes_bare_roll(found, rest, starts_line).then_some((rest, found.roll))
    }

    #[inline(never)]
    fn takes_bare_roll(&mut self, dice: Dice, rest: &str, starts_line: bool) -> bool {
        if !is_bare_roll(dice, rest, &mut self.links) {
            return false;
        }
        let is_roll = match (self.due, dice.separator, dice.roll.pips()) {
            (Due::FirstStep, ..) => false,
            (Due::MoreSteps, None | Some(' ' | ','), [_, _, _]) => true,
            (Due::MoreSteps, _, &[first, second, third]) => {
                let goes_one_way = first != second && first.cmp(&second) == second.cmp(&third);
                let may_be_step = || goes_one_way && self.landings() + 2 <= MOST_LANDINGS;
                self.bare_rolls
                    && (starts_line || !may_be_step() || pass(after_space(rest).0).is_ok())
            }
            (Due::MoreSteps, ..) => starts_line,
            _ => true,
        };
        self.bare_rolls |= is_roll;
        is_roll
    }

    /// A step, or a pass. It fails softly if neither begins here, or neither may.
    #[inline(always)]
    pub(super) fn play(&mut self, input: &'a str, game: Game) -> Parsed<'a, ()> {
        if game == Game::Anglicorum && !matches!(self.due, Due::FirstStep | Due::MoreSteps) {
            return miss(input);
        }
        let first_stop = self.body.stops.len();
        let (rest, then) = if game == Game::Anglicorum
            && self.due == Due::FirstStep
            && let Ok((rest, _)) = pass(input)
        {
            (step_end(rest)?.0, Due::Turn)
        } else {
            if self.stop_spans.is_some() {
                self.note_stop_spans(input);
            }
            let parsed = step(input, game, &mut self.links, &mut self.body.stops, |_, _| {});
            let has_zero = matches!(self.body.stops[first_stop..], [from, to] if [from.name, to.name].contains(&PlaceName::number(0)));
            if (has_zero || parsed.is_err()) && self.closing_score(input, first_stop).is_some() {
                self.body.stops.truncate(first_stop);
                return miss(input);
            }
            (parsed?.0, if game == Game::Solitaire { Due::Turn } else { Due::MoreSteps })
        };
        if game == Game::Solitaire {
            if self.due != Due::AfterNumber {
                self.begin_turn(input, None)?;
            }
            self.open_play();
        }
        let (part, is_first) =
            (Span::new(self.offset(input), self.offset(rest)), self.due == Due::FirstStep);
        let stops = Span::new(first_stop, self.body.stops.len());
        if let Some(turn) = self.turn() {
            (turn.play, turn.stops) =
                if is_first { (part, stops) } else { (turn.play.to(part), turn.stops.to(stops)) };
        }
        (self.due, self.last_end, self.may_end_with_stop) = (then, part.end as usize, true);
        Ok((rest, ()))
    }

    #[cold]
    fn note_stop_spans(&mut self, input: &'a str) {
        let (length, spans) = (self.text.len(), self.stop_spans.get_or_insert_default());
        _ = step(input, self.game, &mut self.links, &mut Vec::new(), |start, end| {
            spans.push(Span::new(length - start.len(), length - end.len()));
        });
    }
}

#[inline(never)]
fn starts_with_side_or_roll(input: &str) -> bool {
    let input = after_blanks(input);
    // With dashes it would be a step of the roll `52:`.
    let is_no_step = |dice: Dice| matches!(dice.separator, None | Some(' ' | ','));
    side(input).is_ok()
        || loose_roll(input).is_ok()
        || bare_roll(input).is_ok_and(|(_, dice)| is_no_step(dice))
}
