//! Whatever is written reads back as itself, or is refused with the reason.

use super::tag::check_writable;
use super::{DefaultTags, Draft, Holes, Inference, Setup, TagName, read};
use crate::Error;
use crate::diagnostic::Findings;
use crate::message::record::RecordError;
use crate::message::tags::TagMessage;
use crate::notation::tree::{Tag, Tree};
use crate::notation::{RECORD_LIMIT, Source, Splitter, Syntax, Word};
use crate::rules::Position;

impl Draft {
    /// The record with just the tags of `head`.
    pub(crate) fn of_tags(head: &Tree) -> Result<Self, Error> {
        for Tag { name, value } in &head.tags {
            check_writable(name, value)?;
            if TagName::named(name) == Some(TagName::Game) {
                return Err(Error::new(TagMessage::GameAmongTags));
            }
        }
        Self::read(&Source::new(&head.to_string()), DefaultTags::NONE)
    }

    /// The canonical text. Other jumps or names could have another board or start inferred for
    /// them, so those tags are written out if that would happen.
    pub(crate) fn text(&mut self) -> Result<String, Error> {
        self.state_version();
        let text = self.pinned_text();
        // In a file, the blank line after it counts too.
        if text.len() < RECORD_LIMIT {
            Ok(text)
        } else {
            Err(Error::new(RecordError::TooLargeToWrite))
        }
    }

    /// As [`text`](Self::text), for a draft with comments or tags from outside the notation.
    pub(crate) fn text_of_outside_parts(&mut self) -> Result<String, Error> {
        self.normalize();
        let text = self.text()?;
        let mut splitter = Splitter::new(text.as_bytes());
        let source = splitter.next().ok().flatten().unwrap_or(Source::new(""));
        let again = Self::read(&source, DefaultTags::NONE)?.tree;
        if again == self.tree {
            return Ok(text);
        }
        let turns = again.line.turns.iter().zip(&self.tree.line.turns);
        let same = turns.take_while(|(read, written)| read == written).count();
        let turn = (again.line.comments == self.tree.line.comments).then_some(same + 1);
        Err(Error::new(RecordError::Unwritable(turn)))
    }

    fn pinned_text(&mut self) -> String {
        let text = self.tree.to_string();
        let Setup::Solitaire(setup) = self.setup else { return text };
        let (mut syntax, mut findings) = (Syntax::default(), Findings::default());
        let again = read(&Source::new(&text), DefaultTags::NONE, &mut syntax, &mut findings);
        if again.is_ok_and(|again| {
            again.setup == self.setup && again.inferred.iter().all(Inference::is_by_default)
        }) {
            return text;
        }
        self.tree.set_tag(TagName::Board.word(), setup.board.word());
        if setup.holes != Holes::default() {
            self.tree.set_tag(TagName::Holes.word(), setup.holes.word());
        }
        if let (None, None, Some(start)) =
            (setup.problem, self.tree.tag(TagName::Start.word()), setup.start)
        {
            self.set_start(Position::Solitaire(start));
        }
        self.tree.to_string()
    }
}
