//! A report as `check --json` prints it.

use serde::{Serialize, Serializer};

use crate::diagnostic::{Branch, Diagnostic, Severity, Verdict};
use crate::import::{Role, RoleSpan};
use crate::message::Language;
use crate::notation::Word;
use crate::replay::Report;

/// A [`Report`] as `lympold check --json` prints it, with its messages in any language.
///
/// ```
/// use lympold::{Language, Record, ReportJson, write_json_line};
///
/// let report = "665: 1/19".parse::<Record>()?.check();
/// let mut line = Vec::new();
/// write_json_line(&mut line, &ReportJson::new(&report, Language::French).of_record("club.lym", 1))?;
/// assert!(line.starts_with(br#"{"file":"club.lym","record":1,"game":"anglicorum""#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Serialize)]
#[cfg_attr(
    test,
    derive(schemars::JsonSchema),
    schemars(rename = "Report", description = "The judgement on one record.")
)]
pub struct ReportJson<'a> {
    /// The file as it was named, or `-` for standard input.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    /// Which record of the file it is, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<u64>,
    /// `anglicorum` or `solitaire`. Null if the record is unreadable before that is known.
    game: Option<&'static str>,
    verdict: Verdict,
    /// The turns of the main line that were replayed without fault.
    turns: usize,
    /// Solitaire: the jumps of those turns.
    #[serde(skip_serializing_if = "Option::is_none")]
    jumps: Option<usize>,
    /// Solitaire: their moves. Successive jumps of one peg are one move.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<usize>,
    /// How the game stands after those turns, as the `Result` tag writes it.
    outcome: Option<String>,
    /// The position after those turns, with points in numbers or the pegs in algebraic.
    position: Option<String>,
    /// What a sketch shows, in the same coordinates. It has no `outcome` or `position`.
    #[serde(skip_serializing_if = "Option::is_none")]
    sketch: Option<String>,
    /// In the order of the text; at most 100 of each severity.
    diagnostics: Vec<DiagnosticJson<'a>>,
    /// How many more there are, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    omitted: Option<usize>,
    /// For an import: what each piece of the text was taken for. They hold every sign of it once.
    #[serde(skip_serializing_if = "Option::is_none")]
    spans: Option<Vec<SpanJson>>,
}

/// A piece of an imported text. Its place is given as that of a diagnostic is.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Span"))]
struct SpanJson {
    role: Role,
    line: u64,
    column: u64,
    end_line: u64,
    end_column: u64,
}

impl From<&RoleSpan> for SpanJson {
    fn from(&RoleSpan { role, start, end, .. }: &RoleSpan) -> Self {
        Self {
            role,
            line: start.line,
            column: start.column,
            end_line: end.line,
            end_column: end.column,
        }
    }
}

/// An error, a warning or a note.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Diagnostic"))]
struct DiagnosticJson<'a> {
    severity: Severity,
    /// A fixed name, which `lympold explain` explains.
    code: &'static str,
    /// The number of the turn, counted from the start of the game.
    turn: Option<usize>,
    /// The forks from the main line to the variation that it is in.
    variation: Option<&'a [Branch]>,
    /// From 1.
    line: u64,
    /// From 1, in characters.
    column: u64,
    end_line: u64,
    /// Just past the last character.
    end_column: u64,
    /// The wording may change between releases.
    message: String,
    /// The rule in the terms of this turn, or what to do.
    help: Option<String>,
    /// Legal steps in place of the turn's own, or the value or name that a wrong tag should have.
    fix: Option<&'a str>,
}

impl<'a> ReportJson<'a> {
    /// Says which file the record is in, and which of its records it is, from 1.
    #[must_use]
    pub fn of_record(self, file: &'a str, number: u64) -> Self {
        Self { file: Some(file), record: Some(number), ..self }
    }

    /// The report, without `file` and `record`.
    pub fn new(report: &'a Report, language: Language) -> Self {
        let tally = report.jumps_and_moves();
        Self {
            file: None,
            record: None,
            game: report.game.map(Word::word),
            verdict: report.verdict(),
            turns: report.turns,
            jumps: tally.map(|(jumps, _)| jumps),
            moves: tally.map(|(_, moves)| moves),
            outcome: report.outcome().map(|outcome| outcome.to_string()),
            position: report.position().map(|position| position.to_string()),
            sketch: report.sketch.as_ref().map(ToString::to_string),
            diagnostics: report
                .diagnostics()
                .iter()
                .map(|diagnostic| DiagnosticJson::new(diagnostic, language))
                .collect(),
            omitted: Some(report.omitted()).filter(|&omitted| omitted > 0),
            spans: (!report.roles.is_empty())
                .then(|| report.roles.iter().map(Into::into).collect()),
        }
    }
}

impl<'a> DiagnosticJson<'a> {
    fn new(diagnostic: &'a Diagnostic, language: Language) -> Self {
        let details = &diagnostic.0;
        Self {
            severity: diagnostic.severity(),
            code: details.code.name(),
            turn: details.turn,
            variation: diagnostic.is_in_variation().then_some(&details.variation),
            line: details.start.line,
            column: details.start.column,
            end_line: details.end.line,
            end_column: details.end.column,
            message: diagnostic.message_in(language),
            help: diagnostic.help(language),
            fix: diagnostic.fix(),
        }
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ReportJson::new(self, Language::English).serialize(serializer)
    }
}

/// `SNAPSHOTS=overwrite cargo test` writes the schema anew.
#[test]
fn the_report_schema_is_current() {
    let generator =
        schemars::generate::SchemaSettings::draft2020_12().for_serialize().into_generator();
    let schema = generator.into_root_schema_for::<ReportJson<'_>>();
    snapbox::assert_data_eq!(
        serde_json::to_string_pretty(&schema).unwrap() + "\n",
        snapbox::file!["../../notation/report.schema.json": Text].raw()
    );
}
