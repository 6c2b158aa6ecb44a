//! The arguments of `lympold record`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::support::{TagArgs, word};
use lympold::Game;
use lympold::anglicorum::Side;

/// Record a game turn by turn, at a prompt
#[derive(clap::Args)]
#[command(after_help = "\
It carries on with the file's last record if that game is unfinished, and otherwise adds a record.
The file is saved after every turn. Type `help` at the prompt.

Examples:
  lympold record club.lym --game anglicorum --tag Title='Club night'
  lympold record practice.lym --opponent white
  lympold record puzzle.lym --game solitaire --tag Problem=croix
  lympold record puzzle.lym --game solitaire --tag Board=english --tag Goal=d4")]
pub(crate) struct Args {
    /// The file to write; it may exist
    pub(super) file: PathBuf,
    /// The game; needed for a new file
    #[arg(long, value_parser = word::<Game>())]
    pub(super) game: Option<Game>,
    /// Have the program throw the dice; the same seed gives the same throws
    #[arg(long)]
    pub(super) seed: Option<u64>,
    /// Have the engine play this side of Ludus Anglicorum, and the program throw the dice
    #[arg(long, value_name = "SIDE", value_parser = word::<Side>())]
    pub(super) opponent: Option<Side>,
    /// Carry on with this record of the file, from 1
    #[arg(long, value_name = "N")]
    pub(super) record: Option<NonZeroUsize>,
    /// Add a record even if the last one is unfinished
    #[arg(long, conflicts_with = "record")]
    pub(super) new: bool,
    #[command(flatten)]
    pub(super) tags: TagArgs,
}

impl Args {
    /// The game that is asked for, if only by asking for an opponent.
    pub(super) fn game(&self) -> Option<Game> {
        self.game.or(self.opponent.map(|_| Game::Anglicorum))
    }
}
