//! `lympold example`

use std::io::Write;

use super::support::{Output, Status};
use crate::Record;

macro_rules! examples {
    ($($folder:literal: $($name:literal),+;)+) => {
        &[$($(($name, include_str!(concat!("../../corpus/", $folder, "/", $name, ".lym"))),)+)+]
    };
}

const EXAMPLES: &[(&str, &str)] = examples! {
    "anglicorum": "lurching", "lurching-two-and-six", "lympolding", "opening", "bear-off", "draw";
    "solitaire": "ordinary", "croix", "octogone", "triolet", "lecteur", "beasley", "bergholt", "dudeney", "olympiade";
};

/// List the built-in records, or print one
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lympold example lurching | lympold show -")]
pub(super) struct Args {
    /// The record to print
    #[arg(value_parser = clap::builder::PossibleValuesParser::new(EXAMPLES.iter().map(|(name, _)| name)), ignore_case = true)]
    name: Option<String>,
}

pub(super) fn run(args: &Args) -> Status {
    let mut output = Output::new();
    let width = EXAMPLES.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    for (name, text) in EXAMPLES {
        match &args.name {
            Some(wanted) if wanted.eq_ignore_ascii_case(name) => output.record_text(text)?,
            Some(_) => {}
            None => writeln!(
                output,
                "{name:width$}  {}",
                text.parse::<Record>()?.tag("Title").unwrap_or_default()
            )?,
        }
    }
    output.finish()
}
