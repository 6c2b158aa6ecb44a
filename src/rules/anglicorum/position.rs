//! Where the men stand: all thirty in a position, or any number in a sketch.

use std::hash::{Hash, Hasher};

use super::{Entry, Place, Point, Progress, Reading, Side, Track};

pub(super) const MEN_A_SIDE: u8 = 15;

/// Where the men of both sides stand. An impossible position cannot be built, though a
/// turn marked `(sic)` may leave a pile where no legal one could.
///
/// It displays as the notation writes it, and [`Position::parse`] reads that back.
///
/// ```
/// use lympold::anglicorum::Position;
///
/// assert_eq!(Position::opening(), "red 1(15); white 24(15)".parse()?);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position([Army; 2]);

/// One side's men, with two sets that follow from the counts and make the rules a few bit operations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Army {
    men: [u8; Progress::SLOTS],
    /// The places with a man on them.
    pub(super) occupied: Track,
    /// The places with two or more, as the opponent counts them.
    pub(super) walls: Track,
}

impl Army {
    pub(super) const fn men(&self, at: Progress) -> u8 {
        self.men[at.index()]
    }

    pub(super) const fn counts(&self) -> &[u8; Progress::SLOTS] {
        &self.men
    }

    /// Moves one man.
    #[inline(always)]
    pub(super) fn shift(&mut self, from: Progress, to: Progress) {
        let left = self.men(from) - 1;
        self.men[from.index()] = left;
        self.occupied = self.occupied & !Track::only_if(left == 0, from);
        self.walls = self.walls & !Track::only_if(left == 1, from.opposite());
        self.add(to, 1);
    }

    #[inline(always)]
    fn add(&mut self, at: Progress, more: u8) {
        let men = self.men(at).wrapping_add(more); // Only a count that `muster` refuses can wrap.
        self.men[at.index()] = men;
        self.occupied |= Track::only_if(men > 0, at);
        self.walls |= Track::only_if(men > 1, at.opposite());
    }

    fn muster(
        side: Side,
        piles: impl IntoIterator<Item = (Place, u8)>,
    ) -> Result<Self, ImpossiblePosition> {
        let mut army = Self::default();
        let mut men = 0;
        for (place, count) in piles {
            army.add(Progress::of(place, side), count);
            men += usize::from(count);
        }
        if men == usize::from(MEN_A_SIDE) {
            Ok(army)
        } else {
            Err(ImpossiblePosition::WrongCount(side, men))
        }
    }
}

impl Hash for Army {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(&self.men);
    }
}

/// Why no game could reach a position.
///
/// ```
/// use lympold::anglicorum::{ImpossiblePosition, Place, Position, Reading};
///
/// let both_off = Position::new([(Place::Off, 15)], [(Place::Off, 15)], Reading::default());
/// assert_eq!(both_off, Err(ImpossiblePosition::BothOff));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImpossiblePosition {
    /// This side has this many men, not fifteen.
    #[error("{0:?} has {1} men, counting the bar and those borne off, but a side has 15")]
    WrongCount(Side, usize),
    /// Both sides stand on this point.
    #[error("both sides have men on point {}", .0.number())]
    SharedPoint(Point),
    /// This side has a pile on a point where it can never build one.
    #[error("{:?} has a pile on point {}, in its own half, where none can form", .0, .1.number())]
    OwnHalfPile(Side, Point),
    /// Both sides have borne off all their men.
    #[error("both sides have borne off all their men, but the game ends when the first has")]
    BothOff,
}

impl Position {
    /// Fifteen red men on 1 and fifteen white men on 24.
    pub fn opening() -> Self {
        let mut army = Army::default();
        army.add(Progress::START, MEN_A_SIDE);
        Self([army; 2])
    }

    /// The position with these piles, each a place and a number of men.
    ///
    /// # Errors
    ///
    /// If the position is impossible under `reading`.
    ///
    /// ```
    /// use lympold::anglicorum::{Place, Point, Position, Reading};
    ///
    /// let point = |number| Place::Point(Point::new(number).expect("a point"));
    /// let (red, white) = ([(Place::Bar, 1), (point(1), 14)], [(point(24), 15)]);
    /// let position = Position::new(red, white, Reading::default())?;
    /// assert_eq!(position.to_string(), "red bar 1(14); white 24(15)");
    /// # Ok::<(), lympold::anglicorum::ImpossiblePosition>(())
    /// ```
    pub fn new(
        red: impl IntoIterator<Item = (Place, u8)>,
        white: impl IntoIterator<Item = (Place, u8)>,
        reading: Reading,
    ) -> Result<Self, ImpossiblePosition> {
        Self::without_piles_on(Self::pileless(reading), red, white)
    }

    /// The points of a side's way on which legal play builds no pile.
    pub(crate) const fn pileless(reading: Reading) -> Track {
        match reading.entry {
            Entry::Vacant => Track::span(2, 12),
            Entry::Own => Track::span(7, 12),
        }
    }

