//! The last line of `check`.

use std::fmt;

use crate::support::{adjective, counted, language, words};
use lympold::{Localize, Report, Severity, Verdict};

const VERDICTS: [Verdict; 5] = [
    Verdict::Legal,
    Verdict::Irregular,
    Verdict::Incomplete,
    Verdict::Illegal,
    Verdict::Unreadable,
];

#[derive(Default)]
pub(super) struct Summary {
    /// How many records have each verdict.
    verdicts: [u64; VERDICTS.len()],
    warnings: u64,
    first: Option<Box<Report>>,
}

impl Summary {
    #[inline]
    pub(super) fn add(&mut self, report: &Report) {
        self.verdicts[report.verdict() as usize] += 1;
        self.warnings += report.count(Severity::Warning) as u64;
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

    /// Those of an article, which are of no record.
    pub(super) const fn add_warnings(&mut self, count: usize) {
        self.warnings += count as u64;
    }

    pub(super) fn passes(&self, strict: bool) -> bool {
        let sound = [Verdict::Legal, Verdict::Irregular].map(|it| self.verdicts[it as usize]);
        self.records() == sound.iter().sum::<u64>() && !(strict && self.warnings > 0)
    }

    fn records(&self) -> u64 {
        self.verdicts.iter().sum()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let records = counted(self.records(), "record", "partie");
        let mut line = match &self.first {
            Some(only) if self.records() == 1 => {
                words!(en: "{records}, {}", fr: "{records} {}", only.summary(language()))
            }
            _ => {
                let counts = VERDICTS.map(|verdict| (self.verdicts[verdict as usize], verdict));
                let counts =
                    counts.iter().filter(|(count, _)| *count > 0).map(|&(count, verdict)| {
                        adjective(count, &verdict.to_string(), &verdict.localize(language()))
                    });
                words!(en: "{records}: {}", fr: "{records}\u{a0}: {}", counts.collect::<Vec<_>>().join(", "))
            }
        };
        if self.warnings > 0 {
            line += &words!(en: "; {}", fr: "\u{a0}; {}", counted(self.warnings, "warning", "avertissement"));
        }
        f.write_str(&line)
    }
}
