//! Draws the first record on standard input: `cargo run --example draw svg < corpus/solitaire/croix.lym`

use std::error::Error;
use std::io::{self, Write};

use lympold::Reader;
use lympold::diagram::{self, Options, Sheet};

fn main() -> Result<(), Box<dyn Error>> {
    let format = std::env::args().nth(1);
    let record = Reader::new(io::stdin()).next().ok_or("there is no record")??;
    let replay = record.replay()?;
    let options = Options::new();
    let drawing = match format.as_deref() {
        None | Some("ascii") => Sheet::of_replay(&replay, options).to_ascii(),
        Some("svg") => Sheet::of_replay(&replay, options).to_svg(),
        Some("html") => diagram::html(&replay, options),
        Some(other) => return Err(format!("{other} is not ascii, svg or html").into()),
    };
    Ok(io::stdout().write_all(drawing.as_bytes())?)
}
