//! Prints how a run ended, and saves the record of a failure.

use std::io::Write;

use textwrap::WordSplitter;

use crate::support::{Abort, Output, OutputFile, Status, fail};
use lympold::Record;
use lympold::fuzz::Coverage;
use lympold::text::listed;
use lympold::text::printable;

pub(super) enum Conclusion {
    /// Given cases have no coverage to aim for.
    Passed { table: String, coverage: Option<Coverage>, summary: String },
    /// A wrong answer, or a property that does not hold.
    Failed { explanation: String, record: Record },
    /// The engine gave no usable answer. There is a record if the question may be the cause.
    Broken { explanation: String, record: Option<Record> },
}

impl Conclusion {
    pub(super) fn report(self, mut output: Output, file: Option<OutputFile>) -> Status {
        match self {
            Self::Passed { table, coverage, summary } => {
                write!(output, "{table}")?;
                if let Some(coverage) = coverage {
                    write_coverage(&mut output, &coverage)?;
                }
                writeln!(output, "{summary}")?;
                output.finish()
            }
            Self::Failed { explanation, record } => {
                fail();
                let (text, saved) = save(&explanation, &record, file);
                let printed =
                    writeln!(output, "{}", printable(&text)).and_then(|()| output.flush());
                saved.and(printed.map_err(Abort::from))
            }
            Self::Broken { explanation, record: Some(record) } => {
                let (text, saved) = save(&explanation, &record, file);
                Abort::trouble(text).report();
                saved
            }
            Self::Broken { explanation, record: None } => Err(Abort::trouble(explanation)),
        }
    }
}

/// Writes the record to `file`, if there is one, and gives all that is to be said.
fn save(explanation: &str, record: &Record, file: Option<OutputFile>) -> (String, Status) {
    let mut text = format!("{explanation}\n\n{}", record.text().trim_end());
    let Some(file) = file else { return (text, Ok(())) };
    let path = file.path().display().to_string();
    let saved = file.write(record.text());
    if saved.is_ok() {
        text += &format!("\n\nwrote {path}: `lympold show` draws it, and --replay asks it again");
    }
    (text, saved)
}

fn write_coverage(output: &mut Output, coverage: &Coverage) -> std::io::Result<()> {
    writeln!(output, "\n{coverage}")?;
    let gaps = coverage.gaps();
    if gaps.is_empty() {
        return Ok(());
    }
    let text = format!("never reached, so not tested: {}", listed(gaps, "and"));
    // Names such as `own-half-stack` stay whole.
    let whole_words = textwrap::Options::new(100).word_splitter(WordSplitter::NoHyphenation);
    writeln!(output, "{}", textwrap::fill(&text, whole_words.subsequent_indent("  ")))
}
