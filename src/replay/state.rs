//! A game in progress, and the plays that are open in it: listing, making and counting them.

use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::messages::FaultMessage;
use super::referee::{Part, Referee, with_referee};
use super::report::Report;
use super::walk::walk;
use crate::Error;
use crate::engine::messages::Coaching;
use crate::message::{Language, Message};
use crate::notation::tree::Turn;
use crate::notation::{Body, Source, Steps, Stops, Unnumbered, WrittenRoll, WrittenTurn, parse};
use crate::record::messages::RecordError;
use crate::resolve::{AnglicorumSetup, Holes, Points, Setup, SolitaireSetup, check_names};
use crate::rules::anglicorum::{self, Dice, Die, Play, Reading, Roll, Side, State};
use crate::rules::perft::{Count, TooDeep, perft};
use crate::rules::solitaire::{self, Goal, Jump};
use crate::rules::{Game, Outcome, Position};

/// A game in progress, of either kind: its position, whose turn it is, and the rules that it is
/// played under. One from a record also keeps that record's names for places.
///
/// ```
/// use lympold::Record;
///
/// let record: Record = "[Entry \"own\"]\n[Start \"red bar 1(14); white 24(15)\"]".parse()?;
/// let mut game = record.replay()?.last().state();
///
/// let plays = game.plays(Some("111".parse()?))?;
/// assert_eq!(plays[0].to_string(), "bar/1/2/3");
/// game.make(&plays[0])?;
/// game.play("665: 24/7")?;
/// assert_eq!(game.position().to_string(), "red 1(14) 3; white 24(14) 7");
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct GameState {
    pub(crate) setup: Setup,
    pub(crate) position: Position,
    /// Whose turn would come next, even if the game has ended.
    pub(crate) next_side: Option<Side>,
    pub(crate) outcome: Outcome,
}

/// A game's setup with its own kind of position.
pub(super) enum Typed {
    Anglicorum(AnglicorumSetup, State),
    Solitaire(SolitaireSetup, solitaire::Position),
}

impl GameState {
    /// A game of Ludus Anglicorum.
    pub fn anglicorum(position: anglicorum::Position, to_play: Side, reading: Reading) -> Self {
        let setup = AnglicorumSetup {
            reading,
            points: Points::default(),
            first: to_play,
            start: Some(position),
        };
        Self::at(&setup, Setup::Anglicorum(setup), &State { position, to_play })
    }

    /// A game of solitaire.
    pub fn solitaire(position: solitaire::Position, goal: Goal) -> Self {
        let (board, holes) = (position.board(), Holes::default());
        let setup = SolitaireSetup { board, holes, problem: None, start: Some(position), goal };
        Self::at(&setup, Setup::Solitaire(setup), &position)
    }

    pub(super) fn at<R: Referee>(referee: &R, setup: Setup, state: &R::State) -> Self {
        let (position, next_side) = (R::position(state), R::to_play(state));
        Self { setup, position, next_side, outcome: referee.outcome(state) }
    }

    /// `None` if the position is of another game than the setup.
    pub(crate) fn under(setup: Setup, position: Position, next_side: Option<Side>) -> Option<Self> {
        Some(match (Self { setup, position, next_side, outcome: Outcome::Unfinished }).typed()? {
            Typed::Anglicorum(referee, state) => Self::at(&referee, setup, &state),
            Typed::Solitaire(referee, state) => Self::at(&referee, setup, &state),
        })
    }

    /// The same without a resignation or an agreed draw, so that it can be played on.
    pub(crate) fn on_the_board(self) -> Self {
        Self::under(self.setup, self.position, self.next_side).unwrap_or(self)
    }

    pub(super) const fn typed(&self) -> Option<Typed> {
        match (self.setup, self.position, self.next_side) {
            (Setup::Anglicorum(setup), Position::Anglicorum(position), Some(to_play)) => {
                Some(Typed::Anglicorum(setup, State { position, to_play }))
            }
            (Setup::Solitaire(setup), Position::Solitaire(position), _) => {
                Some(Typed::Solitaire(setup, position))
            }
            _ => None,
        }
    }

