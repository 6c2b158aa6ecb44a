//! An article as one web page.

use pulldown_cmark::html::push_html;
use pulldown_cmark::{CodeBlockKind, CowStr, Event, Parser, Tag, TagEnd};

use super::article::Article;
use super::block::{Block, Figure, Piece, events};
use super::front_matter::FrontMatter;
use super::info::Info;
use super::lists::for_commonmark;
use super::messages::ArticleMessage;
use crate::diagram::{DocumentError, Escaped, Options, Sheet, WebPage};
use crate::message::Message;
use crate::notation::Word;
use crate::text::printable;

/// No script runs, and nothing is fetched but the author's own pictures.
const POLICY: &str = "default-src 'none'; img-src * data: file:; style-src 'unsafe-inline'";

impl Article {
    /// One page, with the diagrams that `options` select in the place of each block. Of the front
    /// matter it takes `title`, `subtitle`, `author`, `date`, `abstract` and `lang`.
    ///
    /// ```
    /// use lympold::diagram::Options;
    /// use lympold::markdown::Article;
    ///
    /// let text = "# The *long* run\n\n~~~lym\n665: 1/18 {diagram: <b> stays text}\n~~~\n";
    /// let page = Article::read(text.as_bytes())?.to_html(Options::new())?;
    /// assert!(page.contains("<title>The long run</title>") && page.contains("<figure><svg"));
    /// assert!(page.contains("&lt;b&gt; stays text</figcaption>"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a block is not closed, or the diagrams are past the size limit.
    pub fn to_html(&self, options: Options) -> Result<String, DocumentError> {
        let (front, language) = (FrontMatter::of(self.saved.text()), options.chosen_language());
        let title = match front.field("title") {
            Some(title) => words(Parser::new(&title)),
            None => first_heading(self.saved.text()),
        };
        let title = if title.is_empty() { ArticleMessage::Untitled.words(language) } else { title };
        let stated_language = front.field("lang");
        let page = WebPage {
            language: stated_language.as_deref().unwrap_or(language.word()),
            title: &title,
            policy: POLICY,
            style: include_str!("page.css"),
            main: header(front) + &self.body(options)?,
            script: None,
        };
        Ok(printable(&page.to_string()).into_owned())
    }

    fn body(&self, options: Options) -> Result<String, DocumentError> {
        let blocks = self.replaceable_blocks().map_err(DocumentError::Refused)?;
        let text = for_commonmark(self.saved.text(), blocks);
        let (mut blocks, mut events) = (blocks.iter(), events(&text));
        let (mut shown, mut size) = (Vec::new(), 0);
        while let Some((event, range)) = events.next() {
            if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = &event
                && Info::of(info).is_some()
                && let Some(block) = blocks.next()
            {
                let figures = self.figures(block, options, size)?;
                size += figures.len();
                shown.push(Event::Html(figures.into()));
            } else if event != Event::Start(Tag::HtmlBlock) || !is_comment(&text[range]) {
                shown.push(harmless(event));
                continue;
            }
            events.find(|(event, _)| matches!(event, Event::End(_)));
        }
        let mut body = String::new();
        push_html(&mut body, shown.into_iter());
        Ok(body)
    }

    /// `size` bytes of diagrams have been drawn already.
    fn figures(
        &self,
        block: &Block,
        options: Options,
        size: usize,
    ) -> Result<String, DocumentError> {
        let mut markup = String::new();
        for piece in block.pieces(&self.defaults, options) {
            markup += &match piece {
                Piece::Undrawn(text) => format!("<pre>{}</pre>\n", Escaped(&text)),
                Piece::Passage(text) => {
                    let mut paragraph = String::new();
                    push_html(&mut paragraph, Parser::new(&text).map(harmless));
                    paragraph
                }
                Piece::Figure(shown) => {
                    let Figure { sheet, caption, id, .. } = *shown;
                    figure(sheet, &caption, id.as_deref())
                }
            };
            options.check_size(size + markup.len())?;
        }
        Ok(markup)
    }
}

