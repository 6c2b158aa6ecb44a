//! From a JSON object to a record. What the notation cannot hold is refused, never altered.

use std::collections::BTreeSet;
use std::mem::take;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use smallvec::SmallVec;

use super::messages::{BadField, FieldFault, JsonFault, Kind};
use super::record::{self as json, Number, Unknown};
use super::write;
use crate::Error;
use crate::notation::parse::whole_name;
use crate::notation::tree::{Tag, Tree, Turn, Variation};
use crate::notation::{
    Comment, NameKind, OverlayKind, PlaceName, Source, Stops, Waypoint, Word, WrittenRoll,
};
use crate::replay::CheckBuffers;
use crate::resolve::{
    Coordinates, DefaultTags, Draft, MigratedText, Setup, Version, text_with_migrated_tags,
};
use crate::rules::Game;
use crate::rules::anglicorum::Side;

/// A record in the notation.
pub(super) enum Text {
    Canonical(String),
    Unreadable(String),
    /// It could be written only once some tags had other names.
    Migrated(MigratedText),
}

/// Why an object is no record.
pub(super) enum Refusal {
    NotJson(serde_json::Error),
    NotARecord(Error),
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::NotARecord(error)
    }
}

impl From<BadField> for Refusal {
    fn from(field: BadField) -> Self {
        Self::NotARecord(Error::new(field))
    }
}

/// Reads one object, whose depth the caller has bounded. The names of any fields that this release
/// does not know go to `unknown`.
pub(super) fn record(
    object: &str,
    unknown: &mut BTreeSet<String>,
    buffers: &mut CheckBuffers,
) -> Result<Text, Refusal> {
    // A later version may have another shape, which must not hide that it is a later version.
    let whole = deserialize::<json::Record>(object);
    let json::Envelope { version: Number(found), unreadable } = match &whole {
        Ok(record) if !record.unknown.contains_key("unreadable") => {
            json::Envelope { version: record.version, unreadable: None }
        }
        _ => deserialize(object)?,
    };
    let Some(version) = Version::all().find(|&version| f64::from(version as u8) == found) else {
        return Err(Error::new(JsonFault::Version { found, latest: Version::Three as u8 }).into());
    };
    let text = match unreadable {
        Some(_) => Text::Unreadable(unreadable_text(deserialize(object)?, unknown)?),
        None => match canonical_text(whole?, version, unknown, buffers) {
            Ok(text) => Text::Canonical(text),
            Err(refusal) => Text::Migrated(migrated_text(object, version).ok_or(refusal)?),
        },
    };
    Ok(text)
}

/// The text of a record that was stored with a mere note under a French name, such as `But`.
fn migrated_text(object: &str, version: Version) -> Option<MigratedText> {
    let stored: json::Record = deserialize(object).ok()?;
    let game = Game::from_word(&stored.game)?;
    let tags = stored.tags.into_iter().map(|tag| Tag { name: tag.name, value: tag.value });
    text_with_migrated_tags(&tags.collect::<Vec<_>>(), game, |renamed| {
        let mut record: json::Record = deserialize(object).ok()?;
        record.tags.iter_mut().zip(renamed).for_each(|(tag, renamed)| tag.name = renamed.name);
        canonical_text(record, version, &mut BTreeSet::new(), &mut CheckBuffers::default()).ok()
    })
}

fn deserialize<T: DeserializeOwned>(object: &str) -> Result<T, Refusal> {
    let reader = || {
        let mut reader = serde_json::Deserializer::from_str(object);
        reader.disable_recursion_limit();
        reader
    };
    // Keeping track of the path is slow, so it waits until there is an error to find.
    let read = T::deserialize(&mut reader());
    read.or_else(|_| serde_path_to_error::deserialize(&mut reader())).map_err(|error| {
        let path =
            if error.path().iter().len() == 0 { String::new() } else { error.path().to_string() };
        let error = error.into_inner();
        wrong_shape(&error, path).map_or(Refusal::NotJson(error), Refusal::from)
    })
}

