//! The diagrams of one record, chosen and put in order.

use std::borrow::Cow;

use super::fault::FaultNote;
use super::figure::Figure;
use super::line::{EntryKind, LineOfPlay};
use super::markup::prose;
use super::messages::Label;
use super::options::{Options, Selection};
use super::scene::Scene;
use crate::diagnostic::Verdict;
use crate::edit::goal;
use crate::message::{Labelled, Language, Message};
use crate::record::Record;
use crate::replay::{Frame, GameState, Replay};
use crate::resolve::Setup;
use crate::rules::anglicorum::Side;
use crate::rules::{Game, Outcome, Position};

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
    /// It may be empty.
    pub(super) title: String,
    /// The players, the date and the source, a line each.
    pub(super) credits: Vec<String>,
    /// There is at least one.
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
            figures: selected_figures(replay, options),
            goal: Figure::of_goal(&goal::setup_on_show(&replay.record), options),
            is_grid: false,
        }
    }

    /// Puts the record's number in its file before its title.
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

    /// Its name for a screen reader: the record's title, or failing that the game and the first turn
    /// shown.
    pub(super) fn spoken_title(&self) -> String {
        let Some(first) = self.figures.first().filter(|_| self.title.is_empty()) else {
            return self.title.clone();
        };
        let game = Label::Game(match first.scene {
            Scene::Tables(_) => Game::Anglicorum,
            Scene::Pegs(_) => Game::Solitaire,
        });
        match [&first.caption, &first.heading].into_iter().find(|text| !text.is_empty()) {
            Some(subject) => Labelled(game, subject).words(self.options.language),
            None => game.words(self.options.language),
        }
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

    /// Several sketches in one grid. A title or a credit that they all have heads the sheet, and
    /// any other goes with its own sketch. `None` if there is none.
    ///
    /// ```
    /// use lympold::Record;
    /// use lympold::diagram::{Options, Sheet};
    ///
    /// let sketch = |men| format!("[Title \"Primes\"] [Sketch \"{men}\"]").parse::<Record>()?.replay();
    /// let sketches = [sketch("red 13-17(2)")?, sketch("red 13-18(2)")?];
    /// let text = Sheet::of_sketches(&sketches, Options::new()).expect("two").to_ascii();
    /// assert_eq!(text.matches("Primes").count(), 1);
    /// assert!(text.contains("23 24     13 14"));
    /// # Ok::<(), lympold::Error>(())
    /// ```
    pub fn of_sketches<'a>(
        sketches: impl IntoIterator<Item = &'a Replay>,
        options: Options,
    ) -> Option<Self> {
        let mut sketches = sketches.into_iter();
        Some(Self::joined(sketches.next()?, sketches, options))
    }

    pub(super) fn joined<'a>(
        first: &'a Replay,
        others: impl Iterator<Item = &'a Replay>,
        options: Options,
    ) -> Self {
        let sheets: Vec<_> = std::iter::once(first)
            .chain(others)
            .map(|sketch| Self::of_replay(sketch, options))
            .collect();
        let is_grid = sheets.len() > 1;
        let mut grid = Self { figures: Vec::new(), goal: None, is_grid, ..sheets[0].clone() };
        grid.credits.retain(|credit| sheets.iter().all(|sheet| sheet.credits.contains(credit)));
        if sheets.iter().any(|sheet| sheet.title != grid.title) {
            grid.title.clear();
        }
        for Self { title, credits, mut figures, goal, .. } in sheets {
            if let Some(first) = figures.first_mut() {
                if title != grid.title {
                    first.heading = title;
                }
                let own = credits.into_iter().filter(|credit| !grid.credits.contains(credit));
                first
                    .standing
                    .extend(own.map(|credit| format!("{}.", credit.trim_end_matches('.'))));
            }
            grid.figures.append(&mut figures);
            match is_grid {
                true => grid.figures.extend(goal),
                false => grid.goal = goal,
            }
        }
        grid
    }
}

/// The record checked again in the coordinates asked for, so that its faults are told in them too.
/// If it names a place that they lack, or cannot all be read and so cannot be written, it stays as
/// it is, and only what was played is renamed.
pub(super) fn in_coordinates(replay: &Replay, options: Options) -> Cow<'_, Replay> {
    let setup = replay.setup();
    let is_readable = replay.report().verdict() != Verdict::Unreadable;
    if !is_readable || setup.with(options.coordinates) == *setup {
        return Cow::Borrowed(replay);
    }
    let translated = replay.record.draft().translated(options.coordinates).ok();
    let again = translated.and_then(|mut draft| Record::written(&draft.text().ok()?).replay().ok());
    again.map_or(Cow::Borrowed(replay), Cow::Owned)
}

