//! Finds the setup under which the fewest changes mend the main line.

use super::edit::edited;
use super::found::{LineRepairs, RepairRank};
use super::reread::reread;
use super::search::{LineSearch, NARROW, WIDE};
use super::setups::{candidates, lacks};
use super::work::Work;
use crate::notation::Word;
use crate::notation::tree::Tree;
use crate::replay::referee::{Referee, with_referee};
use crate::resolve::{Setup, StatedResult, TagName};
use crate::rules::Outcome;

/// A record that is not legal.
pub(super) struct Damaged<'a> {
    /// Without the tags and the sides that were only inferred.
    pub(super) tree: &'a Tree,
    pub(super) inferred: Setup,
    /// Turns whose written number hints that one is missing before them.
    pub(super) misnumbered: &'a [usize],
}

pub(super) struct SetupChoice {
    pub(super) setup: Setup,
    pub(super) found: LineRepairs,
    rank: RepairRank,
    /// Whether the mended turns do not show the setup. Its tag counts as one more change.
    needs_a_tag: bool,
}

impl Damaged<'_> {
    /// The best setup, then any that do as well without an added tag. None, if no repair is found.
    ///
    /// It takes the steps of [`LineSearch::run`], each under every setup before the next.
    pub(super) fn choose(&self, work: &mut Work) -> Vec<SetupChoice> {
        let candidates = candidates(self.tree, self.inferred);
        let mut choices = Vec::<SetupChoice>::new();
        let fewest =
            |choices: &[SetupChoice]| choices.first().map_or(u32::MAX, |best| best.rank.changes);
        for limit in [0, 1, u32::MAX] {
            for &(setup, at_least) in &candidates {
                let most = limit.min(fewest(&choices));
                if at_least <= most && choices.iter().all(|known| known.setup != setup) {
                    choices.extend(self.try_setup(setup, most, NARROW, choices.first(), work));
                    choices.sort_by_key(|choice| choice.rank);
                }
            }
            if fewest(&choices) <= limit.min(1) {
                return best_of(choices);
            }
        }
        let (setup, most) = match choices.first() {
            Some(best) => (best.setup, best.rank.changes - u32::from(best.needs_a_tag)),
            None => (candidates[0].0, u32::MAX),
        };
        if let Some(wider) = self.try_setup(setup, most, WIDE, None, work) {
            choices.splice(..choices.len().min(1), [wider]);
        }
        best_of(choices)
    }

    /// `None` unless it may do as well as `best`.
    fn try_setup(
        &self,
        setup: Setup,
        most_changes: u32,
        slack: u32,
        best: Option<&SetupChoice>,
        work: &mut Work,
    ) -> Option<SetupChoice> {
        let (line, result, misnumbered) = (&self.tree.line, self.result(setup), self.misnumbered);
        let found = with_referee!(&setup, referee => {
            let start = Referee::start(referee)?;
            let search = LineSearch { referee, line, start, result, first_number: 1, misnumbered };
            search.sweep(most_changes, slack, work)
        });
        let mut rank =
            found.rank.filter(|rank| best.is_none_or(|best| rank.is_as_good_as(best.rank)))?;
        let (tags, line) = (self.tree.tags.clone(), edited(line, &found.repairs[0]));
        let again = reread(&mut Tree { tags, line, ..Tree::new(self.tree.game) }, setup);
        let needs_a_tag = !again.added_tags.is_empty();
        rank.changes += u32::from(needs_a_tag);
        Some(SetupChoice { setup, found, rank, needs_a_tag })
    }

    fn result(&self, setup: Setup) -> Option<StatedResult> {
        // As in any inference, only its solution shows that a problem was meant.
        let is_supposed = matches!(setup, Setup::Solitaire(setup) if setup.problem.is_some())
            && lacks(self.tree, TagName::Problem);
        let stated = self.tree.tag(TagName::Result.word()).and_then(StatedResult::parse);
        stated.or(is_supposed.then_some(StatedResult::Outcome(Outcome::Solved)))
    }
}

fn best_of(mut choices: Vec<SetupChoice>) -> Vec<SetupChoice> {
    let mut rivals = choices.split_off(choices.len().min(1));
    if let Some(best) = choices.first_mut() {
        rivals.retain(|rival| !rival.needs_a_tag && rival.rank.is_as_good_as(best.rank));
        best.found.rivals = rivals.iter().map(|rival| rival.found.repairs[0].clone()).collect();
    }
    choices.append(&mut rivals);
    choices
}
