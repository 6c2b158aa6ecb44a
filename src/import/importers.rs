//! Chooses between the importers.

use super::imported::{Imported, Known, Rejection};
use super::scoresheet;
use super::solitaire::{self, Proof};

/// Far more than a game takes with a board after each move, and a bound on the time that junk takes.
const LONGEST_TEXT: usize = 256 << 10;

/// `None` for a text of no known kind, or that is our notation with a slip in it.
pub(crate) fn import(text: &str, known: &Known) -> Option<Result<Imported, Rejection>> {
    if text.len() > LONGEST_TEXT {
        return None;
    }
    // A scoresheet may hold a few jumps by chance, and a log of jumps has numbers that look like dice.
    let sheet = scoresheet::import(text, known);
    let proof = if sheet.is_some() { Proof::BeyondChance } else { Proof::Plausible };
    solitaire::import(text, known, proof).or(sheet)
}
