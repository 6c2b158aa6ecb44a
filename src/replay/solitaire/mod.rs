//! Written turns of solitaire, against the rules.

mod guesses;
mod words;

use super::referee::{Action, Complaint, Referee};
use super::report::Tally;
use crate::notation::{Name, Stop, WrittenTurn};
use crate::resolve::SolitaireSetup;
use crate::rules::solitaire::{Fault, Jump, Position};
use crate::rules::{self, Game, Outcome};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Refusal {
    reason: Reason,
    /// The indices of the stops where the faulty jump starts and lands.
    stops: (usize, usize),
}

#[derive(Clone, Copy, Debug)]
enum Reason {
    /// A gap, or a number beyond the board's last hole.
    NoSquare(Name),
    /// The hole that is said to be jumped is not the one between.
    WrongMiddle(Jump, Name),
    Fault(Fault),
}

impl SolitaireSetup {
    /// Plays a chain, and shows each of its jumps to `made`.
    #[inline]
    fn play_chain(
        &self,
        position: &mut Position,
        stops: &[Stop],
        mut made: impl FnMut(Jump),
    ) -> Result<(), Refusal> {
        let meanings = self.holes.meanings(self.board);
        let square = |index: usize| {
            meanings[stops[index].name.index()].ok_or(Reason::NoSquare(stops[index].name))
        };
        let mut from = 0;
        loop {
            let to = from + 1 + usize::from(stops.get(from + 1).is_some_and(|stop| stop.over));
            let mut jump = || {
                let start = square(from)?;
                let end = if to < stops.len() { square(to)? } else { start };
                let jump = Jump::on(self.board, start, end).map_err(Reason::Fault)?;
                if to == from + 2 && square(from + 1).ok() != Some(jump.over()) {
                    return Err(Reason::WrongMiddle(jump, stops[from + 1].name));
                }
                position.make_jump(jump).map_err(Reason::Fault).map(|()| jump)
            };
            made(
                jump()
                    .map_err(|reason| Refusal { reason, stops: (from, to.min(stops.len() - 1)) })?,
            );
            if to + 1 >= stops.len() {
                return Ok(());
            }
            from = to;
        }
    }
}

impl Referee for SolitaireSetup {
    type State = Position;
    type Breach = Refusal;
    const GAME: Game = Game::Solitaire;

    fn start(&self) -> Option<Position> {
        self.start
    }

    #[inline]
    fn play_into(
        &self,
        _: &Position,
        turn: WrittenTurn<'_>,
        after: &mut Position,
    ) -> Result<bool, Refusal> {
        self.play_chain(after, turn.stops, |_| {}).map(|()| false)
    }

    fn complain(&self, _: &Position, turn: WrittenTurn<'_>, refusal: Refusal) -> Complaint {
        if turn.has_gap() { Complaint::illegible(turn) } else { words::complain(self, refusal) }
    }

    #[inline]
    fn tally(tally: &mut Tally, turn: WrittenTurn<'_>) {
        if let [first, .., last] = turn.stops {
            tally.jumps += turn.stops[1..].iter().filter(|stop| !stop.over).count();
            tally.moves += usize::from(tally.last_landing != Some(first.name));
            tally.last_landing = Some(last.name);
        }
    }

    fn action(&self, before: &Position, turn: WrittenTurn<'_>) -> Option<(Action, Vec<Stop>)> {
        let mut jumps = Vec::new();
        self.play_chain(&mut { *before }, turn.stops, |jump| jumps.push(jump)).ok()?;
        let stops = self.stops(&jumps);
        Some((Action::Solitaire(jumps), stops))
    }

    fn position(state: &Position) -> rules::Position {
        rules::Position::Solitaire(*state)
    }

    fn outcome(&self, state: &Position) -> Outcome {
        state.outcome(self.goal)
    }

    fn stated_position(&self, checkpoint: &str) -> Option<rules::Position> {
        self.read_position(checkpoint).ok().map(rules::Position::Solitaire)
    }

    fn position_text(&self, state: &Position) -> String {
        self.layout(state).to_string()
    }
}
