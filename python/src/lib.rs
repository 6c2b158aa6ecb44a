//! The classes of the Python package, each a handle on a type of the library.
//!
//! Answers cross over as the JSON that the program prints. `lympold/__init__.py` gives that its
//! attributes, and opens the files.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};
use std::{panic, thread};

use lympold::anglicorum::{Place, Roll, Side, Win};
use lympold::archive::folder::{self, Found};
use lympold::archive::{self, Caveat, Row};
use lympold::diagram::{DocumentWriter, Format, Options, Selection, Sheet};
use lympold::engine::{Analyser, Engine};
use lympold::fuzz::Question;
use lympold::fuzz::harness::{AnswerJson, BadAnswer, Breakdown, NoAnswer, Plan, read_answer};
use lympold::markdown::Article;
use lympold::solver::{self, Budget, WinQuery};
use lympold::text::{listed, printable, quoted};
use lympold::{
    Checker, Command, DefaultTags, Editor, Example, GameState, Language, LegalPlay, Localize,
    Outcome, Reader, RecordBuilder, Replay, ReportJson, Word, repair, solitaire,
};
use pyo3::exceptions::{PyIndexError, PyOSError, PyTypeError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyBytes, PyDict, PyInt, PyList, PyMapping, PyString, PyTuple};
use pyo3::{IntoPyObjectExt, intern};
use serde::Serialize;

pyo3::import_exception!(lympold, Error);

