//! From JSON to a record. What the notation cannot hold is refused, never altered.

use serde::Deserialize;

use super::record::{self as json, VERSION};
use super::write;
use crate::diagnostic::{printable, quoted};
use crate::notation::parse::{DEEPEST_VARIATION, whole_name};
use crate::notation::tree::{Line, Tag, Tree, Turn};
use crate::notation::{Comment, Name, NameKind, Source, Stop, Word, WrittenRoll};
use crate::resolve::{Coordinates, Draft, Setup};
use crate::rules::Game;
use crate::rules::anglicorum::Side;

/// Each variation takes four levels, and the record and its innermost turn a few more.
const DEEPEST_JSON: usize = 4 * DEEPEST_VARIATION + 16;

/// The part that every version has, and that says how to read the rest.
#[derive(Deserialize)]
#[serde(expecting = "a record, which is an object")]
struct Envelope {
    version: u64,
    unreadable: Option<String>,
}

/// A record in the notation.
pub(crate) struct Text {
    pub(crate) text: String,
    pub(crate) is_readable: bool,
}

/// The record in one line of JSON.
pub(crate) fn read_record(line: &str) -> Result<Text, String> {
    let line = line.trim_start_matches('\u{feff}');
    if depth(line) > DEEPEST_JSON {
        return Err(format!("it is nested deeper than {DEEPEST_VARIATION} variations would be"));
    }
    let Envelope { version, unreadable } = parse(line)?;
    if version != VERSION {
        return Err(format!(
            "version {version} is not known: this release reads version {VERSION}"
        ));
    }
    if let Some(text) = unreadable {
        return Ok(Text { text: Source::new(&text).as_it_stands(), is_readable: false });
    }
    let json::Record { game, tags, start, goal, comments, turns, .. } = parse(line)?;
    let game =
        Game::from_word(&game).ok_or_else(|| format!("the game {} is not known", quoted(&game)))?;
    let tags = tags.into_iter().map(|json::Tag { name, value }| Tag { name, value }).collect();
    let mut draft = Draft::from_head(&Tree { tags, ..Tree::new(game) })?;
    agree("start", start, write::start(&draft.setup), "the tags")?;
    agree("goal", goal, write::goal(&draft.setup), "the tags")?;
    draft.tree.line = read_line(json::Variation { comments, turns }, &draft.setup, 1)?;
    draft.verified_text().map(|text| Text { text, is_readable: true })
}

fn parse<'a, T: Deserialize<'a>>(line: &'a str) -> Result<T, String> {
    let mut reader = serde_json::Deserializer::from_str(line);
    reader.disable_recursion_limit(); // `depth` has set a limit that suits variations.
    let value = T::deserialize(&mut reader).and_then(|value| reader.end().map(|()| value));
    value.map_err(|error| {
        let message = error.to_string().replace(" at line 1 column ", " at column ");
        printable(&message[..message.floor_char_boundary(300)]).into_owned()
    })
}

/// How deeply the brackets outside strings are nested.
fn depth(json: &str) -> usize {
    let (mut depth, mut deepest, mut in_string) = (0_usize, 0, false);
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

/// A field that is worked out from others must not say something else, or that would be lost.
fn agree(
    field: &str,
    given: Option<json::Position>,
    derived: Option<json::Position>,
    source: &str,
) -> Result<(), String> {
    if given.is_none() || given == derived {
        return Ok(());
    }
    Err(format!(
        "`{field}` does not agree with {source}, from which it is worked out: change both, or leave it out"
    ))
}

fn read_line(line: json::Variation, setup: &Setup, first_number: usize) -> Result<Line, String> {
    let numbered = (first_number..).zip(line.turns);
    let turns = numbered.map(|(number, turn)| read_turn(turn, setup, number));
    Ok(Line {
        comments: read_comments(line.comments, setup)?,
        turns: turns.collect::<Result<_, _>>()?,
    })
}

fn read_turn(turn: json::Turn, setup: &Setup, number: usize) -> Result<Turn, String> {
    let in_turn = |reason: String| format!("turn {number}: {reason}");
    let play = read_play(&turn, setup).map_err(in_turn)?;
    let variations = turn.variations.into_iter().map(|line| read_line(line, setup, number));
    Ok(Turn {
        comments: read_comments(turn.comments, setup).map_err(in_turn)?,
        variations: variations.collect::<Result<_, _>>()?,
        ..play
    })
}

fn read_play(turn: &json::Turn, setup: &Setup) -> Result<Turn, String> {
    let game = setup.game();
    let side = turn.side.as_deref().and_then(Side::from_word);
    let is_plain =
        |step: &json::Step| step.times.is_none() && step.places.iter().all(|stop| !stop.hit);
    match game {
        Game::Anglicorum if side.is_none() || turn.roll.is_empty() => {
            return Err("it needs a `side`, red or white, and a `roll`".to_owned());
        }
        Game::Solitaire
            if turn.side.is_some()
                || !turn.roll.is_empty()
                || !matches!(&*turn.steps, [step] if is_plain(step)) =>
        {
            return Err(
                "a turn of solitaire is one step, with no `side`, `roll`, `hit` or `times`"
                    .to_owned(),
            );
        }
        _ => {}
    }
    let are_digits = turn.roll.iter().flatten().all(|&pips| pips <= 9);
    let roll = WrittenRoll::new(turn.roll.iter().map(|pips| pips.unwrap_or(WrittenRoll::GAP)));
    let roll = roll.filter(|_| are_digits).ok_or("a roll is a few single digits")?;
    let mut stops = Vec::new();
    for step in &turn.steps {
        let times = step.times.unwrap_or(1);
        if !matches!(&*step.places, [_, _, ..] | [json::Stop { at: None, .. }])
            || !(1..=3).contains(&times)
        {
            return Err("a step has two or more `places`, and is made 1, 2 or 3 `times`".to_owned());
        }
        for stop in &step.places {
            let name = stop
                .at
                .as_ref()
                .map_or(Ok(Name::GAP), |at| read_place(at, side.unwrap_or(Side::Red), setup))?;
            stops.push(Stop { name, hit: stop.hit, over: stop.over, times: 0 });
        }
        Stop::end_step(&mut stops, times);
    }
    Ok(Turn { side, roll, stops, ..Turn::default() })
}

/// The record's own name for a place in the standard coordinates.
fn read_place(place: &json::Place, side: Side, setup: &Setup) -> Result<Name, String> {
    let text = match place {
        json::Place::Number(number) => number.to_string(),
        json::Place::Word(word) => word.clone(),
    };
    let own = |name: Name| match (setup, name.kind()) {
        (_, NameKind::Letter(_) | NameKind::Gap) => None,
        (Setup::Solitaire(own), NameKind::Number(_)) => {
            Some(name).filter(|&name| own.is_beyond_the_board(name))
        }
        _ => setup.with(Coordinates::STANDARD).translate(name, side, setup),
    };
    whole_name(&text, setup.game())
        .and_then(own)
        .ok_or_else(|| format!("{} is not a place", quoted(&text)))
}

fn read_comments(comments: Vec<json::Comment>, setup: &Setup) -> Result<Vec<Comment>, String> {
    let read = |json::Comment { kind, text, position }| match kind {
        json::CommentKind::Text => Ok(Comment::Text(text)),
        json::CommentKind::Diagram => Ok(Comment::Diagram(text.trim().to_owned())),
        json::CommentKind::Checkpoint => {
            agree("position", position, write::checkpoint(&text, setup), "the checkpoint's text")?;
            Ok(Comment::Checkpoint(text.trim().to_owned()))
        }
    };
    comments.into_iter().map(read).collect()
}
