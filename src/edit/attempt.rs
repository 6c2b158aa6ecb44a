//! A typed line, tried at the end of the record.

use super::document::Editor;
use crate::diagnostic::{Code, Diagnostic};
use crate::edit::messages::EditorError;
use crate::notation::tree::Variation;
use crate::notation::{Body, Source, Word, parse};
use crate::replay::Report;
use crate::resolve::TagName;
use crate::rules::Game;
use crate::rules::anglicorum::Roll;
use crate::{Error, Record};

/// A record with a typed line at its end, and what [`Record::check`] says of that.
///
/// ```
/// use lympold::{Code, Editor, Record};
///
/// let editor = Editor::new("[Game \"anglicorum\"]".parse::<Record>()?);
/// let attempt = editor.attempt("1/7 1/7 1/6", Some("665".parse()?))?;
/// assert!(attempt.record().text().ends_with("1. Red 665: 1/7 1/7 1/6\n"));
/// assert!(attempt.diagnostics().map(|found| found.code()).eq([Code::OwnHalfStack]));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Attempt {
    record: Record,
    report: Report,
    /// Where the typed line starts.
    start: usize,
}

impl Attempt {
    /// The record with the line, which its diagnostics point into.
    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// That record's report.
    pub const fn report(&self) -> &Report {
        &self.report
    }

    /// The diagnostics that the line has brought.
    pub fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        let is_new = |found: &&Diagnostic| found.span().start >= self.start || found.is_error();
        self.report.diagnostics().iter().filter(is_new)
    }

    /// Whether the line begins with a word that the notation does not have, or is taken for a remark
    /// in some other layout.
    fn is_prose(&self, typed: &str) -> bool {
        let word = typed.split(|next: char| !next.is_alphanumeric()).next().unwrap_or_default();
        let typed_start = self.record.text().len() - typed.len() - 1;
        let stops_at_once =
            |found: &Diagnostic| found.code() == Code::Syntax && found.span().start <= typed_start;
        self.report.has(Code::Imported)
            || self.report.has(Code::StrayText) && self.report.turns() == 0
            || word.chars().count() > 1
                && word.chars().all(char::is_alphabetic)
                && self.diagnostics().any(stops_at_once)
    }
}

impl Editor {
    /// What [`play`](Self::play) would judge. Nothing is changed.
    ///
    /// # Errors
    ///
    /// If the record is no legal game, or the line is plainly not of the notation.
    pub fn attempt(&self, typed: &str, roll: Option<Roll>) -> Result<Attempt, Error> {
        self.replay()?.ensure_game()?;
        let mut tree = self.draft()?.tree;
        tree.remove_tag(TagName::Result.word());
        let earlier =
            format!("{tree}{}", if tree.line == Variation::default() { "\n" } else { "" });
        let typed = typed.replace(['\n', '\r', '\u{feff}'], " ");
        let head = self.head_for(typed.trim(), roll)?;
        let record = self.record().with_text(&format!("{earlier}{head}{}\n", typed.trim()));
        let attempt = Attempt { report: record.check(), record, start: earlier.len() };
        if attempt.is_prose(typed.trim()) {
            return Err(Error::new(EditorError::NotATurn(typed.trim().to_owned())));
        }
        Ok(attempt)
    }

    /// The dice, if they are all that is typed. Once they `are_known`, `1-2-3` is a step instead.
    pub fn read_dice(&self, typed: &str, are_known: bool) -> Option<Result<Roll, Error>> {
        let game = self.state().ok().filter(|game| game.reading().is_some())?;
        let is_digits = typed.trim_end_matches(':').bytes().all(|byte| byte.is_ascii_digit());
        let is_spelt_out = !are_known && !typed.contains('/') && parse::whole_roll(typed).is_some();
        (is_digits || is_spelt_out).then(|| game.read_roll(typed))
    }

    /// What the line leaves unsaid of its number, side and roll. With its number in front, it
    /// cannot pass for more steps of the turn before.
    fn head_for(&self, typed: &str, roll: Option<Roll>) -> Result<String, Error> {
        let last = self.replay()?.last();
        let is_numbered = after_number(typed).is_some();
        let is_remark =
            ["{", "#", "//", "%", "(or", "(ou"].iter().any(|opening| typed.starts_with(opening));
        let has_roll = begins_with_roll(typed)
            || typed.split(['{', '#', '(']).next().is_some_and(|play| play.contains(':'));
        let number = last.number() + 1;
        Ok(match roll.zip(last.to_play()) {
            _ if is_numbered || is_remark => String::new(),
            Some((roll, side)) if !has_roll => format!("{number}. {side} {roll}: "),
            _ => format!("{number}. "),
        })
    }
}

/// What follows the line's turn number, if it has one.
pub(super) fn after_number(typed: &str) -> Option<&str> {
    let rest = typed.trim_start_matches(|digit: char| digit.is_ascii_digit());
    rest.strip_prefix(['.', ')']).filter(|_| rest.len() < typed.len())
}

/// Whether the parser finds a roll there, which need have no colon.
fn begins_with_roll(typed: &str) -> bool {
    let mut body = Body::default();
    if !Source::new(typed).oversized {
        parse::turns(typed, 0, Game::Anglicorum, &mut body);
    }
    body.turns().next().is_some_and(|turn| !turn.roll.pips().is_empty())
}
