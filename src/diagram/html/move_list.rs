//! The move list. Each of its steps holds the diagram that it stands for, and names the step before.

use std::fmt::{self, Display};

use super::elements::{self, RecordId, link, paragraph, remarks};
use super::warnings::Warnings;
use crate::diagram::fault::FaultNote;
use crate::diagram::figure::Figure;
use crate::diagram::line::{EntryKind, LineOfPlay, UnplayedTurn};
use crate::diagram::markup::Escaped;
use crate::diagram::messages::VariationName;
use crate::diagram::options::{Options, Selection};
use crate::diagram::sheet::marked_captions;
use crate::diagram::turn;
use crate::message::Message;
use crate::replay::{Frame, Replay};

/// More links to the faults of variations would push the board off the screen.
const MOST_ALERTS: usize = 3;

#[derive(Default)]
pub(super) struct MoveList {
    pub(super) list: String,
    /// Links to the faults, for the head of the page.
    pub(super) alerts: String,
    /// An item for each diagram mark, with a link to its step.
    pub(super) diagrams: String,
    pub(super) is_cut_short: bool,
}

impl MoveList {
    /// It lists no more once it has taken `room` bytes.
    pub(super) fn new(
        replay: &Replay,
        id: RecordId,
        warnings: &mut Warnings<'_>,
        options: Options,
        room: usize,
    ) -> Self {
        let (out, preface) = (Self::default(), String::new());
        let mut lister =
            Lister { replay, id, warnings, options, room, steps: 0, faults: 0, preface, out };
        lister.add_line(&LineOfPlay::main(replay, options.language), Link::Start);
        lister.out
    }

    pub(super) const fn size(&self) -> usize {
        self.list.len() + self.diagrams.len()
    }
}

struct Lister<'a, 'w> {
    replay: &'a Replay,
    id: RecordId,
    warnings: &'a mut Warnings<'w>,
    options: Options,
    room: usize,
    steps: usize,
    faults: usize,
    /// The opening comments of a variation, which wait for its first step.
    preface: String,
    out: MoveList,
}

impl Lister<'_, '_> {
    /// Whether another item may be listed. If not, the list counts as cut short.
    fn has_room(&mut self) -> bool {
        self.out.is_cut_short |= self.out.size() > self.room;
        !self.out.is_cut_short
    }

    /// Lists a line whose first step is reached by `link`.
    fn add_line(&mut self, line: &LineOfPlay<'_>, mut link: Link) {
        self.begin_line(line);
        for entry in line.entries() {
            let fork = link;
            match entry.kind {
                EntryKind::Start(start) if !starts_with_a_step(line) => {
                    self.preface = elements::comments(&start.comments);
                    continue;
                }
                EntryKind::Start(start) => link = self.frame(line, start, fork),
                _ if !self.has_room() => break,
                EntryKind::Played(frame) => link = self.frame(line, frame, fork),
                EntryKind::Fault { last, note, turn } => self.fault(line, last, note, turn, fork),
                EntryKind::Unplayed(turn) => self.unplayed(turn),
            }
            for variation in &entry.variations {
                if self.has_room() {
                    self.add_line(variation, fork.branching());
                }
            }
            self.out.list += "</li>\n";
        }
        self.out.list += "</ol>\n";
        self.preface.clear();
    }

    /// Opens the list of a line, with the name of a variation and what is said before its first turn.
    fn begin_line(&mut self, line: &LineOfPlay<'_>) {
        if line.is_main() {
            self.out.list += "<ol>\n";
            return;
        }
        self.out.list += "<ol class=\"variation\">\n";
        if line.played.is_some() {
            let name = VariationName(&line.path).words(self.options.language);
            self.out.list += &format!("<li class=\"name\">{name}</li>\n");
        }
        let remarks = remarks(line.opening_comments);
        if !remarks.is_empty() && !starts_with_a_step(line) {
            self.out.list += &format!("<li>{remarks}</li>\n");
        }
    }

    /// Opens the item of a position, and returns the link for the next step of its line.
    fn frame(&mut self, line: &LineOfPlay<'_>, frame: &Frame, link: Link) -> Link {
        let language = self.options.language;
        let id = self.id.step(&line.path, Some(frame.number));
        let figure = Figure::of_frame(frame, self.options);
        let label = Escaped(&figure.heading).to_string();
        let figure = Figure { heading: line.label(&figure.heading), ..figure };
        let warnings = self.warnings.place(&line.path, frame.number, &id, &figure.heading);
        let notes = self.preface() + &elements::comments(&frame.comments) + &warnings;
        let step = self.step(&Step {
            id: &id,
            link,
            label: &label,
            full_label: &figure.heading,
            is_faulty: false,
            is_opening: line.is_main()
                && frame.number == self.opening().min(self.replay.last().number),
            figure: &elements::figure(&figure, &notes, language),
        });
        self.out.list.extend([remarks(&frame.comments), warnings]);
        if figure.is_final {
            self.out.list += &paragraph("standing final", &figure.standing.join(" "));
        }
        for caption in marked_captions(frame) {
            let name = if caption.is_empty() { &figure.heading } else { &caption };
            self.out.diagrams += &format!("<li>{}</li>\n", elements::link(&id, name));
        }
        Link::After(step)
    }

