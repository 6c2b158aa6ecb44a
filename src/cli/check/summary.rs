//! The last line of `check`.

use std::fmt;

use crate::cli::support::render;
use crate::diagnostic::{Severity, Verdict, plural};
use crate::notation::Word;
use crate::replay::Report;

#[derive(Default)]
pub(super) struct Summary {
    /// How many records have each verdict.
    verdicts: [u64; Verdict::WORDS.len()],
    warnings: u64,
    first: Option<Box<Report>>,
}

impl Summary {
    #[inline]
    pub(super) fn add(&mut self, report: &Report) {
        self.verdicts[report.verdict() as usize] += 1;
        self.warnings += report.findings.count(Severity::Warning) as u64;
        self.first.get_or_insert_with(|| Box::new(report.clone()));
    }

    pub(super) fn merge(&mut self, later: Self) {
        self.verdicts.iter_mut().zip(later.verdicts).for_each(|(count, more)| *count += more);
        self.warnings += later.warnings;
        self.first = self.first.take().or(later.first);
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.first.is_none()
    }

    pub(super) fn passes(&self, strict: bool) -> bool {
        self.records() == self.verdicts[Verdict::Legal as usize] && !(strict && self.warnings > 0)
    }

    fn records(&self) -> u64 {
        self.verdicts.iter().sum()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.first {
            Some(only) if self.records() == 1 => write!(f, "1 record, {}", render::verdict(only))?,
            _ => {
                let counts =
                    Verdict::all().map(|verdict| (self.verdicts[verdict as usize], verdict));
                let counts: Vec<_> = counts
                    .filter(|&(count, _)| count > 0)
                    .map(|(count, verdict)| format!("{count} {verdict}"))
                    .collect();
                write!(f, "{}: {}", plural(self.records(), "record"), counts.join(", "))?;
            }
        }
        if self.warnings > 0 { write!(f, "; {}", plural(self.warnings, "warning")) } else { Ok(()) }
    }
}
