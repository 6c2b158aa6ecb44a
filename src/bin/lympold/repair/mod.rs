//! `lympold repair`

mod folder;

use std::io::Write;
use std::num::NonZeroU64;
use std::path::PathBuf;

use super::support::{
    Abort, Chosen, Input, Output, RecordArgs, Status, adjective, counted, fail_unless, language,
    stderr_color, tell, tell_rendered, words,
};
use lympold::repair::{Repair, RepairStatus, json, repair};
use lympold::{
    Code, Localize, Reader, Record, Report, SavedText, Seam, Severity, TextEdit, Verdict,
};

/// The most records that a note names.
const MOST_NUMBERS: usize = 10;

/// Fill a record's gaps and correct its slips of the pen, by the fewest changes
#[derive(clap::Args)]
#[command(
    after_help = "The file itself is never changed.\n\nExample:\n  lympold repair scoresheet.lym > repaired.lym\n  lympold repair season/ -o mended/"
)]
pub(super) struct Args {
    #[command(flatten)]
    record: RecordArgs,
    /// With -o, more files; any of them may be a folder
    #[arg(requires = "output", value_name = "MORE")]
    more: Vec<PathBuf>,
    /// Write every record to this folder, mended or not, in a *.lym for each file
    #[arg(long, short, value_name = "FOLDER", conflicts_with_all = ["record", "json"])]
    output: Option<PathBuf>,
    /// Repair every record, and print the whole file
    #[arg(long, conflicts_with = "record")]
    all: bool,
    /// Print the record, the changes and the other repairs as one JSON object for each record
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Status {
    if let Some(folder) = &args.output {
        return folder::repair_into(args, folder);
    }
    let mut output = Output::new();
    match args.all {
        true => repair_all(args, &mut output)?,
        false => repair_one(args, &mut output)?,
    }
    output.finish()
}

fn repair_all(args: &Args, output: &mut Output) -> Status {
    if args.json {
        return args.record.all()?.try_for_each(|chosen| print_record(args, &chosen?, output));
    }
    let (input, mut totals) = (Input::named(args.record.file.as_deref())?, Totals::default());
    let put = |text: &SavedText| Ok(output.saved_text(text).and_then(|()| output.flush())?);
    repair_file(args, &input, put, |_, status| totals.add(status))?;
    totals.tell();
    Ok(())
}

/// Gives `put` the new text of a file, piece by piece, and shows `visit` how each record fared.
/// That text takes the file's place, so it keeps whatever cannot be repaired, however long.
fn repair_file(
    args: &Args,
    input: &Input,
    mut put: impl FnMut(&SavedText) -> Status,
    mut visit: impl FnMut(&Chosen, Option<RepairStatus>),
) -> Status {
    let (defaults, mut rewriter) = (args.record.tags.defaults()?, Rewriter::new(args, input));
    if input.is_article() {
        for (number, record) in (1..).zip(input.records(defaults)?) {
            let record = record.map_err(|error| input.trouble(&error))?;
            let chosen = Chosen { file: input.name(), number, record };
            visit(&chosen, rewriter.add(&chosen, &mut put)?);
        }
        return Ok(());
    }
    let mut reader = Reader::with_defaults(input.open()?, defaults);
    for number in 1.. {
        let mut copied = Ok(());
        let next = reader.next_spilling(|piece| {
            if copied.is_ok() {
                copied = put(&piece);
            }
        });
        copied?;
        let Some(record) = next.transpose().map_err(|error| input.trouble(&error))? else { break };
        let chosen = Chosen { file: input.name(), number, record };
        visit(&chosen, rewriter.add(&chosen, &mut put)?);
    }
    Ok(())
}

/// Writes the records of one input, repaired, so that they stay apart.
struct Rewriter<'a> {
    args: &'a Args,
    seam: Seam,
    is_article: bool,
    /// Whether the last record was written as it was read. Two such stay apart as they did.
    last_is_unchanged: bool,
    has_told_of_encoding: bool,
}

impl<'a> Rewriter<'a> {
    fn new(args: &'a Args, input: &Input) -> Self {
        let (seam, is_article) = (Seam::new(), input.is_article());
        Self { args, seam, is_article, last_is_unchanged: true, has_told_of_encoding: false }
    }

