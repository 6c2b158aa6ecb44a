//! The name of a step in the tree of a record.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::diagnostic::Branch;
use crate::edit::messages::EditorError;

/// A step of a record: the start of a line of play, one of its turns, or a fault that is no turn.
///
/// It is written as on the step-through page: `turn-0`, `turn-24`, `fault`, or
/// `variation-3b-4a-turn-5` for turn 5 of the first variation of turn 4 within the second of turn 3.
///
/// ```
/// use lympold::{Address, Record};
///
/// let replay = "665: 1/18 (or 665: 1/13 1/6)".parse::<Record>()?.replay()?;
/// let address: Address = "variation-1a-turn-1".parse()?;
/// assert_eq!(replay.frame(&address).and_then(|frame| frame.turn()), Some("1. Red 665: 1/13 1/6"));
/// assert_eq!(Address::of_turn(1).to_string(), "turn-1");
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    /// Empty for the main line.
    pub(crate) path: Vec<Branch>,
    pub(crate) turn: Option<usize>,
}

impl Address {
    /// This turn of the main line, or with 0 its start.
    pub const fn of_turn(turn: usize) -> Self {
        Self { path: Vec::new(), turn: Some(turn) }
    }

    pub(crate) fn new(path: &[Branch], turn: usize) -> Self {
        Self { path: path.to_vec(), turn: Some(turn) }
    }

    /// That turn of the line that `forks` lead to, which may come before some of them.
    pub(crate) fn along(forks: &[Branch], turn: usize) -> Self {
        Self::new(&forks[..forks.partition_point(|fork| fork.turn <= turn)], turn)
    }

    /// The number of its turn, counted from the start of the game.
    pub const fn turn(&self) -> Option<usize> {
        self.turn
    }

    /// How many forks lie between it and the main line.
    pub const fn depth(&self) -> usize {
        self.path.len()
    }

    /// The same position in the outermost line that has it: a variation starts from a position of
    /// the line around it.
    pub(crate) fn outermost(mut self) -> Self {
        while self.path.pop_if(|fork| fork.turn.checked_sub(1) == self.turn).is_some() {}
        self
    }

    /// The position that its turn is played from.
    pub(crate) fn previous(&self) -> Option<Self> {
        Some(Self::new(&self.path, self.turn?.checked_sub(1)?))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.path.is_empty() {
            f.write_str("variation-")?;
        }
        self.path.iter().try_for_each(|fork| write!(f, "{fork}-"))?;
        match self.turn {
            Some(turn) => write!(f, "turn-{turn}"),
            None => f.write_str("fault"),
        }
    }
}

impl FromStr for Address {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let address = read(text).filter(|address| address.to_string() == text);
        address.ok_or_else(|| Error::new(EditorError::NoSuchStep(text.to_owned())))
    }
}

fn read(text: &str) -> Option<Address> {
    let (line, turn) = match text.rsplit_once("turn-") {
        Some((line, turn)) => (line, Some(turn.parse().ok()?)),
        None => (text.strip_suffix("fault")?, None),
    };
    let forks = line.trim_start_matches("variation-").split_terminator('-');
    Some(Address { path: forks.map(fork).collect::<Option<_>>()?, turn })
}

fn fork(code: &str) -> Option<Branch> {
    let (turn, letters) = code.split_at(code.find(|next: char| !next.is_ascii_digit())?);
    let index = letters.bytes().try_fold(0_usize, |index, letter| {
        index.checked_mul(26)?.checked_add(usize::from(letter.checked_sub(b'a')?) + 1)
    });
    Some(Branch { turn: turn.parse().ok().filter(|&turn| turn > 0)?, index: index? })
}

/// `3b` is the second variation that replaces turn 3.
impl fmt::Display for Branch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.turn, letters(self.index))
    }
}

/// From 1: `a` to `z`, then `aa`.
fn letters(index: usize) -> String {
    let Some(index) = index.checked_sub(1) else { return String::new() };
    format!("{}{}", letters(index / 26), char::from(b'a' + (index % 26) as u8))
}

#[cfg(test)]
mod tests {
    use super::letters;

    #[test]
    fn letters_go_on_past_z() {
        assert_eq!([1, 26, 27, 52, 703].map(letters), ["a", "z", "aa", "az", "aaa"]);
    }
}