#[pymodule]
mod _lympold {
    #[pymodule_export]
    use super::{Files, Frame, Game, Play, Position, Record, Records, answer, examine, example};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// One record, as it was written: legal, illegal or unreadable.
///
/// `parse` and `read` give them, and `Record(text)` takes the text of just one. `tags` are given to
/// it if it lacks them, and the other arguments say where it comes from.
#[pyclass(frozen, module = "lympold")]
struct Record {
    inner: Arc<lympold::Record>,
    defaults: Arc<DefaultTags>,
    /// The file that it was read from, or `-`.
    #[pyo3(get)]
    file: String,
    /// Which record of its file it is, from 1.
    #[pyo3(get)]
    number: u64,
    frames: OnceLock<Vec<Py<Frame>>>,
}

thread_local! {
    /// It remembers what the last tags meant, which saves most of the time on a short record.
    static CHECKER: RefCell<Checker> = RefCell::default();
}

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (text, tags=None, file="-", number=1, line=1))]
    fn new(text: &str, tags: Option<Tags>, file: &str, number: u64, line: u32) -> PyResult<Self> {
        let defaults = Arc::new(tags.unwrap_or_default().noted()?);
        let mut records = Reader::with_defaults(text.as_bytes(), Arc::clone(&defaults)).flatten();
        match (records.next(), records.next()) {
            (Some(record), None) => Ok(Self::of(record.on_line(line), defaults, file, number)),
            _ => Err(Error::new_err("the text holds more than one record: use `parse`")),
        }
    }

    /// Its text as it was written, with LF line ends.
    #[getter]
    fn text(&self) -> &str {
        self.inner.text()
    }

    /// The line of its file that it starts on, from 1.
    #[getter]
    fn line(&self) -> u64 {
        self.inner.first_line()
    }

    /// A new dict of its tags, those that are inferred too. Known ones have their English names.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let tags = self.go_through(py, |record| Ok(record.tags()))?;
        tags.iter().map(|tag| (tag.name(), tag.value())).into_py_dict(py)
    }

    /// The start, then a frame for each turn of the main line up to any fault.
    ///
    /// It raises `Error` if the record is unreadable.
    #[getter]
    fn frames(&self, py: Python<'_>) -> PyResult<Vec<&Py<Frame>>> {
        if self.frames.get().is_none() {
            let replay = Arc::new(self.go_through(py, |record| record.replay().or_raise())?);
            let frame = |number| {
                let (record, replay) = (Arc::clone(&self.inner), Arc::clone(&replay));
                Py::new(py, Frame { record, replay, number })
            };
            _ = self.frames.set((0..replay.frames().len()).map(frame).collect::<PyResult<_>>()?);
        }
        Ok(self.frames.get().into_iter().flatten().collect())
    }

    /// Replays it against the rules, and gives a `Report`. A faulty record raises nothing here.
    #[pyo3(signature = (*, lang="en"))]
    fn check<'py>(&self, py: Python<'py>, lang: &str) -> PyResult<Bound<'py, PyAny>> {
        static LOAD: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let (language, file, number) = (word(lang)?, self.file.clone(), self.number);
        let report = self.go_through(py, move |record| {
            CHECKER.with_borrow_mut(|checker| {
                json(ReportJson::new(checker.check(record), language).of_record(&file, number))
            })
        })?;
        LOAD.import(py, "lympold", "_report")?.call1((report,))
    }

    /// Its canonical text, as `lympold fmt` prints it.
    fn canonical(&self, py: Python<'_>) -> PyResult<String> {
        self.go_through(py, |record| record.canonical().or_raise())
    }

    /// Fills its gaps and corrects its slips, with the fields of `lympold repair --json`.
    #[pyo3(signature = (*, lang=None))]
    fn repair(&self, py: Python<'_>, lang: Option<&str>) -> PyResult<Py<PyAny>> {
        let (language, number) = (self.language(lang)?, self.number);
        self.search(py, f64::INFINITY, move |record, _| {
            let repaired = repair::repair(record, language).or_raise()?;
            let (words, revised) = (repaired.account(language), repaired.record().clone());
            let json = json(repair::json(number, record, &Ok(repaired), language))?;
            Ok(Reply { json, words: words.join("\n"), record: Some(revised) })
        })
    }

    /// Marks each side's `worst` plays, with the fields of `lympold analyse --json`.
    ///
    /// After `time` seconds it gives what it has. Solitaire gets the review of `solve`.
    #[pyo3(signature = (*, worst=None, time=60.0, lang=None))]
    fn analyse(
        &self,
        py: Python<'_>,
        worst: Option<usize>,
        time: f64,
        lang: Option<&str>,
    ) -> PyResult<Py<PyAny>> {
        let language = self.language(lang)?;
        self.search(py, time, move |record, stop| {
            let replay = replay_to(record, None)?;
            if replay.last().state().game() == lympold::Game::Solitaire {
                let review = solver::review(&replay, &stop.budget()).or_raise()?;
                return Reply::of_solver(&review, review.reviewed_record(language), language);
            }
            let analyser =
                Analyser::new(Engine::new()).worst(worst.unwrap_or(Analyser::DEFAULT_WORST));
            let analysis = analyser.analyse_with(&replay, |_, _| stop.check()).or_raise()?;
            let marked = analysis.record(language).or_raise()?;
            let json = json(analysis.json(&marked, language))?;
            Ok(Reply { json, words: analysis.localize(language), record: Some(marked) })
        })
    }

    /// Solves the position after turn `at`, or the last, with the fields of `lympold solve --json`.
    ///
    /// In solitaire it finishes the game or proves that impossible. It can also `count` the ways,
    /// `review` where the game was lost, and seek the `shortest` way. In Ludus Anglicorum it gives
    /// the exact chance that `side` wins `within` so many turns, `by` `"any"` win or the `"figure"`,
    /// or only whether that is `forced`.
    ///
    /// It gives up at `memory` megabytes, or after `time` seconds: 60, or 5 for `shortest` alone.
    #[pyo3(signature = (
        *, at=None, count=false, review=false, shortest=false,
        side=None, within=None, by=None, forced=false, time=None, memory=1000.0, lang=None,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn solve(
        &self,
        py: Python<'_>,
        at: Option<usize>,
        count: bool,
        review: bool,
        shortest: bool,
        side: Option<&str>,
        within: Option<usize>,
        by: Option<&str>,
        forced: bool,
        time: Option<f64>,
        memory: f64,
        lang: Option<&str>,
    ) -> PyResult<Py<PyAny>> {
        let (side, by) = (side.map(word).transpose()?, by.map(word).transpose()?);
        let time = time.unwrap_or(if shortest && !count { 5.0 } else { 60.0 });
        let (language, bytes) = (self.language(lang)?, amount("memory", memory)? * 1e6);
        self.search(py, time, move |record, stop| {
            let (replay, budget) = (replay_to(record, at)?, stop.budget().memory(bytes as usize));
            let frame = &replay.frames()[at.unwrap_or(replay.last().number())];
            let is_solitaire = frame.state().game() == lympold::Game::Solitaire;
            match (side, within) {
                (None, None) if is_solitaire && by.is_none() && !forced => {
                    let query = solver::Query::new(&replay).at(frame.number()).count(count);
                    let found = query.review(review).shortest(shortest).ask(&budget).or_raise()?;
                    Reply::of_solver(&found, found.finished_record(), language)
                }
                (Some(side), Some(within)) if !(count || review || shortest) => {
                    let query = WinQuery::new(frame.state(), side, within).forced(forced);
                    let found = query.by(by.unwrap_or_default()).ask(&budget).or_raise()?;
                    let json = json(found.json(found.localize(language)))?;
                    Ok(Reply { json, words: found.explain(language), record: None })
                }
                _ => Err(Error::new_err(
                    "Ludus Anglicorum needs `side` and `within`, and takes `by` and `forced`; \
                     solitaire takes `count`, `review` and `shortest`",
                )),
            }
        })
    }

    /// Draws it as `"svg"`, `"ascii"` or `"html"`, as `lympold show` does.
    ///
    /// It draws the position after turn `at`, or `every` one, or else those that the record marks,
    /// or else the last.
    #[pyo3(signature = (format="svg", *, at=None, every=false, lang="en"))]
    fn draw(
        &self,
        py: Python<'_>,
        format: &str,
        at: Option<usize>,
        every: bool,
        lang: &str,
    ) -> PyResult<String> {
        let unless_at = if every { Selection::Every } else { Selection::Marked };
        let options = options(lang)?.select(at.map_or(unless_at, Selection::At));
        let format = word(format)?;
        let draw = move |record: &lympold::Record| {
            let replay = record.partial_replay().or_raise()?;
            at.map(|turn| replay.frame_after(turn)).transpose().or_raise()?;
            let mut writer = DocumentWriter::new(Vec::new(), format, options);
            writer.add(&replay, None).or_raise()?;
            String::from_utf8(writer.finish().or_raise()?).or_raise()
        };
        self.go_through(py, draw)
    }

    /// Its rows of `lympold list`, as JSON.
    fn _rows(&self, py: Python<'_>, turns: bool) -> PyResult<String> {
        let (file, number) = (self.file.clone(), self.number);
        let (rows, caveats): (_, Vec<_>) = self.go_through(py, move |record| {
            let entry = CHECKER.with_borrow_mut(|checker| {
                archive::Query::new().examine(checker, number, record.clone())
            });
            let (rows, stop) = match turns {
                true => Row::of_turns(&file, &entry),
                false => (vec![Row::of_record(&file, &entry)], None),
            };
            let told = |caveat: &Caveat| format!("{file}:{}: {caveat}", caveat.line());
            Ok((json(rows)?, entry.caveats().iter().chain(&stop).map(told).collect()))
        })?;
        caveats.into_iter().try_for_each(warn).map(|()| rows)
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<Option<String>> {
        Ok(self.drawn_or_why_not(py, "svg")?.ok())
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(self.drawn_or_why_not(py, "ascii")?.unwrap_or_else(|why| why).trim_end().to_owned())
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let summary =
            self.go_through(py, |record| Ok(record.check().summary(Language::English)))?;
        Ok(format!("<Record {} of {}, {summary}>", self.number, self.file))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        let (py, Self { inner, defaults, file, number, .. }) = (this.py(), this.get());
        // Its text alone might be legal.
        inner.saved().ensure_decoded().or_raise()?;
        if inner.is_oversized() {
            ensure_legal(&inner.check())?;
        }
        let tags = defaults.iter().into_py_dict(py)?;
        (this.get_type(), (inner.text(), tags, file, number, inner.first_line()))
            .into_bound_py_any(py)
    }
}

