//! The body of a record: lines of play, with their turns, comments and variations.
//!
//! These are the rules that depend on what came before, so they are methods of a [`Reader`], which
//! adds a node for each thing that it reads. Each rule also takes the gap that follows it.

use std::hint::cold_path;
use std::mem;

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{not, opt, peek, verify};
use nom::sequence::{preceded, terminated};

use super::comment::{comment, ellipsis, etc, glyph, score};
use super::error::{ParseFailure, Parsed, SyntaxError, miss, refuse};
use super::head::{
    Number, NumberSign, Roll, after_number, dice, is_turn_after_hash, number, pass, roll, side,
};
use super::prose::may_hold_a_move;
use super::step::{step, step_end, step_with_spans};
use super::token::{
    after_blanks, after_first, after_plain_space, after_space, blanks, digits, end_of_line,
    first_byte, follows_line_end, literal, word,
};
use crate::notation::characters::is_ascii_in_word;
use crate::notation::messages::{Bracket, Expected};
use crate::notation::{
    Body, Break, CommentNode, CommentStyle, HeadSpans, NameKind, Node, PlaceName, Span, TurnNode,
    Waypoint, WrittenRoll,
};
use crate::rules::Game;
use crate::rules::anglicorum::Side;

/// The rules call each other once for each variation, so this also bounds the stack.
pub(crate) const DEEPEST_VARIATION: usize = 64;

/// A turn has three dice, and each landing takes at least one.
const MOST_LANDINGS: usize = 3;

/// Adds to `body` the turns of `text`, which begin at offset `start`, and their syntax errors.
pub(crate) fn turns(text: &str, start: usize, game: Game, body: &mut Body) {
    turns_under(text, start, game, true, body);
}

/// As [`turns`], when it is known whether 0 names a place of Ludus Anglicorum. If it does not, a
/// closing `1-0` is never a step.
pub(crate) fn turns_under(
    text: &str,
    start: usize,
    game: Game,
    has_point_zero: bool,
    body: &mut Body,
) {
    let mut reader = Reader::new(text, start, game, mem::take(body));
    reader.has_point_zero = has_point_zero;
    reader.whole_line(&text[start..]);
    *body = reader.body;
}

/// Adds to `body` the comments of the gap after a turn that ends at offset `end`, for the accelerator.
/// Gives the text after the gap, unless the turn or the gap is faulty, or a group stays open.
#[inline(never)]
pub(super) fn gap_after_turn<'a>(
    text: &'a str,
    end: usize,
    game: Game,
    body: &mut Body,
) -> Option<&'a str> {
    let (input, ()) = step_end(text.get(end..)?).ok()?;
    // The accelerator keeps no stops, and a remark of one word is suspect after a lettered one. So a
    // letter stands in for the last, and such a remark makes the accelerator give up.
    body.stops.push(Waypoint::at(PlaceName::letter(b'a')));
    let mut reader = Reader::new(text, end, game, mem::take(body));
    reader.line.has_turn = true;
    let rest = reader.end_of_part(input, Due::Turn).ok().filter(|_| reader.line.groups == 0);
    *body = reader.body;
    rest.map(|(rest, ())| rest)
}

/// Where the number, the side and the roll of `turn` stand in `text`, which is no import. Only an
/// edit or a fault needs that, so it is found by reading the head again.
pub(crate) fn head_spans(text: &str, turn: &TurnNode) -> HeadSpans {
    let text = &text[..turn.play.start as usize];
    let (mut spans, mut input) = (HeadSpans::default(), &text[turn.start as usize..]);
    let span = |from: &str, to: &str| Span::new(text.len() - from.len(), text.len() - to.len());
    if turn.number.is_some() {
        let start = input.trim_start_matches('#');
        input = digits(start).map_or(start, |(rest, _)| rest);
        spans.number = Some(span(start, input));
    }
    while !input.is_empty() {
        if let Ok((rest, _)) = dice(input, WrittenRoll::MOST_DICE) {
            return HeadSpans { roll: Some(span(input, rest)), ..spans };
        } else if let Ok((rest, _)) = side(input) {
            (spans.side, input) = (Some(span(input, rest)), rest);
        } else {
            input = after_comment_or_character(input, text).unwrap_or_default();
        }
    }
    spans
}

