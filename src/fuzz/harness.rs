//! What the `lympold` program needs to run `fuzz` and `engine`. It may change in any release.
//!
//! A [`Plan`] says which rules are fuzzed and where the cases come from. It is carried out on this
//! crate's own rules by a [`PropertyRun`], or on another engine by [`Plan::test_engine`]. The caller
//! brings the threads, the processes and the printing.

use super::coverage::Coverage;
use super::differential::{Answer, Differential, Examination, Options, drawn_questions};
use super::properties::{PROPERTIES, Scope};
use super::protocol::{self, Tags};
use super::question::{Question, Variant};
use crate::notation::Word;
use crate::notation::tree::Tree;
use crate::resolve::{Draft, TagName};
use crate::{DefaultTags, Error, Game, Record, Replay};

pub use super::differential::{Breakdown, NoAnswer};
pub use super::properties::Counterexample;
pub use super::protocol::{AnswerJson, BadAnswer, LONGEST_LINE, read_answer};

/// How many cases the properties share, unless a number is asked for.
const USUAL_CASES: u64 = 50_000;

/// The most cases of one [`Batch`].
const BATCH: u64 = 250;

/// Which rules are fuzzed, and where the cases come from.
#[derive(Debug)]
pub struct Plan {
    tags: Tags,
    source: Source,
}

#[derive(Debug)]
enum Source {
    /// Cases are drawn for each of these games.
    Drawn(Vec<Target>),
    /// These questions are asked, and no others.
    Recorded(Vec<Question>),
}

#[derive(Debug)]
struct Target {
    variant: Variant,
    /// The questions of a start that the tags name, which come before any that are drawn.
    first: Vec<Question>,
}

impl Plan {
    /// Draws cases under the rules of `tags`: for `game`, or else for the game that the tags belong
    /// to, or else for both.
    ///
    /// # Errors
    ///
    /// If a tag is wrong for such a game.
    pub fn drawn(game: Option<Game>, tags: &DefaultTags) -> Result<Self, Error> {
        let games = match game.or_else(|| implied_game(tags)) {
            Some(game) => vec![game],
            None => Game::all().collect(),
        };
        let has_start =
            [TagName::Start, TagName::Problem].iter().any(|tag| tags.get(tag.word()).is_some());
        let target = |game| {
            let opening = Record::opening(game, tags)?.replay()?;
            let first = if has_start { Question::all_in(&opening) } else { Vec::new() };
            Ok(Target { variant: Variant::of(opening.setup()), first })
        };
        let targets = games.into_iter().map(target).collect::<Result<_, Error>>()?;
        Ok(Self::new(tags, Source::Drawn(targets)))
    }

    /// Takes the cases from the turns of `replays`, or of those that are of `game`. There is no plan
    /// if they have no turn to ask about.
    ///
    /// # Errors
    ///
    /// The first error among `replays`.
    pub fn recorded<E>(
        game: Option<Game>,
        tags: &DefaultTags,
        replays: impl Iterator<Item = Result<Replay, E>>,
    ) -> Result<Option<Self>, E> {
        let mut questions = Vec::new();
        for replay in replays {
            questions.extend(Question::all_in(&replay?));
        }
        questions.retain(|question| game.is_none_or(|game| question.variant().game() == game));
        Ok((!questions.is_empty()).then(|| Self::new(tags, Source::Recorded(questions))))
    }

    fn new(tags: &DefaultTags, source: Source) -> Self {
        let tags = tags.iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        Self { tags, source }
    }

    /// Whether its cases are drawn. Recorded ones have no coverage to aim for.
    pub const fn is_drawn(&self) -> bool {
        matches!(self.source, Source::Drawn(_))
    }

    /// The line of JSON that puts `question` to an engine.
    pub fn question_line(&self, question: &Question) -> String {
        protocol::question_line(question, &self.tags)
    }