    /// The part of `turn` for which it cannot be played here, if it cannot.
    pub(crate) fn wrong_part(&self, turn: WrittenTurn<'_>) -> Option<Part> {
        fn find<R: Referee>(referee: &R, state: &R::State, turn: WrittenTurn<'_>) -> Option<Part> {
            let breach = referee.judge(state, turn).err()?;
            Some(referee.describe_breach(state, turn, breach).part)
        }
        match self.typed()? {
            Typed::Anglicorum(referee, state) => find(&referee, &state, turn),
            Typed::Solitaire(referee, state) => find(&referee, &state, turn),
        }
    }

    /// Which game it is.
    pub const fn game(&self) -> Game {
        self.setup.game()
    }

    /// The position.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The position as a tag or a checkpoint of its record would give it.
    #[doc(hidden)]
    pub fn position_text(&self) -> String {
        self.setup.layout(&self.position).to_string()
    }

    /// How the game stands.
    pub const fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Whose turn it is, in a game of Ludus Anglicorum that goes on.
    pub fn to_play(&self) -> Option<Side> {
        self.next_side.filter(|_| self.outcome == Outcome::Unfinished)
    }

    /// The reading of the rules, in Ludus Anglicorum.
    pub const fn reading(&self) -> Option<Reading> {
        if let Setup::Anglicorum(setup) = self.setup { Some(setup.reading) } else { None }
    }

    /// The goal, in solitaire.
    pub const fn goal(&self) -> Option<Goal> {
        if let Setup::Solitaire(setup) = self.setup { Some(setup.goal) } else { None }
    }

    /// Reads dice such as `665` or `6-6-5`. Under `two-and-six` the 6 may be left out.
    ///
    /// # Errors
    ///
    /// If the game's dice cannot give that roll, or it has no dice.
    #[doc(hidden)]
    pub fn read_roll(&self, text: &str) -> Result<Roll, Error> {
        let dice = self.reading().ok_or_else(|| Error::new(RecordError::HasNoDice))?.dice;
        Roll::read(text, dice)
    }

    /// Refuses a roll that the game's dice cannot give.
    pub(crate) fn check_roll(&self, roll: Roll) -> Result<(), Error> {
        if self.reading().is_some_and(|reading| roll.suits(reading.dice)) {
            return Ok(());
        }
        self.read_roll(&WrittenRoll::from(roll).to_string()).map(drop)
    }

    /// One play for each position that can result; in solitaire, each single jump. Ludus Anglicorum
    /// has none once it has ended.
    ///
    /// # Errors
    ///
    /// If Ludus Anglicorum has no roll or one that its dice cannot give, or if solitaire has one.
    pub fn plays(&self, roll: Option<Roll>) -> Result<Vec<LegalPlay>, Error> {
        self.plays_beginning(roll, "")
    }

    /// The turn of Ludus Anglicorum that `roll` leaves no choice about, as [`play`](Self::play) takes
    /// it. With no roll, it is the one that every roll comes to.
    pub fn forced_turn(&self, roll: Option<Roll>) -> Option<String> {
        let all = Roll::all(self.reading()?.dice).filter(|_| roll.is_none());
        let mut plays = roll.into_iter().chain(all).flat_map(|roll| {
            self.plays(Some(roll)).into_iter().flatten().map(move |play| (roll, play))
        });
        let (roll, only) = plays.next()?;
        plays
            .all(|(_, other)| other.position() == only.position())
            .then(|| format!("{roll}: {only}"))
    }

    /// How far each side has yet to go, as a sentence. Solitaire has no such count.
    pub fn pip_count(&self, language: Language) -> Option<String> {
        let Position::Anglicorum(men) = self.position else { return None };
        let [red, white] = Side::BOTH.map(|side| men.pips_to_go(side));
        Some(Coaching::Pips { red, white }.words(language))
    }

    /// Those of the [`plays`](Self::plays) that can be written so as to begin with `start`.
    pub(crate) fn plays_beginning(
        &self,
        roll: Option<Roll>,
        start: &str,
    ) -> Result<Vec<LegalPlay>, Error> {
        let before = Arc::new(*self);
        let legal = |kind| LegalPlay { kind, before: Arc::clone(&before) };
        let mut plays: Vec<_> = match (self.typed(), roll) {
            (Some(Typed::Anglicorum(setup, state)), Some(roll)) => {
                let (side, reading) = (state.to_play, setup.reading);
                self.check_roll(roll)?;
                let mut plays = state.position.plays(side, roll, reading);
                if self.outcome != Outcome::Unfinished {
                    plays.clear();
                } else if !start.is_empty() {
                    state
                        .position
                        .each_play(side, roll, reading, &mut |play| plays.push(play.clone()));
                }
                plays.into_iter().map(PlayKind::Moves).map(legal).collect()
            }
            (Some(Typed::Solitaire(_, position)), None) => {
                let mut plays = Vec::with_capacity(position.jump_count());
                position
                    .successors()
                    .for_each(|(jump, after)| plays.push(legal(PlayKind::Jump(jump, after))));
                plays
            }
            (None, _) => return Err(Error::new(RecordError::IsASketch)),
            (_, None) => return Err(Error::new(RecordError::NeedsDice)),
            (_, Some(_)) => return Err(Error::new(RecordError::HasNoDice)),
        };
        if !start.is_empty() {
            let mut seen = FxHashSet::default();
            plays
                .retain(|play| play.to_string().starts_with(start) && seen.insert(play.position()));
        }
        Ok(plays)
    }

