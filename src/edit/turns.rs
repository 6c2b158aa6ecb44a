//! Adds turns, comments and a resignation at the end of the main line, and takes them back.

use super::attempt::Attempt;
use super::document::Editor;
use crate::Error;
use crate::diagnostic::{Code, Diagnostic, TextEdit};
use crate::edit::messages::EditorError;
use crate::notation::tree::{Turn, Variation};
use crate::notation::{Comment, OverlayKind, Word};
use crate::replay::Address;
use crate::resolve::{Draft, TagName};
use crate::rules::anglicorum::{Roll, Side, Win};
use crate::rules::{Game, Outcome};

impl Editor {
    /// Plays a line of the notation in any spelling, and marks its hits. With `roll`, the steps
    /// alone are enough. An illegal turn is taken if it ends in `(sic)`. In solitaire with no
    /// start, the first jump says which hole was empty.
    ///
    /// # Errors
    ///
    /// If the line is not legal here; [`attempt`](Self::attempt) says all that is wrong with it, and
    /// where. Only an error of the record itself has a [`diagnostic`](Error::diagnostic).
    pub fn play(&mut self, typed: &str, roll: Option<Roll>) -> Result<TextEdit, Error> {
        let attempt = self.attempt(typed, roll)?;
        let without_place = |error: Error| Error::new(error.phrase());
        let mut draft = attempt.record().draft().map_err(without_place)?;
        let consent = self.consent();
        if consent.is_some() && draft.tree.line.turns.len() > self.replay()?.turns_written() {
            let why = if self.is_resigned() { EditorError::Resigned } else { EditorError::Agreed };
            return Err(Error::new(why));
        }
        let Some(outcome) = attempt.report().outcome().filter(|_| attempt.report().is_legal())
        else {
            return Err(without_place(attempt.report().failure()));
        };
        mark_hits(&mut draft, &attempt);
        self.commit(draft, consent.unwrap_or(outcome))
    }

    /// Adds a comment to the last turn, or to the starting position.
    ///
    /// # Errors
    ///
    /// If the record is not legal, or the notation cannot hold the text.
    pub fn comment(&mut self, text: &str) -> Result<TextEdit, Error> {
        self.annotate(Comment::Text(text.to_owned()))
    }

    /// Asks for a diagram of the last position, with a caption unless it is empty.
    ///
    /// # Errors
    ///
    /// As [`comment`](Self::comment).
    pub fn diagram(&mut self, caption: &str) -> Result<TextEdit, Error> {
        self.annotate(Comment::Diagram(caption.trim().to_owned()))
    }

    /// Draws arrows on the diagram of the last position, such as `18/19 bar/19` or `d2-d4`.
    ///
    /// # Errors
    ///
    /// If the record is not legal, or those are no ways on its board.
    pub fn arrow(&mut self, ways: &str) -> Result<TextEdit, Error> {
        self.annotate(Comment::Overlay(OverlayKind::Arrow, ways.trim().to_owned()))
    }

    /// Highlights places on the diagram of the last position, such as `13-17` or `b4-f4 d2`.
    ///
    /// # Errors
    ///
    /// If the record is not legal, or those are no places of its board.
    pub fn highlight(&mut self, places: &str) -> Result<TextEdit, Error> {
        self.annotate(Comment::Overlay(OverlayKind::Highlight, places.trim().to_owned()))
    }

    /// Has a side give up: by default, the one to play.
    ///
    /// # Errors
    ///
    /// If the record is not a legal game of Ludus Anglicorum that goes on.
    pub fn resign(&mut self, loser: Option<Side>) -> Result<TextEdit, Error> {
        let to_play = self.side_to_play()?;
        self.commit(
            self.draft()?,
            Outcome::Won(loser.unwrap_or(to_play).opponent(), Win::Resignation),
        )
    }

    /// Ends the game as a draw by agreement.
    ///
    /// ```
    /// use lympold::{Editor, Record};
    ///
    /// let mut editor = Editor::new("665: 1/18".parse::<Record>()?);
    /// editor.agree_to_draw()?;
    /// assert!(editor.text().contains("[Result \"draw by agreement\"]"));
    /// # Ok::<(), lympold::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`resign`](Self::resign).
    pub fn agree_to_draw(&mut self) -> Result<TextEdit, Error> {
        self.side_to_play()?;
        self.commit(self.draft()?, Outcome::DrawByAgreement)
    }

    /// Takes back a resignation or an agreed draw, or else the last turn with its comments and variations.
    ///
    /// # Errors
    ///
    /// If the record is not legal, or has neither.
    pub fn take_back(&mut self) -> Result<TextEdit, Error> {
        let mut draft = self.draft()?;
        if self.consent().is_none() && draft.tree.line.turns.pop().is_none() {
            return Err(Error::new(EditorError::NothingToTakeBack));
        }
        if self.infers_start && draft.tree.line.turns.is_empty() {
            [TagName::Start, TagName::Problem, TagName::Result]
                .iter()
                .for_each(|tag| draft.tree.remove_tag(tag.word()));
            draft.forget_inferences()?;
        }
        let frames = self.replay()?.frames();
        let outcome = frames
            .get(draft.tree.line.turns.len())
            .filter(|_| self.consent().is_none())
            .map(|frame| frame.outcome());
        self.commit(draft, outcome.unwrap_or(Outcome::Unfinished))
    }

    /// Whether the game has ended because a side gave up.
    pub fn is_resigned(&self) -> bool {
        self.state().is_ok_and(|game| matches!(game.outcome(), Outcome::Won(_, Win::Resignation)))
    }

    /// The outcome, if the players chose it.
    fn consent(&self) -> Option<Outcome> {
        self.state().ok().map(|game| game.outcome()).filter(|outcome| outcome.is_by_consent())
    }

    fn side_to_play(&self) -> Result<Side, Error> {
        self.replay()?.ensure_game()?;
        let game = self.state()?;
        game.to_play().ok_or_else(|| match game.game() {
            Game::Anglicorum => Error::new(EditorError::GameOver),
            Game::Solitaire => Error::new(EditorError::NoOpponent),
        })
    }

    fn annotate(&mut self, comment: Comment) -> Result<TextEdit, Error> {
        let mut draft = self.draft()?;
        draft.tree.line.last_comments().push(comment);
        self.commit(draft, self.state()?.outcome())
    }
}

/// Writes out every landing and hit of each typed turn that leaves a hit unmarked.
fn mark_hits(draft: &mut Draft, attempt: &Attempt) {
    for warning in attempt.diagnostics().filter(|found| found.code() == Code::UnmarkedHit) {
        let mut expanded = draft.clone();
        expanded.expand();
        let turns =
            turn_of(warning, &mut draft.tree.line).zip(turn_of(warning, &mut expanded.tree.line));
        if let Some((turn, expanded)) = turns {
            turn.stops = std::mem::take(&mut expanded.stops);
        }
    }
}

fn turn_of<'a>(diagnostic: &Diagnostic, main: &'a mut Variation) -> Option<&'a mut Turn> {
    main.turn_at(&Address::new(&diagnostic.0.variation, diagnostic.turn()?)).ok()
}
