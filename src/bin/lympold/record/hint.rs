//! A hint, within the time that a player at a board will wait.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::opponent::ENGINE;
use crate::support::{language, words};
use lympold::anglicorum::Roll;
use lympold::solver::{self, Budget, Hint};
use lympold::{Error, Game, GameState, Localize};

const TIME: Duration = Duration::from_secs(5);
const MEMORY: usize = 512 << 20;

pub(super) fn hint(game: &GameState, roll: Option<Roll>) -> Result<String, Error> {
    if game.game() == Game::Solitaire {
        return solitaire_hint(game);
    }
    let advice = ENGINE.hint(game, roll)?;
    let how = advice.play().is_none().then(|| {
        words!(
            en: "\nThen give the dice, as in `hint 665`.",
            fr: "\nIndiquez ensuite les dés, par exemple `indice 665`.",
        )
    });
    Ok(advice.localize(language()) + &how.unwrap_or_default())
}

fn solitaire_hint(game: &GameState) -> Result<String, Error> {
    let started = Instant::now();
    let budget =
        Budget::default().memory(MEMORY).on_progress(move |_| match started.elapsed() < TIME {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        });
    let hint = solver::hint(game, &budget)?;
    let advice = match hint {
        Hint::Impossible(_) => words!(
            en: " `lympold solve --review` shows where it was lost.",
            fr: " `lympold solve --review` montre où la partie a été perdue.",
        ),
        Hint::Unknown(_) => words!(
            en: " `lympold solve` can look for longer.",
            fr: " `lympold solve` peut chercher plus longtemps.",
        ),
        _ => String::new(),
    };
    Ok(hint.localize(language()) + &advice)
}
