//! A turn that is played on a board, man by man.

use super::faults::FaultDescriber;
use crate::Error;
use crate::diagnostic::Diagnostic;
use crate::edit::messages::EditorError;
use crate::notation::tree::Turn;
use crate::notation::{Span, Unnumbered, Waypoint, WrittenRoll};
use crate::record::messages::RecordError;
use crate::replay::referee::{Action, Remark};
use crate::replay::state::{GameState, Typed};
use crate::resolve::{AnglicorumSetup, Site};
use crate::rules::Game;
use crate::rules::anglicorum::{Die, Fault, PartialPlay, Place, Position, Roll, Side, State};

/// A turn of Ludus Anglicorum whose dice are known, and whose men are moved one at a time. It
/// takes only moves after which the turn can be finished legally.
///
/// ```
/// use lympold::{GameState, Position, Site, TurnInProgress, anglicorum};
///
/// let game = GameState::from(Position::from(anglicorum::Position::opening()));
/// let mut turn = TurnInProgress::new(&game, "665".parse()?)?;
/// let [start, seven]: [Site; 2] = ["1".parse()?, "7".parse()?];
/// assert!(turn.landings().contains(&[start, seven]));
///
/// turn.make(start, seven)?;
/// let refusal = turn.make(start, seven).unwrap_err();
/// assert_eq!(refusal.diagnostic().map(|error| error.message()), Some("Red cannot pile up on 7"));
///
/// turn.make(seven, "18".parse()?)?;
/// assert!(turn.is_whole() && turn.text() == "Red 665: 1/7/13/18");
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TurnInProgress {
    setup: AnglicorumSetup,
    side: Side,
    roll: Roll,
    play: PartialPlay,
}

impl TurnInProgress {
    /// The next turn of `game`, before any man has moved.
    ///
    /// # Errors
    ///
    /// If it is no game of Ludus Anglicorum that goes on, or its dice cannot give `roll`.
    pub fn new(game: &GameState, roll: Roll) -> Result<Self, Error> {
        game.read_roll(&WrittenRoll::from(roll).to_string())?;
        let Some(Typed::Anglicorum(setup, state)) = game.typed() else {
            return Err(Error::new(RecordError::IsASketch));
        };
        let side = game.to_play().ok_or_else(|| Error::new(EditorError::GameOver))?;
        let play = PartialPlay::new(state.position, side, roll, setup.reading);
        Ok(Self { setup, side, roll, play })
    }

    /// Who plays it.
    pub const fn side(&self) -> Side {
        self.side
    }

    /// Its dice.
    pub const fn roll(&self) -> Roll {
        self.roll
    }

    /// The dice that its moves have not used.
    pub fn dice_left(&self) -> Vec<Die> {
        let mut left = self.roll.dice().to_vec();
        for made in self.play.made().moves() {
            if let Some(used) = left.iter().position(|&die| die == made.die) {
                left.remove(used);
            }
        }
        left
    }

    /// Where the men stand after its moves so far.
    pub const fn position(&self) -> Position {
        self.play.made().position()
    }

    /// Whether its moves are a legal play. With none, that is a pass. Only a turn that has won can
    /// be whole and still have [`landings`](Self::landings).
    pub fn is_whole(&self) -> bool {
        self.play.is_whole()
    }

    /// From where to where a man can go next, by one die or by several.
    pub fn landings(&self) -> Vec<[Site; 2]> {
        let sites = |ends: [Place; 2]| ends.map(|place| Site::of(place, self.side));
        self.play.landings().into_iter().map(sites).collect()
    }

    /// Moves one man. Of several ways, he takes that with the fewest dice, then the fewest hits.
    ///
    /// # Errors
    ///
    /// If that is none of its [`landings`](Self::landings). The error's
    /// [diagnostic](Error::diagnostic) has the broken rule, and no place in any text.
    pub fn make(&mut self, from: Site, to: Site) -> Result<(), Error> {
        let ends = [self.place(from)?, self.place(to)?];
        self.play.make(ends).map_err(|fault| self.refusal(ends, fault))
    }

    /// The turn so far, as its record would write it, without its number.
    pub fn text(&self) -> String {
        Unnumbered { game: Game::Anglicorum, turn: self.written().written() }.to_string()
    }

    pub(crate) fn written(&self) -> Turn {
        let stops = self.play.made().stops(|place| self.setup.points.name(place, self.side));
        Turn { side: Some(self.side), roll: self.roll.into(), stops, ..Turn::default() }
    }

    pub(crate) fn action(&self) -> Action {
        Action::Anglicorum { side: self.side, roll: self.roll, play: self.play.made().clone() }
    }

    fn place(&self, site: Site) -> Result<Place, Error> {
        let elsewhere = || Error::new(EditorError::NotOnBoard(site.to_string()));
        let (place, _) = site.place().ok_or_else(elsewhere)?;
        match Site::of(place, self.side) == site {
            true => Ok(place),
            false => Err(Error::new(EditorError::OpponentsPlace(self.side))),
        }
    }

    fn refusal(&self, ends: [Place; 2], fault: Fault) -> Error {
        let mut turn = self.written();
        turn.stops.extend(ends.map(|place| Waypoint::at(self.setup.points.name(place, self.side))));
        Waypoint::end_step(&mut turn.stops, 1);
        let now = State { position: self.position(), to_play: self.side };
        let Remark { code, message, help, .. } =
            FaultDescriber::new(&self.setup, &now, turn.written()).describe_breach(fault.into());
        Diagnostic::new(code, Span::default(), message).with_help(help).into()
    }
}
