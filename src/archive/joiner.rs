//! Puts records from anywhere into one file, from which they read back as the same records.

use super::entry::{Caveat, Entry};
use super::messages::Doubt;
use crate::diagnostic::{TextEdit, Verdict};
use crate::encoding::SavedText;
use crate::notation::parse::{self, is_game_line};
use crate::notation::tree::Tag;
use crate::notation::{Span, Syntax, TagName, Version, Word, stay_apart};
use crate::record::{Record, TagOrigin, seam};

/// Writes records one after another, each as it was written, with its own line ends and any default
/// tags that it took. Byte-order marks are left out.
///
/// One that would run into its neighbour gets a `Game` tag, or failing that its canonical form.
/// That is known only when the next one comes, so the text is always a record behind.
///
/// ```
/// use lympold::Checker;
/// use lympold::archive::{Joiner, Query};
///
/// let (mut joiner, mut file) = (Joiner::new(), String::new());
/// for text in ["665: 1-18", "d2 to d4"] {
///     let entry = Query::new().examine(&mut Checker::new(), 1, text.parse()?);
///     assert_eq!(joiner.push(entry, &mut file), None);
/// }
/// joiner.finish(&mut file);
/// assert_eq!(file, "665: 1-18\n\n[Game \"solitaire\"]\nd2 to d4\n");
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Joiner {
    held: Option<Written>,
}

impl Joiner {
    /// One at the start of a file.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the next record, and adds the one before it to `file`. Says so if this one is too
    /// large or too damaged to be copied, or if a comment may pass between it and that one.
    #[must_use]
    pub fn push(&mut self, entry: Entry, file: &mut String) -> Option<Caveat> {
        if entry.record().is_oversized() {
            return Some(entry.caveat(Doubt::TooLargeToCopy));
        } else if entry.record().saved().ensure_decoded().is_err() {
            return Some(entry.caveat(Doubt::TooDamagedToCopy));
        }
        let mut next = Written::new(entry);
        let mut caveat = None;
        if let Some(mut held) = self.held.take() {
            caveat = (!held.part_from(&mut next)).then(|| next.entry.caveat(Doubt::RunsOn));
            copy(&with_blank_line(&held.text), file);
        }
        self.held = Some(next);
        caveat
    }

    /// Adds the last record to `file`.
    pub fn finish(self, file: &mut String) {
        if let Some(held) = self.held {
            copy(&held.text, file);
        }
    }
}

fn copy(text: &SavedText, file: &mut String) {
    text.write_unmarked(file);
}

/// How far a record's text is from what its author wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    None,
    /// It has a Game line, and no blank line above that.
    Declared,
    Canonical,
}

#[derive(Debug)]
struct Written {
    entry: Entry,
    change: Change,
    text: SavedText,
}

impl Written {
    fn new(entry: Entry) -> Self {
        let first = texts(&entry, Change::None).next();
        let (change, text) = first.unwrap_or_else(|| (Change::None, trimmed(entry.record())));
        Self { entry, change, text }
    }

    /// Changes both as little as will keep them apart. Returns whether anything does.
    fn part_from(&mut self, next: &mut Self) -> bool {
        if are_parted(&self.text, &next.text) {
            return true;
        }
        let pair = texts(&self.entry, self.change).find_map(|upper| {
            let mut lowers = texts(&next.entry, next.change);
            lowers.find(|(_, lower)| are_parted(&upper.1, lower)).map(|lower| (upper, lower))
        });
        let Some((upper, lower)) = pair else {
            // A record begins at a Game line in any case, though a comment may change sides.
            (next.change, next.text) = (Change::Declared, declared(&next.entry));
            return false;
        };
        ((self.change, self.text), (next.change, next.text)) = (upper, lower);
        true
    }
}

fn are_parted(upper: &SavedText, lower: &SavedText) -> bool {
    stay_apart(&[&[upper.text(), "\n"].concat(), lower.text()])
}

