//! The forms that the prompt still calls, and stand-ins for what the replay is yet to offer.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::budget::{Budget, Shortage};
use super::search::{Decision, decide};
use super::solution::chained;
use crate::resolve::Draft;
use crate::rules::solitaire::{Goal, Jump, Position};
use crate::{Error, Frame};

pub(crate) enum Verdict {
    Solved(Jumps),
    Impossible(()),
}

pub(crate) struct Jumps(Vec<Jump>);

impl Jumps {
    pub(crate) fn moves(&self) -> impl Iterator<Item = &[Jump]> {
        Jump::chains(&self.0)
    }
}

pub(crate) fn solve(position: Position, goal: Goal, budget: &Budget) -> Result<Verdict, Shortage> {
    Ok(match decide(position, goal, budget)? {
        Decision::Solved(jumps) => Verdict::Solved(Jumps(chained(jumps))),
        Decision::Impossible(_) => Verdict::Impossible(()),
    })
}

impl Budget {
    pub(crate) fn new(time: Duration, bytes: usize) -> Self {
        let started = Instant::now();
        Self::default().memory(bytes).on_progress(move |_| match started.elapsed() < time {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        })
    }
}

pub(super) type GameState = Frame;

pub(super) trait PendingFrame {
    fn state(&self) -> Frame;
}

impl PendingFrame for Frame {
    fn state(&self) -> Frame {
        self.clone()
    }
}

pub(crate) trait PendingDraft {
    fn text(&mut self) -> Result<String, Error>;
    fn forget_inferences(&mut self) {}
}

impl PendingDraft for Draft {
    fn text(&mut self) -> Result<String, Error> {
        Ok(self.pinned_text())
    }
}