/// A grid is made of a figure for each sketch, so that a phone can set them in a column.
fn figure(sheet: Sheet, caption: &str, id: Option<&str>) -> String {
    let id = id.map(|id| format!(" id=\"{}\"", Escaped(id))).unwrap_or_default();
    let caption = match caption {
        "" => String::new(),
        text => format!("<figcaption dir=\"auto\">{}</figcaption>", Escaped(text)),
    };
    if !sheet.is_grid() {
        return format!("<figure{id}>{}{caption}</figure>\n", sheet.to_svg());
    }
    let cell = |mut sheet: Sheet| {
        let caption = sheet.take_caption();
        figure(sheet, &caption, None)
    };
    let cells: String = sheet.split().map(cell).collect();
    format!("<figure class=\"grid\"{id}>\n{cells}{caption}</figure>\n")
}

fn header(front: FrontMatter<'_>) -> String {
    let mut header = String::new();
    for name in ["title", "subtitle", "author", "date", "abstract"] {
        let Some(value) = front.field(name) else { continue };
        let element = if name == "title" { "h1" } else { "p" };
        header += &format!("<{element} class=\"{name}\">");
        // Behind a character reference, `1. ` or `# ` starts no list or heading.
        let line = format!("&#32;{value}");
        let is_inline = |event: &Event<'_>| {
            !matches!(event, Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph))
        };
        push_html(&mut header, Parser::new(&line).filter(is_inline).map(harmless));
        header += &format!("</{element}>\n");
    }
    if header.is_empty() { header } else { format!("<header>\n{header}</header>\n") }
}

fn first_heading(text: &str) -> String {
    let events = events(text).map(|(event, _)| event);
    let heading = events.skip_while(|event| !matches!(event, Event::Start(Tag::Heading { .. })));
    words(heading.take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_)))))
}

fn words<'a>(events: impl Iterator<Item = Event<'a>>) -> String {
    let words = |event| match event {
        Event::Text(text) | Event::Code(text) => Some(text.into_string()),
        Event::SoftBreak | Event::HardBreak => Some(" ".to_owned()),
        _ => None,
    };
    events.filter_map(words).collect()
}

/// The elements of HTML that are kept, when they have no attributes. Any other is shown as text.
const KEPT: [&str; 11] = ["b", "br", "cite", "em", "i", "q", "small", "strong", "sub", "sup", "u"];

/// An article's own markup may shape text, and must run nothing.
fn harmless(event: Event<'_>) -> Event<'_> {
    match event {
        Event::InlineHtml(html) if is_comment(&html) => Event::Text("".into()),
        Event::InlineHtml(html) if is_kept(&html) => Event::InlineHtml(html),
        Event::InlineHtml(html) | Event::Html(html) => Event::Text(html),
        Event::Start(Tag::HtmlBlock) => Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)),
        Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::CodeBlock),
        Event::Start(mut tag) => {
            match &mut tag {
                Tag::Heading { attrs, .. } => attrs.clear(),
                Tag::Link { dest_url, .. } if !is_a_place(dest_url) => *dest_url = CowStr::from(""),
                _ => {}
            }
            Event::Start(tag)
        }
        event => event,
    }
}

fn is_comment(html: &str) -> bool {
    let html = html.trim();
    html.starts_with("<!--") && html.find("-->") == Some(html.len() - 3)
}

fn is_kept(html: &str) -> bool {
    let name = html.trim_matches(['<', '>', '/', ' ']);
    KEPT.iter().any(|kept| name.eq_ignore_ascii_case(kept))
}

/// Whether a link leads somewhere, and is no script or document in itself.
fn is_a_place(link: &str) -> bool {
    let scheme = link.split_once(':').map_or("", |(scheme, _)| scheme.trim());
    !["javascript", "vbscript", "data"].iter().any(|active| scheme.eq_ignore_ascii_case(active))
}