/// The texts of a record that mean what it does, from the `least` change on.
fn texts(entry: &Entry, least: Change) -> impl Iterator<Item = (Change, SavedText)> {
    let record = entry.record();
    let text = move |change| match change {
        Change::None if !record.has_default_tags() => Some(trimmed(record)),
        Change::None => Some(with_default_tags(record)).filter(|text| is_alike(text, record)),
        Change::Declared => Some(declared(entry)).filter(|text| is_alike(text, record)),
        Change::Canonical => {
            let whole = TextEdit::new(0..record.text().len(), record.canonical().ok()?);
            Some(edited(record.saved(), &[whole]))
        }
    };
    let all = [Change::None, Change::Declared, Change::Canonical].into_iter();
    all.filter(move |&change| change >= least)
        .filter_map(move |change| Some((change, text(change)?)))
}

fn is_alike(text: &SavedText, record: &Record) -> bool {
    let gist = |record: &Record| {
        let report = record.check();
        (report.verdict() != Verdict::Unreadable)
            .then(|| (report.verdict(), report.turns(), report.position(), report.outcome()))
    };
    text.text().parse().is_ok_and(|other| gist(&other) == gist(record))
}

/// The edits that are made here do not overlap and hold no CR, so none is refused.
fn edited(text: &SavedText, edits: &[TextEdit]) -> SavedText {
    text.edited(edits).unwrap_or_else(|_| text.clone())
}

/// The record without the empty lines round it, and with an end to its last line.
fn trimmed(record: &Record) -> SavedText {
    let text = record.text();
    let kept = Span::of(text.trim_matches('\n'), text).range();
    let below = match text.len() - kept.end {
        _ if kept.is_empty() => TextEdit::new(kept.end..text.len(), ""),
        0 => TextEdit::new(kept.end..kept.end, "\n"),
        _ => TextEdit::new(kept.end + 1..text.len(), ""),
    };
    edited(record.saved(), &[TextEdit::new(0..kept.start, ""), below])
}

fn with_blank_line(text: &SavedText) -> SavedText {
    let end = text.text().len();
    edited(text, &[TextEdit::new(end..end, "\n")])
}

/// They go below its Game line, if that has nothing else on it, with the version that they need.
fn with_default_tags(record: &Record) -> SavedText {
    let saved = trimmed(record);
    let text = saved.text();
    let game = text.lines().find(|line| is_game_line(line) && line.ends_with(']'));
    let place = game.map_or(0, |line| Span::of(line, text).range().end + 1);
    let tags = record.tags();
    let defaults = || tags.iter().filter(|tag| tag.origin() == TagOrigin::Default);
    let lines: String = defaults().map(|tag| tag_line(tag.name(), tag.value())).collect();
    let saved = edited(&saved, &[TextEdit::new(place..place, &lines)]);
    let (text, mut syntax) = (saved.text(), Syntax::default());
    // The tags above any damage are still listed.
    let _ = parse::tags(text, &mut syntax.tags, &mut syntax.body);
    let is_version = |name| TagName::named(name) == Some(TagName::Notation);
    let own = syntax.tags.iter().find(|tag| is_version(tag.name.text(text)));
    let given = defaults().map(|tag| (tag.name(), tag.value()));
    let below = place + lines.len();
    let edit = match (Version::raised_for(given, own.map(|tag| tag.value(text)).as_deref()), own) {
        (None, _) => return saved,
        (Some(version), Some(tag)) => TextEdit::new(tag.value.range(), version),
        (Some(version), None) => {
            TextEdit::new(below..below, tag_line(TagName::Notation.word(), version))
        }
    };
    edited(&saved, &[edit])
}

fn declared(entry: &Entry) -> SavedText {
    seam::declared(&with_default_tags(entry.record()), entry.game())
}

fn tag_line(name: &str, value: &str) -> String {
    format!("{}\n", Tag { name: name.to_owned(), value: value.to_owned() })
}
