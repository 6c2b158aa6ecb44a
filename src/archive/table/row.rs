//! What each table says.

use serde::{Serialize, Serializer};

use crate::archive::entry::{Caveat, Entry};
use crate::archive::messages::{
    Column, RATING_COLUMNS, RECORD_COLUMNS, STANDING_COLUMNS, TURN_COLUMNS,
};
use crate::archive::standings::Standing;
use crate::diagnostic::Verdict;
use crate::engine::Rating;
use crate::message::{Language, Message, printable};
use crate::notation::{PlaceName, Steps, TagName, Waypoint, Word};
use crate::replay::{Action, Frame};
use crate::resolve::Setup;
use crate::rules::anglicorum::Side;
use crate::rules::{Game, Outcome};

/// What a table has a row for.
///
/// ```
/// assert!(lympold::archive::Table::Turns.columns().take(3).eq(["record", "turn", "side"]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Table {
    /// Each record.
    Records,
    /// Each turn of a main line.
    Turns,
    /// Each player.
    Standings,
    /// Each player's mean cost a turn.
    Ratings,
}

impl Table {
    /// The names of its columns, which are also the fields of its JSON.
    pub fn columns(self) -> impl Iterator<Item = &'static str> {
        self.headings().iter().map(|column| column.name)
    }

    pub(super) const fn headings(self) -> &'static [Column] {
        match self {
            Self::Records => RECORD_COLUMNS,
            Self::Turns => TURN_COLUMNS,
            Self::Standings => STANDING_COLUMNS,
            Self::Ratings => RATING_COLUMNS,
        }
    }
}

/// One row of a [`Table`]. It serializes as an object with a field for each column.
///
/// ```
/// use lympold::Checker;
/// use lympold::archive::{Query, Row};
///
/// let entry = Query::new().examine(&mut Checker::new(), 1, "665: a-m a-g 661: &-m* &-z".parse()?);
/// let (rows, _) = Row::of_turns("club.lym", &entry);
/// let second = serde_json::to_value(&rows[1])?;
/// assert_eq!((&second["play"], &second["hits"]), (&"24/12* 24/23".into(), &1.into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub(super) table: Table,
    pub(super) cells: Vec<Cell>,
}

impl Row {
    /// The row of [`Table::Records`] for an entry of `file`.
    pub fn of_record(file: &str, entry: &Entry) -> Self {
        let tags = entry.tags();
        let text = |tag| Cell::of(tags.text(tag), Cell::Text);
        let cells = vec![
            Cell::Text(file.to_owned()),
            Cell::Number(entry.number()),
            Cell::Number(entry.record().first_line()),
            Cell::of(entry.game(), Cell::Game),
            text(TagName::Red),
            text(TagName::White),
            text(TagName::Player),
            Cell::of(tags.text(TagName::Date), Cell::Date),
            Cell::Verdict(entry.verdict()),
            Cell::of(entry.outcome(), Cell::Outcome),
            Cell::Number(entry.turns() as u64),
            text(TagName::Title),
        ];
        Self { table: Table::Records, cells }
    }

    /// The rows of [`Table::Turns`] for an entry of `file`, with the reason if they stop short.
    /// Places have their default names, whatever the record calls them.
    pub fn of_turns(file: &str, entry: &Entry) -> (Vec<Self>, Option<Caveat>) {
        let replay = entry.record().partial_replay();
        let frames = replay.iter().flat_map(|replay| replay.frames());
        let rows = frames.filter_map(|frame| Self::of_turn(file, entry.number(), frame));
        (rows.collect(), entry.caveat_of_stop())
    }

    /// The row of [`Table::Standings`] for a player.
    pub fn of_standing(standing: &Standing) -> Self {
        let Standing { rank, wins, draws, losses, unfinished, lympoldings, lurchings, .. } =
            *standing;
        let player = Cell::Text(standing.player.clone());
        let mut cells = vec![Cell::Number(rank), player, Cell::Halves(standing.half_points())];
        let counts = [standing.games(), wins, draws, losses, unfinished, lympoldings, lurchings];
        cells.extend(counts.map(Cell::Number));
        Self { table: Table::Standings, cells }
    }

