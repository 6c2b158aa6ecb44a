//! The author's own arrows and highlights. Highlights lie under the men, and arrows over them.

use super::lanes::{Lane, PILE, POINT};
use super::shapes::{self, Xy};
use super::traces::Traces;
use crate::diagram::scene::Tables;
use crate::resolve::Site;
use crate::rules::anglicorum::{Point, Side};

/// Its outline keeps it in black and white.
const GLOW: &str = "fill=\"#ffd84a\" fill-opacity=\".5\" stroke=\"#8a6a00\" stroke-width=\"1.2\"";

/// A band behind each run of highlighted points, and each highlighted bar or tray.
pub(super) fn bands(scene: &Tables) -> String {
    let lit = &scene.overlay.highlights;
    let lane = |site: &Site| site.place().map(|(place, side)| Lane::of(place, side));
    let points: Vec<_> = Point::all().filter(|&point| lit.contains(&Site::Point(point))).collect();
    let runs =
        points.chunk_by(|point, next| point.number() + 1 == next.number() && point.number() != 12);
    let runs = runs.map(|run| [run[0], run[run.len() - 1]].map(Site::Point));
    let edges = lit.iter().filter(|site| !matches!(site, Site::Point(_))).map(|&site| [site; 2]);
    runs.chain(edges).filter_map(|[one, other]| Some(band(lane(&one)?, lane(&other)?))).collect()
}

fn band(one: Lane, other: Lane) -> String {
    let left = one.x.min(other.x) - POINT / 2 + 1;
    let width = (one.x - other.x).abs() + POINT - 2;
    let (top, height) = (one.at(0).1.min(one.at(PILE + 3).1), PILE + 3);
    format!(
        "<rect class=\"highlight\" x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" rx=\"4\" {GLOW}/>\n"
    )
}

/// The same around a hole.
pub(super) fn halo(centre: Xy) -> String {
    shapes::circle(centre, 14.5, format_args!("class=\"highlight\" {GLOW}"))
}

pub(super) fn arrows(scene: &Tables) -> String {
    let arrows = &scene.overlay.arrows;
    let owner = |ends: &[Site; 2]| ends.iter().find_map(|site| site.owner());
    // Arrows fan out only among those of one side, so the others join the first that has any.
    let first = arrows.iter().find_map(owner).unwrap_or(Side::Red);
    let drawn = |side| -> String {
        let own = arrows.iter().filter(|ends| owner(ends).unwrap_or(first) == side);
        let ways: Vec<_> =
            own.filter_map(|[from, to]| Some([from.place()?.0, to.place()?.0])).collect();
        let traces = Traces::along(scene, side, ways.clone()).aloof();
        ways.into_iter().map(|way| shapes::authors_arrow(traces.curve(way))).collect()
    };
    Side::BOTH.map(drawn).concat()
}
