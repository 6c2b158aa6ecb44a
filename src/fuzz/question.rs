//! What an engine is asked, and under which rules.

use std::fmt::Write as _;

use super::reference::Men;
use crate::notation::{RuleChoice, Word};
use crate::replay::{Action, Replay};
use crate::resolve::{Setup, TagName};
use crate::rules::anglicorum::{self, Reading, Roll, Side};
use crate::rules::solitaire::{self, Board, Goal};
use crate::rules::{Game, Outcome, Position};

/// A game, with all that its rules depend on.
///
/// ```
/// use lympold::fuzz::{Options, Variant};
/// use lympold::solitaire::{Board, Problem};
///
/// let options = Options::new(Variant::Solitaire(Board::French, Problem::Triolet.goal()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Ludus Anglicorum under this reading.
    Anglicorum(Reading),
    /// Solitaire on this board, played for this goal.
    Solitaire(Board, Goal),
}

impl Variant {
    /// Its game.
    pub const fn game(self) -> Game {
        match self {
            Self::Anglicorum(_) => Game::Anglicorum,
            Self::Solitaire(..) => Game::Solitaire,
        }
    }

    /// The ways in which play can end.
    pub(super) fn endings(self) -> Vec<Outcome> {
        let Self::Anglicorum(reading) = self else { return vec![Outcome::Solved, Outcome::Stuck] };
        reading.endings()
    }

    /// Each tag that has a bearing on the rules, in its standard form.
    pub(super) fn rule_tags(self) -> Vec<RuleTag> {
        let of_choice = |choice: &RuleChoice| RuleTag {
            name: choice.tag,
            value: choice.word().to_owned(),
            is_default: choice.is_default(),
        };
        match self {
            Self::Anglicorum(reading) => reading.choices().map(of_choice).collect(),
            Self::Solitaire(board, goal) => {
                let (value, is_default) = match goal {
                    Goal::OnePeg => ("one".to_owned(), true),
                    Goal::Figure(figure) => (figure.to_string(), false),
                };
                let goal = RuleTag { name: TagName::Goal, value, is_default };
                let (value, is_default) = (board.word().to_owned(), board == Board::default());
                vec![RuleTag { name: TagName::Board, value, is_default }, goal]
            }
        }
    }

    /// The tags that set it apart from the default rules of its game.
    pub(super) fn tags(self) -> Vec<(&'static str, String)> {
        let unusual = self.rule_tags().into_iter().filter(|tag| !tag.is_default);
        unusual.map(|tag| (tag.name.word(), tag.value)).collect()
    }

    /// The rules that a record is played under.
    pub(super) const fn of(setup: &Setup) -> Self {
        match setup {
            Setup::Anglicorum(setup) => Self::Anglicorum(setup.reading),
            Setup::Solitaire(setup) => Self::Solitaire(setup.board, setup.goal),
        }
    }
}

/// A tag that bears on the rules, with its value under some variant.
pub(super) struct RuleTag {
    pub(super) name: TagName,
    pub(super) value: String,
    pub(super) is_default: bool,
}

/// An unfinished position, from which an engine is to list all that one turn can lead to.
///
/// ```
/// use lympold::fuzz::{Answer, Question};
///
/// fn answer(question: &Question) -> Answer {
///     match *question {
///         Question::Anglicorum { position, side, roll, reading, .. } => {
///             Answer::new(position.plays(side, roll, reading).iter().map(|play| play.position()))
///         }
///         _ => unimplemented!("this engine plays one game"),
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// Where can this side get to with this roll?
    #[non_exhaustive]
    Anglicorum {
        /// Where the men stand.
        position: anglicorum::Position,
        /// Whose turn it is.
        side: Side,
        /// The dice. Under `two-and-six` one of them is the 6.
        roll: Roll,
        /// The rules.
        reading: Reading,
    },
    /// Where can one jump lead?
    #[non_exhaustive]
    Solitaire {
        /// The board and its pegs.
        position: solitaire::Position,
        /// What counts as solved.
        goal: Goal,
    },
}

impl Question {
    /// The position that it asks about.
    pub const fn position(&self) -> Position {
        match *self {
            Self::Anglicorum { position, .. } => Position::Anglicorum(position),
            Self::Solitaire { position, .. } => Position::Solitaire(position),
        }
    }

    /// The rules that it is asked under.
    pub const fn variant(&self) -> Variant {
        match *self {
            Self::Anglicorum { reading, .. } => Variant::Anglicorum(reading),
            Self::Solitaire { position, goal } => Variant::Solitaire(position.board(), goal),
        }
    }

