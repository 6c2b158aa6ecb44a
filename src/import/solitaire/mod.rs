//! Solutions and boards of solitaire, in any layout.
//!
//! | Stage | Files | Gives |
//! | --- | --- | --- |
//! | Take out the pictures | `picture/`, `boards`, `captions` | Positions, or a game with no moves written |
//! | Cut up the rest | `token`, `arrangement`, `counters` | Tokens in each order that they may be meant in, with counts marked |
//! | Pick the *atoms*, which may name holes | `candidates`, `squares`, `atoms`, `directions`, `transposed`, `interleaved` | A `Stream` for each way |
//! | Find what repeats | `naming`, `form`, `pattern` | A `Pattern` for each naming of holes and form of a jump |
//! | Pick the jumps | `search`, `regularity`, `partial_board`, `plausible` | Scored `Candidate`s |
//! | Weigh each in full | `interpretation`, `layout`, `edges`, `placing`, `playthrough`, `numbering` | A `Transcript`, with its start |
//! | Account for all else | `aside/` | Comments, damaged moves, or a refusal |
//! | Choose | `choose`, `own/`, `nodes` | The best, unless it ties or is our notation with a slip |

mod arrangement;
mod aside;
mod atoms;
mod boards;
mod candidates;
mod captions;
mod choose;
mod counters;
mod directions;
mod edges;
mod form;
mod interleaved;
mod interpretation;
mod layout;
pub(crate) mod messages;
mod naming;
mod nodes;
mod numbering;
mod own;
mod partial_board;
mod pattern;
mod picture;
mod placing;
mod plausible;
mod playthrough;
mod regularity;
mod search;
mod squares;
mod stream;
mod token;
mod transcript;
mod transposed;

pub(crate) use boards::{Drawn, drawn};
pub(super) use choose::import;
