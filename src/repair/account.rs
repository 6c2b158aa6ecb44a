//! Tells what a repair did.

use super::answer::{Mending, Repair};
use crate::Verdict;
use crate::message::{Language, Localize, Message};
use crate::repair::messages::{RepairAccount, RepairStatus};

/// The most lines that one mending is given.
const MOST_LINES: usize = 100;

impl Repair {
    /// Its status, what it changed, and what else would fit, a line each. Details are indented.
    pub fn account(&self, language: Language) -> Vec<String> {
        let say = |text: RepairAccount| text.words(language);
        let mut lines = vec![match self.status {
            RepairStatus::Repaired => {
                say(RepairAccount::Repaired(self.mending.changes.len() + self.added_tags.len()))
            }
            RepairStatus::AlreadyLegal if self.report.verdict() == Verdict::Irregular => {
                say(RepairAccount::MisplayStands)
            }
            other => other.localize(language),
        }];
        let tags = self.added_tags.iter().map(|(name, value)| format!("[{name} \"{value}\"]"));
        lines.extend(tags.map(|tag| format!("  {}", say(RepairAccount::TagAdded(tag)))));
        lines.extend(self.mending.lines(["  ", "  "], language));
        if !self.alternatives.is_empty() {
            lines.push(say(RepairAccount::SeveralFit));
            lines.extend(
                self.alternatives.iter().flat_map(|it| it.lines(["  - ", "    "], language)),
            );
        }
        if self.has_more_alternatives {
            lines.push(format!("  {}", say(RepairAccount::MoreFit)));
        }
        if self.report.is_legal() && self.was_cut_short {
            lines.push(say(RepairAccount::CutShort));
        }
        lines
    }
}

impl Mending {
    fn lines(&self, [first_indent, indent]: [&str; 2], language: Language) -> Vec<String> {
        let changes = self.changes.iter().map(|change| change.localize(language));
        let consequences = self.consequences.iter();
        let consequences =
            consequences.map(|it| RepairAccount::Then(it.localize(language)).words(language));
        let untold = (self.changes.len() + self.consequences.len()).saturating_sub(MOST_LINES);
        let rest = (untold > 0).then(|| RepairAccount::Untold(untold).words(language));
        let lines = changes.chain(consequences).take(MOST_LINES).chain(rest);
        let indents = [first_indent].into_iter().chain(std::iter::repeat(indent));
        indents.zip(lines).map(|(indent, line)| format!("{indent}{line}")).collect()
    }
}
