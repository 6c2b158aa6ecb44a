//! The list of a text's records.

use std::ops::Range;

use super::text::Text;
use super::title::title;
use crate::diagnostic::Verdict;
use crate::notation::LineNumber;
use crate::record::Checker;

/// One line of the list of a text's records.
///
/// ```
/// use lympold::Language;
/// use lympold::workbench::Text;
///
/// let text = Text::new("[Red \"A\"]\n[White \"B\"]\n665: 1/18", Language::English);
/// let listing = &text.listings()[0];
/// assert_eq!((listing.title(), listing.summary()), ("A against B", "legal: 1 turn, unfinished"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    range: Range<usize>,
    title: String,
    verdict: Verdict,
    summary: String,
}

impl Listing {
    /// The record's bytes in the text.
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    /// Its title, or else its players, or else nothing.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Its verdict.
    pub const fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Its [summary](crate::Report::summary).
    pub fn summary(&self) -> &str {
        &self.summary
    }
}

impl Text {
    /// Checks every record.
    pub fn listings(&self) -> Vec<Listing> {
        let (mut checker, mut line) = (Checker::new(), 1);
        let listing = |range: Range<usize>| {
            let record = self.record(range.clone(), LineNumber::at(line));
            line = LineNumber { known: line, since: record.text() }.get();
            let (title, report) = (title(record.text(), self.language), checker.check(&record));
            let (verdict, summary) = (report.verdict(), report.summary(self.language));
            Listing { range, title, verdict, summary }
        };
        self.ranges().map(listing).collect()
    }
}
