//! Where a person is in a text.

use crate::Error;
use crate::replay::{Address, GameState, TurnInProgress};
use crate::resolve::Site;
use crate::rules::anglicorum::Roll;

/// A cursor, which picks a record and a step of it, and what overrides that or goes on from there.
///
/// ```
/// use lympold::workbench::{Focus, Text};
/// use lympold::{Address, Language};
///
/// let text = Text::new("665: 1/18 661: 24/11", Language::English);
/// let mut focus = Focus::at(9);
/// assert_eq!(text.view(&focus).step_index(), 1);
/// focus.step = Some(Address::of_turn(2));
/// assert_eq!(text.view(&focus).step_index(), 2);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Focus {
    /// A byte of the whole text. Any beyond its end stands for the end.
    pub cursor: usize,
    /// The step, if the record has it. Otherwise the cursor picks one.
    pub step: Option<Address>,
    /// The turn that is being played from that step. One that cannot be played there is dropped.
    pub hand: Option<Hand>,
}

impl Focus {
    /// Just a cursor.
    pub const fn at(cursor: usize) -> Self {
        Self { cursor, step: None, hand: None }
    }
}

/// A turn of Ludus Anglicorum that is not yet in the text: its dice, and each man's move so far.
///
/// ```
/// use lympold::workbench::Hand;
///
/// let mut hand = Hand::new("665".parse()?);
/// hand.moves.push(["1".parse()?, "12".parse()?]);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hand {
    /// Its dice.
    pub roll: Roll,
    /// From where to where, by one die or several. Dropping the last takes that move back.
    pub moves: Vec<[Site; 2]>,
}

impl Hand {
    /// Before any man has moved.
    pub const fn new(roll: Roll) -> Self {
        Self { roll, moves: Vec::new() }
    }

    pub(super) fn played_in(&self, game: &GameState) -> Result<TurnInProgress, Error> {
        let mut turn = TurnInProgress::new(game, self.roll)?;
        self.moves.iter().try_for_each(|&[from, to]| turn.make(from, to))?;
        Ok(turn)
    }
}