    pub(super) fn is_unfinished(&self) -> bool {
        Outcome::Unfinished
            == match *self {
                Self::Anglicorum { position, reading, .. } => position.outcome(reading),
                Self::Solitaire { position, goal } => position.outcome(goal),
            }
    }

    /// The same men and dice under another reading.
    pub(super) const fn under(mut self, other: Reading) -> Self {
        if let Self::Anglicorum { reading, .. } = &mut self {
            *reading = other;
        }
        self
    }

    /// Whether it could be asked at all: its position is possible and unfinished.
    pub(super) fn is_fair(&self) -> bool {
        let is_possible = match *self {
            Self::Anglicorum { position, reading, .. } => Men::from(position).is_possible(reading),
            Self::Solitaire { .. } => true,
        };
        is_possible && self.is_unfinished()
    }

    /// The right answer: each position that can result, and how the game stands there.
    pub(super) fn results(&self) -> Vec<(Position, Outcome)> {
        match *self {
            Self::Anglicorum { position, side, roll, reading } => {
                let ends =
                    position.plays(side, roll, reading).into_iter().map(|play| play.position());
                ends.map(|end| (Position::Anglicorum(end), end.outcome(reading))).collect()
            }
            Self::Solitaire { position, goal } => {
                let ends = position.successors().map(|(_, end)| end);
                ends.map(|end| (Position::Solitaire(end), end.outcome(goal))).collect()
            }
        }
    }

    /// Each legal play as the notation writes it, with the position after it.
    pub(super) fn plays(&self) -> Vec<(String, Position)> {
        match *self {
            Self::Anglicorum { position, side, roll, reading } => {
                let plays = position.plays(side, roll, reading).into_iter();
                plays
                    .map(|play| (play.to_string(), Position::Anglicorum(play.position())))
                    .collect()
            }
            Self::Solitaire { position, .. } => {
                let jumps = position.successors();
                jumps.map(|(jump, end)| (jump.to_string(), Position::Solitaire(end))).collect()
            }
        }
    }

    /// The tags of a record that starts here.
    pub(super) fn head(&self) -> String {
        let variant = self.variant();
        let mut tags = variant.tags();
        if let Variant::Solitaire(board @ solitaire::Board::French, _) = variant {
            // Left unsaid, the board would be inferred from a jump that may be on neither.
            tags.insert(0, (TagName::Board.word(), board.word().to_owned()));
        }
        let mut head = format!("[Game \"{}\"]\n", variant.game());
        for (name, value) in tags {
            // Writing to a `String` cannot fail.
            writeln!(head, "[{name} \"{value}\"]").ok();
        }
        writeln!(head, "[Start \"{}\"]", self.position()).ok();
        head
    }

    /// A first turn that answers it with `play`.
    pub(super) fn turn(&self, play: &str) -> String {
        match self {
            Self::Anglicorum { side, roll, .. } => format!("1. {side:5} {roll}: {play}"),
            Self::Solitaire { .. } => format!("1. {play}"),
        }
    }

    /// The question before each turn or jump of a main line, up to and with the first illegal one.
    /// A record with no turns asks about its position, with every roll.
    pub(super) fn all_in(replay: &Replay) -> Vec<Self> {
        let (frames, unplayed) = (replay.frames(), replay.unplayed_turns(&replay.line));
        let played = frames.iter().filter_map(|frame| frame.played.as_ref());
        let turns: Vec<_> = played.map(|turn| &turn.written).chain(&unplayed).collect();
        let mut questions = Vec::new();
        for (index, frame) in frames.iter().enumerate().take(turns.len().max(1)) {
            match (frame.setup, frame.position(), frame.next_side) {
                (Setup::Anglicorum(setup), Position::Anglicorum(position), Some(side)) => {
                    let reading = setup.reading;
                    let rolls: Vec<_> = match turns.get(index) {
                        Some(turn) => Vec::from_iter(Roll::called(turn.roll.pips(), reading.dice)),
                        None => Roll::all(reading.dice).collect(),
                    };
                    let ask = |roll| Self::Anglicorum { position, side, roll, reading };
                    questions.extend(rolls.into_iter().map(ask));
                }
                (Setup::Solitaire(setup), Position::Solitaire(mut position), _) => {
                    questions.push(Self::Solitaire { position, goal: setup.goal });
                    let next = frames.get(index + 1).and_then(|next| next.played.as_ref());
                    if let Some(Action::Solitaire(jumps)) = next.map(|turn| &turn.action) {
                        for &jump in &jumps[..jumps.len().saturating_sub(1)] {
                            position = position.after(jump).unwrap_or(position);
                            questions.push(Self::Solitaire { position, goal: setup.goal });
                        }
                    }
                }
                _ => {}
            }
        }
        questions.retain(Self::is_unfinished);
        questions
    }
}
