//! Writes a record in other coordinates.

use super::tag::{SKETCH, is_sketch_tag};
use super::{Coordinates, Draft, Setup, TagName};
use crate::Error;
use crate::notation::tree::{Tree, Variation};
use crate::notation::{Comment, Listing, PlaceName, Run, Word, parse};
use crate::record::format::messages::Untranslatable;
use crate::rules::Game;
use crate::rules::anglicorum::Side;

impl Draft {
    /// Names every side and the version that it needs, and spells every place in the canonical way.
    pub(crate) fn normalize(&mut self) {
        let setup = self.setup;
        self.tree.line.each_turn_mut(setup.first(), &mut |turn, side| setup.normalize(turn, side));
        self.rename(Coordinates::default());
        self.state_version();
    }

    /// The same record in other coordinates.
    pub(crate) fn translated(mut self, coordinates: Coordinates) -> Result<Self, Error> {
        let before = self.setup;
        if let Some(name) = self.rename(coordinates) {
            return Err(Error::new(Untranslatable(name)));
        }
        match self.setup {
            unchanged if unchanged == before => {}
            Setup::Anglicorum(setup) => retag(&mut self.tree, TagName::Points, setup.points),
            Setup::Solitaire(setup) => retag(&mut self.tree, TagName::Holes, setup.holes),
        }
        Ok(self)
    }

    /// Renames every place in turns, tags and marks. Returns the first name that has no
    /// translation, and leaves all such as they are.
    pub(super) fn rename(&mut self, coordinates: Coordinates) -> Option<PlaceName> {
        let (from, to) = (self.setup, self.setup.with(coordinates));
        let mut lost = None;
        let mut rename = |name: &mut PlaceName, side: Side| match from.translate(*name, side, &to) {
            Some(new) => *name = new,
            None => lost = lost.or(Some(*name)),
        };
        rename_turns(&mut self.tree.line, &mut rename);
        let game = from.game();
        for tag in &mut self.tree.tags {
            if matches!(TagName::named(&tag.name), Some(TagName::Start | TagName::Goal)) {
                rename_position(&mut tag.value, game, &mut rename);
            } else if self.sketch.is_some() && is_sketch_tag(&tag.name) {
                if tag.name.eq_ignore_ascii_case(SKETCH) {
                    tag.name = SKETCH.to_owned();
                }
                if !rename_list(&mut tag.value, game, (Listing::Sketch, Side::Red), &mut rename) {
                    rename_position(&mut tag.value, game, &mut rename);
                }
            }
        }
        rename_marks(&mut self.tree.line, &from, from.first(), &mut rename);
        self.setup = to;
        lost
    }
}

impl Setup {
    /// Names the side of each turn of `line`, whose first is for `to_play`, and spells its places
    /// and marks in the canonical way.
    pub(crate) fn normalize_line(&self, line: &mut Variation, to_play: Option<Side>) {
        let mut respell = |name: &mut PlaceName, side| {
            *name = self.translate(*name, side, self).unwrap_or(*name);
        };
        line.each_turn_mut(to_play, &mut |turn, side| self.normalize(turn, side));
        rename_turns(line, &mut respell);
        rename_marks(line, self, to_play, &mut respell);
    }
}

fn rename_turns(line: &mut Variation, rename: &mut impl FnMut(&mut PlaceName, Side)) {
    line.each_turn_mut(None, &mut |turn, _| {
        let side = turn.side.unwrap_or(Side::Red);
        turn.stops.iter_mut().for_each(|stop| rename(&mut stop.name, side));
    });
}

fn rename_marks(
    line: &mut Variation,
    setup: &Setup,
    to_play: Option<Side>,
    rename: &mut impl FnMut(&mut PlaceName, Side),
) {
    let game = setup.game();
    line.each_comment_mut(to_play.unwrap_or(Side::Red), &mut |comment, side| {
        setup.promote(comment);
        match comment {
            Comment::Checkpoint(position) => rename_position(position, game, rename),
            Comment::Overlay(kind, list) => {
                _ = rename_list(list, game, ((*kind).into(), side), rename)
            }
            Comment::Text(_) | Comment::Diagram(_) => {}
        }
    });
}

fn rename_position(text: &mut String, game: Game, rename: &mut impl FnMut(&mut PlaceName, Side)) {
    if let Ok(mut layout) = parse::layout(text, game) {
        layout.entries.iter_mut().for_each(|entry| rename(&mut entry.name, entry.side));
        *text = layout.to_string();
    }
}

/// Returns whether `text` is such a list. Where it names no side, it counts as `namer` does.
fn rename_list(
    text: &mut String,
    game: Game,
    (listing, namer): (Listing, Side),
    rename: &mut impl FnMut(&mut PlaceName, Side),
) -> bool {
    let Ok(mut list) = parse::places(text, game, listing) else { return false };
    for Run { side, names, .. } in &mut list.runs {
        names.iter_mut().for_each(|name| rename(name, side.unwrap_or(namer)));
    }
    *text = list.to_string();
    true
}

fn retag<T: Word + Default>(tree: &mut Tree, tag: TagName, value: T) {
    if value == T::default() {
        tree.remove_tag(tag.word());
    } else {
        tree.set_tag(tag.word(), value.word());
    }
}
