//! The setups that a damaged record may have, since what was inferred rested on its slips.

use crate::Record;
use crate::notation::Word;
use crate::notation::tree::{Tree, Turn, Variation};
use crate::replay::referee::Referee;
use crate::resolve::{AnglicorumSetup, Holes, Setup, SolitaireSetup, TagName};
use crate::rules::solitaire::{Board, HoleSet, Jump, Position, Problem};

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

pub(super) fn lacks(tree: &Tree, tag: TagName) -> bool {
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
