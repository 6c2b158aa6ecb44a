//! From a JSON object to a record. What the notation cannot hold is refused, never altered.

use super::field::{Field, UnknownFields};
use super::record as json;
use super::value::Value;
use super::{read_play, write};
use crate::Error;
use crate::json::messages::{FieldFault, JsonFault, Shape};
use crate::notation::tree::{Tag, Tree, Turn, Variation};
use crate::notation::{Comment, OverlayKind, Source, Word};
use crate::resolve::{Draft, Setup, Version};
use crate::rules::Game;

/// A record in the notation.
pub(super) enum Text {
    Canonical(String),
    Unreadable(String),
}

pub(super) fn record(value: &Value<'_>, unknown: &UnknownFields) -> Result<Text, Error> {
    let root = Field::root(value, unknown);
    let [version, unreadable, content @ ..] = root.object([
        "version",
        "unreadable",
        "game",
        "tags",
        "start",
        "goal",
        "sketch",
        "comments",
        "turns",
    ])?;
    match version.value {
        Some(&Value::Number(number)) if Version::all().any(|it| f64::from(it as u8) == number) => {}
        Some(found @ Value::Number(_)) => {
            return Err(Error::new(JsonFault::Version {
                found: found.to_string(),
                latest: Version::Two as u64,
            }));
        }
        _ => return Err(version.expected(Shape::OneOf(Version::all().map(Word::word).collect()))),
    }
    if unreadable.is_given() {
        return match content.iter().find(|field| field.is_given()) {
            Some(field) => Err(field.refuse(FieldFault::BesideUnreadable)),
            None => Ok(Text::Unreadable(Source::new(unreadable.text()?).as_it_stands())),
        };
    }
    let [game, tags, start, goal, sketch, comments, turns] = content;
    let game = game.word()?;
    let tags = tags.optional_array()?.iter().map(tag).collect::<Result<_, _>>()?;
    let has_turns = matches!(turns.value, Some(Value::Array(turns)) if !turns.is_empty());
    let head = Tree { tags, ..Tree::new(game) };
    let (mut draft, setup) = match version.value {
        Some(&Value::Number(1.0)) if !has_turns && start.is_given() => Draft::of_older_tags(head)?,
        _ => {
            let draft = Draft::of_tags(&head, has_turns)?;
            let setup = draft.setup;
            (draft, setup)
        }
    };
    agree(&start, write::start(&setup), game, FieldFault::AgainstTags)?;
    agree(&goal, write::goal(&draft.setup), game, FieldFault::AgainstTags)?;
    agree(&sketch, draft.sketch.map(write::sketch), game, FieldFault::AgainstTags)?;
    draft.tree.line = line(&comments, &turns, &draft.setup, 1)?;
    draft.text_of_outside_parts().map(Text::Canonical)
}

fn tag(field: &Field<'_>) -> Result<Tag, Error> {
    let [name, value] = field.object(["name", "value"])?;
    Ok(Tag { name: name.text()?.to_owned(), value: value.text()?.to_owned() })
}

fn line(
    comments: &Field<'_>,
    turns: &Field<'_>,
    setup: &Setup,
    first_number: usize,
) -> Result<Variation, Error> {
    let numbered = (first_number..).zip(turns.array()?);
    let turns = numbered.map(|(number, field)| turn(&field.in_turn(number), setup, number));
    Ok(Variation {
        comments: comment_list(comments, setup)?,
        turns: turns.collect::<Result<_, _>>()?,
        ..Variation::default()
    })
}

fn turn(field: &Field<'_>, setup: &Setup, number: usize) -> Result<Turn, Error> {
    let [side, roll, steps, sic, comments, variations] =
        field.object(["side", "roll", "steps", "sic", "comments", "variations"])?;
    let mut turn = read_play::play(&side, &roll, &steps, setup)?;
    turn.is_sic = sic.flag()?;
    if turn.is_sic && setup.game() != Game::Anglicorum {
        return Err(sic.refuse(FieldFault::OnlyInAnglicorum));
    }
    turn.comments = comment_list(&comments, setup)?;
    for field in variations.optional_array()? {
        let [comments, turns, before] = field.object(["comments", "turns", "comments_before"])?;
        let variation = line(&comments, &turns, setup, number)?;
        if variation.turns.is_empty() {
            return Err(turns.expected(Shape::SomeTurns));
        }
        let comments_before = comments_before(&before, &turn)?;
        turn.variations.push(Variation { comments_before, ..variation });
    }
    Ok(turn)
}

