//! What an article needs, to set a diagram among its own paragraphs.

use std::mem::take;

use super::figure::Figure;
use super::options::Options;
use super::sheet::{Sheet, share_a_grid};
use crate::replay::Replay;

/// A picture is not broken between pages, and this many sketches of tables fill one.
const SKETCHES_TO_A_PICTURE: usize = 6;

impl Sheet {
    /// The pictures for records that follow each other: one for each diagram, or grid of sketches.
    pub(crate) fn insets(replays: &[Replay], options: Options) -> Vec<Self> {
        let options = Options { is_inset: true, ..options };
        let mut insets = Vec::new();
        let runs = replays.chunk_by(share_a_grid);
        for records in runs.flat_map(|run| run.chunks(SKETCHES_TO_A_PICTURE)) {
            match records {
                [one] => insets.extend(Self::of_replay(one, options).captioned().split()),
                sketches => insets.extend(Self::of_sketches(sketches, options)),
            }
        }
        insets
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
