//! The tags that a record has or takes by default, and the faults that they show on their own.

use std::borrow::Cow;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::inference::Notes;
use super::messages::{BadPosition, Choices, TagHelp, TagMessage};
use super::{DefaultTags, StatedResult, TagName, places};
use crate::diagnostic::{Code, Diagnostic, Findings};
use crate::notation::{DISPUTED_RULES, Listing, Places, Span, TagNode, Word};
use crate::rules::Game;
use crate::rules::anglicorum::Reading;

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

impl<'a> TagSet<'a> {
    #[inline]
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
            let contradicted = match TagName::named(name) {
                Some(tag) => match tags.node(tag) {
                    Some(first) => contradiction(tag, first, node, text),
                    None => {
                        tags.own |= 1 << tag as u8;
                        tags.index[tag as usize] = index as u32;
                        None
                    }
                },
                None => match unknown.entry(name.to_ascii_lowercase()) {
                    Entry::Occupied(first) => (*first.get() != node.value(text)).then_some(node),
                    Entry::Vacant(slot) => {
                        slot.insert(node.value(text));
                        warn_of_near_miss(name, node.name, findings);
                        None
                    }
                },
            };
            tags.conflict = tags.conflict.or(contradicted);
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

    #[inline]
    pub(super) fn has(&self, tag: TagName) -> bool {
        self.node(tag).is_some()
            || !self.defaults.tags.is_empty() && self.default_value(tag).is_some()
    }

    /// Whether the record takes a default with this name, in a record of `game`.
    pub(super) fn takes_default(&self, name: &str, game: Game) -> bool {
        match TagName::named(name) {
            Some(tag) => tag.suits(game) && self.default_value(tag).is_some(),
            None => {
                !self.nodes.iter().any(|own| own.name.text(self.text).eq_ignore_ascii_case(name))
            }
        }
    }

    /// The default for `tag`, unless the record has it or one that excludes it.
    pub(super) fn default_value(&self, tag: TagName) -> Option<&'a str> {
        let rivals: &[TagName] = match tag {
            TagName::Problem => &[TagName::Start, TagName::Goal],
            TagName::Start | TagName::Goal | TagName::Board => &[TagName::Problem],
            _ => &[],
        };
        let is_free = rivals.iter().chain([&tag]).all(|&tag| self.node(tag).is_none());
        let default = self.defaults.tags.iter().find(|default| default.name == tag.word());
        default.map(|default| &*default.value).filter(|_| is_free)
    }

    /// Where the tag's value stands. A default stands at the record's start.
    pub(super) fn span(&self, tag: TagName) -> Span {
        self.node(tag).map_or(Span::default(), |node| node.value)
    }

    /// Where the tag's name stands.
    pub(super) fn name_span(&self, tag: TagName) -> Span {
        self.node(tag).map_or(Span::default(), |node| node.name)
    }

    /// What a message calls the tag: its name in the record's own language.
    pub(super) fn name(&self, tag: TagName) -> &'static str {
        tag.name_like(self.name_span(tag).text(self.text))
    }

    #[inline]
    pub(super) fn word<T: Word>(&self, tag: TagName) -> Result<Option<T>, Diagnostic> {
        let Some(value) = self.value(tag) else { return Ok(None) };
        T::from_word(&value).map(Some).ok_or_else(|| self.wrong_value(tag, None))
    }

    /// The reading of Ludus Anglicorum that the tags state.
    pub(super) fn reading(&self) -> Result<Reading, Diagnostic> {
        let mut reading = Reading::default();
        for rule in DISPUTED_RULES {
            if let Some(value) = self.value(rule.tag) {
                let choice = rule.spelt(&value).ok_or_else(|| self.wrong_value(rule.tag, None))?;
                reading = reading.with(choice);
            }
        }
        Ok(reading)
    }

    #[inline]
    pub(super) fn result(&self, game: Game) -> Result<Option<StatedResult>, Diagnostic> {
        let Some(value) = self.value(TagName::Result) else { return Ok(None) };
        let suits = |result: &StatedResult| result.game().is_none_or(|only| only == game);
        let result = StatedResult::parse(&value).filter(suits);
        result.map(Some).ok_or_else(|| self.wrong_value(TagName::Result, Some(game)))
    }

    #[cold]
    fn wrong_value(&self, tag: TagName, game: Option<Game>) -> Diagnostic {
        let (name, value) = (self.name(tag), self.value(tag).unwrap_or_default().into_owned());
        let (code, message) = match tag {
            // A later release would write a game of its own under `Game`, and never under `Jeu`.
            TagName::Game if name == tag.word() => {
                (Code::Unsupported, TagMessage::UnknownGame(value))
            }
            TagName::Notation => (Code::Unsupported, TagMessage::UnknownVersion(value)),
            _ => (Code::BadTag, TagMessage::WrongValue { tag: name, value }),
        };
        Diagnostic::new(code, self.span(tag), message)
            .with_help(TagHelp::Values { tag: name, choices: Choices::of(tag, game) })
    }

    /// The position in a tag, as it is written.
    #[inline]
    pub(super) fn position(&self, tag: TagName, game: Game) -> Result<Option<Places>, Diagnostic> {
        let Some(text) = self.value(tag) else { return Ok(None) };
        let list = places::list(&text, game, Listing::Position);
        list.map(Some).map_err(|why| self.bad_position(tag, why))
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

    pub(super) fn bad_position(&self, tag: TagName, why: BadPosition) -> Diagnostic {
        let code = if why.is_unreadable() { Code::BadTag } else { Code::BadPosition };
        Diagnostic::new(code, self.span(tag), TagMessage::BadPosition { tag: self.name(tag), why })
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
            return Err(if TagName::named(name) == Some(TagName::Sketch) {
                error.with_help(TagHelp::SketchApart)
            } else {
                error
            });
        }
        match self.own_tags().find(|(tag, _)| !tag.suits(game)) {
            Some((tag, node)) => {
                let message = TagMessage::OfTheOtherGame { tag: self.name(tag), game };
                Err(Diagnostic::new(Code::BadTag, node.name, message))
            }
            None => Ok(()),
        }
    }
}

/// The one of two tags with the same meaning that is at fault, if their values differ: the later,
/// unless only the earlier has a French name and so may be no more than a note.
#[cold]
fn contradiction<'a>(
    tag: TagName,
    first: &'a TagNode,
    later: &'a TagNode,
    text: &str,
) -> Option<&'a TagNode> {
    if tag.canonical(&first.value(text)) == tag.canonical(&later.value(text)) {
        return None;
    }
    let is_french = |node: &TagNode| TagName::is_french(node.name.text(text));
    Some(if is_french(first) && !is_french(later) { first } else { later })
}

fn warn_of_near_miss(name: &str, span: Span, findings: &mut Findings) {
    if let Some(known) = TagName::near(name) {
        findings.add_with(Code::UnknownTag, || {
            let message = TagMessage::Unknown(name.to_owned());
            Diagnostic::new(Code::UnknownTag, span, message).with_help(TagHelp::DidYouMean(known))
        });
    }
}
