//! `lympold example`

use std::io::Write;

use super::support::{Output, Status, language};
use lympold::Example;

/// List the built-in records, or print one
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lympold example lurching | lympold show -")]
pub(super) struct Args {
    /// The record to print
    #[arg(value_parser = clap::builder::PossibleValuesParser::new(Example::all().map(Example::name)), ignore_case = true)]
    name: Option<String>,
}

pub(super) fn run(args: &Args) -> Status {
    let mut output = Output::new();
    if let Some(example) = args.name.as_deref().and_then(Example::named) {
        output.record_text(&example.text(language()))?;
    } else {
        let width = Example::all().map(|example| example.name().len()).max().unwrap_or(0);
        for example in Example::all() {
            writeln!(output, "{:width$}  {}", example.name(), example.title(language()))?;
        }
    }
    output.finish()
}
