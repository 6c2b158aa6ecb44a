//! Random games, for `generate` and `simulate`.

use std::ops::Range;

use super::progress::ProgressMeter;
use super::{Abort, JobsArg, TagArgs, parallel, word, words};
use crate::playout::RandomGames;
use crate::{Game, Severity};

#[derive(clap::Args)]
pub(crate) struct PlayoutArgs {
    /// The game to play
    #[arg(long, value_parser = word::<Game>())]
    game: Game,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    tags: TagArgs,
    #[command(flatten)]
    jobs: JobsArg,
}

impl PlayoutArgs {
    /// The games that the arguments ask for. Any warning about their tags is told.
    pub(crate) fn games(&self) -> Result<RandomGames, Abort> {
        let opening = self.tags.opening(self.game)?;
        // A note would tell of the start that is assumed, which each game draws for itself.
        opening.subject(&opening.record.check()).tell(|found| found.severity() != Severity::Note);
        Ok(RandomGames::new(&opening.record, self.seed)?)
    }

    /// Plays games `0..count` in batches on every core, and finishes the batches in order.
    pub(crate) fn in_batches<Done: Send>(
        &self,
        count: u64,
        play: impl Fn(Range<u64>) -> Done + Sync,
        mut finish: impl FnMut(Done, &ProgressMeter) -> Result<(), Abort> + Send,
    ) -> Result<(), Abort> {
        const BATCH: u64 = 100;
        let progress = ProgressMeter::counting(count, words!(en: "games", fr: "parties"));
        let batches = (0..count)
            .step_by(BATCH as usize)
            .map(|first| first..count.min(first.saturating_add(BATCH)));
        let work = |(): &mut (), games: Range<u64>| (games.end - games.start, play(games));
        parallel::in_order(self.jobs.threads(), batches, work, |(games, done)| {
            progress.advance(games);
            finish(done, &progress)
        })
    }
}
