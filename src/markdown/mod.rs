//! Articles in Markdown, whose records are their fenced blocks of `lym`.
//!
//! An [`Article`] gives its records at the lines of its own file. It can be written again with other
//! texts for them, with pictures in their place, or as one web page.
//!
//! ```
//! use lympold::Location;
//! use lympold::markdown::Article;
//!
//! let article = Article::read("# A slip\n\n> ~~~lym\n> 665: 1/7 1/7 1/6\n> ~~~\n".as_bytes())?;
//! let report = article.records().next().expect("it has a block").check();
//! assert_eq!(report.first_error().map(|error| error.start()), Some(Location { line: 4, column: 8 }));
//! # Ok::<(), std::io::Error>(())
//! ```

mod article;
mod block;
mod front_matter;
mod illustrated;
mod info;
mod lists;
pub(crate) mod messages;
mod page;
mod passage;
mod pictures;
mod rewrite;

pub use article::{Article, Warning};
pub use illustrated::Illustrated;
