//! Finds the item that repeats: where atoms have the shape of jumps, and what stands round them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::form::{Form, Target};
use super::naming::{Naming, Script};
use super::stream::{Joint, Stream};
use super::token::{Token, Value};
use crate::rules::solitaire::Jump;

/// The most atoms between two jumps that count or label, as the date and time in a log do.
const MOST_LABELS: usize = 20;

#[derive(Clone, Debug)]
pub(super) struct Pattern<'a> {
    pub(super) form: Form<'a>,
    /// How many atoms lie from the start of one jump to that of the next.
    pub(super) period: usize,
    /// The first atom of a jump that is written in the usual way.
    pub(super) sample: usize,
    /// Whether the same words stand within every jump. In free prose they do not.
    pub(super) is_steady: bool,
    /// What stands before each atom from the end of a jump to the start of the next, if it is steady.
    pub(super) filler: Vec<Option<Joint>>,
    /// The first atom of a jump that has the usual tokens after it.
    pub(super) filler_sample: Option<usize>,
    /// Whether each jump or chain has its own line.
    pub(super) by_lines: bool,
    /// The first atoms of its first few jumps.
    pub(super) hits: Vec<usize>,
    /// Other joints that often stand within jumps, as `, then to` does in chains.
    pub(super) chain_links: Vec<u64>,
    /// How often it repeats.
    pub(super) support: usize,
}

impl Pattern<'_> {
    /// The tokens that usually stand between two jumps.
    pub(super) fn usual<'s>(&self, stream: &'s Stream<'_>) -> &'s [Token] {
        self.filler_sample
            .map_or(&[], |at| stream.between(at + self.form.length() - 1, at + self.period))
    }

    /// How many of the usual tokens stand before their last line end, if they have one.
    pub(super) fn usual_line_end(&self, stream: &Stream<'_>) -> Option<usize> {
        let line = stream.atom(self.filler_sample? + self.period).line;
        self.by_lines.then(|| self.usual(stream).iter().filter(|it| it.line != line).count())
    }
}

/// The patterns of jumps that are written as their two ends, or as a hole and a vector.
pub(super) fn of_ends<'a>(stream: &Stream<'_>, naming: Naming<'a>) -> Vec<Pattern<'a>> {
    let width = naming.width();
    let form = |second, target| Form { naming, hole: 0, second, target, over: None };
    let landings = (width..=2 * width + 1).map(|second| form(second, Target::Landing));
    let vector = (width == 2).then(|| form(2, Target::Vector));
    let patterns = landings.chain(vector).flat_map(|form| {
        let jump = |at: usize| form.hop(&stream.values[at..]).jump();
        let starts = 0..(stream.len() + 1).saturating_sub(form.length());
        let hits: Vec<_> = starts.filter_map(|at| Some((at, Some(jump(at)?)))).collect();
        of_hits(stream, form, &hits)
    });
    patterns.collect()
}

/// The patterns of jumps that are written as a hole and a direction, whatever the directions mean.
pub(super) fn of_headings<'a>(
    stream: &Stream<'_>,
    naming: Naming<'a>,
    target: Target,
) -> Vec<Pattern<'a>> {
    let patterns = [(0, naming.width()), (1, 0)].into_iter().flat_map(|(hole, second)| {
        let form = Form { naming, hole, second, target, over: None };
        let is_hit = |&at: &usize| {
            matches!(stream.values[at + second], Value::Direction(_))
                && naming.square(&stream.values[at + hole..]).is_some()
        };
        let starts = 0..(stream.len() + 1).saturating_sub(form.length());
        of_hits(stream, form, &starts.filter(is_hit).map(|at| (at, None)).collect::<Vec<_>>())
    });
    patterns.collect()
}

/// Where atoms fit a form, and the jump that they make if that is known.
type Hit = (usize, Option<Jump>);

fn of_hits<'a>(stream: &Stream<'_>, form: Form<'a>, hits: &[Hit]) -> Vec<Pattern<'a>> {
    let mut alike = BTreeMap::<u64, Vec<Hit>>::new();
    for &hit in hits {
        alike.entry(stream.inner_key(hit.0, form.length())).or_default().push(hit);
    }
    let mut alike: Vec<_> = alike.into_values().collect();
    alike.sort_by_key(|hits| (Reverse(hits.len()), hits[0].0));
    let is_varied = alike.len() > 1
        && (4 * alike[0].len() < 3 * hits.len()
            || stream.script == Script::Squares && alike[0].len() + 2 < hits.len());
    let least = (stream.len() / (8 * MOST_LABELS)).max(stream.len().min(32) / 16).max(1);
    let steady = alike
        .iter()
        .take(3)
        .filter(|hits| hits.len() >= least.min(4))
        .filter_map(|hits| learn(stream, form, hits, true));
    let habits = alike.iter().skip(1).take(3).filter(|hits| hits.len() > 1);
    let chain_links: Vec<_> =
        habits.map(|hits| stream.joints[hits[0].0 + form.naming.width()].key).collect();
    let steady = steady.map(|pattern| Pattern { chain_links: chain_links.clone(), ..pattern });
    steady.chain(is_varied.then(|| learn(stream, form, hits, false)).flatten()).collect()
}

