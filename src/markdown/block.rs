//! One fenced block of `lym`.

use std::ops::Range;
use std::sync::Arc;

use crate::record::{Reader, Record};
use crate::resolve::DefaultTags;

#[derive(Clone, Debug)]
pub(super) struct Block {
    /// What stands between the fences, without the margin of a list or a quotation.
    pub(super) text: String,
    /// The lines of the file that it takes with its fences, from 0.
    pub(super) lines: Range<usize>,
    /// Where the parser of Markdown says that it starts, in the article's text.
    pub(super) offset: usize,
    /// What stands before the opening fence, such as `> ` or `1. `.
    pub(super) lead: String,
    /// How many columns of the file stand before each line of `text`.
    pub(super) margins: Vec<u32>,
    pub(super) is_closed: bool,
}

impl Block {
    /// At least one, as in any file.
    pub(super) fn records(&self, defaults: &Arc<DefaultTags>) -> impl Iterator<Item = Record> {
        let above = self.lines.start as u64 + 1;
        let records = Reader::with_defaults(self.text.as_bytes(), Arc::clone(defaults));
        records.map_while(Result::ok).map(move |record| record.moved(above, &self.margins))
    }

    /// What must stand before a line that is to go on in the same list or quotation.
    pub(super) fn margin(&self) -> String {
        self.lead.replace(|sign| !matches!(sign, '>' | '\t'), " ")
    }

    /// The lines of `text`, each behind the margin.
    pub(super) fn indented(&self, text: &str) -> String {
        let margin = self.margin();
        let indented = |line| match line {
            "" => [margin.trim_end(), "\n"].concat(),
            line => [&margin, line, "\n"].concat(),
        };
        text.lines().map(indented).collect()
    }
}
