//! One record of an archive, with what a search has learnt of it and must tell of it.

use std::fmt;

use super::copies::{Addition, Signature};
use super::tags::TagLookup;
use crate::archive::messages::{AboutRecord, Doubt};
use crate::diagnostic::{Code, Diagnostic, Severity, Verdict};
use crate::message::{Language, Localize, Message};
use crate::record::Record;
use crate::replay::Report;
use crate::rules::{Game, Outcome};

/// A record that a [`Query`](super::Query) has examined.
///
/// ```
/// use lympold::archive::Query;
/// use lympold::{Checker, Outcome};
///
/// let entry = Query::new().examine(&mut Checker::new(), 1, "[Start \"c4 d4\"]\nc4-e4".parse()?);
/// assert_eq!((entry.turns(), entry.outcome()), (1, Some(Outcome::Solved)));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Entry {
    number: u64,
    record: Record,
    game: Option<Game>,
    verdict: Verdict,
    turns: usize,
    outcome: Option<Outcome>,
    /// The same record in the notation, if it is an import.
    imported: Option<Box<Record>>,
    /// The error that gives it its verdict.
    fault: Option<Diagnostic>,
    pub(super) stops_short: bool,
    pub(super) meets_conditions: bool,
    pub(super) signature: Option<Signature>,
    /// What it says of its game that the earlier copies did not.
    pub(super) addition: Option<Addition>,
    pub(super) caveats: Vec<Caveat>,
}

impl Entry {
    pub(super) fn new(
        number: u64,
        record: Record,
        imported: Option<Record>,
        report: &Report,
    ) -> Self {
        let verdict = report.verdict();
        let fault = report.findings.cause().or(report.first_error()).cloned();
        let unreadable = fault.iter().filter(|_| verdict == Verdict::Unreadable);
        let unreadable =
            unreadable.map(|fault| Caveat::because_of(number, fault, Doubt::Unreadable));
        // A guessed encoding is of the file, and would be told again for each line with an accent.
        let doubts = report.diagnostics().iter().filter(|found| {
            imported.is_some()
                && found.severity() == Severity::Warning
                && found.code() != Code::Encoding
        });
        let doubts = doubts.map(|found| Caveat::because_of(number, found, Doubt::Imported));
        Self {
            number,
            record,
            game: report.game(),
            verdict,
            turns: report.turns(),
            outcome: report.outcome(),
            caveats: unreadable.chain(doubts).collect(),
            imported: imported.map(Box::new),
            fault,
            stops_short: false,
            meets_conditions: false,
            signature: None,
            addition: None,
        }
    }

    /// Which record of its file it is, from 1.
    pub const fn number(&self) -> u64 {
        self.number
    }

    /// The record.
    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// As [`Report::game`].
    pub const fn game(&self) -> Option<Game> {
        self.game
    }

    /// As [`Report::verdict`].
    pub const fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// As [`Report::turns`].
    pub const fn turns(&self) -> usize {
        self.turns
    }

    /// As [`Report::outcome`].
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// What to tell of it, whether or not it is selected: that it is unreadable, what is doubtful
    /// in an import, or that the query could not be put to all of it.
    pub fn caveats(&self) -> &[Caveat] {
        &self.caveats
    }

    /// Its outcome, unless it has an error, and so no result to trust.
    pub(super) fn result(&self) -> Option<Outcome> {
        self.outcome.filter(|_| self.is_sound())
    }

    /// Whether it is a copy that says more than the earlier ones.
    pub(crate) const fn amends_its_game(&self) -> bool {
        self.addition.is_some()
    }

    pub(super) const fn is_sound(&self) -> bool {
        matches!(self.verdict, Verdict::Legal | Verdict::Irregular)
    }

    /// The record, or what an importer has made of it.
    pub(super) fn in_notation(&self) -> &Record {
        self.imported.as_deref().unwrap_or(&self.record)
    }

    pub(super) fn tags(&self) -> TagLookup<'_> {
        TagLookup::new(self.in_notation())
    }

    pub(super) fn caveat(&self, doubt: Doubt) -> Caveat {
        Caveat::new(self.number, self.record.first_line(), doubt)
    }

    /// What follows from its fault. That it is unreadable has been said, and says enough.
    pub(super) fn caveat_of_fault(&self, doubt: Doubt) -> Option<Caveat> {
        let fault = self.fault.as_ref().filter(|_| self.verdict != Verdict::Unreadable)?;
        Some(Caveat::because_of(self.number, fault, doubt))
    }

    /// Says that nothing is known of its turns after a fault, if it has any.
    pub(super) fn caveat_of_stop(&self) -> Option<Caveat> {
        let is_cut = self.stops_short || self.outcome.is_none();
        self.caveat_of_fault(Doubt::StopsShort(self.turns)).filter(|_| is_cut)
    }
}

/// Why an answer may lack a record, or a part of one.
///
/// ```
/// use lympold::Checker;
/// use lympold::archive::Query;
///
/// let entry = Query::new().examine(&mut Checker::new(), 7, "665: 1/18\n661: 24/".parse()?);
/// let caveat = &entry.caveats()[0];
/// assert!(caveat.to_string().starts_with("record 7 is unreadable: expected"));
/// assert_eq!(caveat.line(), 2);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caveat {
    line: u64,
    message: AboutRecord,
}

impl Caveat {
    const fn new(record: u64, line: u64, doubt: Doubt) -> Self {
        Self { line, message: AboutRecord { record, doubt, cause: None } }
    }

    fn because_of(record: u64, cause: &Diagnostic, doubt: Doubt) -> Self {
        let message = AboutRecord { record, doubt, cause: Some(cause.0.message.clone()) };
        Self { line: cause.start().line, message }
    }

    /// The line of the file that it is about, from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }
}

impl Localize for Caveat {
    fn localize(&self, language: Language) -> String {
        self.message.words(language)
    }
}

impl fmt::Display for Caveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.localize(Language::English))
    }
}
