//! What is said of an article in Markdown.

mod en;
mod fr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ArticleMessage {
    NoBlock,
    Unclosed,
    WithinHtml,
    Recoded,
    /// With the line of the block.
    CloseFirst(usize),
    NotUtf8,
    ReadsBackOtherwise,
    /// The title of a page that has no other.
    Untitled,
}
