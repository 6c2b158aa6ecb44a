//! How well the engine plays as an opponent.

use fastrand::Rng;

use super::ranked_play::RankedPlay;
use crate::notation::Word;
use crate::rules::anglicorum::{Place, Side};

/// The strength of an opponent. It changes no hint and no analysis.
///
/// ```
/// use lympold::Word;
/// use lympold::engine::Level;
///
/// assert_eq!(Level::from_word("débutant"), Some(Level::Beginner));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Level {
    /// It overlooks all but the largest differences between plays.
    Beginner,
    /// It overlooks the small ones.
    Intermediate,
    /// It makes the play that a hint gives.
    #[default]
    Expert,
}

impl Word for Level {
    const WORDS: &'static [(Self, &'static [&'static str])] = &[
        (Self::Beginner, &["beginner", "débutant", "easy", "facile", "1"]),
        (Self::Intermediate, &["intermediate", "moyen", "medium", "2"]),
        (Self::Expert, &["expert", "hard", "difficile", "3"]),
    ];
}

impl Level {
    /// The best of `plays`, once each score has been blurred by an amount that its position decides.
    /// A win is never overlooked.
    pub(super) fn pick(self, plays: Vec<RankedPlay>) -> Option<RankedPlay> {
        let blur = match self {
            Self::Beginner => 0.4,
            Self::Intermediate => 0.12,
            Self::Expert => 0.0,
        };
        let blurred = |play: &RankedPlay| {
            // A hash from the standard library would differ from one target to another.
            let piles = Side::BOTH.into_iter().flat_map(|side| play.play.position().piles(side));
            let number = |place| if let Place::Point(point) = place { point.number() } else { 0 };
            let seed = piles.fold(0, |seed, (place, men)| {
                Rng::with_seed(seed ^ u64::from_le_bytes([number(place), men, 0, 0, 0, 0, 0, 0]))
                    .u64(..)
            });
            // A game that is nearly decided has small differences, and gets a small blur.
            let score = play.estimate.score();
            let openness = 2.0 * (score * (1.0 - score)).sqrt();
            if play.wins() {
                f64::MAX
            } else {
                score + blur * openness * (Rng::with_seed(seed).f64() - 0.5)
            }
        };
        plays.into_iter().max_by(|one, other| blurred(one).total_cmp(&blurred(other)))
    }
}