/// Where each stop of `turn` stands. It is found by reading the steps again.
pub(crate) fn stop_spans(text: &str, turn: &TurnNode, game: Game) -> Vec<Span> {
    let (text, start) = (&text[..turn.play.end as usize], turn.play.start as usize);
    let (mut stops, mut input) = (Vec::new(), &text[start..]);
    let mut reader = Reader::new(text, start, game, Body::default());
    // A parenthesis among the steps may close one that opened before them.
    (reader.due, reader.line.has_turn, reader.line.groups) = (Due::MoreSteps, true, u32::MAX / 2);
    while let Ok((end, ())) = step_with_spans(input, text, game, &mut stops) {
        reader.last_part_end = end;
        input = reader.pause(end).map_or("", |(rest, ())| rest);
    }
    stops.into_iter().map(|(_, span)| span).collect()
}

/// What must come next. It decides which signs may stand in a gap, and what an error says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    /// The first part of a turn.
    Head,
    AfterNumber,
    AfterSide,
    FirstStep,
    /// Nothing, but the turn may have more steps, and a `(sic)`.
    MoreSteps,
    /// Nothing, but the turn may have a `(sic)`.
    AfterPass,
    /// Nothing: there is no turn in hand.
    Turn,
    /// An `etc.` or a score has closed this line of play.
    End,
}

/// The main line or a variation, while it is being read.
#[derive(Clone, Copy, Debug, Default)]
struct OpenLine {
    /// How many variations it lies within, and the parenthesis that opens the innermost.
    depth: usize,
    opening: Span,
    /// Where the turn in hand, or else the last one, goes among the nodes and among the stops.
    turn_index: usize,
    first_stop: usize,
    /// Whether any of its turns has got as far as its play.
    has_turn: bool,
    /// The last turn number that it has had.
    last_number: Option<u32>,
    /// How many parentheses that only group are open in it, and where the outermost is.
    groups: u32,
    first_group: Span,
}

/// The number that begins a turn, and the text after it.
type Numbered<'a> = Option<(&'a str, Number)>;

/// Each `&str` here is the text from some place to its end.
struct Reader<'a> {
    text: &'a str,
    start: usize,
    game: Game,
    body: Body,
    has_point_zero: bool,
    /// Whether the first turn starts with `1:`, so that `12:` may be a number and not a roll.
    has_colon_numbers: bool,
    /// Whether a turn has been numbered with `#`, so that `#12` opens no comment.
    has_hash_numbers: bool,
    /// Whether a roll has come without its colon, so that `6-6-5` after a step may be another.
    has_bare_rolls: bool,
    line: OpenLine,
    due: Due,
    /// The roll that has ended the last turn's steps, and the text after it. It is taken at once,
    /// since what begins with a roll has no number or side, and is no closing score.
    roll_ahead: Option<(&'a str, Roll)>,
    /// Where the last part of a turn ended.
    last_part_end: &'a str,
    /// Where the thing starts that is being read. After an error, the search for a `)` starts there.
    token: &'a str,
    /// Whether an error has made it unknown where a variation ends, and so how any line goes on.
    is_lost: bool,
}

/// Lines of play.
impl<'a> Reader<'a> {
    fn new(text: &'a str, start: usize, game: Game, body: Body) -> Self {
        let input = &text[start..];
        let one_and_a_colon = Number { value: 1, sign: NumberSign::Colon };
        Self {
            text,
            start,
            game,
            body,
            has_point_zero: true,
            has_colon_numbers: number(input).is_ok_and(|(_, first)| first == one_and_a_colon),
            has_hash_numbers: false,
            has_bare_rolls: false,
            line: OpenLine::default(),
            due: Due::Turn,
            roll_ahead: None,
            last_part_end: input,
            token: input,
            is_lost: false,
        }
    }

