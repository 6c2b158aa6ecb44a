//! Tries each importer in turn.

use super::imported::{Imported, Known, Rejection};
use super::{scoresheet, solitaire};

/// It answers `None` for a text that is not of its kind, or that is our notation with a slip in it.
type Importer = fn(&str, &Known) -> Option<Result<Imported, Rejection>>;

/// The strictest comes first: any list of small numbers may hold a few jumps by chance.
const IMPORTERS: [Importer; 2] = [scoresheet::import, solitaire::import];

/// Far more than a game takes with a board after each move, and a bound on the time that junk takes.
const LONGEST_TEXT: usize = 256 << 10;

pub(crate) fn import(text: &str, known: &Known) -> Option<Result<Imported, Rejection>> {
    IMPORTERS
        .iter()
        .filter(|_| text.len() <= LONGEST_TEXT)
        .find_map(|importer| importer(text, known))
}
