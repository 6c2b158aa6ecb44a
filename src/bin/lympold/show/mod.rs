//! `lympold show`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::support::{
    Abort, Chosen, CoordinateArgs, Input, RecordArgs, Series, Status, counted, language, tell,
    word, words,
};
use lympold::diagram::{Format, Options, Selection};
use lympold::markdown::Article;
use lympold::{DefaultTags, Error, Example, Language, Reader, Replay, Verdict};
use output::{Destination, Edition, Entry};

mod output;

/// Draw a record at its diagram marks, or else its last position
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lympold example lurching | lympold show -
  lympold example croix | lympold show - --every --lang fr -o croix.pdf
  lympold show article.md -o out/article.md    # pictures in the place of its `lym` blocks
  lympold show article.md -o article.html")]
pub(super) struct Args {
    #[command(flatten)]
    record: RecordArgs,
    /// Draw every record of the file, as is done anyway for an article, or if all are sketches
    #[arg(long, conflicts_with = "record")]
    all: bool,
    /// Draw every position of the main line
    #[arg(long, conflicts_with = "at")]
    every: bool,
    /// Draw the position after turn N; 0 is the start
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    /// Text, a picture, or a page to step through [default: as the name after -o ends, else ascii]
    #[arg(long, value_parser = word::<Format>())]
    format: Option<Format>,
    #[command(flatten)]
    coordinates: CoordinateArgs,
    /// Write to this file; with %d in its name, to a file for each diagram (in HTML, each record)
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> Status {
    let input = Input::named(args.record.file.as_deref())?;
    if input.is_article() {
        return show_article(args, input);
    }
    let destination = Destination::new(args.output.as_deref(), input)?;
    let format = format(args)?;
    let records: Box<dyn Iterator<Item = _>> = match args.all {
        true => Box::new(args.record.all()?),
        false => Box::new(args.record.choose_for_drawing()?.into_iter().map(Ok)),
    };
    let defaults = args.record.tags.defaults()?;
    let records = records.map(|chosen| Ok(translated(chosen?, &defaults)));
    destination.write(entries(records, args, format), format, options(args, language()))
}

/// A built-in example is drawn with its words in the language of the run.
fn translated(mut chosen: Chosen, defaults: &Arc<DefaultTags>) -> Chosen {
    if let Some(text) = Example::translate(&chosen.record, language())
        && let Some(Ok(record)) = Reader::with_defaults(text.as_bytes(), defaults.clone()).next()
    {
        chosen.record = record.on_line(chosen.record.first_line().try_into().unwrap_or(1));
    }
    chosen
}

/// An article is one piece of work, so all its records are drawn unless one is asked for.
fn show_article(args: &Args, input: Input) -> Status {
    let article = input.article(input.open()?, args.record.tags.defaults()?)?;
    let options = options(args, language::asked().or(article.language()).unwrap_or_else(language));
    let chosen = |(number, record)| Chosen { file: input.name(), number, record };
    let records: Vec<_> = (1..).zip(article.records()).map(chosen).collect();
    if let Some(edition) = edition(args) {
        for chosen in &records {
            if let Ok(replay) = drawable(chosen) {
                lacks_turn(&replay, args.at, chosen.number);
            }
        }
        return edition.write(article, &input, options);
    }
    let destination = Destination::new(args.output.as_deref(), input)?;
    let format = format(args)?;
    if format == Format::Pdf {
        tell(words!(
            en: "note: a PDF has the diagrams alone; for the prose too, write -o out/article.md and give that to pandoc",
            fr: "note\u{a0}: un PDF ne contient que les diagrammes\u{a0}; pour avoir aussi le texte, écrivez -o out/article.md et donnez ce fichier à pandoc",
        ));
    }
    let records = match args.record.record {
        Some(_) => vec![args.record.choose_among(records)?],
        None => records,
    };
    destination.write(entries(records.into_iter().map(Ok), args, format), format, options)
}

fn entries(
    records: impl Iterator<Item = Result<Chosen, Abort>>,
    args: &Args,
    format: Format,
) -> impl Iterator<Item = Entry> {
    // A page of all the records keeps one that is too short, and says so above it.
    let keeps_short = args.all && format == Format::Html;
    let entry = move |chosen: Chosen| {
        let replay = drawable(&chosen);
        let is_short =
            replay.as_ref().is_ok_and(|replay| lacks_turn(replay, args.at, chosen.number));
        (keeps_short || !is_short).then_some((replay, args.all.then_some(chosen.number)))
    };
    records.filter_map(move |chosen| chosen.map(entry).transpose())
}

/// How the whole of an article is to be written, unless only its diagrams are asked for.
fn edition(args: &Args) -> Option<Edition<'_>> {
    let output = args.output.as_deref().filter(|&path| path != Path::new("-"));
    if args.record.record.is_some() || output.and_then(Series::of).is_some() {
        return None;
    }
    let format = format(args).ok();
    match output.filter(|path| Article::is_named(path)) {
        _ if format == Some(Format::Html) => (!args.all).then_some(Edition::Page(output)),
        path => Some(Edition::Markdown(path?, args.format)),
    }
}

