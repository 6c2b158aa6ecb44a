//! The commands that change tags, among them those that set up a position on a sketch.

use super::command::Piece;
use super::messages::EditorError;
use super::outline::{Line, Outline};
use super::plan::IntendedSetup;
use super::planner::{Planner, Upkeep};
use crate::Error;
use crate::notation::tree::{Turn, Variation};
use crate::notation::{Comment, TagName, Word};
use crate::replay::Address;
use crate::resolve::messages::BadPosition;
use crate::resolve::{Coordinates, DefaultTags, Holes, Points, Setup, Site, Sketched, places};
use crate::rules::Position;
use crate::rules::anglicorum::{self, Side, Sketch};
use crate::rules::solitaire::{self, HoleSet};

/// A change to the men or pegs of a sketch.
pub(super) enum Drawing {
    Put(Site, Option<Piece>),
    Empty,
    Full,
}

impl Planner<'_> {
    pub(super) fn set_tag(&mut self, tag: TagName, value: impl ToString) {
        self.plan.tags.push((tag.word().to_owned(), Some(value.to_string())));
    }

    pub(super) fn remove_tag(&mut self, tag: TagName) {
        self.plan.tags.push((tag.word().to_owned(), None));
    }

    pub(super) fn tag(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let (outline, known) = (self.outline()?, TagName::named(name));
        let (name, mut checked) = (known.map_or(name, |tag| tag.word()), DefaultTags::new());
        if !value.trim().is_empty() {
            checked.add(name, value.trim())?;
        }
        let value = checked.get(name);
        let is_value =
            |old: &str| known.and_then(|tag| tag.canonical(old)).as_deref().or(Some(old)) == value;
        let own = outline.tags_named(name).next().map(|node| outline.tag(node).value);
        if own.as_deref().map_or(value.is_none(), is_value) {
            return Ok(());
        }
        let is_in_force = outline.parsed.tag(name).is_some_and(|old| is_value(&old));
        match known.filter(|tag| tag.suits(outline.setup().game()) && !is_in_force) {
            Some(tag @ (TagName::Game | TagName::Notation)) => {
                return Err(Error::new(EditorError::TagFollows(tag.word())));
            }
            Some(TagName::Points) => {
                self.rename(Coordinates { points: Some(word::<Points>(value)), holes: None })?
            }
            Some(TagName::Holes) => {
                self.rename(Coordinates { holes: Some(word::<Holes>(value)), points: None })?
            }
            Some(tag) if !tag.is_free_text() && matches!(self.plan.setup, IntendedSetup::Same) => {
                (self.plan.setup, self.upkeep) = (IntendedSetup::Any, Upkeep::Comments);
            }
            _ => {}
        }
        self.plan.tags.push((name.to_owned(), value.map(str::to_owned)));
        Ok(())
    }

    /// Renames each place in the turns, the marks and the tags, and nothing between them.
    fn rename(&mut self, coordinates: Coordinates) -> Result<(), Error> {
        let outline = self.outline()?;
        let old = outline.parsed.draft();
        let new = old.clone().translated(coordinates)?;
        for tag in [TagName::Start, TagName::Goal, TagName::Sketch] {
            let value =
                new.tree.tag(tag.word()).filter(|&value| Some(value) != old.tree.tag(tag.word()));
            if let Some(value) = value.filter(|_| !outline.parsed.infers(tag)) {
                self.set_tag(tag, value);
            }
        }
        self.rename_line(outline, &outline.main, [&old.tree.line, &new.tree.line]);
        self.plan.setup = IntendedSetup::Given(new.setup);
        Ok(())
    }

    fn rename_line(&mut self, outline: &Outline, line: &Line, [old, new]: [&Variation; 2]) {
        let start = [&old.comments, &new.comments];
        let turns = old.turns.iter().zip(&new.turns);
        let comments = [start]
            .into_iter()
            .chain(turns.clone().map(|(old, new)| [&old.comments, &new.comments]));
        for (step, [old, new]) in line.steps.iter().zip(comments) {
            let renamed = old.iter().zip(new).enumerate().filter(|(_, (old, new))| old != new);
            let renamed =
                renamed.map(|(index, (_, new)): (_, (_, &Comment))| (index, Some(new.clone())));
            self.plan.at(step).changed_comments.extend(renamed);
        }
        for (step, (old, new)) in line.turns().iter().zip(turns) {
            if old.stops != new.stops {
                self.plan.at(step).play =
                    Some(Turn { stops: new.stops.clone(), ..outline.play(step) });
            }
            for (line, (old, new)) in
                step.variations.iter().zip(old.variations.iter().zip(&new.variations))
            {
                self.rename_line(outline, line, [old, new]);
            }
        }
    }

    pub(super) fn draw(&mut self, drawing: Drawing) -> Result<(), Error> {
        let (mut setup, old) = (*self.outline()?.setup(), self.sketch()?);
        let sketch = match (drawing, old) {
            (Drawing::Put(site, piece), _) => put(old, site, piece, &setup)?,
            (Drawing::Empty, Sketched::Men(_)) => Sketched::Men(Sketch::default()),
            (Drawing::Full, Sketched::Men(_)) => {
                Sketched::Men(anglicorum::Position::opening().into())
            }
            (Drawing::Empty, Sketched::Pegs(pegs)) => with_pegs(pegs, HoleSet::EMPTY),
            (Drawing::Full, Sketched::Pegs(pegs)) => with_pegs(pegs, pegs.board().hole_set()),
        };
        if sketch == old {
            return Ok(());
        }
        if let (Setup::Solitaire(setup), Sketched::Pegs(pegs)) = (&mut setup, sketch) {
            setup.start = Some(pegs);
        }
        self.set_tag(TagName::Sketch, setup.sketch_value(sketch));
        self.plan.setup = IntendedSetup::Given(setup);
        Ok(())
    }

    pub(super) fn begin(&mut self, first: Side) -> Result<(), Error> {
        let outline = self.outline()?;
        let mut setup = *outline.setup();
        let start: Position = match (self.sketch()?, &mut setup) {
            (Sketched::Men(men), Setup::Anglicorum(setup)) => {
                let start = men.completed(setup.reading);
                let start =
                    start.map_err(|why| Error::new(places::impossible(why, setup.points)))?;
                if std::mem::replace(&mut setup.first, first) != first {
                    self.set_tag(TagName::First, first.word());
                }
                (*setup.start.insert(start)).into()
            }
            (Sketched::Pegs(pegs), Setup::Solitaire(setup)) if !pegs.peg_set().is_empty() => {
                self.adopt_goal(setup)?;
                pegs.into()
            }
            _ => return Err(Error::new(BadPosition::NoPeg)),
        };
        self.remove_tag(TagName::Sketch);
        self.set_tag(TagName::Start, setup.layout(&start));
        self.plan.setup = IntendedSetup::Given(setup);
        self.change_comments(&Address::of_turn(0), |marks| {
            let counted_by = std::mem::replace(&mut marks.counted_by, first);
            let comments = std::mem::take(&mut marks.comments);
            marks.adopt(comments, counted_by)
        })
    }

    fn sketch(&self) -> Result<Sketched, Error> {
        let sketch = self.outline()?.parsed.resolved.sketch.as_deref();
        sketch.copied().ok_or_else(|| Error::new(EditorError::NotASketch))
    }
}

