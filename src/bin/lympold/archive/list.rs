//! `lympold list`

use std::io::{BufWriter, IntoInnerError, Write};
use std::path::{Path, PathBuf};

use super::find::likeliest_input;
use super::search::{Found, Search, SearchArgs, warn};
use crate::support::{
    Abort, Input, Output, OutputFile, Status, counted, inputs, language, tell, without_file, words,
};
use lympold::archive::{Caveat, Entry, Row, Standings, Table, TableFormat, TableWriter};

/// Print a table of the records, of their turns, or of the players' standings
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  lympold list games/
  lympold list games/ --standings --date 2024 --unique
  lympold list games/ --turns -o turns.csv")]
pub(crate) struct Args {
    /// A row for each player
    #[arg(long, conflicts_with = "turns")]
    standings: bool,
    /// A row for each turn of the main line
    #[arg(long)]
    turns: bool,
    /// Print one JSON object for each row
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV for a spreadsheet; with --lang fr, for a French one
    #[arg(long)]
    csv: bool,
    /// Write to this file, as CSV or JSON if its name ends in .csv, .json or .jsonl
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    search: SearchArgs,
}

type Rows = (Vec<Row>, Option<Caveat>);

type Inputs<'a> = Box<dyn Iterator<Item = Result<Input, Abort>> + Send + 'a>;
type Sink<'a> = &'a mut (dyn Write + Send);

pub(crate) fn run(args: &Args) -> Status {
    let (mut search, files) = (Search::new(&args.search)?, &args.search.files);
    search.takes_amendments = args.standings;
    let Some(path) = args.output.as_deref().filter(|&path| path != Path::new("-")) else {
        let mut output = Output::new();
        write(&search, args, Box::new(inputs(files)), &mut output)?;
        return output.finish();
    };
    // An earlier table may lie in a folder that is listed.
    let earlier = path.is_file().then(|| Input::File(path.to_owned()).handle()).flatten();
    let file = OutputFile::new(path, Some(&likeliest_input(path, files)))?;
    let mut output = BufWriter::new(file.begin()?);
    write(&search, args, Box::new(without_file(inputs(files), earlier)), &mut output)?;
    output.into_inner().map_err(IntoInnerError::into_error)?.finish()
}

fn write(search: &Search<'_>, args: &Args, inputs: Inputs<'_>, output: Sink<'_>) -> Status {
    let extension = args.output.as_deref().and_then(Path::extension).unwrap_or_default();
    let format = match (args, extension.to_ascii_lowercase().to_str()) {
        (Args { json: true, .. }, _) => TableFormat::Json,
        (Args { csv: true, .. }, _) | (_, Some("csv")) => TableFormat::Csv,
        (_, Some("json" | "jsonl")) => TableFormat::Json,
        _ => TableFormat::Aligned,
    };
    let language = match format {
        TableFormat::Aligned => language(),
        _ => language::asked().unwrap_or_default(),
    };
    let table = |kind| TableWriter::new(output, kind, format, language);
    if args.standings {
        standings(search, inputs, table(Table::Standings)?)
    } else if args.turns {
        rows(search, inputs, table(Table::Turns)?, Row::of_turns)
    } else {
        let row = |file: &str, entry: &Entry| (vec![Row::of_record(file, entry)], None);
        rows(search, inputs, table(Table::Records)?, row)
    }
}

fn rows(
    search: &Search<'_>,
    inputs: Inputs<'_>,
    mut table: TableWriter<Sink<'_>>,
    make: fn(&str, &Entry) -> Rows,
) -> Status {
    search.run(inputs, make, |all| {
        for Found { file, prepared: (rows, caveat), .. } in all {
            caveat.inspect(|caveat| warn(&file, caveat));
            rows.iter().try_for_each(|row| table.write(row))?;
        }
        Ok(table.flush()?)
    })?;
    Ok(table.finish()?.flush()?)
}

fn standings(search: &Search<'_>, inputs: Inputs<'_>, mut table: TableWriter<Sink<'_>>) -> Status {
    let mut standings = Standings::new();
    let count = |all: Vec<Found<()>>| {
        for found in all {
            standings.add(&found.entry).inspect(|caveat| warn(&found.file, caveat));
        }
        Ok(())
    };
    search.run(inputs, |_, _| (), count)?;
    if standings.uncounted() > 0 {
        tell(words!(
            en: "note: the standings leave out {} with an error",
            fr: "note\u{a0}: le classement laisse de côté {} en erreur",
            counted(standings.uncounted(), "record", "partie"),
        ));
    }
    if standings.nameless() > 0 {
        tell(words!(
            en: "note: a player is not named in {}; the tags Red, White and Player name them",
            fr: "note\u{a0}: il manque le nom d'un joueur dans {}\u{a0}; il se met dans la balise Rouge, Blanc ou Joueur",
            counted(standings.nameless(), "record", "partie"),
        ));
    }
    standings.ranked().iter().try_for_each(|player| table.write(&Row::of_standing(player)))?;
    Ok(table.finish()?.flush()?)
}
