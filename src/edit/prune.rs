//! Cuts lines of play, and has them change places.

use super::document::Editor;
use super::marks::Marks;
use crate::Error;
use crate::diagnostic::{Branch, TextEdit};
use crate::edit::messages::EditorError;
use crate::notation::tree::Variation;
use crate::notation::{Comment, Word};
use crate::replay::Address;
use crate::resolve::{Draft, TagName};

impl Editor {
    /// Deletes the turn at `address` and the rest of its line, and gives the address before it. If
    /// that turn has variations, they stay, and the first takes its place.
    ///
    /// # Errors
    ///
    /// If the record is unreadable or has no such turn, or rewriting it would hide a warning.
    pub fn cut(&mut self, address: &Address) -> Result<(TextEdit, Address), Error> {
        let mut draft = self.readable_draft()?.pinned();
        // The start of a variation stands for all of it.
        let first = address.path.last().map_or(0, |fork| fork.turn);
        let address = Address { turn: address.turn.map(|turn| turn.max(first)), ..address.clone() };
        let turn = draft.tree.line.turn_at(&address)?;
        let heir = turn.variations.iter().position(|line| !line.turns.is_empty());
        let number = address.turn.unwrap_or(0);
        if let Some(heir) = heir {
            swap(&mut draft, &address.path, Branch { turn: number, index: heir + 1 })?;
            draft.tree.line.turn_at(&address)?.variations.remove(heir);
        } else if let Some((fork, outer)) = address.path.split_last().filter(|_| number == first) {
            draft.tree.line.turn_at(&Address::new(outer, first))?.variations.remove(fork.index - 1);
        } else {
            let (line, count) = draft.tree.line.find(&address)?;
            line.turns.truncate(count - 1);
        }
        let before = address.previous().unwrap_or(Address::of_turn(0)).outermost();
        if !address.path.is_empty() {
            return Ok((self.revise(draft)?, before));
        }
        draft.tree.remove_tag(TagName::Result.word());
        Ok((self.revise_main_line(draft)?, before))
    }

    /// Has the variation of `address` change places with the line that it parts from, and gives
    /// the step's new address. A resignation or an agreed draw stays with its line, as a comment.
    ///
    /// # Errors
    ///
    /// If the record is unreadable or has no such variation, or rewriting it would hide a warning.
    pub fn promote(&mut self, address: &Address) -> Result<(TextEdit, Address), Error> {
        let mut draft = self.readable_draft()?.pinned();
        let (&fork, outer) =
            address.path.split_last().ok_or_else(|| Error::new(EditorError::IsMainLine))?;
        if let Some(outcome) = outer.is_empty().then(|| draft.take_consent()).flatten() {
            draft.tree.line.last_comments().push(Comment::Text(format!("Result: {outcome}")));
        }
        swap(&mut draft, outer, fork)?;
        let edit = if outer.is_empty() { self.revise_main_line(draft) } else { self.revise(draft) };
        Ok((edit?, Address { path: outer.to_vec(), turn: address.turn }.outermost()))
    }
}

/// What a variation says of the position that it starts from stays with that position.
fn swap(draft: &mut Draft, outer: &[Branch], fork: Branch) -> Result<(), Error> {
    let (setup, inner) = (draft.setup, [outer, &[fork]].concat());
    draft.tree.line.turn_at(&Address::new(&inner, fork.turn))?;
    let (opening, counted_by) = draft.comments_at(&Address::new(&inner, fork.turn - 1))?;
    let opening = std::mem::take(opening);
    let parent = Address::new(outer, fork.turn - 1);
    let (comments, namer) = draft.comments_at(&parent)?;
    Marks { comments, setup: &setup, namer }.adopt(opening, counted_by)?;

    let (line, count) = draft.tree.line.find(&parent)?;
    let mut demoted = line.turns.split_off(count);
    let mut variations = std::mem::take(&mut demoted[0].variations);
    let demoted = Variation { turns: demoted, ..Variation::default() };
    let mut promoted = std::mem::replace(&mut variations[fork.index - 1], demoted).turns;
    variations.append(&mut promoted[0].variations);
    variations.iter_mut().for_each(|variation| variation.comments_before = None);
    promoted[0].variations = variations;
    line.turns.extend(promoted);
    Ok(())
}
