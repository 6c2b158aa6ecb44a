//! What `repair --json` prints for a record.

use std::collections::BTreeMap;

use crate::support::language;
use lympold::repair::{Change, Consequence, Mending, Repair};
use lympold::{Error, Localize, Report, Verdict};

#[derive(serde::Serialize)]
pub(super) struct RepairJson<'a> {
    verdict: Verdict,
    record: &'a str,
    position: Option<String>,
    changes: &'a [Change],
    alternatives: Vec<&'a [Change]>,
    more_alternatives: bool,
    gave_up: bool,
    number: u64,
    consequences: &'a [Consequence],
    alternative_consequences: Vec<&'a [Consequence]>,
    added_tags: BTreeMap<&'a str, &'a str>,
    error: Option<String>,
}

impl<'a> RepairJson<'a> {
    /// `before` is the report on the record as it was written.
    pub(super) fn new(
        number: u64,
        text: Option<&'a str>,
        before: &Report,
        answer: &'a Result<Repair, Error>,
    ) -> Self {
        let repair = answer.as_ref().ok();
        let report = repair.map_or(before, Repair::report);
        let mending = repair.map(Repair::mending);
        let alternatives = repair.map_or(&[][..], Repair::alternatives);
        let added_tags = repair.into_iter().flat_map(Repair::added_tags);
        Self {
            verdict: report.verdict(),
            record: text.unwrap_or_default(),
            position: report.position().map(|position| position.to_string()),
            changes: mending.map_or(&[], Mending::changes),
            alternatives: alternatives.iter().map(Mending::changes).collect(),
            more_alternatives: repair.is_some_and(Repair::has_more_alternatives),
            gave_up: repair.is_some_and(Repair::was_cut_short),
            number,
            consequences: mending.map_or(&[], Mending::consequences),
            alternative_consequences: alternatives.iter().map(Mending::consequences).collect(),
            added_tags: added_tags.map(|(name, value)| (*name, value.as_str())).collect(),
            error: answer.as_ref().err().map(|error| error.localize(language())),
        }
    }
}
