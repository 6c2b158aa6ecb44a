//! `lympold convert`

use std::io::Write;
use std::path::PathBuf;

use super::support::render::Subject;
use super::support::{
    Abort, Input, Output, Status, TagArgs, fail, fail_unless, language, tell, tell_warning, words,
};
use lympold::text::quoted;
use lympold::{Checker, Error, JsonReader, Localize, Verdict};

/// Convert records to JSON Lines, or back from any JSON
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  lympold convert --to json games.lym | lympold convert --to lym -"
)]
pub(super) struct Args {
    /// The file to read, or - for standard input
    file: Option<PathBuf>,
    /// What to write; the input is the other
    #[arg(long, value_enum)]
    to: Format,
    #[command(flatten)]
    tags: TagArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Json,
    Lym,
}

pub(super) fn run(args: &Args) -> Status {
    let input = Input::named(args.file.as_deref())?;
    match args.to {
        Format::Json => to_json(&input, &args.tags),
        Format::Lym if args.tags.defaults()?.is_empty() => to_lym(&input),
        Format::Lym => Err(Abort::trouble(words!(
            en: "--tag is for reading the notation; add it afterwards with `lympold fmt --tag`",
            fr: "--tag sert à lire la notation\u{a0}; ajoutez la balise ensuite avec `lympold fmt --tag`",
        ))),
    }
}

fn to_json(input: &Input, tags: &TagArgs) -> Status {
    let (defaults, file, mut output) = (tags.defaults()?, input.name(), Output::new());
    let mut checker = Checker::new();
    for record in input.records(defaults)? {
        let record = record.map_err(|error| input.trouble(&error))?;
        let (report, json) = checker.convert(&record);
        let is_readable = report.verdict() != Verdict::Unreadable;
        fail_unless(is_readable);
        Subject { file: &file, text: record.text(), report: &report }.tell(|diagnostic| {
            diagnostic.code().alters_the_text() || !is_readable && diagnostic.is_error()
        });
        match json {
            Ok(json) => writeln!(output, "{json}")?,
            Err(error) => leave_out(&file, record.first_line(), &error),
        }
    }
    output.finish()
}

fn to_lym(input: &Input) -> Status {
    let (file, mut output, mut separator) = (input.name(), Output::new(), "");
    let (mut last_unknown, mut has_told_of_guess) = (Vec::new(), false);
    for entry in JsonReader::new(input.open()?) {
        let entry = entry.map_err(|error| input.trouble(&error))?;
        let line = entry.line();
        if let Some(guess) = entry.guess().filter(|_| !has_told_of_guess) {
            has_told_of_guess = true;
            tell_warning(&file, guess.line, &guess);
        }
        // The records of a later release would all get the same note.
        if !entry.unknown_fields().is_empty() && entry.unknown_fields() != last_unknown {
            last_unknown = entry.unknown_fields().to_vec();
            let names = listed(&last_unknown);
            tell(words!(
                en: "{file}:{line}: note: unknown fields are passed over: {names}",
                fr: "{file}:{line}: note\u{a0}: les champs inconnus sont ignorés\u{a0}: {names}",
            ));
        }
        entry.migrated_tags().iter().for_each(|tag| tell_warning(&file, line, tag));
        match entry.record() {
            Ok(record) => {
                if entry.is_unreadable() {
                    fail();
                    tell(words!(
                        en: "{file}:{line}: this record is unreadable, and is copied as it stands",
                        fr: "{file}:{line}: cette partie est illisible, et recopiée telle quelle",
                    ));
                }
                output.record_text(std::mem::replace(&mut separator, "\n"))?;
                output.record_text(record.text())?;
            }
            Err(error) => leave_out(&file, line, error),
        }
    }
    output.finish()
}

fn listed(names: &[String]) -> String {
    const MOST: usize = 10;
    let shown: Vec<_> = names.iter().take(MOST).map(|name| quoted(name)).collect();
    shown.join(", ") + if names.len() > MOST { ", ..." } else { "" }
}

fn leave_out(file: &str, line: u64, error: &Error) {
    fail();
    let reason = error.localize(language());
    tell(words!(
        en: "{file}:{line}: error: not converted: {reason}",
        fr: "{file}:{line}: erreur\u{a0}: conversion impossible\u{a0}: {reason}",
    ));
}
