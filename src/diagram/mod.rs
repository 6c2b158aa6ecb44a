//! Diagrams of positions.

use crate::resolve::Setup;
use crate::rules::Position;

/// The bare board, in the record's coordinates, for a diagnostic.
pub(crate) fn board(position: Position, _setup: &Setup) -> String {
    position.to_string()
}
