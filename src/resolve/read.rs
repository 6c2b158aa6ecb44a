//! From a record's text to its meaning: as the notation, or else as an import.

use super::DefaultTags;
use super::foreign;
use super::resolved::{Nodes, Resolved, resolve};
use crate::diagnostic::{Code, Diagnostic, Findings};
use crate::message::syntax::{SyntaxHelp, SyntaxMessage};
use crate::notation::{Source, Span, Syntax};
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
    let mut game = None;
    let mut resolved = resolve(source, defaults, (syntax, Nodes::ToParse), findings, &mut game);
    if foreign::is_possible(&resolved, &syntax.body, findings)
        && let Some(other) = foreign::read(source, defaults, syntax, &resolved, findings)
    {
        (resolved, game) = (other.resolved, Some(other.game));
    }
    for &start in source.recoded.iter().filter(|_| !source.oversized) {
        findings.add_with(Code::Encoding, || {
            let line = Span::line_at(source.text, start as usize);
            Diagnostic::new(Code::Encoding, line, SyntaxMessage::NotUnicode)
                .with_help(SyntaxHelp::SaveAsUtf8)
        });
    }
    resolved.map_err(|error| {
        findings.add(error);
        Unreadable { game }
    })
}
