//! The points on which scholars differ. Their tags and words are in `notation/reading.rs`.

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
    /// The `EarlyWin` tag.
    pub early_win: EarlyWin,
}

/// Where a roll comes from.
///
/// ```
/// use lympold::Record;
/// use lympold::anglicorum::Dice;
///
/// let game = "[Dice \"two-and-six\"]".parse::<Record>()?.replay()?.last().state();
/// assert_eq!(game.reading().map(|reading| reading.dice), Some(Dice::TwoAndSix));
/// # Ok::<(), lympold::Error>(())
/// ```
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

impl Dice {
    /// How many are thrown or called: the 6 of `two-and-six` goes without saying.
    pub const fn count(self) -> u8 {
        if matches!(self, Self::TwoAndSix) { 2 } else { 3 }
    }
}

/// How many dice a turn must use.
///
/// ```
/// use lympold::Record;
/// use lympold::anglicorum::DiceUse;
///
/// let game = "[DiceUse \"most\"]".parse::<Record>()?.replay()?.last().state();
/// assert_eq!(game.reading().map(|reading| reading.dice_use), Some(DiceUse::Most));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DiceUse {
    /// It goes on until no die that is left can be played.
    #[default]
    Playable,
    /// It also uses as many dice as any play could, unless it stops at a win.
    Most,
}

/// Which man takes a die once all are home.
///
/// ```
/// use lympold::Record;
/// use lympold::anglicorum::BearOff;
///
/// let game = "[BearOff \"free\"]".parse::<Record>()?.replay()?.last().state();
/// assert_eq!(game.reading().map(|reading| reading.bear_off), Some(BearOff::Free));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BearOff {
    /// The man farthest from the exit who can play it.
    #[default]
    Farthest,
    /// Any man.
    Free,
    /// Only the man farthest from the exit. A die that he cannot play is not playable for now.
    Strict,
}

/// Where a man may enter from the bar.
///
/// ```
/// use lympold::Record;
/// use lympold::anglicorum::Entry;
///
/// let game = "[Entry \"own\"]".parse::<Record>()?.replay()?.last().state();
/// assert_eq!(game.reading().map(|reading| reading.entry), Some(Entry::Own));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Entry {
    /// Only on a point with no man of his own side.
    #[default]
    Vacant,
    /// On his own men too. The figure then shuts nobody out, and ends nothing.
    Own,
}

/// What counts as lympolding.
///
/// ```
/// use lympold::Record;
/// use lympold::anglicorum::Lympolding;
///
/// let game = "[Lympolding \"off\"]".parse::<Record>()?.replay()?.last().state();
/// assert_eq!(game.reading().map(|reading| reading.lympolding), Some(Lympolding::Off));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lympolding {
    /// The figure of lympolding and lurching wins.
    #[default]
    Figure,
    /// The figure ends nothing.
    Off,
    /// The figure wins, and so does any other position in which only the enemy has a man on the bar
    /// and no point to enter on.
    ShutOut,
}

/// Whether a turn may stop as soon as it has won.
///
/// ```
/// use lympold::Record;
/// use lympold::anglicorum::EarlyWin;
///
/// let game = "[EarlyWin \"no\"]".parse::<Record>()?.replay()?.last().state();
/// assert_eq!(game.reading().map(|reading| reading.early_win), Some(EarlyWin::No));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EarlyWin {
    /// It may stop with dice left, or play on.
    #[default]
    Yes,
    /// It goes on while a die is playable, and the win is judged after it.
    No,
}
