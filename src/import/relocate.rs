//! Turns the report on a transcript into one on its author's text.

use super::messages::ImportMessage;
use super::roles::RoleSpan;
use super::transcript::{Ground, Refusal, Transcript};
use crate::diagnostic::{Code, Diagnostic, Locator, TextEdit};
use crate::message::Phrase;
use crate::notation::{Source, Span};
use crate::replay::Report;

impl Transcript {
    /// `report` is on the notation, and `source` is what was imported.
    pub(crate) fn relocate(&self, report: &mut Report, source: &Source<'_>) {
        let (text, findings) = (source.text, &mut report.findings);
        for Diagnostic(details) in &mut findings.listed {
            details.span = self.author_span(text, details.span);
            if let Some((fix, edit)) = &mut details.fix {
                *edit = edit.as_ref().and_then(|edit| self.author_edit(text, edit));
                if let Some(edit) = edit {
                    edit.replacement().clone_into(fix);
                }
            }
            if matches!(details.code, Code::Illegible | Code::BadTag)
                && let Some((why, help)) = self.cause_at(details.span)
            {
                (details.message, details.help) = (why, Some(help));
            }
        }
        let (how, sample) = self.how.clone();
        findings.add(Diagnostic::new(Code::Imported, sample, how).with_help(ImportMessage::Format));
        for &span in &self.doubts {
            let (why, help) = self.cause_at(span).unwrap_or_else(|| {
                let quoted = span.text(text).trim().to_owned();
                (ImportMessage::SetAside(quoted).into(), ImportMessage::WriteAsOthers.into())
            });
            findings.add_warning(Diagnostic::new(Code::Imported, span, why).with_help(help));
        }
        source.report_encoding(findings);
        findings.locate(source);

        let mut locator = Locator::new(source);
        let located = |(span, role): (Span, _)| {
            let (start, end) = locator.locate(span);
            RoleSpan { role, span: span.range(), start, end }
        };
        report.roles = self.roles.iter().map(located).collect();
    }

    fn cause_at(&self, span: Span) -> Option<(Phrase, Phrase)> {
        let overlaps = |(own, ..): &&(Span, _, _)| own.start < span.end && span.start < own.end;
        self.causes.iter().find(overlaps).map(|(_, why, help)| (why.clone(), help.clone()))
    }

    fn author_edit(&self, text: &str, edit: &TextEdit) -> Option<TextEdit> {
        let ours = Span::new(edit.span().start, edit.span().end);
        let theirs = self.author_span(text, ours);
        let replacement = match ours.text(&self.notation) == theirs.text(text) {
            true => edit.replacement().to_owned(),
            false => self.respelt(text, theirs, edit.replacement())?,
        };
        Some(TextEdit::new(theirs.range(), replacement))
    }
}

impl Refusal {
    /// The report on a text that is refused.
    pub(crate) fn report(self, source: &Source<'_>) -> Report {
        let mut report = Report::blank();
        let code = match self.ground {
            Ground::Ambiguous | Ground::UpsideDown => Code::AmbiguousNotation,
            Ground::NoFit | Ground::SeveralGames => Code::Syntax,
        };
        report.game = self.game;
        report.findings.add(Diagnostic::new(code, self.span, self.why).with_help(self.help));
        source.report_encoding(&mut report.findings);
        report.findings.locate(source);
        report
    }
}