impl Record {
    fn of(record: lympold::Record, defaults: Arc<DefaultTags>, file: &str, number: u64) -> Self {
        let (inner, file) = (Arc::new(record), file.to_owned());
        Self { inner, defaults, file, number, frames: OnceLock::new() }
    }

    fn alone(record: lympold::Record) -> Self {
        Self::of(record, Arc::default(), "-", 1)
    }

    /// The language of the comments that a search writes: by default the record's own.
    fn language(&self, lang: Option<&str>) -> PyResult<Language> {
        lang.map_or_else(|| Ok(self.inner.language()), word)
    }

    /// Does work that grows with the text. For a short one, a thread would cost more than the work.
    fn go_through<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&lympold::Record) -> PyResult<T> + Send + 'static,
    ) -> PyResult<T> {
        const LONG_TEXT: usize = 16 * 1024;
        if self.inner.text().len() < LONG_TEXT {
            return work(&self.inner);
        }
        let record = Arc::clone(&self.inner);
        in_background(py, f64::INFINITY, move |_| work(&record))
    }

    fn search(
        &self,
        py: Python<'_>,
        seconds: f64,
        work: impl FnOnce(&lympold::Record, Stop) -> PyResult<Reply> + Send + 'static,
    ) -> PyResult<Py<PyAny>> {
        let record = Arc::clone(&self.inner);
        let Reply { json, words, record } =
            in_background(py, seconds, move |stop| on_own_threads(|| work(&record, stop)))?;
        let revised =
            |record| Self::of(record, Arc::clone(&self.defaults), &self.file, self.number);
        let arguments = (json, words.trim_end(), record.map(revised));
        Ok(py.import("lympold")?.call_method1("_result", arguments)?.unbind())
    }

    /// To print a record, or to show it in a notebook, should not raise because it is unreadable.
    fn drawn_or_why_not(&self, py: Python<'_>, format: &str) -> PyResult<Result<String, String>> {
        match self.draw(py, format, None, false, "en") {
            Err(error) if error.is_instance_of::<Error>(py) => Ok(Err(error.value(py).to_string())),
            drawn => drawn.map(Ok),
        }
    }
}

/// What a search gives: its JSON, its words for a person, and the record that it wrote.
struct Reply {
    json: String,
    words: String,
    record: Option<lympold::Record>,
}

impl Reply {
    fn of_solver(
        found: &solver::Analysis,
        record: Result<Option<lympold::Record>, lympold::Error>,
        language: Language,
    ) -> PyResult<Self> {
        let record = record.or_raise()?;
        let json = json(found.json(found.localize(language), record.as_ref()))?;
        Ok(Self { json, words: found.explain(language), record })
    }
}

/// The replay of a game that reaches this turn, or with `None` is legal to its end.
fn replay_to(record: &lympold::Record, turn: Option<usize>) -> PyResult<Replay> {
    let replay = record.replay().or_raise()?;
    replay.ensure_game().or_raise()?;
    match turn {
        Some(turn) => drop(replay.frame_after(turn).or_raise()?),
        None => ensure_legal(replay.report())?,
    }
    Ok(replay)
}

fn ensure_legal(report: &lympold::Report) -> PyResult<()> {
    report.first_error().map_or(Ok(()), |fault| Err(lympold::Error::from(fault.clone())).or_raise())
}

/// One position of a record, with the turn that led to it.
#[pyclass(frozen, module = "lympold")]
struct Frame {
    record: Arc<lympold::Record>,
    replay: Arc<Replay>,
    /// How many turns have been played: 0 at the start.
    #[pyo3(get)]
    number: usize,
}

#[pymethods]
impl Frame {
    /// The turn that led here, such as `"1. Red 665: 1/7/12 1/7"`, or `None` at the start.
    #[getter]
    fn turn(&self) -> Option<&str> {
        self.inner().turn()
    }

    /// The three dice of that turn, in Ludus Anglicorum.
    #[getter]
    fn roll(&self) -> Option<(u8, u8, u8)> {
        self.inner().roll().map(pips)
    }

