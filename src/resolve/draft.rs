//! A record as the input of a writer: of the canonical form, or of JSON.
//!
//! A draft is copied from a record that has been read, or built up from tags and plays. Whatever it
//! writes reads back as itself, or is refused with the reason. No edit of a record goes through one.

use super::messages::TagMessage;
use super::parsed::AppliedTag;
use super::{
    DefaultTags, Holes, Inference, Resolved, Setup, Sketched, StatedResult, TagName, Version,
    check_writable, read,
};
use crate::diagnostic::{Findings, Verdict};
use crate::encoding::as_read;
use crate::notation::messages::SyntaxMessage;
use crate::notation::tree::{Tag, Tree, Turn, Variation};
use crate::notation::{
    Body, Comment, DisputedRule, Node, RECORD_LIMIT, Source, Syntax, Word, parse, record_ranges,
};
use crate::record::messages::RecordError;
use crate::rules::anglicorum::{Play, Roll, Side};
use crate::rules::solitaire::{Goal, Jump};
use crate::rules::{Game, Outcome, Position};
use crate::{Error, TagOrigin};

/// A tree with every tag that it needs written out, every side named and every name in its
/// canonical spelling, beside what those tags mean. Only a tag with a French name is not respelled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub(crate) tree: Tree,
    pub(crate) setup: Setup,
    pub(crate) sketch: Option<Sketched>,
    /// The tags that the text lacked. The tree has those that are not there by default.
    pub(crate) inferred: Vec<Inference>,
    /// Whether the text named each turn's side, in its order.
    named_sides: Vec<bool>,
}

impl Draft {
    /// Reads a whole record, which need not be legal.
    pub(crate) fn read(source: &Source<'_>, defaults: &DefaultTags) -> Result<Self, Error> {
        let (mut syntax, mut findings) = (Syntax::default(), Findings::default());
        let resolved = read(source, defaults, &mut syntax, &mut findings);
        match resolved.ok().filter(|_| findings.verdict() != Verdict::Unreadable) {
            Some(resolved) => Ok(Self::new(source.text, &syntax, defaults, &resolved)),
            None => Err(findings
                .cause()
                .map_or_else(|| Error::new(SyntaxMessage::NoRecord), Error::said_by)),
        }
    }

