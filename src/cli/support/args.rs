//! Arguments that several commands take.

use std::num::NonZeroUsize;
use std::sync::{Arc, OnceLock};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Chosen, Failure, tell};
use crate::notation::Word;
use crate::notation::tree::Tree;
use crate::resolve::{Coordinates, Defaults, Holes, Points, TagName};
use crate::rules::Game;

/// Parses one of the words of `T`, and lists them in the help.
pub(crate) fn word<T: Word + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::all().map(T::word))
        .try_map(|word| T::from_word(&word).ok_or("not a known value"))
}

#[derive(clap::Args)]
pub(crate) struct TagArgs {
    /// A tag for records that lack it, such as Dice=two-and-six; may be repeated
    #[arg(long = "tag", value_name = "NAME=VALUE")]
    tags: Vec<String>,
    /// Kept so that a misspelt tag is warned of only once.
    #[arg(skip)]
    read: OnceLock<Arc<Defaults>>,
}

impl TagArgs {
    pub(crate) fn defaults(&self) -> Result<Arc<Defaults>, Failure> {
        if let Some(defaults) = self.read.get() {
            return Ok(Arc::clone(defaults));
        }
        let mut defaults = Defaults::default();
        for tag in &self.tags {
            let (name, value) = tag.split_once('=').ok_or_else(|| {
                Failure::trouble(format_args!("--tag {tag}: expected NAME=VALUE"))
            })?;
            defaults
                .add(name.trim(), value)
                .map_err(|reason| Failure::trouble(format_args!("--tag: {reason}")))?;
            if let (None, Some(known)) = (TagName::named(name.trim()), TagName::near(name.trim())) {
                tell(format_args!(
                    "warning: --tag {name} is not known, and has no effect; did you mean {}?",
                    known.word()
                ));
            }
        }
        Ok(Arc::clone(self.read.get_or_init(|| Arc::new(defaults))))
    }

    /// A game that has yet to begin, under these tags. Its `Result`, if any, is dropped.
    pub(crate) fn opening(&self, game: Game) -> Result<Chosen, Failure> {
        let defaults = self.defaults()?;
        let is_kept =
            |name: &str| !matches!(TagName::named(name), Some(TagName::Game | TagName::Result));
        if defaults.get(TagName::Game.word()).is_some_and(|tagged| tagged != game.word()) {
            return Err(Failure::trouble(format_args!(
                "--tag Game does not agree with --game {game}"
            )));
        }
        let tags = defaults.tags.iter().filter(|tag| is_kept(&tag.name)).cloned().collect();
        let record = crate::Record::written(&Tree { tags, ..Tree::new(game) }.to_string());
        match record.check().first_error() {
            Some(error) => Err(Failure::trouble(format_args!("--tag: {}", error.message()))),
            None => Ok(Chosen { file: "--game".to_owned(), number: 1, record }),
        }
    }
}

#[derive(clap::Args)]
pub(crate) struct CoordinateArgs {
    /// Name the points of Ludus Anglicorum in this way
    #[arg(long, value_parser = word::<Points>())]
    points: Option<Points>,
    /// Name the holes of solitaire in this way
    #[arg(long, value_parser = word::<Holes>())]
    holes: Option<Holes>,
}

impl CoordinateArgs {
    pub(crate) const fn coordinates(&self) -> Coordinates {
        Coordinates { points: self.points, holes: self.holes }
    }
}

#[derive(clap::Args)]
pub(crate) struct JobsArg {
    /// How many threads to use; the output is the same [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl JobsArg {
    pub(crate) fn threads(&self) -> usize {
        const MOST: usize = 256;
        self.jobs
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, |jobs| jobs.get().min(MOST))
    }
}