/// Turns the English of `serde` into a message that can be said in any language.
fn wrong_shape(error: &serde_json::Error, path: String) -> Option<BadField> {
    let message = error.to_string();
    let named = |start: &str| message.strip_prefix(start)?.split('`').next();
    if let Some(name) = named("missing field `") {
        return Some(FieldFault::Missing.in_field(name).within(&path));
    } else if let Some(name) = named("duplicate field `") {
        return Some(FieldFault::Repeated.in_field(name).within(&path));
    }
    let (_, expected) = message.rsplit_once("expected ").filter(|_| error.is_data())?;
    let kind = match expected.split(" at line ").next()? {
        "a sequence" => Kind::Array,
        "a string" => Kind::Text,
        "a boolean" => Kind::Boolean,
        "f64" => Kind::Number,
        "a place" => Kind::Place,
        _ => Kind::Object,
    };
    Some(FieldFault::MustBe(kind).in_field(&path))
}

fn unreadable_text(
    mut record: json::Unreadable,
    unknown: &mut BTreeSet<String>,
) -> Result<String, BadField> {
    for field in ["game", "tags", "start", "goal", "sketch", "comments", "turns"] {
        let is_given = record.unknown.remove(field).flatten().is_some();
        refuse_if(is_given, field, FieldFault::BesideUnreadable)?;
    }
    unknown.extend(record.unknown.into_keys());
    Ok(Source::new(&record.unreadable).as_it_stands())
}

fn canonical_text(
    mut record: json::Record,
    version: Version,
    unknown: &mut BTreeSet<String>,
    buffers: &mut CheckBuffers,
) -> Result<String, Refusal> {
    // It is null, or this would be an unreadable record.
    record.unknown.remove("unreadable");
    unknown.extend(record.unknown.into_keys());
    let game = word(&record.game, "game")?;
    let tag = |tag: json::Tag| {
        unknown.extend(tag.unknown.into_keys());
        Tag { name: tag.name, value: tag.value }
    };
    let head = Tree { tags: record.tags.into_iter().map(tag).collect(), ..Tree::new(game) };
    let has_turns = !record.turns.is_empty();
    let (mut draft, stored_setup) =
        if version == Version::One && !has_turns && record.start.is_some() {
            Draft::of_older_tags(head)?
        } else {
            let draft = Draft::of_tags_read_by(&head, has_turns, |tags| buffers.known_draft(tags))?;
            let setup = draft.setup;
            (draft, setup)
        };
    let standard = draft.setup.with(Coordinates::STANDARD);
    let mut conversion = Conversion { setup: draft.setup, standard, unknown };
    for (field, given, derived) in [
        ("start", record.start, write::start(&stored_setup)),
        ("goal", record.goal, write::goal(&draft.setup)),
        ("sketch", record.sketch, draft.sketch.map(write::sketch)),
    ] {
        refuse_if(conversion.disagrees(given, derived), field, FieldFault::AgainstTags)?;
    }
    draft.tree.line = conversion.line(record.comments, record.turns, 1)?;
    Ok(draft.into_checked_text(|source| buffers.accelerated_draft(source, DefaultTags::NONE))?)
}

/// Turns the lines of a record into the notation's tree, once its tags are understood.
///
/// Each method names a bad field from where it stands, and its callers put their part of the path
/// in front.
struct Conversion<'a> {
    setup: Setup,
    /// The same in the coordinates of JSON.
    standard: Setup,
    unknown: &'a mut BTreeSet<String>,
}

