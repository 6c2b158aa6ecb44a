//! The `nom` parsers. A record is read in two goes, since its tags say how its turns are read.

mod classify;
mod comment;
mod error;
mod fast;
mod fragment;
#[cfg(test)]
mod grammar;
mod head;
mod jumps;
mod link;
mod place;
mod places;
mod plain;
mod step;
mod tag_line;
mod tags;
mod token;
mod turns;

pub(crate) use classify::{game_line, game_of_first_turn, is_game_line, is_title};
pub(crate) use error::SyntaxError;
pub(crate) use tag_line::is_tag_line;

pub(crate) use super::characters::{is_blank, is_dash, is_invisible_mark, is_space};
pub(crate) use super::messages::{Bracket, Expected};
pub(crate) use comment::opens_line_comment;
pub(crate) use fast::{head_end, without_free_text};
pub(crate) use fragment::{leading_pass, leading_step, whole_stop};
pub(crate) use head::{head_spans, whole_roll};
pub(crate) use place::whole_name;
pub(crate) use places::{game_of_position, places};
pub(crate) use plain::{each_plain_turn, plain_first_line};
pub(crate) use tags::{is_tag_name, tags, turns_after_tags};
pub(crate) use turns::{DEEPEST_VARIATION, stop_spans, turns, turns_under};
