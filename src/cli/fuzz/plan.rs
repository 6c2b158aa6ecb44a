//! Works out from the arguments which rules are fuzzed, and where the cases come from.

use std::path::Path;
use std::sync::Arc;

use super::Args;
use super::protocol::Tags;
use crate::cli::support::{Chosen, Failure, Input};
use crate::fuzz::{Question, Scope, Variant};
use crate::notation::Word;
use crate::notation::tree::Tree;
use crate::replay::Replay;
use crate::resolve::{Defaults, Draft, TagName};
use crate::rules::Game;
use crate::{Reader, Record};

pub(super) enum Plan {
    /// Cases are drawn for each of these games.
    Draw(Vec<Target>),
    /// These questions are asked, and no others.
    Replay(Vec<Question>),
}

pub(super) struct Target {
    /// The rules of the tags.
    pub(super) variant: Variant,
    /// Those given with `--tag`.
    pub(super) tags: Tags,
    /// The questions of a start that the tags name, which come before any that are drawn.
    pub(super) first: Vec<Question>,
}

impl Target {
    /// With no tag to choose one variant, the properties are checked under all.
    pub(super) fn scope(&self) -> Scope {
        if self.tags.is_empty() {
            Scope::AllOf(self.variant.game())
        } else {
            Scope::Only(self.variant)
        }
    }
}

impl Plan {
    pub(super) fn new(args: &Args) -> Result<Self, Failure> {
        let defaults = args.tags.defaults()?;
        if let Some(path) = &args.replay {
            return recorded(path, defaults, args.game).map(Self::Replay);
        }
        let games = args
            .game
            .or_else(|| implied_game(&defaults))
            .map_or(Game::all().collect(), |game| vec![game]);
        let has_start =
            [TagName::Start, TagName::Problem].iter().any(|tag| defaults.get(tag.word()).is_some());
        let target = |game| {
            let opening = open(&args.tags.opening(game)?)?;
            Ok(Target {
                variant: Variant::of(&opening.draft.setup),
                tags: defaults
                    .tags
                    .iter()
                    .map(|tag| (tag.name.clone(), tag.value.clone()))
                    .collect(),
                first: if has_start { Question::all_in(&opening) } else { Vec::new() },
            })
        };
        games.into_iter().map(target).collect::<Result<_, _>>().map(Self::Draw)
    }

    pub(super) fn variants(&self) -> Vec<Variant> {
        let mut variants: Vec<_> = match self {
            Self::Draw(targets) => targets.iter().map(|target| target.variant).collect(),
            Self::Replay(questions) => questions.iter().map(Question::variant).collect(),
        };
        variants.dedup();
        variants
    }
}

/// The one game that can have these tags, if only one can.
fn implied_game(defaults: &Defaults) -> Option<Game> {
    if let Some(game) = defaults.get(TagName::Game.word()) {
        return Game::from_word(game);
    }
    let suits = |&game: &Game| {
        Draft::from_head(&Tree { tags: defaults.tags.clone(), ..Tree::new(game) }).is_ok()
    };
    match Game::all().filter(suits).collect::<Vec<_>>()[..] {
        [game] => Some(game),
        // A value is wrong. Its error is the one to give, so the names alone decide.
        [] => {
            let names = defaults.tags.iter().map(|tag| format!("[{} \"\"]\n", tag.name));
            Record::written(&names.collect::<String>()).check().game()
        }
        _ => None,
    }
}

/// A record played as far as it is legal. Its faults are told only if it has no position at all,
/// since the record of a failure often ends in an illegal turn.
fn open(chosen: &Chosen) -> Result<Replay, Failure> {
    chosen.record.replay().map_err(|error| {
        Failure::trouble(format_args!(
            "record {} of {} cannot be used: {error}",
            chosen.number, chosen.file
        ))
    })
}

fn recorded(
    path: &Path,
    defaults: Arc<Defaults>,
    game: Option<Game>,
) -> Result<Vec<Question>, Failure> {
    let input = Input::named(Some(path))?;
    let mut questions = Vec::new();
    for (number, record) in (1..).zip(Reader::with_defaults(input.open()?, defaults)) {
        let record = record.map_err(|error| input.trouble(&error))?;
        questions.extend(Question::all_in(&open(&Chosen { file: input.name(), number, record })?));
    }
    questions.retain(|question| game.is_none_or(|game| question.variant().game() == game));
    if questions.is_empty() {
        let of_game = game.map(|game| format!(" of {game}")).unwrap_or_default();
        return Err(Failure::trouble(format_args!(
            "{} has no turn{of_game} to ask about: that takes an unfinished position, \
             and any roll must be readable",
            input.name()
        )));
    }
    Ok(questions)
}