    pub(crate) fn new(
        text: &str,
        syntax: &Syntax,
        defaults: &DefaultTags,
        resolved: &Resolved,
    ) -> Self {
        let setup = resolved.setup;
        let is_written_out = |tag: &AppliedTag<'_>| {
            let is_assumed = |inference: &Inference| {
                inference.is_by_default() && inference.tag.word() == tag.name
            };
            match tag.origin {
                _ if TagName::named(tag.name) == Some(TagName::Game) => false,
                TagOrigin::Inferred => !resolved.inferred.iter().any(is_assumed),
                TagOrigin::Written | TagOrigin::Default => true,
            }
        };
        let tags = (resolved.tags(text, syntax, defaults).filter(is_written_out))
            .map(|tag| Tag { name: tag.name.to_owned(), value: tag.value.into_owned() });
        let line = Variation::from_body(&syntax.body, text);
        let tree = Tree { tags: tags.collect(), line, ..Tree::new(setup.game()) };
        let named_sides = syntax.body.turns().map(|turn| turn.side.is_some()).collect();
        let sketch = resolved.sketch.as_deref().copied();
        let mut draft =
            Self { tree, setup, sketch, inferred: resolved.inferred.clone(), named_sides };
        draft.normalize();
        draft
    }

    /// A draft of tags alone, with canonical turns that need no more tags.
    pub(crate) fn with_turns(mut self, turns: Vec<Turn>, has_comments: bool) -> Self {
        self.named_sides = vec![self.tree.game == Game::Anglicorum; turns.len()];
        self.tree.line.turns = turns;
        self.inferred.clear();
        if has_comments || self.setup.has_synonyms() {
            self.normalize();
        }
        self
    }

    /// Whether the text lacked this tag, and its value is only assumed.
    pub(crate) fn infers(&self, tag: TagName) -> bool {
        self.inferred.iter().any(|inference| inference.tag == tag)
    }

    /// Drops the side of each turn whose text named none. No turn has been added or removed.
    pub(crate) fn forget_sides(&mut self) {
        let mut named = self.named_sides.iter();
        self.tree.line.each_turn_mut(None, &mut |turn, _| {
            if named.next() == Some(&false) {
                turn.side = None;
            }
        });
    }

    /// Has the record start from `position`, in place of its `Start` or `Problem`.
    /// The position is one of its game, board and reading.
    pub(crate) fn set_start(&mut self, position: Position) {
        let layout = match (&mut self.setup, position) {
            (Setup::Anglicorum(setup), Position::Anglicorum(start)) => {
                setup.start = Some(start);
                setup.layout(&start)
            }
            (Setup::Solitaire(setup), Position::Solitaire(start)) => {
                setup.start = Some(start);
                if let (Some(_), Goal::Figure(goal)) = (setup.problem.take(), setup.goal) {
                    self.tree.remove_tag(TagName::Problem.word());
                    self.tree.set_tag(TagName::Goal.word(), setup.layout(&goal));
                }
                setup.layout(&start)
            }
            _ => return,
        };
        self.tree.set_tag(TagName::Start.word(), layout);
    }

    /// Refuses a sketch, for whatever needs a game.
    pub(crate) fn ensure_game(&self) -> Result<(), Error> {
        self.sketch.map_or(Ok(()), |_| Err(Error::new(RecordError::IsASketch)))
    }

    /// Adds a turn of Ludus Anglicorum to the main line, with every landing and hit written.
    pub(crate) fn push_play(&mut self, roll: Roll, play: &Play) {
        if let (Setup::Anglicorum(setup), Some(side)) = (self.setup, self.next_side()) {
            let turns = &mut self.tree.line.turns;
            let stops = play.stops(|place| setup.points.name(place, side));
            turns.push(Turn { side: Some(side), roll: roll.into(), stops, ..Turn::default() });
        }
    }

    /// Adds the turn of Ludus Anglicorum that is all of `text`, and marks it `(sic)`.
    pub(crate) fn push_misplay(&mut self, text: &str) -> Result<(), Error> {
        let mut body = Body::default();
        if !Source::new(text).oversized {
            parse::turns(text, 0, Game::Anglicorum, &mut body);
        }
        let ([Node::Turn(node)], []) = (&body.nodes[..], &body.errors[..]) else {
            return Err(Error::new(RecordError::NotOneTurn));
        };
        let turn = Turn::from(body.written(node));
        let side = turn.side.or(self.next_side());
        self.tree.line.turns.push(Turn { side, is_sic: true, ..turn });
        Ok(())
    }

    fn next_side(&self) -> Option<Side> {
        let last = self.tree.line.turns.last().and_then(|turn| turn.side);
        last.map(Side::opponent).or(self.setup.first())
    }

    /// Adds jumps to the main line, with successive jumps of one peg chained into one turn.
    pub(crate) fn push_jumps(&mut self, jumps: &[Jump]) {
        if let Setup::Solitaire(setup) = self.setup {
            let chains = Jump::chains(jumps);
            let turns = chains.map(|chain| Turn { stops: setup.stops(chain), ..Turn::default() });
            self.tree.line.turns.extend(turns);
        }
    }

    /// Makes a record with no game a sketch of these men or pegs, if they are of its game.
    pub(crate) fn set_sketched(&mut self, sketch: Sketched) {
        match (&mut self.setup, sketch) {
            (Setup::Anglicorum(_), Sketched::Men(_)) => {}
            (Setup::Solitaire(setup), Sketched::Pegs(pegs)) => {
                (setup.start, setup.problem, setup.goal) = (Some(pegs), None, Goal::OnePeg);
                self.tree.set_tag(TagName::Board.word(), setup.board.word());
            }
            _ => return,
        }
        self.tree.set_tag(TagName::Sketch.word(), self.setup.sketch_value(sketch));
        self.sketch = Some(sketch);
    }

    /// A new record with this one's reading and names for places, and nothing else but `sketch`.
    pub(crate) fn sketch_of(&self, sketch: Sketched) -> Self {
        let is_setting = |name| {
            matches!(name, TagName::Points | TagName::Board | TagName::Holes)
                || DisputedRule::of(name).is_some()
        };
        let is_kept = |tag: &Tag| TagName::named(&tag.name).is_some_and(is_setting);
        let mut draft = self.clone();
        draft.tree.tags.retain(is_kept);
        draft.tree.line = Variation::default();
        draft.set_sketched(sketch);
        draft
    }

    /// The lowest version that holds the whole record, so that older programs read all that they can.
    pub(crate) fn version(&self) -> Version {
        let result = self.tree.tag(TagName::Result.word()).and_then(StatedResult::parse);
        let is_agreed = result == Some(StatedResult::Outcome(Outcome::DrawByAgreement));
        let is_new = is_agreed || self.sketch.is_some() || self.tree.line.has_sic_or_overlay();
        let of_the_rules = match self.setup {
            Setup::Anglicorum(setup) => setup.reading.version(),
            Setup::Solitaire(_) => Version::One,
        };
        of_the_rules.max(if is_new { Version::Two } else { Version::One })
    }

    /// Puts the `Notation` tag first if the record needs a version above 1, and takes it away if not.
    pub(super) fn state_version(&mut self) {
        let (name, needed) = (TagName::Notation.word(), self.version().tag_value());
        let is_kept = |tag: &Tag| needed.is_none() && tag.value == Version::One.word();
        self.tree.tags.retain(|tag| tag.name != name || is_kept(tag));
        if let Some(value) = needed {
            self.tree.tags.insert(0, Tag { name: name.to_owned(), value: value.to_owned() });
        }
    }

    /// The record with just the tags of `head`, as they read above turns if it `will_have_turns`.
    pub(crate) fn of_tags(head: &Tree, will_have_turns: bool) -> Result<Self, Error> {
        Self::of_tags_read_by(head, will_have_turns, |_| None)
    }

    /// The same, with a quicker way to read some tags.
    pub(crate) fn of_tags_read_by(
        head: &Tree,
        will_have_turns: bool,
        read_quickly: impl FnOnce(&str) -> Option<Self>,
    ) -> Result<Self, Error> {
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
        let text = head.text() + gap;
        let read = || Self::read(&Source::new(&text), DefaultTags::NONE);
        let mut draft = read_quickly(&text).map_or_else(read, Ok)?;
        draft.tree.line = Variation::default();
        Ok(draft)
    }

    /// As [`of_tags`](Self::of_tags), for a record of version 1 with no turn. Also gives its setup
    /// under that version, where a `Sketch` tag is free text. If that tag would be an error,
    /// `Notation "1"` is added to keep it free.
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
        within_limit(self.text_with_setup_stated())
    }

    /// As [`text`](Self::text), for a draft that is as it was read. If nothing had to be inferred
    /// from its turns then, nothing will be now.
    pub(crate) fn unchanged_text(&mut self) -> Result<String, Error> {
        if self.inferred.is_empty() { within_limit(self.tree.text()) } else { self.text() }
    }

    /// As [`text`](Self::text), for a draft with turns or comments from outside the notation.
    /// Its tags are as they were read. `read_quickly` may read some texts back in a quicker way.
    pub(crate) fn into_checked_text(
        mut self,
        mut read_quickly: impl FnMut(&Source<'_>) -> Option<Self>,
    ) -> Result<String, Error> {
        self.check_overlays()?;
        self.setup.normalize_line(&mut self.tree.line, self.setup.first());
        self.state_version();
        let mut read_back = |text: &str| {
            let text = as_read(text);
            let first = record_ranges(&text).next().unwrap_or_default();
            let source = Source::new(&text[first]);
            read_quickly(&source).map_or_else(|| Self::read(&source, DefaultTags::NONE), Ok)
        };
        // Most records need no more tags, and then one reading shows that and checks them too.
        let text = within_limit(self.tree.text())?;
        if read_back(&text).is_ok_and(|again| again.setup == self.setup && again.tree == self.tree)
        {
            return Ok(text);
        }
        let text = self.text()?;
        let again = read_back(&text)?.tree;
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

    /// The text, with the board, the names of holes and the start written out if they would be
    /// inferred otherwise.
    fn text_with_setup_stated(&mut self) -> String {
        let text = self.tree.text();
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
        self.tree.text()
    }
}

fn within_limit(text: String) -> Result<String, Error> {
    // In a file, the blank line after it counts too.
    if text.len() < RECORD_LIMIT { Ok(text) } else { Err(Error::new(RecordError::TooLargeToWrite)) }
}
