//! Writes out every landing and hit.

use super::referee::{Referee, with_referee};
use crate::notation::tree::Variation;
use crate::resolve::Draft;

impl Draft {
    /// Expands each line of play as far as it is legal.
    pub(crate) fn expand(&mut self) {
        with_referee!(&self.setup, referee => {
            if let Some(start) = referee.start() {
                expand_line(referee, &mut self.tree.line, start);
            }
        });
    }
}

fn expand_line<R: Referee>(referee: &R, line: &mut Variation, mut state: R::State) {
    for turn in &mut line.turns {
        turn.variations.iter_mut().for_each(|variation| expand_line(referee, variation, state));
        let written = turn.written();
        let Some((after, (_, stops))) =
            referee.play(&state, written).zip(referee.action(&state, written))
        else {
            return;
        };
        (turn.stops, state) = (stops, after);
    }
}
