//! The plays that may come next, and those that begin with what has been typed.

use super::attempt::after_number;
use super::document::Editor;
use crate::Error;
use crate::edit::messages::EditorError;
use crate::notation::parse;
use crate::replay::{GameState, LegalPlay};
use crate::rules::anglicorum::Roll;
use crate::rules::solitaire::{self, HoleSet};
use crate::rules::{Game, Outcome, Position};

/// What may take the place of the end of a typed line.
///
/// ```
/// use lympold::{Editor, Record};
///
/// let editor = Editor::new("[Game \"anglicorum\"]".parse::<Record>()?);
/// let completions = editor.complete("665: 1/6 ", None);
/// assert_eq!(completions.start(), "665: ".len());
/// assert_eq!(completions.candidates(), ["1/6 1/7 6/12", "1/6 1/7/13"]);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completions {
    start: usize,
    candidates: Vec<String>,
}

impl Completions {
    /// The byte of the line from which a candidate replaces it.
    pub const fn start(&self) -> usize {
        self.start
    }

    /// The legal plays that begin as the line does from there.
    pub fn candidates(&self) -> &[String] {
        &self.candidates
    }
}

impl Editor {
    /// Whether this is solitaire, and the first jump is yet to say which hole is empty.
    pub fn awaits_its_start(&self) -> bool {
        self.infers_start && self.replay().is_ok_and(|replay| replay.turns_written() == 0)
    }

    /// The plays that may come next. While the record [awaits its start](Self::awaits_its_start),
    /// those are the jumps into any hole.
    ///
    /// # Errors
    ///
    /// If the game is over, or as [`GameState::plays`].
    pub fn plays(&self, roll: Option<Roll>) -> Result<Vec<LegalPlay>, Error> {
        self.plays_beginning(roll, "")
    }

    /// Completes a line for [`play`](Self::play). A roll in the line takes the place of `roll`. After
    /// a jump and a dash, it offers the next jumps of that peg.
    pub fn complete(&self, typed: &str, roll: Option<Roll>) -> Completions {
        let line = after_number(typed.trim_start()).unwrap_or(typed).trim_start();
        let (roll, steps) = match line.split_once(':') {
            Some((head, steps)) => {
                let dice = head.trim_start_matches(char::is_alphabetic);
                (self.state().and_then(|game| game.read_roll(dice)).ok(), steps.trim_start())
            }
            None => (roll, line),
        };
        let candidates = self.candidates(roll, steps).unwrap_or_default();
        Completions { start: typed.len() - steps.len(), candidates }
    }

    fn candidates(&self, roll: Option<Roll>, steps: &str) -> Result<Vec<String>, Error> {
        let mut game = self.state()?;
        let steps = in_canonical_spelling(steps, game.game());
        let made = steps.rsplit_once('-').and_then(|(made, _)| made.rsplit_once('-'));
        let Some((earlier, landing)) = made else {
            let plays = self.plays_beginning(roll, &steps)?;
            return Ok(plays.iter().map(ToString::to_string).collect());
        };
        game.play(&format!("{earlier}-{landing}"))?;
        let plays = game.plays_beginning(roll, &steps[earlier.len() + 1..])?;
        Ok(plays.iter().map(|jump| format!("{earlier}-{jump}")).collect())
    }

    fn plays_beginning(&self, roll: Option<Roll>, start: &str) -> Result<Vec<LegalPlay>, Error> {
        self.replay()?.ensure_game()?;
        let game = self.state()?;
        let games = match game.position() {
            _ if game.outcome() != Outcome::Unfinished => {
                return Err(Error::new(EditorError::GameOver));
            }
            Position::Solitaire(pegs) if self.awaits_its_start() => {
                let start = |hole| solitaire::Position::all_but(pegs.board(), HoleSet::only(hole));
                pegs.board()
                    .holes()
                    .map(|hole| GameState { position: start(hole).into(), ..game })
                    .collect()
            }
            _ => vec![game],
        };
        let plays: Result<Vec<_>, _> =
            games.iter().map(|game| game.plays_beginning(roll, start)).collect();
        Ok(plays?.concat())
    }
}

/// With the canonical link between places, and single blanks.
fn in_canonical_spelling(steps: &str, game: Game) -> String {
    let link = if game == Game::Anglicorum { "/" } else { "-" };
    let mut letters: Vec<_> = steps.replace(parse::is_dash, link).chars().collect();
    letters.dedup_by(|one, other| one.is_whitespace() && other.is_whitespace());
    letters.into_iter().collect()
}
