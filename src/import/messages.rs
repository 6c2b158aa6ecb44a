//! What is said of any import.

use super::transcript::{Ground, Refusal};
use crate::message::{messages, quoted};
use crate::notation::Span;

messages! {
    pub(super) enum ImportMessage {
        Unaccounted(text: String) =>
            en: format!("{} has no place in the layout of the moves round it", quoted(text)),
            fr: format!("{} n'a pas sa place dans la présentation des coups voisins", quoted(text));
        SetAside(text: String) =>
            en: format!("{} is kept as a comment, though it may be about the moves", quoted(text)),
            fr: format!("{} est gardé en commentaire, bien qu'il concerne peut-être les coups", quoted(text));
        Quoted =>
            en: "read as the notation, quoted behind a margin",
            fr: "lu comme la notation, citée derrière une marge";
        FullWidth =>
            en: "read as the notation, in full-width signs",
            fr: "lu comme la notation, en signes à pleine chasse";
        Format =>
            en: "`lympold fmt` prints it in the notation",
            fr: "`lympold fmt` l'écrit dans la notation";
        WriteAsOthers =>
            en: "write it as the other moves are written, or take it out",
            fr: "écrivez-le comme les autres coups, ou retirez-le";
    }
}

impl Refusal {
    pub(super) fn unaccounted(text: &str, span: Span) -> Self {
        let why = ImportMessage::Unaccounted(span.text(text).trim().to_owned()).into();
        Self {
            game: None,
            ground: Ground::NoFit,
            span,
            why,
            help: ImportMessage::WriteAsOthers.into(),
        }
    }
}
