//! The command line: the only part that touches files, terminals and processes.
//!
//! Each command has a file with its `Args` and its `run`. What they share is in [`support`].

mod analyse;
mod archive;
mod check;
mod completions;
mod convert;
mod engine;
mod example;
mod explain;
mod fmt;
mod fuzz;
mod generate;
mod help;
mod moves;
mod perft;
mod readings;
mod record;
mod repair;
mod show;
mod simulate;
mod solve;
mod support;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use lympold::Language;
use support::{Abort, Status, exit_code, language, word};

/// Read, check, write and draw records of French peg solitaire and Ludus Anglicorum
#[derive(Parser)]
#[command(name = "lympold", version, max_term_width = 100)]
#[command(after_help = "\
Example:
  lympold example lurching | lympold show -
  lympold help show

Exit status: 0 all is well; 1 a record is not legal, or a check failed; 2 wrong usage or an I/O error.")]
struct Program {
    #[command(subcommand)]
    command: Command,
    /// The language of messages and diagrams [default: that of the locale, but en with --json or --csv]
    #[arg(long, global = true, value_parser = word::<Language>(), display_order = 100)]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Args),
    Show(show::Args),
    Example(example::Args),
    Explain(explain::Args),
    Repair(repair::Args),
    Readings(readings::Args),
    Fmt(fmt::Args),
    Convert(convert::Args),
    Record(record::Args),
    Find(archive::find::Args),
    List(archive::list::Args),
    Moves(moves::Args),
    Analyse(analyse::Args),
    Solve(solve::Args),
    Generate(generate::Args),
    Simulate(simulate::Args),
    Perft(perft::Args),
    Fuzz(fuzz::Args),
    Engine(engine::Args),
    Completions(completions::Args),
}

impl Command {
    fn run(self) -> Status {
        match self {
            Self::Check(args) => check::run(&args),
            Self::Show(args) => show::run(&args),
            Self::Example(args) => example::run(&args),
            Self::Explain(args) => explain::run(&args),
            Self::Repair(args) => repair::run(&args),
            Self::Readings(args) => readings::run(&args),
            Self::Fmt(args) => fmt::run(&args),
            Self::Convert(args) => convert::run(&args),
            Self::Record(args) => record::run(&args),
            Self::Find(args) => archive::find::run(&args),
            Self::List(args) => archive::list::run(&args),
            Self::Moves(args) => moves::run(&args),
            Self::Analyse(args) => analyse::run(&args),
            Self::Solve(args) => solve::run(&args),
            Self::Generate(args) => generate::run(&args),
            Self::Simulate(args) => simulate::run(&args),
            Self::Perft(args) => perft::run(&args),
            Self::Fuzz(args) => fuzz::run(&args),
            Self::Engine(args) => engine::run(&args),
            Self::Completions(args) => completions::run(&args),
        }
    }
}

fn main() -> ExitCode {
    let matches = help::grouped(Program::command()).get_matches();
    let Program { command, lang } =
        Program::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let is_given = |flag| {
        let options = matches.subcommand().map(|(_, options)| options.try_get_one(flag));
        matches!(options, Some(Ok(Some(&true))))
    };
    language::choose(lang, is_given("json") || is_given("csv"));
    command.run().unwrap_or_else(Abort::report);
    exit_code()
}
