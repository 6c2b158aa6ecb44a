//! Weighs a candidate: whether it is a game at all, and what the whole text then says.

use super::aside;
use super::candidates::Candidate;
use super::course::Course;
use super::form::{Form, Target};
use super::game::{Game, Move, Symmetry};
use super::naming::Script;
use super::picture::{Gallery, Pegs};
use super::placing::Setting;
use super::search::{Fit, Item, Join};
use super::token::Kind;
use super::written::Layout;
use crate::import::imported::Known;
use crate::notation::Span;
use crate::rules::Outcome;
use crate::rules::solitaire::Jump;

/// No game is as long, even with some jumps written twice.
const MOST_JUMPS: usize = 100;

pub(super) struct Reading<'a> {
    pub(super) game: Game,
    pub(super) form: Form<'a>,
    pub(super) symmetry: Symmetry,
    pub(super) pegs: Option<Pegs<'a>>,
    pub(super) score: i32,
    /// Whether some jump is damaged, or written unlike the others.
    pub(super) has_slips: bool,
    pub(super) unexplained: Option<Span>,
}

impl Candidate<'_> {
    /// Whether it has enough jumps, in a regular enough order, not to be chance.
    pub(super) fn is_plausible(&self, has_start: bool) -> bool {
        let count =
            |holds: &dyn Fn(&Item) -> bool| self.items.iter().filter(|it| holds(it)).count();
        let (items, form) = (self.items.len(), &self.pattern.form);
        let (legal, possible) =
            (count(&|it| it.fit == Fit::Legal), count(&|it| it.fit >= Fit::Possible));
        let is_regular = 3 * count(&|it| it.join == Join::Irregular || it.is_odd) < items;
        let strays = self.stream.len().saturating_sub(items * self.pattern.period);
        let is_all =
            strays == 0 && self.pattern.is_steady && self.pattern.period <= form.length() + 1;
        let least = match (self.stream.script, form.target) {
            (Script::Squares, Target::Landing) if strays <= 2 * items || is_regular => {
                1 + usize::from(strays > 2)
            }
            (Script::Squares, _) if is_regular => 2,
            _ if !is_regular || strays > 12 * items => return false,
            (Script::Numbers, Target::Landing) if form.length() > 2 => {
                3 - usize::from(is_all) - usize::from(is_all && form.length() > 3)
            }
            (Script::Numbers, Target::Landing) => 3 - usize::from(is_all),
            _ if is_all => 3,
            _ => 5,
        };
        let least = least
            + if self.pattern.is_steady || self.stream.script == Script::Squares { 0 } else { 3 };
        let is_enough = legal >= least || possible >= least + if has_start { 0 } else { 2 };
        let is_plain = self.stream.script == Script::Squares && form.target == Target::Landing;
        let sound = if is_plain { count(&|it| it.fit > Fit::NoJump) } else { possible };
        items <= MOST_JUMPS && is_enough && 5 * sound >= 3 * items - items.min(2)
    }
}

impl<'a> Reading<'a> {
    pub(super) fn new(
        candidate: &'a Candidate<'a>,
        gallery: &Gallery<'a>,
        known: &Known,
    ) -> Option<Self> {
        let Candidate { stream, pattern, items, .. } = candidate;
        let form = pattern.form;
        let layout = Layout::new(stream, pattern, items);
        let setting = Setting {
            gallery,
            board: known.board.or(form.naming.board()),
            start: known.pegs,
            symmetries: symmetries(&layout, known, !gallery.pictures.is_empty()),
        };
        // The rules are asked in the author's own names, before any picture turns the board.
        let course_of = |items: &[Item]| {
            let written = layout.moves(items);
            let moves: Vec<_> = written.iter().map(|it| it.made.clone()).collect();
            let placing = setting.place(&moves)?;
            let start = placing.game.start.or(known.pegs).map(|start| placing.symmetry.undo(start));
            Some((written, Course::new(&moves, placing.game.board, start)))
        };
        let items = trimmed(&layout, items, |items| Some(course_of(items)?.1.outcome));
        if items.is_empty() || hides_holes(&layout, items) {
            return None;
        }
        let (written, course) = course_of(items)?;
        let account = aside::account(&layout, &written, &course);
        let least = 2 * account.damaged + if stream.script == Script::Squares { 0 } else { 2 };
        let sound = items.iter().filter(|it| it.fit >= Fit::Possible).count();
        let placing =
            setting.place(&account.moves).filter(|_| account.damaged == 0 || sound >= least)?;
        let ending = match course.outcome {
            Outcome::Solved => 4,
            Outcome::Stuck => 2,
            _ => 0,
        };
        let has_start = known.pegs.or(placing.game.start).is_some();
        let is_irregular = |it: &Item| it.is_odd || it.leg.from.is_none() || it.leg.to.is_none();
        Some(Self {
            score: candidate.score
                + ending
                + 10 * placing.agreeing as i32
                + if has_start { 4 * placing.legal as i32 } else { 0 }
                - 3 * account.damaged as i32,
            has_slips: account.damaged > 0 || items.iter().any(is_irregular),
            game: Game { comments: account.comments, ..placing.game },
            form,
            symmetry: placing.symmetry,
            pegs: placing.pegs,
            unexplained: account.unexplained,
        })
    }

    /// Whether it is the same game, though perhaps turned or mirrored.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let legs = |moves: &[Move]| {
            moves.iter().flat_map(Move::legs).map(|leg| leg.jump()).collect::<Vec<_>>()
        };
        let theirs = legs(&other.game.moves);
        Symmetry::all().any(|symmetry| legs(&symmetry.moves(&self.game.moves)) == theirs)
    }
}

