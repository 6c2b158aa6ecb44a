//! `lympold fmt`

mod digest;

use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;

use super::support::render::Subject;
use super::support::{
    Abort, CoordinateArgs, Input, JobsArg, LockedFile, Output, Replacement, Status, TagArgs,
    cannot_write, fail, fail_unless, inputs, io_reason, is_lym, language, tell, words,
};
use digest::Digest;
use lympold::text::printable;
use lympold::{
    Code, DefaultTags, Formatted, FormattedFile, Formatter, Localize, Reader, Record, StreamError,
};

/// Write records in the canonical form, losing nothing
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  lympold fmt --points letters game.lym\n  lympold fmt --write games/"
)]
pub(super) struct Args {
    /// Files (in a *.md, its `lym` blocks), folders (every *.lym, *.csv, *.tsv and *.txt below), or - for standard input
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
    jobs: JobsArg,
    #[command(flatten)]
    tags: TagArgs,
}

pub(super) fn run(args: &Args) -> Status {
    let CoordinateArgs { points, holes } = args.coordinates;
    let is_in_place = args.check || args.write;
    let has_several = args.files.len() > 1 || args.files.iter().any(|path| path.is_dir());
    let formatter = Formatter::new().points(points).holes(holes).expand(args.expand);
    let formatter = formatter.reading_ahead(args.jobs.start_reading_ahead()?);
    let mut task = Task {
        formatter: formatter.joining(has_several && !is_in_place),
        defaults: args.tags.defaults()?,
        shows_errors: args.expand,
    };
    let (mut output, mut has_printed) = (Output::new(), false);
    for input in inputs(&args.files) {
        let status = input.and_then(|input| match args {
            _ if is_in_place && task.passes_over(&input, &args.files) => Ok(()),
            Args { check: true, .. } => task.check(&input, &mut output),
            Args { write: true, .. } => task.rewrite(&input),
            _ => task.print(&input, &mut output, &mut has_printed),
        });
        match status {
            Err(Abort::ClosedPipe) => return status,
            _ => status.unwrap_or_else(Abort::report),
        }
    }
    output.finish()
}

struct Task {
    formatter: Formatter,
    defaults: Arc<DefaultTags>,
    /// Whether the errors of a readable record matter, as they do for `--expand`.
    shows_errors: bool,
}

impl Task {
    /// Whether `input` is a scoresheet in its author's layout that a folder brought in, and so was
    /// never meant to be in the canonical form. If so, it says so.
    fn passes_over(&self, input: &Input, named: &[PathBuf]) -> bool {
        let is_import = |record: Record| record.check().has(Code::Imported);
        let is_sheet = matches!(input, Input::File(path) if !is_lym(path) && !named.contains(path))
            && input
                .records(Arc::clone(&self.defaults))
                .is_ok_and(|records| records.map_while(Result::ok).any(is_import));
        if is_sheet {
            tell(words!(
                en: "{}: note: passed over, since it is an import and keeps its author's layout",
                fr: "{}: note\u{a0}: ignoré, car un texte importé garde la présentation de son auteur",
                input.name(),
            ));
        }
        is_sheet
    }

    fn print(&mut self, input: &Input, output: &mut Output, has_printed: &mut bool) -> Status {
        let reader = input.open()?;
        if std::mem::replace(has_printed, true) {
            writeln!(output)?;
        }
        self.format(input, reader, output.for_records(), Abort::from).map(drop)
    }

    fn check(&mut self, input: &Input, output: &mut Output) -> Status {
        let (mut before, mut after) = (Digest::of(input.open()?), Digest::of(io::sink()));
        let file = self.format(input, &mut before, &mut after, Abort::from)?;
        if file.falls_short() || before.value() != after.value() {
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

    fn rewrite(&mut self, input: &Input) -> Status {
        let Input::File(path) = input else {
            return Err(Abort::trouble(words!(
                en: "--write needs a file; without it, `fmt -` prints to standard output",
                fr: "--write demande un fichier\u{a0}; sans cette option, `fmt -` écrit sur la sortie standard",
            )));
        };
        let name = input.name();
        let untouched = |why: String| words!(en: "{name} is left untouched: {why}", fr: "{name} est laissé intact\u{a0}: {why}");
        let trouble = |error: io::Error| Abort::trouble(untouched(io_reason(&error)));
        let target = LockedFile::open(path).map_err(|error| input.trouble(&error))?;
        let mut before = Digest::of(target.existing().map_err(|error| input.trouble(&error))?);
        // That it cannot be replaced matters only if it turns out to need it.
        let replacement = Replacement::of(&target);
        let mut after = Digest::of(match &replacement {
            Ok(new) => Box::new(BufWriter::new(new.file())) as Box<dyn Write>,
            Err(_) => Box::new(io::sink()),
        });
        let file = self.format(input, &mut before, &mut after, trouble)?;
        after.flush().map_err(trouble)?;
        let is_unchanged = before.value() == after.value();
        drop(after);

        if let Err(obstacle) = file.may_replace() {
            fail();
            tell(untouched(obstacle.localize(language())));
        } else if !is_unchanged {
            let replacement = replacement.map_err(trouble)?;
            replacement.commit(target).map_err(|error| cannot_write(path, &error))?;
        }
        Ok(())
    }

    /// Formats what `reader` gives of `input`, and says what stands in the way.
    fn format(
        &mut self,
        input: &Input,
        reader: impl Read,
        mut output: impl Write,
        cannot_write: impl FnOnce(io::Error) -> Abort,
    ) -> Result<FormattedFile, Abort> {
        let (file, defaults) = (input.name(), Arc::clone(&self.defaults));
        let explain = |number, record: &Record, formatted: &Formatted| {
            fail_unless(formatted.obstacles().is_empty());
            let shows_errors = self.shows_errors || formatted.is_copy();
            Subject { file: &file, text: record.text(), report: formatted.report() }
                .tell(|found| found.code().alters_the_text() || shows_errors && found.is_error());
            for obstacle in formatted.obstacles() {
                let why = obstacle.clone().in_record(number).localize(language());
                tell(format_args!("{file}: {why}"));
            }
        };
        if !input.is_article() {
            let records = Reader::with_defaults(reader, defaults);
            return self.formatter.format_file(records, output, explain).map_err(
                |error| match error {
                    StreamError::Read(error) => input.trouble(&error),
                    StreamError::Write(error) => cannot_write(error),
                },
            );
        }
        match self.formatter.format_article(&input.article(reader, defaults)?, explain) {
            Ok((text, file)) => {
                output.write_all(&text.to_bytes()).map(|()| file).map_err(cannot_write)
            }
            Err(error) => {
                let why = error.localize(language());
                tell(words!(
                    en: "{file} is not formatted: {why}",
                    fr: "{file} n'est pas mis en forme\u{a0}: {why}",
                ));
                Err(Abort::Explained)
            }
        }
    }
}
