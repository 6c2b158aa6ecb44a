//! Records as one web page that needs no other file. The page is also well-formed XML.
//!
//! Every position is drawn here, beforehand. The script only chooses which one is on show.

mod article;
mod figure;
mod move_list;
mod page;

pub use page::html;

pub(super) use page::Page;
