//! The whole page, with its style sheet and its script.

use std::fmt::{self, Display};

use super::address::RecordIds;
use super::article::Article;
use super::assets::{SCRIPT, STYLE};
use super::contents::contents;
use super::grid;
use crate::Error;
use crate::diagram::html::messages::PageLabel;
use crate::diagram::markup::Escaped;
use crate::diagram::options::Options;
use crate::diagram::sheet::Sheet;
use crate::message::Message;
use crate::notation::Word;
use crate::replay::Replay;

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

/// It displays as HTML.
#[derive(Debug)]
pub(in crate::diagram) struct Page {
    options: Options,
    articles: Vec<Article>,
    ids: RecordIds,
    size: usize,
}

impl Page {
    pub(in crate::diagram) fn new(options: Options) -> Self {
        Self { options, articles: Vec::new(), ids: RecordIds::default(), size: 0 }
    }

    pub(in crate::diagram) const fn size(&self) -> usize {
        self.size
    }

    pub(in crate::diagram) fn add(&mut self, replay: &Replay, number: Option<u64>) {
        let room = self.options.size_limit.saturating_sub(self.size);
        let id = self.ids.claim(number);
        self.push(Article::new(replay, id, number, self.options, room));
    }

    /// `sheet` is that of all the `sketches`.
    pub(in crate::diagram) fn add_grid(
        &mut self,
        sheet: Sheet,
        sketches: &[(&Replay, Option<u64>)],
    ) {
        let sketches: Vec<_> =
            sketches.iter().map(|&(it, number)| (it, self.ids.claim(number))).collect();
        self.push(grid::article(&sheet, &sketches));
    }

    pub(in crate::diagram) fn add_undrawn(&mut self, cause: &Error, number: Option<u64>) {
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
        write!(
            f,
            "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\"/>\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\"/>\n\
             <link rel=\"icon\" href=\"data:,\"/>\n<title>{title}</title>\n\
             <style>\n{STYLE}</style>\n</head>\n<body>\n<main>\n{contents}",
            language = language.word(),
            title = Escaped(&title),
            contents = contents(&self.articles, language),
        )?;
        self.articles.iter().try_for_each(|article| f.write_str(&article.markup))?;
        write!(
            f,
            "</main>\n<script type=\"module\">\n//<![CDATA[\n{SCRIPT}//]]>\n</script>\n\
             </body>\n</html>\n"
        )
    }
}
