//! Sketches that follow each other share a sheet.

use super::options::Options;
use super::sheet::Sheet;
use crate::replay::Replay;
use crate::resolve::Setup;

/// More than these begin another sheet, so that a long file is not held in memory.
const MOST_SKETCHES: usize = 60;

/// Sketches that wait for their neighbours, each with its number in its file if that is shown.
#[derive(Debug, Default)]
pub(super) struct Run(pub(super) Vec<(Replay, Option<u64>)>);

impl Run {
    /// Whether `replay` would share a sheet with those so far.
    pub(super) fn takes(&self, replay: &Replay) -> bool {
        let first = self.0.first().map_or(replay, |(first, _)| first);
        self.0.len() < MOST_SKETCHES && share_a_grid(first, replay)
    }
}

pub(super) fn share_a_grid(one: &Replay, other: &Replay) -> bool {
    let is_sound = |it: &Replay| it.report().is_sketch() && it.report().is_legal();
    let are_alike = match (one.draft.setup, other.draft.setup) {
        // Text has one key to the names of the holes for the whole sheet.
        (Setup::Solitaire(one), Setup::Solitaire(other)) => {
            (one.board, one.holes) == (other.board, other.holes)
        }
        (one, other) => one.game() == other.game(),
    };
    is_sound(one) && is_sound(other) && are_alike
}

impl Sheet {
    /// Several sketches in one grid. A title or a credit that they all have heads the sheet, and
    /// any other goes with its own sketch. `None` if there is none.
    ///
    /// ```
    /// use lympold::Record;
    /// use lympold::diagram::{Options, Sheet};
    ///
    /// let sketch = |men| format!("[Title \"Primes\"] [Sketch \"{men}\"]").parse::<Record>()?.replay();
    /// let sketches = [sketch("red 13-17(2)")?, sketch("red 13-18(2)")?];
    /// let text = Sheet::of_sketches(&sketches, Options::new()).expect("two").to_ascii();
    /// assert_eq!(text.matches("Primes").count(), 1);
    /// assert!(text.contains("23 24     13 14"));
    /// # Ok::<(), lympold::Error>(())
    /// ```
    pub fn of_sketches<'a>(
        sketches: impl IntoIterator<Item = &'a Replay>,
        options: Options,
    ) -> Option<Self> {
        let mut sketches = sketches.into_iter();
        Some(Self::joined(sketches.next()?, sketches, options))
    }

    pub(super) fn joined<'a>(
        first: &'a Replay,
        others: impl Iterator<Item = &'a Replay>,
        options: Options,
    ) -> Self {
        let sheets: Vec<_> =
            std::iter::once(first).chain(others).map(|it| Self::of_replay(it, options)).collect();
        let mut grid = Self { figures: Vec::new(), is_grid: sheets.len() > 1, ..sheets[0].clone() };
        grid.credits.retain(|credit| sheets.iter().all(|sheet| sheet.credits.contains(credit)));
        if sheets.iter().any(|sheet| sheet.title != grid.title) {
            grid.title.clear();
        }
        for Self { title, credits, mut figures, .. } in sheets {
            if let Some(first) = figures.first_mut() {
                if title != grid.title {
                    first.heading = title;
                }
                let own = credits.into_iter().filter(|credit| !grid.credits.contains(credit));
                first
                    .standing
                    .extend(own.map(|credit| format!("{}.", credit.trim_end_matches('.'))));
            }
            grid.figures.append(&mut figures);
        }
        grid
    }
}
