//! The games of `generate` and `simulate`.

use std::num::NonZeroUsize;
use std::ops::Range;

use super::progress::ProgressMeter;
use super::{Abort, JobsArg, PositionArgs, language, parallel, tell, word, words};
use lympold::engine::Engine;
use lympold::playout::RandomGames;
use lympold::{Game, Severity};

#[derive(clap::Args)]
#[command(mut_arg("file", |file| file.help(
    "A record to play on from, or - for standard input [default: a new game of --game]"
)))]
pub(crate) struct PlayoutArgs {
    /// The game to play, if no file gives it
    #[arg(long, value_parser = word::<Game>(), required_unless_present = "file")]
    game: Option<Game>,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Who plays both sides
    #[arg(long, value_enum, default_value_t)]
    player: Player,
    /// Have the engine look one reply ahead, which is a little stronger and far slower
    #[arg(long)]
    look_ahead: bool,
    /// Cut a game of Ludus Anglicorum off after N turns [default: 1000 for the engine, else 50000]
    #[arg(long, value_name = "N")]
    max_turns: Option<NonZeroUsize>,
    #[command(flatten)]
    pub(crate) start: PositionArgs,
    #[command(flatten)]
    jobs: JobsArg,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Player {
    /// Each move or jump is drawn evenly from those open
    #[default]
    Random,
    /// The best play of the engine's plain network; only for Ludus Anglicorum
    Engine,
}

impl PlayoutArgs {
    pub(crate) fn has_engine(&self) -> bool {
        self.player == Player::Engine
    }

    /// The games that the arguments ask for. Any warning about their start or their player is told.
    pub(crate) fn games(&self) -> Result<RandomGames, Abort> {
        if self.look_ahead && !self.has_engine() {
            return Err(Abort::Trouble(words!(
                en: "--look-ahead needs --player engine",
                fr: "--look-ahead demande --player engine",
            )));
        }
        let mut games = match (self.game, &self.start.record.file) {
            (Some(game), None) => self.new_games(game)?,
            _ => self.continued_games()?,
        };
        if let Some(turns) = self.max_turns {
            games = games.cut_off_after(turns.get())?;
        }
        if self.has_engine() {
            let engine = Engine::plain().with_look_ahead(self.look_ahead);
            games = games.played_by(engine)?;
            if let Some(caveat) =
                games.reading().and_then(|reading| engine.caveat(reading, language()))
            {
                tell(words!(en: "note: {caveat}", fr: "note\u{a0}: {caveat}"));
            }
        }
        Ok(games)
    }

    fn new_games(&self, game: Game) -> Result<RandomGames, Abort> {
        if self.start.at.is_some() || self.start.record.record.is_some() {
            return Err(Abort::Trouble(words!(
                en: "--at and --record need a file to play on from",
                fr: "--at et --record demandent un fichier d'où poursuivre la partie",
            )));
        }
        let opening = self.start.record.tags.opening(game)?;
        // A note would tell of the start that is assumed, which each game draws for itself.
        opening.subject(&opening.record.check()).tell(|found| found.severity() != Severity::Note);
        Ok(RandomGames::new(&opening.record, self.seed)?)
    }

    fn continued_games(&self) -> Result<RandomGames, Abort> {
        let replay = self.start.record.choose()?.replay()?;
        let frame = self.start.frame(&replay)?;
        let found = frame.state().game();
        if let Some(asked) = self.game.filter(|&asked| asked != found) {
            return Err(Abort::Trouble(words!(
                en: "--game says {asked}, but the record is of {found}",
                fr: "--game indique {asked}, mais le jeu de cette partie est {found}",
            )));
        }
        if !replay.report().is_legal() {
            return Err(Abort::Explained);
        }
        Ok(RandomGames::continuing(&replay, frame.number(), self.seed)?)
    }

    /// Plays games `0..count` in batches on every core, and finishes the batches in order.
    pub(crate) fn in_batches<Done: Send>(
        &self,
        count: u64,
        play: impl Fn(Range<u64>) -> Done + Sync,
        mut finish: impl FnMut(Done, &ProgressMeter) -> Result<(), Abort> + Send,
    ) -> Result<(), Abort> {
        let batch: u64 = if self.has_engine() { 2 } else { 100 };
        let progress = ProgressMeter::counting(count, words!(en: "games", fr: "parties"));
        let batches = (0..count)
            .step_by(batch as usize)
            .map(|first| first..count.min(first.saturating_add(batch)));
        let work = |(): &mut (), games: Range<u64>| (games.end - games.start, play(games));
        parallel::in_order(self.jobs.threads(), batches, work, |(games, done)| {
            progress.advance(games);
            finish(done, &progress)
        })
    }
}
