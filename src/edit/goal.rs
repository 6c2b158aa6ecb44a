//! The goal of solitaire, as a set of holes that is changed one at a time.

use super::messages::EditorError;
use super::plan::IntendedSetup;
use super::planner::{Planner, Upkeep};
use crate::Error;
use crate::notation::{TagName, Word};
use crate::resolve::{ParsedRecord, Setup, Site, SolitaireSetup};
use crate::rules::solitaire::{Board, Goal, HoleSet, Position};

/// A `Goal` would make a sketch a game, so a sketch has this tag in its place.
pub(crate) const OF_A_SKETCH: &str = "X-Goal";

/// The holes on which a game or a sketch is to end. None stands for one peg anywhere.
pub(crate) fn holes(record: &ParsedRecord) -> HoleSet {
    let Setup::Solitaire(setup) = record.setup() else { return HoleSet::EMPTY };
    let figure = match setup.goal {
        Goal::Figure(figure) => Some(figure),
        Goal::OnePeg if record.resolved.sketch.is_none() => None,
        Goal::OnePeg => record.tag(OF_A_SKETCH).and_then(|value| value.parse().ok()),
    };
    figure.map_or(HoleSet::EMPTY, |figure| figure.peg_set() & setup.board.hole_set())
}

/// The record's setup as a diagram shows it, in which even a sketch has its goal.
pub(crate) fn setup_on_show(record: &ParsedRecord) -> Setup {
    match (*record.setup(), holes(record)) {
        (Setup::Solitaire(mut setup), holes) if !holes.is_empty() => {
            setup.goal = Goal::Figure(Position::on(setup.board, holes));
            Setup::Solitaire(setup)
        }
        (setup, _) => setup,
    }
}

/// The value of [`OF_A_SKETCH`]. It names squares, so that no other tag changes what it means.
pub(crate) fn in_a_sketch(holes: HoleSet) -> Option<String> {
    (!holes.is_empty()).then(|| Position::on(Board::French, holes).to_string())
}

impl Planner<'_> {
    pub(super) fn toggle_goal(&mut self, site: Site) -> Result<(), Error> {
        let record = &self.outline()?.parsed;
        let (mut setup, hole) = match (*record.setup(), site) {
            (Setup::Solitaire(setup), Site::Hole(hole)) if setup.board.has(hole) => (setup, hole),
            _ => return Err(Error::new(EditorError::NotOnBoard(site.to_string()))),
        };
        let goal = holes(record) ^ HoleSet::only(hole);
        if record.resolved.sketch.is_some() {
            self.plan.tags.push((OF_A_SKETCH.to_owned(), in_a_sketch(goal)));
            return Ok(());
        }
        // With another goal it is no longer the named problem, which gave the board and the start too.
        if let Some(problem) = setup.problem.take() {
            self.remove_tag(TagName::Problem);
            if self.outline()?.tags_named(TagName::Board.word()).next().is_none() {
                self.set_tag(TagName::Board, setup.board.word());
            }
            self.set_tag(TagName::Start, setup.layout(&problem.start()));
        }
        self.set_goal(&mut setup, goal);
        self.plan.setup = IntendedSetup::Given(Setup::Solitaire(setup));
        self.upkeep = Upkeep::CommentsAndResult;
        Ok(())
    }

    /// Makes the goal of a sketch that of the game that it becomes.
    pub(super) fn adopt_goal(&mut self, setup: &mut SolitaireSetup) -> Result<(), Error> {
        let goal = holes(&self.outline()?.parsed);
        if !goal.is_empty() {
            self.plan.tags.push((OF_A_SKETCH.to_owned(), None));
            self.set_goal(setup, goal);
        }
        Ok(())
    }

    fn set_goal(&mut self, setup: &mut SolitaireSetup, holes: HoleSet) {
        let figure = Position::on(setup.board, holes);
        if holes.is_empty() {
            setup.goal = Goal::OnePeg;
            self.remove_tag(TagName::Goal);
        } else {
            setup.goal = Goal::Figure(figure);
            self.set_tag(TagName::Goal, setup.layout(&figure));
        }
    }
}
