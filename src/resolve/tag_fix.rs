//! What to do about a wrong tag: correct a slip in its value, or rename a tag that only happens to
//! have a French name, such as `[But "s'amuser"]`.
//!
//! Earlier releases let such a tag pass as an unknown one, so stored records have them. The same
//! goes for `EarlyWin`, which had no meaning before version 3.

use std::ops::Range;

use super::hidden::with_quotes;
use super::messages::{TagHelp, TagMessage};
use super::{DefaultTags, TagName, read};
use crate::diagnostic::{Code, Diagnostic, Findings, TextEdit, Verdict};
use crate::message::{Language, Localize, Message};
use crate::notation::tree::Tag;
use crate::notation::{Source, Syntax, TagNode, Values, parse};
use crate::rules::Game;

/// The prefix of the names that will never have a meaning.
const FREE_PREFIX: &str = "X-";

/// Each tag with a French name costs one more reading of the record, so their number has a bound.
const MOST_FRENCH_TAGS: usize = 32;

/// A change to a tag of a stored record, without which the record cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct MigratedTag {
    /// The tag as it was written: `[Jeu "échecs"]`.
    pub was: String,
    /// What it becomes: `[X-Jeu "échecs"]`.
    pub now: String,
}

impl Localize for MigratedTag {
    fn localize(&self, language: Language) -> String {
        TagMessage::Migrated { was: self.was.clone(), now: self.now.clone() }.words(language)
    }
}

/// Gives an error about one of the tags `nodes` its fix, if it has one.
#[cold]
pub(super) fn with_fix(
    error: Diagnostic,
    text: &str,
    nodes: &[TagNode],
    game: Option<Game>,
) -> Diagnostic {
    let at = error.span().start;
    let node =
        nodes.iter().find(|node| node.name.range().start <= at && at < node.span.range().end);
    let (Some(node), Code::BadTag | Code::Unsupported) = (node, error.code()) else { return error };
    let (name, value) = (node.name.text(text), node.value(text));
    let Some(tag) = TagName::named(name) else { return error };
    let fix = |error: Diagnostic, span: Range<usize>, new: String| {
        error.with_fix(new.clone(), Some(TextEdit::new(span, new)))
    };
    let is_of_this_game = game.is_none_or(|game| tag.suits(game));
    if let Some(right) = tag.correction(&value).filter(|_| is_of_this_game) {
        return fix(error, node.value.range(), right);
    } else if !TagName::was_free(name) {
        return error;
    }
    let names = || nodes.iter().map(|node| node.name.text(text));
    let free = free_name(name, names());
    let help = TagHelp::RenameIfFree { first: error.0.help.clone(), free_name: free.clone() };
    let error = error.with_help(help);
    if is_slip(name, &value, names(), game) { error } else { fix(error, node.name.range(), free) }
}

/// The edits that rename the French tags under which a record cannot be read, and that quote the bare
/// values of unknown tags. There are none unless that makes it readable, and none if one of those
/// French tags is more likely a slip than free text.
pub(crate) fn tag_migration(
    source: &Source<'_>,
    defaults: &DefaultTags,
) -> Vec<(TextEdit, MigratedTag)> {
    let (text, mut syntax) = (source.text, Syntax::default());
    if source.oversized || parse::tags(text, &mut syntax.tags, &mut syntax.body).is_err() {
        return Vec::new();
    }
    let nodes = &syntax.tags;
    let names = || nodes.iter().map(|node| node.name.text(text));
    let migration = |renamed: &[usize]| -> Vec<_> {
        let migrate = |(index, node): (usize, &TagNode)| {
            let edit = if renamed.contains(&index) {
                TextEdit::new(node.name.range(), free_name(node.name.text(text), names()))
            } else if node.lacks_quotes(text) {
                with_quotes(node, text)
            } else {
                return None;
            };
            let (tag, part) = (node.span.range(), edit.span());
            let now = [&text[tag.start..part.start], edit.replacement(), &text[part.end..tag.end]];
            let migrated = MigratedTag { was: text[tag].to_owned(), now: now.concat() };
            Some((edit, migrated))
        };
        nodes.iter().enumerate().filter_map(migrate).collect()
    };
    let game_without = |renamed: &[usize]| {
        let (mut edited, mut copied) = (String::new(), 0);
        for (edit, _) in migration(renamed) {
            edited.extend([&text[copied..edit.span().start], edit.replacement()]);
            copied = edit.span().end;
        }
        readable_game(&(edited + &text[copied..]), defaults)
    };
    let only_quoted = || Some((Vec::new(), game_without(&[])?));
    let Some((renamed, game)) = tags_to_rename(names(), game_without).or_else(only_quoted) else {
        return Vec::new();
    };
    let has_slip = renamed
        .iter()
        .map(|&index| &nodes[index])
        .any(|node| is_slip(node.name.text(text), &node.value(text), names(), Some(game)));
    if has_slip { Vec::new() } else { migration(&renamed) }
}

