//! The tags that a record has, or is lent, and the faults that they show on their own.

use std::borrow::Cow;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::inference::Notes;
use super::tag::{SKETCH, choices, is_sketch_tag};
use super::{DefaultTags, StatedResult, TagName};
use crate::diagnostic::{Code, Diagnostic, Findings};
use crate::notation::{Layout, Span, TagNode, Word};
use crate::resolve::messages::{BadPosition, Choices, TagHelp, TagMessage};
use crate::rules::Game;

pub(super) struct TagSet<'a> {
    text: &'a str,
    nodes: &'a [TagNode],
    defaults: &'a DefaultTags,
    /// A bit for each known tag that the record has, and its index among the nodes.
    own: u32,
    index: [u32; TagName::COUNT],
    /// The first tag that repeats another with a different value.
    conflict: Option<&'a TagNode>,
}

/// A tag that is not among the known ones. If it is lent, it stands at the record's start.
pub(super) struct LooseTag<'a> {
    pub(super) name: Span,
    pub(super) value: Cow<'a, str>,
    /// Where its value stands.
    pub(super) span: Span,
}

impl<'a> TagSet<'a> {
    #[inline(always)]
    pub(super) fn new(
        text: &'a str,
        nodes: &'a [TagNode],
        defaults: &'a DefaultTags,
        findings: &mut Findings,
    ) -> Self {
        let mut tags = Self { text, nodes, defaults, own: 0, index: [0; _], conflict: None };
        let mut unknown = FxHashMap::default();
        for (index, node) in nodes.iter().enumerate() {
            let name = node.name.text(text);
            let differs = match node.stands_for.or_else(|| TagName::named(name)) {
                Some(tag) => match tags.node(tag) {
                    Some(first) => {
                        tag.canonical(&first.value(text)) != tag.canonical(&node.value(text))
                    }
                    None => {
                        tags.own |= 1 << tag as u8;
                        tags.index[tag as usize] = index as u32;
                        false
                    }
                },
                None => match unknown.entry(name.to_ascii_lowercase()) {
                    Entry::Occupied(first) => *first.get() != node.value(text),
                    Entry::Vacant(slot) => {
                        slot.insert(node.value(text));
                        warn_of_near_miss(name, node.name, findings);
                        false
                    }
                },
            };
            tags.conflict = tags.conflict.or(differs.then_some(node));
        }
        tags
    }

