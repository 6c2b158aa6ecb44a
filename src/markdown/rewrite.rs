//! Gives the records of an article other texts, and leaves every other byte as it is.

use super::article::Article;
use crate::Error;
use crate::markdown::messages::ArticleMessage;
use crate::record::Record;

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
    /// If the prose could come to harm: the file is not UTF-8, a block is not closed, or the new
    /// texts would not be read back as they are.
    pub fn rewritten(
        &self,
        mut rewrite: impl FnMut(&Record) -> Option<String>,
    ) -> Result<String, Error> {
        let original = self.original.as_ref().ok_or_else(|| Error::new(ArticleMessage::NotUtf8))?;
        let (lines, mut copied) = (lines(original), 0);
        let (mut file, mut expected) = (String::new(), Vec::new());
        for block in self.replaceable_blocks()? {
            let records: Vec<_> = block.records(&self.defaults).collect();
            let texts: Vec<_> = records.iter().map(&mut rewrite).collect();
            let Some(texts) = texts.into_iter().collect::<Option<Vec<_>>>() else {
                expected.extend(records.iter().map(|record| record.text().to_owned()));
                continue;
            };
            if texts.join("\n") != block.text {
                let fence = lines[block.lines.start];
                let line_end = &fence[fence.trim_end_matches(['\r', '\n']).len()..];
                file += &lines[copied..=block.lines.start].concat();
                file += &block.indented(&texts.join("\n"), line_end);
                copied = block.lines.end - 1;
            }
            expected.extend(texts);
        }
        file += &lines[copied..].concat();
        match self.reads_back(&file, &expected) {
            true => Ok(file),
            false => Err(Error::new(ArticleMessage::ReadsBackOtherwise)),
        }
    }

    fn reads_back(&self, file: &str, expected: &[String]) -> bool {
        let Ok(new) = Self::read(file.as_bytes()) else { return false };
        let texts = new.blocks.iter().flat_map(|block| block.records(&new.defaults));
        new.replaceable_blocks().is_ok_and(|blocks| blocks.len() == self.blocks.len())
            && texts.map(|it| it.text().trim().to_owned()).eq(expected.iter().map(|it| it.trim()))
    }
}

/// Each with its end, which may be LF, CRLF or CR.
fn lines(text: &str) -> Vec<&str> {
    let ends = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes());
    let ends = ends.filter(|&end| !text[end..].starts_with("\r\n")).map(|end| end + 1);
    let mut start = 0;
    ends.chain([text.len()]).map(|end| &text[std::mem::replace(&mut start, end)..end]).collect()
}
