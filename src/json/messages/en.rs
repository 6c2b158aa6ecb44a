use super::{BadField, FieldFault, JsonFault, Shape};
use crate::message::en::{English, one_of};
use crate::message::text::quoted;

impl English for JsonFault {
    fn english(&self) -> String {
        match self {
            Self::Syntax { column, near, detail } => {
                format!("it is not JSON: {detail} at column {column}, near {}", quoted(near))
            }
            Self::CutShort => "it is cut short: a bracket or a string is still open".into(),
            Self::TooDeep { variations } => {
                format!("it is nested deeper than {variations} variations would be")
            }
            Self::TooLong { mebibytes } => format!("it is longer than {mebibytes} MiB"),
            Self::NotAnObject { beginning } => {
                format!("expected a record, which is a JSON object, found {}", quoted(beginning))
            }
            Self::UnclosedArray => {
                "the array has no `]`, so its last records may be missing".into()
            }
            Self::NoRecord => "there is no record here".into(),
            Self::SeveralRecords => {
                "the JSON holds more than one record: use a `JsonReader`".into()
            }
            Self::Version { found, latest } => {
                format!("version {found} is not known: this release reads versions 1 to {latest}")
            }
            Self::NotOneRecord => "the text of `unreadable` would not come back as it is, as one \
                 record of its own: give it one `Game` line, and LF line ends"
                .into(),
            Self::Oversized { mebibytes } => {
                format!("the record is longer than the limit of {mebibytes} MiB")
            }
        }
    }
}

impl English for BadField {
    fn english(&self) -> String {
        let field = format!("`{}`", self.path);
        let agree = |source| {
            format!(
                "{field} does not agree with {source}, from which it is worked out: change both, \
                 or leave it out"
            )
        };
        let fault = match &self.fault {
            FieldFault::Missing => format!("{field} is missing"),
            FieldFault::Repeated => format!("{field} is given twice"),
            FieldFault::Expected { shape, found } => {
                format!("{field} must be {}, not {}", shape.english(), quoted(found))
            }
            FieldFault::AgainstTags => agree("the tags"),
            FieldFault::AgainstCheckpoint => agree("the checkpoint's text"),
            FieldFault::NotAPlace { found } => {
                format!("{} is not a place, in {field}", quoted(found))
            }
            FieldFault::NotOneStep => format!("a turn of solitaire is one step, in {field}"),
            FieldFault::TooFewPlaces => {
                format!("{field} needs two or more places, or a single gap")
            }
            FieldFault::OnlyInAnglicorum => format!("{field} is only for Ludus Anglicorum"),
            FieldFault::OnlyInSolitaire => format!("{field} is only for solitaire"),
            FieldFault::OnlyInCheckpoint => format!("{field} is only for a checkpoint"),
            FieldFault::MisplacedOver => {
                format!("{field} is only for a place between two that the peg stands on")
            }
            FieldFault::MarkedGap => {
                format!("{field} is a single gap, so it has no `hit` or `times`")
            }
            FieldFault::OutOfOrder => format!(
                "{field} must leave a comment of the turn after it, and keep the variations in order"
            ),
            FieldFault::BlanksAround => {
                format!("{field} begins or ends with a blank, which the notation would not keep")
            }
            FieldFault::BesideUnreadable => format!("{field} would be lost beside `unreadable`"),
        };
        self.turn.map_or(String::new(), |turn| format!("turn {turn}: ")) + &fault
    }
}

impl English for Shape {
    fn english(&self) -> String {
        match self {
            Self::Object => "an object".into(),
            Self::Array => "an array".into(),
            Self::Text => "a string".into(),
            Self::Boolean => "true or false".into(),
            Self::Integer { least, most } => format!("a whole number from {least} to {most}"),
            Self::OneOf(words) => one_of(words.iter().map(|word| quoted(word))),
            Self::Position => "a position".into(),
            Self::Count => "a whole number, 0 or more".into(),
            Self::Roll => "an array of one to six dice".into(),
            Self::SomeTurns => "an array of one or more turns".into(),
        }
    }
}
