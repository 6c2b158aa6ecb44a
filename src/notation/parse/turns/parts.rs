//! The parts of a turn: its number, its side, its roll and its steps.
//!
//! `game` is a parameter throughout, so that each game gets a loop with only its own tests in it.

use super::reader::{Due, MOST_LANDINGS, Reader};
use crate::notation::parse::error::{Parsed, miss};
use crate::notation::parse::head::{Dice, bare_roll, loose_roll, numeral, pass, roll, side};
use crate::notation::parse::step::{step, step_end};
use crate::notation::parse::token::{after_blanks, after_space};
use crate::notation::{Name, Span, WrittenRoll};
use crate::rules::Game;

impl<'a> Reader<'a, '_> {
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
        match roll(input, may_stand_apart) {
            Ok(found) => Some(found),
            Err(_) if !is_among_steps || self.may_have_bare_roll() => {
                self.bare_roll(input, starts_line)
            }
            Err(_) => None,
        }
    }

    #[inline(never)]
    fn bare_roll(&mut self, input: &'a str, starts_line: bool) -> Option<(&'a str, WrittenRoll)> {
        let (rest, Dice { roll, separator }) = bare_roll(input).ok()?;
        let is_roll = match (self.due, separator, roll.pips()) {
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
        is_roll.then_some((rest, roll))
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
            let (stops, spans) = (&mut self.body.stops, &mut self.stop_spans);
            let (length, mut has_zero) = (self.text.len(), false);
            let parsed = step(
                input,
                game,
                #[inline(always)]
                |stop, start, end| {
                    stops.push(stop);
                    has_zero |= stop.name == Name::number(0);
                    if let Some(spans) = spans {
                        spans.push(Span::new(length - start.len(), length - end.len()));
                    }
                },
            );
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
