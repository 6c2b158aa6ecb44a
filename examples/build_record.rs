//! Builds a record in which each side hits whenever it can: `cargo run --example build_record`

use std::error::Error;

use lympold::anglicorum::{Play, Position, Reading, Roll, Side};
use lympold::{Game, RecordBuilder};

fn main() -> Result<(), Box<dyn Error>> {
    let mut builder = RecordBuilder::new(Game::Anglicorum).tag("Title", "A composed skirmish");
    let (mut position, mut side) = (Position::opening(), Side::Red);
    for pips in [[6, 6, 5], [6, 6, 1], [4, 2, 1], [5, 3, 2]] {
        let roll = Roll::new(pips).ok_or("a die has 1 to 6 pips")?;
        let hits = |play: &&Play| play.moves().iter().filter(|made| made.hit).count();
        let plays = position.plays(side, roll, Reading::default());
        let play = plays.iter().max_by_key(hits).ok_or("the game is over")?;
        builder = builder.play(roll, play);
        (position, side) = (play.position(), side.opponent());
    }
    print!("{}", builder.diagram("After four turns.").build()?.text());
    Ok(())
}