    /// The position, or `None` for a sketch.
    #[getter]
    fn position(&self) -> Option<Position> {
        (!self.inner().is_sketch()).then(|| Position(self.inner().position()))
    }

    /// `"red"` or `"white"`, in a game of Ludus Anglicorum that goes on.
    #[getter]
    fn to_play(&self) -> Option<&'static str> {
        self.inner().to_play().map(Side::word)
    }

    /// How the game stands, such as `"unfinished"`, `"red by lurching"` or `"solved"`.
    #[getter]
    fn outcome(&self) -> String {
        self.inner().outcome().to_string()
    }

    /// The comments on this position.
    #[getter]
    fn comments(&self) -> Vec<&str> {
        self.inner().comments().collect()
    }

    /// Draws it as `"svg"` or `"ascii"`, with its turn and its captions.
    #[pyo3(signature = (format="svg", *, lang="en"))]
    fn draw(&self, format: &str, lang: &str) -> PyResult<String> {
        render(&Sheet::of_frame(self.inner(), options(lang)?), format)
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.draw("svg", "en")
    }

    fn __str__(&self) -> PyResult<String> {
        Ok(self.draw("ascii", "en")?.trim_end().to_owned())
    }

    fn __repr__(&self) -> String {
        format!("<Frame {}>", self.turn().unwrap_or("at the start"))
    }
}

impl Frame {
    fn inner(&self) -> &lympold::Frame {
        &self.replay.frames()[self.number]
    }
}

/// Where the men or the pegs stand. It never changes, and can be hashed, compared and pickled.
///
/// `text` is such as `"red 1(15); white 24(15)"`, or `"c4 d4"` or `"all but d4"` on the `"french"`
/// or the `"english"` `board`. Whose turn it is belongs to a `Game`.
#[pyclass(frozen, eq, hash, module = "lympold")]
#[derive(PartialEq, Eq, Hash)]
struct Position(lympold::Position);

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (text, board=None))]
    fn new(text: &str, board: Option<&str>) -> PyResult<Self> {
        let position = match board {
            Some(board) => solitaire::Position::parse(text, word(board)?).map(Into::into),
            None => text.parse(),
        };
        position.map(Self).or_raise()
    }

    /// The position in the notation, with points in numbers and holes from `a1` to `g7`.
    #[getter]
    fn text(&self) -> String {
        self.0.to_string()
    }

    /// `"anglicorum"` or `"solitaire"`.
    #[getter]
    fn game(&self) -> &'static str {
        self.0.game().word()
    }

    /// `"french"` or `"english"`, in solitaire.
    #[getter]
    fn board(&self) -> Option<&'static str> {
        let lympold::Position::Solitaire(position) = self.0 else { return None };
        Some(position.board().word())
    }

    /// The holes that have a peg. Ludus Anglicorum has none.
    #[getter]
    fn pegs(&self) -> Vec<String> {
        let lympold::Position::Solitaire(position) = self.0 else { return Vec::new() };
        position.pegs().map(|hole| hole.to_string()).collect()
    }

    /// How many men `side` has on each of its places: a point's number, `"bar"` or `"off"`.
    fn men<'py>(&self, py: Python<'py>, side: &str) -> PyResult<Bound<'py, PyDict>> {
        let (side, men) = (word(side)?, PyDict::new(py));
        let lympold::Position::Anglicorum(position) = self.0 else { return Ok(men) };
        for (place, count) in position.piles(side) {
            match place {
                Place::Point(point) => men.set_item(point.number(), count)?,
                _ => men.set_item(place.to_string(), count)?,
            }
        }
        Ok(men)
    }

    /// Draws it as `"svg"` or `"ascii"`.
    #[pyo3(signature = (format="svg", *, lang="en"))]
    fn draw(&self, format: &str, lang: &str) -> PyResult<String> {
        render(&Sheet::of_position(self.0, options(lang)?), format)
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.draw("svg", "en")
    }

    fn __str__(&self) -> PyResult<String> {
        Ok(self.draw("ascii", "en")?.trim_end().to_owned())
    }

    fn __repr__(&self) -> String {
        let board = self.board().map(|board| format!(", '{board}'")).unwrap_or_default();
        format!("Position('{}'{board})", self.0)
    }

    fn __getnewargs__(&self) -> (String, Option<&'static str>) {
        (self.text(), self.board())
    }
}