    /// Makes one of its [`plays`](Self::plays).
    ///
    /// # Errors
    ///
    /// If the play was listed for another position, side or game.
    pub fn make(&mut self, play: &LegalPlay) -> Result<(), Error> {
        if *play.before != *self {
            return Err(Error::new(RecordError::PlayOfAnotherPosition));
        }
        *self = play.after();
        Ok(())
    }

    /// Makes the turn that is written in `text`, such as `665: 1/7/12 1/7` or `f4-d4-d6`.
    ///
    /// # Errors
    ///
    /// If the text is not one turn that is legal, or stands by its `(sic)`. The error's diagnostic then points into `text`.
    pub fn play(&mut self, text: &str) -> Result<(), Error> {
        self.typed().ok_or_else(|| Error::new(RecordError::IsASketch))?;
        if self.next_side.is_some() && self.to_play().is_none() {
            return Err(Error::new(FaultMessage::GameOver(self.outcome)));
        }
        let (source, mut body, mut report) = (Source::new(text), Body::default(), Report::blank());
        if !source.oversized {
            parse::turns(text, text.len() - text.trim_start().len(), self.game(), &mut body);
        }
        body.errors.iter().for_each(|error| report.findings.add(error.diagnostic(text)));
        check_names(&self.setup, &mut body, text, &mut report.findings);
        with_referee!(&self.restarted(), referee => if let Some(start) = referee.start() {
            walk(referee, start, (text, &body), None, &mut report, &mut ());
        });
        report.findings.locate(&source);
        let turn = body.turns().next().map(|turn| body.written(turn));
        let next_side = self.next_side.zip(turn).map(|(side, turn)| turn.mover(side).opponent());
        *self = match report.position().and_then(|end| Self::under(self.setup, end, next_side)) {
            _ if !report.is_legal() => return Err(report.failure()),
            Some(after) if report.turns() == 1 => after,
            _ => return Err(Error::new(RecordError::NotOneTurn)),
        };
        Ok(())
    }

    /// The setup of a record that would start here.
    fn restarted(&self) -> Setup {
        let mut setup = self.setup;
        match (&mut setup, self.typed()) {
            (Setup::Anglicorum(setup), Some(Typed::Anglicorum(_, state))) => {
                (setup.start, setup.first) = (Some(state.position), state.to_play);
            }
            (Setup::Solitaire(setup), Some(Typed::Solitaire(_, position))) => {
                setup.start = Some(position)
            }
            _ => {}
        }
        setup
    }

    /// How many lines of play there are of `depth` turns, or in solitaire of `depth` jumps: the
    /// usual test of a move generator. Each roll counts once for each of its plays.
    ///
    /// # Errors
    ///
    /// If one depth has over 25 million positions.
    pub fn count_lines(&self, depth: u32) -> Result<u128, Error> {
        self.perft(depth, Count::Lines)
    }

    /// How many different positions those lines reach.
    ///
    /// # Errors
    ///
    /// As [`count_lines`](Self::count_lines).
    pub fn count_positions(&self, depth: u32) -> Result<u128, Error> {
        self.perft(depth, Count::Positions)
    }

    fn perft(&self, depth: u32, count: Count) -> Result<u128, Error> {
        match self.typed() {
            Some(Typed::Anglicorum(setup, state)) if self.to_play().is_some() => {
                perft(&setup.reading, state, depth, count)
            }
            Some(Typed::Solitaire(setup, position)) => {
                perft(&setup.board, position.peg_set(), depth, count)
            }
            _ => Ok(u128::from(depth == 0)), // A game that has ended.
        }
        .map_err(|TooDeep(depth)| Error::new(RecordError::TooDeepToCount(depth)))
    }

