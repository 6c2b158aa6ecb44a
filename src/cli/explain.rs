//! `lympold explain`

use std::io::Write;

use super::support::render::Subject;
use super::support::{Failure, Output, Palette, Status};
use crate::Reader;
use crate::diagnostic::{Code, Origin, quoted};
use crate::notation::Word;

const WIDTH: usize = 78;

/// Explain the rule behind a diagnostic, or list them all
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lympold explain own-half-stack")]
pub(super) struct Args {
    /// The name in the diagnostic's brackets
    code: Option<String>,
}

pub(super) fn run(args: &Args) -> Status {
    let mut output = Output::new();
    match &args.code {
        Some(name) => explain(Code::from_word(name).ok_or_else(|| unknown(name))?, &mut output)?,
        None => {
            for code in Code::all() {
                let heading = format!("{code:18} {:7} ", code.severity());
                writeln!(output, "{heading}{}", wrapped(code.rule().text, heading.len()))?;
            }
        }
    }
    output.finish()
}

fn explain(code: Code, output: &mut Output) -> Result<(), Failure> {
    let rule = code.rule();
    writeln!(output, "{}[{code}]\n\n{}\n", rule.severity, wrapped(rule.text, 0))?;
    writeln!(output, "Origin: {}.\n\nExample:\n", origin(rule.origin))?;
    for record in Reader::new(code.example()) {
        let record = record?;
        record
            .text()
            .lines()
            .try_for_each(|line| writeln!(output, "{}", format!("    {line}").trim_end()))?;
        let subject = Subject { file: "example.lym", text: record.text(), report: &record.check() };
        writeln!(output, "\n{}", subject.render(Palette::of_stdout()).trim_end())?;
    }
    Ok(())
}

const fn origin(origin: Origin) -> &'static str {
    match origin {
        Origin::Source => "the source",
        Origin::Both => "the source, with its gaps settled by us",
        Origin::Ours => "ours, where the source is silent",
        Origin::Notation => "ours, as part of the notation",
    }
}

fn unknown(name: &str) -> Failure {
    let likeness = |code: &Code| (strsim::jaro_winkler(name, code.name()) * 100.0) as u32;
    let hint = match Code::all().max_by_key(likeness).filter(|code| likeness(code) >= 80) {
        Some(code) => format!("did you mean `{code}`?"),
        None => "`lympold explain` lists them".to_owned(),
    };
    Failure::trouble(format_args!("there is no diagnostic {}; {hint}", quoted(name)))
}

/// `text` in lines that start at column `indent`, but for the first, which is there already.
fn wrapped(text: &str, indent: usize) -> String {
    textwrap::wrap(text, WIDTH - indent).join(&format!("\n{:indent$}", ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_in_the_docs_is_current() {
        let mut page = "# Diagnostics\n\n\
            `lympold explain CODE` prints each of these with an example from `corpus/illegal/`. A record's\n\
            verdict is the worst that its diagnostics give. This page is made from the program's own table.\n\n\
            | Code | Severity | Verdict | Rule | Origin |\n| --- | --- | --- | --- | --- |\n"
            .to_owned();
        for code in Code::all() {
            let rule = code.rule();
            page += &format!(
                "| `{code}` | {} | {} | {} | {} |\n",
                rule.severity,
                rule.verdict,
                rule.text,
                origin(rule.origin)
            );
        }
        snapbox::assert_data_eq!(page, snapbox::file!["../../docs/diagnostics.md": Text].raw());
    }
}
