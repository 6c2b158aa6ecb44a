//! The fast way through a record that is plainly written and legal, as nearly all records of a
//! large file are: each turn is played as it is parsed, and no node is kept.
//!
//! It can only accept. Any other record is read again in full, and a property test holds the two
//! ways to the same reports.

mod board;
mod opening;

use rustc_hash::FxHashMap;

use super::follow::Follower;
use super::referee::{Referee, with_referee};
use super::report::{MoveCount, Report};
use crate::notation::{Body, Source, Syntax, WrittenTurn, parse};
use crate::resolve::{DefaultTags, Resolved, Setup, check_comments};
use board::Told;
use opening::Opening;

/// A bound on memory, for a file in which no two records have the same tags.
const MOST_HEADS: usize = 512;
const LONGEST_HEAD: usize = 256;

#[derive(Debug, Default)]
pub(super) struct FastChecker {
    /// What the heads of earlier records meant: their tags, or else their first lines. Games of one
    /// collection mostly repeat a few. `None` is for a head that calls for the general way.
    heads: FxHashMap<String, Option<Opening>>,
    /// Room for a head without its titles and names, which have no bearing on play.
    bare_head: String,
}

impl FastChecker {
    /// Fills in `report`, which has no findings yet, unless the record calls for more than notes.
    #[inline(always)]
    pub(super) fn check(
        &mut self,
        source: &Source<'_>,
        defaults: &DefaultTags,
        syntax: &mut Syntax,
        report: &mut Report,
        follower: &mut impl Follower,
    ) -> Option<()> {
        let text = source.text;
        source.is_plain().then_some(())?;
        // Any other first tag may have been meant for the record above.
        let has_tags = text.starts_with("[Game ") || text.starts_with("[Jeu ");
        let (head_end, start) = match has_tags {
            true => parse::head_end(text)?,
            false => (parse::plain_first_line(text)?.len(), 0),
        };
        let mut head = &text[..head_end];
        let turns = (text, start);
        // With lent tags, the head alone does not say what it means.
        let is_self_contained = defaults.tags.is_empty();
        let mut known = self.heads.get(head);
        if known.is_none() && has_tags {
            parse::without_free_text(head, &mut self.bare_head)?;
            head = &self.bare_head;
            known = self.heads.get(head);
        }
        if let Some(opening) = known.filter(|_| is_self_contained) {
            return check_turns(
                opening.as_ref()?,
                source,
                turns,
                &mut syntax.body,
                report,
                follower,
            );
        }
        let opening = Opening::read(&Source { text: head, ..*source }, defaults, syntax);
        let played = opening.as_ref().and_then(|opening| {
            check_turns(opening, source, turns, &mut syntax.body, report, follower)
        });
        if is_self_contained && self.heads.len() < MOST_HEADS && head.len() <= LONGEST_HEAD {
            self.heads.insert(head.to_owned(), opening);
        }
        played
    }
}

/// Checks the `turns` of `source`, which are a text and the offset at which they begin.
#[inline(always)]
fn check_turns(
    opening: &Opening,
    source: &Source<'_>,
    turns: (&str, usize),
    body: &mut Body,
    report: &mut Report,
    follower: &mut impl Follower,
) -> Option<()> {
    let Resolved { setup, result, .. } = &opening.resolved;
    with_referee!(setup, referee => replay(referee, setup, turns, body, report, follower))?;
    if !opening.needs_no_note(report.end?.0) {
        confirm(opening, turns, body, report, follower)?;
        report.findings.locate(source);
    }
    if let (Some((stated, _)), Some((_, outcome))) = (result, &mut report.end) {
        *outcome = stated.settle(*outcome)?;
    }
    Some(())
}

/// Notes what is assumed of a record that has been played as its `opening` suggested. Gives up if
/// the general way may assume something else.
#[inline(never)]
fn confirm(
    opening: &Opening,
    turns: (&str, usize),
    body: &mut Body,
    report: &mut Report,
    follower: &mut impl Follower,
) -> Option<()> {
    let (played, (end, _)) = (&opening.resolved.setup, report.end?);
    (!opening.may_be_a_problem(end)).then_some(())?;
    let mut of_board = None;
    if let Some((board, _)) = opening.open_board
        && let Told::Assumed(setup, note) = board.tell(turns, played, end)?
    {
        // The follower and the marks in comments must see the right board too.
        if setup != *played {
            with_referee!(&setup, referee => replay(referee, &setup, turns, body, report, follower))?;
        }
        of_board = Some(note);
    }
    opening.note(of_board, &mut report.findings);
    Some(())
}

/// Plays the turns of `text` from offset `start`, with `body` as room for their comments.
#[inline(never)]
fn replay<R: Referee>(
    referee: &R,
    setup: &Setup,
    (text, start): (&str, usize),
    body: &mut Body,
    report: &mut Report,
    follower: &mut impl Follower,
) -> Option<()> {
    let (mut state, mut turns, mut tally) = (referee.start()?, 0, MoveCount::NONE);
    follower.start(setup);
    let mut has_checkpoint = false;
    body.clear();
    parse::each_plain_turn(
        text,
        start,
        R::GAME,
        #[inline(always)]
        |node, stops| {
            turns += 1;
            let turn = WrittenTurn { side: node.side, roll: node.roll, stops, is_sic: false };
            node.number.is_none_or(|number| number == turns).then_some(())?;
            R::tally(&mut tally, turn);
            referee.play_fast(&mut state, turn)?;
            follower.played(turn, &R::position(&state));
            Some(())
        },
        |comment| {
            has_checkpoint |= comment.checkpoint(text).is_some();
            body.add_comment(comment);
        },
    )?;
    if !body.nodes.is_empty() {
        check_comments(setup, false, body, text, &mut report.findings);
        (!has_checkpoint && report.findings.listed.is_empty()).then_some(())?;
    }
    (report.game, report.setup) = (Some(R::GAME), Some(*setup));
    (report.turns, report.moves) = (turns as usize, tally);
    report.end = Some((R::position(&state), referee.outcome(&state)));
    Some(())
}

#[cfg(test)]
mod tests;
