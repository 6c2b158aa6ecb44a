use super::{AboutRecord, Column, Doubt, QueryError};
use crate::message::fr::plural;
use crate::message::{French, quoted};

impl French for QueryError {
    fn french(&self) -> String {
        match self {
            Self::NotADate(text) => {
                format!("{} n'est pas une date, comme 2024, 2024-03 ou 12/03/2024", quoted(text))
            }
            Self::NotAnOutcome(text) => format!(
                "{} n'est pas un résultat\u{a0}: écrivez par exemple `rouge par lurching`, ou bien rouge, \
                 blanc, nulle, sortie, lympolding, lurching, abandon, gagnée, perdue ou inachevée",
                quoted(text)
            ),
        }
    }
}

impl French for AboutRecord {
    fn french(&self) -> String {
        let doubt = match &self.doubt {
            Doubt::Unreadable => "est illisible".into(),
            Doubt::Imported => "est importée".into(),
            Doubt::UnreadDate(text) => {
                format!("a une date illisible, {}, et n'entre dans aucune période", quoted(text))
            }
            Doubt::StopsShort(turns) => format!("n'est suivie que sur {}", plural(*turns, "coup")),
            Doubt::NotCounted => "n'est pas comptée".into(),
            Doubt::TooLargeToCopy => "est trop longue pour être recopiée".into(),
            Doubt::RunsOn => "ne peut pas être séparée de celle qui est écrite avant elle".into(),
        };
        let cause = self.cause.as_ref().map(|cause| format!("\u{a0}: {}", cause.french()));
        format!("la partie {} {doubt}{}", self.record, cause.unwrap_or_default())
    }
}

impl French for Column {
    fn french(&self) -> String {
        match self {
            Self::File => "fichier",
            Self::Record => "partie",
            Self::Line => "ligne",
            Self::Game => "jeu",
            Self::Red => "rouge",
            Self::White => "blanc",
            Self::Player => "joueur",
            Self::Date => "date",
            Self::Verdict => "verdict",
            Self::Outcome => "résultat",
            Self::Turns => "coups",
            Self::Title => "titre",
            Self::Turn => "coup",
            Self::Side => "camp",
            Self::Roll => "jet",
            Self::Play => "déplacements",
            Self::Hits => "frappes",
            Self::Position => "position",
            Self::Rank => "rang",
            Self::Points => "points",
            Self::Games => "parties",
            Self::Wins => "gagnées",
            Self::Draws => "nulles",
            Self::Losses => "perdues",
            Self::Unfinished => "inachevées",
            Self::Lympoldings => "lympoldings",
            Self::Lurchings => "lurchings",
        }
        .into()
    }
}
