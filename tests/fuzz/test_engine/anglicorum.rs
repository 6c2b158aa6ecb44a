//! The moves of Ludus Anglicorum. Each side counts its own way, from 0 for the bar to 25 for off.

use std::collections::BTreeSet;

use lympold::anglicorum::{
    BearOff, DiceUse, EarlyWin, Entry, Place, Point, Position, Reading, Roll, Side,
};

use super::Bug::{self, *};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct View {
    pub side: Side,
    pub own: [u8; 26],
    pub enemy: [u8; 26],
}

impl View {
    pub fn of_enemy(self) -> Self {
        Self { side: self.side.opponent(), own: self.enemy, enemy: self.own }
    }

    fn army_text(self) -> String {
        let piles = (0..26).filter(|&at| self.own[at] > 0);
        piles.map(|at| format!(" {}({})", place(at, self.side), self.own[at])).collect()
    }
}

fn place(at: usize, side: Side) -> Place {
    let number = if side == Side::Red { at } else { 25 - at };
    Point::new(number as u8).map_or(if at == 0 { Place::Bar } else { Place::Off }, Place::Point)
}

pub struct Engine<'a> {
    pub reading: Reading,
    pub bugs: &'a [Bug],
}

impl Engine<'_> {
    pub fn has(&self, bug: Bug) -> bool {
        self.bugs.contains(&bug)
    }

    /// The one of `some` that it has.
    pub fn one_of<const N: usize>(&self, some: [Bug; N]) -> Option<Bug> {
        some.into_iter().find(|&bug| self.has(bug))
    }

    pub fn results(&self, position: Position, side: Side, roll: Roll) -> Vec<(String, String)> {
        let army = |side| std::array::from_fn(|at| position.men(side, place(at, side)));
        let start = View { side, own: army(side), enemy: army(side.opponent()) };
        let mut dice = roll.dice().map(|die| usize::from(die.pips())).to_vec();
        if self.has(TripletsPlayFour) && dice.iter().all(|&die| die == dice[0]) {
            dice.push(dice[0]);
        }
        let result = |end: View| {
            let red = if side == Side::Red { end } else { end.of_enemy() };
            (
                format!("red{}; white{}", red.army_text(), red.of_enemy().army_text()),
                self.outcome(end),
            )
        };
        let ends = self.turn_ends(start, dice).into_iter();
        ends.filter(|&end| !self.has(PassGivesNothing) || end != start).map(result).collect()
    }

    fn turn_ends(&self, start: View, dice: Vec<usize>) -> BTreeSet<View> {
        let (mut ends, mut open) = (Vec::new(), BTreeSet::from([(start, dice)]));
        while let Some((view, left)) = open.pop_first() {
            let mut is_stuck = true;
            let may_stop = self.reading.early_win == EarlyWin::Yes
                || self.has(StopsAtLurching) && self.win(view) == Some("lurching");
            let has_won = self.win(view).is_some() && may_stop;
            for index in 0..if self.has(DiceInOrder) { left.len().min(1) } else { left.len() } {
                let rest = [&left[..index], &left[index + 1..]].concat();
                for from in self.movers(view, start, left[index]) {
                    is_stuck = false;
                    if !(has_won && self.has(MustStopAtFigure)) {
                        open.insert((self.moved(view, from, left[index]), rest.clone()));
                    }
                }
            }
            if is_stuck || has_won && !self.has(MustPlayOnAfterFigure) {
                ends.push((view, left, has_won));
            }
        }
        let most = self.reading.dice_use == DiceUse::Most && !self.has(MostIsIgnored)
            || self.has(MustUseMostDice);
        let fewest_left = ends.iter().map(|(_, left, _)| left.len()).min();
        let waste = |left: &[usize]| if left.len() == 2 { left[0] + left[1] } else { 0 };
        let least_waste =
            ends.iter().map(|(_, left, _)| waste(left)).filter(|&pips| pips > 0).min();
        let is_allowed = |(_, left, has_won): &(View, Vec<usize>, bool)| {
            *has_won && !self.has(WinMustUseMost)
                || (!most || Some(left.len()) == fewest_left)
                    && (!self.has(MustUseLargerDie)
                        || least_waste.is_none_or(|least| waste(left) <= least))
        };
        ends.into_iter().filter(is_allowed).map(|(view, ..)| view).collect()
    }

    /// `start` is the view when the turn began.
    pub fn movers(&self, view: View, start: View, die: usize) -> Vec<usize> {
        let judged = if self.has(HomeJudgedOnce) { start } else { view };
        let home = if self.has(HomeStartsAt18) { 18 } else { 19 };
        let is_home = judged.own[..home].iter().all(|&men| men == 0);
        let must_enter =
            view.own[0] > 0 && !(self.has(OneEntryFreesTheRest) && view.own[0] < start.own[0]);
        let mut men: Vec<_> =
            (0..if must_enter { 1 } else { 25 }).filter(|&at| view.own[at] > 0).collect();
        let rear = men.first().copied();
        let any_large_die = self.has(LargeDieIgnoresBlockedMan) || self.has(FreeLargeDie);
        men.retain(|&from| match from + die {
            ..25 => self.may_land(view, from, from + die),
            25 => is_home,
            _ => is_home && (Some(from) == rear || any_large_die) && !self.has(ExactDieOnly),
        });
        if is_home && self.reading.bear_off != BearOff::Free && !self.has(AnyManBearsOff) {
            men.truncate(1);
            let is_strict = self.reading.bear_off == BearOff::Strict || self.has(BlockedDieIsLost);
            let is_passed_on = self.has(StrictPassesOnLowDice) && die <= 3;
            men.retain(|&from| Some(from) == rear || !is_strict || is_passed_on);
        }
        men
    }

    fn may_land(&self, view: View, from: usize, to: usize) -> bool {
        let is_blocked = match (
            self.one_of([StartingPileIsOpen, LastPointIsSafe, OnlyPairsBlock]),
            view.enemy[25 - to],
        ) {
            (Some(StartingPileIsOpen), _) if to == 24 => false,
            (Some(LastPointIsSafe), 1) if to == 24 => true,
            (Some(OnlyPairsBlock), men) => men == 2,
            (_, men) => men >= 2,
        };
        let of_piles = [PileOn12, WhitePilesOn13, NoPileOn13, FiveMenAtMost, OwnAllowsPiles];
        let may_join = match self.one_of(of_piles) {
            _ if from == 0
                && self.one_of([EntersOnStartingPile, OwnEntryOnlyOnStart]).is_some() =>
            {
                to == 1
            }
            _ if from == 0 => self.reading.entry == Entry::Own,
            Some(PileOn12) => to >= 12,
            Some(WhitePilesOn13) if view.side == Side::White => to >= 12,
            Some(NoPileOn13) => to >= 14,
            Some(FiveMenAtMost) => to >= 13 && view.own[to] < 5,
            Some(OwnAllowsPiles) => to >= 13 || to <= 6,
            _ => to >= 13,
        };
        !is_blocked && (view.own[to] == 0 || may_join)
    }

    fn moved(&self, mut view: View, from: usize, die: usize) -> View {
        let to = (from + die).min(25);
        view.own[from] -= 1;
        view.own[to] += 1;
        if to < 25 && view.enemy[25 - to] == 1 && !(from == 0 && self.has(EntryDoesNotHit)) {
            view.enemy[25 - to] = 0;
            view.enemy[0] = match self.one_of([HitManVanishes, BarHoldsOneMan]) {
                Some(HitManVanishes) => view.enemy[0],
                Some(BarHoldsOneMan) => 1,
                _ => view.enemy[0] + 1,
            };
        }
        view
    }
}
