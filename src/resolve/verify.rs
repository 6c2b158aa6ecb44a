//! Makes sure that a draft which was built or changed reads back as itself.

use super::{Defaults, Draft, Holes, Setup, TagName, read};
use crate::diagnostic::{Findings, quoted};
use crate::notation::parse::is_tag_name;
use crate::notation::tree::{Tag, Tree};
use crate::notation::{Source, Splitter, Syntax, Word};
use crate::rules::Position;

impl Draft {
    /// The record with just the tags of `head`, or the reason why there is none.
    pub(crate) fn from_head(head: &Tree) -> Result<Self, String> {
        for Tag { name, value } in &head.tags {
            check_tag(name, value)?;
            if TagName::named(name) == Some(TagName::Game) {
                return Err("the game is given apart, not among the tags".to_owned());
            }
        }
        Self::read_back(&head.to_string())
    }

    /// The canonical text after a change. Other jumps or names could have another board or start
    /// inferred for them, so those tags are written out if that would happen.
    pub(crate) fn pinned_text(&mut self) -> String {
        let text = self.tree.to_string();
        let Setup::Solitaire(setup) = self.setup else { return text };
        let again = read(
            &Source::new(&text),
            Defaults::NONE,
            &mut Syntax::default(),
            &mut Findings::default(),
        );
        if again.is_ok_and(|again| again.setup == self.setup && again.inferred.is_empty()) {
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

    /// As [`pinned_text`](Self::pinned_text), for a draft with text from outside the notation.
    pub(crate) fn verified_text(&mut self) -> Result<String, String> {
        self.normalize();
        let text = self.pinned_text();
        let again = Self::read_back(&text)?.tree;
        if again == self.tree {
            return Ok(text);
        }
        let turns = again.line.turns.iter().zip(&self.tree.line.turns);
        let part = match turns.take_while(|(read, written)| read == written).count() {
            _ if again.line.comments != self.tree.line.comments => {
                "a comment of the start".to_owned()
            }
            same => format!("turn {}", same + 1),
        };
        Err(format!("{part} holds something that the notation cannot, such as a carriage return"))
    }

    fn read_back(text: &str) -> Result<Self, String> {
        let mut findings = Findings::default();
        let mut splitter = Splitter::new(text.as_bytes());
        let source = splitter.next().ok().flatten();
        source.and_then(|source| Self::read(&source, Defaults::NONE, &mut findings)).ok_or_else(
            || {
                let mut errors = findings.listed.iter().filter(|found| found.is_error());
                errors.next().map_or(String::new(), |error| error.message().to_owned())
            },
        )
    }
}

/// Refuses a tag that could not be written on its line and read again.
pub(super) fn check_tag(name: &str, value: &str) -> Result<(), String> {
    if !is_tag_name(name) {
        Err(format!("{} is not the name of a tag", quoted(name)))
    } else if value.contains(['\n', '\r', '\u{feff}']) {
        Err(format!(
            "the value of the tag {} has a line end or a byte-order mark in it",
            quoted(name)
        ))
    } else {
        Ok(())
    }
}
