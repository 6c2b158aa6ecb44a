//! The body of a record: turns, comments and variations, in whatever way they are laid out.
//!
//! It is a loop over tokens and not a recursion, so no nesting can exhaust the stack.

mod recover;

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, satisfy};
use nom::combinator::{not, opt, peek, recognize, verify};
use nom::sequence::terminated;
use nom::{Offset, Parser};

use super::error::{ParseFailure, Parsed, SyntaxError, refuse};
use super::expected::{Bracket, Expected};
use super::fast;
use super::head::{loose_roll, number, pass, roll, side};
use super::step::{step, step_end};
use super::token::{blanks, comment, et_cetera, is_space, word};
use crate::notation::{Body, CommentNode, CommentStyle, Node, Span, TurnNode};
use crate::rules::Game;

pub(crate) const DEEPEST_VARIATION: usize = 64;

/// Adds to `body` the turns of `text`, which begin at offset `start`, and their syntax errors.
#[inline]
pub(crate) fn turns(text: &str, start: usize, game: Game, body: &mut Body) {
    if start < text.len() {
        Reader::new(text, start, game, body).read(&text[start..], fast::lines);
    }
}

/// Where each stop of `turn` stands. Only a fault needs that, so it is found by reading the steps again.
pub(crate) fn stop_spans(text: &str, turn: &TurnNode, game: Game) -> Vec<Span> {
    let (text, start) = (&text[..turn.play.end as usize], turn.play.start as usize);
    let mut body = Body::default();
    let mut reader = Reader::new(text, start, game, &mut body);
    reader.stop_spans = Some(Vec::new());
    // A parenthesis among the steps may close one that opened before them.
    reader.line.groups = u32::MAX / 2;
    if game == Game::Anglicorum {
        reader.add_turn(start);
        reader.open_play();
    }
    reader.read(&text[start..], |_, start, _, _| start);
    reader.stop_spans.unwrap_or_default()
}

/// What the turn in hand still lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Due {
    /// There is no turn in hand.
    Turn,
    AfterNumber,
    AfterSide,
    FirstStep,
    /// Nothing, but it may have more steps.
    MoreSteps,
    /// An `etc.` has closed this line of play.
    End,
}

/// The main line or a variation, while it is open.
#[derive(Clone, Copy, Debug, Default)]
struct Nest {
    opening: Span,
    has_turn: bool,
    /// How many parentheses that only group are open in it, and where the outermost is.
    groups: u32,
    first_group: Span,
}

struct Reader<'a, 's> {
    text: &'a str,
    game: Game,
    body: &'s mut Body,
    /// Whether `12:` at the start of a line is a turn number.
    colon_numbers: bool,
    due: Due,
    turn: TurnNode,
    /// Where `turn` stands among the nodes.
    turn_node: usize,
    /// Where the last part of a turn ended.
    last_end: usize,
    may_end_with_stop: bool,
    line: Nest,
    outer: Vec<Nest>,
    stop_spans: Option<Vec<Span>>,
}

impl<'a, 's> Reader<'a, 's> {
    #[inline(always)]
    fn new(text: &'a str, start: usize, game: Game, body: &'s mut Body) -> Self {
        Self {
            text,
            game,
            body,
            colon_numbers: !text[start..].starts_with("1.")
                && matches!(number(':').parse(&text[start..]), Ok((_, 1))),
            due: Due::Turn,
            turn: TurnNode::default(),
            turn_node: 0,
            last_end: start,
            may_end_with_stop: false,
            line: Nest::default(),
            outer: Vec::new(),
            stop_spans: None,
        }
    }

    /// `fast_lines` is offered each line first, and returns how far it has read.
    fn read(
        &mut self,
        mut input: &'a str,
        fast_lines: impl Fn(&str, usize, Game, &mut Body) -> usize,
    ) {
        let text = self.text;
        let mut starts_line = true;
        while !input.is_empty() {
            if starts_line && matches!(self.due, Due::Turn | Due::MoreSteps) {
                let end = fast_lines(text, text.offset(input), self.game, self.body);
                if end > text.offset(input) {
                    self.resume_after_last_turn();
                    input = text[end..].trim_start_matches(is_space);
                    if input.is_empty() {
                        break;
                    }
                }
            }
            let token = if self.outer.len() == DEEPEST_VARIATION
                && let Ok((_, opening)) = variation_opening(input)
            {
                Err(SyntaxError::TooDeep(Span::of(opening, text)))
            } else {
                self.token(input, starts_line).map_err(|failure| SyntaxError::new(failure, text))
            };
            let rest = match token {
                Ok((rest, ())) => rest,
                Err(error) => match self.recover(error, input, starts_line) {
                    Some(rest) => rest,
                    None => return,
                },
            };
            input = rest.trim_start_matches(is_space);
            starts_line = rest[..rest.offset(input)].bytes().any(|byte| byte == b'\n');
        }
        if let Err(error) = self.finish_record() {
            self.recover(error, input, true);
        }
    }

