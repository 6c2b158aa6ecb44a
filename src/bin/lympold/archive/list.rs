//! `lympold list`

use super::search::{Found, Search, SearchArgs, warn};
use crate::support::{Output, Status, counted, inputs, language, tell, words};
use lympold::archive::{Caveat, Entry, Row, Standings, Table, TableFormat, TableWriter};

/// Print a table of the records, of their turns, or of the players' standings
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  lympold list games/
  lympold list games/ --standings --date 2024 --unique
  lympold list games/ --turns --csv > turns.csv")]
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
    #[command(flatten)]
    search: SearchArgs,
}

type Rows = (Vec<Row>, Option<Caveat>);

pub(crate) fn run(args: &Args) -> Status {
    let search = Search::new(&args.search)?;
    let format = match args {
        Args { json: true, .. } => TableFormat::Json,
        Args { csv: true, .. } => TableFormat::Csv,
        _ => TableFormat::Aligned,
    };
    let table = |kind| TableWriter::new(Output::new(), kind, format, language());
    if args.standings {
        standings(&search, args, table(Table::Standings)?)
    } else if args.turns {
        rows(&search, args, table(Table::Turns)?, Row::of_turns)
    } else {
        let row = |file: &str, entry: &Entry| (vec![Row::of_record(file, entry)], None);
        rows(&search, args, table(Table::Records)?, row)
    }
}

fn rows(
    search: &Search<'_>,
    args: &Args,
    mut table: TableWriter<Output>,
    make: fn(&str, &Entry) -> Rows,
) -> Status {
    search.run(inputs(&args.search.files), make, |all| {
        for Found { file, prepared: (rows, caveat), .. } in all {
            caveat.inspect(|caveat| warn(&file, caveat));
            rows.iter().try_for_each(|row| table.write(row))?;
        }
        Ok(table.flush()?)
    })?;
    table.finish()?.finish()
}

fn standings(search: &Search<'_>, args: &Args, mut table: TableWriter<Output>) -> Status {
    let mut standings = Standings::new();
    let count = |all: Vec<Found<()>>| {
        for found in all {
            standings.add(&found.entry).inspect(|caveat| warn(&found.file, caveat));
        }
        Ok(())
    };
    search.run(inputs(&args.search.files), |_, _| (), count)?;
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
    table.finish()?.finish()
}
