//! The tags that a record has, or is lent, and the faults that they show on their own.

use std::borrow::Cow;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::tag::choices;
use super::{Defaults, StatedResult, TagName};
use crate::diagnostic::{Code, Diagnostic, Findings, quoted};
use crate::notation::{Span, TagNode, Word};
use crate::rules::Game;

pub(super) struct Given<'a> {
    text: &'a str,
    nodes: &'a [TagNode],
    defaults: &'a Defaults,
    /// A bit for each known tag that the record has, and its index among the nodes.
    own: u32,
    index: [u32; TagName::COUNT],
    /// The first tag that repeats another with a different value.
    conflict: Option<&'a TagNode>,
}

impl<'a> Given<'a> {
    #[inline(always)]
    pub(super) fn new(
        text: &'a str,
        nodes: &'a [TagNode],
        defaults: &'a Defaults,
        findings: &mut Findings,
    ) -> Self {
        let mut given = Self { text, nodes, defaults, own: 0, index: [0; _], conflict: None };
        let mut unknown = FxHashMap::default();
        for (index, node) in nodes.iter().enumerate() {
            let name = node.name.text(text);
            let differs = match TagName::named(name) {
                Some(tag) => match given.node(tag) {
                    Some(first) => {
                        tag.canonical(&first.value(text)) != tag.canonical(&node.value(text))
                    }
                    None => {
                        given.own |= 1 << tag as u8;
                        given.index[tag as usize] = index as u32;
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
            given.conflict = given.conflict.or(differs.then_some(node));
        }
        given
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
            None => self.lent(tag).map(Cow::from),
        }
    }

    #[inline(always)]
    pub(super) fn has(&self, tag: TagName) -> bool {
        self.node(tag).is_some() || !self.defaults.tags.is_empty() && self.lent(tag).is_some()
    }

    /// The default for `tag`, unless the record has it or one that excludes it.
    pub(super) fn lent(&self, tag: TagName) -> Option<&'a str> {
        let rivals: &[TagName] = match tag {
            TagName::Problem => &[TagName::Start, TagName::Goal],
            TagName::Start | TagName::Goal | TagName::Board => &[TagName::Problem],
            _ => &[],
        };
        let is_free = rivals.iter().chain([&tag]).all(|&tag| self.node(tag).is_none());
        self.defaults.get(tag.word()).filter(|_| is_free)
    }

    /// Where the tag's value stands. A lent tag stands at the record's start.
    pub(super) fn span(&self, tag: TagName) -> Span {
        self.node(tag).map_or(Span::default(), |node| node.value)
    }

    #[inline(always)]
    pub(super) fn word<T: Word>(&self, tag: TagName) -> Result<Option<T>, Diagnostic> {
        let Some(value) = self.value(tag) else { return Ok(None) };
        T::from_word(&value).map(Some).ok_or_else(|| self.wrong_value(tag, &choices::<T>()))
    }

    #[inline(always)]
    pub(super) fn result(&self, game: Game) -> Result<Option<StatedResult>, Diagnostic> {
        let Some(value) = self.value(TagName::Result) else { return Ok(None) };
        let choices = match game {
            Game::Anglicorum => {
                "draw, unfinished, or red or white, alone or with `by` and bear-off, lympolding, \
                 lurching or resignation"
            }
            Game::Solitaire => "solved, stuck or unfinished",
        };
        let suits = |result: &StatedResult| result.game().is_none_or(|only| only == game);
        let result = StatedResult::parse(&value).filter(suits);
        result.map(Some).ok_or_else(|| self.wrong_value(TagName::Result, choices))
    }

    #[cold]
    fn wrong_value(&self, tag: TagName, choices: &str) -> Diagnostic {
        let value = quoted(&self.value(tag).unwrap_or_default());
        let (code, message) = match tag {
            TagName::Game => (Code::Unsupported, format!("the game {value} is not known")),
            TagName::Notation => {
                (Code::Unsupported, format!("version {value} of the notation is not known"))
            }
            _ => (Code::BadTag, format!("{value} is not a value of the {} tag", tag.word())),
        };
        Diagnostic::new(code, self.span(tag), message)
            .with_help(format!("{} is {choices}", tag.word()))
    }

    /// A tag of the record that only one game has, and that game.
    pub(super) fn telling_tag(&self) -> Option<(TagName, Game)> {
        self.own_tags().find_map(|(tag, _)| Some((tag, tag.game()?)))
    }

    /// Refuses a tag that contradicts another, or that belongs to the other game.
    pub(super) fn check(&self, game: Game) -> Result<(), Diagnostic> {
        if let Some(node) = self.conflict {
            let name = quoted(node.name.text(self.text));
            let message = format!("the tag {name} is given twice, with different values");
            return Err(Diagnostic::new(Code::BadTag, node.value, message));
        }
        match self.own_tags().find(|(tag, _)| !tag.suits(game)) {
            Some((tag, node)) => {
                let message = format!("a record of {game} has no {} tag", tag.word());
                Err(Diagnostic::new(Code::BadTag, node.name, message))
            }
            None => Ok(()),
        }
    }
}

fn warn_of_near_miss(name: &str, span: Span, findings: &mut Findings) {
    if let Some(known) = TagName::near(name) {
        findings.add_with(Code::UnknownTag, || {
            let message = format!("the tag {} is not known, and has no effect", quoted(name));
            Diagnostic::new(Code::UnknownTag, span, message)
                .with_help(format!("did you mean `{}`?", known.word()))
        });
    }
}
