//! Records as one web page that needs no other file. The page is also well-formed XML.
//!
//! Every position is drawn here, beforehand, and every word is written here. The script only
//! chooses what is on show.

mod article;
mod elements;
mod move_list;
mod warnings;

use std::fmt::{self, Display};

use super::markup::{Escaped, WebPage};
use super::messages::PageLabel;
use super::options::Options;
use super::sheet::Sheet;
use crate::Error;
use crate::message::{Language, Message};
use crate::notation::Word;
use crate::replay::Replay;
use article::Article;
use elements::{RecordIds, link};

const STYLE: &str = concat!(
    include_str!("style/base.css"),
    include_str!("style/record.css"),
    include_str!("style/viewer.css"),
    include_str!("style/layout.css"),
    include_str!("style/print.css"),
);

/// The files make one module, so each sees what the others export.
const SCRIPT: &str = concat!(
    include_str!("script/steps.js"),
    include_str!("script/viewer.js"),
    include_str!("script/address.js"),
    include_str!("script/keys.js"),
    include_str!("script/main.js"),
);

/// Should any text ever get through as markup, it could still fetch nothing.
const POLICY: &str =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// A web page that needs no other file, on which a reader steps through the record with its
/// comments, variations and faults. In print and without JavaScript it shows the selected diagrams.
/// It stops at the [size limit](Options::size_limit), and then says so.
///
/// ```
/// use lympold::Record;
/// use lympold::diagram::{self, Options};
///
/// let record: Record = "[Problem \"croix\"]\nd5-d7 {<b> stays text}".parse()?;
/// let page = diagram::html(&record.replay()?, Options::new());
/// assert!(page.contains("<title>La Croix</title>"));
/// assert!(page.contains("&lt;b&gt; stays text"));
/// # Ok::<(), lympold::Error>(())
/// ```
pub fn html(replay: &Replay, options: Options) -> String {
    let mut page = Page::new(options);
    page.add(replay, None);
    page.to_string()
}

/// A page to which records are added one by one. It displays as HTML.
#[derive(Debug)]
pub(super) struct Page {
    options: Options,
    articles: Vec<Article>,
    ids: RecordIds,
    size: usize,
}

impl Page {
    pub(super) fn new(options: Options) -> Self {
        Self { options, articles: Vec::new(), ids: RecordIds::default(), size: 0 }
    }

    pub(super) const fn size(&self) -> usize {
        self.size
    }

    pub(super) fn add(&mut self, replay: &Replay, number: Option<u64>) {
        let room = self.options.size_limit.saturating_sub(self.size);
        let id = self.ids.claim(number);
        self.push(Article::new(replay, id, number, self.options, room));
    }

    /// Adds `sketches` as one grid. `sheet` has the figures of them all.
    pub(super) fn add_grid(&mut self, sheet: Sheet, sketches: &[(&Replay, Option<u64>)]) {
        let sketches: Vec<_> =
            sketches.iter().map(|&(sketch, number)| (sketch, self.ids.claim(number))).collect();
        self.push(Article::of_grid(&sheet, &sketches));
    }

    pub(super) fn add_undrawn(&mut self, cause: &Error, number: Option<u64>) {
        let id = self.ids.claim(number);
        self.push(Article::undrawn(cause, id, self.options.language));
    }

    fn push(&mut self, article: Article) {
        self.size += article.markup.len();
        self.articles.push(article);
    }
}

impl Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let language = self.options.language;
        let title = match &self.articles[..] {
            [only] => only.title.clone(),
            _ => PageLabel::Records(self.ids.count()).words(language),
        };
        let page = WebPage {
            language: language.word(),
            title: &title,
            policy: POLICY,
            style: STYLE,
            main: Records(self),
            script: Some(SCRIPT),
        };
        page.fmt(f)
    }
}

/// The records of a page, under their list of contents. They display as HTML.
struct Records<'a>(&'a Page);

impl Display for Records<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Page { articles, options, .. } = self.0;
        f.write_str(&contents(articles, options.language))?;
        articles.iter().try_for_each(|article| f.write_str(&article.markup))
    }
}

/// The list of a page's records. A single record needs none.
fn contents(articles: &[Article], language: Language) -> String {
    if articles.len() < 2 {
        return String::new();
    }
    let item = |Article { id, title, summary, .. }: &Article| {
        format!("<li>{} <small>{}</small></li>\n", link(id, title), Escaped(summary))
    };
    format!(
        "<nav class=\"contents\" id=\"contents\" aria-label=\"{label}\"><h1>{label}</h1>\n\
         <ol>\n{items}</ol></nav>\n",
        label = PageLabel::Contents.words(language),
        items = articles.iter().map(item).collect::<String>(),
    )
}
