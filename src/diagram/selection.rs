//! Which positions of a record are drawn.

use super::Options;
use super::fault::Fault;
use super::figure::{Figure, prose};
use super::line::Line;
use crate::replay::{Frame, Replay, Report};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selection {
    /// Those with a diagram mark, or else the last; and each one at which a fault stops play.
    Marked,
    /// The whole main line.
    Every,
    /// The one after this turn, or the last if play does not get so far.
    At(usize),
}

impl Selection {
    pub(super) fn figures(self, replay: &Replay, options: Options) -> Vec<Figure> {
        let main = Line::main(replay);
        let fault = Fault::of(&main, &replay.report, options.language);
        let on_main_line = |frame: &Frame| Figure {
            fault: fault.as_ref().filter(|_| frame.number == replay.last().number).cloned(),
            ..Figure::new(frame, options)
        };
        match self {
            Self::Every => replay.frames().iter().map(on_main_line).collect(),
            Self::At(turn) => {
                vec![on_main_line(replay.frames().get(turn).unwrap_or(replay.last()))]
            }
            Self::Marked => {
                let report = &replay.report;
                let mut marks = Marks { report, options, figures: Vec::new(), found_any: false };
                marks.gather(&main);
                if !marks.found_any && fault.is_none() {
                    marks.figures.push(on_main_line(replay.last()));
                }
                marks.figures
            }
        }
    }
}

/// Collects the marked positions and the faults of every line, in the order of the record's text.
struct Marks<'a> {
    report: &'a Report,
    options: Options,
    figures: Vec<Figure>,
    found_any: bool,
}

impl<'a> Marks<'a> {
    fn gather(&mut self, line: &Line<'a>) {
        let mut fault = Fault::of(line, self.report, self.options.language);
        let mut previous = None;
        for (index, frame) in line.frames.iter().enumerate() {
            self.draw(line, frame, fault.take_if(|_| index + 1 == line.frames.len()));
            // A variation is written after the turn that it replaces.
            self.gather_variations(line, previous.replace(frame));
        }
        self.gather_variations(line, previous);
    }

    fn gather_variations(&mut self, line: &Line<'a>, fork: Option<&'a Frame>) {
        for variation in fork.into_iter().flat_map(|fork| line.variations(fork)) {
            self.gather(&variation);
        }
    }

    fn draw(&mut self, line: &Line<'a>, frame: &Frame, fault: Option<Fault>) {
        let mut captions: Vec<_> = frame.captions().map(prose).collect();
        self.found_any |= !captions.is_empty();
        let Some(last) = captions.pop().or(fault.is_some().then(String::new)) else { return };
        let figure = Figure::new(frame, self.options).within(line, self.options.language);
        // Each mark has its own caption, so there is no use in copying all of them for each.
        let figure = Figure { caption: String::new(), ..figure };
        self.figures
            .extend(captions.into_iter().map(|caption| Figure { caption, ..figure.clone() }));
        self.figures.push(Figure { caption: last, fault, ..figure });
    }
}