fn word<T: Word + Default>(value: Option<&str>) -> T {
    value.and_then(T::from_word).unwrap_or_default()
}

fn with_pegs(old: solitaire::Position, pegs: HoleSet) -> Sketched {
    Sketched::Pegs(solitaire::Position::on(old.board(), pegs))
}

/// The sketch with one more piece on a place, or with `None` one less.
fn put(
    sketch: Sketched,
    site: Site,
    piece: Option<Piece>,
    setup: &Setup,
) -> Result<Sketched, Error> {
    let name = setup.name_of(site, Side::Red)?;
    match (sketch, site, site.place(), piece) {
        (Sketched::Men(mut men), _, Some((place, _)), None) => {
            for side in Side::BOTH.into_iter().filter(|&side| Site::of(place, side) == site) {
                men.remove(side, place, 1);
            }
            Ok(Sketched::Men(men))
        }
        (Sketched::Men(mut men), _, Some((place, _)), Some(Piece::Man(side))) => {
            if Site::of(place, side) != site {
                return Err(Error::new(EditorError::OpponentsPlace(side)));
            } else if site.owner().is_none() {
                men.remove(side.opponent(), place, u8::MAX);
            }
            men.add(side, place, 1).ok_or_else(|| Error::new(BadPosition::PileTooHigh(name)))?;
            Ok(Sketched::Men(men))
        }
        (Sketched::Pegs(pegs), Site::Hole(hole), _, None | Some(Piece::Peg)) => {
            let (old, hole) = (pegs.peg_set(), HoleSet::only(hole));
            Ok(with_pegs(pegs, if piece.is_some() { old ^ hole } else { old.without(hole) }))
        }
        _ => Err(Error::new(EditorError::PieceOfAnotherGame)),
    }
}
