use super::ArticleMessage;
use crate::message::English;

impl English for ArticleMessage {
    fn english(&self) -> String {
        match self {
            Self::NoBlock => {
                "there is no `lym` block: in Markdown, a record stands between a line \
                              of ```lym and a line of ```"
                    .into()
            }
            Self::Unclosed => "this `lym` block is never closed".into(),
            Self::WithinHtml => {
                "this `lym` block is part of the HTML above it, and is not read: put a blank line \
                 before it"
                    .into()
            }
            Self::Recoded => {
                "from this line on, the file's encoding has to be guessed: save it as UTF-8".into()
            }
            Self::CloseFirst(line) => format!(
                "the `lym` block of line {line} must be closed first, or prose could be lost with it"
            ),
            Self::NotUtf8 => "it must be saved as UTF-8 first, or its prose could change".into(),
            Self::ReadsBackOtherwise => {
                "its new blocks do not read back as the same records".into()
            }
            Self::Untitled => "Article".into(),
        }
    }
}
