//! The steps of a record, for a list of moves that is kept beside its text.

use std::ops::Range;

use super::fault::FaultNote;
use super::line::{EntryKind, LineOfPlay};
use super::turn;
use crate::diagram::messages::Label;
use crate::message::{Language, Message};
use crate::notation::Comment;
use crate::replay::frames::PlayedLine;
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
#[cfg_attr(
    feature = "typescript",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Step {
    address: Address,
    #[cfg_attr(feature = "typescript", serde(skip))]
    span: Range<usize>,
    /// A cursor in these bytes picks it, unless it picks a later step too.
    #[cfg_attr(feature = "typescript", serde(skip))]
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
    /// The steps of a record in reading order, from its start. Those of a variation follow the turn
    /// that it replaces.
    pub fn all(replay: &Replay, language: Language) -> Vec<Self> {
        let mut lister = Lister { language, steps: Vec::new() };
        lister.add_line(&LineOfPlay::main(replay, language), None);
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

    /// `end` is the byte at which its line ends.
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

/// Gathers the steps of a record.
struct Lister {
    language: Language,
    steps: Vec<Step>,
}

impl Lister {
    /// Lists a line that is played from the step with the index `previous`.
    fn add_line(&mut self, line: &LineOfPlay<'_>, mut previous: Option<usize>) {
        let Some(played) = line.played else { return };
        let end = if line.is_main() { usize::MAX } else { played.end + 1 };
        for entry in line.entries() {
            let fork = previous;
            match entry.kind {
                EntryKind::Start(start) if line.is_main() || !start.comments.is_empty() => {
                    previous = Some(self.add(self.start(line, played, start, end), fork));
                }
                EntryKind::Played(frame) => {
                    previous = Some(self.add(self.played(line, frame, end), fork));
                }
                EntryKind::Fault { last, note, .. } => {
                    let step = self.fault(line, played, last, note, end);
                    self.add(Step { is_fault: true, ..step }, fork);
                }
                EntryKind::Start(_) | EntryKind::Unplayed(_) => {}
            }
            entry.variations.iter().for_each(|variation| self.add_line(variation, fork));
        }
    }

    /// Links `step` to the one that it is played from, and returns its index.
    fn add(&mut self, step: Step, previous: Option<usize>) -> usize {
        let index = self.steps.len();
        self.steps.push(Step { previous, ..step });
        if let Some(previous) = previous {
            self.steps[previous].next.push(index);
        }
        index
    }

    fn start(&self, line: &LineOfPlay<'_>, played: &PlayedLine, start: &Frame, end: usize) -> Step {
        let first = played.frames.get(1).and_then(Frame::span);
        let first = first.or(played.unplayed.map(|span| span.range()));
        let first = first.or(line.fault.as_ref().and_then(|fault| fault.span.clone()));
        let at = first.map_or(played.end, |span| span.start);
        let label = if start.is_sketch() { Label::Sketch } else { Label::Start(start.number) };
        let address = Address::new(&line.path, start.number);
        let step = Step::new(address, at..at, end, label.words(self.language));
        Step { reach: at..end, ..step.with_comments(&start.comments) }
    }

    fn played(&self, line: &LineOfPlay<'_>, frame: &Frame, end: usize) -> Step {
        let label = turn::played(frame, &frame.setup, self.language).unwrap_or_default();
        let address = Address::new(&line.path, frame.number);
        let step = Step::new(address, frame.span().unwrap_or_default(), end, label);
        let side = frame.played.as_ref().and_then(|turn| turn.written.side);
        Step { side, ..step.with_comments(&frame.comments) }
    }

    fn fault(
        &self,
        line: &LineOfPlay<'_>,
        played: &PlayedLine,
        last: &Frame,
        note: &FaultNote,
        end: usize,
    ) -> Step {
        if let Some((faulty, span)) = line.faulty_turn().zip(played.unplayed) {
            let address = Address::new(&line.path, faulty.numbered.number);
            let label = turn::written(faulty.numbered, self.language);
            let step = Step::new(address, span.range(), end, label);
            return Step { side: faulty.numbered.turn.side, ..step.with_comments(faulty.comments) };
        }
        let span = note.span.clone().unwrap_or(played.end..played.end);
        // A wrong result stands above the turns, which keep their own cursors.
        let is_above = last.span().is_some_and(|turn| span.start < turn.start);
        let end = if is_above { span.end + 1 } else { end };
        Step::new(Address { path: line.path.clone(), turn: None }, span, end, note.headline.clone())
    }
}
