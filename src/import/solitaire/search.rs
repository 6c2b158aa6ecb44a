//! Picks the jumps out of a stream: those that follow the pattern best, and that the rules allow.

use arrayvec::ArrayVec;

use super::form::{Form, Hop, Target};
use super::pattern::Pattern;
use super::stream::{Joint, Stream};
use super::token::Value;
use crate::rules::solitaire::{Board, Hole, HoleSet, Jump};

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

/// How it stands with the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    NoJump,
    Illegal,
    /// It is legal if the board had more than one empty hole at the start.
    Possible,
    Legal,
}

/// How it follows the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Join {
    First,
    Chain,
    Regular,
    Irregular,
}

/// What is known of the board. A hole that no jump has touched is taken to be full.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Belief {
    empty: HoleSet,
    touched: HoleSet,
}

impl Belief {
    fn after(self, hop: Hop, is_first: bool) -> (Self, Fit) {
        let Some(jump) = hop.jump() else {
            // Whatever was meant has changed some holes near these.
            let ends: HoleSet = hop.from.into_iter().chain(hop.to).collect();
            let spread = |HoleSet(bits), step: u8| HoleSet(bits | bits << step | bits >> step);
            let changed = spread(spread(ends, 1), 1)
                | spread(spread(ends, Hole::ROW_STRIDE), Hole::ROW_STRIDE);
            return (
                Self { empty: self.empty.without(changed), touched: self.touched.without(changed) },
                Fit::NoJump,
            );
        };
        let (left, to) = (HoleSet::from_iter([jump.from(), jump.over()]), jump.to());
        let fit = match (self.empty & left).is_empty() {
            true if is_first || self.empty.contains(to) => Fit::Legal,
            true if !self.touched.contains(to) => Fit::Possible,
            _ => Fit::Illegal,
        };
        (
            Self {
                empty: self.empty.without(HoleSet::only(to)) | left,
                touched: self.touched | jump.holes(),
            },
            fit,
        )
    }
}

/// What each thing adds to the score of a reading.
mod worth {
    pub(super) const LEGAL: i32 = 10;
    pub(super) const POSSIBLE: i32 = 6;
    pub(super) const ILLEGAL: i32 = 2;
    pub(super) const NO_JUMP: i32 = -2;
    pub(super) const MIDDLE: i32 = 2;
    pub(super) const USUAL_JOIN: i32 = 3;
    pub(super) const IRREGULAR_JOIN: i32 = -3;
    /// Nothing in the text sets it apart from a new move.
    pub(super) const UNMARKED_CHAIN: i32 = -2;
    pub(super) const ODD_WORDS: i32 = -7;
    pub(super) const FREE_WORDS: i32 = -1;
    pub(super) const BROKEN_LINE: i32 = -3;
}

