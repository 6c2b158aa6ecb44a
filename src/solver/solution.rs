//! A way to the goal as a player would write it, and how short it is.

use std::fmt;

use super::budget::{Budget, Shortage};
use super::messages::{SolverHeadline, SolverRemark};
use super::search::Fewest;
use super::task::Task;
use crate::message::{Language, Localize, Message};
use crate::notation::Steps;
use crate::resolve::SolitaireSetup;
use crate::rules::Game;
use crate::rules::solitaire::Jump;

/// The moves from a position to the goal; none if it is the goal. They are not always the fewest:
/// see [`shortest`](super::shortest).
///
/// It displays as its moves, in the record's own coordinates.
///
/// ```
/// use lympold::Record;
/// use lympold::solver::{self, Budget, Solvability};
///
/// let record: Record = "[Start \"a4 b4 d4\"]\n[Goal \"e4\"]".parse()?;
/// let state = record.replay()?.last().state();
/// let Solvability::Solved(solution) = solver::solve(&state, &Budget::default())? else {
///     panic!("a4 can take both");
/// };
/// assert_eq!(solution.to_string(), "a4-c4-e4");
/// assert_eq!((solution.moves().len(), solution.jumps().count()), (1, 2));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution(Vec<PegMove>);

/// The successive jumps of one peg. It displays in the record's own coordinates.
///
/// ```
/// use lympold::Record;
/// use lympold::solver::{self, Budget, Hint};
///
/// let record: Record = "[Holes \"numbered\"]\n[Start \"16 17 19\"]\n[Goal \"20\"]".parse()?;
/// let state = record.replay()?.last().state();
/// let Hint::Try(next) = solver::hint(&state, &Budget::default())? else { panic!() };
/// assert_eq!(next.to_string(), "16-18-20");
/// assert_eq!(next.jumps()[0].from().to_string(), "a4");
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PegMove {
    jumps: Vec<Jump>,
    text: String,
}

impl Solution {
    pub(super) fn new(jumps: Vec<Jump>, setup: &SolitaireSetup) -> Self {
        Self::in_order(&chained(jumps), setup)
    }

    pub(super) fn in_order(jumps: &[Jump], setup: &SolitaireSetup) -> Self {
        let written = |chain: &[Jump]| PegMove {
            jumps: chain.to_vec(),
            text: Steps { game: Game::Solitaire, stops: &setup.stops(chain) }.to_string(),
        };
        Self(Jump::chains(jumps).map(written).collect())
    }

    /// Its moves, in order.
    pub fn moves(&self) -> &[PegMove] {
        &self.0
    }

    /// The jumps of all its moves, in order.
    pub fn jumps(&self) -> impl Iterator<Item = Jump> {
        self.0.iter().flat_map(PegMove::jumps).copied()
    }

    pub(super) fn headline(&self) -> SolverHeadline {
        match self.0.len() {
            0 => SolverHeadline::IsTheGoal,
            moves => SolverHeadline::Reached { jumps: self.jumps().count(), moves },
        }
    }
}

impl PegMove {
    /// Its jumps, of which there is at least one.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().map(|next| next.text.as_str()).collect::<Vec<_>>().join(", "))
    }
}

impl fmt::Display for PegMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// A sentence that says how long it is.
impl Localize for Solution {
    fn localize(&self, language: Language) -> String {
        self.headline().words(language)
    }
}

/// Brings a peg's next jump forward wherever the jumps in between touch none of its holes.
/// That changes nothing but the number of moves, which it lowers.
pub(super) fn chained(mut jumps: Vec<Jump>) -> Vec<Jump> {
    for next in 1..jumps.len() {
        let landing = jumps[next - 1].to();
        let rest = &mut jumps[next..];
        let Some(at) = rest.iter().position(|jump| jump.from() == landing) else { continue };
        if rest[..at].iter().all(|jump| (jump.holes() & rest[at].holes()).is_empty()) {
            rest[..=at].rotate_right(1);
        }
    }
    jumps
}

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
