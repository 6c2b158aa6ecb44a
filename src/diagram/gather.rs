//! Gathers the figures that a selection asks for.

use super::fault::FaultNote;
use super::figure::Figure;
use super::line::LineOfPlay;
use super::markup::prose;
use super::options::{Options, Selection};
use crate::replay::{Frame, Replay, Report};

pub(super) fn figures(replay: &Replay, options: Options) -> Vec<Figure> {
    let (main, report) = (LineOfPlay::main(replay), replay.report());
    let fault = FaultNote::of(&main, report, options.language);
    let on_main_line = |frame: &Frame| {
        let fault = fault.as_ref().filter(|_| frame.number() == replay.last().number());
        let is_past = matches!(options.selection, Selection::At(turn) if turn > frame.number());
        let fault = fault.cloned().map(|fault| if is_past { fault } else { fault.undrawn() });
        Figure::of_frame(frame, options).with_fault(fault)
    };
    match options.selection {
        Selection::Every => replay.frames().iter().map(on_main_line).collect(),
        Selection::At(turn) => {
            vec![on_main_line(replay.frames().get(turn).unwrap_or(replay.last()))]
        }
        Selection::Marked => {
            let mut marks = Marks { report, options, figures: Vec::new(), found_any: false };
            marks.gather(&main);
            if !marks.found_any && fault.is_none() && replay.last().overlay().is_empty() {
                marks.figures.push(on_main_line(replay.last()));
            }
            marks.figures
        }
    }
}

/// The caption, which may be empty, of each diagram that the marks of `frame` ask for.
pub(super) fn marked(frame: &Frame) -> Vec<String> {
    let mut captions: Vec<_> = frame.captions().map(prose).collect();
    // An arrow or a highlight is there to be seen.
    if captions.is_empty() && !frame.overlay().is_empty() {
        captions.push(String::new());
    }
    captions
}

/// Collects the marked positions and the faults of every line, in the order of the record's text.
struct Marks<'a> {
    report: &'a Report,
    options: Options,
    figures: Vec<Figure>,
    found_any: bool,
}

impl<'a> Marks<'a> {
    fn gather(&mut self, line: &LineOfPlay<'a>) {
        let mut fault = FaultNote::of(line, self.report, self.options.language);
        let mut previous = None;
        for (index, frame) in line.frames.iter().enumerate() {
            self.draw(line, frame, fault.take_if(|_| index + 1 == line.frames.len()));
            // A variation is written after the turn that it replaces.
            self.gather_variations(line, previous.replace(frame));
        }
        self.gather_variations(line, previous);
    }

    fn gather_variations(&mut self, line: &LineOfPlay<'a>, fork: Option<&'a Frame>) {
        for variation in fork.into_iter().flat_map(|fork| line.variations(fork)) {
            self.gather(&variation);
        }
    }

    fn draw(&mut self, line: &LineOfPlay<'a>, frame: &Frame, fault: Option<FaultNote>) {
        let mut captions = marked(frame);
        self.found_any |= frame.captions().next().is_some();
        let fault = if captions.is_empty() { fault } else { fault.map(FaultNote::undrawn) };
        let Some(last) = captions.pop().or(fault.is_some().then(String::new)) else { return };
        let figure = Figure::of_frame(frame, self.options).within(line, self.options.language);
        // Each mark has its own caption, so there is no use in copying all of them for each.
        let figure = Figure { caption: String::new(), ..figure };
        self.figures
            .extend(captions.into_iter().map(|caption| Figure { caption, ..figure.clone() }));
        self.figures.push(Figure { caption: last, ..figure }.with_fault(fault));
    }
}
