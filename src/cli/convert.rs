//! `lympold convert`

use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;

use super::support::render::Subject;
use super::support::{Failure, Input, Output, Status, TagArgs, fail, fail_unless, tell};
use crate::json;
use crate::notation::Splitter;
use crate::replay::Checker;

/// More than the JSON of any record within the notation's own limit.
const LONGEST_LINE: u64 = 128 * 1024 * 1024;

/// Convert records to JSON Lines, or back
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
        Format::Lym if args.tags.defaults()?.tags.is_empty() => to_lym(&input),
        Format::Lym => Err(Failure::trouble(
            "--tag is for reading the notation; add it afterwards with `lympold fmt --tag`",
        )),
    }
}

fn to_json(input: &Input, tags: &TagArgs) -> Status {
    let (defaults, file) = (tags.defaults()?, input.name());
    let (mut splitter, mut checker) = (Splitter::new(input.open()?), Checker::default());
    let mut output = Output::new();
    while let Some(source) = splitter.next().map_err(|error| input.trouble(&error))? {
        let (report, draft) = checker.open(&source, &defaults);
        let subject = Subject { file: &file, text: source.text, report: &report };
        subject.tell(|diagnostic| {
            diagnostic.code().alters_the_text() || draft.is_none() && diagnostic.is_error()
        });
        fail_unless(draft.is_some());
        match draft {
            Some(draft) => writeln!(output, "{}", json::write_record(&draft))?,
            None if source.oversized => {
                tell(format_args!("{file}:{}: this record is left out", source.first_line.get()))
            }
            None => writeln!(output, "{}", json::write_unreadable(&source.as_it_stands()))?,
        }
    }
    output.finish()
}

fn to_lym(input: &Input) -> Status {
    let (mut reader, file) = (BufReader::new(input.open()?), input.name());
    let (mut output, mut is_empty, mut separator) = (Output::new(), true, "");
    let mut line = Vec::new();
    for number in 1_u64.. {
        line.clear();
        let length = reader
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)
            .map_err(|error| input.trouble(&error))?;
        let text = match str::from_utf8(&line) {
            _ if length == 0 => break,
            _ if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") => {
                reader.skip_until(b'\n').map_err(|error| input.trouble(&error))?;
                Err(format!("it is longer than {} MiB", LONGEST_LINE >> 20))
            }
            Ok(line) if line.trim_start_matches('\u{feff}').trim().is_empty() => continue,
            Ok(line) => json::read_record(line.trim_end()),
            Err(_) => Err("it is not UTF-8".to_owned()),
        };
        is_empty = false;
        fail_unless(text.as_ref().is_ok_and(|text| text.is_readable));
        match text {
            Ok(json::Text { text, is_readable }) => {
                output.record_text(std::mem::replace(&mut separator, "\n"))?;
                output.record_text(&text)?;
                if !is_readable {
                    tell(format_args!(
                        "{file}:{number}: this record is unreadable, and is copied as it stands"
                    ));
                }
            }
            Err(reason) => {
                tell(format_args!("{file}:{number}: error: this line is not a record: {reason}"));
            }
        }
    }
    if is_empty {
        tell(format_args!("{file}: error: there is no record here"));
        fail();
    }
    output.finish()
}
