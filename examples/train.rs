//! Trains the engine's network by self-play. These arguments make the built-in weights again:
//!
//! ```text
//! cargo run --release --no-default-features --features train --example train -- \
//!     1 600000 src/engine/weights.bin
//! ```

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [seed, games, file] = &arguments[..] else {
        return Err("usage: train SEED GAMES FILE".into());
    };
    let (seed, games) = (seed.parse()?, games.parse()?);
    // A path that cannot be written should fail now, and not after the training.
    std::fs::File::options().create(true).append(true).open(file)?;
    let weights = lympold::engine::train(seed, games, |done| {
        if done % 10_000 == 0 {
            eprintln!("{done} of {games} games");
        }
    });
    Ok(std::fs::write(file, weights)?)
}
