//! Some men on the board, however many.

use super::position::MEN_A_SIDE;
use super::{ImpossiblePosition, Place, Point, Position, Progress, Reading, Side};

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
