//! Shows a main line to a search while it is checked, whether by the fast way or the general one.

use super::referee::Referee;
use super::walk::Visitor;
use crate::notation::{Body, TurnNode, WrittenTurn};
use crate::resolve::Setup;
use crate::rules::Position;

/// Checking alone needs none, and passes `()`.
pub(crate) trait Follower {
    /// The line begins. It begins again if the fast way has given up.
    fn start(&mut self, _setup: &Setup) {}

    fn played(&mut self, _turn: WrittenTurn<'_>, _after: &Position) {}

    /// The line's first faulty turn, or one after it.
    fn unplayed(&mut self, _turn: WrittenTurn<'_>) {}
}

impl Follower for () {}

/// Keeps the variations of a walk from a follower.
pub(super) struct MainLine<'a, F> {
    /// `None` within a variation.
    pub(super) follower: Option<&'a mut F>,
    pub(super) body: &'a Body,
}

impl<R: Referee, F: Follower> Visitor<R> for MainLine<'_, F> {
    #[inline(always)]
    fn played(&mut self, _: usize, turn: &TurnNode, _: &R::State, after: &R::State) {
        if let Some(follower) = &mut self.follower {
            follower.played(self.body.written(turn), &R::position(after));
        }
    }

    fn unplayed(&mut self, turn: &TurnNode, _: usize) {
        if let Some(follower) = &mut self.follower {
            follower.unplayed(self.body.written(turn));
        }
    }

    fn variation(&mut self, _: &R::State, _: usize, walk: impl FnOnce(&mut Self)) {
        walk(&mut Self { follower: None, body: self.body });
    }
}
