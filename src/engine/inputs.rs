//! What the network is told of a position. Any change here needs new weights.

use crate::rules::anglicorum::{
    BearOff, Dice, DiceUse, Die, Lympolding, Position, Progress, Reading, Side, State, Track,
};

const WORDS: usize = 8;

/// A position as bits, the side to play first. A number is a run of ones, so that near numbers
/// share most of their weights, and one move changes few bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Inputs([u64; WORDS]);

impl Inputs {
    pub(super) const COUNT: usize = 64 * WORDS;

    #[inline(always)]
    pub(super) fn of(State { position, to_play }: &State, reading: Reading) -> Self {
        let (own, enemy) = (*to_play, to_play.opponent());
        let pips = [own, enemy].map(|side| position.pips(side));
        let [a, b, c] = army(position, own, pips[0], reading);
        let [d, e, f] = army(position, enemy, pips[1], reading);
        let rear_halves = rear_half(rear_half(Bits::default(), position, own), position, enemy);
        Self([a, b, c, d, e, f, rear_halves.0, lead_and_rules(pips, reading).0])
    }

    /// Shows `visit` the number of each bit that differs in `other`, and whether it is set here.
    #[inline(always)]
    pub(super) fn each_difference(&self, other: &Self, mut visit: impl FnMut(usize, bool)) {
        for at in 0..WORDS {
            for bit in ones(self.0[at] ^ other.0[at]) {
                visit(64 * at + bit, self.0[at] >> bit & 1 == 1);
            }
        }
    }
}

/// The places of the bits that are set.
#[inline(always)]
pub(super) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

/// Up to 64 inputs, being filled.
#[derive(Clone, Copy, Default)]
struct Bits(u64);

impl Bits {
    fn bits(self, bits: u32, width: u32) -> Self {
        Self(self.0 << width | u64::from(bits) & ((1 << width) - 1))
    }

    fn flag(self, set: bool) -> Self {
        self.bits(set.into(), 1)
    }

    fn number(self, value: impl Into<u32>, most: u32) -> Self {
        self.bits((1 << value.into().min(most)) - 1, most)
    }
}

#[inline(always)]
fn army(position: &Position, side: Side, pips: u16, reading: Reading) -> [u64; 3] {
    let men = |at| position.men_at(side, Progress::new(at));
    let occupied = position.occupied(side);
    let far_half = (13..=22).fold(Bits::default(), |word, at| word.number(men(at), 6));
    let rest = Bits::default()
        .number(men(0), 5)
        .number(men(1), 15)
        .bits(occupied.bits() >> 2, 11)
        .number(men(23), 8)
        .number(men(24), 10)
        .number(men(25), 14);
    [far_half.number(pips / 75, 4).0, rest.0, prospects(position, side, reading).0]
}

/// What a side could do if it were to play, which a small network is slow to work out by itself.
#[inline(always)]
fn prospects(position: &Position, side: Side, reading: Reading) -> Bits {
    let enemy = side.opponent();
    let blots = position.occupied(enemy).opposite() & Track::POINTS & !position.walls(enemy);
    let (mut playable, mut hitting, mut nearing, mut exposed) = (0, 0_u8, 0_u8, 0_u32);
    for die in Die::ALL {
        let movers = position.movers(side, die, reading);
        let hitters = movers & blots.behind(die);
        playable = playable << 1 | u32::from(!movers.is_empty());
        hitting += u8::from(!hitters.is_empty());
        nearing += u8::from(!(movers & blots.within_a_die().behind(die)).is_empty());
        exposed |= hitters.bits() << die.pips();
    }
    let dearest_hit = 25_u32.saturating_sub(exposed.trailing_zeros());
    let rear = position.occupied(side).bits().trailing_zeros();
    let entries = position.entries(side, reading).bits().count_ones();
    Bits::default()
        .bits(playable, 6)
        .flag(playable == 0)
        .number(hitting, 6)
        .number(nearing, 6)
        .number(exposed.count_ones(), 4)
        .number(dearest_hit.div_ceil(3), 8)
        .number(entries, 6)
        .number(if rear == 0 { 6 - entries } else { 0 }, 6)
        .number((position.walls(side) & Track::OWN_HALF).longest_run(), 7)
        .number(rear / 2, 12)
}

/// How many men have yet to leave their own half, and the piles that only `Entry "own"` allows there.
#[inline(always)]
fn rear_half(word: Bits, position: &Position, side: Side) -> Bits {
    let men: u8 = (0..=12).map(|at| position.men_at(side, Progress::new(at))).sum();
    let piles = (2..=6).map(|at| position.men_at(side, Progress::new(at)).saturating_sub(1));
    piles.fold(word.number(men, 15), |word, more| word.number(more, 2))
}

/// Who leads, in finer steps if it is close; and the rules that differ under one head.
#[inline(always)]
fn lead_and_rules([own, enemy]: [u16; 2], reading: Reading) -> Bits {
    let lead = i32::from(own) - i32::from(enemy);
    let both_ways = |word: Bits, steps: i32, most| {
        word.number(steps.max(0) as u32, most).number((-steps).max(0) as u32, most)
    };
    let rules = Bits::default()
        .flag(reading.dice == Dice::TwoAndSix)
        .flag(reading.dice_use == DiceUse::Most)
        .flag(reading.bear_off == BearOff::Free)
        .flag(reading.bear_off == BearOff::Strict)
        .flag(!reading.has_figure())
        .flag(reading.lympolding == Lympolding::ShutOut);
    both_ways(both_ways(rules, lead / 12, 18), (lead + 5) / 3, 10)
}
