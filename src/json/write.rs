//! From a record to JSON.

use serde::Serialize;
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
        json_of(self.draft()?, self)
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
            Some(draft) => json_of(draft, record),
            None if report.verdict() == Verdict::Unreadable => json_of_unreadable(record),
            None => Err(report.failure()),
        };
        (report, json)
    }
}

fn json_of(mut draft: Draft, record: &Record) -> Result<String, Error> {
    // JSON comes back as the canonical form, which may need more tags, and be some times longer.
    if !draft.inferred.is_empty() || record.text().len() > RECORD_LIMIT / 256 {
        draft.unchanged_text()?;
    }
    Ok(write_record(&draft))
}

fn json_of_unreadable(record: &Record) -> Result<String, Error> {
    let unreadable = record.source().as_it_stands();
    record.saved().ensure_decoded()?;
    if record.is_oversized() || unreadable.len() > RECORD_LIMIT {
        return Err(Error::new(JsonFault::Oversized { mebibytes: RECORD_LIMIT >> 20 }));
    }
    let version = (Version::One as u8).into();
    Ok(one_line(&json::Unreadable { version, unreadable, unknown: Unknown::default() }))
}

/// One line, without its line end.
pub(crate) fn write_record(draft: &Draft) -> String {
    let Draft { tree, setup, .. } = draft;
    let version = draft.version();
    let standard = Some(setup.with(Coordinates::STANDARD)).filter(|standard| standard != setup);
    let writer = Writer { setup, standard, version };
    let record = json::Record {
        version: (version as u8).into(),
        game: tree.game.to_string(),
        tags: (draft.english_tags().into_iter())
            .map(|tag| json::Tag { name: tag.name, value: tag.value, unknown: Unknown::default() })
            .collect(),
        start: start(setup).filter(|_| draft.sketch.is_none()),
        goal: goal(setup),
        sketch: draft.sketch.map(sketch),
        comments: comments(&tree.line.comments, setup, version),
        turns: Vec::new(),
        unknown: Unknown::default(),
    };
    // Few turns are longer than this.
    let mut output = String::with_capacity(128 * (tree.line.turns.len() + 8));
    output += &one_line(&record);
    // The turns go before its closing brace.
    output.pop();
    output += ",";
    writer.turns(&tree.line.turns, &mut output);
    output + "}"
}

fn one_line(value: &impl Serialize) -> String {
    let mut bytes = Vec::with_capacity(512);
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

/// Turns are most of a record and hold no text to escape, so they are written without `serde`.
impl Writer<'_> {
    fn turns(&self, turns: &[Turn], output: &mut String) {
        *output += "\"turns\":";
        array(turns, output, |turn, output| self.turn(turn, output));
    }

    fn turn(&self, turn: &Turn, output: &mut String) {
        *output += match turn.side {
            Some(Side::Red) => "{\"side\":\"red\",",
            Some(Side::White) => "{\"side\":\"white\",",
            None => "{",
        };
        if !turn.roll.pips().is_empty() {
            *output += "\"roll\":";
            array(turn.roll.pips(), output, |&pips, output| match pips {
                WrittenRoll::GAP => *output += "null",
                _ => output.push(char::from(b'0' + pips)),
            });
            *output += ",";
        }
        *output += "\"steps\":";
        let side = turn.side.unwrap_or(Side::Red);
        array(turn.written().steps(), output, |stops, output| {
            *output += "{\"places\":";
            array(stops, output, |stop, output| self.stop(stop, side, output));
            if let Some(last) = stops.last().filter(|last| last.times > 1) {
                output.extend([",\"times\":", itoa::Buffer::new().format(last.times)]);
            }
            *output += "}";
        });
        if turn.is_sic {
            *output += ",\"sic\":true";
        }
        if !turn.comments.is_empty() {
            output.extend([",\"comments\":", &self.comments(&turn.comments)]);
        }
        if !turn.variations.is_empty() {
            *output += ",\"variations\":";
            array(&turn.variations, output, |line, output| self.variation(line, output));
        }
        *output += "}";
    }

    #[inline(always)]
    fn stop(&self, stop: &Waypoint, side: Side, output: &mut String) {
        let standard =
            self.standard.as_ref().and_then(|to| self.setup.translate(stop.name, side, to));
        let name = standard.unwrap_or(stop.name);
        *output += "{\"at\":";
        match name.kind() {
            NameKind::Gap => *output += "null",
            NameKind::Number(_) => name.write(output),
            _ => {
                output.push('"');
                name.write(output);
                output.push('"');
            }
        }
        if stop.hit {
            *output += ",\"hit\":true";
        }
        if stop.over {
            *output += ",\"over\":true";
        }
        *output += "}";
    }

    fn variation(&self, line: &Variation, output: &mut String) {
        *output += "{";
        if !line.comments.is_empty() {
            output.extend(["\"comments\":", &self.comments(&line.comments), ","]);
        }
        self.turns(&line.turns, output);
        if let Some(count) = line.comments_before {
            output.extend([",\"comments_before\":", itoa::Buffer::new().format(count)]);
        }
        *output += "}";
    }

    fn comments(&self, all: &[Comment]) -> String {
        one_line(&comments(all, self.setup, self.version))
    }
}

#[inline(always)]
fn array<T>(
    items: impl IntoIterator<Item = T>,
    output: &mut String,
    mut write: impl FnMut(T, &mut String),
) {
    output.push('[');
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            output.push(',');
        }
        write(item, output);
    }
    output.push(']');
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
            unknown: Unknown::default(),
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
                unknown: Unknown::default(),
            };
            let [red, white] = Side::BOTH.map(|side| Some(men.piles(side).map(pile).collect()));
            json::Position { red, white, ..json::Position::default() }
        }
        Sketched::Pegs(position) => json::Position {
            board: Some(position.board().word().to_owned()),
            pegs: Some(position.pegs().map(|hole| place(PlaceName::square(hole))).collect()),
            ..json::Position::default()
        },
    })
}
