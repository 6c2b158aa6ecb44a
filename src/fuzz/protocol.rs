//! The lines of JSON that pass between `fuzz --engine` and an engine.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::differential::Answer;
use super::question::{Question, Variant};
use crate::engine::Engine;
use crate::notation::Word;
use crate::notation::tree::{Tag, Tree};
use crate::resolve::{Draft, TagName};
use crate::rules::anglicorum::{self, Dice, Roll, Side};
use crate::rules::{Game, solitaire};
use crate::solver::{self, Budget, Hint};
use crate::text::quoted;
use crate::{Error, GameState, Language, Localize, Position};

const VERSION: u64 = 1;

/// The most bytes of one line. The longest right answer is a small part of this.
pub const LONGEST_LINE: u64 = 16 << 20;

/// The names and values of tags.
pub(super) type Tags = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
struct QuestionJson {
    version: u64,
    game: String,
    #[serde(default)]
    tags: Tags,
    position: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<Vec<u8>>,
    /// Whether the engine's own choice is wanted too.
    #[serde(skip_serializing)]
    best: Option<bool>,
}

/// An engine's line: the positions that a question leads to, or an error.
#[derive(Default, Serialize, Deserialize)]
pub struct AnswerJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    positions: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcomes: Option<Vec<String>>,
    /// Why there are no positions.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<serde_json::Value>,
    /// The roll that the engine called, if the question left that to it.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    roll: Option<[u8; 3]>,
    #[serde(skip_deserializing, flatten)]
    choice: Option<ChoiceJson>,
}

impl AnswerJson {
    /// Our own answer to a line.
    ///
    /// # Errors
    ///
    /// If the line is no question, with the reason.
    pub fn to(line: &[u8], language: Language) -> Result<Self, String> {
        let asked: QuestionJson = object(line)?;
        let (wants_best, had_roll) = (asked.best == Some(true), asked.roll.is_some());
        let question = read_question(asked)?;
        let roll = match question {
            Question::Anglicorum { roll, .. } if !had_roll => {
                Some(roll.dice().map(|die| die.pips()))
            }
            _ => None,
        };
        let choice = wants_best.then(|| ChoiceJson::of(&question, language));
        let results = question.results().into_iter();
        let (positions, outcomes) =
            results.map(|(end, outcome)| (end.to_string(), outcome.to_string())).unzip();
        Ok(Self { positions: Some(positions), outcomes: Some(outcomes), error: None, roll, choice })
    }

    /// The answer to a line that is no question.
    pub fn error(reason: &str) -> Self {
        Self { error: Some(reason.into()), ..Self::default() }
    }
}

/// The tags that go with a question: its rules, each in one spelling whatever was typed, so that an
/// engine needs to know nothing of coordinates or named problems. A default is sent only if it was
/// `given`. Tags that mean nothing here are passed on, since they may to the engine.
fn standard_tags(variant: Variant, given: &Tags) -> Tags {
    let is_given = |tag| given.keys().any(|name| TagName::named(name) == Some(tag));
    let rules = variant.rule_tags().into_iter().filter(|tag| !tag.is_default || is_given(tag.name));
    let unknown = given.clone().into_iter().filter(|(name, _)| TagName::named(name).is_none());
    rules.map(|tag| (tag.name.word().to_owned(), tag.value)).chain(unknown).collect()
}

/// The line that asks `question`, with those of the `given` tags that an engine should see.
pub(super) fn question_line(question: &Question, given: &Tags) -> String {
    let tags = standard_tags(question.variant(), given);
    let (side, roll) = match question {
        Question::Anglicorum { side, roll, .. } => {
            (Some(side.word().to_owned()), Some(roll.dice().map(|die| die.pips()).to_vec()))
        }
        Question::Solitaire { .. } => (None, None),
    };
    let (game, position) = (question.variant().game().to_string(), question.position().to_string());
    // Only a map with keys that are no strings could fail.
    serde_json::to_string(&QuestionJson {
        version: VERSION,
        game,
        tags,
        position,
        side,
        roll,
        best: None,
    })
    .unwrap_or_default()
}

/// Why a line gives no positions.
pub enum BadAnswer {
    /// The engine's own `error`.
    Reported(String),
    /// It is meant for an answer, but a field has the wrong type.
    WrongShape(String),
    /// It is the first of several lines of JSON.
    Unfinished,
    /// It may never have been meant for an answer.
    Stray(String),
}

