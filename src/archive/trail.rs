//! Follows a main line while it is checked, for the positions that are sought and its fingerprint.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;
use siphasher::sip128::{Hasher128, SipHasher13};

use super::pattern::Pattern;
use crate::notation::{PlaceName, Waypoint, WrittenTurn};
use crate::replay::Follower;
use crate::resolve::{AnglicorumSetup, Setup, SolitaireSetup};
use crate::rules::Position;
use crate::rules::anglicorum::Side;
use crate::rules::solitaire::{self, HoleSet, Jump, Orientation};

pub(super) struct Trail<'a> {
    sought: &'a [Pattern],
    /// Those of them that it has yet to pass.
    pub(super) missing: Vec<&'a Pattern>,
    pub(super) fingerprinter: Option<Fingerprinter>,
    /// Whether a fault has left some turn unplayed.
    pub(super) stops_short: bool,
    setup: Option<Setup>,
    /// In Ludus Anglicorum.
    to_play: Side,
    pegs: Option<solitaire::Position>,
}

impl<'a> Trail<'a> {
    pub(super) fn new(sought: &'a [Pattern], takes_fingerprint: bool) -> Self {
        Self {
            sought,
            missing: sought.iter().collect(),
            fingerprinter: takes_fingerprint.then(Fingerprinter::default),
            stops_short: false,
            setup: None,
            to_play: Side::Red,
            pegs: None,
        }
    }

    #[inline]
    fn pass(&mut self, position: &Position) {
        if !self.missing.is_empty() {
            self.missing.retain(|pattern| !pattern.fits(position));
        }
        if let Some(fingerprinter) = &mut self.fingerprinter {
            fingerprinter.position(position);
        }
        if let Position::Solitaire(pegs) = position {
            self.pegs = Some(*pegs);
        }
    }

    /// The positions within a chain count, since its jumps could as well be written as turns.
    fn pass_within(&mut self, chain: &[Waypoint], setup: &SolitaireSetup) {
        let landings = chain[..chain.len() - 1].iter().filter(|stop| !stop.over);
        let holes = landings.filter_map(|stop| setup.hole(stop.name));
        for (from, to) in holes.clone().zip(holes.skip(1)) {
            if let Some(after) =
                self.pegs.zip(Jump::new(from, to)).and_then(|(at, jump)| at.after(jump))
            {
                self.pass(&after.into());
            }
        }
    }
}

impl Follower for Trail<'_> {
    fn start(&mut self, setup: &Setup) {
        if self.setup.is_some() {
            *self = Self::new(self.sought, self.fingerprinter.is_some());
        }
        self.setup = Some(*setup);
        if let Setup::Anglicorum(setup) = setup {
            self.to_play = setup.first;
        }
        setup.start().inspect(|start| self.pass(start));
    }

    #[inline]
    fn played(&mut self, turn: WrittenTurn<'_>, after: &Position) {
        self.to_play = turn.mover(self.to_play).opponent();
        if let (Some(Setup::Solitaire(setup)), [_, _, _, ..]) = (&self.setup, turn.stops) {
            self.pass_within(turn.stops, &{ *setup });
        }
        self.pass(after);
    }

    /// Two games that part only after a fault are still two games.
    fn unplayed(&mut self, turn: WrittenTurn<'_>) {
        let side = turn.side.unwrap_or(self.to_play);
        (self.to_play, self.stops_short) = (side.opponent(), true);
        let (Some(fingerprinter), Some(setup)) = (&mut self.fingerprinter, &self.setup) else {
            return;
        };
        match setup {
            Setup::Anglicorum(setup) => fingerprinter.unplayed_turn(&gains(turn, side, setup)),
            Setup::Solitaire(setup) => {
                let landings = turn.stops.iter().filter(|stop| !stop.over);
                let holes = landings.map(|stop| HoleSet::from_iter(setup.hole(stop.name)));
                let ends = holes.clone().zip(holes.skip(1)).flat_map(<[_; 2]>::from);
                ends.for_each(|hole| fingerprinter.unplayed_hole(hole));
            }
        }
    }
}

