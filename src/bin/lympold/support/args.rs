//! Arguments that several commands take.

use std::ffi::OsStr;
use std::marker::PhantomData;
use std::num::NonZeroUsize;
use std::sync::{Arc, OnceLock};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::language::{language, words};
use super::output::tell;
use super::status::Abort;
use lympold::{DefaultTags, Error, Game, Holes, Localize, Points, Record, Word};

/// Parses any spelling that the notation takes for a `T`, and lists the canonical ones in the help.
pub(crate) fn word<T: Word + Send + Sync>() -> impl TypedValueParser<Value = T> {
    WordParser(PhantomData)
}

#[derive(Clone)]
struct WordParser<T>(PhantomData<T>);

impl<T: Word + Send + Sync> TypedValueParser for WordParser<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        match value.to_str().and_then(T::from_word) {
            Some(word) => Ok(word),
            // This parser refuses it too, with the usual list of values and a suggestion.
            None => PossibleValuesParser::new(T::all().map(T::word))
                .try_map(|word| T::from_word(&word).ok_or("not a known value"))
                .parse_ref(command, argument, value),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(T::all().map(|value| PossibleValue::new(value.word()))))
    }
}

#[derive(clap::Args)]
pub(crate) struct TagArgs {
    /// A tag for records that lack it, such as Dice=two-and-six; may be repeated
    #[arg(long = "tag", value_name = "NAME=VALUE")]
    tags: Vec<String>,
    /// Kept so that an unknown tag gets its note only once.
    #[arg(skip)]
    read: OnceLock<Arc<DefaultTags>>,
}

impl TagArgs {
    /// The tags. One that is unknown gets a note, since it changes no rule.
    pub(crate) fn defaults(&self) -> Result<Arc<DefaultTags>, Abort> {
        if let Some(defaults) = self.read.get() {
            return Ok(Arc::clone(defaults));
        }
        let defaults = self.parse()?;
        for note in defaults.notes(language()) {
            tell(words!(en: "note: --tag: {note}", fr: "note\u{a0}: --tag\u{a0}: {note}"));
        }
        Ok(Arc::clone(self.read.get_or_init(|| Arc::new(defaults))))
    }

    /// For a command whose answer would seem to hold under a rule that it never applied.
    pub(crate) fn refuse_unknown(&self) -> Result<(), Abort> {
        self.parse()?.refuse_unknown().map_err(wrong_tag)
    }

    fn parse(&self) -> Result<DefaultTags, Abort> {
        let mut defaults = DefaultTags::new();
        for tag in &self.tags {
            let (name, value) = tag.split_once('=').ok_or_else(|| {
                Abort::Trouble(words!(en: "--tag {tag}: expected NAME=VALUE", fr: "--tag {tag}\u{a0}: on attend NOM=VALEUR"))
            })?;
            defaults.add(name.trim(), value).map_err(wrong_tag)?;
        }
        Ok(defaults)
    }

    /// A game that has yet to begin, under these tags. Its `Result`, if any, is dropped.
    pub(crate) fn opening(&self, game: Game) -> Result<super::Chosen, Abort> {
        let record = Record::opening(game, &*self.defaults()?).map_err(wrong_tag)?;
        Ok(super::Chosen { file: "--game".to_owned(), number: 1, record })
    }
}

pub(crate) fn wrong_tag(error: Error) -> Abort {
    Abort::Trouble(words!(en: "--tag: {}", fr: "--tag\u{a0}: {}", error.localize(language())))
}

#[derive(clap::Args)]
pub(crate) struct CoordinateArgs {
    /// Name the points of Ludus Anglicorum in this way
    #[arg(long, value_parser = word::<Points>())]
    pub(crate) points: Option<Points>,
    /// Name the holes of solitaire in this way
    #[arg(long, value_parser = word::<Holes>())]
    pub(crate) holes: Option<Holes>,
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

    /// Starts the threads, and gives how many bytes of records keep them all busy. One needs none.
    pub(crate) fn start_reading_ahead(&self) -> Result<usize, Abort> {
        const BYTES_A_THREAD: usize = 128 * 1024;
        match self.threads() {
            1 => Ok(0),
            threads => self.start_threads().map(|()| threads * BYTES_A_THREAD),
        }
    }

    /// Starts the threads that the library works on. A run does so once.
    pub(crate) fn start_threads(&self) -> Result<(), Abort> {
        let threads = rayon::ThreadPoolBuilder::new().num_threads(self.threads());
        threads.use_current_thread().build_global().map_err(|error| {
            Abort::trouble(words!(
                en: "cannot start the threads: {error}",
                fr: "impossible de lancer les fils d'exécution\u{a0}: {error}",
            ))
        })
    }
}
