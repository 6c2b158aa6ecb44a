//! Scoresheets of Ludus Anglicorum, as tables of any make.
//!
//! The text is cut into *rows* of cells in each way that it allows, and the cells into *pieces*.
//! A row that is not prose gives *entries*, by what its columns hold or else by the order of its
//! pieces. The reading in which most plays fit their dice is taken.

mod choose;
mod columns;
mod date;
mod entry;
mod evidence;
mod grid;
pub(crate) mod messages;
mod nodes;
mod numbering;
mod order;
mod own;
mod piece;
mod play;
mod players;
mod roll;
mod row;
mod sheet;
mod two_dice;
mod words;

pub(super) use choose::import;
