//! Puts records from anywhere into one file, from which they read back as the same records.

use super::caveat::Caveat;
use super::entry::Entry;
use crate::archive::messages::Doubt;
use crate::notation::parse::{is_game_line, is_tag_line};
use crate::notation::tree::Tag;
use crate::notation::{TagName, Word, stay_apart};
use crate::record::{Record, TagOrigin};

/// Writes records one after another, each as it was written and with the tags that it was lent.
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
    /// large to have been kept, or is so damaged that nothing parts it from that one.
    #[must_use]
    pub fn push(&mut self, entry: Entry, file: &mut String) -> Option<Caveat> {
        if entry.record().source().oversized {
            return Some(entry.caveat(Doubt::TooLargeToCopy));
        }
        let mut next = Written::new(entry);
        let mut caveat = None;
        if let Some(mut held) = self.held.take() {
            caveat = (!held.part_from(&mut next)).then(|| next.entry.caveat(Doubt::RunsOn));
            file.extend([&held.text, "\n"]);
        }
        self.held = Some(next);
        caveat
    }

    /// Adds the last record to `file`.
    pub fn finish(self, file: &mut String) {
        file.extend(self.held.map(|held| held.text));
    }
}

/// How far a record's text is from what its author wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    AsWritten,
    /// With a Game line, and no blank line above that.
    Declared,
    Canonical,
}

#[derive(Debug)]
struct Written {
    entry: Entry,
    form: Form,
    text: String,
}

impl Written {
    fn new(entry: Entry) -> Self {
        let first = forms(&entry, Form::AsWritten).next();
        let (form, text) =
            first.unwrap_or_else(|| (Form::AsWritten, entry.record().source().as_it_stands()));
        Self { entry, form, text }
    }

    /// Changes both as little as will keep them apart. Returns whether anything does.
    fn part_from(&mut self, next: &mut Self) -> bool {
        if are_parted(&self.text, &next.text) {
            return true;
        }
        let pair = forms(&self.entry, self.form).find_map(|upper| {
            let lower = forms(&next.entry, next.form).find(|it| are_parted(&upper.1, &it.1))?;
            Some((upper, lower))
        });
        let Some((upper, lower)) = pair else { return false };
        ((self.form, self.text), (next.form, next.text)) = (upper, lower);
        true
    }
}

fn are_parted(upper: &str, lower: &str) -> bool {
    stay_apart(&[&format!("{upper}\n"), lower])
}

/// The texts of a record that mean what it does, from the form `least` on.
fn forms(entry: &Entry, least: Form) -> impl Iterator<Item = (Form, String)> {
    let record = entry.record();
    let text = move |form| match form {
        Form::AsWritten if !record.has_default_tags() => Some(record.source().as_it_stands()),
        Form::AsWritten => Some(with_default_tags(record)).filter(|it| is_alike(it, record)),
        Form::Declared => Some(declared(entry)).filter(|it| is_alike(it, record)),
        Form::Canonical => record.canonical().ok(),
    };
    let all = [Form::AsWritten, Form::Declared, Form::Canonical].into_iter();
    all.filter(move |&form| form >= least).filter_map(move |form| Some((form, text(form)?)))
}

fn is_alike(text: &str, record: &Record) -> bool {
    let gist = |record: &Record| {
        let report = record.check();
        (report.verdict(), report.turns(), report.position(), report.outcome())
    };
    text.parse().is_ok_and(|other| gist(&other) == gist(record))
}

/// They go below its Game line, if that has nothing else on it.
fn with_default_tags(record: &Record) -> String {
    let mut lines: Vec<_> = record.source().as_it_stands().lines().map(str::to_owned).collect();
    let game = lines.iter().position(|line| is_game_line(line) && line.ends_with(']'));
    let place = game.map_or(0, |game| game + 1);
    let lent = record.tags().into_iter().filter(|tag| tag.origin() == TagOrigin::Default);
    lines.splice(place..place, lent.map(|tag| tag_line(tag.name(), tag.value())));
    lines.join("\n") + "\n"
}

fn declared(entry: &Entry) -> String {
    let text = with_default_tags(entry.record());
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    if !lines.iter().any(|line| is_game_line(line.trim())) {
        let game = entry.game().map_or("?", Word::word);
        return format!("{}\n{text}", tag_line(TagName::Game.word(), game));
    }
    // A blank line would give the comments above it to the record before.
    let first_tag = lines.iter().position(|line| is_tag_line(line.trim())).unwrap_or(0);
    let (lead, rest) = lines.split_at(first_tag);
    lead.iter().filter(|line| !line.trim().is_empty()).chain(rest).copied().collect()
}

fn tag_line(name: &str, value: &str) -> String {
    Tag { name: name.to_owned(), value: value.to_owned() }.to_string()
}