fn tag(replay: &Replay, name: &str) -> Option<String> {
    replay.record.tag(name).map(|value| prose(&value)).filter(|value| !value.is_empty())
}

/// The record's `Title`, or else the name of its problem, or else nothing.
pub(crate) fn title(replay: &Replay, language: Language) -> String {
    let problem = match replay.setup() {
        Setup::Solitaire(setup) => setup.problem,
        Setup::Anglicorum(_) => None,
    };
    let problem = problem.map(|problem| Label::Problem(problem).words(language));
    tag(replay, "Title").or(problem).unwrap_or_default()
}

/// The players, the date and the source, a line each.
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

/// Whether two records are sound sketches, and alike enough to stand in one grid.
pub(super) fn share_a_grid(one: &Replay, other: &Replay) -> bool {
    let is_sound = |replay: &Replay| replay.report().is_sketch() && replay.report().is_legal();
    let are_alike = match (one.setup(), other.setup()) {
        // Text has one key to the names of the holes for the whole sheet.
        (Setup::Solitaire(one), Setup::Solitaire(other)) => {
            (one.board, one.holes) == (other.board, other.holes)
        }
        (one, other) => one.game() == other.game(),
    };
    is_sound(one) && is_sound(other) && are_alike
}

/// The figures that the selection of `options` asks for.
fn selected_figures(replay: &Replay, options: Options) -> Vec<Figure> {
    let main = LineOfPlay::main(replay, options.language);
    let on_main_line = |frame: &Frame| {
        let fault = main.fault.as_ref().filter(|_| frame.number() == replay.last().number());
        let is_past = matches!(options.selection, Selection::At(turn) if turn > frame.number());
        let fault = fault.cloned().map(|fault| if is_past { fault } else { fault.undrawn() });
        Figure::of_frame(frame, options).with_fault(fault)
    };
    match options.selection {
        Selection::Every => replay.frames().iter().map(on_main_line).collect(),
        Selection::At(turn) => {
            vec![on_main_line(replay.frames().get(turn).unwrap_or(replay.last()))]
        }
        Selection::Marked => {
            let mut marked = MarkedFigures { options, figures: Vec::new(), has_marks: false };
            marked.add_line(&main);
            if !marked.has_marks && main.fault.is_none() && replay.last().overlay().is_empty() {
                marked.figures.push(on_main_line(replay.last()));
            }
            marked.figures
        }
    }
}

/// The caption, which may be empty, of each diagram that the marks of `frame` ask for.
pub(super) fn marked_captions(frame: &Frame) -> Vec<String> {
    let mut captions: Vec<_> = frame.captions().map(prose).collect();
    // An arrow or a highlight is there to be seen.
    if captions.is_empty() && !frame.overlay().is_empty() {
        captions.push(String::new());
    }
    captions
}

/// The marked positions and the faults of every line, in the order of the record's text.
struct MarkedFigures {
    options: Options,
    figures: Vec<Figure>,
    /// Whether any position so far has a diagram mark.
    has_marks: bool,
}

impl MarkedFigures {
    fn add_line(&mut self, line: &LineOfPlay<'_>) {
        for entry in line.entries() {
            if let EntryKind::Start(frame) | EntryKind::Played(frame) = entry.kind {
                self.add_position(line, frame);
            }
            entry.variations.iter().for_each(|variation| self.add_line(variation));
        }
    }

    /// Adds a figure for each mark. The fault of a line is told under its last position.
    fn add_position(&mut self, line: &LineOfPlay<'_>, frame: &Frame) {
        let is_last = line.frames().last().is_some_and(|last| last.number() == frame.number());
        let fault = if is_last { line.fault.clone() } else { None };
        let mut captions = marked_captions(frame);
        self.has_marks |= frame.captions().next().is_some();
        let fault = if captions.is_empty() { fault } else { fault.map(FaultNote::undrawn) };
        let Some(last) = captions.pop().or(fault.is_some().then(String::new)) else { return };
        let figure = Figure::of_frame(frame, self.options);
        // Each mark has its own caption, so there is no use in copying all of them for each.
        let heading = line.label(&figure.heading);
        let follows = line.path.first().map_or(figure.follows, |fork| fork.turn);
        let figure = Figure { caption: String::new(), heading, follows, ..figure };
        self.figures
            .extend(captions.into_iter().map(|caption| Figure { caption, ..figure.clone() }));
        self.figures.push(Figure { caption: last, ..figure }.with_fault(fault));
    }
}
