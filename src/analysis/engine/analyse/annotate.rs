//! Writes the analysis of a turn into the record.

use std::mem;

use super::super::ranked::RankedPlay;
use super::notes::OwnNotes;
use super::turn::TurnAnalysis;
use crate::message::analyse::{Note, Tenths};
use crate::message::{Language, Message};
use crate::notation::Comment;
use crate::notation::tree::{Line, Turn};

/// Takes out what an earlier analysis wrote, and puts in what this one has to say.
pub(super) fn annotate(
    turn: &mut Turn,
    analysis: Option<&TurnAnalysis>,
    own: &OwnNotes,
    language: Language,
) {
    let lines = mem::take(&mut turn.variations).into_iter().enumerate();
    let kept: Vec<_>;
    (kept, turn.variations) = lines.filter(|(_, line)| !own.has_variation(line)).unzip();
    for first in turn.variations.iter_mut().filter_map(|line| line.turns.first_mut()) {
        remove_notes(first, own);
    }
    remove_notes(turn, own);

    let Some(analysis) = analysis else { return };
    let (Some(mark), Some(better)) = (analysis.mark(), analysis.better()) else { return };
    let [cost, chance, best] =
        [analysis.cost(), analysis.estimate().score(), better.estimate().score()].map(Tenths::of);
    add_note(turn, Note::Marked { mark, cost, chance }.words(language));
    let foreseen = kept.iter().position(|place| analysis.foreseen_in.contains(place));
    match foreseen.and_then(|index| turn.variations.get_mut(index)?.turns.first_mut()) {
        Some(first) => add_note(first, Note::AlsoBest(best).words(language)),
        None => turn.variations.push(variation(better, Note::Better(best).words(language))),
    }
}

fn variation(play: &RankedPlay, note: String) -> Line {
    let turn = Turn {
        side: Some(play.side),
        roll: play.roll.into(),
        stops: play.stops(),
        comments: vec![Comment::Text(note)],
        ..Turn::default()
    };
    Line { turns: vec![turn], ..Line::default() }
}

/// It comes first, so that it stands beside the play.
fn add_note(turn: &mut Turn, note: String) {
    turn.comments.insert(0, Comment::Text(note));
    comments_before(turn).for_each(|count| *count += 1);
}

fn remove_notes(turn: &mut Turn, own: &OwnNotes) {
    while let Some(index) = turn.comments.iter().rposition(|comment| own.has(comment)) {
        turn.comments.remove(index);
        comments_before(turn).for_each(|count| *count -= usize::from(*count > index));
    }
}

/// The counts that keep each variation in its place among the comments.
fn comments_before(turn: &mut Turn) -> impl Iterator<Item = &mut usize> {
    turn.variations.iter_mut().filter_map(|line| line.comments_before.as_mut())
}
