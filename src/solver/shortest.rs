//! How short a solution is, and whether any is shorter.

use super::budget::{Budget, Shortage};
use super::search::Fewest;
use super::task::Task;
use crate::message::{Language, Localize, Message};
use crate::rules::solitaire::Jump;
use crate::solver::messages::SolverRemark;

/// What a search for the fewest moves came to. See [`shortest`](super::shortest).
///
/// A move is a run of jumps by one peg. The turns that were played stay as they are, and count.
///
/// ```
/// use lympold::solver::{self, Budget};
/// use lympold::{Language, Localize, Record};
///
/// let record: Record = "[Start \"a4 b4 d4\"]\n[Goal \"e4\"]\na4-c4".parse()?;
/// let analysis = solver::shortest(&record.replay()?, &Budget::default())?;
/// let shortest = analysis.shortest().expect("it has a solution");
/// // c4-e4 goes on with the move that a4-c4 began.
/// assert_eq!((shortest.moves(), shortest.added()), (1, 0));
/// assert!(shortest.localize(Language::English).contains("up to turn 1: 1, with 0 new"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortest {
    turn: usize,
    played: usize,
    moves: usize,
    at_least: usize,
    shortage: Option<Shortage>,
}

impl Shortest {
    /// Shortens `solution`, which follows the jumps that were `played` up to `turn`.
    pub(super) fn search(
        solution: &mut Vec<Jump>,
        (turn, played): (usize, &[Jump]),
        task: &Task,
        budget: &Budget,
    ) -> Self {
        let landing = played.last().map(|jump| jump.to());
        let mut fewest = Fewest::new(std::mem::take(solution), landing);
        let shortage = fewest.improve(task.position, task.setup.goal, budget).err();
        *solution = fewest.jumps;
        let moves = Jump::chains(&[played, solution].concat()).count();
        let played = Jump::chains(played).count();
        let at_least = played + fewest.at_least;
        Self { turn, played, moves, at_least, shortage: shortage.filter(|_| at_least < moves) }
    }

    /// The moves of the whole finished record, as
    /// [`Report::jumps_and_moves`](crate::Report::jumps_and_moves) counts them.
    pub const fn moves(&self) -> usize {
        self.moves
    }

    /// How many of those the solution adds. To go on with the peg that jumped last adds none.
    pub const fn added(&self) -> usize {
        self.moves - self.played
    }

    /// A number that [`moves`](Self::moves) is proved not to go below, however the game is finished.
    pub const fn at_least(&self) -> usize {
        self.at_least
    }

    /// Whether it is proved that no way to finish the game has fewer moves.
    pub const fn is_proved(&self) -> bool {
        self.at_least == self.moves
    }

    /// What ran out before that was proved.
    pub const fn shortage(&self) -> Option<Shortage> {
        self.shortage
    }

    pub(super) const fn remark(&self) -> SolverRemark {
        let Self { turn, moves, at_least, shortage, .. } = *self;
        SolverRemark::Fewest { turn, moves, added: self.added(), at_least, shortage }
    }
}

impl Localize for Shortest {
    fn localize(&self, language: Language) -> String {
        self.remark().words(language)
    }
}
