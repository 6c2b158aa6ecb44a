//! Where things lie on the board of Ludus Anglicorum, from the corner of its frame.

use super::shapes::Xy;
use crate::diagram::scene::{Row, TALLEST_PILE, column};
use crate::rules::anglicorum::{Place, Side};

pub(super) const FRAME: i32 = 7;
pub(super) const POINT: i32 = 30;
pub(super) const TABLE: i32 = 6 * POINT;
const HINGE: i32 = 10;
/// The right side of the frame is wide enough to stand men on: it is the bar.
const LEDGE: i32 = 36;
pub(super) const TRAY: i32 = 32;
/// From one man of a pile to the next.
const STEP: i32 = 26;
pub(super) const PILE: i32 = TALLEST_PILE as i32 * STEP;
/// The open ground between the rows, which the arrows cross.
const MIDDLE: i32 = 44;

pub(super) const TABLE_LEFTS: [i32; 2] = [FRAME, FRAME + TABLE + HINGE];
pub(super) const BOARD_WIDTH: i32 = TABLE_LEFTS[1] + TABLE + LEDGE;
pub(super) const TRAY_LEFT: i32 = BOARD_WIDTH + 5;
pub(super) const HEIGHT: i32 = 2 * (FRAME + PILE) + MIDDLE;

/// A strip in which men pile up: a point, or a side's bar or tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lane {
    pub(super) row: Row,
    pub(super) x: i32,
}

impl Lane {
    pub(super) fn of(place: Place, side: Side) -> Self {
        let x = match place {
            Place::Bar => BOARD_WIDTH - LEDGE / 2,
            Place::Off => TRAY_LEFT + TRAY / 2,
            Place::Point(point) => {
                let column = i32::from(column(point));
                FRAME + if column < 6 { 0 } else { HINGE } + column * POINT + POINT / 2
            }
        };
        Self { row: Row::of(place, side), x }
    }

    /// The place on its axis that is `depth` from the frame, towards the other row.
    pub(super) fn at(self, depth: i32) -> Xy {
        match self.row {
            Row::Top => Xy::at(self.x, FRAME + depth),
            Row::Bottom => Xy::at(self.x, HEIGHT - FRAME - depth),
        }
    }

    /// The centre of a man, counted from 0 at the frame.
    pub(super) fn man(self, level: u8) -> Xy {
        self.at(depth_of(level) + STEP / 2)
    }
}

/// How far a pile of this many men reaches.
pub(super) fn depth_of(men: u8) -> i32 {
    i32::from(men.min(TALLEST_PILE)) * STEP
}
