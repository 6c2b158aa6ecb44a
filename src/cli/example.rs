//! `lympold example`

use std::io::Write;

use super::support::{Output, Status, language};
use crate::{Language, Reader, Record};

macro_rules! examples {
    ($($folder:literal: $($name:literal),+;)+) => {
        &[$($(($name, include_str!(concat!("../../corpus/", $folder, "/", $name, ".lym"))),)+)+]
    };
}

const EXAMPLES: &[(&str, &str)] = examples! {
    "anglicorum": "manuscript", "lurching", "lurching-two-and-six", "lympolding", "opening", "bear-off", "draw";
    "solitaire": "ordinary", "croix", "octogone", "triolet", "lecteur", "beasley", "bergholt", "dudeney", "olympiade";
};

/// Each title, source, caption and comment on a line, then its French, then a blank line.
const FRENCH: &str = include_str!("../../corpus/french.txt");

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
            Some(wanted) if wanted.eq_ignore_ascii_case(name) => {
                output.record_text(&in_language(text))?
            }
            Some(_) => {}
            None => writeln!(output, "{name:width$}  {}", title(&in_language(text)))?,
        }
    }
    output.finish()
}

/// If `record` is one of the examples, word for word: its text in the language of the run.
pub(super) fn translation(record: &Record) -> Option<String> {
    let text = record.text().trim();
    let is_it = |own: Record| own.text().trim() == text;
    let has_it =
        |file: &str| file.contains(text) && Reader::new(file.as_bytes()).flatten().any(is_it);
    (language() == Language::French && EXAMPLES.iter().any(|(_, file)| has_it(file)))
        .then(|| in_language(record.text()))
}

fn title(text: &str) -> String {
    Reader::new(text.as_bytes())
        .flatten()
        .find_map(|record| record.tag("Title"))
        .unwrap_or_default()
}

/// An example with its words in the language of the run.
fn in_language(text: &str) -> String {
    let mut text = text.to_owned();
    let mut lines =
        FRENCH.lines().filter(|line| !line.is_empty() && language() == Language::French);
    while let (Some(english), Some(french)) = (lines.next(), lines.next()) {
        for [open, close] in [["\"", "\""], ["{", "}"], ["{diagram: ", "}"]] {
            text = text.replace(&[open, english, close].concat(), &[open, french, close].concat());
        }
    }
    text
}
