//! From a record to JSON.

use super::line::write_json_line;
use super::messages::JsonFault;
use super::record::{self as json, Unknown};
use crate::Error;
use crate::notation::tree::{Turn, Variation};
use crate::notation::{
    Comment, NameKind, OverlayKind, PlaceName, RECORD_LIMIT, Waypoint, Word, WrittenRoll,
};
use crate::record::Record;
use crate::resolve::{Coordinates, Draft, Setup, Sketched, Version};
use crate::rules::Position;
use crate::rules::anglicorum::Side;
use crate::rules::solitaire::Goal;

impl Record {
    /// One line of JSON, as `notation/record.schema.json` describes it.
    ///
    /// # Errors
    ///
    /// If it is unreadable, or would come back beyond the size limit.
    pub fn to_json(&self) -> Result<String, Error> {
        let mut draft = self.draft()?;
        // JSON comes back as the canonical form, which may be longer than what was written.
        draft.text()?;
        Ok(write_record(&draft))
    }

    /// One line of JSON that holds just its text, which is how an unreadable record is kept.
    ///
    /// ```
    /// use lympold::Record;
    ///
    /// let record: Record = "1. e4 e5\n".parse()?;
    /// let json = record.to_json_as_unreadable()?;
    /// assert_eq!(json, r#"{"version":1,"unreadable":"1. e4 e5\n"}"#);
    /// assert_eq!(Record::from_json(&json)?.text(), record.text());
    /// # Ok::<(), lympold::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it is beyond the size limit, or its text does not stand for all its bytes.
    #[doc(hidden)]
    pub fn to_json_as_unreadable(&self) -> Result<String, Error> {
        let (source, text) = (self.source(), self.source().as_it_stands());
        self.saved().ensure_decoded()?;
        if source.oversized || text.len() > RECORD_LIMIT {
            return Err(Error::new(JsonFault::Oversized { mebibytes: RECORD_LIMIT >> 20 }));
        }
        Ok(write_unreadable(&text))
    }
}

/// One line, without its line end.
pub(crate) fn write_record(draft: &Draft) -> String {
    let Draft { tree, setup, .. } = draft;
    let version = draft.version();
    let json::Variation { comments, turns, .. } = line(&tree.line, setup, version);
    one_line(&json::Record {
        version: (version as u8).into(),
        game: tree.game.to_string(),
        tags: (draft.english_tags().into_iter())
            .map(|tag| json::Tag { name: tag.name, value: tag.value, unknown: Unknown::new() })
            .collect(),
        start: start(setup).filter(|_| draft.sketch.is_none()),
        goal: goal(setup),
        sketch: draft.sketch.map(sketch),
        comments,
        turns,
        unknown: Unknown::new(),
    })
}

fn write_unreadable(text: &str) -> String {
    one_line(&json::Unreadable {
        version: (Version::One as u8).into(),
        unreadable: text.to_owned(),
        unknown: Unknown::new(),
    })
}

fn one_line(value: &impl serde::Serialize) -> String {
    let mut bytes = Vec::new();
    // Neither a `Vec` nor these plain types can fail.
    write_json_line(&mut bytes, value).ok();
    bytes.pop();
    String::from_utf8(bytes).unwrap_or_default()
}

pub(super) fn start(setup: &Setup) -> Option<Box<json::Position>> {
    setup.start().map(position)
}

pub(super) fn goal(setup: &Setup) -> Option<Box<json::Position>> {
    match setup {
        Setup::Solitaire(crate::resolve::SolitaireSetup { goal: Goal::Figure(figure), .. }) => {
            Some(position(Position::Solitaire(*figure)))
        }
        _ => None,
    }
}

pub(super) fn checkpoint(
    text: &str,
    setup: &Setup,
    version: Version,
) -> Option<Box<json::Position>> {
    let stated = match (setup, version) {
        (Setup::Anglicorum(setup), Version::Two | Version::Three) => {
            setup.read_any_position(text).map(Into::into)
        }
        _ => setup.read_position(text),
    };
    stated.ok().map(position)
}

fn line(line: &Variation, setup: &Setup, version: Version) -> json::Variation {
    let turns = line.turns.iter().map(|written| turn(written, setup, version)).collect();
    json::Variation {
        comments: comments(&line.comments, setup, version),
        turns,
        comments_before: line.comments_before.map(|count| json::Number(count as f64)),
        unknown: Unknown::new(),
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
            unknown: Unknown::new(),
        }
    };
    let step = |stops: &[Waypoint]| json::Step {
        places: stops.iter().map(stop).collect(),
        times: stops.last().map(|last| last.times).filter(|&times| times > 1).map(Into::into),
        unknown: Unknown::new(),
    };
    json::Turn {
        side: turn.side.map(|side| side.word().to_owned()),
        roll: turn
            .roll
            .pips()
            .iter()
            .map(|&pips| (pips != WrittenRoll::GAP).then_some(pips.into()))
            .collect(),
        steps: turn.written().steps().map(step).collect(),
        sic: turn.is_sic,
        comments: comments(&turn.comments, setup, version),
        variations: turn
            .variations
            .iter()
            .map(|variation| line(variation, setup, version))
            .collect(),
        unknown: Unknown::new(),
    }
}

fn comments(comments: &[Comment], setup: &Setup, version: Version) -> Vec<json::Comment> {
    let comment = |comment: &Comment| {
        let (kind, text, position) = match comment {
            Comment::Text(text) => ("text", text, None),
            Comment::Diagram(caption) => ("diagram", caption, None),
            Comment::Overlay(OverlayKind::Arrow, list) => ("arrow", list, None),
            Comment::Overlay(OverlayKind::Highlight, list) => ("highlight", list, None),
            Comment::Checkpoint(text) => ("checkpoint", text, checkpoint(text, setup, version)),
        };
        json::Comment {
            kind: kind.to_owned(),
            text: text.clone(),
            position,
            unknown: Unknown::new(),
        }
    };
    comments.iter().map(comment).collect()
}

fn place(name: PlaceName) -> json::Place {
    match name.kind() {
        NameKind::Number(number) => json::Place::Number(number.into()),
        _ => json::Place::Word(name.to_string()),
    }
}

fn position(position: Position) -> Box<json::Position> {
    sketch(match position {
        Position::Anglicorum(men) => Sketched::Men(men.into()),
        Position::Solitaire(pegs) => Sketched::Pegs(pegs),
    })
}

pub(super) fn sketch(shown: Sketched) -> Box<json::Position> {
    Box::new(match shown {
        Sketched::Men(men) => {
            let pile = |(at, men): (_, u8)| json::Pile {
                at: place(PlaceName::place(at)),
                men: men.into(),
                unknown: Unknown::new(),
            };
            let [red, white] = Side::BOTH.map(|side| Some(men.piles(side).map(pile).collect()));
            json::Position { red, white, ..json::Position::default() }
        }
        Sketched::Pegs(position) => json::Position {
            board: Some(position.board().word().to_owned()),
            pegs: Some(position.pegs().map(|hole| hole.to_string()).collect()),
            ..json::Position::default()
        },
    })
}
