//! Whatever is written reads back as itself, or is refused with the reason.

use super::messages::TagMessage;
use super::{DefaultTags, Draft, Holes, Inference, Setup, TagName, Version, check_writable, read};
use crate::Error;
use crate::diagnostic::Findings;
use crate::encoding::SavedText;
use crate::notation::tree::{Tag, Tree, Variation};
use crate::notation::{Comment, RECORD_LIMIT, Source, Syntax, Word, record_ranges};
use crate::record::messages::RecordError;
use crate::rules::anglicorum::Side;
use crate::rules::{Game, Position};

impl Draft {
    /// The record with just the tags of `head`, as they read above turns if it `will_have_turns`.
    pub(crate) fn of_tags(head: &Tree, will_have_turns: bool) -> Result<Self, Error> {
        for Tag { name, value } in &head.tags {
            check_writable(name, value)?;
            if name.eq_ignore_ascii_case(TagName::Game.word()) {
                return Err(Error::new(TagMessage::GameAmongTags));
            }
        }
        // A turn that says nothing keeps a `Sketch` tag from coming into force.
        let is_set_aside = will_have_turns && head.tag(TagName::Sketch.word()).is_some();
        let gap = match head.game {
            _ if !is_set_aside => "",
            Game::Anglicorum => "???: ?",
            Game::Solitaire => "?",
        };
        let mut draft = Self::read(&Source::new(&format!("{head}{gap}")), DefaultTags::NONE)?;
        draft.tree.line = Variation::default();
        Ok(draft)
    }

    /// The same of a record of version 1 with no turn, and the setup that it had then, when a
    /// `Sketch` tag was free text. One that would now be an error is kept so by `Notation "1"`.
    pub(crate) fn of_older_tags(mut head: Tree) -> Result<(Self, Setup), Error> {
        let setup = Self::of_tags(&head, true)?.setup;
        let read = Self::of_tags(&head, false);
        let is_spoilt = |draft: &Self| draft.setup.start().is_none() && setup.start().is_some();
        if read.as_ref().map_or(true, is_spoilt) && head.tag(TagName::Notation.word()).is_none() {
            head.set_tag(TagName::Notation.word(), Version::One.word());
            return Ok((Self::of_tags(&head, false)?, setup));
        }
        Ok((read?, setup))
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
        self.check_overlays()?;
        self.normalize();
        let text = self.text()?;
        let saved = SavedText::from(&*text);
        let first = record_ranges(saved.text()).next().unwrap_or_default();
        let again = Self::read(&Source::new(&saved.text()[first]), DefaultTags::NONE)?.tree;
        if again == self.tree {
            return Ok(text);
        }
        let turns = again.line.turns.iter().zip(&self.tree.line.turns);
        let same = turns.take_while(|(read, written)| read == written).count();
        let turn = (again.line.comments == self.tree.line.comments).then_some(same + 1);
        Err(Error::new(RecordError::Unwritable(turn)))
    }

    fn check_overlays(&mut self) -> Result<(), Error> {
        let mut refusal = None;
        self.tree.line.each_comment_mut(Side::Red, &mut |comment, _| {
            if let Comment::Overlay(kind, list) = comment
                && let Err(why) = self.setup.check_overlay(*kind, list)
            {
                refusal.get_or_insert(TagMessage::BadOverlay(kind.word(), list.clone(), why));
            }
        });
        refusal.map_or(Ok(()), |message| Err(Error::new(message)))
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
        if let (None, None, None, Some(start)) =
            (self.sketch, setup.problem, self.tree.tag(TagName::Start.word()), setup.start)
        {
            self.set_start(Position::Solitaire(start));
        }
        self.tree.to_string()
    }
}