/// The text of a stored record of `game` that is kept as parts, as in JSON, and that `write` has
/// refused under its own `tags`. `None` unless `write` takes it with some French tags renamed.
///
/// A slip keeps its name, so the text is then unreadable until its author corrects it.
pub(crate) fn text_with_migrated_tags(
    tags: &[Tag],
    game: Game,
    write: impl Fn(Vec<Tag>) -> Option<String>,
) -> Option<MigratedText> {
    let names = || tags.iter().map(|tag| &*tag.name);
    let free = |tag: &Tag| Tag { name: free_name(&tag.name, names()), ..tag.clone() };
    let (renamed, mut text) = tags_to_rename(names(), |renamed| {
        let mut tags = tags.to_vec();
        renamed.iter().for_each(|&index| tags[index] = free(&tags[index]));
        write(tags)
    })?;
    let (mut migrated, mut is_readable) = (Vec::new(), true);
    for tag in renamed.into_iter().map(|index| &tags[index]) {
        let (was, now) = (tag.to_string(), free(tag).to_string());
        let restored = text.replacen(&format!("\n{now}\n"), &format!("\n{was}\n"), 1);
        if is_slip(&tag.name, &tag.value, names(), Some(game))
            && readable_game(&restored, DefaultTags::NONE).is_none()
        {
            (text, is_readable) = (restored, false);
        } else {
            migrated.push(MigratedTag { was, now });
        }
    }
    Some(MigratedText { text, migrated, is_readable })
}

pub(crate) struct MigratedText {
    pub(crate) text: String,
    pub(crate) migrated: Vec<MigratedTag>,
    pub(crate) is_readable: bool,
}

/// The game of the record in `text`, unless that is unreadable.
fn readable_game(text: &str, defaults: &DefaultTags) -> Option<Game> {
    let mut findings = Findings::default();
    let resolved =
        read(&Source::new(text), defaults, &mut Syntax::default(), &mut findings).ok()?;
    (findings.verdict() != Verdict::Unreadable).then_some(resolved.setup.game())
}

/// The indices of the French `names` that have to be renamed for `read_without` to succeed, in
/// their order, and what it then gives. As many as can keep their meaning do, the earliest first.
fn tags_to_rename<'a, T>(
    names: impl Iterator<Item = &'a str>,
    read_without: impl Fn(&[usize]) -> Option<T>,
) -> Option<(Vec<usize>, T)> {
    let french = names.enumerate().filter(|(_, name)| TagName::was_free(name));
    let mut renamed: Vec<_> = french.map(|(index, _)| index).collect();
    if renamed.is_empty() || renamed.len() > MOST_FRENCH_TAGS {
        return None;
    }
    let mut result = read_without(&renamed)?;
    for kept in renamed.clone() {
        let fewer: Vec<_> = renamed.iter().copied().filter(|&index| index != kept).collect();
        if let Some(better) = read_without(&fewer) {
            (renamed, result) = (fewer, better);
        }
    }
    Some((renamed, result))
}

/// `X-` and `name`, with the prefix repeated if one of the record's `names` is that already.
fn free_name<'a>(name: &str, names: impl Iterator<Item = &'a str>) -> String {
    let prefixes_before_name = |other: &str| {
        let (prefixes, rest) = other.split_at_checked(other.len().checked_sub(name.len())?)?;
        let is_prefix = |part: &[u8]| part.eq_ignore_ascii_case(FREE_PREFIX.as_bytes());
        let mut parts = prefixes.as_bytes().chunks(FREE_PREFIX.len());
        let count = parts.len();
        (rest.eq_ignore_ascii_case(name) && parts.all(is_prefix)).then_some(count)
    };
    FREE_PREFIX.repeat(names.filter_map(prefixes_before_name).max().unwrap_or(0) + 1) + name
}

/// Whether a tag that cannot be taken was probably meant to be, so that renaming it would hide a
/// fault. One that belongs to the other game, or that repeats another of `names`, was not.
fn is_slip<'a>(
    name: &str,
    value: &str,
    names: impl Iterator<Item = &'a str>,
    game: Option<Game>,
) -> bool {
    let Some(tag) = TagName::named(name) else { return false };
    if game.is_some_and(|game| !tag.suits(game)) {
        return false;
    }
    let is_repeated = names.filter(|other| TagName::named(other) == Some(tag)).count() > 1;
    tag.correction(value).is_some()
        || matches!(tag.values(), Values::Places(_))
            && !is_repeated
            && parse::is_damaged_position(value)
}
