//! Writes an analysis into its record.

use std::mem;

use super::analysis::TurnAnalysis;
use super::choice::RankedPlay;
use super::messages::{Note, Tenths};
use crate::edit::wordings::Generated;
use crate::message::{Language, Message};
use crate::notation::Comment;
use crate::notation::tree::{Turn, Variation};

/// Takes out what an earlier analysis wrote, and puts in what this one has to say.
pub(super) fn annotate(turn: &mut Turn, analysis: Option<&TurnAnalysis>, language: Language) {
    let lines = mem::take(&mut turn.variations).into_iter().enumerate();
    let kept: Vec<_>;
    (kept, turn.variations) = lines.filter(|(_, line)| !Generated::is_variation(line)).unzip();
    for first in turn.variations.iter_mut().filter_map(|line| line.turns.first_mut()) {
        first.remove_comments(is_the_engines);
    }
    turn.remove_comments(is_the_engines);

    let Some(analysis) = analysis else { return };
    let (Some(mark), Some(better)) = (analysis.mark(), analysis.better()) else { return };
    let [cost, chance, best] =
        [analysis.cost(), analysis.estimate().score(), better.estimate().score()].map(Tenths::of);
    turn.comment_first(Note::Marked { mark, cost, chance }.words(language));
    let foreseen = kept.iter().position(|place| analysis.foreseen_in.contains(place));
    match foreseen.and_then(|index| turn.variations.get_mut(index)?.turns.first_mut()) {
        Some(first) => first.comment_first(Note::AlsoBest(best).words(language)),
        None => turn.variations.push(variation(better, Note::Better(best).words(language))),
    }
}

fn variation(play: &RankedPlay, note: String) -> Variation {
    let turn = Turn {
        side: Some(play.side),
        roll: play.roll.into(),
        stops: play.stops(),
        comments: vec![Comment::Text(note)],
        ..Turn::default()
    };
    Variation { turns: vec![turn], ..Variation::default() }
}

pub(super) fn is_the_engines(comment: &Comment) -> bool {
    Generated::of(comment).is_some_and(Generated::is_the_engines)
}
