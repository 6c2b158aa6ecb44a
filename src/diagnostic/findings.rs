//! Gathers a record's diagnostics, within bounds.

use super::{Code, Diagnostic, Location, Severity, Sic, Verdict};
use crate::notation::{Source, Span, Word};

/// The most diagnostics of one severity that a record lists.
const MOST_LISTED: usize = 100;

const _: () = assert!(Code::WORDS.len() <= u64::BITS as usize, "`Findings::codes` needs more bits");

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Findings {
    pub(crate) listed: Vec<Diagnostic>,
    /// How many there are of each severity, listed or not.
    counts: [usize; 3],
    /// A bit for each code that has come up, listed or not.
    codes: u64,
    /// The same for the rules that were broken by turns which stood.
    waived: u64,
}

impl Findings {
    /// Counts a diagnostic, and makes it only if it will be listed.
    pub(crate) fn add_with(&mut self, code: Code, make: impl FnOnce() -> Diagnostic) {
        self.codes |= 1 << code as u8;
        self.list(code.severity(), make);
    }

    /// As [`add_with`](Self::add_with), for a rule that a turn broke and yet stood: a mere warning.
    pub(crate) fn add_waived(&mut self, code: Code, make: impl FnOnce() -> Diagnostic) {
        self.waived |= 1 << code as u8;
        self.list(Severity::Warning, || {
            let mut warning = make();
            warning.0.severity = Severity::Warning;
            warning.0.sic = Some(Sic::Stood);
            warning
        });
    }

    fn list(&mut self, severity: Severity, make: impl FnOnce() -> Diagnostic) {
        let count = &mut self.counts[severity as usize];
        *count += 1;
        if *count <= MOST_LISTED {
            self.listed.push(make());
        }
    }

    pub(crate) fn clear(&mut self) {
        self.listed.clear();
        (self.counts, self.codes, self.waived) = ([0; 3], 0, 0);
    }

    pub(crate) fn add(&mut self, diagnostic: Diagnostic) {
        self.add_with(diagnostic.code(), || diagnostic);
    }

    /// Adds as a warning what its code makes a note.
    pub(crate) fn add_warning(&mut self, mut warning: Diagnostic) {
        self.codes |= 1 << warning.code() as u8;
        warning.0.severity = Severity::Warning;
        self.list(Severity::Warning, || warning);
    }

    pub(crate) const fn has(&self, code: Code) -> bool {
        (self.codes | self.waived) >> code as u8 & 1 == 1
    }

    pub(crate) const fn count(&self, severity: Severity) -> usize {
        self.counts[severity as usize]
    }

    /// The first of the errors that decide the verdict.
    pub(crate) fn cause(&self) -> Option<&Diagnostic> {
        let errors = || self.listed.iter().filter(|diagnostic| diagnostic.is_error());
        errors().find(|error| error.code().verdict() == self.verdict()).or_else(|| errors().next())
    }

    pub(crate) fn omitted(&self) -> usize {
        self.counts.iter().sum::<usize>() - self.listed.len()
    }

    pub(crate) fn verdict(&self) -> Verdict {
        if self.count(Severity::Error) == 0 {
            return if self.waived == 0 { Verdict::Legal } else { Verdict::Irregular };
        }
        let codes = Code::all().filter(|&code| self.codes >> code as u8 & 1 == 1);
        let verdicts = codes.map(Code::verdict);
        verdicts.max_by_key(|&verdict| verdict as u8).unwrap_or(Verdict::Legal)
    }

    /// Puts them in the order of the text, and works out their lines and columns in one pass.
    #[inline]
    pub(crate) fn locate(&mut self, source: &Source<'_>) {
        if self.listed.is_empty() {
            return;
        }
        self.listed.sort_by_key(|diagnostic| diagnostic.0.span.start);
        let (mut locator, mut last) = (Locator::new(source), None);
        for Diagnostic(details) in &mut self.listed {
            // The notes of what is inferred all have one span.
            let same = last.filter(|&(span, _)| span == details.span);
            let (span, ends) = same.unwrap_or_else(|| (details.span, locator.locate(details.span)));
            ((details.start, details.end), last) = (ends, Some((span, ends)));
        }
    }
}

/// Finds the lines and columns of spans that come in the order of a text.
pub(crate) struct Locator<'a> {
    source: &'a Source<'a>,
    first_line: u64,
    /// The start of the last span.
    offset: usize,
    location: Location,
}

impl<'a> Locator<'a> {
    pub(crate) fn new(source: &'a Source<'a>) -> Self {
        let first_line = source.first_line.get();
        Self { source, first_line, offset: 0, location: Location { line: first_line, column: 1 } }
    }

    pub(crate) fn locate(&mut self, span: Span) -> (Location, Location) {
        let (text, span) = (self.source.text, span.range());
        self.location = advance(self.location, &text[self.offset..span.start]);
        self.offset = span.start;
        let in_file = |Location { line, column }| {
            let margin = self.source.margins.get((line - self.first_line) as usize);
            Location { line, column: column + u64::from(margin.copied().unwrap_or(0)) }
        };
        (in_file(self.location), in_file(advance(self.location, &text[span])))
    }
}

fn advance(from: Location, text: &str) -> Location {
    let Some(last) = memchr::memrchr(b'\n', text.as_bytes()) else {
        return Location { column: from.column + text.chars().count() as u64, ..from };
    };
    let lines = memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64;
    Location { line: from.line + lines, column: text[last..].chars().count() as u64 }
}
