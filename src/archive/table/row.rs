//! What each table says.

use serde::{Serialize, Serializer};
use smol_str::SmolStr;

use crate::archive::entry::{Caveat, Entry};
use crate::archive::messages::{
    COPY_COLUMNS, CellWords, Column, GAME_COLUMNS, RATING_COLUMNS, RECORD_COLUMNS, Repeat,
    SEASON_COLUMNS, STANDING_COLUMNS, TURN_COLUMNS,
};
use crate::archive::standings::Standing;
use crate::diagnostic::Verdict;
use crate::engine::Rating;
use crate::message::{Language, Message, printable};
use crate::notation::{PlaceName, Steps, Stops, TagName, Waypoint, Word, WrittenTurn};
use crate::record::Checker;
use crate::replay::Follower;
use crate::resolve::Setup;
use crate::rules::anglicorum::{Place, Roll, Side};
use crate::rules::{Game, Outcome, Position};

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
    /// Each record of a text that was gathered from several files, with its file and whether it is a copy.
    #[doc(hidden)]
    Season,
}

impl Table {
    /// The names of its columns, which are also the fields of its JSON.
    pub fn columns(self) -> impl Iterator<Item = &'static str> {
        self.headings().map(|column| column.name)
    }

    pub(super) fn headings(self) -> impl Iterator<Item = &'static Column> {
        let parts: &[&[Column]] = match self {
            Self::Records => &[RECORD_COLUMNS, GAME_COLUMNS],
            Self::Turns => &[TURN_COLUMNS],
            Self::Standings => &[STANDING_COLUMNS],
            Self::Ratings => &[RATING_COLUMNS],
            Self::Season => &[SEASON_COLUMNS, GAME_COLUMNS, COPY_COLUMNS],
        };
        parts.iter().copied().flatten()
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
        let numbers = [entry.number(), entry.record().first_line()].map(Cell::Number);
        let cells = [Cell::Text(file.into())].into_iter().chain(numbers);
        Self { table: Table::Records, cells: cells.chain(cells_of_game(entry)).collect() }
    }

    /// The row of [`Table::Season`] for an entry that came from `file`.
    pub(crate) fn of_season(file: &str, entry: &Entry, repeat: Option<Repeat>) -> Self {
        let mut cells = vec![Cell::Number(entry.number()), Cell::Text(file.into())];
        cells.extend(cells_of_game(entry));
        cells.push(Cell::of(repeat, Cell::Repeat));
        Self { table: Table::Season, cells }
    }

    /// The rows of [`Table::Turns`] for an entry of `file`, with the reason if they stop short.
    /// Places have their default names, whatever the record calls them.
    pub fn of_turns(file: &str, entry: &Entry) -> (Vec<Self>, Option<Caveat>) {
        let mut turns =
            TurnRows { file: file.into(), record: entry.number(), ..TurnRows::default() };
        Checker::new().follow(entry.in_notation(), &mut turns);
        // An importer may refuse what the grammar has played.
        turns.rows.truncate(entry.turns());
        (turns.rows, entry.caveat_of_stop())
    }

    /// The row of [`Table::Standings`] for a player.
    pub fn of_standing(standing: &Standing) -> Self {
        let Standing { rank, wins, draws, losses, unfinished, lympoldings, lurchings, .. } =
            *standing;
        let player = Cell::Text(standing.player.as_str().into());
        let mut cells = vec![Cell::Number(rank), player, Cell::Halves(standing.half_points())];
        let counts = [standing.games(), wins, draws, losses, unfinished, lympoldings, lurchings];
        cells.extend(counts.map(Cell::Number));
        Self { table: Table::Standings, cells }
    }

    /// The row of [`Table::Ratings`] for a player.
    pub fn of_rating(rating: &Rating) -> Self {
        let Rating { side, games, choices, doubtful, mistakes, blunders, .. } = *rating;
        let cost = Cell::Cost((rating.mean_cost() * 1e4).round() as u64);
        let mut cells = vec![
            Cell::of(rating.player.as_deref().map(Into::into), Cell::Text),
            Cell::of(side, Cell::Side),
            cost,
        ];
        cells.extend([games, choices, doubtful, mistakes, blunders].map(Cell::Number));
        Self { table: Table::Ratings, cells }
    }
}

/// The cells that say who played a game, and how it went.
fn cells_of_game(entry: &Entry) -> [Cell; 9] {
    let tags = entry.tags();
    let text = |tag| Cell::of(tags.text(tag).map(Into::into), Cell::Text);
    [
        Cell::of(entry.game(), Cell::Game),
        text(TagName::Red),
        text(TagName::White),
        text(TagName::Player),
        Cell::of(tags.text(TagName::Date).map(Into::into), Cell::Date),
        Cell::Verdict(entry.verdict()),
        match entry.outcome() {
            Some(Outcome::Unfinished) if entry.stops_short => Cell::AtFault,
            outcome => Cell::of(outcome, Cell::Outcome),
        },
        Cell::Number(entry.turns() as u64),
        text(TagName::Title),
    ]
}

