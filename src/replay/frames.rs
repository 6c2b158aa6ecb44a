//! A record as the positions that it passes through, each with what the record says of it.

use std::ops::Range;
use std::sync::Arc;

use super::address::Address;
use super::referee::{Action, Referee};
use super::report::Report;
use super::state::GameState;
use crate::Error;
use crate::diagnostic::{Branch, Verdict};
use crate::notation::tree::{Turn, Variation};
use crate::notation::{Comment, OverlayKind, Span, Syntax};
use crate::record::messages::RecordError;
use crate::resolve::{Overlay, ParsedRecord, Setup, Sketched};
use crate::rules::anglicorum::{Play, Roll, Side, Sketch};
use crate::rules::solitaire::Jump;
use crate::rules::{Outcome, Position};

/// A record played through, as far as it is legal.
///
/// ```
/// let replay = "665: 1/18 661: 24/1 111: 1/4".parse::<lympold::Record>()?.replay()?;
/// assert_eq!((replay.last().number(), replay.turns_written()), (1, 3));
/// assert!(!replay.report().is_legal());
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    pub(crate) record: Arc<ParsedRecord>,
    pub(crate) report: Report,
    pub(crate) line: PlayedLine,
}

/// The main line or a variation, played through.
#[derive(Clone, Debug, Default)]
pub(crate) struct PlayedLine {
    /// The position that it starts from, then one for each turn that could be played.
    pub(crate) frames: Vec<Frame>,
    /// The first turn that could not be played.
    pub(crate) unplayed: Option<Span>,
    /// The index of that turn among the record's nodes.
    pub(super) unplayed_node: usize,
    /// Where it ends in the text: a variation at its closing parenthesis.
    pub(crate) end: usize,
}

/// A legal turn, or a misplay that stood.
#[derive(Clone, Debug)]
pub(crate) struct PlayedTurn {
    /// In canonical form, without its comments and variations.
    pub(crate) written: Turn,
    /// The same as text, with its number.
    pub(super) text: String,
    pub(crate) action: Action,
    pub(super) span: Span,
}

/// One position of a game, with the turn that led to it.
///
/// ```
/// use lympold::Record;
///
/// let record: Record = "665: 1/18 {Far.} (or 665: 1/13 1/6)".parse()?;
/// let replay = record.replay()?;
/// let [start, first] = replay.frames() else { panic!("one turn") };
/// assert_eq!(first.span().map(|span| &record.text()[span]), Some("665: 1/18"));
/// assert_eq!(first.play().map(ToString::to_string).as_deref(), Some("1/7/13/18"));
/// assert!(first.comments().eq(["Far."]));
/// assert!(start.variations().map(|frames| frames[1].turn()).eq([Some("1. Red 665: 1/13 1/6")]));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Frame {
    /// That of the record, which says how places are named and what the goal is.
    pub(crate) setup: Setup,
    pub(crate) number: usize,
    pub(crate) played: Option<Box<PlayedTurn>>,
    pub(crate) position: Position,
    pub(crate) outcome: Outcome,
    /// Whose turn would come next, even if the game has ended.
    pub(crate) next_side: Option<Side>,
    pub(crate) sketch: Option<Box<Sketched>>,
    pub(crate) comments: Vec<Comment>,
    /// The lines that part from this one here: each has another turn in place of the next.
    pub(crate) variations: Vec<PlayedLine>,
}

impl Replay {
    /// The starting position, then the position after each turn of the main line up to any fault.
    pub fn frames(&self) -> &[Frame] {
        &self.line.frames
    }

    /// The last of [`frames`](Self::frames).
    pub fn last(&self) -> &Frame {
        &self.line.frames[self.line.frames.len() - 1]
    }

    /// The frame after this `turn` of the main line, where 0 is the start.
    ///
    /// # Errors
    ///
    /// If the record has fewer turns, or a fault comes first.
    pub fn frame_after(&self, turn: usize) -> Result<&Frame, Error> {
        self.frames().get(turn).ok_or_else(|| match self.turns_written() {
            // Past a syntax error, nobody knows how many turns there are.
            turns if turn > turns && self.report.verdict() != Verdict::Unreadable => {
                Error::new(RecordError::NoSuchTurn { turn, turns })
            }
            _ => self.report.failure(),
        })
    }

    /// How many turns the main line has, played or not, up to any syntax error.
    pub fn turns_written(&self) -> usize {
        self.record.syntax.body.main_line().count()
    }

