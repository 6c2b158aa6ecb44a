//! How far a side is from a win, as a least number of dice. A search drops what is too far.

use super::position::Army;
use super::{Entry, Position, Progress, Reading, Side, Track};

/// No win comes before each side has played at least this many dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DiceNeeded {
    pub(crate) winner: u32,
    pub(crate) loser: u32,
}

/// The winner's points of the prime.
const PRIME: Track = Track::span(13, 17);
/// The first point that is past the prime, as the loser counts it.
const PAST: u8 = 13;
/// How many of the loser's men the figure has past the prime.
const MEN_PAST: u32 = 8;

/// How many men are no die, one, two and three dice away from where they are wanted.
#[derive(Default)]
struct Candidates([u32; 4]);

impl Candidates {
    fn add(&mut self, men: u8, pips: u8) {
        self.0[usize::from(pips.div_ceil(6))] += u32::from(men);
    }

    /// The dice that the nearest `wanted` men take, if there are so many.
    fn dice_for(&self, mut wanted: u32) -> Option<u32> {
        let mut dice = 0;
        for (each, &men) in (0..).zip(&self.0) {
            dice += each * men.min(wanted);
            wanted -= men.min(wanted);
        }
        (wanted == 0).then_some(dice)
    }
}

impl Army {
    fn piles(&self) -> impl Iterator<Item = (u8, u8)> {
        self.occupied.iter().map(|at| (at.pips(), self.men(at)))
    }

    fn dice_to_prime(&self) -> Option<u32> {
        let lack = |at| 2_u8.saturating_sub(self.men(at));
        let gaps =
            PRIME.iter().fold(Track::EMPTY, |gaps, at| gaps | Track::only_if(lack(at) > 0, at));
        if gaps.is_empty() {
            return Some(0);
        }
        let mut spare = Candidates::default();
        for at in (self.occupied & Track::IN_PLAY).iter() {
            let men = self.men(at).saturating_sub(if PRIME.contains(at) { 2 } else { 0 });
            // A man who is beyond every gap must be hit, and come round.
            let ahead = (gaps & !Track::span(0, at.pips())).first();
            spare.add(men, ahead.map_or(PAST, |gap| gap.pips() - at.pips()));
        }
        spare.dice_for(gaps.iter().map(|at| u32::from(lack(at))).sum())
    }
}

impl Position {
    /// How many pips `side` has still to go.
    pub fn pips_to_go(&self, side: Side) -> u32 {
        let piles = self.army(side).piles();
        piles.map(|(at, men)| u32::from(Progress::OFF.pips() - at) * u32::from(men)).sum()
    }

    /// What it takes for `side` to bear off.
    pub(crate) fn dice_to_bear_off(&self, side: Side) -> DiceNeeded {
        let dice = |(at, men): (u8, u8)| u32::from((Progress::OFF.pips() - at).div_ceil(6) * men);
        DiceNeeded { winner: self.army(side).piles().map(dice).sum(), loser: 0 }
    }

    /// What it takes for `side` to make the figure, unless too many men are off for that.
    pub(crate) fn dice_to_figure(&self, side: Side) -> Option<DiceNeeded> {
        let loser = self.army(side.opponent());
        if u32::from(loser.men(Progress::OFF)) > MEN_PAST {
            return None;
        }
        let (mut crossing, mut beyond_entry) = (Candidates::default(), 0_u32);
        for (at, men) in loser.piles() {
            crossing.add(men, PAST.saturating_sub(at));
            beyond_entry += if at > 6 { u32::from(men) } else { 0 };
        }
        let on_bar = u32::from(loser.men(Progress::BAR));
        let hits = beyond_entry.saturating_sub(MEN_PAST).max(u32::from(on_bar == 0));
        // The men who fill the entry points are not those who end past the prime, so both add up.
        let vacant = (Track::ENTRY & !loser.occupied).iter().count() as u32;
        let placing = vacant + crossing.dice_for(MEN_PAST)?;
        let unpiling = u32::from(loser.men(Progress::START).saturating_sub(1));
        Some(DiceNeeded {
            winner: self.army(side).dice_to_prime()?.max(hits),
            loser: placing.max(on_bar + hits - 1).max(unpiling),
        })
    }

    /// The dice that both sides must play between them before the enemy of `side` is shut out,
    /// unless too few men are left for that.
    pub(crate) fn dice_to_shut_out(&self, side: Side, reading: Reading) -> Option<u32> {
        let loser = side.opponent();
        // One of the loser's men must wait on the bar. Each of the others may close a point.
        let own_men = match reading.entry {
            Entry::Vacant => self.men_left(loser).saturating_sub(1),
            Entry::Own => 0,
        };
        // A die closes at most one point, and a hit closes none.
        let open = self.entries(loser, reading).iter().count() as u32;
        let hits = u32::from(self.men_at(loser, Progress::BAR) == 0);
        (own_men + self.men_left(side) / 2 >= 6).then_some(open + hits)
    }

    /// A number below 2^80 that no other position has, and never 0: a bit for each man, and a gap
    /// for each place.
    pub(crate) fn packed(&self) -> u128 {
        let [red, white] = Side::BOTH.map(|side| {
            let (mut bits, mut behind) = (0_u64, 0);
            for (at, men) in self.army(side).piles() {
                bits |= ((1 << men) - 1) << (at + behind);
                behind += men;
            }
            u128::from(bits)
        });
        red << 40 | white
    }
}
