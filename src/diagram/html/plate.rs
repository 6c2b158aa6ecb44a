//! One diagram on the page: a drawn board, with its words as ordinary text.

use super::paragraph;
use crate::diagram::fault::Fault;
use crate::diagram::figure::Figure;
use crate::diagram::markup::Escaped;
use crate::diagram::{Language, svg};

pub(super) fn figure(figure: &Figure, comments: &[String], language: Language) -> String {
    let standing = if figure.is_final { "standing final" } else { "standing" };
    format!(
        "<figure>{board}\n<figcaption><p class=\"heading\">{dice}<span>{heading}</span></p>\n\
         {caption}{comments}{standing}{fault}</figcaption></figure>\n",
        board = svg::inline_board(figure, language),
        dice = svg::inline_dice(&figure.scene),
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

pub(super) fn explanation(fault: &Fault) -> String {
    let fix = paragraph("fix", fault.fix.as_deref().unwrap_or_default());
    format!("<div lang=\"en\">{}</div>{fix}", paragraph("reason", &fault.reason))
}
