//! What a change of the game makes false: the `Result`, and the comments of `analyse` and `solve`.

use super::editor::Edition;
use super::outline::{Meaning, Outline, Step};
use super::plan::Plan;
use super::planner::Upkeep;
use super::wordings::Generated;
use crate::diagnostic::Code;
use crate::notation::{TagName, Word};
use crate::rules::Outcome;

/// What is left to do in the `new` edition. Nothing is, unless its game differs from that of the `old`.
pub(super) fn upkeep(old: &Edition, new: &Edition, wanted: Upkeep) -> Plan {
    let mut plan = Plan::default();
    let (Ok(before), Ok(outline)) = (old.outline(), new.outline()) else { return plan };
    let plays = |outline: &Outline| -> Vec<_> {
        outline.main.turns().iter().map(|step| Meaning::of_turn(&outline.play(step))).collect()
    };
    let (old_plays, new_plays) = (plays(before), plays(outline));
    let is_same_setup = before.setup() == outline.setup();
    if is_same_setup && old_plays == new_plays {
        return plan;
    }
    let same =
        old_plays.iter().zip(&new_plays).take_while(|(old, new)| is_same_setup && old == new);
    drop_false_comments(&mut plan, outline, same.count());

    if let Some(replay) = new.replay().ok().filter(|_| wanted == Upkeep::CommentsAndResult) {
        let (report, name) = (replay.report(), TagName::Result.word().to_owned());
        let has_new_end =
            (old_plays.len(), old_plays.last()) != (new_plays.len(), new_plays.last());
        let ending = report.outcome().filter(|&outcome| {
            outcome != Outcome::Unfinished
                && !new_plays.is_empty()
                && report.turns() == new_plays.len()
        });
        let lacks_result =
            outline.parsed.resolved.result.is_none() && ending.is_some() && has_new_end;
        if report.has(Code::WrongResult) || lacks_result {
            plan.tags.push((name, ending.map(|outcome| outcome.to_string())));
        }
    }
    plan
}

/// What is said of the whole game goes, and so does what the engine says of each turn after the
/// first `unchanged` ones.
fn drop_false_comments(plan: &mut Plan, outline: &Outline, unchanged: usize) {
    let mut drop_comments = |step: &Step, is_false: fn(Generated) -> bool| {
        for (index, written) in step.comments.iter().enumerate() {
            if Generated::of(&written.comment).is_some_and(is_false) {
                plan.at(step).changed_comments.insert(index, None);
            }
        }
    };
    let is_of_whole_game = |kind| !matches!(kind, Generated::Mark | Generated::BetterPlay);
    outline.main.each_step(&mut |step| drop_comments(step, is_of_whole_game));
    let later = &outline.main.turns()[unchanged..];
    for step in later {
        drop_comments(step, |_| true);
        let firsts = step.variations.iter().filter_map(|line| line.turns().first());
        firsts.for_each(|first| drop_comments(first, |_| true));
    }
    if later.iter().any(|step| !step.variations.is_empty()) {
        for (step, turn) in later.iter().zip(&outline.parsed.draft().tree.line.turns[unchanged..]) {
            let added = turn
                .variations
                .iter()
                .enumerate()
                .filter(|(_, line)| Generated::is_variation(line));
            added.for_each(|(index, _)| _ = plan.at(step).removed_variations.insert(index));
        }
    }
}
