//! `lympold fmt`

mod digest;
mod formatter;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufWriter, Seek, Write};
use std::path::PathBuf;

use super::support::{
    CoordinateArgs, Failure, Input, LockedFile, Output, Replacement, Status, TagArgs, fail, inputs,
    tell,
};
use crate::Reader;
use crate::diagnostic::printable;
use digest::Digest;
use formatter::Formatter;

/// Write records in the canonical form, losing nothing
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  lympold fmt --points letters game.lym\n  lympold fmt --write games/"
)]
pub(super) struct Args {
    /// Files, folders (every *.lym below), or - for standard input
    files: Vec<PathBuf>,
    /// Only name the files that are not in that form, and fail if there are any
    #[arg(long, conflicts_with = "write")]
    check: bool,
    /// Replace each file, unless that could lose something
    #[arg(long)]
    write: bool,
    /// Write every landing and hit of a legal record
    #[arg(long)]
    expand: bool,
    #[command(flatten)]
    coordinates: CoordinateArgs,
    #[command(flatten)]
    tags: TagArgs,
}

pub(super) fn run(args: &Args) -> Status {
    let defaults = args.tags.defaults()?;
    let formatter = Formatter {
        defaults: &defaults,
        coordinates: args.coordinates.coordinates(),
        expand: args.expand,
    };
    let (mut output, mut has_printed) = (Output::new(), false);
    for input in inputs(&args.files) {
        let status = input.and_then(|input| match args {
            Args { check: true, .. } => check(&formatter, &input, &mut output),
            Args { write: true, .. } => write(&formatter, &input),
            _ => print(&formatter, &input, &mut output, &mut has_printed),
        });
        match status {
            Err(Failure::ClosedPipe) => return status,
            _ => status.unwrap_or_else(Failure::report),
        }
    }
    output.finish()
}

fn print(
    formatter: &Formatter<'_>,
    input: &Input,
    output: &mut Output,
    has_printed: &mut bool,
) -> Status {
    let reader = input.open()?;
    if std::mem::replace(has_printed, true) {
        writeln!(output)?;
    }
    formatter.format(input, reader, &mut |text| output.record_text(text)).map(drop)
}

fn check(formatter: &Formatter<'_>, input: &Input, output: &mut Output) -> Status {
    let (mut before, mut after) = (Digest::of(input.open()?), Digest::of(io::sink()));
    let formatted =
        formatter.format(input, &mut before, &mut |text| after.write_all(text.as_bytes()))?;
    let is_canonical = formatted.obstacle.is_none() && before.value() == after.value();
    if !is_canonical {
        fail();
        writeln!(output, "{}: not in canonical form", printable(&input.name()))?;
    }
    Ok(())
}

fn write(formatter: &Formatter<'_>, input: &Input) -> Status {
    let Input::File(path) = input else {
        return Err(Failure::trouble(
            "--write needs a file; without it, `fmt -` prints to standard output",
        ));
    };
    let cannot_write = |error: io::Error| {
        Failure::trouble(format_args!("{} is left untouched: {error}", input.name()))
    };
    let mut before = Digest::of(input.open()?);
    let target = LockedFile::open(path).map_err(cannot_write)?;
    let replacement = Replacement::of(&target).map_err(cannot_write)?;
    let mut after = Digest::of(BufWriter::new(replacement.file()));
    let formatted =
        formatter.format(input, &mut before, &mut |text| after.write_all(text.as_bytes()))?;
    after.flush().map_err(cannot_write)?;
    let is_unchanged = before.value() == after.value();
    drop(after);
    let misnumbered = formatted
        .misnumbered
        .map(|record| format!("renumbering record {record} could hide a dropped turn"));
    let mut obstacle = formatted.obstacle.or(misnumbered);
    if obstacle.is_none() && !is_unchanged {
        if read_back(&replacement).map_err(cannot_write)? == formatted.records {
            replacement.commit(target).map_err(cannot_write)?;
        } else {
            obstacle = Some("its canonical form does not read back as the same records".to_owned());
        }
    }
    if let Some(obstacle) = &obstacle {
        fail();
        tell(format_args!("{} is left untouched: {obstacle}", input.name()));
    }
    Ok(())
}

/// A digest of the records that the new file holds.
fn read_back(replacement: &Replacement) -> io::Result<u64> {
    let (mut file, mut records) = (replacement.file(), DefaultHasher::new());
    file.rewind()?;
    for record in Reader::new(file) {
        record?.open().1.map(|draft| draft.tree).hash(&mut records);
    }
    Ok(records.finish())
}