    fn node(&self, tag: TagName) -> Option<&'a TagNode> {
        (self.own >> tag as u8 & 1 == 1).then(|| &self.nodes[self.index[tag as usize] as usize])
    }

    /// The known tags that the record itself has.
    fn own_tags(&self) -> impl Iterator<Item = (TagName, &'a TagNode)> {
        let mut left = self.own;
        std::iter::from_fn(move || {
            let (tag, _) = *TagName::WORDS.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some((tag, self.node(tag)?))
        })
    }

    #[inline(always)]
    pub(super) fn value(&self, tag: TagName) -> Option<Cow<'a, str>> {
        match self.node(tag) {
            Some(node) => Some(node.value(self.text)),
            None if self.defaults.tags.is_empty() => None,
            None => self.default_value(tag).map(Cow::from),
        }
    }

    #[inline(always)]
    pub(super) fn has(&self, tag: TagName) -> bool {
        self.node(tag).is_some()
            || !self.defaults.tags.is_empty() && self.default_value(tag).is_some()
    }

    /// The default for `tag`, unless the record has it or one that excludes it.
    pub(super) fn default_value(&self, tag: TagName) -> Option<&'a str> {
        let rivals: &[TagName] = match tag {
            TagName::Problem => &[TagName::Start, TagName::Goal],
            TagName::Start | TagName::Goal | TagName::Board => &[TagName::Problem],
            _ => &[],
        };
        let is_free = rivals.iter().chain([&tag]).all(|&tag| self.node(tag).is_none());
        self.defaults.get(tag.word()).filter(|_| is_free)
    }

    /// The first tag whose name `is_wanted`: the record's own, or else a lent one.
    #[inline]
    pub(super) fn loose(&self, is_wanted: impl Fn(&str) -> bool) -> Option<LooseTag<'a>> {
        let own = self.nodes.iter().find(|node| is_wanted(node.name.text(self.text)));
        let own =
            own.map(|it| LooseTag { name: it.name, value: it.value(self.text), span: it.value });
        own.or_else(|| {
            let lent = self.defaults.tags.iter().find(|tag| is_wanted(&tag.name))?;
            Some(LooseTag {
                name: Span::default(),
                value: (&lent.value).into(),
                span: Span::default(),
            })
        })
    }

    /// Where the tag's value stands. A lent tag stands at the record's start.
    pub(super) fn span(&self, tag: TagName) -> Span {
        self.node(tag).map_or(Span::default(), |node| node.value)
    }

    #[inline(always)]
    pub(super) fn word<T: Word>(&self, tag: TagName) -> Result<Option<T>, Diagnostic> {
        let Some(value) = self.value(tag) else { return Ok(None) };
        T::from_word(&value).map(Some).ok_or_else(|| self.wrong_value(tag, choices::<T>()))
    }

    #[inline(always)]
    pub(super) fn result(&self, game: Game) -> Result<Option<StatedResult>, Diagnostic> {
        let Some(value) = self.value(TagName::Result) else { return Ok(None) };
        let suits = |result: &StatedResult| result.game().is_none_or(|only| only == game);
        let result = StatedResult::parse(&value).filter(suits);
        result
            .map(Some)
            .ok_or_else(|| self.wrong_value(TagName::Result, Choices::Results(Some(game))))
    }

    #[cold]
    fn wrong_value(&self, tag: TagName, choices: Choices) -> Diagnostic {
        let value = self.value(tag).unwrap_or_default().into_owned();
        let (code, message) = match tag {
            TagName::Game => (Code::Unsupported, TagMessage::UnknownGame(value)),
            TagName::Notation => (Code::Unsupported, TagMessage::UnknownVersion(value)),
            _ => (Code::BadTag, TagMessage::WrongValue { tag: tag.word(), value }),
        };
        Diagnostic::new(code, self.span(tag), message)
            .with_help(TagHelp::Values { tag: tag.word(), choices })
    }

    /// The position in a tag, as written. It is read into `room`, since it is too large to move cheaply.
    #[inline(always)]
    pub(super) fn layout<'l>(
        &self,
        tag: TagName,
        game: Game,
        room: &'l mut Layout,
    ) -> Result<Option<&'l Layout>, Diagnostic> {
        let Some(text) = self.value(tag) else { return Ok(None) };
        room.read(&text, game).map_err(|error| {
            self.bad_position(tag, BadPosition::Unreadable(error.message(&text)))
        })?;
        Ok(Some(room))
    }

    /// A position that does not read spoils the record; an impossible one only makes it illegal.
    pub(super) fn accept<P>(
        &self,
        tag: TagName,
        position: Result<P, BadPosition>,
        notes: &mut Notes,
    ) -> Result<Option<P>, Diagnostic> {
        match position {
            Ok(position) => Ok(Some(position)),
            Err(why) if why.is_unreadable() => Err(self.bad_position(tag, why)),
            Err(why) => {
                notes.impossible.get_or_insert(self.bad_position(tag, why));
                Ok(None)
            }
        }
    }

    fn bad_position(&self, tag: TagName, why: BadPosition) -> Diagnostic {
        let code = if why.is_unreadable() { Code::BadTag } else { Code::BadPosition };
        Diagnostic::new(code, self.span(tag), TagMessage::BadPosition { tag: tag.word(), why })
    }

    /// For a record with another above it: the tag that was probably written for that one. It is a
    /// `Result` that comes first, or one that a blank line parts from the `Game` tag below.
    pub(super) fn misplaced(&self) -> Option<&'a TagNode> {
        let first = self.nodes.first()?;
        let is_parted_from = |game: &TagNode| {
            let between = self.text.get(first.value.end as usize..game.name.start as usize);
            let mut lines = between.unwrap_or_default().split_inclusive('\n');
            lines.any(|line| line.trim().is_empty())
        };
        let is_result = self.node(TagName::Result) == Some(first);
        (is_result || self.node(TagName::Game).is_some_and(is_parted_from)).then_some(first)
    }

    /// A tag of the record that only one game has, and that game.
    pub(super) fn telling_tag(&self) -> Option<(TagName, Game)> {
        self.own_tags().find_map(|(tag, _)| Some((tag, tag.game()?)))
    }

    /// Refuses a tag that contradicts another, or that belongs to the other game.
    pub(super) fn check(&self, game: Game) -> Result<(), Diagnostic> {
        if let Some(node) = self.conflict {
            let name = node.name.text(self.text);
            let error =
                Diagnostic::new(Code::BadTag, node.value, TagMessage::GivenTwice(name.to_owned()));
            return Err(if is_sketch_tag(name) {
                error.with_help(TagHelp::SketchApart)
            } else {
                error
            });
        }
        match self.own_tags().find(|(tag, _)| !tag.suits(game)) {
            Some((tag, node)) => {
                let message = TagMessage::OfTheOtherGame { tag: tag.word(), game };
                Err(Diagnostic::new(Code::BadTag, node.name, message))
            }
            None => Ok(()),
        }
    }
}

fn warn_of_near_miss(name: &str, span: Span, findings: &mut Findings) {
    let known = TagName::near(name).filter(|_| TagName::in_french(name).is_none()).map(Word::word);
    let is_near_sketch = || {
        name.starts_with(['S', 's'])
            && name.len().abs_diff(SKETCH.len()) <= 1
            && strsim::osa_distance(&name[1..].to_lowercase(), &SKETCH[1..]) == 1
    };
    if let Some(known) = known.or_else(|| is_near_sketch().then_some(SKETCH)) {
        findings.add_with(Code::UnknownTag, || {
            let message = TagMessage::Unknown(name.to_owned());
            Diagnostic::new(Code::UnknownTag, span, message).with_help(TagHelp::DidYouMean(known))
        });
    }
}