    /// The row of [`Table::Ratings`] for a player.
    pub fn of_rating(rating: &Rating) -> Self {
        let Rating { side, games, choices, doubtful, mistakes, blunders, .. } = *rating;
        let cost = Cell::Cost((rating.mean_cost() * 1e4).round() as u64);
        let mut cells =
            vec![Cell::of(rating.player.clone(), Cell::Text), Cell::of(side, Cell::Side), cost];
        cells.extend([games, choices, doubtful, mistakes, blunders].map(Cell::Number));
        Self { table: Table::Ratings, cells }
    }

    fn of_turn(file: &str, record: u64, frame: &Frame) -> Option<Self> {
        let played = frame.played.as_ref()?;
        let turn = played.written.written();
        let name = |stop: &Waypoint| match &frame.setup {
            Setup::Anglicorum(setup) => {
                setup.points.place(stop.name, turn.side?).map(PlaceName::place)
            }
            Setup::Solitaire(setup) => setup.hole(stop.name).map(PlaceName::square),
        };
        let stops = turn
            .stops
            .iter()
            .map(|stop| Waypoint { name: name(stop).unwrap_or(stop.name), ..*stop });
        let play =
            Steps { game: frame.setup.game(), stops: &stops.collect::<Vec<_>>() }.to_string();
        let roll = frame.roll().map_or(turn.roll, Into::into);
        let cells = vec![
            Cell::Number(record),
            Cell::Number(frame.number() as u64),
            Cell::of(turn.side, Cell::Side),
            Cell::of(turn.side.map(|_| roll.to_string()), Cell::Notation),
            Cell::Notation(play),
            Cell::of(hits(&played.action).map(|hits| hits as u64), Cell::Number),
            Cell::Notation(frame.position().to_string()),
            Cell::Text(file.to_owned()),
        ];
        Some(Self { table: Table::Turns, cells })
    }
}

fn hits(action: &Action) -> Option<usize> {
    match action {
        Action::Anglicorum { play, .. } => {
            Some(play.moves().iter().filter(|shift| shift.hit).count())
        }
        Action::Misplay { shifts, .. } => Some(shifts.iter().filter(|shift| shift.hit).count()),
        Action::Solitaire(_) => None,
    }
}

impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.table.columns().zip(&self.cells))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Empty,
    Number(u64),
    /// Twice a number that may end in a half.
    Halves(u64),
    /// Hundredths of a point of chance. JSON has it from 0 to 1, as it has every cost.
    Cost(u64),
    /// Anybody's text.
    Text(String),
    /// Anybody's text that is meant as a date.
    Date(String),
    /// A roll, a play or a position.
    Notation(String),
    Game(Game),
    Side(Side),
    Verdict(Verdict),
    Outcome(Outcome),
}

impl Cell {
    pub(super) fn of<T>(value: Option<T>, kind: fn(T) -> Self) -> Self {
        value.map_or(Self::Empty, kind)
    }

    pub(super) const fn is_number(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Halves(_) | Self::Cost(_))
    }

    /// On one line, with nothing that could steer a terminal.
    pub(super) fn words(&self, language: Language) -> String {
        let point = if language == Language::French { ',' } else { '.' };
        match self {
            Self::Empty => String::new(),
            Self::Number(number) => number.to_string(),
            Self::Halves(halves) if halves % 2 == 0 => (halves / 2).to_string(),
            Self::Halves(halves) => format!("{}{point}5", halves / 2),
            Self::Cost(cost) => format!("{}{point}{:02}", cost / 100, cost % 100),
            Self::Text(text) | Self::Date(text) => printable(text).replace(['\n', '\t'], " "),
            Self::Notation(text) => text.clone(),
            Self::Game(game) => game.words(language),
            Self::Side(side) => side.words(language).to_lowercase(),
            Self::Verdict(verdict) => verdict.words(language),
            Self::Outcome(outcome) => outcome.words(language),
        }
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Empty => serializer.serialize_none(),
            Self::Number(number) => number.serialize(serializer),
            Self::Halves(halves) => (*halves as f64 / 2.0).serialize(serializer),
            Self::Cost(cost) => (*cost as f64 / 1e4).serialize(serializer),
            Self::Text(text) | Self::Date(text) | Self::Notation(text) => {
                text.serialize(serializer)
            }
            Self::Game(game) => game.word().serialize(serializer),
            Self::Side(side) => side.word().serialize(serializer),
            Self::Verdict(verdict) => verdict.serialize(serializer),
            Self::Outcome(outcome) => serializer.collect_str(outcome),
        }
    }
}
