//! What is said about a record: each remark has a code, a place in the text and a message.
//!
//! To add a diagnostic:
//!
//! 1. Add its row to the table in `code.rs`, and a record that has it as `corpus/illegal/NAME.lym`.
//! 2. Add its words to the `messages.rs` of the feature that finds it.
//! 3. Where it is found, give [`Findings::add_with`] a [`Diagnostic::new`]. A fault of a turn is a
//!    `Remark` of its game's `faults.rs` in `replay`, and a fault of a tag is found in `resolve/read.rs`.
//! 4. If a canonical record can have it, make `replay/accelerator.rs` give such a record up. That
//!    sees no tag of free text, which `without_free_text` in `notation/parse/canonical.rs` drops.
//! 5. Renew the snapshots and `docs/diagnostics.md`, as `docs/development.md` says.

mod code;
mod edit;
mod findings;
mod messages;
mod syntax;
mod verdict;

use std::fmt;
use std::ops::Range;

pub use code::Code;
pub use edit::TextEdit;
pub use verdict::{Severity, Verdict};

pub(crate) use findings::{Findings, Locator};
pub(crate) use messages::{Sic, Suggestion};

use crate::message::{Language, Localize, Message, Phrase, sentence};
use crate::notation::Span;
use crate::rules::Position;
use crate::rules::anglicorum::Side;

/// An error, a warning or a note about a record.
///
/// It displays on one line: `5:15: error[own-half-stack]: Red cannot pile up on 7`.
///
/// ```
/// use lympold::{Language, Record};
///
/// let record: Record = "1. Red 665: 1/7 1/7 1/6".parse()?;
/// let report = record.check();
/// let error = report.first_error().expect("an illegal turn");
/// assert_eq!(&record.text()[error.span()], "1/7");
/// assert_eq!(error.message_in(Language::French), "Rouge ne peut pas empiler sur la case 7");
///
/// let fixed = error.edit().and_then(|edit| edit.apply(record.text())).expect("a fix");
/// assert!(fixed.parse::<Record>()?.check().is_legal());
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic(pub(crate) Box<Details>);

/// Boxed, so that a `Result` with a diagnostic stays small on the paths where there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Details {
    pub(crate) code: Code,
    pub(crate) severity: Severity,
    pub(crate) span: Span,
    pub(crate) message: Phrase,
    /// The rule in the terms of this turn, or what to do about it.
    pub(crate) help: Option<Phrase>,
    /// What was probably meant, and the edit that puts it in the place of what is written.
    pub(crate) fix: Option<(String, Option<TextEdit>)>,
    pub(crate) sic: Option<Sic>,
    pub(crate) turn: Option<usize>,
    pub(crate) variation: Vec<Branch>,
    /// The position before the turn, or the one that a claim is wrong about, and who plays.
    pub(crate) board: Option<(Position, Option<Side>)>,
    pub(crate) start: Location,
    pub(crate) end: Location,
}

/// A place in a file.
///
/// ```
/// use lympold::{Location, Record};
///
/// let report = "665: 1/18\n{déjà} 661: 24/".parse::<Record>()?.check();
/// assert_eq!(report.first_error().map(|error| error.start()), Some(Location { line: 2, column: 16 }));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location {
    /// From 1.
    pub line: u64,
    /// From 1, in characters.
    pub column: u64,
}

/// One fork on the way from the main line to a variation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Branch {
    /// The number of the turn that the variation replaces.
    pub(crate) turn: usize,
    /// Which of that turn's variations it is, from 1.
    pub(crate) index: usize,
}

impl Diagnostic {
    pub(crate) fn new(code: Code, span: Span, message: impl Into<Phrase>) -> Self {
        Self(Box::new(Details {
            code,
            severity: code.severity(),
            span,
            message: message.into(),
            help: None,
            fix: None,
            sic: None,
            turn: None,
            variation: Vec::new(),
            board: None,
            start: Location::default(),
            end: Location::default(),
        }))
    }