/// Reads an engine's line.
///
/// # Errors
///
/// If it gives no positions.
pub fn read_answer(line: &[u8]) -> Result<Answer, BadAnswer> {
    match object::<AnswerJson>(line) {
        Ok(AnswerJson { positions: Some(positions), outcomes, .. }) => {
            Ok(Answer { positions, outcomes })
        }
        Ok(AnswerJson { error: Some(error), .. }) => Err(BadAnswer::Reported(
            error.as_str().map_or_else(|| error.to_string(), str::to_owned),
        )),
        Ok(_) => Err(BadAnswer::Stray("it has no `positions`".into())),
        Err(why) => Err(match serde_json::from_slice::<serde_json::Value>(line) {
            Ok(value) if value.is_object() => BadAnswer::WrongShape(why),
            Err(error) if error.is_eof() && line.trim_ascii().starts_with(b"{") => {
                BadAnswer::Unfinished
            }
            _ => BadAnswer::Stray(why),
        }),
    }
}

fn read_question(asked: QuestionJson) -> Result<Question, String> {
    if asked.version != VERSION {
        return Err(format!(
            "this release speaks version {VERSION} of the protocol, not {}",
            asked.version
        ));
    }
    let game = Game::from_word(&asked.game).ok_or_else(|| {
        format!("the game is anglicorum or solitaire, not {}", quoted(&asked.game))
    })?;
    let bad_position = |error| format!("the position cannot be used: {error}");
    match variant(game, asked.tags)? {
        Variant::Anglicorum(reading) => {
            let position =
                anglicorum::Position::parse(&asked.position, reading).map_err(bad_position)?;
            let side = asked
                .side
                .as_deref()
                .and_then(Side::from_word)
                .ok_or("`side` must be red or white")?;
            let roll = match asked.roll {
                None if asked.best == Some(true) && reading.dice == Dice::Chosen => {
                    let call =
                        Engine::plain().call(&GameState::anglicorum(position, side, reading));
                    Some(call.map_err(|error| error.to_string())?.roll())
                }
                pips => pips.and_then(|pips| Roll::called(&pips, reading.dice)),
            };
            let roll =
                roll.ok_or("`roll` must be three dice from 1 to 6, with a 6 under two-and-six")?;
            Ok(Question::Anglicorum { position, side, roll, reading })
        }
        Variant::Solitaire(board, goal) => {
            let position =
                solitaire::Position::parse(&asked.position, board).map_err(bad_position)?;
            Ok(Question::Solitaire { position, goal })
        }
    }
}

fn variant(game: Game, tags: Tags) -> Result<Variant, String> {
    let matters =
        |name: &str| !matches!(TagName::named(name), Some(TagName::Game | TagName::Result));
    let tags =
        tags.into_iter().filter(|(name, _)| matters(name)).map(|(name, value)| Tag { name, value });
    let draft = Draft::of_tags(&Tree { tags: tags.collect(), ..Tree::new(game) }, true);
    let setup = draft.map_err(|error| error.to_string())?.setup;
    setup
        .start()
        .map(|_| Variant::of(&setup))
        .ok_or_else(|| "a position in the tags is impossible".to_owned())
}

/// Left to itself, `serde` would take an array for the fields in their order.
fn object<T: serde::de::DeserializeOwned>(line: &[u8]) -> Result<T, String> {
    const LONGEST_REASON: usize = 160;
    if !line.trim_ascii_start().starts_with(b"{") {
        return Err("it is no JSON object".to_owned());
    }
    // The reason may quote a string of any length.
    serde_json::from_slice(line.trim_ascii_end())
        .map_err(|error| error.to_string().chars().take(LONGEST_REASON).collect())
}

/// This takes a few seconds. A limit of work, and not of time, gives the same answer on any machine.
const SOLVER_WORK: u64 = 20_000_000;

#[derive(Serialize)]
struct ChoiceJson {
    /// The position after its play or its jump.
    best: Option<Position>,
    /// Why there is none, or why it is not to be trusted.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

impl ChoiceJson {
    fn of(question: &Question, language: Language) -> Self {
        Self::find(question, language)
            .unwrap_or_else(|error| Self { best: None, note: Some(error.localize(language)) })
    }

    fn find(question: &Question, language: Language) -> Result<Self, Error> {
        Ok(match *question {
            Question::Anglicorum { position, side, roll, reading } => {
                let (engine, game) =
                    (Engine::plain(), GameState::anglicorum(position, side, reading));
                let best = engine.best(&game, roll)?.after().position();
                Self { best: Some(best), note: engine.caveat(reading, language) }
            }
            Question::Solitaire { position, goal } => {
                let game = GameState::solitaire(position, goal);
                match solver::hint(&game, &Budget::default().work(SOLVER_WORK))? {
                    Hint::Try(next) => {
                        let first = next.jumps().first();
                        let made = position.successors().find(|(jump, _)| Some(jump) == first);
                        Self { best: made.map(|(_, after)| after.into()), note: None }
                    }
                    hint => Self { best: None, note: Some(hint.localize(language)) },
                }
            }
        })
    }
}
