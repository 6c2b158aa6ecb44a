use super::{Cause, Untranslatable, WritingMessage};
use crate::message::en::English;

impl English for WritingMessage {
    fn english(&self) -> String {
        let record = self.record.map_or("the record".into(), |number| format!("record {number}"));
        match &self.cause {
            Cause::Unreadable => format!("{record} is unreadable, and stays as it stands"),
            Cause::NotLegal => format!("{record} is not legal, so it cannot be expanded"),
            Cause::Untranslatable(why) => {
                format!("{record} keeps its own coordinates: {}", why.english())
            }
            Cause::Unwritable(why) => format!("{record} stays as it stands: {}", why.english()),
            Cause::RunsOn => {
                format!("in the canonical form, {record} would run into the one above it")
            }
            Cause::TurnNumber => format!("renumbering {record} could hide a dropped turn"),
            Cause::Imported => {
                format!("{record} is imported, and rewriting it would lose its author's text")
            }
            Cause::MisplacedTag => format!(
                "{record} has a tag that may belong to the record above it, which rewriting would hide"
            ),
            Cause::GuessedEncoding(why) => why.english().into(),
        }
    }
}

impl English for Untranslatable {
    fn english(&self) -> String {
        format!(
            "`{}` is no hole of the board, so it has no name in the coordinates asked for",
            self.0
        )
    }
}
