//! Guesses at what a faulty turn was meant to be. `fix` and `repair` choose among them.

use super::referee::Referee;
use crate::notation::tree::Turn;
use crate::notation::{Waypoint, WrittenTurn};

/// A legal turn, and how far it is from the written one.
#[derive(Clone, Debug)]
pub(crate) struct Guess<State> {
    pub(crate) turn: Turn,
    pub(crate) after: State,
    /// How many slips of the pen lie between the two.
    pub(crate) changes: u32,
    /// Breaks ties between guesses with as many changes: the lower, the likelier the slip.
    pub(crate) oddness: u32,
}

pub(crate) type Guesses<State> = Vec<Guess<State>>;

/// Every guess is a legal turn from `before`.
pub(crate) trait Guesser: Referee {
    /// The turns that one slip would have made into `turn`.
    fn slips(&self, before: &Self::State, turn: WrittenTurn<'_>) -> Guesses<Self::State>;

    /// Every play that the turn's side and roll allow, as two changes or more.
    fn replacements(&self, before: &Self::State, turn: WrittenTurn<'_>) -> Guesses<Self::State>;

    /// The stops of a legal turn in the order in which they are played, if it has every landing
    /// written. As written, `1/7(2) 7/12` is legal, but looks like a pile on 7.
    fn in_playing_order(
        &self,
        _before: &Self::State,
        _turn: WrittenTurn<'_>,
    ) -> Option<Vec<Waypoint>> {
        None
    }

    /// The ways to fill the gaps of `turn`, which are no changes.
    fn fills(&self, before: &Self::State, turn: WrittenTurn<'_>) -> Guesses<Self::State>;

    /// Every turn that can be played, with any roll, as no change at all.
    fn any_turn(&self, before: &Self::State) -> Guesses<Self::State>;

    /// The turns that may have been left out ahead of `next`, whose number may hint at that.
    fn omissions(
        &self,
        before: &Self::State,
        next: Option<WrittenTurn<'_>>,
        is_hinted: bool,
    ) -> Guesses<Self::State>;
}

/// Collects the candidates that turn out to be legal.
pub(crate) struct LegalGuesses<'a, R: Referee> {
    referee: &'a R,
    before: &'a R::State,
    changes: u32,
    pub(crate) kept: Guesses<R::State>,
}

impl<'a, R: Referee> LegalGuesses<'a, R> {
    pub(crate) const fn new(referee: &'a R, before: &'a R::State, changes: u32) -> Self {
        Self { referee, before, changes, kept: Vec::new() }
    }

    pub(crate) fn offer(&mut self, turn: WrittenTurn<'_>, oddness: u32) {
        if let Ok((after, has_warnings)) = self.referee.judge(self.before, turn) {
            // A scribe who marks hits would have marked this one.
            let oddness = oddness + if has_warnings { 10 } else { 0 };
            self.kept.push(Guess { turn: turn.into(), after, changes: self.changes, oddness });
        }
    }

    /// Offers `turn` with `new` in the place of its stops in `range`.
    pub(crate) fn offer_spliced(
        &mut self,
        turn: WrittenTurn<'_>,
        range: std::ops::Range<usize>,
        new: &[Waypoint],
        oddness: u32,
    ) {
        let stops = [&turn.stops[..range.start], new, &turn.stops[range.end..]].concat();
        self.offer(WrittenTurn { stops: &stops, ..turn }, oddness);
    }
}
