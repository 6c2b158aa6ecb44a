//! Arrows and highlights in words, for text and for a screen reader.

use super::scene::{Pegs, Scene, Tables};
use crate::diagram::messages::Label;
use crate::message::{Labelled, Language, Message};
use crate::resolve::{Overlay, Points, Site};
use crate::rules::anglicorum::{Place, Point, Side};

/// A line for the arrows and one for the highlights, if there are any.
pub(super) fn words(scene: &Scene, language: Language) -> Vec<String> {
    let [arrows, highlights] = match scene {
        Scene::Tables(tables) => on_tables(tables, language),
        Scene::Pegs(pegs) => on_pegs(pegs),
    };
    let lists = [(Label::Arrows, arrows), (Label::Highlighted, highlights)].into_iter();
    let line = |(label, list): (_, Vec<String>)| Labelled(label, &list.join(", ")).words(language);
    lists.filter(|(_, list)| !list.is_empty()).map(line).collect()
}

fn arrows(overlay: &Overlay, link: &str, name: impl Fn(Site) -> String) -> Vec<String> {
    overlay.arrows.iter().map(|ends| ends.map(&name).join(link)).collect()
}

fn on_pegs(scene: &Pegs) -> [Vec<String>; 2] {
    let name = |site| if let Site::Hole(hole) = site { scene.name(hole) } else { String::new() };
    [
        arrows(&scene.overlay, "-", name),
        scene.overlay.highlights.iter().copied().map(name).collect(),
    ]
}

fn on_tables(scene: &Tables, language: Language) -> [Vec<String>; 2] {
    let namer = scene.mover.unwrap_or(Side::Red);
    let name = |site: Site| match site.place() {
        Some((Place::Point(point), _)) => scene.name(point, namer).to_string(),
        Some((Place::Bar, _)) => Label::Bar.words(language),
        _ => Label::Off.words(language),
    };
    let with_side = |text, side: Side| format!("{text} ({})", side.words(language));
    let is_lit = |site: &Site| scene.overlay.highlights.contains(site);
    let points: Vec<_> = Point::all().filter(|&point| is_lit(&Site::Point(point))).collect();
    let range = |run: &[Point]| {
        let mut ends = vec![run[0], run[run.len() - 1]];
        ends.dedup();
        ends.into_iter().map(Site::Point).map(name).collect::<Vec<_>>().join("-")
    };
    let ranges = points.chunk_by(|point, next| point.number() + 1 == next.number()).map(range);
    let mut lists = [arrows(&scene.overlay, "/", name), ranges.collect()];
    if scene.points == Points::Own {
        for last in lists.iter_mut().filter_map(|list| list.last_mut()) {
            *last = with_side(last.clone(), namer);
        }
    }
    for side in Side::BOTH {
        let edges = [Site::Bar(side), Site::Off(side)].into_iter().filter(is_lit);
        lists[1].extend(edges.map(|site| with_side(name(site), side)));
    }
    lists
}
