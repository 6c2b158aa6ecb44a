use super::{PrintMessage, named};
use crate::message::en::{English, plural};

impl English for PrintMessage {
    fn english(&self) -> String {
        match self {
            Self::NotBuilt => "PNG and PDF need the `print` feature, which this build lacks".into(),
            Self::TooManyPixels { side, millions } => format!(
                "too much to draw: a PNG has at most {millions} million pixels, and {side} a side"
            ),
            Self::Failed(cause) => format!("a fault in lympold stops the drawing: {cause}"),
            Self::Missing(characters) => format!(
                "PNG and PDF show \u{fffd} for {} that they cannot set: {}; SVG and HTML show all text",
                plural(characters.len(), "character"),
                named(characters),
            ),
        }
    }
}
