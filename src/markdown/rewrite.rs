//! Gives the records of an article other texts, and leaves every other byte as it is.

use super::article::Article;
use super::block::scan;
use super::messages::ArticleMessage;
use crate::Error;
use crate::diagnostic::TextEdit;
use crate::encoding::SavedText;
use crate::notation::stay_apart;
use crate::record::{Formatted, FormattedFile, Formatter, Record};

impl Article {
    /// The whole file, with the text that `rewrite` gives for each record. Where it gives none, that
    /// record's block stays as it is.
    ///
    /// ```
    /// use lympold::markdown::Article;
    ///
    /// let article = Article::read("1.  See:\n    ~~~lym\n    665: 1-18\n    ~~~\n".as_bytes())?;
    /// assert_eq!(
    ///     article.rewritten(|record| record.canonical().ok())?,
    ///     "1.  See:\n    ~~~lym\n    [Game \"anglicorum\"]\n\n    1. Red   665: 1/18\n    ~~~\n",
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the prose could come to harm: the file's encoding was guessed, a block is not closed, or the new
    /// texts would not be read back as they are.
    pub fn rewritten(
        &self,
        rewrite: impl FnMut(&Record) -> Option<String>,
    ) -> Result<String, Error> {
        self.saved.ensure_replaceable()?;
        self.rewritten_file(rewrite).map(|file| file.to_unicode())
    }

    /// As [`rewritten`](Self::rewritten), in a form that keeps the file's encoding too. Ask it
    /// [whether it may replace the file](SavedText::ensure_replaceable).
    ///
    /// # Errors
    ///
    /// If a block is not closed, or the new texts would not be read back as they are.
    pub(crate) fn rewritten_file(
        &self,
        mut rewrite: impl FnMut(&Record) -> Option<String>,
    ) -> Result<SavedText, Error> {
        let line_ends: Vec<_> = memchr::memchr_iter(b'\n', self.saved.text().as_bytes()).collect();
        let (mut edits, mut contents) = (Vec::new(), Vec::new());
        for block in self.replaceable_blocks()? {
            let texts: Vec<_> =
                block.records(&self.defaults).map(|record| rewrite(&record)).collect();
            let Some(texts) = texts.into_iter().collect::<Option<Vec<_>>>() else {
                contents.push(block.text.clone());
                continue;
            };
            let parted: Vec<_> = texts.iter().map(|text| format!("{text}\n")).collect();
            if !stay_apart(&parted.iter().map(String::as_str).collect::<Vec<_>>()) {
                return Err(Error::new(ArticleMessage::ReadsBackOtherwise));
            }
            let content = texts.join("\n");
            if content != block.text {
                let inside = line_ends[block.lines.start] + 1..line_ends[block.lines.end - 2] + 1;
                edits.push(TextEdit::new(inside, block.indented(&content)));
            }
            contents.push(content);
        }
        let file = self.saved.edited(&edits)?;
        // A new text may hold a line that Markdown takes for a fence.
        let (blocks, _) = scan(file.text());
        let read_back = blocks.iter().map(|block| (block.is_closed, block.text.trim()));
        if !read_back.eq(contents.iter().map(|content| (true, content.trim()))) {
            return Err(Error::new(ArticleMessage::ReadsBackOtherwise));
        }
        Ok(file)
    }
}

impl Formatter {
    /// As [`format_file`](Self::format_file), for an article. Its prose stays as it is, and so does
    /// a block with a record that cannot be read.
    ///
    /// # Errors
    ///
    /// Those of [`Article::rewritten_file`].
    #[doc(hidden)]
    pub fn format_article(
        &mut self,
        article: &Article,
        mut visit: impl FnMut(u64, &Record, &Formatted),
    ) -> Result<(SavedText, FormattedFile), Error> {
        let mut file = FormattedFile::default();
        let text = article.rewritten_file(|record| {
            let formatted = self.format(record);
            visit(file.add(&formatted), record, &formatted);
            (!formatted.is_copy()).then(|| formatted.text().to_owned())
        })?;
        if let Some(guess) = article.saved.guess() {
            file.refuse_to_replace(guess);
        }
        Ok((text, file))
    }
}
