//! Records as one web page that needs no other file. The page is also well-formed XML.
//!
//! Every position is drawn here, beforehand, and every word is written here. The script only
//! chooses what is on show.

mod address;
mod article;
mod assets;
mod contents;
mod controls;
mod figure;
mod grid;
pub(crate) mod messages;
mod move_list;
mod page;
mod step;
mod text;
mod warnings;

pub use page::html;

pub(super) use page::Page;
