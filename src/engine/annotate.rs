//! The commands that write an analysis into its record, in the place of an earlier one.

use super::messages::{Mark, Note, Tenths};
use super::ranked_play::RankedPlay;
use crate::diagnostic::Branch;
use crate::edit::wordings::Generated;
use crate::edit::{Batch, Command, Placement};
use crate::message::{Language, Message};
use crate::notation::Comment;
use crate::notation::tree::{Turn, Variation};
use crate::replay::Address;

/// A turn that gets a mark.
pub(super) struct MarkedTurn<'a> {
    pub(super) number: usize,
    pub(super) mark: Mark,
    /// What it leaves its side.
    pub(super) chance: Tenths,
    pub(super) cost: Tenths,
    pub(super) better: &'a RankedPlay,
    /// The places, from 0, of the record's variations that begin with the better play.
    pub(super) foreseen_in: &'a [usize],
}

/// Takes out what an earlier analysis wrote in the main line and its variations.
pub(super) fn clear(line: &Variation) -> Batch {
    let removals = |address, comments: &[Comment]| {
        Generated::removals(address, comments, Generated::is_the_engines)
    };
    let mut commands = removals(Address::of_turn(0), &line.comments);
    for (number, turn) in (1..).zip(&line.turns) {
        commands.extend(removals(Address::of_turn(number), &turn.comments));
        for (place, variation) in turn.variations.iter().enumerate() {
            if Generated::is_variation(variation) {
                commands.push((Address::of_turn(number), Command::RemoveVariation(place)));
            } else if let Some(first) = variation.turns.first() {
                commands.extend(removals(first_of_variation(number, place), &first.comments));
            }
        }
    }
    commands
}

/// Comments on a marked turn of `line`, and gives the better play as a variation unless the author
/// has done so.
pub(super) fn mark(turn: &MarkedTurn<'_>, line: &Variation, language: Language) -> Batch {
    let MarkedTurn { number, mark, chance, cost, better, foreseen_in } = *turn;
    let best = Tenths::of_estimate(better.estimate());
    let comment = |note: Note| Comment::Text(note.words(language));
    let first_comment = |note| Command::AddComment(comment(note), Placement::First);
    let marked = Note::Marked { mark, cost, chance };
    let variations = line.turns.get(number - 1).map_or(&[][..], |turn| &turn.variations);
    let is_the_authors =
        |&&place: &&usize| variations.get(place).is_some_and(|line| !Generated::is_variation(line));
    let alternative = match foreseen_in.iter().find(is_the_authors) {
        Some(&place) => (first_of_variation(number, place), first_comment(Note::AlsoBest(best))),
        None => {
            let line = variation(better, comment(Note::Better(best)));
            (Address::of_turn(number), Command::AddVariation(line))
        }
    };
    vec![(Address::of_turn(number), first_comment(marked)), alternative]
}

fn first_of_variation(turn: usize, place: usize) -> Address {
    Address::new(&[Branch { turn, index: place + 1 }], turn)
}

fn variation(play: &RankedPlay, note: Comment) -> Variation {
    let turn = Turn {
        side: Some(play.side),
        roll: play.roll.into(),
        stops: play.stops(),
        comments: vec![note],
        ..Turn::default()
    };
    Variation { turns: vec![turn], ..Variation::default() }
}
