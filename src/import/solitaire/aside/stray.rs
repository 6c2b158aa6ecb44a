//! Tells a harmless number or square from what is left of a jump.

use super::fragment::{Fragment, Named};
use super::remnant::remnant;
use crate::import::solitaire::form::Hop;
use crate::import::solitaire::naming::Script;
use crate::import::solitaire::token::{Kind, Value};
use crate::import::solitaire::transcript::Chain;
use crate::notation::Span;
use crate::rules::solitaire::{Hole, Jump, Position};

/// A fragment, and how it stands among its neighbours.
pub(super) struct Stray<'a> {
    pub(super) fragment: Fragment<'a>,
    /// Whether its line has prose, and whether it has a move.
    pub(super) is_worded: bool,
    pub(super) is_among_moves: bool,
    /// Whether it starts just where the next move would.
    pub(super) is_where_due: bool,
}

pub(super) enum Ruling {
    Harmless,
    Damaged(Chain),
    Unexplained(Span),
}

impl Stray<'_> {
    pub(super) fn ruling(&self) -> Ruling {
        let fragment = &self.fragment;
        if fragment.values().is_empty() && !fragment.is_linked() || fragment.is_date() {
            return Ruling::Harmless;
        }
        let holes = &fragment.holes();
        if self.is_worded { self.ruling_in_prose(holes) } else { self.ruling_alone(holes) }
    }

    fn ruling_alone(&self, holes: &[Named]) -> Ruling {
        let (fragment, gap) = (&self.fragment, self.fragment.gap);
        if self.is_tally(holes) {
            Ruling::Harmless
        } else if !gap.is_sealed() || gap.is_last() && holes.len() == 1 && fragment.is_linked() {
            Ruling::Damaged(remnant(fragment, holes))
        } else if gap.is_first() || gap.is_last() || holes.is_empty() {
            Ruling::Harmless
        } else {
            Ruling::Unexplained(fragment.span())
        }
    }

    fn ruling_in_prose(&self, holes: &[Named]) -> Ruling {
        let (fragment, gap) = (&self.fragment, self.fragment.gap);
        if gap.is_sealed() {
            Ruling::Harmless
        } else if self.is_written_as_a_move(holes) {
            Ruling::Damaged(remnant(fragment, holes))
        // What follows a fault cannot make the record pass for legal.
        } else if gap.position().is_some_and(|position| self.may_be_a_move(holes, position)) {
            Ruling::Unexplained(fragment.span())
        } else {
            Ruling::Harmless
        }
    }

    /// A lone count that is no hole, or `12 pegs left` below the last move in words that every move has.
    fn is_tally(&self, holes: &[Named]) -> bool {
        let fragment = &self.fragment;
        let &[Value::Number(count)] = fragment.values() else { return false };
        let next = fragment.tokens().iter().skip_while(|it| !it.is_atom()).nth(1);
        let closes = fragment.gap.is_last()
            && !self.is_among_moves
            && next.is_some_and(|it| it.kind == Kind::Word);
        (count >= 10 && holes.is_empty() || closes) && self.is_count(count) && !fragment.is_linked()
    }

    /// Whether it has a move's place, label or link, and nothing else accounts for it.
    fn is_written_as_a_move(&self, holes: &[Named]) -> bool {
        let (fragment, gap) = (&self.fragment, self.fragment.gap);
        if holes.is_empty() && !fragment.values().contains(&Value::Damaged) {
            return false;
        }
        let (is_explained, is_labelled) = (self.explains(holes), fragment.is_labelled());
        let is_scrap = fragment.tokens()[0].kind == Kind::Atom(Value::Damaged);
        let is_introduced = gap.layout.usual.iter().any(|it| it.kind != Kind::Sign)
            && !(is_explained && is_labelled);
        let names_known_holes = is_explained && !holes.is_empty();
        let touches_moves = self.is_among_moves
            && (!gap.is_first() || self.is_next_to_first_move() && !names_known_holes);
        self.is_where_due && (is_scrap || is_introduced)
            || fragment.is_linked() && (self.is_among_moves || !names_known_holes)
            || touches_moves && !is_labelled
    }

    /// Whether the rules would let it be one in `position`, whatever the words say.
    fn may_be_a_move(&self, holes: &[Named], position: Position) -> bool {
        let layout = self.fragment.gap.layout;
        let is_plainly_a_hole =
            layout.stream.script == Script::Squares || layout.pattern.form.naming.width() == 2;
        let stands_as_a_move = self.is_where_due && self.fragment.tokens()[0].is_atom();
        let ends_a_jump = |named: &Named| {
            position.jumps().any(|it| [it.from(), it.to()].map(Some).contains(&named.mention.hole))
        };
        (is_plainly_a_hole || stands_as_a_move)
            && !self.explains(holes)
            && holes.iter().any(ends_a_jump)
            || holes.iter().any(|&named| self.starts_a_jump(named, position))
    }

    fn is_next_to_first_move(&self) -> bool {
        let gap = self.fragment.gap;
        let between = &gap.all()[self.fragment.tokens.end..gap.tokens.end];
        between.len() <= gap.layout.usual.len() && !between.iter().any(|it| gap.layout.is_prose(it))
    }

    /// Whether each is a count, or the hole where play began or has got to.
    fn explains(&self, holes: &[Named]) -> bool {
        let (gap, layout) = (self.fragment.gap, self.fragment.gap.layout);
        let first = gap.written.first().and_then(|it| it.made.hops().next());
        let last = gap.written[..gap.moment].last().and_then(|it| it.made.hops().last());
        let is_count = |atom: usize| match layout.stream.values[atom] {
            Value::Number(count) => layout.pattern.form.naming.width() == 1 && self.is_count(count),
            _ => false,
        };
        let is_heading = gap.is_first() && !self.is_among_moves;
        holes.iter().all(|&Named { atom, mention }| {
            is_count(atom)
                || first.into_iter().chain(last).any(|hop| hop.to == mention.hole)
                || is_heading && mention.hole == Some(Hole::CENTRE)
        })
    }

    /// Whether so many jumps or moves have been made, or so many pegs are left.
    fn is_count(&self, count: i32) -> bool {
        let gap = self.fragment.gap;
        let done = if gap.is_first() { gap.written } else { &gap.written[..gap.moment] };
        let hops: Vec<Hop> = done.iter().flat_map(|it| it.made.hops()).collect();
        let (jumps, moves) = (hops.len(), hops.chunk_by(|hop, next| hop.to == next.from).count());
        let pegs = gap.playthrough.positions.get(done.len()).map_or(0, |it| it.peg_set().len());
        let left = [32, 36].map(|start: usize| start.saturating_sub(jumps));
        [jumps, moves, done.len(), pegs, left[0], left[1]].contains(&(count as usize))
    }

    /// Whether it and one of the next two holes on its line are the ends of a legal jump.
    fn starts_a_jump(&self, Named { atom, mention }: Named, position: Position) -> bool {
        let (gap, layout) = (self.fragment.gap, self.fragment.gap.layout);
        let (stream, width) = (layout.stream, layout.pattern.form.naming.width());
        let end = gap.written.get(gap.moment).map_or(stream.len(), |next| next.atoms.start);
        [atom + width, atom + 2 * width]
            .into_iter()
            .filter(|&next| next + width <= end && stream.atom(next).line == stream.atom(atom).line)
            .filter_map(|next| Jump::new(mention.hole?, layout.mention(next).hole?))
            .any(|jump| position.after(jump).is_some())
    }
}
