//! One diagram on the page: a drawn board, with its words as ordinary text.

use crate::diagram::fault::FaultNote;
use crate::diagram::figure::Figure;
use crate::diagram::markup::Escaped;
use crate::diagram::svg::inline;
use crate::message::Language;

pub(super) fn element(figure: &Figure, comments: &[String], language: Language) -> String {
    let standing = if figure.is_final { "standing final" } else { "standing" };
    format!(
        "<figure>{board}\n<figcaption><p class=\"heading\">{dice}<span>{heading}</span></p>\n\
         {caption}{comments}{standing}{fault}</figcaption></figure>\n",
        board = inline::board(figure, language),
        dice = inline::dice(&figure.scene),
        heading = Escaped(&figure.heading),
        caption = paragraph("caption", &figure.caption),
        comments = comments.iter().map(|text| paragraph("comment", text)).collect::<String>(),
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

pub(super) fn explanation(fault: &FaultNote) -> String {
    let fix = paragraph("fix", fault.fix.as_deref().unwrap_or_default());
    paragraph("reason", &fault.reason) + &fix
}

/// Nothing, if there is no text.
pub(super) fn paragraph(class: &str, text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    format!("<p class=\"{class}\" dir=\"auto\">{}</p>\n", Escaped(text))
}
