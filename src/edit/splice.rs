//! Turns a plan into edits of a record's text, and checks that the new text reads as planned.

use std::ops::Range;

use super::command::Placement;
use super::editor::edited;
use super::messages::EditorError;
use super::outline::{Line, Meaning, Outline, Step, WrittenComment};
use super::patch::{Patch, Piece};
use super::plan::{Fate, IntendedSetup, NewComment, NewLine, NewTurn, Plan, StepPlan};
use super::style::{Style, TurnStyle, new_line, spans_of_stops};
use crate::diagnostic::TextEdit;
use crate::notation::parse::head_spans;
use crate::notation::tree::{Tag, Turn};
use crate::notation::{
    Comment, DisputedRule, TagName, TagNode, Version, Waypoint, Word, escape_tag_value,
};
use crate::resolve::Setup;
use crate::rules::anglicorum::Side;
use crate::{Error, Record};

/// A record after a plan has been carried out.
pub(super) struct Spliced {
    pub(super) edits: Vec<TextEdit>,
    pub(super) record: Record,
    pub(super) outline: Outline,
    /// The tags without which the record would have been read under another setup.
    pub(super) added_tags: Vec<(String, String)>,
}

/// Carries out a plan in the record's own style, or with canonical signs where its own would be
/// misread. If the change would alter what is inferred, it adds the fewest tags that prevent that.
pub(super) fn splice(
    record: &Record,
    outline: &Outline,
    earlier: Option<&Outline>,
    plan: &Plan,
) -> Result<Spliced, Error> {
    let setup = match plan.setup {
        IntendedSetup::Given(setup) => setup,
        IntendedSetup::Same | IntendedSetup::Any => *outline.setup(),
    };
    let attempt = |style: &Style<'_>, added_tags: Vec<(String, String)>| {
        let (edits, meanings) = Splicer::run(outline, plan, style, &setup, &added_tags);
        let record = edited(record, &edits)?;
        let new = Outline::read(&record)?;
        let has_setup = match plan.setup {
            IntendedSetup::Any => new.setup().game() == setup.game(),
            _ => *new.setup() == setup,
        };
        if !has_setup || new.meanings() != meanings {
            return Err(Error::new(EditorError::WouldReadOtherwise));
        }
        Ok(Spliced { edits, record, outline: new, added_tags })
    };
    let in_style = |is_plain| {
        let style = Style::of(outline, earlier, is_plain);
        attempt(&style, Vec::new()).or_else(|refusal: Error| {
            let mut best = attempt(&style, missing_tags(outline, plan, &setup)).or(Err(refusal))?;
            for index in (0..best.added_tags.len()).rev() {
                let mut fewer = best.added_tags.clone();
                fewer.remove(index);
                best = attempt(&style, fewer).unwrap_or(best);
            }
            Ok(best)
        })
    };
    // The caller has not seen the text that a diagnostic would point into.
    in_style(false).or_else(|_: Error| in_style(true)).map_err(|error| Error::new(error.phrase()))
}

/// The tags that state all of `setup` which the record leaves to inference, the most basic first.
fn missing_tags(outline: &Outline, plan: &Plan, setup: &Setup) -> Vec<(String, String)> {
    let mut tags = vec![(TagName::Game, setup.game().word().to_owned())];
    match setup {
        _ if matches!(plan.setup, IntendedSetup::Any) => {}
        Setup::Anglicorum(setup) => tags.extend([
            (TagName::Points, setup.points.word().to_owned()),
            (TagName::First, setup.first.word().to_owned()),
        ]),
        Setup::Solitaire(setup) => {
            tags.push((TagName::Board, setup.board.word().to_owned()));
            tags.push((TagName::Holes, setup.holes.word().to_owned()));
            tags.extend(match (setup.problem, setup.start) {
                _ if outline.parsed.resolved.sketch.is_some() => None,
                (Some(problem), _) => Some((TagName::Problem, problem.word().to_owned())),
                (None, start) => {
                    start.map(|start| (TagName::Start, setup.layout(&start).to_string()))
                }
            });
        }
    }
    let is_missing = |name: &str| match plan.tags.iter().find(|(planned, _)| planned == name) {
        Some((_, value)) => value.is_none(),
        None => outline.tags_named(name).next().is_none(),
    };
    let named = tags.into_iter().map(|(tag, value)| (tag.word().to_owned(), value));
    named.filter(|(name, _)| is_missing(name)).collect()
}