fn options(args: &Args, language: Language) -> Options {
    let selection = match args.at {
        Some(turn) => Selection::At(turn),
        None if args.every => Selection::Every,
        None => Selection::Marked,
    };
    let options = Options::new().language(language).select(selection);
    let names = &args.coordinates;
    let options = names.points.into_iter().fold(options, Options::points);
    names.holes.into_iter().fold(options, Options::holes)
}

fn format(args: &Args) -> Result<Format, Abort> {
    args.format.map_or_else(|| format_named_by(args.output.as_deref()), Ok)
}

/// The format that the name after `-o` promises. Text is not passed off as any other.
fn format_named_by(output: Option<&Path>) -> Result<Format, Abort> {
    let Some((path, extension)) = output.zip(output.and_then(Path::extension)) else {
        return Ok(Format::Ascii);
    };
    if Article::is_named(path) {
        return Err(Abort::trouble(words!(
            en: "a Markdown file is made from the whole of another, as in `show article.md -o out/article.md`",
            fr: "un fichier Markdown se fait à partir d'un autre, pris en entier, comme dans `show article.md -o out/article.md`",
        )));
    }
    let is_a_device = path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir());
    let extension = extension.to_string_lossy();
    Format::of_extension(&extension).or(is_a_device.then_some(Format::Ascii)).ok_or_else(|| {
        Abort::trouble(words!(
            en: "cannot write a .{extension} file: end the name in .txt, .svg, .png, .pdf or \
                 .html, or choose with --format",
            fr: "impossible d'écrire un fichier .{extension}\u{a0}: terminez le nom par .txt, .svg, \
                 .png, .pdf ou .html, ou choisissez avec --format",
        ))
    })
}

/// A record that cannot be drawn is reported, and does not stop the others.
fn drawable(chosen: &Chosen) -> Result<Replay, Error> {
    let Chosen { file, number, .. } = chosen;
    chosen.partial_replay().inspect_err(|_| {
        tell(words!(
            en: "{file}: note: record {number} has no position to draw",
            fr: "{file}: note\u{a0}: la partie {number} n'a aucune position à dessiner",
        ));
    })
}

/// Whether the record with this `number` ends before the turn asked for, which is then reported.
fn lacks_turn(replay: &Replay, at: Option<usize>, number: u64) -> bool {
    // Past a syntax error, nobody knows how many turns there are.
    let is_whole = replay.report().verdict() != Verdict::Unreadable;
    let turns = replay.turns_written();
    let Some(at) = at.filter(|&at| is_whole && at > turns) else { return false };
    let turns = counted(turns, "turn", "coup");
    let message = words!(
        en: "there is no turn {at}: record {number} has {turns}",
        fr: "il n'y a pas de coup {at}\u{a0}: la partie {number} compte {turns}",
    );
    Abort::trouble(message).report();
    true
}