    /// The game after `turn`, which gets its side, and its landings if it leaves a hit unmarked.
    pub(crate) fn after_written(&self, turn: &mut Turn) -> Result<Self, Error> {
        let mut after = *self;
        after.play(&Unnumbered { game: self.game(), turn: turn.written() }.to_string())?;
        self.setup.normalize(turn, self.next_side);
        if let Some(Typed::Anglicorum(referee, before)) = self.typed()
            && !turn.is_sic
            && !referee.warnings(&before, turn.written()).is_empty()
            && let Some((_, stops)) = referee.action(&before, turn.written())
        {
            turn.stops = stops;
        }
        Ok(after)
    }

    /// The dice of `turn` from the lowest, if they are a roll of this game.
    pub(crate) fn dice_of(&self, turn: &Turn) -> Option<[Die; 3]> {
        let mut dice = Roll::called(turn.roll.pips(), self.reading()?.dice)?.dice();
        dice.sort_unstable();
        Some(dice)
    }
}

/// With Red to play under the default reading, or with the goal of one peg.
impl From<Position> for GameState {
    fn from(position: Position) -> Self {
        match position {
            Position::Anglicorum(men) => Self::anglicorum(men, Side::Red, Reading::default()),
            Position::Solitaire(pegs) => Self::solitaire(pegs, Goal::OnePeg),
        }
    }
}

impl std::fmt::Debug for GameState {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("GameState");
        fields.field("position", &self.position).field("outcome", &self.outcome);
        match self.setup {
            Setup::Anglicorum(setup) => {
                fields.field("to_play", &self.to_play()).field("reading", &setup.reading)
            }
            Setup::Solitaire(setup) => fields.field("goal", &setup.goal),
        };
        fields.finish()
    }
}

/// A play that is open in a [`GameState`]. It displays as that game's record would write it.
///
/// ```
/// use lympold::GameState;
/// use lympold::solitaire::Problem;
///
/// let game = GameState::solitaire(Problem::Croix.start(), Problem::Croix.goal());
/// let play = &game.plays(None)?[0];
/// assert_eq!(play.to_string(), "e4-g4");
/// assert_eq!(play.after().position_text(), "d2 d3 b4 c4 d4 g4 d5 d6");
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegalPlay {
    kind: PlayKind,
    /// The plays of one list share it, which keeps each small.
    before: Arc<GameState>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum PlayKind {
    Moves(Play),
    /// A jump, and the position after it.
    Jump(Jump, solitaire::Position),
}

impl LegalPlay {
    /// The game after it.
    pub fn after(&self) -> GameState {
        let (position, next_side) = (self.position(), self.before.next_side.map(Side::opponent));
        GameState { position, next_side, ..*self.before }.on_the_board()
    }

    const fn position(&self) -> Position {
        match &self.kind {
            PlayKind::Moves(play) => Position::Anglicorum(play.position()),
            PlayKind::Jump(_, after) => Position::Solitaire(*after),
        }
    }

    /// Its moves, in Ludus Anglicorum.
    pub const fn play(&self) -> Option<&Play> {
        if let PlayKind::Moves(play) = &self.kind { Some(play) } else { None }
    }

    /// Its jump, in solitaire.
    pub const fn jump(&self) -> Option<Jump> {
        if let PlayKind::Jump(jump, _) = self.kind { Some(jump) } else { None }
    }
}

impl fmt::Display for LegalPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Most plays that are listed are never shown, so their text is made only here.
        let stops = match (self.before.typed(), &self.kind) {
            (Some(Typed::Anglicorum(setup, state)), PlayKind::Moves(play)) => {
                play.stops(|place| setup.points.name(place, state.to_play))
            }
            (Some(Typed::Solitaire(setup, _)), &PlayKind::Jump(jump, _)) => setup.stops(&[jump]),
            _ => Stops::new(),
        };
        f.pad(&Steps { game: self.before.game(), stops: &stops }.to_string())
    }
}

impl Roll {
    pub(crate) fn read(text: &str, dice: Dice) -> Result<Self, Error> {
        let roll = parse::whole_roll(text).and_then(|written| Self::called(written.pips(), dice));
        roll.ok_or_else(|| Error::new(RecordError::NotARoll(text.to_owned(), dice)))
    }
}
