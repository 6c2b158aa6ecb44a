//! A text of many records as an archive: its list, its standings and its spreadsheets.

use super::file::Origin;
use super::messages::SeasonNote;
use super::text::{Part, Text, names};
use crate::archive::{
    Entry, Query, Repeat, Repeats, Row, Standing, Standings, Table, TableFormat, TableWriter,
};
use crate::diagnostic::{Severity, Verdict};
use crate::message::Message;
use crate::record::Checker;

/// One line of the list of a text's records.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Listing {
    pub from: usize,
    pub to: usize,
    /// Its title, or else its players, or else nothing.
    pub title: String,
    /// Its players, unless they are its title, and the file that it came from.
    pub details: Vec<String>,
    /// Says so if it is a copy of an earlier game, or likely one.
    pub copy: Option<String>,
    pub verdict: Verdict,
    pub summary: String,
    pub warnings: usize,
}

/// The standings of a text, in which a game that was entered twice counts once.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Season {
    pub ranks: Vec<Rank>,
    /// What was left out or is in doubt, a sentence each.
    pub notes: Vec<String>,
}

/// What a page shows of a [`Standing`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Rank {
    pub rank: u64,
    pub player: String,
    pub points: f64,
    pub games: u64,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

/// What a CSV has a row for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Spreadsheet {
    Games,
    Standings,
}

impl Text {
    /// Checks every record.
    pub fn listings(&self, origins: &[Origin]) -> Vec<Listing> {
        let (mut checker, language) = (Checker::new(), self.language);
        let listing = |(part, entry, repeat): (&Part, Entry, Option<Repeat>)| {
            let ((from, to), report) =
                (self.offsets.units(0, part.bytes.clone()), checker.check(entry.record()));
            let mut names = names(entry.record(), report, language);
            Listing {
                from,
                to,
                title: names.next().unwrap_or_default(),
                details: names.chain(self.file_of(part, origins).map(Into::into)).collect(),
                copy: repeat.map(|repeat| repeat.words(language)),
                verdict: report.verdict(),
                summary: report.summary(language),
                warnings: report.count(Severity::Warning),
            }
        };
        self.games().map(listing).collect()
    }

    /// As `lympold list --standings --unique`.
    pub fn season(&self) -> Season {
        let (standings, notes) = self.standings();
        let rank = |standing: Standing| {
            let (points, games) = (standing.half_points() as f64 / 2.0, standing.games());
            let Standing { rank, player, wins, draws, losses, .. } = standing;
            Rank { rank, player, points, games, wins, draws, losses }
        };
        Season { ranks: standings.ranked().into_iter().map(rank).collect(), notes }
    }

    /// The list or the standings as CSV. A game that has none of the `origins` is said to be in `file`.
    ///
    /// # Errors
    ///
    /// Those of a [`TableWriter`].
    pub fn csv(
        &self,
        sheet: Spreadsheet,
        file: &str,
        origins: &[Origin],
    ) -> std::io::Result<Vec<u8>> {
        let (table, rows): (_, Vec<_>) = match sheet {
            Spreadsheet::Games => {
                let row = |(part, entry, repeat)| {
                    Row::of_season(self.file_of(part, origins).unwrap_or(file), &entry, repeat)
                };
                (Table::Season, self.games().map(row).collect())
            }
            Spreadsheet::Standings => (
                Table::Standings,
                self.standings().0.ranked().iter().map(Row::of_standing).collect(),
            ),
        };
        let mut writer = TableWriter::new(Vec::new(), table, TableFormat::Csv, self.language)?;
        rows.iter().try_for_each(|row| writer.write(row))?;
        writer.finish()
    }

    /// Each record, and which earlier one it repeats.
    fn games(&self) -> impl Iterator<Item = (&Part, Entry, Option<Repeat>)> {
        let (mut checker, query, mut repeats) =
            (Checker::new(), Query::new().unique(), Repeats::default());
        (1..).zip(&self.parts).zip(self.records()).map(move |((number, part), record)| {
            let mut entry = query.examine(&mut checker, number, record);
            let repeat = repeats.add(&mut entry);
            (part, entry, repeat)
        })
    }

    /// A record may have gained or lost some lines at either end, so its middle decides.
    fn file_of<'a>(&self, part: &Part, origins: &'a [Origin]) -> Option<&'a str> {
        let (from, to) = self.offsets.units(0, part.bytes.clone());
        let middle = from.midpoint(to);
        let origin = origins.iter().find(|origin| (origin.from..origin.to).contains(&middle))?;
        Some(&origin.file)
    }

    fn standings(&self) -> (Standings, Vec<String>) {
        let (mut standings, mut doubts) = (Standings::new(), Vec::new());
        let (mut copies, mut faulty) = (Vec::new(), Vec::new());
        for (_, entry, repeat) in self.games() {
            match repeat {
                Some(Repeat::Copy(_)) => {
                    copies.push(entry.number());
                    if entry.amends_its_game() {
                        _ = standings.add(&entry);
                    }
                    continue;
                }
                Some(Repeat::Likely(earlier)) => {
                    doubts.push(SeasonNote::LikelyCopy { record: entry.number(), earlier });
                }
                None => {}
            }
            let uncounted = standings.uncounted();
            // The list says what is wrong with each.
            _ = standings.add(&entry);
            faulty.extend((standings.uncounted() > uncounted).then(|| entry.number()));
        }
        let notes = [
            (!faulty.is_empty()).then_some(SeasonNote::Faulty(faulty)),
            (!copies.is_empty()).then_some(SeasonNote::Copies(copies)),
            (standings.nameless() > 0).then(|| SeasonNote::Nameless(standings.nameless())),
        ];
        let notes = notes.into_iter().flatten().chain(doubts);
        (standings, notes.map(|note| note.words(self.language)).collect())
    }
}
