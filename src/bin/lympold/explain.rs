//! `lympold explain`

use std::io::Write;

use super::support::render::Subject;
use super::support::{Abort, Output, Status, language, stdout_color, words};
use lympold::text::quoted;
use lympold::{Code, Localize, Reader};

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
        Some(name) => explain(name.parse().map_err(|_| unknown(name))?, &mut output)?,
        None => {
            let severity = |code: Code| code.severity().localize(language());
            let width = Code::all().map(|code| severity(code).len()).max().unwrap_or(0);
            for code in Code::all() {
                let heading = format!("{code:18} {:width$} ", severity(code));
                writeln!(output, "{heading}{}", wrapped(code.rule(language()), heading.len()))?;
            }
        }
    }
    output.finish()
}

fn explain(code: Code, output: &mut Output) -> Result<(), Abort> {
    let (severity, origin) = (code.severity().localize(language()), code.origin(language()));
    writeln!(output, "{severity}[{code}]\n\n{}\n", wrapped(code.rule(language()), 0))?;
    writeln!(
        output,
        "{}\n",
        words!(en: "Origin: {origin}.\n\nExample:", fr: "Origine\u{a0}: {origin}.\n\nExemple\u{a0}:")
    )?;
    let (file, mut said) = (words!(en: "example.lym", fr: "exemple.lym"), Vec::new());
    for record in Reader::new(code.example()) {
        let record = record?;
        for line in record.text().lines() {
            writeln!(output, "{}", format!("    {line}").trim_end())?;
        }
        Subject { file: &file, text: record.text(), report: &record.check() }
            .render(stdout_color(), &mut said);
    }
    Ok(writeln!(output, "\n{}", String::from_utf8_lossy(&said).trim_end())?)
}

fn unknown(name: &str) -> Abort {
    let likeness = |code: &Code| (strsim::jaro_winkler(name, code.name()) * 100.0) as u32;
    let hint = match Code::all().max_by_key(likeness).filter(|code| likeness(code) >= 80) {
        Some(code) => {
            words!(en: "did you mean `{code}`?", fr: "vouliez-vous écrire `{code}`\u{a0}?")
        }
        None => {
            words!(en: "`lympold explain` lists them", fr: "`lympold explain` en donne la liste")
        }
    };
    Abort::Trouble(words!(
        en: "there is no diagnostic {}; {hint}",
        fr: "il n'y a pas de diagnostic {}\u{a0}; {hint}",
        quoted(name)
    ))
}

/// `text` in lines that start at column `indent`, but for the first, which is there already.
fn wrapped(text: &str, indent: usize) -> String {
    textwrap::wrap(text, WIDTH - indent).join(&format!("\n{:indent$}", ""))
}

#[cfg(test)]
mod tests {
    use super::*;
    use lympold::Language;

    #[test]
    fn the_list_in_the_docs_is_current() {
        let mut page = "# Diagnostics\n\n\
            `lympold explain CODE` prints each of these with an example, and says whether the rule is the\n\
            source's or ours. A record's verdict is the worst that its diagnostics give. This page is made\n\
            from the program's own table.\n\n\
            | Code | Severity | Verdict | Rule |\n| --- | --- | --- | --- |\n"
            .to_owned();
        for code in Code::all() {
            page += &format!(
                "| `{code}` | {} | {} | {} |\n",
                code.severity(),
                code.verdict(),
                code.rule(Language::English)
            );
        }
        snapbox::assert_data_eq!(page, snapbox::file!["../../../docs/diagnostics.md": Text].raw());
    }
}
