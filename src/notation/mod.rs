//! From text to the nodes of a record, and from a tree back to text. Nothing here knows of legality.
//!
//! `split` cuts a stream into records where `boundary` says. `parse` makes the `syntax` of each, and
//! `write` gives a `tree` in the canonical form. The other files each have one part of a record.

mod boundary;
mod characters;
mod comment;
mod display;
mod holes;
pub(crate) mod messages;
mod month;
mod name;
pub(crate) mod parse;
mod places;
mod points;
mod reading;
mod result;
mod source;
mod span;
mod split;
mod syntax;
mod tag;
pub(crate) mod tree;
mod turn;
mod words;
mod write;

pub(crate) use characters::{is_dash, is_space};
pub(crate) use comment::{Comment, Mark, OverlayKind};
pub use holes::Holes;
pub(crate) use month::month_named;
pub(crate) use name::{NameKind, POINT_LETTERS, PlaceName};
pub(crate) use places::{Listing, Places, Run};
pub use points::Points;
pub(crate) use reading::{DISPUTED_RULES, DisputedRule, RuleChoice};
pub(crate) use result::StatedResult;
pub(crate) use source::{LineNumber, RECORD_LIMIT, Source};
pub(crate) use span::Span;
pub use split::stay_apart;
pub(crate) use split::{Splitter, record_ranges};
pub(crate) use syntax::{
    Body, Break, CommentNode, CommentStyle, HeadSpans, Node, Syntax, TagNode, TurnNode,
};
pub(crate) use tag::{TagName, Values, Version, is_one_peg};
pub(crate) use turn::{Stops, Waypoint, WrittenRoll, WrittenTurn};
pub use words::Word;
pub(crate) use words::{folded, is_spelt, worded};
pub(crate) use write::{Numbered, Steps, Unnumbered, escape_comment, escape_tag_value};
