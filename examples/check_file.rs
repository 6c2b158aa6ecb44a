//! Checks every record of a file: `cargo run --example check_file corpus/illegal/blocked.lym`

use std::error::Error;
use std::fs::File;

use lympold::Reader;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a file")?;
    for (number, record) in (1..).zip(Reader::new(File::open(&path)?)) {
        let report = record?.check();
        println!("record {number}: {}", report.verdict());
        for diagnostic in report.diagnostics() {
            println!("{path}:{diagnostic}");
            if let Some(fix) = diagnostic.fix() {
                println!("  perhaps {fix}");
            }
        }
    }
    Ok(())
}
