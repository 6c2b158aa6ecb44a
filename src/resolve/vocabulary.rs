//! Text that parses, but that only the record's tags can show to be wrong.

use super::hidden::check_remarks;
use super::messages::TagMessage;
use super::{Holes, Points, Setup};
use crate::diagnostic::{Code, Diagnostic, Findings};
use crate::message::Phrase;
use crate::notation::messages::{Found, SyntaxHelp, SyntaxMessage};
use crate::notation::{
    Body, Break, CommentNode, CommentStyle, Listing, Mark, Node, OverlayKind, TurnNode, Word,
    is_dash, parse,
};

/// Puts a break in the place of each turn with a name that the record's coordinates do not have,
/// such as point 25, and of each checkpoint that does not read. Reports the first.
#[inline]
pub(crate) fn check_names(setup: &Setup, body: &mut Body, text: &str, findings: &mut Findings) {
    check_remarks(setup, body, text, findings);
    let all_are_places = match setup {
        Setup::Anglicorum(setup) => {
            let meanings = setup.points.meanings(setup.first);
            // Not stopping early makes this quicker on the records that have no such name.
            body.stops.iter().fold(true, |all, stop| all & meanings[stop.name.index()].is_some())
        }
        Setup::Solitaire(setup) if setup.holes == Holes::Algebraic => body.has_only_squares(),
        Setup::Solitaire(setup) => {
            let meanings = setup.holes.meanings(setup.board);
            body.stops.iter().all(|stop| !meanings[stop.name.index()].is_empty())
        }
    };
    if all_are_places && !body.has_comments_to_judge {
        return;
    }
    let mut first = None;
    for index in 0..body.nodes.len() {
        match &body.nodes[index] {
            Node::Turn(turn) if !all_are_places => {
                let stops = body.written(turn).stops;
                let Some(stop) = stops.iter().position(|stop| !setup.reads(stop.name)) else {
                    continue;
                };
                first.get_or_insert_with(|| foreign_name(setup, turn, stop, body, text));
            }
            Node::Comment(comment) => {
                let why =
                    comment.checkpoint(text).and_then(|stated| setup.read_position(stated).err());
                let Some(why) = why.filter(|why| why.is_unreadable()) else { continue };
                first.get_or_insert_with(|| {
                    Diagnostic::new(Code::Syntax, comment.text, TagMessage::BadCheckpoint(why))
                });
            }
            _ => continue,
        }
        body.nodes[index] = Node::Break(Break::BetweenTurns);
    }
    first.into_iter().for_each(|error| findings.add(error));
}

fn foreign_name(
    setup: &Setup,
    turn: &TurnNode,
    stop: usize,
    body: &Body,
    text: &str,
) -> Diagnostic {
    let span = parse::stop_spans(text, turn, setup.game()).get(stop).copied().unwrap_or(turn.play);
    let written = span.text(text).split(['*', '(']).next().unwrap_or_default();
    let expected = match setup {
        Setup::Anglicorum(setup) => setup.points.sample(),
        Setup::Solitaire(setup) => setup.holes.sample(),
    };
    let message = SyntaxMessage::Expected(expected, Found::Token(written.to_owned()));
    let error = Diagnostic::new(Code::Syntax, span, message);
    let name = body.written(turn).stops[stop].name;
    match setup {
        Setup::Anglicorum(setup) if setup.points == Points::Numbers && Points::Own.reads(name) => {
            error.with_help(SyntaxHelp::PointsOwn)
        }
        _ => error,
    }
}

/// Whether `text` is a result as chess writes it.
fn is_score(text: &str) -> bool {
    let halves = text.split_once(is_dash).map(|(one, other)| (one.trim(), other.trim()));
    matches!(halves, Some(("1", "0") | ("0", "1") | ("1/2", "1/2") | ("½", "½")))
}

/// Warns of text that has become a comment, and of comments that were meant to be more.
#[inline]
pub(crate) fn check_comments(
    setup: &Setup,
    is_sketch: bool,
    body: &Body,
    text: &str,
    findings: &mut Findings,
) {
    for comment @ &CommentNode { text: span, style, is_mere_prose, .. } in body.comments() {
        let words = span.text(text);
        if style == CommentStyle::Stray {
            findings.add_with(Code::StrayText, || {
                Diagnostic::new(Code::StrayText, span, SyntaxMessage::StrayText(words.to_owned()))
                    .with_help(if is_score(words) {
                        SyntaxHelp::GiveResult
                    } else {
                        SyntaxHelp::Brace
                    })
            });
        } else if is_sketch && comment.checkpoint(text).is_some() {
            findings.add_with(Code::UnknownMark, || {
                Diagnostic::new(Code::UnknownMark, span, TagMessage::CheckpointInSketch)
            });
        } else if style == CommentStyle::Braces
            && let Some(help) = mark_meant(words, is_mere_prose, setup)
        {
            findings.add_with(Code::UnknownMark, || {
                let message = SyntaxMessage::NearlyAMark(words.to_owned());
                Diagnostic::new(Code::UnknownMark, span, message).with_help(help)
            });
        }
    }
}

/// What keeps a comment from being the mark that it was probably meant to be.
fn mark_meant(words: &str, is_mere_prose: bool, setup: &Setup) -> Option<Phrase> {
    if !is_mere_prose && let Some((kind, list)) = OverlayKind::labelling(words) {
        return setup.check_overlay(kind, list).err().map(Phrase::from);
    }
    let help = match Mark::nearly(words, |rest| {
        parse::places(rest, setup.game(), Listing::Position).is_ok()
    }) {
        Some(Mark::Diagram) => SyntaxHelp::WriteDiagramMark,
        Some(Mark::Checkpoint) => SyntaxHelp::WriteCheckpoint,
        None if is_mere_prose => return None,
        None => {
            let (kind, list) = OverlayKind::nearly(words)?;
            setup.check_overlay(kind, list).ok()?;
            SyntaxHelp::WriteOverlay(kind.word())
        }
    };
    Some(help.into())
}
