//! The commands that write an analysis into its record, in the place of an earlier one.

use super::messages::{Mark, Note, Tenths};
use super::ranked_play::RankedPlay;
use crate::diagnostic::Branch;
use crate::edit::wordings::Generated;
use crate::edit::{Batch, Command, Placement};
use crate::message::{Language, Message};
use crate::notation::Comment;
use crate::notation::tree::{Turn, Variation};
use crate::replay::{Address, Frame};

/// A turn that gets a mark.
pub(super) struct MarkedTurn<'a> {
    pub(super) number: usize,
    pub(super) mark: Mark,
    /// What it leaves its side.
    pub(super) chance: Tenths,
    pub(super) cost: Tenths,
    pub(super) better: &'a RankedPlay,
    /// The places, from 0, of the record's variations that begin with the better play.
    pub(super) foreseen_in: Vec<usize>,
}

/// The places of those variations from `before` that begin with `play`.
pub(super) fn beginning_with(play: &RankedPlay, before: &Frame) -> Vec<usize> {
    let is_it = |line: &[Frame]| line.get(1).is_some_and(|first| play.leads_to(first));
    let lines = before.variations().enumerate();
    lines.filter_map(|(at, line)| is_it(line).then_some(at)).collect()
}

/// Takes out what an earlier analysis wrote in the main line and its variations.
pub(super) fn clear(line: &Variation) -> Batch {
    let mut commands = removals(Address::of_turn(0), &line.comments);
    for (number, turn) in (1..).zip(&line.turns) {
        commands.extend(clear_turn(&Address::of_turn(number), number, turn));
    }
    commands
}

fn removals(step: Address, comments: &[Comment]) -> Batch {
    Generated::removals(step, comments, Generated::is_the_engines)
}

/// The same for one turn and its variations.
fn clear_turn(step: &Address, number: usize, turn: &Turn) -> Batch {
    let mut commands = removals(step.clone(), &turn.comments);
    for (place, variation) in turn.variations.iter().enumerate() {
        if Generated::is_variation(variation) {
            commands.push((step.clone(), Command::RemoveVariation(place)));
        } else if let Some(first) = variation.turns.first() {
            commands.extend(removals(first_of_variation(step, number, place), &first.comments));
        }
    }
    commands
}

/// Writes `marked` along the line that `forks` lead to from the `main` one, in the place of any
/// earlier marks there.
pub(super) fn variation_marks(
    marked: &[MarkedTurn<'_>],
    main: &Variation,
    forks: &[Branch],
    language: Language,
) -> Batch {
    let mut turns: Vec<_> = main.turns.iter().collect();
    for fork in forks {
        let taken = turns.get(fork.turn - 1).and_then(|turn| turn.variations.get(fork.index - 1));
        turns.truncate(fork.turn - 1);
        turns.extend(taken.iter().flat_map(|line| &line.turns));
    }
    let (mut cleared, mut marks) = (Batch::new(), Batch::new());
    for (number, turn) in (1..).zip(turns) {
        let marked = marked.iter().find(|marked| marked.number == number);
        // Where a variation begins, a comment may be from the analysis of the line that it leaves.
        if marked.is_some() || forks.iter().all(|fork| fork.turn != number) {
            cleared.extend(clear_turn(&Address::along(forks, number), number, turn));
        }
        marks.extend(marked.iter().flat_map(|marked| mark(marked, forks, Some(turn), language)));
    }
    [cleared, marks].concat()
}

/// Comments on a marked turn of the line that `forks` lead to, and gives the better play as a
/// variation unless the author has done so.
pub(super) fn mark(
    turn: &MarkedTurn<'_>,
    forks: &[Branch],
    written: Option<&Turn>,
    language: Language,
) -> Batch {
    let MarkedTurn { number, mark, chance, cost, better, ref foreseen_in } = *turn;
    let (step, best) = (Address::along(forks, number), Tenths::of_estimate(better.estimate()));
    let comment = |note: Note| Comment::Text(note.words(language));
    let first_comment = |note| Command::AddComment(comment(note), Placement::First);
    let mut commands = vec![(step.clone(), first_comment(Note::Marked { mark, cost, chance }))];
    let added = Command::AddVariation(variation(better, comment(Note::Better(best))));
    // The first turn of a variation has its alternatives in the line that it leaves.
    if let Some(fork) = forks.iter().position(|fork| fork.turn == number) {
        commands
            .extend(foreseen_in.is_empty().then(|| (Address::new(&forks[..fork], number), added)));
        return commands;
    }
    let variations = written.map_or(&[][..], |turn| &turn.variations);
    let is_the_authors =
        |&&place: &&usize| variations.get(place).is_some_and(|line| !Generated::is_variation(line));
    commands.push(match foreseen_in.iter().find(is_the_authors) {
        Some(&place) => {
            (first_of_variation(&step, number, place), first_comment(Note::AlsoBest(best)))
        }
        None => (step, added),
    });
    commands
}

fn first_of_variation(step: &Address, turn: usize, place: usize) -> Address {
    Address::new(&[&step.path[..], &[Branch { turn, index: place + 1 }]].concat(), turn)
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