/// Makes a row of each turn while a record is checked.
#[derive(Default)]
struct TurnRows {
    file: SmolStr,
    record: u64,
    /// The record's setup, the position before the next turn, and whose that is.
    game: Option<(Setup, Position, Option<Side>)>,
    rows: Vec<Row>,
    play: String,
}

impl Follower for TurnRows {
    fn start(&mut self, setup: &Setup) {
        self.rows.clear();
        self.game = setup.start().map(|start| (*setup, start, setup.first()));
    }

    fn played(&mut self, turn: WrittenTurn<'_>, after: &Position) {
        let Some((setup, before, to_play)) = &mut self.game else { return };
        let side = to_play.map(|side| turn.mover(side));
        let name = |stop: &Waypoint| match &*setup {
            Setup::Anglicorum(setup) => setup.points.place(stop.name, side?).map(PlaceName::place),
            Setup::Solitaire(setup) => setup.hole(stop.name).map(PlaceName::square),
        };
        let landings = turn.stops.iter().filter(|stop| !stop.over);
        let stops: Stops = landings
            .map(|stop| Waypoint { name: name(stop).unwrap_or(stop.name), ..*stop })
            .collect();
        self.play.clear();
        Steps { game: setup.game(), stops: &stops }.write(&mut self.play);
        let (roll, hits) = match (&*setup, &*before, after, side) {
            (
                Setup::Anglicorum(setup),
                Position::Anglicorum(before),
                Position::Anglicorum(after),
                Some(side),
            ) => {
                let roll = Roll::called(turn.roll.pips(), setup.reading.dice);
                let on_the_bar = [before, after].map(|men| men.men(side.opponent(), Place::Bar));
                let hits = on_the_bar[1].saturating_sub(on_the_bar[0]);
                (
                    Cell::Notation(roll.map_or(turn.roll, Into::into).digits().collect()),
                    Cell::Number(hits.into()),
                )
            }
            _ => (Cell::Empty, Cell::Empty),
        };
        let cells = vec![
            Cell::Number(self.record),
            Cell::Number(self.rows.len() as u64 + 1),
            Cell::of(side, Cell::Side),
            roll,
            Cell::Notation(self.play.as_str().into()),
            hits,
            Cell::Position(after.text()),
            Cell::Text(self.file.clone()),
        ];
        self.rows.push(Row { table: Table::Turns, cells });
        (*before, *to_play) = (*after, side.map(Side::opponent));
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
    Text(SmolStr),
    /// Anybody's text that is meant as a date.
    Date(SmolStr),
    /// A roll or a play.
    Notation(SmolStr),
    Position(String),
    Game(Game),
    Side(Side),
    Verdict(Verdict),
    Outcome(Outcome),
    /// The outcome of a game that stops at a fault. JSON has it as `check` does.
    AtFault,
    Repeat(Repeat),
}

impl Cell {
    pub(super) fn of<T>(value: Option<T>, kind: fn(T) -> Self) -> Self {
        value.map_or(Self::Empty, kind)
    }

    pub(super) const fn is_number(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Halves(_) | Self::Cost(_))
    }

    /// Adds its words to `output`: on one line, with nothing that could steer a terminal.
    pub(super) fn write(&self, language: Language, output: &mut String) {
        let point = language.decimal_sign();
        match self {
            Self::Empty => {}
            Self::Number(number) => output.push_str(itoa::Buffer::new().format(*number)),
            Self::Halves(halves) if halves % 2 == 0 => *output += &(halves / 2).to_string(),
            Self::Halves(halves) => *output += &format!("{}{point}5", halves / 2),
            Self::Cost(cost) => *output += &format!("{}{point}{:02}", cost / 100, cost % 100),
            Self::Text(text) | Self::Date(text) if text.bytes().any(|byte| byte < b' ') => {
                *output += &printable(text).replace(['\n', '\t'], " ");
            }
            Self::Text(text) | Self::Date(text) => *output += &printable(text),
            Self::Notation(text) => *output += text,
            Self::Position(text) => *output += text,
            Self::Game(game) => *output += &game.words(language),
            Self::Side(side) if language == Language::English => *output += side.word(),
            Self::Side(side) => *output += &side.words(language).to_lowercase(),
            Self::Verdict(verdict) => *output += &verdict.words(language),
            Self::Outcome(outcome) => *output += &outcome.words(language),
            Self::AtFault => *output += &CellWords::AtFault.words(language),
            Self::Repeat(repeat) => *output += &repeat.words(language),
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
            Self::Position(text) => text.serialize(serializer),
            Self::Game(game) => game.word().serialize(serializer),
            Self::Side(side) => side.word().serialize(serializer),
            Self::Verdict(verdict) => verdict.serialize(serializer),
            Self::Outcome(outcome) => serializer.collect_str(outcome),
            Self::AtFault => serializer.collect_str(&Outcome::Unfinished),
            Self::Repeat(repeat) => repeat.words(Language::English).serialize(serializer),
        }
    }
}
