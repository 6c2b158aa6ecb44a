//! Keeps an article's own markup harmless on a page: it may shape text, and run nothing.

use pulldown_cmark::{CodeBlockKind, CowStr, Event, Tag, TagEnd};

/// The elements of HTML that are kept, when they have no attributes. Any other is shown as text.
const KEPT: [&str; 11] = ["b", "br", "cite", "em", "i", "q", "small", "strong", "sub", "sup", "u"];

pub(super) fn harmless(event: Event<'_>) -> Event<'_> {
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

pub(super) fn is_comment(html: &str) -> bool {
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
