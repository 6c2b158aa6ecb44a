//! Keeps the author's own pictures within reach of an article that is written to another folder.

use std::collections::BTreeSet;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use pulldown_cmark::{Event, LinkType, Parser, Tag, TagEnd};

use super::article::Article;
use super::block::{EXTENSIONS, scan};
use super::front_matter::FrontMatter;
use crate::encoding::SavedText;

/// What would end a link or mean something in it.
const RESERVED: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'#')
    .add(b'%')
    .add(b'&')
    .add(b'(')
    .add(b')')
    .add(b':')
    .add(b'<')
    .add(b'>')
    .add(b'?')
    .add(b'\\')
    .add(b'|');

impl Article {
    /// For [`illustrated`](Self::illustrated) and [`to_html`](Self::to_html), puts `folder` before
    /// the relative path of each of the author's pictures that `is_there`.
    ///
    /// ```
    /// use lympold::diagram::Options;
    /// use lympold::markdown::Article;
    ///
    /// let article = Article::read("![A plan](plan.png) ![A map](map.png)".as_bytes())?;
    /// let page = article.with_pictures_in("..", |path| path == "plan.png").to_html(Options::new())?;
    /// assert!(page.contains("src=\"../plan.png\"") && page.contains("src=\"map.png\""));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_pictures_in(
        mut self,
        folder: &str,
        mut is_there: impl FnMut(&str) -> bool,
    ) -> Self {
        if folder.is_empty() {
            return self;
        }
        let prefix = format!("{}/", utf8_percent_encode(folder.trim_end_matches('/'), RESERVED));
        let start = FrontMatter::of(self.saved.text()).len();
        let (mut text, mut copied) = (String::new(), 0);
        for (at, link) in pictures(&self.saved.text()[start..]) {
            let is_relative = !link.starts_with('/') && !link.contains(':');
            if is_relative && is_there(&percent_decode_str(&link).decode_utf8_lossy()) {
                text.extend([&self.saved.text()[copied..start + at], &prefix]);
                copied = start + at;
            }
        }
        text += &self.saved.text()[copied..];
        (self.blocks, self.saved) = (scan(&text).0, SavedText::plain(text));
        self
    }
}

/// The link of each picture, with the offset at which it is written.
fn pictures(text: &str) -> BTreeSet<(usize, String)> {
    let mut events = Parser::new_ext(text, EXTENSIONS).into_offset_iter();
    let mut found = BTreeSet::new();
    while let Some((event, range)) = events.next() {
        let Event::Start(Tag::Image { link_type, dest_url, id, .. }) = event else { continue };
        let at = if link_type == LinkType::Inline {
            // The description may have links of its own.
            let inside =
                events.by_ref().take_while(|(event, _)| *event != Event::End(TagEnd::Image));
            link_after(text, inside.last().map_or(range.start, |(_, last)| last.end), "](")
        } else {
            events
                .reference_definitions()
                .get(&id)
                .and_then(|definition| link_after(text, definition.span.start, "]:"))
        };
        found.extend(at.map(|at| (at, dest_url.into_string())));
    }
    found
}

fn link_after(text: &str, from: usize, opening: &str) -> Option<usize> {
    let (_, rest) = text[from..].split_once(opening)?;
    // On the next line of a quotation, the link stands behind a `>`.
    let link = rest.trim_start_matches([' ', '\t', '\n', '>']);
    Some(text.len() - link.strip_prefix('<').unwrap_or(link).len())
}
