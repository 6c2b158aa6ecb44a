//! What `repair` says on standard error.

use crate::cli::support::{adjective, counted, language, tell, words};
use crate::repair::{Mending, Repair, RepairStatus};
use crate::{Localize, Report, Verdict};

const MOST_LINES: usize = 100;
const MOST_NUMBERS: usize = 10;

pub(super) fn tell_repair(heading: &str, repair: &Repair) {
    let count = repair.mending().changes().len() + repair.added_tags().len();
    tell(match repair.status() {
        RepairStatus::Repaired => words!(
            en: "{heading}repaired with {}:",
            fr: "{heading}réparée en {}\u{a0}:",
            counted(count, "change", "modification"),
        ),
        RepairStatus::AlreadyLegal if repair.report().verdict() == Verdict::Irregular => words!(
            en: "{heading}there is nothing to repair: a turn that is marked (sic) stays as it is",
            fr: "{heading}il n'y a rien à réparer\u{a0}: un coup suivi de (sic) reste tel quel",
        ),
        other => format!("{heading}{}", other.localize(language())),
    });
    for (name, value) in repair.added_tags() {
        tell(words!(
            en: "  the tag [{name} \"{value}\"] is added",
            fr: "  la balise [{name} \"{value}\"] est ajoutée",
        ));
    }
    tell_mending(repair.mending(), "  ", "  ");
    if !repair.alternatives().is_empty() {
        tell(words!(
            en: "several repairs fit; the one above is the likeliest, and these fit too:",
            fr: "plusieurs réparations conviennent\u{a0}; la plus probable est ci-dessus, et voici les autres\u{a0}:",
        ));
        repair.alternatives().iter().for_each(|other| tell_mending(other, "  - ", "    "));
    }
    if repair.has_more_alternatives() {
        tell(words!(en: "  and more", fr: "  et d'autres encore"));
    }
    if repair.report().is_legal() && repair.was_cut_short() {
        tell(words!(
            en: "note: the search gave up on some possibilities, so a shorter or another repair may exist",
            fr: "note\u{a0}: la recherche a laissé des possibilités de côté\u{a0}; une autre réparation, peut-être plus courte, peut exister",
        ));
    }
}

fn tell_mending(mending: &Mending, first_indent: &str, indent: &str) {
    let changes = mending.changes().iter().map(|change| change.localize(language()));
    let consequences = mending.consequences().iter().map(
        |consequence| words!(en: "then, {}", fr: "dès lors, {}", consequence.localize(language())),
    );
    let mut lines = changes.chain(consequences);
    for (index, line) in lines.by_ref().take(MOST_LINES).enumerate() {
        tell(format_args!("{}{line}", if index == 0 { first_indent } else { indent }));
    }
    if lines.next().is_some() {
        tell(words!(
            en: "{indent}and others, which --json lists",
            fr: "{indent}et d'autres, dont --json donne la liste",
        ));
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
