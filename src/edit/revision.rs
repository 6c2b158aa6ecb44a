//! Changes a record for `repair`, `analyse` and `solve`, which give the result as a new text.

use std::sync::Arc;

use super::{Command, Done, Editor};
use crate::notation::parse::head_spans;
use crate::notation::tree::Tag;
use crate::replay::Address;
use crate::resolve::{DefaultTags, ParsedRecord, Setup, TagName};
use crate::{Error, Record, TagOrigin, TextEdit};

/// Commands whose addresses all refer to the record as it was before the first.
pub(crate) type Batch = Vec<(Address, Command)>;

/// A record on its way to being printed with some changes.
#[derive(Clone, Debug)]
pub(crate) struct Revision {
    editor: Editor,
}

impl Revision {
    pub(crate) fn of(record: &Record) -> Self {
        Self { editor: Editor::new(record.clone()) }
    }

    /// Begins with `record` in the notation. An import cannot be spliced, so it is tidied first.
    pub(crate) fn in_notation(record: &Record) -> Result<Self, Error> {
        let mut revision = Self::of(record);
        if revision.editor.is_import() {
            revision.run_one(Command::Tidy)?;
        }
        Ok(revision)
    }

    /// The record with all changes so far, saved as it was.
    pub(crate) const fn record(&self) -> &Record {
        self.editor.record()
    }

    /// The turn at `address` as its author typed it, on one line and without its number. An import
    /// has no such text.
    pub(crate) fn typed_turn(&self, address: &Address) -> Option<String> {
        let outline = self.editor.edition.outline().ok()?;
        let (text, turn) = (outline.text(), &outline.turn(address).ok()?.turn);
        let head = head_spans(text, turn);
        let typed = head.side.or(head.roll).unwrap_or(turn.play).to(turn.play).text(text);
        Some(typed.lines().map(str::trim).collect::<Vec<_>>().join(" "))
    }

    /// The edits that make that record of the first.
    pub(crate) fn edits(&self) -> &[TextEdit] {
        self.editor.edits()
    }

    pub(crate) fn run(&mut self, commands: &Batch) -> Result<Done, Error> {
        self.editor.run_all(commands)
    }

    /// Runs a command that is about the whole record.
    pub(crate) fn run_one(&mut self, command: Command) -> Result<Done, Error> {
        self.editor.run(&Address::of_turn(0), &command)
    }

    /// The printed text will be read without the record's default tags. So this writes out those
    /// without which it would read differently.
    pub(crate) fn finish(mut self) -> Result<Self, Error> {
        let needed = self.record().needed_defaults();
        if needed.is_empty() {
            return Ok(self);
        }
        if self.editor.is_import() {
            self.run_one(Command::Tidy)?;
        } else {
            let set = |Tag { name, value }| (Address::of_turn(0), Command::Tag(name, value));
            self.run(&needed.into_iter().map(set).collect())?;
        }
        Ok(self)
    }
}

impl Record {
    /// The default tags that it takes, less those whose values would be assumed without them.
    fn needed_defaults(&self) -> Vec<Tag> {
        let Some(Ok(replay)) = self.has_default_tags().then(|| self.partial_replay()) else {
            return Vec::new();
        };
        let ParsedRecord { text, syntax, defaults, resolved, .. } = &*replay.record;
        let taken = resolved.tags(text, syntax, defaults);
        let mut needed: Vec<_> = taken
            .filter(|tag| tag.origin == TagOrigin::Default)
            .map(|tag| Tag { name: tag.name.to_owned(), value: tag.value.into_owned() })
            .collect();
        for index in (0..needed.len()).rev() {
            let tag = needed.remove(index);
            let is_of_the_setup = TagName::named(&tag.name)
                .is_some_and(|name| !name.is_free_text() && name != TagName::Result);
            if !is_of_the_setup || self.setup_with(&needed) != Some(*replay.setup()) {
                needed.insert(index, tag);
            }
        }
        needed
    }

    fn setup_with(&self, defaults: &[Tag]) -> Option<Setup> {
        let mut tags = DefaultTags::new();
        tags.tags = defaults.to_vec();
        let replay = Self::new(&self.source(), Arc::new(tags)).replay().ok()?;
        Some(*replay.setup())
    }
}
