//! Draws every record on standard input: `cargo run --example draw svg < corpus/solitaire/croix.lym`

use std::error::Error;
use std::{env, io};

use lympold::Reader;
use lympold::diagram::{DocumentWriter, Format, Options};

fn main() -> Result<(), Box<dyn Error>> {
    let format = match env::args().nth(1).as_deref() {
        None | Some("ascii") => Format::Ascii,
        Some(name) => Format::of_extension(name).ok_or("expected ascii, svg or html")?,
    };
    let mut writer = DocumentWriter::new(io::stdout(), format, Options::new());
    for record in Reader::new(io::stdin()) {
        writer.add(&record?.replay()?, None)?;
    }
    writer.finish()?;
    Ok(())
}