/// How many men a turn of `side` would add to each place, by its name in numbers.
fn gains(turn: WrittenTurn<'_>, side: Side, setup: &AnglicorumSetup) -> [u8; 256] {
    let index = |stop: Waypoint| {
        setup.points.place(stop.name, side).map_or(PlaceName::GAP, PlaceName::place).index()
    };
    let mut gains = [0_u8; 256];
    for step in turn.steps() {
        let (first, last) = (step[0], step[step.len() - 1]);
        gains[index(first)] = gains[index(first)].wrapping_sub(last.times);
        gains[index(last)] = gains[index(last)].wrapping_add(last.times);
    }
    gains
}

/// A hash so long that no two games of any archive share one by chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Fingerprint(u128);

impl Fingerprint {
    pub(super) fn of(value: impl Hash) -> Self {
        let mut hasher = SipHasher13::new();
        value.hash(&mut hasher);
        Self(hasher.finish128().as_u128())
    }

    pub(super) const fn short(self) -> u64 {
        self.0 as u64
    }
}

/// The end of a main line, by which one that goes on a little further is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tail {
    length: u32,
    /// A byte of the hash of the whole line, then of the line without its last turn, and so on.
    hashes: [u8; 8],
}

impl Tail {
    /// The most turns by which a likely copy may differ. Two bytes are then left to compare.
    const MOST_EXTRA_TURNS: usize = 6;

    fn push(&mut self, hash: u8) {
        self.length += 1;
        self.hashes = (u64::from_le_bytes(self.hashes) << 8 | u64::from(hash)).to_le_bytes();
    }

    /// Whether one of the two lines is the other, with a few turns more at most.
    pub(super) fn nearly_matches(self, other: Self) -> bool {
        let (shorter, longer) = (self.min(other), self.max(other));
        let extra = (longer.length - shorter.length) as usize;
        extra <= Self::MOST_EXTRA_TURNS && shorter.hashes.starts_with(&longer.hashes[extra..])
    }
}

/// Takes in a main line, position by position.
#[derive(Default)]
pub(super) struct Fingerprinter {
    hasher: SipHasher13,
    /// A weaker hash of the same, for the tail. To finish the other after each turn would be slow.
    running: u64,
    positions: usize,
    tail: Tail,
    /// These wait until it is known which way up they all come first in order.
    holes: Vec<HoleSet>,
}

impl Fingerprinter {
    fn position(&mut self, position: &Position) {
        self.positions += 1;
        match position {
            Position::Anglicorum(men) => self.add(men),
            Position::Solitaire(pegs) => {
                if self.holes.is_empty() {
                    self.holes.reserve(pegs.peg_set().len());
                }
                self.holes.push(pegs.peg_set());
            }
        }
    }

    /// A turn that could not be played, as the men that each place would gain or lose by it.
    fn unplayed_turn(&mut self, gains: &[u8]) {
        self.add(gains);
    }

    fn add(&mut self, step: impl Hash) {
        step.hash(&mut self.hasher);
        let mut quick = FxHasher::default();
        (self.running, step).hash(&mut quick);
        self.running = quick.finish();
        // Only the top bits of a product depend on all that went into it.
        self.tail.push((self.running.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8);
    }

    /// One end of a jump that could not be played.
    fn unplayed_hole(&mut self, hole: HoleSet) {
        self.holes.push(hole);
    }

    pub(super) fn finish(mut self) -> (Fingerprint, Tail) {
        let holes = std::mem::take(&mut self.holes);
        let turned = |way: Orientation| holes.iter().map(move |&holes| way.apply(holes));
        let first = Orientation::all().min_by(|&one, &other| turned(one).cmp(turned(other)));
        turned(first.unwrap_or(Orientation::NONE)).for_each(|holes| self.add(holes));
        self.positions.hash(&mut self.hasher);
        (Fingerprint(self.hasher.finish128().as_u128()), self.tail)
    }
}