    /// `gap, [ line of play ]`, up to the end of the text or the `)` that closes a variation.
    fn line_of_play(&mut self, input: &'a str) -> Parsed<'a, ()> {
        let (mut input, ()) = self.gap(input)?;
        while !input.is_empty() {
            (input, ()) = match first_byte(input) {
                b')' if self.line.depth > 0 && self.line.has_turn => break,
                b')' => Err(refuse(input, Expected::Turn)),
                b'(' => self.variation(input),
                _ if self.game == Game::Anglicorum => self.turns::<true>(input),
                _ => self.turns::<false>(input),
            }?;
        }
        Ok((input, ()))
    }

    /// Each `turn` up to the next parenthesis, and anything that closes the line. It is compiled
    /// for each game, and out of line, so that its large frame is not on the stack once for each variation.
    #[inline(never)]
    fn turns<const HAS_DICE: bool>(&mut self, mut input: &'a str) -> Parsed<'a, ()> {
        while !matches!(input.as_bytes(), [] | [b'(' | b')', ..]) {
            let number = self.number(input).ok();
            (input, ()) = if number.is_none() && self.starts_closing(input) {
                self.closing(input)?
            } else if self.due == Due::End {
                return Err(refuse(input, Expected::NothingAfterEnd));
            } else if HAS_DICE {
                self.turn_of_anglicorum(input, number)?
            } else {
                self.turn_of_solitaire(input, number)?
            };
        }
        Ok((input, ()))
    }

    fn variation(&mut self, input: &'a str) -> Parsed<'a, ()> {
        let (inside, ()) = self.variation_opening(input)?;
        if self.line.depth == DEEPEST_VARIATION {
            return Err(refuse(input, Expected::NoDeeperVariation));
        } else if !self.line.has_turn {
            return Err(refuse(input, Expected::TurnBeforeVariation));
        }
        let (depth, opening) = (self.line.depth + 1, self.span(input, inside));
        let outer =
            mem::replace(&mut self.line, OpenLine { depth, opening, ..OpenLine::default() });
        self.body.nodes.push(Node::Variation(opening));
        self.due = Due::Turn;
        let end = self.whole_line(inside);
        let rest = end.strip_prefix(')').unwrap_or(end);
        self.body.nodes.push(Node::End(self.span(end, rest)));
        (self.line, self.due) = (outer, Due::Turn);
        self.pause(rest)
    }

    /// `(or`, or a `(` before the number of the last turn.
    fn variation_opening(&self, input: &'a str) -> Parsed<'a, ()> {
        let repeats_number = |input| {
            let (rest, (number, has_dots)) = (number, after_number).parse(input)?;
            // Where pairs of turns share a number, the other side's turn is no variation.
            let is_same_turn = match side(rest).ok().zip(self.turn().side) {
                Some(((_, named), last)) => named == last,
                None => self.turn().number.is_some() || has_dots,
            };
            let is_repeated = self.due >= Due::MoreSteps
                && self.line.last_number == Some(number.value)
                && (has_dots || matches!(number.sign, NumberSign::Dot | NumberSign::Hash));
            if is_repeated && is_same_turn { Ok((rest, ())) } else { miss(input) }
        };
        let or = preceded(blanks, alt((word("or"), word("ou"))));
        preceded(literal("("), alt((or, peek(preceded(blanks, repeats_number))))).parse(input)
    }

    /// Whether `input` begins with what closes a line of play: an `ETC`, or a `score`.
    #[inline(always)]
    fn starts_closing(&self, input: &'a str) -> bool {
        self.line.has_turn
            && (etc(input).is_ok()
                || matches!(score(input), Ok((rest, score)) if self.is_closing_score(score, rest)))
    }

    /// Whether no play is in the `rest` after a score, and the score cannot be a step.
    #[cold]
    fn is_closing_score(&self, score: &str, rest: &'a str) -> bool {
        let mut next = after_space(rest.strip_prefix('.').unwrap_or(rest));
        while let Ok((rest, _)) = comment(next, self.text) {
            next = after_space(rest);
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
                matches!(self.last_name(), Some(NameKind::Number(_) | NameKind::Gap))
            }
        };
        is_last && !may_be_step
    }

    /// Keeps an `ETC` or a `score` as a comment.
    #[cold]
    fn closing(&mut self, input: &'a str) -> Parsed<'a, ()> {
        let (rest, words) = alt((etc, score)).parse(input)?;
        self.body.add_comment(CommentNode::bare(Span::of(words, self.text), CommentStyle::Stray));
        self.due = Due::End;
        self.signs(rest, score(words).is_ok())
    }
}

/// Turns.
impl<'a> Reader<'a> {
    /// `turn`, whose `number` has been read if it has one.
    #[inline(always)]
    fn turn_of_anglicorum(&mut self, input: &'a str, number: Numbered<'a>) -> Parsed<'a, ()> {
        let (input, mut turn) = self.begin_turn(input, number)?;
        let (input, ()) = self.optional_side(input, &mut turn)?;
        let (input, ()) = self.roll(input, &mut turn)?;
        self.play(input, turn)
    }

    /// `turn`, whose `number` has been read if it has one.
    #[inline(always)]
    fn turn_of_solitaire(&mut self, input: &'a str, number: Numbered<'a>) -> Parsed<'a, ()> {
        let (input, turn) = self.begin_turn(input, number)?;
        let (rest, ()) = self.step(input, Game::Solitaire)?;
        self.add_turn(turn, input, rest);
        self.line.has_turn = true;
        self.end_of_part(rest, Due::Turn)
    }

    /// `[ number ]`
    #[inline(always)]
    fn begin_turn(&mut self, input: &'a str, number: Numbered<'a>) -> Parsed<'a, TurnNode> {
        let mut turn = TurnNode { start: self.offset(input) as u32, ..TurnNode::default() };
        self.line.turn_index = self.body.nodes.len();
        self.line.first_stop = self.body.stops.len();
        let Some((rest, Number { value, sign })) = number else {
            (self.due, self.last_part_end) = (Due::Head, input);
            return Ok((input, turn));
        };
        (turn.number, self.line.last_number) = (Some(value), Some(value));
        if sign == NumberSign::Hash {
            cold_path();
            self.has_hash_numbers = true;
        }
        let (mut input, ()) = self.end_of_part(rest, Due::AfterNumber)?;
        while let Ok((rest, ())) = ellipsis(input) {
            // A game that opens with the second turn of a pair opens with White's.
            if self.game == Game::Anglicorum && !self.line.has_turn && self.line.depth == 0 {
                turn.side = Some(Side::White);
            }
            (input, ()) = self.end_of_part(rest, Due::AfterNumber)?;
        }
        Ok((input, turn))
    }

    /// `NUMBER`, if its sign may stand here.
    #[inline(always)]
    fn number(&self, input: &'a str) -> Parsed<'a, Number> {
        let (rest, found) = number(input)?;
        let is_number = found.sign == NumberSign::Dot
            || found.sign == NumberSign::Parenthesis && self.starts_line(input)
            || self.is_rare_number(input, found.sign, rest);
        if is_number { Ok((rest, found)) } else { miss(input) }
    }

    /// Whether the text from `input` to `rest` is a number by its `#` or its colon.
    #[inline(never)]
    fn is_rare_number(&self, input: &'a str, sign: NumberSign, rest: &'a str) -> bool {
        match sign {
            NumberSign::Hash => self.has_hash_numbers || is_turn_after_hash(input),
            NumberSign::Colon => {
                self.has_colon_numbers
                    && self.starts_line(input)
                    && (self.game == Game::Solitaire || starts_with_side_or_roll(rest))
            }
            NumberSign::Dot | NumberSign::Parenthesis => false,
        }
    }

    /// `[ SIDE, gap ]`
    #[inline(always)]
    fn optional_side(&mut self, input: &'a str, turn: &mut TurnNode) -> Parsed<'a, ()> {
        let Ok((rest, side)) = side(input) else { return Ok((input, ())) };
        turn.side = Some(side);
        self.end_of_part(rest, Due::AfterSide)
    }

    /// `ROLL, gap`
    #[inline(always)]
    fn roll(&mut self, input: &'a str, turn: &mut TurnNode) -> Parsed<'a, ()> {
        let (rest, roll) = match self.roll_ahead.take() {
            Some(found) => found,
            None => roll(input).map_err(|miss| self.missing_part(input, miss))?,
        };
        (turn.roll, self.line.has_turn) = (roll.dice.written, true);
        self.has_bare_rolls |= !roll.has_colon;
        self.end_of_part(rest, Due::FirstStep)
    }

    #[inline(always)]
    fn play(&mut self, mut input: &'a str, turn: TurnNode) -> Parsed<'a, ()> {
        if let Ok((rest, ())) = pass(input) {
            self.add_turn(turn, input, step_end(rest)?.0);
            (input, ()) = self.end_of_part(rest, Due::AfterPass)?;
        } else if self.starts_line(input) && self.is_next_turn(input) {
            return Err(refuse(after_blanks(self.last_part_end), self.expected()));
        } else {
            while self.due == Due::FirstStep || !self.ends_play(input) {
                let (rest, ()) = self.step(input, Game::Anglicorum)?;
                match self.due {
                    Due::FirstStep => self.add_turn(turn, input, rest),
                    _ => self.extend_turn(rest),
                }
                (input, ()) = self.end_of_part(rest, Due::MoreSteps)?;
            }
        }
        let Ok((rest, ())) = sic(input) else { return Ok((input, ())) };
        self.body.sics.push((turn.start, self.span(input, rest)));
        self.due = Due::Turn;
        self.pause(rest)
    }

    /// `STEP` or `CHAIN`, which must come here.
    #[inline(always)]
    fn step(&mut self, input: &'a str, game: Game) -> Parsed<'a, ()> {
        let stops = &mut self.body.stops;
        step(input, game, |stop, _, _| stops.push(stop))
            .map_err(|failure| self.missing_part(input, failure))
    }

    /// Adds the turn with this `head`, whose play so far runs from `input` to `rest`.
    #[inline(always)]
    fn add_turn(&mut self, head: TurnNode, input: &'a str, rest: &'a str) {
        let stops = Span::new(self.line.first_stop, self.body.stops.len());
        let (play, index) = (self.span(input, rest), self.line.turn_index);
        let nodes = &mut self.body.nodes;
        let has_comments = nodes.len() > index;
        nodes.push(Node::Turn(TurnNode { play, stops, ..head }));
        // A turn goes ahead of any comment within it.
        if has_comments {
            cold_path();
            nodes[index..].rotate_right(1);
        }
    }

    /// Makes the text up to `rest`, and its stops, a part of the turn in hand.
    #[inline(always)]
    fn extend_turn(&mut self, rest: &'a str) {
        let ends = (self.offset(rest) as u32, self.body.stops.len() as u32);
        if let Node::Turn(turn) = &mut self.body.nodes[self.line.turn_index] {
            (turn.play.end, turn.stops.end) = ends;
        }
    }

    /// Notes that a part of a turn ends at `rest` and what is `due` next, and takes the gap after it.
    #[inline(always)]
    fn end_of_part(&mut self, rest: &'a str, due: Due) -> Parsed<'a, ()> {
        (self.last_part_end, self.due) = (rest, due);
        if due >= Due::MoreSteps { self.pause(rest) } else { self.gap(rest) }
    }

    /// Whether what follows the steps so far is anything but a step. If it is a roll, that is kept.
    #[inline(always)]
    fn ends_play(&mut self, input: &'a str) -> bool {
        // Only at the start of a line may dice have slashes between them.
        if is_number_and_slash(input) && !self.starts_line(input) {
            return self.starts_closing(input);
        } else if matches!(input.as_bytes(), [] | [b'(' | b')', ..])
            || self.has_number_or_side(input)
        {
            return true;
        }
        self.roll_ahead = self.new_roll(input);
        self.roll_ahead.is_some() || self.starts_closing(input)
    }

    #[cold]
    fn is_next_turn(&self, input: &'a str) -> bool {
        self.has_number_or_side(input)
            || self.game == Game::Anglicorum && self.new_roll(input).is_some()
    }

    #[inline(always)]
    fn has_number_or_side(&self, input: &'a str) -> bool {
        self.number(input).is_ok() || self.game == Game::Anglicorum && side(input).is_ok()
    }

    /// The roll that begins a turn at `input`, and the text after it.
    #[inline(always)]
    fn new_roll(&self, input: &'a str) -> Option<(&'a str, Roll)> {
        roll(input).ok().filter(|&(rest, roll)| self.is_new_roll(input, roll, rest))
    }

    /// `ROLL AFTER STEP`: whether the `roll` from `input` to `rest` is one, where a step could stand.
    fn is_new_roll(&self, input: &'a str, roll: Roll, rest: &'a str) -> bool {
        let (dice, starts_line) = (roll.dice, self.starts_line(input));
        let follows_step = self.due == Due::MoreSteps;
        if roll.has_colon {
            // Among steps, dice that stand apart must not look like a gap or a step.
            let may_stand_apart = dice.pips()[0] != WrittenRoll::GAP && dice.separator != Some('/');
            return starts_line || dice.separator.is_none() || follows_step && may_stand_apart;
        }
        match *dice.pips() {
            _ if !follows_step => false,
            [first, second, third] if dice.are_linked() => {
                let goes_one_way = first != second && first.cmp(&second) == second.cmp(&third);
                let may_be_step = || goes_one_way && self.landings() + 2 <= MOST_LANDINGS;
                self.has_bare_rolls
                    && (starts_line || !may_be_step() || pass(after_space(rest)).is_ok())
            }
            [_, _, _] => starts_line || self.has_bare_rolls,
            _ => starts_line,
        }
    }

    /// How many landings the whole steps of the turn in hand have. It stops counting past the most.
    fn landings(&self) -> usize {
        let stops = &self.body.stops[self.turn().stops.range()];
        let (mut landings, mut legs) = (0, 0);
        for stop in stops.iter().take(2 * MOST_LANDINGS + 1) {
            (landings, legs) = match stop.times {
                0 => (landings, legs + 1),
                times => (landings + legs * usize::from(times), 0),
            };
        }
        landings + legs.saturating_sub(1)
    }
}

/// Gaps.
impl<'a> Reader<'a> {
    #[inline(always)]
    fn gap(&mut self, input: &'a str) -> Parsed<'a, ()> {
        self.signs(input, false)
    }

    /// A gap that comes after play, and so may start with a full stop.
    #[inline(always)]
    fn pause(&mut self, input: &'a str) -> Parsed<'a, ()> {
        self.signs(input, true)
    }

    #[inline(always)]
    fn signs(&mut self, input: &'a str, may_stop: bool) -> Parsed<'a, ()> {
        if let [b' ' | b'\n', next, ..] = *input.as_bytes()
            && is_ascii_in_word(next)
        {
            self.token = after_first(input);
            return Ok((self.token, ()));
        }
        let next = after_plain_space(input);
        self.token = next;
        if is_ascii_in_word(first_byte(next)) {
            return Ok((next, ()));
        }
        self.each_sign(may_stop)?;
        Ok((self.token, ()))
    }

    /// Moves `token` past the signs that stand there.
    #[inline(never)]
    fn each_sign(&mut self, mut may_stop: bool) -> Result<(), nom::Err<ParseFailure<'a>>> {
        self.token = after_space(self.token);
        while !is_ascii_in_word(first_byte(self.token)) {
            match self.sign(self.token, &mut may_stop) {
                Ok((rest, ())) => self.token = after_space(rest),
                Err(nom::Err::Error(_)) => break,
                Err(failure) => return Err(failure),
            }
        }
        Ok(())
    }

    /// One thing that may stand in a gap. `may_stop` says whether a `FULL STOP` may come next.
    #[inline(always)]
    fn sign(&mut self, input: &'a str, may_stop: &mut bool) -> Parsed<'a, ()> {
        let (rest, ()) = match first_byte(input) {
            // A slip after such a number must not make a comment of its turn.
            b'#' if self.has_hash_numbers && digits(after_first(input)).is_ok() => miss(input),
            b'#' if self.is_next_turn(input) => miss(input),
            b'{' | b'#' | b'%' | b'/' => return self.comment(input),
            b'!' | b'?' | b'$' => return self.glyph(input),
            b';' => match self.comment(input) {
                Ok(remark) => return Ok(remark),
                Err(_) => separator(input),
            },
            b'.' if *may_stop => full_stop(input),
            b'(' => self.open_group(input),
            b')' => self.close_group(input),
            _ => separator(input),
        }?;
        *may_stop = input.starts_with(')');
        Ok((rest, ()))
    }

    #[inline(never)]
    fn comment(&mut self, input: &'a str) -> Parsed<'a, ()> {
        let (rest, mut node) = comment(input, self.text)?;
        if node.style == CommentStyle::Remark {
            // After a semicolon this could be a damaged step, so it must not pass unsaid.
            let words = node.text.text(self.text);
            let has_letters = matches!(self.last_name(), Some(NameKind::Letter(_)));
            if has_letters && !words.contains(' ') || may_hold_a_move(words) {
                node.style = CommentStyle::Stray;
            }
        }
        self.body.add_comment(node);
        Ok((rest, ()))
    }

    /// `GLYPH` or `QUERY`, which is kept as a comment. Any other `?` stands for what cannot be read.
    #[inline(never)]
    fn glyph(&mut self, input: &'a str) -> Parsed<'a, ()> {
        let (rest, signs) = glyph(input)?;
        let touches_play = self.last_part_end.len() == input.len();
        let ends_its_line = || {
            after_blanks(self.last_part_end).len() == input.len()
                && end_of_line(after_blanks(rest)).is_ok()
        };
        let is_glyph =
            touches_play || signs.contains(['!', '$']) || signs == "??" && ends_its_line();
        let follows_play = self.line.has_turn && (Due::MoreSteps..Due::End).contains(&self.due);
        if !(is_glyph && follows_play) {
            return miss(input);
        }
        step_end(rest)?;
        self.body.add_comment(CommentNode::bare(Span::of(signs, self.text), CommentStyle::Line));
        Ok((rest, ()))
    }

    /// `OPEN`: a parenthesis that opens neither a variation nor a `(sic)`.
    #[inline(never)]
    fn open_group(&mut self, input: &'a str) -> Parsed<'a, ()> {
        let may_have_sic = matches!(self.due, Due::MoreSteps | Due::AfterPass);
        if may_have_sic && sic(input).is_ok() || self.variation_opening(input).is_ok() {
            return miss(input);
        }
        let (rest, ()) = literal("(").parse(input)?;
        if self.line.groups == 0 {
            self.line.first_group = self.span(input, rest);
        }
        self.line.groups += 1;
        Ok((rest, ()))
    }

    /// `CLOSE`
    fn close_group(&mut self, input: &'a str) -> Parsed<'a, ()> {
        let (rest, ()) = verify(literal(")"), |()| self.line.groups > 0).parse(input)?;
        self.line.groups -= 1;
        Ok((rest, ()))
    }
}

/// Errors. One ends its line of play, and reading goes on in the line around that.
impl<'a> Reader<'a> {
    /// Reads a line of play with any error in it. Returns the text from its `)`, or none.
    fn whole_line(&mut self, input: &'a str) -> &'a str {
        let read = self.line_of_play(input);
        let unclosed = |opening, bracket| SyntaxError::Unclosed { opening, bracket };
        let error = match read {
            _ if self.is_lost => {
                self.body.nodes.push(Node::Break(Break::BetweenTurns));
                return "";
            }
            Err(failure) => SyntaxError::new(failure, self.text),
            Ok(_) if self.line.groups > 0 => unclosed(self.line.first_group, Bracket::Group),
            Ok(("", ())) if self.line.depth > 0 => unclosed(self.line.opening, Bracket::Variation),
            Ok((end, ())) => return end,
        };
        self.break_line(error);
        let end = if self.line.depth > 0 { self.closing_parenthesis() } else { None };
        self.is_lost = end.is_none();
        end.unwrap_or_default()
    }

    /// Ends the line in hand with a break. The turn in hand stays only if it may be whole.
    #[cold]
    fn break_line(&mut self, error: SyntaxError) {
        let starts_line = self.token.is_empty() || self.starts_line(self.token);
        let has_begun_a_step = self.body.stops.len() > self.turn().stops.end as usize;
        let mut cut = Break::BetweenTurns;
        match self.due {
            Due::AfterPass | Due::Turn | Due::End => {}
            Due::MoreSteps if starts_line && !has_begun_a_step => {}
            Due::MoreSteps if starts_line || !has_begun_a_step => {
                if self.landings() < MOST_LANDINGS {
                    cut = Break::PerhapsWithinTurn;
                }
            }
            _ => self.body.nodes.truncate(self.line.turn_index),
        }
        if self.due <= Due::MoreSteps {
            let (start, end) = (self.line.first_stop, self.turn().stops.end as usize);
            let is_kept = self.body.nodes.len() > self.line.turn_index;
            self.body.stops.truncate(if is_kept { end } else { start });
        }
        self.body.nodes.push(Node::Break(cut));
        self.body.errors.push(error);
    }

    /// The text from the `)` that closes the variation in hand, if there is one.
    fn closing_parenthesis(&self) -> Option<&'a str> {
        let (mut input, mut groups) = (self.token, self.line.groups);
        loop {
            match first_byte(input) {
                b'(' => groups += 1,
                b')' if groups == 0 => return Some(input),
                b')' => groups -= 1,
                _ => {}
            }
            input = after_comment_or_character(input, self.text)?;
        }
    }

    /// The error for a `failure` to read, at `input`, the part of a turn that is due.
    #[cold]
    fn missing_part(
        &self,
        input: &'a str,
        failure: nom::Err<ParseFailure<'a>>,
    ) -> nom::Err<ParseFailure<'a>> {
        // If something else plainly begins here, the fault is where the turn broke off.
        let has_broken_off = input.is_empty()
            || input.starts_with(['(', ')'])
            || self.is_next_turn(input)
            || self.line.has_turn && etc(input).is_ok();
        match failure {
            _ if has_broken_off => refuse(after_blanks(self.last_part_end), self.expected()),
            nom::Err::Error(_) => refuse(input, self.expected()),
            refusal => refusal,
        }
    }

    fn expected(&self) -> Expected {
        match (self.game, self.due) {
            (Game::Solitaire, _) => Expected::Jump,
            (_, Due::AfterNumber) => Expected::SideOrRoll,
            (_, Due::AfterSide) => Expected::Roll,
            (_, Due::FirstStep) => Expected::StepOrPass,
            (_, Due::MoreSteps) => Expected::StepOrTurn,
            _ => Expected::TablesTurn,
        }
    }
}

/// Places in the text.
impl Reader<'_> {
    const fn offset(&self, rest: &str) -> usize {
        self.text.len() - rest.len()
    }

    const fn span(&self, from: &str, to: &str) -> Span {
        Span::new(self.offset(from), self.offset(to))
    }

    /// `LINE START`
    #[inline(always)]
    fn starts_line(&self, input: &str) -> bool {
        self.offset(input) == self.start || follows_line_end(self.text, self.offset(input))
    }

    /// The turn in hand once it has a play, or else the last one.
    fn turn(&self) -> TurnNode {
        self.body.nodes.get(self.line.turn_index).and_then(Node::turn).copied().unwrap_or_default()
    }

    /// What kind of name the last place had.
    fn last_name(&self) -> Option<NameKind> {
        self.body.stops.last().map(|stop| stop.name.kind())
    }
}

/// `(sic)`
#[inline(always)]
fn sic(input: &str) -> Parsed<'_, ()> {
    (literal("("), blanks, word("sic"), blanks, literal(")")).map(drop).parse(input)
}

/// Whether `input` begins as most steps do. It has no branch on the length of the number.
#[inline(always)]
fn is_number_and_slash(input: &str) -> bool {
    input.as_bytes().first_chunk().is_some_and(|&[first, second, third]: &[u8; 3]| {
        first.is_ascii_digit() & ((second == b'/') | second.is_ascii_digit() & (third == b'/'))
    })
}

/// `SEPARATOR`
#[inline(always)]
fn separator(input: &str) -> Parsed<'_, ()> {
    alt((literal(","), literal(";"), literal(">>"))).parse(input)
}

/// `FULL STOP`
fn full_stop(input: &str) -> Parsed<'_, ()> {
    terminated(literal("."), not(alt((literal("."), digits.map(drop))))).parse(input)
}

/// Whether `input` goes on as a turn does after its number. If not, a `52:` before it is its roll.
fn starts_with_side_or_roll(input: &str) -> bool {
    // With dashes and no colon, it would be a step of the roll `52:`.
    let is_no_step = |roll: &Roll| roll.has_colon || !roll.dice.are_linked();
    preceded(blanks, alt((side.map(drop), verify(roll, is_no_step).map(drop)))).parse(input).is_ok()
}

/// Passes over one comment or else one character. It fails at the end, or if the comment has none.
fn after_comment_or_character<'a>(input: &'a str, text: &'a str) -> Option<&'a str> {
    match opt(|input| comment(input, text)).parse(input).ok()? {
        (rest, Some(_)) => Some(rest),
        _ => input.get(input.chars().next()?.len_utf8()..),
    }
}
