//! The fast way through a record that is plainly written and legal, as nearly all records of a
//! large file are: each turn is played as it is parsed, and no node is kept.
//!
//! It can only accept. Any other record is read again in full, and a property test holds the two
//! ways to the same reports.

mod opening;

use rustc_hash::FxHashMap;

use super::follow::Follower;
use super::referee::{Referee, with_referee};
use super::report::{MoveCount, Report};
use crate::notation::{Body, Source, Syntax, WrittenTurn, parse};
use crate::resolve::{DefaultTags, check_comments};
use opening::Opening;

/// A bound on memory, for a file in which no two records have the same tags.
const MOST_HEADS: usize = 512;
const LONGEST_HEAD: usize = 256;

#[derive(Debug, Default)]
pub(super) struct FastChecker {
    /// What the heads of earlier records meant: their tags, or else their first lines. Games of one
    /// collection mostly repeat a few.
    heads: FxHashMap<String, Opening>,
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
        (source.recoded.is_empty() && !source.oversized).then_some(())?;
        // Any other first tag may have been meant for the record above.
        let has_tags = text.starts_with("[Game ") || text.starts_with("[Jeu ");
        let (head_end, start) = match has_tags {
            true => parse::head_end(text)?,
            false => (parse::plain_first_line(text)?.len(), 0),
        };
        let mut head = &text[..head_end];
        let mut play = |opening: &Opening, body: &mut Body| with_referee!(&opening.resolved.setup, referee => replay(referee, opening, source, (start, body), report, follower));
        // With lent tags, the head alone does not say what it means.
        let is_self_contained = defaults.tags.is_empty();
        let mut known = self.heads.get(head);
        if known.is_none() && has_tags {
            parse::without_free_text(head, &mut self.bare_head)?;
            head = &self.bare_head;
            known = self.heads.get(head);
        }
        if let Some(opening) = known.filter(|_| is_self_contained) {
            return play(opening, &mut syntax.body);
        }
        let opening = Opening::read(&Source { text: head, ..*source }, defaults, syntax)?;
        let played = play(&opening, &mut syntax.body);
        if is_self_contained && self.heads.len() < MOST_HEADS && head.len() <= LONGEST_HEAD {
            self.heads.insert(head.to_owned(), opening);
        }
        played
    }
}

#[inline(never)]
fn replay<R: Referee>(
    referee: &R,
    opening: &Opening,
    source: &Source<'_>,
    (start, body): (usize, &mut Body),
    report: &mut Report,
    follower: &mut impl Follower,
) -> Option<()> {
    let (text, resolved) = (source.text, &opening.resolved);
    let (mut state, mut turns, mut tally) = (referee.start()?, 0, MoveCount::NONE);
    follower.start(&resolved.setup);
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
        check_comments(&resolved.setup, false, body, text, &mut report.findings);
        (!has_checkpoint && report.findings.listed.is_empty()).then_some(())?;
    }
    let position = R::position(&state);
    let outcome = referee.outcome(&state);
    let outcome = resolved.result.map_or(Some(outcome), |(stated, _)| stated.settle(outcome))?;
    opening.confirm(source, start, position, &mut report.findings)?;
    (report.game, report.setup) = (Some(R::GAME), Some(resolved.setup));
    (report.turns, report.moves, report.end) = (turns as usize, tally, Some((position, outcome)));
    Some(())
}

#[cfg(test)]
mod tests;
