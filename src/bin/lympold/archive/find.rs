//! `lympold find`

use std::io::Write;
use std::path::{Path, PathBuf};

use super::search::{Found, Search, SearchArgs, warn};
use crate::support::{Abort, Input, Output, OutputFile, Series, Status, fail_unless, inputs};
use lympold::archive::Joiner;

/// Print the records that match, as they were written
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  lympold find games/ --outcome lympolding --date 2024
  lympold find games/ --position 'red 13-17(2); white bar' -o game-%d.lym

Exit status: 0 some record matches; 1 none does; 2 wrong usage or an I/O error.")]
pub(crate) struct Args {
    /// Print only how many match
    #[arg(long, short, conflicts_with = "output")]
    count: bool,
    /// Write them to this file; with %d in its name, each to a file of its own
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run(args: &Args) -> Status {
    let (search, files) = (Search::new(&args.search)?, &args.search.files);
    let count = match args.output.as_deref().map(|path| (path, Series::of(path))) {
        None if args.count => count(&search, files),
        None => print(&search, files),
        Some((path, None)) => save(&search, files, path),
        Some((_, Some(series))) => save_each(&search, files, series),
    };
    count.map(|count| fail_unless(count > 0))
}

fn count(search: &Search<'_>, files: &[PathBuf]) -> Result<usize, Abort> {
    let (mut count, mut output) = (0, Output::new());
    let take = |found: Vec<_>| {
        count += found.len();
        Ok(())
    };
    search.run(inputs(files), |_, _| (), take)?;
    // A closed pipe must not hide it.
    fail_unless(count > 0);
    writeln!(output, "{count}")?;
    output.finish().map(|()| count)
}

fn print(search: &Search<'_>, files: &[PathBuf]) -> Result<usize, Abort> {
    let mut output = Output::new();
    join(search, files, |text| Ok(output.record_text(text).and_then(|()| output.flush())?))
}

/// With no match there is no file, since an empty one would pass for an unreadable record.
fn save(search: &Search<'_>, files: &[PathBuf], path: &Path) -> Result<usize, Abort> {
    let mut writing = OutputFile::new(path, Some(&likeliest_input(path, files)))?.begin()?;
    let count = join(search, files, |text| writing.put(text))?;
    if count > 0 { writing.finish().map(|()| count) } else { Ok(0) }
}

fn save_each(search: &Search<'_>, files: &[PathBuf], mut series: Series) -> Result<usize, Abort> {
    // The new files may be in a folder that is searched.
    let (listed, mut count) = (inputs(files).collect::<Vec<_>>(), 0);
    let mut save = |found: Found<()>| {
        let (mut joiner, mut text) = (Joiner::new(), String::new());
        count += 1;
        if let Some(caveat) = joiner.push(found.entry, &mut text) {
            warn(&found.file, &caveat);
            return Ok(());
        }
        joiner.finish(&mut text);
        let path = series.next_path();
        OutputFile::new(&path, Some(&likeliest_input(&path, files)))?.write(&text)
    };
    search.run(listed.into_iter(), |_, _| (), |found| found.into_iter().try_for_each(&mut save))?;
    Ok(count)
}

/// Hands the text of all that is found to `emit`, in pieces.
fn join(
    search: &Search<'_>,
    files: &[PathBuf],
    mut emit: impl FnMut(&str) -> Status + Send,
) -> Result<usize, Abort> {
    let (mut joiner, mut text, mut count) = (Joiner::new(), String::new(), 0);
    let take = |all: Vec<Found<()>>| {
        count += all.len();
        for found in all {
            joiner.push(found.entry, &mut text).inspect(|caveat| warn(&found.file, caveat));
        }
        emit(text.drain(..).as_str())
    };
    search.run(inputs(files), |_, _| (), take)?;
    joiner.finish(&mut text);
    emit(&text).map(|()| count)
}

/// The one input that `path` might be: the file of that identity, or else standard input.
pub(super) fn likeliest_input(path: &Path, files: &[PathBuf]) -> Input {
    let is_same =
        |file: &&PathBuf| file.is_file() && same_file::is_same_file(file, path).unwrap_or(false);
    let file = path.is_file().then(|| files.iter().find(is_same)).flatten();
    file.cloned().map_or(Input::Stdin, Input::File)
}