    /// A question of a game other than `game`, if the plan has two.
    pub fn question_of_another_game(&self, game: Game) -> Option<Question> {
        let other = self.variants().into_iter().find(|other| other.game() != game)?;
        drawn_questions(other, 0).next()
    }

    /// Puts questions to the engine `ask`: all that are recorded, or `wanted` that are drawn. Only
    /// with drawn ones does it look for another reading. Before each question, `progress` gets its
    /// number from 1 and the length of its run.
    pub fn test_engine(
        &self,
        seed: u64,
        wanted: Option<u64>,
        keep_going: bool,
        ask: impl FnMut(&Question) -> Result<Answer, NoAnswer>,
        progress: impl FnMut(u64, u64),
    ) -> Examination {
        let mut run = Differential::new(&self.variants(), ask, progress);
        let (questions, count): (Box<dyn Iterator<Item = Question>>, _) = match &self.source {
            Source::Drawn(targets) => {
                run.weigh_readings();
                (Box::new(by_turns(targets, seed)), wanted.unwrap_or(Options::USUAL_QUESTIONS))
            }
            Source::Recorded(questions) => {
                (Box::new(questions.iter().copied()), questions.len() as u64)
            }
        };
        run.put_all(questions, count, keep_going);
        run.conclude(seed, count)
    }

    fn variants(&self) -> Vec<Variant> {
        let mut variants: Vec<_> = match &self.source {
            Source::Drawn(targets) => targets.iter().map(|target| target.variant).collect(),
            Source::Recorded(questions) => questions.iter().map(Question::variant).collect(),
        };
        variants.dedup();
        variants
    }
}

/// The one game that can have these tags, if only one can.
fn implied_game(tags: &DefaultTags) -> Option<Game> {
    if let Some(game) = tags.get(TagName::Game.word()) {
        return Game::from_word(game);
    }
    let suits = |&game: &Game| {
        Draft::of_tags(&Tree { tags: tags.tags.clone(), ..Tree::new(game) }, true).is_ok()
    };
    match Game::all().filter(suits).collect::<Vec<_>>()[..] {
        [game] => Some(game),
        // A value is wrong. Its error is the one to give, so the names alone decide.
        [] => {
            let names = tags.iter().map(|(name, _)| format!("[{name} \"\"]\n"));
            Record::written(&names.collect::<String>()).check().game()
        }
        _ => None,
    }
}

/// The questions of every target by turns. Solitaire has far fewer corners, so it gets fewer.
fn by_turns(targets: &[Target], seed: u64) -> impl Iterator<Item = Question> {
    let series = |target: &Target| {
        target.first.clone().into_iter().chain(drawn_questions(target.variant, seed))
    };
    let share = |target: &Target| if target.variant.game() == Game::Solitaire { 1 } else { 4 };
    let mut all: Vec<_> = targets.iter().map(series).collect();
    let turns =
        targets.iter().enumerate().flat_map(move |(index, target)| vec![index; share(target)]);
    turns.cycle().map_while(move |index| all[index].next())
}

/// A run of this crate's own properties. Its batches may be checked on any threads, in any order.
#[derive(Debug)]
pub struct PropertyRun {
    seed: u64,
    scopes: Vec<Scope>,
    /// The batches of the questions that the plan names, which come first.
    given: Vec<Batch>,
    /// How many cases are drawn after those.
    drawn: u64,
    /// How many cases have passed, for each of the properties.
    passed: [u64; PROPERTIES.len()],
    /// What those cases reached.
    pub coverage: Coverage,
}

