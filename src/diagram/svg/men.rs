//! The pieces of Ludus Anglicorum: men, their marks and dice.

use super::block::Block;
use super::shapes::{self, INK, PAPER, RED, Xy};
use crate::diagram::scene::Tables;
use crate::rules::anglicorum::{Die, Side};

pub(super) const RADIUS: f32 = 12.5;

/// The colour of a side's men, and of what is written on them.
const fn colours(side: Side) -> (&'static str, &'static str) {
    match side {
        Side::Red => (RED, PAPER),
        Side::White => (PAPER, INK),
    }
}

pub(super) fn man(centre: Xy, radius: f32, side: Side) -> String {
    shapes::disc(centre, radius, colours(side).0, INK)
}

/// The mark on a man who has just moved.
pub(super) fn dot(centre: Xy, radius: f32, side: Side) -> String {
    shapes::disc(centre, radius, colours(side).1, "none")
}

pub(super) fn count(centre: Xy, side: Side, men: u8) -> String {
    let number = shapes::labels(14.0, colours(side).1, [(centre, men)]);
    format!("<g font-weight=\"bold\">{number}</g>\n")
}

/// The star behind the place of a hit.
pub(super) fn burst(centre: Xy, radius: f32) -> String {
    const RAYS: u8 = 12;
    let corner = |index: u8| {
        let reach = radius * if index.is_multiple_of(2) { 1.55 } else { 1.12 };
        let (sine, cosine) =
            ((f32::from(index) + 1.0) * std::f32::consts::PI / f32::from(RAYS)).sin_cos();
        centre.moved(reach * cosine, reach * sine)
    };
    shapes::path(&shapes::polygon((0..2 * RAYS).map(corner)), "#f6c445", INK)
}

/// The roll, in the colour of its side. A die that was not played is faint.
pub(super) fn dice(scene: &Tables) -> Block {
    let Some(side) = scene.mover else { return Block::default() };
    Block::row(scene.dice.iter().map(|&(face, is_played)| die(face, side, is_played)), 3)
}

pub(super) fn die(face: Die, side: Side, is_played: bool) -> Block {
    const SIZE: i32 = 20;
    const PITCH: f32 = 4.8;
    /// Pips come in opposite pairs, around one in the centre if their number is odd.
    const PAIRS: [(f32, f32); 3] = [(PITCH, -PITCH), (PITCH, PITCH), (PITCH, 0.0)];
    let (fill, pip) = colours(side);
    let centre = Xy::at(SIZE / 2, SIZE / 2);
    let pairs = PAIRS.iter().take(usize::from(face.pips() / 2));
    let places =
        pairs.flat_map(|&(right, down)| [centre.moved(right, down), centre.moved(-right, -down)]);
    let places = places.chain((face.pips() % 2 == 1).then_some(centre));
    let pips: String = places.map(|place| format!("M{place}h.01")).collect();
    let (side, opacity) = (SIZE - 1, if is_played { "" } else { " opacity=\".4\"" });
    let markup = format!(
        "<g class=\"die\"{opacity}>\
         <rect x=\".5\" y=\".5\" width=\"{side}\" height=\"{side}\" rx=\"3.5\" fill=\"{fill}\" stroke=\"{INK}\"/>\
         <path d=\"{pips}\" stroke=\"{pip}\" stroke-width=\"3.7\" stroke-linecap=\"round\"/></g>\n"
    );
    Block { markup, width: SIZE, height: SIZE }
}