/// A game in progress, which lists its plays, makes one and takes it back.
///
/// `start` is `"anglicorum"`, `"solitaire"` or a `Position`, under `tags` such as `{"Entry": "own"}`,
/// `{"First": "white"}` or `{"Problem": "croix"}`. Or it is a legal `Record` or a `Frame`, whose
/// turns so far can be taken back.
#[pyclass(module = "lympold")]
struct Game {
    /// A record with the game's tags.
    origin: Arc<lympold::Record>,
    state: GameState,
    /// Each turn that has been made, as a `Play` or as text, with the game before it.
    turns: Vec<(GameState, Py<PyAny>)>,
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (start, tags=None))]
    fn new(start: &Bound<'_, PyAny>, tags: Option<Tags>) -> PyResult<Self> {
        let (py, tags) = (start.py(), tags.unwrap_or_default());
        tags.0.refuse_unknown().or_raise()?;
        let opening = if let Ok(game) = start.extract::<String>() {
            lympold::Record::opening(word(&game)?, &tags.0).or_raise()?
        } else if let Ok(position) = start.cast::<Position>() {
            let position = position.get().0;
            let mut builder = RecordBuilder::new(position.game()).start(position);
            let tagged = lympold::Record::opening(position.game(), &tags.0).or_raise()?;
            let board = |position| match position {
                lympold::Position::Solitaire(pegs) => Some(pegs.board()),
                _ => None,
            };
            let is_on_its_board =
                board(replay_to(&tagged, None)?.last().position()) == board(position);
            if tags.0.get("Start").is_some() || tags.0.get("Board").is_some() && !is_on_its_board {
                return Err(Error::new_err(
                    "a Position has its own start and board, which no tag can change",
                ));
            }
            for tag in tagged.tags() {
                if tag.name() != "Game" && tags.0.get(tag.name()).is_some() {
                    builder = builder.tag(tag.name(), tag.value());
                }
            }
            builder.build().or_raise()?
        } else if !start.is_instance_of::<Frame>() && !start.is_instance_of::<Record>() {
            let kinds = "a game starts from its name, a Position, a Frame or a Record";
            return Err(PyTypeError::new_err(kinds));
        } else if !tags.0.is_empty() {
            return Err(PyTypeError::new_err("`tags` go with the name of a game or a Position"));
        } else if let Ok(frame) = start.cast::<Frame>() {
            let Frame { record, replay, number } = frame.get();
            replay.ensure_game().or_raise()?;
            return Ok(Self::after(py, record, &replay.frames()[..=*number]));
        } else {
            let record = start.cast::<Record>()?.get();
            let replay = record.go_through(py, |record| replay_to(record, None))?;
            return Ok(Self::after(py, &record.inner, replay.frames()));
        };
        let replay = replay_to(&opening, None)?;
        Ok(Self::after(py, &Arc::new(opening), replay.frames()))
    }

    /// One `Play` for each position that can result; in solitaire, each single jump.
    ///
    /// Ludus Anglicorum needs the `roll`: `"665"`, `665` or `(6, 6, 5)`. A side that cannot move has
    /// one play, the pass, and a game that has ended has none.
    #[pyo3(signature = (roll=None))]
    fn plays<'py>(
        &self,
        py: Python<'py>,
        roll: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Bound<'py, PyList>> {
        let roll = roll.map(|roll| self.state.read_roll(&digits(roll)?).or_raise()).transpose()?;
        let plays = self.state.plays(roll).or_raise()?;
        PyList::new(py, plays.into_iter().map(|inner| Play { inner, roll }))
    }

    /// Makes a `Play`, or a turn in the notation such as `"665: 1/7/12 1/7"` or `"f4-d4-d6"`.
    ///
    /// If that is not legal here, it raises `Error` with the reason, and nothing changes.
    fn push(&mut self, play: Bound<'_, PyAny>) -> PyResult<()> {
        let before = self.state;
        if let Ok(listed) = play.cast::<Play>() {
            if let Err(refusal) = self.state.make(&listed.get().inner) {
                let own = listed.get().in_game(&before).ok_or(refusal).or_raise()?;
                return self.push(Bound::new(play.py(), own)?.into_any());
            }
        } else {
            self.state.play(&play.extract::<String>()?).or_raise()?;
        }
        self.turns.push((before, play.unbind()));
        Ok(())
    }

    /// Takes back the last turn, and gives its `Play` or its text. With none it raises `IndexError`.
    fn pop(&mut self) -> PyResult<Py<PyAny>> {
        let last = self.turns.pop();
        let (before, turn) = last.ok_or_else(|| PyIndexError::new_err("no turn has been made"))?;
        self.state = before;
        Ok(turn)
    }

    /// The turns so far, each as text that `push` takes.
    #[getter]
    fn turns(&self, py: Python<'_>) -> Vec<String> {
        let text = |turn: &Py<PyAny>| match turn.cast_bound::<Play>(py) {
            Ok(play) => play.get().turn(),
            Err(_) => turn.to_string(),
        };
        self.turns.iter().map(|(_, turn)| text(turn)).collect()
    }

    /// The position.
    #[getter]
    fn position(&self) -> Position {
        Position(self.state.position())
    }

    /// `"red"` or `"white"`, in a game of Ludus Anglicorum that goes on.
    #[getter]
    fn to_play(&self) -> Option<&'static str> {
        self.state.to_play().map(Side::word)
    }

    /// How it stands, such as `"unfinished"`, `"red by lurching"` or `"solved"`.
    #[getter]
    fn outcome(&self) -> String {
        self.state.outcome().to_string()
    }

    /// Whether it has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.state.outcome() != Outcome::Unfinished
    }

    /// A new record with its tags, its turns and its result.
    fn to_record(&self, py: Python<'_>) -> PyResult<Record> {
        let is_listed = |(_, turn): &(_, Py<PyAny>)| turn.bind(py).is_instance_of::<Play>();
        let turns: Vec<_> = self.turns.iter().map(is_listed).zip(self.turns(py)).collect();
        let (origin, state) = (Arc::clone(&self.origin), self.state);
        in_background(py, f64::INFINITY, move |_| write(&origin, &turns, state).or_raise())
            .map(Record::alone)
    }

    /// Another game with the same turns, which goes its own way.
    fn copy(&self, py: Python<'_>) -> Self {
        let turns = self.turns.iter().map(|(before, turn)| (*before, turn.clone_ref(py)));
        Self { origin: Arc::clone(&self.origin), state: self.state, turns: turns.collect() }
    }

    /// Draws it as `"svg"` or `"ascii"`, with who is to play or how it ended.
    #[pyo3(signature = (format="svg", *, lang="en"))]
    fn draw(&self, format: &str, lang: &str) -> PyResult<String> {
        render(&Sheet::of_state(&self.state, options(lang)?), format)
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.draw("svg", "en")
    }

    fn __str__(&self) -> PyResult<String> {
        Ok(self.draw("ascii", "en")?.trim_end().to_owned())
    }

    fn __repr__(&self) -> String {
        let turns = Language::English.count(self.turns.len() as u64, "turn");
        format!("<Game of {}: {turns}, {}>", self.state.game(), self.state.outcome())
    }

    fn __copy__(&self, py: Python<'_>) -> Self {
        self.copy(py)
    }

    fn __deepcopy__(&self, memo: &Bound<'_, PyAny>) -> Self {
        self.copy(memo.py())
    }

    fn __getnewargs__(&self, py: Python<'_>) -> PyResult<(Record,)> {
        Ok((self.to_record(py)?,))
    }
}

