//! Tells the board of a game whose opening fits both, once it has been played on the French one.

use crate::diagnostic::Diagnostic;
use crate::notation::{Span, parse};
use crate::resolve::{Holes, Setup, SolitaireSetup, either_board};
use crate::rules::solitaire::{self, Board, Goal, HoleSet};
use crate::rules::{Game, Position};

/// The kind of record that has left its board open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OpenBoard {
    /// Only its length can make it English.
    BesideStart,
    /// So can its having ended there.
    Untagged,
    /// These may say why it need not have ended, which only the general way weighs.
    WithDefaultTags,
}

pub(super) enum Told {
    /// The record shows its board, so nothing is said.
    Shown,
    /// The setup on the board that is assumed, and the note that says so.
    Assumed(Setup, Diagnostic),
}

impl OpenBoard {
    /// The turns of `text` from `offset` have led to `end` under `setup`. `None` gives up.
    #[inline]
    pub(super) fn tell(
        self,
        (text, offset): (&str, usize),
        setup: &Setup,
        end: Position,
    ) -> Option<Told> {
        match (setup, end) {
            _ if shows_french_board(setup, end) => Some(Told::Shown),
            (Setup::Solitaire(setup), Position::Solitaire(end)) => {
                self.tell_by_turns((text, offset), setup, end)
            }
            _ => None,
        }
    }

    /// A peg may have left one of the French holes and come back, so the turns are read again.
    #[inline(never)]
    fn tell_by_turns(
        self,
        (text, offset): (&str, usize),
        setup: &SolitaireSetup,
        end: solitaire::Position,
    ) -> Option<Told> {
        // On the other board, counted holes would make it another game.
        let is_counted = matches!(setup.holes, Holes::Numbered | Holes::Numbered0);
        (!is_counted && self != Self::WithDefaultTags).then_some(())?;
        let (first_play, named) = survey(text, offset, setup)?;
        if !(named & Board::FRENCH_ONLY).is_empty() {
            return Some(Told::Shown);
        }
        let (start, end) = (setup.start?.peg_set(), end.peg_set());
        let end_on = |board| (self == Self::Untagged).then(|| solitaire::Position::on(board, end));
        let (board, inference) = either_board(start.len() - end.len(), end_on);
        // A figure would have to be read again for the other board.
        (board == setup.board || setup.goal == Goal::OnePeg).then_some(())?;
        let start = Some(solitaire::Position::on(board, start));
        let setup = Setup::Solitaire(SolitaireSetup { board, start, ..*setup });
        Some(Told::Assumed(setup, inference.note(first_play)))
    }
}

/// Whether a peg has come to or left a hole that only the French board has.
#[inline(always)]
pub(super) fn shows_french_board(setup: &Setup, end: Position) -> bool {
    let (Setup::Solitaire(setup), Position::Solitaire(end)) = (setup, end) else { return false };
    let changed = setup.start.map(|start| start.peg_set() ^ end.peg_set());
    changed.is_some_and(|changed| !(changed & Board::FRENCH_ONLY).is_empty())
}

/// The play of the first turn, and all the holes that the turns name.
fn survey(text: &str, offset: usize, setup: &SolitaireSetup) -> Option<(Span, HoleSet)> {
    let meanings = setup.holes.meanings(setup.board);
    let (mut first_play, mut named) = (None, HoleSet::EMPTY);
    parse::each_plain_turn(
        text,
        offset,
        Game::Solitaire,
        #[inline(always)]
        |node, stops| {
            first_play.get_or_insert(node.play);
            named = stops.iter().fold(named, |named, stop| named | meanings[stop.name.index()]);
            Some(())
        },
        drop,
    )?;
    Some((first_play?, named))
}