/// A tag's name, with its new value or `None` for its removal.
type TagChange<'a> = (&'a str, Option<&'a str>);

/// The change to the `Notation` tag that goes with a change of reading. Without it, an older release
/// would play the record by other rules. It refuses the marks of version 2 anyway, so those need none.
fn version_change(outline: &Outline, changes: &[TagChange<'_>]) -> Option<TagChange<'static>> {
    let changes_reading = changes.iter().any(|(name, _)| DisputedRule::named(name).is_some());
    let mut draft = changes_reading.then(|| outline.parsed.draft())?;
    let Setup::Anglicorum(setup) = &mut draft.setup else { return None };
    setup.reading = setup.reading.with_tags(changes.iter().copied());
    let (name, needed) = (TagName::Notation.word(), draft.version());
    let stated = Version::stated(outline.parsed.tag(name).as_deref())?;
    (needed != stated && needed.max(stated) > Version::Two).then(|| (name, needed.tag_value()))
}

/// Where a line of play has got to in the new text.
#[derive(Clone, Copy)]
struct Count {
    /// How many turns of the game have been written.
    turns: usize,
    to_play: Option<Side>,
    /// How far the last written number is ahead of the true one, as in an excerpt.
    ahead: i64,
    /// What is added to the record's own numbers, so that they follow on.
    correction: i64,
    /// Whether turns have come or gone since the last written number.
    follows_change: bool,
}

impl Count {
    fn pass(&mut self, turn: &Turn) {
        self.turns += 1;
        self.to_play = self.to_play.map(|side| turn.written().mover(side).opponent());
    }
}

/// Where new turns are written, and which turns of the record show how.
#[derive(Clone, Copy)]
struct Spot<'a> {
    at: usize,
    depth: usize,
    near: (&'a Line, usize),
}

/// One walk over a record, which notes in a [`Patch`] each piece that stays, goes or comes.
struct Splicer<'a> {
    outline: &'a Outline,
    plan: &'a Plan,
    style: &'a Style<'a>,
    /// The setup that the new text is to be read under.
    setup: &'a Setup,
    patch: Patch<'a>,
    unchanged: &'a StepPlan,
}

impl<'a> Splicer<'a> {
    fn run(
        outline: &Outline,
        plan: &Plan,
        style: &Style<'_>,
        setup: &Setup,
        added_tags: &[(String, String)],
    ) -> (Vec<TextEdit>, Vec<Meaning>) {
        let (patch, unchanged) = (Patch::new(outline), &StepPlan::default());
        let mut splicer = Splicer { outline, plan, style, setup, patch, unchanged };
        splicer.tags(added_tags);
        // The turns that take the place of an excerpt's first are numbered as it was.
        let first =
            outline.main.turns().first().filter(|step| splicer.plan(step).fate != Fate::Stays);
        let ahead =
            first.and_then(|step| step.turn.number).map_or(0, |number| i64::from(number) - 1);
        let to_play = outline.setup().first();
        splicer.line(
            &outline.main,
            Count { turns: 0, to_play, ahead, correction: 0, follows_change: false },
        );
        splicer.patch.finish()
    }

    fn plan(&self, step: &Step) -> &'a StepPlan {
        self.plan.of(step).unwrap_or(self.unchanged)
    }

    fn tags(&mut self, added: &[(String, String)]) {
        let (outline, text) = (self.outline, self.outline.text());
        let (nodes, mut last_kept) = (&outline.parsed.syntax.tags, None);
        let added = added.iter().map(|(name, value)| (&name[..], Some(&value[..])));
        let planned = self.plan.tags.iter().map(|(name, value)| (&name[..], value.as_deref()));
        let mut changes: Vec<_> = planned.chain(added).collect();
        changes.extend(version_change(outline, &changes));
        for (index, node) in nodes.iter().enumerate() {
            let tag = outline.tag(node);
            match changes.iter().rfind(|(name, _)| TagName::same(name, &tag.name)) {
                Some((_, None)) => {
                    self.patch.remove(node.span.range());
                    continue;
                }
                Some((_, Some(value))) => {
                    self.retag(node, Tag { value: self.style.tag_value(&tag.name, value), ..tag });
                }
                None => self.patch.keep(node.span.range(), Meaning::Tag(tag), false),
            }
            last_kept = Some(index);
        }

        let is_new = |name: &str| outline.tags_named(name).next().is_none();
        let new = changes.iter().filter_map(|&(name, value)| Some((name, value?)));
        let mut new: Vec<_> = new.filter(|(name, _)| is_new(name)).collect();
        new.sort_by_key(|&(name, _)| name != TagName::Game.word());
        let top = nodes
            .first()
            .map_or(text.len() - text.trim_start().len(), |tag| tag.span.range().start);
        for (name, value) in new {
            let tag = self.style.tag(name, value);
            // A `Game` tag comes first, since a record begins with it.
            let (at, written) = match last_kept.filter(|_| name != TagName::Game.word()) {
                None => (self.patch.line_start(top).unwrap_or(top), format!("{tag}\n")),
                Some(last) => {
                    let span = nodes[last].span.range();
                    let is_alone =
                        self.patch.line_start(span.start).and(self.patch.line_end(span.end));
                    (span.end, format!("{}{tag}", if is_alone.is_some() { '\n' } else { ' ' }))
                }
            };
            self.patch.insert(at, Piece::new(written, Meaning::Tag(tag)));
        }
    }

    /// Gives a tag another value, and keeps its name and its quotes if they can hold that.
    fn retag(&mut self, node: &TagNode, tag: Tag) {
        let (text, span, old) = (self.outline.text(), node.span.range(), node.value.range());
        let value = escape_tag_value(&tag.value);
        let written = match self.style.is_plain {
            true => tag.to_string(),
            false => [&text[span.start..old.start], &value, &text[old.end..span.end]].concat(),
        };
        self.patch.replace(span, Piece::new(written, Meaning::Tag(tag)));
    }

    fn line(&mut self, line: &'a Line, mut count: Count) {
        let mut index = 0;
        while index < line.steps.len() {
            let before = count;
            if index == 0 {
                self.comments(&line.steps[0], 0..0);
                self.opening_comments(line);
            } else {
                let rewritten = self.turn(line, index, &mut count);
                self.comments(&line.steps[index], rewritten);
                self.new_comments(&line.steps[index]);
                let fork = Count { turns: before.turns, to_play: before.to_play, ..count };
                self.variations(line, index, fork);
            }
            let removed = line.steps[index + 1..].iter();
            let next =
                index + 1 + removed.take_while(|step| self.plan(step).fate != Fate::Stays).count();
            self.between(line, index, next, &mut count);
            index = next;
        }
    }

    /// Keeps a turn, with the number and the play that it is to have. Returns the span of the steps
    /// that it has rewritten.
    fn turn(&mut self, line: &'a Line, index: usize, count: &mut Count) -> Range<usize> {
        let (step, text) = (&line.steps[index], self.outline.text());
        let (old, new) = (self.outline.play(step), self.plan(step).play.as_ref());
        count.pass(new.unwrap_or(&old));
        self.patch.keep(
            step.span.start..step.span.start,
            Meaning::of_turn(new.unwrap_or(&old)),
            false,
        );
        if let Some(written) = step.turn.number.map(i64::from) {
            let number = self.renumber(written, line.played + index, count);
            if number != written
                && let Some(span) = head_spans(text, &step.turn).number
            {
                self.patch.respell(span.range(), number.to_string());
            }
        }
        let Some(new) = new else { return 0..0 };

        let (head, style) = (head_spans(text, &step.turn), self.style.of_turn(line, index));
        if let Some((span, side)) = head.side.zip(new.side).filter(|_| new.side != old.side) {
            self.patch.respell(span.range(), self.style.side(side));
        }
        if let Some(span) = head.roll {
            // A misplay out of turn must name its side.
            let side =
                new.side.filter(|_| head.side.is_none() && new.is_sic && new.side != step.side);
            let side = side.map(|side| self.style.side(side) + " ").unwrap_or_default();
            let roll = if new.roll == old.roll {
                span.text(text).to_owned()
            } else {
                style.roll(new.roll)
            };
            self.patch.respell(span.range(), side + &roll);
        }
        let rewritten = self.steps(step, &style, &old.stops, &new.stops);
        match self.outline.parsed.syntax.body.sic(&step.turn) {
            Some(sic) if !new.is_sic => self.patch.remove(sic.range()),
            None if new.is_sic => self.patch.insert(step.span.end, Piece::signs(" (sic)")),
            _ => {}
        }
        rewritten
    }

    /// The number that a turn is to have, which was the `old`th of the game and has this one.
    fn renumber(&self, written: i64, old: usize, count: &mut Count) -> i64 {
        let [was_due, is_due] =
            [old, count.turns].map(|turn| self.style.counting.number(turn) as i64);
        let was_ahead = written - was_due;
        if std::mem::take(&mut count.follows_change) {
            let is_true = written == is_due || was_ahead == 0;
            count.correction = if is_true { 0 } else { count.ahead } - was_ahead;
        }
        count.ahead = was_ahead + count.correction;
        is_due + count.ahead
    }

    /// Rewrites just the places that differ, if the steps keep their shape, and else those from the
    /// first that differs to the last. Returns the span of any text between them that has gone.
    fn steps(
        &mut self,
        step: &Step,
        style: &TurnStyle<'_>,
        old: &[Waypoint],
        new: &[Waypoint],
    ) -> Range<usize> {
        let spans = spans_of_stops(self.outline, &step.turn);
        let shape = |stop: &Waypoint| (stop.ends_step(), stop.over);
        if old.iter().map(shape).eq(new.iter().map(shape)) && spans.len() == old.len() {
            for (index, span) in
                spans.iter().enumerate().filter(|&(index, _)| old[index] != new[index])
            {
                self.patch.respell(span.range(), self.style.stops(style, &new[index..=index]));
            }
            return 0..0;
        }
        let is_whole = self.style.is_plain
            || spans.len() != old.len()
            || old.iter().chain(new).any(|stop| stop.over);
        let (span, written) = match old.len().min(new.len()).checked_sub(1).filter(|_| !is_whole) {
            None => (step.turn.play.range(), self.style.steps(style, new)),
            Some(most) => {
                // At least one place is rewritten, and the sign after the last must stay right.
                let same = |(old, new): &(&Waypoint, &Waypoint)| old == new;
                let first = old.iter().zip(new).take(most).take_while(same).count();
                let ends = old.iter().rev().zip(new.iter().rev());
                let kept = ends.take(most - first).take_while(same).count();
                let last = |stops: &[Waypoint], kept: usize| stops.len() - 1 - kept;
                let fits =
                    |&kept: &usize| shape(&old[last(old, kept)]) == shape(&new[last(new, kept)]);
                let kept = (0..=kept).rev().find(fits).unwrap_or(0);
                let span = spans[first].to(spans[last(old, kept)]).range();
                (span, self.style.stops(style, &new[first..=last(new, kept)]))
            }
        };
        self.patch.respell(span.clone(), written);
        span
    }

    /// Keeps, changes and removes the comments of a step. Any that stood among the steps that were
    /// `rewritten` come after those.
    fn comments(&mut self, step: &Step, rewritten: Range<usize>) {
        for (index, old) in step.comments.iter().enumerate() {
            let change = self.plan(step).changed_comments.get(&index);
            match (change, rewritten.contains(&old.span().start)) {
                (None, false) => {
                    self.patch.keep(old.span(), self.meaning(&old.comment), old.ends_line)
                }
                (None, true) => {
                    self.write_comment(rewritten.end, &NewComment::copy(self.outline, old), " ")
                }
                (Some(Some(new)), false) => {
                    let (text, ends_line) = self.style.comment_like(old, new);
                    self.patch.replace(
                        old.span(),
                        Piece { ends_line, ..Piece::new(text, self.meaning(new)) },
                    );
                }
                (Some(Some(new)), true) => {
                    self.write_comment(rewritten.end, &new.clone().into(), " ")
                }
                (Some(None), false) => self.patch.remove(old.span()),
                (Some(None), true) => {}
            }
        }
    }

    fn meaning(&self, comment: &Comment) -> Meaning {
        Meaning::of_comment(comment, self.setup)
    }

    /// The comments of a step that stay, and that follow its play or the tags.
    fn kept_comments<'s>(
        &self,
        step: &'s Step,
    ) -> impl Iterator<Item = &'s WrittenComment> + use<'s, 'a> {
        let changes = &self.plan(step).changed_comments;
        let kept =
            step.comments.iter().enumerate().filter(|(index, _)| changes.get(index) != Some(&None));
        kept.map(|(_, comment)| comment).filter(|comment| comment.span().start >= step.span.end)
    }

    /// Where new turns and variations go after a step. That is before a closing `etc.` or score,
    /// unless that would part the step from a mark or a variation of its own.
    fn end_of(&self, step: &Step) -> usize {
        let removed = &self.plan(step).removed_variations;
        let variations =
            step.variations.iter().enumerate().filter(|(index, _)| !removed.contains(index));
        let open = self.kept_comments(step).take_while(|comment| !comment.closes_play);
        let marks = self.kept_comments(step).filter(|kept| kept.comment.remark().is_none());
        let ends = open.chain(marks).map(|comment| comment.span().end);
        ends.chain(variations.map(|(_, line)| line.closing.end)).fold(step.span.end, usize::max)
    }

    fn new_comments(&mut self, step: &Step) {
        for (comment, placement) in &self.plan(step).new_comments {
            let precedes = |kept: &&WrittenComment| match placement {
                _ if kept.closes_play => false,
                // A `?` or a `??` is a comment only right after its step.
                _ if kept.is_bare() => true,
                // A mark stays on the line of its turn.
                Placement::Last => !kept.ends_line || comment.remark().is_some(),
                _ => false,
            };
            let last = self.kept_comments(step).take_while(precedes).last();
            if *placement != Placement::OwnLine {
                let at = last.map_or(step.span.end, |last| last.span().end);
                self.write_comment(at, &comment.clone().into(), " ");
            }
        }
    }

    /// Adds the new comments of the position that a line starts from.
    fn opening_comments(&mut self, line: &Line) {
        let start = &line.steps[0];
        let new = &self.plan(start).new_comments;
        if !new.is_empty() && &self.outline.text()[start.span.clone()] == "(" {
            self.patch.insert(start.span.end, Piece::signs(format!("{} ", self.style.or())));
        }
        let last = self.kept_comments(start).last().map(WrittenComment::span);
        let first =
            self.kept_comments(start).find(|kept| !kept.is_bare()).map(WrittenComment::span);
        let first_turn = line.turns().first().map(|step| step.span.start);
        let mut is_below_tags = last.is_none();
        for (comment, placement) in
            new.iter().filter(|(_, placement)| *placement != Placement::OwnLine)
        {
            let comment = &comment.clone().into();
            let first =
                first.as_ref().filter(|_| *placement == Placement::First).map(|first| first.start);
            match (first.or(first_turn.filter(|_| last.is_none())), &last) {
                // The blanks before a comment go with it, so the author's own must come after it.
                (Some(next), None) if line.depth == 0 && self.patch.line_start(next).is_none() => {
                    self.write_comment(start.span.end, comment, " ")
                }
                (Some(next), _) => {
                    self.write_comment(next, comment, "");
                    self.patch.insert(next, Piece::signs(self.patch.gap_before(next)));
                }
                (None, Some(last)) => {
                    self.write_comment(last.end, comment, &self.patch.gap_before(last.start))
                }
                (None, None) => {
                    let gap = if std::mem::take(&mut is_below_tags) { "\n\n" } else { "\n" };
                    self.write_comment(start.span.end, comment, gap);
                }
            }
        }
    }

    fn variations(&mut self, line: &'a Line, index: usize, fork: Count) {
        let (step, plan) = (&line.steps[index], self.plan(&line.steps[index]));
        for (index, variation) in step.variations.iter().enumerate() {
            if plan.removed_variations.contains(&index) {
                self.patch.remove(variation.span());
                continue;
            }
            self.patch.keep(variation.steps[0].span.clone(), Meaning::VariationOpens, false);
            self.line(variation, fork);
            self.patch.keep(variation.closing.clone(), Meaning::VariationCloses, false);
        }
        if !plan.new_variations.is_empty() {
            let spot = Spot { at: self.end_of(step), depth: line.depth, near: (line, index) };
            plan.new_variations.iter().for_each(|new| self.write_variation(spot, new, fork));
        }
    }

    /// Removes the turns between two steps that stay, and writes the new ones there.
    fn between(&mut self, line: &'a Line, index: usize, next: usize, count: &mut Count) {
        let (step, removed) = (&line.steps[index], &line.steps[index + 1..next]);
        let new = self.new_between(&line.steps[index..next]);
        let has_new = !new.turns.is_empty() || !new.comments.is_empty();
        let spot = |at| Spot { at, depth: line.depth, near: (line, index) };
        let opens_variation = index == 0 && line.depth > 0;
        count.follows_change |= !removed.is_empty() || !new.turns.is_empty();

        match (removed.first().zip(removed.last()), line.steps.get(next)) {
            (None, _) if !has_new => {}
            (Some((first, last)), _) if has_new => {
                self.write_line(spot(first.span.start), &new, Some(""), opens_variation, count);
                self.patch.respell(first.span.start..last.end(), String::new());
            }
            (Some((first, _)), Some(next))
                if index == 0 || self.patch.line_start(first.span.start).is_some() =>
            {
                // The next turn keeps its own indent, if it has a line to itself too.
                let (from, to) = (first.span.start, next.span.start);
                let lines = self.patch.line_start(from).zip(self.patch.line_start(to));
                let (from, to) = lines.unwrap_or((from, to));
                self.patch.respell(from..to, String::new());
            }
            (Some((first, last)), _) => {
                match self.outline.text()[step.end()..first.span.start].trim() {
                    signs if signs.is_empty() || index == 0 => {
                        self.patch.remove(first.span.start..last.end())
                    }
                    _ => self.patch.respell(step.end()..last.end(), String::new()),
                }
            }
            (None, _) if new.turns.is_empty() => {
                let at = self
                    .kept_comments(step)
                    .map(|kept| kept.span().end)
                    .fold(self.end_of(step), usize::max);
                self.write_line(spot(at), &new, None, false, count);
            }
            (None, _) if index > 0 => {
                self.write_line(spot(self.end_of(step)), &new, None, false, count)
            }
            (None, Some(next)) => {
                self.write_line(spot(next.span.start), &new, Some(""), opens_variation, count);
                let gap = self.style.near(line, index, count.turns + 1, line.depth).gap;
                self.patch.insert(next.span.start, Piece::signs(gap));
            }
            (None, None) => {
                let at = self.end_of(step);
                let is_below_tags = at == step.span.end
                    && self
                        .plan(step)
                        .new_comments
                        .iter()
                        .all(|(_, placement)| *placement == Placement::OwnLine);
                self.write_line(
                    spot(at),
                    &new,
                    Some(if is_below_tags { "\n\n" } else { "\n" }),
                    false,
                    count,
                );
            }
        }
    }

    /// What is written after the first of `steps`, in the place of the others.
    fn new_between(&self, steps: &[Step]) -> NewLine {
        let mut new = NewLine::default();
        for step in steps {
            let plan = self.plan(step);
            if plan.fate == Fate::LeavesItsComments {
                let kept = step.comments.iter().enumerate();
                let kept = kept.filter(|(index, _)| !plan.changed_comments.contains_key(index));
                new.last_comments()
                    .extend(kept.map(|(_, old)| NewComment::copy(self.outline, old)));
            }
            new.turns.extend(plan.new_turns.iter().cloned());
        }
        let comments = self.plan(&steps[0]).new_comments.iter();
        let below = comments.filter(|(_, placement)| *placement == Placement::OwnLine);
        new.last_comments().extend(below.map(|(comment, _)| NewComment::on_own_line(comment)));
        new
    }

    /// Writes comments and turns. `lead` comes before the first of them, in the place of the usual gap.
    fn write_line(
        &mut self,
        spot: Spot<'a>,
        new: &NewLine,
        mut lead: Option<&str>,
        mut opens_variation: bool,
        count: &mut Count,
    ) {
        for comment in &new.comments {
            self.write_comment(spot.at, comment, lead.take().unwrap_or(" "));
        }
        for turn in &new.turns {
            let (fork, (line, index)) = (*count, spot.near);
            count.pass(&turn.play);
            let mut style = self.style.near(line, index, count.turns, spot.depth);
            if std::mem::take(&mut opens_variation) {
                style = self.style.opening(style, count.turns);
            }
            let number = self.style.counting.number(count.turns) as i64 + count.ahead;
            let sides = (turn.play.side.or(fork.to_play), fork.to_play);
            let head = self.style.head(&style, number.max(1), sides, spot.depth);
            let spelling = turn.spelling.clone().filter(|_| !self.style.is_plain);
            let written = match spelling {
                Some(_) => turn.play.clone(),
                None => self.style.with_dice_like(&style, &turn.play),
            };
            let play = spelling.unwrap_or_else(|| self.style.play(&style, &written));
            let text = [lead.take().unwrap_or(&style.gap), &head, &play].concat();
            self.patch.insert(spot.at, Piece::new(text, Meaning::of_turn(&written)));
            self.write_annotations(spot, turn, fork);
        }
    }

    fn write_annotations(&mut self, spot: Spot<'a>, turn: &NewTurn, fork: Count) {
        let (closing, comments): (Vec<_>, Vec<_>) =
            turn.comments.iter().partition(|new| new.closes_play);
        comments.into_iter().for_each(|comment| self.write_comment(spot.at, comment, " "));
        turn.variations.iter().for_each(|new| self.write_variation(spot, new, fork));
        closing.into_iter().for_each(|comment| self.write_comment(spot.at, comment, " "));
    }

    /// A variation starts a line if each turn does.
    fn write_variation(&mut self, spot: Spot<'a>, new: &NewLine, mut count: Count) {
        let (line, index) = spot.near;
        let starts_line =
            |turn| self.style.near(line, index, turn, spot.depth).gap.starts_with('\n');
        let gap = match starts_line(count.turns + 1) && starts_line(count.turns + 2) {
            true => new_line(spot.depth) + "   ",
            false => " ".to_owned(),
        };
        let opening = format!("{gap}({}", self.style.or());
        self.patch.insert(spot.at, Piece::new(opening, Meaning::VariationOpens));
        self.write_line(Spot { depth: spot.depth + 1, ..spot }, new, Some(" "), true, &mut count);
        self.patch.insert(spot.at, Piece::new(")", Meaning::VariationCloses));
    }

    fn write_comment(&mut self, at: usize, new: &NewComment, gap: &str) {
        let (text, ends_line) = match &new.spelling {
            Some(text) if gap == " " => (text.clone(), new.ends_line),
            Some(text) => ([gap, text.trim_start()].concat(), new.ends_line),
            None => {
                let (text, ends_line) = self.style.comment(&new.comment);
                ([gap, &text].concat(), ends_line)
            }
        };
        self.patch.insert(at, Piece { ends_line, ..Piece::new(text, self.meaning(&new.comment)) });
    }
}