    fn finish_record(&self) -> Result<(), SyntaxError> {
        self.finish_turn().map_err(|failure| SyntaxError::new(failure, self.text))?;
        let unclosed = |opening, bracket| Err(SyntaxError::Unclosed { opening, bracket });
        match self.line {
            Nest { groups: 1.., first_group, .. } => unclosed(first_group, Bracket::Group),
            Nest { opening, .. } if !self.outer.is_empty() => unclosed(opening, Bracket::Variation),
            _ => Ok(()),
        }
    }

    /// Takes up the turn that ended a run of canonical lines, since the next line may add to it.
    fn resume_after_last_turn(&mut self) {
        if let Some(&Node::Turn(turn)) = self.body.nodes.last() {
            let takes_more = self.game == Game::Anglicorum && turn.stops.start < turn.stops.end;
            self.due = if takes_more { Due::MoreSteps } else { Due::Turn };
            (self.turn, self.turn_node) = (turn, self.body.nodes.len() - 1);
            (self.last_end, self.may_end_with_stop, self.line.has_turn) =
                (turn.play.end as usize, true, true);
        }
    }

    fn token(&mut self, input: &'a str, starts_line: bool) -> Parsed<'a, ()> {
        let text = self.text;
        if let (rest, Some(node)) = opt(|input| comment(input, text)).parse(input)? {
            self.body.add_comment(node);
            return Ok((rest, ()));
        }
        let may_end_with_stop = std::mem::take(&mut self.may_end_with_stop);
        let full_stop = (char('.'), not(satisfy(|next| next == '.' || next.is_ascii_digit())));
        let full_stop = verify(recognize(full_stop), |_: &str| may_end_with_stop);
        if let Ok((rest, _)) =
            alt((tag::<_, _, ParseFailure<'_>>(","), tag(";"), tag(">>"), full_stop)).parse(input)
        {
            return Ok((rest, ()));
        }
        if input.starts_with(['(', ')']) {
            return self.parenthesis(input);
        }
        if self.due == Due::End {
            return Err(refuse(input, Expected::NothingAfterEtc));
        }
        if self.line.has_turn
            && let Ok((rest, words)) = et_cetera(input)
        {
            self.finish_turn()?;
            self.due = Due::End;
            let text = Span::of(words, text);
            self.body.add_comment(CommentNode { text, style: CommentStyle::Stray });
            return Ok((rest, ()));
        }
        let (rest, ()) = match self.head_part(input, starts_line) {
            Err(nom::Err::Error(_)) => self.play_part(input)?,
            other => other?,
        };
        self.last_end = text.offset(rest);
        Ok((rest, ()))
    }

    fn parenthesis(&mut self, input: &'a str) -> Parsed<'a, ()> {
        if let Ok((rest, opening)) = variation_opening(input) {
            self.finish_turn()?;
            if !self.line.has_turn {
                return Err(refuse(input, Expected::TurnBeforeVariation));
            }
            let variation = Nest { opening: Span::of(opening, self.text), ..Nest::default() };
            self.outer.push(std::mem::replace(&mut self.line, variation));
            self.body.nodes.push(Node::Variation);
            self.due = Due::Turn;
            return Ok((rest, ()));
        }
        let (bracket, rest) = input.split_at(1);
        if bracket == "(" {
            if self.line.groups == 0 {
                self.line.first_group = Span::of(bracket, self.text);
            }
            self.line.groups += 1;
        } else if self.line.groups > 0 {
            self.line.groups -= 1;
        } else {
            self.finish_turn()?;
            if !self.line.has_turn || !self.close_variation() {
                return Err(refuse(input, Expected::Turn));
            }
        }
        self.may_end_with_stop = bracket == ")";
        Ok((rest, ()))
    }

    /// Returns whether there was one to close.
    fn close_variation(&mut self) -> bool {
        let Some(outer) = self.outer.pop() else { return false };
        (self.line, self.due) = (outer, Due::Turn);
        self.body.nodes.push(Node::End);
        true
    }

    /// A turn number, a side or a roll.
    fn head_part(&mut self, input: &'a str, starts_line: bool) -> Parsed<'a, ()> {
        if let Ok((rest, number)) = self.number(input, starts_line) {
            self.begin_turn(input, &[])?;
            (self.turn.number, self.due) = (Some(number), Due::AfterNumber);
            return Ok((rest, ()));
        }
        if self.game == Game::Solitaire {
            return nom::combinator::fail().parse(input);
        }
        if let Ok((rest, side)) = side(input) {
            self.begin_turn(input, &[Due::AfterNumber])?;
            (self.turn.side, self.due) = (Some(side), Due::AfterSide);
            return Ok((rest, ()));
        }
        let after_steps = !starts_line && matches!(self.due, Due::FirstStep | Due::MoreSteps);
        let (rest, roll) = if after_steps { roll(input) } else { loose_roll(input) }?;
        self.begin_turn(input, &[Due::AfterNumber, Due::AfterSide])?;
        self.turn.roll = roll;
        self.open_play();
        Ok((rest, ()))
    }

    fn number(&self, input: &'a str, starts_line: bool) -> Parsed<'a, u32> {
        let with_parenthesis = verify(number(')'), |_| starts_line);
        // `52:` may still be a roll, unless a side or another roll follows it.
        let solitaire = verify(tag(""), |_: &str| self.game == Game::Solitaire);
        let goes_on = peek((blanks, alt((solitaire, recognize(side), recognize(loose_roll)))));
        let with_colon =
            verify(terminated(number(':'), goes_on), |_| starts_line && self.colon_numbers);
        alt((number('.'), with_parenthesis, with_colon)).parse(input)
    }

    /// A step, or a pass.
    fn play_part(&mut self, input: &'a str) -> Parsed<'a, ()> {
        let (text, game) = (self.text, self.game);
        let unexpected = refuse(input, self.expected());
        if game == Game::Solitaire {
            self.begin_turn(input, &[Due::AfterNumber])?;
            self.open_play();
        } else if !matches!(self.due, Due::FirstStep | Due::MoreSteps) {
            return Err(unexpected);
        }
        let may_pass = game == Game::Anglicorum && self.due == Due::FirstStep;
        let (rest, then) = if may_pass && let Ok((rest, _)) = pass(input) {
            (step_end(rest)?.0, Due::Turn)
        } else {
            self.body.has_loose_steps = true;
            let (stops, stop_spans) = (&mut self.body.stops, &mut self.stop_spans);
            let (rest, step) = opt(|input| {
                step(input, game, &mut |stop, written| {
                    stops.push(stop);
                    if let Some(spans) = stop_spans {
                        spans.push(Span::of(written, text));
                    }
                })
            })
            .parse(input)?;
            step.ok_or(unexpected)?;
            (rest, if game == Game::Solitaire { Due::Turn } else { Due::MoreSteps })
        };
        let part = Span::new(text.offset(input), text.offset(rest));
        self.turn.play = if self.due == Due::FirstStep { part } else { self.turn.play.to(part) };
        self.turn.stops.end = self.body.stops.len() as u32;
        self.body.nodes[self.turn_node] = Node::Turn(self.turn);
        (self.due, self.may_end_with_stop) = (then, true);
        Ok((rest, ()))
    }

    /// Starts a new turn at `input`, unless the one in hand is at a stage that `continues`.
    fn begin_turn(
        &mut self,
        input: &'a str,
        continues: &[Due],
    ) -> Result<(), nom::Err<ParseFailure<'a>>> {
        if !continues.contains(&self.due) {
            self.finish_turn()?;
            self.add_turn(self.text.offset(input));
        }
        Ok(())
    }

    /// Gives a turn its place among the nodes at once, ahead of any comment within it.
    fn add_turn(&mut self, start: usize) {
        self.turn = TurnNode { start: start as u32, ..TurnNode::default() };
        self.turn_node = self.body.nodes.len();
        self.body.nodes.push(Node::Turn(self.turn));
    }

    fn open_play(&mut self) {
        self.turn.stops = Span::new(self.body.stops.len(), self.body.stops.len());
        (self.due, self.line.has_turn) = (Due::FirstStep, true);
    }

    fn finish_turn(&self) -> Result<(), nom::Err<ParseFailure<'a>>> {
        match self.due {
            Due::Turn | Due::MoreSteps | Due::End => Ok(()),
            _ => Err(refuse(blanks(&self.text[self.last_end..])?.0, self.expected())),
        }
    }

    fn expected(&self) -> Expected {
        match (self.game, self.due) {
            (Game::Solitaire, _) => Expected::Jump,
            (_, Due::FirstStep) => Expected::StepOrPass,
            (_, Due::MoreSteps) => Expected::StepOrTurn,
            (_, Due::AfterSide) => Expected::Roll,
            (_, Due::AfterNumber) => Expected::SideOrRoll,
            (_, Due::Turn | Due::End) => Expected::TablesTurn,
        }
    }
}

fn variation_opening(input: &str) -> Parsed<'_, &str> {
    recognize((char('('), blanks, word("or"))).parse(input)
}

#[cfg(test)]
mod tests;
