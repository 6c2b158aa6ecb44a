//! The fast way through a record that is plainly written and legal, as nearly all
//! records of a large file are: each turn is played as it is parsed, and no node is kept.
//!
//! It can only accept. Any other record is read again in full, and a property test holds the two
//! ways to the same reports.

use rustc_hash::FxHashMap;

use super::follow::Follower;
use super::referee::{Referee, with_referee};
use super::report::{MoveCount, Report};
use crate::diagnostic::Findings;
use crate::notation::{Body, Source, Syntax, WrittenTurn, parse};
use crate::resolve::{
    DefaultTags, Holes, JUMPS_TO_TELL_THE_BOARD, Resolved, Setup, TagName, check_comments, read,
};
use crate::rules::solitaire::Board;
use crate::rules::{Game, Position};

/// A bound on memory, for a file in which no two records have the same tags.
const MOST_HEADS: usize = 512;
const LONGEST_HEAD: usize = 256;

#[derive(Debug, Default)]
pub(super) struct FastChecker {
    /// What the tags of earlier records meant. Games of one collection mostly repeat a few heads.
    heads: FxHashMap<String, Resolved>,
    /// Room for a head without its titles and names, which have no bearing on play.
    bare_head: String,
}

impl FastChecker {
    /// Fills in `report`, which has no findings yet, unless the record calls for a remark on more than its board.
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
        // Any other first tag may have been meant for the record above.
        let names_its_game = text.starts_with("[Game ") || text.starts_with("[Jeu ");
        (names_its_game && source.recoded.is_empty() && !source.oversized).then_some(())?;
        let (head_end, start) = parse::head_end(text)?;
        let head = &text[..head_end];
        let mut play = |resolved: &Resolved, body: &mut Body, report: &mut Report| with_referee!(&resolved.setup, referee => replay(referee, resolved, source, (start, body), report, follower));
        // With lent tags, the head alone does not say what it means.
        let is_self_contained = defaults.tags.is_empty();
        if let Some(resolved) = self.heads.get(head).filter(|_| is_self_contained) {
            return play(resolved, &mut syntax.body, report);
        }
        parse::without_free_text(head, &mut self.bare_head)?;
        let head = self.bare_head.as_str();
        if let Some(resolved) = self.heads.get(head).filter(|_| is_self_contained) {
            return play(resolved, &mut syntax.body, report);
        }
        // The tags are resolved as if they were a record with no turns.
        let resolved =
            read(&Source { text: head, ..*source }, defaults, syntax, &mut report.findings);
        let is_bare = report.findings.listed.is_empty() && syntax.body.nodes.is_empty();
        let resolved = resolved.as_ref().ok().filter(|it| is_bare && it.sketch.is_none())?;
        if is_self_contained && self.heads.len() < MOST_HEADS && head.len() <= LONGEST_HEAD {
            self.heads.insert(head.to_owned(), resolved.clone());
        }
        play(resolved, &mut syntax.body, report)
    }
}

#[inline(never)]
fn replay<R: Referee>(
    referee: &R,
    resolved: &Resolved,
    source: &Source<'_>,
    (start, body): (usize, &mut Body),
    report: &mut Report,
    follower: &mut impl Follower,
) -> Option<()> {
    let text = source.text;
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
    if !needs_no_note(resolved, position) {
        note_board(resolved, position, source, start, &mut report.findings)?;
    }
    (report.game, report.setup) = (Some(R::GAME), Some(resolved.setup));
    (report.turns, report.moves, report.end) = (turns as usize, tally, Some((position, outcome)));
    Some(())
}

/// Whether tags that were read alone leave nothing to be assumed, once play has led to `end`.
#[inline]
fn needs_no_note(resolved: &Resolved, end: Position) -> bool {
    match (&resolved.inferred[..], resolved.setup.start(), end) {
        ([], ..) => true,
        // A peg has come to or left a hole that only the French board has.
        ([only], Some(Position::Solitaire(start)), Position::Solitaire(end)) => {
            only.tag == TagName::Board
                && !((start.peg_set() ^ end.peg_set()) & Board::FRENCH_ONLY).is_empty()
        }
        _ => false,
    }
}

/// Says that the board is assumed, unless a turn names a hole of the French one. Gives up if
/// anything else was inferred, or if the game is long enough to be taken for an English one.
#[cold]
fn note_board(
    resolved: &Resolved,
    end: Position,
    source: &Source<'_>,
    start: usize,
    findings: &mut Findings,
) -> Option<()> {
    let (Setup::Solitaire(setup), Position::Solitaire(end), [assumed]) =
        (resolved.setup, end, &resolved.inferred[..])
    else {
        return None;
    };
    let jumps = setup.start?.peg_set().len() - end.peg_set().len();
    let is_usual =
        assumed.tag == TagName::Board && assumed.is_by_default() && setup.holes == Holes::Algebraic;
    (is_usual && jumps < JUMPS_TO_TELL_THE_BOARD).then_some(())?;
    let (mut first_play, mut is_french) = (None, false);
    parse::each_plain_turn(
        source.text,
        start,
        Game::Solitaire,
        |node, stops| {
            first_play.get_or_insert(node.play);
            let mut holes = stops.iter().filter_map(|stop| setup.hole(stop.name));
            is_french |= holes.any(|hole| Board::FRENCH_ONLY.contains(hole));
            Some(())
        },
        drop,
    )?;
    if !is_french {
        findings.add(assumed.note(first_play?));
        findings.locate(source);
    }
    Some(())
}

#[cfg(test)]
mod tests;