impl Conversion<'_> {
    fn note(&mut self, unknown: Unknown) {
        self.unknown.extend(unknown.into_keys());
    }

    #[inline(always)]
    fn note_any(&mut self, unknown: &mut Option<Box<Unknown>>) {
        if let Some(unknown) = unknown.take() {
            self.note(*unknown);
        }
    }

    fn is_solitaire(&self) -> bool {
        self.setup.game() == Game::Solitaire
    }

    fn line(
        &mut self,
        comments: Vec<json::Comment>,
        mut turns: Vec<json::Turn>,
        first_number: usize,
    ) -> Result<Variation, BadField> {
        let comments = each("comments", comments, |_, comment| self.comment(comment))?;
        let mut line =
            Variation { comments, turns: Vec::with_capacity(turns.len()), ..Variation::default() };
        each::<_, _, ()>("turns", &mut turns, |index, turn| {
            let number = first_number + index;
            line.turns.push(self.turn(turn, number).map_err(|field| field.in_turn(number))?);
            Ok(())
        })?;
        Ok(line)
    }

    fn turn(&mut self, given: &mut json::Turn, number: usize) -> Result<Turn, BadField> {
        self.note_any(&mut given.unknown);
        let mut turn = Turn { is_sic: given.sic, ..Turn::default() };
        if self.is_solitaire() {
            refuse_if(given.side.is_some(), "side", FieldFault::OnlyInAnglicorum)?;
            refuse_if(!given.roll.is_empty(), "roll", FieldFault::OnlyInAnglicorum)?;
            refuse_if(given.sic, "sic", FieldFault::OnlyInAnglicorum)?;
            refuse_if(given.steps.len() != 1, "steps", FieldFault::NotOneStep)?;
        } else {
            let side = given.side.as_ref().ok_or_else(|| FieldFault::Missing.in_field("side"))?;
            (turn.side, turn.roll) = (Some(word(side, "side")?), roll(&given.roll)?);
        }
        let side = turn.side.unwrap_or(Side::Red);
        each::<_, _, ()>("steps", &mut given.steps, |_, step| {
            self.step(step, side, &mut turn.stops)
        })?;
        if given.comments.is_empty() && given.variations.is_empty() {
            return Ok(turn);
        }
        turn.comments =
            each("comments", take(&mut given.comments), |_, comment| self.comment(comment))?;
        // Where a variation may stand among the comments. None may after one that follows them all.
        let mut places = 0..turn.comments.len();
        turn.variations = each("variations", take(&mut given.variations), |_, given| {
            self.note(given.unknown);
            refuse_if(given.turns.is_empty(), "turns", FieldFault::MustBe(Kind::SomeTurns))?;
            let mut variation = self.line(given.comments, given.turns, number)?;
            if let Some(Number(count)) = given.comments_before {
                variation.comments_before = places.find(|&place| place as f64 == count);
                let is_astray = variation.comments_before.is_none();
                refuse_if(is_astray, "comments_before", FieldFault::OutOfOrder)?;
            }
            places.start = variation.comments_before.unwrap_or(places.end);
            Ok(variation)
        })?;
        Ok(turn)
    }

    /// Adds its places to `stops`.
    fn step(
        &mut self,
        given: &mut json::Step,
        side: Side,
        stops: &mut Stops,
    ) -> Result<(), BadField> {
        self.note_any(&mut given.unknown);
        let (is_solitaire, count) = (self.is_solitaire(), given.places.len());
        let times = given.times.map_or(Ok(1), |times| integer(times, 1..=3, "times"))?;
        refuse_if(is_solitaire && times > 1, "times", FieldFault::OnlyInAnglicorum)?;
        let mut follows_a_landing = false;
        each::<_, _, ()>("places", &mut given.places, |index, given| {
            self.note_any(&mut given.unknown);
            let json::Waypoint { ref at, hit, over, .. } = *given;
            let name = at.as_ref().map_or(Ok(PlaceName::GAP), |at| self.place(at, side))?;
            let is_between = std::mem::replace(&mut follows_a_landing, !over) && index + 1 < count;
            refuse_if(hit && is_solitaire, "hit", FieldFault::OnlyInAnglicorum)?;
            refuse_if(over && !is_solitaire, "over", FieldFault::OnlyInSolitaire)?;
            refuse_if(over && !is_between, "over", FieldFault::MisplacedOver)?;
            stops.push(Waypoint { hit, over, ..Waypoint::at(name) });
            Ok(())
        })?;
        let first = stops.len() - count;
        Waypoint::end_step(&mut stops[first..], times);
        match stops[first..] {
            [_, _, ..] | [Waypoint::UNKNOWN_PLAY] => Ok(()),
            [Waypoint { name: PlaceName::GAP, .. }] => Err(FieldFault::MarkedGap.in_field("")),
            _ => Err(FieldFault::TooFewPlaces.in_field("places")),
        }
    }

    /// The record's own name for a place in the standard coordinates.
    fn place(&self, at: &json::Place, side: Side) -> Result<PlaceName, BadField> {
        let setup = &self.setup;
        let translated = |name: PlaceName| match (setup, name.kind()) {
            // What is written for no hole has no standard name, and so keeps its own.
            (Setup::Solitaire(solitaire), NameKind::Number(_) | NameKind::Letter(_)) => {
                Some(name).filter(|&name| solitaire.is_beyond_the_board(name))
            }
            (_, NameKind::Letter(_) | NameKind::Gap) => None,
            _ => self.standard.translate(name, side, setup),
        };
        let name = match at {
            json::Place::Number(number) => {
                number.small().filter(|&n| n < 100).map(PlaceName::number)
            }
            json::Place::Word(word) => whole_name(word, setup.game()),
        };
        name.and_then(translated).ok_or_else(|| {
            let found = match at {
                json::Place::Number(Number(number)) => number.to_string(),
                json::Place::Word(word) => word.to_string(),
            };
            FieldFault::NotAPlace { found }.in_field("at")
        })
    }

    fn comment(&mut self, given: json::Comment) -> Result<Comment, BadField> {
        const KINDS: [&str; 5] = ["text", "diagram", "checkpoint", "arrow", "highlight"];
        let json::Comment { kind, text, position, unknown } = given;
        self.note(unknown);
        if !KINDS.contains(&&*kind) {
            return Err(wrong_word(&kind, KINDS.into(), "kind"));
        }
        let is_checkpoint = kind == "checkpoint";
        refuse_if(position.is_some() && !is_checkpoint, "position", FieldFault::OnlyInCheckpoint)?;
        refuse_if(kind != "text" && text.trim() != text, "text", FieldFault::BlanksAround)?;
        Ok(match &*kind {
            "text" => Comment::Text(text),
            "diagram" => Comment::Diagram(text),
            "arrow" => Comment::Overlay(OverlayKind::Arrow, text),
            "highlight" => Comment::Overlay(OverlayKind::Highlight, text),
            _ => {
                refuse_if(text.is_empty(), "text", FieldFault::MustBe(Kind::Position))?;
                let derived = write::checkpoint(&text, &self.setup, Version::Two);
                let disagrees = self.disagrees(position, derived);
                refuse_if(disagrees, "position", FieldFault::AgainstCheckpoint)?;
                Comment::Checkpoint(text)
            }
        })
    }

    /// A position that is worked out from other fields must not say something else, or that would
    /// be lost.
    fn disagrees(
        &mut self,
        given: Option<Box<json::Position>>,
        derived: Option<Box<json::Position>>,
    ) -> bool {
        let Some(mut given) = given else { return false };
        self.note(take(&mut given.unknown));
        for pile in [&mut given.red, &mut given.white].into_iter().flatten().flatten() {
            self.note(take(&mut pile.unknown));
        }
        Some(given) != derived
    }
}

