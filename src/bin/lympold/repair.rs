//! `lympold repair`

use std::io::Write;
use std::num::NonZeroU64;

use super::support::{
    Abort, Chosen, Input, Output, RecordArgs, Status, adjective, counted, fail_unless, language,
    stderr_color, tell, tell_rendered, words,
};
use lympold::repair::{Repair, RepairStatus, json, repair};
use lympold::{Localize, Reader, Record, Report, Severity, Verdict};

/// The most records that a note names.
const MOST_NUMBERS: usize = 10;

/// Fill a record's gaps and correct its slips of the pen, by the fewest changes
#[derive(clap::Args)]
#[command(
    after_help = "The file itself is never changed.\n\nExample:\n  lympold repair scoresheet.lym > repaired.lym"
)]
pub(super) struct Args {
    #[command(flatten)]
    record: RecordArgs,
    /// Repair every record, and print the whole file
    #[arg(long, conflicts_with = "record")]
    all: bool,
    /// Print the record, the changes and the other repairs as one JSON object for each record
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Status {
    let mut output = Output::new();
    match args.all {
        true => repair_all(args, &mut output)?,
        false => repair_one(args, &mut output)?,
    }
    output.finish()
}

/// The output takes the file's place, so it keeps whatever cannot be repaired, however long.
fn repair_all(args: &Args, output: &mut Output) -> Status {
    let (input, mut totals) = (Input::named(args.record.file.as_deref())?, Totals::default());
    if input.is_article() {
        for chosen in args.record.all()? {
            let chosen = chosen?;
            if chosen.number > 1 && !args.json {
                writeln!(output)?;
            }
            totals.add(repair_record(args, &chosen, output)?);
        }
    } else {
        let mut reader = Reader::with_defaults(input.open()?, args.record.tags.defaults()?);
        let mut has_told_of_encoding = args.json;
        for number in 1.. {
            let mut copied = Ok(());
            let next = reader.next_spilling(|piece| {
                if !args.json && copied.is_ok() {
                    copied = output.saved_text(&piece);
                }
            });
            copied?;
            let Some(record) = next.transpose().map_err(|error| input.trouble(&error))? else {
                break;
            };
            let chosen = Chosen { file: input.name(), number, record };
            if !has_told_of_encoding && chosen.record.saved().guess().is_some() {
                chosen.tell_if_recoded();
                has_told_of_encoding = true;
            }
            totals.add(repair_record(args, &chosen, output)?);
        }
    }
    if !args.json {
        totals.tell();
    }
    Ok(())
}

/// Repairs the record that is asked for, and only checks the others.
fn repair_one(args: &Args, output: &mut Output) -> Status {
    let asked = args.record.record;
    let wanted = asked.map_or(1, NonZeroU64::get);
    let (mut count, mut file) = (0, String::new());
    let mut others = OtherRecords::default();
    for chosen in args.record.all()? {
        let chosen = chosen?;
        if chosen.number == wanted {
            repair_record(args, &chosen, output)?;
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

/// Prints the record and says what was done to it. An unreadable one has no status.
fn repair_record(
    args: &Args,
    chosen: &Chosen,
    output: &mut Output,
) -> Result<Option<RepairStatus>, Abort> {
    let report = chosen.record.check();
    let answer = repair(&chosen.record, chosen.comment_language());
    fail_unless(answer.as_ref().map_or(&report, Repair::report).is_legal());
    tell_diagnostics(chosen, &report, answer.as_ref().ok(), args.json);
    let (status, revised) = match &answer {
        Ok(repair) => (Some(repair.status()), repair.record()),
        Err(_) => (report.is_legal().then_some(RepairStatus::AlreadyLegal), &chosen.record),
    };
    if args.json {
        chosen.tell_if_converted(revised);
        output.json_line(&json(chosen.number, &chosen.record, &answer, language()))?;
        return Ok(status);
    }
    let mut heading = String::new();
    if args.all {
        heading =
            words!(en: "{}: record {}: ", fr: "{}: partie {}\u{a0}: ", chosen.file, chosen.number);
        print_in_place(chosen, revised, output)?;
    } else if status.is_some() {
        chosen.print_revised(revised, output)?;
    }
    output.flush()?;
    match &answer {
        Ok(_) if args.all && report.is_legal() => {}
        Ok(repair) => tell(format_args!("{heading}{}", repair.account(language()).join("\n"))),
        Err(error) => {
            let is_copied = args.all || status.is_some();
            tell_refusal(&heading, &report, &error.localize(language()), is_copied);
        }
    }
    Ok(status)
}

/// Prints a record as a part of its file. An oversized one has been copied as it was read.
fn print_in_place(chosen: &Chosen, revised: &Record, output: &mut Output) -> Status {
    chosen.tell_if_converted(revised);
    if !revised.is_oversized() {
        output.saved_text(revised.saved())?;
    }
    Ok(())
}

/// The notes and warnings that still hold, and the errors if nothing could be done about them.
fn tell_diagnostics(chosen: &Chosen, report: &Report, repair: Option<&Repair>, is_json: bool) {
    if let Some(repair) = repair {
        let mut subject = chosen.subject(report);
        subject.text = repair.before().text();
        for note in repair.notes() {
            tell_rendered(&subject.render_one(note, stderr_color()));
        }
    }
    let is_explained = |repair: &Repair| {
        is_json || repair.report().is_legal() || !repair.mending().changes().is_empty()
    };
    chosen.subject(report).tell(|found| match repair {
        Some(repair) => found.severity() == Severity::Error && !is_explained(repair),
        None => true,
    });
}

/// Tells of a record that cannot be read, or whose repair cannot be written for `reason`.
fn tell_refusal(heading: &str, report: &Report, reason: &str, is_copied: bool) {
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

/// How the records of a file fared.
#[derive(Default)]
struct Totals {
    legal: u64,
    repaired: u64,
    failed: u64,
}

impl Totals {
    const fn add(&mut self, status: Option<RepairStatus>) {
        match status {
            Some(RepairStatus::AlreadyLegal) => self.legal += 1,
            Some(RepairStatus::Repaired) => self.repaired += 1,
            _ => self.failed += 1,
        }
    }

    fn tell(&self) {
        let Self { legal, repaired, failed } = *self;
        let records = counted(legal + repaired + failed, "record", "partie");
        tell(words!(
            en: "{records}: {} already, {}, {failed} not repaired",
            fr: "{records}\u{a0}: {} d'emblée, {}, {failed} sans réparation",
            adjective(legal, "legal", "légale"),
            adjective(repaired, "repaired", "réparée"),
        ));
    }
}

/// The records that were not asked for, and are not legal.
#[derive(Default)]
struct OtherRecords {
    count: u64,
    first: Vec<String>,
}

impl OtherRecords {
    fn add(&mut self, number: u64) {
        self.count += 1;
        match self.first.len() {
            ..MOST_NUMBERS => self.first.push(number.to_string()),
            MOST_NUMBERS => self.first.push("...".to_owned()),
            _ => {}
        }
    }

    fn tell(&self, file: &str, took_the_first: bool) {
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
