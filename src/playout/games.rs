//! The numbered games of one seed.

use std::ops::Range;

use super::messages::{PlayoutError, Policy};
use super::player::{Player, any_vacancy, play_pegs};
use super::simulation::{Origin, Simulation};
use super::stream::RandomStream;
use crate::engine::Engine;
use crate::engine::messages::EngineMessage;
use crate::notation::Word;
use crate::resolve::{Draft, Setup, TagName};
use crate::rules::anglicorum::{Reading, Side, State};
use crate::rules::solitaire::{Board, Goal, Jump};
use crate::rules::{Outcome, Position, solitaire};
use crate::{Error, Record, Replay};

/// The tag that keeps a continuation from passing for what the record's own players did.
const GENERATED: &str = "X-Generated";

/// The games of one seed, played to their end at random or by the engine. Each has a number, and depends on no other,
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
    player: Player,
    /// How many turns of a record the games follow, if they continue one.
    after_turn: Option<usize>,
    draws_vacancy: bool,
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
            Setup::Anglicorum(setup) => {
                setup.first_state().map(|men| StartingPoint::Men(men, setup.reading))
            }
            Setup::Solitaire(setup) => {
                setup.start.map(|pegs| StartingPoint::Pegs(pegs, setup.goal))
            }
        };
        let (start, player) = (start.ok_or_else(|| report.failure())?, Player::default());
        let draws_vacancy = opening.infers(TagName::Start);
        Ok(Self { opening, start, seed, player, after_turn: None, draws_vacancy })
    }

    /// The games that go on from a record after so many `turns` of its main line, even if it was
    /// given up there. Each record has those turns first, and an `X-Generated` tag that says where
    /// they end; the statistics count only what follows.
    ///
    /// ```
    /// use lympold::Record;
    /// use lympold::playout::RandomGames;
    ///
    /// let replay = "665: 1/7/12 1/7".parse::<Record>()?.replay()?;
    /// let game = RandomGames::continuing(&replay, 1, 7)?.record(0)?;
    /// assert!(game.text().contains("Red   665: 1/7/12 1/7\n"));
    /// assert!(game.check().turns() > 1);
    /// # Ok::<(), lympold::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the record is not legal, is a sketch, has fewer turns, or is over at that point.
    pub fn continuing(replay: &Replay, turns: usize, seed: u64) -> Result<Self, Error> {
        replay.ensure_game()?;
        if !replay.report().is_legal() {
            return Err(replay.report().failure());
        }
        let missing = PlayoutError::NoSuchTurn { turn: turns, turns: replay.turns_written() };
        let game = replay.frames().get(turns).ok_or_else(|| Error::new(missing))?.state();
        let start = match (game.position(), game.to_play(), game.reading(), game.goal()) {
            (Position::Anglicorum(position), Some(to_play), Some(reading), _) => {
                StartingPoint::Men(State { position, to_play }, reading)
            }
            (Position::Solitaire(pegs), .., Some(goal))
                if game.outcome() == Outcome::Unfinished =>
            {
                StartingPoint::Pegs(pegs, goal)
            }
            _ => return Err(Error::new(PlayoutError::IsOver(game.outcome()))),
        };
        let mut opening = replay.record.draft();
        opening.tree.line.turns.truncate(turns);
        opening.tree.remove_tag(TagName::Result.word());
        let (player, after_turn) = (Player::default(), Some(turns));
        Ok(Self { opening, start, seed, player, after_turn, draws_vacancy: false })
    }

    /// Has `engine` play both sides, and cuts a game off after 1,000 turns unless
    /// [told otherwise](Self::cut_off_after). Under chosen dice it calls its rolls too, evenly among
    /// those that it puts nearly level with the best, so that the games differ. It is named as each
    /// player who has no name yet.
    ///
    /// ```
    /// use lympold::engine::Engine;
    /// use lympold::playout::RandomGames;
    ///
    /// let games = RandomGames::new(&"[Game \"anglicorum\"]".parse()?, 1)?;
    /// let games = games.played_by(Engine::plain())?.cut_off_after(4)?;
    /// assert_eq!(games.simulate(0..3).cut_off(), Some(3));
    /// # Ok::<(), lympold::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is solitaire.
    pub fn played_by(mut self, engine: Engine) -> Result<Self, Error> {
        self.reading().ok_or_else(|| Error::new(EngineMessage::PlaysNoSolitaire))?;
        self.player.engine = Some(engine);
        Ok(self)
    }

    /// Leaves a game unfinished once so many `turns` have been added to it. Random play is
    /// otherwise cut off after 50,000.
    ///
    /// # Errors
    ///
    /// If the game is solitaire, which always ends.
    pub fn cut_off_after(mut self, turns: usize) -> Result<Self, Error> {
        self.reading().ok_or_else(|| Error::new(PlayoutError::SolitaireEnds))?;
        self.player.most_turns = Some(turns);
        Ok(self)
    }

    /// The reading of the rules, in Ludus Anglicorum.
    pub const fn reading(&self) -> Option<Reading> {
        if let StartingPoint::Men(_, reading) = self.start { Some(reading) } else { None }
    }

    /// The game with this number, in canonical form and with its result.
    ///
    /// # Errors
    ///
    /// If it would be past the size limit of a record.
    pub fn record(&self, number: u64) -> Result<Record, Error> {
        self.record_and_outcome(number).map(|(record, _)| record)
    }

    /// The game with this number, and how it ended. One that was cut off is unfinished.
    ///
    /// # Errors
    ///
    /// As [`record`](Self::record).
    #[doc(hidden)]
    pub fn record_and_outcome(&self, number: u64) -> Result<(Record, Outcome), Error> {
        let (mut draft, random) = (self.opening.clone(), &mut RandomStream::new(self.seed, number));
        let outcome: Outcome = match self.start {
            StartingPoint::Men(start, reading) => {
                self.player.play(start, reading, random, |roll, play| draft.push_play(roll, play))
            }
            StartingPoint::Pegs(start, goal) => {
                let start = self.first_pegs(start, random);
                let first = self.after_turn.map_or(Some(start.into()), |_| draft.setup.start());
                if let (Some(first), None) = (first, draft.tree.tag(TagName::Problem.word())) {
                    draft.set_start(first);
                }
                let (jumps, outcome) = play_pegs(start, goal, random);
                draft.push_jumps(&jumps);
                let shows_board = |jump: &Jump| !(jump.holes() & Board::FRENCH_ONLY).is_empty();
                if draft.infers(TagName::Board) && !jumps.iter().any(shows_board) {
                    draft.tree.set_tag(TagName::Board.word(), start.board().word());
                }
                outcome
            }
        };
        for tag in [TagName::Red, TagName::White] {
            if self.player.engine.is_some() && draft.tree.tag(tag.word()).is_none() {
                draft.tree.set_tag(tag.word(), Engine::NAME);
            }
        }
        let is_a_persons =
            |side| draft.tree.tag(TagName::of_player(side).word()) != Some(Engine::NAME);
        let stands_in = self.player.engine.is_some() && Side::BOTH.into_iter().any(is_a_persons);
        if let Some(turns) = self.after_turn.or(stands_in.then_some(0)) {
            let player = self.player.engine.map_or("at random", |_| "by the engine");
            let earlier = draft.tree.tag(GENERATED).map_or(String::new(), |tag| format!("{tag}; "));
            draft.tree.set_tag(GENERATED, format!("{earlier}{player} from turn {}", turns + 1));
        }
        draft.tree.set_tag(TagName::Result.word(), outcome);
        Ok((Record::written(&draft.text()?), outcome))
    }

    /// Plays the very games that [`record`](Self::record) gives for these numbers, and keeps only
    /// their statistics.
    pub fn simulate(&self, numbers: Range<u64>) -> Simulation {
        let mut simulation = Simulation::new(&self.opening, self.origin());
        for number in numbers {
            let random = &mut RandomStream::new(self.seed, number);
            match self.start {
                StartingPoint::Men(start, reading) => {
                    let (mut turns, mut hits) = (0, 0);
                    let outcome = self.player.play(start, reading, random, |_, play| {
                        turns += 1;
                        hits += play.moves().iter().filter(|made| made.hit).count();
                    });
                    simulation.note_anglicorum(outcome, turns, hits);
                }
                StartingPoint::Pegs(start, goal) => {
                    let start = self.first_pegs(start, random);
                    let (jumps, outcome) = play_pegs(start, goal, random);
                    let pegs_left = start.peg_set().len() - jumps.len();
                    simulation.note_solitaire(outcome, jumps.len(), pegs_left);
                }
            }
        }
        simulation
    }

    fn origin(&self) -> Origin {
        let (position, policy) = match self.start {
            StartingPoint::Men(men, reading) => (men.position.into(), self.player.policy(reading)),
            StartingPoint::Pegs(pegs, _) if self.draws_vacancy => {
                (pegs.into(), Policy::VacancyAndJumps)
            }
            StartingPoint::Pegs(pegs, _) => (pegs.into(), Policy::Jumps),
        };
        let Self { seed, player, after_turn, .. } = *self;
        Origin { setup: self.opening.setup, position, after_turn, seed, player, policy }
    }

    fn first_pegs(
        &self,
        given: solitaire::Position,
        random: &mut RandomStream,
    ) -> solitaire::Position {
        if self.draws_vacancy { any_vacancy(given.board(), random) } else { given }
    }
}
