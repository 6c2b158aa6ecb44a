//! The grammar, in `nom`. A parser has the name of its rule in `notation/grammar.ebnf`, and a test
//! holds the two to the same texts. To add a spelling, change its rule in both.
//!
//! | File | Rules |
//! | --- | --- |
//! | `tags.rs` | All that stands above the turns |
//! | `turns.rs` | Lines of play, turns, variations, and the gaps between their parts |
//! | `head.rs` | `NUMBER`, `SIDE`, `ROLL`, `PASS` |
//! | `step.rs` | `STEP`, `CHAIN`, `LINK`, and the names of places |
//! | `comment.rs` | `COMMENT`, `GLYPH`, `SCORE`, `ETC` |
//! | `places.rs` | Positions, and the other lists of places |
//! | `prose.rs` | The conditions that tell titles and remarks from play |
//! | `damaged.rs` | The condition that tells a position with slips in it from a note |
//! | `token.rs` | Blanks and words |
//!
//! A record is read in two goes, [`tags`] and then [`turns`], since its tags say which game it is.
//! `canonical.rs` is no part of the grammar: it serves the accelerator, and takes no loose spelling.

pub(crate) mod canonical;
mod comment;
mod damaged;
#[cfg(test)]
mod ebnf;
mod error;
mod head;
mod places;
mod prose;
mod step;
mod tags;
mod token;
mod turns;

pub(crate) use super::characters::{is_blank, is_dash, is_space};
pub(crate) use super::messages::Expected;
pub(crate) use comment::opens_line_comment;
pub(crate) use damaged::is_damaged_position;
pub(crate) use error::SyntaxError;
pub(crate) use head::{leading_number, whole_roll};
pub(crate) use places::{game_of_position, places};
pub(crate) use prose::{QuotedTurn, game_of_first_turn, is_title, leading_turns, quoted_turns};
pub(crate) use step::whole_name;
pub(crate) use tags::{
    bare_text, game_line, is_bracketed_remark, is_game_line, is_known_tag_name, is_tag_line,
    is_tag_name, tags, turns_after_tags,
};
pub(crate) use token::{after, after_letters};
pub(crate) use turns::{DEEPEST_VARIATION, head_spans, stop_spans, turns, turns_under};
