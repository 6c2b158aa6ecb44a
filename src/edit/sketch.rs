//! Sets up a position on a sketch, and begins a game from it.

use super::document::Editor;
use super::marks::Marks;
use crate::Error;
use crate::diagnostic::TextEdit;
use crate::edit::messages::EditorError;
use crate::notation::Word;
use crate::resolve::messages::BadPosition;
use crate::resolve::{AnglicorumSetup, Draft, Setup, Site, Sketched, TagName, places};
use crate::rules::anglicorum::{self, Side, Sketch};
use crate::rules::solitaire::{self, HoleSet};

/// What is put on a place of a sketch.
///
/// ```
/// use lympold::anglicorum::Side;
/// use lympold::{Editor, Piece, Record};
///
/// let mut editor = Editor::new("[Sketch \"red 19\"]".parse::<Record>()?);
/// editor.put("2".parse()?, Some(Piece::Man(Side::White)))?;
/// editor.begin(Side::Red)?;
/// assert!(editor.text().contains("[Start \"red 19 off(14); white 2 off(14)\"]"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// One more man of this side, in the place of any enemy pile.
    Man(Side),
    /// A peg, or none if the hole has one.
    Peg,
}

impl Editor {
    /// Puts a piece on a place of a sketch, or with `None` takes one off.
    ///
    /// # Errors
    ///
    /// If the record is no sketch, or that piece cannot stand there.
    pub fn put(&mut self, site: Site, piece: Option<Piece>) -> Result<TextEdit, Error> {
        let (mut draft, mut sketch) = self.sketch()?;
        let name = draft.setup.name_of(site, Side::Red)?;
        match (&mut sketch, site, site.place(), piece) {
            (Sketched::Men(men), _, Some((place, _)), None) => {
                for side in Side::BOTH.into_iter().filter(|&side| Site::of(place, side) == site) {
                    men.remove(side, place, 1);
                }
            }
            (Sketched::Men(men), _, Some((place, _)), Some(Piece::Man(side))) => {
                if Site::of(place, side) != site {
                    return Err(Error::new(EditorError::OpponentsPlace(side)));
                } else if site.owner().is_none() {
                    men.remove(side.opponent(), place, u8::MAX);
                }
                men.add(side, place, 1)
                    .ok_or_else(|| Error::new(BadPosition::PileTooHigh(name)))?;
            }
            (Sketched::Pegs(pegs), Site::Hole(hole), _, None | Some(Piece::Peg)) => {
                let (old, hole) = (pegs.peg_set(), HoleSet::only(hole));
                let new = if piece.is_some() { old ^ hole } else { old.without(hole) };
                *pegs = solitaire::Position::on(pegs.board(), new);
            }
            _ => return Err(Error::new(EditorError::PieceOfAnotherGame)),
        }
        draft.set_sketched(sketch);
        self.revise(draft)
    }

    /// Takes every piece off a sketch.
    ///
    /// # Errors
    ///
    /// If the record is no sketch.
    pub fn clear_sketch(&mut self) -> Result<TextEdit, Error> {
        self.redraw(Sketch::default(), HoleSet::EMPTY)
    }

    /// Gives a sketch the opening of Ludus Anglicorum, or a peg in every hole.
    ///
    /// # Errors
    ///
    /// If the record is no sketch.
    pub fn fill_sketch(&mut self) -> Result<TextEdit, Error> {
        self.redraw(anglicorum::Position::opening().into(), solitaire::Board::French.hole_set())
    }

    /// Makes a sketch the `Start` of a game. In Ludus Anglicorum `first` plays first, and the men
    /// that a side lacks have been borne off.
    ///
    /// # Errors
    ///
    /// If the record is no sketch, or no game can have that position.
    pub fn begin(&mut self, first: Side) -> Result<TextEdit, Error> {
        let (mut draft, sketch) = self.sketch()?;
        let counted_by = draft.setup.first().unwrap_or(first);
        let start = match (sketch, &mut draft.setup) {
            (Sketched::Men(men), Setup::Anglicorum(setup)) => {
                setup.first = first;
                match first {
                    Side::Red => draft.tree.remove_tag(TagName::First.word()),
                    Side::White => draft.tree.set_tag(TagName::First.word(), first.word()),
                }
                completed(men, setup)?.into()
            }
            (Sketched::Pegs(pegs), _) if !pegs.peg_set().is_empty() => pegs.into(),
            _ => return Err(Error::new(BadPosition::NoPeg)),
        };
        draft.remove_sketch();
        draft.set_start(start);
        let (setup, comments) = (draft.setup, &mut draft.tree.line.comments);
        let marks = std::mem::take(comments);
        Marks { comments, setup: &setup, namer: first }.adopt(marks, counted_by)?;
        self.revise(draft.pinned())
    }

    fn sketch(&self) -> Result<(Draft, Sketched), Error> {
        let draft = self.readable_draft()?;
        let sketch = draft.sketch.ok_or_else(|| Error::new(EditorError::NotASketch))?;
        Ok((draft, sketch))
    }

    fn redraw(&mut self, men: Sketch, pegs: HoleSet) -> Result<TextEdit, Error> {
        let (mut draft, sketch) = self.sketch()?;
        draft.set_sketched(match sketch {
            Sketched::Men(_) => Sketched::Men(men),
            Sketched::Pegs(old) => Sketched::Pegs(solitaire::Position::on(old.board(), pegs)),
        });
        self.revise(draft)
    }
}

fn completed(men: Sketch, setup: &AnglicorumSetup) -> Result<anglicorum::Position, Error> {
    men.completed(setup.reading).map_err(|why| Error::new(places::impossible(why, setup.points)))
}
