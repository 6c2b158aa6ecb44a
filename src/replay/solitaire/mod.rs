//! Written turns of solitaire, against the rules.

mod faults;
mod guesses;

use super::referee::{Action, Referee, Remark};
use super::report::MoveCount;
use crate::notation::{Stops, Waypoint, WrittenTurn};
use crate::resolve::SolitaireSetup;
use crate::rules::solitaire::{Jump, Position};
use crate::rules::{self, Game, Outcome};
use faults::{BadJump, JumpFault};

impl SolitaireSetup {
    /// Plays a chain, and shows each of its jumps to `made`.
    fn play_chain(
        &self,
        position: &mut Position,
        stops: &[Waypoint],
        mut made: impl FnMut(Jump),
    ) -> Result<(), BadJump> {
        let square = |index: usize| {
            self.hole(stops[index].name).ok_or(JumpFault::NoSquare(stops[index].name))
        };
        let mut from = 0;
        loop {
            let jumps_a_named_hole = stops.get(from + 1).is_some_and(|stop| stop.over);
            let to = (from + 1 + usize::from(jumps_a_named_hole)).min(stops.len() - 1);
            let mut jump = || {
                let jump =
                    Jump::on(self.board, square(from)?, square(to)?).map_err(JumpFault::Fault)?;
                if jumps_a_named_hole && square(from + 1).ok() != Some(jump.over()) {
                    return Err(JumpFault::WrongMiddle(jump, stops[from + 1].name));
                }
                position.make_jump(jump).map_err(JumpFault::Fault).map(|()| jump)
            };
            made(jump().map_err(|reason| BadJump { reason, stops: (from, to) })?);
            if to + 1 == stops.len() {
                return Ok(());
            }
            from = to;
        }
    }
}

impl Referee for SolitaireSetup {
    type State = Position;
    type Breach = BadJump;
    const GAME: Game = Game::Solitaire;

    fn start(&self) -> Option<Position> {
        self.start
    }

    #[inline(always)]
    fn play_fast(&self, position: &mut Position, turn: WrittenTurn<'_>) -> bool {
        let meanings = self.holes.meanings(self.board);
        let [first, second, more @ ..] = turn.stops else { return false };
        let mut jump = |from: &Waypoint, to: &Waypoint| {
            match position.after_jump(meanings[from.name.index()], meanings[to.name.index()]) {
                Some(after) if !to.over => *position = after,
                _ => return false,
            }
            true
        };
        let mut from = second;
        jump(first, second) && more.iter().all(|to| jump(std::mem::replace(&mut from, to), to))
    }

    fn judge(&self, before: &Position, turn: WrittenTurn<'_>) -> Result<(Position, bool), BadJump> {
        let mut after = *before;
        self.play_chain(&mut after, turn.stops, |_| {}).map(|()| (after, false))
    }

    fn describe_breach(&self, _: &Position, turn: WrittenTurn<'_>, refusal: BadJump) -> Remark {
        if turn.has_gap() {
            Remark::illegible(turn)
        } else {
            faults::describe_breach(self, refusal)
        }
    }

    #[inline(always)]
    fn tally(tally: &mut MoveCount, turn: WrittenTurn<'_>) {
        if let [first, .., last] = turn.stops {
            tally.moves += usize::from(tally.last_landing != first.name);
            tally.last_landing = last.name;
        }
    }

    fn action(&self, before: &Position, turn: WrittenTurn<'_>) -> Option<(Action, Stops)> {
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
