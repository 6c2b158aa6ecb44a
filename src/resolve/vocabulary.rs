//! Text that parses, but that only the record's tags can show to be wrong.

use super::position::BadPosition;
use super::{Holes, Points, Setup};
use crate::diagnostic::{Code, Diagnostic, Findings, quoted};
use crate::notation::{Body, CommentStyle, Name, Span, parse};

/// Refuses a name that the record's coordinates do not have, such as point 25.
#[inline]
pub(super) fn check_names(setup: &Setup, body: &Body, text: &str) -> Result<(), Diagnostic> {
    let all_are_places = match setup {
        Setup::Anglicorum(setup) => {
            let meanings = setup.points.meanings(setup.first);
            // Not stopping early makes this quicker on the records that have no such name.
            body.stops.iter().fold(true, |all, stop| all & meanings[stop.name.index()].is_some())
        }
        Setup::Solitaire(setup) => setup.holes == Holes::Algebraic && !body.has_loose_steps,
    };
    if all_are_places {
        return Ok(());
    }
    for turn in body.turns() {
        let stops = body.written(turn).stops;
        if let Some(index) = stops.iter().position(|stop| !setup.reads(stop.name)) {
            let span = parse::stop_spans(text, turn, setup.game()).get(index).copied();
            return Err(foreign_name(setup, stops[index].name, span.unwrap_or(turn.play)));
        }
    }
    Ok(())
}

fn foreign_name(setup: &Setup, name: Name, span: Span) -> Diagnostic {
    let error =
        |sample| Diagnostic::new(Code::Syntax, span, format!("expected {sample}, found `{name}`"));
    match setup {
        Setup::Anglicorum(setup) if setup.points == Points::Numbers && Points::Own.reads(name) => {
            error(setup.points.sample()).with_help(
                "if each side counts down from 24, as in backgammon, add `[Points \"own\"]`",
            )
        }
        Setup::Anglicorum(setup) => error(setup.points.sample()),
        Setup::Solitaire(setup) => error(setup.holes.sample()),
    }
}

/// Refuses a checkpoint that does not read, and warns of stray text.
#[inline]
pub(super) fn check_comments(
    setup: &Setup,
    body: &Body,
    text: &str,
    findings: &mut Findings,
) -> Result<(), Diagnostic> {
    for comment in body.comments() {
        if comment.style == CommentStyle::Stray {
            findings.add_with(Code::StrayText, || {
                let message = format!(
                    "{} is not notation, and is kept as a comment",
                    quoted(comment.text.text(text))
                );
                Diagnostic::new(Code::StrayText, comment.text, message)
                    .with_help("put it between `{` and `}`")
            });
        }
        let bad = comment.checkpoint(text).and_then(|position| setup.read_position(position).err());
        if let Some(BadPosition::Unreadable(reason)) = bad {
            let message = format!("this checkpoint is not a position: {reason}");
            return Err(Diagnostic::new(Code::Syntax, comment.text, message));
        }
    }
    Ok(())
}
