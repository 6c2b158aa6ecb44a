//! Looks up the tags of a record in the notation, and reads all of it again only if it must.

use std::borrow::Cow;
use std::cell::OnceCell;

use unicode_normalization::UnicodeNormalization;

use crate::notation::{Syntax, TagName, TagNode, parse};
use crate::notation::{folded, is_dash};
use crate::record::{Record, Tag};

/// The name of a tag, in any letter case, and in English or French.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum TagKey {
    Known(TagName),
    Other(Folded),
}

impl TagKey {
    pub(super) fn new(name: &str) -> Self {
        TagName::named(name).map_or_else(|| Self::Other(Folded::new(name)), Self::Known)
    }

    /// `anglicorum` for `jeu anglais`, and so on.
    pub(super) fn canonical(&self, value: &str) -> Option<String> {
        let Self::Known(tag) = self else { return None };
        tag.canonical(value).filter(|canonical| canonical != value)
    }

    fn is(&self, name: &str) -> bool {
        match self {
            Self::Known(tag) => TagName::named(name) == Some(*tag),
            Self::Other(other) => Folded::new(name) == *other,
        }
    }
}

pub(super) struct TagLookup<'a> {
    record: &'a Record,
    written: OnceCell<Vec<TagNode>>,
    all: OnceCell<Vec<Tag>>,
}

impl<'a> TagLookup<'a> {
    pub(super) const fn new(record: &'a Record) -> Self {
        Self { record, written: OnceCell::new(), all: OnceCell::new() }
    }

    /// The value that is written, given by default or inferred.
    pub(super) fn get(&self, key: &TagKey) -> Option<Cow<'_, str>> {
        let text = self.record.text();
        match self.written().iter().find(|tag| key.is(tag.name.text(text))) {
            Some(tag) => Some(tag.value(text)),
            None if self.may_have_unwritten(key) => {
                let all = self.all.get_or_init(|| self.record.tags_as_notation());
                all.iter().find(|tag| key.is(tag.name())).map(|tag| tag.value().into())
            }
            None => None,
        }
    }

    /// The value of a tag of free text, unless it is empty or the `?` that stands for the unknown.
    pub(super) fn text(&self, tag: TagName) -> Option<String> {
        let value = self.get(&TagKey::Known(tag))?;
        let is_unknown = value.chars().all(|sign| sign.is_whitespace() || "?.".contains(sign));
        (!is_unknown).then(|| value.trim().to_owned())
    }

    fn written(&self) -> &[TagNode] {
        self.written.get_or_init(|| {
            let mut syntax = Syntax::default();
            // The tags above a syntax error are still worth having.
            parse::tags(self.record.text(), &mut syntax.tags, &mut syntax.body).ok();
            syntax.tags
        })
    }

    /// Free text is never inferred.
    fn may_have_unwritten(&self, key: &TagKey) -> bool {
        self.record.has_default_tags() || matches!(key, TagKey::Known(tag) if !tag.is_free_text())
    }
}

/// Text in small letters with no accents or ligatures, and with single blanks between its words.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Folded(String);

impl Folded {
    pub(super) fn new(text: &str) -> Self {
        let decomposed: String = text.nfkd().flat_map(char::to_lowercase).collect();
        let mut plain = String::with_capacity(decomposed.len());
        for word in decomposed.split_whitespace() {
            plain.extend((!plain.is_empty()).then_some(' '));
            folded(word).for_each(|letter| spell_out(letter, &mut plain));
        }
        Self(plain)
    }

    /// A name is the same however its words are parted, as in `Martin-pêcheur` and `Martin pecheur`.
    pub(crate) fn of_name(name: &str) -> Self {
        let Self(mut plain) = Self::new(name);
        plain.retain(|sign| !is_dash(sign) && !" .'’\u{200b}".contains(sign));
        Self(plain)
    }

    pub(super) fn is_in(&self, text: &str) -> bool {
        Self::new(text).0.contains(&self.0)
    }
}

/// Unicode does not take these letters apart.
fn spell_out(letter: char, text: &mut String) {
    match letter {
        'œ' => text.push_str("oe"),
        'æ' => text.push_str("ae"),
        'ß' => text.push_str("ss"),
        'ø' => text.push('o'),
        'ł' => text.push('l'),
        'đ' => text.push('d'),
        'ı' => text.push('i'),
        'ς' => text.push('σ'),
        _ => text.push(letter),
    }
}