    /// Opens the item of a fault, which shows its turn on the last sound position.
    fn fault(
        &mut self,
        line: &LineOfPlay<'_>,
        frame: &Frame,
        fault: &FaultNote,
        turn: Option<UnplayedTurn<'_>>,
        reached_by: Link,
    ) {
        let language = self.options.language;
        let number = turn.map(|turn| turn.numbered.number);
        let id = self.id.step(&line.path, number);
        let comments = turn.map_or(&[][..], |turn| turn.comments);
        let (label, explanation) = (elements::headline(fault), elements::explanation(fault));
        let fault = line.label_fault(fault);
        let full_label = fault.headline.clone();
        let warnings = number.map(|turn| self.warnings.place(&line.path, turn, &id, &full_label));
        let warnings = warnings.unwrap_or_default();
        let notes = self.preface() + &remarks(comments) + &warnings;
        let figure = Figure::of_fault(frame, fault, self.options);
        self.step(&Step {
            id: &id,
            link: reached_by,
            label: &label,
            full_label: &full_label,
            is_faulty: true,
            is_opening: line.is_main() && frame.number < self.opening(),
            figure: &elements::figure(&figure, &notes, language),
        });
        self.out.list += &format!("<div class=\"fault\">{explanation}</div>\n");
        self.out.list.extend([remarks(comments), warnings]);
        self.faults += 1;
        if self.faults <= MOST_ALERTS || line.is_main() {
            self.out.alerts += &format!("<p class=\"alert\">{}</p>\n", link(&id, &full_label));
        }
    }

    /// The turn of the main line after which the page opens.
    const fn opening(&self) -> usize {
        if let Selection::At(turn) = self.options.selection { turn } else { 0 }
    }

    fn preface(&mut self) -> String {
        std::mem::take(&mut self.preface)
    }

    /// Opens the item of `step`, and returns its number.
    fn step(&mut self, step: &Step<'_>) -> usize {
        self.out.list += &format!("<li>{step}");
        self.steps += 1;
        self.steps - 1
    }

    /// Opens the item of a turn beyond a fault. It has no position, but it keeps its comments.
    fn unplayed(&mut self, turn: UnplayedTurn<'_>) {
        let label = turn::written(turn.numbered, self.options.language);
        self.out.list += &format!("<li><s class=\"unplayed\">{}</s>\n", Escaped(&label));
        self.out.list += &remarks(turn.comments);
    }
}

/// The position that a variation starts from is a step of another line already. It is one of the
/// variation too only if it has marks of its own.
fn starts_with_a_step(line: &LineOfPlay<'_>) -> bool {
    line.is_main() || line.frames().first().is_some_and(|start| !marked_captions(start).is_empty())
}

/// How a step is reached. Steps are numbered from 0 in the order of the list.
#[derive(Clone, Copy)]
enum Link {
    Start,
    After(usize),
    /// It begins a variation that parts from this step.
    BranchOf(usize),
}

impl Link {
    /// The link of a variation that replaces the step which this one leads to.
    const fn branching(self) -> Self {
        match self {
            Self::After(step) => Self::BranchOf(step),
            link => link,
        }
    }
}

/// A button in the move list, beside a template of its diagram. It displays as HTML.
struct Step<'a> {
    id: &'a str,
    link: Link,
    /// The markup on its button.
    label: &'a str,
    /// The label with the name of its line, for a button that leads into a variation.
    full_label: &'a str,
    is_faulty: bool,
    /// Whether the page opens here, unless a later step says so too.
    is_opening: bool,
    /// The markup of its diagram.
    figure: &'a str,
}

impl Display for Step<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faulty = if self.is_faulty { " faulty" } else { "" };
        let opening = if self.is_opening { " opening" } else { "" };
        write!(f, "<button type=\"button\" id=\"{}\" class=\"step{faulty}{opening}\"", self.id)?;
        match self.link {
            Link::Start => {}
            Link::After(step) => write!(f, " data-after=\"{step}\"")?,
            Link::BranchOf(step) => {
                write!(
                    f,
                    " data-branch-of=\"{step}\" data-offer=\"{}\"",
                    Escaped(self.full_label)
                )?;
            }
        }
        writeln!(f, ">{}</button><template>{}</template>", self.label, self.figure)
    }
}
