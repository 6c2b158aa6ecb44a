//! A turn that broke a rule and stood. Only the board can still forbid it.

use super::{Breach, Fault, Move, Place, Position, Progress, Side, Track};

/// A turn with more steps than the board has men is no account of play.
const MOST_WAYS: usize = 30;

/// One man taken from one place to another, whatever the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shift {
    pub(crate) from: Place,
    pub(crate) to: Place,
    pub(crate) hit: bool,
}

impl From<&Move> for Shift {
    fn from(&Move { from, to, hit, .. }: &Move) -> Self {
        Self { from, to, hit }
    }
}

/// The places that one man is said to touch, from first to last.
#[derive(Clone, Debug)]
pub(crate) struct Way {
    pub(crate) places: Vec<Progress>,
    /// A fault in it is reported with this.
    pub(crate) label: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Misplay {
    pub(crate) shifts: Vec<Shift>,
    pub(crate) hits: Track,
    pub(crate) position: Position,
}

impl Misplay {
    /// Moves the men along `ways`, in any order in which each finds its man. They hit only on the
    /// places named, among which must be all that are `marked`.
    pub(crate) fn new(
        before: &Position,
        side: Side,
        mut ways: Vec<Way>,
        marked: Track,
    ) -> Result<Self, Breach> {
        if ways.len() > MOST_WAYS {
            return Err(Fault::WrongDistance.into());
        }
        let mut misplay = Self { shifts: Vec::new(), hits: Track::EMPTY, position: *before };
        while !ways.is_empty() {
            let has_man = |way: &Way| misplay.position.army(side).men(way.places[0]) > 0;
            let way = ways.remove(ways.iter().position(has_man).unwrap_or(0));
            misplay
                .carry(side, &way.places)
                .map_err(|fault| Breach { fault, landing: Some(way.label) })?;
        }
        match (marked & !misplay.hits).first() {
            Some(at) => Err(Fault::FalseHit { at: at.place(side) }.into()),
            None => Ok(misplay),
        }
    }

    /// A man may touch a point that the enemy holds, but cannot stay there.
    fn carry(&mut self, side: Side, places: &[Progress]) -> Result<(), Fault> {
        let (position, first, last) = (&mut self.position, places[0], places[places.len() - 1]);
        let walls = position.army(side.opponent()).walls & Track::POINTS;
        if position.army(side).men(first) == 0 {
            return Err(Fault::NoMan { from: first.place(side) });
        } else if walls.contains(last) {
            let to = last.place(side);
            return Err(Fault::Blocked { to, men: position.men(side.opponent(), to) });
        }
        for (&from, &to) in places.iter().zip(&places[1..]) {
            let hit = position.has_lone_enemy(side, to);
            if hit {
                position.army_mut(side.opponent()).shift(to.opposite(), Progress::BAR);
            }
            position.army_mut(side).shift(from, to);
            self.hits |= Track::only_if(hit, to);
            self.shifts.push(Shift { from: from.place(side), to: to.place(side), hit });
        }
        Ok(())
    }
}
