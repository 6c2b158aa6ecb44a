//! One diagram on the page: a drawn board, with its words as ordinary text.

use super::text::paragraph;
use crate::diagram::fault::FaultNote;
use crate::diagram::figure::Figure;
use crate::diagram::markup::Escaped;
use crate::diagram::svg::inline;
use crate::message::Language;

/// `notes` is markup, to follow the caption.
pub(super) fn element(figure: &Figure, notes: &str, language: Language) -> String {
    let standing = if figure.is_final { "standing final" } else { "standing" };
    format!(
        "<figure>{board}\n<figcaption>{heading}{caption}{notes}{standing}{fault}</figcaption></figure>\n",
        board = inline::board(figure, language),
        heading = heading(figure),
        caption = paragraph("caption", &figure.caption),
        standing = paragraph(standing, &figure.standing.join(" ")),
        fault = figure.fault.as_ref().map_or(String::new(), |fault| {
            format!(
                "<div class=\"fault\">{}{}</div>",
                paragraph("headline", &fault.headline),
                explanation(fault)
            )
        }),
    )
}

fn heading(figure: &Figure) -> String {
    if figure.heading.is_empty() {
        return String::new();
    }
    let dice = inline::dice(&figure.scene);
    format!("<p class=\"heading\">{dice}<span>{}</span></p>\n", Escaped(&figure.heading))
}

pub(super) fn explanation(fault: &FaultNote) -> String {
    let fix = paragraph("fix", fault.fix.as_deref().unwrap_or_default());
    paragraph("reason", &fault.reason) + &fix
}
