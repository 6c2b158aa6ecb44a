//! What a job found, ready to be shown.

use crate::diagnostic::TextEdit;
use crate::diagram::BoardView;
use crate::engine::RankedPlay;
use crate::message::Language;
use crate::replay::{Address, GameState};
use crate::resolve::Site;
use crate::rules::anglicorum::{Move, Side};
use crate::solver::PegMove;

/// The answer to a [`Job`](super::Job), in the language of its text.
///
/// ```
/// use lympold::Language;
/// use lympold::solver::Budget;
/// use lympold::workbench::{Focus, Job, Text};
///
/// let text = Text::new("[Problem \"croix\"]\nd5-d7 d3-d5 c4-a4", Language::English);
/// let answer = text.view(&Focus::at(0)).work(Job::Review, &Budget::default(), |_, _| {})?;
/// assert_eq!(answer.remarks[0].step.turn(), Some(3));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// What it says, a paragraph each.
    pub lines: Vec<String>,
    /// What may be played from the step on show, the best first.
    pub offers: Vec<Offer>,
    /// The turns that went wrong.
    pub remarks: Vec<Remark>,
    /// Red's estimated [score](crate::engine::Estimate::score) at each step of the main line.
    pub chances: Vec<(Address, f64)>,
    /// The edit of the whole text that writes it into the record.
    pub edit: Option<TextEdit>,
}

/// Turns that an [`Answer`] suggests.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// As [`Command::Play`](crate::workbench::Command::Play) takes them.
    pub turns: String,
    /// What they are worth, or nothing.
    pub detail: String,
    /// The board before them, with arrows for the first, to take the place of the step's own
    /// [`svg`](crate::diagram::BoardView::svg).
    pub svg: String,
}

/// What an [`Answer`] says of one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// The turn.
    pub step: Address,
    /// `?!`, `?` or `??`.
    pub mark: &'static str,
    /// What it cost, and what was better.
    pub text: String,
}

impl Answer {
    pub(super) fn saying(lines: impl IntoIterator<Item = String>) -> Self {
        Self { lines: lines.into_iter().collect(), ..Self::default() }
    }
}

impl Offer {
    pub(super) fn of_pegs(game: &GameState, moves: &[PegMove], language: Language) -> Self {
        let jumps = moves.first().map_or(&[][..], PegMove::jumps).iter();
        let arrows = jumps.map(|jump| [jump.from(), jump.to()].map(Site::Hole)).collect();
        let turns = moves.iter().map(PegMove::to_string).collect::<Vec<_>>().join(", ");
        Self { turns, detail: String::new(), svg: BoardView::pointing(game, arrows, language) }
    }

    pub(super) fn of_men(game: &GameState, play: &RankedPlay, language: Language) -> Self {
        let side = game.to_play().unwrap_or(Side::Red);
        let ends = |way: &[Move]| [way[0].from, way[way.len() - 1].to];
        let arrows = play.play().steps().map(|way| ends(way).map(|place| Site::of(place, side)));
        let svg = BoardView::pointing(game, arrows.collect(), language);
        Self { turns: play.turn(), detail: String::new(), svg }
    }
}