impl PropertyRun {
    /// Prepares to carry out `plan`, with `wanted` cases if it draws any.
    pub fn new(plan: &Plan, seed: u64, wanted: Option<u64>) -> Self {
        // With no tag to choose one variant, cases are drawn under all.
        let is_open =
            plan.is_drawn() && plan.tags.keys().all(|name| TagName::named(name).is_none());
        let scope = |variant: Variant| {
            if is_open { Scope::AllOf(variant.game()) } else { Scope::Only(variant) }
        };
        let scopes: Vec<_> = plan.variants().into_iter().map(scope).collect();
        let (questions, drawn) = match &plan.source {
            Source::Drawn(targets) => {
                let first = targets.iter().flat_map(|target| target.first.clone());
                (first.collect(), wanted.unwrap_or(USUAL_CASES))
            }
            Source::Recorded(questions) => (questions.clone(), 0),
        };
        let batches_of = |question: Question| {
            (0..PROPERTIES.len())
                .filter(move |&property| PROPERTIES[property].game == question.variant().game())
                .map(move |property| Batch { property, seed, cases: Cases::Given(question) })
        };
        let given = questions.into_iter().flat_map(batches_of).collect();
        let coverage = Coverage::of_properties(scopes.iter().copied());
        Self { seed, scopes, given, drawn, passed: [0; PROPERTIES.len()], coverage }
    }

    /// How many cases all its batches have.
    pub const fn size(&self) -> u64 {
        self.drawn.saturating_add(self.given.len() as u64)
    }

    /// All its work. The drawn cases are shared evenly among the properties, which take turns.
    pub fn batches(&self) -> impl Iterator<Item = Batch> + Send + use<> {
        let (seed, total) = (self.seed, self.drawn);
        let chosen: Vec<_> = self.properties().collect();
        let sharers = chosen.len().max(1) as u64;
        let rounds = total.div_ceil(sharers).div_ceil(BATCH);
        let drawn = (0..rounds).flat_map(move |round| {
            (0..).zip(chosen.clone()).map(move |(turn, (property, scope))| {
                let share = total / sharers + u64::from(turn < total % sharers);
                let count = share.saturating_sub(round * BATCH).min(BATCH);
                let stream = round * PROPERTIES.len() as u64 + property as u64;
                Batch { property, seed, cases: Cases::Drawn { scope, stream, count } }
            })
        });
        self.given.clone().into_iter().chain(drawn)
    }

    /// Counts a batch that has passed, with what it `reached`.
    pub fn count(&mut self, batch: &Batch, reached: &Coverage) {
        self.passed[batch.property] += batch.size();
        self.coverage.add(reached);
    }

    /// The game and the name of each property that is run, and how many of its cases have passed.
    pub fn passed(&self) -> impl Iterator<Item = (Game, &'static str, u64)> {
        self.properties()
            .map(|(index, _)| (PROPERTIES[index].game, PROPERTIES[index].name, self.passed[index]))
    }

    /// The index of each property that is run, with the scope of its cases.
    fn properties(&self) -> impl Iterator<Item = (usize, Scope)> {
        PROPERTIES.iter().enumerate().filter_map(|(index, property)| {
            Some((index, *self.scopes.iter().find(|scope| scope.game() == property.game)?))
        })
    }
}

/// Some cases of one property. They have a random stream of their own, whichever thread checks them.
#[derive(Clone, Debug)]
pub struct Batch {
    property: usize,
    seed: u64,
    cases: Cases,
}

#[derive(Clone, Debug)]
enum Cases {
    Drawn { scope: Scope, stream: u64, count: u64 },
    Given(Question),
}

impl Batch {
    /// How many cases it has.
    pub const fn size(&self) -> u64 {
        match self.cases {
            Cases::Drawn { count, .. } => count,
            Cases::Given(_) => 1,
        }
    }

    /// Checks its cases, and says what they reached.
    ///
    /// # Errors
    ///
    /// If the property does not hold for one of them.
    pub fn check(&self) -> Result<Coverage, Box<Counterexample>> {
        let property = PROPERTIES[self.property];
        match self.cases {
            Cases::Drawn { scope, stream, count } => {
                property.run(scope, (self.seed, stream), count)
            }
            Cases::Given(question) => property.run_at(question, self.seed),
        }
    }
}
