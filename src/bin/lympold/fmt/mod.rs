//! `lympold fmt`

mod digest;
mod rewrite;
mod stream;

use std::io::{self, Write};
use std::path::PathBuf;

use super::support::{Abort, CoordinateArgs, Input, Output, Status, TagArgs, fail, inputs, words};
use digest::Digest;
use lympold::Formatter;
use lympold::text::printable;
use rewrite::rewrite;
use stream::Stream;

/// Write records in the canonical form, losing nothing
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  lympold fmt --points letters game.lym\n  lympold fmt --write games/"
)]
pub(super) struct Args {
    /// Files (in a *.md, its `lym` blocks), folders (every *.lym below), or - for standard input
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
    let CoordinateArgs { points, holes } = args.coordinates;
    let mut stream = Stream {
        formatter: Formatter::new().points(points).holes(holes).expand(args.expand),
        defaults: args.tags.defaults()?,
        shows_errors: args.expand,
    };
    let (mut output, mut has_printed) = (Output::new(), false);
    for input in inputs(&args.files) {
        let status = input.and_then(|input| match args {
            Args { check: true, .. } => check(&mut stream, &input, &mut output),
            Args { write: true, .. } => rewrite(&mut stream, &input),
            _ => print(&mut stream, &input, &mut output, &mut has_printed),
        });
        match status {
            Err(Abort::ClosedPipe) => return status,
            _ => status.unwrap_or_else(Abort::report),
        }
    }
    output.finish()
}

fn print(
    stream: &mut Stream,
    input: &Input,
    output: &mut Output,
    has_printed: &mut bool,
) -> Status {
    let reader = input.open()?;
    if std::mem::replace(has_printed, true) {
        writeln!(output)?;
    }
    stream.format(input, reader, &mut |text| Ok(output.record_text(text)?)).map(drop)
}

fn check(stream: &mut Stream, input: &Input, output: &mut Output) -> Status {
    let (mut before, mut after) = (Digest::of(input.open()?), Digest::of(io::sink()));
    let summary =
        stream.format(input, &mut before, &mut |text| Ok(after.write_all(text.as_bytes())?))?;
    if summary.falls_short || before.value() != after.value() {
        fail();
        let line = words!(
            en: "{}: not in canonical form",
            fr: "{}: n'est pas sous forme canonique",
            input.name(),
        );
        writeln!(output, "{}", printable(&line))?;
    }
    Ok(())
}
