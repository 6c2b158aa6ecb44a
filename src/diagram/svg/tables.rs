//! The board of Ludus Anglicorum, as a picture.

use super::block::Block;
use super::lanes::{
    BOARD_WIDTH, FRAME, HEIGHT, Lane, PILE, POINT, TABLE, TABLE_LEFTS, TRAY, TRAY_LEFT,
};
use super::men::{self, RADIUS};
use super::overlay;
use super::shapes::{self, FIELD, GREY, INK, PAPER, WOOD, Xy};
use super::traces::Traces;
use crate::diagram::messages::Label;
use crate::diagram::scene::{Row, TALLEST_PILE, Tables};
use crate::message::{Language, Message};
use crate::rules::anglicorum::{Place, Point, Side};

const LABEL_LINE: i32 = 17;

pub(super) fn board(scene: &Tables, language: Language) -> Block {
    let traces = Traces::of(scene);
    let [marks, arrows] =
        traces.map(|traces| [traces.marks(), traces.arrows()]).unwrap_or_default();
    let drawing = [
        furniture(),
        overlay::bands(scene),
        labels(scene, language),
        marks,
        piles(scene),
        arrows,
        overlay::arrows(scene),
    ];
    let [width, height] = size(scene);
    Block { markup: on_board(scene, &drawing.concat()), width, height }
}

pub(in crate::diagram) fn size(scene: &Tables) -> [i32; 2] {
    [TRAY_LEFT + TRAY + 2, HEIGHT + 2 * margin(scene)]
}

/// Shares a half of the picture among the places of its row, which come from the left.
pub(in crate::diagram) fn boxes(scene: &Tables, row: &[(Place, Side)]) -> Vec<[f32; 4]> {
    let [width, height] = size(scene).map(|length| length as f32);
    let lanes: Vec<_> = row.iter().map(|&(place, side)| Lane::of(place, side)).collect();
    let between = lanes.windows(2).map(|pair| 1.0 + (pair[0].x + pair[1].x) as f32 / 2.0);
    let edges: Vec<_> = [0.0].into_iter().chain(between).chain([width]).collect();
    let bounds = |(lane, edges): (&Lane, &[f32])| {
        let top = if lane.row == Row::Top { 0.0 } else { height / 2.0 };
        [edges[0], top, edges[1] - edges[0], height / 2.0]
    };
    lanes.iter().zip(edges.windows(2)).map(bounds).collect()
}

/// Puts what is drawn from the corner of the frame in its place in the picture.
pub(super) fn on_board(scene: &Tables, markup: &str) -> String {
    format!("<g transform=\"translate(1 {})\">\n{markup}</g>\n", margin(scene))
}

/// The room for the labels, above the frame and below it.
fn margin(scene: &Tables) -> i32 {
    LABEL_LINE * scene.namers().len() as i32 + 2
}

fn furniture() -> String {
    let oblong = |x, y, width, height| format!("M{x} {y}h{width}v{height}h-{width}Z");
    let tables = TABLE_LEFTS.map(|left| oblong(left, FRAME, TABLE, HEIGHT - 2 * FRAME));
    let tray = PILE + FRAME + 4;
    let trays = [0, HEIGHT - tray].map(|top| oblong(TRAY_LEFT, top, TRAY, tray));
    let points = |parity| -> String {
        let points = Point::all().filter(|point| point.number() % 2 == parity);
        let spike = |point| {
            let lane = Lane::of(Place::Point(point), Side::Red);
            let (foot, half) = (lane.at(0), POINT as f32 / 2.0 - 1.0);
            shapes::polygon([foot.moved(-half, 0.0), lane.at(PILE - 6), foot.moved(half, 0.0)])
        };
        points.map(spike).collect()
    };
    [
        shapes::path(&oblong(0, 0, BOARD_WIDTH, HEIGHT), WOOD, INK),
        shapes::path(&tables.concat(), FIELD, "none"),
        shapes::path(&points(1), "#d3c4a2", "#b3a27c"),
        shapes::path(&points(0), "#f1ead7", "#c9bb99"),
        shapes::path(&tables.concat(), "none", INK),
        shapes::path(&trays.concat(), PAPER, "#b3a27c"),
    ]
    .concat()
}

fn labels(scene: &Tables, language: Language) -> String {
    let depth = |line: usize| -FRAME - 10 - LABEL_LINE * line as i32;
    let mut markup = String::new();
    let namers = scene.namers();
    for (line, &namer) in namers.iter().rev().enumerate() {
        let colour = if namers.len() > 1 && namer == Side::Red { shapes::RED } else { INK };
        let label = |point| {
            (Lane::of(Place::Point(point), namer).at(depth(line)), scene.name(point, namer))
        };
        markup += &shapes::labels(13.0, colour, Point::all().map(label));
        for row in Row::BOTH.into_iter().filter(|_| namers.len() > 1) {
            // A small man at the end of each line of labels says whose they are.
            let x = TABLE_LEFTS[1] + TABLE;
            markup += &men::man(Lane { row, x }.at(depth(line)), 3.5, namer);
        }
    }
    let edges = Side::BOTH.into_iter().flat_map(|side| {
        [(Place::Bar, Label::Bar), (Place::Off, Label::Off)]
            .map(|(place, word)| (Lane::of(place, side).at(depth(0)), word.words(language)))
    });
    markup + &shapes::labels(11.0, GREY, edges)
}

fn piles(scene: &Tables) -> String {
    let mut markup = String::new();
    for side in Side::BOTH {
        for (place, count) in scene.position.piles(side) {
            let (lane, drawn) = (Lane::of(place, side), count.min(TALLEST_PILE));
            markup.extend((0..drawn).map(|level| men::man(lane.man(level), RADIUS, side)));
            let arrived = drawn.saturating_sub(scene.arrivals(side, place))..drawn;
            markup.extend(arrived.map(|level| men::dot(lane.man(level), 3.6, side)));
            if drawn < count {
                markup += &men::count(lane.man(0), side, count);
            }
        }
    }
    markup
}

/// The marks, each in a square of 20, with their meanings.
pub(super) fn legend() -> Vec<(String, Label)> {
    let centre = Xy(10.0, 10.0);
    let man = |side| men::man(centre, 7.0, side);
    vec![
        (man(Side::Red), Label::Side(Side::Red)),
        (man(Side::White), Label::Side(Side::White)),
        (man(Side::White) + &men::dot(centre, 2.2, Side::White), Label::JustMoved),
        (shapes::ghost(centre, 7.0), Label::PointLeft),
        (men::burst(centre, 6.0), Label::Hit),
    ]
}
