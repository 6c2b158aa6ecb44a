//! Finds the parts of a tree by their addresses, and keeps it as it would be read back.

use crate::Error;
use crate::diagnostic::Branch;
use crate::edit::messages::EditorError;
use crate::notation::Comment;
use crate::notation::tree::{Turn, Variation};
use crate::replay::Address;
use crate::resolve::Draft;
use crate::rules::anglicorum::Side;

pub(super) fn no_such_step(address: &Address) -> Error {
    Error::new(match address.turn {
        Some(_) => EditorError::NoSuchStep(address.to_string()),
        None => EditorError::FaultIsNoTurn,
    })
}

impl Variation {
    /// The line that `path` leads to from this, the main one, and the number of its first turn.
    fn along(&mut self, path: &[Branch]) -> Option<(&mut Self, usize)> {
        path.iter().try_fold((self, 1), |(line, first), fork| {
            let turn = line.turns.get_mut(fork.turn.checked_sub(first)?)?;
            Some((turn.variations.get_mut(fork.index.checked_sub(1)?)?, fork.turn))
        })
    }

    /// The line of `address`, and how many of its turns lead there.
    pub(super) fn find(&mut self, address: &Address) -> Result<(&mut Self, usize), Error> {
        let found = self.along(&address.path).and_then(|(line, first)| {
            let count = address.turn?.checked_sub(first - 1)?;
            (count <= line.turns.len()).then_some((line, count))
        });
        found.ok_or_else(|| no_such_step(address))
    }

    pub(super) fn turn_at(&mut self, address: &Address) -> Result<&mut Turn, Error> {
        let (line, count) = self.find(address)?;
        line.turns[..count].last_mut().ok_or_else(|| Error::new(EditorError::NothingToTakeBack))
    }

    /// Has each variation say where it stands among its turn's comments, after those have changed.
    pub(super) fn settle_comments(&mut self) {
        for Turn { comments, variations, .. } in &mut self.turns {
            let mut written = 0;
            for variation in variations {
                let before = variation.comments_before.unwrap_or(usize::MAX);
                written = before.clamp(written, comments.len());
                variation.comments_before = (written < comments.len()).then_some(written);
                variation.settle_comments();
            }
        }
    }
}

impl Draft {
    /// The comments of a step, and the side whose count its marks follow.
    pub(super) fn comments_at(
        &mut self,
        address: &Address,
    ) -> Result<(&mut Vec<Comment>, Side), Error> {
        let replaced = address.path.split_last().and_then(|(fork, outer)| {
            self.tree.line.turn_at(&Address::new(outer, fork.turn)).ok()?.side
        });
        let first = replaced.or(self.setup.first()).unwrap_or(Side::Red);
        let (line, count) = self.tree.line.find(address)?;
        Ok(match line.turns[..count].last_mut() {
            Some(turn) => (&mut turn.comments, turn.side.unwrap_or(first)),
            None => (&mut line.comments, first),
        })
    }
}