impl Game {
    /// The game at the last of `frames`, which begin with the start of `record`.
    fn after(py: Python<'_>, record: &Arc<lympold::Record>, frames: &[lympold::Frame]) -> Self {
        let made = |(before, after): (&lympold::Frame, &lympold::Frame)| {
            let numbered = after.turn().unwrap_or_default();
            let turn = numbered.split_once(". ").map_or(numbered, |(_, turn)| turn);
            (before.state(), PyString::new(py, turn).into_any().unbind())
        };
        let turns = frames.iter().zip(&frames[1..]).map(made).collect();
        Self { origin: Arc::clone(record), state: frames[frames.len() - 1].state(), turns }
    }
}

/// The record of `turns`, which lead to `end` under the tags of `origin`. Each is a text, after
/// whether it is that of a listed play.
fn write(
    origin: &lympold::Record,
    turns: &[(bool, String)],
    end: GameState,
) -> Result<lympold::Record, lympold::Error> {
    let mut tags = DefaultTags::new();
    // In an old game `Sketch` is free text, which would make a sketch of a record with no turns yet.
    for tag in origin.tags().iter().filter(|tag| tag.name() != "Sketch") {
        tags.add(tag.name(), tag.value())?;
    }
    let mut editor = Editor::new(lympold::Record::opening(end.game(), &tags)?);
    // A turn that was typed might read otherwise beside another, so each goes in alone.
    let runs = turns.chunk_by(|one, next| one.0 && next.0);
    let plays =
        runs.map(|run| Command::Play(run.iter().flat_map(|(_, text)| [text, "\n"]).collect()));
    let consent = match end.outcome() {
        Outcome::Won(winner, Win::Resignation) => Some(Command::Resign(Some(winner.opponent()))),
        Outcome::DrawByAgreement => Some(Command::Draw),
        _ => None,
    };
    for command in plays.chain(consent) {
        editor.run(&editor.end()?, &command)?;
    }
    Ok(editor.record().clone())
}

/// A roll that is given as text, as one number or as several.
fn digits(roll: &Bound<'_, PyAny>) -> PyResult<String> {
    if roll.is_instance_of::<PyString>() || roll.is_instance_of::<PyInt>() {
        return Ok(roll.str()?.to_string());
    }
    match roll.try_iter() {
        Ok(dice) => {
            let pips = dice.map(|die| Ok(die?.extract::<i64>()?.to_string()));
            Ok(pips.collect::<PyResult<Vec<_>>>()?.join("-"))
        }
        Err(_) => Ok(roll.extract::<i64>()?.to_string()),
    }
}

fn pips(roll: Roll) -> (u8, u8, u8) {
    roll.dice().map(|die| die.pips()).into()
}

/// A legal play. It prints as its steps, such as `1/7/12 1/7`, `pass` or `d2-d4`.
///
/// Two are equal if they have the same steps and dice, and lead to the same position.
#[pyclass(frozen, module = "lympold")]
struct Play {
    inner: LegalPlay,
    roll: Option<Roll>,
}

#[pymethods]
impl Play {
    /// Its steps after its dice, if it has any: `"665: 1/7/12 1/7"`.
    #[getter]
    fn turn(&self) -> String {
        self.roll.map_or_else(|| self.inner.to_string(), |roll| format!("{roll}: {}", self.inner))
    }

    /// Its three dice, in Ludus Anglicorum.
    #[getter]
    fn roll(&self) -> Option<(u8, u8, u8)> {
        self.roll.map(pips)
    }

    /// The position after it.
    #[getter]
    fn position(&self) -> Position {
        Position(self.inner.after().position())
    }

    /// How the game stands after it.
    #[getter]
    fn outcome(&self) -> String {
        self.inner.after().outcome().to_string()
    }

    fn __str__(&self) -> String {
        self.inner.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Play {}>", self.turn())
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.position() == other.position() && self.turn() == other.turn()
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        Bound::new(py, self.position())?.hash()
    }
}

impl Play {
    /// The same moves among the plays of `game`, which may have other tags than its own.
    fn in_game(&self, game: &GameState) -> Option<Self> {
        let effect =
            |play: &LegalPlay| (play.play().cloned(), play.jump(), play.after().position());
        let mut plays = game.plays(self.roll).ok()?.into_iter();
        let inner = plays.find(|play| effect(play) == effect(&self.inner))?;
        Some(Self { inner, roll: self.roll })
    }
}

