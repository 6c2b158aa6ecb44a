//! Changes what a record says of any step. The record need only be readable.

use super::document::Editor;
use super::marks::{Mark, Marks};
use crate::Error;
use crate::diagnostic::TextEdit;
use crate::notation::Comment;
use crate::replay::Address;
use crate::resolve::{Setup, Site};

impl Editor {
    /// Puts `text` in the place of a step's plain comments, or with none removes them. The step may
    /// be a faulty turn, or one after it. Text that could only be read as a mark is put in quotes.
    ///
    /// ```
    /// use lympold::{Address, Editor, Record};
    ///
    /// let mut editor = Editor::new("665: 1/19 661: 24/11".parse::<Record>()?);
    /// let slip = Address::of_turn(1);
    /// editor.set_comment(&slip, "The scribe miscounts.")?;
    /// editor.toggle_arrow(&slip, "1".parse()?, "18".parse()?)?;
    /// assert!(editor.text().contains("1/19 {The scribe miscounts.} {arrow: 1/18}\n"));
    /// # Ok::<(), lympold::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the record is unreadable or has no such step, if rewriting it would hide a warning, or if
    /// the notation cannot hold the text.
    pub fn set_comment(&mut self, address: &Address, text: &str) -> Result<TextEdit, Error> {
        let text = plain(text);
        self.change_comments(address, |Marks { comments, setup, .. }| {
            if Comment::remarks(comments) != text {
                let new = (!text.is_empty()).then(|| remark(&text, setup));
                replace(comments, |it| it.remark().is_some(), new);
            }
            Ok(())
        })
    }

    /// Gives a step one diagram mark, with a caption unless it is empty, or with `None` no mark.
    ///
    /// # Errors
    ///
    /// As [`set_comment`](Self::set_comment).
    pub fn set_caption(
        &mut self,
        address: &Address,
        text: Option<&str>,
    ) -> Result<TextEdit, Error> {
        let caption = text.map(plain);
        self.change_comments(address, |Marks { comments, .. }| {
            if Comment::captions(comments) != caption {
                replace(comments, |it| it.caption().is_some(), caption.map(Comment::Diagram));
            }
            Ok(())
        })
    }

    /// Draws an arrow at a step, or takes it away if it is there.
    ///
    /// # Errors
    ///
    /// As [`set_comment`](Self::set_comment), or if no arrow can join those places.
    pub fn toggle_arrow(&mut self, at: &Address, from: Site, to: Site) -> Result<TextEdit, Error> {
        self.change_comments(at, |mut marks| marks.toggle(Mark::Arrow([from, to])))
    }

    /// Highlights a place at a step, or stops doing so.
    ///
    /// # Errors
    ///
    /// As [`set_comment`](Self::set_comment), or if the board has no such place.
    pub fn toggle_highlight(&mut self, address: &Address, site: Site) -> Result<TextEdit, Error> {
        self.change_comments(address, |mut marks| marks.toggle(Mark::Highlight(site)))
    }

    /// Takes away the arrows and highlights of a step.
    ///
    /// # Errors
    ///
    /// As [`set_comment`](Self::set_comment).
    pub fn clear_marks(&mut self, address: &Address) -> Result<TextEdit, Error> {
        self.change_comments(address, |Marks { comments, .. }| {
            comments.retain(|comment| !matches!(comment, Comment::Overlay(..)));
            Ok(())
        })
    }

    /// If the comments come out as they were, the text stays as it is.
    fn change_comments(
        &mut self,
        address: &Address,
        change: impl FnOnce(Marks<'_>) -> Result<(), Error>,
    ) -> Result<TextEdit, Error> {
        let mut draft = self.readable_draft()?;
        let setup = draft.setup;
        let (comments, namer) = draft.comments_at(address)?;
        let before = comments.clone();
        change(Marks { comments, setup: &setup, namer })?;
        if *comments == before { Ok(TextEdit::new(0..0, "")) } else { self.revise(draft) }
    }
}

/// As a reader would decode it.
fn plain(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "").trim().to_owned()
}

/// A comment that is no mark. After `#`, a single line may begin as some marks do.
fn remark(text: &str, setup: &Setup) -> Comment {
    let mut comment = Comment::Text(text.to_owned());
    setup.promote(&mut comment);
    let is_plain =
        comment.remark().is_some() && (Comment::stays_text(text) || !text.contains('\n'));
    if is_plain { comment } else { Comment::Text(format!("\"{text}\"")) }
}

/// `new` stands where the first of the old ones did.
fn replace(comments: &mut Vec<Comment>, is_old: fn(&Comment) -> bool, new: Option<Comment>) {
    let first = comments.iter().position(is_old).unwrap_or(comments.len());
    comments.retain(|comment| !is_old(comment));
    comments.splice(first..first, new);
}
