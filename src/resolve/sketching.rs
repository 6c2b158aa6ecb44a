//! Makes a draft a sketch, or a game again.

use super::{Draft, Setup, Sketched, TagName};
use crate::notation::Word;
use crate::notation::tree::{Tag, Variation};
use crate::rules::solitaire::Goal;

impl Draft {
    /// Makes a record with no game a sketch of these men or pegs, if they are of its game.
    pub(crate) fn set_sketched(&mut self, sketch: Sketched) {
        match (&mut self.setup, sketch) {
            (Setup::Anglicorum(_), Sketched::Men(_)) => {}
            (Setup::Solitaire(setup), Sketched::Pegs(pegs)) => {
                (setup.start, setup.problem, setup.goal) = (Some(pegs), None, Goal::OnePeg);
                self.tree.set_tag(TagName::Board.word(), setup.board.word());
            }
            _ => return,
        }
        self.tree.set_tag(TagName::Sketch.word(), self.setup.sketch_value(sketch));
        self.sketch = Some(sketch);
    }

    pub(crate) fn remove_sketch(&mut self) {
        self.tree.remove_tag(TagName::Sketch.word());
        self.sketch = None;
    }

    /// A new record with this one's reading and names for places, and nothing else but `sketch`.
    pub(crate) fn sketch_of(&self, sketch: Sketched) -> Self {
        use TagName::{BearOff, Board, Dice, DiceUse, Entry, Holes, Lympolding, Points};
        let kept = [Dice, DiceUse, BearOff, Entry, Lympolding, Points, Board, Holes];
        let is_kept =
            |tag: &Tag| TagName::named(&tag.name).is_some_and(|name| kept.contains(&name));
        let mut draft = self.clone();
        draft.tree.tags.retain(is_kept);
        draft.tree.line = Variation::default();
        draft.set_sketched(sketch);
        draft
    }
}
