//! Text that parses as a remark or a tag, but that may stand for play, and so must not pass.

use super::Setup;
use crate::diagnostic::{Code, Diagnostic, Findings, TextEdit};
use crate::notation::messages::{SyntaxHelp, SyntaxMessage};
use crate::notation::{Body, Break, Node, Span, TagNode, parse};

/// Puts a break in the place of each remark after a `;` that holds a turn, and reports it.
pub(super) fn check_remarks(setup: &Setup, body: &mut Body, text: &str, findings: &mut Findings) {
    if !body.has_comments_to_judge {
        return;
    }
    for node in &mut body.nodes {
        let Node::Comment(comment) = *node else { continue };
        if !comment.is_mere_prose
            && comment.is_remark(text)
            && let Some(turn) = parse::quoted_turns(comment.text.text(text), text, setup.game())
                .find(|turn| turn.written().stops.iter().all(|stop| setup.reads(stop.name)))
        {
            *node = Node::Break(Break::BetweenTurns);
            findings.add_with(Code::TurnInRemark, || {
                let message = SyntaxMessage::TurnInRemark(turn.span.text(text).to_owned());
                Diagnostic::new(Code::TurnInRemark, turn.span, message)
                    .with_help(SyntaxHelp::PlayOrBrace)
            });
        }
    }
}

/// Reports each bracket among the `tags` that has an unknown name and no quotes, such as `[Club Rouen]`.
pub(super) fn check_quotes(tags: &[TagNode], text: &str, findings: &mut Findings) {
    for tag in tags.iter().filter(|tag| tag.lacks_quotes(text)) {
        findings.add_with(Code::BadTag, || {
            let message = SyntaxMessage::NoTag(tag.span.text(text).to_owned());
            let edit = with_quotes(tag, text);
            Diagnostic::new(Code::BadTag, tag.span, message)
                .with_help(SyntaxHelp::QuoteOrBrace)
                .with_fix(edit.replacement().to_owned(), Some(edit))
        });
    }
}

/// The edit that puts the bare value of `tag` in quotes, in place of any apostrophes around it.
pub(super) fn with_quotes(tag: &TagNode, text: &str) -> TextEdit {
    let Span { start, end } = tag.value;
    let apostrophes = u32::from(text[..start as usize].ends_with('\''));
    let value = Span { start: start - apostrophes, end: end + apostrophes };
    TextEdit::new(value.range(), format!("\"{}\"", tag.value(text).replace('\\', "\\\\")))
}
