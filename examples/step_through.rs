//! Steps through the lurching, and counts White's men on the bar: `cargo run --example step_through`

use lympold::anglicorum::{Place, Side};
use lympold::{Error, Position, Record};

fn main() -> Result<(), Error> {
    let record: Record = include_str!("../corpus/anglicorum/lurching.lym").parse()?;
    let replay = record.replay()?;
    for frame in replay.frames() {
        println!("{}", frame.turn().unwrap_or("The start"));
        if let Position::Anglicorum(position) = frame.position() {
            println!("    {position}: {} to enter", position.men(Side::White, Place::Bar));
        }
        frame.captions().for_each(|caption| println!("    {caption}"));
    }
    println!("{}", replay.last().outcome());
    Ok(())
}
