use super::{AboutRecord, Column, Doubt, QueryError};
use crate::message::en::plural;
use crate::message::{English, quoted};
use crate::notation::Word;

impl English for QueryError {
    fn english(&self) -> String {
        match self {
            Self::NotADate(text) => {
                format!("{} is not a date, such as 2024, 2024-03 or 2024-03-12", quoted(text))
            }
            Self::NotAnOutcome(text) => format!(
                "{} is not an outcome: give `red by lurching` or the like, or one of red, white, draw, \
                 bear-off, lympolding, lurching, resignation, solved, stuck and unfinished",
                quoted(text)
            ),
        }
    }
}

impl English for AboutRecord {
    fn english(&self) -> String {
        let doubt = match &self.doubt {
            Doubt::Unreadable => "is unreadable".into(),
            Doubt::Imported => "is imported".into(),
            Doubt::UnreadDate(text) => {
                format!("has a date that cannot be read, {}, and is in no range", quoted(text))
            }
            Doubt::StopsShort(turns) => format!("is followed for only {}", plural(*turns, "turn")),
            Doubt::NotCounted => "is not counted".into(),
            Doubt::TooLargeToCopy => "is too large to be copied".into(),
            Doubt::RunsOn => "cannot be kept apart from the one that is written before it".into(),
        };
        let cause = self.cause.as_ref().map(|cause| format!(": {}", cause.english()));
        format!("record {} {doubt}{}", self.record, cause.unwrap_or_default())
    }
}

impl English for Column {
    fn english(&self) -> String {
        self.word().into()
    }
}
