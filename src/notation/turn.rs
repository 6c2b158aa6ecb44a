//! A turn as it is written, which may be anything but legal.

use std::fmt;

use smallvec::SmallVec;

use super::PlaceName;
use crate::rules::anglicorum::{Move, Place, Play, Roll, Side};

/// One written place on a man's or a peg's way. A turn's steps are one flat list of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(4))]
pub(crate) struct Waypoint {
    pub(crate) name: PlaceName,
    /// Ludus Anglicorum: it has the `*` of a hit.
    pub(crate) hit: bool,
    /// Solitaire: it is jumped over, not landed on.
    pub(crate) over: bool,
    /// On the last stop of a step, how often that step is made. On any other, 0.
    pub(crate) times: u8,
}

/// The stops of one turn. Only a long chain or a faulty turn needs the heap.
pub(crate) type Stops = SmallVec<[Waypoint; 6]>;

impl Waypoint {
    /// A whole play that cannot be read.
    pub(crate) const UNKNOWN_PLAY: Self = Self { times: 1, ..Self::at(PlaceName::GAP) };

    pub(crate) const fn at(name: PlaceName) -> Self {
        Self { name, hit: false, over: false, times: 0 }
    }

    pub(crate) const fn ends_step(&self) -> bool {
        self.times > 0
    }

    /// Makes the last of `stops` the end of a step that is made `times` times.
    pub(crate) fn end_step(stops: &mut [Self], times: u8) {
        if let Some(last) = stops.last_mut() {
            last.times = times;
        }
    }

    /// Adds one man's way as a step, with every landing and hit.
    pub(crate) fn write_way(stops: &mut Stops, way: &[Move], name: impl Fn(Place) -> PlaceName) {
        stops.extend(way.first().map(|first| Self::at(name(first.from))));
        stops.extend(way.iter().map(|made| Self { hit: made.hit, ..Self::at(name(made.to)) }));
        Self::end_step(stops, 1);
    }

    /// Writes each way as a step, and like ones that follow each other as one step with a count.
    pub(crate) fn write_ways<'a>(
        ways: impl Iterator<Item = &'a [Move]>,
        name: impl Fn(Place) -> PlaceName,
    ) -> Stops {
        let mut stops = Stops::new();
        let mut previous: &[Move] = &[];
        for way in ways {
            match (previous, way, stops.last_mut()) {
                ([one], [other], Some(Self { times, .. }))
                    if (one.from, one.to) == (other.from, other.to) =>
                {
                    *times += 1;
                }
                _ => Self::write_way(&mut stops, way, &name),
            }
            previous = way;
        }
        stops
    }
}

impl Play {
    /// The play with every landing and hit written.
    pub(crate) fn stops(&self, name: impl Fn(Place) -> PlaceName) -> Stops {
        Waypoint::write_ways(self.steps(), name)
    }
}

/// The digits before a turn's colon. There may be too few or too many, or a 7, or a gap.
///
/// The dice come first and their count last. They fill a word, since a copy of any other size is made
/// in overlapping pieces, for which the processor has to wait.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct WrittenRoll([u8; 8]);

impl WrittenRoll {
    pub(crate) const MOST_DICE: usize = 6;

    /// Stands for a `?` among the pips.
    pub(crate) const GAP: u8 = b'?' - b'0';

    /// `None` if there are so many that it is no roll at all.
    #[inline]
    pub(crate) fn new(pips: impl IntoIterator<Item = u8>) -> Option<Self> {
        let (mut packed, mut count) = (0, 0);
        for pips in pips {
            if count == Self::MOST_DICE {
                return None;
            }
            (packed, count) = (packed | u64::from(pips) << (8 * count), count + 1);
        }
        Some(Self::packed(packed, count))
    }

    /// `count` dice, one to a byte of `pips` from its low end.
    #[inline(always)]
    pub(super) const fn packed(pips: u64, count: usize) -> Self {
        Self((pips | (count as u64) << 56).to_le_bytes())
    }

    pub(crate) const fn three([first, second, third]: [u8; 3]) -> Self {
        Self([first, second, third, 0, 0, 0, 0, 3])
    }

    /// Empty in solitaire.
    pub(crate) fn pips(&self) -> &[u8] {
        let [pips @ .., count] = &self.0;
        &pips[..usize::from(*count)]
    }

    /// As it is written.
    pub(crate) fn digits(&self) -> impl Iterator<Item = char> {
        self.pips().iter().map(|pips| char::from(b'0' + (pips & 0xf)))
    }
}

impl From<Roll> for WrittenRoll {
    fn from(roll: Roll) -> Self {
        Self::three(roll.dice().map(|die| die.pips()))
    }
}

impl fmt::Display for WrittenRoll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits().try_for_each(|digit| digit.fmt(f))
    }
}

/// A view of a turn, whether it lies in a record's flat lists or in a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrittenTurn<'a> {
    pub(crate) side: Option<Side>,
    pub(crate) roll: WrittenRoll,
    /// Empty for a pass.
    pub(crate) stops: &'a [Waypoint],
    /// Whether `(sic)` says that it was illegal, and stood.
    pub(crate) is_sic: bool,
}

impl<'a> WrittenTurn<'a> {
    pub(crate) fn steps(&self) -> impl Iterator<Item = &'a [Waypoint]> + Clone + use<'a> {
        self.stops.split_inclusive(Waypoint::ends_step)
    }

    /// Who moves, when it is the turn of `to_play`. Only a misplay can be out of turn.
    pub(crate) fn mover(&self, to_play: Side) -> Side {
        self.side.filter(|_| self.is_sic).unwrap_or(to_play)
    }

    pub(crate) fn has_gap(&self) -> bool {
        self.roll.pips().contains(&WrittenRoll::GAP)
            || self.stops.iter().any(|stop| stop.name == PlaceName::GAP)
    }
}
