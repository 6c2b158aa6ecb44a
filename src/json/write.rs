//! From a record to JSON.

use std::ops::Not;

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};
use smol_str::SmolStr;

use super::line::write_json_line;
use super::messages::JsonFault;
use super::record::{self as json, Unknown};
use crate::Error;
use crate::diagnostic::Verdict;
use crate::notation::tree::{Turn, Variation};
use crate::notation::{
    Comment, NameKind, OverlayKind, PlaceName, RECORD_LIMIT, Waypoint, Word, WrittenRoll,
};
use crate::record::{Checker, Record};
use crate::replay::Report;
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
        json_of(self.draft()?)
    }
}

impl Checker {
    /// The report on `record`, and its [JSON](Record::to_json). That of an unreadable record holds
    /// just its text, and is refused if that is beyond the size limit or does not stand for all its bytes.
    ///
    /// ```
    /// use lympold::{Checker, Record};
    ///
    /// let record: Record = "1. e4 e5\n".parse()?;
    /// let json = Checker::new().convert(&record).1?;
    /// assert_eq!(json, r#"{"version":1,"unreadable":"1. e4 e5\n"}"#);
    /// assert_eq!(Record::from_json(&json)?.text(), record.text());
    /// # Ok::<(), lympold::Error>(())
    /// ```
    #[doc(hidden)]
    pub fn convert(&mut self, record: &Record) -> (Report, Result<String, Error>) {
        let (report, draft) = self.open(&record.source(), record.defaults());
        let json = match draft {
            Some(draft) => json_of(draft),
            None if report.verdict() == Verdict::Unreadable => json_of_unreadable(record),
            None => Err(report.failure()),
        };
        (report, json)
    }
}

fn json_of(mut draft: Draft) -> Result<String, Error> {
    // JSON comes back as the canonical form, which may be longer than what was written.
    draft.unchanged_text()?;
    Ok(write_record(&draft))
}

fn json_of_unreadable(record: &Record) -> Result<String, Error> {
    let unreadable = record.source().as_it_stands();
    record.saved().ensure_decoded()?;
    if record.is_oversized() || unreadable.len() > RECORD_LIMIT {
        return Err(Error::new(JsonFault::Oversized { mebibytes: RECORD_LIMIT >> 20 }));
    }
    let version = (Version::One as u8).into();
    Ok(one_line(&json::Unreadable { version, unreadable, unknown: Unknown::new() }, 0))
}

/// One line, without its line end.
pub(crate) fn write_record(draft: &Draft) -> String {
    let Draft { tree, setup, .. } = draft;
    let version = draft.version();
    let standard = Some(setup.with(Coordinates::STANDARD)).filter(|standard| standard != setup);
    let writer = Writer { setup, standard, version };
    let json::Variation { comments, turns, .. } = writer.line(&tree.line);
    let record = json::Record {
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
    };
    one_line(&record, tree.line.turns.len())
}

fn one_line(value: &impl Serialize, turns: usize) -> String {
    /// Few turns are longer than this, and the rest of a record is like a few more.
    const TURN_BYTES: usize = 128;
    let mut bytes = Vec::with_capacity(TURN_BYTES * (turns + 4));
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

/// What the lines of one record are written under.
struct Writer<'a> {
    setup: &'a Setup,
    /// The same in the coordinates of JSON, if it has others.
    standard: Option<Setup>,
    version: Version,
}

impl Writer<'_> {
    fn line<'a>(&'a self, line: &'a Variation) -> json::Variation<TurnJson<'a>> {
        json::Variation {
            comments: comments(&line.comments, self.setup, self.version),
            turns: line.turns.iter().map(|turn| TurnJson { turn, writer: self }).collect(),
            comments_before: line.comments_before.map(|count| json::Number(count as f64)),
            unknown: Unknown::new(),
        }
    }
}

/// It is written as a [`json::Turn`] is read.
struct TurnJson<'a> {
    turn: &'a Turn,
    writer: &'a Writer<'a>,
}

impl Serialize for TurnJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Step<Places> {
            places: Places,
            #[serde(skip_serializing_if = "Option::is_none")]
            times: Option<u8>,
        }
        #[derive(Serialize)]
        struct Stop {
            at: Option<json::Place>,
            #[serde(skip_serializing_if = "Not::not")]
            hit: bool,
            #[serde(skip_serializing_if = "Not::not")]
            over: bool,
        }
        let (turn, writer @ Writer { setup, standard, version }) = (self.turn, self.writer);
        let stop = |&Waypoint { name, hit, over, .. }| {
            let side = turn.side.unwrap_or(Side::Red);
            let translated = standard.as_ref().and_then(|to| setup.translate(name, side, to));
            let at = (name != PlaceName::GAP).then(|| place(translated.unwrap_or(name)));
            Stop { at, hit, over }
        };
        let steps = turn.written().steps().map(|stops| Step {
            places: Array(stops.iter().map(&stop)),
            times: stops.last().map(|last| last.times).filter(|&times| times > 1),
        });
        let dice = turn.roll.pips().iter().map(|&pips| (pips != WrittenRoll::GAP).then_some(pips));

        let mut fields = serializer.serialize_map(None)?;
        if let Some(side) = turn.side {
            fields.serialize_entry("side", side.word())?;
        }
        if !turn.roll.pips().is_empty() {
            fields.serialize_entry("roll", &Array(dice))?;
        }
        fields.serialize_entry("steps", &Array(steps))?;
        if turn.is_sic {
            fields.serialize_entry("sic", &true)?;
        }
        if !turn.comments.is_empty() {
            fields.serialize_entry("comments", &comments(&turn.comments, setup, *version))?;
        }
        if !turn.variations.is_empty() {
            let lines = turn.variations.iter().map(|line| writer.line(line));
            fields.serialize_entry("variations", &Array(lines))?;
        }
        fields.end()
    }
}

/// The items of an iterator, as an array.
struct Array<Items>(Items);

impl<Items: Iterator<Item: Serialize> + Clone> Serialize for Array<Items> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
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
        _ => json::Place::Word(SmolStr::new_static(name.text())),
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
            pegs: Some(
                position
                    .pegs()
                    .map(|hole| SmolStr::new_static(PlaceName::square(hole).text()))
                    .collect(),
            ),
            ..json::Position::default()
        },
    })
}