/// The records of a binary file object. Reading through Python releases the GIL and heeds Ctrl-C.
#[pyclass(module = "lympold._lympold")]
struct Records {
    records: Box<dyn Iterator<Item = io::Result<lympold::Record>> + Send + Sync>,
    defaults: Arc<DefaultTags>,
    file: String,
    count: u64,
}

#[pymethods]
impl Records {
    #[new]
    fn new(stream: Py<PyAny>, path: PathBuf, tags: Option<Tags>) -> PyResult<Self> {
        let (stream, defaults) = (Stream(stream), Arc::new(tags.unwrap_or_default().noted()?));
        let file = path.to_string_lossy().into_owned();
        let records: Box<dyn Iterator<Item = _> + Send + Sync> = if Article::is_named(&path) {
            let article = Article::read(stream).map_err(|error| match error.kind() {
                io::ErrorKind::InvalidData => Error::new_err(format!("{file}: {error}")),
                _ => error.into(),
            })?;
            let article = article.with_defaults(Arc::clone(&defaults));
            for warning in article.warnings() {
                warn(format!("{file}:{}: {warning}", warning.line()))?;
            }
            Box::new(article.records().collect::<Vec<_>>().into_iter().map(Ok))
        } else {
            Box::new(Reader::with_defaults(stream, Arc::clone(&defaults)))
        };
        Ok(Self { records, defaults, file, count: 0 })
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self) -> PyResult<Option<Record>> {
        let Some(record) = self.records.next().transpose()? else { return Ok(None) };
        self.count += 1;
        Ok(Some(Record::of(record, Arc::clone(&self.defaults), &self.file, self.count)))
    }
}

struct Stream(Py<PyAny>);

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Python::attach(|py| {
            py.check_signals()?;
            let bytes = self.0.bind(py).call_method1(intern!(py, "read"), (buffer.len(),))?;
            bytes.cast::<PyBytes>().map_err(PyErr::from)?.as_bytes().read(buffer)
        })
    }
}

/// The paths of the files of records below a folder.
#[pyclass(module = "lympold._lympold")]
struct Files {
    walk: Arc<Mutex<dyn Iterator<Item = Found> + Send>>,
    found: VecDeque<Found>,
}

#[pymethods]
impl Files {
    #[new]
    fn new(path: PathBuf) -> Self {
        Self { walk: Arc::new(Mutex::new(folder::below(&path))), found: VecDeque::new() }
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<OsString>> {
        // The search for a file may be long, and so needs a thread, which is too dear for just one.
        const AT_A_TIME: usize = 256;
        loop {
            if self.found.is_empty() {
                let walk = Arc::clone(&self.walk);
                self.found = in_background(py, f64::INFINITY, move |stop| {
                    let mut walk = walk.lock().unwrap_or_else(PoisonError::into_inner);
                    let found = (&mut *walk).take(AT_A_TIME);
                    Ok(found.take_while(|_| stop.check().is_continue()).collect())
                })?;
            }
            return match self.found.pop_front() {
                None => Ok(None),
                Some(Found::File(path)) => Ok(Some(path.into())),
                Some(Found::PassedOver(note)) => {
                    warn(note.localize(Language::English))?;
                    continue;
                }
                Some(Found::Unreadable(path, error)) => {
                    let (code, path) = (error.raw_os_error(), path.into_os_string());
                    Err(PyOSError::new_err((code, error.to_string(), path)))
                }
                Some(Found::Nothing(error)) => Err(error).or_raise(),
            };
        }
    }
}

/// The text of a built-in file of records.
#[pyfunction]
fn example(name: &str, lang: &str) -> PyResult<String> {
    let unknown = || not_among(name, Example::all().map(Example::name));
    Ok(Example::named(name).ok_or_else(unknown)?.text(word(lang)?))
}

/// Our own answer to a question of the protocol, as JSON. Only the best play takes a search.
#[pyfunction]
fn answer(py: Python<'_>, question: String, wants_best: bool) -> PyResult<String> {
    let work = move || json(AnswerJson::to(question.as_bytes(), Language::English).or_raise()?);
    if !wants_best {
        return work();
    }
    in_background(py, f64::INFINITY, |_| on_own_threads(work))
}

/// Fuzzes `ask`, which takes a question as JSON and gives either an answer as JSON, or else why it
/// has none. It gives the JSON of `fuzz --json`, each finding's question, and whether endings were
/// checked.
#[pyfunction]
fn examine<'py>(
    ask: Bound<'py, PyAny>,
    game: Option<&str>,
    tags: Option<Tags>,
    seed: u64,
    cases: Option<u64>,
    keep_going: bool,
) -> PyResult<(String, Vec<String>, bool)> {
    let (py, ask, tags) = (ask.py(), ask.unbind(), tags.unwrap_or_default().noted()?);
    let plan = Plan::drawn(game.map(word).transpose()?, &tags).or_raise()?;
    let mut interruption = None;
    let hear = |question: &Question| {
        let line = plan.question_line(question);
        let call = |py: Python<'_>| ask.call1(py, (line,))?.extract::<(bool, String)>(py);
        let crash = |reason: &str| NoAnswer {
            reason: printable(reason).into_owned(),
            breakdown: Breakdown::Crash,
        };
        match interruption.is_none().then(|| Python::attach(call)) {
            Some(Ok((true, line))) => {
                read_answer(line.as_bytes()).map_err(|bad| crash(&why_no_answer(&line, bad)))
            }
            Some(Ok((false, reason))) => Err(crash(&reason)),
            raised => {
                interruption = interruption.take().or(raised.and_then(Result::err));
                // Nothing is asked after a hang.
                Err(NoAnswer { reason: String::new(), breakdown: Breakdown::Hang })
            }
        }
    };
    let found = py.detach(|| plan.test_engine(seed, cases, keep_going, hear, |_, _| {}));
    let questions = found.findings.iter().map(|failure| plan.question_line(failure.question()));
    interruption.map_or_else(|| Ok((json(&found)?, questions.collect(), found.gave_outcomes)), Err)
}