    pub(crate) fn setup(&self) -> &Setup {
        self.record.setup()
    }

    /// The turns of `line` that have no frame, with their comments and variations, as the canonical
    /// form has them.
    pub(crate) fn unplayed_turns(&self, line: &PlayedLine) -> Vec<Turn> {
        let (Some(_), Some(last)) = (line.unplayed, line.frames.last()) else { return Vec::new() };
        let ParsedRecord { text, syntax: Syntax { body, .. }, .. } = &*self.record;
        let mut rest =
            Variation::from_nodes(&mut body.nodes[line.unplayed_node..].iter(), body, text);
        self.setup().normalize_line(&mut rest, last.next_side);
        rest.turns
    }

    /// Refuses a sketch, for a caller that needs a game to play on.
    ///
    /// # Errors
    ///
    /// If the record is a sketch.
    #[doc(hidden)]
    pub fn ensure_game(&self) -> Result<(), Error> {
        self.record.ensure_game()
    }

    /// The record's report, which says whether the frames reach its end.
    pub const fn report(&self) -> &Report {
        &self.report
    }

    /// The position after the turn at `address`, if that turn could be played.
    pub fn frame(&self, address: &Address) -> Option<&Frame> {
        self.line_at(&address.path)?.frame(address.turn?)
    }

    /// The game at `address`: after its turn, or at a fault, where its line of play stops.
    pub fn state(&self, address: &Address) -> Option<GameState> {
        self.frame_on_show(address).map(Frame::state)
    }

    pub(crate) fn frame_on_show(&self, address: &Address) -> Option<&Frame> {
        match address.turn.is_none() || self.stops_at(address) {
            true => self.line_at(&address.path)?.frames.last(),
            false => self.frame(address),
        }
    }

    /// Whether `address` is the first turn of its line that is written and could not be played.
    pub(crate) fn stops_at(&self, address: &Address) -> bool {
        let line = self.line_at(&address.path).filter(|line| line.unplayed.is_some());
        let last = line.and_then(|line| line.frames.last());
        last.is_some_and(|last| address.turn == Some(last.number + 1))
    }

    fn line_at(&self, path: &[Branch]) -> Option<&PlayedLine> {
        path.iter().try_fold(&self.line, |line, fork| {
            line.frame(fork.turn.checked_sub(1)?)?.variations.get(fork.index.checked_sub(1)?)
        })
    }
}

impl PlayedLine {
    /// Has it point into another text.
    pub(crate) fn move_spans(&mut self, moved: &impl Fn(Span) -> Span) {
        self.unplayed = self.unplayed.map(moved);
        self.end = moved(Span::new(self.end.saturating_sub(1), self.end)).range().end;
        for frame in &mut self.frames {
            if let Some(turn) = &mut frame.played {
                turn.span = moved(turn.span);
            }
            frame.variations.iter_mut().for_each(|line| line.move_spans(moved));
        }
    }
}

impl Frame {
    /// The one frame of a sketch.
    pub(super) fn of_sketch(record: &ParsedRecord) -> Option<Self> {
        let ParsedRecord { text, syntax, resolved, .. } = record;
        let mut line = Variation::from_body(&syntax.body, text);
        resolved.setup.normalize_line(&mut line, None);
        Some(Self {
            setup: resolved.setup,
            number: 0,
            played: None,
            position: resolved.setup.start()?,
            outcome: Outcome::Unfinished,
            next_side: None,
            sketch: Some(resolved.sketch.clone()?),
            comments: line.comments,
            variations: Vec::new(),
        })
    }

    /// How many turns have been played: 0 at the start.
    pub const fn number(&self) -> usize {
        self.number
    }

    /// The turn that led here, in canonical form: `1. Red 665: 1/7/12 1/7`.
    pub fn turn(&self) -> Option<&str> {
        self.played.as_ref().map(|turn| turn.text.as_str())
    }

    /// The bytes of that turn in [`Record::text`](crate::Record::text), without its comments.
    pub fn span(&self) -> Option<Range<usize>> {
        self.played.as_ref().map(|turn| turn.span.range())
    }

    /// The dice of that turn, in Ludus Anglicorum.
    pub fn roll(&self) -> Option<Roll> {
        self.played.as_ref()?.action.roll()
    }

