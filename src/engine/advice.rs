//! What the engine tells a player who asks for a hint.

use super::estimate::Estimate;
use super::ranked::RankedPlay;
use crate::engine::messages::{EngineMessage, Suggestion};
use crate::message::{Language, Localize, Phrase};
use crate::rules::anglicorum::Side;

/// The answer to [`Engine::hint`](super::Engine::hint). Its words are whole sentences, and end with
/// the [`caveat`](super::Engine::caveat) if there is one.
///
/// ```
/// use lympold::engine::Engine;
/// use lympold::{Language, Localize, Record};
///
/// let record: Record = "[Start \"red 24 off(14); white 1 off(14)\"]".parse()?;
/// let advice = Engine::new().hint(&record.replay()?.last().state(), Some("111".parse()?))?;
/// assert_eq!(advice.localize(Language::English), "Try 111: 24/off. It wins the game.");
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub(super) side: Side,
    pub(super) play: Option<RankedPlay>,
    pub(super) estimate: Estimate,
    pub(super) untrained_tags: Vec<String>,
}

impl Advice {
    /// The play to make, with its roll. There is none while the dice have yet to be thrown.
    pub const fn play(&self) -> Option<&RankedPlay> {
        self.play.as_ref()
    }

    /// The chances of the side to play: after that play, or else before it throws.
    pub const fn estimate(&self) -> Estimate {
        self.estimate
    }
}

impl Localize for Advice {
    fn localize(&self, language: Language) -> String {
        let (side, chance) = (self.side, self.estimate.score());
        let suggestion = match &self.play {
            None => Suggestion::Throw { side, chance },
            Some(play) if play.wins() => Suggestion::Win(play.turn()),
            Some(play) => Suggestion::Play { turn: play.turn(), side, chance },
        };
        let suggestion = Phrase::from(suggestion).words(language);
        if self.untrained_tags.is_empty() {
            return suggestion;
        }
        let caveat = Phrase::from(EngineMessage::NotTrainedFor(self.untrained_tags.clone()));
        format!("{suggestion} {}", caveat.sentence(language))
    }
}
