//! A picture in words, for a screen reader.

use super::figure::Figure;
use super::overlay;
use super::scene::{Scene, Tables};
use super::sheet::Sheet;
use crate::diagram::messages::{Label, Pile, Whereabouts};
use crate::message::{Labelled, Language, Message};
use crate::rules::Game;
use crate::rules::anglicorum::{Place, Side};

/// The record's title, or failing that the game and the first turn shown.
pub(super) fn title(sheet: &Sheet) -> String {
    let Some(first) = sheet.figures.first().filter(|_| sheet.title.is_empty()) else {
        return sheet.title.clone();
    };
    let game = Label::Game(match first.scene {
        Scene::Tables(_) => Game::Anglicorum,
        Scene::Pegs(_) => Game::Solitaire,
    });
    match [&first.caption, &first.heading].into_iter().find(|text| !text.is_empty()) {
        Some(subject) => Labelled(game, subject).words(sheet.options.language),
        None => game.words(sheet.options.language),
    }
}

pub(super) fn description(figure: &Figure, language: Language) -> String {
    let stopped = |text: &str| if text.is_empty() { String::new() } else { format!("{text}.") };
    let mut sentences = vec![stopped(&figure.heading), figure.caption.clone()];
    sentences.push(position(&figure.scene, language));
    sentences.extend(figure.standing.iter().cloned());
    if let Some(fault) = &figure.fault {
        sentences.push(stopped(&fault.headline));
        sentences.extend(fault.explanation().map(str::to_owned));
    }
    sentences.retain(|sentence| !sentence.is_empty());
    sentences.join(" ")
}

/// Where every man or peg stands, and what is marked.
pub(super) fn position(scene: &Scene, language: Language) -> String {
    let mut sentences: Vec<_> = match scene {
        Scene::Tables(tables) => {
            let sides =
                Side::BOTH.into_iter().filter(|&side| tables.position.piles(side).count() > 0);
            sides.map(|side| men(tables, side).words(language)).collect()
        }
        Scene::Pegs(pegs) if pegs.position.peg_set().is_empty() => Vec::new(),
        Scene::Pegs(pegs) => {
            let name = |hole| pegs.holes.name(hole, pegs.position.board());
            vec![Whereabouts::Pegs(pegs.position.pegs().filter_map(name).collect()).words(language)]
        }
    };
    if sentences.is_empty() {
        sentences.push(Whereabouts::Nowhere.words(language));
    }
    sentences.extend(overlay::words(scene, language).into_iter().map(|line| line + "."));
    sentences.join(" ")
}

fn men(tables: &Tables, side: Side) -> Whereabouts {
    let pile = |(place, men)| match place {
        Place::Bar => Pile::OnTheBar(men),
        Place::Off => Pile::Off(men),
        Place::Point(point) => Pile::On(men, tables.name(point, side)),
    };
    Whereabouts::Men(side, tables.position.piles(side).map(pile).collect())
}
