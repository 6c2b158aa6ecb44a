//! The numbered games of one seed.

use std::ops::Range;

use super::play;
use super::simulation::Simulation;
use super::stream::RandomStream;
use crate::message::simulation::{PlayoutError, Policy};
use crate::notation::Word;
use crate::resolve::{Draft, Setup, TagName};
use crate::rules::anglicorum::{Reading, State};
use crate::rules::solitaire::{self, Board, Goal, Jump};
use crate::rules::{Outcome, Position};
use crate::{Error, Record};

/// The random games of one seed, played to their end. Each has a number, and depends on no other,
/// so they can be played in any order and on any thread.
///
/// ```
/// use lympold::playout::RandomGames;
/// use lympold::{Outcome, Record};
///
/// let opening: Record = "[Board \"english\"]\n[Start \"all but d4\"]".parse()?;
/// let games = RandomGames::new(&opening, 1)?;
/// let third = games.record(2)?;
/// assert_eq!(third.check().outcome(), Some(Outcome::Stuck));
/// assert_eq!(third.text(), games.record(2)?.text());
/// assert_ne!(third.text(), games.record(3)?.text());
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct RandomGames {
    opening: Draft,
    start: StartingPoint,
    seed: u64,
}

#[derive(Clone, Copy, Debug)]
enum StartingPoint {
    Men(State, Reading),
    Pegs(solitaire::Position, Goal),
}

impl RandomGames {
    /// The games that follow `opening`, which has tags and no turn; see [`Record::opening`]. If it
    /// gives solitaire no start, each game draws its one empty hole.
    ///
    /// # Errors
    ///
    /// If `opening` is not legal, has turns or is a sketch.
    pub fn new(opening: &Record, seed: u64) -> Result<Self, Error> {
        let (report, draft) = opening.open();
        let mut opening = draft.filter(|_| report.is_legal()).ok_or_else(|| report.failure())?;
        opening.ensure_game()?;
        if let turns @ 1.. = opening.tree.line.turns.len() {
            return Err(Error::new(PlayoutError::HasBegun { turns }));
        }
        opening.tree.remove_tag(TagName::Result.word());
        let start = match opening.setup {
            Setup::Anglicorum(it) => {
                it.first_state().map(|men| StartingPoint::Men(men, it.reading))
            }
            Setup::Solitaire(it) => it.start.map(|pegs| StartingPoint::Pegs(pegs, it.goal)),
        };
        Ok(Self { opening, start: start.ok_or_else(|| report.failure())?, seed })
    }

    /// The game with this number, in canonical form and with its result.
    ///
    /// # Errors
    ///
    /// If it would be past the size limit of a record.
    pub fn record(&self, number: u64) -> Result<Record, Error> {
        let (mut draft, random) = (self.opening.clone(), &mut RandomStream::new(self.seed, number));
        let outcome: Outcome = match self.start {
            StartingPoint::Men(start, reading) => {
                play::anglicorum(start, reading, random, |roll, play| draft.push_play(roll, play))
            }
            StartingPoint::Pegs(start, goal) => {
                let start = self.first_pegs(start, random);
                if draft.tree.tag(TagName::Problem.word()).is_none() {
                    draft.set_start(Position::Solitaire(start));
                }
                let (jumps, outcome) = play::solitaire(start, goal, random);
                draft.push_jumps(&jumps);
                let shows_board = |jump: &Jump| !(jump.holes() & Board::FRENCH_ONLY).is_empty();
                if draft.infers(TagName::Board) && !jumps.iter().any(shows_board) {
                    draft.tree.set_tag(TagName::Board.word(), start.board().word());
                }
                outcome
            }
        };
        draft.tree.set_tag(TagName::Result.word(), outcome);
        Ok(Record::written(&draft.text()?))
    }

    /// Plays the very games that [`record`](Self::record) gives for these numbers, and keeps only
    /// their statistics.
    pub fn simulate(&self, numbers: Range<u64>) -> Simulation {
        let mut simulation = Simulation::new(&self.opening, self.seed, self.policy());
        for number in numbers {
            let random = &mut RandomStream::new(self.seed, number);
            match self.start {
                StartingPoint::Men(start, reading) => {
                    let (mut turns, mut hits) = (0, 0);
                    let outcome = play::anglicorum(start, reading, random, |_, play| {
                        turns += 1;
                        hits += play.moves().iter().filter(|made| made.hit).count();
                    });
                    simulation.note_anglicorum(outcome, turns, hits);
                }
                StartingPoint::Pegs(start, goal) => {
                    let start = self.first_pegs(start, random);
                    let (jumps, outcome) = play::solitaire(start, goal, random);
                    let pegs_left = start.peg_set().len() - jumps.len();
                    simulation.note_solitaire(outcome, jumps.len(), pegs_left);
                }
            }
        }
        simulation
    }

    fn policy(&self) -> Policy {
        match self.start {
            StartingPoint::Men(..) => Policy::Moves,
            StartingPoint::Pegs(..) if self.opening.infers(TagName::Start) => {
                Policy::VacancyAndJumps
            }
            StartingPoint::Pegs(..) => Policy::Jumps,
        }
    }

    fn first_pegs(
        &self,
        given: solitaire::Position,
        random: &mut RandomStream,
    ) -> solitaire::Position {
        match self.policy() {
            Policy::VacancyAndJumps => play::any_vacancy(given.board(), random),
            _ => given,
        }
    }
}
