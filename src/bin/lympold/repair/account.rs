//! What `repair` says on standard error.

use crate::support::{adjective, counted, language, tell, words};
use lympold::repair::Repair;
use lympold::{Report, Verdict};

const MOST_NUMBERS: usize = 10;

pub(super) fn tell_repair(heading: &str, repair: &Repair) {
    for (index, line) in repair.account(language()).iter().enumerate() {
        tell(format_args!("{}{line}", if index == 0 { heading } else { "" }));
    }
}

/// For a record that cannot be read, or whose repair cannot be written for `reason`.
pub(super) fn tell_refusal(heading: &str, report: &Report, reason: &str, is_copied: bool) {
    let fate = match is_copied {
        true => words!(en: "it is printed as it was written", fr: "elle est recopiée telle quelle"),
        false => words!(en: "it is not printed", fr: "elle n'est pas recopiée"),
    };
    tell(match report.verdict() {
        Verdict::Unreadable => words!(
            en: "{heading}a record that cannot be read cannot be repaired; {fate}",
            fr: "{heading}une partie illisible ne peut pas être réparée\u{a0}; {fate}",
        ),
        Verdict::Legal => words!(
            en: "{heading}the record is legal as it stands, and {fate}: {reason}",
            fr: "{heading}la partie est légale, et {fate}\u{a0}: {reason}",
        ),
        Verdict::Irregular => words!(
            en: "{heading}the record needs no repair, and {fate}: {reason}",
            fr: "{heading}la partie n'a pas à être réparée, et {fate}\u{a0}: {reason}",
        ),
        _ => words!(
            en: "{heading}the record stays unrepaired, and {fate}: {reason}",
            fr: "{heading}la partie reste à réparer, et {fate}\u{a0}: {reason}",
        ),
    });
}

pub(super) fn tell_totals(legal: u64, repaired: u64, failed: u64) {
    let records = counted(legal + repaired + failed, "record", "partie");
    tell(words!(
        en: "{records}: {} already, {}, {failed} not repaired",
        fr: "{records}\u{a0}: {} d'emblée, {}, {failed} sans réparation",
        adjective(legal, "legal", "légale"),
        adjective(repaired, "repaired", "réparée"),
    ));
}

/// The records that were not asked for, and are not legal.
#[derive(Default)]
pub(super) struct OtherRecords {
    count: u64,
    first: Vec<String>,
}

impl OtherRecords {
    pub(super) fn add(&mut self, number: u64) {
        self.count += 1;
        match self.first.len() {
            ..MOST_NUMBERS => self.first.push(number.to_string()),
            MOST_NUMBERS => self.first.push("...".to_owned()),
            _ => {}
        }
    }

    pub(super) fn tell(&self, file: &str, took_the_first: bool) {
        let (count, numbers) = (self.count, self.first.join(", "));
        tell(match count {
            0 if took_the_first => words!(
                en: "{file}: note: taking the first of several records; the others are legal",
                fr: "{file}: note\u{a0}: seule la première partie est traitée\u{a0}; les autres sont légales",
            ),
            0 => return,
            1 => words!(
                en: "{file}: note: record {numbers} needs repair; use --all, or --record {numbers}",
                fr: "{file}: note\u{a0}: la partie {numbers} est à réparer\u{a0}; utilisez --all, ou --record {numbers}",
            ),
            _ => words!(
                en: "{file}: note: {count} other records need repair ({numbers}); use --all, or --record N",
                fr: "{file}: note\u{a0}: {count} autres parties sont à réparer ({numbers})\u{a0}; utilisez --all, ou --record N",
            ),
        });
    }
}
