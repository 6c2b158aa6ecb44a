//! The diagrams of one record, chosen and put in order.

use std::borrow::Cow;

use super::figure::Figure;
use super::gather;
use super::markup::prose;
use super::options::Options;
use super::scene::Scene;
use crate::diagnostic::Verdict;
use crate::diagram::messages::Label;
use crate::message::{Labelled, Language, Message};
use crate::record::Record;
use crate::replay::{Frame, GameState, Replay};
use crate::resolve::Setup;
use crate::rules::anglicorum::Side;
use crate::rules::{Outcome, Position};

/// One diagram or several, ready to be written as ASCII or as SVG.
///
/// ```
/// use lympold::Record;
/// use lympold::diagram::{Options, Sheet};
///
/// let record: Record = "[Problem \"croix\"]\nd5-d7 {diagram: One.} d3-d5 {diagram: Two.}".parse()?;
/// let sheet = Sheet::of_replay(&record.replay()?, Options::new()).numbered(7);
/// assert!(sheet.to_ascii().starts_with("Record 7: La Croix\n"));
///
/// let pictures: Vec<_> = sheet.split().map(|part| part.to_svg()).collect();
/// assert!(pictures[1].contains("<title>Solitaire: Two.</title>"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet {
    pub(super) options: Options,
    /// May be empty.
    pub(super) title: String,
    /// The players, the date and the source, a line each.
    pub(super) credits: Vec<String>,
    /// At least one.
    pub(super) figures: Vec<Figure>,
    pub(super) goal: Option<Figure>,
    /// Whether it gathers several sketches, which stand side by side even as text.
    pub(super) is_grid: bool,
}

impl Sheet {
    /// The diagram of a position of either game, which need not come from a record.
    ///
    /// ```
    /// use lympold::diagram::{Options, Sheet};
    /// use lympold::anglicorum::Position;
    ///
    /// let picture = Sheet::of_position(Position::opening(), Options::new()).to_svg();
    /// assert!(picture.contains("Red: 15 on 1."));
    /// ```
    pub fn of_position(position: impl Into<Position>, options: Options) -> Self {
        let figure = Figure::bare(Scene::named(position.into(), options.coordinates, None));
        let figure = figure.with_standing(Outcome::Unfinished, None, options.language);
        Self::untitled(figure, None, options)
    }

    /// The diagram of a game in progress, with who is to play or how it ended, and its goal.
    ///
    /// ```
    /// use lympold::GameState;
    /// use lympold::anglicorum::{Position, Reading, Side};
    /// use lympold::diagram::{Options, Sheet};
    ///
    /// let game = GameState::anglicorum(Position::opening(), Side::White, Reading::default());
    /// assert!(Sheet::of_state(&game, Options::new()).to_ascii().ends_with("White to play.\n"));
    /// ```
    pub fn of_state(state: &GameState, options: Options) -> Self {
        let goal = Figure::of_goal(&state.setup, options);
        Self::untitled(Figure::of_state(state, options), goal, options)
    }

    /// The diagram of one position, with the turn that led to it and the captions of its marks.
    pub fn of_frame(frame: &Frame, options: Options) -> Self {
        let goal = Figure::of_goal(&frame.setup, options);
        Self::untitled(Figure::of_frame(frame, options), goal, options)
    }

    /// A record's title, and the positions that `options` select: by default one for each of its
    /// marks, or else the last. Where a fault stops a line of play, it is told under that position.
    pub fn of_replay(replay: &Replay, options: Options) -> Self {
        let replay = &*in_coordinates(replay, options);
        Self {
            options,
            title: title(replay, options.language),
            credits: credits(replay, options.language),
            figures: gather::figures(replay, options),
            goal: Figure::of_goal(&replay.draft.setup, options),
            is_grid: false,
        }
    }

    /// With the record's number in its file before its title.
    #[must_use]
    pub fn numbered(mut self, number: u64) -> Self {
        let (label, language) = (Label::Record(number), self.options.language);
        self.title = match &*self.title {
            "" => label.words(language),
            title => Labelled(label, title).words(language),
        };
        self
    }

    /// A sheet for each diagram, to stand in somebody else's text and so without title or credits.
    /// The goal of solitaire goes with the first.
    pub fn split(self) -> impl Iterator<Item = Self> {
        let Self { options, figures, mut goal, .. } = self;
        figures.into_iter().map(move |figure| Self::untitled(figure, goal.take(), options))
    }

    /// The positions, then the goal.
    pub(super) fn all_figures(&self) -> impl Iterator<Item = &Figure> {
        self.figures.iter().chain(&self.goal)
    }

    pub(super) fn untitled(figure: Figure, goal: Option<Figure>, options: Options) -> Self {
        Self {
            options,
            title: String::new(),
            credits: Vec::new(),
            figures: vec![figure],
            goal,
            is_grid: false,
        }
    }
}

/// The record checked again in the coordinates asked for, so that its faults are told in them too.
/// If it names a place that they lack, or cannot all be read and so cannot be written, it stays as
/// it is, and only what was played is renamed.
pub(super) fn in_coordinates(replay: &Replay, options: Options) -> Cow<'_, Replay> {
    let draft = &replay.draft;
    let is_readable = replay.report().verdict() != Verdict::Unreadable;
    if !is_readable || draft.setup.with(options.coordinates) == draft.setup {
        return Cow::Borrowed(replay);
    }
    let translated = draft.clone().translated(options.coordinates).ok();
    let again = translated.and_then(|mut draft| Record::written(&draft.text().ok()?).replay().ok());
    again.map_or(Cow::Borrowed(replay), Cow::Owned)
}

fn tag(replay: &Replay, name: &str) -> Option<String> {
    replay.draft.tree.tag(name).map(prose).filter(|value| !value.is_empty())
}

pub(crate) fn title(replay: &Replay, language: Language) -> String {
    let problem = match replay.draft.setup {
        Setup::Solitaire(setup) => setup.problem,
        Setup::Anglicorum(_) => None,
    };
    let problem = problem.map(|problem| Label::Problem(problem).words(language));
    tag(replay, "Title").or(problem).unwrap_or_default()
}

pub(crate) fn credits(replay: &Replay, language: Language) -> Vec<String> {
    let labels = [
        ("Red", Label::Side(Side::Red)),
        ("White", Label::Side(Side::White)),
        ("Player", Label::Player),
        ("Date", Label::Date),
        ("Source", Label::Source),
    ];
    let credit = |(name, label)| Some(Labelled(label, &tag(replay, name)?).words(language));
    labels.into_iter().filter_map(credit).collect()
}
