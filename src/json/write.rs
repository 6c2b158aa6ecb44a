//! From a record to JSON.

use super::line::write_json_line;
use super::record as json;
use crate::notation::tree::{Turn, Variation};
use crate::notation::{Comment, NameKind, OverlayKind, PlaceName, Waypoint, Word, WrittenRoll};
use crate::resolve::{Coordinates, Draft, Setup, Sketched, Version};
use crate::rules::Position;
use crate::rules::anglicorum::Side;
use crate::rules::solitaire::Goal;

/// One line, without its line end.
pub(crate) fn write_record(draft: &Draft) -> String {
    let Draft { tree, setup, .. } = draft;
    let version = draft.version();
    let json::Variation { comments, turns, .. } = line(&tree.line, setup, version);
    one_line(&json::Record {
        version: version as u64,
        game: tree.game.to_string(),
        tags: (draft.english_tags().into_iter())
            .map(|tag| json::Tag { name: tag.name, value: tag.value })
            .collect(),
        start: start(setup).filter(|_| draft.sketch.is_none()),
        goal: goal(setup),
        sketch: draft.sketch.map(sketch),
        comments,
        turns,
    })
}

pub(super) fn write_unreadable(text: &str) -> String {
    one_line(&json::Unreadable { version: Version::One as u64, unreadable: text.to_owned() })
}

fn one_line(value: &impl serde::Serialize) -> String {
    let mut bytes = Vec::new();
    // Neither a `Vec` nor these plain types can fail.
    write_json_line(&mut bytes, value).ok();
    bytes.pop();
    String::from_utf8(bytes).unwrap_or_default()
}

pub(super) fn start(setup: &Setup) -> Option<json::Position> {
    setup.start().map(position)
}

pub(super) fn goal(setup: &Setup) -> Option<json::Position> {
    match setup {
        Setup::Solitaire(crate::resolve::SolitaireSetup { goal: Goal::Figure(figure), .. }) => {
            Some(position(Position::Solitaire(*figure)))
        }
        _ => None,
    }
}

pub(super) fn checkpoint(text: &str, setup: &Setup, version: Version) -> Option<json::Position> {
    let stated = match (setup, version) {
        (Setup::Anglicorum(setup), Version::Two) => setup.read_any_position(text).map(Into::into),
        _ => setup.read_position(text),
    };
    stated.ok().map(position)
}

fn line(line: &Variation, setup: &Setup, version: Version) -> json::Variation {
    let turns = line.turns.iter().map(|written| turn(written, setup, version)).collect();
    json::Variation {
        comments: comments(&line.comments, setup, version),
        turns,
        comments_before: line.comments_before,
    }
}

fn turn(turn: &Turn, setup: &Setup, version: Version) -> json::Turn {
    let standard = setup.with(Coordinates::STANDARD);
    let stop = |stop: &Waypoint| {
        let name = setup
            .translate(stop.name, turn.side.unwrap_or(Side::Red), &standard)
            .unwrap_or(stop.name);
        json::Waypoint {
            at: (name != PlaceName::GAP).then(|| place(name)),
            hit: stop.hit,
            over: stop.over,
        }
    };
    let step = |stops: &[Waypoint]| json::Step {
        places: stops.iter().map(stop).collect(),
        times: stops.last().map(|last| last.times).filter(|&times| times > 1),
    };
    json::Turn {
        side: turn.side.map(|side| side.word().to_owned()),
        roll: turn
            .roll
            .pips()
            .iter()
            .map(|&pips| (pips != WrittenRoll::GAP).then_some(pips))
            .collect(),
        steps: turn.written().steps().map(step).collect(),
        sic: turn.is_sic,
        comments: comments(&turn.comments, setup, version),
        variations: turn
            .variations
            .iter()
            .map(|variation| line(variation, setup, version))
            .collect(),
    }
}

fn comments(comments: &[Comment], setup: &Setup, version: Version) -> Vec<json::Comment> {
    let comment = |comment: &Comment| {
        let (kind, text, position) = match comment {
            Comment::Text(text) => (json::CommentKind::Text, text, None),
            Comment::Diagram(caption) => (json::CommentKind::Diagram, caption, None),
            Comment::Overlay(OverlayKind::Arrow, list) => (json::CommentKind::Arrow, list, None),
            Comment::Overlay(OverlayKind::Highlight, list) => {
                (json::CommentKind::Highlight, list, None)
            }
            Comment::Checkpoint(text) => {
                (json::CommentKind::Checkpoint, text, checkpoint(text, setup, version))
            }
        };
        json::Comment { kind, text: text.clone(), position }
    };
    comments.iter().map(comment).collect()
}

fn place(name: PlaceName) -> json::Place {
    match name.kind() {
        NameKind::Number(number) => json::Place::Number(number),
        _ => json::Place::Word(name.to_string()),
    }
}

fn position(position: Position) -> json::Position {
    sketch(match position {
        Position::Anglicorum(men) => Sketched::Men(men.into()),
        Position::Solitaire(pegs) => Sketched::Pegs(pegs),
    })
}

pub(super) fn sketch(shown: Sketched) -> json::Position {
    match shown {
        Sketched::Men(men) => {
            let pile = |(at, men)| json::Pile { at: place(PlaceName::place(at)), men };
            let [red, white] = Side::BOTH.map(|side| men.piles(side).map(pile).collect());
            json::Position::Men { red, white }
        }
        Sketched::Pegs(position) => json::Position::Pegs {
            board: position.board().word().to_owned(),
            pegs: position.pegs().map(|hole| hole.to_string()).collect(),
        },
    }
}
