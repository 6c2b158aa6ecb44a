//! A picture in words, for a screen reader.

use super::figure::Figure;
use super::scene::{Scene, Tables};
use super::{Language, Sheet};
use crate::rules::anglicorum::{Place, Side};

/// The record's title, or failing that the game and the first turn shown.
pub(super) fn title(sheet: &Sheet) -> String {
    match sheet.figures.first() {
        Some(first) if sheet.title.is_empty() => {
            let subject = if first.caption.is_empty() { &first.heading } else { &first.caption };
            sheet.language.labelled(game(&first.scene), subject)
        }
        _ => sheet.title.clone(),
    }
}

pub(super) const fn game(scene: &Scene) -> &'static str {
    match scene {
        Scene::Tables(_) => "Ludus Anglicorum",
        Scene::Pegs(_) => "Solitaire",
    }
}

pub(super) fn figure(figure: &Figure, language: Language) -> String {
    let mut sentences = vec![format!("{}.", figure.heading), figure.caption.clone()];
    sentences.push(position(&figure.scene, language));
    sentences.extend(figure.standing.iter().cloned());
    if let Some(fault) = &figure.fault {
        sentences.push(format!("{}.", fault.headline));
        sentences.extend(fault.explanation().map(str::to_owned));
    }
    sentences.retain(|sentence| !sentence.is_empty());
    sentences.join(" ")
}

/// Where every man or peg stands.
pub(super) fn position(scene: &Scene, language: Language) -> String {
    match scene {
        Scene::Tables(tables) => Side::BOTH.map(|side| army(tables, side, language)).join(" "),
        Scene::Pegs(pegs) => {
            let names: Vec<_> = pegs.position.pegs().map(|hole| pegs.name(hole)).collect();
            language.labelled(language.pick("Pegs", "Boules"), &names.join(", ")) + "."
        }
    }
}

fn army(tables: &Tables, side: Side, language: Language) -> String {
    let pile = |(place, men)| match place {
        Place::Bar => format!("{men} {}", language.pick("on the bar", "sur le bord")),
        Place::Off => format!("{men} {}", language.pick("off", "hors du tablier")),
        Place::Point(point) => {
            format!("{men} {} {}", language.pick("on", "sur"), tables.name(point, side))
        }
    };
    let piles: Vec<_> = tables.position.piles(side).map(pile).collect();
    language.labelled(language.side(side), &piles.join(", ")) + "."
}
