//! The move list. Each of its steps holds the diagram that it stands for, and names the step before.

use super::address::RecordId;
use super::figure;
use super::step::{Link, Step};
use super::text::{self, link, paragraph, remarks};
use super::warnings::Warnings;
use crate::diagram::fault::FaultNote;
use crate::diagram::figure::Figure;
use crate::diagram::gather::marked;
use crate::diagram::line::LineOfPlay;
use crate::diagram::markup::Escaped;
use crate::diagram::options::{Options, Selection};
use crate::diagram::turn;
use crate::diagram::variation::VariationName;
use crate::message::Message;
use crate::notation::Numbered;
use crate::notation::tree::{self, Turn};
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
        lister.line(&LineOfPlay::main(replay), Link::Start);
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

impl<'a> Lister<'a, '_> {
    /// Asked before each item is listed.
    fn has_room(&mut self) -> bool {
        self.out.is_cut_short |= self.out.size() > self.room;
        !self.out.is_cut_short
    }

    fn line(&mut self, line: &LineOfPlay<'a>, link: Link) {
        let Some((start, later)) = line.frames.split_first() else { return };
        let mut link = self.open(line, start, link);
        let mut fork = start;
        for (frame, turn) in later.iter().zip(&line.written.turns) {
            if !self.has_room() {
                break;
            }
            let before = link;
            link = self.frame(line, frame, before);
            self.variations(line, fork, turn, before);
            self.out.list += "</li>\n";
            fork = frame;
        }
        let mut unplayed = (fork.number + 1..).zip(line.written.turns.iter().skip(later.len()));
        if let Some(fault) = FaultNote::of(line, self.replay.report(), self.options.language)
            && self.has_room()
        {
            let turn = fault.is_of_a_turn.then(|| unplayed.next()).flatten().map(|(_, turn)| turn);
            self.fault(line, fork, fault, turn, link);
            turn.into_iter().for_each(|turn| self.variations(line, fork, turn, link));
            self.out.list += "</li>\n";
        }
        unplayed.for_each(|(number, turn)| self.unplayed(number, turn));
        self.out.list += "</ol>\n";
        self.preface.clear();
    }

    /// Begins the list of a line, and returns the link for its first turn. The position that a
    /// variation starts from is already a step, and is one again only if it has marks of its own.
    fn open(&mut self, line: &LineOfPlay<'_>, start: &Frame, link: Link) -> Link {
        if line.path.is_empty() {
            self.out.list += "<ol>\n";
        } else {
            let name = VariationName(&line.path).words(self.options.language);
            self.out.list += &format!("<ol class=\"variation\">\n<li class=\"name\">{name}</li>\n");
            if marked(start).is_empty() {
                self.opening_remarks(line.written);
                self.preface = text::comments(&start.comments);
                return link;
            }
        }
        let link = self.frame(line, start, link);
        self.out.list += "</li>\n";
        link
    }

    /// The lines that replace `turn`, which is played from `fork` and reached by `link`.
    fn variations(&mut self, line: &LineOfPlay<'a>, fork: &'a Frame, turn: &Turn, link: Link) {
        let (Link::After(step) | Link::BranchOf(step)) = link else { return };
        let mut played = line.variations(fork);
        for written in &turn.variations {
            if !self.has_room() {
                break;
            }
            match played.next() {
                Some(variation) => self.line(&variation, Link::BranchOf(step)),
                None => self.unplayed_variation(fork.number + 1, written),
            }
        }
    }

    /// Opens the item of a position, and returns the link for the next step of its line.
    fn frame(&mut self, line: &LineOfPlay<'_>, frame: &Frame, link: Link) -> Link {
        let language = self.options.language;
        let id = self.id.step(&line.path, Some(frame.number));
        let figure = Figure::of_frame(frame, self.options);
        let label = Escaped(&figure.heading).to_string();
        let figure = figure.within(line, language);
        let warnings = self.warnings.place(&line.path, frame.number, &id, &figure.heading);
        let notes = self.preface() + &text::comments(&frame.comments) + &warnings;
        let step = self.step(&Step {
            id: &id,
            link,
            label: &label,
            full_label: &figure.heading,
            is_faulty: false,
            is_opening: line.path.is_empty()
                && frame.number == self.opening().min(self.replay.last().number),
            figure: &figure::element(&figure, &notes, language),
        });
        self.out.list.extend([remarks(&frame.comments), warnings]);
        if figure.is_final {
            self.out.list += &paragraph("standing final", &figure.standing.join(" "));
        }
        for caption in marked(frame) {
            let name = if caption.is_empty() { &figure.heading } else { &caption };
            self.out.diagrams += &format!("<li>{}</li>\n", text::link(&id, name));
        }
        Link::After(step)
    }

    /// Opens the item of a fault, which shows its turn on the last sound position.
    fn fault(
        &mut self,
        line: &LineOfPlay<'_>,
        frame: &Frame,
        fault: FaultNote,
        turn: Option<&Turn>,
        reached_by: Link,
    ) {
        let language = self.options.language;
        let number = turn.map(|_| frame.number + 1);
        let id = self.id.step(&line.path, number);
        let comments = turn.map_or(&[][..], |turn| &turn.comments);
        let (label, explanation) = (figure::headline(&fault), figure::explanation(&fault));
        let fault = fault.within(line, language);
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
            is_opening: line.path.is_empty() && frame.number < self.opening(),
            figure: &figure::element(&figure, &notes, language),
        });
        self.out.list += &format!("<div class=\"fault\">{explanation}</div>\n");
        self.out.list.extend([remarks(comments), warnings]);
        self.faults += 1;
        if self.faults <= MOST_ALERTS || line.path.is_empty() {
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

    /// Opens its item, and returns its number.
    fn step(&mut self, step: &Step<'_>) -> usize {
        self.out.list += &format!("<li>{step}");
        self.steps += 1;
        self.steps - 1
    }

    /// A turn beyond a fault has no position, but it is listed with all that the record says of it.
    fn unplayed(&mut self, number: usize, turn: &Turn) {
        if !self.has_room() {
            return;
        }
        let numbered =
            Numbered { game: self.replay.draft.setup.game(), number, turn: turn.written() };
        let label = turn::written(numbered, self.options.language);
        self.out.list += &format!("<li><s class=\"unplayed\">{}</s>\n", Escaped(&label));
        self.out.list += &remarks(&turn.comments);
        turn.variations.iter().for_each(|written| self.unplayed_variation(number, written));
        self.out.list += "</li>\n";
    }

    fn unplayed_variation(&mut self, first: usize, written: &tree::Variation) {
        self.out.list += "<ol class=\"variation\">\n";
        self.opening_remarks(written);
        (first..).zip(&written.turns).for_each(|(number, turn)| self.unplayed(number, turn));
        self.out.list += "</ol>\n";
    }

    /// What is said before the first turn of a variation.
    fn opening_remarks(&mut self, written: &tree::Variation) {
        let remarks = remarks(&written.comments);
        if !remarks.is_empty() {
            self.out.list += &format!("<li>{remarks}</li>\n");
        }
    }
}