struct Trail {
    item: Item,
    belief: Belief,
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
    let length = form.length();
    let [joints, usual] = [at, pattern.sample].map(|at| &stream.joints[at + 1..at + length]);
    let is_heading = matches!(form.target, Target::Heading { .. });
    let turns = is_heading && join == Join::Chain;
    if is_heading && !matches!(values[form.second], Value::Direction(_) | Value::Damaged) {
        return None;
    }
    let hop = if turns { form.hop_from(before?.item.hop.to, values) } else { form.hop(values) };
    let is_on_board = |jump: Jump| {
        form.naming.board().unwrap_or(Board::French).hole_set() & jump.holes() == jump.holes()
    };
    let shaped = if hop.jump().is_some_and(is_on_board) { hop } else { Hop { to: None, ..hop } };
    let pairs = || joints.iter().zip(usual).skip(if turns { length - 2 } else { 0 });
    let differs =
        pairs().any(|(joint, usual)| joint.key != usual.key && !(turns && joint.is_wordless));
    let breaks =
        pattern.by_lines && pairs().any(|(joint, usual)| joint.breaks_line != usual.breaks_line);
    // What has not the shape of a jump is a misprint only if all else about it is as usual.
    let is_spaced_oddly = || {
        pairs().any(|(it, usual)| it.spacing != usual.spacing && !it.breaks_line && it.is_wordless)
    };
    if shaped.jump().is_none()
        && (differs || breaks || !pattern.is_steady || !turns && is_spaced_oddly())
    {
        return None;
    }
    // A jump that has lost its start must not pass for the rest of a chain.
    let opens_like_a_move = || {
        let last = at + if turns { length - 2 } else { form.naming.width() - 1 };
        let (joint, usual) = (stream.between(last, last + 1), pattern.usual(stream));
        !usual.is_empty()
            && joint.len() >= usual.len()
            && joint.iter().zip(usual).all(|(a, b)| a.id == b.id)
    };
    let is_habit = || {
        let key = stream.joints[at + form.naming.width()].key;
        pattern.chain_links.contains(&key)
            && pattern.filler.iter().flatten().all(|it| it.key != key)
    };
    let is_two_moves = join == Join::Chain
        && if turns {
            opens_like_a_move()
        } else if differs {
            opens_like_a_move() && !is_habit()
        } else {
            is_spaced_oddly() && pattern.usual(stream).is_empty()
        };
    let last_end = stream.places[at + if turns { length - 2 } else { form.naming.width() - 1 }];
    let opens_line = join == Join::Chain
        && breaks
        && stream.tokens[last_end + 1].line != stream.tokens[last_end].line;
    let is_filler = |joint: &Joint| pattern.filler.iter().flatten().any(|it| it.key == joint.key);
    let spans_filler = pairs()
        .any(|(joint, usual)| joint.key != usual.key && is_filler(joint) && !joint.is_wordless);
    if pattern.is_steady && (is_two_moves || spans_filler || opens_line || differs && breaks) {
        return None;
    }
    let (belief, fit) =
        before.map_or(Belief::default(), |it| it.belief).after(shaped, before.is_none());
    let mut score = before.map_or(0, |it| it.score)
        + match fit {
            Fit::Legal => worth::LEGAL,
            Fit::Possible => worth::POSSIBLE,
            Fit::Illegal => worth::ILLEGAL,
            Fit::NoJump => worth::NO_JUMP,
        };
    if let Some(over) = form.over.filter(|_| fit > Fit::NoJump) {
        let is_right = form.naming.square(&values[over..]) == hop.jump().map(Jump::over);
        score += if is_right { worth::MIDDLE } else { -worth::MIDDLE };
    }
    score += match (pattern.is_steady, differs) {
        (true, true) => worth::ODD_WORDS,
        (true, false) => 0,
        (false, _) => worth::FREE_WORDS,
    };
    score += if breaks { worth::BROKEN_LINE } else { 0 };
    let is_usual = |slot: usize, at: usize| {
        let joint = stream.joints[at];
        pattern.filler[slot].is_none_or(|it| {
            it.key == joint.key && (!pattern.by_lines || it.breaks_line == joint.breaks_line)
        })
    };
    let labels = pattern.period - length;
    score += match join {
        Join::First => 0,
        Join::Irregular => worth::IRREGULAR_JOIN,
        Join::Regular if (0..=labels).all(|slot| is_usual(slot, at - labels + slot)) => {
            worth::USUAL_JOIN
        }
        Join::Regular => 0,
        Join::Chain if differs && pattern.is_steady => 0,
        Join::Chain if !turns && (differs || is_usual(0, at + form.naming.width())) => {
            worth::UNMARKED_CHAIN
        }
        Join::Chain => worth::USUAL_JOIN,
    };
    let item = Item { at, hop, fit, join, is_odd: differs && pattern.is_steady };
    Some(Trail { item, belief, score, before: None })
}

/// How well `form` fits the first jumps that look like the pattern's sample: a quick guide to
/// which forms are worth a search.
pub(super) fn rough_fit(stream: &Stream<'_>, pattern: &Pattern<'_>, form: &Form<'_>) -> usize {
    let (mut belief, mut fit, mut faults) = (Belief::default(), 0, 0);
    for (index, &at) in pattern.hits.iter().enumerate() {
        let hop = form.hop(&stream.values[at..]);
        let (after, found) =
            hop.jump().map_or((belief, Fit::NoJump), |_| belief.after(hop, index == 0));
        (belief, fit) = (after, fit + (found as usize).pow(2));
        faults += usize::from(found < Fit::Possible);
        if faults > 3 && 2 * faults > index {
            break;
        }
    }
    fit
}