    pub(crate) fn with_help(mut self, help: impl Into<Phrase>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    pub(crate) fn with_fix(mut self, fix: String, edit: Option<TextEdit>) -> Self {
        self.0.fix = Some((fix, edit));
        self
    }

    /// What kind of remark it is.
    pub fn code(&self) -> Code {
        self.0.code
    }

    /// How much it matters: as its code says, but a [misplay](Self::is_misplay) and what an import
    /// sets aside are warnings.
    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    /// Whether it names the rule that a turn marked `(sic)` broke, and so is only a warning.
    ///
    /// ```
    /// use lympold::{Code, Record, Verdict};
    ///
    /// let report = "[Game \"anglicorum\"]\n665: 1/7(2) 1/6 (sic)".parse::<Record>()?.check();
    /// let warning = &report.diagnostics()[0];
    /// assert!(warning.is_misplay() && warning.code() == Code::OwnHalfStack);
    /// assert_eq!(report.verdict(), Verdict::Irregular);
    /// # Ok::<(), lympold::Error>(())
    /// ```
    pub fn is_misplay(&self) -> bool {
        self.0.sic == Some(Sic::Stood)
    }

    /// Whether it keeps the record from being legal.
    pub fn is_error(&self) -> bool {
        self.severity() == Severity::Error
    }

    /// What is wrong, in a player's words. The wording may change between releases.
    pub fn message(&self) -> &str {
        self.0.message.english()
    }

    /// Its [`message`](Self::message) in `language`.
    pub fn message_in(&self, language: Language) -> String {
        self.0.message.words(language)
    }

    /// The rule in the terms of this turn, or what to do about it.
    pub fn help(&self, language: Language) -> Option<String> {
        let semicolon = if language == Language::French { "\u{a0}; " } else { "; " };
        self.help_lines(language).reduce(|first, next| first + semicolon + &next)
    }

    /// Its [`help`](Self::help) in short parts: the rule, then what `(sic)` does or would do.
    #[doc(hidden)]
    pub fn help_lines(&self, language: Language) -> impl Iterator<Item = String> {
        let rule = self.0.help.iter().map(move |help| help.words(language));
        rule.chain(self.0.sic.map(|sic| sic.words(language)))
    }

    /// Its [`help_lines`](Self::help_lines) and its [`fix`](Self::fix), a sentence each.
    pub(crate) fn advice(&self, language: Language) -> impl Iterator<Item = String> {
        let fix = self.fix().map(|steps| Suggestion(steps).words(language));
        self.help_lines(language).map(|line| sentence(&line)).chain(fix)
    }

    /// The bytes of [`Record::text`](crate::Record::text) that it is about.
    pub fn span(&self) -> Range<usize> {
        self.0.span.range()
    }

    /// Its message and its help as whole sentences, to stand under a diagram.
    pub(crate) fn sentences(&self, language: Language) -> String {
        let phrases = std::iter::once(&self.0.message).chain(&self.0.help);
        phrases.map(|phrase| phrase.sentence(language)).collect::<Vec<_>>().join(" ")
    }

    /// The first character that it is about.
    pub fn start(&self) -> Location {
        self.0.start
    }

    /// Just past the last character that it is about.
    pub fn end(&self) -> Location {
        self.0.end
    }

    /// The number of the turn that it is about, counted from the start of the game.
    pub fn turn(&self) -> Option<usize> {
        self.0.turn
    }

    /// Whether it is about a variation, and not the main line.
    #[doc(hidden)]
    pub fn is_in_variation(&self) -> bool {
        !self.0.variation.is_empty()
    }

    /// What was probably meant: legal steps that are close to those of an illegal turn, or the
    /// value or the name that a wrong tag should have.
    pub fn fix(&self) -> Option<&str> {
        self.0.fix.as_ref().map(|(steps, _)| steps.as_str())
    }

    /// The [`fix`](Self::fix) as an edit of the record's text. An import has one only if the fix can be
    /// written as its author would.
    pub fn edit(&self) -> Option<&TextEdit> {
        self.0.fix.as_ref().and_then(|(_, edit)| edit.as_ref())
    }
}

impl Localize for Diagnostic {
    fn localize(&self, language: Language) -> String {
        let (Location { line, column }, code) = (self.start(), self.code().name());
        let (severity, message) =
            (self.severity().name(language), self.0.message.in_language(language));
        // A file of untagged records has notes by the million, and `format!` would take most of its time.
        let mut text = String::with_capacity(message.len() + 64);
        for number in [line, column] {
            text.push_str(itoa::Buffer::new().format(number));
            text.push(':');
        }
        text.extend([" ", severity, "[", code, "]: ", message]);
        text
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.localize(Language::English))
    }
}
