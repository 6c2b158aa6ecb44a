//! The board of solitaire, as a picture.

use super::block::{Block, SERIF};
use super::shapes::{self, BLUE, FIELD, GREY, INK, PAPER, RED, WOOD, Xy};
use crate::diagram::messages::Label;
use crate::diagram::scene::{Pegs, SPAN, Spot};
use crate::resolve::Site;
use crate::rules::solitaire::{Board, Hole, Jump};

const PITCH: f32 = 31.0;
const RADIUS: f32 = 10.0;
/// The room for the labels of rows and columns.
const MARGIN: f32 = 17.0;
/// The distance from the centre of the board to its rim.
const REACH: f32 = 3.0 * PITCH + 21.0;
const CENTRE: Xy = Xy(MARGIN + REACH, MARGIN + REACH);
pub(in crate::diagram) const SIZE: i32 = (MARGIN + 2.0 * REACH) as i32 + 2;

pub(super) fn board(scene: &Pegs) -> Block {
    let holes = scene.position.board().holes();
    let mut markup = outline(scene.position.board());
    let hole = |site: &Site| if let Site::Hole(hole) = *site { Some(hole) } else { None };
    markup.extend(scene.overlay.highlights.iter().filter_map(hole).map(centre).map(shapes::halo));
    if let Some([columns, rows]) = scene.edge_labels() {
        let along = || (0..SPAN).map(|index| CENTRE.0 + offset(index));
        let above = along().map(|x| Xy(x, 7.0)).zip(columns.chars());
        let beside = along().map(|y| Xy(6.0, y)).zip(rows.chars());
        markup += &shapes::labels(12.0, INK, above.chain(beside));
        markup.extend(holes.map(|hole| symbol(scene.spot(hole), centre(hole), RADIUS)));
    } else {
        // With serifs, since the holes `l` and `I` must look different.
        let holes: String = holes.map(|hole| named(scene, hole)).collect();
        markup += &format!("<g font-family=\"{SERIF}\">{holes}</g>\n");
    }
    markup.extend(scene.jumps.iter().map(|&jump| shapes::arrow(curve(jump, &scene.jumps))));
    let ways = scene.overlay.arrows.iter().filter_map(|[from, to]| Some([hole(from)?, hole(to)?]));
    markup.extend(ways.map(any_curve).map(shapes::authors_arrow));
    Block { markup, width: SIZE, height: SIZE }
}

/// The left, top, width and height of the ground that is nearest to a hole.
pub(in crate::diagram) fn square(hole: Hole) -> [f32; 4] {
    let Xy(left, top) = centre(hole).moved(-PITCH / 2.0, -PITCH / 2.0);
    [left, top, PITCH, PITCH]
}

/// How far a row or a column is from the middle one.
fn offset(index: u8) -> f32 {
    (f32::from(index) - 3.0) * PITCH
}

fn centre(hole: Hole) -> Xy {
    CENTRE.moved(offset(hole.column()), offset(hole.row()))
}

fn outline(board: Board) -> String {
    let ring = |inset: f32| {
        let reach = REACH - inset;
        let quarter = match board {
            Board::French => {
                let arm = PITCH + (reach - 3.0 * PITCH) * (std::f32::consts::SQRT_2 - 1.0);
                vec![(arm, -reach), (reach, -arm)]
            }
            Board::English => {
                let arm = reach - 2.0 * PITCH;
                vec![(arm, -reach), (arm, -arm), (reach, -arm)]
            }
        };
        let turned = |turns| {
            let turn = move |corner| (0..turns).fold(corner, |(x, y): (f32, f32), _| (-y, x));
            quarter.iter().copied().map(turn)
        };
        shapes::polygon((0..4).flat_map(turned).map(|(right, down)| CENTRE.moved(right, down)))
    };
    shapes::path(&ring(0.0), WOOD, INK) + &shapes::path(&ring(4.0), FIELD, "#b3a27c")
}

fn symbol(spot: Spot, centre: Xy, radius: f32) -> String {
    match spot {
        Spot::Peg => shapes::disc(centre, radius, "#37302a", INK),
        Spot::Empty => shapes::disc(centre, 3.2, PAPER, GREY),
        Spot::Left => shapes::ghost(centre, radius - 0.5),
        Spot::Taken => {
            let arm = radius / 2.0;
            let stroke = |slope: f32| {
                format!("M{}L{}", centre.moved(-arm, -arm * slope), centre.moved(arm, arm * slope))
            };
            let cross = shapes::path(&(stroke(1.0) + &stroke(-1.0)), "none", RED);
            shapes::disc(centre, radius - 0.5, PAPER, RED)
                + &format!("<g stroke-width=\"2\">{cross}</g>")
        }
        Spot::Landed => {
            shapes::disc(centre, radius + 2.5, PAPER, BLUE)
                + &shapes::disc(centre, radius - 0.5, BLUE, BLUE)
        }
    }
}

/// A hole with its name on it.
fn named(scene: &Pegs, hole: Hole) -> String {
    let (spot, centre) = (scene.spot(hole), centre(hole));
    let name = |colour| shapes::labels(13.0, colour, [(centre, scene.name(hole))]);
    match spot {
        Spot::Empty => shapes::disc(centre, RADIUS - 0.5, PAPER, "#c9bb99") + &name(GREY),
        Spot::Peg | Spot::Landed => symbol(spot, centre, RADIUS) + &name(PAPER),
        Spot::Left => symbol(spot, centre, RADIUS) + &name(BLUE),
        Spot::Taken => symbol(spot, centre, RADIUS),
    }
}

/// An arch over the peg that is taken. In a chain it keeps to the outside, clear of the others.
fn curve(jump: Jump, chain: &[Jump]) -> [Xy; 4] {
    const RISE: f32 = 19.5;
    let [from, over, to] = [jump.from(), jump.over(), jump.to()].map(centre);
    let is_level = jump.from().row() == jump.to().row();
    let across = |hole: Hole| i32::from(if is_level { hole.row() } else { hole.column() });
    let own = across(jump.over());
    let neighbours =
        chain.iter().filter(|other| other.to() == jump.from() || other.from() == jump.to());
    let crowding: i32 = neighbours.map(|other| across(other.over()) - own).sum();
    // On the rim it has to go inwards.
    let goes_down_or_right = own == 0 || own < 6 && crowding < 0;
    let rise = if goes_down_or_right { RISE } else { -RISE };
    let (right, down) = if is_level { (0.0, rise) } else { (rise, 0.0) };
    let [out, into] = [from, to].map(|end| over.towards(end, 7.0).moved(right, down));
    [from.towards(out, RADIUS), out, into, to.towards(into, RADIUS + 2.0)]
}

/// The arch of a jump, or a slight bow between squares that no jump joins.
pub(super) fn any_curve([from, to]: [Hole; 2]) -> [Xy; 4] {
    if let Some(jump) = Jump::new(from, to) {
        return curve(jump, &[]);
    }
    let [from, to] = [from, to].map(centre);
    let (right, down) = (to.0 - from.0, to.1 - from.1);
    let Xy(across, up) = Xy(0.0, 0.0).towards(Xy(down, -right), 16.0);
    let [out, into] =
        [0.35, 0.65].map(|share| from.moved(right * share + across, down * share + up));
    [from.towards(out, RADIUS / 2.0), out, into, to.towards(into, RADIUS / 2.0)]
}

/// The marks, each in a square of 20, with their meanings.
pub(super) fn legend() -> Vec<(String, Label)> {
    Spot::MEANINGS.map(|(spot, meaning)| (symbol(spot, Xy(10.0, 10.0), 6.5), meaning)).to_vec()
}
