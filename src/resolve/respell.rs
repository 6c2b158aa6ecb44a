//! Spells a record in the canonical way, in its own coordinates or in others.

use super::{Coordinates, Draft, Setup, SolitaireSetup, TagName, places};
use crate::Error;
use crate::notation::tree::{Tag, Tree, Turn, Variation};
use crate::notation::{
    Comment, Listing, PlaceName, Places, Run, Stops, Values, Waypoint, Word, parse,
};
use crate::record::format::messages::Untranslatable;
use crate::rules::anglicorum::Side;

impl Draft {
    /// Names every side and the version that it needs, and spells every place in the canonical way.
    pub(crate) fn normalize(&mut self) {
        self.setup.normalize_line(&mut self.tree.line, self.setup.first());
        let mut respeller = Respeller::keeping(self.setup);
        for tag in self.tree.tags.iter_mut().filter(|tag| !TagName::is_french(&tag.name)) {
            *tag = respeller.tag(tag, self.sketch.is_some());
        }
        self.state_version();
    }

    /// Its tags as a program is given them: those that bear on play have their English names and values.
    pub(crate) fn english_tags(&self) -> Vec<Tag> {
        let mut respeller = Respeller::keeping(self.setup);
        let in_english = |tag: &Tag| match TagName::named(&tag.name) {
            Some(known) if known.is_free_text() => tag.clone(),
            _ => respeller.tag(tag, self.sketch.is_some()),
        };
        self.tree.tags.iter().map(in_english).collect()
    }

    /// The same record in other coordinates.
    pub(crate) fn translated(mut self, coordinates: Coordinates) -> Result<Self, Error> {
        let (from, to) = (self.setup, self.setup.with(coordinates));
        let mut respeller = Respeller { from, to, lost: None };
        respeller.line(&mut self.tree.line, from.first());
        for tag in &mut self.tree.tags {
            let translated = respeller.tag(tag, self.sketch.is_some());
            if translated != Respeller::keeping(from).tag(tag, self.sketch.is_some()) {
                *tag = translated;
            }
        }
        if let Some(name) = respeller.lost {
            return Err(Error::new(Untranslatable(name)));
        }
        match to {
            _ if to == from => {}
            Setup::Anglicorum(setup) => retag(&mut self.tree, TagName::Points, setup.points),
            Setup::Solitaire(setup) => retag(&mut self.tree, TagName::Holes, setup.holes),
        }
        self.setup = to;
        Ok(self)
    }
}

impl Setup {
    /// Names the side of each turn of `line`, whose first is for `to_play`, and spells its places
    /// and marks in the canonical way.
    pub(crate) fn normalize_line(&self, line: &mut Variation, to_play: Option<Side>) {
        line.each_turn_mut(to_play, &mut |turn, side| self.normalize(turn, side));
        Respeller::keeping(*self).line(line, to_play);
    }

    /// Names the side of a turn, or drops the jumped holes that go without saying.
    pub(crate) fn normalize(&self, turn: &mut Turn, to_play: Option<Side>) {
        match self {
            Self::Anglicorum(_) => turn.side = turn.side.or(to_play),
            Self::Solitaire(setup) => drop_obvious_middles(&mut turn.stops, setup),
        }
    }
}

/// Gives what is written in the coordinates of one setup its canonical spelling in those of another.
struct Respeller {
    from: Setup,
    to: Setup,
    /// The first name that has no translation. All such names are left as they are.
    lost: Option<PlaceName>,
}

impl Respeller {
    const fn keeping(setup: Setup) -> Self {
        Self { from: setup, to: setup, lost: None }
    }

    fn name(&mut self, name: &mut PlaceName, side: Side) {
        match self.from.translate(*name, side, &self.to) {
            Some(new) => *name = new,
            None => self.lost = self.lost.or(Some(*name)),
        }
    }

    fn line(&mut self, line: &mut Variation, to_play: Option<Side>) {
        if self.from != self.to || self.from.has_synonyms() {
            line.each_turn_mut(None, &mut |turn, _| {
                let side = turn.side.unwrap_or(Side::Red);
                turn.stops.iter_mut().for_each(|stop| self.name(&mut stop.name, side));
            });
        }
        line.each_comment_mut(to_play.unwrap_or(Side::Red), &mut |comment, side| {
            self.from.promote(comment);
            match comment {
                Comment::Checkpoint(list) => self.list(list, Listing::Position, side),
                Comment::Overlay(kind, list) => self.list(list, (*kind).into(), side),
                Comment::Text(_) | Comment::Diagram(_) => {}
            }
        });
    }

    /// A `Sketch` tag is free text unless the record `is_sketch`.
    fn tag(&mut self, tag: &Tag, is_sketch: bool) -> Tag {
        let known = TagName::named(&tag.name).filter(|&name| is_sketch || name != TagName::Sketch);
        let Some(known) = known else { return tag.clone() };
        let mut value = known.canonical(&tag.value).unwrap_or_else(|| tag.value.clone());
        if let Values::Places(listing) = known.values() {
            self.list(&mut value, listing, Side::Red);
        }
        Tag { name: known.word().to_owned(), value }
    }

    /// Where the list names no side, it counts as `namer` does. One that does not parse is left alone.
    fn list(&mut self, text: &mut String, listing: Listing, namer: Side) {
        let Ok(mut list) = parse::places(text, self.from.game(), listing) else { return };
        // Not every reader of the notation takes a range in a position, or after `all but`.
        if listing == Listing::Position || list.is_all_but {
            write_out_ranges(&mut list, &self.from);
        }
        for Run { side, first, linked, .. } in &mut list.runs {
            for name in std::iter::once(first).chain(linked) {
                self.name(name, side.unwrap_or(namer));
            }
        }
        *text = list.to_string();
    }
}

/// Lists every place of each range, unless the position is impossible in a way that prevents it.
fn write_out_ranges(list: &mut Places, setup: &Setup) {
    if list.runs.iter().all(|run| run.linked.is_empty()) {
        return;
    }
    match setup {
        Setup::Anglicorum(setup) => {
            let Ok(piles) = places::piles(list, setup.points) else { return };
            let runs: Vec<_> = (piles.into_iter())
                .map(|(side, at, men)| Run {
                    men,
                    ..Run::new(Some(side), [setup.points.name(at, side)])
                })
                .collect();
            if runs.len() <= Places::LONGEST_POSITION {
                list.runs = runs;
            }
        }
        Setup::Solitaire(setup) => {
            if let Ok(pegs) = places::pegs(list, setup.holes, setup.board) {
                let listed = if list.is_all_but { pegs.vacancies() } else { pegs.peg_set() };
                list.runs = Places::of_holes(listed, |hole| setup.name(hole)).runs;
            }
        }
    }
}

fn retag<T: Word + Default>(tree: &mut Tree, tag: TagName, value: T) {
    if value == T::default() {
        tree.remove_tag(tag.word());
    } else {
        tree.set_tag(tag.word(), value.word());
    }
}

/// `4 over 9 to 16` is `4-16` if 9 does lie between. A wrong middle stays, as every fault does.
fn drop_obvious_middles(stops: &mut Stops, setup: &SolitaireSetup) {
    let is_right = |window: &[Waypoint]| {
        let [from, over, to] = [0, 1, 2].map(|index| setup.hole(window[index].name));
        over.is_some() && from.zip(to).and_then(|(from, to)| from.between(to)) == over
    };
    if stops.len() > 2 && stops.windows(3).all(|window| !window[1].over || is_right(window)) {
        stops.retain(|stop| !stop.over);
    }
}
