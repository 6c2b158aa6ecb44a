//! The engine's own choice, for a question that asks for it.

use serde::Serialize;

use crate::cli::support::language::asked;
use crate::engine::Engine;
use crate::fuzz::Question;
use crate::solver::{self, Budget, Hint};
use crate::{Error, GameState, Language, Localize, Position};

/// A few seconds' worth. A limit of work, and not of time, gives the same answer on any machine.
const SOLVER_WORK: u64 = 20_000_000;

#[derive(Serialize)]
pub(super) struct ChoiceJson {
    /// The position after its play or its jump.
    best: Option<Position>,
    /// Why there is none, or why it is not to be trusted.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

impl ChoiceJson {
    pub(super) fn of(question: &Question) -> Self {
        let language = asked().unwrap_or_default();
        Self::find(question, language)
            .unwrap_or_else(|error| Self { best: None, note: Some(error.localize(language)) })
    }

    fn find(question: &Question, language: Language) -> Result<Self, Error> {
        Ok(match *question {
            Question::Anglicorum { position, side, roll, reading } => {
                let (engine, game) =
                    (Engine::new(), GameState::anglicorum(position, side, reading));
                let best = engine.best(&game, roll)?.after().position();
                Self { best: Some(best), note: engine.caveat(reading, language) }
            }
            Question::Solitaire { position, goal } => {
                let game = GameState::solitaire(position, goal);
                match solver::hint(&game, &Budget::default().work(SOLVER_WORK))? {
                    Hint::Try(next) => {
                        let first = next.jumps().first();
                        let made = position.successors().find(|(jump, _)| Some(jump) == first);
                        Self { best: made.map(|(_, after)| after.into()), note: None }
                    }
                    hint => Self { best: None, note: Some(hint.localize(language)) },
                }
            }
        })
    }
}
