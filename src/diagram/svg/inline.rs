//! Drawings to stand in a web page.

use super::block::{Block, SANS};
use super::panel;
use super::shapes::NAMESPACE;
use crate::diagram::figure::Figure;
use crate::diagram::markup::Escaped;
use crate::diagram::messages::Label;
use crate::diagram::scene::Scene;
use crate::message::{Language, Message};

/// A board alone, for a page that sets the words itself.
pub(in crate::diagram) fn board(figure: &Figure, language: Language) -> String {
    board_with("", figure, language)
}

/// A board alone, for a page whose style sheet knows nothing of it.
pub(in crate::diagram) fn standalone_board(figure: &Figure, language: Language) -> String {
    board_with(&format!(" xmlns=\"{NAMESPACE}\" font-family=\"{SANS}\""), figure, language)
}

/// The dice of the turn on its board, which such a page may scale.
pub(in crate::diagram) fn standalone_dice(figure: &Figure) -> String {
    let dice = if figure.attempt().is_some() { panel::dice_at_fault } else { panel::dice }(figure);
    let viewport = format!(" xmlns=\"{NAMESPACE}\" viewBox=\"0 0 {} {}\"", dice.width, dice.height);
    ornament_with(&viewport, &dice)
}

fn board_with(attributes: &str, figure: &Figure, language: Language) -> String {
    let Block { markup, width, height } = panel::board(figure, language);
    let fault = figure.fault.as_ref().filter(|_| figure.heading.is_empty());
    let name = match fault.map_or(&figure.heading, |fault| &fault.headline).as_str() {
        "" => &Label::Sketch.words(language),
        name => name,
    };
    format!(
        "<svg{attributes} class=\"board\" viewBox=\"0 0 {width} {height}\" role=\"img\">\
         <title>{}</title><desc>{}</desc>\n{markup}</svg>",
        Escaped(name),
        Escaped(&figure.scene.description(language)),
    )
}

/// The dice that were thrown, if any.
pub(in crate::diagram) fn dice(figure: &Figure) -> String {
    ornament(&panel::dice(figure))
}

/// The dice of the turn at fault, if it is drawn.
pub(in crate::diagram) fn dice_at_fault(figure: &Figure) -> String {
    ornament(&panel::dice_at_fault(figure))
}

/// Each mark that a board may show, with its meaning.
pub(in crate::diagram) fn legend(scene: &Scene, language: Language) -> Vec<(String, String)> {
    panel::marks(scene, language).map(|(mark, meaning)| (ornament(&mark), meaning)).collect()
}

/// A small picture that only repeats the words beside it.
fn ornament(block: &Block) -> String {
    ornament_with("", block)
}

fn ornament_with(attributes: &str, Block { markup, width, height }: &Block) -> String {
    if markup.is_empty() {
        return String::new();
    }
    format!(
        "<svg{attributes} width=\"{width}\" height=\"{height}\" aria-hidden=\"true\">{markup}</svg>"
    )
}
