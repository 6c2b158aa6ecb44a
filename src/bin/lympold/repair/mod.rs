//! `lympold repair`

mod account;

use std::num::NonZeroU64;

use super::support::{
    Abort, Chosen, Output, RecordArgs, Status, counted, fail_unless, language, stderr_color,
    tell_rendered, words,
};
use lympold::repair::{Repair, RepairStatus, json, repair};
use lympold::{Code, Localize, Record, Report, Severity, Verdict};

/// Fill a record's gaps and correct its slips of the pen, by the fewest changes
#[derive(clap::Args)]
#[command(
    after_help = "The file itself is never changed.\n\nExample:\n  lympold repair scoresheet.lym > mended.lym"
)]
pub(super) struct Args {
    #[command(flatten)]
    record: RecordArgs,
    /// Mend every record of the file
    #[arg(long, conflicts_with = "record")]
    all: bool,
    /// Print the record, the changes and the other repairs as one JSON object for each record
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Status {
    let mut printer = RepairPrinter { args, output: Output::new(), has_printed: false };
    if args.all { printer.all() } else { printer.one() }?;
    printer.output.finish()
}

struct RepairPrinter<'a> {
    args: &'a Args,
    output: Output,
    has_printed: bool,
}

impl RepairPrinter<'_> {
    fn all(&mut self) -> Status {
        let (mut legal, mut repaired, mut failed) = (0, 0, 0);
        for chosen in self.args.record.all()? {
            match self.mend(&chosen?)? {
                Some(RepairStatus::AlreadyLegal) => legal += 1,
                Some(RepairStatus::Repaired) => repaired += 1,
                _ => failed += 1,
            }
        }
        if !self.args.json {
            account::tell_totals(legal, repaired, failed);
        }
        Ok(())
    }

    /// Mends the record that is asked for, and only checks the others.
    fn one(&mut self) -> Status {
        let asked = self.args.record.record;
        let wanted = asked.map_or(1, NonZeroU64::get);
        let (mut count, mut file) = (0, String::new());
        let mut others = account::OtherRecords::default();
        for chosen in self.args.record.all()? {
            let chosen = chosen?;
            if chosen.number == wanted {
                self.mend(&chosen)?;
            } else if !chosen.record.check().is_legal() {
                others.add(chosen.number);
            }
            (count, file) = (chosen.number, chosen.file);
        }
        if count < wanted {
            return Err(Abort::trouble(words!(
                en: "there is no record {wanted}: the file has {}",
                fr: "il n'y a pas de partie {wanted}\u{a0}: le fichier compte {}",
                counted(count, "record", "partie"),
            )));
        }
        others.tell(&file, asked.is_none() && count > 1);
        Ok(())
    }

    /// `None` if there is neither a mended record nor a legal one.
    fn mend(&mut self, chosen: &Chosen) -> Result<Option<RepairStatus>, Abort> {
        let report = chosen.record.check();
        let answer = repair(&chosen.record, language());
        fail_unless(answer.as_ref().map_or(&report, Repair::report).is_legal());
        self.tell_diagnostics(chosen, &report, answer.as_ref().ok());
        let heading = match self.args.all {
            true => {
                words!(en: "{}: record {}: ", fr: "{}: partie {}\u{a0}: ", chosen.file, chosen.number)
            }
            false => String::new(),
        };
        let status = match &answer {
            Ok(repair) => Some(repair.status()),
            Err(_) => report.is_legal().then_some(RepairStatus::AlreadyLegal),
        };
        let text = match &answer {
            Ok(repair) => Some(repair.record().text()),
            Err(_) => whole_text(&chosen.record, &report),
        };
        if self.args.json {
            self.output.json_line(&json(chosen.number, &chosen.record, &answer, language()))?;
            return Ok(status);
        }
        // With --all the output takes the file's place, so it keeps what cannot be mended.
        let text = text.filter(|_| status.is_some() || self.args.all);
        self.print(text.unwrap_or_default())?;
        match &answer {
            Ok(_) if self.args.all && report.is_legal() => {}
            Ok(repair) => account::tell_repair(&heading, repair),
            Err(error) => account::tell_refusal(
                &heading,
                &report,
                &error.localize(language()),
                text.is_some(),
            ),
        }
        Ok(status)
    }

    fn print(&mut self, text: &str) -> Status {
        let text = text.trim_matches('\n');
        if !text.is_empty() {
            let gap = if std::mem::replace(&mut self.has_printed, true) { "\n" } else { "" };
            self.output.record_text(&format!("{gap}{text}\n"))?;
        }
        Ok(std::io::Write::flush(&mut self.output)?)
    }

    /// The notes and warnings that still hold, and the errors if nothing could be done about them.
    fn tell_diagnostics(&self, chosen: &Chosen, report: &Report, repair: Option<&Repair>) {
        let subject = chosen.subject(report);
        for note in repair.map_or(&[][..], Repair::notes) {
            tell_rendered(&subject.render_one(note, stderr_color()));
        }
        let is_explained = |repair: &Repair| {
            self.args.json || repair.report().is_legal() || !repair.mending().changes().is_empty()
        };
        subject.tell(|found| match repair {
            Some(repair) => found.severity() == Severity::Error && !is_explained(repair),
            None => true,
        });
    }
}

/// Of a record beyond the size limit, only the beginning has been read.
fn whole_text<'a>(record: &'a Record, report: &Report) -> Option<&'a str> {
    let is_cut = report.verdict() == Verdict::Unreadable
        && report.diagnostics().iter().any(|found| found.code() == Code::Limit);
    (!is_cut).then(|| record.text())
}
