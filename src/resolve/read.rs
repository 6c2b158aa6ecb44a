//! From a record's text to its meaning: as the notation, or else as an import.

use super::DefaultTags;
use super::french_tags::TagNames;
use super::resolved::{Nodes, Resolved, resolve};
use super::second_reading;
use crate::diagnostic::{Code, Diagnostic, Findings, Severity, Verdict};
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
    let resolved = read_with(TagNames::ALL, source, defaults, syntax, findings);
    if findings.count(Severity::Error) == 0 || findings.verdict() != Verdict::Unreadable {
        return resolved;
    }
    let french = syntax.tags.iter().filter_map(|tag| tag.stands_for);
    let french: Vec<_> = french.filter(|tag| !tag.is_free_text()).collect();
    if french.is_empty() {
        return resolved;
    }
    // Those tags with French names that make the record unreadable are set aside.
    let has_bad_tag = findings.has(Code::BadTag);
    let mut is_readable = |allowed| {
        let mut findings = Findings::default();
        _ = read_with(allowed, source, defaults, syntax, &mut findings);
        findings.verdict() != Verdict::Unreadable
    };
    let mut allowed = french.iter().fold(TagNames::ALL, |set, &tag| set.without(tag));
    if is_readable(allowed) {
        for tag in french {
            allowed = Some(allowed.with(tag)).filter(|&more| is_readable(more)).unwrap_or(allowed);
        }
    } else if !has_bad_tag {
        allowed = TagNames::ALL;
    }
    findings.clear();
    read_with(allowed, source, defaults, syntax, findings)
}

/// `french` has the tags that a French name may stand for.
fn read_with(
    french: TagNames,
    source: &Source<'_>,
    defaults: &DefaultTags,
    syntax: &mut Syntax,
    findings: &mut Findings,
) -> Result<Resolved, Unreadable> {
    let mut game = None;
    let mut resolved =
        resolve(source, defaults, (syntax, Nodes::ToParse(french)), findings, &mut game);
    if second_reading::is_possible(source.text, &resolved, &syntax.body, findings)
        && let Some(other) = second_reading::read(source, defaults, syntax, &resolved, findings)
    {
        (resolved, game) = (other.resolved, Some(other.game));
    }
    source.report_encoding(findings);
    resolved.map_err(|error| {
        findings.add(error);
        Unreadable { game }
    })
}
