//! Finds the setup under which the fewest changes repair the main line. What was inferred from a
//! damaged record rested on its slips, so each setup that its tags allow is tried.

use super::edit::{LineRepairs, RepairRank, edited};
use super::search::{Clues, LineSearch, NARROW, WIDE, Work};
use crate::Record;
use crate::notation::Word;
use crate::notation::tree::{Tree, Turn, Variation};
use crate::replay::referee::{Referee, with_referee};
use crate::resolve::{AnglicorumSetup, Holes, Setup, SolitaireSetup, StatedResult, TagName};
use crate::rules::Outcome;
use crate::rules::solitaire::{Board, HoleSet, Jump, Position, Problem};

/// A record that is not legal.
pub(super) struct Damaged<'a> {
    /// Without the tags and the sides that were only inferred.
    pub(super) tree: &'a Tree,
    pub(super) inferred: Setup,
    pub(super) clues: Clues<'a>,
}

pub(super) struct SetupChoice {
    pub(super) setup: Setup,
    pub(super) found: LineRepairs,
    rank: RepairRank,
    /// Whether the repaired turns do not show the setup. Its tag counts as one more change.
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

    /// Searches under `setup`, and gives what it finds if that may do as well as `best`.
    fn try_setup(
        &self,
        setup: Setup,
        most_changes: u32,
        slack: u32,
        best: Option<&SetupChoice>,
        work: &mut Work,
    ) -> Option<SetupChoice> {
        let (line, result, clues) = (&self.tree.line, self.result(setup), self.clues);
        let found = with_referee!(&setup, referee => {
            let start = Referee::start(referee)?;
            let search = LineSearch { referee, line, start, result, first_number: 1, clues };
            search.sweep(most_changes, slack, work)
        });
        let mut rank =
            found.rank.filter(|rank| best.is_none_or(|best| rank.is_as_good_as(best.rank)))?;
        let (tags, line) = (self.tree.tags.clone(), edited(line, &found.repairs[0]));
        let needs_a_tag = !shows_setup(&Tree { tags, line, ..Tree::new(self.tree.game) }, setup);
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

/// The systems that inference chooses among for holes that are numbers.
const NUMBERINGS: [Holes; 3] = [Holes::Numbered, Holes::RowColumn, Holes::Numbered0];

/// Each setup that the tags of `tree` allow, with a number of changes that it needs at least.
/// The most promising come first, and `inferred` first among its equals.
pub(super) fn candidates(tree: &Tree, inferred: Setup) -> Vec<(Setup, u32)> {
    match inferred {
        Setup::Anglicorum(setup) => {
            let other = other_first_side(tree, setup);
            [setup].into_iter().chain(other).map(|setup| (Setup::Anglicorum(setup), 0)).collect()
        }
        Setup::Solitaire(setup) => {
            let others = coordinates(tree, setup).flat_map(|setup| starts(tree, setup));
            let setups = [setup].into_iter().chain(others.filter(|&other| other != setup));
            let mut rated: Vec<_> = setups
                .map(|setup| (Setup::Solitaire(setup), misshapen(&tree.line, &setup)))
                .collect();
            rated.sort_by_key(|&(_, fewest_changes)| fewest_changes);
            rated
        }
    }
}

/// Whether the record's holes are numbers that no tag explains.
pub(super) fn has_bare_numbers(tree: &Tree, setup: Setup) -> bool {
    lacks(tree, TagName::Holes)
        && matches!(setup, Setup::Solitaire(setup) if NUMBERINGS.contains(&setup.holes))
}

fn lacks(tree: &Tree, tag: TagName) -> bool {
    tree.tag(tag.word()).is_none()
}

/// The side that begins is in doubt until a turn of each side has borne it out.
fn other_first_side(tree: &Tree, setup: AnglicorumSetup) -> Option<AnglicorumSetup> {
    let mut opening = tree.line.turns.iter().take(2);
    let after = opening.try_fold(setup.start()?, |state, turn| setup.play(&state, turn.written()));
    let other = AnglicorumSetup { first: setup.first.opponent(), ..setup };
    (after.is_none() && lacks(tree, TagName::First)).then_some(other)
}

/// What the record's tags would mean on each board, under each system of holes.
fn coordinates(tree: &Tree, inferred: SolitaireSetup) -> impl Iterator<Item = SolitaireSetup> {
    let is_open = has_bare_numbers(tree, Setup::Solitaire(inferred));
    let systems = Holes::all()
        .filter(move |holes| *holes == inferred.holes || is_open && NUMBERINGS.contains(holes));
    let boards =
        Board::all().filter(move |&board| board == inferred.board || lacks(tree, TagName::Board));
    let pairs = systems.flat_map(move |holes| boards.clone().map(move |board| (holes, board)));
    pairs.filter_map(|(holes, board)| {
        let mut head = Tree { tags: tree.tags.clone(), ..Tree::new(tree.game) };
        head.set_tag(TagName::Holes.word(), holes.word());
        head.set_tag(TagName::Board.word(), board.word());
        match Record::written(&head.to_string()).open().1?.setup {
            Setup::Solitaire(setup) => Some(setup),
            Setup::Anglicorum(_) => None,
        }
    })
}

/// Each named problem and each empty hole, unless a tag gives the start.
fn starts(tree: &Tree, setup: SolitaireSetup) -> Vec<SolitaireSetup> {
    if !lacks(tree, TagName::Start) || !lacks(tree, TagName::Problem) || setup.start.is_none() {
        return vec![setup];
    }
    let takes_a_problem = setup.board == Board::French && lacks(tree, TagName::Goal);
    let named = Problem::all().filter(|_| takes_a_problem).map(|problem| setup.of_problem(problem));
    let vacant = |hole| Some(Position::all_but(setup.board, HoleSet::only(hole)));
    let ordinary = setup.board.holes().map(|hole| SolitaireSetup { start: vacant(hole), ..setup });
    named.chain(ordinary).collect()
}

/// How many turns hold something that is no jump in any position.
fn misshapen(line: &Variation, setup: &SolitaireSetup) -> u32 {
    let is_misshapen = |turn: &&Turn| {
        let holes = turn.stops.iter().filter(|stop| !stop.over).map(|stop| setup.hole(stop.name));
        let mut jumps = holes.clone().zip(holes.skip(1)).map(|(from, to)| from.zip(to));
        !turn.written().has_gap()
            && jumps
                .any(|ends| ends.is_none_or(|(from, to)| Jump::on(setup.board, from, to).is_err()))
    };
    line.turns.iter().filter(is_misshapen).count() as u32
}

/// Whether each tag that `tree` lacks would be inferred as in the setup that is `meant`.
fn shows_setup(tree: &Tree, meant: Setup) -> bool {
    let Some(read) = Record::written(&tree.to_string()).open().1 else { return false };
    let inferred = inferable_tags(read.setup);
    inferable_tags(meant).iter().all(|tag| !lacks(tree, tag.0) || inferred.contains(tag))
}

/// The tags that can be inferred, with their values in `setup`.
fn inferable_tags(setup: Setup) -> Vec<(TagName, String)> {
    let tag = |name, word: &str| (name, word.to_owned());
    match setup {
        Setup::Anglicorum(setup) => {
            vec![tag(TagName::Points, setup.points.word()), tag(TagName::First, setup.first.word())]
        }
        Setup::Solitaire(setup) => {
            let problem = setup.problem.map(|problem| tag(TagName::Problem, problem.word()));
            let start = setup.start.map(|start| (TagName::Start, setup.layout(&start).to_string()));
            let names =
                [tag(TagName::Holes, setup.holes.word()), tag(TagName::Board, setup.board.word())];
            names.into_iter().chain(problem.or(start)).collect()
        }
    }
}
