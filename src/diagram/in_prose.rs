//! What an article needs, to set a diagram among its own paragraphs.

use std::mem::take;

use super::figure::Figure;
use super::messages::Label;
use super::options::Options;
use super::sheet::{Sheet, in_coordinates, share_a_grid};
use super::steps::Step;
use crate::message::Message;
use crate::replay::Replay;

/// A picture is not broken between pages, and this many sketches of tables fill one.
const SKETCHES_TO_A_PICTURE: usize = 6;

/// One of the things that an article shows of its records.
pub(crate) enum Inset {
    /// One diagram, or a grid of sketches.
    Picture(Box<Sheet>),
    /// The steps that lead from one diagram to the next.
    Steps(Vec<Step>),
}

impl Inset {
    /// All that there is to show of records that follow each other, in order.
    pub(crate) fn all(replays: &[Replay], options: Options, has_steps: bool) -> Vec<Self> {
        let options = Options { is_inset: true, ..options };
        let mut insets = Vec::new();
        let runs = replays.chunk_by(share_a_grid);
        for records in runs.flat_map(|run| run.chunks(SKETCHES_TO_A_PICTURE)) {
            let [one] = records else {
                insets
                    .extend(Sheet::of_sketches(records, options).map(Box::new).map(Self::Picture));
                continue;
            };
            let steps =
                has_steps.then(|| Step::all(&in_coordinates(one, options), options.language));
            let mut steps = steps.into_iter().flatten().peekable();
            for sheet in Sheet::of_replay(one, options).captioned().split() {
                let is_before = |step: &Step| {
                    let fork = step.address().path.first().map(|fork| fork.turn);
                    fork.or(step.address().turn)
                        .is_some_and(|turn| turn <= sheet.figures[0].follows)
                };
                insets.push(Self::Steps(std::iter::from_fn(|| steps.next_if(is_before)).collect()));
                insets.push(Self::Picture(Box::new(sheet)));
            }
            insets.push(Self::Steps(steps.collect()));
        }
        insets
    }
}

impl Sheet {
    /// The men and the author's marks, with nothing of the game around them. A fault is still told.
    pub(crate) fn bare(mut self) -> Self {
        for figure in self.figures.iter_mut().filter(|figure| !figure.is_sketch) {
            figure.scene = figure.scene.at_rest();
            figure.heading.clear();
            figure.standing.clear();
        }
        Self { goal: None, ..self }
    }

    /// What to call it for want of a caption: its turn, or else what it is.
    pub(crate) fn subject(&self) -> String {
        match &self.figures[..] {
            [one] if one.is_sketch => Label::Sketch.words(self.options.language),
            [one] => one.heading.clone(),
            sketches => Label::Sketches(sketches.len()).words(self.options.language),
        }
    }

    /// Makes its title the caption of its first diagram, if that has none.
    fn captioned(mut self) -> Self {
        if let Some(first) = self.figures.first_mut().filter(|first| first.caption.is_empty()) {
            first.caption.clone_from(&self.title);
        }
        self
    }

    pub(crate) const fn is_grid(&self) -> bool {
        self.is_grid
    }

    /// Takes out the words that can be set as prose: the caption of a diagram, or the title and the
    /// credits of a grid.
    pub(crate) fn take_caption(&mut self) -> String {
        if !self.is_grid {
            return self
                .figures
                .first_mut()
                .map(|first| take(&mut first.caption))
                .unwrap_or_default();
        }
        let lines = [take(&mut self.title)].into_iter().chain(take(&mut self.credits));
        lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" \u{2014} ")
    }

    /// Its diagrams in words, on one line.
    pub(crate) fn description(&self) -> String {
        let words = |figure: &Figure| figure.description(self.options.language);
        self.all_figures().map(words).collect::<Vec<_>>().join(" ")
    }
}
