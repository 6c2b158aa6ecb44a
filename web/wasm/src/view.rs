//! All that the page shows of the record in hand. Offsets are units of UTF-16 in the whole text.

use lympold::{Diagnostic, Language, diagram, workbench};
use serde::Serialize;
use tsify::Tsify;

use crate::board::Board;
use crate::offsets::{Edit, Offsets, Range};
use crate::words::{Address, Game, Severity, Side, Verdict};

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub record: RecordPlace,
    pub title: String,
    pub credits: Vec<String>,
    #[tsify(optional)]
    pub game: Option<Game>,
    pub is_sketch: bool,
    pub verdict: Verdict,
    pub summary: String,
    pub faults: Vec<Fault>,
    pub spans: Vec<Span>,
    /// In reading order, from the start. Empty if nothing can be drawn.
    pub steps: Vec<Step>,
    /// An index into `steps`.
    pub current: usize,
    #[tsify(optional)]
    pub board: Option<Board>,
    pub tags: Vec<Tag>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct RecordPlace {
    /// From 0.
    pub index: usize,
    pub count: usize,
    pub from: usize,
    pub to: usize,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Fault {
    pub from: usize,
    pub to: usize,
    pub severity: Severity,
    pub message: String,
    /// The broken rule and what to do, a sentence each.
    pub details: Vec<String>,
    #[tsify(optional)]
    pub fix: Option<Edit>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Span {
    pub from: usize,
    pub to: usize,
    #[tsify(type = r#""tag" | "comment""#)]
    pub kind: &'static str,
}

/// See `lympold::diagram::Step`.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub address: Address,
    pub from: usize,
    pub to: usize,
    pub label: String,
    #[tsify(optional)]
    pub side: Option<Side>,
    /// 0 on the main line.
    pub depth: usize,
    #[tsify(optional)]
    pub previous: Option<usize>,
    /// The same line's next step, then the first steps of the variations that part here.
    pub next: Vec<usize>,
    pub comment: String,
    /// "" for a bare diagram mark.
    #[tsify(optional)]
    pub caption: Option<String>,
    pub is_fault: bool,
}

/// A tag that a form may offer. Free text has no choices.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Tag {
    pub name: String,
    pub label: String,
    pub value: String,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Choice {
    pub value: String,
    pub label: String,
}

impl View {
    pub(crate) fn new(
        view: &workbench::View<'_>,
        count: usize,
        offsets: &Offsets,
        language: Language,
    ) -> Self {
        let (study, report, origin) = (view.study(), view.study().report(), view.range().start);
        let Range { from, to } = offsets.range(0, view.range());
        let span = |(bytes, kind)| {
            let Range { from, to } = offsets.range(origin, bytes);
            Span { from, to, kind: if kind == lympold::SpanKind::Tag { "tag" } else { "comment" } }
        };
        let fault = |diagnostic| Fault::new(diagnostic, origin, offsets, language);
        let step = |step: &diagram::Step| Step::new(step, offsets.range(origin, step.span()));
        Self {
            record: RecordPlace { index: view.record_index(), count, from, to },
            title: study.title(),
            credits: study.credits(),
            game: report.game().map(Into::into),
            is_sketch: report.is_sketch(),
            verdict: report.verdict().into(),
            summary: report.summary(language),
            faults: report.diagnostics().iter().map(fault).collect(),
            spans: study.record().spans().into_iter().map(span).collect(),
            steps: study.steps().iter().map(step).collect(),
            current: view.step_index(),
            board: Board::new(view),
            tags: study.fields().iter().map(Tag::from).collect(),
        }
    }
}

impl Fault {
    fn new(diagnostic: &Diagnostic, origin: usize, offsets: &Offsets, language: Language) -> Self {
        let Range { from, to } = offsets.range(origin, diagnostic.span());
        Self {
            from,
            to,
            severity: diagnostic.severity().into(),
            message: diagnostic.message_in(language),
            details: diagnostic.advice(language).collect(),
            fix: diagnostic.edit().map(|edit| offsets.edit(origin, edit)),
        }
    }
}

impl Step {
    fn new(step: &diagram::Step, Range { from, to }: Range) -> Self {
        Self {
            address: step.address().to_string(),
            from,
            to,
            label: step.label().into(),
            side: step.side().map(Into::into),
            depth: step.address().depth(),
            previous: step.previous(),
            next: step.next().into(),
            comment: step.comment().into(),
            caption: step.caption().map(Into::into),
            is_fault: step.is_fault(),
        }
    }
}

impl From<&workbench::Field> for Tag {
    fn from(field: &workbench::Field) -> Self {
        let choice = |(value, label): &(&str, String)| Choice {
            value: (*value).into(),
            label: label.clone(),
        };
        let choices = field.choices().iter().map(choice).collect();
        Self {
            name: field.name().into(),
            label: field.label().into(),
            value: field.value().into(),
            choices,
        }
    }
}