/// Where among the comments of `turn` its next variation stands, unless after them all.
fn comments_before(field: &Field<'_>, turn: &Turn) -> Result<Option<usize>, Error> {
    if !field.is_given() {
        return Ok(None);
    }
    let count = field.count()?;
    let least = turn.variations.last().map_or(Some(0), |previous| previous.comments_before);
    match least.is_some_and(|least| (least..turn.comments.len()).contains(&count)) {
        true => Ok(Some(count)),
        false => Err(field.refuse(FieldFault::OutOfOrder)),
    }
}

fn comment_list(field: &Field<'_>, setup: &Setup) -> Result<Vec<Comment>, Error> {
    field.optional_array()?.iter().map(|field| comment(field, setup)).collect()
}

fn comment(field: &Field<'_>, setup: &Setup) -> Result<Comment, Error> {
    let [kind, text, position] = field.object(["kind", "text", "position"])?;
    let words = text.text()?.to_owned();
    match kind.text()? {
        "text" | "diagram" | "arrow" | "highlight" if position.is_given() => {
            Err(position.refuse(FieldFault::OnlyInCheckpoint))
        }
        "diagram" | "checkpoint" | "arrow" | "highlight" if words.trim() != words => {
            Err(text.refuse(FieldFault::BlanksAround))
        }
        "text" => Ok(Comment::Text(words)),
        "diagram" => Ok(Comment::Diagram(words)),
        "arrow" => Ok(Comment::Overlay(OverlayKind::Arrow, words)),
        "highlight" => Ok(Comment::Overlay(OverlayKind::Highlight, words)),
        "checkpoint" if words.is_empty() => Err(text.expected(Shape::Position)),
        "checkpoint" => {
            let derived = write::checkpoint(&words, setup, Version::Two);
            agree(&position, derived, setup.game(), FieldFault::AgainstCheckpoint)?;
            Ok(Comment::Checkpoint(words))
        }
        _ => Err(kind.expected(Shape::OneOf(vec![
            "text",
            "diagram",
            "checkpoint",
            "arrow",
            "highlight",
        ]))),
    }
}

/// A field that is worked out from others must not say something else, or that would be lost.
fn agree(
    field: &Field<'_>,
    derived: Option<json::Position>,
    game: Game,
    fault: FieldFault,
) -> Result<(), Error> {
    match field.is_given() && Some(position(field, game)?) != derived {
        true => Err(field.refuse(fault)),
        false => Ok(()),
    }
}

fn position(field: &Field<'_>, game: Game) -> Result<json::Position, Error> {
    match game {
        Game::Anglicorum => {
            let [red, white] = field.object(["red", "white"])?;
            let piles = |side: Field<'_>| side.array()?.iter().map(pile).collect::<Result<_, _>>();
            Ok(json::Position::Men { red: piles(red)?, white: piles(white)? })
        }
        Game::Solitaire => {
            let [board, pegs] = field.object(["board", "pegs"])?;
            let pegs = pegs.array()?.into_iter().map(|peg| peg.text().map(str::to_owned));
            let pegs = pegs.collect::<Result<_, _>>()?;
            Ok(json::Position::Pegs { board: board.text()?.to_owned(), pegs })
        }
    }
}

fn pile(field: &Field<'_>) -> Result<json::Pile, Error> {
    let [at, men] = field.object(["at", "men"])?;
    let at = match at.value {
        Some(Value::Text(word)) => json::Place::Word(word.to_string()),
        _ => json::Place::Number(at.integer(1, 24)?),
    };
    Ok(json::Pile { at, men: men.integer(1, u8::MAX)? })
}
