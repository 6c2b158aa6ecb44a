//! The endings of Ludus Anglicorum.

use lympold::anglicorum::{Entry, Lympolding, Side};

use super::Bug::*;
use super::anglicorum::{Engine, View};

impl Engine<'_> {
    /// `end` is the view of the side that has just played.
    pub fn outcome(&self, end: View) -> String {
        let sides = [end, end.of_enemy()];
        let judged = &sides[..if self.has(OnlyMoverWins) { 1 } else { 2 }];
        let won =
            judged.iter().find_map(|&view| Some(format!("{} by {}", view.side, self.win(view)?)));
        let stuck = sides.map(|view| self.is_stuck(view));
        let is_drawn = if self.has(DrawIfOneSideIsStuck) { stuck[1] } else { stuck == [true; 2] };
        match won {
            Some(won) if !(is_drawn && self.has(DrawBeforeFigure)) => won.to_lowercase(),
            _ => if is_drawn { "draw" } else { "unfinished" }.to_owned(),
        }
    }

    fn is_stuck(&self, view: View) -> bool {
        let bugs = [DrawIgnoresOnes, DrawTriesSixesOnly, DrawNeedsOwnMen, OwnMenDrawUnderOwn];
        let mut dice = match self.one_of(bugs) {
            Some(DrawIgnoresOnes) => 2..=6,
            Some(DrawTriesSixesOnly) => 6..=6,
            Some(DrawNeedsOwnMen | OwnMenDrawUnderOwn) => {
                return view.own[..7].iter().all(|&men| men > 0);
            }
            _ => 1..=6,
        };
        dice.all(|die| {
            let movers = self.movers(view, view, die);
            movers.iter().all(|from| self.has(DrawIgnoresBearingOff) && from + die >= 25)
        })
    }

    pub fn win(&self, view: View) -> Option<&'static str> {
        let figure_wins = (self.reading.entry == Entry::Vacant || self.has(FigureUnderOwn))
            && (self.reading.lympolding != Lympolding::Off || self.has(FigureWhenOff));
        let is_lurching = match self.one_of([LurchingNeedsAPair, OnlyRedLurches]) {
            Some(LurchingNeedsAPair) => view.own[18] >= 2,
            Some(OnlyRedLurches) => view.own[18] > 0 && view.side == Side::Red,
            _ => view.own[18] > 0,
        };
        if view.own[25] == 15 {
            Some("bear-off")
        } else if figure_wins && self.has_prime(view) && self.shuts_in(view) {
            Some(if is_lurching && !self.has(ShutOutIsNeverLurching) {
                "lurching"
            } else {
                "lympolding"
            })
        } else if self.reading.lympolding == Lympolding::ShutOut
            && self.is_shut_out(view.of_enemy())
            && (!self.is_shut_out(view) || self.has(BothShutOutIsAWin))
        {
            Some("lympolding")
        } else {
            None
        }
    }

    fn is_shut_out(&self, view: View) -> bool {
        let is_closed = |die: usize| match self.one_of([OnlyOwnMenShutOut, OnlyPilesShutOut]) {
            Some(OnlyOwnMenShutOut) => view.own[die] > 0,
            Some(_) => view.enemy[25 - die] >= 2,
            None => self.movers(view, view, die).is_empty(),
        };
        view.own[0] > 0 && (1..=6).all(is_closed)
    }

    fn has_prime(&self, view: View) -> bool {
        let bug =
            self.one_of([PrimeIgnores13, PrimeIgnores17, SingleManHolds15, PrimeOfExactPairs]);
        (13..=17).all(|point| match (bug, point, view.own[point]) {
            (Some(PrimeIgnores13), 13, _) | (Some(PrimeIgnores17), 17, _) => true,
            (Some(SingleManHolds15), 15, men) => men >= 1,
            (Some(PrimeOfExactPairs), _, men) => men == 2,
            (.., men) => men >= 2,
        })
    }

    fn shuts_in(&self, view: View) -> bool {
        let bug = self.one_of([SeveralOnTheBar, PileOn24IsShutIn, WallsShutInToo]);
        let is_posted = |at: usize| match (bug, at, view.enemy[at]) {
            (Some(SeveralOnTheBar), 0, men) | (Some(PileOn24IsShutIn), 1, men) => men >= 1,
            (Some(WallsShutInToo), 1.., 0) => view.own[25 - at] >= 2,
            (.., men) => men == 1,
        };
        let is_not_past =
            |at: usize| match self.one_of([ManOn18IsPast, ManOn12IsNotPast, MenOffAreNotPast]) {
                Some(ManOn18IsPast) => (8..13).contains(&at),
                Some(ManOn12IsNotPast) => at <= 13,
                Some(MenOffAreNotPast) => at < 13 || at == 25,
                _ => at < 13,
            };
        (0..7).all(is_posted) && (7..26).all(|at| view.enemy[at] == 0 || !is_not_past(at))
    }
}
