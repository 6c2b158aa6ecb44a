//! Does one job of `features.py` through the library, and prints the seconds that it took.
//!
//! That script also builds it on the last release, so it uses only what that had.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;
use std::{env, fs, io};

use lympold::diagram::{DocumentWriter, Format, Options};
use lympold::repair::repair;
use lympold::{Checker, Formatter, JsonReader, Language, Reader};

fn run(job: &str, input: &[u8]) -> Result<(), Box<dyn Error>> {
    if job == "from_json" {
        return Ok(JsonReader::new(input).try_for_each(|entry| black_box(entry).map(drop))?);
    }
    let (mut checker, mut formatter) = (Checker::new(), Formatter::new());
    for record in Reader::new(input) {
        let record = record?;
        match job {
            "check" => drop(black_box(checker.check(&record).verdict().to_string())),
            "format" => drop(black_box(formatter.format(&record))),
            "to_json" => drop(black_box(record.to_json()?)),
            "repair" => drop(black_box(repair(&record, Language::English)?)),
            "draw" => {
                let mut writer = DocumentWriter::new(io::sink(), Format::Svg, Options::new());
                writer.add(&record.replay()?, None)?;
                writer.finish()?;
            }
            _ => return Err(format!("there is no job `{job}`").into()),
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let [job, file] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        eprintln!("this is run by benches/features.py");
        return Ok(());
    };
    let (input, started) = (fs::read(file)?, Instant::now());
    run(job, &input)?;
    println!("{}", started.elapsed().as_secs_f64());
    Ok(())
}