fn learn<'a>(
    stream: &Stream<'_>,
    form: Form<'a>,
    hits: &[Hit],
    is_steady: bool,
) -> Option<Pattern<'a>> {
    let (form, hits) = with_middle(stream, form, hits);
    let length = form.length();
    let mut by_period = vec![Vec::new(); MOST_LABELS + 1];
    let mut chained = 0;
    for (index, &(at, jump)) in hits.iter().enumerate() {
        let later =
            hits[index + 1..].iter().take_while(|(next, _)| next - at <= length + MOST_LABELS);
        if later.clone().any(|(next, _)| Some(next - at) == form.chain_step()) {
            chained += 1;
            continue;
        }
        for &(next, _) in
            later.filter(|&&(next, other)| next >= at + length && may_follow(jump, other))
        {
            by_period[next - at - length].push(at);
        }
    }
    let (labels, starts) = by_period.iter().enumerate().max_by_key(|(labels, starts)| {
        // Twice the period fits nearly as often as the period.
        (starts.len() * (40 - labels), Reverse(*labels))
    })?;
    let period = length + labels;
    let joints = |slot: usize| starts.iter().map(move |at| stream.joints[at + slot]);
    let steady = |slot| {
        let (joint, count) = commonest(joints(slot), |joint| joint.key)?;
        let breaks_line = 4 * joints(slot).filter(|it| it.breaks_line).count() >= 3 * starts.len();
        Some((Joint { breaks_line, ..joint }, 2 * count > starts.len()))
    };
    let filler: Vec<_> = (length..=period).map(steady).collect();
    let spelling = |at: &usize| {
        let joints = &stream.joints[at + 1..at + length];
        let spacing = joints.iter().fold(0, |all: u64, it| {
            all.rotate_left(9) ^ it.spacing << 1 ^ u64::from(it.breaks_line)
        });
        stream.inner_key(*at, length) ^ spacing
    };
    Some(Pattern {
        form,
        period,
        sample: commonest(hits.iter().map(|hit| hit.0), spelling)?.0,
        is_steady,
        by_lines: filler.iter().flatten().any(|(joint, _)| joint.breaks_line),
        filler: filler
            .into_iter()
            .map(|it| it.and_then(|(joint, holds)| holds.then_some(joint)))
            .collect(),
        filler_sample: commonest(starts.iter().copied(), |at| {
            let breaks =
                (length..=period).filter(|slot| stream.joints[at + slot].breaks_line).count();
            stream.inner_key(at + length - 1, labels + 2) ^ breaks as u64
        })
        .map(|(at, _)| at),
        hits: hits.iter().take(16).map(|hit| hit.0).collect(),
        chain_links: Vec::new(),
        support: 2 * (starts.len() + chained) + 1,
    })
}

/// Widens the form to the hole that is jumped, if that is mostly written before, between or after the ends.
fn with_middle<'a>(stream: &Stream<'_>, form: Form<'a>, hits: &[Hit]) -> (Form<'a>, Vec<Hit>) {
    let width = form.naming.width();
    let before = Form { hole: width, second: form.second + width, over: Some(0), ..form };
    let between = (form.second >= 2 * width).then_some(Form { over: Some(width), ..form });
    let after = Form { over: Some(form.length()), ..form };
    for wider in
        between.into_iter().chain([after, before]).filter(|_| form.target == Target::Landing)
    {
        let fits = |&(at, jump): &Hit| {
            let at = at.checked_sub(wider.hole).filter(|at| at + wider.length() <= stream.len())?;
            let over = form.naming.square(&stream.values[at + wider.over?..]);
            (over == jump.map(Jump::over)).then_some((at, jump))
        };
        let fitting: Vec<_> = hits.iter().filter_map(fits).collect();
        if 2 * fitting.len() > hits.len()
            || Some(wider) == between && 2 * fitting.len() == hits.len()
        {
            return (wider, fitting);
        }
    }
    (form, hits.to_vec())
}

/// A log repeats numbers that have the shape of a jump by chance, but no game makes a jump twice running.
fn may_follow(jump: Option<Jump>, next: Option<Jump>) -> bool {
    jump.zip(next).is_none_or(|(jump, next)| jump.over() != next.over())
}

/// The first of the items whose key is the commonest, and how many have it.
fn commonest<T: Copy>(
    items: impl Iterator<Item = T>,
    key: impl Fn(&T) -> u64,
) -> Option<(T, usize)> {
    let mut counts = BTreeMap::new();
    for (index, item) in items.enumerate() {
        counts.entry(key(&item)).or_insert((0, Reverse(index), item)).0 += 1;
    }
    counts
        .into_values()
        .max_by_key(|&(count, first, _)| (count, first))
        .map(|(count, _, item)| (item, count))
}
