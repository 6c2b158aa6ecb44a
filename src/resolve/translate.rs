//! Writes a record in other coordinates.

use super::{Coordinates, Draft, Setup, TagName};
use crate::Error;
use crate::message::writing::Untranslatable;
use crate::notation::tree::Tree;
use crate::notation::{Comment, Name, Word, parse};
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

    /// Renames every place in turns, tags and checkpoints. Returns the first name that has no
    /// translation, and leaves all such as they are.
    pub(super) fn rename(&mut self, coordinates: Coordinates) -> Option<Name> {
        let (from, to) = (self.setup, self.setup.with(coordinates));
        let mut lost = None;
        let mut rename = |name: &mut Name, side: Side| match from.translate(*name, side, &to) {
            Some(new) => *name = new,
            None => lost = lost.or(Some(*name)),
        };
        self.tree.line.each_turn_mut(None, &mut |turn, _| {
            let side = turn.side.unwrap_or(Side::Red);
            turn.stops.iter_mut().for_each(|stop| rename(&mut stop.name, side));
        });
        let mut rename_position = |text: &mut String| {
            if let Ok(mut layout) = parse::layout(text, from.game()) {
                layout.entries.iter_mut().for_each(|entry| rename(&mut entry.name, entry.side));
                *text = layout.to_string();
            }
        };
        let holds_position =
            |name: &str| matches!(TagName::named(name), Some(TagName::Start | TagName::Goal));
        for tag in self.tree.tags.iter_mut().filter(|tag| holds_position(&tag.name)) {
            rename_position(&mut tag.value);
        }
        self.tree.line.each_comment_mut(&mut |comment| {
            if let Comment::Checkpoint(position) = comment {
                rename_position(position);
            }
        });
        self.setup = to;
        lost
    }
}

fn retag<T: Word + Default>(tree: &mut Tree, tag: TagName, value: T) {
    if value == T::default() {
        tree.remove_tag(tag.word());
    } else {
        tree.set_tag(tag.word(), value.word());
    }
}
