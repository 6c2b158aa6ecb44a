//! The buttons under the board. The script knows each by its `data-go`.

use super::text::paragraph;
use crate::diagram::html::messages::{PageLabel, PageNote};
use crate::message::{Language, Message};

const BACK: &str = "M13 4l-6 6 6 6";
const ON: &str = "M7 4l6 6-6 6";

/// The buttons that step from turn to turn, and from diagram to diagram.
pub(super) fn steppers(has_diagrams: bool, language: Language) -> String {
    let turns = [
        ("first", PageLabel::FirstPosition, "Home", "M5 4v12M15 4l-6 6 6 6"),
        ("previous", PageLabel::PreviousTurn, "ArrowLeft", BACK),
        ("next", PageLabel::NextTurn, "ArrowRight", ON),
        ("last", PageLabel::LastPosition, "End", "M15 4v12M5 4l6 6-6 6"),
    ];
    let turns = turns.map(|(way, label, keys, path)| {
        let label = label.words(language);
        let name = format!(" aria-label=\"{label}\" title=\"{label}\"");
        button(way, keys, &name, &icon(path))
    });
    let mut markup = format!("<div class=\"controls\">\n<div>\n{}</div>\n", turns.concat());
    if has_diagrams {
        let [previous, next] =
            [PageLabel::PreviousDiagram, PageLabel::NextDiagram].map(|label| label.words(language));
        let previous = button("previousDiagram", "Shift+ArrowLeft", "", &(icon(BACK) + &previous));
        let next = button("nextDiagram", "Shift+ArrowRight", "", &(next + &icon(ON)));
        markup += &format!("<div>\n{previous}{next}</div>\n");
    }
    markup + "</div>\n"
}

/// The ways out of a variation, and room for the ways in.
pub(super) fn forks(language: Language) -> String {
    format!(
        "<div class=\"forks\">\n{}{}<span class=\"branches\"></span></div>\n",
        button("mainLine", "Escape", "", &PageLabel::MainLine.words(language)),
        button("outerLine", "", "", &PageLabel::LeaveVariation.words(language)),
    )
}

/// Which keys do what the buttons do.
pub(super) fn keys(has_diagrams: bool, language: Language) -> String {
    let notes =
        [PageNote::TurnKeys].into_iter().chain(has_diagrams.then_some(PageNote::DiagramKeys));
    paragraph("keys", &notes.map(|note| note.words(language)).collect::<Vec<_>>().join(" "))
}

fn button(way: &str, keys: &str, attributes: &str, content: &str) -> String {
    let keys =
        if keys.is_empty() { String::new() } else { format!(" aria-keyshortcuts=\"{keys}\"") };
    format!("<button type=\"button\" data-go=\"{way}\"{keys}{attributes}>{content}</button>\n")
}

fn icon(path: &str) -> String {
    format!("<svg viewBox=\"0 0 20 20\" aria-hidden=\"true\"><path d=\"{path}\"/></svg>")
}
