//! The steps of a record, for a list of moves that is kept beside its text.

use std::ops::Range;

use super::fault::FaultNote;
use super::line::LineOfPlay;
use super::turn;
use crate::diagram::messages::Label;
use crate::message::{Language, Message};
use crate::notation::Comment;
use crate::replay::{Address, Frame, Replay};
use crate::rules::anglicorum::Side;

/// The start of a record, a turn that can be played, or the fault that ends a line of play. The
/// start of a variation is one too, if it has comments of its own.
///
/// ```
/// use lympold::Record;
/// use lympold::diagram::{Language, Step};
///
/// let record: Record = "665: 1/18 {Far.} (or 665: 1/13 1/6) 661: 24/1".parse()?;
/// let steps = Step::all(&record.replay()?, Language::English);
/// let addresses: Vec<_> = steps.iter().map(|step| step.address().to_string()).collect();
/// assert_eq!(addresses, ["turn-0", "turn-1", "variation-1a-turn-1", "turn-2"]);
/// assert_eq!((steps[0].next(), steps[1].comment()), (&[1, 2][..], "Far."));
/// assert!(steps[3].is_fault());
/// assert_eq!(Step::at(&steps, record.text().find("1/6").unwrap()), 2);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    address: Address,
    span: Range<usize>,
    /// Where a cursor picks it, unless it picks a later step too.
    reach: Range<usize>,
    label: String,
    side: Option<Side>,
    previous: Option<usize>,
    next: Vec<usize>,
    comment: String,
    caption: Option<String>,
    is_fault: bool,
}

impl Step {
    /// Those of a record in reading order: a variation's follow the turn that it replaces. The
    /// first is the start.
    pub fn all(replay: &Replay, language: Language) -> Vec<Self> {
        let mut lister = Lister { replay, language, steps: Vec::new() };
        lister.line(&LineOfPlay::main(replay), None);
        lister.steps
    }

    /// The index of the step that a cursor at this byte of the record picks: the last that begins
    /// before it, in the innermost line.
    pub fn at(steps: &[Self], byte: usize) -> usize {
        steps.iter().rposition(|step| step.reach.contains(&byte)).unwrap_or(0)
    }

    /// Its name within its record.
    pub const fn address(&self) -> &Address {
        &self.address
    }

    /// The bytes of its turn or its fault. A start has none, and stands before the first turn.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// `12. Red 652: bar/2 13/19*`, `Start`, or what is wrong.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Who played its turn, in Ludus Anglicorum.
    pub const fn side(&self) -> Option<Side> {
        self.side
    }

    /// The index of the step that it is played from.
    pub const fn previous(&self) -> Option<usize> {
        self.previous
    }

    /// The indices of the next step of its line, then of the first of each variation from here.
    pub fn next(&self) -> &[usize] {
        &self.next
    }

    /// Its plain comments, a line each.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// The caption of its diagram mark, which may be empty.
    pub fn caption(&self) -> Option<&str> {
        self.caption.as_deref()
    }

    /// Whether its line of play stops here.
    pub const fn is_fault(&self) -> bool {
        self.is_fault
    }

    /// `end` is that of its line.
    fn new(address: Address, span: Range<usize>, end: usize, label: String) -> Self {
        let (reach, next, comment) = (span.start + 1..end, Vec::new(), String::new());
        let (side, previous, caption) = (None, None, None);
        Self {
            address,
            span,
            reach,
            label,
            side,
            previous,
            next,
            comment,
            caption,
            is_fault: false,
        }
    }

    fn with_comments(self, comments: &[Comment]) -> Self {
        Self { comment: Comment::remarks(comments), caption: Comment::captions(comments), ..self }
    }
}

struct Lister<'a> {
    replay: &'a Replay,
    language: Language,
    steps: Vec<Step>,
}

impl<'a> Lister<'a> {
    fn line(&mut self, line: &LineOfPlay<'a>, mut before: Option<usize>) {
        let Some((mut fork, later)) = line.played.frames.split_first() else { return };
        let end = if line.path.is_empty() { usize::MAX } else { line.played.end + 1 };
        let fault = FaultNote::of(line, self.replay.report(), self.language);
        if line.path.is_empty() || !fork.comments.is_empty() {
            before = self.add(self.start(line, fork, fault.as_ref(), end), before);
        }
        for frame in later {
            let label = turn::played(frame, &frame.setup, self.language).unwrap_or_default();
            let address = Address::new(&line.path, frame.number);
            let step = Step::new(address, frame.span().unwrap_or_default(), end, label);
            let side = frame.played.as_ref().and_then(|turn| turn.written.side);
            let added = self.add(Step { side, ..step.with_comments(&frame.comments) }, before);
            line.variations(fork).for_each(|variation| self.line(&variation, before));
            (fork, before) = (frame, added);
        }
        if let Some(fault) = fault {
            self.add(Step { is_fault: true, ..self.fault(line, fork, fault, end) }, before);
        }
        line.variations(fork).for_each(|variation| self.line(&variation, before));
    }

    fn start(
        &self,
        line: &LineOfPlay<'_>,
        start: &Frame,
        fault: Option<&FaultNote>,
        end: usize,
    ) -> Step {
        let first = line.played.frames.get(1).and_then(Frame::span);
        let first = first.or(line.played.unplayed.map(|span| span.range()));
        let first = first.or(fault.and_then(|fault| fault.span.clone()));
        let at = first.map_or(line.played.end, |span| span.start);
        let label = if start.is_sketch() { Label::Sketch } else { Label::Start(start.number) };
        let address = Address::new(&line.path, start.number);
        let step = Step::new(address, at..at, end, label.words(self.language));
        Step { reach: at..end, ..step.with_comments(&start.comments) }
    }

    fn fault(&self, line: &LineOfPlay<'_>, last: &Frame, fault: FaultNote, end: usize) -> Step {
        let written = line.first_unplayed().zip(line.played.unplayed);
        if let Some((turn, span)) = written.filter(|_| fault.is_of_a_turn) {
            let (address, side) = (Address::new(&line.path, turn.number), turn.turn.side);
            let step = Step::new(address, span.range(), end, turn::written(turn, self.language));
            let comments = line.turn_after(last).map_or(&[][..], |turn| &turn.comments);
            return Step { side, ..step.with_comments(comments) };
        }
        let span = fault.span.unwrap_or(line.played.end..line.played.end);
        // A wrong result stands above the turns, which keep their own cursors.
        let is_above = last.span().is_some_and(|turn| span.start < turn.start);
        let end = if is_above { span.end + 1 } else { end };
        Step::new(Address { path: line.path.clone(), turn: None }, span, end, fault.headline)
    }

    fn add(&mut self, step: Step, previous: Option<usize>) -> Option<usize> {
        let index = self.steps.len();
        self.steps.push(Step { previous, ..step });
        previous.into_iter().for_each(|previous| self.steps[previous].next.push(index));
        Some(index)
    }
}
