//! From a record's text to its meaning: as the notation, or else as an import.

use super::resolved::{Nodes, Resolved, resolve};
use super::tag_fix::with_fix;
use super::{DefaultTags, second_reading};
use crate::diagnostic::{Code, Diagnostic, Findings};
use crate::import::scoresheet::messages::{NotText, Remedy};
use crate::notation::{Document, Source, Span, Syntax};
use crate::rules::Game;

/// A record of which nothing can be played. The findings say why.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Unreadable {
    pub(crate) game: Option<Game>,
}

/// Parses `source` into `syntax` and resolves it.
pub(crate) fn read(
    source: &Source<'_>,
    defaults: &DefaultTags,
    syntax: &mut Syntax,
    findings: &mut Findings,
) -> Result<Resolved, Unreadable> {
    if let Some(document) = Document::of(source.text) {
        let error =
            Diagnostic::new(Code::NoRecord, Span::first_line(source.text), NotText(document));
        findings.add(error.with_help(Remedy::SaveAsText));
        *syntax = Syntax::default();
        return Err(Unreadable { game: None });
    }
    let mut game = None;
    let mut resolved = resolve(source, defaults, (syntax, Nodes::ToParse), findings, &mut game);
    if second_reading::is_possible(source.text, &resolved, &syntax.body, findings)
        && let Some(other) = second_reading::read(source, defaults, syntax, &resolved, findings)
    {
        (resolved, game) = (other.resolved, Some(other.game));
    }
    source.report_encoding(findings);
    resolved.map_err(|error| {
        findings.add(with_fix(error, source.text, &syntax.tags, game));
        Unreadable { game }
    })
}
