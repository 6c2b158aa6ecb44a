//! The points on which scholars differ.

/// One choice for each disputed rule. The default is the reading of a record with no rule tags.
///
/// ```
/// use lympold::anglicorum::{BearOff, Reading};
///
/// let mut reading = Reading::default();
/// reading.bear_off = BearOff::Free;
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Reading {
    /// The `Dice` tag.
    pub dice: Dice,
    /// The `DiceUse` tag.
    pub dice_use: DiceUse,
    /// The `BearOff` tag.
    pub bear_off: BearOff,
    /// The `Entry` tag.
    pub entry: Entry,
    /// The `Lympolding` tag.
    pub lympolding: Lympolding,
}

/// Where a roll comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dice {
    /// Three dice are thrown.
    #[default]
    Three,
    /// Two dice are thrown, and the third is always a 6.
    TwoAndSix,
    /// The player calls three dice aloud.
    Chosen,
}

/// How many dice a turn must use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DiceUse {
    /// It goes on until no die that is left can be played.
    #[default]
    Playable,
    /// It also uses as many dice as any play could, unless it wins.
    Most,
}

/// Which man takes a die once all are home.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BearOff {
    /// The man farthest from the exit who can play it.
    #[default]
    Farthest,
    /// Any man.
    Free,
}

/// Where a man may enter from the bar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Entry {
    /// Only on a point with no man of his own side.
    #[default]
    Vacant,
    /// On his own men too. The figure then shuts nobody out, and ends nothing.
    Own,
}

/// Whether the figure of lympolding and lurching wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lympolding {
    /// It wins.
    #[default]
    Figure,
    /// It ends nothing.
    Off,
}