/// Converts the items of the array `field`, each with its index.
#[inline]
fn each<T, U, Items: FromIterator<U>>(
    field: &str,
    items: impl IntoIterator<Item = T>,
    mut convert: impl FnMut(usize, T) -> Result<U, BadField>,
) -> Result<Items, BadField> {
    let located = |(index, item)| {
        convert(index, item).map_err(|bad: BadField| bad.within(&format!("{field}[{index}]")))
    };
    items.into_iter().enumerate().map(located).collect()
}

#[inline(always)]
fn refuse_if(is_wrong: bool, field: &str, fault: FieldFault) -> Result<(), BadField> {
    if is_wrong { Err(fault.in_field(field)) } else { Ok(()) }
}

/// Any digits will do: a roll that no dice can show makes a record illegal, not unreadable.
fn roll(dice: &[Option<Number>]) -> Result<WrittenRoll, BadField> {
    let pips: SmallVec<[u8; 8]> = each("roll", dice, |_, die| {
        die.map_or(Ok(WrittenRoll::GAP), |die| integer(die, 0..=9, ""))
    })?;
    let roll = WrittenRoll::new(pips).filter(|roll| !roll.pips().is_empty());
    roll.ok_or_else(|| FieldFault::MustBe(Kind::Roll).in_field("roll"))
}

fn integer(found: Number, range: RangeInclusive<u8>, field: &str) -> Result<u8, BadField> {
    found.small().filter(|integer| range.contains(integer)).ok_or_else(|| {
        let kind = Kind::Integer { least: *range.start(), most: *range.end() };
        FieldFault::WrongValue { kind, found: found.0.to_string() }.in_field(field)
    })
}

fn word<W: Word>(found: &str, field: &str) -> Result<W, BadField> {
    W::from_word(found).ok_or_else(|| wrong_word(found, W::all().map(Word::word).collect(), field))
}

fn wrong_word(found: &str, words: Vec<&'static str>, field: &str) -> BadField {
    FieldFault::WrongValue { kind: Kind::OneOf(words), found: format!("\"{found}\"") }
        .in_field(field)
}
