//! Picks the jumps out of a stream: those that follow the pattern best, and that the rules allow.

use arrayvec::ArrayVec;

use super::form::{Form, Hop, Target};
use super::partial_board::{Fit, PartialBoard};
use super::pattern::Pattern;
use super::regularity::{Join, Regularity};
use super::stream::Stream;
use super::token::Value;
use crate::rules::solitaire::{Board, Jump};

/// A written jump.
#[derive(Clone, Copy, Debug)]
pub(super) struct Item {
    /// Its first atom, or where that would be if a chain spelt it out.
    pub(super) at: usize,
    pub(super) hop: Hop,
    pub(super) fit: Fit,
    pub(super) join: Join,
    /// Whether the words within it are not the usual ones.
    pub(super) is_odd: bool,
}

/// What each thing adds to the score of a reading.
mod worth {
    pub(super) const LEGAL: i32 = 10;
    pub(super) const POSSIBLE: i32 = 6;
    pub(super) const ILLEGAL: i32 = 2;
    pub(super) const NO_JUMP: i32 = -2;
    pub(super) const MIDDLE: i32 = 2;
}

struct Trail {
    item: Item,
    so_far: PartialBoard,
    score: i32,
    before: Option<usize>,
}

/// The best few readings that end at one place, as indices of trails.
type Beam = ArrayVec<usize, 3>;

/// The best reading and its score.
pub(super) fn items(stream: &Stream<'_>, pattern: &Pattern<'_>) -> (Vec<Item>, i32) {
    let length = pattern.form.length();
    let mut trails: Vec<Trail> = Vec::new();
    let mut beams = vec![Beam::new(); (stream.len() + 1).saturating_sub(length)];
    let mut earlier = Beam::new();
    for at in 0..beams.len() {
        let ending = |back: Option<usize>| Some(beams[at.checked_sub(back?)?].clone());
        ending(Some(length))
            .into_iter()
            .flatten()
            .for_each(|trail| keep(&mut earlier, trail, &trails));
        let joined = |beam: Option<Beam>, join| {
            beam.into_iter().flatten().map(move |trail| (Some(trail), join))
        };
        let ways = joined(ending(Some(pattern.period)), Join::Regular)
            .chain(joined(ending(pattern.form.chain_step()), Join::Chain))
            .chain(joined(Some(earlier.clone()), Join::Irregular))
            .chain([(None, Join::First)]);
        let mut beam = Beam::new();
        for (before, join) in ways {
            if let Some(trail) = extend(stream, pattern, before.map(|it| &trails[it]), join, at) {
                trails.push(Trail { before, ..trail });
                keep(&mut beam, trails.len() - 1, &trails);
            }
        }
        beams[at] = beam;
    }
    let best = (0..trails.len()).rev().max_by_key(|&trail| trails[trail].score);
    let path = std::iter::successors(best, |&trail| trails[trail].before);
    let mut items: Vec<_> = path.map(|trail| trails[trail].item).collect();
    items.reverse();
    (items, best.map_or(0, |trail| trails[trail].score))
}

fn keep(beam: &mut Beam, trail: usize, trails: &[Trail]) {
    let rank = beam.iter().take_while(|&&kept| trails[kept].score >= trails[trail].score).count();
    if rank < beam.capacity() {
        beam.truncate(beam.capacity() - 1);
        beam.insert(rank, trail);
    }
}

/// The reading that goes on from `before` with a jump at atom `at`, unless that is absurd.
fn extend(
    stream: &Stream<'_>,
    pattern: &Pattern<'_>,
    before: Option<&Trail>,
    join: Join,
    at: usize,
) -> Option<Trail> {
    let (form, values) = (&pattern.form, &stream.values[at..]);
    let is_heading = matches!(form.target, Target::Heading { .. });
    if is_heading && !matches!(values[form.second], Value::Direction(_) | Value::Damaged) {
        return None;
    }
    let regularity = Regularity::new(stream, pattern, join, at);
    let hop = if regularity.turns {
        form.hop_from(before?.item.hop.to, values)
    } else {
        form.hop(values)
    };
    let board = form.naming.board().unwrap_or(Board::French).hole_set();
    let is_jump = hop.jump().is_some_and(|jump| board & jump.holes() == jump.holes());
    if !is_jump && !regularity.may_be_misprint() || regularity.spans_two_moves() {
        return None;
    }
    let shaped = if is_jump { hop } else { Hop { to: None, ..hop } };
    let (so_far, fit) =
        before.map_or(PartialBoard::default(), |it| it.so_far).after(shaped, before.is_none());
    let by_rules = match fit {
        Fit::Legal => worth::LEGAL,
        Fit::Possible => worth::POSSIBLE,
        Fit::Illegal => worth::ILLEGAL,
        Fit::NoJump => worth::NO_JUMP,
    };
    let by_middle = form.over.filter(|_| is_jump).map_or(0, |over| {
        let is_right = form.naming.square(&values[over..]) == hop.jump().map(Jump::over);
        if is_right { worth::MIDDLE } else { -worth::MIDDLE }
    });
    let score = before.map_or(0, |it| it.score) + by_rules + by_middle + regularity.worth();
    let item = Item { at, hop, fit, join, is_odd: regularity.is_odd() };
    Some(Trail { item, so_far, score, before: None })
}

/// How well `form` fits the first jumps that look like the pattern's sample: a quick guide to
/// which forms are worth a search.
pub(super) fn rough_fit(stream: &Stream<'_>, pattern: &Pattern<'_>, form: &Form<'_>) -> usize {
    let (mut so_far, mut fit, mut faults) = (PartialBoard::default(), 0, 0);
    for (index, &at) in pattern.hits.iter().enumerate() {
        let hop = form.hop(&stream.values[at..]);
        let (after, found) =
            hop.jump().map_or((so_far, Fit::NoJump), |_| so_far.after(hop, index == 0));
        (so_far, fit) = (after, fit + (found as usize).pow(2));
        faults += usize::from(found < Fit::Possible);
        if faults > 3 && 2 * faults > index {
            break;
        }
    }
    fit
}
