//! What the player is told about the game: its plays, a hint, a tutor's warning and a review.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crate::support::progress::ProgressMeter;
use crate::support::{language, words};
use lympold::anglicorum::{Dice, Roll};
use lympold::engine::{Analyser, Engine, RankedPlay, Ranking, TurnAnalysis};
use lympold::solver::{self, Budget};
use lympold::{Editor, Error, Game, Hand, Hint, Localize, Replay};

/// What a search for a hint may take, while a player waits at the board.
const HINT_TIME: Duration = Duration::from_secs(5);
const HINT_MEMORY: usize = 512 << 20;

/// The numbered plays of a position.
pub(super) struct Menu {
    pub(super) table: String,
    pub(super) turns: Vec<String>,
}

impl Menu {
    /// There is none while the dice have yet to be thrown.
    pub(super) fn new(editor: &Editor, roll: Option<Roll>) -> Result<Option<Self>, Error> {
        let game = editor.state()?;
        if game.to_play().is_none() {
            let turns: Vec<_> = editor.plays(roll)?.iter().map(ToString::to_string).collect();
            let width = turns.len().to_string().len();
            let row = |(number, turn): (usize, &String)| format!("{number:width$}  {turn}\n");
            return Ok(Some(Self { table: (1..).zip(&turns).map(row).collect(), turns }));
        }
        if roll.is_none() && game.reading().is_some_and(|reading| reading.dice != Dice::Chosen) {
            return Ok(None);
        }
        let ranking = Ranking::leading(Engine::new(), &game, roll, None)?;
        let turns = ranking.plays().iter().map(RankedPlay::turn).collect();
        Ok(Some(Self { table: ranking.localize(language()) + "\n", turns }))
    }
}

pub(super) fn hint(editor: &Editor, roll: Option<Roll>) -> Result<String, Error> {
    let (started, mut editor) = (Instant::now(), editor.clone());
    let budget = Budget::default().memory(HINT_MEMORY).on_progress(move |_| {
        if started.elapsed() < HINT_TIME {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    editor.set_hand(roll.map(Hand::new));
    let hint = editor.hint(&editor.end()?, Engine::new(), &budget)?;
    let what_next = match &hint {
        Hint::Play(advice) if advice.play().is_none() => words!(
            en: "\nThen give the dice, as in `hint 665`.",
            fr: "\nIndiquez ensuite les dés, par exemple `indice 665`.",
        ),
        Hint::Jump(solver::Hint::Impossible(_)) => words!(
            en: " `lympold solve --review` shows where it was lost.",
            fr: " `lympold solve --review` montre où la partie a été perdue.",
        ),
        Hint::Jump(solver::Hint::Unknown(_)) => words!(
            en: " `lympold solve` can look for longer.",
            fr: " `lympold solve` peut chercher plus longtemps.",
        ),
        _ => String::new(),
    };
    Ok(hint.localize(language()) + &what_next)
}

/// The tutor's warning about the last turn, if he has one.
pub(super) fn warning(replay: &Replay) -> Result<Option<String>, Error> {
    let [.., before, after] = replay.frames() else { return Ok(None) };
    let warning = TurnAnalysis::warning(Engine::new(), before, after, language())?;
    Ok(warning.map(|warning| {
        words!(
            en: "{warning}\nPlay it again to keep it, or play another; `hint` has the engine's.",
            fr: "{warning}\nRejouez-le pour le garder, ou jouez-en un autre\u{a0}; `indice` donne celui du moteur.",
        )
    }))
}

/// The summing-up of the game, and its marked turns.
pub(super) fn review(replay: &Replay) -> Result<String, Error> {
    if replay.last().state().game() == Game::Solitaire {
        return Ok(words!(
            en: "`lympold solve --review` reviews a game of solitaire",
            fr: "`lympold solve --review` revoit une partie de solitaire",
        ));
    }
    let progress =
        ProgressMeter::counting(replay.last().number() as u64, words!(en: "turns", fr: "coups"));
    let analysis = Analyser::new(Engine::new()).analyse_with(replay, |done, _| {
        progress.reach(done as u64);
        ControlFlow::Continue(())
    })?;
    let marked = |turn: &TurnAnalysis| {
        let played = replay.frames()[turn.number()].turn_in(language())?;
        Some(format!("{played} {}\n    {}\n", turn.mark()?.sign(), turn.remark(language())?))
    };
    Ok(words!(
        en: "{}\n{}`lympold analyse` writes this into the record.",
        fr: "{}\n{}`lympold analyse` écrit ce bilan dans la partie.",
        analysis.localize(language()),
        analysis.turns().iter().filter_map(marked).collect::<String>(),
    ))
}
