//! Works out from the arguments which rules are fuzzed, and where the cases come from.

use std::sync::Arc;

use super::args::Args;
use crate::support::plural;
use crate::support::{Abort, Chosen, Input, tell};
use lympold::Word;
use lympold::fuzz::properties::Scope;
use lympold::fuzz::protocol::Tags;
use lympold::fuzz::{Question, Variant};
use lympold::{DefaultTags, Game, Replay, Severity};

pub(super) struct Plan {
    /// Those given with `--tag`.
    pub(super) tags: Tags,
    pub(super) source: Source,
}

pub(super) enum Source {
    /// Cases are drawn for each of these games.
    Draw(Vec<Target>),
    /// These questions are asked, and no others.
    Replay(Vec<Question>),
}

pub(super) struct Target {
    /// The rules of the tags.
    pub(super) variant: Variant,
    /// The questions of a start that the tags name, which come before any that are drawn.
    pub(super) first: Vec<Question>,
}

impl Plan {
    pub(super) fn new(args: &Args, replayed: Option<&Input>) -> Result<Self, Abort> {
        let defaults = args.tags.defaults()?;
        let tags =
            defaults.iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        if let Some(input) = replayed {
            return Ok(Self {
                tags,
                source: Source::Replay(recorded(input, defaults, args.game)?),
            });
        }
        let games = args
            .game
            .or_else(|| defaults.implied_game())
            .map_or(Game::all().collect(), |game| vec![game]);
        let has_start = ["Start", "Problem"].iter().any(|tag| defaults.get(tag).is_some());
        let target = |game| {
            let opening = open(&args.tags.opening(game)?)?;
            Ok(Target {
                variant: Variant::of_replay(&opening),
                first: if has_start { Question::all_in(&opening) } else { Vec::new() },
            })
        };
        let targets = games.into_iter().map(target).collect::<Result<_, Abort>>()?;
        Ok(Self { tags, source: Source::Draw(targets) })
    }

    pub(super) const fn is_drawn(&self) -> bool {
        matches!(self.source, Source::Draw(_))
    }

    /// With no tag to choose one variant, the properties are checked under all.
    pub(super) fn scope(&self, target: &Target) -> Scope {
        if self.tags.is_empty() {
            Scope::AllOf(target.variant.game())
        } else {
            Scope::Only(target.variant)
        }
    }

    pub(super) fn variants(&self) -> Vec<Variant> {
        let mut variants: Vec<_> = match &self.source {
            Source::Draw(targets) => targets.iter().map(|target| target.variant).collect(),
            Source::Replay(questions) => questions.iter().map(Question::variant).collect(),
        };
        variants.dedup();
        variants
    }
}

/// A record played as far as it is legal. An illegal turn is no trouble, since the record of a
/// failure often ends in one.
fn open(chosen: &Chosen) -> Result<Replay, Abort> {
    chosen.record.replay().map_err(|_| {
        let Chosen { number, file, record } = chosen;
        chosen.subject(&record.check()).tell(|_| true);
        Abort::trouble(format_args!("record {number} of {file} cannot be used"))
    })
}

/// The questions of a record. What was assumed in reading it is told, and so is what is left out.
fn questions_of(chosen: &Chosen) -> Result<Vec<Question>, Abort> {
    let replay = open(chosen)?;
    chosen.subject(replay.report()).tell(|found| found.severity() != Severity::Error);
    let (turns, reached) = (replay.turns_written(), replay.frames().len());
    if turns > reached {
        let (Chosen { number, file, .. }, left_out) = (chosen, plural(turns - reached, "turn"));
        tell(format_args!(
            "{file}: note: turn {reached} of record {number} is illegal, which leaves out the {left_out} after it"
        ));
    }
    Ok(Question::all_in(&replay))
}

fn recorded(
    input: &Input,
    defaults: Arc<DefaultTags>,
    game: Option<Game>,
) -> Result<Vec<Question>, Abort> {
    let mut questions = Vec::new();
    for (number, record) in (1..).zip(input.records(defaults)?) {
        let record = record.map_err(|error| input.trouble(&error))?;
        questions.extend(questions_of(&Chosen { file: input.name(), number, record })?);
    }
    questions.retain(|question| game.is_none_or(|game| question.variant().game() == game));
    if questions.is_empty() {
        let of_game = game.map(|game| format!(" of {game}")).unwrap_or_default();
        return Err(Abort::trouble(format_args!(
            "{} has no turn{of_game} to ask about: that takes an unfinished position, \
             and any roll must be readable",
            input.name()
        )));
    }
    Ok(questions)
}