    /// Whether that turn broke a rule, and stands because it is marked `(sic)`.
    pub fn is_misplay(&self) -> bool {
        self.played.as_ref().is_some_and(|turn| matches!(turn.action, Action::Misplay { .. }))
    }

    /// What that turn did, in Ludus Anglicorum. A [misplay](Self::is_misplay) is no `Play`.
    pub fn play(&self) -> Option<&Play> {
        self.played.as_ref()?.action.play()
    }

    /// The jumps of that turn, in solitaire.
    pub fn jumps(&self) -> &[Jump] {
        self.played.as_ref().map_or(&[], |turn| turn.action.jumps())
    }

    /// The frames of each variation that has another turn in place of the next. The first frame
    /// of each has this position.
    pub fn variations(&self) -> impl Iterator<Item = &[Self]> {
        self.variations.iter().map(|line| &line.frames[..])
    }

    /// The game as it stands here, to be played on.
    pub const fn state(&self) -> GameState {
        let Self { setup, position, next_side, outcome, .. } = *self;
        GameState { setup, position, next_side, outcome }
    }

    /// The position. A sketch of Ludus Anglicorum has none and gives the opening: see
    /// [`men`](Self::men).
    pub const fn position(&self) -> Position {
        self.position
    }

    /// Whether it is the one frame of a sketch, in which nobody is to play.
    pub const fn is_sketch(&self) -> bool {
        self.sketch.is_some()
    }

    /// The men to draw in Ludus Anglicorum: those of a sketch, or else all thirty.
    ///
    /// ```
    /// let record: lympold::Record = "[Sketch \"red 13-17(2)\"] {arrow: 12-18}".parse()?;
    /// let replay = record.replay()?;
    /// assert_eq!(replay.last().men(), Some("red 13-17(2)".parse()?));
    /// assert!(replay.last().is_sketch() && replay.last().arrows().eq(["12/18"]));
    /// # Ok::<(), lympold::Error>(())
    /// ```
    pub fn men(&self) -> Option<Sketch> {
        match (self.sketch.as_deref(), self.position) {
            (Some(&Sketched::Men(men)), _) => Some(men),
            (_, Position::Anglicorum(position)) => Some(position.into()),
            (_, Position::Solitaire(_)) => None,
        }
    }

    /// How the game stands here.
    pub const fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Whose turn it is, in a game of Ludus Anglicorum that goes on.
    pub fn to_play(&self) -> Option<Side> {
        self.next_side.filter(|_| self.outcome == Outcome::Unfinished)
    }

    /// Its comments, without marks and checkpoints.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        self.comments.iter().filter_map(Comment::remark).map(str::trim)
    }

    /// The caption of each diagram mark here, which may be empty.
    pub fn captions(&self) -> impl Iterator<Item = &str> {
        self.comments.iter().filter_map(Comment::caption)
    }

    /// The places of each `{arrow: ...}` here, in the record's coordinates.
    pub fn arrows(&self) -> impl Iterator<Item = &str> {
        self.lists(OverlayKind::Arrow)
    }

    /// The places of each `{highlight: ...}` here, in the record's coordinates.
    pub fn highlights(&self) -> impl Iterator<Item = &str> {
        self.lists(OverlayKind::Highlight)
    }

    /// The side whose count its marks follow, under `Points "own"`: the one that has just played.
    fn namer(&self) -> Side {
        let mover = self.played.as_ref().and_then(|turn| turn.written.side);
        mover.or(self.next_side).or(self.setup.first()).unwrap_or(Side::Red)
    }

    pub(crate) fn overlay(&self) -> Overlay {
        Overlay::of(&self.comments, &self.setup, self.namer())
    }

    fn lists(&self, wanted: OverlayKind) -> impl Iterator<Item = &str> {
        self.comments.iter().filter_map(move |comment| match comment {
            Comment::Overlay(kind, list) if *kind == wanted => Some(&**list),
            _ => None,
        })
    }
}

pub(crate) fn checkpoints_hold<R: Referee>(
    referee: &R,
    state: &R::State,
    comments: &[Comment],
) -> bool {
    comments.iter().all(|comment| match comment {
        Comment::Checkpoint(stated) => referee.stated_position(stated) == Some(R::position(state)),
        _ => true,
    })
}

impl PlayedLine {
    fn frame(&self, turn: usize) -> Option<&Frame> {
        self.frames.get(turn.checked_sub(self.frames.first()?.number)?)
    }
}
