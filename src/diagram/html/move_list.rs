//! The move list. Each of its steps holds the diagram that it stands for, and names the step before.

use super::figure::{self, paragraph};
use crate::diagram::fault::FaultNote;
use crate::diagram::figure::Figure;
use crate::diagram::line::LineOfPlay;
use crate::diagram::markup::{Escaped, prose};
use crate::diagram::options::{Options, Selection};
use crate::diagram::turn;
use crate::notation::tree::{self, Turn};
use crate::notation::{Comment, Numbered};
use crate::replay::{Frame, Replay};

/// More links to the faults of variations would push the board off the screen.
const MOST_ALERTS: usize = 3;

#[derive(Default)]
pub(super) struct MoveList {
    pub(super) list: String,
    /// Links to the faults, for the head of the page.
    pub(super) alerts: String,
    pub(super) is_cut_short: bool,
}

impl MoveList {
    /// It lists no more once it has taken `room` bytes.
    pub(super) fn new(replay: &Replay, options: Options, room: usize) -> Self {
        let opening = match options.selection {
            Selection::At(turn) => turn.min(replay.last().number()),
            Selection::Marked | Selection::Every => 0,
        };
        let out = Self::default();
        let mut lister = Lister { replay, options, opening, room, steps: 0, faults: 0, out };
        lister.line(&LineOfPlay::main(replay), Link::Start);
        lister.out
    }
}

/// How a step is reached. Steps are numbered from 0 in the order of the list.
#[derive(Clone, Copy)]
enum Link {
    Start,
    After(usize),
    /// It begins a variation that parts from this step.
    BranchOf(usize),
}

struct Lister<'a> {
    replay: &'a Replay,
    options: Options,
    /// The turn of the main line after which the page opens.
    opening: usize,
    room: usize,
    steps: usize,
    faults: usize,
    out: MoveList,
}

impl<'a> Lister<'a> {
    /// Asked before each item is listed.
    fn has_room(&mut self) -> bool {
        self.out.is_cut_short |= self.out.list.len() > self.room;
        !self.out.is_cut_short
    }

    fn line(&mut self, line: &LineOfPlay<'a>, mut link: Link) {
        let written = line.written;
        let Some((start, later)) = line.frames.split_first() else { return };
        self.out.list += if line.path.is_empty() { "<ol>\n" } else { "<ol class=\"variation\">\n" };
        if line.path.is_empty() {
            link = self.frame(line, start, link);
            self.out.list += "</li>\n";
        } else {
            self.preface(written);
        }
        let mut fork = start;
        for (frame, turn) in later.iter().zip(&written.turns) {
            if !self.has_room() {
                break;
            }
            let before = link;
            link = self.frame(line, frame, before);
            self.variations(line, fork, turn, before);
            self.out.list += "</li>\n";
            fork = frame;
        }
        let mut unplayed = (fork.number + 1..).zip(written.turns.iter().skip(later.len()));
        if let Some(fault) = FaultNote::of(line, self.replay.report(), self.options.language)
            && self.has_room()
        {
            let is_of_a_turn = fault.is_of_a_turn;
            self.fault(line, fork, fault, link);
            if let Some((_, turn)) = is_of_a_turn.then(|| unplayed.next()).flatten() {
                self.out.list.extend(remarks(&turn.comments));
                self.variations(line, fork, turn, link);
            }
            self.out.list += "</li>\n";
        }
        unplayed.for_each(|(number, turn)| self.unplayed(number, turn));
        self.out.list += "</ol>\n";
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
        let figure = Figure::of_frame(frame, self.options);
        let label = figure.heading.clone();
        let figure = figure.within(line, self.options.language);
        let is_opening = line.path.is_empty() && frame.number == self.opening;
        let comments: Vec<_> = frame.comments().map(prose).collect();
        let class = if is_opening { "step opening" } else { "step" };
        let step = self.step(class, &label, &figure, &comments, link);
        self.out.list.extend(remarks(&frame.comments));
        if figure.is_final {
            self.out.list += &paragraph("standing final", &figure.standing.join(" "));
        }
        Link::After(step)
    }

    /// Opens the item of a fault, which shows the last sound position again.
    fn fault(&mut self, line: &LineOfPlay<'_>, frame: &Frame, fault: FaultNote, link: Link) {
        let (headline, explanation) = (fault.headline.clone(), figure::explanation(&fault));
        let figure = Figure::of_frame(frame, self.options).with_fault(Some(fault));
        let figure = figure.within(line, self.options.language);
        let step = self.step("step faulty", &headline, &figure, &[], link);
        self.out.list += &format!("<div class=\"fault\">{explanation}</div>\n");
        self.faults += 1;
        if self.faults > MOST_ALERTS && !line.path.is_empty() {
            return;
        }
        self.out.alerts += &format!(
            "<p class=\"alert\"><button type=\"button\" data-step=\"{step}\">{}</button></p>\n",
            Escaped(&line.label(headline, self.options.language))
        );
    }

    fn step(
        &mut self,
        class: &str,
        label: &str,
        figure: &Figure,
        comments: &[String],
        link: Link,
    ) -> usize {
        let link = match link {
            Link::Start => String::new(),
            Link::After(step) => format!(" data-after=\"{step}\""),
            Link::BranchOf(step) => format!(" data-branch-of=\"{step}\""),
        };
        self.out.list += &format!(
            "<li><button type=\"button\" class=\"{class}\"{link}>{}</button><template>{}</template>\n",
            Escaped(label),
            figure::element(figure, comments, self.options.language),
        );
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
        self.out.list += &format!("<li><span class=\"unplayed\">{}</span>\n", Escaped(&label));
        self.out.list.extend(remarks(&turn.comments));
        turn.variations.iter().for_each(|written| self.unplayed_variation(number, written));
        self.out.list += "</li>\n";
    }

    /// What is said before the first turn of a variation, whose position the list already has.
    fn preface(&mut self, written: &tree::Line) {
        self.out.list.extend(remarks(&written.comments).map(|text| format!("<li>{text}</li>\n")));
    }

    fn unplayed_variation(&mut self, first: usize, written: &tree::Line) {
        self.out.list += "<ol class=\"variation\">\n";
        self.preface(written);
        (first..).zip(&written.turns).for_each(|(number, turn)| self.unplayed(number, turn));
        self.out.list += "</ol>\n";
    }
}

/// A paragraph for each comment and each caption.
fn remarks(comments: &[Comment]) -> impl Iterator<Item = String> {
    let paragraphs = comments.iter().filter_map(|comment| {
        let caption = || Some(paragraph("caption", &prose(comment.caption()?)));
        comment.remark().map(|text| paragraph("comment", &prose(text))).or_else(caption)
    });
    paragraphs.filter(|paragraph| !paragraph.is_empty())
}
