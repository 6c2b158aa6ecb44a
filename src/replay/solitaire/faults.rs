//! What to say of each fault of solitaire, with holes named as the record names them.

use crate::diagnostic::Code;
use crate::notation::PlaceName;
use crate::replay::messages::{FaultHelp, FaultMessage};
use crate::replay::referee::{Part, Remark};
use crate::resolve::SolitaireSetup;
use crate::rules::solitaire::{Board, Fault, Hole, Jump};

#[derive(Clone, Copy, Debug)]
pub(crate) struct BadJump {
    pub(super) reason: JumpFault,
    /// The indices of the stops where it starts and lands.
    pub(super) stops: (usize, usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum JumpFault {
    /// A gap, or a number beyond the board's last hole.
    NoSquare(PlaceName),
    /// The hole that is said to be jumped is not the one between.
    WrongMiddle(Jump, PlaceName),
    Fault(Fault),
}

pub(super) fn describe_breach(
    setup: &SolitaireSetup,
    BadJump { reason, stops }: BadJump,
) -> Remark {
    use {FaultHelp as Help, FaultMessage as Message};
    let name = |hole| setup.name(hole);
    let (code, message, help) = match reason {
        JumpFault::NoSquare(number) => no_such_hole(setup, number),
        JumpFault::Fault(Fault::NoSuchHole(hole)) => no_such_hole(setup, name(hole)),
        JumpFault::WrongMiddle(jump, over) => (
            Code::NotAJump,
            Message::WrongMiddle { from: name(jump.from()), over, to: name(jump.to()) },
            Help::HoleBetween(name(jump.over())),
        ),
        JumpFault::Fault(Fault::NotAJump { from, to }) => (
            Code::NotAJump,
            Message::NotAJump { from: name(from), to: name(to) },
            why_no_jump(from, to),
        ),
        JumpFault::Fault(Fault::NoPeg(jump)) => {
            (Code::NoPeg, Message::NoPeg(name(jump.from())), Help::StartsFromPeg)
        }
        JumpFault::Fault(Fault::HoleOccupied(jump)) => (
            Code::HoleOccupied,
            Message::HoleOccupied { from: name(jump.from()), to: name(jump.to()) },
            Help::LandsInEmptyHole,
        ),
        JumpFault::Fault(Fault::NothingToJump(jump)) => {
            (Code::NothingToJump, Message::NothingToJump(name(jump.over())), Help::JumpsNeighbour)
        }
    };
    Remark { code, part: Part::Stops(stops.0, stops.1), message, help }
}

fn no_such_hole(setup: &SolitaireSetup, name: PlaceName) -> (Code, FaultMessage, FaultHelp) {
    let is_french =
        setup.holes.hole(name, Board::French).is_some_and(|hole| Board::French.has(hole));
    let help = match is_french {
        true => FaultHelp::OnlyOnFrenchBoard,
        false => FaultHelp::HolesOfBoard(setup.board.hole_set().len()),
    };
    (Code::NoSuchHole, FaultMessage::NoSuchHole(setup.board, name), help)
}

fn why_no_jump(from: Hole, to: Hole) -> FaultHelp {
    match (from.column().abs_diff(to.column()), from.row().abs_diff(to.row())) {
        (1.., 1..) => FaultHelp::NeverDiagonally,
        (4 | 6, _) | (_, 4 | 6) => FaultHelp::WriteEveryLanding,
        _ => FaultHelp::LandsTwoAway,
    }
}
