//! The faults of solitaire in a player's words, with holes named as the record names them.

use super::{Reason, Refusal};
use crate::diagnostic::Code;
use crate::notation::Name;
use crate::replay::referee::{Complaint, Part};
use crate::resolve::SolitaireSetup;
use crate::rules::solitaire::{Board, Fault, Hole};

pub(super) fn complain(setup: &SolitaireSetup, Refusal { reason, stops }: Refusal) -> Complaint {
    let name = |hole| setup.name(hole);
    let (code, message, help) = match reason {
        Reason::NoSquare(number) => no_such_hole(setup, number),
        Reason::Fault(Fault::NoSuchHole(hole)) => no_such_hole(setup, name(hole)),
        Reason::WrongMiddle(jump, middle) => (
            Code::NotAJump,
            format!(
                "a jump from {} to {} does not pass over {middle}",
                name(jump.from()),
                name(jump.to())
            ),
            format!("the hole between them is {}", name(jump.over())),
        ),
        Reason::Fault(Fault::NotAJump { from, to }) => (
            Code::NotAJump,
            format!("from {} to {} is not a jump", name(from), name(to)),
            why_no_jump(from, to).to_owned(),
        ),
        Reason::Fault(Fault::NoPeg(jump)) => (
            Code::NoPeg,
            format!("there is no peg on {}", name(jump.from())),
            "a jump starts from a hole with a peg in it".to_owned(),
        ),
        Reason::Fault(Fault::HoleOccupied(jump)) => (
            Code::HoleOccupied,
            format!(
                "the peg on {} cannot land on {}, which has a peg",
                name(jump.from()),
                name(jump.to())
            ),
            "a peg lands only in an empty hole".to_owned(),
        ),
        Reason::Fault(Fault::NothingToJump(jump)) => (
            Code::NothingToJump,
            format!("there is no peg on {} to jump over", name(jump.over())),
            "a peg moves only by jumping a neighbour".to_owned(),
        ),
    };
    Complaint { code, part: Part::Stops(stops.0, stops.1), message, help }
}

fn no_such_hole(setup: &SolitaireSetup, name: Name) -> (Code, String, String) {
    let board = setup.board;
    let is_french =
        setup.holes.hole(name, Board::French).is_some_and(|hole| Board::French.has(hole));
    let help = if is_french {
        "only the French board has it".to_owned()
    } else {
        format!("a jump starts and ends on one of its {} holes", board.hole_set().len())
    };
    (Code::NoSuchHole, format!("the {board:?} board has no hole {name}"), help)
}

fn why_no_jump(from: Hole, to: Hole) -> &'static str {
    match (from.column().abs_diff(to.column()), from.row().abs_diff(to.row())) {
        (1.., 1..) => "a peg jumps along a row or a column, never diagonally",
        (4 | 6, _) | (_, 4 | 6) => "a jump passes over one hole: write every landing of a chain",
        _ => "a peg lands two holes away, just beyond its neighbour",
    }
}
