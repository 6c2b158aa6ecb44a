//! Chooses between the importers.

use super::imported::{ImportHints, Imported, Proof, Rejection};
use super::{scoresheet, solitaire};

/// Far more than a game takes with a board after each move, and a bound on the time that junk takes.
const LONGEST_TEXT: usize = 256 << 10;

/// `None` for a text of no known kind, or that is our notation with a slip in it.
pub(crate) fn import(text: &str, known: &ImportHints) -> Option<Result<Imported, Rejection>> {
    if text.len() > LONGEST_TEXT {
        return None;
    }
    // A scoresheet may hold a few jumps by chance, and a log of jumps has numbers that look like dice.
    match scoresheet::import(text, known) {
        Some((sheet, Proof::BeyondChance)) => Some(sheet),
        Some((sheet, Proof::Plausible)) => {
            solitaire::import(text, known, Proof::BeyondChance).or(Some(sheet))
        }
        None => solitaire::import(text, known, Proof::Plausible),
    }
}
