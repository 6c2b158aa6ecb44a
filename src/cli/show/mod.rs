//! `lympold show`

use std::io::Write;

use super::support::{
    Chosen, CoordinateArgs, Exit, Failure, Output, Palette, RecordArgs, Status, word,
};
use crate::diagnostic::plural;
use crate::diagram::{Ink, Language, Options, Selection, Sheet};

/// Draw a record at its diagram marks, or else its last position
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lympold example lurching | lympold show -")]
pub(super) struct Args {
    #[command(flatten)]
    record: RecordArgs,
    /// Draw every record of the file
    #[arg(long, conflicts_with = "record")]
    all: bool,
    /// Draw every position of the main line
    #[arg(long, conflicts_with = "at")]
    every: bool,
    /// Draw the position after turn N; 0 is the start
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    /// The language of the diagram's own words
    #[arg(long, value_parser = word::<Language>(), default_value = "en")]
    lang: Language,
    #[command(flatten)]
    coordinates: CoordinateArgs,
}

pub(super) fn run(args: &Args) -> Status {
    let records: Box<dyn Iterator<Item = Result<Chosen, Failure>>> = if args.all {
        Box::new(args.record.all()?)
    } else {
        Box::new(std::iter::once(args.record.choose()))
    };
    let options = Options { language: args.lang, coordinates: args.coordinates.coordinates() };
    let selection = args
        .at
        .map_or(if args.every { Selection::Every } else { Selection::Marked }, Selection::At);
    let ink = if Palette::of_stdout() == Palette::Colour { Ink::Colour } else { Ink::Plain };
    let (mut output, mut exit, mut separator) = (Output::new(), Exit::Success, "");
    for chosen in records {
        let chosen = chosen?;
        let Ok(replay) = chosen.replay() else {
            exit = Exit::Failed;
            continue;
        };
        let turns = replay.draft.tree.line.turns.len();
        if let Some(at) = args.at.filter(|&at| at > turns) {
            let has = plural(turns, "turn");
            return Err(Failure::trouble(format_args!(
                "there is no turn {at}: the record has {has}"
            )));
        }
        exit = exit.max(Exit::success_if(replay.report().is_legal()));
        let mut sheet = Sheet::selected(&replay, selection, options);
        if args.all {
            sheet.number(chosen.number);
        }
        write!(output, "{}{}", std::mem::replace(&mut separator, "\n"), sheet.text(ink))?;
    }
    output.finish(exit)
}
