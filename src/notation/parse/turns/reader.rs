//! Where the reading of a record's turns has got to.

use super::stencil::Stencil;
use crate::notation::messages::Expected;
use crate::notation::parse::error::{ParseFailure, refuse};
use crate::notation::parse::head::numeral;
use crate::notation::parse::link::Links;
use crate::notation::parse::token::after_blanks;
use crate::notation::{Body, Node, Span, TurnNode};
use crate::rules::Game;

pub(crate) const DEEPEST_VARIATION: usize = 64;

/// A turn has three dice, and each landing takes at least one.
pub(super) const MOST_LANDINGS: usize = 3;

/// What the turn in hand still lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Due {
    AfterNumber,
    AfterSide,
    FirstStep,
    /// Nothing, but it may have more steps.
    MoreSteps,
    /// There is no turn in hand.
    Turn,
    /// An `etc.` or a score has closed this line of play.
    End,
}

/// The main line or a variation, while it is open.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Nest {
    pub(super) opening: Span,
    /// Where its last turn stands among the nodes.
    pub(super) last_turn: Option<usize>,
    /// The last turn number that it has had.
    pub(super) last_number: Option<u32>,
    /// How many parentheses that only group are open in it, and where the outermost is.
    pub(super) groups: u32,
    pub(super) first_group: Span,
}

pub(super) struct Reader<'a, 's> {
    pub(super) text: &'a str,
    pub(super) game: Game,
    pub(super) body: &'s mut Body,
    /// Whether 0 names a place in Ludus Anglicorum, so that `1-0` may be a step.
    pub(super) has_point_zero: bool,
    /// Whether `12:` at the start of a line is a turn number.
    pub(super) colon_numbers: bool,
    /// Whether a roll has come without its colon, so that `6-6-5` after a step may be another.
    pub(super) bare_rolls: bool,
    pub(super) links: Links,
    /// The heads of the last two turns, since the sides have different names, and which comes next.
    pub(super) stencils: [Option<Stencil>; 2],
    pub(super) is_odd_turn: bool,
    pub(super) due: Due,
    /// Where the turn in hand stands among the nodes.
    pub(super) turn_node: usize,
    /// Where the last part of a turn ended.
    pub(super) last_end: usize,
    pub(super) may_end_with_stop: bool,
    pub(super) line: Nest,
    pub(super) outer: Vec<Nest>,
    pub(super) stop_spans: Option<Vec<Span>>,
}

impl<'a, 's> Reader<'a, 's> {
    #[inline(always)]
    pub(super) fn new(text: &'a str, start: usize, game: Game, body: &'s mut Body) -> Self {
        Self {
            text,
            game,
            body,
            has_point_zero: true,
            colon_numbers: matches!(numeral(&text[start..]), Ok((rest, 1)) if rest.starts_with(':')),
            bare_rolls: false,
            links: Links::new(game),
            stencils: [None, None],
            is_odd_turn: false,
            due: Due::Turn,
            turn_node: 0,
            last_end: start,
            may_end_with_stop: false,
            line: Nest::default(),
            outer: Vec::new(),
            stop_spans: None,
        }
    }

    /// Where `rest`, which runs to the end of the text, begins.
    #[inline(always)]
    pub(super) const fn offset(&self, rest: &str) -> usize {
        self.text.len() - rest.len()
    }

    /// The turn in hand, or the last that was.
    #[inline(always)]
    pub(super) fn turn(&mut self) -> Option<&mut TurnNode> {
        match self.body.nodes.get_mut(self.turn_node) {
            Some(Node::Turn(turn)) => Some(turn),
            _ => None,
        }
    }

    /// Whether a roll with no colon may stand here, even in the middle of a line.
    pub(super) const fn may_have_bare_roll(&self) -> bool {
        self.bare_rolls && matches!(self.due, Due::MoreSteps)
    }

    /// How many landings the whole steps of the turn in hand have. It stops counting past the most.
    pub(super) fn landings(&self) -> usize {
        let Some(Node::Turn(turn)) = self.body.nodes.get(self.turn_node) else { return 0 };
        let stops = self.body.written(turn).stops.iter().take(2 * MOST_LANDINGS + 1);
        let (mut landings, mut legs) = (0, 0);
        for stop in stops {
            (landings, legs) = match stop.times {
                0 => (landings, legs + 1),
                times => (landings + legs * usize::from(times), 0),
            };
        }
        landings + legs.saturating_sub(1)
    }

    /// Starts a new turn at `input`. It takes its place among the nodes at once, ahead of any
    /// comment within it.
    #[inline(always)]
    pub(super) fn begin_turn(
        &mut self,
        input: &'a str,
        number: Option<u32>,
    ) -> Result<(), nom::Err<ParseFailure<'a>>> {
        self.finish_turn()?;
        self.add_turn(input, TurnNode { number, ..TurnNode::default() });
        Ok(())
    }

    /// Adds a turn that starts at `input`, with what is known of its `head`.
    #[inline(always)]
    pub(super) fn add_turn(&mut self, input: &'a str, head: TurnNode) {
        let (start, stops) = (self.offset(input) as u32, self.body.stops.len());
        self.turn_node = self.body.nodes.len();
        self.body.nodes.push(Node::Turn(TurnNode {
            start,
            stops: Span::new(stops, stops),
            ..head
        }));
    }

    #[inline(always)]
    pub(super) fn open_play(&mut self) {
        (self.due, self.line.last_turn) = (Due::FirstStep, Some(self.turn_node));
    }

    #[inline(always)]
    pub(super) fn finish_turn(&self) -> Result<(), nom::Err<ParseFailure<'a>>> {
        if self.due >= Due::MoreSteps { Ok(()) } else { Err(self.unfinished()) }
    }

    #[cold]
    fn unfinished(&self) -> nom::Err<ParseFailure<'a>> {
        refuse(after_blanks(&self.text[self.last_end..]), self.expected())
    }

    /// Returns whether there was one to close.
    pub(super) fn close_variation(&mut self, closing: Span) -> bool {
        let Some(outer) = self.outer.pop() else { return false };
        (self.line, self.due) = (outer, Due::Turn);
        self.body.nodes.push(Node::End(closing));
        true
    }

    pub(super) fn expected(&self) -> Expected {
        match (self.game, self.due) {
            (_, Due::End) => Expected::NothingAfterEnd,
            (Game::Solitaire, _) => Expected::Jump,
            (_, Due::FirstStep) => Expected::StepOrPass,
            (_, Due::MoreSteps) => Expected::StepOrTurn,
            (_, Due::AfterSide) => Expected::Roll,
            (_, Due::AfterNumber) => Expected::SideOrRoll,
            (_, Due::Turn) => Expected::TablesTurn,
        }
    }
}