    /// As [`new`](Self::new). After a misplay that stood, there may be a pile anywhere.
    pub(crate) fn without_piles_on(
        no_piles: Track,
        red: impl IntoIterator<Item = (Place, u8)>,
        white: impl IntoIterator<Item = (Place, u8)>,
    ) -> Result<Self, ImpossiblePosition> {
        let position = Self([Army::muster(Side::Red, red)?, Army::muster(Side::White, white)?]);
        for point in Point::all() {
            let place = Place::Point(point);
            for side in Side::BOTH {
                let men = position.men(side, place);
                if men > 0 && position.men(side.opponent(), place) > 0 {
                    return Err(ImpossiblePosition::SharedPoint(point));
                }
                if men > 1 && no_piles.contains(Progress::of(place, side)) {
                    return Err(ImpossiblePosition::OwnHalfPile(side, point));
                }
            }
        }
        if Side::BOTH.iter().all(|&side| position.men(side, Place::Off) == MEN_A_SIDE) {
            return Err(ImpossiblePosition::BothOff);
        }
        Ok(position)
    }

    /// How many men of `side` are on `place`.
    pub fn men(&self, side: Side, place: Place) -> u8 {
        self.army(side).men(Progress::of(place, side))
    }

    /// The places where `side` has men, with their number, in its direction of travel.
    pub fn piles(&self, side: Side) -> impl Iterator<Item = (Place, u8)> + use<> {
        let army = *self.army(side);
        army.occupied.iter().map(move |at| (at.place(side), army.men(at)))
    }

    /// How many men of `side` have come this far.
    pub(crate) const fn men_at(&self, side: Side, at: Progress) -> u8 {
        self.army(side).men(at)
    }

    /// The men that `side` has yet to bear off.
    pub(crate) fn men_left(&self, side: Side) -> u8 {
        MEN_A_SIDE - self.men_at(side, Progress::OFF)
    }

    /// The places where `side` has a man.
    pub(crate) const fn occupied(&self, side: Side) -> Track {
        self.army(side).occupied
    }

    /// The points that `side` holds with two men or more, as its opponent counts them.
    pub(crate) fn walls(&self, side: Side) -> Track {
        self.army(side).walls & Track::POINTS
    }

    /// How far the men of `side` have come, added up.
    #[inline(always)]
    pub(crate) fn pips(&self, side: Side) -> u16 {
        let piles = self.army(side).men.iter().zip(0..Progress::SLOTS as u16);
        piles.map(|(&men, at)| u16::from(men) * at).sum()
    }

    pub(super) const fn army(&self, side: Side) -> &Army {
        &self.0[side as usize]
    }

    pub(super) const fn army_mut(&mut self, side: Side) -> &mut Army {
        &mut self.0[side as usize]
    }
}

/// Any number of men of either side: a part of a position, or one that no game could reach.
///
/// It parses from and displays as the value of a `Sketch` tag, in which `13-17(2)` is two men on
/// each of those points.
///
/// ```
/// use lympold::anglicorum::{Position, Sketch};
///
/// let prime: Sketch = "red 13-17(2); white bar".parse()?;
/// let position: Position = "red 1(4) 13(2) 14(2) 15(2) 16(2) 17(3); white bar 24(14)".parse()?;
/// assert!(prime.is_within(&position));
/// assert!(!prime.is_within(&Position::opening()));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Sketch([[u8; Progress::SLOTS]; 2]);

impl Sketch {
    /// Whether `position` has at least these men, each in his place.
    #[inline]
    pub fn is_within(&self, position: &Position) -> bool {
        // Not stopping early lets this compare many places at a time.
        Side::BOTH.into_iter().all(|side| {
            let piles = self.0[side as usize].iter().zip(position.army(side).counts());
            piles.fold(true, |all, (wanted, men)| all & (wanted <= men))
        })
    }

    /// How many men of `side` are on `place`.
    pub const fn men(&self, side: Side, place: Place) -> u8 {
        self.0[side as usize][Progress::of(place, side).index()]
    }

    /// The places where `side` has men, with their number, in its direction of travel.
    pub fn piles(&self, side: Side) -> impl Iterator<Item = (Place, u8)> + use<> {
        let men = self.0[side as usize];
        Progress::all().map(move |at| (at.place(side), men[at.index()])).filter(|pile| pile.1 > 0)
    }

    /// Adds men to a pile. `None` if they can no longer be counted.
    pub(crate) fn add(&mut self, side: Side, place: Place, more: u8) -> Option<()> {
        let men = &mut self.0[side as usize][Progress::of(place, side).index()];
        men.checked_add(more).map(|sum| *men = sum)
    }

    /// Takes up to so many men from a pile.
    pub(crate) const fn remove(&mut self, side: Side, place: Place, fewer: u8) {
        let men = &mut self.0[side as usize][Progress::of(place, side).index()];
        *men = men.saturating_sub(fewer);
    }

    /// The position in which the men that it lacks have been borne off.
    pub(crate) fn completed(&self, reading: Reading) -> Result<Position, ImpossiblePosition> {
        let [red, white] = Side::BOTH.map(|side| {
            let lacking =
                self.piles(side).fold(MEN_A_SIDE, |left, (_, men)| left.saturating_sub(men));
            self.piles(side).chain([(Place::Off, lacking)])
        });
        Position::new(red, white, reading)
    }

    /// A point on which both sides stand.
    pub(crate) fn shared_point(&self) -> Option<Point> {
        Point::all().find(|&at| Side::BOTH.iter().all(|&side| self.men(side, Place::Point(at)) > 0))
    }
}

/// All thirty men.
impl From<Position> for Sketch {
    fn from(position: Position) -> Self {
        Self(Side::BOTH.map(|side| *position.army(side).counts()))
    }
}
