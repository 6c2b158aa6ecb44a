//! Makes a draft a sketch, or a game again.

use super::tag::{SKETCH, is_sketch_tag};
use super::{Draft, Setup, Sketched, TagName};
use crate::notation::tree::{Tag, Variation};
use crate::notation::{Layout, Places, Word};
use crate::rules::solitaire::Goal;

impl Draft {
    /// Makes a record with no game a sketch of these men or pegs, if they are of its game.
    pub(crate) fn set_sketched(&mut self, sketch: Sketched) {
        let value = match (&mut self.setup, sketch) {
            (Setup::Anglicorum(setup), Sketched::Men(men)) => {
                Places::of_sketch(&men, |place, side| setup.points.name(place, side)).to_string()
            }
            (Setup::Solitaire(setup), Sketched::Pegs(pegs)) => {
                (setup.start, setup.problem, setup.goal) = (Some(pegs), None, Goal::OnePeg);
                self.tree.set_tag(TagName::Board.word(), setup.board.word());
                match (pegs.peg_set().is_empty(), pegs.vacancies().is_empty()) {
                    (true, _) => Places::default().to_string(),
                    (_, true) => Layout::of_pegs(&pegs, |hole| setup.name(hole)).to_string(),
                    _ => setup.layout(&pegs).to_string(),
                }
            }
            _ => return,
        };
        let own = self.tree.tags.iter().find(|tag| is_sketch_tag(&tag.name));
        let name = own.map_or(SKETCH, |tag| &tag.name).to_owned();
        self.tree.set_tag(&name, value);
        self.sketch = Some(sketch);
    }

    pub(crate) fn remove_sketch(&mut self) {
        self.tree.tags.retain(|tag| !is_sketch_tag(&tag.name));
        self.sketch = None;
    }

    /// A new record with this one's reading and names for places, and nothing else but `sketch`.
    pub(crate) fn sketch_of(&self, sketch: Sketched) -> Self {
        use TagName::{BearOff, Board, Dice, DiceUse, Entry, Holes, Lympolding, Points};
        let kept = [Dice, DiceUse, BearOff, Entry, Lympolding, Points, Board, Holes];
        let is_kept = |tag: &Tag| TagName::named(&tag.name).is_some_and(|it| kept.contains(&it));
        let mut draft = self.clone();
        draft.tree.tags.retain(is_kept);
        draft.tree.line = Variation::default();
        draft.set_sketched(sketch);
        draft
    }
}
