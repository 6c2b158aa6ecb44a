//! Tells whether two records are the same game, without keeping either.

use std::hash::{Hash, Hasher};

use siphasher::sip128::{Hasher128, SipHasher13};

use crate::rules::Position;
use crate::rules::solitaire::{HoleSet, Orientation};

/// A hash so long that no two games of any archive share one by chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Fingerprint(u128);

impl Fingerprint {
    pub(super) fn of(value: impl Hash) -> Self {
        let mut hasher = SipHasher13::new();
        value.hash(&mut hasher);
        Self(hasher.finish128().as_u128())
    }
}

/// Takes in a main line, position by position.
#[derive(Default)]
pub(super) struct Fingerprinter {
    hasher: SipHasher13,
    positions: usize,
    /// These wait until it is known which way up they all come first in order.
    holes: Vec<HoleSet>,
}

impl Fingerprinter {
    pub(super) fn position(&mut self, position: &Position) {
        self.positions += 1;
        match position {
            Position::Anglicorum(men) => men.hash(&mut self.hasher),
            Position::Solitaire(pegs) => self.holes.push(pegs.peg_set()),
        }
    }

    /// A turn that could not be played, as the men that each place would gain or lose by it.
    pub(super) fn unplayed_turn(&mut self, gains: &[u8]) {
        self.hasher.write(gains);
    }

    /// One end of a jump that could not be played.
    pub(super) fn unplayed_hole(&mut self, hole: HoleSet) {
        self.holes.push(hole);
    }

    pub(super) fn finish(mut self) -> Fingerprint {
        let turned = |way: Orientation| self.holes.iter().map(move |&holes| way.apply(holes));
        let first = Orientation::all().min_by(|&one, &other| turned(one).cmp(turned(other)));
        turned(first.unwrap_or(Orientation::NONE)).for_each(|holes| holes.hash(&mut self.hasher));
        self.positions.hash(&mut self.hasher);
        Fingerprint(self.hasher.finish128().as_u128())
    }
}
