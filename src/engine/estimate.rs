//! The chances of a win, a draw and a loss.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::rules::Outcome;
use crate::rules::anglicorum::Side;

/// One side's chances as the engine estimates them, each from 0 to 1. They add up to 1.
///
/// ```
/// use lympold::anglicorum::{Position, Side};
/// use lympold::engine::Engine;
/// use lympold::GameState;
///
/// let opening = GameState::anglicorum(Position::opening(), Side::Red, Default::default());
/// let red = Engine::new().estimate(&opening, Side::Red)?;
/// assert!(red.win() > red.loss());
/// assert_eq!(red.reversed().win(), red.loss());
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    win: f64,
    draw: f64,
    loss: f64,
    #[serde(skip)]
    margin: Option<f64>,
}

impl Estimate {
    pub(super) const WIN: Self = Self::new([1.0, 0.0, 0.0]).within(0.0);

    /// The chance that the side wins.
    pub const fn win(self) -> f64 {
        self.win
    }

    /// The chance of a draw.
    pub const fn draw(self) -> f64 {
        self.draw
    }

    /// The chance that the side loses.
    pub const fn loss(self) -> f64 {
        self.loss
    }

    /// The chance of a win plus half that of a draw. Plays are ranked by it.
    pub const fn score(self) -> f64 {
        self.win + self.draw / 2.0
    }

    /// How far the [score](Self::score) may be out, 19 times in 20. It is 0 if the score was computed.
    /// It is not known for an estimate that was not played out: that of the
    /// [plain](super::Engine::plain) engine, or any under chosen dice.
    pub const fn margin(self) -> Option<f64> {
        self.margin
    }

    /// The same chances for the other side.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self { win: self.loss, loss: self.win, ..self }
    }

    /// Serializes its score as `chance`, and beside that its `margin`, and its parts as `estimate`.
    pub(super) fn serialize_with_score<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut map = to.serialize_map(Some(3))?;
        map.serialize_entry("chance", &self.score())?;
        map.serialize_entry("margin", &self.margin)?;
        map.serialize_entry("estimate", self)?;
        map.end()
    }

    /// What is certain for `side`, if the game has ended.
    pub(super) fn of_outcome(outcome: Outcome, side: Side) -> Option<Self> {
        match outcome {
            Outcome::Won(winner, _) if winner == side => Some(Self::WIN),
            Outcome::Won(..) => Some(Self::WIN.reversed()),
            Outcome::Draw | Outcome::DrawByAgreement => {
                Some(Self::new([0.0, 1.0, 0.0]).within(0.0))
            }
            _ => None,
        }
    }

    pub(super) const fn new([win, draw, loss]: [f64; 3]) -> Self {
        Self { win, draw, loss, margin: None }
    }

    pub(super) const fn within(self, margin: f64) -> Self {
        Self { margin: Some(margin), ..self }
    }

    pub(super) fn is_exact(self) -> bool {
        self.margin == Some(0.0)
    }

    /// Moves it towards a win or a loss, as far as it takes to have this `score`.
    pub(super) fn with_score(self, score: f64) -> Self {
        let end = if score > self.score() { Self::WIN } else { Self::WIN.reversed() };
        let (whole_way, way) = (end.score() - self.score(), score - self.score());
        if way == 0.0 {
            return self;
        }
        let share = way / whole_way;
        Self { margin: self.margin, ..Self::mean([(self, 1.0 - share), (end, share)]) }
    }

    /// The softmax of the network's scores. It is never quite certain.
    #[inline(always)]
    pub(super) fn from_scores(scores: [f32; 3]) -> Self {
        let highest = scores[0].max(scores[1]).max(scores[2]);
        let [win, draw, loss] = scores.map(|score| decay(f64::from(highest - score)));
        let share = 1.0 / (win + draw + loss);
        Self::new([win * share, draw * share, loss * share])
    }

    /// The mean of some estimates, each with its weight. It is exact if they all are.
    pub(super) fn mean(parts: impl IntoIterator<Item = (Self, f64)>) -> Self {
        let [mut win, mut draw, mut loss, mut all] = [0.0; 4];
        let mut is_exact = true;
        for (part, weight) in parts {
            win += part.win * weight;
            draw += part.draw * weight;
            loss += part.loss * weight;
            all += weight;
            is_exact &= part.is_exact();
        }
        Self { win: win / all, draw: draw / all, loss: loss / all, margin: is_exact.then_some(0.0) }
    }
}

/// Nearly `exp(-x)`, whose last bits would differ from one platform to another.
fn decay(x: f64) -> f64 {
    let small = x.min(30.0) / 64.0;
    (0..6).fold(1.0 - small * (1.0 - small / 2.0), |power, _| power * power)
}