    fn add(
        &mut self,
        chosen: &Chosen,
        mut put: impl FnMut(&SavedText) -> Status,
    ) -> Result<Option<RepairStatus>, Abort> {
        if !self.has_told_of_encoding && chosen.record.saved().guess().is_some() {
            chosen.tell_if_recoded();
            self.has_told_of_encoding = true;
        }
        let attempt = Attempt::new(self.args, chosen);
        // An oversized record has been copied as it was read.
        if !attempt.revised().is_oversized() {
            if self.is_article && chosen.number > 1 {
                put(&"\n".into())?;
            }
            let mut text = self.text_of(&attempt);
            let is_unchanged = !self.is_article && text.text() == chosen.record.text();
            if !(is_unchanged && self.last_is_unchanged) {
                text = self.seam.parted(&text, attempt.report.game()).unwrap_or(text);
            }
            if self.is_article {
                text = Seam::closed(&text, attempt.report.game()).unwrap_or(text);
            }
            put(&text)?;
            self.seam.pass(&[text.text(), if self.is_article { "\n" } else { "" }].concat());
            self.last_is_unchanged = !self.is_article && text.text() == chosen.record.text();
        }
        attempt.tell_account(self.args);
        Ok(attempt.status())
    }

    /// What goes to a `*.lym` is in the notation, even if it is an import that needed no change.
    fn text_of(&self, attempt: &Attempt<'_>) -> SavedText {
        let revised = attempt.revised();
        let converted = || {
            let whole = 0..revised.text().trim_end().len();
            let edit = TextEdit::new(whole, revised.canonical().ok()?.trim_end());
            revised.saved().edited(&[edit]).ok()
        };
        if self.args.output.is_none() {
            attempt.chosen.tell_if_converted(revised);
        } else if revised.check().has(Code::Imported)
            && let Some(text) = converted()
        {
            return text;
        }
        revised.saved().clone()
    }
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
            print_record(args, &chosen, output)?;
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

/// Prints the record as a file of its own and says what was done to it, or prints all that as JSON.
fn print_record(args: &Args, chosen: &Chosen, output: &mut Output) -> Status {
    let attempt = Attempt::new(args, chosen);
    if args.json {
        chosen.tell_if_converted(attempt.revised());
        let json = json(chosen.number, &chosen.record, &attempt.answer, language());
        return Ok(output.json_line(&json)?);
    }
    if attempt.status().is_some() {
        chosen.print_revised(attempt.revised(), output)?;
    }
    output.flush()?;
    attempt.tell_account(args);
    Ok(())
}

/// What came of repairing one record.
struct Attempt<'a> {
    chosen: &'a Chosen,
    /// On the record as it was read.
    report: Report,
    answer: Result<Repair, lympold::Error>,
}

impl<'a> Attempt<'a> {
    /// Repairs the record, counts it in the exit status, and prints its diagnostics.
    fn new(args: &Args, chosen: &'a Chosen) -> Self {
        let (report, answer) =
            (chosen.record.check(), repair(&chosen.record, chosen.comment_language()));
        fail_unless(answer.as_ref().map_or(&report, Repair::report).is_legal());
        let attempt = Self { chosen, report, answer };
        attempt.tell_diagnostics(args);
        attempt
    }

    /// An unreadable record has none.
    fn status(&self) -> Option<RepairStatus> {
        match &self.answer {
            Ok(repair) => Some(repair.status()),
            Err(_) => self.report.is_legal().then_some(RepairStatus::AlreadyLegal),
        }
    }

    fn revised(&self) -> &Record {
        self.answer.as_ref().map_or(&self.chosen.record, Repair::record)
    }

    /// The notes and warnings that still hold, and the errors if nothing could be done about them.
    fn tell_diagnostics(&self, args: &Args) {
        let mut subject = self.chosen.subject(&self.report);
        let Ok(repair) = &self.answer else { return subject.tell(|_| true) };
        subject.text = repair.before().text();
        // Each sheet of a season has the same notes, which would bury the rest. Its encoding is told once.
        for note in repair.notes() {
            let is_routine = note.severity() == Severity::Note || note.code() == Code::Encoding;
            if args.output.is_none() || !is_routine {
                tell_rendered(&subject.render_one(note, stderr_color()));
            }
        }
        let is_explained =
            args.json || repair.report().is_legal() || !repair.mending().changes().is_empty();
        self.chosen.subject(&self.report).tell(|found| found.is_error() && !is_explained);
    }

    fn tell_account(&self, args: &Args) {
        let (Chosen { file, number, .. }, is_one_of_all) =
            (self.chosen, args.all || args.output.is_some());
        let heading = match is_one_of_all {
            true => words!(en: "{file}: record {number}: ", fr: "{file}: partie {number}\u{a0}: "),
            false => String::new(),
        };
        match &self.answer {
            Ok(_) if is_one_of_all && self.report.is_legal() => {}
            Ok(repair) => tell(format_args!("{heading}{}", repair.account(language()).join("\n"))),
            Err(error) => {
                let is_copied = is_one_of_all || self.status().is_some();
                tell_refusal(&heading, &self.report, &error.localize(language()), is_copied);
            }
        }
    }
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