fn why_no_answer(line: &str, bad: BadAnswer) -> String {
    let why = match bad {
        BadAnswer::Reported(error) => return format!("the engine reports an error: {error}"),
        BadAnswer::WrongShape(why) | BadAnswer::Stray(why) => format!(": {why}"),
        BadAnswer::Unfinished => String::new(),
    };
    let line = quoted(line);
    format!(
        "the engine answered {line}, but an answer is a dict like {{\"positions\": [\"...\"]}}{why}"
    )
}

/// Tags that are given as a mapping of names to values.
#[derive(Default)]
struct Tags(DefaultTags);

impl FromPyObject<'_, '_> for Tags {
    type Error = PyErr;

    fn extract(mapping: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let mut tags = DefaultTags::new();
        for item in mapping.cast::<PyMapping>()?.items()? {
            let (name, value): (String, String) = item.cast::<PyTuple>()?.extract()?;
            tags.add(&name, &value).or_raise()?;
        }
        Ok(Self(tags))
    }
}

impl Tags {
    /// Warns of those that are not known, since a misspelt rule would seem to have been applied.
    fn noted(self) -> PyResult<DefaultTags> {
        self.0.notes(Language::English).try_for_each(warn)?;
        Ok(self.0)
    }
}

fn warn(message: String) -> PyResult<()> {
    Python::attach(|py| py.import("lympold")?.call_method1("_warn", (message,)).map(drop))
}

/// Tells a search when its time is up, or Python has been interrupted.
#[derive(Clone)]
struct Stop {
    is_interrupted: Arc<AtomicBool>,
    started: Instant,
    seconds: f64,
}

impl Stop {
    fn check(&self) -> ControlFlow<()> {
        let is_late = self.started.elapsed().as_secs_f64() >= self.seconds;
        match is_late || self.is_interrupted.load(Ordering::Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    }

    fn budget(self) -> Budget {
        Budget::default().on_progress(move |_| self.check())
    }
}

/// Does `work` on another thread, while this one waits without the GIL and looks out for Ctrl-C.
/// Python heeds a signal only on its main thread. Work that is interrupted is left to end by itself.
fn in_background<T: Send + 'static>(
    py: Python<'_>,
    seconds: f64,
    work: impl FnOnce(Stop) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    const BETWEEN_LOOKS: Duration = Duration::from_millis(20);
    let is_interrupted = Arc::<AtomicBool>::default();
    let (started, seconds) = (Instant::now(), amount("time", seconds)?);
    let stop = Stop { is_interrupted: Arc::clone(&is_interrupted), started, seconds };
    // Nothing is ever sent: the end of the work, by a panic too, drops the sender.
    let (working, ended) = mpsc::channel::<()>();
    let worker = thread::Builder::new().spawn(move || {
        let _working = working;
        work(stop)
    })?;
    py.detach(move || {
        while ended.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
            Python::attach(|py| py.check_signals())
                .inspect_err(|_| is_interrupted.store(true, Ordering::Relaxed))?;
        }
        worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
    })
}

/// Rayon's global pool would have no threads left in a child that `multiprocessing` forks.
fn on_own_threads<T: Send>(work: impl FnOnce() -> PyResult<T> + Send) -> PyResult<T> {
    rayon::ThreadPoolBuilder::new().build().or_raise()?.install(work)
}

fn amount(name: &str, value: f64) -> PyResult<f64> {
    let refusal = || Error::new_err(format!("`{name}` must be 0 or more, not {value}"));
    (value >= 0.0).then_some(value).ok_or_else(refusal)
}

fn word<T: Word>(text: &str) -> PyResult<T> {
    T::from_word(text).ok_or_else(|| not_among(text, T::all().map(T::word)))
}

fn not_among(text: &str, words: impl Iterator<Item = &'static str>) -> PyErr {
    Error::new_err(format!("expected {}, not {}", listed(words, "or"), quoted(text)))
}

fn options(lang: &str) -> PyResult<Options> {
    Ok(Options::new().language(word(lang)?))
}

fn render(sheet: &Sheet, format: &str) -> PyResult<String> {
    if matches!(word(format)?, Format::Png | Format::Pdf) {
        return Err(Error::new_err(
            "the package draws text, SVG and HTML; for PNG and PDF, use `lympold show`",
        ));
    }
    String::from_utf8(sheet.render(word(format)?).or_raise()?.bytes().to_vec()).or_raise()
}

fn json(value: impl Serialize) -> PyResult<String> {
    serde_json::to_string(&value).or_raise()
}

trait OrRaise<T> {
    /// Turns an error into `lympold.Error`, with the same message.
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: ToString> OrRaise<T> for Result<T, E> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| Error::new_err(error.to_string()))
    }
}
