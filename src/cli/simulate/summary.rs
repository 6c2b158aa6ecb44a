//! What `simulate` prints, for a person or as JSON.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::Tally;
use super::statistics::{Distribution, wilson};
use crate::diagnostic::{plural, printable};
use crate::fuzz::Variant;
use crate::notation::Word;
use crate::resolve::Draft;
use crate::rules::{Game, Outcome};

const BAR_WIDTH: u64 = 40;

#[derive(Serialize)]
pub(super) struct Summary {
    game: &'static str,
    seed: u64,
    games: u64,
    tags: BTreeMap<String, String>,
    /// How plays were chosen.
    policy: String,
    outcomes: Vec<Share>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<Distribution>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hits: Option<Distribution>,
    #[serde(skip_serializing_if = "Option::is_none")]
    jumps: Option<Distribution>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pegs_left: Option<Distribution>,
}

#[derive(Serialize)]
struct Share {
    outcome: String,
    games: u64,
    share: f64,
    interval: [f64; 2],
}

impl Summary {
    pub(super) fn new(opening: &Draft, seed: u64, tally: &Tally) -> Self {
        let (game, games) = (opening.setup.game(), tally.outcomes.values().sum());
        let share = |outcome: Outcome| {
            let count = tally.outcomes.get(&outcome).copied().unwrap_or(0);
            let (share, interval) = (count as f64 / games as f64, wilson(count, games));
            Share { outcome: outcome.to_string(), games: count, share, interval }
        };
        let policy = match game {
            Game::Anglicorum => {
                "fair dice, played one at a time; each move is drawn evenly from those open"
            }
            Game::Solitaire if !opening.implied.start => {
                "each jump is drawn evenly from those open"
            }
            Game::Solitaire => {
                "the empty hole, and then each jump, is drawn evenly from those open"
            }
        };
        let length_in = |of: Game| tally.lengths.distribution().filter(|_| game == of);
        Self {
            game: game.word(),
            seed,
            games,
            tags: opening
                .tree
                .tags
                .iter()
                .map(|tag| (tag.name.clone(), tag.value.clone()))
                .collect(),
            policy: policy.to_owned(),
            outcomes: Variant::of(&opening.setup).endings().into_iter().map(share).collect(),
            turns: length_in(Game::Anglicorum),
            hits: tally.hits.distribution(),
            jumps: length_in(Game::Solitaire),
            pegs_left: tally.pegs_left.distribution(),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}, seed {}", plural(self.games, "game"), self.game, self.seed)?;
        for (name, value) in &self.tags {
            write!(f, ", {name} \"{}\"", printable(value))?;
        }
        writeln!(f, "\nplay: {}\n", self.policy)?;
        writeln!(f, "{:19} {:>9} {:>8}   95% interval", "outcome", "games", "share")?;
        for Share { outcome, games, share, interval } in &self.outcomes {
            // Rounded outwards, or no success in many games would read as certainty.
            let [low, high] =
                [(1e4 * interval[0] + 1e-9).floor(), (1e4 * interval[1] - 1e-9).ceil()];
            let [share, low, high] = [100.0 * share, low / 100.0, high / 100.0];
            writeln!(f, "{outcome:19} {games:>9} {share:>7.2}%   {low:.2}% to {high:.2}%")?;
        }
        writeln!(
            f,
            "\n{:10} {:>8} {:>6} {:>6} {:>6}   95% interval of the mean",
            "a game's", "mean", "min", "median", "max"
        )?;
        let lengths = [("turns", &self.turns), ("jumps", &self.jumps)];
        for (name, found) in
            lengths.into_iter().chain([("hits", &self.hits), ("pegs left", &self.pegs_left)])
        {
            if let Some(Distribution { mean, interval, min, median, max, .. }) = found {
                let interval = interval
                    .map_or("none".to_owned(), |[low, high]| format!("{low:.2} to {high:.2}"));
                writeln!(f, "{name:10} {mean:>8.2} {min:>6} {median:>6} {max:>6}   {interval}")?;
            }
        }
        lengths.into_iter().try_for_each(|(name, found)| {
            found.iter().try_for_each(|found| histogram(f, name, found))
        })
    }
}

fn histogram(f: &mut fmt::Formatter<'_>, name: &str, found: &Distribution) -> fmt::Result {
    writeln!(f, "\n{name:10} {:>8}", "games")?;
    let tallest = found.histogram.iter().map(|bin| bin.games).max().unwrap_or(0).max(1);
    for bin in &found.histogram {
        let range = if bin.from == bin.to {
            bin.from.to_string()
        } else {
            format!("{}-{}", bin.from, bin.to)
        };
        let bar = "#".repeat((bin.games.saturating_mul(BAR_WIDTH)).div_ceil(tallest) as usize);
        writeln!(f, "{}", format!("{range:10} {:>8} {bar}", bin.games).trim_end())?;
    }
    Ok(())
}
