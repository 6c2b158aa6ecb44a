//! The list of a page's records.

use super::article::Article;
use super::text::link;
use crate::diagram::html::messages::PageLabel;
use crate::diagram::markup::Escaped;
use crate::message::{Language, Message};

/// Nothing, for a single record.
pub(super) fn contents(articles: &[Article], language: Language) -> String {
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
