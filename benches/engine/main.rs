//! The engine's figures: `cargo bench --bench engine`.
//!
//! Name `errors`, `readings`, `strength`, `levels`, `rival` or `speed` after `--` to run only those
//! parts. `rival` needs the path of another `lympold` in `RIVAL`. The dice are seeded, so only the
//! times depend on the machine.

mod errors;
mod speed;
mod strength;

use lympold::anglicorum::{Position, Reading, Roll, Side};
use lympold::engine::Engine;
use lympold::playout::throw;
use lympold::{GameState, Outcome};

fn main() {
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    // The times come first, while the table of races is still empty.
    let parts: [(&str, fn()); 6] = [
        ("speed", speed::times),
        ("errors", errors::by_group),
        ("readings", errors::by_reading),
        ("strength", strength::against_the_baseline),
        ("levels", strength::of_the_levels),
        ("rival", strength::against_a_rival),
    ];
    if let Some(unknown) = asked.iter().find(|word| parts.iter().all(|(name, _)| name != word)) {
        panic!("there is no part {unknown}");
    }
    for (name, part) in parts {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            part();
        }
    }
}

/// It gives the game after its play of a roll.
trait Player: FnMut(&GameState, Roll) -> GameState {}
impl<F: FnMut(&GameState, Roll) -> GameState> Player for F {}

fn player(engine: Engine) -> impl Player {
    move |game: &GameState, roll| engine.reply(game, roll).expect("the game goes on").after()
}

fn random_player(seed: u64) -> impl Player {
    let mut random = fastrand::Rng::with_seed(seed);
    move |game: &GameState, roll| {
        random.choice(game.plays(Some(roll)).expect("the game goes on")).expect("a play").after()
    }
}

fn opening(reading: Reading) -> GameState {
    GameState::anglicorum(Position::opening(), Side::Red, reading)
}

/// Plays with the dice of `seed`, and gives what Red scores: 1, 0, or a half if nobody wins.
fn play(mut game: GameState, seed: u64, mut player: impl Player) -> f64 {
    const MOST_TURNS: u64 = 1000;
    let dice = game.reading().expect("a game of tables").dice;
    for turn in 0..MOST_TURNS {
        match game.outcome() {
            Outcome::Unfinished => game = player(&game, throw(dice, seed, turn)),
            Outcome::Won(winner, _) => return f64::from(winner == Side::Red),
            _ => break,
        }
    }
    0.5
}

/// Each position of one game, with the roll that was thrown there.
fn turns(reading: Reading, seed: u64, mut player: impl Player) -> Vec<(GameState, Roll)> {
    let mut turns = Vec::new();
    play(opening(reading), seed, |game: &GameState, roll| {
        turns.push((*game, roll));
        player(game, roll)
    });
    turns
}

/// The readings that change the play, but for chosen dice.
fn readings() -> impl Iterator<Item = (String, Reading)> {
    let tags = [
        "Dice \"two-and-six\"",
        "DiceUse \"most\"",
        "BearOff \"free\"",
        "BearOff \"strict\"",
        "Entry \"own\"",
        "Lympolding \"shut-out\"",
    ];
    tags.into_iter().map(|tag| {
        let record: lympold::Record = format!("[{tag}]").parse().expect("a record");
        (tag.to_owned(), record.replay().expect("a game").last().state().reading().expect("tables"))
    })
}