/// The ways up that the board may lie, each with how unlikely it is.
fn symmetries(layout: &Layout<'_>, known: &Known, has_pictures: bool) -> Vec<(Symmetry, i32)> {
    let (stream, pattern) = (layout.stream, layout.pattern);
    let naming = pattern.form.naming;
    if known.holes.is_some() && naming.tag() == known.holes {
        return vec![(Symmetry::NONE, 0)];
    }
    let before =
        stream.tokens[..stream.places[pattern.sample + pattern.form.hole]].iter().rev().take(4);
    let label = before
        .take_while(|it| !it.is_atom())
        .find(|it| it.kind == Kind::Word)
        .map(|it| it.text(stream.text).to_lowercase());
    let is_column_first = label
        .is_some_and(|it| it.ends_with('x') || it == "c" || it.contains("col") || it == "spalte");
    let usual =
        if naming.width() == 2 && is_column_first { Symmetry::TRANSPOSED } else { Symmetry::NONE };
    let is_open = has_pictures || known.pegs.is_some() && naming.has_two_axes();
    let others = Symmetry::all().filter(|&it| is_open && it != usual);
    [(usual, 0)]
        .into_iter()
        .chain(others.map(|it| (it, if naming.has_two_axes() { 1 } else { 5 })))
        .collect()
}

/// The items without those at either end that are likelier a part of a heading or a closing line.
/// What is cut off is then judged as any other remark is.
fn trimmed<'i>(
    layout: &Layout<'_>,
    mut items: &'i [Item],
    outcome: impl Fn(&[Item]) -> Option<Outcome>,
) -> &'i [Item] {
    let stream = layout.stream;
    let is_in_prose = |item: &Item, other: &Item| {
        let line = layout.line(stream.places[item.at]);
        !line.contains(&stream.places[other.at])
            && stream.tokens[line].iter().any(|it| layout.is_prose(it))
    };
    let is_doubtful = |item: &Item| item.is_odd || item.fit == Fit::NoJump;
    // A whole line goes, since a word may give several items.
    let end_line = |items: &[Item], end: &Item| {
        items.iter().filter(|it| stream.atom(it.at).line == stream.atom(end.at).line).count()
    };
    for _ in 0..4 {
        let (Some(first), Some(last)) = (items.first(), items.last()) else { break };
        let (head, rest) = items.split_at(end_line(items, first));
        let (most, tail) = items.split_at(items.len() - end_line(items, last));
        let is_needed = |without: &[Item]| {
            outcome(items) == Some(Outcome::Solved) && outcome(without) != Some(Outcome::Solved)
        };
        let is_apart = |part: &[Item], others: &[Item]| {
            !others.is_empty()
                && is_in_prose(&part[0], &others[0])
                && !is_needed(others)
                && (part.iter().all(is_doubtful) && layout.pattern.is_steady
                    || outcome(others) == Some(Outcome::Solved)
                        && part.iter().all(|it| it.fit < Fit::Legal || is_doubtful(it)))
        };
        let but_last = &items[..items.len() - 1];
        items = if is_apart(head, rest) && rest[0].join != Join::Chain {
            rest
        } else if is_apart(tail, most) {
            most
        } else if last.is_odd
            && stream.script != Script::Squares
            && !but_last.is_empty()
            && !is_needed(but_last)
            && !stream.joints[last.at + 1..last.at + layout.pattern.form.length()]
                .iter()
                .all(|it| it.is_wordless)
            && items.iter().filter(|it| it.is_odd).count() == 1
        {
            but_last
        } else {
            break;
        };
    }
    items
}

/// Whether atoms that were set aside as labels are holes after all, so that a misprint among them
/// would go unseen.
fn hides_holes(layout: &Layout<'_>, items: &[Item]) -> bool {
    let (stream, form) = (layout.stream, &layout.pattern.form);
    let pairs: Vec<_> = items.windows(2).filter(|pair| pair[1].join == Join::Regular).collect();
    let labels = form.length()..(layout.pattern.period + 1).saturating_sub(form.naming.width());
    let within =
        (form.naming.width()..form.hole.max(form.second)).filter(|&at| Some(at) != form.over);
    labels.chain(within.filter(|_| stream.script == Script::Squares)).any(|offset| {
        let hole = |pair: &[Item]| form.naming.square(&stream.values[pair[0].at + offset..]);
        let mostly = |holds: &dyn Fn(&[Item]) -> bool| {
            2 * pairs.iter().filter(|pair| holds(pair)).count() > pairs.len()
        };
        let is_of = |pair: &[Item], part: fn(Jump) -> _| {
            pair.iter().any(|it| it.leg.jump().map(part) == hole(pair))
        };
        let is_constant = mostly(&|pair| {
            stream.values[pair[0].at + offset] == stream.values[pairs[0][0].at + offset]
        });
        let is_echo = [Jump::from, Jump::over, Jump::to]
            .into_iter()
            .any(|part| mostly(&|pair| is_of(pair, part)));
        match form.target {
            Target::Landing => {
                stream.script == Script::Squares && !pairs.is_empty() && !is_constant && !is_echo
            }
            Target::Heading { along: 1.., .. } => is_echo && pairs.len() > 1,
            _ => mostly(&|pair| hole(pair).is_some() && pair[0].leg.to == hole(pair)),
        }
    })
}
