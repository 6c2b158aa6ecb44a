//! Shares, means and histograms, with their 95% confidence intervals.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::json::as_string;
use crate::rules::Outcome;

/// The standard normal distribution has 95% of its weight within this of 0.
const Z: f64 = 1.959_964;
const MOST_BINS: usize = 12;

/// Wilson's interval for a share, which stays sound at no successes and at all.
fn wilson(successes: u64, trials: u64) -> [f64; 2] {
    let (hits, misses, n) = (successes as f64, (trials - successes) as f64, trials as f64);
    let margin = Z * (hits * misses / n.max(1.0) + Z * Z / 4.0).sqrt();
    [-margin, margin].map(|margin| ((hits + Z * Z / 2.0 + margin) / (n + Z * Z)).clamp(0.0, 1.0))
}

/// How often games ended in one way.
///
/// ```
/// use lympold::Outcome;
/// use lympold::playout::RandomGames;
///
/// let games = RandomGames::new(&"[Start \"all but d4\"]".parse()?, 1)?;
/// let solved = games.simulate(0..100).outcomes()[0];
/// assert_eq!((solved.outcome, solved.games), (Outcome::Solved, 0));
/// assert!(solved.interval[1] > 0.03);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct OutcomeShare {
    /// The way. It is serialized as the `Result` tag writes it.
    #[serde(serialize_with = "as_string::display")]
    pub outcome: Outcome,
    /// How many games ended so.
    pub games: u64,
    /// Their share of all, from 0 to 1.
    pub share: f64,
    /// Wilson's 95% interval for the share.
    pub interval: [f64; 2],
}

impl OutcomeShare {
    pub(super) fn new(outcome: Outcome, games: u64, all: u64) -> Self {
        Self {
            outcome,
            games,
            share: games as f64 / all.max(1) as f64,
            interval: wilson(games, all),
        }
    }
}

/// The spread of a number that each game has, such as its length.
///
/// ```
/// use lympold::playout::RandomGames;
///
/// let games = RandomGames::new(&"[Problem \"croix\"]".parse()?, 1)?;
/// let jumps = games.simulate(0..100).jumps().expect("solitaire has jumps");
/// assert!(jumps.min <= jumps.median && jumps.max <= 8);
/// assert_eq!(jumps.histogram.iter().map(|bin| bin.games).sum::<u64>(), 100);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Distribution {
    /// The mean.
    pub mean: f64,
    /// The 95% interval of the mean, by the normal approximation. A single game gives none.
    pub interval: Option<[f64; 2]>,
    /// The least.
    pub min: usize,
    /// The least that half the games do not exceed.
    pub median: usize,
    /// The greatest.
    pub max: usize,
    /// At most 12 bins of one width, but that the last takes in the highest 0.5% too.
    pub histogram: Vec<Bin>,
}

/// One bar of the histogram of a [`Distribution`].
///
/// ```
/// use lympold::playout::RandomGames;
///
/// let games = RandomGames::new(&"[Start \"a4 b4\"]".parse()?, 1)?;
/// let bin = games.simulate(0..5).jumps().expect("solitaire has jumps").histogram[0];
/// assert_eq!((bin.from, bin.to, bin.games), (1, 1, 5));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Bin {
    /// Its least value.
    pub from: usize,
    /// Its greatest value.
    pub to: usize,
    /// How many games had one of its values.
    pub games: u64,
}

/// How many games gave each value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Sample(BTreeMap<usize, u64>);

impl Sample {
    pub(super) fn note(&mut self, value: usize) {
        *self.0.entry(value).or_default() += 1;
    }

    pub(super) fn add(&mut self, other: &Self) {
        for (&value, games) in &other.0 {
            *self.0.entry(value).or_default() += games;
        }
    }

    /// Sums the sample up, unless no game was noted.
    pub(super) fn distribution(&self) -> Option<Distribution> {
        let (min, max) = (*self.0.first_key_value()?.0, *self.0.last_key_value()?.0);
        let n = self.0.values().sum::<u64>() as f64;
        let sum_of = |term: &dyn Fn(f64) -> f64| -> f64 {
            self.0.iter().map(|(&value, &games)| term(value as f64) * games as f64).sum()
        };
        let mean = sum_of(&|value| value) / n;
        let margin = Z * (sum_of(&|value| (value - mean).powi(2)) / (n - 1.0) / n).sqrt();
        let interval = (n > 1.0).then_some([mean - margin, mean + margin]);
        let histogram = self.histogram(min, self.quantile(0.995 * n)?, max)?;
        Some(Distribution { mean, interval, min, median: self.quantile(n / 2.0)?, max, histogram })
    }

    /// The least value that at least `games` games do not exceed.
    fn quantile(&self, games: f64) -> Option<usize> {
        let mut seen = 0;
        self.0.iter().find_map(|(&value, count)| {
            seen += count;
            (seen as f64 >= games).then_some(value)
        })
    }

    /// Bins of a round width from `min` to `bulk`. The last takes in the rare values up to `max`.
    fn histogram(&self, min: usize, bulk: usize, max: usize) -> Option<Vec<Bin>> {
        let mut widths =
            (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        let width = widths.find(|width| bulk / width - min / width < MOST_BINS)?;
        let bin = |index: usize| {
            let (from, to) = (index * width, (index + 1) * width - 1);
            let to = if index == bulk / width { to.max(max) } else { to };
            Bin { from, to, games: self.0.range(from..=to).map(|(_, games)| games).sum() }
        };
        Some((min / width..=bulk / width).map(bin).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilson_intervals_match_the_textbook() {
        let rounded = |successes, trials| wilson(successes, trials).map(|end| (end * 1e4).round());
        assert_eq!(rounded(50, 100), [4038.0, 5962.0]);
        assert_eq!(rounded(0, 10), [0.0, 2775.0]);
        assert_eq!(rounded(10, 10), [7225.0, 10000.0]);
    }

    #[test]
    fn a_distribution_has_every_game_in_one_bin() {
        let mut sample = Sample::default();
        (0..1000).chain([5000]).for_each(|value| sample.note(value));
        let found = sample.distribution().expect("some games");
        assert_eq!((found.min, found.median, found.max), (0, 500, 5000));
        assert_eq!(found.histogram.first(), Some(&Bin { from: 0, to: 99, games: 100 }));
        assert_eq!(found.histogram.last(), Some(&Bin { from: 900, to: 5000, games: 101 }));
        assert_eq!(found.interval.map(|ends| ends.map(f64::round)), Some([484.0, 524.0]));
    }
}
