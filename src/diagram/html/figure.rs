//! One diagram on the page: a drawn board, with its words as ordinary text.

use std::fmt::Display;

use super::text::{message, paragraph};
use crate::diagram::fault::FaultNote;
use crate::diagram::figure::Figure;
use crate::diagram::markup::Escaped;
use crate::diagram::svg::inline;
use crate::message::Language;

/// `notes` is markup, to follow the caption.
pub(super) fn element(figure: &Figure, notes: &str, language: Language) -> String {
    let standing = if figure.is_final { "standing final" } else { "standing" };
    let standing = paragraph(standing, &figure.standing.join(" "));
    let words = paragraph("caption", &figure.caption) + notes + &standing;
    let words = match &*figure.heading {
        "" => fault(figure) + &words,
        text => heading("heading", &inline::dice(figure), Escaped(text)) + &words + &fault(figure),
    };
    let board = inline::board(figure, language);
    format!("<figure>{board}\n<figcaption>{words}</figcaption></figure>\n")
}

fn heading(class: &str, dice: &str, words: impl Display) -> String {
    format!("<p class=\"{class}\">{dice}<span>{words}</span></p>\n")
}

fn fault(figure: &Figure) -> String {
    let Some(fault) = &figure.fault else { return String::new() };
    let heading = heading("heading headline", &inline::dice_at_fault(figure), headline(fault));
    format!("<div class=\"fault\">{heading}{}</div>\n", explanation(fault))
}

/// With the wrong part of the turn marked.
pub(super) fn headline(FaultNote { headline, wrong, .. }: &FaultNote) -> String {
    let Some(wrong) = wrong.clone() else { return Escaped(headline).to_string() };
    let parts = [0..wrong.start, wrong.clone(), wrong.end..headline.len()];
    let [before, wrong, after] = parts.map(|part| Escaped(&headline[part]));
    format!("{before}<mark>{wrong}</mark>{after}")
}

pub(super) fn explanation(fault: &FaultNote) -> String {
    let fix = paragraph("fix", fault.fix.as_deref().unwrap_or_default());
    message("reason", &fault.reason) + &fix
}
