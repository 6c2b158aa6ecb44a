//! The messages about scoresheets in English.

use super::facts::{Flaw, NotText, Remedy, TableReading};
use crate::message::en::English;
use crate::message::text::quoted;
use crate::notation::Document;

impl English for TableReading {
    fn english(&self) -> String {
        let shape =
            if self.has_column_a_side { "a column for each side" } else { "a turn in each row" };
        let clauses = [
            (self.white_begins, "; White begins, to judge by the steps"),
            (self.counts_down, "; each side counts down from 24"),
            (
                self.has_only_landings,
                "; its steps give only where a man lands, so each start is a gap for `lympold repair` to fill",
            ),
        ];
        let clauses: String = clauses.iter().filter(|it| it.0).map(|it| it.1).collect();
        format!("read as a scoresheet with {shape}, whose first turn is `{}`{clauses}", self.first)
    }
}

impl English for Flaw {
    fn english(&self) -> String {
        match self {
            Self::NoStep(text) => format!(
                "{} stands among the steps of this scoresheet, but is not one",
                quoted(text)
            ),
            Self::NoRoll(text) => format!(
                "{} stands among the dice of this scoresheet, but is not a roll",
                quoted(text)
            ),
            Self::NoPlayer(text) => {
                format!("{} is not a player, and this row has no number", quoted(text))
            }
            Self::SecondGame => {
                "the numbers of this scoresheet start again, as if for another game".into()
            }
            Self::MissingRoll => "this turn of the scoresheet has no roll".into(),
            Self::Date(text) => format!(
                "{} is a date: a spreadsheet has turned a step or a roll into it",
                quoted(text)
            ),
            Self::OutOfOrder { last, found } => {
                format!("the numbers of this scoresheet go from {last} to {found}")
            }
        }
    }
}

impl English for NotText {
    fn english(&self) -> String {
        let kind = match self.0 {
            Document::Zip => {
                "a spreadsheet or a document (.xlsx, .docx, .ods, .odt), or another ZIP archive"
            }
            Document::OldOffice => "an Excel or Word file (.xls, .doc)",
            Document::RichText => "a word processor's document (.rtf, .doc)",
            Document::Pdf => "a PDF document",
        };
        format!("this file is not plain text: it is {kind}")
    }
}

impl English for Remedy {
    fn english(&self) -> String {
        match self {
            Self::WriteStep => "write a step as `1-7`, with `?` for what cannot be read; a remark takes a column of its own",
            Self::WriteRoll => "write the dice as `665`, with `?` for one that cannot be read",
            Self::NumberOrRemove => "number it if it is a turn, or else remove it",
            Self::FormatAsText => "format the column as text and type its cells again, or write `?` for `lympold repair` to fill",
            Self::PartGames => "put a line `[Game \"anglicorum\"]` above each game",
Self::CheckRows => "correct the number, or add the row that is missing",
            Self::SaveAsText => "save it as CSV or as plain text, or copy the table and paste it",
        }
        .into()
    }
}
